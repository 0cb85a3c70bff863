//! A fleet's whole life: creation, rest, edits and a restart, at 1,000 and at 10,000 resources.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use azure_native_simulator::Settings;
use azure_native_world::{Key, Provider, wait};
use serde_json::json;
use tokio::time::sleep;

use crate::{
    creation::Creation,
    fleet, process,
    report::{Report, Target::AtMost},
    rig::Rig,
};

/// Thirty times as often as by default, so that the edits meet that much more polling.
const POLL: Duration = Duration::from_secs(20);
const EDITS: usize = 100;

struct Life {
    peak_mib: f64,
    reads_a_poll: f64,
    writes: f64,
    edit_latency: Duration,
}

pub async fn measure(report: &mut Report) -> Result<()> {
    let idle_latency = {
        let rig = Rig::new(Settings::instant()).await?;
        let provider = rig.start_provider(None, false).await?;
        Creation::measure(&rig, &provider, 1).await?;
        edit_latency(&rig, 1).await?
    };
    let (small, large) = (live(fleet::SMALL_GROUPS).await?, live(fleet::LARGE_GROUPS).await?);
    report.row(
        "Peak memory with 10,000, through creation and restarts",
        large.peak_mib,
        "MiB",
        AtMost(150.0),
    );
    report.row("Writes to ARM or the API server, at rest and after a restart", large.writes, "", AtMost(0.0));
    report.row("ARM reads for one poll of 10,000 at rest", large.reads_a_poll.round(), "", AtMost(1200.0));
    report.row("Edit to ARM request, idle, 95th percentile", idle_latency.as_secs_f64() * 1e3, "ms", None);
    report.row("The same while 10,000 are polled", large.edit_latency.as_secs_f64() * 1e3, "ms", None);
    report.row("The same, against idle", large.edit_latency.div_duration_f64(idle_latency), "x", AtMost(3.0));
    report.row("Peak memory, from 1,000 to 10,000", large.peak_mib / small.peak_mib, "x", AtMost(10.0));
    Ok(())
}

async fn live(groups: usize) -> Result<Life> {
    let rig = Rig::new(Settings::instant()).await?;
    let mut peak_mib = 0.0_f64;
    let mut stop =
        |provider: Provider| process::peak_mib(provider.pid()).map(|peak| peak_mib = peak_mib.max(peak));
    let writes = async || Ok::<_, anyhow::Error>(rig.arm_writes() + rig.api_writes().await?);

    let provider = rig.start_provider(None, false).await?;
    Creation::measure(&rig, &provider, groups).await?;
    stop(provider)?;

    // The first poll brings each network's status up to date with its subnets.
    let provider = rig.start_provider(Some(POLL), false).await?;
    sleep(POLL + POLL / 4).await;
    let (writes_before, reads_before, observed_before) =
        (writes().await?, rig.arm_reads(), observed(&provider).await?);
    sleep(POLL).await;
    let polls = (observed(&provider).await? - observed_before) / (groups * fleet::PER_GROUP) as f64;
    ensure!(polls > 0.9, "only {polls} of the fleet was polled in one interval");
    let reads_a_poll = (rig.arm_reads() - reads_before) / polls;
    stop(provider)?;

    let provider = rig.start_provider(Some(POLL), false).await?;
    sleep(POLL + POLL / 10).await;
    let writes = writes().await? - writes_before;
    let edit_latency = edit_latency(&rig, groups).await?;
    stop(provider)?;
    Ok(Life { peak_mib, reads_a_poll, writes, edit_latency })
}

async fn observed(provider: &Provider) -> Result<f64> {
    Ok(provider.metrics().await?.sum("azurenative_observations_total", &[]))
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
