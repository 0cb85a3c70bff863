//! Limits the calls to the API server that are under way.

use std::{pin::pin, time::Duration};

use tokio::{sync::Semaphore, time::timeout};

use crate::model::NamespaceTurns;

/// With more, writes outrun the API server's own cache, and it works each out twice: on the stale copy first.
const QUICK_AT_ONCE: usize = 8;

/// A call that has taken this long, as behind a webhook that hangs, makes room for another.
const QUICK: Duration = Duration::from_millis(500);

/// Each call under way has a connection of its own, and its buffers.
const ALL_AT_ONCE: usize = 32;

/// A webhook that hangs in one namespace leaves the other half to the rest.
const NAMESPACE_AT_ONCE: usize = ALL_AT_ONCE / 2;

pub struct Gate {
    quick: Semaphore,
    all: Semaphore,
    by_namespace: NamespaceTurns<NAMESPACE_AT_ONCE>,
}

impl Gate {
    pub fn new() -> Self {
        Self {
            quick: Semaphore::new(QUICK_AT_ONCE),
            all: Semaphore::new(ALL_AT_ONCE),
            by_namespace: NamespaceTurns::default(),
        }
    }

    pub fn has_line(&self) -> bool {
        self.quick.available_permits() == 0
    }

    pub async fn admit<T>(&self, namespace: &str, call: impl Future<Output = T>) -> T {
        let _turn = self.by_namespace.wait(namespace).await;
        let (_place, quick_place) = (self.all.acquire().await, self.quick.acquire().await);
        let mut call = pin!(call);
        if let Ok(answer) = timeout(QUICK, &mut call).await {
            return answer;
        }
        drop(quick_place);
        call.await
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;
    use tokio::time::{Instant, sleep};

    use super::*;

    /// When each of the calls began, if all were made at once.
    async fn starts(namespaces: impl IntoIterator<Item = usize>, each: Duration) -> Vec<Duration> {
        let (gate, began) = (Gate::new(), Instant::now());
        let names: Vec<_> = namespaces.into_iter().map(|n| n.to_string()).collect();
        let call = || async {
            let start = began.elapsed();
            sleep(each).await;
            start
        };
        join_all(names.iter().map(|name| gate.admit(name, call()))).await
    }

    #[tokio::test(start_paused = true)]
    async fn quick_calls_wait_for_each_other() {
        let each = Duration::from_millis(10);
        assert_eq!(starts(0..=QUICK_AT_ONCE, each).await[QUICK_AT_ONCE - 1..], [Duration::ZERO, each]);
    }

    #[tokio::test(start_paused = true)]
    async fn slow_calls_make_room_up_to_the_limit_for_all() {
        let each = Duration::from_secs(30);
        let starts = starts(0..=ALL_AT_ONCE, each).await;
        assert_eq!((starts[QUICK_AT_ONCE], starts[ALL_AT_ONCE]), (QUICK, each));
    }

    #[tokio::test(start_paused = true)]
    async fn slow_calls_in_one_namespace_leave_room_for_another() {
        let each = Duration::from_secs(30);
        let starts = starts([0; 100].into_iter().chain([1]), each).await;
        assert_eq!((starts[NAMESPACE_AT_ONCE], starts[100]), (each, QUICK * 2));
    }
}
