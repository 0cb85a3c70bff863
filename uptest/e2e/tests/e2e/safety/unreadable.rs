//! After an upgrade to a package with fewer kinds, their CRDs stay and the provider may not list them.

use azure_native_simulator::Class;
use azure_native_world::{Provider, ProviderOptions, eventually};
use k8s_openapi::api::rbac::v1::ClusterRole;
use kube::{
    Api,
    api::{Patch, PatchParams},
};
use serde_json::json;

use super::{
    lab::{Lab, address_space},
    writes::storage_account,
};

const ACCOUNT: &str = "StorageAccount/store";
const NETWORK: &str = "VirtualNetwork/net";

/// Leaves the provider these of its own resources, and their statuses.
async fn grant(t: &Lab, resources: &[&str]) {
    let resources: Vec<_> = resources.iter().chain(&["*/status"]).collect();
    let patch = json!([{"op": "replace", "path": "/rules/0/resources", "value": resources}]);
    let patch = Patch::<()>::Json(serde_json::from_value(patch).unwrap());
    let roles = Api::<ClusterRole>::all(t.cluster.client.clone());
    roles.patch("provider-azure-native", &PatchParams::default(), &patch).await.unwrap();
}

async fn readiness(provider: &Provider) -> u16 {
    let url = format!("http://{}/readyz", provider.address("health").await.unwrap());
    reqwest::Client::builder().no_proxy().build().unwrap().get(url).send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn nothing_is_removed_while_a_kind_below_it_cannot_be_read() {
    let t = Lab::private().await;
    t.world.install(&["subnets.network.*"]).await.unwrap();
    t.declare_in_group(ACCOUNT, storage_account()).await;
    let kept = json!({"managementPolicies": ["Observe", "Create"], "forProvider": {"storageAccountIdRef": {"name": "store"}}});
    t.put("BlobContainer/kept", kept).await;
    let mut network = address_space();
    network["subnets"] = json!([{"name": "web", "addressPrefix": "10.0.0.0/24"}]);
    t.declare_in_group(NETWORK, network).await;
    t.declare_table("table").await;
    t.all_settled().await;

    // Without its configs, a new leader cannot fill its caches.
    t.provider().kill();
    grant(&t, &[]).await;
    let leader = Provider::start(&t.world.control_plane, ProviderOptions::with_args(["--leader-election"]))
        .await
        .unwrap();
    eventually("the lease", || async {
        leader.logs().contains("keeps failing").then_some(()).ok_or_else(|| leader.logs())
    })
    .await;
    assert_eq!(readiness(&leader).await, 503);

    let configs = ["providerconfigs", "clusterproviderconfigs", "providerconfigusages"];
    grant(&t, &[&configs[..], &["storageaccounts", "virtualnetworks", "routetables"]].concat()).await;
    t.delete(ACCOUNT).await;
    t.edit(NETWORK, json!({"subnets": []})).await;
    t.remove("RouteTable/table").await;
    assert_eq!(readiness(&leader).await, 200);
    t.further(2, Class::Read, &t.arm("Network/virtualNetworks/net")).await;
    assert_eq!(t.ever_deleted(), ["table"]);
    t.message(ACCOUNT, "Synced", "blobcontainers.storage").await;
    t.message(NETWORK, "Synced", "subnets.network").await;

    grant(&t, &["*"]).await;
    t.message(ACCOUNT, "Synced", "BlobContainer").await;
    t.settled(NETWORK).await;
    assert_eq!(t.ever_deleted(), ["table", "web"]);
}
