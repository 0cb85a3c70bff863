//! Sending a write, and following it to its end across reconciles and restarts.

use std::time::Duration;

use azure_native_catalog::ArmId;
use azure_native_contract::{EventReason, Ready};
use azure_native_operation::Operation;
use azure_native_plan::{Rejections, Write};

use crate::{
    Action, AzureError, ErrorKind, Flow, Lifecycle, Notice, Now, Observed, Outcome, PendingWrite, Phase,
    Problem, Stage, joined,
    state::{StoredMemory, Unanswered},
    volatile::{OperationPolls, Purpose},
};

/// After this many unreadable polls in a row, the resource itself is asked.
const MOST_FAILED_POLLS: u32 = 6;

/// After this many 412s in a row, they are a failure like any other.
const MOST_LOST_RACES: u32 = 5;

/// The longest that ARM's contract lets an operation ask us to wait.
const LONGEST_RETRY_AFTER: Duration = Duration::from_mins(10);

/// What a pending write takes beside its memory, most of it for a signed polling URL.
const RECORD_SIZE: usize = 8 << 10;

pub type Progress = azure_native_operation::Progress<AzureError>;

/// What Azure says to a write, or to a poll.
pub type Answer = Result<Progress, AzureError>;

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub action: Action,
    pub write: &'a Write,
}

impl Request<'_> {
    /// The paths that an update changes.
    pub(crate) fn changes(self) -> String {
        if self.write.changes.is_empty() {
            "the manifest is sent again".into()
        } else {
            joined(&self.write.changes)
        }
    }

    fn event(self) -> (EventReason, String) {
        let id = &self.write.id;
        match self.action {
            Action::Create => {
                (EventReason::CreatedExternalResource, format!("Requested the creation of {id}"))
            }
            Action::Update => (
                EventReason::UpdatedExternalResource,
                format!("Requested an update of {id}: {}", self.changes()),
            ),
            Action::Delete if self.write.body.is_some() => (
                EventReason::DeletedExternalResource,
                format!("Requested a reset of {id}, which Azure cannot delete"),
            ),
            Action::Delete => {
                (EventReason::DeletedExternalResource, format!("Requested the deletion of {id}"))
            }
        }
    }
}

/// A write that has begun. It ends in [`Lifecycle::on_answer`], or is taken back with [`Lifecycle::roll_back`].
#[derive(Debug)]
#[must_use]
pub struct Rollback<'a> {
    pub request: Request<'a>,
    was_pinned: bool,
    memory_before: Option<StoredMemory>,
    on_success: Option<StoredMemory>,
}

/// The next step with the pending write.
#[derive(Clone, Debug, PartialEq)]
pub enum Follow {
    Nothing,
    Poll(Operation),
    ReadBack(ArmId),
}

/// A write whose record has just been dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finished {
    /// Azure has said that the deletion succeeded.
    Deleted,
    Other,
}

