//! The time to make 2,000 resources Ready, against the floor's.

use std::thread::available_parallelism;

use anyhow::{Context, Result};
use azure_native_simulator::Settings;

use crate::{
    creation::Creation,
    fleet, floor,
    report::{Report, Target::AtMost},
    rig::Rig,
    series::Series,
};

/// A shared machine's speed drifts, so the two sides take turns.
pub const ROUNDS: usize = 5;

/// The floor's concurrencies, for each core.
const AT_ONCE: [usize; 4] = [1, 2, 4, 16];

pub async fn measure(report: &mut Report, rounds: usize) -> Result<()> {
    let cores = available_parallelism()?.get();
    let (mut floors, mut runs) = (AT_ONCE.map(|each| (each * cores, Series::default())), Vec::new());
    for _ in 0..rounds {
        for (at_once, seconds) in &mut floors {
            seconds.push(floor::time(fleet::MEDIUM_GROUPS, *at_once).await?.as_secs_f64());
        }
        let rig = Rig::new(Settings::instant()).await?;
        let provider = rig.start_provider(None, false).await?;
        runs.push(Creation::measure(&rig, &provider, fleet::MEDIUM_GROUPS).await?);
    }
    let best = floors.iter().min_by(|(_, a), (_, b)| a.mean().total_cmp(&b.mean()));
    let (at_once, floor) = best.context("no concurrency was tried")?;
    let seconds = Series::of(&runs, |run| run.seconds);
    let writes = Series::of(&runs, |run| run.api_writes / (fleet::MEDIUM_GROUPS * fleet::PER_GROUP) as f64);
    let share = Series::of(&runs, |run| run.provider_cpu / run.api_server_cpu);

    report.series(&format!("The floor for 2,000, {at_once} at once"), floor, "s");
    report.series("Until 2,000 are Ready", &seconds, "s");
    report.row("Until 2,000 are Ready, against the floor", seconds.mean() / floor.mean(), "x", AtMost(1.25));
    report.row("Writes to the API server for each, where the floor has 5", writes.mean(), "", None);
    report.row("The provider's CPU, against the API server's", share.mean(), "x", AtMost(0.25));
    Ok(())
}
