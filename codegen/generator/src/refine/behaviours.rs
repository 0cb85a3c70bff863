//! The behaviours that a field's name and flags give away.

use azure_native_catalog::{Behaviour, Field, FieldPath, Kind, Object, Type};

use crate::discover::index::Index;

/// What stands beside a `createMode`, and says what to copy or restore.
const ORIGINS: [&str; 5] = ["source", "restore", "restorable", "recover", "pointInTime"];

pub fn find_behaviours(kind: &mut Kind, _: &Index) {
    let mut found = Behaviour::default();
    each_writable(&kind.body, &FieldPath::default(), &mut |holder, field, path| {
        if is_creation_flag(holder, field) {
            found.creation_flags.push(path.clone());
        }
    });
    kind.behaviour.add(&found);
}

fn is_creation_flag(holder: &Object, field: &Field) -> bool {
    let is_mode = |field: &Field| field.name.to_ascii_lowercase().ends_with("createmode");
    let is_origin = ORIGINS.iter().any(|start| field.name.starts_with(start))
        && holder.fields.iter().any(|other| is_mode(other) && !other.required);
    let is_switch = field.name == "restore" && field.ty == Type::Boolean;
    // What a read shows is carried back like any other value.
    !field.required && (is_switch || (field.write_only && (is_mode(field) || is_origin)))
}

/// Not those of a list's items, since an update may create an item.
fn each_writable(object: &Object, at: &FieldPath, visit: &mut impl FnMut(&Object, &Field, &FieldPath)) {
    for field in object.writable_fields() {
        let path = at.join_key(&field.name);
        visit(object, field, &path);
        if let Type::Object(inner) = &field.ty {
            each_writable(inner, &path, visit);
        }
    }
}
