//! What each object's reconciles keep for the next, and a restart loses.

use std::collections::{BTreeMap, HashMap};

use azure_native_lifecycle::Volatile;
use parking_lot::Mutex;

use super::SecretHistory;
use crate::model::{CachedObject, KindId, ObjectKey, stable_hash};

#[derive(Clone, Default)]
pub struct Kept {
    pub volatile: Volatile,
    pub secrets: SecretHistory,
}

/// The sums of a kind's objects.
#[derive(Clone, Copy, Default)]
pub struct Unsettled {
    pub throttled_paths: usize,
    pub unkept_values: usize,
}

#[derive(Default)]
pub struct Volatiles(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    /// Each with a digest of its object's UID, so that a new object of the same name starts afresh.
    kept: BTreeMap<ObjectKey, Box<(u64, Kept)>>,
    unsettled: HashMap<KindId, Unsettled>,
}

impl Inner {
    fn replace(&mut self, key: &ObjectKey, new: Option<Box<(u64, Kept)>>) {
        let sums = self.unsettled.entry(key.kind).or_default();
        let old = match new {
            Some(new) => {
                sums.throttled_paths += new.1.volatile.stats.throttled_paths;
                sums.unkept_values += new.1.volatile.stats.unkept_values;
                self.kept.insert(key.clone(), new)
            }
            None => self.kept.remove(key),
        };
        if let Some(old) = old {
            sums.throttled_paths -= old.1.volatile.stats.throttled_paths;
            sums.unkept_values -= old.1.volatile.stats.unkept_values;
        }
    }
}

impl Volatiles {
    pub fn get(&self, object: &CachedObject) -> Kept {
        let (all, uid) = (self.0.lock(), stable_hash(&object.metadata.uid));
        all.kept
            .get(&object.key)
            .filter(|entry| entry.0 == uid)
            .map(|entry| entry.1.clone())
            .unwrap_or_default()
    }

    pub fn put(&self, object: &CachedObject, kept: Kept) {
        self.0.lock().replace(&object.key, Some(Box::new((stable_hash(&object.metadata.uid), kept))));
    }

    pub fn remove(&self, key: &ObjectKey) {
        self.0.lock().replace(key, None);
    }

    pub fn unsettled(&self, kind: KindId) -> Unsettled {
        self.0.lock().unsettled.get(&kind).copied().unwrap_or_default()
    }
}
