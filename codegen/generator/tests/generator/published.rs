//! The published types beside the documents. `fixtures/published-types.txt` has what each node gives.

use std::fs;

use azure_native_codegen::check_release;
use serde_json::json;

use crate::project::{Project, assert_mentions, field};

/// Released from the documents alone.
fn before_the_types() -> Project {
    let project = Project::new("published-types");
    project.update_with(false).unwrap();
    azure_native_codegen::release(project.root()).unwrap();
    project
}

#[test]
fn a_newer_version_takes_the_facts_of_the_older_document() {
    let project = before_the_types();
    let before = project.kind("toys/Kite");
    project.update().unwrap();
    let kite = project.kind("toys/Kite");
    assert!(kite.api_versions().eq(["2026-01-01", "2024-01-01"]));
    let new = kite.at("2026-01-01").unwrap();
    for name in ["flown", "frame", "span", "twin"] {
        assert_eq!(field(&new, name), field(&before, name));
    }
    assert_eq!((&new.patchable, new.listable), (&vec!["span".to_owned()], true));
    assert!(field(&new, "bell").is_none() && field(&new, "ribbons[*].width").is_some());
    assert!(project.generate().unwrap().is_empty());
}

#[test]
fn documents_that_catch_up_take_over_from_the_types_with_no_break() {
    let project = before_the_types().released();
    project.edit("toys.json", |document| {
        document["info"]["version"] = "2026-01-01".into();
        let paths = document["paths"].as_object_mut().unwrap();
        let kites = paths.keys().next().unwrap().clone();
        let body = json!({"properties": {"properties": {"properties": {"size": {"type": "number"}}}}});
        let item = json!({"get": {}, "put": {"parameters": [{"in": "body", "schema": body}]}, "delete": {}});
        paths.insert(format!("{kites}/{{kite}}/settings/{{name}}"), item);
    });
    project.update_with(false).unwrap();
    let lock = project.read("specs/lock.toml");
    for key in ["Microsoft.Toys/kites", "Microsoft.Toys/kites/settings"] {
        assert_mentions(
            &lock,
            &[&format!("\"{key}\"\napiVersion = \"2026-01-01\"\ndocument = \"toys.json\"")],
        );
    }
    assert!(project.kind("toys/KiteSetting").template.to_string().ends_with("/settings/default"));
    assert!(!project.catalog().contains("KiteSetting2"));
    check_release(project.root()).unwrap();
    assert!(project.generate().unwrap().is_empty());
}

#[test]
fn a_kind_that_newer_types_lack_keeps_its_shape_and_is_deprecated() {
    let project = before_the_types();
    let file = "specs/types/generated/toys/2026-01-01/types.json";
    project.write(file, project.read(file).replace("Microsoft.Toys/kites", "Microsoft.Toys/gliders"));
    project.update().unwrap();
    let kite = project.kind("toys/Kite");
    assert!(kite.deprecated.is_some() && kite.api_version == "2024-01-01" && field(&kite, "bell").is_some());
    assert!(project.generate().unwrap().is_empty());
}

#[test]
fn an_override_holds_a_kind_at_a_version_that_upstream_no_longer_has() {
    let project = before_the_types()
        .with_overrides("- {type: Microsoft.Toys/kites, reason: A test., apiVersion: '2024-01-01'}");
    project.update().unwrap();
    assert_eq!(project.kind("toys/Kite").api_version, "2024-01-01");
    project.edit("toys.json", |document| document["info"]["version"] = "2025-01-01".into());
    project.update().unwrap();
    assert_eq!(project.kind("toys/Kite").api_version, "2024-01-01");
}

#[test]
fn a_folder_without_types_is_refused_and_deprecates_nothing() {
    let project = before_the_types();
    fs::remove_dir_all(project.types().join("generated")).unwrap();
    assert_mentions(project.update().unwrap_err(), &["has no file named types.json"]);
}

#[test]
fn a_folder_without_documents_is_refused_and_unpins_nothing() {
    let project = before_the_types();
    project.write("upstream/toys.json", "{}");
    assert_mentions(project.update().unwrap_err(), &["has no OpenAPI document"]);
}

#[test]
fn a_fault_of_the_older_document_lasts_until_an_override_asks_for_the_newer_version() {
    let project = Project::new("published-types");
    project.edit("toys.json", |document| {
        let item = document["paths"].as_object_mut().unwrap().values_mut().next_back().unwrap();
        item["get"]["parameters"] = json!([{"in": "query", "name": "wind", "required": true}]);
    });
    project.update().unwrap();
    assert_mentions(project.read("generated/skipped.tsv"), &["kites\t2024-01-01\tits GET needs the query"]);
    let project =
        project.with_overrides("- {type: Microsoft.Toys/kites, reason: A test., apiVersion: '2026-01-01'}");
    project.update().unwrap();
    assert_eq!(project.kind("toys/Kite").api_version, "2026-01-01");
}
