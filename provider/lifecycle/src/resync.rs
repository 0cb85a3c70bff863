//! When a resource at rest can do without a direct read.

use azure_native_contract::Fields;
use azure_native_json::Value;
use azure_native_plan::{Plan, SyncStatus};

use crate::{Lifecycle, Now, Observed, Priority};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resync {
    /// Its poll will come.
    Skip,
    /// A list may confirm it.
    List,
    Read,
}

impl Lifecycle {
    /// For an object whose status says that it is at rest. It has a direct read in each `run` of polls.
    pub fn resync(&mut self, priority: Priority, run: u64, uses_secrets: bool) -> Resync {
        if self.state.has_bookkeeping_beyond(&self.stored)
            || self.state.resolved_refs != self.stored.resolved_refs
        {
            return Resync::Read;
        }
        let last_run = *self.volatile.freshness.directly_read_in.get_or_insert(run);
        match priority {
            // Only a Secret can have changed, unseen, while nobody was watching.
            Priority::Startup if !uses_secrets => Resync::Skip,
            Priority::Poll if last_run == run => Resync::List,
            _ => Resync::Read,
        }
    }

    /// Whether a list's item shows the resource settled, and says nothing that `atProvider` does not.
    pub fn is_unchanged_in(&self, observed: &Observed, listed: &Fields) -> bool {
        *observed == Observed::Settled
            && self.state.at_provider().is_some_and(|known| are_among(listed, known))
    }

    /// Whether the plan of a list's item confirms that all is as the status says.
    pub fn on_listed_plan(&mut self, plan: &Plan, now: Now) -> bool {
        let is_confirmed = plan.writes.is_empty()
            && matches!(plan.status(), SyncStatus::InSync | SyncStatus::Unkept)
            && self.memory_after(plan).as_ref() == self.state.stored_memory();
        if is_confirmed {
            self.count_unsettled(plan);
            self.volatile.stats.in_sync_at = Some(now.monotonic);
        }
        is_confirmed
    }
}

fn are_among(short: &Fields, whole: &Fields) -> bool {
    short.iter().all(|(key, short)| whole.get(key).is_some_and(|whole| is_abridged(short, whole)))
}

/// Whether `short` says nothing that `whole` does not.
fn is_abridged(short: &Value, whole: &Value) -> bool {
    match (short, whole) {
        (Value::Object(short), Value::Object(whole)) => are_among(short, whole),
        (Value::Array(short), Value::Array(whole)) => {
            short.len() == whole.len()
                && short.iter().zip(whole).all(|(short, whole)| is_abridged(short, whole))
        }
        _ => short == whole,
    }
}
