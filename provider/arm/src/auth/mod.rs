//! Credentials, and the tokens that they earn.

mod certificate;
mod relay;
mod tokens;

use std::{path::PathBuf, sync::Arc};

use async_trait::async_trait;
use azure_core::{
    cloud::CustomConfiguration,
    credentials::{Secret, TokenCredential},
    error::ErrorKind,
    http::{ClientMethodOptions, ClientOptions, RetryOptions},
};
use azure_identity::{
    AzureCliCredential, AzureCliCredentialOptions, ClientAssertion, ClientAssertionCredential,
    ClientAssertionCredentialOptions, ClientSecretCredential, ClientSecretCredentialOptions,
    ManagedIdentityCredential, ManagedIdentityCredentialOptions, UserAssignedId,
};
use url::Url;

pub use self::certificate::Certificate;
use self::relay::Relay;
pub(crate) use self::tokens::Principal;
use crate::{Cloud, SetupError, transport::Transport};

/// How to sign in. `Debug` shows no secret.
#[derive(Clone, Debug, PartialEq)]
pub enum Credential {
    ClientSecret {
        tenant_id: String,
        client_id: String,
        secret: Secret,
    },
    ClientCertificate {
        tenant_id: String,
        client_id: String,
        certificate: Certificate,
    },
    /// The file is read at each sign-in, since Kubernetes rotates it.
    WorkloadIdentity {
        tenant_id: String,
        client_id: String,
        token_file: PathBuf,
    },
    /// Without a client ID, the system-assigned identity. `endpoint` replaces the metadata service's.
    ManagedIdentity {
        client_id: Option<String>,
        endpoint: Option<Url>,
    },
    /// Whoever is signed in to `az`.
    AzureCli {
        tenant_id: Option<String>,
    },
}

impl Credential {
    /// Whom ARM counts the calls against.
    fn principal(&self) -> String {
        match self {
            Self::ClientSecret { tenant_id, client_id, .. }
            | Self::ClientCertificate { tenant_id, client_id, .. }
            | Self::WorkloadIdentity { tenant_id, client_id, .. } => format!("{tenant_id}/{client_id}"),
            Self::ManagedIdentity { client_id, .. } => client_id.as_deref().unwrap_or("system").to_owned(),
            Self::AzureCli { .. } => "user".to_owned(),
        }
    }

    /// The same application, or user, in another tenant.
    pub(crate) fn in_tenant(&self, tenant: &str) -> Result<Self, SetupError> {
        let refuse = |problem: String| Err(SetupError::Credential(problem));
        if tenant.is_empty() || !tenant.chars().all(|it| it.is_ascii_alphanumeric() || ".-".contains(it)) {
            return refuse(format!("the auxiliary tenant {tenant:?} is neither an ID nor a domain"));
        }
        let mut guest = self.clone();
        match &mut guest {
            Self::ClientSecret { tenant_id, .. }
            | Self::ClientCertificate { tenant_id, .. }
            | Self::WorkloadIdentity { tenant_id, .. } => tenant.clone_into(tenant_id),
            Self::AzureCli { tenant_id } => *tenant_id = Some(tenant.into()),
            Self::ManagedIdentity { .. } => {
                return refuse("a managed identity has only its own tenant, and so no auxiliary ones".into());
            }
        }
        Ok(guest)
    }

    /// A new source each time: `azure_identity`'s cache cannot be told that ARM has refused a token.
    fn source(
        &self,
        cloud: &Cloud,
        transport: Arc<dyn Transport>,
    ) -> azure_core::Result<Arc<dyn TokenCredential>> {
        Ok(match self.clone() {
            Self::ClientSecret { tenant_id, client_id, secret } => {
                let client_options = options(cloud, Relay::Entra(transport));
                let options = ClientSecretCredentialOptions { client_options };
                ClientSecretCredential::new(&tenant_id, client_id, secret, Some(options))?
            }
            Self::ClientCertificate { tenant_id, client_id, certificate } => {
                let token_url = format!("{}{tenant_id}/oauth2/v2.0/token", cloud.authority);
                let assertion = certificate.assertion(client_id.clone(), token_url);
                asserting(tenant_id, client_id, assertion, options(cloud, Relay::Entra(transport)))?
            }
            Self::WorkloadIdentity { tenant_id, client_id, token_file } => asserting(
                tenant_id,
                client_id,
                TokenFile(token_file),
                options(cloud, Relay::Entra(transport)),
            )?,
            Self::ManagedIdentity { client_id, endpoint } => {
                ManagedIdentityCredential::new(Some(ManagedIdentityCredentialOptions {
                    user_assigned_id: client_id.map(UserAssignedId::ClientId),
                    client_options: options(cloud, Relay::Metadata(transport, endpoint)),
                }))?
            }
            Self::AzureCli { tenant_id } => {
                AzureCliCredential::new(Some(AzureCliCredentialOptions { tenant_id, ..Default::default() }))?
            }
        })
    }
}

fn options(cloud: &Cloud, relay: Relay) -> ClientOptions {
    let mut endpoints = CustomConfiguration::default();
    endpoints.authority_host = cloud.authority.to_string();
    ClientOptions {
        cloud: Some(Arc::new(endpoints.into())),
        transport: Some(azure_core::http::Transport::new(Arc::new(relay))),
        // Callers back off by themselves, and must not be held for a minute.
        retry: RetryOptions::none(),
        ..ClientOptions::default()
    }
}

fn asserting(
    tenant_id: String,
    client_id: String,
    assertion: impl ClientAssertion + 'static,
    client_options: ClientOptions,
) -> azure_core::Result<Arc<dyn TokenCredential>> {
    let options = ClientAssertionCredentialOptions { client_options };
    Ok(ClientAssertionCredential::new(tenant_id, client_id, assertion, Some(options))?)
}

fn refusal(message: impl ToString) -> azure_core::Error {
    azure_core::Error::with_message(ErrorKind::Credential, message.to_string())
}

#[derive(Debug)]
struct TokenFile(PathBuf);

#[async_trait]
impl ClientAssertion for TokenFile {
    async fn secret(&self, _: Option<ClientMethodOptions<'_>>) -> azure_core::Result<String> {
        match tokio::fs::read_to_string(&self.0).await {
            Ok(token) => Ok(token.trim().to_owned()),
            Err(error) => Err(refusal(format_args!(
                "cannot read the federated token file {}: {error}. Has the pod the label azure.workload.identity/use?",
                self.0.display()
            ))),
        }
    }
}
