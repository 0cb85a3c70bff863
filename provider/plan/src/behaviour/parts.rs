//! The parts of a resource that its own read lacks, and another call shows.

use azure_native_catalog::{Field, FieldPath, Kind, Part, Reading, Step};
use azure_native_contract::Fields;
use azure_native_json::{Value, json};

use crate::{
    Memory, Situation,
    codec::{slot, wire_name},
    memory::Entry,
    schema::Schema,
    tree::{Finding, Form, Node},
};

/// Only what the manifest declares, or once declared, is read.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub kind: &'a Kind,
    pub for_provider: &'a Fields,
    pub memory: &'a Memory,
}

impl<'a> Parts<'a> {
    pub fn wanted(self) -> Vec<&'a Part> {
        let is_wanted = |part: &&Part| match part.by {
            Reading::Get { .. } => self.unread_fields(part).next().is_some(),
            Reading::Post { .. } => self.concerns(&part.path),
        };
        self.kind.behaviour.parts.iter().filter(is_wanted).collect()
    }

    /// Lays the part's answer into the resource's. The result is for the planner alone, since it may hold secrets.
    pub fn add(self, body: &mut Value, part: &Part, answer: &Value) {
        let (mut holder, mut schema) = (body, Schema::root(&self.kind.body));
        for step in &part.path.0 {
            let Some(field) = (if let Step::Key(key) = step { schema.field(key) } else { None }) else {
                return;
            };
            (holder, schema) = (slot(holder, field), Schema::of(&field.ty));
        }
        let shown = || answer["properties"].as_object().into_iter().flatten();
        match &part.by {
            Reading::Get { .. } => {
                for field in self.unread_fields(part) {
                    let found = shown().find(|(key, _)| key.eq_ignore_ascii_case(wire_name(field)));
                    *slot(holder, field) = found.map_or(Value::Null, |(_, value)| value.clone());
                }
            }
            Reading::Post { value } => {
                *holder = shown().map(|(name, entry)| as_item(name, entry, value)).collect()
            }
        }
    }

    fn concerns(self, path: &FieldPath) -> bool {
        let declared = || {
            let (Step::Key(first), rest) = path.0.split_first()? else { return None };
            FieldPath(rest.to_vec()).find(self.for_provider.get(first)?)
        };
        declared().is_some_and(|value| !value.is_null()) || self.memory.knows(path)
    }

    fn unread_fields(self, part: &Part) -> impl Iterator<Item = &'a Field> {
        let fields =
            Schema::root(&self.kind.body).at(&part.path).object.into_iter().flat_map(|it| &it.fields);
        fields.filter(move |field| {
            let path = part.path.join_key(&field.name);
            field.write_only && part.shows(&path) && self.concerns(&path)
        })
    }
}

/// An entry is its value, or an object that has it under `value`.
fn as_item(name: &str, entry: &Value, value_field: &str) -> Value {
    let mut item = if entry.is_object() { entry.clone() } else { json!({ "value": entry }) };
    let value = item.as_object_mut().and_then(|members| members.remove("value"));
    (item["name"], item[value_field]) = (name.into(), value.unwrap_or_default());
    item
}

/// A list that could not be read was remembered whole. Once it is read, what was known of it holds of each item.
pub(crate) fn unfold(root: &Node, situation: &Situation) -> Option<Memory> {
    let mut unfolded = None;
    root.walk(&mut |list| {
        let leads_to_a_part = situation.parts.iter().any(|part| part.path.overlaps(&list.path));
        if leads_to_a_part
            && list.form == Form::Items
            && situation.memory.steps_below(&list.path).is_empty()
            && let Some(whole) = situation.memory.entries.get(&list.path)
            && whole.declared == list.declared_digest()
        {
            let entries = &mut unfolded.get_or_insert_with(|| situation.memory.clone()).entries;
            list.walk(&mut |node| {
                if node.declared.is_some() && !matches!(node.finding, Finding::Open | Finding::Foreign) {
                    entries.insert(node.path.clone(), Entry { declared: node.declared_digest(), ..*whole });
                }
                true
            });
        }
        leads_to_a_part
    });
    unfolded
}
