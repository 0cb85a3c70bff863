//! Where single types stray from ARM's contract. `docs/simulator.md` gives the source of each.

use azure_native_catalog::ArmId;
use serde_json::{Value, json};

use super::web;
use crate::{
    Refusal, json,
    store::{Resource, Store},
    types::ResourceType,
};

pub const TAGS: &str = "microsoft.resources/tags";
const REDIS_STORAGE: &str = "rdb-storage-connection-string";

/// They have DELETE, and a read answers all the same.
pub const ALWAYS_SHOWN: [&str; 3] =
    [TAGS, web::SOURCE_CONTROL, "microsoft.sql/servers/azureadonlyauthentications"];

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
    [web::SITE, "microsoft.web/sites/slots", "microsoft.sql/servers"].contains(&ty.name)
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
        name if web::is_config(name) => web::show_config(store, resource, body),
        _ => {}
    }
}

/// Checks a body as it was sent, for a resource that exists.
pub fn check_update(old: &Resource, body: &Value) -> Result<(), Refusal> {
    let changes =
        |pointer: &str| body.pointer(pointer).is_some_and(|new| Some(new) != old.body.pointer(pointer));
    let has = |pointer: &str| body.pointer(pointer).is_some();
    let (status, code, message) = match old.ty.name {
        "microsoft.compute/virtualmachines" if changes("/properties/storageProfile/imageReference/sku") => {
            (409, "PropertyChangeNotAllowed", "Changing property 'imageReference' is not allowed.")
        }
        "microsoft.documentdb/databaseaccounts"
            if changes("/properties/backupPolicy/type")
                && (changes("/properties/ipRules") || changes("/tags")) =>
        {
            (400, "BadRequest", "The backup mode cannot change along with other properties.")
        }
        "microsoft.operationalinsights/workspaces/savedsearches" if !has("/etag") => {
            (409, "NewerDataExists", "The saved search exists, and the body has no ETag.")
        }
        "microsoft.sql/servers"
            if old.body["properties"]["administrators"]["azureADOnlyAuthentication"] == true
                && has("/properties/administratorLoginPassword") =>
        {
            (400, "AadOnlyAuthenticationIsEnabled", "Only Entra sign-in is allowed.")
        }
        _ => return Ok(()),
    };
    Err(Refusal::new(status, code, message))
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
