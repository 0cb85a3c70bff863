//! `import`, then `diff`, over what real Azure answered.

use std::{collections::BTreeSet, path::Path};

use azure_native_catalog::ArmId;
use serde_json::{Value, json};

use crate::Folder;

/// Batches in which no ID stands twice. A batch is one run, so its resources are linked too.
fn batches() -> Vec<(BTreeSet<ArmId>, Vec<Value>)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/recordings/roundtrips.jsonl");
    let mut batches: Vec<(BTreeSet<ArmId>, Vec<Value>)> = Vec::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let mut line: Value = serde_json::from_str(line).unwrap();
        let id = line["id"].as_str().unwrap().parse::<ArmId>().ok();
        let Some(id) = id.filter(|id| azure_native_manifest::locate(id).is_some()) else { continue };
        line["get"]["id"] = id.as_str().into();
        let free = batches.iter().position(|(ids, _)| !ids.contains(&id)).unwrap_or_else(|| {
            batches.push(Default::default());
            batches.len() - 1
        });
        batches[free].0.insert(id);
        batches[free].1.push(line["get"].take());
    }
    batches
}

#[test]
#[ignore = "needs ../shared"]
fn every_recorded_resource_imports_and_is_then_in_sync() {
    let (mut compared, mut faults) = (0, Vec::new());
    for (ids, bodies) in batches() {
        let folder = Folder::new().with("azure.json", json!(bodies));
        let manifests = folder.run("import --from-json azure.json --manage").exits(0).out;
        let run = folder.with("all.yaml", manifests).run("diff -f all.yaml --observed azure.json -o json");
        assert!(!run.out.is_empty(), "{}", run.err);
        let Value::Array(reports) = run.json() else { panic!("{}", run.out) };
        assert_eq!(reports.len(), ids.len(), "{}", run.err);
        compared += reports.len();
        // A resource in a failed state is sent again, with no difference.
        let found = reports
            .iter()
            .map(|report| (report, [&report["differences"], &report["unresolved"], &report["error"]]));
        let wrong = found.filter(|(_, found)| json!(found) != json!([[], [], null]));
        faults.extend(
            wrong.map(|(report, found)| format!("{}: {:.400}", report["id"], json!(found).to_string())),
        );
    }
    println!("{compared} recorded resources, {} not in sync", faults.len());
    assert!(compared > 2000 && faults.is_empty(), "{}", faults.join("\n"));
}
