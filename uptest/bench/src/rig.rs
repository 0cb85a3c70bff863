//! A fresh world for one measurement.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use azure_native_catalog::GROUP_SUFFIX;
use azure_native_simulator::{Counts, Settings};
use azure_native_world::{Account, Cluster, Key, Metrics, Provider, ProviderOptions, World, wait};

use crate::fleet;

const LONGEST_START: Duration = Duration::from_mins(30);

pub struct Rig {
    pub world: Arc<World>,
    pub cluster: Cluster,
    pub account: Account,
}

impl Rig {
    /// With the fleet's CRDs, and no provider.
    pub async fn new(settings: Settings) -> Result<Self> {
        let rig = Self::bare(settings).await?;
        let crds = fleet::KINDS.iter().map(|kind| {
            let resource = Key::parse(&format!("{kind}/any"), "")?.resource;
            Ok(format!("{}.{}", resource.plural, resource.group))
        });
        let crds = crds.collect::<Result<Vec<_>>>()?;
        rig.world.install(&crds.iter().map(String::as_str).collect::<Vec<_>>()).await?;
        rig.await_garbage_collector().await?;
        Ok(rig)
    }

    /// With only the configs' CRDs.
    pub async fn bare(settings: Settings) -> Result<Self> {
        let world = World::without_provider().await?;
        let account = world.open_account("fleet").await?;
        // The empty ID is that of all that lies outside a subscription.
        for subscription in ["", &account.subscription] {
            world
                .azure
                .configure(subscription, |own| *own = Settings { keep_log: false, ..settings.clone() });
        }
        Ok(Self { cluster: world.cluster()?, world, account })
    }

    /// Its watches add to the cost of every write, and a short run would be over before they opened.
    pub async fn await_garbage_collector(&self) -> Result<()> {
        self.world.control_plane.restart_controller_manager().await?;
        wait::until("the garbage collector's watches", wait::PATIENCE, || async {
            let labels = [("resource", "providerconfigusages"), ("verb", "WATCH")];
            let watches = self.api_metrics().await?.sum("apiserver_longrunning_requests", &labels);
            Ok(if watches > 0.0 { Ok(()) } else { Err("none is on the usages".into()) })
        })
        .await
    }

    async fn api_metrics(&self) -> Result<Metrics> {
        Ok(Metrics::parse(self.cluster.get_text("/metrics").await?))
    }

    /// Returns once its caches are full. Without `poll`, it has the default of ten minutes.
    pub async fn start_provider(&self, poll: Option<Duration>, rate_limits: bool) -> Result<Provider> {
        let args = vec![format!("--arm-rate-limits={rate_limits}")];
        self.start(ProviderOptions { poll, args, ..Default::default() }).await
    }

    pub async fn start(&self, options: ProviderOptions) -> Result<Provider> {
        let provider = Provider::start(&self.world.control_plane, options).await?;
        wait::until("the provider to start", LONGEST_START, || async {
            provider.check_running()?;
            Ok(provider.logs().rfind(r#""message":"started""#).map(drop).ok_or_else(String::new))
        })
        .await?;
        Ok(provider)
    }

    pub fn counts(&self) -> Counts {
        self.world.azure.counts("")
    }

    pub fn arm_reads(&self) -> f64 {
        let Counts { reads, lists, polls, actions, .. } = self.counts();
        (reads + lists + polls + actions) as f64
    }

    pub fn arm_writes(&self) -> f64 {
        let Counts { writes, deletes, .. } = self.counts();
        (writes + deletes) as f64
    }

    pub async fn all_writes(&self) -> Result<f64> {
        Ok(self.arm_writes() + self.api_writes().await?)
    }

    pub async fn api_server_allocated(&self) -> Result<f64> {
        Ok(self.api_metrics().await?.sum("go_memstats_alloc_bytes_total", &[]))
    }

    /// The writes that the API server has served to anything that the provider writes.
    pub async fn api_writes(&self) -> Result<f64> {
        Ok(self.api_metrics().await?.sum_where("apiserver_request_total", |labels| {
            let label = |name| labels.get(name).map_or("", String::as_str);
            matches!(label("verb"), "POST" | "PUT" | "PATCH" | "APPLY" | "DELETE")
                && (label("group").ends_with(GROUP_SUFFIX)
                    || matches!(label("resource"), "events" | "secrets" | "configmaps"))
        }))
    }
}
