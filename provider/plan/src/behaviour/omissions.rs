//! What one write leaves out of Azure's values, and which hidden secrets it must not.

use azure_native_catalog::{Behaviour, FieldPath, GiveWay, HiddenSecret, Test};
use azure_native_contract::Fields;
use azure_native_json::Value;

use crate::{codec::overlay, tree::Node};

/// The paths at which Azure's values give way to what is due.
pub(crate) fn giving_way(behaviour: &Behaviour, root: &Node) -> Vec<FieldPath> {
    let mut paths = Vec::new();
    for rule in &behaviour.give_way {
        let item = rule.paths.first().map(FieldPath::innermost_item).unwrap_or_default();
        root.walk(&mut |node| {
            let is_holder = item.stands_for(&node.path);
            if is_holder && applies(rule, node) {
                let at = node.public_path();
                let within = |path: &FieldPath| FieldPath([&at.0, &path.0[at.0.len()..]].concat());
                paths.extend(rule.paths.iter().map(within));
            }
            !is_holder && item.overlaps(&node.path)
        });
    }
    paths
}

fn as_it_will_be(node: &Node) -> Value {
    overlay(node.schema, node.observed, node.declared.unwrap_or(&Value::Null))
}

fn applies(rule: &GiveWay, holder: &Node) -> bool {
    let changes = |path: &FieldPath| holder.due().iter().any(|node| path.overlaps(&node.path));
    let will_hold = |test: &Test| test.holds_below(holder.path.0.len(), &as_it_will_be(holder));
    let is_declared = |path: &FieldPath| {
        let below = FieldPath(path.0.iter().skip(holder.path.0.len()).cloned().collect());
        holder.declared.is_some_and(|declared| below.find(declared).is_some())
    };
    (rule.to.is_empty() || rule.to.iter().any(changes))
        && (rule.beside.is_empty() || rule.beside.iter().any(is_declared))
        && rule.when.iter().all(will_hold)
        && !rule.unless.iter().any(will_hold)
}

/// The secrets that are set though no read shows them.
#[derive(Clone)]
pub(crate) struct HiddenSecrets<'b>(Vec<&'b HiddenSecret>);

impl<'b> HiddenSecrets<'b> {
    pub fn new(behaviour: &'b Behaviour, root: &Node) -> Self {
        let may_be_set = |secret: &&HiddenSecret| {
            is_in_item(secret)
                || (is_set(secret, 0, root.observed.unwrap_or(&Value::Null))
                    && is_set(secret, 0, &as_it_will_be(root)))
        };
        Self(behaviour.lost_if_omitted.iter().filter(may_be_set).collect())
    }

    /// `holder` is the object that Azure shows around `path`.
    pub fn has(&self, path: &FieldPath, holder: &Fields) -> bool {
        let mut here = self.0.iter().filter(|secret| secret.path.stands_for(path));
        here.any(|secret| !is_in_item(secret) || is_set(secret, path.0.len() - 1, &holder.clone().into()))
    }
}

fn is_in_item(secret: &HiddenSecret) -> bool {
    !secret.path.innermost_item().0.is_empty()
}

fn is_set(secret: &HiddenSecret, depth: usize, value: &Value) -> bool {
    let holds = |test: &Test| test.holds_below(depth, value);
    secret.when.iter().all(holds) && !secret.unless.iter().any(holds)
}
