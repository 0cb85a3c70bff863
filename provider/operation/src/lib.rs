//! Azure's running operations and provisioning states, as plain data. The ARM client makes them, and the
//! lifecycle stores and judges them.

mod state;

use std::{fmt, time::Duration};

use azure_native_catalog::{ArmId, Method};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
pub use state::{ProvisioningState, is_one_of, provisioning_state, state_text};

/// How far a write that Azure has accepted has come. `E` tells of a failure.
#[derive(Clone, Debug)]
pub enum Progress<E> {
    Succeeded,
    Running {
        operation: Operation,
        retry_after: Option<Duration>,
    },
    Failed(E),
    /// The operation can no longer be followed: read the resource.
    Lost,
}

/// A write that Azure has accepted and not finished. It is stored, and so outlives the process.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    version: Version,
    pub method: Method,
    /// What is being written.
    pub id: ArmId,
    pub api_version: String,
    pub started_at: Timestamp,
    #[serde(flatten)]
    pub monitor: Monitor,
}

impl Operation {
    pub fn new(
        method: Method,
        id: ArmId,
        api_version: String,
        started_at: Timestamp,
        monitor: Monitor,
    ) -> Self {
        Self { version: Version::V1, method, id, api_version, started_at, monitor }
    }
}

/// Of the stored form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Version {
    V1,
}

/// Where an operation's progress shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "poll", rename_all = "camelCase")]
pub enum Monitor {
    /// `Azure-AsyncOperation` or `Operation-Location`: the body has a `status`.
    Status { url: SignedUrl },
    /// `Location`: 202 until it gives the write's own answer.
    Location { url: SignedUrl },
    /// The resource's `provisioningState`. `seen` is whether Azure has shown the resource yet.
    Resource { seen: bool },
}

/// As Azure gave it, byte for byte. `Debug` leaves out the signature.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedUrl(pub String);

impl fmt::Debug for SignedUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.split('?').next().unwrap_or_default().fmt(f)
    }
}
