//! `atProvider.armBody`: what Azure returned and no typed field shows, in ARM's own shape, less secrets.

use azure_native_catalog::{Kind, Object};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value};

use super::{is_added, secret_names::looks_secret};
use crate::{
    codec::{ENVELOPE, field_on_wire, is_properties, storable},
    schema::Schema,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// The whole answer.
    All,
    /// What the catalog has no field for.
    Unknown,
    /// Of that, the fields that the manifest has.
    Added,
}

pub(super) fn arm_body(kind: &Kind, body: &Value, part: Part) -> Option<Value> {
    let mut shown = level(&kind.body, body.as_object()?, 0, part);
    if part != Part::All {
        shown.retain(|key, _| !is_envelope(key));
    }
    (!shown.is_empty()).then(|| storable(&shown.into())).flatten()
}

/// The same for a manifest: without what only Azure sets, and without children, which may have their own.
pub(super) fn declarable(kind: &Kind, body: &Value, part: Part) -> Option<Value> {
    // What is secret is left out, so all that must go is marked so.
    fn hide(object: &mut Object) {
        for field in &mut object.fields {
            field.secret |= field.read_only || field.children.is_some();
            field.ty.innermost_object_mut().into_iter().for_each(hide);
        }
    }
    let mut kind = kind.clone();
    hide(&mut kind.body);
    let mut shown = arm_body(&kind, body, part)?;
    shown.as_object_mut()?.retain(|key, _| !is_envelope(key) && key != "apiVersion");
    Some(shown).filter(|shown| !crate::compare::is_empty(shown))
}

fn is_envelope(key: &str) -> bool {
    ENVELOPE.iter().any(|name| name.eq_ignore_ascii_case(key))
}

fn level(object: &Object, wire: &Fields, depth: u8, part: Part) -> Fields {
    let goes_deeper = object.fields.iter().any(|field| field.lifted > depth);
    let member = |(key, value): (&Text, &Value)| {
        let shown = match (value, field_on_wire(object, depth, key)) {
            (Value::Object(inner), _) if goes_deeper && is_properties(key) => {
                unless_empty(level(object, inner, depth + 1, part), part)
            }
            (_, Some(field)) if field.secret => None,
            (_, Some(field)) if !is_added(field) => typed(Schema::of(&field.ty), value, part),
            (_, None) if part == Part::Added || (part == Part::Unknown && object.open && depth == 0) => None,
            _ => untyped_member(key, value),
        };
        Some((key.clone(), shown?))
    };
    wire.iter().filter_map(member).collect()
}

fn typed(schema: Schema, value: &Value, part: Part) -> Option<Value> {
    match (value, schema.object) {
        (Value::Object(wire), Some(object)) => unless_empty(level(object, wire, 0, part), part),
        (Value::Object(entries), None) if schema.is_map() => {
            let entry =
                |(key, value): (&Text, _)| Some((key.clone(), typed(schema.member(key), value, part)?));
            unless_empty(entries.iter().filter_map(entry).collect(), part)
        }
        (Value::Array(items), None) if !schema.is_any() => {
            let shown: Vec<_> = items.iter().map(|item| typed(schema.item(), item, part)).collect();
            // Each item keeps its position and its name, or nobody could tell which one is meant.
            let named = |(shown, item): (Option<Value>, &Value)| {
                let mut shown = shown.unwrap_or_else(|| Fields::new().into());
                if let (Some(members), Some(name)) = (shown.as_object_mut(), item.get("name"))
                    && schema.item().field("name").is_some_and(|field| !field.secret)
                {
                    members.insert("name", name.clone());
                }
                shown
            };
            (part == Part::All || shown.iter().any(Option::is_some))
                .then(|| shown.into_iter().zip(items).map(named).collect())
        }
        _ => (part == Part::All).then(|| untyped(value)),
    }
}

fn unless_empty(members: Fields, part: Part) -> Option<Value> {
    (part == Part::All || !members.is_empty()).then(|| members.into())
}

fn untyped_member(key: &str, value: &Value) -> Option<Value> {
    (value.is_boolean() || value.is_number() || !looks_secret(key)).then(|| untyped(value))
}

/// `value` without the members whose names look secret.
pub(super) fn untyped(value: &Value) -> Value {
    match value {
        Value::Object(members) => {
            members.iter().filter_map(|(key, value)| Some((key, untyped_member(key, value)?))).collect()
        }
        Value::Array(items) => items.iter().map(untyped).collect(),
        other => other.clone(),
    }
}
