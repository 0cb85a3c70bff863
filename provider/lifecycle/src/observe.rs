//! What a direct read says about `atProvider` and `Ready`, and when a 404 is believed.

use std::time::Duration;

use azure_native_catalog::Kind;
use azure_native_contract::{Fields, Ready, Reason};
use azure_native_json::Value;
use azure_native_operation::{ProvisioningState, provisioning_state};
use azure_native_plan::{first_that_holds, stands_for_nothing};

use crate::{Action, Flow, Lifecycle, Notice, Now, Outcome};

/// A resource that stays busy for longer may be stuck, and a write is what would free it.
const LONGEST_BUSY: Duration = Duration::from_hours(1);

/// The text is Azure's provisioning state, or the state that the type has in its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Observed {
    Absent,
    Settled,
    /// At rest and of no use, as a stopped server is. The text says why.
    Unready(String),
    Busy(String),
    Failed(String),
}

impl Observed {
    pub fn of(kind: &Kind, body: Option<&Value>) -> Self {
        let Some(body) = body.filter(|body| !stands_for_nothing(kind, body)) else { return Self::Absent };
        let holding = |tests| first_that_holds(kind, tests, body);
        match provisioning_state(body) {
            ProvisioningState::Busy(state) => Self::Busy(state),
            ProvisioningState::Failed(state) => Self::Failed(state),
            ProvisioningState::Settled => match holding(&kind.behaviour.busy_when) {
                Some((_, state)) => Self::Busy(state),
                None => holding(&kind.behaviour.unready_when).map_or(Self::Settled, |(test, state)| {
                    Self::Unready(format!("{} is {state}", test.path))
                }),
            },
        }
    }

    pub(crate) fn is_deleting(&self) -> bool {
        matches!(self, Self::Busy(state) if state.eq_ignore_ascii_case("Deleting"))
    }
}

impl Lifecycle {
    /// To be told of every direct read that was answered; `None` for a 404.
    pub fn on_read(&mut self, at_provider: Option<Fields>) {
        if at_provider.is_some() {
            self.volatile.waits.absent_since = None;
            self.state.observe(at_provider);
        } else {
            self.absent_reads += 1;
        }
    }

    /// Whether to take as absence a refusal that Azure also gives for a resource that is there.
    pub fn believes_ambiguous_refusal(&mut self) -> bool {
        match self.state.pending.as_ref().map(|pending| (pending.action, &pending.phase)) {
            Some((crate::Action::Delete, _)) => {
                // So that the next reconcile, which has no record of the deletion, believes it too.
                self.state.observe(None);
                true
            }
            // The rights on what was just made take minutes to arrive.
            Some((crate::Action::Create, crate::Phase::Ended)) if !self.state.notes.operation_failed => false,
            _ if self.new_request().is_some() => true,
            _ if self.object.deleting => !self.state.expects_resource(),
            _ => self.permissions().create && self.state.at_provider().is_none(),
        }
    }

    /// ARM's caches can deny a resource that exists. Creating it anew would overwrite it, and letting go of
    /// it would orphan it, so one that is expected must stay absent for the grace period.
    pub(crate) fn require_absence(&mut self, now: Now) -> Flow {
        self.require_landed(&[Action::Create, Action::Update], now)?;
        if self.state.expects_resource()
            && let Some(left) = self.absence_left(now)
        {
            return Err(Outcome::Pending(left.min(self.timing.grace_period / 4)));
        }
        self.state.observe(None);
        (self.volatile.waits.absent_since, self.state.notes.restored) = (None, false);
        Ok(())
    }

    /// How much longer the resource, just read as absent, must stay so.
    pub(crate) fn absence_left(&mut self, now: Now) -> Option<Duration> {
        now.left(&mut self.volatile.waits.absent_since, self.timing.grace_period)
    }

    /// Sets `Ready`. A resource in the middle of a change is neither compared nor written to.
    pub(crate) fn require_settled(&mut self, observed: &Observed, now: Now) -> Flow {
        let described = |state| format!("Azure reports the provisioning state {state}");
        match observed {
            Observed::Absent => {}
            Observed::Settled if self.state.notes.operation_failed => {}
            Observed::Settled => self.set_available(),
            Observed::Unready(why) => self.set(Ready::Unavailable, Some(&format!("In Azure, {why}"))),
            Observed::Failed(state) => self.set(Ready::Unavailable, Some(&described(state))),
            Observed::Busy(state) => {
                let ready = self.state.conditions.ready().or(Ready::of(&self.stored.conditions));
                if observed.is_deleting() || ready != Some(Ready::Available) {
                    let is_first_time = !self.volatile.stats.was_ready && !observed.is_deleting();
                    self.set(
                        if is_first_time { Ready::Creating } else { Ready::Unavailable },
                        Some(&described(state)),
                    );
                }
                return match now.left(&mut self.volatile.waits.busy_since, LONGEST_BUSY) {
                    Some(_) => Err(Outcome::Pending(self.next_recheck())),
                    None => Ok(()),
                };
            }
        }
        self.volatile.waits.busy_since = None;
        Ok(())
    }

    fn set_available(&mut self) {
        if !std::mem::replace(&mut self.volatile.stats.was_ready, true) {
            self.notices.push(Notice::FirstReady);
        }
        self.set(Ready::Available, None);
    }
}
