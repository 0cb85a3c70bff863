//! Starts things: the servers, the election, the watches and the workers.

mod config_users;
mod credentials;
mod error;
mod heap;
mod mirrors;
mod options;
mod serve;

use std::{
    io,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use tokio::signal::unix::{SignalKind, signal};
use tokio_util::task::TaskTracker;
use tracing::{info, warn};
use tracing_subscriber::EnvFilter;

pub use self::{error::Error, options::Options};
use crate::{
    context::Context,
    coordination::{Admission, Dependency},
    kubernetes::Election,
    reconcile,
};

/// Kubernetes kills a pod 30 s after asking it to stop.
const DRAIN_TIME: Duration = Duration::from_secs(20);

/// Each worker costs memory, and a large node would otherwise get one for every core.
const MAX_WORKERS: usize = 4;

/// What [`run`] runs on. Make it before any other thread.
pub fn executor() -> io::Result<tokio::runtime::Runtime> {
    heap::configure();
    let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()
}

/// Runs the controller until it is told to stop, or loses its lease.
pub async fn run(options: Options) -> Result<(), Error> {
    start_logging(options.debug);
    let mut stop = Box::pin(stop_signal().map_err(Error::Signals)?);
    let config = kube::Config::infer().await.map_err(|cause| Error::FindCluster(cause.into()))?;
    let client = kube::Client::try_from(config).map_err(|cause| Error::MakeClient(cause.into()))?;
    let context = Arc::new(Context::new(client.clone(), options.settings()));
    serve::start(&context, &options).await?;

    let mut election = options.lease().map(|lease| Election::new(client, lease, context.leadership.clone()));
    if let Some(election) = &mut election {
        // A replica that stands by must not hold up a rollout. Once it leads, it has caches to fill.
        context.ready.store(true, Ordering::Relaxed);
        tokio::select! {
            () = election.win() => {}
            () = &mut stop => return Ok(()),
        }
        context.ready.store(false, Ordering::Relaxed);
    }

    let work = async {
        let reconciles = TaskTracker::new();
        tokio::select! {
            () = dispatch(&context, &reconciles) => {}
            () = stop => info!("stopping"),
        }
        reconciles.close();
        let drained = async {
            reconciles.wait().await;
            context.events.flush().await;
        };
        if tokio::time::timeout(DRAIN_TIME, drained).await.is_err() {
            warn!(
                "some reconciles did not end in time; their stored records let the next start take them up"
            );
        }
    };
    match &mut election {
        None => work.await,
        Some(election) => {
            tokio::select! {
                () = work => {}
                () = election.keep() => return Err(Error::LostLeadership),
            }
            election.resign().await;
        }
    }
    Ok(())
}

async fn dispatch(context: &Arc<Context>, reconciles: &TaskTracker) {
    // Owners, write locks and protected children are known only once every object has been seen.
    mirrors::start(context).await;
    context.ready.store(true, Ordering::Relaxed);
    info!(objects = context.objects.len(), "started");
    tokio::spawn(config_users::account(context.clone()));
    tokio::spawn(sweep(context.clone()));
    let admission = Admission::new();
    loop {
        let (place, context) = (admission.place().await, context.clone());
        let reconcile = reconcile::process(context.clone(), context.queue.next().await);
        reconciles.spawn(place.run(reconcile, move || context.cluster.has_line()));
    }
}

/// Drops what is cached for nobody any more.
async fn sweep(context: Arc<Context>) {
    loop {
        tokio::time::sleep(context.timing().report_delay()).await;
        context.secrets.retain(|name| context.dependents.exist_on(Dependency::Secret(name)));
        context.config_maps.retain(|name| context.dependents.exist_on(Dependency::ConfigMap(name)));
        context.lists.sweep(&context.objects);
        heap::trim();
    }
}

fn start_logging(debug: bool) {
    // Libraries stay at `warn` even so: their debug lines can hold request bodies.
    let level = if debug { "debug" } else { "info" };
    let filter = EnvFilter::new(format!("warn,kube_client=error,azure_native={level}"));
    let logger = tracing_subscriber::fmt().json().flatten_event(true).with_span_list(false);
    // A program that embeds the controller may have its own.
    let _ = logger.with_env_filter(filter).with_writer(io::stderr).try_init();
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
