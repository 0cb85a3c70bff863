//! Bringing a resource to what its manifest says: creation, adoption and update.

use std::time::Duration;

use azure_native_catalog::ArmId;
use azure_native_contract::{EventReason, Permissions, Ready, Reason, UpToDate};
use azure_native_plan::{Plan, SyncStatus};

use crate::{
    Action, Finished, Flow, Lifecycle, Now, Observed, Outcome, Peer, Problem, Request, Wait, joined,
    state::StoredMemory, volatile::Purpose,
};

/// The object has applied nothing yet, so a resource that exists is one that it adopts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adopting {
    /// The object is known to come from a backup.
    pub is_restore: bool,
    /// Other objects of a restore may still be on their way, so nothing is taken out of Azure for lack of them.
    pub may_arrive: bool,
}

/// The references and selectors that have no value.
#[derive(Clone, Debug, Default)]
pub struct References {
    pub messages: Vec<String>,
    /// All of them are in `initProvider`.
    pub only_creation_needs_them: bool,
}

/// What is known of the inline children that the plan's first write removes.
#[derive(Clone, Debug, Default)]
pub struct Removals {
    /// The objects in this namespace that have such a child's name, and have yet to find their ID.
    pub namesakes: Vec<(ArmId, Peer)>,
    /// The CRDs of those children that cannot be listed.
    pub unreadable_kinds: Vec<String>,
}

#[derive(Debug)]
pub enum Converge<'p> {
    Send(Request<'p>),
    /// Nothing is to be sent. Publish the connection secret, and then end with this.
    Rest(Flow),
}

impl Lifecycle {
    pub fn adopting(&self, now: Now) -> Option<Adopting> {
        let is_restore = self.state.notes.restored;
        let is_recent = now.age(self.object.created_at) < self.timing.arrival_window();
        let may_arrive =
            (is_restore || is_recent) && self.permissions().update && self.new_request().is_none();
        self.state.stored_memory().is_none().then_some(Adopting { is_restore, may_arrive })
    }

    /// Decides whether the resource is to be created or compared.
    pub fn on_observed(
        &mut self,
        id: &ArmId,
        observed: &Observed,
        finished: Option<Finished>,
        now: Now,
    ) -> Flow<Action> {
        if *observed == Observed::Absent {
            self.require_absence(now)?;
            if self.permissions().create {
                return Ok(Action::Create);
            }
            let problem = Problem::MayNotCreate(id.clone());
            self.state.release();
            self.set(Ready::Unavailable, None);
            self.set(UpToDate::UpdateRestricted, Some(&problem.to_string()));
            return Err(problem.into());
        }
        if self.permissions().writes() {
            self.state.pin(id);
        }
        self.require_settled(observed, now)?;
        // The failure of an operation has been reported, and waited out, already.
        if matches!(observed, Observed::Failed(_)) && finished.is_some() && !self.state.notes.operation_failed
        {
            return Err(Problem::StillFailed.into());
        }
        Ok(Action::Update)
    }

    /// Asked only after the read, so that existing resources that refer to each other each get their `atProvider`.
    pub fn require_references(&mut self, action: Action, references: References) -> Flow {
        if !references.messages.is_empty()
            && (action == Action::Create || !references.only_creation_needs_them)
        {
            return Err(Wait::References(references.messages).into());
        }
        if action == Action::Create {
            self.set(Ready::Creating, None);
            self.set(UpToDate::UpdateRequested, Some("The resource does not exist yet"));
        }
        Ok(())
    }

    /// A first 404 is taken at its word, unless a creation would wipe the children of a resource that is there.
    pub fn needs_second_read(&self, action: Action, has_inline_children: bool) -> bool {
        action == Action::Create && has_inline_children && self.absent_reads < 2
    }

    /// An update that keeps failing must not keep the keys of a working resource from its users.
    pub fn publishes_before_writing(&self, action: Action, plan: &Plan) -> bool {
        action == Action::Update
            && self.first_request(action, plan).is_some()
            && self.volatile.backoff.failures > 0
    }

