//! What a resource's `provisioningState` means.

use serde_json::Value;

/// Beside `Succeeded`, states in which resources rest. Waiting for them to pass would never end.
const RESTING: [&str; 16] = [
    "",
    "succeeded",
    "success",
    "successful",
    "ready",
    "provisioned",
    "created",
    "updated",
    "complete",
    "completed",
    "active",
    "enabled",
    "disabled",
    "stopped",
    "registered",
    "notspecified",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProvisioningState {
    /// At rest, or of a type that has no state.
    Settled,
    Busy(String),
    Failed(String),
}

pub fn provisioning_state(body: &Value) -> ProvisioningState {
    match state_text(body) {
        Some(state) if is_failure(state) => ProvisioningState::Failed(state.to_owned()),
        Some(state) if !is_one_of(state, &RESTING) => ProvisioningState::Busy(state.to_owned()),
        _ => ProvisioningState::Settled,
    }
}

pub(crate) fn state_text(body: &Value) -> Option<&str> {
    body["properties"]["provisioningState"].as_str().or_else(|| body["provisioningState"].as_str())
}

pub(crate) fn is_failure(state: &str) -> bool {
    let state = state.to_ascii_lowercase();
    ["failed", "canceled", "cancelled"].iter().any(|ending| state.ends_with(ending))
}

/// ARM's codes and states come in any letter case.
pub(crate) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}
