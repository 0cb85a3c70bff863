//! Long-running operations: what a write's answer says of them, and how they are followed.

mod action;
mod poll;

use std::time::Duration;

use azure_native_operation::{Monitor, Operation, SignedUrl};
use http::StatusCode;
use jiff::Timestamp;

use crate::{Client, Error, Method, ProvisioningState, Write, provisioning_state, transport::Answer};

/// The longest `Retry-After` that ARM's contract allows for a poll.
const MAX_POLL_WAIT: Duration = Duration::from_secs(600);

pub type Progress = azure_native_operation::Progress<Error>;

fn age(operation: &Operation) -> Duration {
    Timestamp::now().duration_since(operation.started_at).try_into().unwrap_or_default()
}

fn running(operation: &Operation, monitor: Monitor, answer: Option<&Answer>) -> Progress {
    let retry_after = answer.and_then(Answer::retry_after).map(|wait| wait.min(MAX_POLL_WAIT));
    let mut operation = operation.clone();
    operation.monitor = monitor;
    Progress::Running { operation, retry_after }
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
        let (id, api_version) = (write.id.clone(), write.api_version.to_owned());
        let operation = Operation::new(write.method, id, api_version, Timestamp::now(), monitor.clone());
        running(&operation, monitor, Some(answer))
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
