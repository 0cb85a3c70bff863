//! Documents that no one has seen: damaged at random, or made to explode.

use std::collections::BTreeSet;

use azure_native_catalog::text;
use azure_native_codegen::survey;
use serde_json::{Map, Value, json};

use crate::project::Project;

fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => map
            .iter()
            .for_each(|(key, inner)| pointers(inner, format!("{at}/{}", key.replace('/', "~1")), found)),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, inner)| pointers(inner, format!("{at}/{index}"), found)),
        _ => {}
    }
    found.push(at);
}

#[test]
fn a_damaged_document_never_panics_and_never_costs_another_documents_kinds() {
    let junk = [
        json!(null),
        json!(7),
        json!("é/{"),
        json!([]),
        json!({}),
        json!({"$ref": "#"}),
        json!({"$ref": "#/definitions/Kite"}),
        json!({"properties": {"": {}}}),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for (fixture, document) in [
        ("discriminators", "kites.json"),
        ("embedded-resources", "parks.json"),
        ("fixed-names-and-type-enums", "zones.json"),
        ("inferred-facts", "kites.json"),
        ("openapi-3", "kites.json"),
    ] {
        let project = Project::new(fixture);
        let sound = json!({"info": {"version": "2024-01-01"}, "paths": {"/providers/Sound.Toys/balls/{name}": {"get": {}, "put": {}}}});
        project.write("upstream/sound.json", sound.to_string());
        let original: Value = serde_json::from_str(&project.read(format!("upstream/{document}"))).unwrap();
        let mut places = Vec::new();
        pointers(&original, String::new(), &mut places);
        for _ in 0..60 {
            let (place, value) = (random.choice(&places).unwrap(), random.choice(&junk).unwrap());
            project.edit(document, |json| {
                *json = original.clone();
                *json.pointer_mut(place).unwrap() = value.clone();
            });
            let types = survey(&project.upstream()).unwrap().types;
            assert!(
                types.iter().any(|found| found.arm_type == "Sound.Toys/balls" && found.skipped.is_none()),
                "{place} = {value}"
            );
        }
    }
}

#[test]
fn damaged_types_never_panic_and_never_cost_a_released_kind() {
    const FILE: &str = "specs/types/generated/toys/2026-01-01/types.json";
    let project = Project::new("published-types").released();
    let original: Value = serde_json::from_str(&project.read(FILE)).unwrap();
    let mut places = Vec::new();
    pointers(&original, String::new(), &mut places);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..120 {
        let link = json!({"$ref": format!("#/{}", random.usize(..40))});
        let junk =
            [json!(null), json!(7), json!("é/{@"), json!("@"), json!([]), json!({}), link.clone(), link];
        let (place, value) = (random.choice(&places).unwrap(), random.choice(&junk).unwrap());
        let mut damaged = original.clone();
        *damaged.pointer_mut(place).unwrap() = value.clone();
        project.write(FILE, damaged.to_string());
        project.update().unwrap_or_else(|error| panic!("{place} = {value}: {error}"));
    }
}

#[test]
fn odd_paths_give_valid_distinct_names_or_a_reason() {
    let project = Project::new("scopes");
    let long = "aVeryLongTypeNameThatGoesOn";
    let tails = [
        "3d/{n}",
        "é/{n}",
        "s/{n}",
        "a-b/{n}",
        "a_b/{n}",
        "aBs/{n}",
        "aBLists/{n}",
        "x/{a}{b}",
        "y/..",
        "{}/{}",
        "z/{n}/providers/{m}",
    ];
    let tails = tails
        .map(str::to_owned)
        .into_iter()
        .chain([format!("{long}/{{a}}/{long}Too/{{b}}/{long}Still/{{c}}")]);
    let paths: Map<_, _> =
        tails.map(|tail| (format!("/providers/Odd.Toys/{tail}"), json!({"get": {}, "put": {}}))).collect();
    let count = paths.len();
    project.edit("things.json", |document| document["paths"] = paths.into());
    project.update().unwrap();
    let catalog = project.catalog();
    let kinds: Vec<_> = text::split(&catalog).map(|lines| text::read(lines).unwrap()).collect();
    assert_eq!(kinds.len() + project.read("generated/skipped.tsv").lines().skip(1).count(), count);
    assert_eq!(kinds.iter().map(|kind| &kind.plural).collect::<BTreeSet<_>>().len(), kinds.len());
    assert!(kinds.iter().any(|kind| kind.arm_type.ends_with("Still")));
    for name in kinds.iter().map(|kind| &kind.name.kind) {
        assert!(
            name.len() <= 59
                && name.starts_with(char::is_uppercase)
                && name.chars().all(|c| c.is_ascii_alphanumeric()),
            "{name}"
        );
    }
}

#[test]
fn a_schema_that_doubles_at_each_level_is_cut_to_size() {
    let project = Project::new("recursion-and-free-form");
    project.edit("kites.json", |document| {
        let level = |depth: usize| json!({"$ref": format!("#/definitions/Level{depth}")});
        document["definitions"]["Knot"] = level(0);
        for depth in 0..200 {
            document["definitions"][format!("Level{depth}")] =
                json!({"properties": {"left": level(depth + 1), "right": level(depth + 1)}});
        }
    });
    project.update().unwrap();
    assert!((500..=1200).contains(&project.catalog().lines().count()));
}

#[test]
fn a_document_nested_beyond_reason_costs_only_its_own_kind() {
    let project = Project::new("recursion-and-free-form");
    let deep = format!("{}{{}}{}", r#"{"items":"#.repeat(100_000), "}".repeat(100_000));
    project.write(
        "upstream/kites.json",
        project.read("upstream/kites.json").replace(r#"{"additionalProperties": true}"#, &deep),
    );
    assert!(
        survey(&project.upstream()).unwrap().types[0].skipped.as_ref().unwrap().contains("recursion limit")
    );
}
