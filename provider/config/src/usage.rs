//! `ProviderConfigUsage`. As in Crossplane it has no `spec`, so kube's derive does not fit.

use std::borrow::Cow;

use azure_native_catalog::{GROUP_SUFFIX, VERSION};
use azure_native_contract::ProviderConfigRef;
use k8s_openapi::NamespaceResourceScope;
use kube::{Resource, core::ObjectMeta};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeMap};

/// Records that a managed resource uses a provider config, which cannot be deleted meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProviderConfigUsage {
    #[serde(default)]
    #[schemars(skip)]
    pub metadata: ObjectMeta,
    pub provider_config_ref: ProviderConfigRef,
    pub resource_ref: ResourceRef,
}

/// The managed resource, in this namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ResourceRef {
    pub api_version: String,
    pub kind: String,
    pub name: String,
}

impl Serialize for ProviderConfigUsage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(5))?;
        object.serialize_entry("apiVersion", &Self::api_version(&()))?;
        object.serialize_entry("kind", &Self::kind(&()))?;
        object.serialize_entry("metadata", &self.metadata)?;
        object.serialize_entry("providerConfigRef", &self.provider_config_ref)?;
        object.serialize_entry("resourceRef", &self.resource_ref)?;
        object.end()
    }
}

impl Resource for ProviderConfigUsage {
    type DynamicType = ();
    type Scope = NamespaceResourceScope;

    fn kind((): &()) -> Cow<'_, str> {
        "ProviderConfigUsage".into()
    }

    fn group((): &()) -> Cow<'_, str> {
        GROUP_SUFFIX.into()
    }

    fn version((): &()) -> Cow<'_, str> {
        VERSION.into()
    }

    fn plural((): &()) -> Cow<'_, str> {
        "providerconfigusages".into()
    }

    fn meta(&self) -> &ObjectMeta {
        &self.metadata
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}
