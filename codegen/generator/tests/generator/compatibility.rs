use serde_json::{Value, json};

use crate::project::{Project, assert_mentions};

fn properties(document: &mut Value) -> &mut Value {
    &mut document["definitions"]["Kite"]["properties"]["properties"]
}

fn released(fixture: &str) -> Project {
    let project = Project::new(fixture);
    project.update().unwrap();
    project
}

#[test]
fn every_break_is_listed_and_nothing_is_written() {
    let project = released("inferred-facts");
    let before = (project.catalog(), project.read("specs/lock.toml"));
    project.edit("kites.json", |document| {
        document["paths"].as_object_mut().unwrap().retain(|path, _| !path.contains("subnets"));
        properties(document)["required"] = json!(["height", "timeout"]);
        let fields = &mut properties(document)["properties"];
        fields.as_object_mut().unwrap().remove("ruleId");
        fields["height"] = json!({"type": "integer"});
        fields["partitionKey"]["type"] = "integer".into();
        fields["closedMode"]["enum"] = json!(["a"]);
        fields["openMode"]["x-ms-enum"]["modelAsString"] = false.into();
        fields["secretName"]["readOnly"] = true.into();
        fields["secretUri"]["x-ms-secret"] = true.into();
        fields["spareId"] = json!({"type": "string"});
    });
    assert_mentions(
        project.update().unwrap_err(),
        &[
            "network/VirtualNetworkSubnet: the kind is gone",
            "toys/Kite ruleId: the field is gone",
            "toys/Kite height: the field becomes required",
            "toys/Kite timeout: the field becomes required",
            "toys/Kite partitionKey: its type changes from a string to an integer",
            "toys/Kite closedMode: the value `b` is gone",
            "toys/Kite openMode: it narrows",
            "toys/Kite secretName: the field becomes read-only",
            "toys/Kite secretUri: the field becomes a secret",
            "toys/Kite spareId: `spareIdRef` is gone",
        ],
    );
    assert_eq!((project.catalog(), project.read("specs/lock.toml")), before);
}

#[test]
fn a_newer_version_may_add_and_widen_and_keeps_what_rust_names_come_from() {
    let project = released("inferred-facts");
    project.edit("kites.json", |document| {
        document["info"]["version"] = "2025-01-01".into();
        let fields = &mut properties(document)["properties"];
        fields["tail"] = json!({"properties": {"length": {"type": "integer"}}, "required": ["length"]});
        fields["closedMode"] = json!({"type": "string", "enum": ["c", "b", "a"]});
        fields["openMode"] = json!({"type": "string", "enum": ["c", "b"], "x-ms-enum": {"name": "Renamed"}});
    });
    project.update().unwrap();
    assert_eq!(project.kind("toys/Kite").api_version, "2025-01-01");
    assert_mentions(project.catalog(), &[" tail {", r#"{"name":"Mode","values":["a","b","c"]}"#]);
    assert!(project.generate().unwrap().is_empty());
}

#[test]
fn a_kind_keeps_its_name_when_the_rule_would_now_give_another() {
    let project = released("scopes");
    project.edit("things.json", |document| {
        let paths = document["paths"].as_object_mut().unwrap();
        let charters = paths.remove("/providers/Microsoft.Toys/charters/{name}").unwrap();
        paths.insert("/providers/Microsoft.Toys/charTers/{name}".into(), charters.clone());
        paths.insert("/providers/Microsoft.Toys/budget/{name}".into(), charters);
    });
    project.update().unwrap();
    assert_eq!(project.kind("toys/Charter").arm_type, "Microsoft.Toys/charTers");
    assert_eq!(project.kind("toys/Budget").arm_type, "Microsoft.Toys/budgets");
    assert_eq!(project.kind("toys/Budget2").arm_type, "Microsoft.Toys/budget");
}

#[test]
fn an_override_cannot_rename_a_released_kind() {
    let project = released("scopes")
        .with_overrides("- {type: Microsoft.Toys/budgets, reason: A test., kind: Allowance}");
    assert_mentions(project.generate().unwrap_err(), &["toys.yaml, entry 1", "would rename toys/Budget"]);
}

#[test]
fn mending_a_parent_leaves_its_children_in_place() {
    let project = released("faults");
    project.edit("odd.json", |document| {
        document["definitions"]["Missing"] = json!({"properties": {"size": {"type": "integer"}}})
    });
    project.update().unwrap();
    let place = &project.kind("toys/GhostChain").place[0].field;
    assert_eq!(place.reference.as_ref().unwrap().kinds, [project.kind("toys/Ghost").name]);
}
