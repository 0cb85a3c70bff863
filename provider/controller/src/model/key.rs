//! Names for kinds and objects that are cheap to copy and compare.

use std::{fmt, sync::Arc};

use azure_native_catalog::{ArmId, GROUP_SUFFIX, Kind, KindName, VERSION};
use azure_native_contract::{ConfigKind, ProviderConfigRef};
use azure_native_kinds::Entry;
use azure_native_manifest::ObjectName;
use kube::core::{ApiResource, GroupVersionKind};

/// A position in the embedded catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(usize);

impl KindId {
    fn of(entry: &Entry) -> Option<Self> {
        azure_native_kinds::all().element_offset(entry).map(Self)
    }

    pub fn named(name: &KindName) -> Option<Self> {
        azure_native_kinds::entry(name).and_then(Self::of)
    }

    pub fn of_crd(crd_name: &str) -> Option<Self> {
        azure_native_kinds::by_crd_name(crd_name).and_then(Self::of)
    }

    /// The kinds whose objects can have this ID: those of its ARM type, and the generic one.
    pub fn standing_for(id: &ArmId) -> Vec<Self> {
        let arm_type = id.arm_type();
        let typed = azure_native_kinds::of_arm_type(&arm_type);
        typed.chain([azure_native_kinds::generic()]).filter_map(Self::of).collect()
    }

    pub fn may_stand_for(self, id: &ArmId) -> bool {
        self.entry().is_generic() || self.entry().arm_type.eq_ignore_ascii_case(&id.arm_type())
    }

    pub fn entry(self) -> &'static Entry {
        &azure_native_kinds::all()[self.0]
    }

    pub fn load(self) -> &'static Kind {
        self.entry().load()
    }

    pub fn api_resource(self) -> ApiResource {
        let Entry { group, kind, plural, .. } = self.entry();
        let gvk = GroupVersionKind::gvk(&format!("{group}.{GROUP_SUFFIX}"), VERSION, kind);
        ApiResource::from_gvk_with_plural(&gvk, plural)
    }

    /// As Crossplane's metrics spell it.
    pub fn gvk(self) -> String {
        let Entry { group, kind, .. } = self.entry();
        format!("{group}.{GROUP_SUFFIX}/{VERSION}, Kind={kind}")
    }
}

/// A namespace and a name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NamespacedName {
    pub namespace: Arc<str>,
    pub name: Arc<str>,
}

impl NamespacedName {
    pub fn new(namespace: &str, name: &str) -> Self {
        Self { namespace: namespace.into(), name: name.into() }
    }
}

impl fmt::Display for NamespacedName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.namespace, self.name)
    }
}

/// A managed resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectKey {
    pub kind: KindId,
    pub at: NamespacedName,
}

impl ObjectKey {
    pub fn named(ObjectName { kind, namespace, name }: &ObjectName) -> Option<Self> {
        Some(Self { kind: KindId::named(kind)?, at: NamespacedName::new(namespace, name) })
    }

    pub fn object_name(&self) -> ObjectName {
        let (Entry { group, kind, .. }, NamespacedName { namespace, name }) = (self.kind.entry(), &self.at);
        ObjectName {
            kind: KindName::new(*group, *kind),
            namespace: namespace.to_string(),
            name: name.to_string(),
        }
    }
}

impl fmt::Display for ObjectKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.entry().kind, self.at)
    }
}

/// A provider config; only a namespaced one has a namespace.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ConfigKey {
    pub namespace: Option<Arc<str>>,
    pub name: Arc<str>,
}

impl ConfigKey {
    pub fn namespace_or_empty(&self) -> &str {
        self.namespace.as_deref().unwrap_or_default()
    }

    pub fn new(reference: &ProviderConfigRef, namespace: &Arc<str>) -> Self {
        let namespace = (reference.kind == ConfigKind::ProviderConfig).then(|| namespace.clone());
        Self { namespace, name: reference.name.as_str().into() }
    }

    pub fn kind(&self) -> ConfigKind {
        if self.namespace.is_some() { ConfigKind::ProviderConfig } else { ConfigKind::ClusterProviderConfig }
    }
}

impl fmt::Display for ConfigKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "ProviderConfig {namespace}/{}", self.name),
            None => write!(f, "ClusterProviderConfig {}", self.name),
        }
    }
}

#[cfg(test)]
pub fn test_key(name: &str) -> ObjectKey {
    ObjectKey {
        kind: KindId::named(&KindName::new("network", "Subnet")).unwrap(),
        at: NamespacedName::new("test", name),
    }
}
