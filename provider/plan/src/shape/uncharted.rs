//! What is assumed of an API version, or of a whole type, that the catalog does not have.

use std::sync::LazyLock;

use azure_native_catalog::{Kind, Object, Step, text};
use azure_native_json::{Text, Value};

use crate::{Memory, codec::ENVELOPE, schema::Schema};

/// What ARM's contract says of any resource.
pub fn untyped_kind() -> &'static Kind {
    static UNTYPED: LazyLock<Kind> =
        LazyLock::new(|| text::read(include_str!("untyped.txt")).expect("tests plan with it"));
    &UNTYPED
}

/// The last version before this one, with the fields that only the others have. `versions` is newest first.
pub(super) fn kind_at(versions: &[&Kind], api_version: &str, declared: &Value) -> Kind {
    let before = versions.iter().find(|kind| kind.api_version.as_str() < api_version).or(versions.last());
    let mut kind = Kind::clone(before.copied().unwrap_or(untyped_kind()));
    versions.iter().for_each(|other| graft(&mut kind.body, &other.body, &[declared]));
    Kind { api_version: api_version.to_owned(), retires: None, ..kind }
}

/// `declared` has the manifest's objects at this place.
fn graft(object: &mut Object, other: &Object, declared: &[&Value]) {
    for theirs in &other.fields {
        if let Some(own) = object.fields.iter_mut().find(|own| own.name == theirs.name) {
            own.create_with = own.create_with.take().or_else(|| theirs.create_with.clone());
            let below: Vec<_> = declared.iter().flat_map(|it| objects_in(&it[&own.name])).collect();
            if let Some((own, theirs)) = own.ty.innermost_object_mut().zip(theirs.ty.innermost_object()) {
                graft(own, theirs, &below);
            }
            continue;
        }
        let gives =
            |key: &Text| Schema::root(other).field_given_as(key).is_some_and(|it| it.name == theirs.name);
        let is_declared = || declared.iter().filter_map(|it| it.as_object()).any(|it| it.keys().any(gives));
        // Of two types for one place on the wire, the manifest's counts.
        match object.fields.iter_mut().find(|own| own.wire_path().eq(theirs.wire_path())) {
            Some(twin) if is_declared() => twin.clone_from(theirs),
            Some(_) => {}
            None => object.fields.push(theirs.clone()),
        }
    }
}

fn objects_in(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(objects_in).collect(),
        Value::Object(_) => vec![value],
        _ => Vec::new(),
    }
}

/// A field that was read-only may be writable by now, and the manifest says so by having it, or having had it.
pub(super) fn allow_writing(body: &mut Object, declared: &Value, memory: &Memory) {
    let is_ours_to_set = |key: &str| !ENVELOPE.contains(&key);
    for (key, value) in declared.as_object().into_iter().flatten().filter(|(key, _)| is_ours_to_set(key)) {
        allow_value(body, key, value);
    }
    for path in memory.entries.keys() {
        let mut object = Some(&mut *body);
        for step in &path.0 {
            let Step::Key(key) = step else { continue };
            object = object.and_then(|object| allow(object, key));
        }
    }
}

fn allow_value(object: &mut Object, key: &str, value: &Value) {
    let Some(inner) = (!value.is_null()).then(|| allow(object, key)).flatten() else { return };
    for (key, value) in objects_in(value).into_iter().filter_map(Value::as_object).flatten() {
        allow_value(inner, key, value);
    }
}

/// Returns the object in the field.
fn allow<'o>(object: &'o mut Object, key: &str) -> Option<&'o mut Object> {
    let field = object.fields.iter_mut().find(|field| field.name == key && key != "provisioningState")?;
    field.read_only = false;
    field.ty.innermost_object_mut()
}
