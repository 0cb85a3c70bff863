//! Every wait that the controller chooses. With a short poll they all shrink with it.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, SystemTime},
};

use jiff::SignedDuration;

const LONGEST_INTERVAL: Duration = Duration::from_hours(24 * 365);

/// A positive duration as Go writes it: `90s`, `1h30m`.
pub fn parse_duration(text: &str) -> Option<Duration> {
    let duration = Duration::try_from(text.parse::<SignedDuration>().ok()?).ok()?;
    (!duration.is_zero()).then_some(duration.min(LONGEST_INTERVAL))
}

/// The same in every run of one build.
pub fn spread(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub poll: Duration,
}

impl Timing {
    /// The first wait of any back-off.
    pub fn step(self) -> Duration {
        (self.poll / 10).min(Duration::from_secs(1))
    }

    /// How long a wait may last before it is worth a status write.
    pub fn patience(self) -> Duration {
        (self.poll / 4).min(Duration::from_secs(10))
    }

    /// After the `count`th failure in a row.
    pub fn after_failure(self, count: u32) -> Duration {
        self.back_off(count, (self.poll * 4).min(Duration::from_mins(5)))
    }

    /// After the `count`th look at something that will change by itself.
    pub fn after_look(self, count: u32) -> Duration {
        self.back_off(count, self.poll.min(Duration::from_secs(30)))
    }

    fn back_off(self, count: u32, most: Duration) -> Duration {
        let wait = self.step().saturating_mul(1 << count.saturating_sub(1).min(20)).min(most);
        wait.mul_f64(1.0 - fastrand::f64() / 5.0)
    }

    /// An object's own interval, from its annotation.
    pub fn interval(self, annotation: Option<&str>) -> Duration {
        let least = self.poll.min(Duration::from_secs(1));
        annotation.and_then(parse_duration).map_or(self.poll, |interval| interval.max(least))
    }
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

    const DEFAULT: Timing = Timing { poll: Duration::from_mins(10) };

    #[test]
    fn failures_back_off_from_a_second_to_five_minutes() {
        let within =
            |count, most: f64| (most * 0.8..=most).contains(&DEFAULT.after_failure(count).as_secs_f64());
        assert!(within(1, 1.0) && within(5, 16.0) && within(10, 300.0) && within(u32::MAX, 300.0));
    }

    #[test]
    fn a_bad_poll_interval_is_ignored_and_a_tiny_one_raised() {
        for bad in ["", "soon", "0s", "-1m", "10", "99999999999999999999h"] {
            assert_eq!(DEFAULT.interval(Some(bad)), DEFAULT.poll, "{bad}");
        }
        assert_eq!(DEFAULT.interval(Some("1.5h")), Duration::from_mins(90));
        assert_eq!(DEFAULT.interval(Some("1ms")), Duration::from_secs(1));
    }

    #[test]
    fn polls_are_spread_evenly_over_the_interval() {
        let mut in_each_minute = [0; 10];
        for list in 0..10_000 {
            let tick = Tick::at(Duration::from_secs(1_800_000_000), DEFAULT.poll, spread(list));
            in_each_minute[tick.age.as_secs() as usize / 60] += 1;
        }
        assert!(in_each_minute.iter().all(|count| (850..1150).contains(count)), "{in_each_minute:?}");
    }
}
