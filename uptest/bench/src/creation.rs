//! What it takes to make a fleet Ready.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use azure_native_simulator::Settings;
use azure_native_world::Provider;
use futures::{TryStreamExt, stream};
use kube::api::PostParams;

use crate::{
    fleet, process,
    rig::{LONGEST_RUN, Rig},
};

const APPLIED_AT_ONCE: usize = 16;

pub struct Creation {
    /// From the first object's creation until all are Ready.
    pub seconds: f64,
    pub provider_cpu: f64,
    pub api_server_cpu: f64,
    /// Unlike times, these do not vary with the machine's speed.
    pub api_server_allocated: f64,
    pub api_writes: f64,
    pub arm_requests: f64,
}

impl Creation {
    pub async fn on_fresh_rig(groups: usize) -> Result<Self> {
        let rig = Rig::new(Settings::instant()).await?;
        Self::measure(&rig, &rig.start_provider(None, false).await?, groups).await
    }

    pub async fn measure(rig: &Rig, provider: &Provider, groups: usize) -> Result<Self> {
        let cpu = || process::cpu_ticks(provider.pid());
        let api_server_cpu = || process::cpu_ticks(rig.world.control_plane.api_server_pid());
        let (allocated, writes) = (rig.api_server_allocated().await?, rig.api_writes().await?);
        let (cpu_before, api_server_cpu_before, began) = (cpu()?, api_server_cpu()?, Instant::now());
        stream::iter(fleet::objects(&rig.account, groups))
            .try_for_each_concurrent(APPLIED_AT_ONCE, async |(key, object)| {
                rig.cluster.api(&key).create(&PostParams::default(), &object).await.context(key).map(drop)
            })
            .await?;
        await_ready(provider, groups * fleet::PER_GROUP).await?;
        Ok(Self {
            seconds: began.elapsed().as_secs_f64(),
            provider_cpu: cpu()? - cpu_before,
            api_server_cpu: api_server_cpu()? - api_server_cpu_before,
            api_server_allocated: rig.api_server_allocated().await? - allocated,
            api_writes: rig.api_writes().await? - writes,
            arm_requests: rig.arm_reads() + rig.arm_writes(),
        })
    }
}

/// By the provider's gauge, since listing the objects would load the API server that is being measured.
async fn await_ready(provider: &Provider, all: usize) -> Result<()> {
    let began = Instant::now();
    loop {
        let ready = provider.metrics().await?.sum("crossplane_managed_resource_ready", &[]) as usize;
        if ready >= all {
            return Ok(());
        }
        ensure!(began.elapsed() < LONGEST_RUN, "only {ready} of {all} are Ready after {LONGEST_RUN:?}");
        // Seldom while many are left, and often near the end, so that the end is timed closely.
        tokio::time::sleep(Duration::from_millis((all - ready).max(20) as u64)).await;
    }
}
