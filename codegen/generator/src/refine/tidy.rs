//! Drops the flags that can have no effect, so that the catalog says each thing once.

use azure_native_catalog::{Field, Kind, Object, Type};
use serde_json::Value;

use crate::discover::index::Index;

pub fn drop_idle_flags(kind: &mut Kind, _: &Index) {
    tidy(&mut kind.body, false);
}

fn tidy(object: &mut Object, is_read_only: bool) {
    for field in &mut object.fields {
        let is_read_only = is_read_only || field.read_only;
        if is_read_only {
            let Field { name, ty, lifted, wire_name, read_only, secret, description, .. } =
                std::mem::take(field);
            *field =
                Field { name, ty, lifted, wire_name, read_only, secret, description, ..Field::default() };
        }
        if field.secret {
            field.reference = None;
        }
        field.default = field.default.take().filter(|default| !field.secret && fits(default, &field.ty));
        if let Some(inner) = field.ty.innermost_object_mut() {
            tidy(inner, is_read_only);
        }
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
