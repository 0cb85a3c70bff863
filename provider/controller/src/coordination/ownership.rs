//! Lets one reconcile at a time decide to pin or to delete an ID.

use std::collections::HashMap;

use azure_native_catalog::ArmId;
use azure_native_lifecycle::{ClaimResult, arbitrate};
use parking_lot::Mutex;

use crate::{
    cache::Objects,
    model::{CachedObject, ObjectKey},
};

#[derive(Default)]
pub struct Claims(Mutex<HashMap<ArmId, ObjectKey>>);

impl Claims {
    /// A claim that is taken stands until [`Self::release`], which gives time to store a pin or a deletion.
    pub fn claim(&self, id: &ArmId, claimant: &CachedObject, objects: &Objects) -> ClaimResult {
        // Locked first, so that a pin is either in the cache or still claimed.
        let mut claims = self.0.lock();
        let others = objects.bound_to(id).into_iter().filter(|other| other.key != claimant.key);
        let others: Vec<_> = others.map(|other| other.as_peer_of(claimant)).collect();
        let (owner, is_exclusive) = arbitrate(&claimant.as_peer_of(claimant), &others);
        if is_exclusive {
            let holder = claims.entry(id.clone()).or_insert_with(|| claimant.key.clone());
            if *holder != claimant.key {
                return ClaimResult::ClaimedBy(holder.to_string());
            }
        }
        owner.map_or(ClaimResult::Granted, ClaimResult::OwnedBy)
    }

    /// Says whether `key` had the claim.
    pub fn release(&self, id: &ArmId, key: &ObjectKey) -> bool {
        let mut claims = self.0.lock();
        claims.get(id) == Some(key) && claims.remove(id).is_some()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::test_object;

    #[test]
    fn an_id_has_one_owner_and_one_reconcile_decides_who_is_next() {
        let (claims, objects) = (Claims::default(), Objects::default());
        let id: ArmId = "/subscriptions/s/resourceGroups/büro".parse().unwrap();
        let pinned = json!({"pinnedId": id.as_str().to_uppercase()});
        let contender = test_object("contender", json!({}), json!({}));
        let is_leaving = || match claims.claim(&id, &contender, &objects) {
            ClaimResult::OwnedBy(owner) if owner.name == "Subnet test/owner" => owner.is_leaving,
            other => panic!("{other:?}"),
        };
        objects.put(&test_object("owner", json!({"resourceVersion": "1"}), pinned.clone()), None);
        assert!(!is_leaving() && !claims.release(&id, &contender.key));

        let leaving = json!({"resourceVersion": "2", "deletionTimestamp": "2026-01-01T00:00:00Z"});
        let leaving = test_object("owner", leaving, pinned);
        objects.put(&leaving, None);
        assert!(is_leaving());
        assert_eq!(claims.claim(&id, &leaving, &objects), ClaimResult::ClaimedBy(contender.key.to_string()));
        assert!(!claims.release(&id, &leaving.key) && claims.release(&id, &contender.key));
        assert_eq!(claims.claim(&id, &leaving, &objects), ClaimResult::Granted);
    }
}
