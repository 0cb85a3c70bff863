//! One object across reconciles, on a clock that the test moves. Facts are written by hand.

use std::{
    ops::{Deref, DerefMut},
    sync::LazyLock,
    time::Duration,
};

use azure_native_catalog::{ArmId, Method};
use azure_native_contract::{Condition, EventReason, Fields, ManagedStatus, Permissions, Reason};
use azure_native_json::{Value, json};
use azure_native_operation::{Monitor, Operation, SignedUrl};
use azure_native_plan::{Difference, Memory, Plan, Write};
use jiff::Timestamp;

use crate::*;

pub static ID: LazyLock<ArmId> = LazyLock::new(|| id("table"));

/// The provider's defaults.
pub const TIMING: Timing = Timing { poll: Duration::from_mins(10), grace_period: secs(30), jitter: 0.0 };

pub fn id(name: &str) -> ArmId {
    format!("/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/routeTables/{name}")
        .parse()
        .unwrap()
}

pub const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// So many seconds after the object's creation, at the start of 2026.
pub fn at(seconds: u64) -> Now {
    Now { wall: Timestamp::from_second(1_767_225_600 + seconds as i64).unwrap(), monotonic: secs(seconds) }
}

/// From the policies' first letters.
pub fn permissions(letters: &str) -> Permissions {
    let has = |letter| letters.contains(letter);
    Permissions { observe: has('O'), create: has('C'), update: has('U'), delete: has('D') }
}

pub fn facts() -> ObjectFacts {
    ObjectFacts {
        generation: 1,
        created_at: at(0).wall,
        deleting: false,
        has_finalizer: true,
        permissions: Ok(permissions("OCUD")),
        paused: false,
        reconcile_request: None,
        poll_interval: TIMING.poll,
        size: 1000,
    }
}

pub fn shown() -> Fields {
    Fields::from_iter([("id", ID.as_str().into())])
}

/// A memory that its `mark` tells from others.
pub fn memory(mark: &str) -> Memory {
    azure_native_json::from_value(json!({"v": 1, "paths": "", "apiVersion": mark})).unwrap()
}

pub fn difference(path: &str) -> Difference {
    let (declared, observed) = (Some(json!(1)), Some(json!(2)));
    Difference { path: path.parse().unwrap(), declared, observed, secret: false, confidential: false }
}

pub fn put(path: &str) -> Write {
    Write {
        changes: vec![difference(path)],
        memory_on_attempt: memory("attempt"),
        memory_on_success: memory("success"),
        ..Write::bare(Method::Put, &ID, "2026-01-01")
    }
}

pub fn in_sync() -> Plan {
    Plan { memory: memory("success"), ..Plan::default() }
}

pub fn drifted(path: &str) -> Plan {
    Plan { differences: vec![difference(path)], writes: vec![put(path)], ..in_sync() }
}

pub fn error(kind: ErrorKind) -> AzureError {
    AzureError { kind, text: format!("{kind:?}: Azure's words"), retry_after: None }
}

pub fn running(retry_after: Option<Duration>) -> Progress {
    let monitor = Monitor::Status { url: SignedUrl("https://arm.test/operations/1".into()) };
    let operation = Operation::new(Method::Put, ID.clone(), "2026-01-01".into(), at(0).wall, monitor);
    Progress::Running { operation, retry_after }
}

pub fn busy(state: &str) -> Observed {
    Observed::Busy(state.into())
}

pub fn failed() -> Observed {
    Observed::Failed("Failed".into())
}

pub fn pending<T>(seconds: u64) -> Flow<T> {
    Err(Outcome::Pending(secs(seconds)))
}

/// Another object, which may do everything and has shown no rights.
pub fn peer(name: &str) -> Peer {
    Peer { name: name.into(), permissions: permissions("OCUD"), ..Peer::default() }
}

/// Stands for the [`Lifecycle`] of the reconcile that is under way.
pub struct Rig {
    lifecycle: Lifecycle,
    pub now: Now,
}

impl Deref for Rig {
    type Target = Lifecycle;

    fn deref(&self) -> &Lifecycle {
        &self.lifecycle
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Lifecycle {
        &mut self.lifecycle
    }
}

impl Rig {
    pub fn of(object: ObjectFacts, status: Value) -> Self {
        let status = azure_native_json::from_value(status).unwrap();
        let arm_type = Some("Microsoft.Network/routeTables");
        Self {
            lifecycle: Lifecycle::new(object, status, arm_type, Volatile::default(), TIMING, at(0)),
            now: at(0),
        }
    }

    /// Just applied.
    pub fn new() -> Self {
        let mut rig = Self::of(ObjectFacts { has_finalizer: false, ..facts() }, json!({}));
        rig.object.has_finalizer = true;
        rig
    }

