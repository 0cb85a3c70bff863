//! Names one object in a cluster.

use std::fmt;

use anyhow::{Context, Result, bail};
use azure_native_catalog::{GROUP_SUFFIX, KindName, VERSION, did_you_mean};
use azure_native_kinds::Entry;
use kube::{api::ApiResource, core::GroupVersionKind};

/// The kinds beside the managed ones that need no discovery: group, version, kind and whether namespaced.
const OTHER_KINDS: [(&str, &str, &str, bool); 8] = [
    ("", "v1", "ConfigMap", true),
    ("", "v1", "Namespace", false),
    ("", "v1", "Secret", true),
    ("apiextensions.k8s.io", "v1", "CustomResourceDefinition", false),
    ("coordination.k8s.io", "v1", "Lease", true),
    (GROUP_SUFFIX, VERSION, "ClusterProviderConfig", false),
    (GROUP_SUFFIX, VERSION, "ProviderConfig", true),
    (GROUP_SUFFIX, VERSION, "ProviderConfigUsage", true),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub resource: ApiResource,
    pub namespace: Option<String>,
    pub name: String,
}

impl Key {
    pub fn managed(entry: &Entry, namespace: &str, name: &str) -> Self {
        let gvk = GroupVersionKind::gvk(&format!("{}.{GROUP_SUFFIX}", entry.group), VERSION, entry.kind);
        let resource = ApiResource::from_gvk_with_plural(&gvk, entry.plural);
        Self { resource, namespace: Some(namespace.to_owned()), name: name.to_owned() }
    }

    /// `Subnet/web` or `Secret/keys`; `network/Subnet/web` where the kind's name alone is not enough.
    pub fn parse(text: &str, namespace: &str) -> Result<Self> {
        let (kind, name) = text.rsplit_once('/').with_context(|| format!("`{text}` is not Kind/name"))?;
        let Some((group, version, _, namespaced)) = OTHER_KINDS.iter().find(|other| other.2 == kind) else {
            return Ok(Self::managed(entry_named(kind)?, namespace, name));
        };
        let resource = ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, kind));
        Ok(Self { resource, namespace: namespaced.then(|| namespace.to_owned()), name: name.to_owned() })
    }

    /// The key, if the kind is known without asking a cluster.
    pub(crate) fn known(gvk: &GroupVersionKind, namespace: &str, name: &str) -> Result<Option<Self>> {
        let kind = match KindName::from_api_version(&gvk.api_version(), &gvk.kind) {
            Some(kind) => kind.to_string(),
            None if OTHER_KINDS.iter().any(|other| other.0 == gvk.group && other.2 == gvk.kind) => {
                gvk.kind.clone()
            }
            None => return Ok(None),
        };
        Ok(Some(Self { name: name.to_owned(), ..Self::parse(&format!("{kind}/"), namespace)? }))
    }

    /// `None` unless it is a managed resource of this provider.
    pub fn kind(&self) -> Option<KindName> {
        KindName::from_api_version(&self.resource.api_version, &self.resource.kind)
    }
}

/// By `group/Kind`, or by `Kind` where one kind has that name, or one of the core groups' kinds.
fn entry_named(name: &str) -> Result<&'static Entry> {
    let (group, kind) = name.split_once('/').map_or((None, name), |(group, kind)| (Some(group), kind));
    let all = azure_native_kinds::all();
    let named = |entry: &&Entry| entry.kind == kind && group.is_none_or(|group| group == entry.group);
    let mut entries: Vec<_> = all.iter().filter(named).collect();
    if entries.iter().any(|entry| entry.is_core()) {
        entries.retain(|entry| entry.is_core());
    }
    let full_name = |entry: &Entry| format!("{}/{}", entry.group, entry.kind);
    match entries[..] {
        [entry] => Ok(entry),
        [] => bail!("there is no kind `{name}`{}", did_you_mean(name, all.iter().map(full_name))),
        _ => bail!("`{name}` may be any of {:?}", entries.into_iter().map(full_name).collect::<Vec<_>>()),
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.resource.kind, self.name))
    }
}
