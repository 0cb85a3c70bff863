//! Prometheus metrics: Crossplane's, under their names, and this provider's. A kind has series once it has objects.

use std::{collections::HashMap, time::Duration};

use azure_native_lifecycle::Action;
use parking_lot::Mutex;
use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Metric, Registry},
};

use crate::model::KindId;

type Labels = Vec<(&'static str, String)>;
type ArmObserver = Box<dyn Fn(&str, &str, Option<u16>) + Send + Sync>;

const SECONDS: [f64; 11] = [1.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0];

const GAUGES: [(&str, &str); 6] = [
    ("crossplane_managed_resource_exists", "Managed resources"),
    ("crossplane_managed_resource_ready", "Managed resources that are Ready"),
    ("crossplane_managed_resource_synced", "Managed resources that are Synced"),
    ("azurenative_held_paths", "Paths that are being fought over, and corrected once a window"),
    ("azurenative_unkept_values", "Declared values that Azure did not keep"),
    (
        "azurenative_longest_deletion_seconds",
        "How long ago the oldest object that is still there was deleted",
    ),
];

/// One kind's gauges.
#[derive(Default)]
pub struct Totals {
    pub objects: usize,
    pub ready: usize,
    pub synced: usize,
    pub throttled_paths: usize,
    pub unkept_values: usize,
    pub longest_deletion: Duration,
}

impl Totals {
    /// That of [`GAUGES`].
    fn in_order(&self) -> [usize; 6] {
        let deletion = self.longest_deletion.as_secs() as usize;
        [self.objects, self.ready, self.synced, self.throttled_paths, self.unkept_values, deletion]
    }
}

pub struct Durations(Family<Labels, Histogram, fn() -> Histogram>);

impl Durations {
    pub fn observe(&self, kind: KindId, duration: Duration) {
        self.0.get_or_create(&vec![("gvk", kind.gvk())]).observe(duration.as_secs_f64());
    }
}

pub struct Metrics {
    /// Locked for a whole scrape, which fills the gauges anew.
    registry: Mutex<Registry>,
    gauges: [Family<Labels, Gauge>; 6],
    leader: Gauge,
    writes: Family<Labels, Counter>,
    observations: Family<Labels, Counter>,
    arm_requests: Family<Labels, Counter>,
    pub first_reconcile: Durations,
    pub first_readiness: Durations,
    pub deletion: Durations,
    pub drift: Durations,
}

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::default();
        let gauges = GAUGES.map(|(name, help)| register(&mut registry, name, help, Family::default()));
        let help = "1 while this replica holds the lease, or needs none";
        let leader = register(&mut registry, "azurenative_leader", help, Gauge::default());
        let [writes, observations, arm_requests] = [
            ("azurenative_writes", "Writes sent to Azure"),
            ("azurenative_observations", "Times that a resource was read directly, or confirmed by a list"),
            ("azurenative_arm_requests", "Requests to ARM"),
        ]
        .map(|(name, help)| register(&mut registry, name, help, Family::default()));
        let [first_reconcile, first_readiness, deletion, drift] = [
            ("first_time_to_reconcile", "From an object's creation to its first reconcile"),
            ("first_time_to_readiness", "From an object's creation to Ready"),
            ("deletion", "From an object's deletion to the removal of its finalizer"),
            ("drift", "From the last time that a resource was in sync to its correction"),
        ]
        .map(|(name, help)| {
            let family = Family::new_with_constructor((|| Histogram::new(SECONDS)) as fn() -> Histogram);
            Durations(register(
                &mut registry,
                &format!("crossplane_managed_resource_{name}_seconds"),
                help,
                family,
            ))
        });
        let registry = Mutex::new(registry);
        Self {
            registry,
            gauges,
            leader,
            writes,
            observations,
            arm_requests,
            first_reconcile,
            first_readiness,
            deletion,
            drift,
        }
    }

    pub fn wrote(&self, kind: KindId, action: Action) {
        self.writes.get_or_create(&vec![("gvk", kind.gvk()), ("action", action.as_str().into())]).inc();
    }

    pub fn observed(&self, kind: KindId, source: &'static str) {
        self.observations.get_or_create(&vec![("gvk", kind.gvk()), ("source", source.into())]).inc();
    }

    pub fn arm_observer(&self) -> ArmObserver {
        let requests = self.arm_requests.clone();
        Box::new(move |method, namespace, status| {
            let status = status.map_or_else(|| "none".into(), |status| status.to_string());
            let labels = vec![("method", method.into()), ("namespace", namespace.into()), ("status", status)];
            requests.get_or_create(&labels).inc();
        })
    }

    pub fn scrape(&self, totals: &HashMap<KindId, Totals>, leads: bool) -> Result<String, std::fmt::Error> {
        let registry = self.registry.lock();
        self.leader.set(leads.into());
        for (position, gauge) in self.gauges.iter().enumerate() {
            gauge.clear();
            for (kind, total) in totals {
                gauge.get_or_create(&vec![("gvk", kind.gvk())]).set(total.in_order()[position] as i64);
            }
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
