//! `ProviderConfig` and `ClusterProviderConfig`.

use std::{collections::BTreeMap, ops::Deref};

use azure_native_contract::{Compare, Condition};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, CustomResource)]
#[kube(
    group = "azurenative.m.crossplane.io",
    version = "v1beta1",
    kind = "ProviderConfig",
    namespaced,
    status = "ConfigStatus",
    derive = "PartialEq",
    doc = "Says how the managed resources of one namespace sign in to Azure."
)]
pub struct ProviderConfigSpec {
    #[serde(flatten)]
    pub config: ConfigSpec,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, CustomResource)]
#[kube(
    group = "azurenative.m.crossplane.io",
    version = "v1beta1",
    kind = "ClusterProviderConfig",
    status = "ConfigStatus",
    derive = "PartialEq",
    doc = "Says how managed resources of any namespace sign in to Azure."
)]
pub struct ClusterProviderConfigSpec {
    #[serde(flatten)]
    pub config: ConfigSpec,
}

impl Deref for ProviderConfigSpec {
    type Target = ConfigSpec;

    fn deref(&self) -> &ConfigSpec {
        &self.config
    }
}

impl Deref for ClusterProviderConfigSpec {
    type Target = ConfigSpec;

    fn deref(&self) -> &ConfigSpec {
        &self.config
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ConfigSpec {
    pub credentials: Credentials,
    /// The application or user-assigned identity. It wins over the Secret's.
    #[serde(rename = "clientID", skip_serializing_if = "Option::is_none")]
    pub client_id: Option<String>,
    /// The subscription of resources that name none. It wins over the Secret's.
    #[serde(rename = "subscriptionID", skip_serializing_if = "Option::is_none")]
    pub subscription_id: Option<String>,
    /// The Entra tenant. It wins over the Secret's.
    #[serde(rename = "tenantID", skip_serializing_if = "Option::is_none")]
    pub tenant_id: Option<String>,
    /// Up to three other tenants that the application signs in to, so that a resource can link to one there.
    #[serde(rename = "auxiliaryTenantIDs", default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 3))]
    pub auxiliary_tenant_ids: Vec<String>,
    /// The cloud: `public` (the default), `usgovernment` or `china`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<String>,
    /// The URL that gives a managed identity's tokens, in place of the instance metadata service's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub msi_endpoint: Option<String>,
    /// The federated token's file, for `OIDCTokenFile`. By default `$AZURE_FEDERATED_TOKEN_FILE`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub oidc_token_file_path: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endpoints: Option<Endpoints>,
    /// Whether to register a resource provider when a write needs it. True by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub register_resource_providers: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<ConfigDiff>,
    /// Tags for each of its resources that has tags of its own. An object's own win, in any letter case.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub default_tags: BTreeMap<String, String>,
}

/// Where the credentials come from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Credentials {
    pub source: Source,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret_ref: Option<SecretSelector>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fs: Option<FsSelector>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub env: Option<EnvSelector>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Source {
    #[default]
    Secret,
    Filesystem,
    Environment,
    #[serde(rename = "OIDCTokenFile")]
    OidcTokenFile,
    SystemAssignedManagedIdentity,
    UserAssignedManagedIdentity,
    Upbound,
}

/// The key of a Secret that holds the credentials as JSON, for the source `Secret`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SecretSelector {
    /// A ClusterProviderConfig needs it. For a ProviderConfig it is the config's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    pub name: String,
    pub key: String,
}

/// A file in the provider's pod that holds the credentials as JSON, for the source `Filesystem`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FsSelector {
    pub path: String,
}

/// A variable of the provider's pod that holds the credentials as JSON, for the source `Environment`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EnvSelector {
    pub name: String,
}

/// Replaces the environment's endpoints, for a private cloud or a simulator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Endpoints {
    /// ARM's URL, such as `https://management.azure.com`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource_manager: Option<String>,
    /// The token service's URL, such as `https://login.microsoftonline.com`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub authority: Option<String>,
    /// What tokens are requested for, such as `https://management.core.windows.net/`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience: Option<String>,
    /// Certificates to trust beside the system's, as PEM text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ca_bundle: Option<String>,
}

/// How the fields of this config's resources are compared with Azure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigDiff {
    /// These win over a kind's own rules, and a resource's rules win over these.
    #[serde(default)]
    pub rules: Vec<ConfigRule>,
}

// Paths stay text until they are used: one that failed to deserialize would break the watch of all configs.
/// Changes how one path is compared with Azure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigRule {
    /// Each as `Kind`, `group/Kind`, or a glob on `<plural>.<group>`. By default, every kind that has the path.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<String>,
    /// Relative to `forProvider`: `tags.cost-*`, `agentPoolProfiles[*].count`, `tags["a.b/c"]`.
    pub path: String,
    pub compare: Compare,
    /// The fields by which the list's items pair up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<ConfigWhen>,
}

/// The rule holds only while the value at `path` is `equals`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigWhen {
    pub path: String,
    #[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
    pub equals: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigStatus {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["type"]))]
    pub conditions: Vec<Condition>,
    /// How many managed resources use this config.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub users: Option<i64>,
}
