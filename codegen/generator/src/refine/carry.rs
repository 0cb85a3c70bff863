//! Gives a kind from the published types the facts that their format lacks, from an older API version.

use azure_native_catalog::{Field, Object, Type};

use crate::{
    draft::Draft,
    fields::{has_path, is_same_on_the_wire, prefix},
};

/// The format writes its own over a resource's top-level fields of these names.
const OVERWRITTEN: [&str; 2] = ["apiVersion", "type"];

pub fn carry(older: &Draft, newer: &mut Draft) {
    newer.patchable.clone_from(&older.patchable);
    // The format does not say whether an action's input is optional, and leaves some actions out.
    newer.keys.retain(|key| older.keys.iter().all(|other| other.key != key.key));
    newer.keys.splice(..0, older.keys.iter().cloned());
    let actions = &mut newer.kind.actions;
    actions.retain(|name| !older.kind.actions.iter().any(|other| other.eq_ignore_ascii_case(name)));
    actions.splice(..0, older.kind.actions.iter().cloned());
    let (older, newer) = (&older.kind, &mut newer.kind);
    newer.deletion.clone_from(&older.deletion);
    newer.behaviour.add(&older.behaviour);
    newer.listable = older.listable;
    newer.description = newer.description.take().or_else(|| older.description.clone());
    let overwritten = older.body.fields.iter().filter(|field| {
        field.lifted == 0
            && OVERWRITTEN.contains(&field.name.as_str())
            && !newer.body.fields.iter().any(|other| is_same_on_the_wire(field, other))
    });
    for field in overwritten.cloned().collect::<Vec<_>>() {
        newer.body.fields.iter_mut().filter(|other| other.name == field.name).for_each(prefix);
        newer.body.fields.push(field);
    }
    newer.body.fields.sort_by(|a, b| a.name.cmp(&b.name));
    carry_object(&older.body, &mut newer.body);
}

fn carry_object(older: &Object, newer: &mut Object) {
    newer.name.clone_from(&older.name);
    for field in &mut newer.fields {
        if let Some(same) = older.fields.iter().find(|other| is_same_on_the_wire(field, other)) {
            carry_field(same, field);
        }
    }
}

fn carry_field(older: &Field, newer: &mut Field) {
    if !carry_type(&older.ty, &mut newer.ty) {
        return;
    }
    newer.create_only |= older.create_only;
    newer.write_only |= older.write_only;
    newer.default.clone_from(&older.default);
    // Without its format, a date or an ID can look like a secret.
    let is_formatted = matches!(older.ty, Type::Formatted(_));
    newer.secret = older.secret || newer.secret && !is_formatted;
    if older.reference.is_some() || is_formatted && !older.read_only {
        newer.reference.clone_from(&older.reference);
    }
}

/// Another resource's schema, cut to its ID.
fn is_cut(object: &Object) -> bool {
    object.name.ends_with("Reference") && matches!(object.fields.as_slice(), [only] if only.name == "id")
}

fn is_whole_resource(object: &Object) -> bool {
    object.field("id").is_some() && object.fields.iter().any(|field| field.lifted > 0)
}

/// Returns whether the types are alike, so that the field is the same.
fn carry_type(older: &Type, newer: &mut Type) -> bool {
    match (older, &mut *newer) {
        // Whether a schema is another resource's shows in the documents' paths and files.
        (Type::Object(old), Type::Object(new))
            if is_cut(old) && is_whole_resource(new) || is_whole_resource(old) && is_cut(new) =>
        {
            new.clone_from(old)
        }
        (Type::Object(older), Type::Object(newer)) => carry_object(older, newer),
        (Type::List { items: older, keys: older_keys }, Type::List { items: newer, keys }) => {
            let is_alike = carry_type(older, newer);
            let has = |key: &_| matches!(newer.as_ref(), Type::Object(item) if has_path(item, key));
            if is_alike && older_keys.iter().all(has) {
                keys.clone_from(older_keys);
            }
            return is_alike;
        }
        (Type::Map(older), Type::Map(newer)) => return carry_type(older, newer),
        (Type::Enum { name: older, .. }, Type::Enum { name, .. }) => name.clone_from(older),
        (Type::Formatted(_), Type::String | Type::Formatted(_))
        | (Type::String, Type::Any)
        | (Type::Integer | Type::Number, Type::Integer | Type::Number) => newer.clone_from(older),
        (Type::Any, _) | (_, Type::Any) => {}
        _ => return older.is_string() && newer.is_string() || older == newer,
    }
    true
}
