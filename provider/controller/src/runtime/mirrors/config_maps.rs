//! Hears of every ConfigMap's changes, as metadata, from when an object first uses one. It keeps nothing.

use std::sync::Arc;

use k8s_openapi::api::core::v1::ConfigMap;
use kube::core::ApiResource;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use crate::{
    context::Context,
    coordination::Dependency,
    kubernetes::{Mirror, Named, Payload, follow},
    model::NamespacedName,
};

/// Nothing waits for its first list, which outdates any copy that was read before it.
pub fn start(context: &Arc<Context>) {
    let context = context.clone();
    tokio::spawn(async move {
        context.config_maps_needed.notified().await;
        let (client, resource) = (context.cluster.client.clone(), ApiResource::erase::<ConfigMap>(&()));
        follow(client, resource, Changes(context), TaskTracker::new().token()).await;
    });
}

struct Changes(Arc<Context>);

impl Changes {
    fn saw(&self, name: &NamespacedName, version: Option<&str>) {
        if self.0.config_maps.outdate(name, version) {
            self.0.wake_dependents(Dependency::ConfigMap(name), None);
        }
    }
}

impl Mirror for Changes {
    type Payload = Named;

    fn put(&mut self, config_map: Named, _: Option<Instant>) {
        let (name, version) = config_map.identity();
        self.saw(&name, Some(version));
    }

    fn remove(&mut self, name: &NamespacedName, _: Option<&str>) {
        self.saw(name, None);
    }

    fn names(&self) -> Vec<NamespacedName> {
        self.0.config_maps.names()
    }
}
