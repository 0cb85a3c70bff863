//! What a refresh absorbs, and what it reports as a break.

use azure_native_catalog::{Kind, Type};
use azure_native_codegen::{check_release, release};
use serde_json::{Value, json};

use crate::project::{Project, assert_mentions, field};

const OLD: &str = "2024-01-01";
const NEW: &str = "2025-01-01";

fn properties(document: &mut Value) -> &mut Value {
    &mut document["definitions"]["Kite"]["properties"]["properties"]
}

/// One of each change that would break a manifest or a program.
fn spoil(document: &mut Value) {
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
    fields["timeout"]["default"] = "PT9M".into();
    fields["timeout"]["x-ms-mutability"] = json!(["create", "read"]);
    fields["spareId"] = json!({"type": "string"});
}

/// The result must pass the check, stay as it is, and stay so once it has been released too.
fn assert_settled(project: &Project) {
    check_release(project.root()).unwrap();
    assert!(project.generate().unwrap().is_empty());
    release(project.root()).unwrap();
    assert!(project.generate().unwrap().is_empty());
}

fn is_required(kind: &Kind, path: &str) -> bool {
    field(kind, path).unwrap().required
}

#[test]
fn a_stricter_version_becomes_current_and_the_released_one_stays_as_it_was() {
    let project = Project::new("inferred-facts").released();
    let (before, subnet) = (project.kind("toys/Kite"), project.kind("network/VirtualNetworkSubnet"));
    project.edit("kites.json", |document| {
        spoil(document);
        document["info"]["version"] = NEW.into();
    });
    project.update().unwrap();

    let kite = project.kind("toys/Kite");
    assert!(kite.api_versions().eq([NEW, OLD]));
    let (new, mut old) = (kite.at(NEW).unwrap(), kite.at(OLD).unwrap());
    old.body.fields.iter_mut().for_each(|field| field.deprecated = false);
    assert_eq!(old, before);
    assert!(field(&new, "ruleId").is_none() && field(&kite, "ruleId").unwrap().deprecated);
    assert!(field(&new, "secretName").unwrap().read_only && field(&kite, "secretName").unwrap().deprecated);
    assert!(is_required(&new, "height") && !is_required(&kite, "height") && !is_required(&kite, "timeout"));
    assert!(matches!(field(&new, "closedMode").unwrap().ty, Type::Enum { values, .. } if values == ["a"]));
    let retyped = field(&new, "partitionKeyAsInteger").unwrap();
    assert!(field(&new, "partitionKey").is_none() && retyped.wire_path().eq(["properties", "partitionKey"]));
    assert_eq!(field(&new, "timeout").unwrap().create_with, field(&before, "timeout").unwrap().default);
    assert!(field(&new, "spareId").unwrap().reference.is_some());

    let dropped = project.kind("network/VirtualNetworkSubnet");
    assert!(dropped.deprecated.is_some());
    assert_eq!(Kind { deprecated: None, ..dropped }, subnet);
    assert_settled(&project);
}

#[test]
fn edits_within_a_released_version_only_add() {
    let project = Project::new("inferred-facts").released();
    let before = project.kind("toys/Kite");
    project.edit("kites.json", spoil);
    project.update().unwrap();
    let kite = project.kind("toys/Kite");
    assert!(
        kite.older.is_empty() && !is_required(&kite, "height") && field(&kite, "ruleId").unwrap().deprecated
    );
    for name in ["partitionKey", "closedMode", "openMode", "secretName", "secretUri", "spareId"] {
        assert_eq!(field(&kite, name).map(|field| field.ty), field(&before, name).map(|field| field.ty));
    }
    assert_settled(&project);
}

