//! One write at a time for a resource and its children, held until the operation ends.

use std::collections::{HashMap, HashSet, VecDeque};

use azure_native_catalog::ArmId;
use parking_lot::Mutex;

use crate::model::{ObjectKey, stable_hash};

/// Families share these counters of ended locks: a collision costs one more read.
const COUNTERS: usize = 4096;

pub struct WriteLocks(Mutex<Inner>);

struct Inner {
    families: HashMap<ArmId, Family>,
    held_by: HashMap<ObjectKey, ArmId>,
    ended: Vec<u32>,
}

#[derive(Default)]
struct Family {
    /// More than one only when that is how the stored operations were found.
    holders: Vec<ObjectKey>,
    waiters: VecDeque<ObjectKey>,
    /// The same, to search.
    waiting: HashSet<ObjectKey>,
}

/// Taken before a read; tells later whether one of our writes to the family may have outdated that read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WriteEpoch(u32);

/// Proof that an object has its family's lock. It keeps that until its write is seen to end.
#[must_use]
pub struct WriteLock(WriteEpoch);

impl WriteLock {
    /// Whether a read of this epoch is no older than the last holder's write.
    pub fn follows(&self, epoch: WriteEpoch) -> bool {
        self.0 == epoch
    }
}

fn counter(family: &ArmId) -> usize {
    stable_hash(family) as usize % COUNTERS
}

impl Default for WriteLocks {
    fn default() -> Self {
        Self(Mutex::new(Inner {
            families: HashMap::new(),
            held_by: HashMap::new(),
            ended: vec![0; COUNTERS],
        }))
    }
}

impl Inner {
    fn give(&mut self, family: ArmId, key: &ObjectKey) {
        self.held_by.insert(key.clone(), family.clone());
        self.families.entry(family).or_default().holders.push(key.clone());
    }

    /// Hands the lock straight to the first waiter, so that the order is fair and only one is woken.
    fn release(&mut self, key: &ObjectKey) -> Option<ObjectKey> {
        let id = self.held_by.remove(key)?;
        let ended = &mut self.ended[counter(&id)];
        *ended = ended.wrapping_add(1);
        let family = self.families.get_mut(&id)?;
        family.holders.retain(|holder| holder != key);
        if !family.holders.is_empty() {
            return None;
        }
        let next = std::iter::from_fn(|| family.waiters.pop_front())
            .inspect(|it| _ = family.waiting.remove(it))
            .find(|it| !self.held_by.contains_key(it));
        match &next {
            Some(next) => self.give(id, next),
            None => drop(self.families.remove(&id)),
        }
        next
    }
}

impl WriteLocks {
    pub fn epoch(&self, id: &ArmId) -> WriteEpoch {
        WriteEpoch(self.0.lock().ended[counter(&id.family())])
    }

    /// Takes the lock, or joins its queue and learns who has it.
    pub fn lock_family(&self, id: &ArmId, key: &ObjectKey) -> Result<WriteLock, ObjectKey> {
        let (family, mut inner) = (id.family(), self.0.lock());
        let lock = WriteLock(WriteEpoch(inner.ended[counter(&family)]));
        match inner.held_by.get(key) {
            Some(held) if *held == family => return Ok(lock),
            // It was handed the lock of a place that it has since left; that goes when this reconcile ends.
            Some(_) => return Err(key.clone()),
            None => {}
        }
        let Some(taken) = inner.families.get_mut(&family) else {
            inner.give(family, key);
            return Ok(lock);
        };
        if taken.waiting.insert(key.clone()) {
            taken.waiters.push_back(key.clone());
        }
        Err(taken.holders.first().unwrap_or(key).clone())
    }

    /// Gives the lock to an object that was found with a write under way.
    pub fn restore(&self, id: &ArmId, key: &ObjectKey) {
        let mut inner = self.0.lock();
        if !inner.held_by.contains_key(key) {
            inner.give(id.family(), key);
        }
    }

    /// Returns the waiter that now has the lock, and must be woken.
    pub fn release(&self, key: &ObjectKey) -> Option<ObjectKey> {
        self.0.lock().release(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::test_key;

    fn id(tail: &str) -> ArmId {
        format!("/subscriptions/s/resourceGroups/g{tail}").parse().unwrap()
    }

    #[test]
    fn siblings_take_turns_in_order() {
        let (locks, network) = (WriteLocks::default(), "/providers/Microsoft.Network/virtualNetworks/n");
        let acquire =
            |name| locks.lock_family(&id(&format!("{network}/subnets/{name}")), &test_key(name)).map(drop);
        let before = locks.epoch(&id(network));
        assert_eq!(
            [acquire("a"), acquire("b"), acquire("c")],
            [Ok(()), Err(test_key("a")), Err(test_key("a"))]
        );
        assert_eq!(locks.release(&test_key("a")), Some(test_key("b")));
        assert_eq!([acquire("c"), acquire("b")], [Err(test_key("b")), Ok(())]);
        assert_ne!(locks.epoch(&id(network)), before);
    }

    #[test]
    fn groups_and_extensions_are_not_held_with_what_they_hold_or_extend() {
        let (locks, cluster) =
            (WriteLocks::default(), "/providers/Microsoft.ContainerService/managedClusters/c");
        let extension = format!("{cluster}/providers/Microsoft.KubernetesConfiguration/extensions/flux");
        for tail in ["", cluster, &extension] {
            assert_eq!(locks.lock_family(&id(tail), &test_key(tail)).map(drop), Ok(()));
        }
    }
}
