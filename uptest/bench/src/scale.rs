//! A fleet's whole life: creation, rest, edits and a restart, at 1,000, 10,000 and 50,000 resources.

use std::time::{Duration, Instant};

use anyhow::Result;
use azure_native_simulator::Settings;
use azure_native_world::{Key, Provider, wait};
use serde_json::json;
use tokio::time::sleep;

use crate::{
    creation::Creation,
    fleet, process,
    report::{Report, Target::AtMost},
    resync::{self, Resync},
    rig::Rig,
};

/// For each 10,000 resources. That is far more often than by default, so that the edits meet more polling.
const POLL: Duration = Duration::from_secs(20);
const EDITS: usize = 100;

struct Life {
    peak_mib: f64,
    calls_a_poll: f64,
    writes: f64,
    edit_latency: Duration,
}

pub async fn measure(report: &mut Report) -> Result<()> {
    let idle_latency = idle_latency().await?;
    let (small, large) = (live(fleet::SMALL_GROUPS).await?, live(fleet::LARGE_GROUPS).await?);
    large.report(report, "10,000", 80.0, idle_latency);
    report.row("ARM calls for one poll of 10,000 at rest", large.calls_a_poll.round(), "", AtMost(1200.0));
    report.row("Peak memory, from 1,000 to 10,000", large.peak_mib / small.peak_mib, "x", AtMost(10.0));
    Ok(())
}

pub async fn measure_huge(report: &mut Report) -> Result<()> {
    let idle_latency = idle_latency().await?;
    live(fleet::HUGE_GROUPS).await?.report(report, "50,000", 300.0, idle_latency);
    Ok(())
}

impl Life {
    fn report(&self, report: &mut Report, size: &str, most_mib: f64, idle_latency: Duration) {
        let memory = format!("Peak memory with {size}, through creation and restarts");
        report.row(&memory, self.peak_mib, "MiB", AtMost(most_mib));
        report.row(
            "Writes to ARM or the API server, at rest and after a restart",
            self.writes,
            "",
            AtMost(0.0),
        );
        report.row(
            "Edit to ARM request, idle, 95th percentile",
            idle_latency.as_secs_f64() * 1e3,
            "ms",
            None,
        );
        let busy = format!("The same while {size} are polled");
        report.row(&busy, self.edit_latency.as_secs_f64() * 1e3, "ms", None);
        report.row(
            "The same, against idle",
            self.edit_latency.div_duration_f64(idle_latency),
            "x",
            AtMost(3.0),
        );
    }
}

async fn idle_latency() -> Result<Duration> {
    let rig = Rig::new(Settings::instant()).await?;
    let provider = rig.start_provider(None, false).await?;
    Creation::measure(&rig, &provider, 1).await?;
    edit_latency(&rig, 1).await
}

async fn live(groups: usize) -> Result<Life> {
    let rig = Rig::new(Settings::instant()).await?;
    let poll = POLL * groups.div_ceil(fleet::LARGE_GROUPS) as u32;
    let mut peak_mib = 0.0_f64;
    let mut stop =
        |provider: Provider| process::peak_mib(provider.pid()).map(|peak| peak_mib = peak_mib.max(peak));

    let provider = rig.start_provider(None, false).await?;
    Creation::measure(&rig, &provider, groups).await?;
    stop(provider)?;

    let provider = resync::start_at_rest(&rig, poll).await?;
    let writes_before = rig.all_writes().await?;
    let calls_a_poll = Resync::of_provider(&rig, &provider, poll, groups * fleet::PER_GROUP).await?.arm_calls;
    stop(provider)?;

    let provider = rig.start_provider(Some(poll), false).await?;
    sleep(poll + poll / 10).await;
    let writes = rig.all_writes().await? - writes_before;
    let edit_latency = edit_latency(&rig, groups).await?;
    stop(provider)?;
    Ok(Life { peak_mib, calls_a_poll, writes, edit_latency })
}

/// The 95th percentile, from just before an edit is sent to the arrival of its write at ARM.
async fn edit_latency(rig: &Rig, groups: usize) -> Result<Duration> {
    let (azure, mut random, mut latencies) = (&rig.world.azure, fastrand::Rng::with_seed(1), Vec::new());
    azure.configure(&rig.account.subscription, |settings| settings.keep_log = true);
    for edit in 0..EDITS {
        let (name, group) = fleet::identity(random.usize(..groups), edit);
        let key = Key::parse(&format!("UserAssignedIdentity/{name}"), &rig.account.namespace)?;
        let path = format!(
            "resourceGroups/{group}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/{name}"
        );
        let id = format!("{}/{path}", rig.account.scope());
        let began = Instant::now();
        rig.cluster
            .patch(&key, &json!({"spec": {"forProvider": {"tags": {"edit": edit.to_string()}}}}))
            .await?;
        sleep(POLL / EDITS as u32).await;
        let arrival = wait::until("the edit's write", wait::PATIENCE, || async {
            Ok(azure.writes(&id).iter().map(|write| write.at).find(|at| *at > began).ok_or_else(String::new))
        });
        latencies.push(arrival.await? - began);
    }
    latencies.sort();
    Ok(latencies[EDITS * 95 / 100 - 1])
}
