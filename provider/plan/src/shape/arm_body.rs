//! Lays `armBody` over the typed fields.

use azure_native_catalog::{FieldPath, Kind, Step};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value};

use super::{ShapeError, conceal::has_stand_in, paths::in_arm_body};
use crate::{codec, compare::pair_initial, schema::Schema, tree::secret_ref_path};

/// `armBody` with a manifest's names and nesting.
pub(super) fn lift(kind: &Kind, body: &Fields) -> Fields {
    match codec::lift(kind, &body.clone().into()) {
        Value::Object(fields) => fields,
        _ => Fields::new(),
    }
}

pub(super) fn refuse_secrets(kind: &Kind, body: &Fields, is_generic: bool) -> Result<(), ShapeError> {
    let Some(path) = first_secret(Schema::root(&kind.body), &lift(kind, body).into()) else { return Ok(()) };
    Err(ShapeError::SecretInClear {
        path: in_arm_body(kind, &path),
        reference: (!is_generic).then(|| secret_ref_path(path)),
    })
}

fn first_secret(schema: Schema, value: &Value) -> Option<FieldPath> {
    let (step, mut below) = match value {
        Value::Object(members) => members.iter().find_map(|(key, value)| {
            let here = schema
                .field(key)
                .filter(|field| field.secret && !has_stand_in(value))
                .map(|_| FieldPath::default());
            here.or_else(|| first_secret(schema.member(key), value)).map(|path| (Step::Key(key.into()), path))
        })?,
        Value::Array(items) => (items.iter().enumerate())
            .find_map(|(index, item)| Some((Step::Index(index), first_secret(schema.item(), item)?)))?,
        _ => return None,
    };
    below.0.insert(0, step);
    Some(below)
}

/// Objects are merged, and lists' items pair up as those of `initProvider` do.
pub(super) fn lay_over(kind: &Kind, typed: &mut Fields, lifted: &Fields) -> Result<(), ShapeError> {
    merge_members(Schema::root(&kind.body), typed, lifted)
        .map_err(|path| ShapeError::SetTwice { in_body: in_arm_body(kind, &path), typed: path })
}

/// The error is the path of a value that both have.
fn merge(schema: Schema, typed: &mut Value, lifted: &Value) -> Result<(), FieldPath> {
    match (typed, lifted) {
        (Value::Object(typed), Value::Object(lifted)) => merge_members(schema, typed, lifted),
        (Value::Array(typed), Value::Array(lifted))
            if !lifted.is_empty()
                && !typed.is_empty()
                && typed.iter().chain(lifted).all(Value::is_object) =>
        {
            let (partners, only_lifted) = pair_initial(schema, typed, lifted);
            for (index, (item, partner)) in typed.iter_mut().zip(partners).enumerate() {
                // The keys by which the two were paired are in both by need.
                let mut partner = partner.and_then(Value::as_object).cloned().unwrap_or_default();
                partner.retain(|key, value| !is_list_key(schema, key) || !is_same_key(&item[key], value));
                merge(schema.item(), item, &partner.into()).map_err(within(Step::Index(index)))?;
            }
            typed.extend(only_lifted.into_iter().cloned());
            Ok(())
        }
        _ => Err(FieldPath::default()),
    }
}

fn is_list_key(list: Schema, key: &str) -> bool {
    let starts_so = |path: &FieldPath| matches!(path.0.first(), Some(Step::Key(first)) if first == key);
    key == "name" || key == "id" || list.list_keys().iter().any(starts_so)
}

fn is_same_key(one: &Value, other: &Value) -> bool {
    one == other
        || one.as_str().zip(other.as_str()).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
}

fn merge_members(schema: Schema, typed: &mut Fields, lifted: &Fields) -> Result<(), FieldPath> {
    typed.retain(|_, value| !value.is_null());
    // A field may be given by a reference, and Azure takes a tag's name in any letter case.
    let folded = |key: &Text| match schema.field_given_as(key) {
        Some(field) => Text::from(&field.name),
        None => key.to_ascii_lowercase(),
    };
    let given: std::collections::BTreeSet<_> = typed.keys().map(folded).collect();
    for (key, value) in lifted {
        let step = Step::Key(key.into());
        match typed.get_mut(key) {
            Some(own) => merge(schema.member(key), own, value).map_err(within(step))?,
            None if given.contains(&folded(key)) => return Err(FieldPath(vec![step])),
            None => drop(typed.insert(key.clone(), value.clone())),
        }
    }
    Ok(())
}

fn within(step: Step) -> impl FnOnce(FieldPath) -> FieldPath {
    |mut path| {
        path.0.insert(0, step);
        path
    }
}
