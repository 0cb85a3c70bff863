//! Every decision in the life of a managed resource. It does no I/O and reads no clock.
//!
//! The controller makes a [`Lifecycle`] for each reconcile, gathers the facts that a decision needs, asks it, and
//! carries out the answer. A decision changes only the [`State`], which is stored in the status, and the
//! [`Volatile`], which a restart loses. It either lets the reconcile go on, or ends it with an [`Outcome`].

mod converge;
mod delete;
mod observe;
mod outcome;
mod ownership;
mod redact;
mod report;
mod resync;
mod state;
mod time;
mod version;
mod volatile;
mod wiring;
mod write;

use std::time::Duration;

use azure_native_contract::{Condition, EventReason, ManagedStatus, Permissions, Ready, Reason, ResolvedRef};
use jiff::Timestamp;

pub use crate::{
    converge::{Adopting, Converge, References, Removals},
    delete::{Delete, DeleteFacts, Identity, LeftBecause, Neighbours, may_be_below},
    observe::Observed,
    outcome::{AzureError, ErrorKind, Flow, Outcome, Problem, Stage, Wait},
    ownership::{ClaimResult, Owner, Ownership, Peer, arbitrate},
    redact::Redactor,
    report::{Notice, Priority, Report, Requeue},
    resync::Resync,
    state::{Action, Binding, PendingWrite, Phase, State, StateError},
    time::{Now, Timing},
    version::{Chosen, Manifest},
    volatile::{Freshness, Published, Stats, Volatile},
    wiring::{MissingPassword, Passwords},
    write::{Answer, Finished, Follow, Progress, Request, Rollback},
};

/// What the object's metadata and spec say.
#[derive(Clone, Debug)]
pub struct ObjectFacts {
    /// What this reconcile acts on, even if the object is edited under it.
    pub generation: i64,
    pub created_at: Timestamp,
    pub deleting: bool,
    pub has_finalizer: bool,
    /// With the reason, where the policies are not a supported set.
    pub permissions: Result<Permissions, String>,
    /// By the annotation, or by empty policies.
    pub paused: bool,
    /// The value of `crossplane.io/reconcile-requested-at`.
    pub reconcile_request: Option<String>,
    pub poll_interval: Duration,
    /// About how many bytes it has, less its status.
    pub size: usize,
}

/// One reconcile of one object.
#[derive(Clone, Debug)]
pub struct Lifecycle {
    object: ObjectFacts,
    timing: Timing,
    state: State,
    /// The status that the API server has.
    stored: ManagedStatus,
    /// Where set, all but the conditions is left as it is stored.
    undecodable: Option<StateError>,
    pub volatile: Volatile,
    /// Every message goes through it.
    pub redactor: Redactor,
    notices: Vec<Notice>,
    /// The reads of this reconcile that found nothing.
    absent_reads: u32,
}

/// What a reconcile does once no write is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Converge,
    Delete,
}

impl Lifecycle {
    /// `arm_type` is what a pinned ID must be of; `None` takes any.
    pub fn new(
        object: ObjectFacts,
        stored: ManagedStatus,
        arm_type: Option<&str>,
        mut volatile: Volatile,
        timing: Timing,
        now: Now,
    ) -> Self {
        let (mut state, undecodable) = match State::decode(&stored, arm_type) {
            Ok(state) => (state, None),
            Err(error) => (State::default(), Some(error)),
        };
        state.was_restricted = object.permissions.as_ref().is_ok_and(|allowed| allowed.update)
            && state::is_restricted(&stored, object.generation);
        let has_no_status = stored.conditions.is_empty();
        let notices =
            Vec::from_iter((has_no_status && volatile.is_fresh()).then_some(Notice::FirstReconcile));
        volatile.see(object.generation, object.has_finalizer, has_no_status);
        volatile.refusals.take_if(|refusals| refusals.has_lapsed(now));
        volatile.stats.was_ready |= Ready::of(&stored.conditions) == Some(Ready::Available);
        if has_no_status {
            state.notes.restored |= object.has_finalizer && !volatile.is_new;
            // A request that comes with the object was made of an earlier one, and must not end an adoption's waits.
            state.handled_request.clone_from(&object.reconcile_request);
        }
        state.notes.unanswered.take_if(|write| now.age(write.since) >= timing.landing_window());
        let redactor = Redactor::default();
        Self { object, timing, state, stored, undecodable, volatile, redactor, notices, absent_reads: 0 }
    }

