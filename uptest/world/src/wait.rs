//! Waiting for a state, and saying what was seen in its place.

use std::time::Duration;

use anyhow::{Result, bail};
use tokio::time::{Instant, sleep};

/// Generous, since a loaded machine is slow and only a failure takes this long.
pub const PATIENCE: Duration = Duration::from_secs(150);

const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

/// What one look found: the awaited value, or a description of what is there instead.
pub type Look<T> = Result<T, String>;

/// Looks until it finds what it waits for. An error from `look` ends the wait at once.
pub async fn until<T, F: Future<Output = Result<Look<T>>>>(
    what: &str,
    patience: Duration,
    mut look: impl FnMut() -> F,
) -> Result<T> {
    let start = Instant::now();
    loop {
        match look().await? {
            Ok(found) => return Ok(found),
            Err(seen) if start.elapsed() > patience => bail!("waited {patience:?} for {what}: {seen}"),
            Err(_) => sleep((start.elapsed() / 6).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await,
        }
    }
}
