//! Hears of every Secret's changes, as metadata, and acts on those in use.

use std::sync::Arc;

use k8s_openapi::api::core::v1::Secret;
use kube::core::ApiResource;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use crate::{
    context::Context,
    coordination::Dependency,
    kubernetes::{Mirror, Named, Payload, follow},
    model::NamespacedName,
};

pub fn start(context: &Arc<Context>, filling: &TaskTracker) {
    let resource = ApiResource::erase::<Secret>(&());
    tokio::spawn(follow(context.cluster.client.clone(), resource, Changes(context.clone()), filling.token()));
}

struct Changes(Arc<Context>);

impl Changes {
    fn saw(&self, name: &NamespacedName, version: Option<&str>) {
        if self.0.secrets.outdate(name, version) {
            self.0.wake_dependents(Dependency::Secret(name), None);
            self.0.usages.recount();
        }
    }
}

impl Mirror for Changes {
    type Payload = Named;

    fn put(&mut self, secret: Named, listed_at: Option<Instant>) {
        let ((name, version), metadata) = (secret.identity(), &secret.metadata);
        let (was_held, is_held) =
            self.0.held_secrets.see(&name, &metadata.finalizers, metadata.deletion_timestamp);
        if was_held || is_held {
            self.0.usages.recount();
        }
        // Our own finalizer is no reason for all of a config's users to read their resources.
        if is_held && !was_held && listed_at.is_none() {
            self.0.secrets.advance(&name, version);
        }
        self.saw(&name, Some(version));
    }

    fn remove(&mut self, name: &NamespacedName, _: Option<&str>) {
        self.0.held_secrets.remove(name);
        self.saw(name, None);
    }

    fn names(&self) -> Vec<NamespacedName> {
        [self.0.held_secrets.names(), self.0.secrets.names()].concat()
    }
}
