//! The Secrets that some object uses. No other is ever read.

use std::{collections::HashMap, sync::Arc};

use azure_native_plan::SecretData;
use k8s_openapi::api::core::v1::Secret;
use kube::Api;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::{
    cluster::{self, Cluster},
    key::Name,
};

pub struct Known {
    pub resource_version: String,
    pub secret_type: Option<String>,
    pub controller_uid: Option<String>,
    pub content: SecretData,
}

impl From<Secret> for Known {
    fn from(Secret { metadata, data, type_, .. }: Secret) -> Self {
        let controller =
            metadata.owner_references.into_iter().flatten().find(|it| it.controller == Some(true));
        let data = data.into_iter().flatten().map(|(key, bytes)| (key, bytes.0)).collect();
        Self {
            resource_version: metadata.resource_version.unwrap_or_default(),
            secret_type: type_,
            controller_uid: controller.map(|owner| owner.uid),
            content: SecretData { uid: metadata.uid.unwrap_or_default(), data },
        }
    }
}

/// A cell is in the map before its read starts, so a change during the read discards it.
type Cell = Arc<OnceCell<Option<Arc<Known>>>>;

#[derive(Default)]
pub struct Secrets(Mutex<HashMap<Name, Cell>>);

impl Secrets {
    pub async fn get(&self, cluster: &Cluster, name: &Name) -> Result<Option<Arc<Known>>, cluster::Error> {
        let cell = self.0.lock().entry(name.clone()).or_default().clone();
        let read = async || {
            let api = Api::<Secret>::namespaced(cluster.client.clone(), &name.namespace);
            Ok(cluster.call(api.get_opt(&name.name)).await?.map(|secret| Arc::new(secret.into())))
        };
        cell.get_or_try_init(read).await.cloned()
    }

    pub fn put(&self, name: &Name, secret: Arc<Known>) {
        self.0.lock().insert(name.clone(), Arc::new(OnceCell::new_with(Some(Some(secret)))));
    }

    /// Discards the cached copy unless it is of this version (`None`: absent), and says whether it did.
    pub fn outdate(&self, name: &Name, version: Option<&str>) -> bool {
        let mut cells = self.0.lock();
        let cached = cells.get(name).and_then(|cell| cell.get());
        let current = cached.is_some_and(|it| it.as_ref().map(|it| it.resource_version.as_str()) == version);
        !current && cells.remove(name).is_some()
    }

    pub fn names(&self) -> Vec<Name> {
        self.0.lock().keys().cloned().collect()
    }

    pub fn retain(&self, keep: impl Fn(&Name) -> bool) {
        self.0.lock().retain(|name, _| keep(name));
    }
}
