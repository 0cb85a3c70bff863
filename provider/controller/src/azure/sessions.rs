//! One signed-in client for each provider config.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

use azure_native_arm::{self as arm, Client, Limiter, Operation, Progress, Resource};
use azure_native_catalog::{ArmId, Kind, Part};
use azure_native_config::{ConfigSpec, Connection, Source, Trust};
use azure_native_contract::Rule;
use azure_native_json::Value;
use azure_native_plan::Write;
use azure_native_wiring::NameQuery;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{
    cache::{Config, Configs, Secrets},
    coordination::WriteLock,
    kubernetes::{self, Cluster, Intent},
    model::{ConfigKey, KindId, NamespacedName},
};

/// Nothing tells us when a mounted file of credentials is rotated, so it is read again this often.
const FILE_LIFE: Duration = Duration::from_mins(5);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} does not exist; create it, or name another in spec.providerConfigRef")]
    NoConfig(ConfigKey),
    #[error("{0} cannot be used: {1}")]
    Unusable(ConfigKey, String),
    #[error("{0} names the Secret {1}, which does not exist; create it, or mend the config's secretRef")]
    NoSecret(ConfigKey, NamespacedName),
    #[error(
        "{0} names the key `{2}` of the Secret {1}, which has no such key; add it, or mend the config's secretRef"
    )]
    NoKey(ConfigKey, NamespacedName, String),
    #[error("cannot read the credentials' Secret: {0}")]
    ReadSecret(#[from] kubernetes::Error),
}

type Rules = Result<Vec<Rule>, String>;

/// A config, signed in.
pub struct Session {
    /// Private, so that [`Self::write`] is the only way to change Azure.
    client: Client,
    pub subscription_id: String,
    pub tenant_id: String,
    spec: Arc<ConfigSpec>,
    secret: Option<Vec<u8>>,
    made_at: Instant,
    rules: Mutex<HashMap<(KindId, Option<KindId>), Rules>>,
}

impl Session {
    fn is_current(&self, spec: &Arc<ConfigSpec>, secret: Option<&[u8]>) -> bool {
        let file_may_have_changed =
            spec.credentials.source == Source::Filesystem && self.made_at.elapsed() > FILE_LIFE;
        self.spec == *spec && self.secret.as_deref() == secret && !file_may_have_changed
    }

    /// The config's diff rules that apply to an object's kind, or to that of its resource.
    pub fn rules_for(&self, own: KindId, typed: &Kind) -> Rules {
        let select = || self.spec.rules_for_any(&[typed, own.load()]).map_err(|cause| cause.to_string());
        self.rules.lock().entry((own, KindId::named(&typed.name))).or_insert_with(select).clone()
    }

    pub async fn get(
        &self,
        id: &ArmId,
        api_version: &str,
        kind: &Kind,
    ) -> Result<Option<Resource>, arm::Error> {
        let client = self.client.naming_tenant(kind.behaviour.tenant_header.as_deref(), &self.tenant_id);
        client.observe(id, api_version, &kind.behaviour).await
    }

    pub async fn part(&self, id: &ArmId, api_version: &str, part: &Part) -> Result<Value, arm::Error> {
        self.client.part(id, api_version, part).await
    }

    /// After an error, `visit` has seen only a part of the list.
    pub async fn list(
        &self,
        collection: &ArmId,
        api_version: &str,
        visit: impl FnMut(Value),
    ) -> Result<(), arm::Error> {
        self.client.list_each(collection, api_version, visit).await
    }

    pub async fn look_up(&self, query: &NameQuery) -> Result<Vec<Value>, arm::Error> {
        self.client.list_where(&query.collection, query.api_version, query.property, &query.name).await
    }

    pub fn default_tags(&self) -> &BTreeMap<String, String> {
        &self.spec.default_tags
    }

    pub async fn poll(&self, operation: &Operation) -> Result<Progress, arm::Error> {
        self.client.poll(operation).await
    }

    /// For an action that changes nothing, such as `listKeys`.
    pub async fn action(&self, id: &ArmId, action: &str, api_version: &str) -> Result<Value, arm::Error> {
        self.client.action(id, action, api_version).await
    }

    /// Store, then send: each write uses up the proof that it is on record, and that of its family's lock.
    pub async fn write(&self, _: Intent, _: WriteLock, write: &Write) -> Result<Progress, arm::Error> {
        let (body, if_match) = (write.body.as_ref(), write.if_match.as_deref());
        let (method, id, api_version) = (write.method, &write.id, &write.api_version);
        let client = self.client.naming_tenant(write.tenant_header.as_deref(), &self.tenant_id);
        client.write(&arm::Write { method, id, api_version, query: &write.query, body, if_match }).await
    }
}

pub struct Sessions {
    trust: Trust,
    limiter: Arc<Limiter>,
    /// Kept for as long as spec and Secret stay the same, since each holds its token.
    by_config: Mutex<HashMap<ConfigKey, Arc<Session>>>,
}

impl Sessions {
    pub fn new(trust: Trust, limiter: Limiter) -> Self {
        Self { trust, limiter: Arc::new(limiter), by_config: Mutex::default() }
    }

    /// The Secret that a usable config signs in with.
    pub fn secret_of(&self, key: &ConfigKey, config: &Config) -> Option<NamespacedName> {
        let location = config.spec.as_ref().ok()?.secret(key.namespace.as_deref(), self.trust).ok()??;
        Some(NamespacedName::new(&location.namespace, &location.name))
    }

    /// `before_reading` is told of the config's Secret.
    pub async fn get(
        &self,
        key: &ConfigKey,
        configs: &Configs,
        secrets: &Secrets,
        cluster: &Cluster,
        before_reading: impl FnOnce(&NamespacedName),
    ) -> Result<Arc<Session>, Error> {
        let unusable = |cause: String| Error::Unusable(key.clone(), cause);
        let spec =
            configs.get(key).ok_or_else(|| Error::NoConfig(key.clone()))?.spec.clone().map_err(unusable)?;
        let namespace = key.namespace.as_deref();

        let cached;
        let secret = match spec.secret(namespace, self.trust).map_err(|cause| unusable(cause.to_string()))? {
            None => None,
            Some(location) => {
                let name = NamespacedName::new(&location.namespace, &location.name);
                before_reading(&name);
                cached = secrets
                    .get(cluster, &name)
                    .await?
                    .ok_or_else(|| Error::NoSecret(key.clone(), name.clone()))?;
                let bytes = cached.content.data.get(&location.key);
                let bytes = bytes.ok_or_else(|| Error::NoKey(key.clone(), name.clone(), location.key))?;
                Some(bytes.as_slice())
            }
        };

        let mut sessions = self.by_config.lock();
        if let Some(session) = sessions.get(key).filter(|session| session.is_current(&spec, secret)) {
            return Ok(session.clone());
        }
        let connection = spec.connect(namespace, secret, self.trust, self.limiter.clone());
        let Connection { client, subscription_id, tenant_id, .. } =
            connection.map_err(|cause| unusable(cause.to_string()))?;
        let (secret, made_at, rules) = (secret.map(<[u8]>::to_vec), Instant::now(), Mutex::default());
        let session = Arc::new(Session { client, subscription_id, tenant_id, spec, secret, made_at, rules });
        sessions.insert(key.clone(), session.clone());
        Ok(session)
    }

    pub fn remove(&self, key: &ConfigKey) {
        self.by_config.lock().remove(key);
    }
}
