//! The Secrets that some object uses. No other is ever read.

use std::{collections::HashMap, sync::Arc};

use azure_native_plan::SecretData;
use k8s_openapi::api::core::v1::Secret;
use kube::Api;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::{
    kubernetes::{self, Cluster},
    model::NamespacedName,
};

#[derive(Clone, Default)]
pub struct CachedSecret {
    pub is_deleting: bool,
    pub resource_version: String,
    pub secret_type: Option<String>,
    pub controller_uid: Option<String>,
    pub content: SecretData,
}

impl From<Secret> for CachedSecret {
    fn from(Secret { metadata, data, type_, .. }: Secret) -> Self {
        let controller =
            metadata.owner_references.into_iter().flatten().find(|it| it.controller == Some(true));
        let data = data.into_iter().flatten().map(|(key, bytes)| (key, bytes.0)).collect();
        Self {
            is_deleting: metadata.deletion_timestamp.is_some(),
            resource_version: metadata.resource_version.unwrap_or_default(),
            secret_type: type_,
            controller_uid: controller.map(|owner| owner.uid),
            content: SecretData { uid: metadata.uid.unwrap_or_default(), data },
        }
    }
}

/// A cell is in the map before its read starts, so a change during the read discards it.
type Cell = Arc<OnceCell<Option<Arc<CachedSecret>>>>;

#[derive(Default)]
pub struct Secrets(Mutex<HashMap<NamespacedName, Cell>>);

impl Secrets {
    pub async fn get(
        &self,
        cluster: &Cluster,
        name: &NamespacedName,
    ) -> Result<Option<Arc<CachedSecret>>, kubernetes::Error> {
        let cell = self.0.lock().entry(name.clone()).or_default().clone();
        let read = async || {
            let api = Api::<Secret>::namespaced(cluster.client.clone(), &name.namespace);
            Ok(cluster.call(api.get_opt(&name.name)).await?.map(|secret| Arc::new(secret.into())))
        };
        cell.get_or_try_init(read).await.cloned()
    }

    pub fn put(&self, name: &NamespacedName, secret: Arc<CachedSecret>) {
        self.0.lock().insert(name.clone(), Arc::new(OnceCell::new_with(Some(Some(secret)))));
    }

    /// Discards the cached copy unless it is of this version (`None`: absent), and says whether it did.
    pub fn outdate(&self, name: &NamespacedName, version: Option<&str>) -> bool {
        let mut cells = self.0.lock();
        let cached = cells.get(name).and_then(|cell| cell.get());
        let current = cached.is_some_and(|it| it.as_ref().map(|it| it.resource_version.as_str()) == version);
        !current && cells.remove(name).is_some()
    }

    /// For a change that left the content alone, so that nobody has to look again.
    pub fn advance(&self, name: &NamespacedName, version: &str) {
        let mut cells = self.0.lock();
        if let Some(cell) = cells.get_mut(name)
            && let Some(Some(cached)) = cell.get()
        {
            let advanced = CachedSecret { resource_version: version.into(), ..CachedSecret::clone(cached) };
            *cell = Arc::new(OnceCell::new_with(Some(Some(Arc::new(advanced)))));
        }
    }

    pub fn names(&self) -> Vec<NamespacedName> {
        self.0.lock().keys().cloned().collect()
    }

    pub fn retain(&self, keep: impl Fn(&NamespacedName) -> bool) {
        self.0.lock().retain(|name, _| keep(name));
    }
}
