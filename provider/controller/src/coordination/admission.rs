//! Limits the reconciles of all lanes together, each of which holds its object and Azure's answer in memory.

use std::{pin::pin, sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

/// Enough to keep the API server busy.
const AT_ONCE: usize = 64;

/// A reconcile that has taken this long is waiting for Azure, or for the API server.
const QUICK: Duration = Duration::from_millis(250);

pub struct Admission(Arc<Semaphore>);

pub struct Place(Option<OwnedSemaphorePermit>);

impl Admission {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(AT_ONCE)))
    }

    pub async fn place(&self) -> Place {
        Place(self.0.clone().acquire_owned().await.ok())
    }
}

impl Place {
    /// A slow reconcile makes room for another, unless that would only join the line for the API server.
    pub async fn run(mut self, reconcile: impl Future<Output = ()>, has_line: impl Fn() -> bool) {
        let mut reconcile = pin!(reconcile);
        while self.0.is_some() {
            if timeout(QUICK, &mut reconcile).await.is_ok() {
                return;
            }
            self.0.take_if(|_| !has_line());
        }
        reconcile.await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{Instant, sleep};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn slow_reconciles_make_room_unless_the_api_server_is_what_slows_them() {
        const SLOW: Duration = Duration::from_mins(1);
        for (has_line, wait) in [(false, QUICK), (true, SLOW)] {
            let (admission, began) = (Admission::new(), Instant::now());
            for _ in 0..AT_ONCE {
                tokio::spawn(admission.place().await.run(sleep(SLOW), move || has_line));
            }
            assert_eq!(began.elapsed(), Duration::ZERO);
            admission.place().await;
            assert_eq!(began.elapsed(), wait);
        }
    }
}
