//! What objects are searched by.

use azure_native_catalog::ArmId;
use azure_native_lifecycle::Binding;
use azure_native_manifest::Selection;

use super::{CachedObject, KindId, stable_hash};

/// A hash of one thing that is true of an object. Whoever finds an object by it checks that object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u64);

impl Term {
    /// One for each thing that is wanted, and last the one that all of the kind in the namespace have.
    pub fn of_selection(kind: KindId, namespace: &str, wanted: Selection) -> Vec<Self> {
        let place = stable_hash((kind, namespace));
        let labels = wanted.labels.iter().map(|label| stable_hash((place, "label", label)));
        let controller = wanted.controller_uid.map(|uid| stable_hash((place, "controller", uid)));
        controller.into_iter().chain(labels).chain([place]).map(Self).collect()
    }

    /// Of the objects with this external name that have yet to find their ID.
    pub fn unbound(kind: KindId, name: &str) -> Self {
        Self(stable_hash((kind, "unbound", ArmId::folded_name(name))))
    }
}

impl CachedObject {
    /// Those of the selectors that match it.
    pub fn selector_terms(&self) -> Vec<Term> {
        let own = Selection { labels: &self.metadata.labels, controller_uid: self.metadata.controller_uid() };
        Term::of_selection(self.key.kind, &self.key.at.namespace, own)
    }

    pub fn unbound_term(&self) -> Option<Term> {
        (self.binding == Binding::Unbound).then(|| Term::unbound(self.key.kind, self.external_name()))
    }

    pub fn is_selected_by(&self, wanted: Selection) -> bool {
        wanted.controller_uid.is_none_or(|uid| self.metadata.controller_uid() == Some(uid))
            && wanted.labels.iter().all(|(name, value)| self.metadata.labels.get(name) == Some(value))
    }
}
