//! Who is to be woken when something changes. A reconcile registers before it looks, so it misses no change.

use std::{
    cell::LazyCell,
    collections::{BTreeSet, HashMap, HashSet},
};

use azure_native_catalog::ArmId;
use parking_lot::Mutex;

use crate::{
    cache::Tally,
    model::{ConfigKey, NamespacedName, ObjectKey, Term, stable_hash},
};

/// Only its hash is kept: a collision costs one needless reconcile.
#[derive(Debug, PartialEq, Hash)]
pub enum Dependency<'a> {
    Object(&'a ObjectKey),
    Secret(&'a NamespacedName),
    ConfigMap(&'a NamespacedName),
    Config(&'a ConfigKey),
    /// Who owns or wants this ID.
    Ownership(&'a ArmId),
    /// The end of the reconcile that is deciding about this ID.
    Claim(&'a ArmId),
}

#[derive(Default)]
pub struct Dependents(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    /// One set, since most dependencies have a single dependent. No key is `None`, which starts a range.
    on: BTreeSet<(u64, Option<ObjectKey>)>,
    of: HashMap<ObjectKey, Vec<u64>>,
    /// The terms of an object's selectors, each under the hash of the one by which it is in `on`.
    selectors: HashMap<ObjectKey, BTreeSet<(u64, Vec<Term>)>>,
    selectors_under: Tally<u64>,
}

impl Inner {
    fn add(&mut self, key: &ObjectKey, hash: u64) {
        if self.on.insert((hash, Some(key.clone()))) {
            self.of.entry(key.clone()).or_default().push(hash);
        }
    }

    fn on(&self, hash: u64) -> impl Iterator<Item = &ObjectKey> {
        self.on.range((hash, None)..).take_while(move |it| it.0 == hash).filter_map(|it| it.1.as_ref())
    }
}

impl Dependents {
    pub fn add(&self, key: &ObjectKey, dependency: Dependency) {
        self.0.lock().add(key, stable_hash(dependency));
    }

    /// It waits under the term that the fewest wait under, so that a common label costs nothing.
    pub fn add_selector(&self, key: &ObjectKey, terms: &[Term]) {
        let mut inner = self.0.lock();
        // Every object in the namespace has the last.
        let telling = &terms[..terms.len().saturating_sub(1).max(1)];
        let rarest = telling.iter().map(stable_hash).min_by_key(|hash| inner.selectors_under.of(hash));
        if let Some(hash) = rarest {
            inner.add(key, hash);
            if inner.selectors.entry(key.clone()).or_default().insert((hash, terms.to_vec())) {
                inner.selectors_under.add(&hash);
            }
        }
    }

    /// Those with a selector that matches an object of these terms.
    pub fn selecting(&self, terms: &[Term]) -> Vec<ObjectKey> {
        let (inner, mut found) = (self.0.lock(), Vec::new());
        let given = LazyCell::new(|| HashSet::<_>::from_iter(terms));
        for hash in terms.iter().map(stable_hash) {
            let matches = |key: &&ObjectKey| {
                let from =
                    inner.selectors.get(*key).into_iter().flat_map(|all| all.range((hash, Vec::new())..));
                from.take_while(|it| it.0 == hash)
                    .any(|(_, wanted)| wanted.iter().all(|it| given.contains(it)))
            };
            found.extend(inner.on(hash).filter(matches).cloned());
        }
        found
    }

    pub fn clear(&self, key: &ObjectKey) {
        let mut inner = self.0.lock();
        for (hash, _) in inner.selectors.remove(key).unwrap_or_default() {
            inner.selectors_under.subtract(&hash);
        }
        for hash in inner.of.remove(key).unwrap_or_default() {
            inner.on.remove(&(hash, Some(key.clone())));
        }
    }

    pub fn on(&self, dependency: Dependency) -> Vec<ObjectKey> {
        self.0.lock().on(stable_hash(dependency)).cloned().collect()
    }

    pub fn exist_on(&self, dependency: Dependency) -> bool {
        self.0.lock().on(stable_hash(dependency)).next().is_some()
    }
}

#[cfg(test)]
mod tests {
    use azure_native_manifest::Selection;
    use serde_json::{Value, json};

    use super::*;
    use crate::model::{test_key, test_object};

    #[test]
    fn only_a_match_wakes_an_object_that_selects() {
        let (dependents, kind) = (Dependents::default(), test_key("").kind);
        for (name, labels, controller_uid) in [
            ("sibling", json!({}), Some("one")),
            ("blue", json!({"app": "shop", "team": "blue"}), None),
            ("red", json!({"app": "shop", "team": "red"}), None),
        ] {
            let wanted = Selection { labels: &serde_json::from_value(labels).unwrap(), controller_uid };
            dependents.add_selector(&test_key(name), &Term::of_selection(kind, "test", wanted));
        }
        let woken = |labels: Value, uid: &str| {
            let owner = json!({"apiVersion": "v1", "kind": "X", "name": "x", "uid": uid, "controller": true});
            let object = test_object("a", json!({"labels": labels, "ownerReferences": [owner]}), json!({}));
            dependents.selecting(&object.selector_terms())
        };
        assert_eq!(woken(json!({"app": "shop"}), "two"), []);
        assert_eq!(woken(json!({"team": "red"}), "one"), [test_key("sibling")]);
        assert_eq!(woken(json!({"app": "shop", "team": "red", "more": "x"}), "two"), [test_key("red")]);
        dependents.clear(&test_key("sibling"));
        assert_eq!(woken(json!({}), "one"), []);
    }
}
