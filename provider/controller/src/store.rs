//! The cache of managed resources, indexed by name and by ARM ID.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use azure_native_catalog::ArmId;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{
    key::{ConfigKey, Key, KindId, Name},
    object::{Object, Tie},
    reconcile::Scratch,
    tally::Tally,
};

#[derive(Default)]
pub struct Store(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    slots: BTreeMap<Key, Slot>,
    by_id: BTreeMap<ArmId, Vec<Arc<Object>>>,
    list_members: Tally<ArmId>,
    config_users: Tally<ConfigKey>,
    /// The passes that are deciding, right now, to pin or to delete an ID.
    claims: HashMap<ArmId, Key>,
}

struct Slot {
    object: Arc<Object>,
    stored_at: Instant,
    scratch: Scratch,
}

pub enum Stored {
    /// The cache already had this version or a later one.
    Not,
    Over(Option<Arc<Object>>),
}

/// What an object may do with an ID that it names.
#[derive(Debug, PartialEq)]
pub enum Standing {
    Owner,
    /// Another object owns it.
    OwnedBy(Key),
    /// Another object's pass is deciding; ask again once that is over.
    ClaimedBy(Key),
}

impl Inner {
    fn index(&mut self, object: &Arc<Object>) {
        if let Some(id) = object.id() {
            self.by_id.entry(id.clone()).or_insert_with(|| Vec::with_capacity(1)).push(object.clone());
        }
        if let Some(list) = &object.list {
            self.list_members.add(&list.collection);
        }
        if object.has_finalizer() {
            self.config_users.add(&object.config);
        }
    }

    fn take(&mut self, key: &Key) -> Option<Slot> {
        let slot = self.slots.remove(key)?;
        if let Some(id) = slot.object.id()
            && let Some(objects) = self.by_id.get_mut(id)
        {
            objects.retain(|object| object.key != *key);
            if objects.is_empty() {
                self.by_id.remove(id);
            }
        }
        if let Some(list) = &slot.object.list {
            self.list_members.subtract(&list.collection);
        }
        if slot.object.has_finalizer() {
            self.config_users.subtract(&slot.object.config);
        }
        Some(slot)
    }

    /// Two objects hold one pin during a hand-over, or after a restore: the one that is staying wins,
    /// then the older.
    fn owner(&self, id: &ArmId) -> Option<&Arc<Object>> {
        let pinned = self.by_id.get(id)?.iter().filter(|object| object.is(Tie::Pinned));
        pinned.min_by_key(|object| (object.is_deleting(), object.metadata.creation_timestamp, &object.key))
    }
}

impl Store {
    /// Keeps the later of two versions. A version that was read from the API server after `asked_at` also
    /// replaces any that was cached before then, since versions go back when etcd is restored.
    pub fn put(&self, object: &Arc<Object>, asked_at: Option<Instant>) -> Stored {
        let mut inner = self.0.lock();
        if let Some(slot) = inner.slots.get(&object.key)
            && !object.metadata.is_newer_than(&slot.object.metadata)
            && (slot.object.metadata.resource_version == object.metadata.resource_version
                || asked_at.is_none_or(|asked_at| slot.stored_at >= asked_at))
        {
            return Stored::Not;
        }
        Stored::Over(Self::replace(&mut inner, object))
    }

    /// Keeps the answer to our own write, unless the watch has meanwhile shown the object go.
    pub fn put_written(&self, object: &Arc<Object>) -> Stored {
        let mut inner = self.0.lock();
        match inner.slots.get(&object.key) {
            Some(slot) if object.metadata.is_newer_than(&slot.object.metadata) => {
                Stored::Over(Self::replace(&mut inner, object))
            }
            _ => Stored::Not,
        }
    }

    fn replace(inner: &mut Inner, object: &Arc<Object>) -> Option<Arc<Object>> {
        let (old, scratch) = inner.take(&object.key).map(|slot| (slot.object, slot.scratch)).unzip();
        let same = old.as_ref().is_some_and(|old| old.metadata.uid == object.metadata.uid);
        let scratch = scratch.filter(|_| same).unwrap_or_default();
        inner.index(object);
        inner
            .slots
            .insert(object.key.clone(), Slot { object: object.clone(), stored_at: Instant::now(), scratch });
        old
    }

