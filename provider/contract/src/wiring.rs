//! Values that come from other objects, and values that go out to a Secret or a ConfigMap.
//!
//! Paths stay text here: one that failed to decode would take the whole spec with it.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{FieldPath, Reference, SecretKeyRef, Selector};

/// Sets one field of `forProvider` from exactly one source.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ValueFrom {
    /// Relative to `forProvider`: `tags.owner`, `env[name=URL].value`, or `dnsServers[+]` to add to a list.
    pub path: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resource_ref: Option<Reference>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resource_selector: Option<Selector>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret_key_ref: Option<SecretKeyRef>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub config_map_key_ref: Option<ConfigMapKeyRef>,
    /// A Go template, in which `.value` is the source's value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
}

/// One more key for the connection secret and, if no secret goes into it, for the ConfigMap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Output {
    pub key: String,
    /// A path into `atProvider`, or into the action's answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field_path: Option<String>,
    /// A POST that only reads, such as `listKeys`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// A Go template, which sees `.atProvider`, the `.keys` before it, and as `.value` what the others give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
}

/// One key of a ConfigMap in this namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigMapKeyRef {
    pub name: String,
    pub key: String,
}

/// A ConfigMap in this namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigMapRef {
    pub name: String,
}

/// A `<field>SecretRef` of a field that holds text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PasswordRef {
    pub name: String,
    pub key: String,
    /// Whether the provider makes a password, if the Secret has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generate: Option<bool>,
}

/// What `valuesFrom` has left in Azure, and must be known after an entry is removed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct ValueTraces {
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub secret_paths: BTreeSet<SecretPath>,
    /// The lists that the manifest does not own whole.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub shared_lists: BTreeSet<FieldPath>,
}

impl ValueTraces {
    pub fn is_empty(&self) -> bool {
        self.secret_paths.is_empty() && self.shared_lists.is_empty()
    }
}

/// Where Azure may show a value that came from a Secret.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SecretPath {
    pub path: FieldPath,
    /// The Secret's name; none where Azure has repeated the value by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
}
