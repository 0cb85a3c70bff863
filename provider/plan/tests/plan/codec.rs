use azure_native_json::{Value, json};
use azure_native_plan::{at_provider, creation_body, for_provider, with_secrets};

use crate::rig::{Rig, WIDGET, adopted, fields, lines};

#[test]
fn a_creation_sends_the_manifest_and_nothing_else() {
    let mut rig = Rig::new(
        &WIDGET,
        json!({"scopeId": "/x/y", "location": "eastus", "propertiesName": "inner", "note": null,
            "guard": {"id": "./ports/http"}, "ports": [{"name": "http", "number": 80}], "version": "./kept",
            "passwordSecretRef": {"name": "s", "key": "a"}, "protectedSecretRef": {"name": "s"}}),
    );
    rig.set_secret("a", "hunter2");
    let expected = json!({"location": "eastus", "properties": {
        "name": "inner", "guard": {"id": format!("{}/ports/http", rig.id)}, "version": "./kept",
        "ports": [{"name": "http", "properties": {"number": 80}}],
        "password": "hunter2", "protected": {"a": "hunter2"}}});
    assert_eq!(rig.body(), expected);
    assert_eq!(creation_body(&rig.desired()).unwrap(), expected);
    assert!(!format!("{:?}", rig.plan()).contains("hunter2"));
}

#[test]
fn bad_manifests_are_refused_with_the_path_and_the_cause() {
    for (manifest, message) in [
        (
            json!({"ports": [{"numbr": 1}]}),
            "`ports[0].numbr`: there is no such field; did you mean `number`?",
        ),
        (json!({"provisioningState": "x"}), "only Azure sets it"),
        (json!({"password": "hunter2"}), "use `passwordSecretRef`"),
        (json!({"passwordSecretRef": "s"}), "must have a `name`"),
        (json!({"passwordSecretRef": {"name": "t", "key": "a"}}), "the Secret \"t\" was not found"),
        (
            json!({"passwordSecretRef": {"name": "s", "key": "b"}}),
            "the key \"b\" of the Secret \"s\" does not exist",
        ),
        (json!({"guard": {"id": "./a/../other"}}), "`guard.id`: \"..\" cannot be a name"),
        (json!({"parts": [{"name": "a/b"}]}), "it contains '/'"),
        (json!({"parts": [{"size": 1}]}), "each item needs a `name`"),
        (json!({"parts": [{"name": "a"}, {"name": "A"}]}), "two items are named \"A\""),
    ] {
        let mut rig = Rig::new(&WIDGET, manifest);
        rig.set_secret("a", "hunter2");
        let error = rig.try_plan().unwrap_err().to_string();
        assert!(error.contains(message) && !error.contains("hunter2"), "{error}");
    }
    assert!(adopted(json!({}), json!([])).try_plan().is_err());
}

#[test]
fn the_status_takes_any_answer() {
    let answer = json!({"ID": "/a/b", "etag": "1", "unknown": 1, "tags": {"a": 1, "b": null, "c": {}}, "zones": "1",
        "Properties": {"Count": "3", "auto": "True", "ratio": 8.0, "tier": 7, "note": null, "guard": "x",
            "limits": {"low": 8.0, "high": 8.5}, "servers": ["a", null, ["b"]], "settings": {"a": 1.0, "b": null},
            "ports": [{"NAME": "a", "properties": {"number": 1e30}}]}});
    let expected = json!({"id": "/a/b", "tags": {"a": "1"}, "count": 3, "auto": true, "ratio": 8, "tier": "7",
        "limits": {"low": 8}, "servers": ["a"], "settings": {"a": 1}, "ports": [{"name": "a"}]});
    assert_eq!(Value::from(at_provider(&WIDGET, &answer)), expected);
    assert!(at_provider(&WIDGET, &json!("text")).is_empty());
}

#[test]
fn secrets_reach_connection_details_and_not_the_status() {
    let answer = json!({"properties": {"PASSWORD": "a", "protected": {"k": "b"}, "credentials": [{"name": "n", "value": "c"}]}});
    assert_eq!(at_provider(&WIDGET, &answer), fields(json!({"credentials": [{"name": "n"}]})));
    assert_eq!(with_secrets(&WIDGET, &answer)["password"], "a");
}

#[test]
fn an_import_keeps_what_is_writable_and_says_what_it_dropped() {
    let answer = json!({"id": "/a/b", "type": "Toys/widgets", "etag": "1", "location": "eastus",
        "identities": {"/i": {"principalId": "p"}},
        "properties": {"provisioningState": "Succeeded", "novel": 1, "count": "many",
            "credentials": [{"name": "n", "value": "hunter2", "novel": 2}]}});
    let imported = for_provider(&WIDGET, &answer);
    let expected = json!({"location": "eastus", "identities": {"/i": {}}, "credentials": [{"name": "n"}]});
    assert_eq!(imported.fields, fields(expected));
    assert_eq!(lines(&imported.unknown), ["credentials[0].novel", "novel", "count"]);
    assert_eq!(format!("{:?}", imported.secrets), "[credentials[0].value]");

    let (manifest, secrets) = imported.with_secret_refs();
    let rig = Rig { secrets: Some(secrets), ..Rig::new(&WIDGET, manifest.into()) };
    assert_eq!(rig.body()["properties"], json!({"credentials": [{"name": "n", "value": "hunter2"}]}));
}

#[test]
fn offline_a_secret_is_a_placeholder_and_no_reason_to_write() {
    let manifest = json!({"count": 1, "passwordSecretRef": {"name": "s", "key": "a"}});
    let mut rig = Rig { secrets: None, ..adopted(manifest, json!({"properties": {"count": 1}})) };
    assert!(rig.plan().in_sync());
    assert_eq!(lines(&rig.plan().not_comparable), ["passwordSecretRef"]);
    rig.manifest["count"] = 2.into();
    assert_eq!(rig.body(), json!({"properties": {"count": 2, "password": "(secret)"}}));
}
