//! The time, and every wait that a decision chooses. With a short poll they all shrink with it.

use std::time::Duration;

use jiff::Timestamp;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// For what is stored.
    pub wall: Timestamp,
    /// Since any fixed moment, for what is not.
    pub monotonic: Duration,
}

impl Now {
    pub fn age(self, since: Timestamp) -> Duration {
        self.wall.duration_since(since).try_into().unwrap_or_default()
    }

    pub fn elapsed(self, since: Duration) -> Duration {
        self.monotonic.saturating_sub(since)
    }

    /// What is left of a wait of this `length`, which starts now unless it has begun.
    pub(crate) fn left(self, began: &mut Option<Duration>, length: Duration) -> Option<Duration> {
        length.checked_sub(self.elapsed(*began.get_or_insert(self.monotonic))).filter(|left| !left.is_zero())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub poll: Duration,
    /// How long a resource that should exist must stay absent before that is believed.
    pub grace_period: Duration,
    /// From 0 to 1. It shortens each back-off by up to a fifth, so that objects do not retry in step.
    pub jitter: f64,
}

impl Timing {
    /// The first wait of any back-off.
    pub fn step(self) -> Duration {
        (self.poll / 10).min(Duration::from_secs(1))
    }

    /// How long a wait may last before it is worth a status write.
    pub fn report_delay(self) -> Duration {
        (self.poll / 4).min(Duration::from_secs(10))
    }

    /// ARM gives a service a minute to answer, so a request that we gave up on may land for that long.
    pub(crate) fn landing_window(self) -> Duration {
        self.grace_period * 2
    }

    /// How long after an object the others of its restore may still arrive.
    pub(crate) fn arrival_window(self) -> Duration {
        (self.poll * 60).min(Duration::from_hours(1))
    }

    /// After the `count`th failure in a row.
    pub fn after_failure(self, count: u32) -> Duration {
        self.back_off(count, (self.poll * 4).min(Duration::from_mins(5)))
    }

    /// After the `count`th look at something that will change by itself.
    pub(crate) fn after_recheck(self, count: u32) -> Duration {
        self.back_off(count, self.poll.min(Duration::from_secs(30)))
    }

    fn back_off(self, count: u32, most: Duration) -> Duration {
        let wait = self.step().saturating_mul(1 << count.saturating_sub(1).min(20)).min(most);
        wait.mul_f64(1.0 - self.jitter / 5.0)
    }
}
