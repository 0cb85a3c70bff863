use azure_native_json::{Value, json};

use super::{FUTURE, NEW, Object, flying, kite};
use crate::rig::{GROUP, kind, lines};

fn body(properties: Value) -> Value {
    json!({"safe": true, "armBody": {"properties": properties}})
}

#[test]
fn it_is_owned_compared_and_removed_like_any_field() {
    let mut kite = flying(body(json!({"fin": {"on": true, "sizes": [1]}, "spars": ["a"]})));
    assert!(kite.plan().in_sync());
    kite.properties()["fin"] = json!({"on": false, "sizes": [1], "theirs": 3});
    kite.properties()["unknownAtThisVersion"] = 1.into();
    assert_eq!(kite.drift(), ["armBody.properties.fin.on: false -> true"]);
    let fin = json!({"on": true, "sizes": [1], "theirs": 3});
    assert_eq!(kite.sends(), json!([[NEW, {"safe": true, "fin": fin, "spars": ["a"]}]]));
    assert_eq!(kite.at_provider()["armBody"], json!({"properties": {"fin": fin, "spars": ["a"]}}));

    let left = json!({"safe": true, "fin": {"sizes": [], "theirs": 3}, "spars": []});
    assert_eq!(kite.declare(json!({"safe": true})).sends(), json!([[NEW, left]]));
    assert!(kite.plan().in_sync());
}

#[test]
fn moving_a_value_to_or_from_its_typed_field_changes_nothing() {
    let typed =
        json!({"note": "a", "bell": true, "tags": {"a": "1"}, "ribbons": [{"name": "r", "width": 2}]});
    let ribbons = json!([{"name": "r", "properties": {"width": 2}}]);
    let raw = json!({"armBody": {"tags": {"a": "1"}, "properties": {"note": "a", "bell": true, "ribbons": ribbons}}});
    let mut kite = flying(typed.clone());
    let memory = kite.memory.clone();
    for manifest in [raw, typed] {
        assert_eq!(kite.declare(manifest).sends(), json!([]));
        assert_eq!(kite.memory, memory);
    }
}

#[test]
fn objects_and_items_are_merged_with_the_typed_ones() {
    let mut manifest =
        body(json!({"tail": {"frill": 1}, "ribbons": [{"name": "B", "properties": {"dye": "x"}}]}));
    manifest["tail"] = json!({"length": 2});
    manifest["ribbons"] = json!([{"name": "a", "tied": true}, {"name": "b", "tied": true}]);
    let sent = &kite(manifest).sends()[0][1];
    assert_eq!(sent["tail"], json!({"length": 2, "frill": 1}));
    assert_eq!(sent["ribbons"][1], json!({"name": "b", "properties": {"tied": true, "dye": "x"}}));
    assert_eq!(sent["ribbons"].as_array().unwrap().len(), 2);
}

#[test]
fn a_value_in_both_places_or_a_secret_in_clear_is_refused() {
    for (manifest, message) in [
        (body(json!({"safe": true})), "safe is also set as armBody.properties.safe"),
        (json!({"tags": {"A": "1"}, "armBody": {"tags": {"a": "1"}}}), "also set as armBody.tags.a"),
        (
            json!({"ownerIdRef": {"name": "o"}, "armBody": {"properties": {"ownerId": "/a"}}}),
            "ownerId is also set",
        ),
        (
            json!({
                "ribbons": [{"name": "r", "width": 1}],
                "armBody": {"properties": {"ribbons": [{"name": "r", "properties": {"width": 2}}]}},
            }),
            "ribbons[0].width is also set as armBody.properties.ribbons[0].properties.width",
        ),
        (body(json!({"PassWord": "hunter2"})), "armBody.properties.password is a secret"),
        (
            json!({"armApiVersion": FUTURE, "armBody": {"properties": {"password": "hunter2"}}}),
            "`passwordSecretRef`",
        ),
        (body(json!("text")), "armBody.properties must be an object"),
    ] {
        let error = kite(manifest).error();
        assert!(error.contains(message) && !error.contains("hunter2"), "{error}");
    }
    for version in [NEW, FUTURE] {
        let error =
            kite(json!({"armApiVersion": version, "armBody": {"id": "/other"}})).try_plan().unwrap_err();
        assert!(error.contains("only Azure sets it"), "{error}");
    }
}

#[test]
fn a_key_that_means_something_in_a_manifest_is_only_a_key() {
    let properties = json!({
        "passwordSecretRef": {"name": "s", "key": "k"}, "scopeId": "/x", "name": "inner", "fin": 1, "armBody": 2,
        "odd": {"a": 1, "A": {"b": 2}, "x.y\n": [null, {"properties": 3}]},
    });
    let mut manifest = body(properties.clone());
    manifest["armBody"]["fin"] = 2.into();
    let kite = flying(manifest);
    let mut expected = json!({"fin": 2, "properties": properties});
    expected["properties"]["safe"] = true.into();
    expected["properties"]["odd"]["x.y\n"] = json!([{"properties": 3}]);
    assert_eq!(kite.azure, Some(expected));
    assert!(kite.plan().in_sync());
}

