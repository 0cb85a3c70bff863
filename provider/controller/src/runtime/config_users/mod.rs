//! Keeps a provider config, and its credentials, for as long as it has users.

use std::sync::Arc;

use azure_native_config::{ClusterProviderConfig, ProviderConfig};
use azure_native_contract::{Condition, EventReason, Terminating};
use k8s_openapi::api::core::v1::ObjectReference;
use kube::{
    Api,
    api::{ApiResource, DynamicObject, Patch},
};
use serde_json::json;
use tracing::warn;

use super::credentials::{self, Needs};
use crate::{
    cache::Config,
    context::Context,
    coordination::now,
    kubernetes::{self, patch_params},
    model::ConfigKey,
};

const IN_USE: &str = "in-use.crossplane.io";

/// Keeps every config's finalizer and count of users, a moment after any change.
pub async fn account(context: Arc<Context>) {
    loop {
        context.held_secrets.begin_count();
        let (mut needs, mut is_settled) = (Needs::default(), true);
        for (key, config) in context.configs.all() {
            // Foreground deletion takes a usage before its resource, which still needs the config.
            let users = context.usages.count(&key).max(context.objects.config_users(&key));
            if let Some(secret) = context.sessions.secret_of(&key, &config).filter(|_| users > 0) {
                needs
                    .entry(secret)
                    .or_default()
                    .push((key.clone(), config.metadata.deletion_timestamp.is_some()));
            }
            match settle(&context, &key, &config, users as i64).await {
                // The watch brings the newer version, and another count.
                Ok(()) | Err(kubernetes::Error::Outdated) => {}
                Err(error) => {
                    warn!(config = %key, %error, "cannot account for a config's users");
                    is_settled = false;
                }
            }
        }
        is_settled &= credentials::settle(&context, &needs).await;
        tokio::time::sleep(context.timing().step()).await;
        if is_settled {
            context.usages.changed().await;
        } else {
            drop(tokio::time::timeout(context.timing().report_delay(), context.usages.changed()).await);
        }
    }
}

async fn settle(
    context: &Context,
    key: &ConfigKey,
    config: &Config,
    users: i64,
) -> Result<(), kubernetes::Error> {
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
        Condition::new(Terminating::InUse, Some(message.into()), metadata.generation, now().wall)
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
            context.events.record_about(subject, EventReason::UsageAccounting, message);
        }
    }
    if config.status.users != Some(users) || conditions != config.status.conditions {
        let patch = Patch::Merge(json!({"status": {"users": users, "conditions": conditions}}));
        context.cluster.call(api.patch_status(&key.name, &patch_params(), &patch)).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
