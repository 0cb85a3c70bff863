//! Values into manifests and out of resources: what `docs/wiring.md` promises.

mod exports;
mod markers;
mod passwords;
mod stacks;
mod targets;
mod values;

use azure_native_contract::annotation::{POLL_INTERVAL, RECONCILE_REQUESTED_AT};
use azure_native_simulator::Class;
use serde_json::{Value, json};

use crate::safety::lab::{Lab, in_group};

async fn put_secret(t: &Lab, name: &str, data: Value) {
    let secret =
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data});
    t.apply(&secret.to_string()).await;
}

async fn put_config_map(t: &Lab, name: &str, data: Value) {
    let map = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": data});
    t.apply(&map.to_string()).await;
}

/// A spec of `fields` in the group, with the `rest` beside `forProvider`.
fn spec(fields: Value, mut rest: Value) -> Value {
    rest["forProvider"] = in_group(fields);
    rest
}

fn storage_account() -> Value {
    json!({"kind": "StorageV2", "sku": {"name": "Standard_LRS"}})
}

fn container_app() -> Value {
    json!({"template": {"containers": [{"name": "api", "image": "nginx"}]}})
}

fn setting(name: &str) -> String {
    format!("template.containers[name=api].env[name={name}].value")
}

/// Null if the container app has no such setting in Azure.
fn setting_in_azure(t: &Lab, id: &str, name: &str) -> Value {
    let body = t.azure().get(id).unwrap_or_default();
    let mut settings =
        body["properties"]["template"]["containers"][0]["env"].as_array().into_iter().flatten();
    settings.find(|it| it["name"] == name).map(|it| it["value"].clone()).unwrap_or_default()
}

fn generated_login(secret: &str) -> Value {
    let password = json!({"name": secret, "key": "password", "generate": true});
    json!({"administratorLogin": "keeper", "administratorLoginPasswordSecretRef": password})
}

/// From here on, only being woken can give the object a pass.
async fn stop_polling(t: &Lab, name: &str) {
    t.annotate(name, POLL_INTERVAL, Some("8000h")).await;
    t.annotate(name, RECONCILE_REQUESTED_AT, Some("stop")).await;
    t.wait(name, "to handle the request", |it| it.status.last_handled_reconcile_at.is_some()).await;
}

fn actions(t: &Lab) -> Vec<String> {
    let requests = t.requests().into_iter().filter(|request| request.class == Class::Action);
    requests.map(|request| request.target.rsplit('/').next().unwrap().to_owned()).collect()
}
