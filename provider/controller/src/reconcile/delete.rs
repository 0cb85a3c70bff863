//! Carries out a deletion.

use azure_native_catalog::{ArmId, Deletion, Kind, Naming};
use azure_native_contract::FINALIZER;
use azure_native_json::Value;
use azure_native_lifecycle::{
    Action, Delete, DeleteFacts, Finished, Flow, Identity, LeftBecause, Neighbours, Outcome, Request, Stage,
    may_be_below,
};
use azure_native_plan::{Remains, Write, deletion};
use serde_json::json;

use super::{Reconciler, inputs::messages, observe::Read, write::ReadBack};
use crate::{
    coordination::{Dependency, now},
    kubernetes::Precondition,
    model::KindId,
};

const STAGE: Stage = Stage::Write(Action::Delete);

impl Reconciler<'_> {
    pub(super) async fn delete(&mut self, read_back: Option<ReadBack>) -> Flow {
        let (finished, mut read) = read_back.map(|it| (it.finished, it.read)).unzip();
        let mut facts =
            DeleteFacts { other_finalizers: self.other_finalizers(), finished, ..DeleteFacts::default() };
        loop {
            let kind = self.kind_to_delete(facts.identity.as_ref());
            let takes_contents = kind.contents.is_some() && self.object.metadata.annotations.delete_contents;
            let write = read.as_ref().and_then(|read| self.deletion(read));
            let has_nothing_to_send = write.is_none()
                && read.as_ref().is_some_and(|read| read.resource.is_some())
                && facts.finished != Some(Finished::Deleted);
            facts.deletion = if has_nothing_to_send { Deletion::Keep } else { kind.deletion.clone() };
            facts.is_setting = matches!(kind.naming, Naming::Fixed(_));
            facts.guards_contents = kind.contents.is_some() && !takes_contents;
            facts.observed = read.as_ref().map(|read| read.observed.clone());
            match self.lifecycle.delete(&facts, now())? {
                Delete::NeedIdentity => facts.identity = Some(self.identity().await?),
                Delete::NeedClaim(id) => facts.claim = Some(self.claim(&id)),
                Delete::NeedRead(id) => read = Some(self.read(&id).await?),
                Delete::NeedNeighbours { id, with_unbound } => {
                    facts.neighbours = Some(self.neighbours(&id, with_unbound, takes_contents));
                }
                Delete::NeedContents(id) => {
                    let seen_at = read.as_ref().map_or(kind, |read| read.shape.kind());
                    facts.contents = Some(self.contents(&id, seen_at).await?);
                }
                Delete::Send(id) => {
                    // Whatever comes of it, all that was seen before is outdated.
                    let seen = read.take();
                    (facts.neighbours, facts.contents) = (None, None);
                    if let Some(seen) = seen
                        && let Some(write) = write
                        && let Some(lock) = self.lock_family(&id, &seen, Action::Delete)?
                    {
                        if self.has_generated_passwords() {
                            self.lifecycle.before_deleting_with_passwords();
                        }
                        let read_back =
                            self.send(&id, Request { action: Action::Delete, write: &write }, lock).await?;
                        (facts.finished, read) = (Some(read_back.finished), Some(read_back.read));
                    }
                }
                Delete::RemoveFinalizer(left) => {
                    if left.is_none() && self.lifecycle.may_delete_passwords(facts.observed.as_ref()) {
                        self.delete_passwords().await?;
                    }
                    let left =
                        left.or_else(|| self.subscription_left(kind).filter(|_| facts.observed.is_some()));
                    return self.remove_finalizer(left).await;
                }
            }
        }
    }

    fn deletion(&self, read: &Read) -> Option<Write> {
        // One that cannot be read must not hinder a deletion.
        let memory = &self.lifecycle.state().memory().unwrap_or_default();
        deletion(Remains {
            kind: read.shape.kind(),
            id: &read.id,
            observed: read.body()?,
            etag: read.etag(),
            memory,
        })
    }

    fn kind_to_delete(&self, identity: Option<&Identity>) -> &'static Kind {
        match (self.lifecycle.state().binding().owned(), identity) {
            (Some(id), _) | (None, Some(Identity::Named(id))) => self.whole_kind(id),
            _ => self.kind,
        }
    }

    fn subscription_left(&self, kind: &Kind) -> Option<LeftBecause> {
        let (path, at_provider) = (kind.subscription.as_ref()?, self.object.at_provider()?);
        Some(LeftBecause::Subscription(path.find(&at_provider)?.as_str()?.to_owned()))
    }

    fn other_finalizers(&self) -> Vec<String> {
        self.object.metadata.finalizers.iter().filter(|it| *it != FINALIZER).cloned().collect()
    }

    async fn identity(&mut self) -> Flow<Identity> {
        // Or an object that is made with our finalizer, and deleted, would take any resource with it.
        if self.kind.is_generic() && self.require_typed().is_err() {
            return Ok(Identity::Invalid);
        }
        let resolved = azure_native_manifest::resolve_place(&self.subject(), self);
        if !resolved.waiting.is_empty() {
            return Ok(Identity::Waiting(messages(&resolved.waiting)));
        }
        self.lifecycle.on_resolved(&resolved.resolved_refs);
        let session = self.session().await?;
        let identity = azure_native_manifest::identify(&self.subject(), &resolved, &session.subscription_id);
        Ok(identity.map_or(Identity::Invalid, |identity| Identity::Named(identity.id)))
    }

    fn neighbours(&self, id: &ArmId, with_unbound: bool, takes_contents: bool) -> Neighbours {
        self.depend_on(Dependency::Ownership(id));
        let objects = &self.context.objects;
        let kinds = if with_unbound { KindId::standing_for(id) } else { Vec::new() };
        let unbound: Vec<_> = kinds.into_iter().flat_map(|kind| objects.that_may_name(kind, id)).collect();
        let may_be_in_the_way = |kind: KindId| {
            may_be_below(kind.load(), id, takes_contents)
                || (kind != self.object.key.kind && kind.may_stand_for(id))
        };
        Neighbours {
            // In this order, so that one that finds its ID meanwhile is seen in one or the other.
            namesakes: self.peers(unbound.into_iter().chain(objects.bound_to(id))),
            below: self.peers(objects.below(id)),
            unreadable_kinds: self.context.unreadable_kinds.crds(may_be_in_the_way),
        }
    }

    async fn contents(&mut self, id: &ArmId, kind: &Kind) -> Flow<Vec<String>> {
        let collection = id.join(kind.contents.as_deref().unwrap_or_default());
        let collection = collection.map_err(|cause| Outcome::invalid(STAGE, cause))?;
        let (mut ids, mut more) = (Vec::new(), 0);
        let note = |item: Value| match item["id"].as_str() {
            Some(id) => ids.push(id.to_owned()),
            None => more += 1,
        };
        match self.session().await?.list(&collection, &kind.api_version, note).await {
            Ok(()) => Ok(ids.into_iter().chain((more > 0).then(|| format!("{more} with no ID"))).collect()),
            Err(error) => Err(self.on_azure_error(STAGE, error).await),
        }
    }

    async fn remove_finalizer(&mut self, left: Option<LeftBecause>) -> Flow {
        let (others, deleted_at) = (self.other_finalizers(), self.object.metadata.deletion_timestamp);
        self.lifecycle.before_release(left.as_ref(), !others.is_empty());
        self.record_notices();
        if !others.is_empty() {
            self.object.store_if(Precondition::ResourceVersion, &mut self.lifecycle).await?;
        }
        self.object.patch_metadata(json!({ "finalizers": others })).await?;
        if others.is_empty() {
            self.context.evict(&self.object.key, &self.object.metadata.uid);
        }
        let took = deleted_at.map(|at| now().age(at)).unwrap_or_default();
        self.context.metrics.deletion.observe(self.object.key.kind, took);
        Err(Outcome::Released)
    }
}
