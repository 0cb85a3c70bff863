//! `spec.valuesFrom`.

use super::*;
use crate::safety::lab::{address_space, until};

#[tokio::test]
async fn values_are_awaited_and_followed_at_once_and_one_that_vanishes_removes_nothing() {
    let t = &Lab::shared().await;
    let (name, id) = ("app/ContainerApp/api", t.arm("App/containerApps/api"));
    let values = json!([
        {"path": setting("ID"), "resourceRef": {"kind": "UserAssignedIdentity", "name": "app", "fieldPath": "clientId"}},
        {"path": setting("TIER"), "resourceSelector": {"kind": "UserAssignedIdentity", "matchLabels": {}, "fieldPath": "tags.tier"}},
        {"path": setting("KEY"), "secretKeyRef": {"name": "keys", "key": "key"}},
        {"path": "tags.owner", "configMapKeyRef": {"name": "team", "key": "owner"}, "template": "team-{{ .value }}"},
        {"path": "template.scale.maxReplicas", "configMapKeyRef": {"name": "team", "key": "replicas"}},
    ]);
    t.put(name, spec(container_app(), json!({"valuesFrom": values}))).await;
    let written = t.get(name).await.data["spec"].clone();
    t.message(name, "Synced", "there is no ConfigMap").await;
    assert!(t.writes().is_empty());

    put_secret(t, "keys", json!({"key": "first-key"})).await;
    put_config_map(t, "team", json!({"owner": "red", "replicas": "3\n"})).await;
    t.declare_in_group("UserAssignedIdentity/app", json!({"tags": {"tier": "gold"}})).await;
    t.all_settled().await;
    assert_eq!(
        setting_in_azure(t, &id, "ID"),
        t.get("UserAssignedIdentity/app").await.at_provider()["clientId"]
    );
    assert_eq!(t.read(&id)["properties"]["template"]["scale"]["maxReplicas"], 3);
    t.quiet(2).await;
    assert_eq!(t.writes_to(&id).len(), 1);

    stop_polling(t, name).await;
    t.declare_in_group("UserAssignedIdentity/a-later-match", json!({"tags": {"tier": "lead"}})).await;
    t.settled("UserAssignedIdentity/a-later-match").await;
    t.edit("UserAssignedIdentity/app", json!({"tags": {"tier": "silver"}})).await;
    until("the chosen object's new value", || setting_in_azure(t, &id, "TIER") == "silver").await;
    put_secret(t, "keys", json!({"key": "second-key"})).await;
    until("the Secret's new value", || setting_in_azure(t, &id, "KEY") == "second-key").await;
    put_config_map(t, "team", json!({"owner": "blue", "replicas": "3"})).await;
    until("the ConfigMap's new value", || t.read(&id)["tags"]["owner"] == "team-blue").await;
    assert_eq!(t.settled(name).await.data["spec"], written);

    let before = t.writes_to(&id).len();
    t.delete("Secret/keys").await;
    t.message(name, "Synced", "there is no Secret").await;
    t.edit(name, json!({"tags": {"held": "yes"}})).await;
    t.message(name, "Synced", "there is no Secret").await;
    assert_eq!((t.writes_to(&id).len(), setting_in_azure(t, &id, "KEY")), (before, json!("second-key")));
    t.remove(name).await;
    assert!(!t.exists(&id));
}

#[tokio::test]
async fn a_list_that_only_values_make_keeps_the_items_of_others() {
    let t = &Lab::shared().await;
    let mut theirs = address_space();
    theirs["dhcpOptions"] = json!({"dnsServers": ["10.9.9.9"]});
    let (name, id) = ("VirtualNetwork/net", t.seed("Network/virtualNetworks/net", theirs));
    let servers = || t.read(&id)["properties"]["dhcpOptions"]["dnsServers"].clone();
    put_config_map(t, "dns", json!({"server": "10.0.0.4"})).await;
    let entry =
        json!({"path": "dhcpOptions.dnsServers[+]", "configMapKeyRef": {"name": "dns", "key": "server"}});
    t.put(name, spec(address_space(), json!({"valuesFrom": [entry]}))).await;
    t.settled(name).await;
    assert_eq!(servers(), json!(["10.0.0.4", "10.9.9.9"]));

    put_config_map(t, "dns", json!({"server": "10.0.0.5"})).await;
    until("our item to be replaced", || servers() == json!(["10.0.0.5", "10.9.9.9"])).await;
    t.patch(name, json!({"spec": {"valuesFrom": null}})).await;
    t.settled(name).await;
    assert_eq!(servers(), json!(["10.9.9.9"]));
    t.quiet(2).await;
}

#[tokio::test]
async fn a_value_satisfies_a_required_field_and_a_missing_one_is_named() {
    let t = &Lab::shared().await;
    put_config_map(t, "site", json!({"region": "northeurope"})).await;
    let from = |path: &str| json!({"forProvider": {}, "valuesFrom": [{"path": path, "configMapKeyRef": {"name": "site", "key": "region"}}]});
    t.put("ResourceGroup/whole", from("location")).await;
    t.put("ResourceGroup/lacking", from("tags.region")).await;
    assert_eq!(t.settled("ResourceGroup/whole").await.at_provider()["location"], "northeurope");
    t.message("ResourceGroup/lacking", "Synced", "spec.forProvider.location is a required parameter").await;
}

#[tokio::test]
async fn a_circle_is_reported_on_each_of_its_objects_and_sends_nothing() {
    let t = &Lab::shared().await;
    let from = |other: &str| {
        let source = json!({"kind": "RouteTable", "name": other, "fieldPath": "tags.word"});
        spec(
            json!({}),
            json!({"valuesFrom": [{"path": "tags.word", "resourceRef": source, "template": "{{ .value }}!"}]}),
        )
    };
    for name in ["old-a", "old-b"] {
        let body = json!({"location": "westeurope", "tags": {"word": "go"}});
        t.azure().put(&t.table(name), body).unwrap();
    }
    for (one, other) in [("new-a", "new-b"), ("new-b", "new-a"), ("old-a", "old-b"), ("old-b", "old-a")] {
        t.put(&format!("RouteTable/{one}"), from(other)).await;
    }
    for name in ["new-a", "new-b", "old-a", "old-b"] {
        t.message(&format!("RouteTable/{name}"), "Synced", "in a circle").await;
    }
    assert!(t.writes().is_empty(), "{:#?}", t.writes());

    t.put("RouteTable/new-a", spec(json!({"tags": {"word": "stop"}}), json!({}))).await;
    assert_eq!(t.settled("RouteTable/new-b").await.at_provider()["tags"]["word"], "stop!");
}
