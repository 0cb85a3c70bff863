//! Who is to be woken when something changes. A reconcile registers before it looks, so it misses no change.

use std::collections::{HashMap, HashSet};

use azure_native_catalog::ArmId;
use parking_lot::Mutex;

use crate::model::{ConfigKey, KindId, NamespacedName, ObjectKey, stable_hash};

/// Only its hash is kept: a collision costs one needless reconcile.
#[derive(Debug, PartialEq, Hash)]
pub enum Dependency<'a> {
    Object(&'a ObjectKey),
    /// The objects of a kind in a namespace that have this label; without one, all of them.
    Labelled(KindId, &'a str, Option<(&'a String, &'a String)>),
    Secret(&'a NamespacedName),
    ConfigMap(&'a NamespacedName),
    Config(&'a ConfigKey),
    /// Who owns or wants this ID.
    Ownership(&'a ArmId),
    /// The end of the reconcile that is deciding about this ID.
    Claim(&'a ArmId),
}

#[derive(Default)]
pub struct Dependents(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    on: HashMap<u64, HashSet<ObjectKey>>,
    of: HashMap<ObjectKey, Vec<u64>>,
}

impl Dependents {
    pub fn add(&self, key: &ObjectKey, dependency: Dependency) {
        let (hash, mut inner) = (stable_hash(dependency), self.0.lock());
        if inner.on.entry(hash).or_default().insert(key.clone()) {
            inner.of.entry(key.clone()).or_default().push(hash);
        }
    }

    pub fn clear(&self, key: &ObjectKey) {
        let mut inner = self.0.lock();
        for hash in inner.of.remove(key).unwrap_or_default() {
            if inner.on.get_mut(&hash).is_some_and(|keys| keys.remove(key) && keys.is_empty()) {
                inner.on.remove(&hash);
            }
        }
    }

    pub fn on(&self, dependency: Dependency) -> Vec<ObjectKey> {
        self.0.lock().on.get(&stable_hash(dependency)).into_iter().flatten().cloned().collect()
    }

    pub fn exist_on(&self, dependency: Dependency) -> bool {
        self.0.lock().on.contains_key(&stable_hash(dependency))
    }
}
