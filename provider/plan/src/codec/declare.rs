//! Makes `forProvider` and `initProvider` ready to be compared and sent.

use azure_native_catalog::{ArmId, Field, FieldPath, Format, Kind, Step, Type, did_you_mean};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value};

use crate::{
    Desired, PlanError, Secrets,
    compare::pair_initial,
    limit::PathLimit,
    schema::Schema,
    secret::{self, FINGERPRINT},
};

/// The body's fields: no place and no nulls, whole IDs, and a fingerprint in each of `forProvider`'s `SecretRef`s.
pub(crate) struct Declared {
    pub for_provider: Value,
    pub init_provider: Value,
}

impl Declared {
    pub fn at_creation(&self, kind: &Kind) -> Value {
        new_value(Schema::root(&kind.body), Some(&self.init_provider), &self.for_provider)
    }
}

pub(crate) fn declare(desired: &Desired) -> Result<Declared, PlanError> {
    let limit = PathLimit::of(desired);
    let prepare = |fields: &Fields, secrets| {
        limit.check(Schema::root(&desired.kind.body), &fields.clone().into(), "the manifest")?;
        let in_body = fields
            .iter()
            .filter(|(key, _)| !desired.kind.place.iter().any(|place| place.field.name == **key));
        Preparer { id: desired.id, secrets }.members(Schema::root(&desired.kind.body), in_body)
    };
    // A Secret that only `initProvider` names need not outlive the creation.
    Ok(Declared {
        for_provider: prepare(desired.for_provider, desired.secrets)?,
        init_provider: prepare(desired.init_provider, None)?,
    })
}

/// What creates a resource or an item. What the manifest omits keeps the meaning that it was released with.
pub(crate) fn new_value(schema: Schema, initial: Option<&Value>, declared: &Value) -> Value {
    let mut value = overlay(schema, initial, declared);
    keep_first_meanings(schema, &mut value);
    value
}

