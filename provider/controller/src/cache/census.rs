//! What the metrics say of each kind's objects, kept up as they change.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use crate::model::{CachedObject, KindId, NamespacedName};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub objects: usize,
    pub ready: usize,
    pub synced: usize,
    pub oldest_deletion: Option<Timestamp>,
}

#[derive(Default)]
struct OfKind {
    objects: usize,
    ready: usize,
    synced: usize,
    deletions: BTreeSet<(Timestamp, NamespacedName)>,
}

#[derive(Default)]
pub struct Census(BTreeMap<KindId, OfKind>);

fn deletion(object: &CachedObject) -> Option<(Timestamp, NamespacedName)> {
    Some((object.metadata.deletion_timestamp?, object.key.at.clone()))
}

impl Census {
    pub fn add(&mut self, object: &CachedObject) {
        let kind = self.0.entry(object.key.kind).or_default();
        kind.objects += 1;
        kind.ready += usize::from(object.ready);
        kind.synced += usize::from(object.synced);
        kind.deletions.extend(deletion(object));
    }

    pub fn subtract(&mut self, object: &CachedObject) {
        let kind = self.0.entry(object.key.kind).or_default();
        kind.objects -= 1;
        kind.ready -= usize::from(object.ready);
        kind.synced -= usize::from(object.synced);
        deletion(object).inspect(|deletion| _ = kind.deletions.remove(deletion));
    }

    /// Of the kinds that have objects.
    pub fn counts(&self) -> Vec<(KindId, Counts)> {
        let counts = |&OfKind { objects, ready, synced, ref deletions }: &OfKind| Counts {
            objects,
            ready,
            synced,
            oldest_deletion: deletions.first().map(|(at, _)| *at),
        };
        self.0.iter().filter(|(_, it)| it.objects > 0).map(|(kind, it)| (*kind, counts(it))).collect()
    }
}
