//! One look at a running operation.

use std::time::Duration;

use azure_native_json::Value;
use azure_native_operation::{is_one_of, state_text};
use http::StatusCode;

use super::{Monitor, Operation, Progress, SignedUrl, age, running};
use crate::{
    ArmId, Client, Error, Method, ProvisioningState, exchange::Call, limiter::Verb, provisioning_state,
    transport::Answer,
};

/// How long a resource may show no sign of a write that was accepted with 202.
const PATIENCE_UNSEEN: Duration = Duration::from_secs(600);

/// How long a 404 is put down to a stale replica, for a resource that Azure has shown.
const PATIENCE_SEEN: Duration = Duration::from_secs(60);

/// After this long, an unreadable status or an unending state no longer holds the resource.
const PATIENCE_IN_ALL: Duration = Duration::from_secs(2 * 3600);

/// What a `Location` that answers 200 too early has for a `status`.
const UNFINISHED: [&str; 9] = [
    "InProgress",
    "Running",
    "Accepted",
    "NotStarted",
    "Pending",
    "Creating",
    "Updating",
    "Deleting",
    "Provisioning",
];

/// What a status monitor says.
pub(super) enum Status {
    Running,
    Succeeded,
    Failed(Error),
    Unreadable,
}

impl Status {
    pub fn of(answer: &Answer) -> Result<Self, Error> {
        let body = answer.json()?;
        Ok(match body["status"].as_str().or_else(|| state_text(&body)) {
            Some(status) if is_one_of(status, &["Succeeded", "Completed"]) => Self::Succeeded,
            Some(status) if is_failure(status) => Self::Failed(Error::failed(answer, &body, status)),
            None if answer.status != StatusCode::ACCEPTED => Self::Unreadable,
            _ => Self::Running,
        })
    }
}

impl Client {
    /// An error means that the status could not be read this time, not that the operation failed.
    pub async fn poll(&self, operation: &Operation) -> Result<Progress, Error> {
        let progress = match &operation.monitor {
            Monitor::Status { url } => self.poll_status(operation, url).await,
            Monitor::Location { url } => self.poll_location(operation, url).await,
            Monitor::Resource { seen } => self.poll_resource(operation, *seen).await,
        };
        let will_pass = |error: &Error| error.is_deferred() || error.status() == Some(429);
        match progress {
            Err(error) if age(operation) > PATIENCE_IN_ALL && !will_pass(&error) => Ok(Progress::Lost),
            progress => progress,
        }
    }

    /// `None` if the URL is not to be trusted, has expired, or is closed to this principal.
    pub(super) async fn follow(&self, id: &ArmId, url: &SignedUrl) -> Result<Option<Answer>, Error> {
        let Some(url) = self.0.cloud.trusted(&url.0) else { return Ok(None) };
        match self.send(Call::new(Verb::Status, id, url)).await {
            Err(error) if matches!(error.status(), Some(404 | 410)) => Ok(None),
            Err(error) if error.has_code(&["AuthorizationFailed"]) => Ok(None),
            result => result.map(Some),
        }
    }

    async fn poll_status(&self, operation: &Operation, url: &SignedUrl) -> Result<Progress, Error> {
        let answer = match self.follow(&operation.id, url).await {
            Ok(Some(answer)) => answer,
            Err(error) if !is_final(&error) => return Err(error),
            _ => return Ok(Progress::Lost),
        };
        Ok(match Status::of(&answer)? {
            Status::Running => running(operation, operation.monitor.clone(), Some(&answer)),
            Status::Succeeded => Progress::Succeeded,
            Status::Failed(error) => Progress::Failed(error),
            Status::Unreadable => Progress::Lost,
        })
    }

    async fn poll_location(&self, operation: &Operation, url: &SignedUrl) -> Result<Progress, Error> {
        let answer = match self.follow(&operation.id, url).await {
            Ok(Some(answer)) => answer,
            Ok(None) => return Ok(Progress::Lost),
            Err(error) if is_final(&error) => return Ok(Progress::Failed(error)),
            Err(error) if error.status() == Some(500) => {
                return Box::pin(self.weigh_server_error(operation, error)).await;
            }
            Err(error) => return Err(error),
        };
        let again = || {
            let url = self.link(&answer, "location").unwrap_or_else(|| url.clone());
            running(operation, Monitor::Location { url }, Some(&answer))
        };
        if answer.status == StatusCode::ACCEPTED {
            return Ok(again());
        }
        let body = answer.json().unwrap_or_default();
        // A resource can have a `status` of its own, which is not the operation's.
        let status = body["status"].as_str().filter(|_| !is_resource(&body, &operation.id));
        Ok(match (status, provisioning_state(&body)) {
            (Some(status), _) if is_failure(status) => {
                Progress::Failed(Error::failed(&answer, &body, status))
            }
            (Some(status), _) if is_one_of(status, &UNFINISHED) => again(),
            (None, ProvisioningState::Busy(_)) => {
                running(operation, Monitor::Resource { seen: true }, Some(&answer))
            }
            (None, ProvisioningState::Failed(state)) => {
                Progress::Failed(Error::failed(&answer, &body, &state))
            }
            // It may be the operation's error or this poll's, so the resource has to tell.
            (None, _) if body["error"].is_object() && !is_resource(&body, &operation.id) => Progress::Lost,
            _ => Progress::Succeeded,
        })
    }

    /// A 500 from a `Location` is the operation's outcome, or a fault of this one poll. The resource tells which.
    async fn weigh_server_error(&self, operation: &Operation, error: Error) -> Result<Progress, Error> {
        let resource = self.get(&operation.id, &operation.api_version).await?;
        match resource.map(|resource| provisioning_state(&resource.body)) {
            Some(ProvisioningState::Failed(_)) => Ok(Progress::Failed(error)),
            Some(ProvisioningState::Settled) | None if age(operation) > PATIENCE_UNSEEN => {
                Ok(Progress::Failed(error.with_unknown_outcome(true)))
            }
            _ => Err(error),
        }
    }

    async fn poll_resource(&self, operation: &Operation, seen: bool) -> Result<Progress, Error> {
        let deleting = operation.method == Method::Delete;
        let wait_up_to = |patience, seen, answer| {
            if age(operation) > patience {
                Progress::Lost
            } else {
                running(operation, Monitor::Resource { seen }, answer)
            }
        };
        let Some((answer, body)) = self.read(&operation.id, &operation.api_version).await? else {
            let patience = if seen { PATIENCE_SEEN } else { PATIENCE_UNSEEN };
            return Ok(if deleting { Progress::Succeeded } else { wait_up_to(patience, seen, None) });
        };
        Ok(match provisioning_state(&body) {
            ProvisioningState::Failed(state) => Progress::Failed(Error::failed(&answer, &body, &state)),
            ProvisioningState::Busy(_) => wait_up_to(PATIENCE_IN_ALL, true, Some(&answer)),
            ProvisioningState::Settled if deleting => wait_up_to(PATIENCE_UNSEEN, true, Some(&answer)),
            ProvisioningState::Settled => Progress::Succeeded,
        })
    }
}

/// Whether asking again would get the same refusal.
fn is_final(error: &Error) -> bool {
    error.status().is_some_and(|status| (400..500).contains(&status) && ![401, 408, 429].contains(&status))
}

fn is_failure(status: &str) -> bool {
    is_one_of(status, &["Failed", "Canceled", "Cancelled"])
}

fn is_resource(body: &Value, id: &ArmId) -> bool {
    body["id"].as_str().is_some_and(|text| text.eq_ignore_ascii_case(id.as_str()))
}
