//! The Secrets and ConfigMaps that some object uses. No other is ever read.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Debug,
    marker::PhantomData,
    sync::{Arc, Weak},
};

use azure_native_contract::annotation::{GENERATED, OUTPUTS, WRITTEN_BY};
use azure_native_plan::SecretData;
use k8s_openapi::{
    NamespaceResourceScope,
    api::core::v1::{ConfigMap, Secret},
};
use kube::{
    Api, Resource,
    api::{ObjectMeta, Patch},
    core::Request,
};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::{
    kubernetes::{self, Cluster, patch_params, post_params},
    model::NamespacedName,
};

/// A Secret, or a ConfigMap in the same form.
#[derive(Clone, Default)]
pub struct CachedSecret {
    pub is_deleting: bool,
    pub resource_version: String,
    pub secret_type: Option<String>,
    pub controller_uid: Option<String>,
    /// Only the provider's own.
    pub annotations: BTreeMap<String, String>,
    pub content: SecretData,
}

impl CachedSecret {
    fn new(metadata: ObjectMeta, secret_type: Option<String>, data: BTreeMap<String, Vec<u8>>) -> Self {
        let controller =
            metadata.owner_references.into_iter().flatten().find(|it| it.controller == Some(true));
        let mut annotations = metadata.annotations.unwrap_or_default();
        annotations.retain(|name, _| [GENERATED, OUTPUTS, WRITTEN_BY].contains(&name.as_str()));
        Self {
            is_deleting: metadata.deletion_timestamp.is_some(),
            resource_version: metadata.resource_version.unwrap_or_default(),
            secret_type,
            controller_uid: controller.map(|owner| owner.uid),
            annotations,
            content: SecretData { uid: metadata.uid.unwrap_or_default(), data },
        }
    }
}

impl From<Secret> for CachedSecret {
    fn from(Secret { metadata, data, type_, .. }: Secret) -> Self {
        Self::new(metadata, type_, data.into_iter().flatten().map(|(key, bytes)| (key, bytes.0)).collect())
    }
}

impl From<ConfigMap> for CachedSecret {
    fn from(ConfigMap { metadata, data, binary_data, .. }: ConfigMap) -> Self {
        let texts = data.into_iter().flatten().map(|(key, text)| (key, text.into_bytes()));
        let bytes = binary_data.into_iter().flatten().map(|(key, bytes)| (key, bytes.0));
        Self::new(metadata, None, texts.chain(bytes).collect())
    }
}

/// A Secret or a ConfigMap.
pub trait Content:
    Resource<DynamicType = (), Scope = NamespaceResourceScope>
    + Clone
    + Debug
    + DeserializeOwned
    + Into<CachedSecret>
{
}

impl Content for Secret {}
impl Content for ConfigMap {}

/// A cell is in the map before its read starts, so a change during the read discards it.
type Cell = Arc<OnceCell<Option<Arc<CachedSecret>>>>;

#[derive(Default)]
pub struct Contents<R> {
    cells: Mutex<HashMap<NamespacedName, Cell>>,
    /// Each is locked while it is under way.
    withdrawals: Mutex<HashMap<NamespacedName, Weak<tokio::sync::Mutex<()>>>>,
    kind: PhantomData<R>,
}

pub type Secrets = Contents<Secret>;
pub type ConfigMaps = Contents<ConfigMap>;

impl<R: Content> Contents<R> {
    pub async fn get(
        &self,
        cluster: &Cluster,
        name: &NamespacedName,
    ) -> Result<Option<Arc<CachedSecret>>, kubernetes::Error> {
        let withdrawal = self.withdrawals.lock().get(name).and_then(Weak::upgrade);
        if let Some(withdrawal) = withdrawal {
            drop(withdrawal.lock().await);
        }
        let cell = self.cells.lock().entry(name.clone()).or_default().clone();
        let read = async || {
            let api = Api::<R>::namespaced(cluster.client.clone(), &name.namespace);
            Ok(cluster
                .call(&name.namespace, api.get_opt(&name.name))
                .await?
                .map(|secret| Arc::new(secret.into())))
        };
        cell.get_or_try_init(read).await.cloned()
    }

    fn put(&self, name: &NamespacedName, secret: Arc<CachedSecret>) {
        self.cells.lock().insert(name.clone(), Arc::new(OnceCell::new_with(Some(Some(secret)))));
    }

    /// Creates it from `body`, or merges that into the `existing` one if that is still current.
    pub async fn write(
        &self,
        cluster: &Cluster,
        name: &NamespacedName,
        existing: Option<&CachedSecret>,
        mut body: Value,
    ) -> Result<Arc<CachedSecret>, kubernetes::Error> {
        body["metadata"]["name"] = name.name.as_ref().into();
        let request = Request::new(R::url_path(&(), Some(&name.namespace)));
        let request = match existing {
            None => request.create(&post_params(), body.to_string().into_bytes()),
            Some(existing) => {
                body["metadata"]["resourceVersion"] = existing.resource_version.as_str().into();
                request.patch(&name.name, &patch_params(), &Patch::Strategic(&body))
            }
        };
        let request = request.map_err(kube::Error::BuildRequest)?;
        let written = cluster.call(&name.namespace, cluster.client.request::<R>(request)).await;
        let cached = Arc::new(written.inspect_err(|_| drop(self.cells.lock().remove(name)))?.into());
        self.put(name, Arc::clone(&cached));
        Ok(cached)
    }

    /// Makes a change that takes something away. Whoever reads meanwhile waits for it, and then reads anew.
    pub async fn withdraw(
        &self,
        name: &NamespacedName,
        change: impl Future<Output = Result<(), kubernetes::Error>>,
    ) -> Result<(), kubernetes::Error> {
        let withdrawal = {
            let mut all = self.withdrawals.lock();
            all.retain(|_, other| other.strong_count() > 0);
            let withdrawal = all.get(name).and_then(Weak::upgrade).unwrap_or_default();
            all.insert(name.clone(), Arc::downgrade(&withdrawal));
            withdrawal
        };
        let _under_way = withdrawal.lock().await;
        let outcome = change.await;
        // Empty and not absent, so that the watch still tells those who depend on it.
        self.cells.lock().insert(name.clone(), Cell::default());
        outcome
    }

    /// Discards the cached copy unless it is of this version (`None`: absent), and says whether it did.
    pub fn outdate(&self, name: &NamespacedName, version: Option<&str>) -> bool {
        let mut cells = self.cells.lock();
        let cached = cells.get(name).and_then(|cell| cell.get());
        let current = cached.is_some_and(|it| it.as_ref().map(|it| it.resource_version.as_str()) == version);
        !current && cells.remove(name).is_some()
    }

    /// For a change that left the content alone, so that nobody has to look again.
    pub fn advance(&self, name: &NamespacedName, version: &str) {
        let mut cells = self.cells.lock();
        if let Some(cell) = cells.get_mut(name)
            && let Some(Some(cached)) = cell.get()
        {
            let advanced = CachedSecret { resource_version: version.into(), ..CachedSecret::clone(cached) };
            *cell = Arc::new(OnceCell::new_with(Some(Some(Arc::new(advanced)))));
        }
    }

    pub fn names(&self) -> Vec<NamespacedName> {
        self.cells.lock().keys().cloned().collect()
    }

    pub fn retain(&self, keep: impl Fn(&NamespacedName) -> bool) {
        self.cells.lock().retain(|name, _| keep(name));
    }
}
