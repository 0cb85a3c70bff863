//! Makes a freshly read shape agree with the released kind, whatever upstream has changed.
//!
//! A field keeps its name, its JSON type, and all that gives a manifest its meaning. At a version that was
//! released, upstream's edits may only add. At a newer one a field may be gone or stricter, and a manifest that
//! it does not fit stays at the older one.

use azure_native_catalog::{Field, Kind, Object, Type};

use super::compatibility::keeps_targets;
use crate::fields::{derived_names, has_path, is_same_on_the_wire, prefix, reserved_names, wire_name};

/// The released kind, and the fields that the shapes so far have added to it.
pub struct Stable<'a> {
    released: &'a Kind,
    known: Object,
}

impl<'a> Stable<'a> {
    pub fn new(released: &'a Kind) -> Self {
        Self { released, known: released.body.clone() }
    }

    pub fn align(&mut self, shape: &mut Kind) {
        let released = self.released;
        let fresh = std::mem::replace(&mut shape.place, released.place.clone());
        for place in &mut shape.place {
            if let Some(fresh) = fresh.iter().find(|fresh| fresh.field.name == place.field.name) {
                place.field.description.clone_from(&fresh.field.description);
                let targets = place.field.reference.iter_mut().zip(&fresh.field.reference);
                targets
                    .filter(|(old, new)| keeps_targets(old, new))
                    .for_each(|(old, new)| old.clone_from(new));
            }
        }
        shape.plural.clone_from(&released.plural);
        shape.arm_type.clone_from(&released.arm_type);
        shape.template.clone_from(&released.template);
        shape.naming.clone_from(&released.naming);
        shape.deletion.clone_from(&released.deletion);
        shape.body.open |= released.body.open;
        let at_version = (!released.older.is_empty()).then(|| released.at(&shape.api_version)).flatten();
        let same =
            at_version.as_ref().or(Some(released).filter(|kind| kind.api_version == shape.api_version));
        let reserved = reserved_names(shape);
        align_object(&mut shape.body, &mut self.known, same.map(|kind| &kind.body), &reserved, true);
    }
}

/// Names that differ only in letter case or punctuation would be one name in Rust.
fn is_alike(one: &str, other: &str) -> bool {
    let letters =
        |name| str::bytes(name).filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase());
    letters(one).eq(letters(other))
}

/// Whether a value of the released type can stand for one of the new type.
fn can_stand_for(known: &Type, new: &Type) -> bool {
    match (known, new) {
        (Type::Any, _) | (_, Type::Any) | (Type::Object(_), Type::Object(_)) => true,
        (Type::Integer | Type::Number, Type::Integer | Type::Number) => true,
        (Type::List { items: known, .. }, Type::List { items: new, .. })
        | (Type::Map(known), Type::Map(new)) => can_stand_for(known, new),
        (Type::Map(values), Type::Object(object)) | (Type::Object(object), Type::Map(values)) => {
            object.fields.iter().all(|field| field.lifted == 0 && can_stand_for(values, &field.ty))
        }
        _ => known.is_string() && new.is_string() || known == new,
    }
}

/// For each new field, the known one that it is: at the same place on the wire, else moved or respelt.
fn pair_up(new: &Object, known: &Object) -> Vec<Option<usize>> {
    type Test = fn(&Field, &Field) -> bool;
    let tests: [Test; 2] = [
        |new, known| {
            std::iter::once(known).chain(known.differs_in.values()).any(|at| {
                at.lifted == new.lifted && at.wire_name.as_deref().unwrap_or(&known.name) == wire_name(new)
            })
        },
        |new, known| is_alike(wire_name(new), wire_name(known)),
    ];
    let (mut pairs, mut is_taken) = (vec![None; new.fields.len()], vec![false; known.fields.len()]);
    for test in tests {
        for (field, pair) in new.fields.iter().zip(&mut pairs).filter(|(_, pair)| pair.is_none()) {
            let fits = |at: &usize| {
                !is_taken[*at]
                    && test(field, &known.fields[*at])
                    && can_stand_for(&known.fields[*at].ty, &field.ty)
            };
            *pair = (0..known.fields.len()).find(fits);
            pair.inspect(|at| is_taken[*at] = true);
        }
    }
    pairs
}

