//! The writes of a resource that is some entries of a list in its parent.

use azure_native_catalog::{ArmId, EntryCalls, InvalidId, Method};
use azure_native_json::json;

use super::Write;
use crate::{Desired, Plan, PlanError, Situation, merge::Merger, record, tree::Node};

pub(super) fn call(id: &ArmId, path: &str) -> Result<ArmId, InvalidId> {
    id.parent().as_ref().unwrap_or(id).join(path)
}

/// One for each entry that changes. Those that go come last, so that nobody is left with neither.
pub(super) fn writes(
    plan: &Plan,
    root: &Node,
    calls: &EntryCalls,
    desired: &Desired,
    situation: &Situation,
) -> Result<Vec<Write>, PlanError> {
    let Some(list) = root.parts.iter().find(|node| node.key() == calls.list) else { return Ok(Vec::new()) };
    let mut merger = Merger::new(&desired.kind.behaviour, root, situation.resend);
    let write = |(turn, item): (usize, &Node)| {
        let (path, entry) = match (item.observed, merger.merged(item)) {
            (None, entry) => (&calls.add, entry),
            (Some(_), Some(entry)) => (&calls.replace, Some(entry)),
            (Some(observed), None) => (&calls.remove, Some(observed.clone())),
        };
        let fields = json!({ &calls.list: [entry] });
        let memory = (turn == 0).then(|| record::update(&plan.memory, list, [item], situation));
        Ok(Write {
            changes: item.due().into_iter().map(Node::difference).collect(),
            memory_on_success: memory.unwrap_or_default(),
            ..Write::new(Method::Put, desired.kind, &call(desired.id, path)?, Some(&fields), desired.secrets)?
        })
    };
    list.parts.iter().filter(|item| !item.due().is_empty()).enumerate().map(write).collect()
}
