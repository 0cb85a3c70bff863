//! Keeps calls under Azure's rate limits.
//!
//! A call draws on several buckets. It queues at the narrowest first, and spends from all of them only
//! at the moment that it is sent. So a call that a narrow bucket holds back costs the wider ones nothing.

mod bucket;
mod budgets;

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use self::{
    bucket::Bucket,
    budgets::{Budget, Scope},
};
use crate::{ArmId, Cloud, Error, transport::Answer};

/// A call that would have to wait longer is deferred at once.
const MAX_WAIT: Duration = Duration::from_secs(10);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

/// The codes of ARM's own throttling, as against a resource provider's.
const THROTTLED_BY_ARM: [&str; 2] = ["SubscriptionRequestsThrottled", "TenantRequestsThrottled"];

/// Is told each call's method, ARM namespace and status; the status is `None` if no answer came.
pub type Observer = Box<dyn Fn(&str, &str, Option<u16>) + Send + Sync>;

/// The budgets of the whole process: share one among all clients.
#[derive(Default)]
pub struct Limiter {
    unlimited: bool,
    observer: Option<Observer>,
    buckets: Mutex<Buckets>,
}

#[derive(Default)]
struct Buckets {
    by_owner: HashMap<(&'static str, String), Arc<Bucket>>,
    swept_at: Option<Instant>,
}

/// A call, as rate limits tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Get,
    Head,
    List,
    /// A poll of an operation.
    Status,
    Put,
    Patch,
    Delete,
    Action,
}

/// The buckets that one call draws on, from narrow to wide.
pub(crate) struct Allowance(Vec<Arc<Bucket>>);

impl Limiter {
    /// Holds nothing back.
    pub fn unlimited() -> Self {
        Self { unlimited: true, ..Self::default() }
    }

    pub fn on_response(&mut self, observer: Observer) {
        self.observer = Some(observer);
    }

    #[cfg(test)]
    pub(crate) fn bucket_count(&self) -> usize {
        self.buckets.lock().by_owner.len()
    }

    pub(crate) fn observe(&self, method: &str, id: &ArmId, status: Option<u16>) {
        if let Some(observer) = &self.observer {
            observer(method, id.namespace(), status);
        }
    }

    pub(crate) fn allowance(&self, cloud: &Cloud, principal: &str, verb: Verb, id: &ArmId) -> Allowance {
        if self.unlimited {
            return Allowance(Vec::new());
        }
        let family = id.family();
        let owner = |budget: &Budget| {
            let within = match budget.per {
                Scope::Resource => id.as_str(),
                Scope::Family => family.as_str(),
                Scope::Group => id.resource_group().unwrap_or_default(),
                Scope::Provider => id.namespace(),
                Scope::Principal => principal,
                Scope::Subscription => "",
            };
            // Calls above any subscription count against the tenant, which the principal implies.
            let subscription = id.subscription().unwrap_or(principal);
            [cloud.resource_manager.as_str(), subscription, within].join(" ").to_ascii_lowercase()
        };
        let mut buckets = self.buckets.lock();
        buckets.sweep();
        let drawn_on = budgets::of(verb, id, cloud.hourly_limits).map(|budget| {
            let entry = buckets.by_owner.entry((budget.name, owner(budget)));
            Arc::clone(entry.or_insert_with(|| Arc::new(Bucket::new(budget))))
        });
        Allowance(drawn_on.collect())
    }
}

impl Buckets {
    fn sweep(&mut self) {
        if self.swept_at.is_none_or(|at| at.elapsed() >= SWEEP_INTERVAL) {
            self.swept_at = Some(Instant::now());
            self.by_owner.retain(|_, bucket| Arc::strong_count(bucket) > 1 || !bucket.is_idle());
        }
    }
}

impl Allowance {
    /// Waits for a token from every bucket, or says when to come back.
    pub async fn acquire(&self) -> Result<(), Error> {
        let slowest =
            || self.0.iter().map(|bucket| (bucket.expected_wait(), bucket)).max_by_key(|(wait, _)| *wait);
        let Some((wait, bucket)) = slowest() else { return Ok(()) };
        // The wait can grow meanwhile: a 429 pauses a bucket, and other queues feed the wide ones.
        if wait <= MAX_WAIT && timeout(MAX_WAIT.mul_f64(1.2), self.queue()).await.is_ok() {
            return Ok(());
        }
        let bucket = slowest().map_or(bucket, |(_, bucket)| bucket);
        Err(Error::deferred(bucket.budget.name, bucket.invite_back()))
    }

    async fn queue(&self) {
        loop {
            let mut places = Vec::with_capacity(self.0.len());
            for bucket in &self.0 {
                places.push(bucket.reach_head().await);
            }
            // A narrow bucket may have been paused while we waited at a wider one.
            if self.0.iter().all(|bucket| bucket.wait_for_one().is_zero()) {
                return places.into_iter().for_each(bucket::Place::spend);
            }
        }
    }

    pub fn served(&self, answer: &Answer) {
        for bucket in &self.0 {
            bucket.served(bucket.budget.remaining(answer));
        }
    }

    /// Pauses the bucket that a 429 is about, and gives the error its wait.
    pub fn throttled(&self, error: Error, answer: &Answer) -> Error {
        let by_arm = error.has_code(&THROTTLED_BY_ARM);
        let spent = self.0.iter().rfind(|bucket| !by_arm && bucket.budget.is_said_to_be_spent(answer));
        let bucket = spent.or(self.0.iter().find(|bucket| !by_arm || bucket.budget.per == Scope::Principal));
        let wait = bucket.map(|bucket| bucket.pause(error.retry_after())).or(error.retry_after());
        error.retrying_after(wait)
    }
}
