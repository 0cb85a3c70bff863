//! The credentials' Secrets that have our finalizer.

use std::collections::HashMap;

use jiff::Timestamp;
use k8s_openapi::api::core::v1::Secret;
use kube::{Api, api::Patch};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::Secrets;
use crate::{
    kubernetes::{self, Cluster, patch_params},
    model::NamespacedName,
};

const FINALIZER: &str = "azurenative.crossplane.io/credentials-in-use";

/// Each with the time of its deletion, if that has been asked for.
#[derive(Default)]
pub struct HeldSecrets(Mutex<HashMap<NamespacedName, Option<Timestamp>>>);

impl HeldSecrets {
    /// Notes what a watch shows. Says whether the Secret was held, and whether it is.
    pub fn see(
        &self,
        name: &NamespacedName,
        finalizers: &[String],
        deleted_at: Option<Timestamp>,
    ) -> (bool, bool) {
        let (mut held, is_held) = (self.0.lock(), finalizers.iter().any(|finalizer| finalizer == FINALIZER));
        let earlier = if is_held { held.insert(name.clone(), deleted_at) } else { held.remove(name) };
        (earlier.is_some(), is_held)
    }

    pub fn all(&self) -> Vec<(NamespacedName, Option<Timestamp>)> {
        self.0.lock().iter().map(|(name, deleted_at)| (name.clone(), *deleted_at)).collect()
    }

    /// Does nothing to a Secret that is held, missing or already deleted.
    pub async fn hold(
        &self,
        cluster: &Cluster,
        secrets: &Secrets,
        name: &NamespacedName,
    ) -> Result<(), kubernetes::Error> {
        if self.0.lock().contains_key(name)
            || secrets.get(cluster, name).await?.is_none_or(|it| it.is_deleting)
        {
            return Ok(());
        }
        patch(cluster, name, json!({"finalizers": [FINALIZER]})).await
    }

    pub async fn release(&self, cluster: &Cluster, name: &NamespacedName) -> Result<(), kubernetes::Error> {
        patch(cluster, name, json!({"$deleteFromPrimitiveList/finalizers": [FINALIZER]})).await
    }
}

/// Strategic, so that others' finalizers stay.
async fn patch(cluster: &Cluster, name: &NamespacedName, metadata: Value) -> Result<(), kubernetes::Error> {
    let (api, patch) =
        (Api::<Secret>::namespaced(cluster.client.clone(), &name.namespace), json!({"metadata": metadata}));
    cluster.call(api.patch(&name.name, &patch_params(), &Patch::Strategic(patch))).await.map(drop)
}
