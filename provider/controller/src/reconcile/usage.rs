//! Makes an object a user of its provider config.

use azure_native_config::{ProviderConfigUsage, ResourceRef};
use azure_native_contract::ProviderConfigRef;
use azure_native_lifecycle::{Flow, Outcome, Stage};
use kube::{
    Api,
    api::{ObjectMeta, Patch, PatchParams},
};
use tracing::warn;

use crate::{
    context::Context,
    kubernetes::{self, FIELD_MANAGER, post_params},
    model::{CachedObject, NamespacedName},
};

/// A label's value has at most 63 characters, and ends with a letter or digit.
fn as_label(name: &str) -> String {
    name[..name.floor_char_boundary(63)].trim_end_matches(['-', '.']).to_owned()
}

fn usage_of(object: &CachedObject) -> ProviderConfigUsage {
    let owner = object.as_controller();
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

fn name_of(object: &CachedObject) -> NamespacedName {
    NamespacedName::new(&object.metadata.namespace, &object.metadata.uid)
}

pub fn is_recorded(context: &Context, object: &CachedObject) -> bool {
    context.usages.config_of(&name_of(object)).as_ref() == Some(&object.config)
}

/// Keeps the config and its Secret for a new user. The accounting would do it a moment later, when a namespace's
/// deletion may have taken both. It also tries again what fails here, so a cluster that refuses either finalizer can be used.
pub async fn hold(context: &Context, object: &CachedObject) -> Flow {
    let (Context { configs, held_secrets, sessions, cluster, secrets, .. }, key) = (context, &object.config);
    let Some(config) = &configs.join(&object.key, key) else {
        let cause =
            format!("{key} is being deleted; create it again, or name another in spec.providerConfigRef");
        return Err(Outcome::unavailable(Stage::Connect, cause));
    };
    if !config.is_held() {
        match config.hold(cluster, key).await {
            Ok(()) => {}
            Err(kubernetes::Error::Outdated) => return Err(Outcome::Stale),
            Err(error) => warn!(config = %key, %error, "cannot hold the config"),
        }
    }
    if let Some(name) = sessions.secret_of(key, config)
        && let Err(error) = held_secrets.hold(cluster, secrets, &name).await
    {
        warn!(secret = %name, %error, "cannot hold the credentials' Secret");
    }
    Ok(())
}

pub async fn record(context: &Context, object: &CachedObject) -> Result<(), kubernetes::Error> {
    let (name, usage) = (name_of(object), usage_of(object));
    let api = Api::<ProviderConfigUsage>::namespaced(context.cluster.client.clone(), &name.namespace);
    // First, since the watch can show the usage's deletion before the answer comes.
    context.usages.put(name.clone(), object.config.clone());
    let recorded = match context.cluster.call(&name.namespace, api.create(&post_params(), &usage)).await {
        Err(kubernetes::Error::Outdated) => {
            let params = PatchParams::apply(FIELD_MANAGER).force();
            context.cluster.call(&name.namespace, api.patch(&name.name, &params, &Patch::Apply(&usage))).await
        }
        other => other,
    };
    recorded.map(drop).inspect_err(|_| context.usages.remove(&name))
}
