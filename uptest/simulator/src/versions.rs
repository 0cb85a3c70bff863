//! API versions: which ones a cloud answers, what each one sees, and what each assumes.
//!
//! Which fields a version has is the catalog's fact. What Azure does at a version is known here alone.

use azure_native_catalog::{ArmId, Field, Object, Type};
use serde_json::Value;

use crate::{Refusal, Settings, json, services::key_vault::VAULT, store::Store, types::ResourceType};

const NETWORK: &str = "microsoft.network/virtualnetworks";
const SUBNET: &str = "microsoft.network/virtualnetworks/subnets";
const SITES: [&str; 2] = ["microsoft.web/sites", "microsoft.web/sites/slots"];

/// The types that start so, the first version that stays, and the day from which earlier ones are refused.
const RETIREMENTS: [(&str, &str, &str); 1] = [(VAULT, "2026-02-01", "2027-02-27")];

/// The type, the first version that assumes it, and what a new resource gets for an omitted property.
const ASSUMED: [(&str, &str, &str, bool); 2] = [
    (VAULT, "2026-02-01", "enableRbacAuthorization", true),
    (SUBNET, "2025-07-01", "defaultOutboundAccess", false),
];

/// Sites have `outboundVnetRouting.applicationTraffic` in place of `vnetRouteAllEnabled` from this version.
const SITE_ROUTING: &str = "2024-11-01";

/// A type that the catalog lacks, in a namespace that it has, exists from this version.
const AFTER_THE_CATALOG: &str = "2026-09-01";

/// What a resource provider lists for a type that the catalog lacks.
pub const OF_NEW_TYPES: [&str; 2] = ["2027-01-01-preview", "2026-12-01"];

pub fn check_form(version: &str) -> Result<(), Refusal> {
    let is_date = version.len() >= 10
        && version.bytes().take(10).enumerate().all(|(at, byte)| match at {
            4 | 7 => byte == b'-',
            _ => byte.is_ascii_digit(),
        });
    if is_date && version.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte)) {
        return Ok(());
    }
    Err(Refusal::new(400, "InvalidApiVersionParameter", format!("The api-version '{version}' is invalid.")))
}

pub fn check_type(ty: &ResourceType, version: &str) -> Result<(), Refusal> {
    if ty.is_new() && !ty.is_of_a_new_namespace() && version < AFTER_THE_CATALOG {
        let message = format!("There is no type {} for api version '{version}'.", ty.kind.arm_type);
        return Err(Refusal::new(404, "InvalidResourceType", message));
    }
    Ok(())
}

pub fn check_offered(settings: &Settings, ty: &ResourceType, version: &str) -> Result<(), Refusal> {
    let is_offered = |version: &str| {
        let is_retired = RETIREMENTS.iter().any(|(types, first, day)| {
            ty.name.starts_with(types) && version < *first && settings.today.as_deref() >= Some(day)
        });
        !is_retired && settings.newest_api_version.as_deref().is_none_or(|newest| version <= newest)
    };
    if is_offered(version) {
        return Ok(());
    }
    let offered: Vec<_> = ty.kind.api_versions().rev().filter(|version| is_offered(version)).collect();
    let message = format!(
        "No registered resource provider found for API version '{version}' for type '{}'. The supported \
         api-versions are '{}'.",
        ty.kind.arm_type,
        offered.join(", "),
    );
    Err(Refusal::new(400, "NoRegisteredProviderFound", message))
}

/// What Azure understands of a PUT or PATCH at this version.
pub fn understand(
    store: &Store,
    id: &ArmId,
    ty: &ResourceType,
    version: &str,
    is_whole: bool,
    body: &mut Value,
) {
    if let Some(shape) = ty.at(version) {
        keep(&ty.kind.body, &shape.body, body, &|field| !field.read_only);
    }
    if !is_whole {
        return;
    }
    assume(store, id, ty.name, version, body);
    if ty.name == NETWORK {
        for subnet in
            body.pointer_mut("/properties/subnets").and_then(Value::as_array_mut).into_iter().flatten()
        {
            if let Ok(id) = id.child("subnets", json::text(subnet, "/name")) {
                assume(store, &id, SUBNET, version, subnet);
            }
        }
    }
    if SITES.contains(&ty.name) {
        mirror_routing(version, body);
    }
}

fn assume(store: &Store, id: &ArmId, type_name: &str, version: &str, body: &mut Value) {
    for (_, _, key, assumed) in
        ASSUMED.iter().filter(|(name, since, ..)| *name == type_name && version >= *since)
    {
        let value = store.get(id).map_or((*assumed).into(), |old| old.body["properties"][key].clone());
        let slot = json::entry(json::entry(body, "properties"), key);
        if slot.is_null() {
            *slot = value;
        }
    }
}

/// One setting has two names, and a write of either sets both.
fn mirror_routing(version: &str, body: &mut Value) {
    let properties = json::entry(body, "properties");
    let routes_all = match version < SITE_ROUTING {
        true => properties["vnetRouteAllEnabled"] == true,
        false => properties["outboundVnetRouting"]["applicationTraffic"] == true,
    };
    *json::entry(properties, "vnetRouteAllEnabled") = routes_all.into();
    *json::entry(json::entry(properties, "outboundVnetRouting"), "applicationTraffic") = routes_all.into();
}

/// A stored body as this version answers it. A version that the catalog lacks sees all of it.
pub fn answer(settings: &Settings, ty: &ResourceType, version: &str, mut body: Value) -> Value {
    if let Some(shape) = ty.at(version) {
        keep(&ty.kind.body, &shape.body, &mut body, &|_| true);
    }
    if let Some((_, respell)) = settings.respelling.as_ref().filter(|(since, _)| version >= since.as_str()) {
        respell(&mut body);
    }
    body
}

/// Takes out what some version has and this one has not, or does not want.
fn keep(all: &Object, own: &Object, value: &mut Value, is_wanted: &dyn Fn(&Field) -> bool) {
    for field in &all.fields {
        let at_this_version = own.fields.iter().find(|it| it.wire_path().eq(field.wire_path()));
        let is_moved = own.field(&field.name).is_some() && at_this_version.is_none();
        match (at_this_version.filter(|it| is_wanted(it)), json::get_mut(value, field)) {
            (Some(kept), Some(inner)) if kept.name == field.name => {
                keep_below(&field.ty, &kept.ty, inner, is_wanted)
            }
            (None, Some(_)) if !is_moved => drop(json::take(value, field)),
            _ => {}
        }
    }
}

fn keep_below(all: &Type, own: &Type, value: &mut Value, is_wanted: &dyn Fn(&Field) -> bool) {
    match (all, own, value) {
        (Type::Object(all), Type::Object(own), value) => keep(all, own, value, is_wanted),
        (Type::List { items: all, .. }, Type::List { items: own, .. }, Value::Array(items)) => {
            items.iter_mut().for_each(|item| keep_below(all, own, item, is_wanted));
        }
        (Type::Map(all), Type::Map(own), Value::Object(entries)) => {
            entries.values_mut().for_each(|entry| keep_below(all, own, entry, is_wanted));
        }
        _ => {}
    }
}
