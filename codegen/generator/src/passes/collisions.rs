//! Renames the fields whose names something else needs.

use azure_native_catalog::{Field, Kind, Object, Type};

use super::each_nested;
use crate::index::Index;

pub fn prefix(field: &mut Field) {
    let mut letters = field.name.chars();
    let name = format!("properties{}{}", letters.next().unwrap_or_default().to_uppercase(), letters.as_str());
    let before = std::mem::replace(&mut field.name, name);
    field.wire_name.get_or_insert(before);
}

fn derived_names(field: &Field) -> impl Iterator<Item = String> + use<> {
    [field.ref_name(), field.selector_name(), field.secret_ref_name()].into_iter().flatten()
}

/// The place fields, and each `…Ref`, `…Selector` and `…SecretRef`, keep their names.
pub fn make_way_for_derived_names(kind: &mut Kind, _: &Index) {
    each_nested(&mut kind.body, &mut |_, object| make_way(object, &[]));
    let place =
        kind.place.iter().flat_map(|place| derived_names(&place.field).chain([place.field.name.clone()]));
    make_way(&mut kind.body, &place.collect::<Vec<_>>());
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

/// The first name that the catalog's text, or a manifest, could not hold.
pub fn unusable_name(object: &Object) -> Option<&str> {
    object.fields.iter().find_map(|Field { name, ty, .. }| {
        let is_unusable =
            name.is_empty() || name.trim() != name || name.contains(" {") || name.contains(char::is_control);
        if is_unusable { Some(name.as_str()) } else { Type::innermost_object(ty).and_then(unusable_name) }
    })
}
