//! Keeps a cache in step with the API server.

use std::{borrow::Cow, collections::HashSet, fmt::Debug, time::Duration};

use futures::StreamExt;
use jiff::Timestamp;
use kube::{
    Api, Resource,
    core::{ApiResource, DynamicResourceScope, ObjectMeta},
    runtime::watcher::{self, Event},
};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use tokio::time::Instant;
use tokio_util::task::task_tracker::TaskTrackerToken;
use tracing::{debug, warn};

use crate::model::{NamespacedName, RawObject};

/// Small, since a page is held whole in memory, and a CRD's or a Secret's annotations can be large.
const PAGE_SIZE: u32 = 100;

/// The part of an object that a cache wants.
pub trait Payload: DeserializeOwned + Clone + Debug + Send + 'static {
    const METADATA_ONLY: bool = false;

    /// Its name and version.
    fn identity(&self) -> (NamespacedName, &str);

    fn uid(&self) -> Option<&str> {
        None
    }
}

/// A cache that mirrors what a watch shows.
pub trait Mirror: Send + 'static {
    type Payload: Payload;

    /// Whether to start without this cache if it may not be read, or does not exist.
    const OPTIONAL: bool = false;

    /// `listed_at` is set for an object from a list, rather than from an event.
    fn put(&mut self, object: Self::Payload, listed_at: Option<Instant>);

    fn remove(&mut self, name: &NamespacedName, uid: Option<&str>);

    fn names(&self) -> Vec<NamespacedName>;

    /// An optional cache is told when it has been listed, and when it may no longer be.
    fn set_readable(&mut self, _readable: bool) {}
}

/// Only an object's name, version and deletion, asked for as metadata.
#[derive(Clone, Debug, Deserialize)]
pub struct Named {
    pub metadata: BareMetadata,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct BareMetadata {
    namespace: String,
    pub name: String,
    resource_version: String,
    pub finalizers: Vec<String>,
    pub deletion_timestamp: Option<Timestamp>,
}

impl Payload for RawObject {
    fn identity(&self) -> (NamespacedName, &str) {
        (self.metadata.at(), &self.metadata.resource_version)
    }

    fn uid(&self) -> Option<&str> {
        Some(&self.metadata.uid)
    }
}

impl Payload for Named {
    const METADATA_ONLY: bool = true;

    fn identity(&self) -> (NamespacedName, &str) {
        (NamespacedName::new(&self.metadata.namespace, &self.metadata.name), &self.metadata.resource_version)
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
pub async fn follow<M: Mirror>(
    client: kube::Client,
    resource: ApiResource,
    mut mirror: M,
    filling: TaskTrackerToken,
) {
    let api = Api::<Watched<M::Payload>>::all_with(client, &resource);
    let watch = || watcher::watcher(api.clone(), watcher::Config::default().page_size(PAGE_SIZE)).boxed();
    let mut events = watch();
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
                mirror.set_readable(true);
                drop(filling.take());
            }
            Ok(Event::Apply(object)) => mirror.put(*object.payload, None),
            Ok(Event::Delete(object)) => mirror.remove(&object.payload.identity().0, object.payload.uid()),
            Err(error) => {
                failures = if failed_at.elapsed() > Duration::from_mins(1) { 1 } else { failures + 1 };
                failed_at = Instant::now();
                let is_closed = M::OPTIONAL && matches!(status_of(&error), Some(403 | 404));
                if is_closed {
                    // Only a new list can tell that it is open again.
                    mirror.set_readable(false);
                    events = watch();
                }
                // A new CRD is not served at once, and an API server that is starting refuses everyone.
                if failures <= 5 {
                    debug!(resource = resource.plural, %error, "a watch failed");
                } else {
                    warn!(resource = resource.plural, group = resource.group, %error, "a watch keeps failing");
                    filling.take_if(|_| is_closed);
                }
                let wait = Duration::from_millis(100 << failures.min(7));
                tokio::time::sleep(wait.mul_f64(1.0 - fastrand::f64() / 2.0)).await;
            }
        }
    }
}
