//! The usages of provider configs, counted as they come and go.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::tally::Tally;
use crate::model::{ConfigKey, NamespacedName};

#[derive(Default)]
pub struct Usages {
    index: Mutex<Index>,
    changed: Notify,
}

#[derive(Default)]
struct Index {
    /// By the usage's name, which is its managed resource's UID.
    configs: HashMap<NamespacedName, ConfigKey>,
    counts: Tally<ConfigKey>,
}

impl Usages {
    pub fn put(&self, name: NamespacedName, config: ConfigKey) {
        let mut index = self.index.lock();
        index.counts.add(&config);
        if let Some(earlier) = index.configs.insert(name, config) {
            index.counts.subtract(&earlier);
        }
        self.recount();
    }

    pub fn remove(&self, name: &NamespacedName) {
        let mut index = self.index.lock();
        if let Some(config) = index.configs.remove(name) {
            index.counts.subtract(&config);
        }
        self.recount();
    }

    pub fn names(&self) -> Vec<NamespacedName> {
        self.index.lock().configs.keys().cloned().collect()
    }

    pub fn config_of(&self, name: &NamespacedName) -> Option<ConfigKey> {
        self.index.lock().configs.get(name).cloned()
    }

    pub fn count(&self, config: &ConfigKey) -> usize {
        self.index.lock().counts.of(config)
    }

    /// Says that a config's users, or what it holds for them, may have changed.
    pub fn recount(&self) {
        self.changed.notify_one();
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
    }
}
