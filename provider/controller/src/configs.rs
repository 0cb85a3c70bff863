//! The provider configs, and one signed-in connection for each.

use std::{collections::HashMap, sync::Arc, time::Duration};

use azure_native_config::{ConfigSpec, ConfigStatus, Connection, Source, Trust};
use azure_native_contract::Rule;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{
    cluster,
    context::Context,
    dependents::Dependency,
    key::{ConfigKey, Key, KindId, Name},
    object::Metadata,
    secrets::Known,
};

/// Nothing tells us when a mounted file of credentials is rotated, so it is read again this often.
const FILE_LIFE: Duration = Duration::from_mins(5);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} does not exist")]
    NoConfig(ConfigKey),
    #[error("{0} cannot be used: {1}")]
    Unusable(ConfigKey, String),
    #[error("{0} names the Secret {1}, which does not exist")]
    NoSecret(ConfigKey, Name),
    #[error("{0} names the key `{2}` of the Secret {1}, which has no such key")]
    NoKey(ConfigKey, Name, String),
    #[error("cannot read the credentials' Secret: {0}")]
    ReadSecret(#[from] cluster::Error),
}

pub struct Config {
    pub metadata: Metadata,
    /// The reason, where it cannot be decoded.
    pub spec: Result<Arc<ConfigSpec>, String>,
    pub status: ConfigStatus,
}

/// A config, signed in.
pub struct Link {
    pub connection: Connection,
    spec: Arc<ConfigSpec>,
    secret: Option<Vec<u8>>,
    made_at: Instant,
    rules: Mutex<HashMap<KindId, Result<Vec<Rule>, String>>>,
}

impl Link {
    fn is_current(&self, spec: &Arc<ConfigSpec>, secret: Option<&[u8]>) -> bool {
        let file_may_have_changed =
            spec.credentials.source == Source::Filesystem && self.made_at.elapsed() > FILE_LIFE;
        self.spec == *spec && self.secret.as_deref() == secret && !file_may_have_changed
    }

    /// The config's diff rules that apply to a kind.
    pub fn rules_for(&self, kind: KindId) -> Result<Vec<Rule>, String> {
        let select = || self.spec.rules_for(kind.load()).map_err(|cause| cause.to_string());
        self.rules.lock().entry(kind).or_insert_with(select).clone()
    }
}

#[derive(Default)]
pub struct Configs {
    configs: Mutex<HashMap<ConfigKey, Arc<Config>>>,
    /// Kept for as long as spec and Secret stay the same, since each holds its token.
    links: Mutex<HashMap<ConfigKey, Arc<Link>>>,
}

impl Configs {
    /// Says whether its users have to look again.
    pub fn put(&self, key: ConfigKey, config: Config) -> bool {
        let spec = config.spec.clone();
        self.configs.lock().insert(key, Arc::new(config)).is_none_or(|old| old.spec != spec)
    }

    pub fn remove(&self, key: &ConfigKey) {
        self.configs.lock().remove(key);
        self.links.lock().remove(key);
    }

    pub fn all(&self) -> Vec<(ConfigKey, Arc<Config>)> {
        self.configs.lock().iter().map(|(key, config)| (key.clone(), config.clone())).collect()
    }
}

impl Context {
    /// Signs `user` in through a config, and wakes it when that config or its Secret changes.
    pub async fn link(&self, key: &ConfigKey, user: &Key) -> Result<Arc<Link>, Error> {
        let unusable = |cause: String| Error::Unusable(key.clone(), cause);
        self.dependents.add(user, Dependency::Config(key));
        let config = self.configs.configs.lock().get(key).cloned();
        let spec = config.ok_or_else(|| Error::NoConfig(key.clone()))?.spec.clone().map_err(unusable)?;
        let (namespace, trust) =
            (key.namespace.as_deref(), Trust { namespaced_configs: self.options.trust_namespaced_configs });

        let known: Arc<Known>;
        let secret = match spec.secret(namespace, trust).map_err(|cause| unusable(cause.to_string()))? {
            None => None,
            Some(location) => {
                let name = Name::new(&location.namespace, &location.name);
                self.dependents.add(user, Dependency::Secret(&name));
                let found = self.secrets.get(&self.cluster, &name).await?;
                known = found.ok_or_else(|| Error::NoSecret(key.clone(), name.clone()))?;
                let bytes = known.content.data.get(&location.key);
                Some(bytes.ok_or_else(|| Error::NoKey(key.clone(), name, location.key))?.as_slice())
            }
        };

        let mut links = self.configs.links.lock();
        if let Some(link) = links.get(key).filter(|link| link.is_current(&spec, secret)) {
            return Ok(link.clone());
        }
        let connection = spec.connect(namespace, secret, trust, self.limiter.clone());
        let connection = connection.map_err(|cause| unusable(cause.to_string()))?;
        let secret = secret.map(<[u8]>::to_vec);
        let link =
            Arc::new(Link { connection, spec, secret, made_at: Instant::now(), rules: Mutex::default() });
        links.insert(key.clone(), link.clone());
        Ok(link)
    }
}
