//! A change of API version is no change of the resource, though the new version may spell an answer otherwise.
//!
//! Drift is told from spelling by a read at the memory's version: a value that matches there, and differs at
//! the new one, has been respelt. The memory then holds the pair, and takes it as the same.

use std::collections::BTreeMap;

use azure_native_catalog::FieldPath;
use azure_native_json::Value;
use serde::{Deserialize, Serialize};

use crate::{
    Desired, Memory, Situation,
    codec::{self, Declared},
    compare,
    digest::Digest,
    memory::{Check, Entry},
    tree::{Finding, Node},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spelling {
    declared: Digest,
    observed: Digest,
}

impl Spelling {
    fn of(node: &Node) -> Self {
        Self { declared: node.declared_digest(), observed: node.observed_digest() }
    }
}

/// The memory in a new version's terms; `None` if the version is the memory's, or nothing is in doubt.
pub(crate) fn carry_over(
    root: &Node,
    desired: &Desired,
    declared: &Declared,
    situation: &Situation,
    earlier: Option<&Value>,
) -> Option<Memory> {
    let memory = situation.memory;
    memory.api_version.as_ref().filter(|version| **version != desired.kind.api_version)?;
    let mut in_doubt = in_doubt(root, memory);
    // The read at the earlier version has no parts, and so says nothing of them.
    in_doubt.retain(|node| !situation.parts.iter().any(|part| part.shows(&node.path)));
    if in_doubt.is_empty() {
        return None;
    }
    let earlier = earlier.map(|body| codec::lift(desired.kind, body));
    let earlier = earlier.as_ref().map(|body| compare::tree(desired, declared, Some(body), situation));
    Some(carried_over(memory, &in_doubt, earlier.as_ref()))
}

/// The nodes that differ though their declaration is as it was.
fn in_doubt<'n>(root: &'n Node<'n>, memory: &Memory) -> Vec<&'n Node<'n>> {
    let is_unchanged = |node: &Node| match memory.entries.get(&node.path) {
        Some(entry) => entry.declared == node.declared_digest(),
        None => {
            let holder = FieldPath(node.path.0[..node.path.0.len().saturating_sub(1)].to_vec());
            node.declared.is_none() && !memory.was_declared(&node.path) && memory.knows(&holder)
        }
    };
    let mut nodes = Vec::new();
    root.walk(&mut |node| {
        nodes.extend((node.finding == Finding::Differs && is_unchanged(node)).then_some(node));
        !node.is_not_created()
    });
    nodes
}

/// With no `earlier` answer to go by, what is in doubt counts as not kept: neither written nor taken as in sync.
fn carried_over(memory: &Memory, in_doubt: &[&Node], earlier: Option<&Node>) -> Memory {
    let mut differing = BTreeMap::new();
    earlier.inspect(|root| {
        root.walk(&mut |node| {
            let is_accepted = memory.spelt.get(&node.path).is_some_and(|it| *it == Spelling::of(node));
            if node.finding == Finding::Differs && !is_accepted {
                differing.insert(node.path.clone(), node.observed_digest());
            }
            true
        });
    });
    let mut memory = memory.clone();
    for node in in_doubt {
        let (path, now) = (node.path.clone(), node.observed_digest());
        match (earlier, differing.get(&path)) {
            (None, _) if memory.spelt.get(&path) == Some(&Spelling::of(node)) => {}
            (None, _) => {
                let unkept = Entry { check: Check::Unkept(now), ..Entry::unproven(node.declared_digest()) };
                memory.entries.insert(path, unkept);
            }
            (Some(_), None) => drop(memory.spelt.insert(FieldPath::clone(&path), Spelling::of(node))),
            (Some(_), Some(then)) => {
                memory.spelt.remove(&path);
                if let Some(Check::Sent(Some(kept)) | Check::Seen(kept, _) | Check::Unkept(kept)) =
                    memory.entries.get_mut(&path).map(|entry| &mut entry.check)
                    && kept == then
                {
                    *kept = now;
                }
            }
        }
    }
    memory
}

/// Takes each known spelling as a match, and adds to `kept` those whose declaration still stands.
pub(crate) fn accept(
    node: &mut Node,
    known: &BTreeMap<FieldPath, Spelling>,
    kept: &mut BTreeMap<FieldPath, Spelling>,
) {
    if let Some(spelling) = known.get(&node.path).filter(|it| it.declared == node.declared_digest()) {
        kept.insert(FieldPath::clone(&node.path), *spelling);
        if node.finding == Finding::Differs && spelling.observed == node.observed_digest() {
            node.finding = if node.declared.is_some() { Finding::Same } else { Finding::Appended };
        }
    }
    if !known.is_empty() {
        node.parts.iter_mut().for_each(|part| accept(part, known, kept));
    }
}
