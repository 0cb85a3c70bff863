//! `specs/evidence.tsv` lists the kinds that the recordings and Azure's examples reach.

use std::{collections::BTreeMap, fs, path::Path};

use azure_native_kinds::Entry;
use azure_native_world::project_root;
use serde_json::Value;

use super::examples_by_kind;

#[test]
#[ignore = "needs ../shared"]
fn each_kind_has_its_level_of_evidence() {
    let kinds: Vec<_> = azure_native_kinds::all().iter().map(Entry::decode).collect();
    let with_examples = examples_by_kind(&kinds).into_iter().filter(|(_, it)| !it.requests.is_empty());
    let mut levels: BTreeMap<_, _> = with_examples.map(|(name, _)| (name, "examples")).collect();
    let recorded = fs::read_to_string(project_root().join("../shared/recordings/roundtrips.jsonl")).unwrap();
    for line in recorded.lines() {
        let id = line.parse::<Value>().unwrap()["id"].as_str().unwrap().parse().ok();
        let located = id.as_ref().and_then(azure_native_manifest::locate);
        levels.extend(located.map(|located| (located.kind.name.clone(), "recordings")));
    }
    let found: String = levels.iter().map(|(name, level)| format!("{name}\t{level}\n")).collect();
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("evidence.tsv");
    fs::write(&fresh, &found).unwrap();
    let listed = fs::read_to_string(project_root().join("specs/evidence.tsv")).unwrap();
    assert!(listed == found, "specs/evidence.tsv is out of date: replace it with {}", fresh.display());
}