fn is_taken(name: &str, known: &Object, reserved: &[String]) -> bool {
    reserved.iter().any(|other| is_alike(other, name))
        || known.fields.iter().any(|field| {
            is_alike(&field.name, name) || derived_names(field).any(|other| is_alike(&other, name))
        })
}

/// `same` is the object as this very version was released. `is_written` says whether manifests could have it.
fn align_object(
    new: &mut Object,
    known: &mut Object,
    same: Option<&Object>,
    reserved: &[String],
    is_written: bool,
) {
    new.name.clone_from(&known.name);
    let pairs = pair_up(new, known);
    for (field, at) in new.fields.iter_mut().zip(&pairs).filter_map(|(field, at)| Some((field, (*at)?))) {
        rename(field, &known.fields[at].name);
        let gains_reference = field.reference.is_some() && known.fields[at].reference.is_none();
        if gains_reference && derived_names(field).any(|name| is_taken(&name, known, reserved)) {
            field.reference = None;
        }
        let same = same.and_then(|object| object.field(&field.name));
        align_field(field, &mut known.fields[at], same, is_written);
    }
    let mut pairs = pairs.into_iter();
    new.fields.retain_mut(|field| {
        if pairs.next().flatten().is_some() {
            return true;
        }
        // Where upstream retypes a field within a released version, the released field has its place.
        if same.is_some_and(|object| object.fields.iter().any(|other| is_same_on_the_wire(field, other))) {
            return false;
        }
        name_anew(field, known, reserved);
        known.fields.push(field.clone());
        true
    });
    if let Some(same) = same {
        keep_released(new, same);
    }
    new.fields.sort_by(|a, b| a.name.cmp(&b.name));
}

fn rename(field: &mut Field, name: &str) {
    if field.name != name {
        field.wire_name = Some(wire_name(field).to_owned()).filter(|on_the_wire| on_the_wire != name);
        name.clone_into(&mut field.name);
    }
}

fn name_anew(field: &mut Field, known: &Object, reserved: &[String]) {
    let collides = |field: &Field| {
        derived_names(field).chain([field.name.clone()]).any(|name| is_taken(&name, known, reserved))
    };
    if known.fields.iter().any(|other| is_alike(wire_name(other), wire_name(field))) && collides(field) {
        rename(field, &format!("{}As{}", field.name, noun(&field.ty)));
    }
    while collides(field) {
        prefix(field);
    }
}

fn noun(ty: &Type) -> String {
    match ty {
        Type::String | Type::Formatted(_) | Type::Enum { .. } => "String".into(),
        Type::Integer => "Integer".into(),
        Type::Number => "Number".into(),
        Type::Boolean => "Boolean".into(),
        Type::Any => "Value".into(),
        Type::Object(_) => "Object".into(),
        Type::List { items, .. } => format!("{}List", noun(items)),
        Type::Map(values) => format!("{}Map", noun(values)),
    }
}

/// A released version loses no field, and asks for no more than it did.
fn keep_released(new: &mut Object, same: &Object) {
    new.open |= same.open;
    for field in &mut new.fields {
        let released = same.field(&field.name);
        field.required &= released.is_some_and(|released| released.required);
        field.read_only &= released.is_none_or(|released| released.read_only);
    }
    let gone = same.fields.iter().filter(|field| new.field(&field.name).is_none());
    let gone: Vec<_> = gone.map(|field| Field { deprecated: !field.read_only, ..field.clone() }).collect();
    new.fields.extend(gone);
}