#[test]
fn each_release_keeps_its_version_and_a_moved_field_keeps_its_name() {
    let project = Project::new("inferred-facts").released();
    project.edit("kites.json", |document| {
        document["info"]["version"] = NEW.into();
        let moved = properties(document)["properties"].as_object_mut().unwrap().remove("ruleId").unwrap();
        document["definitions"]["Kite"]["properties"]["ruleID"] = moved;
    });
    let project = project.released();
    for unreleased in ["2026-01-01", "2027-01-01"] {
        project.edit("kites.json", |document| document["info"]["version"] = unreleased.into());
        project.update().unwrap();
    }
    let kite = project.kind("toys/Kite");
    assert!(kite.api_versions().eq(["2027-01-01", NEW, OLD]));
    assert!(field(&kite.at(NEW).unwrap(), "ruleId").unwrap().wire_path().eq(["ruleID"]));
    assert!(field(&kite.at(OLD).unwrap(), "ruleId").unwrap().wire_path().eq(["properties", "ruleId"]));
    assert_settled(&project);
}

#[test]
fn a_version_that_cannot_delete_is_passed_over_with_its_reason() {
    let project = Project::new("published-types").released();
    project.edit("toys.json", |document| {
        document["info"]["version"] = "2030-01-01".into();
        document["paths"].as_object_mut().unwrap().values_mut().for_each(|item| item["delete"] = Value::Null);
    });
    project.update().unwrap();
    assert_eq!(project.kind("toys/Kite").api_version, "2026-01-01");
    assert_mentions(
        project.read("generated/skipped.tsv"),
        &["has no DELETE, so toys/Kite stays at 2026-01-01"],
    );
    assert_settled(&project);
}

#[test]
fn a_break_that_an_override_makes_is_listed_until_it_is_accepted() {
    let project = Project::new("embedded-resources").released().with_overrides(
        "- type: Microsoft.Toys/parks
  reason: A test.
  deletion: {reset: {}}
  children: {lawns: {kind: toys/ParkLawn, mode: delegated}}
  keys: {benches: [seats]}
  createOnly: ['benches[*].seats']
  required: ['benches[*].seats']
  secret: ['benches[*].name']
- {type: Microsoft.Toys/parks/lawns, reason: A test., references: {fence.id: {kinds: [toys/Park]}}}
- {type: Microsoft.Toys/fences, reason: A test., withhold: true}",
    );
    let before = project.catalog();
    let breaks = [
        ("toys/Park", "", "deletion"),
        ("toys/Park", "lawns", "childMode"),
        ("toys/Park", "benches", "listKeys"),
        ("toys/Park", "benches[*].seats", "becomesCreateOnly"),
        ("toys/Park", "benches[*].seats", "becomesRequired"),
        ("toys/Park", "benches[*].name", "becomesSecret"),
        ("toys/ParkLawn", "fence.id", "referenceTargets"),
        ("toys/Fence", "", "kindGone"),
    ];
    let message = project.generate().unwrap_err().to_string();
    let mut accepted = String::new();
    for (kind, path, change) in breaks {
        let start = format!("{kind} {path}").trim().to_owned() + ":";
        let is_it = |line: &str| line.trim().starts_with(&start) && line.ends_with(&format!("({change})"));
        assert!(message.lines().any(is_it), "{start} {change} is not in: {message}");
        let path = if path.is_empty() { String::new() } else { format!("path: '{path}', ") };
        accepted += &format!("- {{kind: {kind}, {path}change: {change}, reason: A test.}}\n");
    }
    assert_eq!(project.catalog(), before);

    project.write(
        "specs/accepted-breaks.yaml",
        accepted.clone() + "- {kind: toys/Park, change: id, reason: Stale.}",
    );
    assert_mentions(project.generate().unwrap_err(), &["id of toys/Park does not happen"]);
    project.write("specs/accepted-breaks.yaml", accepted);
    project.generate().unwrap();
    check_release(project.root()).unwrap();
}

