//! What Crossplane's users expect of a provider, and what the controller does at rest.

mod bulk;
mod configs;
mod connection;
mod policies;
mod process;
mod references;
mod updates;

use azure_native_contract::annotation;
use azure_native_world::{Scope, eventually};
use serde_json::{Value, json};

const LOCATION: &str = "westeurope";

/// Makes the group `rg` in Azure, with no object.
fn seed_group(t: &Scope) {
    t.azure().put(t.id("resourceGroups/rg").as_str(), json!({"location": LOCATION})).unwrap();
}

fn id_in_group(t: &Scope, path: &str) -> String {
    t.id(&format!("resourceGroups/rg/providers/{path}")).to_string()
}

fn identity_id(t: &Scope, name: &str) -> String {
    id_in_group(t, &format!("Microsoft.ManagedIdentity/userAssignedIdentities/{name}"))
}

/// A spec for a resource in the group `rg`.
fn in_group(mut for_provider: Value) -> Value {
    (for_provider["resourceGroupName"], for_provider["location"]) = (json!("rg"), json!(LOCATION));
    json!({"forProvider": for_provider})
}

fn with(mut spec: Value, field: &str, value: Value) -> Value {
    spec[field] = value;
    spec
}

fn postgres_server() -> Value {
    in_group(json!({
        "sku": {"name": "Standard_B1ms", "tier": "Burstable"},
        "version": "16",
        "administratorLogin": "keeper",
        "administratorLoginPasswordSecretRef": {"name": "password", "key": "value"},
    }))
}

async fn put_secret(t: &Scope, name: &str, key: &str, value: &str) {
    let secret =
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": {key: value}});
    t.apply(&secret.to_string()).await;
}

/// From here on, only being woken can give the object a pass.
async fn stop_polling(t: &Scope, name: &str) {
    t.annotate(name, annotation::POLL_INTERVAL, Some("8000h")).await;
    request_reconcile(t, name, "stop-polling").await;
}

async fn request_reconcile(t: &Scope, name: &str, token: &str) {
    t.annotate(name, annotation::RECONCILE_REQUESTED_AT, Some(token)).await;
    t.wait(name, "to handle the request", |it| it.status.last_handled_reconcile_at.as_deref() == Some(token))
        .await;
}

/// Waits until Azure has this value at the JSON pointer.
async fn azure_shows(t: &Scope, id: &str, pointer: &str, value: Value) {
    eventually(&format!("{value} at {pointer} of {id}"), || async {
        let body = t.azure().get(id).unwrap_or_default();
        if body.pointer(pointer) == Some(&value) { Ok(()) } else { Err(body.to_string()) }
    })
    .await;
}

fn set_tag(t: &Scope, id: &str, name: &str, value: &str) {
    t.azure().overwrite(id, |body| body["tags"][name] = json!(value)).unwrap();
}

/// Gives time for `count` polls of an object that is not settled, and so is not covered by `Scope::polls`.
async fn witness_polls(t: &Scope, count: u32) {
    t.put("ResourceGroup/witness", json!({"forProvider": {"location": LOCATION}})).await;
    t.settled("ResourceGroup/witness").await;
    t.polls(count).await;
}