impl Lifecycle {
    /// Pins `id` and records the write. The status must be stored, on the condition that the object is
    /// unchanged, before the write is sent. `secrets` names the versions of the Secrets in it.
    pub fn begin<'a>(
        &mut self,
        id: &ArmId,
        request: Request<'a>,
        secrets: String,
        now: Now,
    ) -> Flow<Rollback<'a>> {
        let Request { action, write } = request;
        let (memory_before, was_pinned) =
            (self.state.stored_memory().cloned(), self.state.binding().owned().is_some());
        let mut on_success = None;
        if action != Action::Delete {
            let [attempt, success] =
                [&write.memory_on_attempt, &write.memory_on_success].map(StoredMemory::of);
            self.require_room(attempt.size() + success.size() + RECORD_SIZE)?;
            self.state.remember(Some(attempt));
            on_success = Some(success);
        }
        if action == Action::Update {
            self.volatile.backoff.rejections.get_or_insert_default().on_sent(write);
        }
        self.state.pin(id);
        // The 404s so far say nothing of what this write leaves.
        self.volatile.waits.absent_since = None;
        let (phase, secrets) = (Phase::Unknown { on_success: None }, Some(secrets));
        self.state.pending = Some(PendingWrite { action, since: now.wall, phase, secrets });
        Ok(Rollback { request, was_pinned, memory_before, on_success })
    }

    pub(crate) fn require_room(&self, needed: usize) -> Flow {
        let room = self.room();
        if needed > room { Err(Problem::TooLarge { needed, room }.into()) } else { Ok(()) }
    }

    /// The write could not be stored, and is not sent.
    pub fn roll_back(&mut self, begun: Rollback) {
        self.state.remember(begun.memory_before);
        self.state.pending = None;
        if !begun.was_pinned {
            self.state.release();
        }
    }

    /// `Ok` if the write is over, and is to be read back.
    pub fn on_answer(&mut self, begun: Rollback, answer: Answer, now: Now) -> Flow {
        let request = begun.request;
        if !answer.as_ref().is_err_and(|error| error.kind == ErrorKind::Deferred) {
            self.notices.push(Notice::Sent(request.action));
        }
        let progress = match answer {
            Ok(progress) => progress,
            Err(error) => return Err(self.on_refusal(begun, error, now)),
        };
        self.volatile.backoff.on_accepted(Purpose::of(request));
        let (reason, message) = request.event();
        self.record_event(reason, &message);
        let in_sync_at = self.volatile.stats.in_sync_at.take().filter(|_| request.action == Action::Update);
        self.notices.extend(in_sync_at.map(|at| Notice::Corrected(now.elapsed(at))));
        self.on_progress(request.action, begun.on_success, progress, now)
    }

    fn on_refusal(&mut self, begun: Rollback, error: AzureError, now: Now) -> Outcome {
        let action = begun.request.action;
        if error.kind == ErrorKind::Unanswered {
            self.enter(Phase::Unknown { on_success: None }, now);
            return self.on_azure_error(Stage::Write(action), error);
        }
        self.state.remember(begun.memory_before);
        self.state.pending = None;
        self.note_rejection(action, &error);
        let lost_races = &mut self.volatile.backoff.lost_races;
        if error.kind == ErrorKind::LostRace && *lost_races < MOST_LOST_RACES {
            *lost_races += 1;
            return Outcome::Pending(self.timing.after_recheck(*lost_races));
        }
        if action == Action::Create && error.kind != ErrorKind::Busy {
            // So that a typo in its place can be mended.
            self.state.release();
        }
        self.on_azure_error(Stage::Write(action), error)
    }

    fn note_rejection(&mut self, action: Action, error: &AzureError) {
        if let Some(rejections) = &mut self.volatile.backoff.rejections
            && (action, error.kind) == (Action::Update, ErrorKind::Rejected)
        {
            rejections.on_rejected(&self.redactor.redacted(&error.text));
        }
    }

    /// What Azure has refused of this edit. A request to reconcile tries all of it again.
    pub fn rejections(&self) -> Option<&Rejections> {
        self.volatile.backoff.rejections.as_deref().filter(|_| self.new_request().is_none())
    }

    /// Takes up the pending write, if there is one.
    pub fn follow(&mut self, now: Now) -> Flow<Follow> {
        if let Some(error) = &self.undecodable {
            return Err(error.clone().into());
        }
        let Some((pending, id)) = self.state.pending.as_ref().zip(self.state.binding().owned()) else {
            self.state.pending = None;
            return Ok(Follow::Nothing);
        };
        let left = self.volatile.polls.due.map(|due| due.saturating_sub(now.monotonic)).unwrap_or_default();
        match &pending.phase {
            Phase::Running { .. } if !left.is_zero() => Err(Outcome::Pending(left)),
            Phase::Running { poll, .. } => Ok(Follow::Poll(poll.clone())),
            Phase::Unknown { .. } | Phase::Ended => Ok(Follow::ReadBack(id.clone())),
        }
    }

    /// An error means that the status could not be read. `Ok` if the write is over, and is to be read back.
    pub fn on_poll(&mut self, answer: Answer, now: Now) -> Flow {
        let Some(PendingWrite { action, phase: Phase::Running { on_success, .. }, .. }) =
            self.state.pending.clone()
        else {
            return Ok(());
        };
        let failed = &mut self.volatile.polls.failed;
        let progress = match answer {
            Ok(progress) => progress,
            Err(error) if error.retry_after.is_some() || *failed < MOST_FAILED_POLLS => {
                *failed += u32::from(error.retry_after.is_none());
                return Err(self.on_azure_error(Stage::Observe, error));
            }
            Err(_) => Progress::Lost,
        };
        self.on_progress(action, on_success, progress, now)
    }

    fn on_progress(
        &mut self,
        action: Action,
        on_success: Option<StoredMemory>,
        progress: Progress,
        now: Now,
    ) -> Flow {
        self.volatile.polls = OperationPolls::default();
        match progress {
            Progress::Running { operation, retry_after } => {
                self.enter(Phase::Running { poll: operation, on_success }, now);
                let asked = retry_after.map(|wait| wait.clamp(self.timing.step(), LONGEST_RETRY_AFTER));
                let wait = asked.unwrap_or_else(|| self.next_recheck());
                self.volatile.polls.due = Some(now.monotonic + wait);
                Err(Outcome::Pending(wait))
            }
            Progress::Succeeded => {
                self.enter(Phase::Ended, now);
                self.on_success(on_success);
                Ok(())
            }
            Progress::Failed(error) => {
                self.enter(Phase::Ended, now);
                self.note_rejection(action, &error);
                // Only a creation is read back: though it failed, it may have left something behind.
                self.state.pending.take_if(|_| action != Action::Create);
                if action != Action::Delete {
                    self.state.notes.operation_failed = true;
                    self.set(Ready::Unavailable, Some(&format!("The last {} failed", action.as_str())));
                }
                Err(Problem::Azure(Stage::Write(action), AzureError { retry_after: None, ..error }).into())
            }
            // Azure did accept it, so the state in which the resource comes to rest tells how it ended.
            Progress::Lost => {
                self.enter(Phase::Unknown { on_success }, now);
                Ok(())
            }
        }
    }

    fn enter(&mut self, phase: Phase, now: Now) {
        if let Some(pending) = &mut self.state.pending {
            // Or each poll would change the status.
            if !matches!((&pending.phase, &phase), (Phase::Running { .. }, Phase::Running { .. })) {
                pending.since = now.wall;
            }
            pending.phase = phase;
        }
    }

    fn on_success(&mut self, memory: Option<StoredMemory>) {
        if memory.is_some() {
            self.state.remember(memory);
        }
        (self.state.notes.operation_failed, self.volatile.freshness.published) = (false, None);
    }

    /// Waits while an unanswered write of one of these sorts may still land.
    pub(crate) fn require_landed(&self, actions: &[Action], now: Now) -> Flow {
        let unanswered = self.state.notes.unanswered.filter(|write| actions.contains(&write.action));
        let left =
            unanswered.and_then(|write| self.timing.landing_window().checked_sub(now.age(write.since)));
        left.map_or(Ok(()), |left| Err(Outcome::Pending(left)))
    }

    /// Judges the read after a write, and drops the record once that read can be believed.
    pub fn on_read_back(&mut self, id: &ArmId, observed: &Observed, now: Now) -> Flow<Finished> {
        let Some(PendingWrite { action, since, phase, .. }) = self.state.pending.clone() else {
            return Ok(Finished::Other);
        };
        let is_unknown = matches!(phase, Phase::Unknown { .. });
        let window_left = self.timing.landing_window().checked_sub(now.age(since));
        let window_left = window_left.filter(|left| is_unknown && !left.is_zero());
        match (observed, action, phase) {
            (Observed::Absent, Action::Create | Action::Update, _) => {
                // A 404 counts only once the write can no longer land, and even then one proves nothing.
                if let Some(left) = window_left.or_else(|| self.absence_left(now)) {
                    return Err(Outcome::Pending(self.next_recheck().min(left)));
                }
                if action == Action::Create && self.state.at_provider().is_none() {
                    self.state.unbind();
                    self.state.pending = None;
                    if !is_unknown && !self.state.notes.operation_failed && !self.object.deleting {
                        return Err(Problem::NotShown(id.clone()).into());
                    }
                }
            }
            (Observed::Busy(_), Action::Delete, Phase::Unknown { .. }) => {
                return Err(Outcome::Pending(self.next_recheck()));
            }
            (Observed::Busy(_), _, Phase::Unknown { .. }) => self.require_settled(observed, now)?,
            (
                Observed::Settled | Observed::Unready(_),
                _,
                Phase::Unknown { on_success: on_success @ Some(_) },
            ) => self.on_success(on_success),
            _ => {}
        }
        // No read shows that the write is not still on its way: even after a creation, it may be of an earlier resource.
        if window_left.is_some() {
            self.state.notes.unanswered = Some(Unanswered { action, since });
        }
        self.state.pending = None;
        Ok(if action == Action::Delete && !is_unknown { Finished::Deleted } else { Finished::Other })
    }
}
