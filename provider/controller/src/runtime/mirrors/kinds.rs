//! Starts and stops each kind as its CRD comes and goes. No CRD's schema is ever read.

use std::{collections::HashMap, sync::Arc};

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::core::ApiResource;
use tokio::time::Instant;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use tracing::debug;

use crate::{
    cache::Unreadable,
    context::Context,
    kubernetes::{Mirror, Named, Payload, follow},
    model::{CachedObject, KindId, NamespacedName, ObjectKey, RawObject},
};

pub fn start(context: &Arc<Context>, filling: &TaskTracker) {
    let kinds = Kinds { context: context.clone(), filling: filling.clone(), running: HashMap::new() };
    let resource = ApiResource::erase::<CustomResourceDefinition>(&());
    tokio::spawn(follow(context.cluster.client.clone(), resource, kinds, filling.token()));
}

struct Kinds {
    context: Arc<Context>,
    filling: TaskTracker,
    running: HashMap<NamespacedName, (KindId, AbortOnDropHandle<()>)>,
}

impl Mirror for Kinds {
    type Payload = Named;

    fn put(&mut self, crd: Named, _: Option<Instant>) {
        let Some(kind) = KindId::of_crd(&crd.metadata.name) else { return };
        self.running.entry(crd.identity().0).or_insert_with(|| {
            debug!(crd = crd.metadata.name, "starting a kind");
            self.context.active_kinds.lock().insert(kind);
            let unreadable = Some(self.context.unreadable_kinds.mark(kind));
            let objects = Objects { context: self.context.clone(), kind, unreadable };
            let watch = follow(
                self.context.cluster.client.clone(),
                kind.api_resource(),
                objects,
                self.filling.token(),
            );
            (kind, AbortOnDropHandle::new(tokio::spawn(watch)))
        });
    }

    fn remove(&mut self, name: &NamespacedName, _: Option<&str>) {
        if let Some((kind, watch)) = self.running.remove(name) {
            debug!(crd = &*name.name, "stopping a kind");
            drop(watch);
            self.context.active_kinds.lock().remove(&kind);
            for object in self.context.objects.of_kind(kind) {
                self.context.evict(&object.key, &object.metadata.uid);
            }
        }
    }

    fn names(&self) -> Vec<NamespacedName> {
        self.running.keys().cloned().collect()
    }
}

struct Objects {
    context: Arc<Context>,
    kind: KindId,
    unreadable: Option<Unreadable>,
}

impl Mirror for Objects {
    type Payload = RawObject;

    const OPTIONAL: bool = true;

    fn put(&mut self, object: RawObject, listed_at: Option<Instant>) {
        self.context.upsert(CachedObject::new(self.kind, object), listed_at);
    }

    fn remove(&mut self, name: &NamespacedName, uid: Option<&str>) {
        let key = ObjectKey { kind: self.kind, at: name.clone() };
        if let Some(cached) = self.context.objects.get(&key) {
            self.context.evict(&key, uid.unwrap_or(&cached.metadata.uid));
        }
    }

    fn names(&self) -> Vec<NamespacedName> {
        self.context.objects.of_kind(self.kind).iter().map(|it| it.key.at.clone()).collect()
    }

    fn set_readable(&mut self, readable: bool) {
        self.unreadable = (!readable).then(|| self.context.unreadable_kinds.mark(self.kind));
    }
}
