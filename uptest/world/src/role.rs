//! The provider's identity in the cluster.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use azure_native_catalog::GROUP_SUFFIX;

use crate::{Cluster, manifest};

const MANIFEST: &str = include_str!("../../../examples/standalone/rbac.yaml");

pub const NAMESPACE: &str = "provider-azure-native";
pub const USER: &str = "system:serviceaccount:provider-azure-native:provider-azure-native";

/// Grants the role that Crossplane gives to the package with every kind.
pub async fn grant(cluster: &Cluster) -> Result<()> {
    let groups = azure_native_kinds::all().iter().map(|entry| format!("{}.{GROUP_SUFFIX}", entry.group));
    let groups: BTreeSet<_> = groups.chain([GROUP_SUFFIX.to_owned()]).collect();
    for mut object in manifest::parse(MANIFEST)? {
        if let Some(listed) = object.data.pointer_mut("/rules/0/apiGroups") {
            *listed = groups.iter().cloned().collect();
        }
        cluster.apply(&object).await.context("cannot grant the provider's role")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use azure_native_catalog::CORE_GROUPS;

    use super::*;

    #[test]
    fn the_manifest_lists_the_core_groups() {
        let objects = manifest::parse(MANIFEST).unwrap();
        let listed = objects.iter().find_map(|object| object.data.pointer("/rules/0/apiGroups")).unwrap();
        let core = CORE_GROUPS.iter().map(|group| format!("{group}.{GROUP_SUFFIX}"));
        assert_eq!(*listed, [GROUP_SUFFIX.to_owned()].into_iter().chain(core).collect::<serde_json::Value>());
    }
}
