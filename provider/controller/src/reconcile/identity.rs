//! Which resource an object stands for, and whether it owns it.

use azure_native_catalog::ArmId;
use azure_native_contract::{FINALIZER, annotation};
use azure_native_manifest::{Identity, Resolved};
use serde_json::json;

use super::{
    Pass,
    outcome::{Stage, Step, Stop},
};
use crate::{dependents::Dependency, key::Key, object::Tie, store::Standing, usages};

impl Pass<'_> {
    pub(super) fn pinned_id(&self) -> Step<Option<ArmId>> {
        let pinned = self.status.pinned_id.as_deref().map(str::parse::<ArmId>).transpose();
        let pinned =
            pinned.map_err(|cause| Stop::invalid(Stage::Initialize, format!("status.pinnedId: {cause}")))?;
        match pinned {
            Some(id) if !id.arm_type().eq_ignore_ascii_case(&self.kind.arm_type) => Err(Stop::invalid(
                Stage::Initialize,
                format!("status.pinnedId is not of the type {}", self.kind.arm_type),
            )),
            pinned => Ok(pinned),
        }
    }

    /// The ID that the manifest gives, which must be the pinned one if there is one.
    pub(super) fn identify(&self, resolved: &Resolved, subscription: &str) -> Step<Identity> {
        let identity = azure_native_manifest::identify(&self.subject(), resolved, subscription);
        let identity = identity.map_err(|cause| Stop::invalid(Stage::Initialize, cause))?;
        match self.pinned_id()? {
            Some(pinned) if pinned != identity.id => Err(Stop::invalid(
                Stage::Initialize,
                format!(
                    "this object owns {pinned}, but its external name or its config's subscription now gives {}. \
                     A resource cannot be renamed or moved: undo the change, or delete the object, which deletes \
                     the original, and create it anew",
                    identity.id
                ),
            )),
            _ => Ok(identity),
        }
    }

    /// Stores the finalizer, the external name and the usage, all of which must precede the first write.
    pub(super) async fn initialize(&mut self, external_name: &str) -> Step {
        let metadata = &self.object.metadata;
        let mut patch = json!({});
        if !self.object.has_finalizer() {
            patch["finalizers"] = metadata.finalizers.iter().map(String::as_str).chain([FINALIZER]).collect();
        }
        if metadata.annotations.external_name.is_none() {
            patch["annotations"] = json!({ annotation::EXTERNAL_NAME: external_name });
        }
        if patch != json!({}) {
            self.patch_metadata(patch).await?;
        }
        let tracked = usages::track(self.context, &self.object).await;
        tracked.map_err(|cause| {
            Stop::failed(Stage::Connect, format!("cannot record the config's usage: {cause}"))
        })
    }

    /// The other object that owns `id`, if one does. Otherwise no other can take it until this pass ends.
    pub(super) fn rival_owner(&mut self, id: &ArmId) -> Step<Option<Key>> {
        let mut standing = self.context.store.claim(id, &self.object);
        if standing != Standing::Owner {
            // Asked again, since the rival may have gone before we were registered to hear of it.
            self.depend_on(Dependency::Ownership(id));
            if matches!(standing, Standing::ClaimedBy(_)) {
                self.depend_on(Dependency::Claim(id));
            }
            standing = self.context.store.claim(id, &self.object);
        }
        match standing {
            Standing::Owner => {
                self.claim = Some(id.clone());
                Ok(None)
            }
            Standing::OwnedBy(owner) => Ok(Some(owner)),
            Standing::ClaimedBy(rival) => Err(Stop::Blocked {
                stage: Stage::Initialize,
                message: format!("waiting for {rival}, which also names {id}"),
                recheck: self.next_look(),
            }),
        }
    }

    pub(super) fn require_ownership(&mut self, id: &ArmId) -> Step {
        let Some(owner) = self.rival_owner(id)? else {
            // An heir takes the pin in the same write that ends its wait, or the old owner would see neither.
            if self.status.contended_id.take().is_some() && self.object.id() == Some(id) {
                self.status.pinned_id = Some(id.to_string());
            }
            return Ok(());
        };
        (self.status.pinned_id, self.status.contended_id) = (None, Some(id.to_string()));
        self.set_not_ready("Unavailable", None);
        let message = format!(
            "conflict: {id} is owned by {owner}, so this object neither writes nor deletes it. \
             Remove one of the two, or give this one the managementPolicies [Observe]"
        );
        Err(Stop::Invalid(Stage::Initialize, message))
    }

    /// What was learnt of one resource says nothing about another that the object has been pointed at.
    pub(super) fn forget_other_resource(&mut self, id: &ArmId) {
        if !self.object.is(Tie::Pinned) && self.object.id().is_some_and(|known| known != id) {
            (self.status.at_provider, self.status.memory) = (None, None);
        }
    }
}
