//! Brings a resource to what its manifest says: creation, adoption and update.

use std::sync::Arc;

use azure_native_arm::ProvisioningState;
use azure_native_catalog::ArmId;
use azure_native_contract::{
    ConditionStatus::{False, True},
    Permissions,
};
use azure_native_plan::{Plan, Write};
use tokio::time::Instant;

use super::{
    Pass,
    inputs::{Inputs, joined},
    observe::Read,
    outcome::{Stage, Step, Stop},
    write::Request,
};
use crate::{key::KindId, object::Object, record::Action};

impl Pass<'_> {
    pub(super) async fn converge(&mut self, permissions: Permissions) -> Step {
        let inputs = self.gather(permissions).await?;
        if self.stays_at_rest(&inputs).await {
            return Ok(());
        }
        // Round again after a write, to read back; or when another write ended between our read and our hold.
        loop {
            let read = self.read_before_writing(&inputs).await?;
            let (plan, action) = match read.state() {
                None => (self.plan_creation(&inputs)?, Action::Create),
                Some(state) => (self.plan_update(&inputs, &read, &state)?, Action::Update),
            };
            let write = plan.writes.first().filter(|_| action == Action::Create || permissions.update);
            let Some(write) = write else { return self.come_to_rest(&inputs, &read, &plan).await };

            if action == Action::Update {
                self.set_up_to_date(False, "UpdateRequested", Some(describe(write)));
                if self.scratch.failures > 0 {
                    // An update that keeps failing must not keep the keys of a working resource from its users.
                    drop(self.publish(&inputs, &read, &plan).await);
                }
            }
            if self.wrote {
                return Err(Stop::Pending(self.context.timing.after_failure(self.scratch.writes)));
            }
            self.await_moves(write)?;
            if self.take_hold(&inputs.id, &read, action)? {
                self.status.pinned_id.get_or_insert_with(|| inputs.id.to_string());
                self.send(Request::planned(action, write)).await?;
                self.read_back(&inputs.id).await?;
            }
        }
    }

    async fn gather(&mut self, permissions: Permissions) -> Step<Inputs> {
        if !permissions.writes() {
            (self.status.pinned_id, self.status.contended_id) = (None, None);
        }
        let mut resolved = self.resolve()?;
        let link = self.link().await?;
        azure_native_manifest::default_tenant(self.kind, &mut resolved, &link.connection.tenant_id);
        let identity = self.identify(&resolved, &link.connection.subscription_id)?;
        self.initialize(&identity.external_name).await?;
        self.forget_other_resource(&identity.id);
        if permissions.writes() {
            self.require_ownership(&identity.id)?;
        }
        let rules = self.rules().await?;
        self.load_secrets().await?;
        Ok(Inputs { id: identity.id, resolved, rules, permissions })
    }

    /// A first 404 is taken at its word, unless a creation would wipe the children of a resource that is there.
    async fn read_before_writing(&mut self, inputs: &Inputs) -> Step<Read> {
        let read = self.read(&inputs.id).await?;
        let could_wipe =
            inputs.permissions.create && self.kind.body.fields.iter().any(|it| it.children.is_some());
        if read.resource.is_none() && could_wipe && inputs.resolved.waiting.is_empty() {
            return self.read(&inputs.id).await;
        }
        Ok(read)
    }

    fn plan_creation(&mut self, inputs: &Inputs) -> Step<Plan> {
        self.confirm_absence()?;
        if !inputs.permissions.create {
            self.status.pinned_id = None;
            self.set_not_ready("Unavailable", None);
            let message =
                format!("{} does not exist, and the managementPolicies do not allow creating it", inputs.id);
            self.set_up_to_date(False, "UpdateRestricted", Some(message.clone()));
            return Err(Stop::Invalid(Stage::Observe, message));
        }
        self.await_references(&inputs.resolved, |_| true)?;
        self.set_not_ready("Creating", None);
        self.set_up_to_date(False, "UpdateRequested", Some("The resource does not exist yet".into()));
        let plan = self.plan(inputs, None, None, false)?;
        self.take_in(inputs, &plan);
        Ok(plan)
    }

    fn plan_update(&mut self, inputs: &Inputs, read: &Read, state: &ProvisioningState) -> Step<Plan> {
        if inputs.permissions.writes() {
            self.status.pinned_id.get_or_insert_with(|| inputs.id.to_string());
        }
        self.await_settled(state)?;
        // Only now, so that existing resources that refer to each other each get their `atProvider`.
        self.await_references(&inputs.resolved, |waiting| !waiting.is_init)?;
        let has_failed = matches!(state, ProvisioningState::Failed(_));
        if has_failed && self.wrote {
            return Err(Stop::failed(
                Stage::Write(Action::Update),
                "the resource is in a failed state after our write",
            ));
        }
        let (body, etag) = read.resource.as_ref().map(|it| (&it.body, it.etag.as_deref())).unzip();
        let plan = self.plan(inputs, body, etag.flatten(), has_failed)?;
        self.take_in(inputs, &plan);
        Ok(plan)
    }

    fn take_in(&mut self, inputs: &Inputs, plan: &Plan) {
        self.status.memory = self.memory_after(inputs, plan);
        self.count_unsettled(plan);
        if let Some(token) = self.new_request().cloned() {
            self.announce("ReconcileRequestHandled", &format!("Handled the request to reconcile {token:?}"));
            self.status.last_handled_reconcile_at = Some(token);
            self.scratch.published = None;
        }
    }

    pub(super) fn count_unsettled(&mut self, plan: &Plan) {
        (self.scratch.held_paths, self.scratch.unkept_values) = (plan.throttled.len(), plan.unkept.len());
    }

    /// Moving an inline child to an object of its own is two edits, and the parent's may be seen first.
    fn await_moves(&mut self, write: &Write) -> Step {
        if write.removed_children.is_empty() {
            self.scratch.removal_since = None;
            return Ok(());
        }
        let waited = self.scratch.removal_since.get_or_insert_with(Instant::now).elapsed();
        if let Some(left) = self.grace_period().checked_sub(waited) {
            return Err(Stop::Pending(left));
        }
        for child in &write.removed_children {
            if let Some(heir) = self.unplaced_namesake(child) {
                let message = format!("not removing {child} while {} may turn out to stand for it", heir.key);
                return Err(Stop::Blocked {
                    stage: Stage::Write(Action::Update),
                    message,
                    recheck: self.next_look(),
                });
            }
        }
        Ok(())
    }

    fn unplaced_namesake(&self, child: &ArmId) -> Option<Arc<Object>> {
        let (store, namespace) = (&self.context.store, &*self.object.metadata.namespace);
        KindId::of_arm_type(&child.arm_type())
            .find_map(|kind| store.select(kind, Some(namespace), |it| it.may_name(child)).pop())
    }

    /// Nothing is to be sent: says how the resource stands.
    async fn come_to_rest(&mut self, inputs: &Inputs, read: &Read, plan: &Plan) -> Step {
        self.scratch.removal_since = None;
        if std::mem::take(&mut self.scratch.operation_failed)
            && let Some(state) = read.state()
        {
            self.await_settled(&state)?;
        }
        let verdict = self.judge(inputs, plan);
        self.publish(inputs, read, plan).await?;
        verdict
    }

    fn judge(&mut self, inputs: &Inputs, plan: &Plan) -> Step {
        let (reason, message, is_error) = if !inputs.permissions.update && !plan.differences.is_empty() {
            let differences = joined(&plan.differences);
            (
                "UpdateRestricted",
                format!("The managementPolicies do not allow the update: {differences}"),
                false,
            )
        } else if !plan.restricted.is_empty() {
            ("UpdateRestricted", joined(&plan.restricted), inputs.permissions.update)
        } else if !plan.throttled.is_empty() {
            ("UpdateLoop", joined(&plan.throttled), true)
        } else if !plan.unconfirmed.is_empty() {
            let differences = joined(&plan.unconfirmed);
            (
                "UpdateRequested",
                format!("Sent, but not shown by Azure; a later poll will tell: {differences}"),
                false,
            )
        } else if !plan.unkept.is_empty() {
            ("NotKeptByAzure", joined(&plan.unkept), false)
        } else {
            let undeclared = (!plan.undeclared_children.is_empty())
                .then(|| format!("Not declared here, and left alone: {}", joined(&plan.undeclared_children)));
            self.set_up_to_date(True, "ObserveMatched", undeclared);
            self.scratch.in_sync_at = Some(Instant::now());
            return Ok(());
        };
        if reason == "NotKeptByAzure"
            && self.stored.condition("UpToDate").is_none_or(|it| it.reason != reason)
        {
            let message = self.presentable(&message);
            tracing::warn!(reason, "{message}");
            self.context.events.warning(&self.object, reason, &message, 1);
        }
        self.set_up_to_date(False, reason, Some(message.clone()));
        if is_error {
            Err(Stop::Invalid(Stage::Write(Action::Update), format!("{reason}: {message}")))
        } else {
            Ok(())
        }
    }
}

pub(super) fn describe(write: &Write) -> String {
    if write.changes.is_empty() { "the manifest is sent again".into() } else { joined(&write.changes) }
}
