//! Which of an update's changes go together, and in what order.

use std::collections::BTreeMap;

use azure_native_catalog::{Behaviour, FieldPath, Step};

use super::Rejections;
use crate::tree::Node;

#[derive(Default)]
pub(super) struct Stage<'n> {
    pub paths: Vec<&'n FieldPath>,
    pub by_patch: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Company<'n> {
    Patched,
    All,
    /// The changes below one top-level field.
    Field(Option<&'n Step>),
    Alone(usize),
}

/// There is at least one, so that a failed resource is sent again with no change.
pub(super) fn stages<'n>(
    due: &[&'n Node<'n>],
    behaviour: &Behaviour,
    rejections: Option<&Rejections>,
) -> Vec<Stage<'n>> {
    let mut stages: BTreeMap<_, Stage> = BTreeMap::new();
    for Node { path, .. } in due {
        let turn = rejections.map_or(0, |it| it.turn_of(path));
        let company = match behaviour.alone.iter().position(|alone| alone.overlaps(path)) {
            Some(at) => Company::Alone(at),
            None if behaviour.patched.iter().any(|patched| patched.leads_to(path)) => Company::Patched,
            None if turn == 0 && rejections.is_some_and(|it| it.is_searching) => {
                Company::Field(path.0.first())
            }
            None => Company::All,
        };
        let by_patch = company == Company::Patched;
        stages.entry((turn, company)).or_insert(Stage { paths: Vec::new(), by_patch }).paths.push(path);
    }
    if stages.is_empty() { vec![Stage::default()] } else { stages.into_values().collect() }
}
