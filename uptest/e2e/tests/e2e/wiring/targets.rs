//! Roles by name, a config's default tags, and subscriptions as targets.

use super::*;
use crate::safety::lab::until;

fn assignment(t: &Lab, role: &str) -> Value {
    json!({"scopeId": t.group(), "principalId": "5f0c1a52-7c1e-4a44-9c55-0d6f4f1f7a01", "roleDefinitionName": role})
}

#[tokio::test]
async fn a_role_is_found_by_its_name_once_and_a_quote_in_it_stays_text() {
    let t = &Lab::shared().await;
    let odd = "Ops' role & more' or roleName eq 'Owner";
    t.declare("RoleAssignment/built-in", assignment(t, "reader")).await;
    t.declare("RoleAssignment/custom", assignment(t, odd)).await;
    t.message("RoleAssignment/custom", "Synced", "has nothing named").await;
    t.declare("RoleDefinition/ops", json!({"scopeId": t.subscription(), "roleName": odd})).await;
    t.all_settled().await;

    let role = async |name| t.get(name).await.at_provider()["roleDefinitionId"].as_str().unwrap().to_owned();
    assert!(role("RoleAssignment/built-in").await.ends_with("/acdd72a7-3385-48ef-bd42-f606fba81ae7"));
    assert_eq!(role("RoleAssignment/custom").await, t.get("RoleDefinition/ops").await.id().unwrap().as_str());
    let look_ups = || t.requests().iter().filter(|request| request.url.contains("$filter")).count();
    let before = look_ups();
    t.quiet(2).await;
    assert_eq!(look_ups(), before);
}

#[tokio::test]
async fn default_tags_are_declared_for_what_the_config_manages_and_its_own_tags_win() {
    let t = &Lab::shared().await;
    let config = format!("ClusterProviderConfig/{}", t.account.namespace);
    let set_defaults = async |tags: Value| t.patch(&config, json!({"spec": {"defaultTags": tags}})).await;
    set_defaults(json!({"owner": "platform", "costCentre": "42"})).await;
    t.declare_in_group("RouteTable/own", json!({"tags": {"Owner": "me"}})).await;
    t.declare("RouteTableRoute/untagged", json!({"routeTableIdRef": {"name": "own"}, "nextHopType": "None"}))
        .await;
    let observed = t.seed("Network/routeTables/observed", json!({}));
    t.put("RouteTable/observed", spec(json!({}), json!({"managementPolicies": ["Observe"]}))).await;
    t.all_settled().await;
    assert_eq!(t.read(&t.table("own"))["tags"], json!({"Owner": "me", "costCentre": "42"}));
    assert!(t.read(&observed)["tags"].is_null() && t.read(&t.table("own/routes/untagged"))["tags"].is_null());

    stop_polling(t, "RouteTable/own").await;
    set_defaults(json!({"costCentre": null, "tier": "gold"})).await;
    until("the new defaults", || t.read(&t.table("own"))["tags"] == json!({"Owner": "me", "tier": "gold"}))
        .await;
}

#[tokio::test]
async fn a_resource_provider_is_registered_once_and_stays_so() {
    let t = &Lab::shared().await;
    let name = "ResourceProviderRegistration/insights";
    t.configure(|settings| settings.unregistered = vec!["Microsoft.PolicyInsights".into()]);
    t.declare(name, json!({"name": "Microsoft.PolicyInsights"})).await;
    t.declare("ResourceProviderRegistration/microsoft.network", json!({})).await;
    t.all_settled().await;
    assert_eq!(t.get(name).await.at_provider()["registrationState"], "Registered");
    t.quiet(2).await;
    t.remove(name).await;
    assert!(actions(t) == ["register"] && t.writes().is_empty());
}

#[tokio::test]
async fn an_alias_gives_its_subscription_which_outlasts_it() {
    let t = &Lab::shared().await;
    let (alias, name) = (format!("subscription/Alias/{}", t.account.namespace), &t.account.namespace);
    t.declare("ResourceGroup/inside", json!({"subscriptionIdRef": {"name": name}, "location": "westeurope"}))
        .await;
    let mut reader = assignment(t, "Reader");
    reader.as_object_mut().unwrap().remove("scopeId");
    reader["scopeIdRef"] = json!({"kind": "Alias", "name": name});
    t.declare("RoleAssignment/reader", reader).await;
    t.declare(&alias, json!({"displayName": "new", "workload": "Production"})).await;
    t.all_settled().await;

    let guid = t.get(&alias).await.at_provider()["subscriptionId"].as_str().unwrap().to_owned();
    let subscription = format!("/subscriptions/{guid}");
    assert_eq!(t.get("RoleAssignment/reader").await.id().unwrap().parent().unwrap().as_str(), subscription);
    assert!(t.writes().is_empty());

    t.remove(&alias).await;
    assert!(t.event(&alias, "LeftExternalResource").await.message.unwrap().contains(&guid));
    t.change("ResourceGroup/inside", json!({"tags": {"still": "managed"}})).await;
    assert_eq!(t.read(&format!("{subscription}/resourceGroups/inside"))["tags"]["still"], "managed");
}
