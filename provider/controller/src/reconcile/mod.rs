//! One pass over one managed resource. It never waits for Azure: it stores where it got to, and ends.

mod connection;
mod converge;
mod delete;
mod identity;
mod inputs;
mod mask;
mod observe;
mod outcome;
mod poll;
mod status;
mod write;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use azure_native_catalog::{ArmId, Kind};
use azure_native_contract::{ManagedSpec, ManagedStatus, Permissions};
use azure_native_plan::Secrets;
use futures::FutureExt;
use serde_json::Value;
use tokio::time::Instant;
use tracing::{Instrument, error, info_span};

use self::outcome::{Stage, Step, Stop};
pub use self::status::condition;
use crate::{
    configs::Link,
    context::Context,
    dependents::Dependency,
    object::Object,
    queue::{Reason, Turn},
    record::Record,
};

/// What passes tell each other without storing it. Losing it, at a restart, only restarts some waits.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    generation: i64,
    /// Failures, and writes that have not led to rest, in a row.
    failures: u32,
    writes: u32,
    /// Looks in a row at something that has yet to change.
    looks: u32,
    operation_due: Option<Instant>,
    operation_failed: bool,
    failed_polls: u32,
    blocked_since: Option<(Stage, Instant)>,
    absent_since: Option<Instant>,
    busy_since: Option<Instant>,
    removal_since: Option<Instant>,
    in_sync_at: Option<Instant>,
    /// The run of polls in which it last had a direct read.
    directly_read_in: Option<u64>,
    published: Option<connection::Published>,
    was_ready: bool,
    /// It came with our finalizer and no status, as from a backup, so its resource should exist.
    was_restored: bool,
    pub held_paths: usize,
    pub unkept_values: usize,
}

/// When an object's next turn is due, and why.
type Next = Option<(Duration, Reason)>;

pub async fn take_turn(context: Arc<Context>, turn: Turn) {
    let key = &turn.key;
    context.dependents.clear(key);
    let mut next = None;
    if let Some((object, scratch)) = context.store.get_with_scratch(key) {
        let span = info_span!(
            "pass",
            kind = key.kind.entry().kind,
            namespace = &*key.at.namespace,
            object = &*key.at.name
        );
        let pass = Box::pin(async { Pass::new(&context, object, scratch, turn.reason).run().await })
            .instrument(span);
        next = AssertUnwindSafe(pass).catch_unwind().await.unwrap_or_else(|_| {
            error!(object = %key, "a pass panicked");
            Some((context.timing.after_failure(u32::MAX), Reason::Prompt))
        });
    }
    let object = context.store.get(key);
    if !object.as_ref().is_some_and(|object| object.writing)
        && let Some(waiter) = context.holds.release(key)
    {
        context.wake(&waiter, Reason::Urgent);
    }
    context.queue.finish(turn, object.map(|object| object.lane()), next);
}

struct Pass<'a> {
    context: &'a Context,
    /// Replaced by the answer to each of our writes to it.
    object: Arc<Object>,
    kind: &'static Kind,
    reason: Reason,
    /// What this pass acts on, even if the object is edited under it.
    generation: i64,
    spec: ManagedSpec,
    /// The status to store, and the one that is stored.
    status: ManagedStatus,
    stored: ManagedStatus,
    record: Option<Record>,
    scratch: Scratch,
    link: Option<Arc<Link>>,
    secrets: Secrets,
    /// A direct read that no later step has used yet.
    unused_read: Option<observe::Read>,
    claim: Option<ArmId>,
    /// A write of ours to the object went through in this pass, so the cached copy was current.
    is_current: bool,
    /// A write to Azure ended well in this pass.
    wrote: bool,
    /// Azure has said that our deletion succeeded.
    deleted: bool,
}

