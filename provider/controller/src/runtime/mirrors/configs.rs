//! Watches provider configs and their usages.

use std::sync::Arc;

use azure_native_config::{ClusterProviderConfig, ProviderConfig, ProviderConfigUsage};
use azure_native_contract::{ConfigKind, ProviderConfigRef};
use kube::core::ApiResource;
use serde::Deserialize;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use crate::{
    cache::Config,
    context::Context,
    coordination::Dependency,
    kubernetes::{Mirror, Payload, follow},
    model::{ConfigKey, Metadata, NamespacedName, RawObject},
};

pub fn start(context: &Arc<Context>, filling: &TaskTracker) {
    let client = &context.cluster.client;
    for (kind, resource) in [
        (ConfigKind::ProviderConfig, ApiResource::erase::<ProviderConfig>(&())),
        (ConfigKind::ClusterProviderConfig, ApiResource::erase::<ClusterProviderConfig>(&())),
    ] {
        tokio::spawn(follow(
            client.clone(),
            resource,
            Configs { context: context.clone(), kind },
            filling.token(),
        ));
    }
    let resource = ApiResource::erase::<ProviderConfigUsage>(&());
    tokio::spawn(follow(client.clone(), resource, Usages(context.clone()), filling.token()));
}

struct Configs {
    context: Arc<Context>,
    kind: ConfigKind,
}

impl Configs {
    fn key(&self, at: &NamespacedName) -> ConfigKey {
        ConfigKey::new(&ProviderConfigRef { kind: self.kind, name: at.name.to_string() }, &at.namespace)
    }
}

impl Mirror for Configs {
    type Payload = RawObject;

    fn put(&mut self, object: RawObject, _: Option<Instant>) {
        let key = self.key(&object.metadata.at());
        let config = Config {
            spec: serde_json::from_str(object.spec_text()).map_err(|cause| cause.to_string()),
            status: serde_json::from_str(object.status_text()).unwrap_or_default(),
            metadata: object.metadata,
        };
        if self.context.configs.put(key.clone(), config) {
            self.context.wake_dependents(Dependency::Config(&key), None);
        }
        self.context.usages.recount();
    }

    fn remove(&mut self, name: &NamespacedName, _: Option<&str>) {
        let key = self.key(name);
        self.context.configs.remove(&key);
        self.context.sessions.remove(&key);
        self.context.usages.recount();
        self.context.wake_dependents(Dependency::Config(&key), None);
    }

    fn names(&self) -> Vec<NamespacedName> {
        let own = self.context.configs.all().into_iter().filter(|(key, _)| key.kind() == self.kind);
        own.map(|(_, config)| config.metadata.at()).collect()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Usage {
    metadata: Metadata,
    provider_config_ref: ProviderConfigRef,
}

impl Payload for Usage {
    fn identity(&self) -> (NamespacedName, &str) {
        (self.metadata.at(), &self.metadata.resource_version)
    }
}

struct Usages(Arc<Context>);

impl Mirror for Usages {
    type Payload = Usage;

    fn put(&mut self, usage: Usage, _: Option<Instant>) {
        let name = usage.metadata.at();
        // Nothing will ever collect one without a controller, and Crossplane's role cannot delete it.
        if usage.metadata.controller_uid().is_none() {
            return self.0.usages.remove(&name);
        }
        let config = ConfigKey::new(&usage.provider_config_ref, &name.namespace);
        self.0.usages.put(name, config);
    }

    fn remove(&mut self, name: &NamespacedName, _: Option<&str>) {
        self.0.usages.remove(name);
    }

    fn names(&self) -> Vec<NamespacedName> {
        self.0.usages.names()
    }
}