fn keep_first_meanings(schema: Schema, value: &mut Value) {
    match value {
        _ if schema.is_any() => {}
        Value::Object(members) => {
            members.iter_mut().for_each(|(key, value)| keep_first_meanings(schema.member(key), value));
            for field in schema.object.iter().flat_map(|object| &object.fields) {
                if let Some(meant) = &field.create_with {
                    members.get_or_insert_with(&field.name, || meant.clone());
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| keep_first_meanings(schema.item(), item)),
        _ => {}
    }
}

/// `declared`, and what only `initial` has.
pub(crate) fn overlay(schema: Schema, initial: Option<&Value>, declared: &Value) -> Value {
    match (initial, declared) {
        (Some(Value::Object(initial)), Value::Object(declared)) => {
            let mut members = initial.clone();
            for (key, value) in declared {
                members.insert(key.clone(), overlay(schema.member(key), initial.get(key), value));
            }
            members.into()
        }
        (Some(Value::Array(initial)), Value::Array(declared)) if initial.iter().all(Value::is_object) => {
            let (partners, only_initial) = pair_initial(schema, declared, initial);
            let both =
                declared.iter().zip(partners).map(|(item, initial)| overlay(schema.item(), initial, item));
            both.chain(only_initial.into_iter().cloned()).collect()
        }
        _ => declared.clone(),
    }
}

struct Preparer<'a> {
    id: &'a ArmId,
    secrets: Option<&'a Secrets>,
}

impl Preparer<'_> {
    fn value(&self, schema: Schema, field: Option<&Field>, value: &Value) -> Result<Value, PlanError> {
        match value {
            _ if schema.is_any() => Ok(value.clone()),
            Value::Object(members) => self.members(schema, members.iter()),
            Value::Array(items) => (items.iter().enumerate().filter(|(_, item)| !item.is_null()))
                .map(|(index, item)| {
                    self.value(schema.item(), field, item).map_err(within(|| Step::Index(index)))
                })
                .collect(),
            Value::String(text)
                if (text.starts_with("./") || text.starts_with("../")) && holds_id(schema, field) =>
            {
                Ok(self.whole_id(text)?.as_str().into())
            }
            _ => Ok(value.clone()),
        }
    }

    /// `./probes/tcp` is below the resource, and `../sqlRoleDefinitions/x` below its parent.
    fn whole_id(&self, relative: &str) -> Result<ArmId, PlanError> {
        let (mut base, mut rest) = (self.id.clone(), relative.strip_prefix("./").unwrap_or(relative));
        while let Some(below) = rest.strip_prefix("../") {
            (base, rest) = (base.parent().ok_or_else(|| unusable(format!("{base} has no parent")))?, below);
        }
        base.join(rest).map_err(|error| unusable(error.to_string()))
    }

    fn members<'v>(
        &self,
        schema: Schema,
        members: impl Iterator<Item = (&'v Text, &'v Value)>,
    ) -> Result<Value, PlanError> {
        members
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| {
                Ok((key, self.member(schema, key, value).map_err(within(|| Step::Key(key.into())))?))
            })
            .collect()
    }

    fn member(&self, holder: Schema, key: &str, value: &Value) -> Result<Value, PlanError> {
        if let Some(field) = holder.secret_field(key) {
            return self.secret_reference(field, value);
        }
        match (holder.field(key), holder.object) {
            (Some(field), _) if field.read_only => Err(unusable("only Azure sets it".into())),
            (Some(field), _) if field.secret => {
                Err(unusable(format!("it is a secret; use `{}`", Field::secret_ref_of(key))))
            }
            (Some(field), _) => {
                check_children(field, value)?;
                self.value(Schema::of(&field.ty), Some(field), value)
            }
            (None, Some(object)) if !object.open => {
                let names = object
                    .writable_fields()
                    .map(|field| field.secret_ref_name().unwrap_or(field.name.clone()));
                Err(unusable(format!("there is no such field{}", did_you_mean(key, names))))
            }
            (None, _) => self.value(holder.member(key), None, value),
        }
    }

    fn secret_reference(&self, field: &Field, reference: &Value) -> Result<Value, PlanError> {
        if !reference["name"].is_string() {
            return Err(unusable("it must have a `name`".into()));
        }
        let mut reference = reference.clone();
        // Who made the password is no part of its value.
        reference.as_object_mut().and_then(|reference| reference.remove("generate"));
        if let Some(secrets) = self.secrets {
            reference[FINGERPRINT] = secret::fingerprint(field, &reference, secrets)?.to_string().into();
        }
        Ok(reference)
    }
}

fn holds_id(schema: Schema, field: Option<&Field>) -> bool {
    *schema.ty == Type::Formatted(Format::ArmId)
        || field.is_some_and(|field| {
            field.name == "id" || field.name == "roleDefinitionId" || field.reference.is_some()
        })
}

/// Children are told apart by name, which also ends their IDs.
fn check_children(field: &Field, value: &Value) -> Result<(), PlanError> {
    let Some(items) = value.as_array().filter(|_| field.children.is_some()) else { return Ok(()) };
    let mut names = std::collections::BTreeSet::new();
    for item in items {
        let name = item["name"].as_str().ok_or_else(|| unusable("each item needs a `name`".into()))?;
        ArmId::check_segment(name).map_err(|error| unusable(error.to_string()))?;
        if !names.insert(name.to_ascii_lowercase()) {
            return Err(unusable(format!("two items are named {name:?}")));
        }
    }
    Ok(())
}

fn unusable(problem: String) -> PlanError {
    PlanError::Field { path: FieldPath::default(), problem }
}

/// Builds an error's path on the way out, so that none is built when all is well.
fn within(step: impl FnOnce() -> Step) -> impl FnOnce(PlanError) -> PlanError {
    |mut error| {
        if let PlanError::Field { path, .. } = &mut error {
            path.0.insert(0, step());
        }
        error
    }
}