    /// Removes that very object, and not a later one of the same name.
    pub fn remove(&self, key: &Key, uid: &str) -> Option<Arc<Object>> {
        let mut inner = self.0.lock();
        inner.slots.get(key).filter(|slot| slot.object.metadata.uid == uid)?;
        inner.take(key).map(|slot| slot.object)
    }

    pub fn len(&self) -> usize {
        self.0.lock().slots.len()
    }

    pub fn get(&self, key: &Key) -> Option<Arc<Object>> {
        self.0.lock().slots.get(key).map(|slot| slot.object.clone())
    }

    pub fn get_with_scratch(&self, key: &Key) -> Option<(Arc<Object>, Scratch)> {
        self.0.lock().slots.get(key).map(|slot| (slot.object.clone(), slot.scratch.clone()))
    }

    pub fn keep_scratch(&self, object: &Object, scratch: Scratch) {
        if let Some(slot) = self.0.lock().slots.get_mut(&object.key)
            && slot.object.metadata.uid == object.metadata.uid
        {
            slot.scratch = scratch;
        }
    }

    pub fn for_each(&self, mut visit: impl FnMut(&Object, &Scratch)) {
        self.0.lock().slots.values().for_each(|slot| visit(&slot.object, &slot.scratch));
    }

    /// The objects of a kind that pass `test`, in one namespace or all.
    pub fn select(
        &self,
        kind: KindId,
        namespace: Option<&str>,
        test: impl Fn(&Object) -> bool,
    ) -> Vec<Arc<Object>> {
        let first = Key { kind, at: Name::new(namespace.unwrap_or_default(), "") };
        let inner = self.0.lock();
        (inner.slots.range(first..))
            .take_while(|(key, _)| key.kind == kind && namespace.is_none_or(|it| *key.at.namespace == *it))
            .filter(|(_, slot)| test(&slot.object))
            .map(|(_, slot)| slot.object.clone())
            .collect()
    }

    /// The objects that own, want or observe this ID.
    pub fn naming(&self, id: &ArmId) -> Vec<Arc<Object>> {
        self.0.lock().by_id.get(id).cloned().unwrap_or_default()
    }

    pub fn is_named(&self, id: &ArmId) -> bool {
        self.0.lock().by_id.contains_key(id)
    }

    /// The objects whose resources are anywhere below this one.
    pub fn below(&self, id: &ArmId) -> Vec<Arc<Object>> {
        let prefix = id.as_str().as_bytes();
        let inner = self.0.lock();
        (inner.by_id.range(id..))
            .take_while(|(other, _)| {
                other
                    .as_str()
                    .as_bytes()
                    .get(..prefix.len())
                    .is_some_and(|it| it.eq_ignore_ascii_case(prefix))
            })
            .filter(|(other, _)| id.contains(other))
            .flat_map(|(_, objects)| objects.iter().cloned())
            .collect()
    }

    pub fn list_members(&self, collection: &ArmId) -> usize {
        self.0.lock().list_members.of(collection)
    }

    /// The objects that name the config and have our finalizer.
    pub fn config_users(&self, config: &ConfigKey) -> usize {
        self.0.lock().config_users.of(config)
    }

    /// Decides between the objects that name an ID. An `Owner` stays one until [`Self::end_claim`], which
    /// gives it time to store its pin or its deletion.
    pub fn claim(&self, id: &ArmId, object: &Object) -> Standing {
        let mut inner = self.0.lock();
        let is_leaving = |owner: &Object| owner.is_deleting() && !owner.writing && !object.is(Tie::Pinned);
        if let Some(owner) = inner.owner(id).filter(|owner| owner.key != object.key && !is_leaving(owner)) {
            return Standing::OwnedBy(owner.key.clone());
        }
        match inner.claims.entry(id.clone()).or_insert_with(|| object.key.clone()) {
            key if *key == object.key => Standing::Owner,
            other => Standing::ClaimedBy(other.clone()),
        }
    }

