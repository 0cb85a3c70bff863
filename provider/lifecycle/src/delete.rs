//! Deletion. The finalizer goes only when nothing would be left behind, and nothing goes by surprise.

use std::fmt;

use azure_native_catalog::{ArmId, Deletion, Kind, PlaceRole};
use azure_native_contract::{EventReason, Ready};

use crate::{
    Action, Binding, ClaimResult, Finished, Flow, Lifecycle, Now, Observed, Outcome, Peer, Problem, Wait,
    volatile::Purpose,
};

/// After this many deletions that Azure accepts to no effect, the object says so.
const QUIET_DELETIONS: u32 = 3;

/// What is `None` has not been asked for yet.
#[derive(Clone, Debug, Default)]
pub struct DeleteFacts {
    /// The kind's way of deleting; `Keep` once a read shows that there is nothing to send.
    pub deletion: Deletion,
    /// It has a fixed name. Many such are shown for as long as their parent is.
    pub is_setting: bool,
    /// The kind lists what it holds, and the object does not ask for that to go too.
    pub guards_contents: bool,
    pub other_finalizers: Vec<String>,
    pub finished: Option<Finished>,
    pub identity: Option<Identity>,
    pub claim: Option<ClaimResult>,
    pub observed: Option<Observed>,
    pub neighbours: Option<Neighbours>,
    /// The IDs that Azure lists in it.
    pub contents: Option<Vec<String>>,
}

/// What the manifest of an object without a pin gives.
#[derive(Clone, Debug)]
pub enum Identity {
    Named(ArmId),
    /// The messages of its place's references.
    Waiting(Vec<String>),
    Invalid,
}

/// The other objects that a deletion concerns.
#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    /// Those that are bound to the ID, and, if asked for, those that have its name and have yet to find theirs.
    pub namesakes: Vec<Peer>,
    pub below: Vec<Peer>,
    /// The CRDs that cannot be listed, and whose objects [`may_be_below`].
    pub unreadable_kinds: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Delete {
    NeedIdentity,
    NeedClaim(ArmId),
    NeedRead(ArmId),
    NeedNeighbours { id: ArmId, with_unbound: bool },
    NeedContents(ArmId),
    Send(ArmId),
    RemoveFinalizer(Option<LeftBecause>),
}

/// Why the resource stays, though the policies allow its deletion.
#[derive(Clone, Debug, PartialEq)]
pub enum LeftBecause {
    Undeletable(ArmId),
    OwnedBy(ArmId, String),
    /// The object was restored, and its manifest gives no ID.
    NotFound,
    /// The object went before Azure had answered a read.
    NeverRead,
    /// The resource is gone, but only stood for the subscription of this GUID.
    Subscription(String),
}

impl fmt::Display for LeftBecause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undeletable(id) => write!(f, "{id} stays in Azure, which cannot delete it"),
            Self::OwnedBy(id, owner) => write!(f, "{id} stays in Azure, and is now owned by {owner}"),
            Self::NotFound => f.write_str("The object was deleted before it had found its resource, which stays in Azure"),
            Self::Subscription(guid) => write!(f, "The subscription {guid} stays in Azure, and is not cancelled"),
            Self::NeverRead => {
                f.write_str("The object was deleted before it had created or adopted a resource; if one exists, it stays in Azure")
            }
        }
    }
}

/// Whether deleting `id` can take a resource of this kind with it. `takes_contents` is for a group that is
/// deleted with all that it holds.
pub fn may_be_below(kind: &Kind, id: &ArmId, takes_contents: bool) -> bool {
    let has = |test: fn(&PlaceRole) -> bool| kind.place.iter().any(|place| test(&place.role));
    kind.arm_type.to_ascii_lowercase().starts_with(&format!("{}/", id.arm_type().to_ascii_lowercase()))
        || has(|role| *role == PlaceRole::Scope)
        || (takes_contents && has(|role| matches!(role, PlaceRole::ResourceGroup | PlaceRole::Parent(_))))
}

impl Lifecycle {
    /// The next step of a deletion. Gather what it needs, and ask again.
    pub fn delete(&mut self, facts: &DeleteFacts, now: Now) -> Flow<Delete> {
        if !self.object.has_finalizer {
            return Err(Outcome::Released);
        }
        self.set(Ready::Deleting, None);
        if !self.permissions().delete {
            return Ok(Delete::RemoveFinalizer(None));
        }
        // From when this process saw the deletion, since other objects could do nothing while it was down.
        let is_recent = now.left(&mut self.volatile.waits.deleting_since, self.timing.grace_period).is_some();
        let is_restored = self.state.notes.restored;
        let id = match (self.state.binding(), &facts.identity) {
            (Binding::Owning(id), _) => id.clone(),
            (Binding::Contending(_), _) if !is_restored => return Ok(Delete::RemoveFinalizer(None)),
            (Binding::Unbound, _) if !is_restored => {
                let never_read = self.stored_condition::<Ready>().is_none() && self.absent_reads == 0;
                return Ok(Delete::RemoveFinalizer(never_read.then_some(LeftBecause::NeverRead)));
            }
            (_, None) => return Ok(Delete::NeedIdentity),
            // An observer that is allowed to delete means what it observed, if its manifest still gives that.
            (binding, Some(Identity::Named(id))) if binding.id().is_none_or(|known| known == id) => {
                id.clone()
            }
            (_, Some(Identity::Waiting(messages))) if is_restored && is_recent => {
                return Err(Wait::References(messages.clone()).into());
            }
            _ => return Ok(Delete::RemoveFinalizer(is_restored.then_some(LeftBecause::NotFound))),
        };
        if facts.deletion == Deletion::Keep {
            return Ok(Delete::RemoveFinalizer(Some(LeftBecause::Undeletable(id))));
        }
        match &facts.claim {
            None => Ok(Delete::NeedClaim(id)),
            Some(ClaimResult::ClaimedBy(other)) => Err(Wait::Claim { object: other.clone(), id }.into()),
            Some(ClaimResult::OwnedBy(owner)) => {
                Ok(Delete::RemoveFinalizer(Some(LeftBecause::OwnedBy(id, owner.name.clone()))))
            }
            Some(ClaimResult::Granted) => self.delete_owned(id, facts, is_recent, now),
        }
    }