    fn first_request<'p>(&self, action: Action, plan: &'p Plan) -> Option<Request<'p>> {
        let write = plan.writes.first().filter(|_| action == Action::Create || self.permissions().update)?;
        Some(Request { action, write })
    }

    pub fn on_plan<'p>(
        &mut self,
        action: Action,
        observed: &Observed,
        plan: &'p Plan,
        removals: &Removals,
        finished: Option<Finished>,
        now: Now,
    ) -> Flow<Converge<'p>> {
        let Some(request) = self.first_request(action, plan) else {
            self.accept_plan(plan)?;
            self.volatile.waits.removal_since = None;
            if std::mem::take(&mut self.state.notes.operation_failed) {
                self.require_settled(observed, now)?;
            }
            return Ok(Converge::Rest(self.report_status(plan, now)));
        };
        if action == Action::Update {
            self.set(UpToDate::UpdateRequested, Some(&request.changes()));
        }
        let removed: Vec<_> = plan.writes.iter().flat_map(|write| &write.removed_children).cloned().collect();
        // Before the plan is accepted, which ends the adoption.
        if !removed.is_empty() && self.adopting(now).is_some_and(|it| it.may_arrive) {
            return Err(Wait::Arrivals(removed).into());
        }
        self.accept_plan(plan)?;
        if finished.is_some() {
            // Even without a wait, the reconcile ends, so that the family's other objects get their turn.
            let wait = self.volatile.backoff.before_repeat(Purpose::of(request), self.timing);
            return Err(Outcome::Pending(wait.unwrap_or(Duration::ZERO)));
        }
        self.require_no_move(request, removals, now)?;
        Ok(Converge::Send(request))
    }

    /// What the memory becomes. A manifest that is only observed must not come to count as applied.
    pub(crate) fn memory_after(&self, plan: &Plan) -> Option<StoredMemory> {
        let (Permissions { create, update, .. }, memory) = (self.permissions(), self.state.stored_memory());
        if update || (create && memory.is_some()) {
            (!plan.memory.is_empty()).then(|| StoredMemory::of(&plan.memory))
        } else {
            memory.cloned()
        }
    }

    fn accept_plan(&mut self, plan: &Plan) -> Flow {
        let memory = self.memory_after(plan);
        if memory.as_ref() != self.state.stored_memory() {
            self.require_room(memory.as_ref().map_or(0, StoredMemory::size))?;
            self.state.remember(memory);
        }
        self.state.notes.restored = false;
        self.count_unsettled(plan);
        if let Some(token) = self.new_request().cloned() {
            let message = format!("Handled the request to reconcile {token:?}");
            self.record_event(EventReason::ReconcileRequestHandled, &message);
            (self.state.handled_request, self.volatile.freshness.published) = (Some(token), None);
            self.volatile.backoff.rejections = None;
        }
        Ok(())
    }

    pub(crate) fn count_unsettled(&mut self, plan: &Plan) {
        let stats = &mut self.volatile.stats;
        (stats.throttled_paths, stats.unkept_values) = (plan.throttled.len(), plan.unkept.len());
    }

    /// Moving an inline child to an object of its own is two edits, and the parent's may be seen first.
    fn require_no_move(&mut self, request: Request, removals: &Removals, now: Now) -> Flow {
        let since = &mut self.volatile.waits.removal_since;
        if request.write.removed_children.is_empty() {
            *since = None;
            return Ok(());
        }
        if let Some(left) = now.left(since, self.timing.grace_period) {
            return Err(Outcome::Pending(left));
        }
        if !removals.unreadable_kinds.is_empty() {
            return Err(Wait::UnreadableKinds(Action::Update, removals.unreadable_kinds.clone()).into());
        }
        match removals.namesakes.iter().find(|(_, peer)| !peer.deleting && !peer.permissions.only_observes())
        {
            Some((child, peer)) => {
                Err(Wait::PossibleOwner { child: child.clone(), object: peer.name.clone() }.into())
            }
            None => Ok(()),
        }
    }

    /// Sets `UpToDate` for a plan of which nothing is sent.
    fn report_status(&mut self, plan: &Plan, now: Now) -> Flow {
        let (reason, message, is_error) = match plan.status() {
            SyncStatus::Drifted => {
                let message =
                    format!("The managementPolicies do not allow the update: {}", joined(&plan.differences));
                (UpToDate::UpdateRestricted, message, false)
            }
            SyncStatus::Restricted => {
                let is_stuck = plan.restricted.iter().any(|it| it.obstacle.is_error());
                (UpToDate::UpdateRestricted, joined(&plan.restricted), is_stuck && self.permissions().update)
            }
            SyncStatus::Throttled => (UpToDate::UpdateLoop, joined(&plan.throttled), true),
            SyncStatus::Unconfirmed => {
                let message = format!(
                    "Sent, but not shown by Azure; a later poll will tell: {}",
                    joined(&plan.unconfirmed)
                );
                (UpToDate::UpdateRequested, message, false)
            }
            SyncStatus::Unkept => (UpToDate::NotKeptByAzure, joined(&plan.unkept), false),
            SyncStatus::InSync => {
                self.set(UpToDate::ObserveMatched, left_alone(plan, self.permissions()).as_deref());
                self.volatile.stats.in_sync_at = Some(now.monotonic);
                return Ok(());
            }
        };
        if reason == UpToDate::NotKeptByAzure && UpToDate::of(&self.stored.conditions) != Some(reason) {
            self.record_event(EventReason::NotKeptByAzure, &message);
        }
        self.set(reason, Some(&message));
        if is_error { Err(Problem::NotUpdated(reason, message).into()) } else { Ok(()) }
    }
}

fn left_alone(plan: &Plan, permissions: Permissions) -> Option<String> {
    let unchecked =
        plan.not_comparable.iter().filter(|_| !permissions.update).map(ToString::to_string).collect();
    let lists = [
        ("Not compared, since Azure does not return them", &unchecked),
        ("Not declared here, and left alone", &plan.undeclared_children),
        ("Declared here, and left to the objects that manage them", &plan.skipped_children),
    ];
    let parts = lists.into_iter().filter(|(_, names)| !names.is_empty());
    parts
        .map(|(what, names)| format!("{what}: {}", joined(names)))
        .reduce(|one, other| format!("{one}. {other}"))
}
