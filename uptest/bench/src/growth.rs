//! How the cost of creating a fleet grows from 1,000 resources to 10,000.

use anyhow::Result;
use azure_native_simulator::Settings;
use azure_native_world::{Provider, ProviderOptions, Signal, binary, wait};

use crate::{
    creation::Creation,
    fleet::{LARGE_GROUPS, SMALL_GROUPS},
    report::{Report, Target::AtMost},
    rig::Rig,
    series::Series,
};

/// A shared machine's speed drifts, so each large run stands between small ones.
pub const ROUNDS: usize = 3;
const SMALL_RUNS_BETWEEN: usize = 4;

struct Run {
    creation: Creation,
    allocations: f64,
}

pub async fn measure(report: &mut Report, rounds: usize) -> Result<()> {
    let (mut small, mut large) = (Vec::new(), Vec::new());
    for round in 0..=rounds {
        if round > 0 {
            large.push(run(LARGE_GROUPS).await?);
        }
        for _ in 0..SMALL_RUNS_BETWEEN {
            small.push(run(SMALL_GROUPS).await?);
        }
    }
    report.series("Until 1,000 are Ready", &Series::of(&small, |run| run.creation.seconds), "s");
    report.series("Until 10,000 are Ready", &Series::of(&large, |run| run.creation.seconds), "s");
    let mut row = |what: &str, figure: fn(&Run) -> f64, target| {
        let growth = Series::of(&large, figure).mean() / Series::of(&small, figure).mean();
        report.row(&format!("{what}, from 1,000 to 10,000"), growth, "x", target);
    };
    let linear = Some(AtMost(10.0));
    row("The provider's CPU", |run| run.creation.provider_cpu, linear);
    row("Its allocations", |run| run.allocations, linear);
    row("Its writes to the API server", |run| run.creation.api_writes, linear);
    row("Its requests to ARM", |run| run.creation.arm_requests, linear);
    row("Time", |run| run.creation.seconds, None);
    row("The API server's CPU", |run| run.creation.api_server_cpu, None);
    row("Bytes that the API server allocates", |run| run.creation.api_server_allocated, None);
    Ok(())
}

async fn run(groups: usize) -> Result<Run> {
    let rig = Rig::new(Settings::instant()).await?;
    let (binary, args) = (Some(binary("counted-provider").await?), vec!["--arm-rate-limits=false".into()]);
    let provider = rig.start(ProviderOptions { poll: None, args, binary, ..Default::default() }).await?;
    let before = allocations(&provider).await?;
    let creation = Creation::measure(&rig, &provider, groups).await?;
    Ok(Run { creation, allocations: allocations(&provider).await? - before })
}

async fn allocations(provider: &Provider) -> Result<f64> {
    let printed = || -> Vec<f64> {
        provider.logs().lines().filter_map(|line| line.strip_prefix("allocations: ")?.parse().ok()).collect()
    };
    let earlier = printed().len();
    provider.signal(Signal::SIGUSR1)?;
    wait::until("the count of allocations", wait::PATIENCE, || async {
        Ok(printed().get(earlier).copied().ok_or_else(String::new))
    })
    .await
}
