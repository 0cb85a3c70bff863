//! Starts and stops each kind as its CRD comes and goes. No CRD's schema is ever read.

use std::{collections::HashMap, sync::Arc};

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::core::ApiResource;
use tokio::time::Instant;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use tracing::debug;

use super::{Mirror, Named, Payload, follow};
use crate::{
    context::Context,
    key::{Key, KindId, Name},
    object::{Object, Received},
};

pub fn start(context: &Arc<Context>, filling: &TaskTracker) {
    let kinds = Kinds { context: context.clone(), filling: filling.clone(), running: HashMap::new() };
    let resource = ApiResource::erase::<CustomResourceDefinition>(&());
    tokio::spawn(follow(context.cluster.client.clone(), resource, kinds, filling.token()));
}

struct Kinds {
    context: Arc<Context>,
    filling: TaskTracker,
    running: HashMap<Name, (KindId, AbortOnDropHandle<()>)>,
}

impl Mirror for Kinds {
    type Payload = Named;

    fn put(&mut self, crd: Named, _: Option<Instant>) {
        let Some(kind) = KindId::of_crd(&crd.metadata.name) else { return };
        self.running.entry(crd.identity().0).or_insert_with(|| {
            debug!(crd = crd.metadata.name, "starting a kind");
            let objects = Objects { context: self.context.clone(), kind };
            let watch = follow(
                self.context.cluster.client.clone(),
                kind.api_resource(),
                objects,
                self.filling.token(),
            );
            (kind, AbortOnDropHandle::new(tokio::spawn(watch)))
        });
    }

    fn remove(&mut self, name: &Name, _: Option<&str>) {
        if let Some((kind, watch)) = self.running.remove(name) {
            debug!(crd = &*name.name, "stopping a kind");
            drop(watch);
            for object in self.context.store.select(kind, None, |_| true) {
                self.context.forget(&object.key, &object.metadata.uid);
            }
        }
    }

    fn names(&self) -> Vec<Name> {
        self.running.keys().cloned().collect()
    }
}

impl Payload for Received {
    fn identity(&self) -> (Name, &str) {
        (self.metadata.at(), &self.metadata.resource_version)
    }

    fn uid(&self) -> Option<&str> {
        Some(&self.metadata.uid)
    }
}

struct Objects {
    context: Arc<Context>,
    kind: KindId,
}

impl Mirror for Objects {
    type Payload = Received;

    const OPTIONAL: bool = true;

    fn put(&mut self, object: Received, listed_at: Option<Instant>) {
        self.context.remember(Object::new(self.kind, object), listed_at);
    }

    fn remove(&mut self, name: &Name, uid: Option<&str>) {
        let key = Key { kind: self.kind, at: name.clone() };
        if let Some(cached) = self.context.store.get(&key) {
            self.context.forget(&key, uid.unwrap_or(&cached.metadata.uid));
        }
    }

    fn names(&self) -> Vec<Name> {
        self.context.store.select(self.kind, None, |_| true).iter().map(|it| it.key.at.clone()).collect()
    }
}
