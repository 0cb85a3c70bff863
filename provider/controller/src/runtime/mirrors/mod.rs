//! The watches that fill the caches.

mod config_maps;
mod configs;
mod kinds;
mod secrets;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::context::Context;

/// Starts every watch, and returns once each has listed what exists.
pub async fn start(context: &Arc<Context>) {
    let filling = TaskTracker::new();
    configs::start(context, &filling);
    secrets::start(context, &filling);
    config_maps::start(context);
    kinds::start(context, &filling);
    filling.close();
    filling.wait().await;
}
