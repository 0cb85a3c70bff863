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
    edit_latency: EditLatency,
}

/// 95th percentiles, from just before an edit is sent.
#[derive(Clone, Copy)]
struct EditLatency {
    /// Until its write arrives at ARM.
    to_arm: Duration,
    /// Until the API server has answered the edit itself, in which the provider has no part.
    to_answer: Duration,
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
    fn report(&self, report: &mut Report, size: &str, most_mib: f64, idle: EditLatency) {
        let memory = format!("Peak memory with {size}, through creation and restarts");
        report.row(&memory, self.peak_mib, "MiB", AtMost(most_mib));
        report.row(
            "Writes to ARM or the API server, at rest and after a restart",
            self.writes,
            "",
            AtMost(0.0),
        );
        let (busy, millis) = (self.edit_latency, |time: Duration| time.as_secs_f64() * 1e3);
        report.row("Edit to ARM request, idle, 95th percentile", millis(idle.to_arm), "ms", None);
        report.row(&format!("The same while {size} are polled"), millis(busy.to_arm), "ms", None);
        report.row("The same, against idle", busy.to_arm.div_duration_f64(idle.to_arm), "x", AtMost(3.0));
        report.row("The API server's answer to the edit, idle", millis(idle.to_answer), "ms", None);
        report.row(&format!("The same while {size} are polled"), millis(busy.to_answer), "ms", None);
    }
}

async fn idle_latency() -> Result<EditLatency> {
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

async fn edit_latency(rig: &Rig, groups: usize) -> Result<EditLatency> {
    let (azure, mut random) = (&rig.world.azure, fastrand::Rng::with_seed(1));
    let (mut to_arm, mut to_answer) = (Vec::new(), Vec::new());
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
        to_answer.push(began.elapsed());
        sleep(POLL / EDITS as u32).await;
        let arrival = wait::until("the edit's write", wait::PATIENCE, || async {
            Ok(azure.writes(&id).iter().map(|write| write.at).find(|at| *at > began).ok_or_else(String::new))
        });
        to_arm.push(arrival.await? - began);
    }
    let percentile = |mut times: Vec<Duration>| *times.select_nth_unstable(EDITS * 95 / 100 - 1).1;
    Ok(EditLatency { to_arm: percentile(to_arm), to_answer: percentile(to_answer) })
}
