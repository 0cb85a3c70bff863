//! Who is woken when an object changes in the cache.

use azure_native_lifecycle::Priority;

use super::Dependency;
use crate::model::{CachedObject, Term};

#[derive(Debug, PartialEq)]
pub enum Wakeup<'a> {
    Itself(Priority),
    /// Those that depend on this, but for the object itself.
    Dependents(Dependency<'a>),
    /// Those with a selector that matches these terms.
    Selecting(Vec<Term>),
}

/// `old` is `None` for an object that is added, and `new` for one that is removed.
pub fn wakeups<'a>(old: Option<&'a CachedObject>, new: Option<&'a CachedObject>) -> Vec<Wakeup<'a>> {
    match (old, new) {
        (Some(old), Some(new)) if old.metadata.uid == new.metadata.uid => on_changed(old, new),
        _ => old.into_iter().flat_map(on_removed).chain(new.into_iter().flat_map(on_added)).collect(),
    }
}

fn on_added(object: &CachedObject) -> impl Iterator<Item = Wakeup<'_>> {
    let priority = match object {
        _ if object.writing || object.is_deleting() => Priority::Urgent,
        _ if object.at_rest => Priority::Startup,
        _ => Priority::Prompt,
    };
    referrers(object).chain([Wakeup::Itself(priority)])
}

/// A reconcile that finds no object gives up its lock, its dependencies and what it kept.
fn on_removed(object: &CachedObject) -> impl Iterator<Item = Wakeup<'_>> {
    referrers(object).chain(namesakes(object)).chain([Wakeup::Itself(Priority::Urgent)])
}

fn on_changed<'a>(old: &'a CachedObject, new: &'a CachedObject) -> Vec<Wakeup<'a>> {
    let mut wakeups = Vec::from_iter(new.was_edited_since(old).then_some(Wakeup::Itself(Priority::Urgent)));
    if new.metadata.labels != old.metadata.labels
        || new.metadata.owner_references != old.metadata.owner_references
    {
        wakeups.extend(referrers(old).chain(referrers(new)));
    } else if new.at_provider_digest != old.at_provider_digest {
        wakeups.extend(referrers(new));
    }
    if (&new.binding, new.is_deleting()) != (&old.binding, old.is_deleting())
        || (new.is_deleting() && new.unsettled != old.unsettled)
    {
        wakeups.extend(namesakes(old).or(namesakes(new)));
    }
    wakeups
}

fn referrers(object: &CachedObject) -> impl Iterator<Item = Wakeup<'_>> {
    [Wakeup::Selecting(object.selector_terms()), Wakeup::Dependents(Dependency::Object(&object.key))]
        .into_iter()
}

fn namesakes(object: &CachedObject) -> Option<Wakeup<'_>> {
    object.id().map(|id| Wakeup::Dependents(Dependency::Ownership(id)))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::model::test_object;

    #[test]
    fn a_change_wakes_those_whom_it_concerns() {
        let woken = |metadata: Value, status: Value| {
            let (old, new) = (test_object("a", json!({}), json!({})), test_object("a", metadata, status));
            let name = |wakeup: &Wakeup| match wakeup {
                Wakeup::Itself(_) => "itself",
                Wakeup::Dependents(Dependency::Ownership(_)) => "namesakes",
                Wakeup::Dependents(_) | Wakeup::Selecting(_) => "referrers",
            };
            let mut names: Vec<_> = wakeups(Some(&old), Some(&new)).iter().map(name).collect();
            names.dedup();
            names.join(" ")
        };
        assert_eq!(woken(json!({"generation": 2}), json!({})), "itself");
        assert_eq!(woken(json!({"annotations": {"crossplane.io/paused": "true"}}), json!({})), "itself");
        assert_eq!(
            woken(json!({"annotations": {"example.org/note": "x"}}), json!({"observedGeneration": 1})),
            ""
        );
        assert_eq!(woken(json!({"labels": {"a": "b"}}), json!({})), "referrers");
        assert_eq!(woken(json!({}), json!({"pinnedId": "/a/b"})), "namesakes");
        assert_eq!(woken(json!({}), json!({"atProvider": {"id": "/a/b"}})), "referrers namesakes");
    }
}
