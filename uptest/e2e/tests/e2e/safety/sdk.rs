//! Microsoft's own Python SDK, as a second opinion on the simulator and on what the provider sends.

use std::{fs, path::PathBuf};

use azure_native_world::{cache_folder, project_root};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::process::Command;

use super::lab::{Lab, address_space, cluster, pool};

fn source(file: &str) -> PathBuf {
    project_root().join("uptest/simulator/sdk").join(file)
}

async fn run(command: &mut Command) {
    let status =
        command.kill_on_drop(true).status().await.unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(status.success(), "{:?}: {status}", command.as_std().get_args());
}

/// The interpreter of a virtual environment that has the pinned packages.
async fn python() -> PathBuf {
    let requirements = source("requirements.txt");
    let digest = Sha256::digest(fs::read(&requirements).unwrap());
    let folder = cache_folder()
        .unwrap()
        .join(format!("python-sdk-{:08x}", u32::from_be_bytes(digest[..4].try_into().unwrap())));
    let (python, complete) = (folder.join("bin/python"), folder.join("complete"));
    if !complete.exists() {
        run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&folder)).await;
        run(Command::new(&python)
            .args(["-m", "pip", "install", "--quiet", "--no-compile", "-r"])
            .arg(requirements))
        .await;
        fs::write(complete, "").unwrap();
    }
    python
}

#[tokio::test]
#[ignore = "installs Python packages"]
async fn microsofts_sdk_uses_the_simulator_and_reads_what_the_provider_made() {
    let python = python().await;
    let t = Lab::shared().await;
    t.configure(|settings| settings.page_size = 1);
    t.declare_in_group("VirtualNetwork/net", address_space()).await;
    t.declare(
        "Subnet/nodes",
        json!({"virtualNetworkIdRef": {"name": "net"}, "addressPrefix": "10.0.1.0/24"}),
    )
    .await;
    t.declare_in_group("ManagedCluster/aks", cluster(&[pool("system", "System")])).await;
    let work =
        json!({"managedClusterIdRef": {"name": "aks"}, "count": 3, "vnetSubnetIDRef": {"name": "nodes"}});
    t.declare("AgentPool/work", work).await;
    t.all_settled().await;

    let ca = t.world.control_plane.sandbox().write("simulator-ca.pem", t.azure().ca_pem()).unwrap();
    let mut check = Command::new(python);
    check.arg(source("check.py")).env_clear().env("CREDENTIALS", t.world.credentials(&t.account).to_string());
    run(check.env("ENDPOINT", t.azure().url()).env("CA_FILE", ca)).await;

    let group = format!("{}/resourceGroups/sdk", t.subscription());
    let counts = t.azure().counts(&group);
    assert!(counts.writes > 0 && counts.polls > 0 && counts.lists > 0 && counts.deletes > 0, "{counts:?}");
    assert!(!t.exists(&group));
}
