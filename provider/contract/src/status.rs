//! A managed resource's `status`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Condition, Fields, ResolvedRef};

// What is only ever written whole is atomic, so that `managedFields` does not list each field in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ManagedStatus<A = Fields> {
    /// What Azure last returned, less secrets.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-kubernetes-map-type" = "atomic"))]
    pub at_provider: Option<A>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["type"]))]
    pub conditions: Vec<Condition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
    /// The last value of `crossplane.io/reconcile-requested-at` that was acted on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_handled_reconcile_at: Option<String>,
    /// What the references and selectors stand for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resolved_refs: Vec<ResolvedRef>,
    /// The API version at which Azure was last read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arm_api_version: Option<String>,
    /// The resource that this object owns. While it is set, the place cannot be edited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pinned_id: Option<String>,
    /// The resource that this object names, while another object owns it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contended_id: Option<String>,
    /// The provider's own record of a write that is running, or whose outcome is unknown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("type" = "object", "x-kubernetes-preserve-unknown-fields" = true))]
    #[schemars(extend("x-kubernetes-map-type" = "atomic"))]
    pub operation: Option<Value>,
    /// The provider's own record of what it last applied, and of what Azure made of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("type" = "object", "x-kubernetes-preserve-unknown-fields" = true))]
    #[schemars(extend("x-kubernetes-map-type" = "atomic"))]
    pub memory: Option<Value>,
    /// The provider's own notes, such as of a restore or a lost answer, while they matter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("type" = "object", "x-kubernetes-preserve-unknown-fields" = true))]
    #[schemars(extend("x-kubernetes-map-type" = "atomic"))]
    pub lifecycle: Option<Value>,
}

impl<A> Default for ManagedStatus<A> {
    fn default() -> Self {
        Self {
            at_provider: None,
            conditions: Vec::new(),
            observed_generation: None,
            last_handled_reconcile_at: None,
            resolved_refs: Vec::new(),
            arm_api_version: None,
            pinned_id: None,
            contended_id: None,
            operation: None,
            memory: None,
            lifecycle: None,
        }
    }
}

impl<A> ManagedStatus<A> {
    pub fn condition(&self, condition_type: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.condition_type == condition_type)
    }
}
