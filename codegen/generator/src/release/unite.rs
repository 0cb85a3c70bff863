//! Joins a kind's shapes into the kind that takes what any of them takes, and marks where they differ.

use std::collections::BTreeSet;

use azure_native_catalog::{Field, Kind, Object, OlderVersion, Type};

/// A part of one version's shape.
struct At<'a, T> {
    version: &'a str,
    /// Whether a manifest can have it at that version.
    is_written: bool,
    part: T,
}

/// `older` is newest first. All have been aligned with `released`, which decides the types in Rust.
pub fn unite(mut current: Kind, mut older: Vec<Kind>, released: &Kind) -> Kind {
    if older.is_empty() {
        return current;
    }
    let mut bodies = vec![std::mem::take(&mut current.body)];
    for shape in &mut older {
        bodies.push(std::mem::take(&mut shape.body));
        add_new(&mut current.rules, &shape.rules);
        current.behaviour.add(&shape.behaviour);
        add_new(&mut current.connection, &shape.connection);
        add_new(&mut current.actions, &shape.actions);
        current.description = current.description.take().or(shape.description.take());
        current.older.push(OlderVersion {
            api_version: shape.api_version.clone(),
            retires: None,
            patchable: Some(shape.patchable.clone()).filter(|own| *own != current.patchable),
            listable: shape.listable,
        });
    }
    let bodies =
        current.api_versions().zip(bodies).map(|(version, part)| At { version, is_written: true, part });
    current.body = unite_objects(bodies.collect(), Some(&released.body), &current.api_version);
    current
}

fn add_new<T: Clone + PartialEq>(items: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !items.contains(item) {
            items.push(item.clone());
        }
    }
}

fn unite_objects(mut objects: Vec<At<Object>>, released: Option<&Object>, current: &str) -> Object {
    let names: BTreeSet<_> =
        objects.iter().flat_map(|at| &at.part.fields).map(|field| field.name.clone()).collect();
    // The fields are sorted, so each object's last is the next to be taken, if it has that name.
    let mut fields = Vec::with_capacity(names.len());
    for name in names.into_iter().rev() {
        let (mut present, mut absent_in) = (Vec::new(), Vec::new());
        for At { version, is_written, part } in &mut objects {
            match part.fields.pop_if(|field| field.name == name) {
                Some(field) => present.push(At { version, is_written: *is_written, part: field }),
                None => absent_in.push((*version).to_owned()),
            }
        }
        let is_required = |object: &At<Object>| {
            present.iter().any(|at| at.version == object.version && at.part.required && !at.part.read_only)
        };
        let is_required = objects.iter().filter(|at| at.is_written).all(is_required);
        let is_taken_now =
            |at: &At<Field>| at.version == current && !at.part.read_only && !at.part.deprecated;
        let is_dropped =
            objects[0].version == current && objects[0].is_written && !present.iter().any(is_taken_now);
        let field =
            unite_fields(present, is_required, released.and_then(|object| object.field(&name)), current);
        fields.push(Field { name, absent_in, deprecated: is_dropped && !field.read_only, ..field });
    }
    fields.reverse();
    let open = objects.iter().any(|at| at.part.open);
    Object { name: std::mem::take(&mut objects[0].part.name), fields, open }
}

/// Leaves the name to the caller.
fn unite_fields(
    mut fields: Vec<At<Field>>,
    is_required: bool,
    released: Option<&Field>,
    current: &str,
) -> Field {
    let is_written = |at: &At<Field>| at.is_written && !at.part.read_only;
    let description = fields.iter_mut().find_map(|at| at.part.description.take());
    let reference = fields.iter().filter(|at| is_written(at)).find_map(|at| at.part.reference.clone());
    let mut objects = Vec::new();
    for at in &mut fields {
        let is_written = is_written(at);
        (at.part.name, at.part.description, at.part.deprecated) = Default::default();
        if is_written && !at.part.secret {
            at.part.reference.clone_from(&reference);
        }
        if let Some(object) = at.part.ty.innermost_object_mut() {
            let fields = std::mem::take(&mut object.fields);
            objects.push(At { version: at.version, is_written, part: Object { fields, ..object.clone() } });
        }
    }
    let base = fields.iter().find(|at| is_written(at)).or(fields.iter().find(|at| at.is_written));
    let mut united = base.unwrap_or(&fields[0]).part.clone();
    united.required &= is_required;
    let types: Vec<_> = fields.iter().map(|at| (&at.part.ty, is_written(at))).collect();
    widen(&mut united.ty, &types, released.map(|field| &field.ty));

    // Of a field that is only read, all that matters is where it stands.
    let differs = |at: &At<Field>| match at.part {
        _ if is_written(at) => at.part != united,
        Field { lifted, ref wire_name, read_only, .. } => {
            (lifted, wire_name) != (united.lifted, &united.wire_name)
                || at.is_written && read_only != united.read_only
        }
    };
    let differs_in =
        fields.iter().filter(|at| differs(at)).map(|at| (at.version.to_owned(), at.part.clone())).collect();
    if let Some(object) = united.ty.innermost_object_mut() {
        *object = unite_objects(objects, released.and_then(|field| field.ty.innermost_object()), current);
    }
    Field { differs_in, description, ..united }
}

fn inner(ty: &Type) -> Option<&Type> {
    match ty {
        Type::List { items: inner, .. } | Type::Map(inner) => Some(inner),
        _ => None,
    }
}

/// Makes the type take what any version's takes. Each of `types` says whether manifests can have it.
fn widen(united: &mut Type, types: &[(&Type, bool)], released: Option<&Type>) {
    match united {
        Type::List { items, keys } => {
            // A version that lacks a key's field has no keys.
            let own = types
                .iter()
                .filter(|(_, is_written)| *is_written)
                .filter_map(|(ty, _)| if let Type::List { keys, .. } = ty { Some(keys) } else { None });
            if keys.is_empty() {
                *keys = own.max_by_key(|keys| keys.len()).cloned().unwrap_or_default();
            }
            widen_inner(items, types, released);
        }
        Type::Map(values) => widen_inner(values, types, released),
        Type::Object(object) => {
            object.open = types.iter().any(|(ty, _)| matches!(ty, Type::Object(other) if other.open))
        }
        _ if united.is_string() => widen_string(united, types, released),
        _ => {}
    }
}

fn widen_inner(united: &mut Type, types: &[(&Type, bool)], released: Option<&Type>) {
    let types: Vec<_> = types.iter().filter_map(|(ty, is_written)| Some((inner(ty)?, *is_written))).collect();
    widen(united, &types, released.and_then(inner));
}

/// In Rust a string stays a string, and an enum an enum with its variants in their order.
fn widen_string(united: &mut Type, types: &[(&Type, bool)], released: Option<&Type>) {
    let is_enum = |ty: &Type| matches!(ty, Type::Enum { .. });
    let oldest_first = || types.iter().rev().map(|(ty, _)| *ty);
    let wants_enum = is_enum(released.unwrap_or(united));
    if is_enum(united) != wants_enum
        && let Some(other) = oldest_first().find(|ty| is_enum(ty) == wants_enum)
    {
        united.clone_from(other);
    } else if !wants_enum && let Some(released) = released.filter(|_| is_enum(united)) {
        united.clone_from(released);
    }
    let Type::Enum { values, closed, .. } = united else { return };
    values.clear();
    for ty in released.into_iter().chain(oldest_first()) {
        if let Type::Enum { values: own, .. } = ty {
            add_new(values, own);
        }
    }
    *closed &=
        types.iter().all(|(ty, is_written)| !is_written || matches!(ty, Type::Enum { closed: true, .. }));
}
