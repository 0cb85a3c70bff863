//! The watches that fill the caches.

mod configs;
mod kinds;
mod secrets;

use std::{
    borrow::Cow,
    collections::HashSet,
    fmt::Debug,
    pin::pin,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use futures::StreamExt;
use kube::{
    Api, Resource,
    core::{ApiResource, DynamicResourceScope, ObjectMeta},
    runtime::watcher::{self, Event},
};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use tokio::time::Instant;
use tokio_util::task::{TaskTracker, task_tracker::TaskTrackerToken};
use tracing::{debug, warn};

use crate::{context::Context, key::Name};

/// Small, since a page is held whole in memory, and a CRD's or a Secret's annotations can be large.
const PAGE_SIZE: u32 = 100;

/// Starts every watch, and returns once each has listed what exists.
pub async fn start(context: &Arc<Context>) {
    let filling = TaskTracker::new();
    configs::start(context, &filling);
    secrets::start(context, &filling);
    kinds::start(context, &filling);
    filling.close();
    filling.wait().await;
    context.ready.store(true, Ordering::Relaxed);
}

/// The part of an object that a cache wants.
trait Payload: DeserializeOwned + Clone + Debug + Send + 'static {
    const METADATA_ONLY: bool = false;

    /// Its name and version.
    fn identity(&self) -> (Name, &str);

    fn uid(&self) -> Option<&str> {
        None
    }
}

/// A cache that mirrors what a watch shows.
trait Mirror: Send + 'static {
    type Payload: Payload;

    /// Whether to start without this cache if it may not be read, or does not exist.
    const OPTIONAL: bool = false;

    /// `listed_at` is set for an object from a list, rather than from an event.
    fn put(&mut self, object: Self::Payload, listed_at: Option<Instant>);

    fn remove(&mut self, name: &Name, uid: Option<&str>);

    fn names(&self) -> Vec<Name>;
}

/// Only an object's name and version, asked for as metadata.
#[derive(Clone, Debug, Deserialize)]
struct Named {
    metadata: NameAndVersion,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct NameAndVersion {
    namespace: String,
    name: String,
    resource_version: String,
}

impl Payload for Named {
    const METADATA_ONLY: bool = true;

    fn identity(&self) -> (Name, &str) {
        (Name::new(&self.metadata.namespace, &self.metadata.name), &self.metadata.resource_version)
    }
}

/// Gives a payload the `ObjectMeta` that kube's watcher wants, without decoding all of one.
#[derive(Clone, Debug)]
struct Watched<T> {
    version: Box<ObjectMeta>,
    payload: Box<T>,
}

impl<'de, T: Payload> Deserialize<'de> for Watched<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let payload = Box::<T>::deserialize(deserializer)?;
        let version =
            ObjectMeta { resource_version: Some(payload.identity().1.into()), ..ObjectMeta::default() };
        Ok(Self { version: Box::new(version), payload })
    }
}

impl<T: Payload> Resource for Watched<T> {
    type DynamicType = ApiResource;
    type Scope = DynamicResourceScope;

    fn kind(resource: &ApiResource) -> Cow<'_, str> {
        resource.kind.as_str().into()
    }

    fn group(resource: &ApiResource) -> Cow<'_, str> {
        resource.group.as_str().into()
    }

    fn version(resource: &ApiResource) -> Cow<'_, str> {
        resource.version.as_str().into()
    }

    fn plural(resource: &ApiResource) -> Cow<'_, str> {
        resource.plural.as_str().into()
    }

    fn metadata_api() -> bool {
        T::METADATA_ONLY
    }

    fn meta(&self) -> &ObjectMeta {
        &self.version
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.version
    }
}

fn status_of(error: &watcher::Error) -> Option<u16> {
    use watcher::Error::{InitialListFailed, WatchError, WatchStartFailed};
    match error {
        InitialListFailed(kube::Error::Api(status))
        | WatchStartFailed(kube::Error::Api(status))
        | WatchError(status) => Some(status.code),
        _ => None,
    }
}

/// Keeps `mirror` current for ever, and drops `filling` when it first is.
async fn follow<M: Mirror>(
    client: kube::Client,
    resource: ApiResource,
    mut mirror: M,
    filling: TaskTrackerToken,
) {
    let api = Api::<Watched<M::Payload>>::all_with(client, &resource);
    let mut events = pin!(watcher::watcher(api, watcher::Config::default().page_size(PAGE_SIZE)));
    let (mut filling, mut unlisted, mut listed_at) = (Some(filling), HashSet::new(), Instant::now());
    let (mut failures, mut failed_at) = (0_u32, Instant::now());
    while let Some(event) = events.next().await {
        match event {
            Ok(Event::Init) => (unlisted, listed_at) = (mirror.names().into_iter().collect(), Instant::now()),
            Ok(Event::InitApply(object)) => {
                unlisted.remove(&object.payload.identity().0);
                mirror.put(*object.payload, Some(listed_at));
            }
            Ok(Event::InitDone) => {
                std::mem::take(&mut unlisted).iter().for_each(|name| mirror.remove(name, None));
                drop(filling.take());
            }
            Ok(Event::Apply(object)) => mirror.put(*object.payload, None),
            Ok(Event::Delete(object)) => mirror.remove(&object.payload.identity().0, object.payload.uid()),
            Err(error) => {
                failures = if failed_at.elapsed() > Duration::from_mins(1) { 1 } else { failures + 1 };
                failed_at = Instant::now();
                // A new CRD is not served at once, and an API server that is starting refuses everyone.
                if failures <= 5 {
                    debug!(resource = resource.plural, %error, "a watch failed");
                } else {
                    warn!(resource = resource.plural, group = resource.group, %error, "a watch keeps failing");
                    filling.take_if(|_| M::OPTIONAL && matches!(status_of(&error), Some(403 | 404)));
                }
                let wait = Duration::from_millis(100 << failures.min(7));
                tokio::time::sleep(wait.mul_f64(1.0 - fastrand::f64() / 2.0)).await;
            }
        }
    }
}
