//! The parts of a lifted body that may be stored or shown.

use std::borrow::Cow;

use azure_native_catalog::{Deletion, Kind, Naming, ReadBy, Type};
use azure_native_contract::Fields;
use azure_native_json::{Number, Value};

use super::lift;
use crate::{schema::Schema, secret::FINGERPRINT};

/// Azure's answer as `status.atProvider`: no secrets, and nothing that the status schema would refuse.
pub fn at_provider(kind: &Kind, body: &Value) -> Fields {
    fit_body(kind, &lift(kind, &showable(kind, body)), false)
}

/// Of what a POST answers, only the names are no secret.
pub(crate) fn showable<'b>(kind: &Kind, body: &'b Value) -> Cow<'b, Value> {
    let names = ["id", "name", "type"].into_iter().filter_map(|key| Some((key, body.get(key)?.clone())));
    if kind.behaviour.read_by == ReadBy::Post { Cow::Owned(names.collect()) } else { Cow::Borrowed(body) }
}

/// Like [`at_provider`], with the secrets that Azure returned: for connection details.
pub fn with_secrets(kind: &Kind, body: &Value) -> Fields {
    fit_body(kind, &lift(kind, body), true)
}

fn fit_body(kind: &Kind, lifted: &Value, secrets: bool) -> Fields {
    match fit(Schema::root(&kind.body), lifted, secrets) {
        Some(Value::Object(fields)) => fields,
        _ => Fields::new(),
    }
}

/// A free-form value as the API server would give it back.
pub(crate) fn storable(value: &Value) -> Option<Value> {
    fit(Schema::ANY, value, false)
}

/// Coerces a value to its type, or drops it. The result reads back unchanged from the API server.
fn fit(schema: Schema, value: &Value, secrets: bool) -> Option<Value> {
    match value {
        Value::Object(members) if schema.object.is_some() || schema.is_map() || schema.is_any() => {
            let kept = members
                .iter()
                .filter(|(key, _)| secrets || !schema.field(key).is_some_and(|field| field.secret));
            Some(
                kept.filter_map(|(key, value)| Some((key, fit(schema.member(key), value, secrets)?)))
                    .collect(),
            )
        }
        Value::Array(items) if matches!(schema.ty, Type::List { .. }) || schema.is_any() => {
            Some(items.iter().filter_map(|item| fit(schema.item(), item, secrets)).collect())
        }
        _ => fit_scalar(schema, value),
    }
}

pub(super) fn fit_scalar(schema: Schema, value: &Value) -> Option<Value> {
    match (schema.ty, value) {
        _ if schema.object.is_some() => None,
        (Type::Integer, _) => number(value).filter(Number::is_i64).map(Value::Number),
        (Type::Number, _) | (Type::Any, Value::Number(_)) => number(value).map(Value::Number),
        (Type::Boolean | Type::Any, Value::Bool(_)) | (Type::Any, Value::String(_)) => Some(value.clone()),
        (Type::Boolean, Value::String(text)) => text.to_ascii_lowercase().parse().ok().map(Value::Bool),
        (ty, Value::String(_)) if ty.is_string() => Some(value.clone()),
        (ty, Value::Bool(_) | Value::Number(_)) if ty.is_string() => Some(value.to_string().into()),
        _ => None,
    }
}

/// Kubernetes holds a number as an `int64` if it is whole, else as a `float64`.
fn number(value: &Value) -> Option<Number> {
    let number = match value {
        Value::Number(number) => number.clone(),
        Value::String(text) => text.trim().parse().ok()?,
        _ => return None,
    };
    if number.is_i64() {
        return Some(number);
    }
    let float = number.as_f64()?;
    if float.fract() == 0.0 && float.abs() < i64::MAX as f64 {
        Some((float as i64).into())
    } else {
        Number::from_f64(float)
    }
}

/// A declared or observed value as a message may show it: its writable parts, less secrets.
pub(crate) fn printable(schema: Schema, value: &Value) -> Value {
    match value {
        _ if schema.is_any() => value.clone(),
        Value::Object(members) => members
            .iter()
            .filter(|(key, _)| !schema.field(key).is_some_and(|field| field.secret || field.read_only))
            .map(|(key, value)| {
                let mut value = printable(schema.member(key), value);
                if let (Some(_), Some(reference)) = (schema.secret_field(key), value.as_object_mut()) {
                    reference.remove(FINGERPRINT);
                }
                (key, value)
            })
            .collect(),
        Value::Array(items) => items.iter().map(|item| printable(schema.item(), item)).collect(),
        _ => value.clone(),
    }
}

/// What to say of an answer that [`is_hollow`].
pub const HOLLOW: &str = "Azure answered with the resource's name, but without its properties";

/// Whether an answer names the resource and lacks its `properties`, which must be there: they hold its children or
/// a required field, or an `earlier` `atProvider` showed what Azure keeps in them. An update that rested on it would
/// wipe them.
pub fn is_hollow(kind: &Kind, body: &Value, earlier: Option<&Fields>) -> bool {
    let was_shown = |name: &str| earlier.is_some_and(|earlier| earlier.contains_key(name));
    // A setting exists before anyone has given it a value.
    let is_setting = matches!(kind.naming, Naming::Fixed(_)) || kind.deletion != Deletion::Delete;
    let mut members = body.as_object().into_iter().flatten();
    matches!(kind.behaviour.read_by, ReadBy::Get | ReadBy::Parent)
        && !members
            .any(|(key, value)| key.eq_ignore_ascii_case("properties") && !crate::compare::is_empty(value))
        && kind.body.fields.iter().filter(|field| field.lifted > 0).any(|field| {
            let is_always_shown = !is_setting && field.required && !field.write_only && !field.secret;
            field.children.is_some() || is_always_shown || (field.read_only && was_shown(&field.name))
        })
}
