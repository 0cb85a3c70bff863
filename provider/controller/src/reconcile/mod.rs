//! One reconcile of one managed resource: gathers facts, asks the lifecycle, and carries out the answer.
//!
//! It never waits for Azure: it stores where it got to, and ends.

mod converge;
mod delete;
mod identity;
mod inputs;
mod names;
mod observe;
mod parts;
mod passwords;
mod publish;
mod redact;
mod resync;
mod shape;
mod status;
pub(crate) mod usage;
mod values;
mod write;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use azure_native_catalog::Kind;
use azure_native_contract::{EventReason, ManagedSpec, ManagementPolicy, Permissions};
use azure_native_json::{Fields, Value};
use azure_native_lifecycle::{Flow, Lifecycle, ObjectFacts, Outcome, Priority, Route, Stage};
use azure_native_wiring::Values;
use futures::FutureExt;
use tracing::{Instrument, error, info_span};

use self::{identity::Claim, inputs::LoadedSecrets, status::StatusWriter};
use crate::{
    azure::Session,
    cache::{Kept, SecretHistory},
    context::Context,
    coordination::{Dependency, Turn, WorkItem, is_much_work, now, poll_interval},
    model::CachedObject,
};

/// When an object's next reconcile is due, and how pressing that is.
type Next = Option<(Duration, Priority)>;

pub async fn process(context: Arc<Context>, item: WorkItem) {
    let key = &item.key;
    context.dependents.clear(key);
    let (mut next, turn) = (None, Turn::new(&context.large_turns, key.at.namespace.clone()));
    if let Some(object) = context.objects.get(key) {
        let (kind, namespace) = (key.kind.entry().kind, &*key.at.namespace);
        let span = info_span!("reconcile", kind, namespace, object = &*key.at.name);
        let reconcile =
            turn.run(Box::pin(reconcile(&context, &turn, object, item.priority))).instrument(span);
        next = AssertUnwindSafe(reconcile).catch_unwind().await.unwrap_or_else(|_| {
            error!(object = %key, "a reconcile panicked");
            Some((context.timing().after_failure(u32::MAX), Priority::Prompt))
        });
    }
    if context.configs.on_reconciled(key) {
        context.usages.recount();
    }
    let object = context.objects.get(key);
    if object.is_none() {
        context.volatiles.remove(key);
    }
    if object.as_ref().is_none_or(|object| object.is_deleting()) {
        context.link(key, Vec::new());
    }
    if !object.as_ref().is_some_and(|object| object.writing)
        && let Some(waiter) = context.write_locks.release(key)
    {
        context.wake(&waiter, Priority::Urgent);
    }
    let lane = object.map(|object| if turn.is_large() { object.lane_if_large() } else { object.lane() });
    context.queue.finish(item, lane, next);
}

struct Reconciler<'a> {
    context: &'a Context,
    turn: &'a Turn<'a>,
    object: StatusWriter<'a>,
    /// As the CRD has it. What goes to Azure or comes from it goes by a read's shape.
    kind: &'static Kind,
    priority: Priority,
    spec: ManagedSpec,
    lifecycle: Lifecycle,
    history: SecretHistory,
    // Each of these is fetched when it is first needed.
    session: Option<Arc<Session>>,
    secrets: Option<LoadedSecrets>,
    values: Values,
    /// The spec with the values in it, if there are any.
    spec_with_values: Option<ManagedSpec>,
    claim: Option<Claim<'a>>,
}

