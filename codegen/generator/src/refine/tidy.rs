//! Drops the flags that can have no effect, so that the catalog says each thing once.

use azure_native_catalog::{Field, FieldPath, Kind, Object, Step, Type};
use azure_native_json::Value;

use crate::discover::index::Index;

pub fn drop_idle_flags(kind: &mut Kind, _: &Index) {
    kind.body.fields.iter_mut().for_each(|field| tidy(field, false));
}

/// The field at this path of `body`, as the catalog will have it.
pub fn tidied(mut field: Field, path: &FieldPath, body: &Object) -> Field {
    let (mut object, mut is_read_only) = (Some(body), false);
    let mut keys = path.0.iter().filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
    keys.next_back();
    for key in keys {
        let parent = object.and_then(|object| object.field(key));
        is_read_only |= parent.is_some_and(|parent| parent.read_only);
        object = parent.and_then(|parent| parent.ty.innermost_object());
    }
    tidy(&mut field, is_read_only);
    field
}

fn tidy(field: &mut Field, is_read_only: bool) {
    let is_read_only = is_read_only || field.read_only;
    if is_read_only {
        let Field { name, ty, lifted, wire_name, read_only, secret, description, .. } = std::mem::take(field);
        *field = Field { name, ty, lifted, wire_name, read_only, secret, description, ..Field::default() };
    }
    if field.secret {
        field.reference = None;
    }
    field.default = field.default.take().filter(|default| !field.secret && fits(default, &field.ty));
    if let Some(inner) = field.ty.innermost_object_mut() {
        inner.fields.iter_mut().for_each(|field| tidy(field, is_read_only));
    }
}

fn fits(value: &Value, ty: &Type) -> bool {
    match value {
        Value::Null => false,
        _ if *ty == Type::Any => true,
        Value::Bool(_) => *ty == Type::Boolean,
        Value::Number(_) => matches!(ty, Type::Integer | Type::Number),
        Value::String(_) => ty.is_string(),
        Value::Array(_) => matches!(ty, Type::List { .. }),
        Value::Object(_) => matches!(ty, Type::Object(_) | Type::Map(_)),
    }
}
