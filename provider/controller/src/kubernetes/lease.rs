//! Leader election on a Lease. A leader that cannot renew stops well before another can take over.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use k8s_openapi::{
    api::coordination::v1::{Lease, LeaseSpec},
    apimachinery::pkg::apis::meta::v1::MicroTime,
};
use kube::{Api, Client, api::ObjectMeta};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::{info, warn};

use super::post_params;

const LEASE: &str = "crossplane-leader-election-provider-azure-native";

/// Until when this process may write; for ever, without an election.
#[derive(Default)]
pub struct Leadership(Mutex<Option<Instant>>);

impl Leadership {
    /// Asked before each write, since a process that was frozen wakes with its reconciles half done.
    pub fn is_current(&self) -> bool {
        self.0.lock().is_none_or(|until| Instant::now() < until)
    }
}

pub struct LeaseOptions {
    /// `None` for the client's own.
    pub namespace: Option<String>,
    pub duration: Duration,
}

pub struct Election {
    leadership: Arc<Leadership>,
    leases: Api<Lease>,
    identity: String,
    duration: Duration,
    /// The lease as last seen, and since when on our own clock; other machines' clocks are not trusted.
    seen: Option<(LeaseSpec, Instant)>,
}

impl Election {
    pub fn new(client: Client, options: LeaseOptions, leadership: Arc<Leadership>) -> Self {
        *leadership.0.lock() = Some(Instant::now());
        let namespace = options.namespace.as_deref();
        let host = std::env::var("HOSTNAME").unwrap_or_else(|_| "provider".into());
        Self {
            leases: Api::namespaced(client.clone(), namespace.unwrap_or(client.default_namespace())),
            identity: format!("{host}_{:016x}", fastrand::u64(..)),
            duration: options.duration,
            leadership,
            seen: None,
        }
    }

    fn retry_period(&self) -> Duration {
        self.duration / 12
    }

    pub async fn win(&mut self) {
        info!(identity = self.identity, "waiting for the lease");
        while !self.attempt().await {
            sleep(self.retry_period()).await;
        }
        info!(identity = self.identity, "leading");
    }

    /// Renews the lease, and returns when that has failed for too long.
    pub async fn keep(&mut self) {
        loop {
            let deadline = self.leadership.0.lock().unwrap_or_else(Instant::now);
            let renewal = async {
                sleep(self.retry_period()).await;
                self.attempt().await
            };
            if Instant::now() >= deadline || timeout_at(deadline, renewal).await.is_err() {
                return;
            }
        }
    }

    /// Frees the lease, so that the next leader need not wait for it to run out.
    pub async fn resign(&mut self) {
        *self.leadership.0.lock() = Some(Instant::now());
        let resignation = async {
            let mut lease = self.leases.get(LEASE).await?;
            let spec = lease.spec.get_or_insert_default();
            if spec.holder_identity.take().as_ref() == Some(&self.identity) {
                self.leases.replace(LEASE, &post_params(), &lease).await?;
            }
            kube::Result::<()>::Ok(())
        };
        if !matches!(timeout(Duration::from_secs(5), resignation).await, Ok(Ok(()))) {
            warn!("cannot free the lease; it will run out");
        }
    }

    async fn attempt(&mut self) -> bool {
        let began = Instant::now();
        match timeout(self.duration / 3, self.take_lease()).await {
            Ok(Ok(true)) => {
                *self.leadership.0.lock() = Some(began + self.duration * 2 / 3);
                return true;
            }
            // Someone else has it, as after the lease was deleted.
            Ok(Ok(false)) => *self.leadership.0.lock() = Some(began),
            Ok(Err(error)) => warn!(%error, "cannot take or renew the lease"),
            Err(_) => warn!("cannot take or renew the lease in time"),
        }
        false
    }

    async fn take_lease(&mut self) -> kube::Result<bool> {
        let existing = self.leases.get_opt(LEASE).await?;
        let mut spec = existing.as_ref().and_then(|lease| lease.spec.clone()).unwrap_or_default();
        let now = Some(MicroTime(Timestamp::now()));
        if spec.holder_identity.as_ref() != Some(&self.identity) {
            if !self.has_run_out(&spec) {
                return Ok(false);
            }
            spec.holder_identity = Some(self.identity.clone());
            spec.acquire_time.clone_from(&now);
            spec.lease_transitions = Some(spec.lease_transitions.map_or(0, |count| count.saturating_add(1)));
        }
        spec.renew_time = now;
        spec.lease_duration_seconds = Some(self.duration.as_secs_f64().ceil() as i32);
        let spec = Some(spec);
        match existing {
            Some(lease) => self.leases.replace(LEASE, &post_params(), &Lease { spec, ..lease }).await?,
            None => {
                let metadata = ObjectMeta { name: Some(LEASE.into()), ..ObjectMeta::default() };
                self.leases.create(&post_params(), &Lease { metadata, spec }).await?
            }
        };
        Ok(true)
    }

    fn has_run_out(&mut self, spec: &LeaseSpec) -> bool {
        self.seen.take_if(|(seen, _)| seen != spec);
        let (_, since) = self.seen.get_or_insert_with(|| (spec.clone(), Instant::now()));
        let lasts =
            Duration::from_secs(spec.lease_duration_seconds.unwrap_or_default().unsigned_abs().into());
        spec.holder_identity.as_deref().unwrap_or_default().is_empty() || since.elapsed() >= lasts
    }
}
