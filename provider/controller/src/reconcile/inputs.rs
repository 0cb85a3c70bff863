//! Gathers what a plan needs from the cluster: references, Secrets and rules.

use std::{collections::BTreeMap, sync::Arc};

use azure_native_catalog::{ArmId, KindName, Part, Rule};
use azure_native_contract::ResolvedRef;
use azure_native_json::Value;
use azure_native_lifecycle::{Adopting, Flow, Observed, Outcome, Peer, Redactor, Stage};
use azure_native_manifest::{
    Adoption, Resolved, Selection, Subject, Target, Targets, Waiting, default_tenant,
};
use azure_native_plan::{Desired, Plan, Secrets, Shape, Situation};
use azure_native_wiring::{NameQuery, add_default_tags, is_found_by_name};

use super::Reconciler;
use crate::{
    cache::CachedSecret,
    coordination::{Dependency, now},
    model::{CachedObject, KindId, NamespacedName, ObjectKey, Term},
};

pub struct Inputs {
    pub id: ArmId,
    /// As the CRD has it; see [`Self::declared_at`].
    pub resolved: Resolved,
    pub rules: Vec<Rule>,
    pub tenant: String,
    pub default_tags: BTreeMap<String, String>,
    /// The names that were taken out of `resolved`.
    pub names: Vec<NameQuery>,
}

impl Inputs {
    /// The fields at one API version: with `armBody` lifted into them, and the config's tenant and tags.
    pub fn declared_at(&self, shape: &Shape) -> Flow<Resolved> {
        let mut declared = self.resolved.clone();
        (shape.apply(&mut declared.for_provider, &mut declared.init_provider))
            .map_err(|cause| Outcome::invalid(Stage::Resolve, cause))?;
        default_tenant(shape.kind(), &mut declared, &self.tenant);
        add_default_tags(
            shape.kind(),
            &mut declared.for_provider,
            &declared.init_provider,
            &self.default_tags,
        );
        Ok(declared)
    }
}

/// The resource as a plan gets it.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub body: Option<&'a Value>,
    pub etag: Option<&'a str>,
    pub parts: &'a [Part],
}

pub fn messages(waiting: &[Waiting]) -> Vec<String> {
    waiting.iter().map(Waiting::to_string).collect()
}

/// What a result in `status.resolvedRefs` is of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ResultSort {
    Reference,
    Name,
    Value,
}

impl ResultSort {
    fn of(result: &ResolvedRef) -> Self {
        match result {
            _ if is_found_by_name(result) => Self::Name,
            _ if azure_native_manifest::is_choice_of_a_value(result) => Self::Value,
            _ => Self::Reference,
        }
    }
}

/// The Secrets and ConfigMaps that the spec names, and that exist.
#[derive(Default)]
pub struct LoadedSecrets {
    pub by_name: Secrets,
    pub config_maps: Secrets,
    /// See [`SecretHistory::add`](crate::cache::SecretHistory::add).
    pub versions: String,
}

fn target(object: &CachedObject) -> Target {
    Target {
        name: object.metadata.name.clone(),
        controller_uid: object.metadata.controller_uid().map(String::from),
        at_provider: object.at_provider().map(Arc::new),
    }
}

impl Targets for Reconciler<'_> {
    fn get(&self, kind: &KindName, namespace: &str, name: &str) -> Option<Target> {
        let key = ObjectKey { kind: KindId::named(kind)?, at: NamespacedName::new(namespace, name) };
        self.depend_on(Dependency::Object(&key));
        self.context.objects.get(&key).as_deref().map(target)
    }

    fn select(&self, kind: &KindName, namespace: &str, wanted: Selection) -> Vec<Target> {
        let Some(kind) = KindId::named(kind) else { return Vec::new() };
        let terms = Term::of_selection(kind, namespace, wanted);
        self.context.dependents.add_selector(&self.object.key, &terms);
        let matches = |object: &CachedObject| {
            object.key != self.object.key
                && *object.key.at.namespace == *namespace
                && object.is_selected_by(wanted)
        };
        self.context.objects.select(kind, &terms, matches).iter().map(|object| target(object)).collect()
    }

    fn is_active(&self, kind: &KindName) -> bool {
        KindId::named(kind).is_some_and(|kind| self.context.active_kinds.lock().contains(&kind))
    }

    fn may_reach(&self, namespace: &str) -> bool {
        self.context
            .settings
            .shared_namespaces
            .as_ref()
            .is_none_or(|shared| shared.iter().any(|it| it == namespace))
    }
}

