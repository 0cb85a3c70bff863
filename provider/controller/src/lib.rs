//! The one reconciler for every kind, and the runtime around it.
//!
//! Watches fill the [`store`] and wake objects in the [`queue`]; each turn of an object is one pass of
//! [`reconcile`].

mod bulk;
mod cluster;
mod configs;
mod context;
mod dependents;
mod events;
mod gate;
mod holds;
mod key;
mod leader;
mod metrics;
mod object;
mod options;
mod queue;
mod reconcile;
mod record;
mod secrets;
mod serve;
mod store;
mod tally;
mod timing;
mod usages;
mod watch;

use std::{io, sync::Arc, time::Duration};

use tokio::signal::unix::{SignalKind, signal};
use tokio_util::task::TaskTracker;
use tracing::{info, warn};
use tracing_subscriber::EnvFilter;

pub use crate::options::Options;
use crate::{context::Context, leader::Election};

/// Kubernetes kills a pod 30 s after asking it to stop.
const DRAIN_TIME: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no cluster to work on: run in a pod, or set KUBECONFIG")]
    FindCluster(#[source] Box<kube::config::InferConfigError>),
    #[error("cannot make a client for the cluster")]
    MakeClient(#[source] Box<kube::Error>),
    #[error("cannot listen on {address}")]
    Listen { address: String, source: io::Error },
    #[error("cannot listen for signals")]
    Signals(#[source] io::Error),
    #[error("the leader's lease could not be renewed in time; stopping, so that another replica can lead")]
    LostLeadership,
}

/// Runs the controller until it is told to stop, or loses its lease.
pub async fn run(options: Options) -> Result<(), Error> {
    start_logging(options.debug);
    let mut stop = Box::pin(stop_signal().map_err(Error::Signals)?);
    let config = kube::Config::infer().await.map_err(|cause| Error::FindCluster(cause.into()))?;
    let client = kube::Client::try_from(config).map_err(|cause| Error::MakeClient(cause.into()))?;
    let context = Arc::new(Context::new(client.clone(), options));
    serve::start(&context).await?;

    let mut election = context.options.leader_election.then(|| Election::new(client, &context));
    if let Some(election) = &mut election {
        tokio::select! {
            () = election.win() => {}
            () = &mut stop => return Ok(()),
        }
    }

    let work = async {
        let passes = TaskTracker::new();
        tokio::select! {
            () = dispatch(&context, &passes) => {}
            () = stop => info!("stopping"),
        }
        passes.close();
        let drained = async {
            passes.wait().await;
            context.events.flush().await;
        };
        if tokio::time::timeout(DRAIN_TIME, drained).await.is_err() {
            warn!("some passes did not end in time; their stored records let the next start take them up");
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

async fn dispatch(context: &Arc<Context>, passes: &TaskTracker) {
    // Owners, holds and protected children are known only once every object has been seen.
    watch::start(context).await;
    info!(objects = context.store.len(), "started");
    tokio::spawn(usages::account(context.clone()));
    tokio::spawn(context.clone().sweep());
    loop {
        let turn = context.queue.next().await;
        passes.spawn(reconcile::take_turn(context.clone(), turn));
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
