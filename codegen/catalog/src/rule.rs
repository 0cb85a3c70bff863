//! Diff rules: one syntax for overrides, provider configs and managed resources.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::FieldPath;

/// Changes how one path is compared with Azure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rule {
    /// Relative to `forProvider`: `tags.cost-*`, `agentPoolProfiles[*].count`, `tags["a.b/c"]`.
    pub path: FieldPath,
    pub compare: Compare,
    /// The fields by which the list's items pair up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<FieldPath>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<When>,
}

// Variants carry no doc comments: schemars would turn them into a `oneOf`, which a CRD cannot hold.
/// How the declared value and Azure's are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Compare {
    Ignore,
    Exact,
    IgnoreCase,
    Unordered,
    Subset,
    VersionPrefix,
    AtLeast,
    Xml,
    Json,
    Appended,
}

/// Holds while the value at `path` is `equals`. A `[*]` that it shares with the rule's path means the same item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct When {
    pub path: FieldPath,
    #[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
    pub equals: Value,
}
