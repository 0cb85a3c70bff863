//! What a resource's `provisioningState` means.
//!
//! ARM's contract calls every state busy but `Succeeded`, `Failed` and `Canceled`. Yet resources rest in
//! `Ready`, `Created`, `Connected` and dozens more, and waiting for those would never end. So a state is
//! busy only if its name says so.

use azure_native_json::Value;

const BUSY_PARTS: [&str; 7] = ["ing", "progress", "wait", "queued", "scheduled", "requested", "maintenance"];
const BUSY_STATES: [&str; 5] = ["Accepted", "New", "NotStarted", "Initialized", "Deleted"];
const FAILED_PARTS: [&str; 5] = ["fail", "error", "canceled", "cancelled", "timedout"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProvisioningState {
    /// At rest, or of a type that has no state.
    Settled,
    Busy(String),
    Failed(String),
}

pub fn provisioning_state(body: &Value) -> ProvisioningState {
    let Some(state) = state_text(body).filter(|state| !is_one_of(state, &["Succeeded", "Warning"])) else {
        return ProvisioningState::Settled;
    };
    let folded = state.to_ascii_lowercase();
    let has_any = |parts: &[&str]| parts.iter().any(|part| folded.contains(part));
    if has_any(&FAILED_PARTS) && !folded.starts_with("failing") && !folded.starts_with("failover") {
        ProvisioningState::Failed(state.to_owned())
    } else if has_any(&BUSY_PARTS) || is_one_of(state, &BUSY_STATES) {
        ProvisioningState::Busy(state.to_owned())
    } else {
        ProvisioningState::Settled
    }
}

pub fn state_text(body: &Value) -> Option<&str> {
    body["properties"]["provisioningState"].as_str().or_else(|| body["provisioningState"].as_str())
}

/// ARM's codes and states come in any letter case.
pub fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_is_busy_or_failed_only_if_its_name_says_so() {
        let of = |state: &str| {
            provisioning_state(&azure_native_json::json!({"properties": {"provisioningState": state}}))
        };
        for state in ["SUCCEEDED", "", "Ready", "Created", "Connected", "NotSpecified", "Unknown", "Warning"]
        {
            assert_eq!(of(state), ProvisioningState::Settled, "{state}");
        }
        for state in ["creating", "Accepted", "ResolvingDns", "RolloutInProgress", "Canceling", "FailingOver"]
        {
            assert_eq!(of(state), ProvisioningState::Busy(state.into()));
        }
        for state in ["Failed", "Canceled", "StorageProvisioningFailed", "FailedToStart", "UpdateError"] {
            assert_eq!(of(state), ProvisioningState::Failed(state.into()));
        }
    }
}
