//! A namespace's deletion ends, though it takes the credentials along.

use azure_native_simulator::{Class, Fault, Requests};
use azure_native_world::{Object, ProviderOptions, Scope, eventually};
use serde_json::json;

use super::lab::{Lab, in_group, met};

const SECRET: &str = "Secret/azure-credentials";
const TABLE: &str = "RouteTable/table";

fn is_held(object: &Object) -> bool {
    object.metadata.finalizers.as_ref().is_some_and(|all| !all.is_empty())
}

#[tokio::test]
async fn a_namespace_with_its_credentials_is_deleted_with_its_resources_across_a_restart() {
    let own = Lab::within(Scope::private(ProviderOptions::with_args(["--trust-namespaced-configs"])).await);
    let (shared, outsider) = (own.neighbour().await, own.neighbour().await);
    let config = json!({
        "apiVersion": "azurenative.m.crossplane.io/v1beta1",
        "kind": "ProviderConfig",
        "metadata": {"name": "own"},
        "spec": own.world.config_spec(&own.account),
    });
    own.apply(&config.to_string()).await;
    let through = |kind, name: &str| json!({"forProvider": in_group(json!({})), "providerConfigRef": {"kind": kind, "name": name}});
    own.put(TABLE, through("ProviderConfig", "own")).await;
    shared.declare_table("table").await;
    // A user that stays must not keep the namespace of its config's Secret for ever.
    outsider.put("RouteTable/outside", through("ClusterProviderConfig", &shared.account.namespace)).await;
    own.world.control_plane.restart_controller_manager().await.unwrap();
    for t in [&own, &shared, &outsider] {
        t.all_settled().await;
    }

    let outage = Fault::error(503, "ServiceUnavailable", "Later.");
    let outage = own.azure().inject(Requests::under("").class(Class::Read), outage);
    for t in [&own, &shared] {
        t.delete(&format!("Namespace/{}", t.account.namespace)).await;
    }
    for t in [&own, &shared] {
        for name in [TABLE, SECRET] {
            t.wait(name, "to be deleted, and held", |it| it.metadata.deletion_timestamp.is_some()).await;
        }
    }
    own.provider().restart().await.unwrap();
    met(&outage, outage.hits() + 12).await;
    drop(outage);
    for t in [&own, &shared] {
        t.gone(&format!("Namespace/{}", t.account.namespace)).await;
        assert!(!t.exists(&t.table("table")));
    }
    assert!(shared.exists(&shared.table("outside")));
}

#[tokio::test]
async fn credentials_are_held_only_while_they_have_users_and_can_still_be_replaced() {
    let t = Lab::shared().await;
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "azure-credentials"}, "data": t.get(SECRET).await.data["data"]});
    t.declare_table("table").await;
    t.settled(TABLE).await;
    assert!(is_held(&t.get(SECRET).await));

    t.remove(SECRET).await;
    t.message(TABLE, "Synced", "does not exist").await;
    t.apply(&secret.to_string()).await;
    t.wait(SECRET, "to be held again", is_held).await;
    t.remove(TABLE).await;
    t.wait(SECRET, "to be let go", |it| !is_held(it)).await;
}

#[tokio::test]
async fn credentials_are_held_before_an_objects_finalizer_and_only_once_while_that_is_refused() {
    let t = Lab::shared().await;
    let name = &t.account.namespace;
    t.apply(&format!(
        "
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {{name: {name}}}
spec:
  matchConstraints:
    namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: {name}}}}}
    resourceRules: [{{apiGroups: ['*'], apiVersions: ['*'], operations: [UPDATE], resources: [routetables]}}]
  validations: [{{expression: 'false', message: no updates here}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {{name: {name}}}
spec: {{policyName: {name}, validationActions: [Deny]}}
"
    ))
    .await;
    t.put("RouteTable/probe", json!({"forProvider": in_group(json!({})), "managementPolicies": []})).await;
    eventually("the policy to be in force", || async {
        let answer = t.try_patch("RouteTable/probe", json!({"metadata": {"labels": {"a": "b"}}})).await;
        answer.err().ok_or_else(String::new)
    })
    .await;

    t.declare_table("table").await;
    t.message(TABLE, "Synced", "no updates here").await;
    let held = t.get(SECRET).await;
    assert!(is_held(&held));
    eventually("more tries", || async {
        let tries = t.events(TABLE).await.iter().filter_map(|event| event.count).max();
        tries.filter(|tries| *tries >= 4).ok_or_else(String::new)
    })
    .await;
    assert_eq!(t.get(SECRET).await.metadata.resource_version, held.metadata.resource_version);

    t.remove(TABLE).await;
    t.wait(SECRET, "to be let go", |it| !is_held(it)).await;
}
