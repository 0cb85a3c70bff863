//! What every pass and watch shares, and who is woken when the cache changes.

use std::sync::{Arc, atomic::AtomicBool};

use azure_native_arm::Limiter;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use tokio::time::Instant;

use crate::{
    Options,
    bulk::Lists,
    cluster::Cluster,
    configs::Configs,
    dependents::{Dependency, Dependents},
    events::Events,
    holds::Holds,
    key::Key,
    leader::Leadership,
    metrics::Metrics,
    object::Object,
    queue::{Queue, Reason},
    secrets::Secrets,
    store::{Store, Stored},
    timing::Timing,
    usages::Usages,
};

pub struct Context {
    pub options: Options,
    pub timing: Timing,
    pub cluster: Cluster,
    pub store: Store,
    pub queue: Queue,
    pub dependents: Dependents,
    pub holds: Holds,
    pub lists: Lists,
    pub secrets: Secrets,
    pub configs: Configs,
    pub usages: Usages,
    pub events: Events,
    pub metrics: Metrics,
    pub limiter: Arc<Limiter>,
    pub leadership: Leadership,
    /// True once the caches are full, and while standing by for the lease.
    pub ready: AtomicBool,
}

impl Context {
    pub fn new(client: kube::Client, options: Options) -> Self {
        let metrics = Metrics::new();
        let mut limiter = if options.arm_rate_limits { Limiter::default() } else { Limiter::unlimited() };
        limiter.on_response(metrics.arm_observer());
        Self {
            timing: Timing { poll: options.poll },
            cluster: Cluster::new(client.clone()),
            store: Store::default(),
            queue: Queue::new(options.max_reconcile_rate.get()),
            dependents: Dependents::default(),
            holds: Holds::default(),
            lists: Lists::default(),
            secrets: Secrets::default(),
            configs: Configs::default(),
            usages: Usages::default(),
            events: Events::new(client),
            metrics,
            limiter: Arc::new(limiter),
            leadership: Leadership::default(),
            ready: AtomicBool::new(false),
            options,
        }
    }

    pub fn wake(&self, key: &Key, reason: Reason) {
        self.queue.wake(key, self.store.get(key).map(|object| object.lane()), reason);
    }

    pub fn wake_dependents(&self, dependency: Dependency) {
        self.dependents.on(dependency).iter().for_each(|key| self.wake(key, Reason::Prompt));
    }

    /// Caches an object from a watch or, with the time of asking, from a read.
    pub fn remember(&self, object: Object, asked_at: Option<Instant>) {
        let object = Arc::new(object);
        self.react(&object, self.store.put(&object, asked_at));
    }

    pub fn remember_written(&self, object: Object) -> Arc<Object> {
        let object = Arc::new(object);
        self.react(&object, self.store.put_written(&object));
        object
    }

    pub fn forget(&self, key: &Key, uid: &str) {
        if let Some(old) = self.store.remove(key, uid) {
            self.wake_referrers(&old);
            self.wake_rivals(&old);
            self.usages.recount();
            // A turn without an object gives up its hold and its dependencies.
            self.wake(key, Reason::Urgent);
        }
    }

    fn react(&self, new: &Object, stored: Stored) {
        let Stored::Over(old) = stored else { return };
        let Some(old) = old.as_deref().filter(|old| old.metadata.uid == new.metadata.uid) else {
            if let Some(replaced) = &old {
                self.wake_referrers(replaced);
                self.wake_rivals(replaced);
            }
            return self.welcome(new);
        };
        if new.was_edited_since(old) {
            self.queue.wake(&new.key, Some(new.lane()), Reason::Urgent);
        }
        if new.metadata.labels != old.metadata.labels {
            self.wake_referrers(old);
            self.wake_referrers(new);
        } else if new.at_provider_digest != old.at_provider_digest
            || new.metadata.owner_references != old.metadata.owner_references
        {
            self.wake_referrers(new);
        }
        if (&new.tie, new.is_deleting()) != (&old.tie, old.is_deleting())
            || (new.is_deleting() && new.writing != old.writing)
        {
            self.wake_rivals(old);
        }
    }

    fn welcome(&self, object: &Object) {
        if let Some(id) = object.id().filter(|_| object.writing) {
            self.holds.restore(id, &object.key);
        }
        let reason = match object {
            _ if object.writing || object.is_deleting() => Reason::Urgent,
            _ if object.at_rest => Reason::Startup,
            _ => Reason::Prompt,
        };
        self.queue.wake(&object.key, Some(object.lane()), reason);
        self.wake_referrers(object);
    }

    fn wake_referrers(&self, object: &Object) {
        self.wake_dependents(Dependency::Object(&object.key));
        for label in object.metadata.labels.iter().map(Some).chain([None]) {
            self.wake_dependents(Dependency::Labelled(object.key.kind, &object.key.at.namespace, label));
        }
    }

    fn wake_rivals(&self, object: &Object) {
        let rivals = object.id().map(|id| self.dependents.on(Dependency::Ownership(id))).unwrap_or_default();
        rivals.iter().filter(|key| **key != object.key).for_each(|key| self.wake(key, Reason::Prompt));
    }

    /// Drops what is cached for nobody any more.
    pub async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(self.timing.patience()).await;
            self.secrets.retain(|name| self.dependents.exist_on(Dependency::Secret(name)));
            self.lists.sweep(&self.store);
        }
    }
}

/// Makes the garbage collector delete a usage or a connection secret along with its managed resource.
pub fn controlled_by(object: &Object) -> OwnerReference {
    let resource = object.key.kind.api_resource();
    OwnerReference {
        api_version: resource.api_version,
        kind: resource.kind,
        name: object.metadata.name.clone(),
        uid: object.metadata.uid.clone(),
        controller: Some(true),
        // Where permissions on owners are enforced, setting it fails until the API server has discovered a new CRD.
        block_owner_deletion: None,
    }
}
