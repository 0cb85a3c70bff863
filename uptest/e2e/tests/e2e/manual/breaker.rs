//! Counts what a composite would pay Crossplane's circuit breaker for the changes to its resources.

use std::{collections::BTreeMap, sync::Arc};

use azure_native_world::Scope;
use futures::StreamExt;
use kube::{
    ResourceExt,
    api::DynamicObject,
    runtime::{WatchStreamExt, watcher},
};
use parking_lot::Mutex;
use tokio::task::JoinSet;

/// By composite and resource. The bucket's refill is left out, so that no time counts.
type Tokens = BTreeMap<String, BTreeMap<String, u32>>;

/// A creation and seven updates, on average: at most four are needed, and a slow machine adds some for waits.
const MOST_FOR_A_RESOURCE: u32 = 15;

pub struct Breaker {
    spent: Arc<Mutex<Tokens>>,
    _watches: JoinSet<()>,
}

impl Breaker {
    /// Watches the kinds of these objects, which do not exist yet.
    pub async fn watching(t: &Scope, mut objects: Vec<DynamicObject>) -> Self {
        t.world.install_for(&objects).await.unwrap();
        objects.sort_by_key(|object| object.types.clone().map(|types| types.kind));
        objects.dedup_by_key(|object| object.types.clone());
        let (spent, mut watches) = (Arc::<Mutex<Tokens>>::default(), JoinSet::new());
        for object in objects {
            let api = t.cluster.api(&t.cluster.key_of(&object).await.unwrap());
            let mut events =
                watcher(api, watcher::Config::default().any_semantic()).default_backoff().boxed();
            while !matches!(events.next().await, Some(Ok(watcher::Event::InitDone))) {}
            let spent = spent.clone();
            watches.spawn(async move {
                while let Some(event) = events.next().await {
                    let Ok(watcher::Event::Apply(object) | watcher::Event::InitApply(object)) = event else {
                        continue;
                    };
                    let composite = object.labels()["crossplane.io/composite"].clone();
                    let resource = object.annotations()["crossplane.io/composition-resource-name"].clone();
                    // Crossplane pays once for a new object, and for the old and the new one of an update.
                    spent
                        .lock()
                        .entry(composite)
                        .or_default()
                        .entry(resource)
                        .and_modify(|it| *it += 2)
                        .or_insert(1);
                }
            });
        }
        Self { spent, _watches: watches }
    }

    #[track_caller]
    pub fn assert_closed(&self, composites: usize, burst: u32) {
        let spent = self.spent.lock();
        assert_eq!(spent.len(), composites);
        for resources in spent.values() {
            let most = burst.min(MOST_FOR_A_RESOURCE * resources.len() as u32);
            assert!(resources.values().sum::<u32>() <= most, "{resources:?}");
        }
    }
}
