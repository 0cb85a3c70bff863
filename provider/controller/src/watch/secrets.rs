//! Hears of every Secret's changes, as metadata, and acts on those in use.

use std::sync::Arc;

use k8s_openapi::api::core::v1::Secret;
use kube::core::ApiResource;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::{Mirror, Named, Payload, follow};
use crate::{context::Context, dependents::Dependency, key::Name};

pub fn start(context: &Arc<Context>, filling: &TaskTracker) {
    let resource = ApiResource::erase::<Secret>(&());
    tokio::spawn(follow(context.cluster.client.clone(), resource, Changes(context.clone()), filling.token()));
}

struct Changes(Arc<Context>);

impl Changes {
    fn saw(&self, name: &Name, version: Option<&str>) {
        if self.0.secrets.outdate(name, version) {
            self.0.wake_dependents(Dependency::Secret(name));
        }
    }
}

impl Mirror for Changes {
    type Payload = Named;

    fn put(&mut self, secret: Named, _: Option<Instant>) {
        let (name, version) = secret.identity();
        self.saw(&name, Some(version));
    }

    fn remove(&mut self, name: &Name, _: Option<&str>) {
        self.saw(name, None);
    }

    fn names(&self) -> Vec<Name> {
        self.0.secrets.names()
    }
}
