//! Objects come back without their status, one by one. Nothing changes in Azure, and nothing is orphaned.

use azure_native_contract::{FINALIZER, annotation::RECONCILE_REQUESTED_AT};
use azure_native_simulator::{Class, Fault};
use serde_json::{Value, json};

use super::lab::{Lab, address_space, in_group, met};

const SUBNET: &str = "Subnet/web";

/// A backup tool keeps the finalizer and the annotations. Manifests that are applied anew have neither.
fn metadata(from_backup: bool) -> Value {
    let mut metadata = json!({"labels": {"use": "yes"}});
    if from_backup {
        metadata["finalizers"] = json!([FINALIZER]);
        metadata["annotations"] = json!({RECONCILE_REQUESTED_AT: "long ago"});
    }
    metadata
}

/// Creates the objects in the given order, loses them all, and restores them in the opposite one.
async fn restore(t: &Lab, objects: &[(&str, Value)], from_backup: bool) {
    for (name, spec) in objects {
        t.declare_with(name, metadata(false), spec.clone()).await;
        t.settled(name).await;
    }
    for (name, _) in objects.iter().rev() {
        t.lose(name).await;
    }
    let writes = t.writes().len();
    for (name, spec) in objects.iter().rev() {
        t.declare_with(name, metadata(from_backup), spec.clone()).await;
        t.wait(name, "to be reconciled", |it| it.condition("Synced").is_some()).await;
        // For longer than the grace period.
        t.further(
            4,
            Class::Read,
            t.wait(name, "to be read", |it| it.id().is_some()).await.id().unwrap().as_str(),
        )
        .await;
        assert_eq!(t.writes().len(), writes, "after {name}: {:#?}", &t.writes()[writes..]);
    }
    t.all_settled().await;
    t.polls(1).await;
    assert_eq!(t.writes().len(), writes);
}

fn guarded_subnet(t: &Lab) -> Value {
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let guard = json!({"idSelector": {"matchLabels": {"use": "yes"}}});
    json!({"forProvider": {"virtualNetworkId": network, "addressPrefix": "10.0.0.0/24", "networkSecurityGroup": guard}})
}

fn plain() -> Value {
    json!({"forProvider": in_group(json!({}))})
}

#[tokio::test]
async fn a_selector_keeps_its_choice_though_another_match_comes_back_first() {
    let restored = async |from_backup| {
        let t = Lab::shared().await;
        let (strict, open) = ("NetworkSecurityGroup/strict", "NetworkSecurityGroup/open");
        restore(&t, &[(strict, plain()), (SUBNET, guarded_subnet(&t)), (open, plain())], from_backup).await;
    };
    tokio::join!(restored(true), restored(false));
}

#[tokio::test]
async fn a_list_does_not_shrink_to_the_matches_that_are_back() {
    let restored = async |from_backup| {
        let t = Lab::shared().await;
        let selector = json!({"kind": "UserAssignedIdentity", "matchLabels": {"use": "yes"}});
        let alert = json!({"scopesSelector": selector, "actions": {}, "condition": {"allOf": [{"field": "category"}]}});
        let alert = ("ActivityLogAlert/alert", json!({"forProvider": in_group(alert)}));
        t.declare_with("UserAssignedIdentity/a", metadata(false), plain()).await;
        t.settled("UserAssignedIdentity/a").await;
        restore(&t, &[("UserAssignedIdentity/b", plain()), alert], from_backup).await;
    };
    tokio::join!(restored(true), restored(false));
}

#[tokio::test]
async fn a_parent_that_owns_its_list_exactly_waits_for_its_childrens_objects() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let child = json!({"forProvider": {"virtualNetworkId": network, "addressPrefix": "10.0.0.0/24"}});
    let mut fields = in_group(address_space());
    fields["subnets"] = json!([]);
    let parent = json!({"forProvider": fields, "diff": {"rules": [{"path": "subnets", "compare": "Exact"}]}});
    restore(&t, &[(SUBNET, child), ("VirtualNetwork/net", parent)], true).await;
}

#[tokio::test]
async fn an_adopting_selector_replaces_what_azure_has_when_asked_to() {
    let t = Lab::shared().await;
    let (spec, theirs) = (guarded_subnet(&t), t.seed("Network/networkSecurityGroups/theirs", json!({})));
    let fields = json!({"addressPrefix": "10.0.0.0/24", "networkSecurityGroup": {"id": theirs}});
    let id = t.seed("Network/virtualNetworks/net/subnets/web", fields);
    t.declare_with("NetworkSecurityGroup/ours", metadata(false), plain()).await;
    t.put(SUBNET, spec).await;
    t.message(SUBNET, "Synced", RECONCILE_REQUESTED_AT).await;
    t.annotate(SUBNET, RECONCILE_REQUESTED_AT, Some("now")).await;
    t.settled(SUBNET).await;
    let guard = t.read(&id)["properties"]["networkSecurityGroup"]["id"].to_string();
    assert!(guard.contains("/ours"), "{guard}");
}

#[tokio::test]
async fn a_restored_object_that_is_deleted_during_an_outage_waits_and_deletes_across_a_restart() {
    let t = Lab::private().await;
    let (name, id) = ("RouteTable/table", t.seed("Network/routeTables/table", json!({})));
    let outage = t.inject(&id, Class::Read, Fault::error(503, "ServiceUnavailable", "Later."));
    t.declare_with(name, metadata(true), plain()).await;
    t.message(name, "Synced", "ServiceUnavailable").await;
    t.provider().kill();
    t.delete(name).await;
    t.provider().restart().await.unwrap();
    met(&outage, outage.hits() + 2).await;
    drop(outage);
    t.gone(name).await;
    assert!(!t.exists(&id));
}
