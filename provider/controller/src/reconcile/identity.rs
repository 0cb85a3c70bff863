//! Finds the resource that an object stands for, and who else names it.

use azure_native_catalog::ArmId;
use azure_native_contract::{FINALIZER, annotation};
use azure_native_lifecycle::{ClaimResult, Flow, Outcome, Ownership, Peer, Stage};
use azure_native_manifest::Identity;
use serde_json::json;

use super::{Reconciler, observe::Read, usage};
use crate::{
    context::Context,
    coordination::Dependency,
    model::{CachedObject, ObjectKey},
};

/// Releases a claim, if it was taken, and wakes those that wait for that.
pub struct Claim<'a> {
    context: &'a Context,
    id: ArmId,
    key: ObjectKey,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if self.context.claims.release(&self.id, &self.key) {
            self.context.wake_dependents(Dependency::Claim(&self.id), Some(&self.key));
        }
    }
}

impl Reconciler<'_> {
    /// Stores the finalizer, the external name and the usage, all of which must precede the first write.
    pub(super) async fn initialize(&mut self, identity: &Identity) -> Flow {
        let (context, metadata, is_new) = (self.context, &self.object.metadata, !self.object.has_finalizer());
        let is_joining = is_new || !usage::is_recorded(context, &self.object);
        if is_joining {
            // Before the finalizer, since an object that has it needs credentials in order to go.
            usage::hold(context, &self.object).await?;
        }
        let mut patch = json!({});
        if is_new {
            patch["finalizers"] = metadata.finalizers.iter().map(String::as_str).chain([FINALIZER]).collect();
        }
        if metadata.annotations.external_name.is_none() {
            patch["annotations"] = json!({ annotation::EXTERNAL_NAME: identity.external_name });
        }
        if patch != json!({}) {
            self.object.patch_metadata(patch).await?;
        }
        if is_joining {
            context.configs.on_joined(&self.object.key);
        }
        if usage::is_recorded(context, &self.object) {
            return Ok(());
        }
        usage::record(context, &self.object).await.map_err(|cause| {
            Outcome::unavailable(Stage::Connect, format!("cannot record the config's usage: {cause}"))
        })
    }

    /// If it is granted, no other object can take `id` until this reconcile ends.
    pub(super) fn claim(&mut self, id: &ArmId) -> ClaimResult {
        let context = self.context;
        self.claim.get_or_insert_with(|| Claim { context, id: id.clone(), key: self.object.key.clone() });
        let ask = || context.claims.claim(id, &self.object, &context.objects);
        let first = ask();
        if first == ClaimResult::Granted {
            return first;
        }
        self.depend_on(Dependency::Ownership(id));
        if matches!(first, ClaimResult::ClaimedBy(_)) {
            self.depend_on(Dependency::Claim(id));
        }
        // Asked again, since the other may have gone before we were registered to hear of it.
        ask()
    }

    /// Gives the read that this took, if it took one.
    pub(super) async fn require_ownership(&mut self, id: &ArmId) -> Flow<Option<Read>> {
        let claim = self.claim(id);
        if self.lifecycle.on_claim(id, &claim, None)? == Ownership::Ours {
            return Ok(None);
        }
        let read = self.read(id).await?;
        self.lifecycle.on_claim(id, &claim, Some(&read.observed))?;
        Ok(Some(read))
    }

    /// The others among `objects`.
    pub(super) fn peers(&self, objects: impl IntoIterator<Item = impl AsRef<CachedObject>>) -> Vec<Peer> {
        let others = objects.into_iter().filter(|other| other.as_ref().key != self.object.key);
        others.map(|other| other.as_ref().as_peer_of(&self.object)).collect()
    }
}
