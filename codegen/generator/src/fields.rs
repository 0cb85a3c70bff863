//! Walking a body's fields, and naming them.

use azure_native_catalog::{Field, FieldPath, Kind, Object, Type};

/// What every kind takes in `forProvider` beside its own fields.
const COMMON: [&str; 2] = ["armApiVersion", "armBody"];

/// Calls `visit` on each object below this one, innermost first, with the name of the field that holds it.
pub fn each_nested(object: &mut Object, visit: &mut impl FnMut(&str, &mut Object)) {
    for Field { name, ty, .. } in &mut object.fields {
        if let Some(inner) = ty.innermost_object_mut() {
            each_nested(inner, visit);
            visit(name, inner);
        }
    }
}

/// The same, and then on the body, whose holder has no name.
pub fn each_object(body: &mut Object, mut visit: impl FnMut(&str, &mut Object)) {
    each_nested(body, &mut visit);
    visit("", body);
}

/// The type of a value, or of a list's items.
pub fn element(ty: &mut Type) -> &mut Type {
    match ty {
        Type::List { items, .. } => items,
        other => other,
    }
}

/// Renames a field whose name is taken.
pub fn prefix(field: &mut Field) {
    let mut letters = field.name.chars();
    let name = format!("properties{}{}", letters.next().unwrap_or_default().to_uppercase(), letters.as_str());
    let before = std::mem::replace(&mut field.name, name);
    field.wire_name.get_or_insert(before);
}

/// Its `…Ref`, `…Selector` and `…SecretRef`.
pub fn derived_names(field: &Field) -> impl Iterator<Item = String> + use<> {
    [field.ref_name(), field.selector_name(), field.secret_ref_name(), field.lookup_name()]
        .into_iter()
        .flatten()
}

/// The names that a field at the top of the body cannot have.
pub fn reserved_names(kind: &Kind) -> Vec<String> {
    let place =
        kind.place.iter().flat_map(|place| derived_names(&place.field).chain([place.field.name.clone()]));
    place.chain(COMMON.map(str::to_owned)).collect()
}

/// Whether two fields stand at the same place in an ARM body.
pub fn is_same_on_the_wire(one: &Field, other: &Field) -> bool {
    one.lifted == other.lifted && wire_name(one) == wire_name(other)
}

pub fn wire_name(field: &Field) -> &str {
    field.wire_name.as_deref().unwrap_or(&field.name)
}

/// The first name that the catalog's text, or a manifest, could not hold.
pub fn unusable_name(object: &Object) -> Option<&str> {
    object.fields.iter().find_map(|Field { name, ty, .. }| {
        let is_unusable =
            name.is_empty() || name.trim() != name || name.contains(" {") || name.contains(char::is_control);
        if is_unusable { Some(name.as_str()) } else { Type::innermost_object(ty).and_then(unusable_name) }
    })
}

pub fn has_path(object: &Object, path: &FieldPath) -> bool {
    path.resolve(object).is_ok()
}
