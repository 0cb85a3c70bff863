//! Marked secrets go through every path, and show up only in Secrets and in requests to Azure.

use std::sync::Arc;

use azure_native_simulator::{Fault, SECRET_MARKER};
use futures::StreamExt;
use kube::runtime::{WatchStreamExt, watcher};
use parking_lot::Mutex;

use super::*;
use crate::{commands::Shell, safety::lab::until};

const APP: &str = "app/ContainerApp/api";
const WIDGET: &str = "GenericResource/widget";
const SERVER: &str = "PostgreSQLFlexibleServer/db";

fn marker(which: &str) -> String {
    format!("{SECRET_MARKER}-{which}")
}

/// Every version that the objects of these kinds have from now on, since a leak may last for one write.
fn record(t: &Lab, names: &[&str]) -> Arc<Mutex<String>> {
    let seen = Arc::new(Mutex::new(String::new()));
    for name in names {
        let (api, seen) = (t.cluster.api(&t.key(name)), seen.clone());
        let mut changes =
            watcher(api, watcher::Config::default()).default_backoff().touched_objects().boxed();
        tokio::spawn(async move {
            while let Some(change) = changes.next().await {
                seen.lock().extend(change.map(|object| json!(object).to_string()));
            }
        });
    }
    seen
}

async fn declare_all(t: &Lab) {
    put_secret(t, "in", json!({"key": marker("first"), "stays": marker("stays")})).await;
    let from = |name: &str, key: &str| json!({"name": name, "key": key});
    let exporting = |name: &str, outputs: Value| json!({"writeConnectionSecretToRef": {"name": name}, "writeConfigMapToRef": {"name": name}, "outputs": outputs});
    let mut rest = exporting(
        "api",
        json!([{"key": "all", "template": "{{ .atProvider }}"}, {"key": "tags", "fieldPath": "tags"}]),
    );
    rest["valuesFrom"] = json!([
        {"path": setting("KEY"), "secretKeyRef": from("in", "key")},
        {"path": setting("STORAGE"), "secretKeyRef": from("files", "connectionString")},
        {"path": "tags.plain", "secretKeyRef": from("in", "stays"), "template": "Bearer {{ .value }}"},
        {"path": "configuration.secrets[name=token].value", "secretKeyRef": from("in", "stays")},
    ]);
    t.put(APP, spec(container_app(), rest)).await;
    let outputs = json!([
        {"key": "second", "action": "listKeys", "fieldPath": "keys[1].value"},
        {"key": "lenient", "template": r#"key={{ get .keys "password" }}"#},
    ]);
    t.put("StorageAccount/files", spec(storage_account(), exporting("files", outputs))).await;
    let outputs = json!([{"key": "url", "template": "postgres://{{ .keys.username }}:{{ .keys.password | urlquery }}@host"}]);
    t.put(SERVER, spec(generated_login("db"), exporting("login", outputs))).await;
    let mut widget = exporting(
        "widget",
        json!([{"key": "key", "action": "listKeys", "fieldPath": "primaryKey"}, {"key": "body", "fieldPath": "armBody"}]),
    );
    widget["valuesFrom"] =
        json!([{"path": "armBody.properties.greeting", "secretKeyRef": from("in", "key")}]);
    widget["forProvider"] = json!({"armType": "Microsoft.Example/widgets", "armApiVersion": "2026-12-01", "parentId": t.group(), "armBody": {"location": "westeurope"}});
    t.put(WIDGET, widget).await;
}

/// What `diff` prints of the objects as they are in the cluster, with their Secrets and without.
async fn plans(t: &Lab, code: i32) -> String {
    let shell = Shell::of(t);
    shell.save("objects.json", &shell.kubectl("get azurenative -o json").await.out);
    shell.save("secrets.json", &shell.kubectl("get secrets -o json").await.out);
    let mut printed = String::new();
    for arguments in ["", " -o json", " -f secrets.json", " -f secrets.json -o json"] {
        let run = shell.provider(&format!("diff -f objects.json{arguments}"), code).await;
        printed.extend([run.out, run.err]);
    }
    printed
}

#[tokio::test]
async fn no_secret_reaches_a_status_event_log_metric_plan_or_config_map() {
    let t = &Lab::within(
        azure_native_world::Scope::private(azure_native_world::ProviderOptions::with_args(["--debug"])).await,
    );
    let (id, kinds) = (t.arm("App/containerApps/api"), [APP, WIDGET, SERVER, "StorageAccount/files"]);
    let crds = kinds.map(|name| azure_native_kinds::find(&t.key(name).kind().unwrap()).unwrap().crd_name());
    t.world.install(&crds.each_ref().map(String::as_str)).await.unwrap();
    let seen = record(t, &[&kinds[..], &["ConfigMap/any"]].concat());

    // In, out, and through templates.
    declare_all(t).await;
    t.all_settled().await;
    let password = t.secret("db", "password").await;
    assert_eq!(setting_in_azure(t, &id, "KEY"), marker("first"));
    assert_eq!(setting_in_azure(t, &id, "STORAGE"), t.secret("files", "connectionString").await);
    assert_eq!(t.read(&t.arm("Example/widgets/widget"))["properties"]["greeting"], marker("first"));
    assert!(
        t.secret("login", "url").await.contains(&password)
            && t.secret("widget", "key").await.contains(SECRET_MARKER)
    );

    // Echoed at a path of Azure's own.
    let echo =
        json!({"latestRevisionName": format!("with-{}", marker("first")), "latestRevisionFqdn": "echoed"});
    t.azure().overwrite(&id, |body| json_patch::merge(&mut body["properties"], &echo)).unwrap();
    t.wait(APP, "to read the echo", |it| it.at_provider()["latestRevisionFqdn"] == "echoed").await;

    // Rotated, and quoted in errors, before and after a restart.
    let quote = |text: &str| {
        Fault::error(400, "Quoting", &format!("{text}: {} and {}", marker("first"), marker("second")))
    };
    let refusal = t.inject(&id, Class::Write, quote("Before"));
    let of_password = Fault::error(400, "Quoting", &format!("Weak: {password}"));
    let weak = t.inject(&t.arm("DBforPostgreSQL/flexibleServers/db"), Class::Write, of_password);
    put_secret(t, "in", json!({"key": marker("second"), "stays": marker("stays")})).await;
    t.edit(SERVER, json!({"tags": {"a": "b"}})).await;
    t.edit(APP, json!({"tags": {"a": "b"}})).await;
    t.message(APP, "Synced", "Before: ***").await;
    t.message(SERVER, "Synced", "Weak: ***").await;
    let mut shown = plans(t, 1).await + &t.provider().metrics().await.unwrap().text + &t.provider().logs();
    assert!(shown.contains("env[name=KEY].value"), "{shown}");
    t.provider().kill();
    let again = t.inject(&id, Class::Write, quote("After"));
    drop((refusal, weak));
    t.provider().restart().await.unwrap();
    t.message(APP, "Synced", "After: ***").await;
    drop(again);
    until("the rotation", || setting_in_azure(t, &id, "KEY") == marker("second")).await;
    t.all_settled().await;

    // With the entries and their Secret gone, while Azure still has the values.
    t.patch(APP, json!({"spec": {"valuesFrom": null, "managementPolicies": ["Observe"]}})).await;
    t.remove(WIDGET).await;
    t.delete("Secret/in").await;
    t.provider().restart().await.unwrap();
    t.azure().overwrite(&id, |body| body["properties"]["latestRevisionFqdn"] = json!("last")).unwrap();
    t.wait(APP, "to be read again", |it| it.at_provider()["latestRevisionFqdn"] == "last").await;
    assert_eq!(setting_in_azure(t, &id, "KEY"), marker("second"));

    until("the watches to catch up", || seen.lock().contains(r#""latestRevisionFqdn":"last""#)).await;
    shown += &Shell::of(t).kubectl("get events,configmaps,azurenative -o json").await.out;
    shown.extend([t.provider().metrics().await.unwrap().text, t.provider().logs(), seen.lock().clone()]);
    for secret in [SECRET_MARKER, &password] {
        let around = |at: usize| &shown[shown.floor_char_boundary(at.saturating_sub(300))..at + secret.len()];
        assert_eq!(shown.find(secret).map(around), None);
    }
}
