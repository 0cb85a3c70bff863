//! `--kubeconfig`, with the local world standing in for a user's cluster and subscription.

use std::fs;

use azure_native_simulator::{Class, Fault, Requests};
use azure_native_world::{Scope, Signal, eventually};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::manifest;
use crate::program::Program;

fn own(kind: &str, name: &str, for_provider: Value) -> String {
    let config = json!({"kind": "ClusterProviderConfig", "name": "${data.namespace}"});
    let update = [("update-parameter", r#"{"tags": {"stage": "two"}}"#)];
    manifest(kind, name, &update, json!({"forProvider": for_provider, "providerConfigRef": config}))
}

fn group(name: &str) -> String {
    own("resources/ResourceGroup", name, json!({"location": "westeurope"}))
}

fn network(group: &str) -> String {
    let space = json!({"addressPrefixes": ["10.0.0.0/16"]});
    let fields =
        json!({"resourceGroupNameRef": {"name": group}, "location": "westeurope", "addressSpace": space});
    own("network/VirtualNetwork", "new", fields)
}

fn secret(name: &str) -> String {
    format!(
        "---\n{{apiVersion: v1, kind: Secret, metadata: {{name: {name}, namespace: '${{data.namespace}}'}}}}\n"
    )
}

async fn uptest(test: &Scope, manifests: &str, has_metrics: bool) -> (Program, TempDir) {
    test.world.install(&["resourcegroups.resources.*", "virtualnetworks.network.*"]).await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    fs::write(path("all.yaml"), manifests).unwrap();
    fs::write(path("data"), format!("namespace: {}", test.account.namespace)).unwrap();
    let mut args = vec![
        path("all.yaml"),
        format!("--data-source={}", path("data")),
        format!("--junit={}", path("junit.xml")),
        format!("--kubeconfig={}", test.world.control_plane.kubeconfig().display()),
        "--poll=1s".into(),
        "--quiet-polls=1".into(),
        "--default-timeout=150".into(),
    ];
    if has_metrics {
        args.push(format!("--metrics-url={}", test.provider().metrics_url().await.unwrap()));
    }
    (Program::start("uptest", &args.iter().map(String::as_str).collect::<Vec<_>>()).await, folder)
}

#[tokio::test]
async fn what_was_there_before_is_neither_changed_nor_deleted() {
    let test = Scope::shared().await;
    let in_azure = test.id("resourceGroups/in-azure");
    test.azure().put(in_azure.as_str(), json!({"location": "westeurope"})).unwrap();
    test.apply(&[group("in-cluster"), secret("old")].concat()).await;
    let in_cluster = test.settled("ResourceGroup/in-cluster").await;

    let manifests =
        [group("in-azure"), group("in-cluster"), network("in-cluster"), secret("old"), secret("new")];
    let (mut uptest, folder) = uptest(&test, &manifests.concat(), true).await;
    let output = uptest.exits(Some(1)).await;
    assert!(output.contains("in-azure was in Azure before this run"), "{output}");
    assert!(output.contains("ResourceGroup/in-cluster: an object of this name"), "{output}");
    assert_eq!(output.matches("ok      VirtualNetwork/new").count(), 7, "{output}");
    assert_eq!(fs::read_to_string(folder.path().join("junit.xml")).unwrap().matches("<failure").count(), 2);

    let groups = [in_azure.to_string(), test.id("resourceGroups/in-cluster").to_string()];
    assert_eq!(test.azure().ids(&test.account.scope()), groups);
    assert!(test.azure().writes(in_azure.as_str()).is_empty());
    assert_eq!(
        test.get("ResourceGroup/in-cluster").await.metadata.generation,
        in_cluster.metadata.generation
    );
    assert!(test.try_get("Secret/old").await.is_some());
    for made in ["Secret/new", "ResourceGroup/in-azure", "VirtualNetwork/new"] {
        assert!(test.try_get(made).await.is_none(), "{made}");
    }
}

#[tokio::test]
async fn an_interrupt_during_a_creation_leaves_nothing_in_azure() {
    let test = Scope::shared().await;
    let id = test.id("resourceGroups/new/providers/Microsoft.Network/virtualNetworks/new");
    let held = test.azure().inject(Requests::to(id.as_str()).class(Class::Write), Fault::HoldOperation);
    let (mut uptest, _folder) = uptest(&test, &[group("new"), network("new")].concat(), true).await;
    eventually("the network's creation", || async {
        if held.hits() > 0 { Ok(()) } else { Err("none".into()) }
    })
    .await;

    uptest.signal(Signal::SIGINT);
    uptest.prints("Deleting what this run made").await;
    drop(held);
    let output = uptest.exits(Some(1)).await;
    assert_eq!(test.azure().ids(&test.account.scope()), [""; 0], "{output}");
}

#[tokio::test]
async fn an_interrupt_during_the_import_leaves_nothing_in_azure() {
    let test = Scope::shared().await;
    let (mut uptest, _folder) = uptest(&test, &[group("new"), network("new")].concat(), true).await;
    // A second finalizer holds the run at the point where the group's object is gone.
    uptest.prints("ok      VirtualNetwork/new").await;
    let finalizers = |names: &[&str]| json!({"metadata": {"finalizers": names}});
    test.patch("VirtualNetwork/new", finalizers(&[azure_native_contract::FINALIZER, "example.com/hold"]))
        .await;
    test.gone("ResourceGroup/new").await;

    uptest.signal(Signal::SIGINT);
    uptest.prints("Deleting what this run made").await;
    test.patch("VirtualNetwork/new", finalizers(&[])).await;
    let output = uptest.exits(Some(1)).await;
    assert_eq!(test.azure().ids(&test.account.scope()), [""; 0], "{output}");
}

#[tokio::test]
async fn without_metrics_nothing_is_made() {
    let test = Scope::shared().await;
    let (mut uptest, _folder) = uptest(&test, &group("new"), false).await;
    let output = uptest.exits(Some(1)).await;
    assert!(output.contains("see --metrics-url: no running pod"), "{output}");
    assert!(test.requests().is_empty());
}
