//! Where single types stray from ARM's contract. `docs/simulator.md` gives the source of each.

use azure_native_catalog::ArmId;
use serde_json::{Value, json};

use super::web;
use crate::{
    Refusal, json,
    route::Call,
    store::{Resource, Store},
    types::ResourceType,
};

pub const TAGS: &str = "microsoft.resources/tags";
pub const IMMUTABILITY_POLICY: &str =
    "microsoft.storage/storageaccounts/blobservices/containers/immutabilitypolicies";
const REDIS_STORAGE: &str = "rdb-storage-connection-string";

/// They have DELETE, and a read answers all the same.
pub const ALWAYS_SHOWN: [&str; 4] =
    [TAGS, IMMUTABILITY_POLICY, web::SOURCE_CONTROL, "microsoft.sql/servers/azureadonlyauthentications"];

pub fn absence(id: &ArmId, ty: &ResourceType) -> Refusal {
    match ty.name {
        "microsoft.servicebus/namespaces/topics/subscriptions" => {
            Refusal::new(404, "SubscriptionNotFound", "Subscription does not exist.")
        }
        "microsoft.management/managementgroups" => {
            Refusal::new(403, "AuthorizationFailed", format!("The client may not read {id}."))
        }
        _ => Refusal::not_found(id.as_str()),
    }
}

pub fn has_get(id: &ArmId, ty: &ResourceType) -> bool {
    !web::is_listed_by_post(id) && ty.name != "microsoft.apimanagement/service/products/apis"
}

/// Whether a PUT that omits this inline list keeps it.
pub fn keeps_list(segment: &str) -> bool {
    segment == "virtualNetworkPeerings"
}

/// Whether a PUT keeps the secrets that it omits.
pub fn keeps_secrets(ty: &ResourceType) -> bool {
    [web::SITE, "microsoft.web/sites/slots", "microsoft.sql/servers", "microsoft.network/applicationgateways"]
        .contains(&ty.name)
}

/// Adds what a read shows beside the stored body.
pub fn show(store: &Store, resource: &Resource, body: &mut Value) {
    match resource.ty.name {
        "microsoft.cache/redis" => {
            let stored = resource.secrets.get(&format!("redisConfiguration.{REDIS_STORAGE}"));
            if let Some((account, _)) = stored.and_then(|it| it.as_str()?.split_once("AccountKey=")) {
                body["properties"]["redisConfiguration"][REDIS_STORAGE] =
                    format!("{account}AccountKey=[key hidden]").into();
            }
        }
        name if name.starts_with("microsoft.dbfor") && name.ends_with("/configurations") => {
            json::fill(body, json!({"properties": {"value": "default", "source": "system-default"}}));
            body["properties"]["defaultValue"] = "default".into();
        }
        IMMUTABILITY_POLICY if store.get(&resource.id).is_none() => {
            (body["properties"]["state"], body["etag"]) = ("Deleted".into(), "".into());
        }
        "microsoft.sql/servers/databases" => show_service_objective(body),
        "microsoft.eventgrid/eventsubscriptions" => {
            let headers = body.pointer_mut("/properties/destination/properties/deliveryAttributeMappings");
            let headers = headers.and_then(Value::as_array_mut).into_iter().flatten();
            for header in headers.filter(|header| header["properties"]["isSecret"] == true) {
                header["properties"]["value"] = "Hidden".into();
            }
        }
        name if web::is_config(name) => web::show_config(store, resource, body),
        _ => {}
    }
}

/// A database's SKU reads as its tier and its capacity.
fn show_service_objective(body: &mut Value) {
    let objectives = [("S0", 10), ("S1", 20), ("S2", 50)];
    let sku = &body["sku"];
    let is_it = |(name, capacity): &(&str, u32)| {
        sku["name"] == *name || (sku["name"] == "Standard" && sku["capacity"] == *capacity)
    };
    if let Some((name, capacity)) = objectives.into_iter().find(is_it) {
        body["sku"] = json!({"name": "Standard", "tier": "Standard", "capacity": capacity});
        body["properties"]["currentServiceObjectiveName"] = name.into();
    }
}

/// Takes out of a request what the service passes over.
pub fn overlook(ty: &ResourceType, old: Option<&Resource>, call: &Call, body: &mut Value) {
    let Some(properties) = body.get_mut("properties").and_then(Value::as_object_mut) else { return };
    match ty.name {
        "microsoft.network/virtualnetworks/subnets" if properties.contains_key("addressPrefix") => {
            properties.remove("addressPrefixes");
        }
        "microsoft.network/virtualnetworks/virtualnetworkpeerings"
            if call.query("syncRemoteAddressSpace").is_none() =>
        {
            let level = old.and_then(|old| old.body["properties"].get("peeringSyncLevel"));
            properties.extend(level.map(|level| ("peeringSyncLevel".to_owned(), level.clone())));
        }
        _ => {}
    }
}

/// A scope's tags after a PATCH, which names its operation.
pub fn patched_tags(old: &Resource, patch: &Value) -> Option<Value> {
    let tags = |body: &Value| body["properties"]["tags"].as_object().cloned().unwrap_or_default();
    let (mut kept, named) = (tags(&old.body), tags(patch));
    match patch["operation"].as_str()? {
        "Delete" => kept.retain(|name, _| !named.contains_key(name)),
        "Merge" => kept.extend(named),
        _ => kept = named,
    }
    Some(json!({"properties": {"tags": kept}}))
}
