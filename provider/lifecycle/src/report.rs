//! What an outcome does to `Synced` and the events, and when the next reconcile is.

use std::time::Duration;

use azure_native_contract::{EventReason, Reason, Synced, UpToDate};
use jiff::Timestamp;

use crate::{
    Action, AzureError, ErrorKind, Lifecycle, Now, Outcome, Problem, Stage, Wait, volatile::Backoff,
};

/// Why an object is reconciled, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// It was at rest when the controller first saw it.
    Startup,
    Poll,
    /// It has waited for long enough to say so. Behind real work, which may be all that it waits for.
    Report,
    /// It is new, is being retried, or something that it depends on changed.
    Prompt,
    /// It was edited or deleted, or it has a write under way.
    Urgent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// Whether to store the status, if it has changed.
    pub store: bool,
    pub requeue: Requeue,
}

/// When the next reconcile is due, if nothing wakes the object before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requeue {
    Never,
    AtPoll,
    After(Duration, Priority),
    /// Once the object has been read from the API server.
    Refresh,
}

/// Something to record beside the status.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// `count` is the number of failures in a row.
    Event {
        reason: EventReason,
        message: String,
        count: u32,
    },
    FirstReconcile,
    FirstReady,
    /// A write has left for Azure.
    Sent(Action),
    /// An update was accepted, this long after the resource was last in sync.
    Corrected(Duration),
}

impl Lifecycle {
    pub fn on_azure_error(&mut self, stage: Stage, error: AzureError) -> Outcome {
        match error.kind {
            ErrorKind::Deferred => Outcome::Pending(error.retry_after.unwrap_or_else(|| self.next_recheck())),
            ErrorKind::Busy => Wait::AzureBusy(stage, error).into(),
            ErrorKind::Unanswered | ErrorKind::LostRace | ErrorKind::Rejected | ErrorKind::Refused => {
                Problem::Azure(stage, error).into()
            }
        }
    }

    pub fn report(&mut self, outcome: &Outcome, now: Now) -> Report {
        if !matches!(outcome, Outcome::Waiting(_) | Outcome::Stale) {
            self.volatile.waits.blocked_at = None;
        }
        let unstored = |requeue| Report { store: false, requeue };
        let requeue = match outcome {
            Outcome::AtRest => {
                self.volatile.backoff = Backoff::default();
                self.set(Synced::ReconcileSuccess, self.volatile.freshness.remark.clone().as_deref());
                Requeue::AtPoll
            }
            Outcome::Pending(wait) => {
                // A retry that is under way leaves the failure on show.
                if self.volatile.backoff.failures == 0 {
                    self.set(Synced::ReconcileSuccess, None);
                }
                Requeue::After(
                    *wait,
                    if self.state.pending.is_some() { Priority::Urgent } else { Priority::Prompt },
                )
            }
            Outcome::Waiting(wait) => {
                let recheck = self.recheck_of(wait);
                match self.report_delay_left(wait.stage(), now) {
                    Some(left) if left < recheck => return unstored(Requeue::After(left, Priority::Report)),
                    Some(_) => return unstored(Requeue::After(recheck, Priority::Prompt)),
                    None => self.report_wait(wait, recheck, now),
                }
                Requeue::After(recheck, Priority::Prompt)
            }
            Outcome::Failed(problem) if problem.is_transient() => {
                Requeue::After(self.report_failure(problem, now), Priority::Prompt)
            }
            Outcome::Failed(problem) => {
                self.record_error(problem.stage(), self.redactor.redacted(&problem.to_string()));
                Requeue::AtPoll
            }
            Outcome::Paused(wait) => {
                self.report_pause();
                wait.map_or(Requeue::Never, |wait| Requeue::After(wait, Priority::Urgent))
            }
            Outcome::Stale => return unstored(Requeue::Refresh),
            Outcome::Released | Outcome::NotLeader => return unstored(Requeue::Never),
        };
        self.state.conditions.is_final = true;
        Report { store: true, requeue }
    }

    fn recheck_of(&mut self, wait: &Wait) -> Duration {
        match wait {
            // Their end wakes the object.
            Wait::References(_) | Wait::WriteLock { .. } => self.object.poll_interval,
            Wait::AzureBusy(_, error) => self.next_recheck().max(error.retry_after.unwrap_or_default()),
            _ => self.next_recheck(),
        }
    }

    /// Most waits, for a parent that is being made or a sibling's write, are over before anyone would look.
    fn report_delay_left(&mut self, stage: Stage, now: Now) -> Option<Duration> {
        let waits = &mut self.volatile.waits;
        // Getting as far as the next stage is progress, and its wait is a new one.
        if waits.blocked_at.replace(stage) != Some(stage) {
            waits.blocked_since = None;
        }
        let left = now.left(&mut waits.blocked_since, self.timing.report_delay());
        left.filter(|_| !self.state.has_bookkeeping_beyond(&self.stored))
    }

    fn report_wait(&mut self, wait: &Wait, recheck: Duration, now: Now) {
        let mut message = self.redactor.redacted(&wait.to_string());
        if let Wait::AzureBusy(stage, _) = wait {
            message += &next_try(*stage, recheck, now);
        }
        self.record_error(wait.stage(), message);
    }

    fn report_failure(&mut self, problem: &Problem, now: Now) -> Duration {
        let failures = &mut self.volatile.backoff.failures;
        *failures = failures.saturating_add(1);
        let asked = if let Problem::Azure(_, error) = problem { error.retry_after } else { None };
        let (stage, wait) =
            (problem.stage(), self.timing.after_failure(*failures).max(asked.unwrap_or_default()));
        let message = self.redactor.redacted(&problem.to_string()) + &next_try(stage, wait, now);
        if stage == Stage::Write(Action::Update) {
            self.state.conditions.set(UpToDate::UpdateFailed, Some(message.clone()));
        }
        self.record_error(stage, message);
        wait
    }

    /// `message` is redacted.
    fn record_error(&mut self, stage: Stage, message: String) {
        if self.stored_condition::<Synced>().and_then(|synced| synced.message.as_ref()) != Some(&message) {
            let (reason, count) = (stage.words().0, self.volatile.backoff.failures);
            self.notices.push(Notice::Event { reason, message: message.clone(), count });
        }
        self.state.conditions.set(Synced::ReconcileError, Some(message));
    }

    fn report_pause(&mut self) {
        let message = "Paused by the annotation crossplane.io/paused, or by empty managementPolicies";
        if Synced::of(&self.stored.conditions) != Some(Synced::ReconcilePaused) {
            self.record_event(EventReason::ReconciliationPaused, message);
        }
        self.set(Synced::ReconcilePaused, Some(message));
        self.set(UpToDate::ReconcilePaused, None);
    }
}

fn next_try(stage: Stage, wait: Duration, now: Now) -> String {
    let at = now.wall.saturating_add(wait).unwrap_or(Timestamp::MAX);
    format!(" [{} failed; next try at {at:.0}]", stage.words().1)
}
