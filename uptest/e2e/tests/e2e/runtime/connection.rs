//! Secrets, on their way to Azure and from it.

use azure_native_catalog::ConnectionSource;
use azure_native_simulator::{Class, Fault, Requests, SECRET_MARKER};
use azure_native_world::Scope;
use futures::future::join_all;
use serde_json::json;

use super::*;

fn publishing(spec: Value, secret: &str) -> Value {
    with(spec, "writeConnectionSecretToRef", json!({"name": secret}))
}

fn storage_account() -> Value {
    in_group(json!({"kind": "StorageV2", "sku": {"name": "Standard_LRS"}}))
}

fn actions(t: &Scope) -> usize {
    t.requests().iter().filter(|request| request.class == Class::Action).count()
}

/// Everywhere that someone without access to Secrets could look.
async fn visible(t: &Scope, name: &str) -> String {
    let (object, events) = (t.get(name).await, t.events(name).await);
    let metrics = t.provider().metrics().await.unwrap().text;
    format!("{} {:?} {events:?} {metrics} {}", object.data, object.metadata, t.provider().logs())
}

#[tokio::test]
async fn the_usual_kinds_publish_every_key_that_applies_and_show_none() {
    let t = &Scope::shared().await;
    seed_group(t);
    put_secret(t, "password", "value", &format!("{SECRET_MARKER}-password")).await;
    let pool = json!({"name": "system", "mode": "System", "count": 1, "vmSize": "Standard_D4s_v5"});
    let sku = |name: &str| in_group(json!({"sku": {"name": name}}));
    let login = json!({"administratorLogin": "keeper", "administratorLoginPasswordSecretRef": {"name": "password", "key": "value"}});
    let cosmos = json!({"databaseAccountOfferType": "Standard", "locations": [{"locationName": LOCATION}]});
    let kinds = [
        (
            "ContainerService/managedClusters",
            in_group(json!({"dnsPrefix": "a", "agentPoolProfiles": [pool]})),
            "kubeconfig",
        ),
        ("Storage/storageAccounts", storage_account(), "password"),
        ("DBforPostgreSQL/flexibleServers", postgres_server(), "password"),
        ("DBforMySQL/flexibleServers", in_group(login.clone()), "password"),
        ("Sql/servers", in_group(login), "password"),
        (
            "Cache/redis",
            in_group(json!({"sku": {"name": "Basic", "family": "C", "capacity": 0}})),
            "password",
        ),
        ("DocumentDB/databaseAccounts", in_group(cosmos), "password"),
        ("ServiceBus/namespaces", sku("Standard"), "password"),
        ("EventHub/namespaces", sku("Standard"), "password"),
        (
            "ContainerRegistry/registries",
            in_group(json!({"sku": {"name": "Basic"}, "adminUserEnabled": true})),
            "password",
        ),
        ("ManagedIdentity/userAssignedIdentities", in_group(json!({})), "clientId"),
    ];
    let kinds = kinds.map(|(arm_type, spec, key)| {
        (azure_native_kinds::of_arm_type(&format!("Microsoft.{arm_type}")).next().unwrap().load(), spec, key)
    });
    let crds = kinds.each_ref().map(|(kind, ..)| kind.crd_name());
    t.world.install(&crds.each_ref().map(String::as_str)).await.unwrap();
    join_all(kinds.into_iter().enumerate().map(|(number, (kind, spec, key))| async move {
        let (name, secret) = (format!("{}/thing{number}", kind.name), format!("details-{number}"));
        t.put(&name, publishing(spec, &secret)).await;
        t.settled(&name).await;
        assert!(!t.secret(&secret, key).await.is_empty(), "{name}");
        for detail in kind.connection.iter().filter(|detail| detail.when.is_none()) {
            let value = t.secret(&secret, &detail.key).await;
            if matches!(detail.from, ConnectionSource::Action { .. }) && detail.key == key {
                assert!(value.contains(SECRET_MARKER), "{name}: {value}");
            }
        }
        assert!(!visible(t, &name).await.contains(SECRET_MARKER), "{name}");
    }))
    .await;
}

#[tokio::test]
async fn keys_are_not_listed_at_each_poll_but_a_deleted_secret_comes_back() {
    let t = Scope::shared().await;
    seed_group(&t);
    t.put("StorageAccount/files", publishing(storage_account(), "files")).await;
    let account = t.settled("StorageAccount/files").await;
    let secret = t.get("Secret/files").await;
    assert_eq!(secret.data["type"], "connection.crossplane.io/v1alpha1");
    assert_eq!(Some(&secret.metadata.owner_references.unwrap()[0].uid), account.metadata.uid.as_ref());

    t.polls(1).await;
    let before = actions(&t);
    t.polls(3).await;
    assert!(before > 0 && actions(&t) == before);

    stop_polling(&t, "StorageAccount/files").await;
    t.delete("Secret/files").await;
    assert!(t.secret("files", "password").await.contains(SECRET_MARKER));
}

#[tokio::test]
async fn someone_elses_secret_is_not_overwritten() {
    let t = Scope::shared().await;
    seed_group(&t);
    put_secret(&t, "taken", "password", "theirs").await;
    t.put("StorageAccount/files", publishing(storage_account(), "taken")).await;
    t.message("StorageAccount/files", "Synced", "belongs to something else").await;
    assert_eq!(t.secret("taken", "password").await, "theirs");
}

#[tokio::test]
async fn a_changed_secret_is_sent_at_once_and_masked_when_azure_quotes_it() {
    let t = Scope::shared().await;
    seed_group(&t);
    let id = id_in_group(&t, "Microsoft.DBforPostgreSQL/flexibleServers/db");
    let kind = azure_native_kinds::of_arm_type("Microsoft.DBforPostgreSQL/flexibleServers").next().unwrap();
    let name = &format!("{}/{}/db", kind.group, kind.kind);
    let password = |which: &str| format!("{SECRET_MARKER}-{which}");
    t.put(name, publishing(postgres_server(), "login")).await;
    t.message(name, "Synced", "password").await;
    put_secret(&t, "password", "value", &password("first")).await;
    t.settled(name).await;
    stop_polling(&t, name).await;
    t.settled(name).await;

    let quoting = Fault::error(400, "PasswordNotComplex", &format!("'{}' is too simple", password("second")));
    let refusal = t.azure().inject(Requests::to(&id).class(Class::Write), quoting);
    put_secret(&t, "password", "value", &password("second")).await;
    t.message(name, "Synced", "is too simple").await;
    t.event(name, "CannotUpdateExternalResource").await;
    assert!(!visible(&t, name).await.contains(SECRET_MARKER));
    // A retry publishes what it can, and that must not be the password that Azure refused.
    eventually("two retries", || async { (refusal.hits() >= 3).then_some(()).ok_or_else(String::new) }).await;
    assert_eq!(t.secret("login", "password").await, password("first"));

    drop(refusal);
    t.settled(name).await;
    assert_eq!(t.secret("login", "password").await, password("second"));
    assert_eq!(t.azure().secrets(&id)["administratorLoginPassword"], password("second"));
    let update = t.event(name, "UpdatedExternalResource").await;
    assert!(update.message.unwrap().contains("administratorLoginPassword"));
    assert!(!visible(&t, name).await.contains(SECRET_MARKER));
}
