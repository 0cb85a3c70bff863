use azure_native_catalog::GROUP_SUFFIX;
use azure_native_world::project_root;
use kube::{ResourceExt, api::ListParams};
use serde_json::json;

use super::{
    crossplane::{Crossplane, RBAC_LIMITS, core_limits, key},
    isolation::isolated,
    programs::{CRDS, SERVER},
    registry::{Registry, chosen_kinds},
};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs CROSSPLANE_DIR"]
async fn the_package_installs_and_makes_a_resource_ready() {
    isolated(module_path!(), "the_package_installs_and_makes_a_resource_ready", &[SERVER, CRDS], install())
        .await;
}

async fn our_crds(crossplane: &Crossplane) -> Vec<String> {
    let api = crossplane.cluster.api(&key("apiextensions.k8s.io/v1", "CustomResourceDefinition", ""));
    let names = api.list_metadata(&ListParams::default()).await.unwrap().into_iter().map(|it| it.name_any());
    names.filter(|name| name.ends_with(GROUP_SUFFIX)).collect()
}

async fn install() {
    let registry = Registry::start().await;
    let package = registry.publish("today", &chosen_kinds()).await;
    let crossplane = Crossplane::start(&[]).await;
    crossplane.apply_file(&project_root().join("examples/operating/runtime-config.yaml")).await;
    crossplane.install(&package.reference).await;

    // The configs are served at once, and no kind is until a policy names it.
    let mut expected: Vec<_> = azure_native_config::crds().iter().map(ResourceExt::name_any).collect();
    expected.sort();
    assert_eq!(our_crds(&crossplane).await, expected);
    let policy = package.folder.join("activation-policy.yaml");
    crossplane.apply_file(&policy).await;
    let policy: serde_json::Value =
        serde_saphyr::from_str(&std::fs::read_to_string(policy).unwrap()).unwrap();
    let patterns: Vec<String> = serde_json::from_value(policy["spec"]["activate"].clone()).unwrap();
    expected.extend(azure_native_kinds::matching(&patterns).unwrap().iter().map(|entry| entry.crd_name()));
    expected.sort();
    crossplane.serves(&expected).await;

    let t = crossplane.scope().await;
    t.put("ResourceGroup/first", json!({"forProvider": {"location": "westeurope"}})).await;
    let storage = json!({
        "resourceGroupNameRef": {"name": "first"}, "location": "westeurope", "kind": "StorageV2", "sku": {"name": "Standard_LRS"},
    });
    let secret = json!({"name": "files"});
    t.put("StorageAccount/files", json!({"forProvider": storage, "writeConnectionSecretToRef": secret}))
        .await;
    t.all_settled().await;
    t.secret("files", "connectionString").await;
    t.event("StorageAccount/files", "CreatedExternalResource").await;
    assert!(t.azure().get(t.get("StorageAccount/files").await.id().unwrap().as_str()).is_some());

    let group = format!("resources.{GROUP_SUFFIX}");
    assert!(crossplane.pod_may("patch", &group, "resourcegroups").await);
    assert!(!crossplane.pod_may("delete", &group, "resourcegroups").await);
    t.delete_all().await;
    assert_eq!(t.azure().ids(&t.account.scope()), [""; 0]);

    crossplane.at_rest().await;
    assert_eq!(our_crds(&crossplane).await, expected);
    assert_eq!(crossplane.kubelet.pods.lock().len(), 1);
    // The rest is for the garbage between two collections, and for Go's own.
    assert!(crossplane.core_live_mib() < core_limits().memory_mib * 0.8);
    assert!(crossplane.rbac_usage().fits(RBAC_LIMITS.memory_mib));
}
