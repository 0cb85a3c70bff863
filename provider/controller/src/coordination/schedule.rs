//! The clock, and when polls fall.

use std::{
    sync::LazyLock,
    time::{Duration, SystemTime},
};

use azure_native_lifecycle::Now;
use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

const LONGEST_INTERVAL: Duration = Duration::from_hours(24 * 365);

/// A positive duration as Go writes it: `90s`, `1h30m`.
pub fn parse_duration(text: &str) -> Option<Duration> {
    let duration = Duration::try_from(text.parse::<SignedDuration>().ok()?).ok()?;
    (!duration.is_zero()).then_some(duration.min(LONGEST_INTERVAL))
}

pub fn now() -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Now { wall: Timestamp::now(), monotonic: START.elapsed() }
}

/// An object's own interval, from its annotation.
pub fn poll_interval(default: Duration, annotation: Option<&str>) -> Duration {
    let least = default.min(Duration::from_secs(1));
    annotation.and_then(parse_duration).map_or(default, |interval| interval.max(least))
}

/// Polls fall on ticks of the wall clock, offset by a hash. So resources that share a list are polled
/// together, all others are spread out, and a restart shifts nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub number: u64,
    pub age: Duration,
    pub remaining: Duration,
}

impl Tick {
    pub fn now(interval: Duration, offset: u64) -> Self {
        Self::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), interval, offset)
    }

    fn at(clock: Duration, interval: Duration, offset: u64) -> Self {
        let period = interval.as_micros().max(1) as u64;
        let shifted = clock.as_micros() as u64 + offset % period;
        let age = Duration::from_micros(shifted % period);
        Self { number: shifted / period, age, remaining: interval - age }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::stable_hash;

    const POLL: Duration = Duration::from_mins(10);

    #[test]
    fn a_bad_poll_interval_is_ignored_and_a_tiny_one_raised() {
        for bad in ["", "soon", "0s", "-1m", "10", "99999999999999999999h"] {
            assert_eq!(poll_interval(POLL, Some(bad)), POLL, "{bad}");
        }
        assert_eq!(poll_interval(POLL, Some("1.5h")), Duration::from_mins(90));
        assert_eq!(poll_interval(POLL, Some("1ms")), Duration::from_secs(1));
    }

    #[test]
    fn polls_are_spread_evenly_over_the_interval() {
        let mut in_each_minute = [0; 10];
        for list in 0..10_000 {
            let tick = Tick::at(Duration::from_secs(1_800_000_000), POLL, stable_hash(list));
            in_each_minute[tick.age.as_secs() as usize / 60] += 1;
        }
        assert!(in_each_minute.iter().all(|count| (850..1150).contains(count)), "{in_each_minute:?}");
    }
}
