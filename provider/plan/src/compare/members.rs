//! Objects and maps, of which a manifest owns only the keys that it declares.

use azure_native_catalog::{Compare, Step};
use azure_native_contract::Fields;
use serde_json::Value;

use super::{Comparer, Cursor, is_empty};
use crate::tree::{Finding, Form, Node};

impl Comparer<'_> {
    pub(super) fn members<'a>(&self, cursor: Cursor<'_, 'a>) -> Node<'a> {
        let mut parts = Vec::new();
        for (key, value) in cursor.declared.and_then(Value::as_object).into_iter().flatten() {
            let key = cursor.schema.secret_field(key).map_or(key, |field| &field.name);
            parts.push(self.member(&cursor, key, Some(value), &parts));
        }
        for key in self.undeclared_keys(&cursor) {
            if !parts.iter().any(|part| part.key() == key || part.observed_key == Some(key)) {
                parts.push(self.member(&cursor, key, None, &parts));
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
            .map(String::as_str)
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
        siblings: &[Node<'a>],
    ) -> Node<'a> {
        let field = holder.schema.field(key);
        let initial_key = field.and_then(|field| field.secret_ref_name());
        let found = observed_entry(holder, key, siblings);
        let cursor = Cursor {
            field,
            declared,
            initial: holder.initial.and_then(|initial| initial.get(initial_key.as_deref().unwrap_or(key))),
            observed: found.map(|(_, value)| value),
            ..holder.below(Step::Key(key.to_owned()), holder.schema.member(key))
        };
        let mut node = self.node(cursor.with_rules());
        node.observed_key = found.map(|(key, _)| key.as_str());
        if node.finding == Finding::Same && node.observed_key != Some(key) {
            node.finding = Finding::Assumed;
        }
        node
    }
}

/// Tag names and IDs are the same in any letter case, and some services respell other keys too.
fn observed_entry<'a>(
    holder: &Cursor<'_, 'a>,
    key: &str,
    siblings: &[Node<'a>],
) -> Option<(&'a String, &'a Value)> {
    let observed = holder.observed?.as_object()?;
    let is_free = |other: &str| {
        holder.declared.is_none_or(|declared| declared.get(other).is_none())
            && !siblings.iter().any(|sibling| sibling.observed_key == Some(other))
    };
    let respelt = || observed.iter().find(|(other, _)| other.eq_ignore_ascii_case(key) && is_free(other));
    let is_lenient = holder.schema.field(key).is_none() && !holder.mode.has(Compare::Exact);
    observed.get_key_value(key).or_else(|| is_lenient.then(respelt).flatten())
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
