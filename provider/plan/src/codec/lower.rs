//! From a manifest's names and nesting to an ARM body.

use azure_native_catalog::{Field, Object};
use azure_native_contract::Fields;
use azure_native_json::Value;

use crate::{
    PlanError, Secrets,
    schema::Schema,
    secret::{self, PLACEHOLDER},
};

/// Without `secrets`, every secret is a placeholder, those that came from Azure too.
pub(crate) fn lower(body: &Object, fields: &Value, secrets: Option<&Secrets>) -> Result<Value, PlanError> {
    lower_value(Schema::root(body), fields, secrets)
}

pub(crate) fn lower_value(
    schema: Schema,
    value: &Value,
    secrets: Option<&Secrets>,
) -> Result<Value, PlanError> {
    match value {
        _ if schema.is_any() => Ok(value.clone()),
        Value::Object(members) => lower_members(schema, members, secrets),
        Value::Array(items) => items.iter().map(|item| lower_value(schema.item(), item, secrets)).collect(),
        _ => Ok(value.clone()),
    }
}

fn lower_members(schema: Schema, members: &Fields, secrets: Option<&Secrets>) -> Result<Value, PlanError> {
    let mut wire = Value::Object(Fields::new());
    for (key, value) in members {
        let referred = schema.secret_field(key);
        let field = referred.or_else(|| schema.field(key));
        let lowered = match (referred, secrets) {
            (_, None) if field.is_some_and(|field| field.secret) && !value.is_null() => PLACEHOLDER.into(),
            (Some(field), Some(secrets)) => secret::reveal(field, value, secrets)?,
            _ => lower_value(schema.member(key), value, secrets)?,
        };
        match field {
            Some(field) => *slot(&mut wire, field) = lowered,
            None => wire[key] = lowered,
        }
    }
    Ok(wire)
}

/// Whether [`lower`] finds anything to reveal or to hide.
pub(crate) fn has_secret(schema: Schema, value: &Value) -> bool {
    match value {
        Value::Object(members) => members.iter().any(|(key, value)| {
            let field = schema.secret_field(key).or_else(|| schema.field(key));
            field.is_some_and(|field| field.secret) || has_secret(schema.member(key), value)
        }),
        Value::Array(items) => items.iter().any(|item| has_secret(schema.item(), item)),
        _ => false,
    }
}

pub(crate) fn slot<'a>(wire: &'a mut Value, field: &Field) -> &'a mut Value {
    field.wire_path().fold(wire, |holder, key| {
        // An open object may have been given a `properties` of its own.
        if !holder.is_object() {
            *holder = Value::Object(Fields::new());
        }
        &mut holder[key]
    })
}
