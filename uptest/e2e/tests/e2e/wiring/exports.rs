//! Default keys, `spec.outputs` and the ConfigMap.

use azure_native_simulator::SECRET_MARKER;
use azure_native_world::eventually;

use super::*;

async fn config_map_becomes(t: &Lab, name: &str, data: Value) {
    eventually(&format!("ConfigMap/{name} to hold {data}"), || async {
        let held = t.try_get(&format!("ConfigMap/{name}")).await.map(|it| it.data["data"].clone());
        if held.as_ref() == Some(&data) { Ok(()) } else { Err(format!("{held:?}")) }
    })
    .await;
}

fn exporting(fields: Value, name: &str, outputs: Value) -> Value {
    let at = json!({"name": name});
    spec(fields, json!({"writeConnectionSecretToRef": at, "writeConfigMapToRef": at, "outputs": outputs}))
}

#[tokio::test]
async fn the_secret_gets_every_key_and_the_config_map_those_without_a_secret() {
    let t = &Lab::shared().await;
    let (name, fields) = ("cognitiveservices/Account/ai", json!({"kind": "OpenAI", "sku": {"name": "S0"}}));
    let outputs = json!([
        {"key": "region", "fieldPath": "location"},
        {"key": "second", "action": "listKeys", "fieldPath": "key2"},
        {"key": "url", "template": "{{ .keys.endpoint }}?key={{ .keys.key1 | urlquery }}"},
        {"key": "title", "template": "{{ .atProvider.name | upper }}"},
    ]);
    t.put(name, exporting(fields, "ai", outputs)).await;
    let endpoint = t.settled(name).await.at_provider()["endpoint"].as_str().unwrap().to_owned();
    let key = t.secret("ai", "key1").await;
    assert!(key.starts_with(SECRET_MARKER));
    assert_eq!(t.secret("ai", "url").await, format!("{endpoint}?key={key}"));
    assert_eq!(t.secret("ai", "second").await, t.secret("ai", "key2").await);
    let public = json!({"endpoint": endpoint, "region": "westeurope", "title": "AI"});
    config_map_becomes(t, "ai", public.clone()).await;
    t.polls(3).await;
    assert_eq!(actions(t), ["listKeys"]);

    stop_polling(t, name).await;
    t.delete("ConfigMap/ai").await;
    config_map_becomes(t, "ai", public).await;
    t.patch(name, json!({"spec": {"outputs": null}})).await;
    config_map_becomes(t, "ai", json!({"endpoint": endpoint})).await;
    let kept = t.get("Secret/ai").await.data["data"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(kept, ["endpoint", "key1", "key2"]);
}

#[tokio::test]
async fn a_bad_output_is_named_with_its_cause_and_the_others_are_written() {
    let t = &Lab::shared().await;
    let outputs = json!([
        {"key": "fresh", "action": "regenerateKey", "fieldPath": "keys[0].value"},
        {"key": "broken", "template": "{{ .keys.password"},
        {"key": "unknown", "template": "{{ .keys.pasword }}"},
        {"key": "region", "fieldPath": "location"},
    ]);
    t.put("StorageAccount/files", exporting(storage_account(), "files", outputs)).await;
    let message = t.message("StorageAccount/files", "Synced", "spec.outputs").await.message.unwrap();
    for part in
        [r#"("fresh"): "regenerateKey" is not"#, r#"("broken"): the template cannot be parsed"#, "`.pasword`"]
    {
        assert!(message.contains(part), "{message}");
    }
    assert_eq!(t.secret("files", "region").await, "westeurope");
    let (password, text) = (t.secret("files", "password").await, t.secret("files", "connectionString").await);
    assert!(
        text.contains(&format!("AccountName=files;AccountKey={password};BlobEndpoint=https://files.")),
        "{text}"
    );
    t.further(2, Class::Read, &t.arm("Storage/storageAccounts/files")).await;
    assert_eq!(actions(t), ["listKeys"]);
}

#[tokio::test]
async fn someone_elses_config_map_is_not_overwritten_and_an_empty_export_is_reported() {
    let t = &Lab::shared().await;
    put_config_map(t, "taken", json!({"clientId": "theirs"})).await;
    t.put("UserAssignedIdentity/app", spec(json!({}), json!({"writeConfigMapToRef": {"name": "taken"}})))
        .await;
    t.put("RouteTable/a", spec(json!({}), json!({"writeConfigMapToRef": {"name": "a"}}))).await;
    t.put("RouteTable/b", spec(json!({}), json!({"writeConnectionSecretToRef": {"name": "b"}}))).await;
    t.message("UserAssignedIdentity/app", "Synced", "belongs to something else").await;
    assert_eq!(t.get("ConfigMap/taken").await.data["data"], json!({"clientId": "theirs"}));
    t.message("RouteTable/a", "Synced", r#"ConfigMap "a" would be empty"#).await;
    t.message("RouteTable/b", "Synced", r#"Secret "b" would be empty"#).await;
    assert!(t.try_get("ConfigMap/a").await.is_none() && t.try_get("Secret/b").await.is_none());
}
