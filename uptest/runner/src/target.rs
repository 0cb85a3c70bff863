//! The cluster under test.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use azure_native_world::{Account, Cluster, Metrics, World};
use k8s_openapi::api::core::v1::Pod;
use kube::{Api, ResourceExt, api::ListParams};

const PROVIDER_LABEL: &str = "pkg.crossplane.io/provider";
const METRICS_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Target {
    pub cluster: Cluster,
    pub kubeconfig: PathBuf,
    pub metrics: MetricsSource,
    /// How often the resources are polled.
    pub poll: Duration,
    /// `None` for a user's own cluster, where nothing that was there before may be touched.
    pub local: Option<Local>,
}

pub struct Local {
    pub world: Arc<World>,
    pub account: Account,
}

pub enum MetricsSource {
    Url(String),
    /// The pods that Crossplane runs for this provider, through the API server's proxy.
    Pods,
}

impl Target {
    pub async fn local(world: Arc<World>, account: Account) -> Result<Self> {
        Ok(Self {
            cluster: world.cluster()?,
            kubeconfig: world.control_plane.kubeconfig().to_owned(),
            metrics: MetricsSource::Url(world.provider().metrics_url().await?),
            poll: world.provider().options().poll.context("the local provider needs a short poll")?,
            local: Some(Local { world, account }),
        })
    }

    /// The kubeconfig's current context.
    pub async fn remote(kubeconfig: &Path, metrics: MetricsSource, poll: Duration) -> Result<Self> {
        let connect = async {
            let cluster = Cluster::connect(kubeconfig).await?;
            cluster.client.apiserver_version().await?;
            anyhow::Ok(cluster)
        };
        let cluster = connect.await.with_context(|| format!("cannot use {}", kubeconfig.display()))?;
        Ok(Self { cluster, kubeconfig: std::path::absolute(kubeconfig)?, metrics, poll, local: None })
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        let text = match &self.metrics {
            MetricsSource::Url(url) => fetch(url).await,
            MetricsSource::Pods => self.fetch_from_pods().await,
        };
        text.map(Metrics::parse).context("cannot read the provider's metrics; see --metrics-url")
    }

    /// Of every replica together, since only the leader's count.
    async fn fetch_from_pods(&self) -> Result<String> {
        let running = ListParams::default().labels(PROVIDER_LABEL).fields("status.phase=Running");
        let mut pods = Api::<Pod>::all(self.cluster.client.clone()).list(&running).await?.items;
        pods.retain(|pod| pod.labels().get(PROVIDER_LABEL).is_some_and(|name| name.contains("azure-native")));
        ensure!(!pods.is_empty(), "no running pod has `azure-native` in its label {PROVIDER_LABEL}");
        let mut text = String::new();
        for pod in pods {
            let (namespace, name) = (pod.namespace().unwrap_or_default(), pod.name_any());
            let path = format!("/api/v1/namespaces/{namespace}/pods/{name}:8080/proxy/metrics");
            text += &self.cluster.get_text(&path).await?;
        }
        Ok(text)
    }
}

async fn fetch(url: &str) -> Result<String> {
    let mut client = reqwest::Client::builder().timeout(METRICS_TIMEOUT);
    if url.starts_with("http:") {
        // A local or forwarded port, which needs neither a proxy nor the slow reading of the system's roots.
        client = client.no_proxy().tls_certs_only([]);
    }
    Ok(client.build()?.get(url).send().await?.error_for_status()?.text().await?)
}
