//! The provider and Azure Service Operator, in turns, with the same 2,000 resources.

mod fleet;
mod operator;

use std::time::Duration;

use anyhow::{Result, ensure};
use azure_native_simulator::Settings;
use azure_native_world::wait;
use jiff::Timestamp;

pub use self::operator::Operator;
use crate::{
    creation::{self, Creation},
    fleet::{MEDIUM_GROUPS, PER_GROUP},
    process,
    report::{Report, Target::AtMost},
    resync::{self, Resync},
    rig::Rig,
    series::Series,
};

pub const ROUNDS: usize = 2;
const ALL: usize = MEDIUM_GROUPS * PER_GROUP;

/// Both sides create the fleet with a period that no run reaches, and are started again with the short one.
const LONG_PERIOD: Duration = Duration::from_hours(1);
const PERIOD: Duration = Duration::from_mins(1);
const PATIENCE: Duration = Duration::from_mins(20);
const LAST_STATUSES: Duration = Duration::from_secs(5);

struct Turn {
    peak_mib: f64,
    anonymous_mib: f64,
    seconds: f64,
    cpu: f64,
    resync: Resync,
}

pub async fn measure(report: &mut Report, operator: &Operator, rounds: usize) -> Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..rounds {
        theirs.push(their_turn(operator).await?);
        ours.push(our_turn().await?);
    }
    let peer = format!("Azure Service Operator {}", operator.version());
    let mut compare = |what: &str, unit: &str, figure: fn(&Turn) -> f64, most: Option<f64>| {
        let (ours, theirs) = (Series::of(&ours, figure), Series::of(&theirs, figure));
        report.series(&format!("{what}: {peer}"), &theirs, unit);
        report.series(&format!("{what}: the provider"), &ours, unit);
        report.row(
            &format!("{what}, against the peer's"),
            ours.mean() / theirs.mean(),
            "x",
            most.map(AtMost),
        );
    };
    compare("Peak memory", "MiB", |turn| turn.peak_mib, Some(0.2));
    compare("Memory at rest, less the mapped program", "MiB", |turn| turn.anonymous_mib, None);
    compare("CPU until Ready", "s", |turn| turn.cpu, Some(1.0 / 3.0));
    compare("CPU for a resync", "s", |turn| turn.resync.cpu, Some(1.0 / 3.0));
    compare("ARM calls for a resync", "", |turn| turn.resync.arm_calls, Some(0.1));
    compare("Time until Ready", "s", |turn| turn.seconds, Some(1.0));
    Ok(())
}

async fn our_turn() -> Result<Turn> {
    let rig = Rig::new(Settings::instant()).await?;
    let provider = rig.start_provider(Some(LONG_PERIOD), false).await?;
    let Creation { seconds, provider_cpu: cpu, .. } =
        Creation::measure(&rig, &provider, MEDIUM_GROUPS).await?;
    let while_creating = process::peak_mib(provider.pid())?;
    require_fleet(&rig)?;
    drop(provider);

    let provider = resync::start_at_rest(&rig, PERIOD).await?;
    let resync = Resync::of_provider(&rig, &provider, PERIOD, ALL).await?;
    let peak_mib = process::peak_mib(provider.pid())?.max(while_creating);
    Ok(Turn { peak_mib, anonymous_mib: process::anonymous_mib(provider.pid())?, seconds, cpu, resync })
}

async fn their_turn(operator: &Operator) -> Result<Turn> {
    let rig = Rig::bare(Settings::instant()).await?;
    let installed = operator.install(&rig).await?;
    let running = installed.start(LONG_PERIOD).await?;
    rig.await_garbage_collector().await?;

    let (began, cpu_before) = (Timestamp::now(), process::cpu_seconds(running.id())?);
    creation::create_all(&rig, fleet::objects(&rig.account.namespace, MEDIUM_GROUPS)).await?;
    // It has no gauge, and listing earlier would slow it. Its own conditions tell when the last was Ready.
    await_writes(&rig, ALL as u64).await?;
    tokio::time::sleep(LAST_STATUSES).await;
    let last_ready =
        wait::until("the peer's objects to be Ready", PATIENCE, || installed.last_ready()).await?;
    let (seconds, cpu) = (last_ready.duration_since(began), process::cpu_seconds(running.id())? - cpu_before);
    let while_creating = process::peak_mib(running.id())?;
    require_fleet(&rig)?;
    drop(running);

    // It sends each resource's PUT once at its start, and once in each resync.
    let (written, running) = (rig.counts().writes, installed.start(PERIOD).await?);
    await_writes(&rig, written + ALL as u64).await?;
    let (resync, polls) =
        Resync::measure(&rig, running.id(), PERIOD, ALL, async || Ok(rig.arm_writes())).await?;
    ensure!(polls > 0.5, "the peer resynced only {polls} of the fleet in one period");
    let peak_mib = process::peak_mib(running.id())?.max(while_creating);
    let anonymous_mib = process::anonymous_mib(running.id())?;
    Ok(Turn { peak_mib, anonymous_mib, seconds: seconds.as_secs_f64(), cpu, resync: resync.per(polls) })
}

fn require_fleet(rig: &Rig) -> Result<()> {
    let resources = rig.world.azure.ids(&rig.account.scope()).len();
    ensure!(resources >= ALL, "the simulator has only {resources} resources");
    Ok(())
}

async fn await_writes(rig: &Rig, count: u64) -> Result<()> {
    wait::until(&format!("{count} writes by the peer"), PATIENCE, || async {
        let writes = rig.counts().writes;
        Ok(if writes >= count { Ok(()) } else { Err(format!("it has sent {writes}")) })
    })
    .await
}
