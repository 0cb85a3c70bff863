//! What it takes to make a fleet Ready.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use azure_native_world::{Key, Provider, wait};
use futures::{TryStreamExt, stream};
use kube::api::{DynamicObject, PostParams};

use crate::{fleet, process, rig::Rig};

const APPLIED_AT_ONCE: usize = 16;

pub trait Objects: Iterator<Item = Result<(Key, DynamicObject)>> {}
impl<T: Iterator<Item = Result<(Key, DynamicObject)>>> Objects for T {}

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
    pub async fn measure(rig: &Rig, provider: &Provider, groups: usize) -> Result<Self> {
        Self::of(rig, provider, fleet::objects(&rig.account, groups), groups * fleet::PER_GROUP).await
    }

    pub async fn of(rig: &Rig, provider: &Provider, objects: impl Objects, count: usize) -> Result<Self> {
        let cpu = || process::cpu_seconds(provider.pid());
        let api_server_cpu = || process::cpu_seconds(rig.world.control_plane.api_server_pid());
        let (allocated, writes) = (rig.api_server_allocated().await?, rig.api_writes().await?);
        let (cpu_before, api_server_cpu_before, began) = (cpu()?, api_server_cpu()?, Instant::now());
        create_all(rig, objects).await?;
        await_ready(provider, count).await?;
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

pub async fn create_all(rig: &Rig, objects: impl Objects) -> Result<()> {
    stream::iter(objects)
        .try_for_each_concurrent(APPLIED_AT_ONCE, async |(key, object)| {
            rig.cluster.api(&key).create(&PostParams::default(), &object).await.context(key).map(drop)
        })
        .await
}

/// By the provider's gauge, since listing the objects would load the API server that is being measured.
async fn await_ready(provider: &Provider, all: usize) -> Result<()> {
    let mut progress = (0, Instant::now());
    loop {
        let ready = provider.metrics().await?.sum("crossplane_managed_resource_ready", &[]) as usize;
        if ready >= all {
            return Ok(());
        }
        if ready > progress.0 {
            progress = (ready, Instant::now());
        }
        ensure!(progress.1.elapsed() < wait::PATIENCE, "only {ready} of {all} became Ready");
        // Seldom while many are left, and often near the end, so that the end is timed closely.
        tokio::time::sleep(Duration::from_millis((all - ready).max(20) as u64)).await;
    }
}
