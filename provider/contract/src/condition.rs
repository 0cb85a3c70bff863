//! Crossplane's conditions.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Reason;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-map-type" = "atomic"))]
pub struct Condition {
    #[serde(rename = "type")]
    pub condition_type: String,
    pub status: ConditionStatus,
    #[schemars(with = "String", extend("format" = "date-time"))]
    pub last_transition_time: Timestamp,
    pub reason: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

impl Condition {
    pub fn new<R: Reason>(reason: R, message: Option<String>, generation: i64, now: Timestamp) -> Self {
        Self {
            condition_type: R::TYPE.into(),
            status: reason.status(),
            // The API server keeps whole seconds.
            last_transition_time: Timestamp::from_second(now.as_second()).unwrap_or(now),
            reason: reason.as_str().into(),
            message,
            observed_generation: Some(generation),
        }
    }

    /// The condition of `R`'s type.
    pub fn find<R: Reason>(conditions: &[Self]) -> Option<&Self> {
        conditions.iter().find(|condition| condition.condition_type == R::TYPE)
    }

    pub fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }

    /// Puts this in `conditions`. One that says the same already stays, with its time.
    pub fn set_in(self, conditions: &mut Vec<Self>) {
        match conditions.iter_mut().find(|old| old.condition_type == self.condition_type) {
            Some(old) if *old == Self { last_transition_time: old.last_transition_time, ..self.clone() } => {}
            Some(old) => *old = self,
            None => conditions.push(self),
        }
    }
}
