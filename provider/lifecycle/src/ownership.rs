//! Which resource an object stands for, and whether it owns it.

use azure_native_catalog::ArmId;
use azure_native_contract::{Permissions, Ready};
use jiff::Timestamp;

use crate::{Binding, Flow, Lifecycle, Observed, Problem, Wait};

/// An object, as the one in hand sees it in the cache.
#[derive(Clone, Debug, Default)]
pub struct Peer {
    /// `Kind namespace/name`
    pub name: String,
    pub created_at: Timestamp,
    pub binding: Binding,
    pub permissions: Permissions,
    pub paused: bool,
    pub deleting: bool,
    /// A write of its own is running, or may still land.
    pub writing: bool,
    /// Its own identity has read the resource.
    pub has_read: bool,
    /// It signs in through the same config as the object in hand, and so has the same rights.
    pub shares_identity: bool,
}

impl Peer {
    /// Anyone can name an ID, and an earlier release let anyone contend for one.
    pub(crate) fn has_standing(&self) -> bool {
        self.binding.owned().is_some() || self.has_read || self.shares_identity
    }

    /// Whether its resource, as an inline child, is not the parent's to change.
    pub fn manages_resource(&self) -> bool {
        self.has_standing() && !self.permissions.only_observes()
    }
}

/// Another object, which owns the ID.
#[derive(Clone, Debug, PartialEq)]
pub struct Owner {
    pub name: String,
    pub shares_identity: bool,
    /// It is deleted, and can still hand the resource over.
    pub is_leaving: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClaimResult {
    /// No other object owns the ID, and none can take it until this reconcile ends.
    Granted,
    OwnedBy(Owner),
    /// Another object's reconcile is deciding; ask again once that is over.
    ClaimedBy(String),
}

/// The owner, if it is one of the `others` that are bound to the claimant's ID, and whether the claimant must
/// keep other reconciles from deciding about that ID until its own ends.
pub fn arbitrate(claimant: &Peer, others: &[Peer]) -> (Option<Owner>, bool) {
    let is_claimant = |peer: &Peer| std::ptr::eq(peer, claimant);
    // Two hold one pin during a hand-over, or after a restore: the one that is staying wins, then the older.
    // Of two that are leaving, each goes by its own reads, unless a write of the other's may still land.
    let pinned = others.iter().chain([claimant]).filter(|peer| peer.binding.owned().is_some());
    let owner = pinned.min_by_key(|peer| {
        (peer.deleting.then(|| (!peer.writing, !is_claimant(peer))), peer.created_at, &peer.name)
    });
    let is_pinned = claimant.binding.owned().is_some();
    let owner = owner.filter(|owner| !is_claimant(owner)).map(|owner| Owner {
        name: owner.name.clone(),
        shares_identity: owner.shares_identity,
        is_leaving: owner.deleting && !owner.writing && !is_pinned,
    });
    // Two that are pinned and deleted must not each leave the resource to the other.
    let is_exclusive = is_pinned || owner.as_ref().is_none_or(|owner| owner.is_leaving);
    (owner, is_exclusive)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    /// The object may go on as the owner.
    Ours,
    /// Read the resource, and ask again.
    NeedRead,
}

impl Lifecycle {
    /// `id` is what the manifest gives, which must be the pinned one if there is one.
    pub fn on_identity(&mut self, id: &ArmId) -> Flow {
        match self.state.binding() {
            Binding::Owning(pinned) if pinned != id => {
                return Err(Problem::Moved { pinned: pinned.clone(), named: id.clone() }.into());
            }
            // What was learnt of one resource says nothing about another that the object has been pointed at.
            binding if binding.id().is_some_and(|known| known != id) => self.state.unbind(),
            _ => {}
        }
        Ok(())
    }

    /// For an object that may write. Only one whose identity has read the resource contends or inherits.
    pub fn on_claim(
        &mut self,
        id: &ArmId,
        claim: &ClaimResult,
        observed: Option<&Observed>,
    ) -> Flow<Ownership> {
        let owner = match claim {
            ClaimResult::Granted => return Ok(Ownership::Ours),
            ClaimResult::ClaimedBy(other) => {
                return Err(Wait::Claim { object: other.clone(), id: id.clone() }.into());
            }
            ClaimResult::OwnedBy(owner) => owner,
        };
        let has_seen = self.state.has_seen(id);
        if has_seen && owner.is_leaving {
            // In the same write that ends its wait, or the old owner would see neither.
            self.state.pin(id);
            return Ok(Ownership::Ours);
        }
        if has_seen || owner.shares_identity {
            self.state.contend(id);
        } else {
            self.state.release();
        }
        if !has_seen && observed.is_none() && (owner.is_leaving || !owner.shares_identity) {
            return Ok(Ownership::NeedRead);
        }
        if owner.is_leaving {
            return Err(Wait::Claim { object: owner.name.clone(), id: id.clone() }.into());
        }
        self.set(Ready::Unavailable, None);
        Err(Problem::Conflict { id: id.clone(), owner: owner.name.clone() }.into())
    }
}