fn align_field(new: &mut Field, known: &mut Field, same: Option<&Field>, is_written: bool) {
    let is_written = is_written && !known.read_only;
    new.secret = known.secret;
    if is_written {
        new.create_only &= same.unwrap_or(known).create_only;
        new.children.clone_from(&known.children);
        new.clear = new.clear.take().or_else(|| known.clear.clone());
        new.create_with = match same {
            Some(same) => same.create_with.clone(),
            None => first_meaning(new, known),
        };
    }
    align_type(&mut new.ty, &mut known.ty, same.map(|field| &field.ty), is_written);
    let takes_reference = !matches!(known.ty, Type::Any | Type::Object(_));
    match (&known.reference, &new.reference) {
        (Some(old), Some(fresh)) if keeps_targets(old, fresh) => known.reference.clone_from(&new.reference),
        (None, Some(_)) if takes_reference => known.reference.clone_from(&new.reference),
        _ => new.reference.clone_from(&known.reference),
    }
}

/// What to send so that omitting the field means what it did at first, if this version assumes another value.
fn first_meaning(new: &Field, known: &Field) -> Option<azure_native_json::Value> {
    let is_same = |one: &azure_native_json::Value, other: &azure_native_json::Value| {
        one.to_string().eq_ignore_ascii_case(&other.to_string())
            || one.as_f64().is_some() && one.as_f64() == other.as_f64()
    };
    let has_changed = |old: &_| new.default.as_ref().is_some_and(|default| !is_same(default, old));
    known
        .create_with
        .clone()
        .or_else(|| known.default.clone().filter(|old| !known.required && has_changed(old)))
}

fn align_type(new: &mut Type, known: &mut Type, same: Option<&Type>, is_written: bool) {
    let same_inner = match same {
        Some(Type::List { items: inner, .. } | Type::Map(inner)) => Some(inner.as_ref()),
        _ => None,
    };
    match (&mut *new, known) {
        (Type::Object(new), Type::Object(known)) => {
            align_object(new, known, same.and_then(Type::innermost_object), &[], is_written)
        }
        (Type::List { items, keys }, Type::List { items: known_items, keys: known_keys }) => {
            align_type(items, known_items, same_inner, is_written);
            let wanted = if let Some(Type::List { keys, .. }) = same { keys } else { &*known_keys };
            let has_keys =
                items.innermost_object().is_some_and(|item| wanted.iter().all(|key| has_path(item, key)));
            if is_written {
                *keys = if has_keys { wanted.clone() } else { Vec::new() };
            }
        }
        (Type::Map(new), Type::Map(known)) => align_type(new, known, same_inner, is_written),
        (new, known) if new.is_string() && known.is_string() => align_string(new, known, same),
        (new, known) => {
            *new = same.unwrap_or(known).clone();
            new.innermost_object_mut().into_iter().for_each(forget_versions);
        }
    }
}

fn forget_versions(object: &mut Object) {
    for field in &mut object.fields {
        (field.absent_in, field.differs_in, field.deprecated) = Default::default();
        field.ty.innermost_object_mut().into_iter().for_each(forget_versions);
    }
}

fn align_string(new: &mut Type, known: &Type, same: Option<&Type>) {
    match (&mut *new, same) {
        (
            Type::Enum { values, closed, .. },
            Some(Type::Enum { values: released, closed: was_closed, .. }),
        ) => {
            let gone: Vec<_> = released.iter().filter(|value| !values.contains(value)).cloned().collect();
            values.extend(gone);
            *closed &= was_closed;
        }
        (_, Some(Type::Enum { name, values, .. })) => {
            *new = Type::Enum { name: name.clone(), values: values.clone(), closed: false }
        }
        (Type::Enum { .. } | Type::String, Some(same)) => new.clone_from(same),
        // An answer must still compare as it did.
        (Type::String, None) if matches!(known, Type::Formatted(_)) => new.clone_from(known),
        _ => {}
    }
    if let (Type::Enum { name, values, .. }, Type::Enum { name: known_name, values: order, .. }) =
        (new, known)
    {
        name.clone_from(known_name);
        values
            .sort_by_cached_key(|value| order.iter().position(|other| other == value).unwrap_or(order.len()));
    }
}
