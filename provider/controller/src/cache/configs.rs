//! The provider configs.

use std::{collections::HashMap, sync::Arc};

use azure_native_config::{ConfigSpec, ConfigStatus};
use parking_lot::Mutex;

use crate::model::{ConfigKey, Metadata};

pub struct Config {
    pub metadata: Metadata,
    /// The reason, where it cannot be decoded.
    pub spec: Result<Arc<ConfigSpec>, String>,
    pub status: ConfigStatus,
}

#[derive(Default)]
pub struct Configs(Mutex<HashMap<ConfigKey, Arc<Config>>>);

impl Configs {
    /// Says whether its users have to look again.
    pub fn put(&self, key: ConfigKey, config: Config) -> bool {
        let spec = config.spec.clone();
        self.0.lock().insert(key, Arc::new(config)).is_none_or(|old| old.spec != spec)
    }

    pub fn remove(&self, key: &ConfigKey) {
        self.0.lock().remove(key);
    }

    pub fn get(&self, key: &ConfigKey) -> Option<Arc<Config>> {
        self.0.lock().get(key).cloned()
    }

    pub fn all(&self) -> Vec<(ConfigKey, Arc<Config>)> {
        self.0.lock().iter().map(|(key, config)| (key.clone(), config.clone())).collect()
    }
}
