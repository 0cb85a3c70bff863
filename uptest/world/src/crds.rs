//! Installs CRDs as a user does: from the provider's `crds` command.

use anyhow::{Context, Result, ensure};
use azure_native_catalog::GROUP_SUFFIX;
use futures::{StreamExt, TryStreamExt, stream};
use kube::{ResourceExt, api::DynamicObject};
use tokio::process::Command;

use crate::{
    Cluster, manifest, provider_binary,
    wait::{self, PATIENCE},
};

const AT_ONCE: usize = 8;

/// The configs' CRDs, and those that match the patterns; with no pattern, the core groups'.
pub async fn print(patterns: &[String]) -> Result<Vec<DynamicObject>> {
    let mut command = Command::new(provider_binary().await?);
    let output = command.arg("crds").args(patterns).kill_on_drop(true).output().await?;
    ensure!(output.status.success(), "`crds` failed: {}", String::from_utf8_lossy(&output.stderr));
    manifest::parse(str::from_utf8(&output.stdout)?)
}

pub async fn of_configs() -> Result<Vec<DynamicObject>> {
    // The command prints at least one kind's beside them.
    let mut crds = print(&["resourcegroups.resources.*".to_owned()]).await?;
    crds.retain(|crd| crd.data["spec"]["group"] == GROUP_SUFFIX);
    Ok(crds)
}

/// Creates those that are missing, and waits until all are served.
pub async fn install(cluster: &Cluster, crds: &[DynamicObject]) -> Result<()> {
    let installs: Vec<_> = crds.iter().map(|crd| install_one(cluster, crd)).collect();
    stream::iter(installs).buffer_unordered(AT_ONCE).try_collect().await
}

async fn install_one(cluster: &Cluster, crd: &DynamicObject) -> Result<()> {
    cluster.create(crd).await?;
    let (name, spec) = (crd.name_any(), &crd.data["spec"]);
    let (plural, group) = name.split_once('.').with_context(|| format!("`{name}` is no name for a CRD"))?;
    let version = spec["versions"][0]["name"].as_str().with_context(|| format!("{name} has no version"))?;
    // Discovery lists it once it is established, and is far smaller to read than the CRD.
    wait::until(&format!("{name} to be established"), PATIENCE, || async {
        Ok(match cluster.client.list_api_group_resources(&format!("{group}/{version}")).await {
            Ok(list) if list.resources.iter().any(|resource| resource.name == plural) => Ok(()),
            Ok(_) => Err("its group does not list it".to_owned()),
            Err(error) => Err(error.to_string()),
        })
    })
    .await
}
