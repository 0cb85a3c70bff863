//! The writes that update a resource itself: a PUT where that is safe, and else a PATCH.

use std::{collections::BTreeSet, sync::Arc};

use azure_native_catalog::{FieldPath, Kind, Method, Step};
use azure_native_contract::Fields;
use azure_native_json::Value;

use super::{Subject, Write, query, stages::stages};
use crate::{
    Desired, Obstacle, Plan, PlanError, Restriction, Situation, children,
    merge::{Merger, body_key},
    record,
    tree::{Finding, Node, secret_ref_path},
};

/// One for each stage. A later one has the earlier ones' changes in its body too, as Azure will by then.
pub(super) fn writes(
    plan: &mut Plan,
    root: &Node,
    desired: &Desired,
    situation: &Situation,
) -> Result<Vec<Write>, PlanError> {
    let (due, mut held, mut open) = (root.due(), BTreeSet::new(), Vec::new());
    for node in &due {
        held.insert(&*node.path);
        match situation.rejections.and_then(|rejections| rejections.final_answer(node)) {
            Some(answer) => plan.restricted.extend(Restriction::all(node, &Obstacle::Refused(answer.into()))),
            None => open.push(*node),
        }
    }
    if open.is_empty() && !situation.resend {
        return Ok(Vec::new());
    }
    let mut update = Update { plan, desired, situation, written: BTreeSet::new(), unwritten: Vec::new() };
    let mut writes = Vec::new();
    for stage in stages(&open, &desired.kind.behaviour, situation.rejections) {
        stage.paths.iter().for_each(|path| _ = held.remove(path));
        let narrowed = (!held.is_empty()).then(|| {
            let mut root = root.clone();
            root.hold_back(&|path| held.contains(path));
            root
        });
        let waiting: Vec<_> = due.iter().copied().filter(|node| held.contains(&*node.path)).collect();
        let by_patch = stage.by_patch && stage.paths.iter().all(|path| is_patchable(desired.kind, path));
        writes.extend(update.write(narrowed.as_ref().unwrap_or(root), &waiting, by_patch)?);
    }
    let unwritten = update.unwritten;
    plan.restricted.extend(unwritten);
    Ok(writes)
}

fn is_patchable(kind: &Kind, path: &FieldPath) -> bool {
    matches!(path.0.first(), Some(Step::Key(key)) if kind.patchable.iter().any(|it| it == key))
}

struct Update<'u> {
    plan: &'u Plan,
    desired: &'u Desired<'u>,
    situation: &'u Situation<'u>,
    /// By the stages so far.
    written: BTreeSet<Arc<FieldPath>>,
    /// What the last stage could not write.
    unwritten: Vec<Restriction>,
}

impl Update<'_> {
    fn write(&mut self, root: &Node, waiting: &[&Node], by_patch: bool) -> Result<Option<Write>, PlanError> {
        let (kind, situation) = (self.desired.kind, self.situation);
        let merger = Merger::new(&kind.behaviour, root, situation.resend);
        let mut put = merger.clone();
        let whole = put.merged(root).unwrap_or_default();
        put.withheld.extend(waiting.iter().filter_map(|node| self.wiped_by_waiting(node, &merger)));
        self.unwritten.clear();
        let (method, mut fields, nodes) = match put.withheld.is_empty() && !by_patch {
            true => (Method::Put, whole, root.parts.iter().collect()),
            false => {
                let (fields, nodes) = self.patch(root, &merger, &put.withheld);
                (Method::Patch, fields.into(), nodes)
            }
        };
        let mut changes: Vec<_> = nodes.iter().flat_map(|node| node.due()).collect();
        changes.retain(|node| self.written.insert(node.path.clone()));
        if changes.is_empty() && (method == Method::Patch || !root.due().is_empty()) {
            return Ok(None);
        }
        for (key, value) in &kind.behaviour.update_with {
            if root.declared.is_none_or(|declared| declared.get(key).is_none()) {
                fields[key] = value.clone();
            }
        }
        let is_changed = |path: &FieldPath| changes.iter().any(|node| path.overlaps(&node.path));
        let parameters = kind.behaviour.update_query.iter().filter(|it| it.changes.iter().all(is_changed));
        let mut write = Write {
            query: query(parameters, root.observed.unwrap_or(&Value::Null)),
            if_match: situation.etag.map(str::to_owned),
            changes: changes.iter().map(|node| node.difference()).collect(),
            subjects: changes.iter().map(|node| Subject::of(node)).collect(),
            removed_children: nodes.iter().flat_map(|node| children::removed(node)).collect(),
            memory_on_success: record::update(&self.plan.memory, root, nodes, situation),
            ..Write::new(method, kind, self.desired.id, Some(&fields), self.desired.secrets)?
        };
        if let Some(key) = &kind.behaviour.etag_in_body {
            write.add_to_body(key, &situation.etag.unwrap_or("*").into());
        }
        Ok(Some(write))
    }

    /// A PUT can carry Azure's value for a change that waits only if a read shows it.
    fn wiped_by_waiting(&self, node: &Node, merger: &Merger) -> Option<FieldPath> {
        let is_hidden = matches!(node.finding, Finding::Secret | Finding::Unreadable);
        (is_hidden && self.situation.memory.was_declared(&node.path) && !merger.is_kept(&node.path))
            .then(|| if node.is_secret() { secret_ref_path(node.public_path()) } else { node.public_path() })
    }

    /// The changes that PATCH can make. The others need a PUT, which would wipe what is `withheld`.
    fn patch<'n, 'a>(
        &mut self,
        root: &'n Node<'a>,
        merger: &Merger,
        withheld: &[FieldPath],
    ) -> (Fields, Vec<&'n Node<'a>>) {
        let (mut fields, mut written) = (Fields::new(), Vec::new());
        for node in root.parts.iter().filter(|node| !node.due().is_empty()) {
            let mut merger = merger.clone();
            let value = merger.patched(node);
            if merger.withheld.is_empty() && is_patchable(self.desired.kind, &node.path) {
                fields.insert(body_key(node, node.key()), value);
                written.push(node);
            } else {
                self.unwritten.extend(Restriction::all(node, &Obstacle::would_wipe(withheld)));
            }
        }
        (fields, written)
    }
}
