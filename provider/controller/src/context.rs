//! What every reconcile and watch shares.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use azure_native_arm::Limiter;
use azure_native_config::Trust;
use azure_native_lifecycle::{Priority, Timing};
use azure_native_wiring::{Circle, Link, Links};
use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

use crate::{
    azure::{Lists, Sessions},
    cache::{
        ActiveKinds, ConfigMaps, Configs, HeldSecrets, Objects, Secrets, Stored, UnreadableKinds, Usages,
        Volatiles,
    },
    coordination::{Claims, Dependency, Dependents, LargeTurns, Queue, Wakeup, WriteLocks, wakeups},
    kubernetes::{Cluster, Events, Leadership},
    metrics::Metrics,
    model::{CachedObject, ObjectKey},
};

/// What the flags say to a reconcile.
pub struct Settings {
    pub poll: Duration,
    pub grace_period: Duration,
    /// How long the keys in a connection secret count as fresh.
    pub sync: Duration,
    pub workers: usize,
    pub trust: Trust,
    pub arm_rate_limits: bool,
    pub typed_only: bool,
    /// The other namespaces that references may lead to; `None` for all.
    pub shared_namespaces: Option<Vec<String>>,
}

pub struct Context {
    pub settings: Settings,
    pub cluster: Cluster,
    pub events: Events,
    pub leadership: Arc<Leadership>,
    pub objects: Objects,
    pub volatiles: Volatiles,
    pub active_kinds: ActiveKinds,
    pub unreadable_kinds: UnreadableKinds,
    pub secrets: Secrets,
    pub config_maps: ConfigMaps,
    /// Told when an object first needs a ConfigMap, which is when their watch starts.
    pub config_maps_needed: Notify,
    /// What each object's values come from, or wait for.
    pub links: Mutex<Links>,
    pub held_secrets: HeldSecrets,
    pub configs: Configs,
    pub usages: Usages,
    pub queue: Queue,
    pub large_turns: LargeTurns,
    pub dependents: Dependents,
    pub claims: Claims,
    pub write_locks: WriteLocks,
    pub sessions: Sessions,
    pub lists: Lists,
    pub metrics: Metrics,
    /// True once the caches are full, and while standing by for the lease.
    pub ready: AtomicBool,
}

impl Context {
    pub fn new(client: kube::Client, settings: Settings) -> Self {
        let metrics = Metrics::new();
        let mut limiter = if settings.arm_rate_limits { Limiter::default() } else { Limiter::unlimited() };
        limiter.on_response(metrics.arm_observer());
        Self {
            cluster: Cluster::new(client.clone()),
            events: Events::new(client),
            leadership: Arc::default(),
            objects: Objects::default(),
            volatiles: Volatiles::default(),
            active_kinds: ActiveKinds::default(),
            unreadable_kinds: UnreadableKinds::default(),
            secrets: Secrets::default(),
            config_maps: ConfigMaps::default(),
            config_maps_needed: Notify::new(),
            links: Mutex::default(),
            held_secrets: HeldSecrets::default(),
            configs: Configs::default(),
            usages: Usages::default(),
            queue: Queue::new(settings.workers),
            large_turns: LargeTurns::default(),
            dependents: Dependents::default(),
            claims: Claims::default(),
            write_locks: WriteLocks::default(),
            sessions: Sessions::new(settings.trust, limiter),
            lists: Lists::default(),
            metrics,
            ready: AtomicBool::new(false),
            settings,
        }
    }

    /// With a new jitter.
    pub fn timing(&self) -> Timing {
        Timing { poll: self.settings.poll, grace_period: self.settings.grace_period, jitter: fastrand::f64() }
    }

    pub fn wake(&self, key: &ObjectKey, priority: Priority) {
        self.queue.wake(key, self.objects.get(key).map(|object| object.lane()), priority);
    }

    pub fn wake_dependents(&self, dependency: Dependency, except: Option<&ObjectKey>) {
        let dependents = self.dependents.on(dependency);
        dependents.iter().filter(|key| Some(*key) != except).for_each(|key| self.wake(key, Priority::Prompt));
    }

    /// Notes an object's links, and gives the circle that it is in. Those that enter or leave one are woken.
    pub fn link(&self, key: &ObjectKey, links: Vec<Link>) -> Option<Circle> {
        let (name, mut all) = (key.object_name(), self.links.lock());
        let before = all.circle(&name);
        if !all.put(&name, links) {
            return before;
        }
        let after = all.circle(&name);
        drop(all);
        let members = before.iter().chain(&after).flat_map(|circle| &circle.members);
        members
            .filter(|other| **other != name)
            .filter_map(ObjectKey::named)
            .for_each(|other| self.wake(&other, Priority::Prompt));
        after
    }

    /// Caches an object from a watch or, with the time of asking, from a read.
    pub fn upsert(&self, object: CachedObject, asked_at: Option<Instant>) {
        let object = Arc::new(object);
        self.on_stored(&object, self.objects.put(&object, asked_at));
    }

    /// Caches the answer to a write of our own.
    pub fn upsert_written(&self, object: CachedObject) -> Arc<CachedObject> {
        let object = Arc::new(object);
        self.on_stored(&object, self.objects.put_written(&object));
        object
    }

    pub fn evict(&self, key: &ObjectKey, uid: &str) {
        if let Some(old) = self.objects.remove(key, uid) {
            self.usages.recount();
            self.wake_all(key, wakeups(Some(&old), None));
        }
    }

    fn on_stored(&self, new: &CachedObject, stored: Stored) {
        let Stored::Over(old) = stored else { return };
        let earlier = old.as_deref().filter(|old| old.metadata.uid == new.metadata.uid);
        if let Some(id) = new.id().filter(|_| new.writing && earlier.is_none()) {
            self.write_locks.restore(id, &new.key);
        }
        if earlier.is_some_and(|old| (old.has_finalizer(), &old.config) != (new.has_finalizer(), &new.config))
        {
            self.usages.recount();
        }
        self.wake_all(&new.key, wakeups(old.as_deref(), Some(new)));
    }

    fn wake_all(&self, key: &ObjectKey, wakeups: Vec<Wakeup>) {
        for wakeup in wakeups {
            match wakeup {
                Wakeup::Itself(priority) => self.wake(key, priority),
                Wakeup::Dependents(dependency) => self.wake_dependents(dependency, Some(key)),
                Wakeup::Selecting(terms) => {
                    (self.dependents.selecting(&terms).iter().filter(|other| *other != key))
                        .for_each(|other| self.wake(other, Priority::Prompt))
                }
            }
        }
    }
}
