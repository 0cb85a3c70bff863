//! A few objects with long lists: the memory that they take, and what they cost a neighbour and the probes.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use azure_native_simulator::Settings;
use azure_native_world::{Account, Key, Object, Provider, wait};
use futures::future::try_join_all;
use serde_json::{Value, json};

use crate::{
    fleet::{self, LOCATION},
    process,
    report::{Report, Target::AtMost},
    rig::Rig,
};

/// Two for each of two tenants, since a namespace gets only one of the two large turns.
const NETWORKS: usize = 4;
const SUBNETS: usize = 5000;

fn network(prefix_length: u8) -> Value {
    let prefix = |n| format!("10.{}.{}.0/{prefix_length}", n / 250, n % 250);
    let subnets = (0..SUBNETS).map(|n| json!({"name": format!("s{n}"), "addressPrefix": prefix(n)}));
    json!({
        "resourceGroupName": "first",
        "location": LOCATION,
        "addressSpace": {"addressPrefixes": ["10.0.0.0/8"]},
        "subnets": Vec::from_iter(subnets),
    })
}

pub async fn measure(report: &mut Report) -> Result<()> {
    let rig = Rig::new(Settings::instant()).await?;
    let provider = rig.start_provider(None, false).await?;
    let tenants = [tenant(&rig, "one").await?, tenant(&rig, "two").await?];
    let neighbour = tenant(&rig, "neighbour").await?;
    let idle = process::peak_mib(provider.pid())?;

    let mut slowest_probe = Duration::ZERO;
    let (waited, networks) = tokio::select! {
        done = create_and_edit(&rig, &tenants, &neighbour) => done?,
        Err(error) = probe(&provider, &mut slowest_probe) => return Err(error),
    };

    let peak = process::peak_mib(provider.pid())?;
    let mib = |bytes: usize| bytes as f64 / f64::from(1 << 20);
    let written = mib(NETWORKS * network(24).to_string().len());
    let read = mib(networks.iter().map(|network| bytes_read(&rig, network)).sum::<Result<_>>()?);
    report.row("Peak memory with four networks of 5,000 subnets", peak, "MiB", None);
    report.row("Their text in the cluster and in Azure's answers", read, "MiB", None);
    report.row("What they add, against that text", (peak - idle) / read, "x", AtMost(10.0));
    report.row("The same, against their manifests alone", (peak - idle) / written, "x", None);
    report.row("Until a neighbour's resource is Ready meanwhile", waited.as_secs_f64(), "s", AtMost(3.0));
    // A kubelet's default time-out.
    report.row("The slowest probe meanwhile", slowest_probe.as_secs_f64() * 1e3, "ms", AtMost(1000.0));
    Ok(())
}

/// The input of a reconcile: the object's spec and status, and Azure's answer.
fn bytes_read(rig: &Rig, network: &Object) -> Result<usize> {
    let answer = network.id().and_then(|id| rig.world.azure.get(id.as_str())).context("a network is gone")?;
    Ok(network.data.to_string().len() + answer.to_string().len())
}

async fn tenant(rig: &Rig, name: &str) -> Result<Account> {
    let account = rig.world.open_account(name).await?;
    let settings = Settings { keep_log: false, ..Settings::instant() };
    rig.world.azure.configure(&account.subscription, |own| *own = settings);
    make_group(rig, &account, "first").await?;
    Ok(account)
}

async fn make_group(rig: &Rig, account: &Account, name: &str) -> Result<()> {
    let (key, group) =
        fleet::object(account, &format!("ResourceGroup/{name}"), json!({"location": LOCATION}))?;
    rig.cluster.create(&group).await?;
    await_settled(rig, &key).await.map(drop)
}

/// Gives the neighbour's wait while the networks are created, and the networks after the edit.
async fn create_and_edit(
    rig: &Rig,
    tenants: &[Account],
    neighbour: &Account,
) -> Result<(Duration, Vec<Object>)> {
    let mut keys = Vec::new();
    for (n, account) in tenants.iter().cycle().take(NETWORKS).enumerate() {
        let (key, object) = fleet::object(account, &format!("VirtualNetwork/net-{n}"), network(24))?;
        rig.cluster.create(&object).await?;
        keys.push(key);
    }
    let began = Instant::now();
    make_group(rig, neighbour, "second").await?;
    let (waited, last) = (began.elapsed(), rig.cluster.get(&keys[NETWORKS - 1]).await?);
    ensure!(
        last.is_some_and(|it| !it.is_settled()),
        "the neighbour took {waited:?}, longer than the networks"
    );

    try_join_all(keys.iter().map(|key| await_settled(rig, key))).await?;
    let edit = json!({"spec": {"forProvider": network(25)}});
    try_join_all(keys.iter().map(|key| rig.cluster.patch(key, &edit))).await?;
    Ok((waited, try_join_all(keys.iter().map(|key| await_settled(rig, key))).await?))
}

async fn await_settled(rig: &Rig, key: &Key) -> Result<Object> {
    rig.cluster.wait_for(key, "to settle", wait::PATIENCE, Object::is_settled).await
}

/// Ends only if a probe fails.
async fn probe(provider: &Provider, slowest: &mut Duration) -> Result<()> {
    loop {
        let began = Instant::now();
        provider.check_health().await?;
        *slowest = began.elapsed().max(*slowest);
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
