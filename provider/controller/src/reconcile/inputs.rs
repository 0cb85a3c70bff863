//! Gathers what a plan needs from the cluster: references, Secrets and rules.

use std::collections::BTreeMap;

use azure_native_catalog::{ArmId, KindName, Rule};
use azure_native_contract::Permissions;
use azure_native_manifest::{Resolved, Subject, Target, Targets, Waiting};
use azure_native_plan::{Desired, Memory, Plan, Situation};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Pass,
    outcome::{Stage, Step, Stop},
};
use crate::{
    dependents::Dependency,
    key::{Key, KindId, Name},
    object::Object,
};

pub struct Inputs {
    pub id: ArmId,
    pub resolved: Resolved,
    pub rules: Vec<Rule>,
    pub permissions: Permissions,
}

fn target(object: &Object) -> Target {
    Target {
        name: object.metadata.name.clone(),
        controller_uid: object.metadata.controller_uid().map(String::from),
        at_provider: object.at_provider(),
    }
}

impl Targets for Pass<'_> {
    fn get(&self, kind: &KindName, namespace: &str, name: &str) -> Option<Target> {
        let key = Key { kind: KindId::named(kind)?, at: Name::new(namespace, name) };
        self.depend_on(Dependency::Object(&key));
        self.context.store.get(&key).as_deref().map(target)
    }

    fn select(&self, kind: &KindName, namespace: &str, labels: &BTreeMap<String, String>) -> Vec<Target> {
        let Some(kind) = KindId::named(kind) else { return Vec::new() };
        self.depend_on(Dependency::Labelled(kind, namespace, labels.first_key_value()));
        let matches = |object: &Object| {
            object.key != self.object.key
                && labels.iter().all(|(name, value)| object.metadata.labels.get(name) == Some(value))
        };
        self.context
            .store
            .select(kind, Some(namespace), matches)
            .iter()
            .map(|object| target(object))
            .collect()
    }
}

impl Pass<'_> {
    pub(super) fn subject(&self) -> Subject<'_> {
        let metadata = &self.object.metadata;
        // An annotation that was taken off a pinned object is put back, not replaced by the default.
        let pinned_name = self.status.pinned_id.as_deref().and_then(|id| id.rsplit('/').next());
        Subject {
            kind: self.kind,
            namespace: &metadata.namespace,
            name: &metadata.name,
            controller_uid: metadata.controller_uid(),
            external_name: metadata.annotations.external_name.as_deref().or(pinned_name),
            spec: &self.spec,
            resolved_refs: &self.status.resolved_refs,
            pinned: self.status.pinned_id.is_some(),
        }
    }

    pub(super) fn resolve(&mut self) -> Step<Resolved> {
        let resolved = azure_native_manifest::resolve(&self.subject(), self);
        self.status.resolved_refs.clone_from(&resolved.resolved_refs);
        self.await_references(&resolved, |waiting| waiting.is_place)?;
        Ok(resolved)
    }

    pub(super) fn await_references(&self, resolved: &Resolved, is_needed: fn(&Waiting) -> bool) -> Step {
        if !resolved.waiting.iter().any(is_needed) {
            return Ok(());
        }
        Err(Stop::Blocked {
            stage: Stage::Resolve,
            message: joined(&resolved.waiting),
            recheck: self.interval(),
        })
    }

    pub(super) async fn rules(&mut self) -> Step<Vec<Rule>> {
        let link = self.link().await?;
        let rules = link.rules_for(self.object.key.kind);
        let mut rules = rules
            .map_err(|cause| Stop::invalid(Stage::Connect, format!("{}: {cause}", self.object.config)))?;
        rules.extend_from_slice(self.spec.rules());
        Ok(rules)
    }

    /// Reads the Secrets that the spec names. The plan says which are missing, and whether that matters.
    pub(super) async fn load_secrets(&mut self) -> Step {
        let fields = [Some(&self.spec.for_provider), self.spec.init_provider.as_ref()];
        let names: Vec<_> = fields
            .into_iter()
            .flatten()
            .flat_map(|it| azure_native_manifest::secret_names(self.kind, it))
            .collect();
        for name in names {
            let at = Name::new(&self.object.metadata.namespace, &name);
            self.depend_on(Dependency::Secret(&at));
            let secret = self.context.secrets.get(&self.context.cluster, &at).await;
            let secret = secret.map_err(|cause| {
                Stop::failed(Stage::Resolve, format!("cannot read the Secret {at}: {cause}"))
            })?;
            self.secrets.extend(secret.map(|secret| (name, secret.content.clone())));
        }
        Ok(())
    }

    pub(super) fn memory(&self) -> Step<Memory> {
        self.status.memory.as_ref().map_or_else(|| Ok(Memory::default()), Memory::deserialize).map_err(
            |cause| {
                Stop::invalid(
                    Stage::Initialize,
                    format!("status.memory is of a later release's format: {cause}"),
                )
            },
        )
    }

    /// What `status.memory` becomes. A manifest that is only observed must not come to count as applied.
    pub(super) fn memory_after(&self, inputs: &Inputs, plan: &Plan) -> Option<Value> {
        let Permissions { create, update, .. } = inputs.permissions;
        if update || (create && self.status.memory.is_some()) {
            (!plan.memory.is_empty()).then(|| serde_json::json!(plan.memory))
        } else {
            self.status.memory.clone()
        }
    }

    /// The token of a request to reconcile that has not been acted on.
    pub(super) fn new_request(&self) -> Option<&String> {
        let token = self.object.metadata.annotations.reconcile_requested_at.as_ref();
        token.filter(|token| self.status.last_handled_reconcile_at.as_ref() != Some(token))
    }

    pub(super) fn plan(
        &self,
        inputs: &Inputs,
        observed: Option<&Value>,
        etag: Option<&str>,
        resend: bool,
    ) -> Step<Plan> {
        let may_send = if observed.is_some() { inputs.permissions.update } else { inputs.permissions.create };
        let desired = Desired {
            kind: self.kind,
            catalog: azure_native_kinds::find,
            id: &inputs.id,
            for_provider: &inputs.resolved.for_provider,
            init_provider: &inputs.resolved.init_provider,
            secrets: may_send.then_some(&self.secrets),
            rules: &inputs.rules,
        };
        let situation = Situation {
            observed,
            etag,
            memory: &self.memory()?,
            managed_elsewhere: &|id| self.context.store.is_named(id),
            now: Timestamp::now(),
            poll: self.interval(),
            forced: self.new_request().is_some(),
            resend,
        };
        azure_native_plan::plan(&desired, &situation).map_err(|cause| Stop::invalid(Stage::Resolve, cause))
    }
}

/// The first few, as one message.
pub fn joined<T: ToString>(items: &[T]) -> String {
    const SHOWN: usize = 10;
    let mut text = items.iter().take(SHOWN).map(T::to_string).collect::<Vec<_>>().join("; ");
    if items.len() > SHOWN {
        text += &format!("; and {} more", items.len() - SHOWN);
    }
    text
}
