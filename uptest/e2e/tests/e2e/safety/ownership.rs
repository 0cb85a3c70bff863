//! An ID has one owner.

use azure_native_simulator::{
    Class,
    Event::{Created, Deleted},
    Fault,
};
use azure_native_world::{ProviderOptions, Scope};
use serde_json::json;

use super::lab::{Lab, in_group};

const OWNER: &str = "RouteTable/table";
const RIVAL: &str = "RouteTable/rival";

/// The rival is in another namespace, and spells the ID in another case.
async fn owner_and_rival() -> (Lab, Lab, String) {
    let t = Lab::shared().await;
    let other = t.neighbour().await;
    t.declare_in_group(OWNER, json!({"tags": {"by": "owner"}})).await;
    t.settled(OWNER).await;
    let mut fields = in_group(json!({"tags": {"by": "rival"}, "subscriptionId": t.account.subscription}));
    fields["resourceGroupName"] = json!("RG");
    other.declare_named(RIVAL, "TABLE", json!({"forProvider": fields})).await;
    other.message(RIVAL, "Synced", &t.account.namespace).await;
    let id = t.table("table");
    (t, other, id)
}

#[tokio::test]
async fn a_second_object_neither_writes_nor_deletes() {
    let (t, other, id) = owner_and_rival().await;
    t.polls(2).await;
    assert!(!other.get(RIVAL).await.is("Ready"));
    other.remove(RIVAL).await;
    assert_eq!(t.writes_to(&id).len(), 1);
    t.remove(OWNER).await;
    assert_eq!(t.lives(&id), [Created, Deleted]);
}

#[tokio::test]
async fn deleting_the_owner_hands_the_resource_over() {
    let (t, other, id) = owner_and_rival().await;
    t.remove(OWNER).await;
    other.settled(RIVAL).await;
    assert_eq!(t.read(&id)["tags"]["by"], "rival");
    assert_eq!(t.lives(&id), [Created]);
    other.remove(RIVAL).await;
    assert!(!t.exists(&id));
}

#[tokio::test]
async fn an_heir_that_cannot_read_yet_still_inherits() {
    let (t, other, id) = owner_and_rival().await;
    let unreadable = t.inject(&id, Class::Read, Fault::error(403, "AuthorizationFailed", "No role yet."));
    t.remove(OWNER).await;
    other.message(RIVAL, "Synced", "AuthorizationFailed").await;
    drop(unreadable);
    other.settled(RIVAL).await;
    assert_eq!(t.lives(&id), [Created]);
}

#[tokio::test]
async fn a_renamed_object_keeps_its_resource_while_the_new_one_has_yet_to_find_it() {
    let t = Lab::within(Scope::private(ProviderOptions::with_args(["--creation-grace-period=1h"])).await);
    let id = t.declare_table("table").await;
    t.settled(OWNER).await;
    let spec = json!({"forProvider": {"location": "westeurope", "resourceGroupNameRef": {"name": "rg"}}});
    t.declare_named(RIVAL, "table", spec).await;
    t.message(RIVAL, "Synced", "resourceGroupName").await;
    t.delete(OWNER).await;
    t.message(OWNER, "Synced", "to take the resource over").await;

    t.declare("ResourceGroup/rg", json!({"location": "westeurope"})).await;
    t.gone(OWNER).await;
    t.settled(RIVAL).await;
    assert_eq!(t.lives(&id), [Created]);
}

#[tokio::test]
async fn of_objects_made_at_once_one_wins() {
    let t = Lab::shared().await;
    t.world.install(&["routetables.network.*"]).await.unwrap();
    let names = ["a", "b", "c", "d"].map(|name| format!("RouteTable/{name}"));
    let spec = |name: &String| json!({"forProvider": in_group(json!({"tags": {"by": name}}))});
    futures::future::join_all(names.iter().map(|name| t.declare_named(name, "table", spec(name)))).await;
    let mut winners = Vec::new();
    for name in &names {
        let decided =
            t.wait(name, "to win or lose", |it| it.is_settled() || it.summary().contains("conflict")).await;
        winners.extend(decided.is_settled().then_some(name));
    }
    assert_eq!(json!(winners), json!([t.read(&t.table("table"))["tags"]["by"]]));
    assert_eq!(t.writes().len(), 1);
}

#[tokio::test]
async fn an_observer_is_no_rival_and_no_heir() {
    let t = Lab::shared().await;
    let id = t.declare_table("table").await;
    t.settled(OWNER).await;
    let spec = json!({"managementPolicies": ["Observe"], "forProvider": {"resourceGroupName": "rg"}});
    t.declare_named("RouteTable/observer", "table", spec).await;
    t.all_settled().await;
    t.remove(OWNER).await;
    assert!(!t.exists(&id));
}
