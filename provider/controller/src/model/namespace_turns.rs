//! Limits how much of something each namespace may have at a time.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// It remembers only the namespaces that have a turn, or wait for one.
#[derive(Default)]
pub struct NamespaceTurns<const AT_ONCE: usize>(Mutex<HashMap<Box<str>, Weak<Semaphore>>>);

impl<const AT_ONCE: usize> NamespaceTurns<AT_ONCE> {
    pub async fn wait(&self, namespace: &str) -> Option<OwnedSemaphorePermit> {
        let own = {
            let mut all = self.0.lock();
            all.get(namespace).and_then(Weak::upgrade).unwrap_or_else(|| {
                let own = Arc::new(Semaphore::new(AT_ONCE));
                all.retain(|_, other| other.strong_count() > 0);
                all.insert(namespace.into(), Arc::downgrade(&own));
                own
            })
        };
        own.acquire_owned().await.ok()
    }
}