async fn reconcile(
    context: &Context,
    turn: &Turn<'_>,
    object: Arc<CachedObject>,
    priority: Priority,
) -> Next {
    if object.is_large() {
        turn.take().await;
    }
    let (spec, spec_is_whole) = decode_spec(object.spec_text());
    if spec.init_provider.iter().chain([&spec.for_provider]).any(|it| is_much_work(&it.clone().into())) {
        turn.take().await;
    }
    let facts = object_facts(context, &object, &spec);
    let stored = match serde_json::from_str(object.status_text()) {
        Ok(stored) => stored,
        // What cannot be read must not be written either.
        Err(cause) => {
            error!(%cause, "the status cannot be read");
            context.events.record(
                &object,
                EventReason::CannotInitializeManagedResource,
                &cause.to_string(),
                1,
            );
            return Some((facts.poll_interval, Priority::Poll));
        }
    };
    let (kind, Kept { volatile, secrets: history }) =
        (object.key.kind.load(), context.volatiles.get(&object));
    let arm_type = azure_native_manifest::arm_type_of(kind, &spec.for_provider);
    let mut reconciler = Reconciler {
        context,
        turn,
        lifecycle: Lifecycle::new(facts, stored, Some(arm_type), volatile, context.timing(), now()),
        object: StatusWriter::new(context, object),
        kind,
        priority,
        spec,
        history,
        session: None,
        secrets: None,
        values: Values::default(),
        spec_with_values: None,
        claim: None,
    };
    let outcome = reconciler.run(spec_is_whole).await.err().unwrap_or(Outcome::AtRest);
    let next = reconciler.conclude(&outcome).await;
    let kept = Kept { volatile: reconciler.lifecycle.volatile, secrets: reconciler.history };
    context.volatiles.put(&reconciler.object, kept);
    next
}

fn object_facts(context: &Context, object: &CachedObject, spec: &ManagedSpec) -> ObjectFacts {
    let annotations = &object.metadata.annotations;
    ObjectFacts {
        generation: object.metadata.generation,
        created_at: object.metadata.creation_timestamp,
        deleting: object.is_deleting(),
        has_finalizer: object.has_finalizer(),
        permissions: Permissions::of(&spec.management_policies).map_err(|cause| cause.to_string()),
        paused: annotations.paused || spec.management_policies.is_empty(),
        reconcile_request: annotations.reconcile_requested_at.clone(),
        poll_interval: poll_interval(context.settings.poll, annotations.poll_interval.as_deref()),
        size: object.size(),
    }
}

/// A path in a rule or a reference is all that the API server cannot check. A bad one must not keep an object from going.
fn decode_spec(text: &str) -> (ManagedSpec, Flow) {
    let cause = match serde_json::from_str(text) {
        Ok(spec) => return (spec, Ok(())),
        Err(cause) => cause,
    };
    let without_rules = serde_json::from_str::<Fields>(text).and_then(|mut spec| {
        spec.retain(|key, _| key != "diff" && key != "valuesFrom");
        azure_native_json::from_value(Value::Object(spec))
    });
    // Policies that cannot be read allow nothing.
    let spec = without_rules.unwrap_or_else(|_| ManagedSpec {
        management_policies: vec![ManagementPolicy::LateInitialize],
        ..ManagedSpec::default()
    });
    (spec, Err(Outcome::invalid(Stage::Initialize, format!("the spec cannot be read: {cause}"))))
}

impl Reconciler<'_> {
    async fn run(&mut self, spec_is_whole: Flow) -> Flow {
        let (read_back, followed) = match self.follow_write().await {
            Ok(read_back) => (read_back, Ok(())),
            Err(outcome) => (None, Err(outcome)),
        };
        match self.lifecycle.route(followed)? {
            Route::Delete => self.delete(read_back).await,
            Route::Converge => {
                spec_is_whole?;
                self.converge(read_back).await
            }
        }
    }

    fn depend_on(&self, dependency: Dependency) {
        self.context.dependents.add(&self.object.key, dependency);
    }

    /// Signs in through the object's config, and has the object woken when that or its Secret changes.
    async fn session(&mut self) -> Flow<Arc<Session>> {
        if let Some(session) = &self.session {
            return Ok(session.clone());
        }
        let (Context { sessions, configs, secrets, cluster, .. }, config) =
            (self.context, &self.object.config);
        self.depend_on(Dependency::Config(config));
        let session = sessions
            .get(config, configs, secrets, cluster, |name| self.depend_on(Dependency::Secret(name)))
            .await;
        Ok(self.session.insert(session.map_err(|cause| Outcome::unavailable(Stage::Connect, cause))?).clone())
    }
}
