//! Joins what PUT takes with what GET gives.

use azure_native_catalog::{Field, Object, Type};

pub fn merge(written: &mut Object, read: Object) {
    for field in &mut written.fields {
        field.write_only |=
            !read.open && !read.fields.iter().any(|other| other.name.eq_ignore_ascii_case(&field.name));
    }
    for field in read.fields {
        let is_respelt = written
            .fields
            .iter()
            .any(|other| !other.read_only && other.name.eq_ignore_ascii_case(&field.name));
        match written.fields.iter_mut().find(|other| other.name == field.name) {
            Some(known) => merge_field(known, field),
            None if is_respelt => {}
            None => written.fields.push(Field { read_only: true, ..field }),
        }
    }
    written.fields.sort_by(|a, b| a.name.cmp(&b.name));
}

fn merge_field(written: &mut Field, read: Field) {
    written.secret |= read.secret;
    written.description = written.description.take().or(read.description);
    merge_type(&mut written.ty, read.ty);
}

fn merge_type(written: &mut Type, read: Type) {
    match (written, read) {
        (Type::Object(written), Type::Object(read)) => merge(written, read),
        (Type::List { items: written, .. }, Type::List { items: read, .. })
        | (Type::Map(written), Type::Map(read)) => merge_type(written, *read),
        (Type::Object(_) | Type::Map(_), Type::Object(_) | Type::Map(_))
        | (Type::Integer | Type::Number, Type::Integer)
        | (_, Type::Any) => {}
        (written @ Type::Integer, Type::Number) => *written = Type::Number,
        (written, read) if *written == read || written.is_string() && read.is_string() => {}
        (written, _) => *written = Type::Any,
    }
}