    /// Decides what comes after following the pending write, given how that went.
    pub fn route(&mut self, followed: Flow) -> Flow<Route> {
        let ObjectFacts { deleting, paused, ref permissions, .. } = self.object;
        let leaves_resource = deleting && !paused && permissions.as_ref().is_ok_and(|it| !it.delete);
        match followed {
            Err(Outcome::Failed(_)) if leaves_resource => {}
            // Paused or not, a write that is under way keeps its family's lock until it is seen to end.
            Err(Outcome::Pending(wait)) if paused => return Err(Outcome::Paused(Some(wait))),
            followed => followed?,
        }
        match permissions {
            _ if paused => Err(Outcome::Paused(None)),
            Err(cause) => Err(Problem::Invalid(Stage::Policy, cause.clone()).into()),
            Ok(_) if deleting => Ok(Route::Delete),
            Ok(permissions) => {
                if !permissions.writes() {
                    self.state.release();
                }
                Ok(Route::Converge)
            }
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Nothing at all, where the policies are not a supported set.
    pub fn permissions(&self) -> Permissions {
        self.object.permissions.as_ref().copied().unwrap_or_default()
    }

    pub fn poll_interval(&self) -> Duration {
        self.object.poll_interval
    }

    /// The token of a request to reconcile that has not been acted on.
    pub fn new_request(&self) -> Option<&String> {
        self.object
            .reconcile_request
            .as_ref()
            .filter(|token| self.state.handled_request.as_ref() != Some(token))
    }

    pub fn on_resolved(&mut self, results: &[ResolvedRef]) {
        results.clone_into(&mut self.state.resolved_refs);
    }

    /// The status to store, cut to the room that the object leaves it.
    pub fn status(&self, now: Now) -> ManagedStatus {
        let mut status = self.stored.clone();
        if self.undecodable.is_none() {
            self.state.encode_into(&mut status);
            state::fit(&mut status, self.room(), self.object.deleting);
        }
        self.state.conditions.encode_into(&mut status, self.object.generation, now.wall);
        status
    }

    /// [`Self::status`], unless the API server has that already.
    pub fn changed_status(&self, now: Now) -> Option<ManagedStatus> {
        Some(self.status(now)).filter(|status| *status != self.stored)
    }

    pub fn on_stored(&mut self, status: ManagedStatus) {
        self.stored = status;
    }

    /// The API server has refused the object with this status for its size, so its limit is below the usual one.
    pub fn on_too_large(&mut self, status: &ManagedStatus) {
        self.volatile.size_limit = Some(self.object.size + state::size_of(status) / 2);
    }

    /// How many bytes the status may take.
    fn room(&self) -> usize {
        self.volatile.size_limit.unwrap_or(state::LARGEST_OBJECT).saturating_sub(self.object.size)
    }

    /// The events and measurements since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The wait before another look at something that will change by itself.
    pub fn next_recheck(&mut self) -> Duration {
        self.volatile.backoff.next_recheck(self.timing)
    }

    fn set<R: state::Settable>(&mut self, reason: R, message: Option<&str>) {
        self.state.conditions.set(reason, message.map(|message| self.redactor.redacted(message)));
    }

    fn stored_condition<R: Reason>(&self) -> Option<&Condition> {
        Condition::find::<R>(&self.stored.conditions)
    }

    fn record_event(&mut self, reason: EventReason, message: &str) {
        let (message, count) = (self.redactor.redacted(message), self.volatile.backoff.failures);
        self.notices.push(Notice::Event { reason, message, count });
    }
}

/// The first few, as one message.
fn joined<T: ToString>(items: &[T]) -> String {
    const SHOWN: usize = 10;
    let mut text = items.iter().take(SHOWN).map(T::to_string).collect::<Vec<_>>().join("; ");
    if items.len() > SHOWN {
        text += &format!("; and {} more", items.len() - SHOWN);
    }
    text
}

#[cfg(test)]
mod tests;
