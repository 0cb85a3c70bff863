use azure_native_catalog::{ArmId, ConnectionSource, Kind, PlaceRole, TemplatePart};
use azure_native_simulator::{Event, SECRET_MARKER, Settings};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use crate::client::{AZURE, Client, located, names, with_properties};

#[tokio::test]
async fn a_parents_put_deletes_the_children_that_it_omits() {
    let client = Client::new().await;
    for (parent, list) in [
        ("virtualNetworks", "subnets"),
        ("virtualNetworks", "virtualNetworkPeerings"),
        ("routeTables", "routes"),
        ("networkSecurityGroups", "securityRules"),
        ("loadBalancers", "inboundNatRules"),
        ("loadBalancers", "backendAddressPools"),
    ] {
        let id = client.id(&format!("Network/{parent}/{list}"));
        let declared = with_properties(json!({list: [{"name": "inline"}]}));
        client.put(&id, declared.clone()).await.ok();
        client.get(&format!("{id}/{list}/inline")).await.ok();
        let own = format!("{id}/{list}/own");
        client.put(&own, json!({})).await.ok();
        assert_eq!(names(&client.get(&id).await.ok()["properties"][list]), ["inline", "own"]);

        client.put(&id, declared).await.ok();
        let events: Vec<_> = AZURE.history(&own).iter().map(|change| change.event).collect();
        assert_eq!(events, [Event::Created, Event::Deleted]);
        let kept = usize::from(list == "virtualNetworkPeerings");
        assert_eq!(names(&client.put(&id, located()).await.ok()["properties"][list]).len(), kept);
    }
}

#[tokio::test]
async fn an_answer_is_respelled_completed_and_without_secrets() {
    let client = Client::new().await;
    let identity = client.id("ManagedIdentity/userAssignedIdentities/i");
    let made = client.put(&identity, json!({"location": "West Europe"})).await.ok();
    let respelled = identity.replace("resourceGroups", "resourcegroups");
    assert_eq!((&made["location"], &made["id"]), (&json!("westeurope"), &json!(respelled)));

    let id = client.id("DBforPostgreSQL/flexibleServers/db");
    let mut body = with_properties(json!({"administratorLoginPassword": "hunter2"}));
    body["identity"] = json!({"type": "UserAssigned", "userAssignedIdentities": {identity: {}}});
    let server = client.put(&id, body).await.ok();
    assert_eq!(server["location"], "West Europe");
    assert_eq!(server["properties"]["fullyQualifiedDomainName"], "db.postgres.database.azure.com");
    let principal = made["properties"]["principalId"].as_str().unwrap();
    assert_eq!(server["identity"]["userAssignedIdentities"][respelled]["principalId"], principal);
    assert!(!server.to_string().contains("hunter2"));
    assert_eq!(AZURE.secrets(&id)["administratorLoginPassword"], "hunter2");

    client.put(&id, server).await.ok();
    assert!(AZURE.secrets(&id).is_empty(), "a write built from a read has no secrets");
    assert_eq!(
        client.put(&id, json!({"location": "uksouth"})).await.error(),
        (409, "InvalidResourceLocation")
    );
}

#[tokio::test]
async fn a_patch_replaces_all_tags_and_leaves_the_rest() {
    let client = Client::new().await;
    let id = client.id("Network/virtualNetworks/n");
    let mut body = with_properties(json!({"subnets": [{"name": "s"}], "flowTimeoutInMinutes": 5}));
    body["tags"] = json!({"a": "1"});
    client.put(&id, body).await.ok();
    let patched =
        client.patch(&id, json!({"tags": {"b": "2"}, "properties": {"flowTimeoutInMinutes": 9}})).await.ok();
    assert_eq!(
        (&patched["tags"], &patched["properties"]["flowTimeoutInMinutes"]),
        (&json!({"b": "2"}), &json!(5))
    );
    assert_eq!(names(&patched["properties"]["subnets"]), ["s"]);
}

#[tokio::test]
async fn a_child_that_always_exists_has_no_delete() {
    let client = Client::new().await;
    let account = client.id("Storage/storageAccounts/a");
    let service = format!("{account}/blobServices/default");
    assert_eq!(client.get(&service).await.status, 404);
    client.put(&account, located()).await.ok();
    assert_eq!([client.get(&service).await.status, client.delete(&service).await.status], [200, 405]);
    assert_eq!(client.put(&format!("{service}/containers/c"), json!({})).await.status, 201);
}

/// An ID of the kind, in which every name is `x`.
fn some_id(kind: &Kind, client: &Client) -> ArmId {
    let parameter =
        |name: &String| match &kind.place.iter().find(|place| place.field.name == *name).unwrap().role {
            PlaceRole::Subscription | PlaceRole::Name => client.subscription.clone(),
            PlaceRole::ResourceGroup | PlaceRole::Parameter => "x".into(),
            PlaceRole::Scope => client.group.clone(),
            PlaceRole::Parent(arm_type) => {
                let (namespace, types) = arm_type.split_once('/').unwrap();
                format!("{}/providers/{namespace}/{}/x", client.group, types.replace('/', "/x/"))
            }
        };
    let parts = kind.template.0.iter().map(|part| match part {
        TemplatePart::Literal(text) => text.clone(),
        TemplatePart::Parameter(name) => parameter(name),
        TemplatePart::ExternalName => "aaaaaaaa-0000-4000-8000-000000000000".into(),
    });
    parts.collect::<String>().parse().unwrap()
}

#[tokio::test]
async fn every_kind_is_served_and_its_list_actions_give_marked_secrets() {
    let client = Client::with(Settings { require_parents: false, ..Settings::instant() }).await;
    let (mut unserved, mut actions) = (Vec::new(), 0);
    for kind in azure_native_kinds::all().iter().filter(|entry| !entry.is_generic()).map(|entry| entry.load())
    {
        let id = some_id(kind, &client).to_string();
        let body = if kind.name.kind == "ManagedCluster" {
            crate::services::cluster(&[("a", "System")])
        } else {
            located()
        };
        if let Err(refusal) = AZURE.put(&id, body) {
            unserved.push(format!("{}: {refusal}", kind.name));
        }
        for detail in &kind.connection {
            if let ConnectionSource::Action { action, path, base64 } = &detail.from {
                let answer = client.post(&format!("{id}/{action}")).await.ok();
                let text = path.get(&answer).and_then(|value| value.as_str()).unwrap();
                let secret = if *base64 { BASE64_STANDARD.decode(text).unwrap() } else { text.into() };
                assert!(secret.starts_with(SECRET_MARKER.as_bytes()), "{}", kind.name);
                actions += 1;
            }
        }
    }
    assert_eq!(unserved, [""; 0]);
    assert!(actions > 0);
}