#[test]
fn the_check_needs_no_documents_and_is_not_fooled_by_a_committed_break() {
    let project = Project::new("inferred-facts").released();
    let catalog = project.read("generated/catalog/toys.txt");
    for (from, to, problem) in [
        (" ruleId {", " rulerId {", "toys/Kite ruleId: the field is gone"),
        (r#""plural":"kites""#, r#""plural":"kitez""#, "its plural changes"),
        (r#" ruleId {"#, r#" ruleId {"required":true,"#, "toys/Kite ruleId: the field becomes required"),
        (" ruleId {", " ruleID {}\n ruleId {", r#"toys::kite::rule_id: String = "ruleId" is gone"#),
    ] {
        project.write("generated/catalog/toys.txt", catalog.replace(from, to));
        assert_mentions(check_release(project.root()).unwrap_err(), &[problem]);
        assert!(release(project.root()).is_err());
    }
    project.write("generated/catalog/toys.txt", catalog);
    let names = project.read("specs/release/names.tsv");
    // One is lost, one is gained, and two change places.
    for released in ["crossplane managed toy", "crossplane", "managed crossplane"] {
        project.write("specs/release/names.tsv", names.replace("crossplane managed", released));
        assert_mentions(check_release(project.root()).unwrap_err(), &["its categories change"]);
    }
    project.write("specs/release/names.tsv", names.replace("toys\t", "toys\t0"));
    assert_mentions(check_release(project.root()).unwrap_err(), &["toys: the emitters no longer give"]);
}

#[test]
fn a_refresh_that_takes_an_overrides_work_away_goes_on() {
    let project = Project::new("inferred-facts")
        .with_overrides(
            "- {type: Microsoft.Toys/kites, reason: A test., createOnly: [ruleId], readOnly: [secretName]}",
        )
        .released();
    project.edit("kites.json", |document| {
        spoil(document);
        document["info"]["version"] = NEW.into();
    });
    project.update().unwrap();
    assert_mentions(
        project.read("specs/lock.toml"),
        &["kites createOnly: ruleId", "kites readOnly: secretName"],
    );
    assert!(project.generate().unwrap().is_empty());

    let project = project.with_overrides("[]");
    assert_eq!(project.generate().unwrap(), [std::path::Path::new("specs/lock.toml")]);
}

#[test]
fn a_newer_version_may_add_and_widen_and_keeps_what_rust_names_come_from() {
    let project = Project::new("inferred-facts").released();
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
    let project = Project::new("scopes").released();
    project.edit("things.json", |document| {
        let paths = document["paths"].as_object_mut().unwrap();
        let charters = paths.remove("/providers/Microsoft.Toys/charters/{name}").unwrap();
        paths.insert("/providers/Microsoft.Toys/charTers/{name}".into(), charters.clone());
        paths.insert("/providers/Microsoft.Toys/budget/{name}".into(), charters);
    });
    project.update().unwrap();
    assert_eq!(project.kind("toys/Charter").deprecated, None);
    assert_eq!(project.kind("toys/Budget").arm_type, "Microsoft.Toys/budgets");
    assert_eq!(project.kind("toys/Budget2").arm_type, "Microsoft.Toys/budget");
}

#[test]
fn an_override_cannot_rename_a_released_kind() {
    let project = Project::new("scopes")
        .released()
        .with_overrides("- {type: Microsoft.Toys/budgets, reason: A test., kind: Allowance}");
    assert_mentions(project.generate().unwrap_err(), &["toys.yaml, entry 1", "would rename toys/Budget"]);
}

#[test]
fn mending_a_parent_leaves_its_children_in_place() {
    let project = Project::new("faults").released();
    project.edit("odd.json", |document| {
        document["definitions"]["Missing"] = json!({"properties": {"size": {"type": "integer"}}})
    });
    project.update().unwrap();
    let place = &project.kind("toys/GhostChain").place[0].field;
    assert_eq!(place.reference.as_ref().unwrap().kinds, [project.kind("toys/Ghost").name]);
}
