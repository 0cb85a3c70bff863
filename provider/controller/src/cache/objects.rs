//! The cache of managed resources, indexed by name, by ARM ID and by what selectors ask for.

use std::{collections::BTreeMap, sync::Arc};

use azure_native_catalog::ArmId;
use parking_lot::Mutex;
use tokio::time::Instant;

use super::{
    census::{Census, Counts},
    search::Search,
    tally::Tally,
};
use crate::model::{CachedObject, ConfigKey, KindId, ListSource, NamespacedName, ObjectKey, Term};

#[derive(Default)]
pub struct Objects(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    slots: BTreeMap<ObjectKey, Slot>,
    by_id: BTreeMap<ArmId, Vec<Arc<CachedObject>>>,
    list_members: Tally<ListSource>,
    config_users: Tally<ConfigKey>,
    search: Search,
    census: Census,
}

struct Slot {
    object: Arc<CachedObject>,
    stored_at: Instant,
}

pub enum Stored {
    /// The cache already had this version or a later one.
    Not,
    Over(Option<Arc<CachedObject>>),
}

impl Inner {
    fn index(&mut self, object: &Arc<CachedObject>) {
        self.search.add(object);
        self.census.add(object);
        if let Some(id) = object.id() {
            self.by_id.entry(id.clone()).or_insert_with(|| Vec::with_capacity(1)).push(object.clone());
        }
        if let Some(list) = &object.list {
            self.list_members.add(list);
        }
        if object.has_finalizer() {
            self.config_users.add(&object.config);
        }
    }

    fn take(&mut self, key: &ObjectKey) -> Option<Slot> {
        let slot = self.slots.remove(key)?;
        self.search.remove(&slot.object);
        self.census.subtract(&slot.object);
        if let Some(id) = slot.object.id()
            && let Some(objects) = self.by_id.get_mut(id)
        {
            objects.retain(|object| object.key != *key);
            if objects.is_empty() {
                self.by_id.remove(id);
            }
        }
        if let Some(list) = &slot.object.list {
            self.list_members.subtract(list);
        }
        if slot.object.has_finalizer() {
            self.config_users.subtract(&slot.object.config);
        }
        Some(slot)
    }

    fn of_kind(&self, kind: KindId) -> Vec<Arc<CachedObject>> {
        let from = self.slots.range(ObjectKey { kind, at: NamespacedName::default() }..);
        from.take_while(|(key, _)| key.kind == kind).map(|(_, slot)| slot.object.clone()).collect()
    }

    fn find(
        &self,
        kind: KindId,
        terms: &[Term],
        test: impl Fn(&CachedObject) -> bool,
    ) -> Vec<Arc<CachedObject>> {
        let candidates = self.search.candidates(kind, terms).into_iter().map(|key| &self.slots[key].object);
        candidates.filter(|object| test(object)).cloned().collect()
    }
}

