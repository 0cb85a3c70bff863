//! What Azure makes of a request's body: it drops, respells and checks.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use azure_native_catalog::{ArmId, Field, Format, Object, Type};
use serde_json::{Value, json};

use crate::{
    Refusal, generate, json, services,
    store::{Resource, SUCCEEDED, Store},
    types::{GROUP, ResourceType},
};

/// What becomes of the secrets and inline children that a body leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Omitted {
    Cleared,
    Kept,
}

/// The resource as it will be stored. `body` has no inline children.
pub fn accept(
    store: &Store,
    id: &ArmId,
    ty: &'static ResourceType,
    mut body: Value,
    omitted: Omitted,
) -> Result<Resource, Refusal> {
    let old = store.get(id);
    let mut reader = Reader { ty, secrets: BTreeMap::new(), missing_secrets: Vec::new(), relative_id: None };
    json::drop_nulls(&mut body);
    for key in ["etag", "eTag", "systemData"] {
        json::remove(&mut body, key);
    }
    reader.object(&ty.kind.body, &mut body, "");
    if let Some(relative) = reader.relative_id {
        return Err(Refusal::new(400, "LinkedInvalidPropertyId", format!("{relative} is not a whole ID.")));
    }
    if let Some(old) = old {
        check_location(old, &body)?;
        match omitted {
            Omitted::Kept => reader.secrets = old.secrets.clone().into_iter().chain(reader.secrets).collect(),
            Omitted::Cleared => check_secrets(old, &reader.missing_secrets)?,
        }
    }
    let id = old.map_or(id, |old| &old.id);
    services::adjust(store, id, ty, &mut body)?;
    if let Some(old) = old {
        check_fixed_fields(&ty.kind.body, &old.body, &body)?;
    }
    let mut resource = new_resource(id, ty, body);
    services::check_claims(store, &resource)?;
    resource.secrets = reader.secrets;
    resource.created = old.map_or(resource.created, |old| old.created);
    Ok(resource)
}

/// A child that always exists, before anyone has written it.
pub fn untouched(id: &ArmId, ty: &'static ResourceType) -> Resource {
    new_resource(id, ty, json!({"properties": {}}))
}

fn new_resource(id: &ArmId, ty: &'static ResourceType, mut body: Value) -> Resource {
    generate::complete(id, ty, &mut body);
    let respells = ["microsoft.containerservice", "microsoft.managedidentity"].contains(&ty.namespace());
    *json::entry(&mut body, "id") = match ty.name {
        _ if respells => respell_id(id.as_str()),
        GROUP => id.as_str().replacen("/resourcegroups/", "/resourceGroups/", 1),
        _ => id.to_string(),
    }
    .into();
    body["name"] = id.name().into();
    body["type"] = ty.kind.arm_type.as_str().into();
    Resource {
        id: id.clone(),
        ty,
        body: Arc::new(body),
        secrets: BTreeMap::new(),
        state: SUCCEEDED,
        hidden: false,
        created: Instant::now(),
        version: 0,
    }
}

fn check_location(old: &Resource, body: &Value) -> Result<(), Refusal> {
    let (was, is) = (json::text(&old.body, "/location"), json::text(body, "/location"));
    match (was, is) {
        _ if was.is_empty() || was == is => Ok(()),
        (_, "") => Err(Refusal::new(400, "LocationRequired", "The location is missing.")),
        _ => Err(Refusal::new(
            409,
            "InvalidResourceLocation",
            format!("{} is already in {was}.", old.id.name()),
        )),
    }
}

fn check_secrets(old: &Resource, missing: &[String]) -> Result<(), Refusal> {
    match missing.iter().find(|path| old.secrets.contains_key(*path)) {
        Some(path) => Err(Refusal::new(400, "MissingRequiredParameter", format!("{path} is required."))),
        None => Ok(()),
    }
}

fn check_fixed_fields(object: &Object, old: &Value, new: &Value) -> Result<(), Refusal> {
    for field in object.writable_fields() {
        match (&field.ty, json::get(old, field), json::get(new, field)) {
            (Type::Object(inner), Some(old), Some(new)) => check_fixed_fields(inner, old, new)?,
            (Type::List { .. } | Type::Map(_) | Type::Any, ..) => {}
            (_, Some(old), Some(new)) if field.create_only => {
                services::check_unchanged(&field.name, old, new)?
            }
            _ => {}
        }
    }
    Ok(())
}

/// Walks a body by its kind's fields.
struct Reader {
    ty: &'static ResourceType,
    secrets: BTreeMap<String, Value>,
    /// The required secrets that the body lacks.
    missing_secrets: Vec<String>,
    relative_id: Option<String>,
}

impl Reader {
    fn object(&mut self, object: &Object, value: &mut Value, path: &str) {
        for field in &object.fields {
            let path = || if path.is_empty() { field.name.clone() } else { format!("{path}.{}", field.name) };
            if field.read_only {
                json::take(value, field);
            } else if field.secret || is_never_returned(field) {
                match json::take(value, field) {
                    Some(secret) => drop(self.secrets.insert(path(), secret)),
                    None if field.required && field.secret => self.missing_secrets.push(path()),
                    None => {}
                }
            } else if let Some(inner) = json::get_mut(value, field) {
                self.value(&field.ty, inner, &path());
                if field.name == "location" && field.ty == Type::String {
                    self.value(&Type::Formatted(Format::Location), inner, "");
                }
            }
        }
    }

    fn value(&mut self, ty: &Type, value: &mut Value, path: &str) {
        match (ty, value) {
            (Type::Object(object), value) => self.object(object, value, path),
            (Type::List { items: ty, .. }, Value::Array(items)) => {
                items
                    .iter_mut()
                    .enumerate()
                    .for_each(|(at, item)| self.value(ty, item, &format!("{path}[{at}]")));
            }
            (Type::Map(ty), Value::Object(map)) => {
                map.iter_mut().for_each(|(key, inner)| self.value(ty, inner, &format!("{path}.{key}")));
            }
            (Type::Formatted(Format::Location), Value::String(text)) => {
                *text = respell_location(text, self.ty.spells_out_locations());
            }
            (Type::Formatted(Format::ArmId), Value::String(text)) if text.starts_with('.') => {
                self.relative_id = Some(text.clone());
            }
            (Type::Formatted(Format::ArmId), Value::String(text)) => *text = respell_id(text),
            (Type::Enum { values, .. }, Value::String(text)) if !values.contains(text) => {
                if let Some(known) = values.iter().find(|known| known.eq_ignore_ascii_case(text)) {
                    text.clone_from(known);
                }
            }
            _ => {}
        }
    }
}

/// Some specs mark `location` as write-only, and Azure returns it all the same.
fn is_never_returned(field: &Field) -> bool {
    field.write_only && field.name != "location"
}

pub fn respell_id(id: &str) -> String {
    id.replacen("/resourceGroups/", "/resourcegroups/", 1)
}

fn respell_location(location: &str, spelled_out: bool) -> String {
    const NAMES: [&str; 7] =
        ["Central US", "East US", "East US 2", "North Europe", "UK South", "West Europe", "West US 2"];
    let short = |name: &str| name.replace(' ', "").to_ascii_lowercase();
    let name = NAMES.into_iter().find(|name| spelled_out && short(name) == short(location));
    name.map_or_else(|| short(location), str::to_owned)
}
