//! The conditions that one reconcile sets. The others stay as they are, with their generation.

use azure_native_contract::{Condition, ManagedStatus, Ready, Reason, Synced, UpToDate};
use jiff::Timestamp;

type Slot<R> = Option<(R, Option<String>)>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    ready: Slot<Ready>,
    up_to_date: Slot<UpToDate>,
    synced: Slot<Synced>,
    /// The reconcile has come to its end, so the status is about its generation.
    pub is_final: bool,
}

/// Whether the stored conditions say that an edit of this generation cannot be sent.
pub(crate) fn is_restricted(status: &ManagedStatus, generation: i64) -> bool {
    UpToDate::of(&status.conditions) == Some(UpToDate::UpdateRestricted)
        && status.condition(UpToDate::TYPE).is_some_and(|it| it.observed_generation == Some(generation))
}

/// The reason of a condition that managed resources have.
pub(crate) trait Settable: Reason {
    fn slot(conditions: &mut Conditions) -> &mut Slot<Self>;
}

impl Settable for Ready {
    fn slot(conditions: &mut Conditions) -> &mut Slot<Self> {
        &mut conditions.ready
    }
}

impl Settable for UpToDate {
    fn slot(conditions: &mut Conditions) -> &mut Slot<Self> {
        &mut conditions.up_to_date
    }
}

impl Settable for Synced {
    fn slot(conditions: &mut Conditions) -> &mut Slot<Self> {
        &mut conditions.synced
    }
}

impl Conditions {
    pub fn set<R: Settable>(&mut self, reason: R, message: Option<String>) {
        *R::slot(self) = Some((reason, message));
    }

    pub fn ready(&self) -> Option<Ready> {
        self.ready.as_ref().map(|(reason, _)| *reason)
    }

    /// A condition that ends as it is stored keeps its time.
    pub fn encode_into(&self, status: &mut ManagedStatus, generation: i64, now: Timestamp) {
        fn made<R: Reason>(slot: &Slot<R>, generation: i64, now: Timestamp) -> Option<Condition> {
            slot.clone().map(|(reason, message)| Condition::new(reason, message, generation, now))
        }
        let all = [
            made(&self.ready, generation, now),
            made(&self.up_to_date, generation, now),
            made(&self.synced, generation, now),
        ];
        all.into_iter().flatten().for_each(|condition| condition.set_in(&mut status.conditions));
        if self.is_final {
            status.observed_generation = Some(generation);
        }
    }
}