impl Objects {
    /// Keeps the later of two versions. A version that was read from the API server after `asked_at` also
    /// replaces any that was cached before then, since versions go back when etcd is restored.
    pub fn put(&self, object: &Arc<CachedObject>, asked_at: Option<Instant>) -> Stored {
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
    pub fn put_written(&self, object: &Arc<CachedObject>) -> Stored {
        let mut inner = self.0.lock();
        match inner.slots.get(&object.key) {
            Some(slot) if object.metadata.is_newer_than(&slot.object.metadata) => {
                Stored::Over(Self::replace(&mut inner, object))
            }
            _ => Stored::Not,
        }
    }

    fn replace(inner: &mut Inner, object: &Arc<CachedObject>) -> Option<Arc<CachedObject>> {
        let old = inner.take(&object.key).map(|slot| slot.object);
        inner.index(object);
        inner.slots.insert(object.key.clone(), Slot { object: object.clone(), stored_at: Instant::now() });
        old
    }

    /// Removes that very object, and not a later one of the same name.
    pub fn remove(&self, key: &ObjectKey, uid: &str) -> Option<Arc<CachedObject>> {
        let mut inner = self.0.lock();
        inner.slots.get(key).filter(|slot| slot.object.metadata.uid == uid)?;
        inner.take(key).map(|slot| slot.object)
    }

    pub fn len(&self) -> usize {
        self.0.lock().slots.len()
    }

    pub fn get(&self, key: &ObjectKey) -> Option<Arc<CachedObject>> {
        self.0.lock().slots.get(key).map(|slot| slot.object.clone())
    }

    pub fn counts(&self) -> Vec<(KindId, Counts)> {
        self.0.lock().census.counts()
    }

    pub fn of_kind(&self, kind: KindId) -> Vec<Arc<CachedObject>> {
        self.0.lock().of_kind(kind)
    }

    pub fn in_namespace(&self, namespace: &str) -> Vec<Arc<CachedObject>> {
        let inner = self.0.lock();
        let of_kind = |(kind, _): (KindId, Counts)| {
            let from = inner.slots.range(ObjectKey { kind, at: NamespacedName::new(namespace, "") }..);
            from.take_while(move |(key, _)| key.kind == kind && *key.at.namespace == *namespace)
        };
        inner.census.counts().into_iter().flat_map(of_kind).map(|(_, slot)| slot.object.clone()).collect()
    }

    /// The objects that pass `test`, of those that may have all of a selector's terms.
    pub fn select(
        &self,
        kind: KindId,
        terms: &[Term],
        test: impl Fn(&CachedObject) -> bool,
    ) -> Vec<Arc<CachedObject>> {
        let mut inner = self.0.lock();
        if inner.search.make_selectable(kind) {
            inner.of_kind(kind).iter().for_each(|object| inner.search.add(object));
        }
        inner.find(kind, terms, test)
    }

    /// The objects of a kind that may turn out to stand for `id`.
    pub fn that_may_name(&self, kind: KindId, id: &ArmId) -> Vec<Arc<CachedObject>> {
        self.0.lock().find(kind, &[Term::unbound(kind, id.name())], |object| object.may_name(id))
    }

    /// The objects that own, want or observe this ID.
    pub fn bound_to(&self, id: &ArmId) -> Vec<Arc<CachedObject>> {
        self.0.lock().by_id.get(id).cloned().unwrap_or_default()
    }

    pub fn is_bound(&self, id: &ArmId) -> bool {
        self.0.lock().by_id.contains_key(id)
    }

    /// The objects whose resources are anywhere below this one.
    pub fn below(&self, id: &ArmId) -> Vec<Arc<CachedObject>> {
        let inner = self.0.lock();
        (inner.by_id.range(id..))
            .take_while(|(other, _)| id.is_prefix_of(other))
            .filter(|(other, _)| id.contains(other))
            .flat_map(|(_, objects)| objects.iter().cloned())
            .collect()
    }

    pub fn list_members(&self, source: &ListSource) -> usize {
        self.0.lock().list_members.of(source)
    }

    /// The objects that name the config and have our finalizer.
    pub fn config_users(&self, config: &ConfigKey) -> usize {
        self.0.lock().config_users.of(config)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use azure_native_contract::FINALIZER;
    use azure_native_manifest::Selection;
    use serde_json::json;

    use super::*;
    use crate::model::{test_key, test_object as object};

    const NETWORK: &str = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/n";

    fn id(tail: &str) -> ArmId {
        format!("{NETWORK}{tail}").parse().unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn an_older_version_replaces_a_newer_only_when_freshly_read() {
        let objects = Objects::default();
        let version = |version: &str| object("a", json!({"resourceVersion": version}), json!({}));
        objects.put(&version("10"), None);
        assert!(matches!(objects.put(&version("9"), None), Stored::Not));
        tokio::time::advance(std::time::Duration::from_secs(1)).await;
        assert!(matches!(objects.put(&version("9"), Some(Instant::now())), Stored::Over(Some(_))));
    }

    #[test]
    fn the_answer_to_a_write_does_not_bring_a_deleted_object_back() {
        let objects = Objects::default();
        objects.put_written(&object("a", json!({"resourceVersion": "2"}), json!({})));
        assert_eq!(objects.len(), 0);
    }

    #[test]
    fn a_config_is_used_from_an_objects_finalizer_until_it_loses_that_or_goes() {
        let objects = Objects::default();
        let users_after = |name, version: &str, finalizers: &[&str]| {
            let object =
                object(name, json!({"resourceVersion": version, "finalizers": finalizers}), json!({}));
            objects.put(&object, None);
            objects.config_users(&object.config)
        };
        assert_eq!(users_after("a", "1", &[]), 0);
        assert_eq!(users_after("a", "2", &[FINALIZER]), 1);
        assert_eq!(users_after("a", "3", &[FINALIZER]), 1);
        assert_eq!(users_after("b", "4", &[FINALIZER]), 2);
        assert_eq!(users_after("a", "5", &["another"]), 1);
        let gone = objects.remove(&test_key("b"), "b").unwrap();
        assert_eq!(objects.config_users(&gone.config), 0);
    }

    #[test]
    fn a_selector_looks_only_at_those_that_have_its_rarest_term() {
        let (objects, kind, looks) = (Objects::default(), test_key("").kind, Cell::new(0));
        let put = |name: &str, version: &str, team: &str| {
            let labels = json!({"app": "shop", "team": team});
            objects
                .put(&object(name, json!({"resourceVersion": version, "labels": labels}), json!({})), None);
        };
        let labels = [("app".into(), "shop".into()), ("team".into(), "7".into())].into();
        let wanted = Selection { labels: &labels, controller_uid: None };
        let selected = || -> Vec<_> {
            let test = |object: &CachedObject| {
                looks.set(looks.get() + 1);
                object.is_selected_by(wanted)
            };
            let found = objects.select(kind, &Term::of_selection(kind, "test", wanted), test);
            found.iter().map(|object| object.metadata.name.clone()).collect()
        };
        (0..100).for_each(|n| put(&n.to_string(), "1", &n.to_string()));
        assert_eq!(selected(), ["7"]);
        put("8", "2", "7");
        put("7", "2", "8");
        assert_eq!(selected(), ["8"]);
        objects.remove(&test_key("8"), "8");
        assert_eq!((selected().len(), looks.get()), (0, 2));
    }

    #[test]
    fn an_object_may_name_an_id_until_it_is_bound() {
        let (objects, kind) = (Objects::default(), test_key("").kind);
        objects.put(&object("web", json!({"resourceVersion": "1"}), json!({})), None);
        assert_eq!(objects.that_may_name(kind, &id("/subnets/WEB")).len(), 1);
        objects.put(
            &object("web", json!({"resourceVersion": "2"}), json!({"pinnedId": id("2/subnets/web")})),
            None,
        );
        assert_eq!(objects.that_may_name(kind, &id("/subnets/WEB")).len(), 0);
    }

    #[test]
    fn the_counts_follow_the_objects() {
        let (objects, [early, late]) = (Objects::default(), ["2026-01-01T00:00:00Z", "2026-02-01T00:00:00Z"]);
        let counts = || objects.counts().pop().map(|(_, it)| (it.objects, it.oldest_deletion));
        objects.put(&object("a", json!({"resourceVersion": "1"}), json!({})), None);
        for (name, at) in [("a", early), ("b", late)] {
            objects.put(
                &object(name, json!({"resourceVersion": "2", "deletionTimestamp": at}), json!({})),
                None,
            );
        }
        assert_eq!(counts(), Some((2, early.parse().ok())));
        objects.remove(&test_key("a"), "a");
        assert_eq!(counts(), Some((1, late.parse().ok())));
        objects.remove(&test_key("b"), "b");
        assert_eq!(counts(), None);
    }

    #[test]
    fn a_sibling_with_a_longer_name_is_not_below() {
        let objects = Objects::default();
        for (name, tail) in [("in", "/subnets/a"), ("before", "-2/subnets/a"), ("after", "2/subnets/a")] {
            objects.put(&object(name, json!({}), json!({"pinnedId": id(tail)})), None);
        }
        let other_case = format!("{}/subnets/b", NETWORK.replace("/g/", "/BÜRO/"));
        objects.put(&object("umlaut", json!({}), json!({"pinnedId": other_case})), None);
        assert_eq!(objects.below(&NETWORK.replace("/g/", "/büro/").parse().unwrap()).len(), 1);
        let below: Vec<_> = objects.below(&id("")).iter().map(|object| object.key.clone()).collect();
        assert_eq!(below, [test_key("in")]);
    }
}
