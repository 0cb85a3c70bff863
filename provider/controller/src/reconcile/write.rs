//! Sends a write, and follows it to its end across passes and restarts.

use std::time::Duration;

use azure_native_arm::{self as arm, Progress, ProvisioningState};
use azure_native_catalog::ArmId;
use azure_native_plan as plan;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    Pass,
    converge::describe,
    observe::Read,
    outcome::{Stage, Step, Stop},
    status::age,
};
use crate::record::{Action, Phase, Record};

/// After this many unreadable polls in a row, the resource itself is asked.
const MOST_FAILED_POLLS: u32 = 6;

/// After this many 412s in a row, they are a failure like any other.
const MOST_LOST_RACES: u32 = 5;

/// The longest that ARM's contract lets an operation ask us to wait.
const LONGEST_RETRY_AFTER: Duration = Duration::from_mins(10);

pub struct Request<'a> {
    pub action: Action,
    pub write: arm::Write<'a>,
    pub memory_on_attempt: Option<Value>,
    pub memory_on_success: Option<Value>,
    pub summary: String,
}

impl<'a> Request<'a> {
    pub fn planned(action: Action, write: &'a plan::Write) -> Self {
        let (method, id, api_version) = (write.method, &write.id, &write.api_version);
        Self {
            action,
            write: arm::Write {
                method,
                id,
                api_version,
                body: write.body.as_ref(),
                if_match: write.if_match.as_deref(),
            },
            memory_on_attempt: Some(json!(write.memory_on_attempt)),
            memory_on_success: Some(json!(write.memory_on_success)),
            summary: match action {
                Action::Create => format!("Requested the creation of {id}"),
                _ => format!("Requested an update of {id}: {}", describe(write)),
            },
        }
    }
}

