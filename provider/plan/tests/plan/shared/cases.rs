use azure_native_catalog::ArmId;
use azure_native_json::Value;
use azure_native_plan::Memory;
use serde::Deserialize;

use super::{kind_of, read_lines, rig};

#[derive(Deserialize)]
struct Case {
    case: String,
    id: ArmId,
    declared: Value,
    azure: Value,
    previous: Option<Value>,
    drift: bool,
}

fn is_right(case: &Case) -> bool {
    let (id, kind) = (case.id.as_str(), kind_of(&case.id.arm_type(), case.id.as_str()).expect(&case.case));
    let mut now = rig(kind, id, &case.declared, &case.azure);
    if let Some(previous) = &case.previous {
        now.memory = Memory::of_applied(&rig(kind, id, previous, &case.azure).desired()).unwrap();
    }
    assert!(!now.manifest.is_empty(), "{}", case.case);
    now.secrets = None;
    let plan = now.plan();
    if case.drift { !plan.writes.is_empty() } else { plan.in_sync() }
}

#[test]
#[ignore = "needs ../shared"]
fn every_diff_case_gets_its_verdict() {
    let cases: Vec<Case> = read_lines("cases/diff.jsonl");
    let wrong: Vec<_> = cases.iter().filter(|case| !is_right(case)).map(|case| &case.case).collect();
    assert!(!cases.is_empty() && wrong.is_empty(), "{wrong:?}");
}
