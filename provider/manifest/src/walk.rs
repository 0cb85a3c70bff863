//! Walks a manifest's fields beside their schema.

use std::collections::BTreeSet;

use azure_native_catalog::{FieldPath, Kind, Object, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::Value;

use crate::Resolved;

/// Calls `visit` on `fields` and on every typed object below it, outermost first.
pub fn visit_objects_mut(
    object: &Object,
    fields: &mut Fields,
    path: &FieldPath,
    visit: &mut dyn FnMut(&Object, &mut Fields, &FieldPath),
) {
    visit(object, fields, path);
    for field in object.fields.iter().filter(|field| field.ty.innermost_object().is_some()) {
        if let Some(value) = fields.get_mut(&field.name) {
            visit_value(&field.ty, value, &path.join_key(&field.name), visit);
        }
    }
}

fn visit_value(
    ty: &Type,
    value: &mut Value,
    path: &FieldPath,
    visit: &mut dyn FnMut(&Object, &mut Fields, &FieldPath),
) {
    match (ty, value) {
        (Type::Object(object), Value::Object(fields)) => visit_objects_mut(object, fields, path, visit),
        (Type::List { items, .. }, Value::Array(values)) => {
            for (index, value) in values.iter_mut().enumerate() {
                visit_value(items, value, &path.join(Step::Index(index)), visit);
            }
        }
        (Type::Map(items), Value::Object(values)) => {
            for (key, value) in values.iter_mut() {
                visit_value(items, value, &path.join_key(key), visit);
            }
        }
        _ => {}
    }
}

/// [`visit_objects_mut`] from a kind's root, for a caller that only reads.
pub fn visit_objects(kind: &Kind, fields: &Fields, mut visit: impl FnMut(&Object, &Fields, &FieldPath)) {
    visit_objects_mut(&kind.body, &mut fields.clone(), &FieldPath::default(), &mut |object, fields, path| {
        visit(object, fields, path);
    });
}

/// The Secrets that `fields` refers to, at any depth.
pub fn secret_names(kind: &Kind, fields: &Fields) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    visit_objects(kind, fields, |object, fields, _| {
        let given = object.writable_fields().filter_map(|field| fields.get(&field.secret_ref_name()?));
        names.extend(given.filter_map(|secret| secret["name"].as_str()).map(str::to_owned));
    });
    names
}

/// Gives each required `tenantId` that both `forProvider` and `initProvider` leave out the config's.
pub fn default_tenant(kind: &Kind, resolved: &mut Resolved, tenant: &str) {
    fill_tenant(kind, &mut resolved.for_provider, &resolved.init_provider, tenant);
    fill_tenant(kind, &mut resolved.init_provider, &resolved.for_provider, tenant);
}

fn fill_tenant(kind: &Kind, fields: &mut Fields, other_half: &Fields, tenant: &str) {
    let other_half = Value::Object(other_half.clone());
    visit_objects_mut(&kind.body, fields, &FieldPath::default(), &mut |object, fields, path| {
        for field in object.writable_fields().filter(|field| field.defaults_to_tenant()) {
            let given = [fields.get(&field.name), path.join_key(&field.name).find(&other_half)];
            if given.into_iter().flatten().all(Value::is_null) {
                fields.insert(field.name.clone(), tenant.into());
            }
        }
    });
}
