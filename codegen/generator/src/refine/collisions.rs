//! Renames the fields whose names something else needs.

use azure_native_catalog::{Field, Kind, Object};

use crate::{
    discover::index::Index,
    fields::{derived_names, each_nested, prefix, reserved_names},
};

/// The place fields, and each `…Ref`, `…Selector` and `…SecretRef`, keep their names.
pub fn make_way_for_derived_names(kind: &mut Kind, _: &Index) {
    each_nested(&mut kind.body, &mut |_, object| make_way(object, &[]));
    let reserved = reserved_names(kind);
    make_way(&mut kind.body, &reserved);
}

fn make_way(object: &mut Object, reserved: &[String]) {
    loop {
        let derived: Vec<_> = object.fields.iter().flat_map(derived_names).collect();
        let collides = |(at, field): &(usize, &Field)| {
            reserved.contains(&field.name)
                || derived.contains(&field.name)
                || field.wire_name.is_some()
                    && object
                        .fields
                        .iter()
                        .enumerate()
                        .any(|(other, twin)| other != *at && twin.name == field.name)
                || derived_names(field).any(|name| {
                    reserved.contains(&name)
                        || derived.iter().filter(|other| **other == name).count() > 1
                            && field.reference.is_some()
                })
        };
        let Some((at, _)) = object.fields.iter().enumerate().find(collides) else { break };
        prefix(&mut object.fields[at]);
    }
    object.fields.sort_by(|a, b| a.name.cmp(&b.name));
}
