//! Signing in from a terminal or a pipeline.

use std::{process::Stdio, sync::Arc};

use serde::Deserialize;

use crate::{Certificate, Client, Cloud, Credential, Endpoints, Limiter, Settings, SetupError};

const HOW_TO_SIGN_IN: &str = "run `az login`, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and one of \
    AZURE_CLIENT_SECRET, AZURE_CLIENT_CERTIFICATE_PATH and AZURE_FEDERATED_TOKEN_FILE";

/// Looks up an environment variable.
pub(crate) type Variables<'a> = &'a (dyn Fn(&str) -> Option<String> + Sync);

/// A client for the command line, and its defaults.
pub struct Login {
    pub client: Client,
    pub subscription_id: Option<String>,
    pub tenant_id: Option<String>,
}

/// What `az account show` prints.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Account {
    id: Option<String>,
    tenant_id: Option<String>,
    environment_name: Option<String>,
}

impl Login {
    /// Signs in as the `AZURE_*` variables say, or else as the Azure CLI's user. A managed identity
    /// is used only if `AZURE_TOKEN_CREDENTIALS` is `ManagedIdentityCredential`.
    pub async fn from_environment() -> Result<Self, SetupError> {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let (credential, account) = match credential(&variable)? {
            Some(credential) => (credential, Account::default()),
            None => {
                let account = cli_account(variable("AZURE_SUBSCRIPTION_ID")).await?;
                let tenant_id = variable("AZURE_TENANT_ID").or_else(|| account.tenant_id.clone());
                (Credential::AzureCli { tenant_id }, account)
            }
        };
        let settings = Settings {
            auxiliary_tenants: Vec::new(),
            cloud: cloud(&variable, account.environment_name)?,
            credentials: vec![credential],
            register_providers: false,
        };
        Ok(Self {
            client: Client::new(settings, Arc::new(Limiter::default()))?,
            subscription_id: account.id.or_else(|| variable("AZURE_SUBSCRIPTION_ID")),
            tenant_id: variable("AZURE_TENANT_ID").or(account.tenant_id),
        })
    }
}

pub(crate) fn credential(variable: Variables<'_>) -> Result<Option<Credential>, SetupError> {
    let ids = |because: &str| {
        let missing =
            || SetupError::Credential(format!("{because} needs AZURE_TENANT_ID and AZURE_CLIENT_ID"));
        variable("AZURE_TENANT_ID").zip(variable("AZURE_CLIENT_ID")).ok_or_else(missing)
    };
    let chosen = variable("AZURE_TOKEN_CREDENTIALS").unwrap_or_default();
    Ok(if chosen.eq_ignore_ascii_case("ManagedIdentityCredential") {
        Some(Credential::ManagedIdentity { client_id: variable("AZURE_CLIENT_ID"), endpoint: None })
    } else if chosen.eq_ignore_ascii_case("AzureCliCredential") {
        None
    } else if let Some(secret) = variable("AZURE_CLIENT_SECRET") {
        let (tenant_id, client_id) = ids("AZURE_CLIENT_SECRET")?;
        Some(Credential::ClientSecret { tenant_id, client_id, secret: secret.into() })
    } else if let Some(path) = variable("AZURE_CLIENT_CERTIFICATE_PATH") {
        let (tenant_id, client_id) = ids("AZURE_CLIENT_CERTIFICATE_PATH")?;
        let data = std::fs::read(&path)
            .map_err(|error| SetupError::Credential(format!("cannot read {path}: {error}")))?;
        let password = variable("AZURE_CLIENT_CERTIFICATE_PASSWORD").unwrap_or_default();
        Some(Credential::ClientCertificate {
            tenant_id,
            client_id,
            certificate: Certificate::parse(&data, &password)?,
        })
    } else if let Some(path) = variable("AZURE_FEDERATED_TOKEN_FILE") {
        let (tenant_id, client_id) = ids("AZURE_FEDERATED_TOKEN_FILE")?;
        Some(Credential::WorkloadIdentity { tenant_id, client_id, token_file: path.into() })
    } else {
        None
    })
}

pub(crate) fn cloud(variable: Variables<'_>, of_cli: Option<String>) -> Result<Cloud, SetupError> {
    let authority = variable("AZURE_AUTHORITY_HOST")
        .map(|host| if host.contains("://") { host } else { format!("https://{host}") });
    let implied = || {
        let authority = url::Url::parse(authority.as_deref()?).ok()?;
        let has_it = |name: &&str| Cloud::named(name).is_ok_and(|cloud| cloud.authority == authority);
        ["usgovernment", "china"].into_iter().find(has_it).map(str::to_owned)
    };
    let name = variable("AZURE_ENVIRONMENT").or(of_cli).or_else(implied).unwrap_or_default();
    Cloud::named(&name)?.with(Endpoints {
        resource_manager: variable("AZURE_RESOURCE_MANAGER_ENDPOINT").as_deref(),
        authority: authority.as_deref(),
        audience: variable("AZURE_RESOURCE_MANAGER_AUDIENCE").as_deref(),
        ca_bundle: None,
    })
}

async fn cli_account(subscription: Option<String>) -> Result<Account, SetupError> {
    let failed =
        |cause: String| SetupError::Credential(format!("not signed in to Azure ({cause}): {HOW_TO_SIGN_IN}"));
    let output = tokio::process::Command::new(if cfg!(windows) { "az.cmd" } else { "az" })
        .args(["account", "show", "--output", "json"])
        .args(subscription.map(|subscription| format!("--subscription={subscription}")))
        .stdin(Stdio::null())
        .output()
        .await
        .map_err(|error| failed(format!("cannot run `az`: {error}")))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).trim().to_owned()));
    }
    serde_json::from_slice(&output.stdout).map_err(|error| failed(format!("`az account show`: {error}")))
}
