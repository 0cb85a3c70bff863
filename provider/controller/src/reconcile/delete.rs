//! Deletion. The finalizer goes only when nothing would be left behind, and nothing goes by surprise.

use azure_native_arm::{self as arm, Method, ProvisioningState};
use azure_native_catalog::{ArmId, Deletion};
use azure_native_contract::{FINALIZER, Permissions, annotation};
use serde_json::{Value, json};

use super::{
    Pass,
    inputs::joined,
    observe::Read,
    outcome::{Stage, Step, Stop},
    status::age,
    write::Request,
};
use crate::{
    dependents::Dependency,
    object::{Object, Tie},
    record::Action,
};

const STAGE: Stage = Stage::Write(Action::Delete);

impl Pass<'_> {
    pub(super) async fn delete(&mut self, permissions: Permissions) -> Step {
        if !self.object.has_finalizer() {
            return Err(Stop::Done);
        }
        self.set_not_ready("Deleting", None);
        if !permissions.delete {
            return self.let_go().await;
        }
        let Some(id) = self.owned_id().await? else {
            if self.scratch.was_restored {
                return self
                    .leave("The object was deleted before it had adopted its resource, which stays in Azure")
                    .await;
            }
            return self.let_go().await;
        };
        let reset = match &self.kind.deletion {
            Deletion::Delete => None,
            Deletion::Reset(body) => Some(body),
            Deletion::Keep => {
                return self.leave(&format!("{id} stays in Azure, which cannot delete it")).await;
            }
        };
        if let Some(owner) = self.rival_owner(&id)? {
            return self.leave(&format!("{id} stays in Azure, and is now owned by {owner}")).await;
        }
        self.await_other_finalizers()?;
        loop {
            let read = self.read(&id).await?;
            match read.state() {
                None if self.deleted => return self.let_go().await,
                None => {
                    self.confirm_absence()?;
                    return self.let_go().await;
                }
                Some(_) if self.deleted && reset.is_some() => return self.let_go().await,
                // Reads can lag behind a deletion.
                Some(_) if self.wrote => {
                    return Err(Stop::Pending(self.context.timing.after_failure(self.scratch.writes)));
                }
                Some(ProvisioningState::Busy(state)) if state.eq_ignore_ascii_case("Deleting") => {
                    return Err(Stop::Pending(self.next_look()));
                }

                Some(_) => {}
            }
            self.await_heir(&id)?;
            self.await_protected_children(&id)?;
            self.await_contents(&id).await?;
            if self.take_hold(&id, &read, Action::Delete)? {
                self.send(self.deletion(&id, reset, &read)).await?;
                self.read_back(&id).await?;
            }
        }
    }

    /// Without a pin nothing was ever created. But an observer that is allowed to delete, and deleted before
    /// its next pass, still means the resource that it observed, if its manifest still gives that one.
    async fn owned_id(&mut self) -> Step<Option<ArmId>> {
        if self.object.is(Tie::Observing)
            && let Ok(resolved) = self.resolve()
        {
            let link = self.link().await?;
            let named = self.identify(&resolved, &link.connection.subscription_id).ok().map(|it| it.id);
            self.status.pinned_id = named.filter(|id| self.object.id() == Some(id)).map(String::from);
        }
        self.pinned_id()
    }

    fn deletion<'a>(&self, id: &'a ArmId, reset: Option<&'a Value>, read: &Read) -> Request<'a> {
        let (method, summary) = match reset {
            None => (Method::Delete, format!("Requested the deletion of {id}")),
            Some(_) => (Method::Put, format!("Requested a reset of {id}, which Azure cannot delete")),
        };
        // Some services, such as API Management, refuse a deletion that does not say which version it means.
        let if_match = read.resource.as_ref().and_then(|resource| resource.etag.as_ref()).map(|_| "*");
        let write = arm::Write { method, id, api_version: &self.kind.api_version, body: reset, if_match };
        Request { action: Action::Delete, write, memory_on_attempt: None, memory_on_success: None, summary }
    }

    fn wait_for(&mut self, what: &str) -> Step {
        Err(Stop::Blocked {
            stage: STAGE,
            message: format!("deletion waits for {what}"),
            recheck: self.next_look(),
        })
    }

    /// As in Crossplane, other controllers get to finish with the resource first.
    fn await_other_finalizers(&mut self) -> Step {
        let others: Vec<_> =
            self.object.metadata.finalizers.iter().filter(|it| *it != FINALIZER).cloned().collect();
        if others.is_empty() {
            Ok(())
        } else {
            self.wait_for(&format!("the other finalizers: {}", joined(&others)))
        }
    }

    /// The pin is kept until the heir has stored its own, so that the resource has an owner at all times.
    fn await_heir(&mut self, id: &ArmId) -> Step {
        self.depend_on(Dependency::Ownership(id));
        let store = &self.context.store;
        // Renaming an object is a creation and a deletion at once, and the new one needs a moment to find its ID.
        let is_recent =
            self.object.metadata.deletion_timestamp.is_some_and(|at| age(at) < self.grace_period());
        let newcomer = |it: &Object| it.may_name(id) && it.permissions.writes();
        let mut heirs =
            if is_recent { store.select(self.object.key.kind, None, newcomer) } else { Vec::new() };
        // In this order, so that a newcomer that finds its ID meanwhile is seen in one or the other.
        heirs.extend(store.naming(id).into_iter().filter(|it| it.is(Tie::Contending) && !it.is_deleting()));
        match heirs.pop() {
            Some(heir) => {
                self.wait_for(&format!("{}, which has the same name, to take the resource over", heir.key))
            }
            None => Ok(()),
        }
    }

    fn await_protected_children(&mut self, id: &ArmId) -> Step {
        let is_protected = |child: &Object| !child.permissions.delete || child.metadata.annotations.paused;
        let below = self.context.store.below(id);
        let protected: Vec<_> = below.iter().filter(|it| is_protected(it)).map(|it| &it.key).collect();
        if protected.is_empty() {
            return Ok(());
        }
        let names = joined(&protected);
        self.wait_for(&format!(
            "objects below it that are paused or whose managementPolicies forbid deletion: {names}"
        ))
    }

    async fn await_contents(&mut self, id: &ArmId) -> Step {
        let Some(path) =
            self.kind.contents.as_ref().filter(|_| !self.object.metadata.annotations.delete_contents)
        else {
            return Ok(());
        };
        let collection = id.join(path).map_err(|cause| Stop::invalid(STAGE, cause))?;
        let listed = self.link().await?.connection.client.list(&collection, &self.kind.api_version).await;
        let listed = listed.map_err(|error| self.arm_failure(STAGE, &error))?;
        let mut held: Vec<_> = listed
            .iter()
            .map(|item| item["id"].as_str().unwrap_or("a resource with no ID").to_owned())
            .collect();
        if held.is_empty() {
            // That list lags, and may not show yet what we have just made.
            let below = self.context.store.below(id);
            let owned = below.iter().filter(|it| it.is(Tie::Pinned) && !it.is_deleting());
            held.extend(owned.filter_map(|it| it.id().map(ArmId::to_string)));
        }
        if held.is_empty() {
            return Ok(());
        }
        held.sort();
        self.wait_for(&format!(
            "the resources that it still holds: {}. Delete them, or set the annotation {}: \"true\" to delete them with it",
            joined(&held),
            annotation::DELETE_CONTENTS,
        ))
    }

    async fn leave(&mut self, message: &str) -> Step {
        self.announce("LeftExternalResource", message);
        self.let_go().await
    }

    async fn let_go(&mut self) -> Step {
        let metadata = &self.object.metadata;
        let (others, deleted_at): (Vec<_>, _) =
            (metadata.finalizers.iter().filter(|it| *it != FINALIZER).collect(), metadata.deletion_timestamp);
        let is_last = others.is_empty();
        let patch = json!({ "finalizers": others });
        if !is_last {
            // The object stays for a while, and must not stand in the way of a new owner.
            self.status.pinned_id = None;
            self.set_record(None);
            self.store_status_if_unedited().await?;
        }
        self.patch_metadata(patch).await?;
        if is_last {
            self.context.forget(&self.object.key, &self.object.metadata.uid);
        }
        self.context.metrics.deletion.observe(self.object.key.kind, deleted_at.map(age).unwrap_or_default());
        Err(Stop::Done)
    }
}
