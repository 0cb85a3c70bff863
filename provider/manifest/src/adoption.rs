//! What a resource already has where its manifest has a selector.

use std::{
    cell::OnceCell,
    collections::{BTreeSet, HashMap},
};

use azure_native_catalog::FieldPath;
use azure_native_json::Value;

/// A resource that exists before its object has applied anything. The object may be new, or may have been
/// restored without the status that held its selectors' choices.
#[derive(Clone, Copy, Debug)]
pub struct Adoption<'a> {
    pub at_provider: &'a Value,
    /// The object is known to be restored, so what Azure has is what its selectors had chosen.
    pub is_restore: bool,
    /// More of the objects that it refers to may be on their way.
    pub may_arrive: bool,
}

/// The values that a field of `atProvider` holds: itself, its items or its keys.
pub(crate) fn values_of(shown: Option<&Value>) -> Vec<String> {
    let values: Vec<&str> = match shown {
        Some(Value::String(text)) => vec![text],
        Some(Value::Array(items)) => items.iter().filter_map(Value::as_str).collect(),
        Some(Value::Object(entries)) => entries.keys().map(|key| key.as_str()).collect(),
        _ => Vec::new(),
    };
    values.into_iter().filter(|value| !value.is_empty()).map(str::to_owned).collect()
}

/// A value as it compares. Azure respells IDs, and puts a subscription before a built-in definition's.
pub(crate) fn folded(value: &str) -> String {
    let value = value.trim_end_matches('/').to_lowercase();
    let unscoped = value.strip_prefix("/subscriptions/").and_then(|rest| Some(&rest[rest.find('/')?..]));
    unscoped.filter(|rest| rest.starts_with("/providers/")).unwrap_or(&value).to_owned()
}

/// The scalars of `old` that `new` would replace or drop. What `new` leaves unset is left alone.
pub fn displaced(old: &Value, new: &Value) -> Vec<String> {
    let text = |scalar: &Value| scalar.as_str().map_or_else(|| scalar.to_string(), str::to_owned);
    match (old, new) {
        (Value::Null, _) | (_, Value::Null) => Vec::new(),
        (Value::Object(old), _) => old.iter().flat_map(|(key, old)| displaced(old, &new[key])).collect(),
        (Value::Array(old), Value::Array(new)) => {
            let given: BTreeSet<_> = new.iter().map(|item| folded(&text(item))).collect();
            let of_item = |(position, item): (usize, &Value)| match new.get(position) {
                _ if given.contains(&folded(&text(item))) => Vec::new(),
                Some(new) => displaced(item, new),
                None => vec![text(item)],
            };
            old.iter().enumerate().flat_map(of_item).collect()
        }
        _ if old == "" || folded(&text(old)) == folded(&text(new)) => Vec::new(),
        _ => vec![text(old)],
    }
}

/// Azure's items of one list.
pub(crate) struct Partners<'a> {
    keys: &'a [FieldPath],
    shown: &'a Value,
    by_key: OnceCell<HashMap<Vec<String>, &'a Value>>,
}

impl<'a> Partners<'a> {
    pub fn new(keys: &'a [FieldPath], shown: &'a Value) -> Self {
        Self { keys, shown, by_key: OnceCell::new() }
    }

    fn key_of(&self, item: &Value) -> Option<Vec<String>> {
        let name = [FieldPath::key("name")];
        let keys = if self.keys.is_empty() { &name[..] } else { self.keys };
        keys.iter().map(|key| key.find(item).map(|value| value.to_string().to_lowercase())).collect()
    }

    /// The item for a declared one: that of the same keys, or, where it declares none, of the same position.
    pub fn of(&self, declared: &Value, position: usize) -> Option<&'a Value> {
        let at_position = self.shown.as_array().and_then(|items| items.get(position));
        let Some(key) = self.key_of(declared) else { return at_position };
        let index = || {
            let items = self.shown.as_array().into_iter().flatten().rev();
            items.filter_map(|item| Some((self.key_of(item)?, item))).collect()
        };
        // Azure mostly keeps the order, and then there is no search.
        (at_position.filter(|item| self.key_of(item).as_ref() == Some(&key)))
            .or_else(|| self.by_key.get_or_init(index).get(&key).copied())
    }
}
