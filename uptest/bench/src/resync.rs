//! What one poll of a fleet at rest costs.

use std::time::Duration;

use anyhow::{Result, ensure};
use azure_native_world::Provider;
use tokio::time::sleep;

use crate::{process, rig::Rig};

pub struct Resync {
    pub cpu: f64,
    pub arm_calls: f64,
}

impl Resync {
    /// Watches a process for one period. `done` counts the resources that it has compared, which gives how many
    /// polls of `all` the period held.
    pub async fn measure(
        rig: &Rig,
        pid: u32,
        period: Duration,
        all: usize,
        done: impl AsyncFn() -> Result<f64>,
    ) -> Result<(Self, f64)> {
        let calls = || rig.arm_reads() + rig.arm_writes();
        let (done_before, cpu_before, calls_before) = (done().await?, process::cpu_seconds(pid)?, calls());
        sleep(period).await;
        let (cpu, arm_calls) = (process::cpu_seconds(pid)? - cpu_before, calls() - calls_before);
        let polls = (done().await? - done_before) / all as f64;
        Ok((Self { cpu, arm_calls }, polls))
    }

    pub fn per(self, polls: f64) -> Self {
        Self { cpu: self.cpu / polls, arm_calls: self.arm_calls / polls }
    }

    pub async fn of_provider(rig: &Rig, provider: &Provider, period: Duration, all: usize) -> Result<Self> {
        let observed = async || Ok(provider.metrics().await?.sum("azurenative_observations_total", &[]));
        let (resync, polls) = Self::measure(rig, provider.pid(), period, all, observed).await?;
        ensure!(polls > 0.9, "only {polls} of the fleet was polled in one interval");
        // Needless second looks count against it.
        Ok(resync.per(polls.min(1.0)))
    }
}

/// The first poll after a creation brings each parent's status up to date with its children.
pub async fn start_at_rest(rig: &Rig, period: Duration) -> Result<Provider> {
    let provider = rig.start_provider(Some(period), false).await?;
    sleep(period + period / 4).await;
    Ok(provider)
}
