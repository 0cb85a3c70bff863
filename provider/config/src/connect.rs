//! From a config to a client, within what the config is trusted with.

use std::{fs::File, io::Read, path::PathBuf, sync::Arc};

use azure_native_arm::{Certificate, Client, Cloud, Credential, Endpoints, Limiter, Settings};
use url::Url;

use crate::{
    ConfigSpec, Error, Source,
    secret::{self, ServicePrincipal},
};

const WORKLOAD_TOKEN_FILE: &str = "/var/run/secrets/azure/tokens/azure-identity-token";
const UPBOUND_TOKEN_FILE: &str = "/var/run/secrets/upbound.io/provider/token";

/// What the operator allows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trust {
    /// Lets a namespaced config do all that a cluster-wide one can.
    pub namespaced_configs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SecretLocation {
    pub namespace: String,
    pub name: String,
    pub key: String,
}

#[derive(Clone, Debug)]
pub struct Connection {
    pub client: Client,
    pub subscription_id: String,
    pub tenant_id: String,
}

/// One way to sign in, and where it leads.
#[derive(Debug)]
pub(crate) struct Account {
    pub credential: Credential,
    pub subscription_id: String,
    pub tenant_id: String,
}

/// In these methods `namespace` is that of a `ProviderConfig`, and `None` for a `ClusterProviderConfig`.
impl ConfigSpec {
    /// The Secret that [`Self::connect`] needs, if any.
    pub fn secret(&self, namespace: Option<&str>, trust: Trust) -> Result<Option<SecretLocation>, Error> {
        self.check_trust(namespace, trust)?;
        if self.credentials.source != Source::Secret {
            return Ok(None);
        }
        let selector =
            self.credentials.secret_ref.as_ref().ok_or(Error::Missing("spec.credentials.secretRef"))?;
        let namespace = given(&selector.namespace).or(namespace);
        Ok(Some(SecretLocation {
            namespace: namespace.ok_or(Error::Missing("spec.credentials.secretRef.namespace"))?.to_owned(),
            name: selector.name.clone(),
            key: selector.key.clone(),
        }))
    }

    /// Makes no call: the client signs in when it is first used. Keep it, since it keeps the token.
    pub fn connect(
        &self,
        namespace: Option<&str>,
        secret: Option<&[u8]>,
        trust: Trust,
        limiter: Arc<Limiter>,
    ) -> Result<Connection, Error> {
        self.check_trust(namespace, trust)?;
        let accounts = self.accounts(secret)?;
        let first = accounts.first().ok_or_else(|| Error::Malformed("are an empty array".into()))?;
        let (subscription_id, tenant_id) = (first.subscription_id.clone(), first.tenant_id.clone());
        if accounts.iter().any(|account| !account.subscription_id.eq_ignore_ascii_case(&subscription_id)) {
            return Err(Error::Malformed(
                "name several subscriptions: choose one with spec.subscriptionID".into(),
            ));
        }
        let settings = Settings {
            cloud: self.cloud()?,
            credentials: accounts.into_iter().map(|account| account.credential).collect(),
            register_providers: self.register_resource_providers.unwrap_or(true),
            auxiliary_tenants: self.auxiliary_tenant_ids.clone(),
        };
        Ok(Connection { client: Client::new(settings, limiter)?, subscription_id, tenant_id })
    }

    fn check_trust(&self, namespace: Option<&str>, trust: Trust) -> Result<(), Error> {
        let Some(own) = namespace.filter(|_| !trust.namespaced_configs) else { return Ok(()) };
        let of_secret = self.credentials.secret_ref.as_ref().and_then(|selector| given(&selector.namespace));
        Err(Error::Untrusted(match self.credentials.source {
            Source::Filesystem => "the provider's files",
            Source::Environment => "the provider's environment",
            Source::OidcTokenFile
            | Source::Upbound
            | Source::SystemAssignedManagedIdentity
            | Source::UserAssignedManagedIdentity => "the provider's own identity",
            Source::Secret if of_secret.is_some_and(|other| other != own) => "another namespace's Secret",
            Source::Secret if self.endpoints.as_ref().is_some_and(|set| *set != Default::default()) => {
                "spec.endpoints"
            }
            Source::Secret if given(&self.msi_endpoint).is_some() => "spec.msiEndpoint",
            Source::Secret if given(&self.oidc_token_file_path).is_some() => "spec.oidcTokenFilePath",
            Source::Secret => return Ok(()),
        }))
    }

    pub(crate) fn cloud(&self) -> Result<Cloud, Error> {
        let endpoints = self.endpoints.as_ref().map(|endpoints| Endpoints {
            resource_manager: given(&endpoints.resource_manager),
            authority: given(&endpoints.authority),
            audience: given(&endpoints.audience),
            ca_bundle: given(&endpoints.ca_bundle),
        });
        Ok(Cloud::named(given(&self.environment).unwrap_or("public"))?.with(endpoints.unwrap_or_default())?)
    }

