//! The example program, against a real API server.

use azure_native_catalog::KindName;
use azure_native_types::containerservice::ManagedCluster;
use azure_native_world::{ControlPlane, crds};
use kube::{
    Api,
    api::{Patch, PatchParams},
};
use serde_json::json;

#[path = "../../examples/clusters.rs"]
#[allow(dead_code, reason = "its `main` only finds the client")]
mod clusters;

#[tokio::test]
async fn the_example_applies_a_cluster_and_reads_its_status() {
    let control_plane = ControlPlane::start().await.unwrap();
    let cluster = control_plane.cluster().unwrap();
    let kind = azure_native_kinds::find(&KindName::new("containerservice", "ManagedCluster")).unwrap();
    crds::install(&cluster, &[serde_json::from_value(azure_native_crd::crd(kind)).unwrap()]).await.unwrap();
    let run = |name| clusters::apply_and_list(cluster.client.clone(), name, "group");
    assert_eq!(run("a").await.unwrap(), ["a: not in Azure yet"]);

    let status = Patch::Merge(json!({"status": {"atProvider": {"powerState": {"code": "Hibernating"}}}}));
    let api = Api::<ManagedCluster>::default_namespaced(cluster.client.clone());
    api.patch_status("a", &PatchParams::default(), &status).await.unwrap();
    assert_eq!(run("b").await.unwrap(), ["a: Hibernating", "b: not in Azure yet"]);
}