impl Pass<'_> {
    /// Takes the family's hold. `false` means that `read` may be older than the last holder's write.
    pub(super) fn take_hold(&mut self, id: &ArmId, read: &Read, action: Action) -> Step<bool> {
        match self.context.holds.acquire(id, &self.object.key) {
            Ok(()) => Ok(self.context.holds.mark(id) == read.mark),
            Err(holder) if holder == self.object.key => Err(Stop::Pending(Duration::ZERO)),
            Err(holder) => Err(Stop::Blocked {
                stage: Stage::Write(action),
                message: format!(
                    "waiting for {holder}, which is writing to {} or one of its children",
                    id.family()
                ),
                recheck: self.interval(),
            }),
        }
    }

    /// `Ok` once the write has ended well.
    pub(super) async fn send(&mut self, request: Request<'_>) -> Step {
        let (action, link) = (request.action, self.link().await?);
        let memory_before = self.status.memory.clone();
        self.status.memory = request.memory_on_attempt.or(self.status.memory.take());
        self.set_record(Some(Record::new(action, Phase::Unknown)));
        // This fails if the object has been edited or deleted since it was cached, and then nothing is sent.
        if let Err(error) = self.store_status_if_unedited().await {
            self.status.memory = memory_before;
            self.set_record(None);
            return Err(error.into());
        }
        if !self.context.leadership.is_current() {
            return Err(Stop::Done);
        }
        let answer = link.connection.client.write(&request.write).await;
        if !answer.as_ref().is_err_and(arm::Error::is_deferred) {
            self.context.metrics.wrote(self.object.key.kind, action);
            self.scratch.writes += 1;
        }
        if answer.as_ref().is_err_and(|error| !error.outcome_unknown()) {
            self.status.memory = memory_before;
        }
        let progress = answer.map_err(|error| self.unaccepted(action, &error))?;
        self.scratch.looks = 0;
        self.announce_write(action, &request.summary);
        self.advance(action, request.memory_on_success, progress).await
    }

    fn announce_write(&mut self, action: Action, summary: &str) {
        let reason = match action {
            Action::Create => "CreatedExternalResource",
            Action::Update => "UpdatedExternalResource",
            Action::Delete => "DeletedExternalResource",
        };
        self.announce(reason, summary);
        if let Some(in_sync_at) = self.scratch.in_sync_at.take().filter(|_| action == Action::Update) {
            self.context.metrics.drift.observe(self.object.key.kind, in_sync_at.elapsed());
        }
    }

    fn unaccepted(&mut self, action: Action, error: &arm::Error) -> Stop {
        self.set_record(error.outcome_unknown().then(|| Record::new(action, Phase::Unknown)));
        if error.status() == Some(412) && self.scratch.looks < MOST_LOST_RACES {
            // Someone wrote between our read and our write.
            return Stop::Pending(self.next_look());
        }
        if action == Action::Create && !error.outcome_unknown() && !error.is_busy() {
            self.status.pinned_id = None;
        }
        self.arm_failure(Stage::Write(action), error)
    }

    async fn advance(&mut self, action: Action, memory: Option<Value>, progress: Progress) -> Step {
        self.scratch.failed_polls = 0;
        match progress {
            Progress::Running { operation, retry_after } => {
                let running = self.record.take().filter(|record| record.phase == Phase::Running);
                let running = running.unwrap_or_else(|| Record::new(action, Phase::Running));
                self.set_record(Some(running.with(Some(operation), memory)));
                let asked =
                    retry_after.map(|wait| wait.clamp(self.context.timing.step(), LONGEST_RETRY_AFTER));
                let wait = asked.unwrap_or_else(|| self.next_look());
                self.scratch.operation_due = Some(Instant::now() + wait);
                Err(Stop::Pending(wait))
            }
            Progress::Succeeded => {
                self.status.memory = memory.or(self.status.memory.take());
                self.set_record(Some(Record::new(action, Phase::Ended)));
                (self.wrote, self.scratch.operation_failed, self.scratch.published) = (true, false, None);
                Ok(())
            }
            Progress::Failed(error) => {
                // A creation that failed may still have left something behind.
                self.set_record((action == Action::Create).then(|| Record::new(action, Phase::Ended)));
                if action != Action::Delete {
                    self.scratch.operation_failed = true;
                    self.set_not_ready("Unavailable", Some(format!("The last {} failed", action.as_str())));
                }
                // Azure's text may quote a secret, so it is shown only if the Secrets are at hand to mask.
                let message = match self.load_secrets().await {
                    Ok(()) => self.mask().error(&error),
                    Err(_) => format!("{}: the operation failed", error.code().unwrap_or("Failed")),
                };
                Err(Stop::failed(Stage::Write(action), message))
            }
            Progress::Lost => {
                // Azure did accept it, so the state in which the resource comes to rest tells how it ended.
                self.wrote = true;
                self.set_record(Some(Record::new(action, Phase::Unknown).with(None, memory)));
                Ok(())
            }
        }
    }

    /// Takes up the stored write, if there is one. `Ok` once it is over and its record gone.
    pub(super) async fn follow_write(&mut self) -> Step {
        let Some(Record { action, poll, memory, .. }) = self.record.clone() else { return Ok(()) };
        let Some(id) = self.pinned_id()? else {
            self.set_record(None);
            return Ok(());
        };
        if let Some(operation) = poll {
            if let Some(left) =
                self.scratch.operation_due.and_then(|due| due.checked_duration_since(Instant::now()))
            {
                return Err(Stop::Pending(left));
            }
            let progress = match self.link().await?.connection.client.poll(&operation).await {
                Ok(progress) => progress,
                Err(error)
                    if error.retry_after().is_some() || self.scratch.failed_polls < MOST_FAILED_POLLS =>
                {
                    self.scratch.failed_polls += u32::from(error.retry_after().is_none());
                    return Err(self.arm_failure(Stage::Observe, &error));
                }
                Err(_) => Progress::Lost,
            };
            self.advance(action, memory, progress).await?;
        }
        self.read_back(&id).await
    }

    /// Reads the resource after a write, and drops the record once no late effect of it can follow.
    pub(super) async fn read_back(&mut self, id: &ArmId) -> Step {
        let read = self.read(id).await?;
        let Some(record) = self.record.clone() else { return Ok(()) };
        // ARM gives a service a minute to answer, so a request that we gave up on may land for that long.
        let window =
            if record.phase == Phase::Unknown { self.grace_period() * 2 } else { self.grace_period() };
        // However late the first read comes, as after a restart, one 404 proves nothing.
        let absence_left = read.resource.is_none().then(|| self.absence_left()).flatten();
        let left = window
            .checked_sub(age(record.since))
            .max(absence_left)
            .filter(|_| record.action != Action::Delete);
        match (read.state(), left) {
            (None, Some(left)) => return Err(Stop::Pending(self.next_look().min(left))),
            (None, None) if record.action == Action::Create && self.status.at_provider.is_none() => {
                (self.status.pinned_id, self.status.memory) = (None, None);
                if record.phase == Phase::Ended
                    && !self.scratch.operation_failed
                    && !self.object.is_deleting()
                {
                    self.set_record(None);
                    let message = format!("Azure accepted the creation of {id}, but does not show it");
                    return Err(Stop::failed(Stage::Write(Action::Create), message));
                }
            }
            (Some(state @ ProvisioningState::Busy(_)), _) if record.phase == Phase::Unknown => {
                if record.action == Action::Delete {
                    return Err(Stop::Pending(self.next_look()));
                }
                self.await_settled(&state)?;
            }
            (Some(_), Some(left))
                if (record.action, record.phase) == (Action::Update, Phase::Unknown)
                    && self.object.is_deleting() =>
            {
                // It would bring the resource back if it landed after the deletion.
                return Err(Stop::Pending(left));
            }
            (Some(ProvisioningState::Settled), _) if record.memory.is_some() => {
                self.status.memory = record.memory
            }
            _ => {}
        }
        self.deleted = (record.action, record.phase) == (Action::Delete, Phase::Ended);
        self.set_record(None);
        self.unused_read = Some(read);
        Ok(())
    }
}
