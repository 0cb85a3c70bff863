//! `cargo benchmark`: the provider with a large fleet, on a real API server and the simulator.

mod creation;
mod fleet;
mod floor;
mod growth;
mod large;
mod peer;
mod process;
mod report;
mod resync;
mod rig;
mod scale;
mod series;
mod speed;
mod stacks;

use std::{num::NonZeroUsize, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Context, Result};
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
    /// [default: all; `peer` only with --peer]
    parts: Vec<Part>,
    /// A folder with Azure Service Operator's program `controller`, and its CRDs in `crds/`
    #[arg(long, value_name = "DIR", required_if_eq("parts", "peer"))]
    peer: Option<PathBuf>,
    /// How often the sides of a comparison take turns [default: 5 for speed, 3 for growth, 2 for peer]
    #[arg(long)]
    rounds: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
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
    /// Memory with 10,000 resources in copies of the reference stacks
    Stacks,
    /// As scale, with 50,000 resources
    Huge,
    /// Memory with four networks of 5,000 subnets, and what they cost a neighbour
    Large,
    /// 2,000 resources, against Azure Service Operator
    Peer,
}

#[tokio::main]
async fn main() -> Result<ExitCode> {
    let Command { mut parts, peer, rounds } = Command::parse();
    let peer = peer.as_deref().map(peer::Operator::find).transpose()?;
    if parts.is_empty() {
        parts.extend(Part::value_variants().iter().filter(|part| **part != Part::Peer || peer.is_some()));
    }
    let rounds = |default| rounds.map_or(default, NonZeroUsize::get);
    let mut report = Report::new()?;
    for part in parts {
        match part {
            Part::Idle => idle(&mut report).await?,
            Part::Speed => speed::measure(&mut report, rounds(speed::ROUNDS)).await?,
            Part::Scale => scale::measure(&mut report).await?,
            Part::Growth => growth::measure(&mut report, rounds(growth::ROUNDS)).await?,
            Part::Limits => limits(&mut report).await?,
            Part::Stacks => stacks::measure(&mut report, stacks::RESOURCES).await?,
            Part::Huge => scale::measure_huge(&mut report).await?,
            Part::Large => large::measure(&mut report).await?,
            Part::Peer => {
                let operator = peer.as_ref().context("the part `peer` needs --peer")?;
                peer::measure(&mut report, operator, rounds(peer::ROUNDS)).await?;
            }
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
