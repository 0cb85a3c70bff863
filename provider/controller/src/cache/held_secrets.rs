//! The credentials' Secrets that have our finalizer.

use std::{collections::HashMap, sync::Arc};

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

#[derive(Default)]
pub struct HeldSecrets(Mutex<State>);

#[derive(Default)]
struct State {
    /// As the watch shows them, each with the time of its deletion, if that has been asked for.
    held: HashMap<NamespacedName, Option<Timestamp>>,
    /// Those whose release has begun, whatever the watch still shows.
    released: HashMap<NamespacedName, Release>,
    /// The latest count that had begun when each was asked for, and that may have missed who asked.
    wanted: HashMap<NamespacedName, Count>,
    latest: Count,
}

/// Which count of the configs' users.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Count(u64);

/// Locked while it is under way.
type Release = Arc<tokio::sync::Mutex<()>>;

impl HeldSecrets {
    /// Notes what a watch shows. Says whether the Secret was held, and whether it is.
    pub fn see(
        &self,
        name: &NamespacedName,
        finalizers: &[String],
        deleted_at: Option<Timestamp>,
    ) -> (bool, bool) {
        let (held, is_held) = (&mut self.0.lock().held, finalizers.iter().any(|it| it == FINALIZER));
        let earlier = if is_held { held.insert(name.clone(), deleted_at) } else { held.remove(name) };
        (earlier.is_some(), is_held)
    }

    pub fn remove(&self, name: &NamespacedName) {
        let mut state = self.0.lock();
        state.held.remove(name);
        state.released.remove(name);
        state.wanted.remove(name);
    }

    pub fn all(&self) -> Vec<(NamespacedName, Option<Timestamp>)> {
        self.0.lock().held.iter().map(|(name, deleted_at)| (name.clone(), *deleted_at)).collect()
    }

    /// Those that are held, or were held or asked for.
    pub fn names(&self) -> Vec<NamespacedName> {
        let state = self.0.lock();
        state.held.keys().chain(state.released.keys()).chain(state.wanted.keys()).cloned().collect()
    }

    pub fn begin_count(&self) -> Count {
        let latest = &mut self.0.lock().latest;
        latest.0 += 1;
        *latest
    }

    /// For a user that the next count will find. Does nothing to a Secret that is held, missing or already deleted.
    pub async fn hold(
        &self,
        cluster: &Cluster,
        secrets: &Secrets,
        name: &NamespacedName,
    ) -> Result<(), kubernetes::Error> {
        let release = {
            let mut state = self.0.lock();
            let latest = state.latest;
            state.wanted.insert(name.clone(), latest);
            match state.released.get(name) {
                None if state.held.contains_key(name) => return Ok(()),
                release => release.cloned(),
            }
        };
        if let Some(release) = &release {
            // Or it could land after the hold.
            drop(release.lock().await);
        }
        if secrets.get(cluster, name).await?.is_none_or(|it| it.is_deleting) {
            return Ok(());
        }
        patch(cluster, name, json!({"finalizers": [FINALIZER]})).await?;
        let released = &mut self.0.lock().released;
        if released.get(name).map(Arc::as_ptr) == release.as_ref().map(Arc::as_ptr) {
            released.remove(name);
        }
        Ok(())
    }

    /// Does nothing to one that has been asked for since `count` began, and then returns false.
    pub async fn release_unused(
        &self,
        cluster: &Cluster,
        name: &NamespacedName,
        count: Count,
    ) -> Result<bool, kubernetes::Error> {
        self.release_unless(cluster, name, |state| state.wanted.get(name) >= Some(&count)).await
    }

    pub async fn release(&self, cluster: &Cluster, name: &NamespacedName) -> Result<(), kubernetes::Error> {
        self.release_unless(cluster, name, |_| false).await.map(drop)
    }

    async fn release_unless(
        &self,
        cluster: &Cluster,
        name: &NamespacedName,
        is_kept: impl FnOnce(&State) -> bool,
    ) -> Result<bool, kubernetes::Error> {
        let release = Release::default();
        let _under_way = release.lock().await;
        {
            let mut state = self.0.lock();
            if is_kept(&state) {
                return Ok(false);
            }
            if !state.held.contains_key(name) {
                return Ok(true);
            }
            state.released.insert(name.clone(), release.clone());
        }
        patch(cluster, name, json!({"$deleteFromPrimitiveList/finalizers": [FINALIZER]})).await.map(|()| true)
    }
}

/// Strategic, so that others' finalizers stay.
async fn patch(cluster: &Cluster, name: &NamespacedName, metadata: Value) -> Result<(), kubernetes::Error> {
    let (api, patch) =
        (Api::<Secret>::namespaced(cluster.client.clone(), &name.namespace), json!({"metadata": metadata}));
    cluster
        .call(&name.namespace, api.patch(&name.name, &patch_params(), &Patch::Strategic(patch)))
        .await
        .map(drop)
}
