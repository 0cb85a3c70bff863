//! Small edits of ARM bodies.

use azure_native_catalog::Field;
use serde_json::{Map, Value};

/// The value at `key`, made null if absent. Whatever is not an object becomes one.
pub fn entry<'a>(value: &'a mut Value, key: &str) -> &'a mut Value {
    if !value.is_object() {
        *value = Value::Object(Map::new());
    }
    &mut value[key]
}

pub fn slot<'a>(object: &'a mut Value, field: &Field) -> &'a mut Value {
    field.wire_path().fold(object, entry)
}

pub fn get<'a>(object: &'a Value, field: &Field) -> Option<&'a Value> {
    field.wire_path().try_fold(object, |value, key| value.get(key))
}

pub fn get_mut<'a>(object: &'a mut Value, field: &Field) -> Option<&'a mut Value> {
    field.wire_path().try_fold(object, |value, key| value.get_mut(key))
}

pub fn take(object: &mut Value, field: &Field) -> Option<Value> {
    let holder =
        field.wire_path().take(field.lifted.into()).try_fold(object, |value, key| value.get_mut(key));
    remove(holder?, field.wire_path().last()?)
}

pub fn remove(object: &mut Value, key: &str) -> Option<Value> {
    object.as_object_mut()?.remove(key)
}

/// The string at a JSON pointer, or "".
pub fn text<'a>(value: &'a Value, pointer: &str) -> &'a str {
    value.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
}

pub fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(object) => {
            object.retain(|_, inner| !inner.is_null());
            object.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

/// Adds what `value` lacks, at every depth.
pub fn fill(value: &mut Value, defaults: Value) {
    match (value, defaults) {
        (Value::Object(object), Value::Object(defaults)) => {
            for (key, default) in defaults {
                fill(object.entry(key).or_insert(Value::Null), default);
            }
        }
        (value @ Value::Null, defaults) => *value = defaults,
        _ => {}
    }
}

/// RFC 7396, but for nulls, which stay for [`drop_nulls`].
pub fn merge_patch(value: &mut Value, patch: Value) {
    match patch {
        Value::Object(patch) => {
            patch.into_iter().for_each(|(key, inner)| merge_patch(entry(value, &key), inner))
        }
        other => *value = other,
    }
}

pub fn each_string<'a>(value: &'a Value, visit: &mut impl FnMut(&'a str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| each_string(item, visit)),
        Value::Object(object) => object.values().for_each(|inner| each_string(inner, visit)),
        _ => {}
    }
}
