//! `cargo benchmark`: the provider with a large fleet, on a real API server and the simulator.

mod creation;
mod fleet;
mod floor;
mod growth;
mod process;
mod report;
mod rig;
mod scale;
mod series;
mod speed;

use std::{process::ExitCode, time::Duration};

use anyhow::Result;
use azure_native_simulator::Settings;
use clap::{Parser, ValueEnum};

use crate::{
    creation::Creation,
    fleet::MEDIUM_GROUPS,
    report::{
        Report,
        Target::{AtLeast, AtMost},
    },
    rig::Rig,
};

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
    /// Memory, reads, writes and latency with 10,000 resources
    Scale,
    /// Time and work to make 10,000 resources Ready, against 1,000
    Growth,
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
            Part::Speed => speed::measure(&mut report).await?,
            Part::Scale => scale::measure(&mut report).await?,
            Part::Growth => growth::measure(&mut report).await?,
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

async fn limits(report: &mut Report) -> Result<()> {
    let rig = Rig::new(Settings { rate_limits: true, ..Settings::instant() }).await?;
    let provider = rig.start_provider(None, true).await?;
    let Creation { seconds, .. } = Creation::measure(&rig, &provider, MEDIUM_GROUPS).await?;

    // A bucket gives its size at once, and the rest at its rate: ARM's to every write, and network's to its own.
    let drained = |writes: usize, size: f64, rate: f64| (writes as f64 - size) / rate;
    let arm = drained(MEDIUM_GROUPS * fleet::PER_GROUP, 200.0, 10.0);
    let least = arm.max(drained(MEDIUM_GROUPS * fleet::NETWORK_KINDS_PER_GROUP, 1000.0, 1000.0 / 300.0));
    report.row("Until 2,000 are Ready under ARM's buckets", seconds, "s", None);
    report.row("429s from the buckets", rig.counts().throttled as f64, "", AtMost(0.0));
    report.row("Share of the binding write rate used", 100.0 * least / seconds, "%", AtLeast(80.0));
    Ok(())
}