impl Reconciler<'_> {
    pub(super) fn subject(&self) -> Subject<'_> {
        let (metadata, state) = (&self.object.metadata, self.lifecycle.state());
        let pinned = state.binding().owned();
        Subject {
            kind: self.kind,
            namespace: &metadata.namespace,
            name: &metadata.name,
            controller_uid: metadata.controller_uid(),
            // An annotation that was taken off a pinned object is put back, not replaced by the default.
            external_name: metadata.annotations.external_name.as_deref().or(pinned.map(ArmId::name)),
            spec: &self.spec,
            resolved_refs: state.resolved_refs(),
            pinned: pinned.is_some(),
        }
    }

    /// An object that has applied nothing resolves only its place, until it knows what Azure has.
    pub(super) fn resolve(&mut self, is_known_absent: bool) -> Resolved {
        let subject = self.subject();
        let resolved = match (self.lifecycle.adopting(now()), self.lifecycle.state().at_provider()) {
            (Some(Adopting { is_restore, may_arrive }), Some(shown)) => {
                let adoption =
                    Adoption { at_provider: &Value::Object(shown.clone()), is_restore, may_arrive };
                azure_native_manifest::resolve_adopting(&subject, self, adoption)
            }
            (Some(_), None) if !is_known_absent => azure_native_manifest::resolve_place(&subject, self),
            _ => azure_native_manifest::resolve(&subject, self),
        };
        self.keep_results(ResultSort::Reference, &resolved.resolved_refs);
        resolved
    }

    pub(super) async fn rules(&mut self, id: &ArmId) -> Flow<Vec<Rule>> {
        let rules = self.session().await?.rules_for(self.object.key.kind, self.whole_kind(id));
        let mut rules = rules
            .map_err(|cause| Outcome::invalid(Stage::Connect, format!("{}: {cause}", self.object.config)))?;
        rules.extend_from_slice(self.spec.rules());
        Ok(rules)
    }

    /// Replaces one sort of the stored results, and keeps the others.
    pub(super) fn keep_results(&mut self, sort: ResultSort, results: &[ResolvedRef]) {
        let others = self.lifecycle.state().resolved_refs().iter().filter(|it| ResultSort::of(it) != sort);
        let mut all: Vec<_> =
            others.chain(results.iter().filter(|it| ResultSort::of(it) == sort)).cloned().collect();
        all.sort_by_key(ResultSort::of);
        self.lifecycle.on_resolved(&all);
    }

    /// Reads the Secrets and ConfigMaps that the spec names, once, and resolves `valuesFrom`. The plan says
    /// which Secrets are missing, and whether that matters.
    pub(super) async fn load_secrets(&mut self) -> Flow {
        if self.secrets.is_some() {
            return Ok(());
        }
        let halves = [Some(&self.spec.for_provider), self.spec.init_provider.as_ref()];
        let of_values = azure_native_wiring::secret_names(&self.spec, self.lifecycle.value_traces());
        let names: Vec<_> = (halves.into_iter().flatten())
            .flat_map(|it| azure_native_manifest::secret_names(self.kind, it))
            .chain(of_values.into_iter().map(String::from))
            .collect();
        let (mut loaded, mut found) = (LoadedSecrets::default(), Vec::new());
        for name in names {
            let secret = self.secret(&name, Stage::Resolve).await?;
            loaded.by_name.extend(secret.as_ref().map(|secret| (name, secret.content.clone())));
            found.extend(secret);
        }
        for name in azure_native_wiring::config_map_names(&self.spec) {
            let config_map = self.config_map(name, Stage::Resolve).await?;
            loaded.config_maps.extend(config_map.map(|it| (name.to_owned(), it.content.clone())));
        }
        self.resolve_values(&loaded);
        found.extend(self.rendered_secrets());
        self.secrets = Some(LoadedSecrets { versions: self.history.add(found), ..loaded });
        self.lifecycle.redactor = Redactor::new(self.history.values());
        Ok(())
    }

    pub(super) fn in_namespace(&self, name: &str) -> NamespacedName {
        NamespacedName::new(&self.object.metadata.namespace, name)
    }

    /// Reads a Secret of the object's namespace, and has the object woken when it changes.
    pub(super) async fn secret(&self, name: &str, stage: Stage) -> Flow<Option<Arc<CachedSecret>>> {
        let at = self.in_namespace(name);
        self.depend_on(Dependency::Secret(&at));
        let secret = self.context.secrets.get(&self.context.cluster, &at).await;
        secret.map_err(|cause| Outcome::unavailable(stage, format!("cannot read the Secret {at}: {cause}")))
    }

    pub(super) async fn config_map(&self, name: &str, stage: Stage) -> Flow<Option<Arc<CachedSecret>>> {
        let at = self.in_namespace(name);
        self.depend_on(Dependency::ConfigMap(&at));
        self.context.config_maps_needed.notify_one();
        let config_map = self.context.config_maps.get(&self.context.cluster, &at).await;
        config_map
            .map_err(|cause| Outcome::unavailable(stage, format!("cannot read the ConfigMap {at}: {cause}")))
    }

    pub(super) fn loaded_secrets(&self) -> Option<&Secrets> {
        self.secrets.as_ref().map(|secrets| &secrets.by_name)
    }

    /// `earlier` is the resource at the memory's API version.
    pub(super) fn plan(
        &self,
        inputs: &Inputs,
        shape: &Shape,
        Seen { body, etag, parts }: Seen,
        earlier: Option<&Value>,
    ) -> Flow<Plan> {
        let (permissions, declared) = (self.lifecycle.permissions(), inputs.declared_at(shape)?);
        let may_send = if body.is_some() { permissions.update } else { permissions.create };
        let desired = Desired {
            kind: shape.kind(),
            catalog: azure_native_kinds::find,
            id: &inputs.id,
            for_provider: &declared.for_provider,
            init_provider: &declared.init_provider,
            secrets: self.loaded_secrets().filter(|_| may_send),
            rules: &self.values.rules().chain(inputs.rules.iter().cloned()).collect::<Vec<_>>(),
        };
        let situation = Situation {
            observed: body,
            etag,
            parts,
            rejections: self.lifecycle.rejections(),
            memory: &self.lifecycle.state().memory()?,
            managed_elsewhere: &|id| {
                self.peers(self.context.objects.bound_to(id)).iter().any(Peer::manages_resource)
            },
            now: now().wall,
            poll: self.lifecycle.poll_interval(),
            forced: self.lifecycle.new_request().is_some(),
            resend: matches!(Observed::of(shape.kind(), body), Observed::Failed(_)),
        };
        self.values
            .concealed
            .plan(shape, &desired, &situation, earlier)
            .map_err(|cause| Outcome::invalid(Stage::Resolve, cause))
    }
}