    pub(crate) fn accounts(&self, secret: Option<&[u8]>) -> Result<Vec<Account>, Error> {
        let principals = match self.credentials.source {
            Source::Secret => {
                secret::parse(secret.ok_or(Error::Missing("the Secret of spec.credentials.secretRef"))?)?
            }
            Source::Filesystem => secret::parse(&self.read_file()?)?,
            Source::Environment => secret::parse(self.read_variable()?.as_encoded_bytes())?,
            _ => vec![ServicePrincipal::default()],
        };
        principals.iter().map(|principal| self.account(principal)).collect()
    }

    fn account(&self, principal: &ServicePrincipal) -> Result<Account, Error> {
        let subscription = "spec.subscriptionID, or subscriptionId in the credentials,";
        let subscription_id = id(subscription, &self.subscription_id, &principal.subscription_id)?;
        let tenant_id =
            id("spec.tenantID, or tenantId in the credentials,", &self.tenant_id, &principal.tenant_id)?;
        let client_id =
            || id("spec.clientID, or clientId in the credentials,", &self.client_id, &principal.client_id);
        let federated = |token_file| -> Result<_, Error> {
            Ok(Credential::WorkloadIdentity {
                tenant_id: tenant_id.clone(),
                client_id: client_id()?,
                token_file,
            })
        };
        let credential = match self.credentials.source {
            Source::Secret | Source::Filesystem | Source::Environment => {
                principal.credential(tenant_id.clone(), client_id()?)?
            }
            Source::OidcTokenFile => federated(self.token_file())?,
            Source::Upbound => federated(UPBOUND_TOKEN_FILE.into())?,
            Source::SystemAssignedManagedIdentity | Source::UserAssignedManagedIdentity => {
                Credential::ManagedIdentity {
                    client_id: given(&self.client_id).map(|_| client_id()).transpose()?,
                    endpoint: given(&self.msi_endpoint).map(msi_endpoint).transpose()?,
                }
            }
        };
        Ok(Account { credential, subscription_id, tenant_id })
    }

    fn token_file(&self) -> PathBuf {
        let injected = || std::env::var_os("AZURE_FEDERATED_TOKEN_FILE").filter(|path| !path.is_empty());
        let path = given(&self.oidc_token_file_path).map(Into::into).or_else(injected);
        path.map_or_else(|| WORKLOAD_TOKEN_FILE.into(), PathBuf::from)
    }

    fn read_file(&self) -> Result<Vec<u8>, Error> {
        let path = &self.credentials.fs.as_ref().ok_or(Error::Missing("spec.credentials.fs"))?.path;
        let mut data = Vec::new();
        File::open(path)
            .and_then(|file| file.take(secret::MAX_BYTES as u64 + 1).read_to_end(&mut data))
            .map_err(|error| Error::Unreadable { place: path.clone(), cause: error.to_string() })?;
        Ok(data)
    }

    fn read_variable(&self) -> Result<std::ffi::OsString, Error> {
        let name = &self.credentials.env.as_ref().ok_or(Error::Missing("spec.credentials.env"))?.name;
        std::env::var_os(name)
            .ok_or_else(|| Error::Unreadable { place: format!("${name}"), cause: "it is not set".into() })
    }
}

impl ServicePrincipal {
    fn credential(&self, tenant_id: String, client_id: String) -> Result<Credential, Error> {
        if let Some(data) = given(&self.client_certificate) {
            let password = self.client_certificate_password.as_deref().unwrap_or_default();
            let certificate = Certificate::parse(data.as_bytes(), password)?;
            return Ok(Credential::ClientCertificate { tenant_id, client_id, certificate });
        }
        let secret = given(&self.client_secret);
        let secret =
            secret.ok_or(Error::Missing("clientSecret or clientCertificate, in the credentials,"))?;
        Ok(Credential::ClientSecret { tenant_id, client_id, secret: secret.to_owned().into() })
    }
}

/// Templates leave empty strings for values that are not set.
fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

/// IDs go into URLs, so they are checked here, where the error need not quote them.
fn id(name: &'static str, of_spec: &Option<String>, of_secret: &Option<String>) -> Result<String, Error> {
    let id = given(of_spec).or(given(of_secret)).ok_or(Error::Missing(name))?;
    let is_plain = id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
    is_plain.then(|| id.to_owned()).ok_or(Error::NotAnId(name))
}

fn msi_endpoint(text: &str) -> Result<Url, Error> {
    Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme())).ok_or(Error::MsiEndpoint)
}
