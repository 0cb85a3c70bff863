//! An object stands for one resource, and no edit makes it forget that one.

use azure_native_contract::annotation::EXTERNAL_NAME;
use azure_native_simulator::{Class, Fault, Settings};
use serde_json::{Value, json};

use super::lab::{Lab, met};

const MEMBER: &str = "FleetMember/member";

fn member(t: &Lab, fleet: &str) -> Value {
    json!({"fleetId": fleet, "clusterResourceId": t.arm("ContainerService/managedClusters/aks")})
}

pub fn role_assignment(scope: &str, principal: u8) -> Value {
    json!({
        "scopeId": scope,
        "principalId": format!("aaaaaaaa-0000-4000-8000-{principal:012}"),
        "roleDefinitionId": "/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7",
    })
}

#[tokio::test]
async fn a_member_changes_fleet_only_by_deletion_and_creation() {
    let t = Lab::shared().await;
    let [old, new] = ["old", "new"].map(|name| t.seed(&format!("ContainerService/fleets/{name}"), json!({})));
    t.declare(MEMBER, member(&t, &old)).await;
    t.settled(MEMBER).await;
    for edit in [json!({"fleetId": new}), json!({"fleetId": null, "fleetIdRef": {"name": "new"}})] {
        let refusal = t.try_patch(MEMBER, json!({"spec": {"forProvider": edit}})).await.unwrap_err();
        assert!(format!("{refusal:#}").contains("delete the object and create it anew"), "{refusal:#}");
    }
    t.remove(MEMBER).await;
    t.declare(MEMBER, member(&t, &new)).await;
    t.settled(MEMBER).await;
    assert!(!t.exists(&format!("{old}/members/member")) && t.exists(&format!("{new}/members/member")));
    assert_eq!(t.refusals(), [""; 0]);
}

#[tokio::test]
async fn a_typo_can_be_mended_until_azure_has_accepted_the_resource() {
    let t = Lab::shared().await;
    let fleet = t.seed("ContainerService/fleets/fleet", json!({}));
    t.declare(MEMBER, member(&t, &format!("{fleet}-typo"))).await;
    t.message(MEMBER, "Synced", "ParentResourceNotFound").await;
    // Each try pins the ID while its request is under way.
    azure_native_world::eventually("the edit to be taken", || async {
        let edit = json!({"spec": {"forProvider": {"fleetId": fleet}}});
        t.try_patch(MEMBER, edit).await.map_err(|refusal| format!("{refusal:#}"))
    })
    .await;
    t.settled(MEMBER).await;
    assert!(t.exists(&format!("{fleet}/members/member")));
}

#[tokio::test]
async fn the_place_is_fixed_from_before_the_first_write() {
    let t = Lab::shared().await;
    let unanswered = t.inject(&t.table("table"), Class::Write, Fault::HoldAnswer);
    t.declare_table("table").await;
    met(&unanswered, 1).await;
    for field in ["resourceGroupName", "subscriptionId"] {
        let edit = json!({"spec": {"forProvider": {field: "aaaaaaaa-0000-4000-8000-000000000000"}}});
        let refusal = format!("{:#}", t.try_patch("RouteTable/table", edit).await.unwrap_err());
        assert!(refusal.contains(field) && refusal.contains("cannot be changed"), "{refusal}");
    }
}

#[tokio::test]
async fn a_changed_external_name_orphans_nothing() {
    let t = Lab::shared().await;
    let original = t.declare_table("table").await;
    t.settled("RouteTable/table").await;
    t.annotate("RouteTable/table", EXTERNAL_NAME, Some("renamed")).await;
    t.message("RouteTable/table", "Synced", "create it anew").await;
    t.remove("RouteTable/table").await;
    assert!(!t.exists(&original));
    assert_eq!(t.lives(&t.table("renamed")), []);
}

#[tokio::test]
async fn a_changed_subscription_in_the_config_orphans_nothing() {
    let t = Lab::shared().await;
    let original = t.declare_table("table").await;
    t.settled("RouteTable/table").await;
    let other = t.azure().add_subscription(Settings::default());
    let config = format!("ClusterProviderConfig/{}", t.account.namespace);
    t.patch(&config, json!({"spec": {"subscriptionID": other}})).await;
    t.message("RouteTable/table", "Synced", "create it anew").await;
    t.remove("RouteTable/table").await;
    assert!(!t.exists(&original));
    assert!(t.azure().writes(&format!("/subscriptions/{other}")).is_empty());
}

#[tokio::test]
async fn a_changed_principal_is_reported_and_not_sent() {
    let t = Lab::shared().await;
    let name = "authorization/RoleAssignment/reader";
    t.declare(name, role_assignment(&t.group(), 1)).await;
    let id = t.settled(name).await.id().unwrap();
    t.edit(name, role_assignment(&t.group(), 2)).await;
    let message = t.reason(name, "UpToDate", "UpdateRestricted").await.message.unwrap();
    assert!(message.contains("principalId"), "{message}");
    t.further(2, Class::Read, id.as_str()).await;
    assert_eq!(t.writes().len(), 1);
}

#[tokio::test]
async fn a_role_that_someone_else_has_assigned_is_reported_and_left() {
    let t = Lab::shared().await;
    let (name, fields) = ("authorization/RoleAssignment/reader", role_assignment(&t.group(), 1));
    let theirs = t.seed("Authorization/roleAssignments/bbbbbbbb-0000-4000-8000-000000000000", fields.clone());
    t.declare(name, fields).await;
    t.message(name, "Synced", "RoleAssignmentExists").await;
    t.remove(name).await;
    assert!(t.exists(&theirs));
}
