//! Keeps a provider config, and its credentials, for as long as it has users.

use std::{collections::HashMap, pin::pin, sync::Arc};

use azure_native_contract::{Condition, EventReason, Reason, Terminating};
use futures::{StreamExt, stream::FuturesUnordered};
use k8s_openapi::api::core::v1::ObjectReference;
use kube::api::Patch;
use serde_json::json;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep, sleep_until},
};
use tracing::warn;

use super::credentials::{self, Need};
use crate::{
    cache::{Config, Count, config_api},
    context::Context,
    coordination::now,
    kubernetes::{self, patch_params},
    model::{ConfigKey, NamespacedName},
};

/// Well below the calls that may be under way, so that a webhook that hangs in every namespace stops no reconcile.
const NAMESPACES_AT_ONCE: usize = 8;

/// `None` for the cluster's configs.
type Namespace = Option<Arc<str>>;

/// One namespace's configs and Secrets. They are settled one by one, so a webhook that hangs ties up one call.
#[derive(Default)]
struct Share {
    configs: Vec<(ConfigKey, Arc<Config>)>,
    secrets: HashMap<NamespacedName, Need>,
}

/// Keeps every config's finalizer and count of users, a moment after any change.
pub async fn account(context: Arc<Context>) {
    let (context, turns) = (&*context, &Semaphore::new(NAMESPACES_AT_ONCE));
    let mut running = FuturesUnordered::new();
    // Each with whether it has missed a count.
    let mut busy = HashMap::<Namespace, bool>::new();
    loop {
        let count = context.held_secrets.begin_count();
        busy.values_mut().for_each(|has_missed| *has_missed = true);
        for (namespace, share) in shares(context) {
            if !busy.contains_key(&namespace) {
                busy.insert(namespace.clone(), false);
                running.push(async move {
                    let _turn = turns.acquire().await;
                    (namespace, share.settle(context, count).await)
                });
            }
        }
        let mut changed = pin!(async {
            sleep(context.timing().step()).await;
            context.usages.changed().await;
        });
        let mut retry_at = None;
        loop {
            tokio::select! {
                biased;
                Some((namespace, is_settled)) = running.next() => {
                    let has_missed = busy.remove(&namespace) == Some(true);
                    if !is_settled {
                        retry_at.get_or_insert(Instant::now() + context.timing().report_delay());
                    } else if has_missed {
                        context.usages.recount();
                    }
                }
                () = &mut changed => break,
                () = sleep_until(retry_at.unwrap_or_else(Instant::now)), if retry_at.is_some() => break,
            }
        }
    }
}

/// Foreground deletion takes a usage before its resource, which still needs the config.
fn users(context: &Context, key: &ConfigKey) -> usize {
    context.usages.count(key).max(context.objects.config_users(key))
}

fn shares(context: &Context) -> HashMap<Namespace, Share> {
    fn need(shares: &mut HashMap<Namespace, Share>, secret: NamespacedName) -> &mut Need {
        shares.entry(Some(secret.namespace.clone())).or_default().secrets.entry(secret).or_default()
    }
    let mut shares = HashMap::new();
    for (key, config) in context.configs.all() {
        let is_used = context.configs.is_being_joined(&key) || users(context, &key) > 0;
        if let Some(secret) = context.sessions.secret_of(&key, &config).filter(|_| is_used) {
            need(&mut shares, secret).configs.push((key.clone(), config.is_deleting()));
        }
        shares.entry(key.namespace.clone()).or_default().configs.push((key, config));
    }
    for (secret, deleted_at) in context.held_secrets.all() {
        need(&mut shares, secret).deleted_for = deleted_at.map(|at| now().age(at));
    }
    shares
}

impl Share {
    /// Returns false if it has to run again, even if nothing changes.
    async fn settle(self, context: &Context, count: Count) -> bool {
        let mut is_settled = true;
        for (key, config) in &self.configs {
            match settle(context, key, config).await {
                // The watch brings the newer version, and another count.
                Ok(()) | Err(kubernetes::Error::Outdated) => {}
                Err(error) => {
                    warn!(config = %key, %error, "cannot account for a config's users");
                    is_settled = false;
                }
            }
        }
        for (name, need) in &self.secrets {
            is_settled &= credentials::settle(context, name, need, count).await;
        }
        is_settled
    }
}

async fn settle(context: &Context, key: &ConfigKey, config: &Config) -> Result<(), kubernetes::Error> {
    let (metadata, deleting) = (&config.metadata, config.is_deleting());
    if !deleting && !config.is_held() {
        return config.set_held(&context.cluster, key, true).await;
    }
    if deleting && config.is_held() && context.configs.retire(key, config, || users(context, key)) {
        return config.set_held(&context.cluster, key, false).await;
    }

    let (users, (resource, api)) = (users(context, key) as i64, config_api(&context.cluster, key));
    let mut conditions = config.status.conditions.clone();
    let message = match users {
        _ if !deleting => None,
        0 => (context.configs.first_joiner(key))
            .map(|user| format!("Deletion waits for {user}, which is trying to use this config")),
        _ => Some(
            "Deletion waits while managed resources use this config; see its ProviderConfigUsages".into(),
        ),
    };
    if let Some(message) = &message {
        Condition::new(Terminating::InUse, Some(message.clone()), metadata.generation, now().wall)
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
    } else {
        conditions.retain(|condition| condition.condition_type != Terminating::TYPE);
    }
    if config.status.users != Some(users) || conditions != config.status.conditions {
        let patch = Patch::Merge(json!({"status": {"users": users, "conditions": conditions}}));
        context
            .cluster
            .call(key.namespace_or_empty(), api.patch_status(&key.name, &patch_params(), &patch))
            .await?;
    }
    Ok(())
}

#[cfg(test)]
mod api_server;
#[cfg(test)]
mod tests;
