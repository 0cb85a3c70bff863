//! `status.operation`: a write, from just before it is sent until a read shows its result.

use azure_native_operation::Operation;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::StoredMemory;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct PendingWrite {
    pub action: Action,
    /// When this phase began.
    pub since: Timestamp,
    pub phase: Phase,
    /// Names the versions of the Secrets that it was made from, and nothing of their values. An earlier
    /// release did not say.
    pub secrets: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Create,
    Update,
    /// A DELETE, or the PUT that resets a resource that has none.
    Delete,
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

/// `on_success` is what the memory becomes if the write succeeds.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// About to be sent, or its answer or polling URL was lost.
    Unknown {
        on_success: Option<StoredMemory>,
    },
    Running {
        poll: Operation,
        on_success: Option<StoredMemory>,
    },
    /// Azure has finished, well or badly.
    Ended,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: Version,
    action: Action,
    phase: StoredPhase,
    since: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    poll: Option<Operation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<StoredMemory>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    secrets: Option<String>,
}

/// A record of a later format fails to decode, so that an older release leaves it alone.
#[derive(Serialize, Deserialize)]
enum Version {
    #[serde(rename = "v1")]
    V1,
}

#[derive(Serialize, Deserialize)]
enum StoredPhase {
    Unknown,
    Running,
    Ended,
}

impl From<Stored> for PendingWrite {
    fn from(Stored { version: Version::V1, action, phase, since, poll, memory, secrets }: Stored) -> Self {
        let phase = match (phase, poll) {
            (StoredPhase::Running, Some(poll)) => Phase::Running { poll, on_success: memory },
            (StoredPhase::Running | StoredPhase::Unknown, _) => Phase::Unknown { on_success: memory },
            (StoredPhase::Ended, _) => Phase::Ended,
        };
        Self { action, since, phase, secrets }
    }
}

impl From<PendingWrite> for Stored {
    fn from(PendingWrite { action, since, phase, secrets }: PendingWrite) -> Self {
        let (phase, poll, memory) = match phase {
            Phase::Unknown { on_success } => (StoredPhase::Unknown, None, on_success),
            Phase::Running { poll, on_success } => (StoredPhase::Running, Some(poll), on_success),
            Phase::Ended => (StoredPhase::Ended, None, None),
        };
        Self { version: Version::V1, action, phase, since, poll, memory, secrets }
    }
}
