//! Usages, and the finalizer that keeps a provider config while it has users.

use std::{collections::HashMap, sync::Arc};

use azure_native_config::{ClusterProviderConfig, ProviderConfig, ProviderConfigUsage, ResourceRef};
use azure_native_contract::{ConditionStatus, ProviderConfigRef};
use k8s_openapi::api::core::v1::ObjectReference;
use kube::{
    Api,
    api::{ApiResource, DynamicObject, ObjectMeta, Patch, PatchParams},
};
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::Notify;
use tracing::warn;

use crate::{
    cluster::{self, FIELD_MANAGER, patch_params, post_params},
    configs::Config,
    context::{Context, controlled_by},
    key::{ConfigKey, Name},
    object::Object,
    reconcile::condition,
    tally::Tally,
};

const IN_USE: &str = "in-use.crossplane.io";

#[derive(Default)]
pub struct Usages {
    known: Mutex<Known>,
    changed: Notify,
}

#[derive(Default)]
struct Known {
    /// By the usage's name, which is its managed resource's UID.
    configs: HashMap<Name, ConfigKey>,
    counts: Tally<ConfigKey>,
}

impl Usages {
    pub fn put(&self, name: Name, config: ConfigKey) {
        let mut known = self.known.lock();
        known.counts.add(&config);
        if let Some(earlier) = known.configs.insert(name, config) {
            known.counts.subtract(&earlier);
        }
        self.recount();
    }

    pub fn remove(&self, name: &Name) {
        let mut known = self.known.lock();
        if let Some(config) = known.configs.remove(name) {
            known.counts.subtract(&config);
        }
        self.recount();
    }

    pub fn names(&self) -> Vec<Name> {
        self.known.lock().configs.keys().cloned().collect()
    }

    pub fn recount(&self) {
        self.changed.notify_one();
    }
}

/// A label's value has at most 63 characters, and ends with a letter or digit.
fn as_label(name: &str) -> String {
    name[..name.floor_char_boundary(63)].trim_end_matches(['-', '.']).to_owned()
}

fn usage_of(object: &Object) -> ProviderConfigUsage {
    let owner = controlled_by(object);
    let labels = [
        ("crossplane.io/provider-config".to_owned(), as_label(&object.config.name)),
        ("crossplane.io/provider-config-kind".to_owned(), object.config.kind().as_str().to_owned()),
    ];
    ProviderConfigUsage {
        metadata: ObjectMeta {
            name: Some(owner.uid.clone()),
            labels: Some(labels.into()),
            owner_references: Some(vec![owner.clone()]),
            ..ObjectMeta::default()
        },
        provider_config_ref: ProviderConfigRef {
            kind: object.config.kind(),
            name: object.config.name.to_string(),
        },
        resource_ref: ResourceRef { api_version: owner.api_version, kind: owner.kind, name: owner.name },
    }
}

/// Records that the object uses its config, unless that is on record.
pub async fn track(context: &Context, object: &Object) -> Result<(), cluster::Error> {
    let name = Name::new(&object.metadata.namespace, &object.metadata.uid);
    let recorded = context.usages.known.lock().configs.get(&name).cloned();
    if recorded.as_ref() == Some(&object.config) {
        return Ok(());
    }
    let api = Api::<ProviderConfigUsage>::namespaced(context.cluster.client.clone(), &name.namespace);
    let usage = usage_of(object);
    match context.cluster.call(api.create(&post_params(), &usage)).await {
        Err(cluster::Error::Outdated) => {
            let params = PatchParams::apply(FIELD_MANAGER).force();
            context.cluster.call(api.patch(&name.name, &params, &Patch::Apply(&usage))).await?
        }
        other => other?,
    };
    // The object's finalizer keeps it, and so its usage, from going before this is known.
    context.usages.put(name, object.config.clone());
    Ok(())
}

/// Keeps every config's finalizer and count of users, a moment after any change.
pub async fn account(context: Arc<Context>) {
    loop {
        for (key, config) in context.configs.all() {
            let usages = context.usages.known.lock().counts.of(&key);
            // Foreground deletion takes a usage before its resource, which still needs the config.
            let users = usages.max(context.store.config_users(&key)) as i64;
            match settle(&context, &key, &config, users).await {
                // The watch brings the newer version, and another count.
                Ok(()) | Err(cluster::Error::Outdated) => {}
                Err(error) => {
                    warn!(config = %key, %error, "cannot account for a config's users");
                    context.usages.recount();
                }
            }
        }
        tokio::time::sleep(context.timing.step()).await;
        context.usages.changed.notified().await;
    }
}

async fn settle(
    context: &Context,
    key: &ConfigKey,
    config: &Config,
    users: i64,
) -> Result<(), cluster::Error> {
    let client = context.cluster.client.clone();
    let (resource, api): (_, Api<DynamicObject>);
    if let Some(namespace) = &key.namespace {
        resource = ApiResource::erase::<ProviderConfig>(&());
        api = Api::namespaced_with(client, namespace, &resource);
    } else {
        resource = ApiResource::erase::<ClusterProviderConfig>(&());
        api = Api::all_with(client, &resource);
    }
    let metadata = &config.metadata;
    let deleting = metadata.deletion_timestamp.is_some();
    let mut finalizers = metadata.finalizers.clone();
    if deleting && users == 0 {
        finalizers.retain(|finalizer| finalizer != IN_USE);
    } else if !deleting && !finalizers.iter().any(|finalizer| finalizer == IN_USE) {
        finalizers.push(IN_USE.into());
    }
    if finalizers != metadata.finalizers {
        let patch =
            json!({"metadata": {"resourceVersion": metadata.resource_version, "finalizers": finalizers}});
        return context
            .cluster
            .call(api.patch(&key.name, &patch_params(), &Patch::Merge(patch)))
            .await
            .map(drop);
    }

    let mut conditions = config.status.conditions.clone();
    if deleting && users > 0 {
        let message = "Deletion waits while managed resources use this config; see its ProviderConfigUsages";
        condition("Terminating", ConditionStatus::True, "InUse", Some(message.into()), metadata.generation)
            .set_in(&mut conditions);
        if conditions != config.status.conditions {
            let subject = ObjectReference {
                api_version: Some(resource.api_version),
                kind: Some(resource.kind),
                namespace: key.namespace.as_deref().map(String::from),
                name: Some(metadata.name.clone()),
                uid: Some(metadata.uid.clone()),
                ..ObjectReference::default()
            };
            context.events.warn_about(subject, "UsageAccounting", message);
        }
    }
    if config.status.users != Some(users) || conditions != config.status.conditions {
        let patch = Patch::Merge(json!({"status": {"users": users, "conditions": conditions}}));
        context.cluster.call(api.patch_status(&key.name, &patch_params(), &patch)).await?;
    }
    Ok(())
}
