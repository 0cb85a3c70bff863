//! What each object's reconciles keep for the next, and a restart loses.

use std::collections::BTreeMap;

use azure_native_lifecycle::{Stats, Volatile};
use parking_lot::Mutex;

use super::SecretHistory;
use crate::model::{CachedObject, ObjectKey, stable_hash};

#[derive(Clone, Default)]
pub struct Kept {
    pub volatile: Volatile,
    pub secrets: SecretHistory,
}

/// Each with a digest of its object's UID, so that a new object of the same name starts afresh.
#[derive(Default)]
pub struct Volatiles(Mutex<BTreeMap<ObjectKey, Box<(u64, Kept)>>>);

impl Volatiles {
    pub fn get(&self, object: &CachedObject) -> Kept {
        let (all, uid) = (self.0.lock(), stable_hash(&object.metadata.uid));
        all.get(&object.key).filter(|entry| entry.0 == uid).map(|entry| entry.1.clone()).unwrap_or_default()
    }

    pub fn put(&self, object: &CachedObject, kept: Kept) {
        self.0.lock().insert(object.key.clone(), Box::new((stable_hash(&object.metadata.uid), kept)));
    }

    pub fn remove(&self, key: &ObjectKey) {
        self.0.lock().remove(key);
    }

    pub fn for_each(&self, mut visit: impl FnMut(&ObjectKey, &Stats)) {
        self.0.lock().iter().for_each(|(key, entry)| visit(key, &entry.1.volatile.stats));
    }
}
