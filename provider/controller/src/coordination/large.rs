//! Keeps the reconciles of large objects and resources from holding up the others, and bounds their memory.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::{Context, Poll},
    time::Duration,
};

use azure_native_json::Value;
use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::block_in_place,
    time::{Sleep, sleep},
};

use crate::model::NamespaceTurns;

/// Of all namespaces together.
const AT_ONCE: usize = 2;

/// One that has waited this long for a call makes room for another.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// A namespace queues for a turn with one reconcile at a time, so namespaces alternate.
pub struct LargeTurns {
    all: Arc<Semaphore>,
    by_namespace: NamespaceTurns<1>,
}

impl Default for LargeTurns {
    fn default() -> Self {
        Self { all: Arc::new(Semaphore::new(AT_ONCE)), by_namespace: NamespaceTurns::default() }
    }
}

impl LargeTurns {
    async fn wait(&self, namespace: &Arc<str>) -> [Option<OwnedSemaphorePermit>; 2] {
        [self.by_namespace.wait(namespace).await, self.all.clone().acquire_owned().await.ok()]
    }
}

/// Whether planning this takes about as long as for a large object. It looks no further than it must.
pub fn is_much_work(fields: &Value) -> bool {
    const VALUES: usize = 3000;
    const STEP_BYTES: usize = 32;

    // A plan keeps each value's whole path, so depth and long keys count as long text does.
    fn room_after(value: &Value, path_bytes: usize, room: usize) -> Option<usize> {
        let (room, below) = (room.checked_sub(1 + path_bytes / 512)?, path_bytes + STEP_BYTES);
        match value {
            Value::Array(items) => items.iter().try_fold(room, |room, item| room_after(item, below, room)),
            Value::Object(members) => members
                .iter()
                .try_fold(room, |room, (key, member)| room_after(member, below + key.len(), room)),
            Value::String(text) => room.checked_sub(text.len() / 256),
            _ => Some(room),
        }
    }
    room_after(fields, 0, VALUES).is_none()
}

/// One reconcile's share in the turns. A small one has none, and pays nothing.
pub struct Turn<'a> {
    turns: &'a LargeTurns,
    namespace: Arc<str>,
    is_large: AtomicBool,
    permits: Mutex<Option<[Option<OwnedSemaphorePermit>; 2]>>,
}

impl<'a> Turn<'a> {
    pub fn new(turns: &'a LargeTurns, namespace: Arc<str>) -> Self {
        Self { turns, namespace, is_large: AtomicBool::new(false), permits: Mutex::default() }
    }

    pub fn is_large(&self) -> bool {
        self.is_large.load(Relaxed)
    }

    /// Waits for a turn, the first time. All that [`Self::run`] does from here on is off the async workers.
    pub async fn take(&self) {
        if !self.is_large.load(Relaxed) {
            let permits = self.turns.wait(&self.namespace).await;
            *self.permits.lock() = Some(permits);
            self.is_large.store(true, Relaxed);
            // This poll began on a worker.
            tokio::task::yield_now().await;
        }
    }

    pub async fn run<T>(&self, work: impl Future<Output = T>) -> T {
        self.run_with(work, |step| block_in_place(step)).await
    }

    async fn run_with<T>(&self, work: impl Future<Output = T>, aside: impl Fn(&mut dyn FnMut())) -> T {
        let (mut work, mut wait) = (pin!(work), None);
        let poll = |task: &mut Context| {
            if !self.is_large.load(Relaxed) {
                return work.as_mut().poll(task);
            }
            if wait.as_ref().is_some_and(|wait: &Pin<Box<Sleep>>| wait.is_elapsed()) {
                self.permits.lock().take();
            }
            let mut progress = Poll::Pending;
            aside(&mut || progress = work.as_mut().poll(task));
            if progress.is_ready() {
                self.permits.lock().take();
            }
            wait = self.permits.lock().is_some().then(|| Box::pin(sleep(LONGEST_WAIT)));
            // Only so that it wakes this task.
            _ = wait.as_mut().map(|wait| wait.as_mut().poll(task));
            progress
        };
        poll_fn(poll).await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures::future::join_all;
    use tokio::time::Instant;

    use super::*;

    #[test]
    fn many_values_long_text_and_long_paths_are_much_work() {
        let numbers = |count| Value::from_iter(0..count);
        let under =
            |depth, key: &str, value| (0..depth).fold(value, |value, _| Value::from_iter([(key, value)]));
        assert!(!is_much_work(&under(8, "properties", numbers(2900))));
        assert!(is_much_work(&numbers(3000)));
        assert!(is_much_work(&"x".repeat(1 << 20).into()));
        assert!(is_much_work(&under(50, "a", numbers(1000))));
        assert!(is_much_work(&under(1, &"a".repeat(50_000), numbers(100))));
    }

    /// The second in which each began, if all asked at once.
    async fn starts(namespaces: &[&str], each: Duration) -> Vec<u64> {
        let (turns, began) = (LargeTurns::default(), Instant::now());
        let reconcile = async |namespace: &&str| {
            let turn = Turn::new(&turns, (*namespace).into());
            let work = async {
                turn.take().await;
                let start = began.elapsed().as_secs();
                sleep(each).await;
                start
            };
            turn.run_with(work, |step| step()).await
        };
        join_all(namespaces.iter().map(reconcile)).await
    }

    #[tokio::test(start_paused = true)]
    async fn namespaces_alternate() {
        assert_eq!(starts(&["a", "a", "a", "b", "b", "c"], Duration::from_secs(1)).await, [0, 1, 2, 0, 2, 1]);
    }

    #[tokio::test(start_paused = true)]
    async fn one_whose_call_hangs_makes_room() {
        assert_eq!(starts(&["a", "a"], Duration::from_secs(75)).await, [0, 2]);
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn other_tasks_run_while_a_large_one_computes() {
        let large = async {
            let (turns, (done, is_done)) = (LargeTurns::default(), mpsc::channel());
            let turn = Turn::new(&turns, "a".into());
            let turn = &turn;
            let work = async move {
                turn.take().await;
                tokio::spawn(async move { done.send(()) });
                is_done.recv_timeout(Duration::from_secs(60))
            };
            turn.run(work).await
        };
        assert_eq!(tokio::spawn(large).await.unwrap(), Ok(()));
    }
}