impl<'a> Pass<'a> {
    fn new(context: &'a Context, object: Arc<Object>, mut scratch: Scratch, reason: Reason) -> Self {
        let generation = object.metadata.generation;
        if scratch.generation == 0 && !object.has_conditions {
            scratch.was_restored = object.has_finalizer();
            context
                .metrics
                .first_reconcile
                .observe(object.key.kind, status::age(object.metadata.creation_timestamp));
        }
        if std::mem::replace(&mut scratch.generation, generation) != generation {
            (scratch.failures, scratch.writes, scratch.looks, scratch.removal_since) = (0, 0, 0, None);
        }
        scratch.was_ready |= object.ready;
        Self {
            context,
            kind: object.key.kind.load(),
            object,
            reason,
            generation,
            spec: ManagedSpec::default(),
            status: ManagedStatus::default(),
            stored: ManagedStatus::default(),
            record: None,
            scratch,
            link: None,
            secrets: Secrets::new(),
            unused_read: None,
            claim: None,
            is_current: false,
            wrote: false,
            deleted: false,
        }
    }

    async fn run(mut self) -> Next {
        let outcome = self.reconcile().await;
        let next = self.conclude(outcome).await;
        self.context.store.keep_scratch(&self.object, std::mem::take(&mut self.scratch));
        next
    }

    async fn reconcile(&mut self) -> Step {
        self.decode_status()?;
        let spec_is_whole = self.decode_spec();
        let permissions = Permissions::of(&self.spec.management_policies);
        let paused = self.object.metadata.annotations.paused || self.spec.management_policies.is_empty();
        let leaves_resource =
            self.object.is_deleting() && !paused && permissions.as_ref().is_ok_and(|it| !it.delete);

        // Paused or not, a write that is under way keeps its family's hold until it is seen to end.
        match self.follow_write().await {
            Err(Stop::Failed(_)) if leaves_resource => {}
            Err(Stop::Pending(wait)) if paused => return Err(Stop::Paused(Some(wait))),
            followed => followed?,
        }
        if paused {
            return Err(Stop::Paused(None));
        }
        let permissions = permissions.map_err(|cause| Stop::invalid(Stage::Policy, cause))?;
        if self.object.is_deleting() {
            return self.delete(permissions).await;
        }
        spec_is_whole?;
        self.converge(permissions).await
    }

    fn decode_status(&mut self) -> Step {
        self.stored = serde_json::from_str(self.object.status_text())
            .map_err(|cause| Stop::Unreadable(cause.to_string()))?;
        self.status = self.stored.clone();
        self.record =
            (self.stored.operation.clone().map(serde_json::from_value).transpose()).map_err(|cause| {
                Stop::invalid(
                    Stage::Initialize,
                    format!("status.operation is of a later release's format: {cause}"),
                )
            })?;
        Ok(())
    }

    /// A rule's path is all that the API server cannot check. A bad one must not keep an object from going.
    fn decode_spec(&mut self) -> Step {
        let cause = match serde_json::from_str(self.object.spec_text()) {
            Ok(spec) => {
                self.spec = spec;
                return Ok(());
            }
            Err(cause) => cause,
        };
        let without_rules =
            serde_json::from_str::<serde_json::Map<_, _>>(self.object.spec_text()).and_then(|mut spec| {
                spec.remove("diff");
                serde_json::from_value(Value::Object(spec))
            });
        // Policies that cannot be read allow nothing.
        self.spec = without_rules.unwrap_or_else(|_| ManagedSpec {
            management_policies: vec![azure_native_contract::ManagementPolicy::LateInitialize],
            ..ManagedSpec::default()
        });
        Err(Stop::invalid(Stage::Initialize, format!("the spec cannot be read: {cause}")))
    }

    fn depend_on(&self, dependency: Dependency) {
        self.context.dependents.add(&self.object.key, dependency);
    }

    async fn link(&mut self) -> Step<Arc<Link>> {
        if let Some(link) = &self.link {
            return Ok(link.clone());
        }
        let link = self.context.link(&self.object.config, &self.object.key).await;
        Ok(self.link.insert(link.map_err(|cause| Stop::failed(Stage::Connect, cause))?).clone())
    }

    fn grace_period(&self) -> Duration {
        self.context.options.creation_grace_period
    }

    /// The wait before another look at something that will change by itself.
    fn next_look(&mut self) -> Duration {
        self.scratch.looks += 1;
        self.context.timing.after_look(self.scratch.looks)
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        if let Some(id) = &self.claim {
            self.context.store.end_claim(id);
            let rivals = self.context.dependents.on(Dependency::Claim(id));
            rivals
                .iter()
                .filter(|key| **key != self.object.key)
                .for_each(|key| self.context.wake(key, Reason::Prompt));
        }
    }
}
