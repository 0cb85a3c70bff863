//! How the cost of creating a fleet grows from 1,000 resources to 10,000.

use anyhow::Result;

use crate::{
    creation::Creation,
    fleet::{LARGE_GROUPS, SMALL_GROUPS},
    report::{Report, Target::AtMost},
    series::Series,
};

/// A shared machine's speed drifts, so each large run stands between small ones.
const ROUNDS: usize = 3;
const SMALL_RUNS_BETWEEN: usize = 4;

pub async fn measure(report: &mut Report) -> Result<()> {
    let (mut small, mut large) = (Vec::new(), Vec::new());
    for round in 0..=ROUNDS {
        if round > 0 {
            large.push(Creation::on_fresh_rig(LARGE_GROUPS).await?);
        }
        for _ in 0..SMALL_RUNS_BETWEEN {
            small.push(Creation::on_fresh_rig(SMALL_GROUPS).await?);
        }
    }
    report.series("Until 1,000 are Ready", &Series::of(&small, |run| run.seconds), "s");
    report.series("Until 10,000 are Ready", &Series::of(&large, |run| run.seconds), "s");
    let mut row = |what: &str, figure: fn(&Creation) -> f64, target| {
        let growth = Series::of(&large, figure).mean() / Series::of(&small, figure).mean();
        report.row(&format!("{what}, from 1,000 to 10,000"), growth, "x", target);
    };
    row("Time", |run| run.seconds, Some(AtMost(10.0)));
    row("The provider's CPU", |run| run.provider_cpu, None);
    row("The API server's CPU", |run| run.api_server_cpu, None);
    row("Bytes that the API server allocates", |run| run.api_server_allocated, None);
    row("Writes to the API server", |run| run.api_writes, None);
    row("Requests to ARM", |run| run.arm_requests, None);
    Ok(())
}
