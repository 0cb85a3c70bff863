//! Corrects a comparison's findings by the kind's behaviours.

use azure_native_catalog::{Behaviour, FieldPath, ReadBy, Type};
use serde_json::Value;

use crate::{
    Desired, Situation,
    compare::{is_empty, same},
    secret::{is_masked, reveal},
    tree::{Finding, Node},
};

/// For a resource that exists.
pub(crate) fn mark(root: &mut Node, desired: &Desired, situation: &Situation) {
    if *desired.kind.behaviour != Behaviour::default() {
        Marker { desired, situation, observed: root.observed }.parts(root);
    }
}

struct Marker<'m> {
    desired: &'m Desired<'m>,
    situation: &'m Situation<'m>,
    observed: Option<&'m Value>,
}

fn is_among(paths: &[FieldPath], node: &Node) -> bool {
    paths.iter().any(|path| path.stands_for(&node.path))
}

impl Marker<'_> {
    fn parts(&self, holder: &mut Node) {
        holder.parts.retain(|node| !self.is_spent_flag(node));
        for node in &mut holder.parts {
            self.node(node);
            self.parts(node);
        }
    }

    /// A creation that failed is tried again as it was: without its mode, a restore would make an empty resource.
    fn is_spent_flag(&self, node: &Node) -> bool {
        let is_for_updates =
            node.declared.and_then(Value::as_str).is_some_and(|mode| mode.eq_ignore_ascii_case("Update"));
        is_among(&self.desired.kind.behaviour.creation_flags, node)
            && !is_for_updates
            && !self.situation.resend
    }

    fn node(&self, node: &mut Node) {
        let behaviour = &self.desired.kind.behaviour;
        if is_among(&behaviour.fixed_once_set, node) {
            node.fixed = !node.observed.is_none_or(is_empty);
        }
        node.fixed |= behaviour.never_updated;
        node.finding = match node.finding {
            Finding::Removed if behaviour.never_updated => Finding::Foreign,
            Finding::Differs if node.observed.is_none() && is_among(&behaviour.sometimes_shown, node) => {
                Finding::Assumed
            }
            Finding::Differs if self.is_shown_elsewhere(node) => Finding::Grown,
            Finding::Differs if self.is_shown_otherwise(node) => Finding::Same,
            Finding::Secret => self.compared_secret(node).unwrap_or(Finding::Secret),
            finding => finding,
        };
    }

    fn is_shown_elsewhere(&self, node: &Node) -> bool {
        let shown = || self.desired.kind.behaviour.shown_at.get(&node.path)?.get(self.observed?)?.as_str();
        let declared = node.declared.and_then(Value::as_str);
        shown().zip(declared).is_some_and(|(shown, declared)| shown.eq_ignore_ascii_case(declared))
    }

    fn is_shown_otherwise(&self, node: &Node) -> bool {
        let mut lists = self.desired.kind.behaviour.shown_as.iter();
        let words = lists.find(|(path, _)| path.stands_for(&node.path));
        let word = words.and_then(|(_, words)| words.get(node.declared?.as_str()?));
        word.zip(node.observed).is_some_and(|(word, shown)| same(&Type::Any, &word.as_str().into(), shown))
    }

    /// A POST shows secrets as they are.
    fn compared_secret(&self, node: &Node) -> Option<Finding> {
        let is_shown = self.desired.kind.behaviour.read_by == ReadBy::Post
            || self.situation.parts.iter().any(|part| part.is_secret() && part.shows(&node.path));
        let observed =
            node.observed.filter(|observed| is_shown && node.is_secret() && !is_masked(observed))?;
        let declared = reveal(node.field?, node.declared?, self.desired.secrets?).ok()?;
        Some(if declared == *observed { Finding::Same } else { Finding::Differs })
    }
}
