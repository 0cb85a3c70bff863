//! A managed resource's `spec`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ConfigMapRef, Fields, ManagementPolicy, Output, Rule, SecretRef, ValueFrom};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ManagedSpec<P = Fields> {
    /// The fields to keep as declared.
    pub for_provider: P,
    /// Fields to send at creation, and leave to Azure afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub init_provider: Option<P>,
    /// What the provider may do. An empty list pauses the resource.
    #[serde(default = "ManagementPolicy::all")]
    pub management_policies: Vec<ManagementPolicy>,
    /// The config that says how to sign in.
    #[serde(default)]
    pub provider_config_ref: ProviderConfigRef,
    /// The Secret, in this namespace, that gets the endpoints and keys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub write_connection_secret_to_ref: Option<SecretRef>,
    /// Fields of `forProvider` that come from other objects, Secrets and ConfigMaps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values_from: Vec<ValueFrom>,
    /// The ConfigMap, in this namespace, that gets the keys that are no secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub write_config_map_to_ref: Option<ConfigMapRef>,
    /// More keys, beside the kind's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outputs: Vec<Output>,
    /// How fields are compared with Azure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffSettings>,
}

impl<P> ManagedSpec<P> {
    pub fn new(for_provider: P) -> Self {
        Self {
            for_provider,
            init_provider: None,
            management_policies: ManagementPolicy::all(),
            provider_config_ref: ProviderConfigRef::default(),
            write_connection_secret_to_ref: None,
            values_from: Vec::new(),
            write_config_map_to_ref: None,
            outputs: Vec::new(),
            diff: None,
        }
    }

    pub fn rules(&self) -> &[Rule] {
        self.diff.as_ref().map_or(&[], |diff| &diff.rules)
    }
}

impl<P: Default> Default for ManagedSpec<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DiffSettings {
    /// These win over the kind's and the provider config's rules.
    #[serde(default)]
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ProviderConfigRef {
    pub kind: ConfigKind,
    pub name: String,
}

impl Default for ProviderConfigRef {
    fn default() -> Self {
        Self { kind: ConfigKind::ClusterProviderConfig, name: "default".into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub enum ConfigKind {
    ClusterProviderConfig,
    ProviderConfig,
}

impl ConfigKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::ClusterProviderConfig => "ClusterProviderConfig",
            Self::ProviderConfig => "ProviderConfig",
        }
    }
}
