//! `cargo benchmark`: the provider with a large fleet, on a real API server and the simulator.

mod fleet;
mod floor;
mod process;
mod report;
mod rig;
mod scale;

use std::{process::ExitCode, time::Duration};

use anyhow::Result;
use azure_native_simulator::Settings;
use clap::{Parser, ValueEnum};

use crate::{
    report::{
        Report,
        Target::{AtLeast, AtMost},
    },
    rig::Rig,
};

/// The fleet of the `speed` and `limits` parts: 2,000 resources.
const MEDIUM_GROUPS: usize = 20;

/// Measures the provider against its targets, and fails if it misses one. It needs Linux and an idle machine.
#[derive(Parser)]
#[command(bin_name = "cargo benchmark")]
struct Command {
    /// [default: all]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Memory with the core groups' CRDs and no resources
    Idle,
    /// Time and CPU to make 2,000 resources Ready, against a bare client
    Speed,
    /// Memory, reads, writes and latency with 10,000 resources, and growth from 1,000
    Scale,
    /// 2,000 resources under ARM's token buckets
    Limits,
}

#[tokio::main]
async fn main() -> Result<ExitCode> {
    let Command { parts } = Command::parse();
    let mut report = Report::new()?;
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Idle => idle(&mut report).await?,
            Part::Speed => speed(&mut report).await?,
            Part::Scale => scale::measure(&mut report).await?,
            Part::Limits => limits(&mut report).await?,
        }
    }
    Ok(report.exit_code())
}

async fn idle(report: &mut Report) -> Result<()> {
    let rig = Rig::new(Settings::instant()).await?;
    rig.world.install(&[]).await?;
    let provider = rig.start_provider(None, false).await?;
    // The watches open after the lists that readiness waits for.
    tokio::time::sleep(Duration::from_secs(10)).await;
    report.row(
        "Peak memory, core groups' CRDs, no resources",
        process::peak_mib(provider.pid())?,
        "MiB",
        AtMost(50.0),
    );
    Ok(())
}

async fn speed(report: &mut Report) -> Result<()> {
    let (floor, concurrency) = floor::best(MEDIUM_GROUPS).await?;
    let rig = Rig::new(Settings::instant()).await?;
    let provider = rig.start_provider(None, false).await?;
    let pids = [provider.pid(), rig.world.control_plane.api_server_pid()];
    let before = [process::cpu_ticks(pids[0])?, process::cpu_ticks(pids[1])?];
    let time = rig.bring_up(&provider, MEDIUM_GROUPS, concurrency).await?;
    let share = (process::cpu_ticks(pids[0])? - before[0]) / (process::cpu_ticks(pids[1])? - before[1]);

    report.row(&format!("The floor for 2,000, {concurrency} at once"), floor.as_secs_f64(), "s", None);
    report.row("Until 2,000 are Ready", time.as_secs_f64(), "s", None);
    report.row("Until 2,000 are Ready, against the floor", time.div_duration_f64(floor), "x", AtMost(1.5));
    let writes = rig.api_writes().await? / (MEDIUM_GROUPS * fleet::PER_GROUP) as f64;
    report.row("Writes to the API server for each, where the floor has 5", writes, "", None);
    report.row("The provider's CPU, against the API server's", share, "x", AtMost(0.25));
    Ok(())
}

async fn limits(report: &mut Report) -> Result<()> {
    let rig = Rig::new(Settings { rate_limits: true, ..Settings::instant() }).await?;
    let provider = rig.start_provider(None, true).await?;
    let time = rig.bring_up(&provider, MEDIUM_GROUPS, rig::APPLIED_AT_ONCE).await?;

    // A bucket gives its size at once, and the rest at its rate: ARM's to every write, and network's to its own.
    let drained = |writes: usize, size: f64, rate: f64| (writes as f64 - size) / rate;
    let arm = drained(MEDIUM_GROUPS * fleet::PER_GROUP, 200.0, 10.0);
    let least = arm.max(drained(MEDIUM_GROUPS * fleet::NETWORK_KINDS_PER_GROUP, 1000.0, 1000.0 / 300.0));
    report.row("Until 2,000 are Ready under ARM's buckets", time.as_secs_f64(), "s", None);
    report.row("429s from the buckets", rig.counts().throttled as f64, "", AtMost(0.0));
    report.row(
        "Share of the binding write rate used",
        100.0 * least / time.as_secs_f64(),
        "%",
        AtLeast(80.0),
    );
    Ok(())
}
