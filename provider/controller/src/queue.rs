//! Decides whose turn it is. An object has one turn at a time, and edits go ahead of polls.
//!
//! Workers are counted for each lane, so a throttled subscription or a hung service ties up only its own.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

use crate::key::Key;

/// Why an object gets a turn, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It was at rest when the controller first saw it.
    Startup,
    Poll,
    /// It has waited for long enough to say so. Behind real work, which may be all that it waits for.
    Report,
    /// It is new, is being retried, or something that it depends on changed.
    Prompt,
    /// It was edited or deleted, or it has a write under way.
    Urgent,
}

impl Reason {
    const ALL: [Self; 5] = [Self::Urgent, Self::Prompt, Self::Report, Self::Poll, Self::Startup];

    /// How busy a lane may be for such a turn to start. What is left is kept for the more pressing.
    fn limit(self, workers: usize) -> usize {
        match self {
            Self::Startup | Self::Poll => workers.div_ceil(2),
            Self::Report | Self::Prompt => workers,
            Self::Urgent => workers.saturating_add(workers.div_ceil(2)),
        }
    }
}

#[derive(Debug)]
pub struct Turn {
    pub key: Key,
    pub reason: Reason,
    lane: u64,
}

pub struct Queue {
    inner: Mutex<Inner>,
    changed: Notify,
    workers: usize,
}

#[derive(Default)]
struct Inner {
    states: HashMap<Key, State>,
    timers: BTreeSet<(Instant, Key)>,
    lanes: HashMap<u64, Lane>,
}

#[derive(Default)]
struct State {
    lane: u64,
    timer: Option<(Instant, Reason)>,
    wanted: Option<Reason>,
    running: bool,
}

#[derive(Default)]
struct Lane {
    /// By reason. A key whose state no longer wants that reason is passed over.
    waiting: [VecDeque<Key>; Reason::ALL.len()],
    running: usize,
}

impl Inner {
    fn want(&mut self, key: &Key, lane: Option<u64>, reason: Reason) {
        let state = self.states.entry(key.clone()).or_default();
        state.lane = lane.unwrap_or(state.lane);
        if let Some((due, _)) = state.timer.take() {
            self.timers.remove(&(due, key.clone()));
        }
        if state.wanted < Some(reason) {
            state.wanted = Some(reason);
            if !state.running {
                self.lanes.entry(state.lane).or_default().waiting[reason as usize].push_back(key.clone());
            }
        }
    }

    fn ring_timers(&mut self) {
        let now = Instant::now();
        while let Some((_, key)) = self.timers.first().filter(|(due, _)| *due <= now).cloned() {
            self.timers.pop_first();
            if let Some((_, reason)) = self.states.get_mut(&key).and_then(|state| state.timer.take()) {
                self.want(&key, None, reason);
            }
        }
    }

    fn start_turn(&mut self, workers: usize) -> Option<Turn> {
        for reason in Reason::ALL {
            for (id, lane) in self.lanes.iter_mut().filter(|(_, lane)| lane.running < reason.limit(workers)) {
                while let Some(key) = lane.waiting[reason as usize].pop_front() {
                    if let Some(state) = self.states.get_mut(&key)
                        && state.wanted == Some(reason)
                        && !state.running
                    {
                        (state.wanted, state.running) = (None, true);
                        lane.running += 1;
                        return Some(Turn { key, reason, lane: *id });
                    }
                }
            }
        }
        self.lanes.retain(|_, lane| lane.running > 0);
        None
    }
}

impl Queue {
    pub fn new(workers: usize) -> Self {
        Self { inner: Mutex::default(), changed: Notify::new(), workers }
    }

    /// Asks for a turn now, or as soon as the one that is running ends.
    pub fn wake(&self, key: &Key, lane: Option<u64>, reason: Reason) {
        self.inner.lock().want(key, lane, reason);
        self.changed.notify_one();
    }

