//! The edits that Azure took in the recorded lives are sent by us too.

use azure_native_catalog::{FieldPath, Step};
use azure_native_json::Value;
use azure_native_operation::{ProvisioningState, provisioning_state};
use azure_native_plan::for_provider;
use serde::Deserialize;

use super::{kind_of, read_lines, rig, share};
use crate::rig::{Rig, lines};

#[derive(Deserialize)]
struct Life {
    #[serde(rename = "type")]
    arm_type: String,
    id: String,
    source: String,
    steps: Vec<Exchange>,
}

#[derive(Deserialize)]
struct Exchange {
    method: String,
    status: u16,
    outcome: Option<String>,
    #[serde(default)]
    request: Value,
    #[serde(default)]
    body: Value,
}

/// A write that succeeded, between two reads.
struct Edit<'a> {
    before: &'a Value,
    request: &'a Value,
    after: &'a Value,
}

fn edits(life: &Life) -> Vec<Edit<'_>> {
    let (mut found, mut before, mut request) = (Vec::new(), None, None);
    for step in &life.steps {
        let succeeded = step.status < 300 && step.outcome.as_ref().is_none_or(|it| it == "Succeeded");
        match step.method.as_str() {
            "POST" => {}
            "GET" if provisioning_state(&step.body) != ProvisioningState::Settled => {}
            "GET" if step.status == 200 && step.body.is_object() => {
                let after = &step.body;
                found.extend(before.zip(request.take()).map(|(before, request)| Edit {
                    before,
                    request,
                    after,
                }));
                before = Some(after);
            }
            "PUT" | "PATCH" if succeeded && before.is_some() => request = Some(&step.request),
            _ => (before, request) = (None, None),
        }
    }
    found
}

/// The scalars that the request has, and that Azure has only afterwards. It shares no code with the comparison.
fn taken(path: FieldPath, [sent, before, after]: [&Value; 3], found: &mut Vec<FieldPath>) {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned).to_lowercase();
    match sent {
        Value::Object(members) => members
            .iter()
            .for_each(|(key, it)| taken(path.join_key(key), [it, &before[key], &after[key]], found)),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let is_it = |other: &&Value| {
                    *other == item || item.get("name").is_some_and(|it| *it == other["name"])
                };
                let [before, after] = [before, after].map(|list| {
                    let by_position = if item.get("name").is_some() { &Value::Null } else { &list[index] };
                    list.as_array().into_iter().flatten().find(is_it).unwrap_or(by_position)
                });
                taken(path.join(Step::Each), [item, before, after], found);
            }
        }
        // Azure starts to show a value that goes without saying.
        _ if before.is_null() && ["", "false", "0", "none", "default"].contains(&text(sent).as_str()) => {}
        _ if text(sent) == text(after) && text(sent) != text(before) => found.push(path),
        _ => {}
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_edits_that_azure_took_are_sent() {
    let (mut all, mut sent) = (0, 0);
    for life in read_lines::<Life>("recordings/lives.jsonl") {
        let Some(kind) = kind_of(&life.arm_type, &life.id) else { continue };
        for Edit { before, request, after } in edits(&life) {
            let rig: Rig = rig(kind, &life.id, request, before);
            let [new, old, then] =
                [request, before, after].map(|it| for_provider(rig.kind, it).fields.into());
            let mut fields = Vec::new();
            taken(FieldPath::default(), [&new, &old, &then], &mut fields);
            if fields.is_empty() {
                continue;
            }
            let plan = rig.plan();
            let is_change = |field: &FieldPath, changed: &FieldPath| {
                field.0.iter().zip(&changed.0).all(|(own, step)| *own == Step::Each || own == step)
            };
            let is_creation = plan.differences.is_empty() && !plan.writes.is_empty();
            fields.retain(|field| {
                !is_creation && !plan.differences.iter().any(|it| is_change(field, &it.path))
            });
            all += 1;
            sent += usize::from(fields.is_empty());
            if !fields.is_empty() {
                let why: Vec<_> =
                    plan.restricted.iter().map(|it| format!("{:?}", it.obstacle)).take(1).collect();
                println!("not sent\t{}\t{:?}\t{why:?}\t{}", kind.name, lines(&fields), life.source);
            }
        }
    }
    assert!(share("edits that are sent whole", sent, all) >= 99.0 && all > 200);
}
