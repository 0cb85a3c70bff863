//! The provider configs.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use azure_native_config::{ConfigSpec, ConfigStatus};
use parking_lot::Mutex;

use crate::model::{ConfigKey, Metadata, ObjectKey};

pub struct Config {
    pub metadata: Metadata,
    /// The reason, where it cannot be decoded.
    pub spec: Result<Arc<ConfigSpec>, String>,
    pub status: ConfigStatus,
}

#[derive(Default)]
pub struct Configs(Mutex<State>);

#[derive(Default)]
struct State {
    configs: HashMap<ConfigKey, Arc<Config>>,
    joiners: HashMap<ObjectKey, Joiner>,
    /// No set is empty.
    joining: HashMap<ConfigKey, BTreeSet<ObjectKey>>,
    /// Those that are being let go, with the version on which that depends.
    retired: HashMap<ConfigKey, String>,
}

/// An object that is becoming a config's user, and that no other count may have yet.
struct Joiner {
    config: ConfigKey,
    /// In its latest reconcile.
    has_tried: bool,
}

impl State {
    fn forget(&mut self, object: &ObjectKey) -> bool {
        let Some(Joiner { config, .. }) = self.joiners.remove(object) else { return false };
        if self.joining.get_mut(&config).is_some_and(|objects| objects.remove(object) && objects.is_empty()) {
            self.joining.remove(&config);
        }
        true
    }
}

impl Configs {
    /// Says whether its users have to look again.
    pub fn put(&self, key: ConfigKey, config: Config) -> bool {
        let spec = config.spec.clone();
        self.0.lock().configs.insert(key, Arc::new(config)).is_none_or(|old| old.spec != spec)
    }

    pub fn remove(&self, key: &ConfigKey) {
        let mut state = self.0.lock();
        state.configs.remove(key);
        state.retired.remove(key);
    }

    pub fn get(&self, key: &ConfigKey) -> Option<Arc<Config>> {
        self.0.lock().configs.get(key).cloned()
    }

    pub fn all(&self) -> Vec<(ConfigKey, Arc<Config>)> {
        self.0.lock().configs.iter().map(|(key, config)| (key.clone(), config.clone())).collect()
    }

    /// `None` if the config has gone, or is being let go.
    pub fn join(&self, object: &ObjectKey, key: &ConfigKey) -> Option<Arc<Config>> {
        let mut state = self.0.lock();
        let config = state.configs.get(key)?.clone();
        let is_retired = state.retired.get(key) == Some(&config.metadata.resource_version);
        if is_retired || (config.is_deleting() && !config.is_held()) {
            return None;
        }
        state.forget(object);
        state.joiners.insert(object.clone(), Joiner { config: key.clone(), has_tried: true });
        state.joining.entry(key.clone()).or_default().insert(object.clone());
        Some(config)
    }

    /// The object is cached with its finalizer.
    pub fn on_joined(&self, object: &ObjectKey) {
        self.0.lock().forget(object);
    }

    /// One that keeps trying keeps its config, which would otherwise be held and let go for ever. Says whether it gave up.
    pub fn on_reconciled(&self, object: &ObjectKey) -> bool {
        let mut state = self.0.lock();
        let joiner = state.joiners.get_mut(object);
        joiner.is_some_and(|joiner| !std::mem::take(&mut joiner.has_tried)) && state.forget(object)
    }

    /// Ask before counting users: an object stops joining only once it is among them.
    pub fn is_being_joined(&self, key: &ConfigKey) -> bool {
        self.0.lock().joining.contains_key(key)
    }

    pub fn first_joiner(&self, key: &ConfigKey) -> Option<ObjectKey> {
        self.0.lock().joining.get(key)?.first().cloned()
    }

    /// Says whether this version has no user. If so, none can join it any more.
    pub fn retire(&self, key: &ConfigKey, config: &Config, users: impl FnOnce() -> usize) -> bool {
        let mut state = self.0.lock();
        let is_unused = state.configs.contains_key(key) && !state.joining.contains_key(key) && users() == 0;
        if is_unused {
            state.retired.insert(key.clone(), config.metadata.resource_version.clone());
        } else {
            state.retired.remove(key);
        }
        is_unused
    }
}
