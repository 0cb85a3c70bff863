//! What Azure's refusals of one edit have shown, so that a change which it refuses does not hold up the others.
//!
//! A suspect change goes last. Where Azure does not say which it means, the top-level fields are sent one by one.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use azure_native_catalog::{FieldPath, Step};

use super::Write;
use crate::{digest::Digest, tree::Node};

/// The ends of the error codes which say that a value can never change.
const FINAL_CODES: [&str; 4] = ["changenotallowed", "cannotbechanged", "cannotbemodified", "immutable"];

/// Words that a message has whatever it is about.
const COMMON_WORDS: [&str; 8] =
    ["code", "message", "name", "properties", "request", "resource", "type", "value"];

/// One change, without its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    path: Arc<FieldPath>,
    declared: Digest,
}

impl Subject {
    pub(super) fn of(node: &Node) -> Self {
        Self { path: node.path.clone(), declared: node.declared_digest() }
    }

    /// The path to the deepest of its fields that is among the words. It stops at a list, which changes as one:
    /// an item must not go while its replacement is refused.
    fn named_in(&self, words: &BTreeSet<&str>) -> Option<FieldPath> {
        let is_named = |step: &Step| match step {
            Step::Key(key) => {
                let key = key.to_lowercase();
                key.len() > 2 && words.contains(key.as_str()) && !COMMON_WORDS.contains(&key.as_str())
            }
            _ => false,
        };
        let steps = self.path.0[..=self.path.0.iter().rposition(is_named)?].iter();
        Some(FieldPath(steps.take_while(|step| matches!(step, Step::Key(_))).cloned().collect()))
    }

    fn field(&self) -> FieldPath {
        FieldPath(self.path.0.iter().take(1).cloned().collect())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Rejections {
    /// By the last write.
    sent: Vec<Subject>,
    count: usize,
    suspects: BTreeSet<FieldPath>,
    /// The declarations that can never be applied, with Azure's answer.
    never: BTreeMap<Arc<FieldPath>, (Digest, Arc<str>)>,
    pub(super) is_searching: bool,
}

impl Rejections {
    pub fn on_sent(&mut self, write: &Write) {
        self.sent.clone_from(&write.subjects);
    }

    /// `answer` begins with the error's code, and is fit to be shown.
    pub fn on_rejected(&mut self, answer: &str) {
        let (sent, folded) = (std::mem::take(&mut self.sent), answer.to_lowercase());
        self.count += 1;
        let code = folded.split(':').next().unwrap_or_default();
        let is_final = FINAL_CODES.iter().any(|end| code.ends_with(end));
        let words = folded.split(|letter: char| !letter.is_alphanumeric()).collect();
        let mut blamed: BTreeSet<_> = sent.iter().filter_map(|subject| subject.named_in(&words)).collect();
        if blamed.is_empty() {
            blamed.extend(sent.iter().map(Subject::field));
            if blamed.len() > 1 {
                // One refusal may be a passing one, which is no reason to take the edit apart.
                self.is_searching |= is_final || self.count > 1;
                return;
            }
        }
        if is_final {
            let meant = sent.into_iter().filter(|it| blamed.iter().any(|path| path.leads_to(&it.path)));
            let answer = Arc::<str>::from(answer);
            self.never.extend(meant.map(|it| (it.path, (it.declared, answer.clone()))));
        } else {
            self.suspects.extend(blamed);
        }
    }

    pub(super) fn final_answer(&self, node: &Node) -> Option<&str> {
        self.never
            .get(&node.path)
            .filter(|(declared, _)| *declared == node.declared_digest())
            .map(|(_, it)| &**it)
    }

    /// Zero for a change that is not suspect. Suspects may need each other, or one may be refused only for
    /// now, so the tries alternate between all of them and each one first.
    pub(super) fn turn_of(&self, path: &FieldPath) -> u8 {
        match self.suspects.iter().position(|suspect| suspect.leads_to(path)) {
            None => 0,
            Some(at) if at == self.count % (self.suspects.len() + 1) => 1,
            Some(_) => 2,
        }
    }

    /// Whether the children's writes go before this one, as they do at every other try.
    pub(super) fn lets_others_pass(&self, write: &Write) -> bool {
        self.count % 2 == 1 && write.subjects.iter().any(|subject| self.turn_of(&subject.path) > 0)
    }
}
