//! Keeps what the typed crate's names are made from, when newer specs rename a definition or drop a value.

use std::collections::BTreeMap;

use azure_native_catalog::{Kind, Object, Type};

pub fn keep_rust_names<'a>(before: Vec<Kind>, after: impl IntoIterator<Item = &'a mut Kind>) {
    let mut before: BTreeMap<_, _> = before.into_iter().map(|kind| (kind.name, kind.body)).collect();
    for kind in after {
        if let Some(old) = before.remove(&kind.name) {
            keep_in_object(old, &mut kind.body);
        }
    }
}

fn keep_in_object(old: Object, new: &mut Object) {
    new.name = old.name;
    for field in old.fields {
        if let Ok(at) = new.fields.binary_search_by(|other| other.name.cmp(&field.name)) {
            keep(field.ty, &mut new.fields[at].ty);
        }
    }
}

fn keep(old: Type, new: &mut Type) {
    match (old, new) {
        (Type::Object(old), Type::Object(new)) => keep_in_object(old, new),
        (Type::List { items: old, .. }, Type::List { items: new, .. }) | (Type::Map(old), Type::Map(new)) => {
            keep(*old, new)
        }
        (Type::Enum { name: old_name, values: mut kept, .. }, Type::Enum { name, values, .. }) => {
            values.retain(|value| !kept.contains(value));
            kept.append(values);
            (*name, *values) = (old_name, kept);
        }
        _ => {}
    }
}
