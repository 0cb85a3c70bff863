//! Long-running operations, as state that outlives the process.

mod action;
mod poll;

use std::{fmt, time::Duration};

use http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{ArmId, Client, Error, Method, ProvisioningState, Write, provisioning_state, transport::Answer};

/// The longest `Retry-After` that ARM's contract allows for a poll.
const MAX_POLL_WAIT: Duration = Duration::from_secs(600);

#[derive(Clone, Debug)]
pub enum Progress {
    Succeeded,
    Running {
        operation: Operation,
        retry_after: Option<Duration>,
    },
    Failed(Error),
    /// The operation can no longer be followed: read the resource.
    Lost,
}

/// A write that Azure has accepted and not finished. Store it, and pass it to [`Client::poll`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    version: Version,
    method: Method,
    id: ArmId,
    api_version: String,
    started_at: Timestamp,
    #[serde(flatten)]
    monitor: Monitor,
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
enum Monitor {
    /// `Azure-AsyncOperation` or `Operation-Location`: the body has a `status`.
    Status { url: SignedUrl },
    /// `Location`: 202 until it gives the write's own answer.
    Location { url: SignedUrl },
    /// The resource's `provisioningState`. `seen` is whether Azure has shown the resource yet.
    Resource { seen: bool },
}

/// As Azure gave it, byte for byte. `Debug` leaves out the signature.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct SignedUrl(String);

impl fmt::Debug for SignedUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.split('?').next().unwrap_or_default().fmt(f)
    }
}

impl Operation {
    pub fn method(&self) -> Method {
        self.method
    }

    /// What is being written.
    pub fn id(&self) -> &ArmId {
        &self.id
    }

    fn age(&self) -> Duration {
        Timestamp::now().duration_since(self.started_at).try_into().unwrap_or_default()
    }

    fn running(&self, monitor: Monitor, answer: Option<&Answer>) -> Progress {
        let retry_after = answer.and_then(Answer::retry_after).map(|wait| wait.min(MAX_POLL_WAIT));
        Progress::Running { operation: Self { monitor, ..self.clone() }, retry_after }
    }
}

impl Client {
    /// What a write's 2xx answer means. Headers decide before the body: `Succeeded` there can be early.
    pub(crate) fn progress_of(&self, write: &Write<'_>, answer: &Answer) -> Progress {
        let body = answer.json().unwrap_or_default();
        let state = provisioning_state(&body);
        let accepted = answer.status == StatusCode::ACCEPTED;
        let unfinished = accepted || matches!(state, ProvisioningState::Busy(_));
        // On a 201, a relative `Location` is the new resource's own path.
        let location = self.link(answer, "location").filter(|url| accepted || !url.0.starts_with('/'));
        let monitor = match (self.status_link(answer), location, state) {
            (Some(url), ..) => Monitor::Status { url },
            (_, Some(url), _) if unfinished => Monitor::Location { url },
            _ if unfinished => Monitor::Resource { seen: !accepted },
            (.., ProvisioningState::Failed(state)) if write.method != Method::Delete => {
                return Progress::Failed(Error::failed(answer, &body, &state));
            }
            _ => return Progress::Succeeded,
        };
        let operation = Operation {
            version: Version::V1,
            method: write.method,
            id: write.id.clone(),
            api_version: write.api_version.to_owned(),
            started_at: Timestamp::now(),
            monitor: monitor.clone(),
        };
        operation.running(monitor, Some(answer))
    }

    fn status_link(&self, answer: &Answer) -> Option<SignedUrl> {
        self.link(answer, "azure-asyncoperation").or_else(|| self.link(answer, "operation-location"))
    }

    /// A header's URL, if the token may go there.
    fn link(&self, answer: &Answer, header: &str) -> Option<SignedUrl> {
        let link = answer.header(header).filter(|link| link.starts_with('/') || link.contains("://"))?;
        self.0.cloud.trusted(link).map(|_| SignedUrl(link.to_owned()))
    }
}
