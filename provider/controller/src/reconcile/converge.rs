//! Carries out creation, adoption and update.

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::ReadBy;
use azure_native_lifecycle::{Converge, Flow, Observed, Outcome, Removals, Stage, Wait};
use azure_native_plan::Plan;

use super::{Reconciler, inputs::Inputs, write::ReadBack};
use crate::{coordination::now, model::KindId};

impl Reconciler<'_> {
    pub(super) async fn converge(&mut self, read_back: Option<ReadBack>) -> Flow {
        let (mut finished, mut unused) = read_back.map(|it| (it.finished, it.read)).unzip();
        let mut inputs = self.gather().await?;
        let id = inputs.id.clone();
        if self.lifecycle.permissions().writes() {
            unused = self.require_ownership(&id).await?.or(unused);
        }
        self.load_secrets().await?;
        self.complete(&mut inputs)?;
        if self.stays_at_rest(&inputs).await {
            return Ok(());
        }
        let is_adopting = self.lifecycle.adopting(now()).is_some();
        // Round again after a write that ended at once, and when a read has to be made again.
        loop {
            let read = match unused.take() {
                Some(read) => read,
                None => self.read(&id).await?,
            };
            self.lifecycle.require_visible_owners(&read.observed, &self.unreadable_rivals(&id))?;
            let action = self.lifecycle.on_observed(&id, &read.observed, finished, now())?;
            self.lifecycle.require_fit(read.misfit.as_ref())?;
            let is_current =
                self.provide_passwords(action).await? && !(is_adopting && self.resolve_values_again());
            if is_adopting || !is_current {
                // Again, now that its resource has been read.
                inputs.resolved = self.resolve(read.observed == Observed::Absent);
                self.complete(&mut inputs)?;
            }
            if !is_current {
                continue;
            }
            if !self.values.waiting.is_empty() {
                // What it waits for may be waiting for its keys.
                drop(self.publish(&inputs, &read, None).await);
            }
            self.lifecycle.require_references(action, self.references(&inputs.resolved.waiting))?;
            let has_inline_children =
                read.shape.kind().body.fields.iter().any(|field| field.children.is_some())
                    || read.shape.kind().behaviour.read_by == ReadBy::Post;
            if self.lifecycle.needs_second_read(action, has_inline_children) {
                continue;
            }
            self.look_up_names(&mut inputs, action).await?;
            let plan = self.plan_read(&inputs, &read).await?;
            if self.lifecycle.publishes_before_writing(action, &plan) {
                drop(self.publish(&inputs, &read, Some(&plan)).await);
            }
            let removals = self.removals(&plan);
            match self.lifecycle.on_plan(action, &read.observed, &plan, &removals, finished, now())? {
                Converge::Rest(verdict) => {
                    self.lifecycle.on_postponed(&read.shape, &plan);
                    if !self.has_outgrown(&id, &read.shape)? {
                        self.forget_values_that_are_gone(&inputs, &read, &plan)?;
                        return self.publish(&inputs, &read, Some(&plan)).await.and(verdict);
                    }
                }
                Converge::Send(request) => {
                    if let Some(lock) = self.lock_family(&id, &read, action)? {
                        let read_back = self.send(&id, request, lock).await?;
                        (finished, unused) = (Some(read_back.finished), Some(read_back.read));
                    }
                }
            }
        }
    }

    async fn gather(&mut self) -> Flow<Inputs> {
        self.require_typed()?;
        let resolved = self.resolve(false);
        if resolved.waiting.iter().any(|waiting| waiting.is_place) {
            return Err(Wait::References(self.references(&resolved.waiting).messages).into());
        }
        let session = self.session().await?;
        let identity = azure_native_manifest::identify(&self.subject(), &resolved, &session.subscription_id);
        let identity = identity.map_err(|cause| Outcome::invalid(Stage::Initialize, cause))?;
        self.lifecycle.on_identity(&identity.id)?;
        self.initialize(&identity).await?;
        let rules = self.rules(&identity.id).await?;
        let default_tags = if self.lifecycle.permissions().writes() {
            session.default_tags().clone()
        } else {
            BTreeMap::new()
        };
        Ok(Inputs {
            id: identity.id,
            resolved,
            rules,
            tenant: session.tenant_id.clone(),
            default_tags,
            names: Vec::new(),
        })
    }

    /// Adds to freshly resolved references what comes from elsewhere.
    fn complete(&self, inputs: &mut Inputs) -> Flow {
        self.apply_values(inputs)?;
        self.recall_names(inputs)
    }

    fn removals(&self, plan: &Plan) -> Removals {
        let (mut removals, namespace) = (Removals::default(), &self.object.key.at.namespace);
        let mut kinds = BTreeSet::new();
        for child in plan.writes.iter().take(1).flat_map(|write| &write.removed_children) {
            for kind in KindId::standing_for(child) {
                let namesakes = self.context.objects.that_may_name(kind, child);
                let namesakes = self.peers(namesakes.iter().filter(|it| it.key.at.namespace == *namespace));
                removals.namesakes.extend(namesakes.into_iter().map(|peer| (child.clone(), peer)));
                kinds.insert(kind);
            }
        }
        if !kinds.is_empty() {
            removals.unreadable_kinds = self.context.unreadable_kinds.crds(|kind| kinds.contains(&kind));
        }
        removals
    }
}
