//! `diff` on the cases of what Azure needs in a write.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Folder;

#[derive(Deserialize)]
struct Case {
    case: String,
    manifest: Value,
    previous: Option<Value>,
    azure: Value,
    outcome: Outcome,
    #[serde(default)]
    has: Vec<String>,
    #[serde(default)]
    lacks: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Outcome {
    InSync,
    NotInSync,
    Restricted,
    Write,
    Keeps,
}

fn fault(case: &Case) -> Option<String> {
    let folder = Folder::new().with("now.json", &case.manifest).with("azure.json", &case.azure);
    let run = match &case.previous {
        Some(previous) => folder
            .with("old.json", previous)
            .run("diff -f now.json --previous old.json --observed azure.json -o json"),
        None => folder.run("diff -f now.json --observed azure.json -o json"),
    };
    let report = run.json()[0].take();
    let requests: Vec<_> =
        report["requests"].as_array().unwrap().iter().map(|it| json!([it["method"], it["body"]])).collect();
    let (text, in_sync) = (json!(requests).to_string(), report["inSync"] == true);
    let is_right = match case.outcome {
        Outcome::InSync => in_sync,
        Outcome::NotInSync => !in_sync,
        Outcome::Restricted => !in_sync && requests.is_empty(),
        Outcome::Write => !requests.is_empty(),
        Outcome::Keeps => true,
    };
    let is_whole = requests.is_empty() || case.has.iter().all(|piece| text.contains(piece));
    let is_clean = !case.lacks.iter().any(|piece| text.contains(piece));
    (!(is_right && is_whole && is_clean && report["error"].is_null()))
        .then(|| format!("{}: {report}", case.case))
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_write_case_gets_its_outcome() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases/writes.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Case> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let faults: Vec<_> = cases.iter().filter_map(fault).collect();
    assert!(!cases.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}
