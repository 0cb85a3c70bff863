//! Ownership and meaning, at first look.

use azure_native_json::{Value, json};
use azure_native_plan::creation_body;

use crate::rig::{Rig, WIDGET, adopted, lines};

/// The drift between two values of one field. `null` is no value.
pub fn drift(field: &str, declared: &Value, observed: &Value, rules: Value) -> Vec<String> {
    let azure = creation_body(&Rig::new(&WIDGET, json!({field: observed})).desired()).unwrap();
    let plan = adopted(json!({field: declared}), azure).with_rules(rules).plan();
    let restricted = plan.restricted.iter().map(|restriction| &restriction.difference);
    plan.differences.iter().chain(restricted).map(|difference| difference.path.to_string()).collect()
}

const ID: &str = "/subscriptions/s/resourceGroups/g/providers/Toys/guards/a";

#[test]
fn other_spellings_are_not_drift() {
    for (field, declared, observed) in [
        ("location", json!("uksouth"), json!("UK South")),
        ("location", json!("northcentralusstage"), json!("North Central US (Stage)")),
        ("tier", json!("premium"), json!("Premium")),
        ("tier", json!("None"), json!(null)),
        ("count", json!(3), json!("3")),
        ("count", json!(8), json!(8.0)),
        ("count", json!(0), json!(null)),
        ("auto", json!(true), json!("True")),
        ("auto", json!(false), json!(null)),
        ("public", json!(true), json!(null)),
        ("note", json!(""), json!(null)),
        ("note", json!(ID), json!(ID.to_uppercase())),
        ("note", json!("https://example.com"), json!("https://example.com/")),
        (
            "note",
            json!("AAAAAAAA-0000-4000-8000-00000000000B"),
            json!("aaaaaaaa-0000-4000-8000-00000000000b"),
        ),
        (
            "guard",
            json!({"id": "/providers/Toys/roles/r"}),
            json!({"id": "/subscriptions/s/providers/Toys/roles/r"}),
        ),
        ("guard", json!({"id": "a"}), json!({"id": ID})),
        ("identities", json!({ID: {}}), json!({ID.to_lowercase(): {}})),
        ("period", json!("PT60M"), json!("PT1H")),
        ("period", json!("P1Y2M3D"), json!("P428D")),
        ("note", json!("true"), json!("True")),
        ("note", json!("1.0Gi"), json!("1024Mi")),
        ("engine", json!(""), json!("v8")),
        ("period", json!("P1DT2H"), json!("1.02:00:00")),
        ("expiry", json!("2030-01-01T01:00:00.000+01:00"), json!("2030-01-01T00:00:00")),
        ("address", json!("203.0.113.7"), json!("203.0.113.7/32")),
        ("address", json!("2001:DB8:0::/48"), json!("2001:db8::/48")),
        ("servers", json!([]), json!(null)),
        ("zones", json!(["1", "2"]), json!(["2", "1"])),
        ("tags", json!({"App": "a"}), json!({"app": "a", "policy": "b"})),
        ("tags", json!({}), json!({"policy": "b"})),
        ("limits", json!({"low": 1}), json!({"low": 1, "high": 2})),
        (
            "ports",
            json!([{"name": "a"}, {"name": "b"}]),
            json!([{"name": "b", "number": 1}, {"name": "w/a"}]),
        ),
        ("settings", json!({"a": [{"b": "7"}], "c": null}), json!({"a": [{"b": 7, "d": 1}], "e": 1})),
    ] {
        assert_eq!(drift(field, &declared, &observed, json!([])), [""; 0], "{field}: {declared}, {observed}");
    }
}

#[test]
fn other_values_are_drift_at_their_path() {
    for (path, declared, observed) in [
        ("location", json!("eastus"), json!("East US 2")),
        ("tier", json!("Basic"), json!(null)),
        ("note", json!("Text"), json!("text")),
        ("note", json!("1Gi"), json!("1000Mi")),
        ("note", json!(""), json!("text")),
        ("note", json!("https://example.com/a"), json!("https://example.com/a/")),
        ("version", json!("1.10"), json!("1.1")),
        ("count", json!(9007199254740993_i64), json!(9007199254740992_i64)),
        ("count", json!(0), json!(1)),
        ("public", json!(false), json!(null)),
        ("period", json!("P1M"), json!("PT1M")),
        ("period", json!("P1M"), json!("P31D")),
        ("address", json!("10.0.0.0/24"), json!("10.0.0.0/16")),
        ("guard.id", json!({"id": ID}), json!(null)),
        ("guard.id", json!({"id": ID}), json!({"id": ID.replace("/s/", "/t/")})),
        ("identities.a", json!({"a": {}}), json!({"b": {}})),
        ("tags.a", json!({"a": ""}), json!(null)),
        ("tags.a", json!({"a": "PT60M"}), json!({"a": "PT1H"})),
        ("servers", json!(["a", "b"]), json!(["b", "a"])),
        ("servers", json!([]), json!(["a"])),
        ("zones", json!(["1", "1"]), json!(["1", "2"])),
        ("ports[name=b]", json!([{"name": "a"}]), json!([{"name": "a"}, {"name": "b"}])),
        ("ports[name=a]", json!([{"name": "a"}]), json!([])),
        ("ports[name=a].number", json!([{"name": "a", "number": 1}]), json!([{"name": "a", "number": 2}])),
        ("filters", json!([{"range": "a"}, {"range": "b"}]), json!([{"range": "b"}, {"range": "a"}])),
        ("filters[*]", json!([{"range": "a"}]), json!([{"range": "b"}, {"range": "a"}])),
        ("filters[0].range", json!([{"range": "a"}]), json!([{"range": "b"}])),
        ("settings.a.b", json!({"a": {"b": 1}}), json!({"a": "text"})),
        ("seed", json!("x"), json!("y")),
    ] {
        let field = path.split(['.', '[']).next().unwrap();
        assert_eq!(drift(field, &declared, &observed, json!([])), [path], "{declared}, {observed}");
    }
}

#[test]
fn a_difference_prints_its_old_and_new_value() {
    let manifest = json!({"count": 2, "note": "é".repeat(500), "ports": []});
    let azure = json!({"properties": {"count": 1, "ports": [{"name": "a"}]}});
    let printed = lines(&adopted(manifest, azure).plan().differences);
    assert_eq!([&printed[0], &printed[2]], ["count: 1 -> 2", r#"ports[name=a]: {"name":"a"} -> (none)"#]);
    assert_eq!(printed[1], format!("note: (none) -> \"{}...", "é".repeat(199)));
}
