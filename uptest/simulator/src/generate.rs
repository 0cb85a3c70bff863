//! What Azure adds to a resource: defaults, and values of its own making. All follow from the ID.

use std::{collections::HashMap, sync::LazyLock};

use azure_native_catalog::{ArmId, ConnectionSource, Field, Object, Step, Type};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{TENANT_ID, accept::respell_id, json, types::ResourceType};

/// Starts every key, token and password that the simulator makes, so that a test can search for leaks.
pub const SECRET_MARKER: &str = "simulated-secret";

/// By ARM type in lower case: JSON text with `<placeholders>`.
static DEFAULTS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let all: HashMap<String, Value> =
        serde_json::from_str(include_str!("defaults.json")).expect("valid JSON");
    all.into_iter().map(|(arm_type, body)| (arm_type.to_ascii_lowercase(), body.to_string())).collect()
});

fn guid(id: &str, purpose: &str) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_URL, format!("{}#{purpose}", id.to_ascii_lowercase()).as_bytes())
}

pub fn secret(id: &ArmId, purpose: &str) -> String {
    format!("{SECRET_MARKER}-{}", guid(id.as_str(), purpose).simple())
}

pub fn complete(id: &ArmId, ty: &ResourceType, body: &mut Value) {
    if let Some(defaults) = service_defaults(id, ty, body) {
        json::fill(body, defaults);
    }
    complete_object(id, &ty.kind.body, body);
    complete_identity(id, body);
    if ty.is_network() {
        number_parts(id, body);
    }
    for detail in &ty.kind.connection {
        if let ConnectionSource::Observed(path) = &detail.from {
            provide(id, &ty.kind.body, body, &path.0);
        }
    }
}

fn service_defaults(id: &ArmId, ty: &ResourceType, body: &Value) -> Option<Value> {
    let mut text = DEFAULTS.get(ty.name)?.clone();
    let own = guid(id.as_str(), "");
    let [a, b, ..] = own.into_bytes();
    for (placeholder, value) in [
        ("<name>", id.name()),
        ("<group>", id.resource_group().unwrap_or_default()),
        ("<subscription>", id.subscription().unwrap_or_default()),
        ("<scope>", id.parent().as_ref().map_or("/", ArmId::as_str)),
        ("<location>", json::text(body, "/location")),
        ("<tenant>", TENANT_ID),
        ("<guid>", &own.to_string()),
        ("<client>", &guid(id.as_str(), "clientId").to_string()),
        ("<address>", &format!("198.18.{a}.{b}")),
    ] {
        text = text.replace(placeholder, value);
    }
    // A name with a quotation mark gets no defaults.
    serde_json::from_str(&text).ok()
}

/// Fills in the specs' defaults and the read-only values, in the objects that are there.
fn complete_object(id: &ArmId, object: &Object, value: &mut Value) {
    for field in &object.fields {
        match (json::get_mut(value, field), &field.ty) {
            (Some(inner), Type::Object(object)) => complete_object(id, object, inner),
            (Some(Value::Array(items)), Type::List { items: ty, .. }) => {
                if let Type::Object(object) = &**ty {
                    items.iter_mut().for_each(|item| complete_object(id, object, item));
                }
            }
            (Some(_), _) => {}
            (None, _) if field.secret || field.write_only => {}
            (None, _) => {
                let made =
                    (field.read_only && field.ty.is_string()).then(|| by_name(id, &field.name)).flatten();
                if let Some(made) =
                    made.map(Value::from).or_else(|| field.default.as_ref().map(|it| json!(it)))
                {
                    *json::slot(value, field) = made;
                }
            }
        }
    }
}

fn by_name(id: &ArmId, name: &str) -> Option<String> {
    let lower = name.to_ascii_lowercase();
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    let host = || format!("{}.{lower}.example", id.name().to_ascii_lowercase());
    match name {
        "tenantId" => Some(TENANT_ID.into()),
        "principalId" | "clientId" | "objectId" | "customerId" | "resourceGuid" | "vmId" | "uniqueId" => {
            Some(guid(id.as_str(), name).to_string())
        }
        "privateIPAddress" => Some("10.0.0.4".into()),
        _ if ends_in(&["fqdn", "hostname", "domainname"]) => Some(host()),
        _ if ends_in(&["endpoint", "uri", "url"]) => Some(format!("https://{}/", host())),
        _ => None,
    }
}

fn complete_identity(id: &ArmId, body: &mut Value) {
    let Some(identity) = body.get_mut("identity").filter(|identity| identity.is_object()) else { return };
    if json::text(identity, "/type").contains("SystemAssigned") {
        identity["principalId"] = guid(id.as_str(), "principalId").to_string().into();
    } else {
        json::remove(identity, "principalId");
        json::remove(identity, "tenantId");
    }
    if let Some(Value::Object(assigned)) = identity.get_mut("userAssignedIdentities") {
        let ids = |id: &str| json!({"principalId": guid(id, "principalId").to_string(), "clientId": guid(id, "clientId").to_string()});
        *assigned = assigned.keys().map(|id| (respell_id(id), ids(id))).collect();
    }
}

/// A network resource's named parts, such as a load balancer's probes, get IDs.
fn number_parts(id: &ArmId, body: &mut Value) {
    let Some(Value::Object(properties)) = body.get_mut("properties") else { return };
    for (list, items) in properties {
        for item in items.as_array_mut().into_iter().flatten() {
            if let (Some(name), Some(_)) = (item["name"].as_str(), item.get("properties")) {
                item["id"] = format!("{id}/{list}/{name}").into();
            }
        }
    }
}

/// Gives a value to a path of `atProvider` that a connection detail reads.
fn provide(id: &ArmId, object: &Object, value: &mut Value, steps: &[Step]) {
    let [Step::Key(name), rest @ ..] = steps else { return };
    let Some(field) = object.field(name) else { return };
    // What lies in an object that the user may write, and did not, is not there.
    if !rest.is_empty() && !field.read_only && json::get(value, field).is_none() {
        return;
    }
    let slot = json::slot(value, field);
    match (&field.ty, field.ty.innermost_object(), rest) {
        (_, _, []) if slot.is_null() => *slot = made_up(id, field),
        (Type::Object(inner), ..) => provide(id, inner, slot, rest),
        (_, Some(inner), [item, rest @ ..]) => provide(id, inner, step_into(slot, item), rest),
        (_, None, [_, ..]) => *rest.iter().fold(slot, step_into) = made_up(id, field),
        _ => {}
    }
}

fn made_up(id: &ArmId, field: &Field) -> Value {
    match field.ty {
        _ if field.secret => secret(id, &field.name).into(),
        Type::Integer | Type::Number => 443.into(),
        Type::Boolean => true.into(),
        _ => by_name(id, &field.name).unwrap_or_else(|| format!("{}-{}", id.name(), field.name)).into(),
    }
}

/// The place that a step leads to, made if it is not there.
pub fn step_into<'a>(value: &'a mut Value, step: &Step) -> &'a mut Value {
    if let Step::Key(key) | Step::Pattern(key) = step {
        return json::entry(value, key);
    }
    if !value.is_array() {
        *value = json!([]);
    }
    let items = value.as_array_mut().expect("it was just made a list");
    let at = match step {
        Step::Index(at) => *at,
        Step::Item { key, value } => {
            items.iter().position(|item| item[key.as_str()] == value.as_str()).unwrap_or_else(|| {
                items.push(json!({key.as_str(): value}));
                items.len() - 1
            })
        }
        _ => 0,
    };
    items.resize(items.len().max(at + 1), Value::Null);
    &mut items[at]
}
