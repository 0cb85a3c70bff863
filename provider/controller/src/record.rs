//! `status.operation`: the stored record of a write, from just before it is sent until a read shows its result.

use azure_native_arm::Operation;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    version: Version,
    pub action: Action,
    pub phase: Phase,
    /// When this phase began.
    pub since: Timestamp,
    /// How to follow it, while it runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub poll: Option<Operation>,
    /// What `status.memory` becomes if it succeeds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Value>,
}

/// A record of a later format fails to decode, so that an older release leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Version {
    #[serde(rename = "v1")]
    V1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Create,
    Update,
    /// A DELETE, or the PUT that resets a resource that has none.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// About to be sent, or its answer or polling URL was lost.
    Unknown,
    Running,
    /// Azure has finished, well or badly.
    Ended,
}

impl Action {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Update => "update",
            Self::Delete => "delete",
        }
    }
}

impl Record {
    pub fn new(action: Action, phase: Phase) -> Self {
        Self { version: Version::V1, action, phase, since: Timestamp::now(), poll: None, memory: None }
    }

    pub fn with(self, poll: Option<Operation>, memory: Option<Value>) -> Self {
        Self { poll, memory, ..self }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_stored_format_opens_whole_and_a_later_one_does_not() {
        let mut stored = json!({
            "version": "v1", "action": "Create", "phase": "Unknown", "since": "2026-01-01T00:00:00Z", "memory": {"a": 1}
        });
        assert_eq!(json!(Record::deserialize(&stored).unwrap()), stored);
        stored["version"] = json!("v2");
        assert!(Record::deserialize(&stored).is_err());
    }
}
