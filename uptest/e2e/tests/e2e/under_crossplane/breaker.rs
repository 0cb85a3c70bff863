//! Follows the circuit breakers' buckets, by the events that Crossplane counts for each kind of composite.

use std::time::{Duration, Instant};

use super::crossplane::Crossplane;

const REFILL_PER_SECOND: f64 = 1.0;

/// What one composite has cost.
#[derive(Debug, Default)]
pub struct Bucket {
    pub events: f64,
    missing: f64,
    /// The smallest burst that would have stayed closed.
    pub most_missing: f64,
    pub openings: f64,
}

/// Samples until it is dropped. Each controller must have only one composite.
pub async fn follow(crossplane: &Crossplane, buckets: &mut [(String, Bucket)]) -> std::convert::Infallible {
    let mut sampled_at = Instant::now();
    loop {
        let metrics = crossplane.metrics().await;
        let refill =
            std::mem::replace(&mut sampled_at, Instant::now()).elapsed().as_secs_f64() * REFILL_PER_SECOND;
        for (controller, bucket) in &mut *buckets {
            let sum = |name| metrics.sum(name, &[("controller", controller)]);
            let events = sum("circuit_breaker_events_total");
            bucket.missing = (bucket.missing - refill).max(0.0) + events - bucket.events;
            bucket.most_missing = bucket.most_missing.max(bucket.missing);
            (bucket.events, bucket.openings) = (events, sum("circuit_breaker_opens_total"));
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}
