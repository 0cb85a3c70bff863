//! An object as it was read from a cluster.

use std::fmt::Write;

use anyhow::Result;
use azure_native_catalog::ArmId;
use azure_native_contract::{Condition, ManagedStatus, Ready, Reason, Synced, UpToDate};
use kube::api::{DynamicObject, ObjectMeta};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Object {
    pub metadata: ObjectMeta,
    /// Of an object that is not a managed resource, at most the conditions.
    pub status: ManagedStatus,
    /// All but `apiVersion`, `kind` and `metadata`: `object.data["spec"]`.
    pub data: Value,
}

impl TryFrom<DynamicObject> for Object {
    type Error = anyhow::Error;

    fn try_from(DynamicObject { metadata, mut data, .. }: DynamicObject) -> Result<Self> {
        // A new CRD's conditions are `null`.
        if let Some(Value::Object(status)) = data.get_mut("status") {
            status.retain(|_, value| !value.is_null());
        }
        let status = Option::deserialize(&data["status"])?.unwrap_or_default();
        Ok(Self { metadata, status, data })
    }
}

impl Object {
    pub fn at_provider(&self) -> &Value {
        &self.data["status"]["atProvider"]
    }

    /// The ID that Azure gave.
    pub fn id(&self) -> Option<ArmId> {
        self.at_provider()["id"].as_str()?.parse().ok()
    }

    /// The condition, unless it is about an earlier spec.
    pub fn condition(&self, condition_type: &str) -> Option<&Condition> {
        let is_current = |condition: &&Condition| {
            condition.observed_generation.is_none_or(|seen| Some(seen) == self.metadata.generation)
        };
        self.status.condition(condition_type).filter(is_current)
    }

    pub fn is(&self, condition_type: &str) -> bool {
        self.condition(condition_type).is_some_and(Condition::is_true)
    }

    /// Ready, Synced and UpToDate, for the present spec.
    pub fn is_settled(&self) -> bool {
        [Ready::TYPE, Synced::TYPE, UpToDate::TYPE].into_iter().all(|condition| self.is(condition))
    }

    /// Its conditions on one line, for a failure's message.
    pub fn summary(&self) -> String {
        let describe = |condition: &Condition| {
            let Condition { condition_type, status, reason, message, .. } = condition;
            let mut text = format!("{condition_type}={status:?} ({reason}");
            if let Some(message) = message {
                let _ = write!(text, ": {message}");
            }
            let stale = if self.condition(condition_type).is_none() { "; of an earlier spec" } else { "" };
            format!("{text}{stale})")
        };
        match self.status.conditions.iter().map(describe).collect::<Vec<_>>() {
            conditions if conditions.is_empty() => "it has no conditions".to_owned(),
            conditions => conditions.join(", "),
        }
    }
}
