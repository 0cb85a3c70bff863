//! One write at a time for a resource and its children, held until the operation ends.

use std::collections::{HashMap, VecDeque};

use azure_native_catalog::ArmId;
use parking_lot::Mutex;

use crate::{key::Key, timing::spread};

/// Families share these counters of ended holds: a collision costs one more read.
const COUNTERS: usize = 4096;

pub struct Holds(Mutex<Inner>);

struct Inner {
    families: HashMap<ArmId, Family>,
    held_by: HashMap<Key, ArmId>,
    ended: Vec<u32>,
}

#[derive(Default)]
struct Family {
    /// More than one only when that is how the stored operations were found.
    holders: Vec<Key>,
    waiters: VecDeque<Key>,
}

/// Taken before a read; tells later whether one of our writes to the family may have outdated that read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(u32);

fn counter(family: &ArmId) -> usize {
    spread(family) as usize % COUNTERS
}

impl Default for Holds {
    fn default() -> Self {
        Self(Mutex::new(Inner {
            families: HashMap::new(),
            held_by: HashMap::new(),
            ended: vec![0; COUNTERS],
        }))
    }
}

impl Inner {
    fn give(&mut self, family: ArmId, key: &Key) {
        self.held_by.insert(key.clone(), family.clone());
        self.families.entry(family).or_default().holders.push(key.clone());
    }

    /// Hands the hold straight to the first waiter, so that the order is fair and only one is woken.
    fn release(&mut self, key: &Key) -> Option<Key> {
        let id = self.held_by.remove(key)?;
        let ended = &mut self.ended[counter(&id)];
        *ended = ended.wrapping_add(1);
        let family = self.families.get_mut(&id)?;
        family.holders.retain(|holder| holder != key);
        if !family.holders.is_empty() {
            return None;
        }
        let next =
            std::iter::from_fn(|| family.waiters.pop_front()).find(|it| !self.held_by.contains_key(it));
        match &next {
            Some(next) => self.give(id, next),
            None => drop(self.families.remove(&id)),
        }
        next
    }
}

impl Holds {
    pub fn mark(&self, id: &ArmId) -> Mark {
        Mark(self.0.lock().ended[counter(&id.family())])
    }

    /// Takes the hold, or joins its queue and learns who has it.
    pub fn acquire(&self, id: &ArmId, key: &Key) -> Result<(), Key> {
        let (family, mut inner) = (id.family(), self.0.lock());
        match inner.held_by.get(key) {
            Some(held) if *held == family => return Ok(()),
            // It was handed the hold of a place that it has since left; that goes when this pass ends.
            Some(_) => return Err(key.clone()),
            None => {}
        }
        let Some(taken) = inner.families.get_mut(&family) else {
            inner.give(family, key);
            return Ok(());
        };
        if !taken.waiters.contains(key) {
            taken.waiters.push_back(key.clone());
        }
        Err(taken.holders.first().unwrap_or(key).clone())
    }

    /// Gives the hold to an object that was found with a write under way.
    pub fn restore(&self, id: &ArmId, key: &Key) {
        let mut inner = self.0.lock();
        if !inner.held_by.contains_key(key) {
            inner.give(id.family(), key);
        }
    }

    /// Returns the waiter that now has the hold, and must be woken.
    pub fn release(&self, key: &Key) -> Option<Key> {
        self.0.lock().release(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::key::test_key;

    fn id(tail: &str) -> ArmId {
        format!("/subscriptions/s/resourceGroups/g{tail}").parse().unwrap()
    }

    #[test]
    fn siblings_take_turns_in_order() {
        let (holds, network) = (Holds::default(), "/providers/Microsoft.Network/virtualNetworks/n");
        let acquire = |name| holds.acquire(&id(&format!("{network}/subnets/{name}")), &test_key(name));
        let before = holds.mark(&id(network));
        assert_eq!(
            [acquire("a"), acquire("b"), acquire("c")],
            [Ok(()), Err(test_key("a")), Err(test_key("a"))]
        );
        assert_eq!(holds.release(&test_key("a")), Some(test_key("b")));
        assert_eq!([acquire("c"), acquire("b")], [Err(test_key("b")), Ok(())]);
        assert_ne!(holds.mark(&id(network)), before);
    }

    #[test]
    fn groups_and_extensions_are_not_held_with_what_they_hold_or_extend() {
        let (holds, cluster) = (Holds::default(), "/providers/Microsoft.ContainerService/managedClusters/c");
        let extension = format!("{cluster}/providers/Microsoft.KubernetesConfiguration/extensions/flux");
        for tail in ["", cluster, &extension] {
            assert_eq!(holds.acquire(&id(tail), &test_key(tail)), Ok(()));
        }
    }
}
