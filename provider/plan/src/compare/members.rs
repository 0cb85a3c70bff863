//! Objects and maps, of which a manifest owns only the keys that it declares.

use std::collections::{BTreeSet, HashMap, VecDeque};

use azure_native_catalog::{Compare, Step};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value};

use super::{Comparer, Cursor, is_empty};
use crate::tree::{Finding, Form, Node};

impl Comparer<'_> {
    pub(super) fn members<'a>(&self, cursor: Cursor<'_, 'a>) -> Node<'a> {
        let (mut parts, mut keys) = (Vec::new(), TakenKeys::of(&cursor));
        for (key, value) in keys.declared.into_iter().flatten() {
            let key = cursor.schema.secret_field(key).map_or(key.as_str(), |field| &field.name);
            parts.push(self.member(&cursor, key, Some(value), keys.take(&cursor, key)));
        }
        for key in self.undeclared_keys(&cursor) {
            if !keys.has(key) {
                parts.push(self.member(&cursor, key, None, keys.take(&cursor, key)));
            }
        }
        let finding = own_finding(&cursor);
        cursor.into_node(finding, Form::Members, parts)
    }

    /// The keys that matter though the manifest may not have them: those it once had, and those that it owns.
    fn undeclared_keys<'k>(&'k self, cursor: &Cursor<'_, 'k>) -> Vec<&'k str> {
        let remembered = self.memory.steps_below(&cursor.path).into_iter().filter_map(|step| match step {
            Step::Key(key) => Some(key.as_str()),
            _ => None,
        });
        let may_own = cursor.rules.iter().any(|rule| rule.compare == Compare::Exact);
        let observed = cursor.observed.and_then(Value::as_object).into_iter().flat_map(Fields::keys);
        let observed = observed
            .map(Text::as_str)
            .filter(|key| may_own || cursor.schema.field(key).is_some_and(|field| field.children.is_some()));
        remembered
            .chain(observed)
            .filter(|key| !cursor.schema.field(key).is_some_and(|field| field.read_only))
            .collect()
    }

    fn member<'a>(
        &self,
        holder: &Cursor<'_, 'a>,
        key: &str,
        declared: Option<&'a Value>,
        found: Option<(&'a Text, &'a Value)>,
    ) -> Node<'a> {
        let field = holder.schema.field(key);
        let initial_key = field.and_then(|field| field.secret_ref_name());
        let cursor = Cursor {
            field,
            declared,
            initial: holder.initial.and_then(|initial| initial.get(initial_key.as_deref().unwrap_or(key))),
            observed: found.map(|(_, value)| value),
            ..holder.below(Step::Key(key.into()), holder.schema.member(key))
        };
        let mut node = self.node(cursor.with_rules());
        node.observed_key = found.map(|(key, _)| key.as_str());
        if node.finding == Finding::Same && node.observed_key != Some(key) {
            node.finding = Finding::Assumed;
        }
        node
    }
}

/// The keys of one object that have a node, in the manifest's spelling or in Azure's.
struct TakenKeys<'k, 'a> {
    declared: Option<&'a Fields>,
    others: BTreeSet<&'k str>,
    /// Azure's entries by their keys in lower case, once a key is missed.
    folded: Option<HashMap<Text, VecDeque<(&'a Text, &'a Value)>>>,
}

impl<'k, 'a: 'k> TakenKeys<'k, 'a> {
    fn of(holder: &Cursor<'_, 'a>) -> Self {
        Self { declared: holder.declared.and_then(Value::as_object), others: BTreeSet::new(), folded: None }
    }

    fn has(&self, key: &str) -> bool {
        self.declared.is_some_and(|declared| declared.contains_key(key)) || self.others.contains(key)
    }

    /// Gives Azure's entry for the key.
    fn take(&mut self, holder: &Cursor<'_, 'a>, key: &'k str) -> Option<(&'a Text, &'a Value)> {
        let is_lenient = || holder.schema.field(key).is_none() && !holder.mode.has(Compare::Exact);
        let found = holder.observed.and_then(Value::as_object).and_then(|observed| {
            observed
                .get_key_value(key)
                .or_else(|| is_lenient().then(|| self.respelt(observed, key)).flatten())
        });
        for key in found.map(|(key, _)| key.as_str()).into_iter().chain([key]) {
            if !self.has(key) {
                self.others.insert(key);
            }
        }
        found
    }

    /// Tag names and IDs are the same in any letter case, and some services respell other keys too.
    fn respelt(&mut self, observed: &'a Fields, key: &str) -> Option<(&'a Text, &'a Value)> {
        let folded = self.folded.get_or_insert_with(|| {
            let mut folded = HashMap::<_, VecDeque<_>>::new();
            observed
                .iter()
                .for_each(|entry| folded.entry(entry.0.to_ascii_lowercase()).or_default().push_back(entry));
            folded
        });
        let (key, mut spellings) = folded.remove_entry(key.to_ascii_lowercase().as_str())?;
        let found = std::iter::from_fn(|| spellings.pop_front()).find(|(other, _)| !self.has(other));
        self.folded.get_or_insert_default().insert(key, spellings);
        found
    }
}

fn own_finding(cursor: &Cursor) -> Finding {
    let is_bare = cursor.declared.is_some_and(is_empty);
    let must_exist = cursor.position.is_some() || (is_bare && cursor.is_map_entry());
    match cursor.observed {
        _ if cursor.declared.is_none() || cursor.parent.is_none() || cursor.mode.has(Compare::Ignore) => {
            Finding::Open
        }
        None if (must_exist || is_bare) && cursor.is_unreadable() => Finding::Unreadable,
        None if must_exist => Finding::Differs,
        None if is_bare => Finding::Assumed,
        _ if must_exist || is_bare || cursor.mode.has(Compare::Exact) => Finding::Same,
        _ => Finding::Open,
    }
}
