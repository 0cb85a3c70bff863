//! A plan keeps each value's whole path, and reports spell it out, so many values under a long path cost their product.

use std::collections::HashMap;

use azure_native_catalog::Step;
use azure_native_json::Value;

use crate::{Desired, PlanError, schema::Schema};

/// About what one level takes beside its key.
const STEP_BYTES: usize = 32;
/// Paths up to this length cost a constant, and are not counted.
const SHORT_PATH: usize = 512;
/// Most items have an ID that does not label them, so one of a usual length is not counted.
const USUAL_ID: usize = 256;
pub(crate) const MOST_PATH_MIB: usize = 64;

pub(crate) struct PathLimit<'a> {
    /// The last name of each key in a diff rule, with the most times that one rule has it.
    rule_keys: HashMap<&'a str, usize>,
}

impl<'a> PathLimit<'a> {
    pub fn of(desired: &Desired<'a>) -> Self {
        let mut rule_keys = HashMap::new();
        for rule in desired.kind.rules.iter().chain(desired.rules) {
            let mut own = HashMap::new();
            for key in &rule.keys {
                if let Some(Step::Key(name)) = key.0.last() {
                    let times = *own.entry(name).and_modify(|times| *times += 1).or_insert(1);
                    let most: &mut usize = rule_keys.entry(name.as_str()).or_default();
                    *most = times.max(*most);
                }
            }
        }
        Self { rule_keys }
    }

    pub fn check(&self, schema: Schema, fields: &Value, whose: &'static str) -> Result<(), PlanError> {
        self.room_after(schema, fields, 0, MOST_PATH_MIB << 20).map(drop).ok_or(PlanError::LongPaths(whose))
    }

    fn room_after(&self, schema: Schema, value: &Value, path: usize, room: usize) -> Option<usize> {
        let room = if path > SHORT_PATH { room.checked_sub(path)? } else { room };
        let below = path + STEP_BYTES;
        match value {
            Value::Array(items) => items.iter().try_fold(room, |room, item| {
                self.room_after(schema.item(), item, below + self.label_bytes(schema, item), room)
            }),
            Value::Object(members) => members.iter().try_fold(room, |room, (key, member)| {
                self.room_after(schema.member(key), member, below + key.len(), room)
            }),
            _ => Some(room),
        }
    }

    /// An item's step holds the values of its keys. Which keys those are is not known yet, so the longest count.
    fn label_bytes(&self, list: Schema, item: &Value) -> usize {
        let by_catalog = list.list_keys().iter().filter_map(|key| key.find(item)).map(text_bytes).sum();
        let by_others = text_bytes(&item["id"]).max(by_catalog).max(self.rule_key_bytes(item));
        text_bytes(&item["name"]).max(by_others.saturating_sub(USUAL_ID))
    }

    fn rule_key_bytes(&self, value: &Value) -> usize {
        let Some(members) = value.as_object().filter(|_| !self.rule_keys.is_empty()) else { return 0 };
        let times = |key: &str| self.rule_keys.get(key).copied().unwrap_or_default();
        members
            .iter()
            .map(|(key, member)| times(key) * text_bytes(member) + self.rule_key_bytes(member))
            .sum()
    }
}

fn text_bytes(value: &Value) -> usize {
    value.as_str().map_or(0, str::len)
}
