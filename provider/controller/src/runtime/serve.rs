//! The metrics and health endpoints.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering},
};

use axum::{Router, extract::State, response::IntoResponse, routing::get};
use http::{StatusCode, header::CONTENT_TYPE};
use tokio::net::TcpListener;
use tracing::info;

use super::{Error, Options};
use crate::{context::Context, coordination::now, metrics::Totals};

pub async fn start(context: &Arc<Context>, options: &Options) -> Result<(), Error> {
    let metrics = Router::new().route("/metrics", get(metrics));
    let health = Router::new().route("/healthz", get("ok")).route("/readyz", get(readiness));
    listen("metrics", &options.metrics_bind_address, metrics.with_state(context.clone())).await?;
    listen("health", &options.health_probe_bind_addr, health.with_state(context.clone())).await
}

async fn listen(server: &str, address: &str, router: Router) -> Result<(), Error> {
    let failed = |source| Error::Listen { address: address.into(), source };
    let listener = match address.strip_prefix(':') {
        _ if address == "0" => return Ok(()),
        // Every interface, as in Go: both families where the pod has IPv6.
        Some(port) => match TcpListener::bind(format!("[::]:{port}")).await {
            Err(_) => TcpListener::bind(format!("0.0.0.0:{port}")).await,
            bound => bound,
        },
        None => TcpListener::bind(address).await,
    }
    .map_err(failed)?;
    let address = listener.local_addr().map_err(failed)?;
    info!(server, %address, "listening");
    tokio::spawn(axum::serve(listener, router).into_future());
    Ok(())
}

async fn metrics(State(context): State<Arc<Context>>) -> Result<impl IntoResponse, StatusCode> {
    let mut totals = HashMap::new();
    for (kind, counts) in context.objects.counts() {
        let unsettled = context.volatiles.unsettled(kind);
        let total = Totals {
            objects: counts.objects,
            ready: counts.ready,
            synced: counts.synced,
            throttled_paths: unsettled.throttled_paths,
            unkept_values: unsettled.unkept_values,
            longest_deletion: counts.oldest_deletion.map(|at| now().age(at)).unwrap_or_default(),
        };
        totals.insert(kind, total);
    }
    let text = context.metrics.scrape(&totals, context.leadership.is_current());
    let text = text.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}

async fn readiness(State(context): State<Arc<Context>>) -> (StatusCode, &'static str) {
    if context.ready.load(Ordering::Relaxed) {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the caches are not full yet")
    }
}
