//! Carries out a deletion.

use azure_native_catalog::ArmId;
use azure_native_contract::FINALIZER;
use azure_native_lifecycle::{
    Action, Delete, DeleteFacts, Flow, Identity, LeftBecause, Neighbours, Outcome, Request, Stage,
    may_be_below,
};
use serde_json::json;

use super::{Reconciler, inputs::messages, write::ReadBack};
use crate::{
    coordination::{Dependency, now},
    kubernetes::Precondition,
};

const STAGE: Stage = Stage::Write(Action::Delete);

impl Reconciler<'_> {
    pub(super) async fn delete(&mut self, read_back: Option<ReadBack>) -> Flow {
        let (finished, mut read) = read_back.map(|it| (it.finished, it.read)).unzip();
        let takes_contents = self.kind.contents.is_some() && self.object.metadata.annotations.delete_contents;
        let mut facts = DeleteFacts {
            deletion: self.kind.deletion.clone(),
            guards_contents: self.kind.contents.is_some() && !takes_contents,
            other_finalizers: self.other_finalizers(),
            finished,
            ..DeleteFacts::default()
        };
        loop {
            facts.observed = read.as_ref().map(|read| read.observed.clone());
            match self.lifecycle.delete(&facts, now())? {
                Delete::NeedIdentity => facts.identity = Some(self.identity().await?),
                Delete::NeedClaim(id) => facts.claim = Some(self.claim(&id)),
                Delete::NeedRead(id) => read = Some(self.read(&id).await?),
                Delete::NeedNeighbours { id, with_unbound } => {
                    facts.neighbours = Some(self.neighbours(&id, with_unbound, takes_contents));
                }
                Delete::NeedContents(id) => facts.contents = Some(self.contents(&id).await?),
                Delete::Send(id) => {
                    // Whatever comes of it, all that was seen before is outdated.
                    let seen = read.take();
                    (facts.neighbours, facts.contents) = (None, None);
                    if let Some(seen) = seen
                        && let Some(write) = azure_native_plan::deletion(self.kind, &id, seen.etag())
                        && let Some(lock) = self.lock_family(&id, &seen, Action::Delete)?
                    {
                        let read_back =
                            self.send(&id, Request { action: Action::Delete, write: &write }, lock).await?;
                        (facts.finished, read) = (Some(read_back.finished), Some(read_back.read));
                    }
                }
                Delete::RemoveFinalizer(left) => return self.remove_finalizer(left).await,
            }
        }
    }

    fn other_finalizers(&self) -> Vec<String> {
        self.object.metadata.finalizers.iter().filter(|it| *it != FINALIZER).cloned().collect()
    }

    async fn identity(&mut self) -> Flow<Identity> {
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
        let unbound = with_unbound.then(|| objects.select(self.object.key.kind, None, |it| it.may_name(id)));
        Neighbours {
            // In this order, so that one that finds its ID meanwhile is seen in one or the other.
            namesakes: self.peers(unbound.into_iter().flatten().chain(objects.bound_to(id))),
            below: self.peers(objects.below(id)),
            unreadable_kinds: self
                .context
                .unreadable_kinds
                .crds(|kind| may_be_below(kind.load(), id, takes_contents)),
        }
    }

    async fn contents(&mut self, id: &ArmId) -> Flow<Vec<String>> {
        let collection = id.join(self.kind.contents.as_deref().unwrap_or_default());
        let collection = collection.map_err(|cause| Outcome::invalid(STAGE, cause))?;
        match self.session().await?.list(&collection, &self.kind.api_version).await {
            Ok(listed) => Ok(listed
                .iter()
                .map(|item| item["id"].as_str().unwrap_or("a resource with no ID").into())
                .collect()),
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
