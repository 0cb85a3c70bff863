//! The work queue. An object has one reconcile at a time, and edits go ahead of polls.
//!
//! Workers are counted for each lane, so a throttled subscription or a hung service ties up only its own.
//! Lanes take turns, and so do the namespaces within one.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use azure_native_lifecycle::Priority;
use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

use crate::model::ObjectKey;

const PRIORITIES: [Priority; 5] =
    [Priority::Urgent, Priority::Prompt, Priority::Report, Priority::Poll, Priority::Startup];

/// How busy a lane may be for such a reconcile to start. What is left is kept for the more pressing.
fn limit(priority: Priority, workers: usize) -> usize {
    match priority {
        Priority::Startup | Priority::Poll => workers.div_ceil(2),
        Priority::Report | Priority::Prompt => workers,
        Priority::Urgent => workers.saturating_add(workers.div_ceil(2)),
    }
}

#[derive(Debug)]
pub struct WorkItem {
    pub key: ObjectKey,
    pub priority: Priority,
    lane: u64,
}

pub struct Queue {
    inner: Mutex<Inner>,
    changed: Notify,
    workers: usize,
}

#[derive(Default)]
struct Inner {
    states: HashMap<ObjectKey, State>,
    timers: BTreeSet<(Instant, ObjectKey)>,
    lanes: HashMap<u64, Lane>,
    /// By priority, the lanes that have keys waiting, the next one first.
    turns: [VecDeque<u64>; PRIORITIES.len()],
}

#[derive(Default)]
struct State {
    lane: u64,
    timer: Option<(Instant, Priority)>,
    wanted: Option<Priority>,
    running: bool,
}

#[derive(Default)]
struct Lane {
    /// By priority. A key whose state no longer wants that priority is passed over.
    waiting: [Waiting; PRIORITIES.len()],
    running: usize,
}

#[derive(Default)]
struct Waiting {
    /// The namespaces that have keys, the next one first.
    turns: VecDeque<Arc<str>>,
    keys: HashMap<Arc<str>, VecDeque<ObjectKey>>,
}

impl Waiting {
    fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    fn push_back(&mut self, key: ObjectKey) {
        let keys = self.keys.entry(key.at.namespace.clone()).or_default();
        self.turns.extend(keys.is_empty().then(|| key.at.namespace.clone()));
        keys.push_back(key);
    }

    fn pop_front(&mut self) -> Option<ObjectKey> {
        let namespace = self.turns.pop_front()?;
        let keys = self.keys.get_mut(&namespace)?;
        let key = keys.pop_front();
        match keys.is_empty() {
            true => drop(self.keys.remove(&namespace)),
            false => self.turns.push_back(namespace),
        }
        key
    }
}

impl Inner {
    fn want(&mut self, key: &ObjectKey, lane: Option<u64>, priority: Priority) {
        let state = self.states.entry(key.clone()).or_default();
        state.lane = lane.unwrap_or(state.lane);
        if let Some((due, _)) = state.timer.take() {
            self.timers.remove(&(due, key.clone()));
        }
        if state.wanted < Some(priority) {
            state.wanted = Some(priority);
            if !state.running {
                let waiting = &mut self.lanes.entry(state.lane).or_default().waiting[priority as usize];
                self.turns[priority as usize].extend(waiting.is_empty().then_some(state.lane));
                waiting.push_back(key.clone());
            }
        }
    }

    fn ring_timers(&mut self) {
        let now = Instant::now();
        while let Some((_, key)) = self.timers.first().filter(|(due, _)| *due <= now).cloned() {
            self.timers.pop_first();
            if let Some((_, priority)) = self.states.get_mut(&key).and_then(|state| state.timer.take()) {
                self.want(&key, None, priority);
            }
        }
    }

    fn start_item(&mut self, workers: usize) -> Option<WorkItem> {
        for priority in PRIORITIES {
            for _ in 0..self.turns[priority as usize].len() {
                let lane = self.turns[priority as usize].pop_front()?;
                if let Some(key) = self.take_turn(lane, priority, workers) {
                    return Some(WorkItem { key, priority, lane });
                }
                self.forget_if_idle(lane);
            }
        }
        None
    }

    fn take_turn(&mut self, id: u64, priority: Priority, workers: usize) -> Option<ObjectKey> {
        let lane = self.lanes.get_mut(&id)?;
        let (waiting, mut started) = (&mut lane.waiting[priority as usize], None);
        while started.is_none()
            && lane.running < limit(priority, workers)
            && let Some(key) = waiting.pop_front()
        {
            let state = self.states.get_mut(&key);
            if let Some(state) = state.filter(|state| state.wanted == Some(priority) && !state.running) {
                (state.wanted, state.running, started) = (None, true, Some(key));
                lane.running += 1;
            }
        }
        self.turns[priority as usize].extend((!waiting.is_empty()).then_some(id));
        started
    }

    fn forget_if_idle(&mut self, id: u64) {
        if self.lanes.get(&id).is_some_and(|it| it.running == 0 && it.waiting.iter().all(Waiting::is_empty)) {
            self.lanes.remove(&id);
        }
    }
}

impl Queue {
    pub fn new(workers: usize) -> Self {
        Self { inner: Mutex::default(), changed: Notify::new(), workers }
    }