    fn delete_owned(&mut self, id: ArmId, facts: &DeleteFacts, is_recent: bool, now: Now) -> Flow<Delete> {
        if self.state.has_seen(&id) {
            self.state.pin(&id);
        }
        // As in Crossplane, other controllers get to finish with the resource first.
        if !facts.other_finalizers.is_empty() {
            return Err(Wait::Finalizers(facts.other_finalizers.clone()).into());
        }
        // It would bring the resource back if it landed after the deletion.
        self.require_landed(&[Action::Create, Action::Update], now)?;
        let Some(observed) = &facts.observed else { return Ok(Delete::NeedRead(id)) };
        let is_deleted = facts.finished == Some(Finished::Deleted);
        let stays_in_sight =
            facts.deletion != Deletion::Delete || (facts.is_setting && !observed.is_deleting());
        if *observed == Observed::Absent || (is_deleted && stays_in_sight) {
            if !is_deleted {
                self.require_absence(now)?;
            }
            // It would take the resource of a new object of the same name.
            self.require_landed(&[Action::Delete], now)?;
            return Ok(Delete::RemoveFinalizer(None));
        }
        if observed.is_deleting() {
            self.set(Ready::Deleting, Some("Waiting for Azure, which is still deleting the resource"));
        } else if is_deleted
            && self.volatile.backoff.times_accepted(Purpose::Deletion) >= Some(QUIET_DELETIONS)
        {
            return Err(Problem::StillShown(id).into());
        }
        // Reads can lag behind a deletion.
        if let Some(wait) =
            facts.finished.and(self.volatile.backoff.before_repeat(Purpose::Deletion, self.timing))
        {
            return Err(Outcome::Pending(wait));
        }
        if observed.is_deleting() {
            return Err(Outcome::Pending(self.next_recheck()));
        }
        let Some(neighbours) = &facts.neighbours else {
            return Ok(Delete::NeedNeighbours { id, with_unbound: is_recent });
        };
        neighbours.require_none_in_the_way(is_recent)?;
        if facts.guards_contents {
            let Some(listed) = &facts.contents else { return Ok(Delete::NeedContents(id)) };
            neighbours.require_no_contents(listed)?;
        }
        Ok(Delete::Send(id))
    }

    /// To be told before the finalizer is removed. `stays` if other finalizers keep the object, whose status
    /// must then be stored, so that it does not stand in the way of a new owner.
    pub fn before_release(&mut self, left: Option<&LeftBecause>, stays: bool) {
        if let Some(left) = left {
            self.record_event(EventReason::LeftExternalResource, &left.to_string());
        }
        if stays {
            self.state.release();
            self.state.pending = None;
        }
    }
}

impl Neighbours {
    fn require_none_in_the_way(&self, is_recent: bool) -> Flow {
        // The pin is kept until the successor has stored its own, so that the resource has an owner at all times.
        // Renaming an object is a creation and a deletion at once, and the new one needs a moment to show its rights.
        let may_succeed = |peer: &&Peer| {
            let contends = peer.binding.contended().is_some() && peer.has_standing();
            !peer.deleting && (contends || (is_recent && peer.permissions.writes()))
        };
        if let Some(successor) = self.namesakes.iter().find(may_succeed) {
            return Err(Wait::Successor(successor.name.clone()).into());
        }
        let is_protected = |peer: &&Peer| peer.has_standing() && (peer.paused || !peer.permissions.delete);
        let protected: Vec<_> =
            self.below.iter().filter(is_protected).map(|peer| peer.name.clone()).collect();
        if !protected.is_empty() {
            return Err(Wait::ProtectedChildren(protected).into());
        }
        if !self.unreadable_kinds.is_empty() {
            return Err(Wait::UnreadableKinds(Action::Delete, self.unreadable_kinds.clone()).into());
        }
        Ok(())
    }

    fn require_no_contents(&self, listed: &[String]) -> Flow {
        let mut held = listed.to_vec();
        if held.is_empty() {
            // That list lags, and may not show yet what we have just made.
            let staying = self.below.iter().filter(|peer| !peer.deleting);
            held.extend(staying.filter_map(|peer| peer.binding.owned()).map(ArmId::to_string));
        }
        held.sort();
        if held.is_empty() { Ok(()) } else { Err(Wait::Contents(held).into()) }
    }
}
