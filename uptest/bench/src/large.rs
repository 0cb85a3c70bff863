//! A few objects with long lists: the memory that they take, and what they cost a neighbour and the probes.

use std::time::{Duration, Instant};

use anyhow::Result;
use azure_native_simulator::Settings;
use azure_native_world::{Key, Object, Provider, wait};
use serde_json::{Value, json};

use crate::{
    creation::{await_ready, create_all},
    fleet::{self, LOCATION},
    process,
    report::{Report, Target::AtMost},
    rig::Rig,
};

const NETWORKS: usize = 4;
/// From about 7,500, an object and its record do not fit in etcd.
const SUBNETS: usize = 5000;

fn network() -> Value {
    let subnet =
        |n| json!({"name": format!("s{n}"), "addressPrefix": format!("10.{}.{}.0/24", n / 250, n % 250)});
    json!({
        "resourceGroupName": "large",
        "location": LOCATION,
        "addressSpace": {"addressPrefixes": ["10.0.0.0/8"]},
        "subnets": Vec::from_iter((0..SUBNETS).map(subnet)),
    })
}

pub async fn measure(report: &mut Report) -> Result<()> {
    let rig = Rig::new(Settings::instant()).await?;
    let neighbour = rig.world.open_account("neighbour").await?;
    rig.world.azure.configure(&neighbour.subscription, |own| *own = Settings::instant());
    let provider = rig.start_provider(None, false).await?;
    let group = |account, name| fleet::object(account, name, json!({"location": LOCATION}));
    create_all(&rig, [group(&rig.account, "ResourceGroup/large")].into_iter()).await?;
    await_ready(&provider, 1).await?;
    let idle = process::peak_mib(provider.pid())?;

    let (mut slowest_probe, network) = (Duration::ZERO, network());
    let named = |n| fleet::object(&rig.account, &format!("VirtualNetwork/net-{n}"), network.clone());
    let work = async {
        create_all(&rig, (0..NETWORKS).map(named)).await?;
        let (began, small) = (Instant::now(), group(&neighbour, "ResourceGroup/small")?);
        create_all(&rig, [Ok(small.clone())].into_iter()).await?;
        await_settled(&rig, &small.0).await?;
        let waited = began.elapsed();
        for n in 0..NETWORKS {
            await_settled(&rig, &named(n)?.0).await?;
        }
        anyhow::Ok(waited)
    };
    let waited = tokio::select! {
        waited = work => waited?,
        Err(error) = probe(&provider, &mut slowest_probe) => return Err(error),
    };

    let peak = process::peak_mib(provider.pid())?;
    let written = (NETWORKS * network.to_string().len()) as f64 / f64::from(1 << 20);
    report.row("Peak memory with four networks of 5,000 subnets", peak, "MiB", None);
    report.row("What they add, against their manifests' text", (peak - idle) / written, "x", AtMost(10.0));
    report.row("Until another namespace's resource is Ready meanwhile", waited.as_secs_f64(), "s", None);
    // A kubelet's default time-out.
    report.row("The slowest probe meanwhile", slowest_probe.as_secs_f64() * 1e3, "ms", AtMost(1000.0));
    Ok(())
}

async fn await_settled(rig: &Rig, key: &Key) -> Result<()> {
    rig.cluster.wait_for(key, "to settle", wait::PATIENCE, Object::is_settled).await.map(drop)
}

/// Ends only if a probe fails.
async fn probe(provider: &Provider, slowest: &mut Duration) -> Result<()> {
    let url = format!("http://{}/healthz", provider.address("health").await?);
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(wait::PATIENCE).build()?;
    loop {
        let began = Instant::now();
        client.get(&url).send().await?.error_for_status()?;
        *slowest = began.elapsed().max(*slowest);
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
