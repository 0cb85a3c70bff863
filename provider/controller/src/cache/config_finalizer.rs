//! Writes to a provider config, and the finalizer that keeps it while it has users.

use azure_native_config::{ClusterProviderConfig, ProviderConfig};
use kube::{
    Api,
    api::{ApiResource, DynamicObject, Patch},
};
use serde_json::json;

use super::Config;
use crate::{
    kubernetes::{Cluster, Error, patch_params},
    model::ConfigKey,
};

const IN_USE: &str = "in-use.crossplane.io";

pub fn config_api(cluster: &Cluster, key: &ConfigKey) -> (ApiResource, Api<DynamicObject>) {
    let client = cluster.client.clone();
    match &key.namespace {
        Some(namespace) => {
            let resource = ApiResource::erase::<ProviderConfig>(&());
            (resource.clone(), Api::namespaced_with(client, namespace, &resource))
        }
        None => {
            let resource = ApiResource::erase::<ClusterProviderConfig>(&());
            (resource.clone(), Api::all_with(client, &resource))
        }
    }
}

impl Config {
    pub fn is_deleting(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
    }

    pub fn is_held(&self) -> bool {
        self.metadata.finalizers.iter().any(|finalizer| finalizer == IN_USE)
    }

    /// Objects that are applied with their config race for this, and all but one find it done.
    pub async fn hold(&self, cluster: &Cluster, key: &ConfigKey) -> Result<(), Error> {
        let outcome = self.set_held(cluster, key, true).await;
        if matches!(outcome, Err(Error::Outdated)) {
            let current =
                cluster.call(key.namespace_or_empty(), config_api(cluster, key).1.get(&key.name)).await?;
            if current.metadata.finalizers.iter().flatten().any(|finalizer| finalizer == IN_USE) {
                return Ok(());
            }
        }
        outcome
    }

    /// Fails if the config has changed since it was cached.
    pub async fn set_held(&self, cluster: &Cluster, key: &ConfigKey, is_held: bool) -> Result<(), Error> {
        let others = self.metadata.finalizers.iter().map(String::as_str).filter(|it| *it != IN_USE);
        let finalizers: Vec<_> = others.chain(is_held.then_some(IN_USE)).collect();
        let metadata = json!({"resourceVersion": self.metadata.resource_version, "finalizers": finalizers});
        let (api, patch) = (config_api(cluster, key).1, Patch::Merge(json!({"metadata": metadata})));
        cluster.call(key.namespace_or_empty(), api.patch(&key.name, &patch_params(), &patch)).await.map(drop)
    }
}