    pub async fn next(&self) -> Turn {
        loop {
            let due = {
                let mut inner = self.inner.lock();
                inner.ring_timers();
                if let Some(turn) = inner.start_turn(self.workers) {
                    return turn;
                }
                inner.timers.first().map(|(due, _)| *due)
            };
            match due {
                Some(due) => drop(tokio::time::timeout_at(due, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    /// Ends a turn, and says when the next is due if nothing wakes the object before.
    pub fn finish(&self, turn: Turn, lane: Option<u64>, next: Option<(Duration, Reason)>) {
        let mut inner = self.inner.lock();
        if let Some(lane) = inner.lanes.get_mut(&turn.lane) {
            lane.running -= 1;
        }
        let wanted = inner.states.remove(&turn.key).and_then(|state| state.wanted);
        let lane = lane.unwrap_or(turn.lane);
        if let Some(reason) = wanted {
            inner.want(&turn.key, Some(lane), reason);
        } else if let Some((wait, reason)) = next {
            let due = Instant::now() + wait;
            inner.timers.insert((due, turn.key.clone()));
            inner.states.insert(turn.key, State { lane, timer: Some((due, reason)), ..State::default() });
        }
        drop(inner);
        self.changed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;
    use crate::key::test_key;

    fn start_all(queue: &Queue) -> Vec<Turn> {
        std::iter::from_fn(|| queue.next().now_or_never()).collect()
    }

    fn names(turns: &[Turn]) -> Vec<&str> {
        turns.iter().map(|turn| &*turn.key.at.name).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn an_edit_starts_while_polls_fill_their_share_of_the_lane() {
        let queue = Queue::new(2);
        ["a", "b", "c"].iter().for_each(|name| queue.wake(&test_key(name), Some(1), Reason::Poll));
        assert_eq!(names(&start_all(&queue)), ["a"]);
        queue.wake(&test_key("c"), Some(1), Reason::Urgent);
        assert_eq!(names(&start_all(&queue)), ["c"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_wait_is_reported_after_the_work_that_may_end_it_and_before_polls() {
        let queue = Queue::new(6);
        for (name, reason) in [("idle", Reason::Poll), ("child", Reason::Report), ("parent", Reason::Prompt)]
        {
            queue.wake(&test_key(name), Some(1), reason);
        }
        assert_eq!(names(&start_all(&queue)), ["parent", "child", "idle"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_lane_does_not_hold_up_another() {
        let queue = Queue::new(1);
        ["a", "b"].iter().for_each(|name| queue.wake(&test_key(name), Some(1), Reason::Prompt));
        assert_eq!(names(&start_all(&queue)), ["a"]);
        queue.wake(&test_key("c"), Some(2), Reason::Poll);
        assert_eq!(names(&start_all(&queue)), ["c"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_wake_during_a_turn_gives_one_more_turn_after_it() {
        let queue = Queue::new(4);
        queue.wake(&test_key("a"), Some(1), Reason::Poll);
        let turn = queue.next().await;
        queue.wake(&test_key("a"), None, Reason::Urgent);
        queue.wake(&test_key("a"), None, Reason::Prompt);
        assert!(start_all(&queue).is_empty());
        queue.finish(turn, None, Some((Duration::from_secs(60), Reason::Poll)));
        assert_eq!(start_all(&queue).iter().map(|turn| turn.reason).collect::<Vec<_>>(), [Reason::Urgent]);
    }

    #[tokio::test(start_paused = true)]
    async fn the_next_turn_comes_when_it_is_due() {
        let queue = Queue::new(1);
        queue.wake(&test_key("a"), Some(1), Reason::Prompt);
        queue.finish(queue.next().await, None, Some((Duration::from_secs(60), Reason::Poll)));
        let before = Instant::now();
        assert_eq!(queue.next().await.reason, Reason::Poll);
        assert_eq!(before.elapsed(), Duration::from_secs(60));
    }
}
