//! Lifts each `properties` object into its parent.

use azure_native_catalog::{Field, Object, Type};

use crate::fields::{each_nested, prefix};

/// Returns whether the body itself had a `properties` to lift.
pub fn lift_all(body: &mut Object) -> bool {
    each_nested(body, &mut |_, object| {
        lift(object);
    });
    lift(body)
}

fn lift(object: &mut Object) -> bool {
    let is_liftable = |field: &Field| {
        field.name == "properties" && field.lifted == 0 && matches!(field.ty, Type::Object(_))
    };
    let found = object.fields.iter().position(is_liftable).map(|at| object.fields.remove(at));
    let was_found = found.is_some();
    if let Some(Field {
        ty: Type::Object(inner), read_only, create_only, write_only, secret, required, ..
    }) = found
    {
        for mut field in inner.fields {
            field.lifted += 1;
            field.read_only |= read_only;
            field.create_only |= create_only;
            field.write_only |= write_only;
            field.secret |= secret;
            field.required &= required;
            while object.field(&field.name).is_some() {
                prefix(&mut field);
            }
            object.fields.push(field);
        }
    }
    object.fields.sort_by(|a, b| a.name.cmp(&b.name));
    was_found
}
