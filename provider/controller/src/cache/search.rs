//! Finds objects by their terms, at a cost that grows with the matches and not with the fleet.

use std::collections::{BTreeSet, HashSet};

use crate::model::{CachedObject, KindId, NamespacedName, ObjectKey, Term};

#[derive(Default)]
pub struct Search {
    entries: BTreeSet<(Term, ObjectKey)>,
    /// Labels are indexed only for the kinds that a selector has asked for.
    selected_kinds: HashSet<KindId>,
}

impl Search {
    fn terms(&self, object: &CachedObject) -> Vec<Term> {
        let is_selected = self.selected_kinds.contains(&object.key.kind);
        let mut terms = if is_selected { object.selector_terms() } else { Vec::new() };
        terms.extend(object.unbound_term());
        terms
    }

    pub fn add(&mut self, object: &CachedObject) {
        self.entries.extend(self.terms(object).into_iter().map(|term| (term, object.key.clone())));
    }

    pub fn remove(&mut self, object: &CachedObject) {
        self.terms(object).into_iter().for_each(|term| _ = self.entries.remove(&(term, object.key.clone())));
    }

    /// Says whether the kind is new to selectors, so that its objects have to be added again.
    pub fn make_selectable(&mut self, kind: KindId) -> bool {
        self.selected_kinds.insert(kind)
    }

    /// The objects that have the rarest of the terms.
    pub fn candidates(&self, kind: KindId, terms: &[Term]) -> Vec<&ObjectKey> {
        let first = ObjectKey { kind, at: NamespacedName::default() };
        let having = |&term: &Term| {
            let from = self.entries.range((term, first.clone())..);
            from.take_while(move |(own, key)| *own == term && key.kind == kind).map(|(_, key)| key)
        };
        // In step, so that none is walked further than the shortest.
        let mut walks: Vec<_> = terms.iter().map(|term| (term, having(term))).collect();
        while !walks.is_empty() {
            if let Some(term) =
                walks.iter_mut().find_map(|(term, walk)| walk.next().is_none().then_some(*term))
            {
                return having(term).collect();
            }
        }
        Vec::new()
    }
}
