//! Corrects a comparison's findings by the kind's behaviours.

use std::collections::BTreeSet;

use azure_native_catalog::{Behaviour, FieldPath, ReadBy, Test, Type};
use azure_native_json::Value;

use super::masks::is_mask_word;
use crate::{
    Desired, Situation,
    compare::{is_empty, same},
    secret::{is_masked, reveal},
    tree::{Finding, Node},
};

/// For a resource that exists.
pub(crate) fn mark(root: &mut Node, desired: &Desired, situation: &Situation) {
    if *desired.kind.behaviour != Behaviour::default() {
        let observed = root.observed.unwrap_or(&Value::Null);
        let is_shown = |path: &FieldPath| Test { path: path.clone(), is: vec!["*".into()] }.holds(observed);
        let is_abridged = !desired.kind.behaviour.sometimes_shown.first().is_some_and(is_shown);
        Marker { desired, situation, observed, is_abridged }.parts(root);
    }
}

struct Marker<'m> {
    desired: &'m Desired<'m>,
    situation: &'m Situation<'m>,
    observed: &'m Value,
    /// The read may lack what is shown only at times.
    is_abridged: bool,
}

fn is_among(paths: &[FieldPath], node: &Node) -> bool {
    paths.iter().any(|path| path.stands_for(&node.path))
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A scalar is its own one item.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn trimmed<'v>(values: impl Iterator<Item = &'v Value>, ends: &str) -> BTreeSet<String> {
    values.map(|value| text(value).trim_matches(|letter| ends.contains(letter)).to_owned()).collect()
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
            Finding::Differs
                if self.is_abridged
                    && node.observed.is_none()
                    && is_among(&behaviour.sometimes_shown, node) =>
            {
                Finding::Assumed
            }
            Finding::Differs if self.is_shown_elsewhere(node) => Finding::Grown,
            Finding::Differs if self.is_shown_otherwise(node) => Finding::Assumed,
            // An earlier release imported the mask.
            Finding::Unreadable
                if node.declared.is_some_and(|it| is_mask_word(self.desired.kind, &node.path, it)) =>
            {
                Finding::Foreign
            }
            Finding::Secret => self.compared_secret(node).unwrap_or(Finding::Secret),
            finding => finding,
        };
    }

    fn is_shown_elsewhere(&self, node: &Node) -> bool {
        let shown =
            self.desired.kind.behaviour.shown_at.get(&node.path).and_then(|at| at.find(self.observed));
        node.declared.zip(shown).is_some_and(|(declared, shown)| {
            same(&Type::Any, declared, shown) || text(declared).eq_ignore_ascii_case(&text(shown))
        })
    }

    fn is_shown_otherwise(&self, node: &Node) -> bool {
        let (Some(declared), Some(observed)) = (node.declared, node.observed) else { return false };
        self.desired.kind.behaviour.shown_as.iter().any(|respelling| {
            let respelt = || {
                items(declared).iter().flat_map(|it| items(respelling.values.get(&text(it)).unwrap_or(it)))
            };
            respelling.path.stands_for(&node.path)
                && respelling.when.iter().all(|test| test.holds(self.observed))
                && trimmed(respelt(), &respelling.trims) == trimmed(items(observed).iter(), &respelling.trims)
        })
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
