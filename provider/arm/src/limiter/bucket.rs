//! Our copy of one of Azure's token buckets, and the queue for it.

use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep};

use super::{MAX_WAIT, budgets::Budget};

/// Calls bunch up on their way, so we use less than Azure allows.
const SHARE_OF_SIZE: f64 = 0.9;
const SHARE_OF_REFILL: f64 = 0.95;

/// Deferred callers are asked back over at most this time.
const MAX_SPREAD: Duration = Duration::from_secs(60);

/// The pause after a 429 without `Retry-After` doubles from the first of these to the second.
const FALLBACK_PAUSE: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(60));

pub(super) struct Bucket {
    pub budget: &'static Budget,
    level: Mutex<Level>,
    /// Held, first come first served, by the caller that gets the next token.
    head: tokio::sync::Mutex<()>,
}

struct Level {
    tokens: f64,
    counted_at: Instant,
    paused_until: Instant,
    next_fallback_pause: Duration,
    queued: u32,
    last_invitation: Instant,
}

/// A place in a bucket's queue. Dropping it spends nothing.
pub(super) struct Place<'a> {
    bucket: &'a Bucket,
    head: Option<tokio::sync::MutexGuard<'a, ()>>,
}

impl Bucket {
    pub fn new(budget: &'static Budget) -> Self {
        let now = Instant::now();
        let level = Level {
            tokens: budget.size * SHARE_OF_SIZE,
            counted_at: now,
            paused_until: now,
            next_fallback_pause: FALLBACK_PAUSE.0,
            queued: 0,
            last_invitation: now,
        };
        Self { budget, level: Mutex::new(level), head: tokio::sync::Mutex::new(()) }
    }

    fn size(&self) -> f64 {
        self.budget.size * SHARE_OF_SIZE
    }

    fn refill(&self) -> f64 {
        self.budget.refill_per_second * SHARE_OF_REFILL
    }

    fn level(&self) -> MutexGuard<'_, Level> {
        let mut level = self.level.lock();
        let now = Instant::now();
        level.tokens = self.size().min(level.tokens + (now - level.counted_at).as_secs_f64() * self.refill());
        level.counted_at = now;
        level
    }

    fn wait_for(&self, tokens: u32, level: &Level) -> Duration {
        let refilling = Duration::from_secs_f64((f64::from(tokens) - level.tokens).max(0.0) / self.refill());
        refilling.max(level.paused_until - level.counted_at)
    }

    /// How long a caller that joins the queue now would wait.
    pub fn expected_wait(&self) -> Duration {
        let level = self.level();
        self.wait_for(level.queued + 1, &level)
    }

    pub fn wait_for_one(&self) -> Duration {
        self.wait_for(1, &self.level())
    }

    /// When a deferred caller should return. Callers are spaced at twice the refill rate: that keeps
    /// the queue fed if some stay away, and spares a large backlog from returning all at once.
    pub fn invite_back(&self) -> Duration {
        let mut level = self.level();
        let now = level.counted_at;
        let earliest = self.wait_for(level.queued + 1, &level).max(MAX_WAIT) - MAX_WAIT / 2;
        let earliest = earliest.max(level.paused_until - now);
        let spaced = (level.last_invitation + Duration::from_secs_f64(0.5 / self.refill())) - now;
        if spaced > earliest + MAX_SPREAD {
            return earliest + MAX_SPREAD.mul_f64(fastrand::f64());
        }
        let wait = spaced.max(earliest);
        level.last_invitation = now + wait;
        wait
    }

    /// Waits until the caller is first in the queue and there is a token for it.
    pub async fn reach_head(&self) -> Place<'_> {
        self.level.lock().queued += 1;
        let mut place = Place { bucket: self, head: None };
        place.head = Some(self.head.lock().await);
        while let wait = self.wait_for_one()
            && !wait.is_zero()
        {
            sleep(wait).await;
        }
        place
    }

    /// Holds back all callers after a 429, and returns for how long.
    pub fn pause(&self, retry_after: Option<Duration>) -> Duration {
        let mut level = self.level();
        let now = level.counted_at;
        if let Some(wait) = retry_after {
            level.paused_until = level.paused_until.max(now + wait);
        } else if level.paused_until <= now {
            level.paused_until = now + level.next_fallback_pause;
            level.next_fallback_pause = FALLBACK_PAUSE.1.min(level.next_fallback_pause * 2);
        }
        // Azure's bucket is empty, so a burst after the pause would be refused again.
        level.tokens = level.tokens.min(1.0);
        level.paused_until - now
    }

    /// Notes a call that was not throttled. Azure has less left than we think after a restart, or if
    /// others use the same principal.
    pub fn served(&self, remaining: Option<u32>) {
        let mut level = self.level();
        level.next_fallback_pause = FALLBACK_PAUSE.0;
        if let Some(remaining) = remaining {
            let reserve = self.budget.size - self.size();
            level.tokens = level.tokens.min((f64::from(remaining) - reserve).max(0.0));
        }
    }

    /// Whether a new bucket would be the same.
    pub fn is_idle(&self) -> bool {
        let level = self.level();
        level.tokens >= self.size() && level.paused_until <= level.counted_at
    }
}

impl Place<'_> {
    pub fn spend(self) {
        self.bucket.level().tokens -= 1.0;
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.bucket.level.lock().queued -= 1;
    }
}