    /// Asks for a reconcile now, or as soon as the one that is running ends.
    pub fn wake(&self, key: &ObjectKey, lane: Option<u64>, priority: Priority) {
        self.inner.lock().want(key, lane, priority);
        self.changed.notify_one();
    }

    pub async fn next(&self) -> WorkItem {
        loop {
            let due = {
                let mut inner = self.inner.lock();
                inner.ring_timers();
                if let Some(item) = inner.start_item(self.workers) {
                    return item;
                }
                inner.timers.first().map(|(due, _)| *due)
            };
            match due {
                Some(due) => drop(tokio::time::timeout_at(due, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    /// Ends a reconcile, and says when the next is due if nothing wakes the object before.
    pub fn finish(&self, item: WorkItem, lane: Option<u64>, next: Option<(Duration, Priority)>) {
        let mut inner = self.inner.lock();
        if let Some(lane) = inner.lanes.get_mut(&item.lane) {
            lane.running -= 1;
        }
        inner.forget_if_idle(item.lane);
        let wanted = inner.states.remove(&item.key).and_then(|state| state.wanted);
        let lane = lane.unwrap_or(item.lane);
        if let Some(priority) = wanted {
            inner.want(&item.key, Some(lane), priority);
        } else if let Some((wait, priority)) = next {
            let due = Instant::now() + wait;
            inner.timers.insert((due, item.key.clone()));
            inner.states.insert(item.key, State { lane, timer: Some((due, priority)), ..State::default() });
        }
        drop(inner);
        self.changed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;
    use crate::model::{NamespacedName, test_key};

    fn start_all(queue: &Queue) -> Vec<WorkItem> {
        std::iter::from_fn(|| queue.next().now_or_never()).collect()
    }

    fn names(items: &[WorkItem]) -> Vec<&str> {
        items.iter().map(|item| &*item.key.at.name).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn an_edit_starts_while_polls_fill_their_share_of_the_lane() {
        let queue = Queue::new(2);
        ["a", "b", "c"].iter().for_each(|name| queue.wake(&test_key(name), Some(1), Priority::Poll));
        assert_eq!(names(&start_all(&queue)), ["a"]);
        queue.wake(&test_key("c"), Some(1), Priority::Urgent);
        assert_eq!(names(&start_all(&queue)), ["c"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_wait_is_reported_after_the_work_that_may_end_it_and_before_polls() {
        let queue = Queue::new(6);
        for (name, priority) in
            [("idle", Priority::Poll), ("child", Priority::Report), ("parent", Priority::Prompt)]
        {
            queue.wake(&test_key(name), Some(1), priority);
        }
        assert_eq!(names(&start_all(&queue)), ["parent", "child", "idle"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_lane_does_not_hold_up_another() {
        let queue = Queue::new(1);
        ["a", "b"].iter().for_each(|name| queue.wake(&test_key(name), Some(1), Priority::Prompt));
        assert_eq!(names(&start_all(&queue)), ["a"]);
        queue.wake(&test_key("c"), Some(2), Priority::Poll);
        assert_eq!(names(&start_all(&queue)), ["c"]);
    }

    #[tokio::test(start_paused = true)]
    async fn lanes_take_turns_and_are_forgotten_when_idle() {
        let queue = Queue::new(3);
        for (name, lane) in [("a1", 1), ("a2", 1), ("a3", 1), ("b1", 2), ("b2", 2), ("c1", 3)] {
            queue.wake(&test_key(name), Some(lane), Priority::Prompt);
        }
        let items = start_all(&queue);
        assert_eq!(names(&items), ["a1", "b1", "c1", "a2", "b2", "a3"]);
        items.into_iter().for_each(|item| queue.finish(item, None, None));
        assert!(queue.inner.lock().lanes.is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_namespace_does_not_wait_for_the_backlog_of_another() {
        let queue = Queue::new(3);
        ["a", "b", "c", "d"].iter().for_each(|name| queue.wake(&test_key(name), Some(1), Priority::Prompt));
        let other = ObjectKey { at: NamespacedName::new("other", "late"), ..test_key("") };
        queue.wake(&other, Some(1), Priority::Prompt);
        assert_eq!(names(&start_all(&queue)), ["a", "late", "b"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_wake_during_a_reconcile_gives_one_more_after_it() {
        let queue = Queue::new(4);
        queue.wake(&test_key("a"), Some(1), Priority::Poll);
        let item = queue.next().await;
        queue.wake(&test_key("a"), None, Priority::Urgent);
        queue.wake(&test_key("a"), None, Priority::Prompt);
        assert!(start_all(&queue).is_empty());
        queue.finish(item, None, Some((Duration::from_secs(60), Priority::Poll)));
        assert_eq!(
            start_all(&queue).iter().map(|item| item.priority).collect::<Vec<_>>(),
            [Priority::Urgent]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn the_next_reconcile_comes_when_it_is_due() {
        let queue = Queue::new(1);
        queue.wake(&test_key("a"), Some(1), Priority::Prompt);
        queue.finish(queue.next().await, None, Some((Duration::from_secs(60), Priority::Poll)));
        let before = Instant::now();
        assert_eq!(queue.next().await.priority, Priority::Poll);
        assert_eq!(before.elapsed(), Duration::from_secs(60));
    }
}
