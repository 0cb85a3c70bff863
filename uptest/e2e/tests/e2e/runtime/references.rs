//! References and selectors, as the controller resolves and follows them.

use azure_native_world::Scope;
use serde_json::json;

use super::*;

fn manifest(name: &str, metadata: Value, spec: Value) -> String {
    let (kind, name) = name.split_once('/').unwrap();
    let group = if kind == "UserAssignedIdentity" { "managedidentity" } else { "network" };
    let api_version = format!("{group}.azurenative.m.crossplane.io/v1beta1");
    let metadata = with(metadata, "name", json!(name));
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}).to_string()
}

fn network(subnets: Value) -> Value {
    in_group(json!({"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": subnets}))
}

fn never_polled() -> Value {
    json!({"annotations": {annotation::POLL_INTERVAL: "8000h"}})
}

fn group_id(t: &Scope, name: &str) -> String {
    id_in_group(t, &format!("Microsoft.Network/networkSecurityGroups/{name}"))
}

const FIRST_SUBNETS_GROUP: &str = "/properties/subnets/0/properties/networkSecurityGroup/id";

async fn network_uses(t: &Scope, group: &str) {
    let (network, wanted) = (id_in_group(t, "Microsoft.Network/virtualNetworks/net"), group_id(t, group));
    eventually(&format!("the subnet to use {group}"), || async {
        let body = t.azure().get(&network).unwrap_or_default();
        let used = body.pointer(FIRST_SUBNETS_GROUP).and_then(Value::as_str);
        used.filter(|used| used.eq_ignore_ascii_case(&wanted)).map(drop).ok_or_else(|| body.to_string())
    })
    .await;
}

fn guarded_by(reference: Value) -> Value {
    network(json!([{"name": "a", "addressPrefix": "10.0.0.0/24", "networkSecurityGroup": reference}]))
}

#[tokio::test]
async fn a_waiting_reference_is_woken_by_its_target_and_reapplying_does_not_fight_it() {
    let t = Scope::shared().await;
    seed_group(&t);
    let desired =
        manifest("VirtualNetwork/net", never_polled(), guarded_by(json!({"idRef": {"name": "guard"}})));
    t.apply(&desired).await;
    t.message("VirtualNetwork/net", "Synced", "guard").await;
    t.event("VirtualNetwork/net", "CannotResolveResourceReferences").await;
    assert!(t.writes().is_empty());

    t.put("NetworkSecurityGroup/guard", in_group(json!({}))).await;
    let settled = t.settled("VirtualNetwork/net").await;
    network_uses(&t, "guard").await;

    let writes = t.writes().len();
    for _ in 0..3 {
        t.apply(&desired).await;
    }
    let reapplied = t.get("VirtualNetwork/net").await;
    assert_eq!((reapplied.metadata.generation, &reapplied.status), (Some(1), &settled.status));
    request_reconcile(&t, "VirtualNetwork/net", "again").await;
    assert_eq!(t.writes().len(), writes);
}

#[tokio::test]
async fn a_selector_keeps_its_choice_unless_it_is_to_resolve_always() {
    let t = Scope::shared().await;
    seed_group(&t);
    let label =
        async |name: &str, value: Value| t.patch(name, json!({"metadata": {"labels": {"use": value}}})).await;
    for name in ["NetworkSecurityGroup/old", "NetworkSecurityGroup/new"] {
        t.put(name, in_group(json!({}))).await;
        t.settled(name).await;
    }
    let selecting = |resolve: &str| {
        let selector = json!({"matchLabels": {"use": "yes"}, "policy": {"resolve": resolve}});
        manifest("VirtualNetwork/net", never_polled(), guarded_by(json!({"idSelector": selector})))
    };
    t.apply(&selecting("IfNotPresent")).await;
    t.reason("VirtualNetwork/net", "Synced", "ReconcileError").await;
    label("NetworkSecurityGroup/old", json!("yes")).await;
    t.settled("VirtualNetwork/net").await;

    label("NetworkSecurityGroup/old", Value::Null).await;
    label("NetworkSecurityGroup/new", json!("yes")).await;
    request_reconcile(&t, "VirtualNetwork/net", "look-again").await;
    t.settled("VirtualNetwork/net").await;
    network_uses(&t, "old").await;

    t.apply(&selecting("Always")).await;
    network_uses(&t, "new").await;
    label("NetworkSecurityGroup/old", json!("yes")).await;
    label("NetworkSecurityGroup/new", Value::Null).await;
    network_uses(&t, "old").await;
}

#[tokio::test]
async fn match_controller_ref_finds_the_sibling_of_the_same_composite() {
    let t = Scope::shared().await;
    seed_group(&t);
    let composed_by = async |composite: &str| {
        t.apply(
            &json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": composite}}).to_string(),
        )
        .await;
        let uid = t.get(&format!("ConfigMap/{composite}")).await.metadata.uid;
        json!({"ownerReferences": [
            {"apiVersion": "v1", "kind": "ConfigMap", "name": composite, "uid": uid, "controller": true}
        ]})
    };
    let (theirs, ours) = (composed_by("theirs").await, composed_by("ours").await);
    t.apply(&manifest("NetworkSecurityGroup/a-theirs", theirs, in_group(json!({})))).await;
    t.settled("NetworkSecurityGroup/a-theirs").await;
    let selector = json!({"idSelector": {"matchControllerRef": true}});
    t.apply(&manifest("VirtualNetwork/net", ours.clone(), guarded_by(selector))).await;
    t.apply(&manifest("NetworkSecurityGroup/b-ours", ours, in_group(json!({})))).await;
    network_uses(&t, "b-ours").await;
}

#[tokio::test]
async fn an_optional_reference_is_done_without_and_a_reference_reaches_another_namespace() {
    let t = Scope::shared().await;
    let other = Scope::new(t.world.clone()).await;
    seed_group(&other);
    let namespace = &other.account.namespace;
    let reference = json!({"name": "guard", "namespace": namespace, "policy": {"resolution": "Optional"}});
    let mut spec = guarded_by(json!({"idRef": reference}));
    spec["forProvider"]["subscriptionId"] = json!(other.account.subscription);
    t.put("VirtualNetwork/net", spec).await;
    t.settled("VirtualNetwork/net").await;

    other.put("NetworkSecurityGroup/guard", in_group(json!({}))).await;
    network_uses(&other, "guard").await;
}

#[tokio::test]
async fn a_role_assignment_takes_a_principal_and_a_scope_of_any_kind() {
    let t = Scope::shared().await;
    t.put("ResourceGroup/rg", json!({"forProvider": {"location": LOCATION}})).await;
    t.put("UserAssignedIdentity/app", in_group(json!({}))).await;
    let scope = json!({"name": "rg", "apiVersion": "resources.azurenative.m.crossplane.io/v1beta1", "kind": "ResourceGroup"});
    let reader = "/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7";
    let fields = json!({"scopeIdRef": scope, "principalIdRef": {"name": "app"}, "roleDefinitionId": reader});
    t.put("RoleAssignment/reader", json!({"forProvider": fields})).await;

    let assignment = t.settled("RoleAssignment/reader").await;
    let principal = t.get("UserAssignedIdentity/app").await.at_provider()["principalId"].clone();
    assert!(principal.is_string());
    assert_eq!(assignment.at_provider()["principalId"], principal);
    assert_eq!(assignment.id().unwrap().parent(), Some(t.id("resourceGroups/rg")));
}
