//! Records that an object uses its provider config.

use azure_native_config::{ProviderConfigUsage, ResourceRef};
use azure_native_contract::ProviderConfigRef;
use kube::{
    Api,
    api::{ObjectMeta, Patch, PatchParams},
};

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

/// Records that the object uses its config, unless that is on record.
pub async fn track(context: &Context, object: &CachedObject) -> Result<(), kubernetes::Error> {
    let name = NamespacedName::new(&object.metadata.namespace, &object.metadata.uid);
    let recorded = context.usages.config_of(&name);
    if recorded.as_ref() == Some(&object.config) {
        return Ok(());
    }
    let api = Api::<ProviderConfigUsage>::namespaced(context.cluster.client.clone(), &name.namespace);
    let usage = usage_of(object);
    match context.cluster.call(api.create(&post_params(), &usage)).await {
        Err(kubernetes::Error::Outdated) => {
            let params = PatchParams::apply(FIELD_MANAGER).force();
            context.cluster.call(api.patch(&name.name, &params, &Patch::Apply(&usage))).await?
        }
        other => other?,
    };
    // The object's finalizer keeps it, and so its usage, from going before this is known.
    context.usages.put(name, object.config.clone());
    Ok(())
}