#[test]
fn rules_reach_into_it() {
    let mut manifest = body(json!({"fin": {"word": "a", "set": [1, 2]}, "note": "a"}));
    manifest["colour"] = "Red".into();
    let mut kite = flying(manifest);
    *kite.properties() =
        json!({"fin": {"word": "A", "set": [2, 1]}, "note": "b", "safe": true, "colour": "Teal"});
    assert_eq!(kite.drift().len(), 4);
    let each = json!([
        {"path": "armBody.properties.fin.word", "compare": "IgnoreCase"},
        {"path": "armBody.properties.fin.set", "compare": "Unordered"},
        {"path": "armBody.properties.no*", "compare": "Ignore", "when": {"path": "armBody.properties.safe", "equals": true}},
        {"path": "armBody.properties.notThere.yet", "compare": "Exact"},
    ]);
    let whole = |path| json!([{"path": path, "compare": "Ignore"}]);
    for rules in [each, whole("armBody"), whole("armBody.properties")] {
        assert_eq!(kite.with_rules(rules).drift(), [r#"colour: "Teal" -> "Red""#]);
    }
}

#[test]
fn at_an_unknown_version_an_update_carries_what_the_catalog_lacks_and_no_secret_is_shown() {
    let mut kite =
        flying(json!({"armApiVersion": FUTURE, "note": "a", "ribbons": [{"name": "q"}, {"name": "r"}]}));
    let azure = kite.azure.as_mut().unwrap();
    (azure["plan"], azure["systemData"]) = (json!({"tier": 1}), json!({"createdBy": "someone"}));
    let properties = kite.properties();
    properties["fin"] =
        json!({"size": 2.0, "adminPassword": "hunter2", "keys": [{"name": "k", "value": "hunter2"}]});
    (properties["primaryKey"], properties["password"]) = ("hunter2".into(), "hunter2".into());
    properties["ribbons"][1]["properties"]["dye"] = "x".into();
    let ribbons = json!([{"name": "q"}, {"name": "r", "properties": {"dye": "x"}}]);
    let shown = json!({"plan": {"tier": 1}, "properties": {"fin": {"size": 2}, "ribbons": ribbons}});
    assert_eq!(kite.at_provider()["armBody"], shown);
    assert!(kite.plan().in_sync() && !kite.at_provider().to_string().contains("hunter2"));

    let mut expected = kite.azure.clone().unwrap();
    expected.as_object_mut().unwrap().remove("systemData");
    kite.properties()["note"] = "b".into();
    let write = &kite.plan().writes[0];
    assert_eq!(write.body, Some(expected));
    assert!(!format!("{write:?}").contains("hunter2"), "{write:?}");

    kite.properties()["primaryKey"] = "<redacted>".into();
    let plan = kite.plan();
    assert!(
        plan.writes.is_empty() && lines(&plan.restricted)[0].contains("armBody.properties.primaryKey in")
    );
}

#[test]
fn at_an_unknown_version_a_field_may_have_become_writable() {
    let mut kite = flying(json!({"armApiVersion": FUTURE, "maker": "m", "safe": true}));
    assert_eq!(kite.properties()["maker"], "m");
    assert_eq!(
        kite.declare(json!({"armApiVersion": FUTURE, "safe": true})).sends(),
        json!([[FUTURE, {"safe": true}]])
    );
}

#[test]
fn a_delegated_child_is_written_at_its_parents_version_with_what_the_catalog_lacks() {
    let clusters = kind("containerservice/ManagedCluster");
    let pool = json!({"name": "a", "mode": "System", "count": 1});
    let manifest = json!({
        "armApiVersion": FUTURE,
        "agentPoolProfiles": [pool],
        "armBody": {"properties": {"agentPoolProfiles": [{"name": "a", "brandNew": {"on": true}}]}},
    });
    let mut cluster = Object::new(clusters, Some(clusters), manifest);
    cluster.id = format!("{GROUP}/providers/{}/c", clusters.arm_type).parse().unwrap();
    cluster.azure = Some(json!({"properties": {"agentPoolProfiles": [pool]}}));
    cluster.properties()["agentPoolProfiles"][0]["theirs"] = 1.into();
    let [write] = &cluster.plan().writes[..] else { panic!() };
    assert_eq!((write.id.name(), write.api_version.as_str()), ("a", FUTURE));
    let properties = json!({"mode": "System", "count": 1, "brandNew": {"on": true}, "theirs": 1});
    assert_eq!(write.body, Some(json!({"properties": properties})));
}
