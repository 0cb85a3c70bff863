//! The memory after a write has succeeded, and while its outcome is unknown.

use std::collections::BTreeMap;

use azure_native_catalog::{FieldPath, Kind};

use crate::{
    Memory, Situation,
    breaker::{Corrections, Window},
    digest::Digest,
    memory::{Check, Entry},
    tree::{Finding, Node, Verdict},
};

pub(crate) fn creation(root: &Node, kind: &Kind) -> Memory {
    let mut memory = Memory::begin(&kind.api_version);
    record_born(&mut memory, root);
    memory
}

/// If the resource turns up, this creation made it. Only its secrets, which no read can confirm, are sent again.
pub(crate) fn attempted_creation(root: &Node, kind: &Kind) -> Memory {
    let mut memory = creation(root, kind);
    root.walk(&mut |node| {
        if let Some(entry) = memory.entries.get_mut(&node.path) {
            *entry = Entry::unproven(if node.finding == Finding::Secret {
                Digest::ATTEMPTED
            } else {
                entry.declared
            });
        }
        true
    });
    memory
}

/// `now`, and the paths that an update adds: they may be in Azure from now on, and are ours to remove.
pub(crate) fn attempted_update(now: &Memory, on_success: &Memory) -> Memory {
    let mut memory = now.clone();
    for (path, _) in on_success.entries.iter().filter(|(_, entry)| entry.declared.is_of_a_declaration()) {
        if !now.entries.get(path).is_some_and(|entry| entry.declared.is_of_a_declaration()) {
            memory.entries.insert(path.clone(), Entry::unproven(Digest::ATTEMPTED));
        }
    }
    memory
}

/// `now`, after a write of these parts of `holder`.
pub(crate) fn update<'n>(
    now: &Memory,
    holder: &Node,
    written: impl IntoIterator<Item = &'n Node<'n>>,
    situation: &Situation,
) -> Memory {
    let mut recorder = Recorder { memory: now.clone(), corrected: BTreeMap::new() };
    for node in written {
        recorder.node(node, holder);
    }
    let Recorder { mut memory, corrected } = recorder;
    let window = Window::of(situation);
    for (path, declared) in corrected {
        let mut corrections = memory
            .corrections
            .remove(&path)
            .filter(|it| it.declared == declared)
            .unwrap_or(Corrections::new(declared));
        corrections.count_correction(window);
        memory.corrections.insert(path, corrections);
    }
    memory.corrections.retain(|_, corrections| !corrections.has_lapsed(window));
    memory
}

/// All that is declared at and below `node` was sent for the first time.
fn record_born(memory: &mut Memory, node: &Node) {
    node.walk(&mut |node| {
        if node.declared.is_some() && !matches!(node.finding, Finding::Open | Finding::Foreign) {
            memory.entries.insert(node.path.clone(), Entry::sent(node.declared_digest()));
        }
        true
    });
}

struct Recorder {
    memory: Memory,
    corrected: BTreeMap<FieldPath, Digest>,
}

impl Recorder {
    /// Returns whether anything at or below `node` was due.
    fn node(&mut self, node: &Node, holder: &Node) -> bool {
        if node.verdict == Verdict::Keep || node.delegation().is_some() {
            return false;
        }
        if node.is_due() {
            self.due(node, holder);
        }
        let judged = if node.is_not_created() { &[] } else { node.parts.as_slice() };
        let due_parts = judged.iter().filter(|part| self.node(part, node)).count();
        if let Some(entry) = self.memory.entries.get_mut(&node.path) {
            match entry.check {
                Check::Done if due_parts > 0 || !entry.shown => *entry = Entry::sent(entry.declared),
                Check::Inherited(_) if !matches!(node.finding, Finding::Differs | Finding::Removed) => {
                    *entry = Entry::sent(entry.declared)
                }
                // It was sent again, and Azure may make something new of it, such as a time stamp.
                Check::Unkept(kept) if node.finding == Finding::Differs => {
                    entry.check = Check::Sent(Some(kept))
                }
                _ => {}
            }
        }
        node.is_due() || due_parts > 0
    }

    fn due(&mut self, node: &Node, holder: &Node) {
        let mut entry = Entry::sent(node.declared_digest());
        if node.verdict == Verdict::Correct {
            entry.shown = self.memory.entries.get(&node.path).is_some_and(|old| old.shown);
            let (path, declared) = Corrections::subject(node, holder);
            self.corrected.insert(path.clone(), declared);
        }
        if node.finding == Finding::Removed {
            entry.check = Check::Sent(Some(node.observed_digest()));
        }
        if node.declared.is_none() || node.is_not_created() {
            self.memory.forget(&node.path);
            record_born(&mut self.memory, node);
        }
        self.memory.entries.insert(node.path.clone(), entry);
    }
}
