//! What reconciles tell each other without storing it. Losing it, at a restart, only restarts some waits.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use azure_native_plan::Rejections;

use crate::{Action, Request, Stage, Timing, version::Refusals};

/// Times in it are [`Now::monotonic`](crate::Now::monotonic).
#[derive(Clone, Debug, Default)]
pub struct Volatile {
    generation: Option<i64>,
    /// It was seen without our finalizer, and has had no status since. So it is not from a backup.
    pub(crate) is_new: bool,
    /// Learnt from the API server's refusal.
    pub(crate) size_limit: Option<usize>,
    pub(crate) backoff: Backoff,
    pub(crate) waits: Waits,
    pub(crate) polls: OperationPolls,
    pub(crate) refusals: Option<Box<Refusals>>,
    pub freshness: Freshness,
    pub stats: Stats,
}

impl Volatile {
    pub(crate) fn is_fresh(&self) -> bool {
        self.generation.is_none()
    }

    pub(crate) fn see(&mut self, generation: i64, has_finalizer: bool, has_no_status: bool) {
        self.is_new = !has_finalizer || (self.is_new && has_no_status);
        if self.generation.replace(generation) != Some(generation) {
            (self.backoff, self.waits.removal_since, self.size_limit) = (Backoff::default(), None, None);
            self.refusals = None;
        }
    }
}

/// Reset by an edit, and by coming to rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Backoff {
    /// In a row.
    pub failures: u32,
    /// Looks in a row at something that has yet to change.
    pub rechecks: u32,
    /// 412s in a row.
    pub lost_races: u32,
    pub rejections: Option<Box<Rejections>>,
    /// Each write that Azure has accepted, with how often it has.
    pub accepted: Vec<(Purpose, u32)>,
}

impl Backoff {
    pub fn next_recheck(&mut self, timing: Timing) -> Duration {
        self.rechecks = self.rechecks.saturating_add(1);
        timing.after_recheck(self.rechecks)
    }

    pub fn on_accepted(&mut self, purpose: Purpose) {
        (self.rechecks, self.lost_races) = (0, 0);
        match self.accepted.iter_mut().find(|(known, _)| *known == purpose) {
            Some((_, times)) => *times = times.saturating_add(1),
            None => self.accepted.push((purpose, 1)),
        }
    }

    /// The wait before a write that Azure has accepted before; `None` for a new one.
    pub fn before_repeat(&self, purpose: Purpose, timing: Timing) -> Option<Duration> {
        self.times_accepted(purpose).map(|times| timing.after_failure(times))
    }

    pub fn times_accepted(&self, purpose: Purpose) -> Option<u32> {
        self.accepted.iter().find(|(known, _)| *known == purpose).map(|(_, times)| *times)
    }
}

/// What a write is for. Two that are for the same are a repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    Deletion,
    /// A digest of the ID and the paths. The values are left out, since Azure's may differ each time.
    Changes(u64),
}

impl Purpose {
    pub fn of(Request { action, write }: Request) -> Self {
        if action == Action::Delete {
            return Self::Deletion;
        }
        let mut hasher = DefaultHasher::new();
        write.id.hash(&mut hasher);
        write.changes.iter().for_each(|change| change.path.to_string().hash(&mut hasher));
        Self::Changes(hasher.finish())
    }
}

/// When each wait began. Each is reset by its own end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Waits {
    pub blocked_at: Option<Stage>,
    pub blocked_since: Option<Duration>,
    pub absent_since: Option<Duration>,
    pub busy_since: Option<Duration>,
    pub removal_since: Option<Duration>,
    pub deleting_since: Option<Duration>,
}

/// Reset by the operation's end.
#[derive(Clone, Debug, Default)]
pub(crate) struct OperationPolls {
    pub due: Option<Duration>,
    /// In a row.
    pub failed: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Freshness {
    /// The run of polls in which it last had a direct read.
    pub directly_read_in: Option<u64>,
    /// Reset by a write, and by a request to reconcile.
    pub published: Option<Published>,
    /// What `Synced` says at rest of the Secret and the ConfigMap.
    pub(crate) remark: Option<String>,
}

/// When the actions that list keys were last called, and what could make their answers out of date.
#[derive(Clone, Debug)]
pub struct Published {
    pub at: Duration,
    pub secret_version: Option<String>,
    /// A digest of which keys applied.
    pub actions: u64,
}

/// For the metrics. Nothing resets it.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub(crate) in_sync_at: Option<Duration>,
    /// Also tells `Unavailable` from `Creating`.
    pub(crate) was_ready: bool,
    pub throttled_paths: usize,
    pub unkept_values: usize,
}
