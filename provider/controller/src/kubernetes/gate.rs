//! Limits the calls to the API server that are under way.

use std::{pin::pin, time::Duration};

use tokio::{sync::Semaphore, time::timeout};

/// With more, writes outrun the API server's own cache, and it works each out twice: on the stale copy first.
const QUICK_AT_ONCE: usize = 8;

/// A call that has taken this long, as behind a webhook that hangs, makes room for another.
const QUICK: Duration = Duration::from_millis(500);

/// Each call under way has a connection of its own, and its buffers.
const ALL_AT_ONCE: usize = 32;

pub struct Gate {
    quick: Semaphore,
    all: Semaphore,
}

impl Gate {
    pub fn new() -> Self {
        Self { quick: Semaphore::new(QUICK_AT_ONCE), all: Semaphore::new(ALL_AT_ONCE) }
    }

    pub fn has_line(&self) -> bool {
        self.quick.available_permits() == 0
    }

    pub async fn admit<T>(&self, call: impl Future<Output = T>) -> T {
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

    /// When each of so many calls began, if all were made at once.
    async fn starts(calls: usize, each: Duration) -> Vec<Duration> {
        let (gate, began) = (Gate::new(), Instant::now());
        let call = || async {
            let start = began.elapsed();
            sleep(each).await;
            start
        };
        join_all((0..calls).map(|_| gate.admit(call()))).await
    }

    #[tokio::test(start_paused = true)]
    async fn quick_calls_wait_for_each_other() {
        let each = Duration::from_millis(10);
        assert_eq!(starts(QUICK_AT_ONCE + 1, each).await[QUICK_AT_ONCE - 1..], [Duration::ZERO, each]);
    }

    #[tokio::test(start_paused = true)]
    async fn slow_calls_make_room_up_to_the_limit_for_all() {
        let each = Duration::from_secs(30);
        let starts = starts(ALL_AT_ONCE + 1, each).await;
        assert_eq!((starts[QUICK_AT_ONCE], starts[ALL_AT_ONCE]), (QUICK, each));
    }
}