    /// From a backup, with our finalizer and no status.
    pub fn restored() -> Self {
        Self::of(facts(), json!({}))
    }

    /// It has made its resource, and is at rest.
    pub fn owner() -> Self {
        let mut rig = Self::new();
        rig.send(Action::Create, Ok(Progress::Succeeded)).unwrap();
        rig.read_back(Observed::Settled).unwrap();
        rig.observe(Observed::Settled).unwrap();
        rig.decide(&in_sync(), None).unwrap();
        rig.end(Outcome::AtRest);
        rig.take_notices();
        rig.after(0);
        rig
    }

    pub fn with(mut self, change: impl FnOnce(&mut ObjectFacts)) -> Self {
        change(&mut self.lifecycle.object);
        self
    }

    pub fn allowed(self, letters: &str) -> Self {
        self.with(|object| object.permissions = Ok(permissions(letters)))
    }

    pub fn deleted(self) -> Self {
        self.with(|object| object.deleting = true)
    }

    pub fn to_store(&self) -> ManagedStatus {
        self.status(self.now)
    }

    pub fn json(&self) -> Value {
        json!(self.to_store())
    }

    /// Stores the status, and begins the next reconcile so much later.
    pub fn after(&mut self, seconds: u64) -> &mut Self {
        let status = self.to_store();
        self.now = at(self.now.monotonic.as_secs() + seconds);
        let (object, volatile) = (self.object.clone(), self.volatile.clone());
        self.lifecycle = Lifecycle::new(object, status, None, volatile, TIMING, self.now);
        self
    }

    pub fn restart(&mut self, seconds: u64) -> &mut Self {
        self.volatile = Volatile::default();
        self.after(seconds)
    }

    pub fn end(&mut self, outcome: impl Into<Outcome>) -> Report {
        self.lifecycle.report(&outcome.into(), self.now)
    }

    pub fn send(&mut self, action: Action, answer: Answer) -> Flow {
        self.send_write(action, &put("tags.a"), answer)
    }

    pub fn send_write(&mut self, action: Action, write: &Write, answer: Answer) -> Flow {
        let begun = self.lifecycle.begin(&ID, Request { action, write }, String::new(), self.now)?;
        self.lifecycle.on_answer(begun, answer, self.now)
    }

    pub fn poll(&mut self, answer: Answer) -> Flow {
        self.lifecycle.on_poll(answer, self.now)
    }

    pub fn next_step(&mut self) -> Flow<Follow> {
        self.lifecycle.follow(self.now)
    }

    pub fn read(&mut self, observed: &Observed) {
        self.on_read((*observed != Observed::Absent).then(shown));
    }

    pub fn read_back(&mut self, observed: Observed) -> Flow<Finished> {
        self.read(&observed);
        self.lifecycle.on_read_back(&ID, &observed, self.now)
    }

    pub fn observe(&mut self, observed: Observed) -> Flow<Action> {
        self.read(&observed);
        self.lifecycle.on_observed(&ID, &observed, None, self.now)
    }

    /// Whether the plan's first write is sent, to a resource that is settled.
    pub fn decide(&mut self, plan: &Plan, finished: Option<Finished>) -> Flow<bool> {
        self.decide_with(plan, &Removals::default(), finished)
    }

    pub fn decide_with(
        &mut self,
        plan: &Plan,
        removals: &Removals,
        finished: Option<Finished>,
    ) -> Flow<bool> {
        match self.lifecycle.on_plan(
            Action::Update,
            &Observed::Settled,
            plan,
            removals,
            finished,
            self.now,
        )? {
            Converge::Send(_) => Ok(true),
            Converge::Rest(verdict) => verdict.map(|()| false),
        }
    }

    pub fn deletion(&mut self, facts: &DeleteFacts) -> Flow<Delete> {
        self.lifecycle.delete(facts, self.now)
    }

    pub fn reason<R: Reason>(&self) -> Option<R> {
        R::of(&self.to_store().conditions)
    }

    pub fn message<R: Reason>(&self) -> String {
        Condition::find::<R>(&self.to_store().conditions)
            .and_then(|it| it.message.clone())
            .unwrap_or_default()
    }

    /// Since the last call.
    pub fn events(&mut self) -> Vec<(EventReason, String)> {
        let event = |notice| match notice {
            Notice::Event { reason, message, .. } => Some((reason, message)),
            _ => None,
        };
        self.take_notices().into_iter().filter_map(event).collect()
    }

    pub fn is_pinned(&self) -> bool {
        self.state().binding().owned().is_some()
    }

    /// Which [`memory`] it has.
    pub fn mark(&self) -> Option<String> {
        self.json()["memory"]["apiVersion"].as_str().map(str::to_owned)
    }
}