    pub fn end_claim(&self, id: &ArmId) {
        self.0.lock().claims.remove(id);
    }
}

#[cfg(test)]
mod tests {
    use azure_native_contract::FINALIZER;
    use serde_json::{Value, json};

    use super::*;
    use crate::key::test_key;

    const NETWORK: &str = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/n";

    fn object(name: &str, mut metadata: Value, status: Value) -> Arc<Object> {
        (metadata["name"], metadata["namespace"], metadata["uid"]) =
            (json!(name), json!("test"), json!(name));
        let text = json!({"metadata": metadata, "spec": {}, "status": status}).to_string();
        Arc::new(Object::new(test_key(name).kind, serde_json::from_str(&text).unwrap()))
    }

    fn id(tail: &str) -> ArmId {
        format!("{NETWORK}{tail}").parse().unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn an_older_version_replaces_a_newer_only_when_freshly_read() {
        let store = Store::default();
        let version = |version: &str| object("a", json!({"resourceVersion": version}), json!({}));
        store.put(&version("10"), None);
        assert!(matches!(store.put(&version("9"), None), Stored::Not));
        tokio::time::advance(std::time::Duration::from_secs(1)).await;
        assert!(matches!(store.put(&version("9"), Some(Instant::now())), Stored::Over(Some(_))));
    }

    #[test]
    fn the_answer_to_a_write_does_not_bring_a_deleted_object_back() {
        let store = Store::default();
        store.put_written(&object("a", json!({"resourceVersion": "2"}), json!({})));
        assert_eq!(store.len(), 0);
    }

    #[test]
    fn an_id_has_one_owner_until_that_is_leaving() {
        let store = Store::default();
        let pinned = json!({"pinnedId": id("/subnets/X")});
        let rival = object("rival", json!({}), json!({}));
        store.put(&object("owner", json!({"resourceVersion": "1"}), pinned.clone()), None);
        assert_eq!(store.claim(&id("/subnets/x"), &rival), Standing::OwnedBy(test_key("owner")));

        let leaving = json!({"resourceVersion": "2", "deletionTimestamp": "2026-01-01T00:00:00Z"});
        let leaving = object("owner", leaving, pinned);
        store.put(&leaving, None);
        assert_eq!(store.claim(&id("/subnets/x"), &rival), Standing::Owner);
        assert_eq!(store.claim(&id("/subnets/x"), &leaving), Standing::ClaimedBy(test_key("rival")));
    }

    #[test]
    fn a_config_is_used_from_an_objects_finalizer_until_it_loses_that_or_goes() {
        let store = Store::default();
        let users_after = |name, version: &str, finalizers: &[&str]| {
            let object =
                object(name, json!({"resourceVersion": version, "finalizers": finalizers}), json!({}));
            store.put(&object, None);
            store.config_users(&object.config)
        };
        assert_eq!(users_after("a", "1", &[]), 0);
        assert_eq!(users_after("a", "2", &[FINALIZER]), 1);
        assert_eq!(users_after("a", "3", &[FINALIZER]), 1);
        assert_eq!(users_after("b", "4", &[FINALIZER]), 2);
        assert_eq!(users_after("a", "5", &["another"]), 1);
        let gone = store.remove(&test_key("b"), "b").unwrap();
        assert_eq!(store.config_users(&gone.config), 0);
    }

    #[test]
    fn a_sibling_with_a_longer_name_is_not_below() {
        let store = Store::default();
        for (name, tail) in [("in", "/subnets/a"), ("before", "-2/subnets/a"), ("after", "2/subnets/a")] {
            store.put(&object(name, json!({}), json!({"pinnedId": id(tail)})), None);
        }
        let below: Vec<_> = store.below(&id("")).iter().map(|object| object.key.clone()).collect();
        assert_eq!(below, [test_key("in")]);
    }
}
