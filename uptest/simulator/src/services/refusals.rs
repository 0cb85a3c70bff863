//! The requests that single types refuse. `docs/simulator.md` gives the source of each.

use serde_json::Value;

use super::{key_vault, traps::IMMUTABILITY_POLICY};
use crate::{Refusal, route::Call, store::Resource, types::ResourceType};

const LOGS: &str = "/properties/appLogsConfiguration/logAnalyticsConfiguration";

/// Checks a body as it was sent.
pub fn check_write(ty: &ResourceType, old: Option<&Resource>, body: &Value) -> Result<(), Refusal> {
    let properties = &body["properties"];
    let has = |key: &str| !properties[key].is_null();
    let logs_have =
        |key: &str| properties["logs"].as_array().into_iter().flatten().any(|it| it[key].is_string());
    let mut identities = body["identity"]["userAssignedIdentities"].as_object().into_iter().flatten();
    let (code, message) = match ty.name {
        "microsoft.apimanagement/service" if identities.any(|(_, it)| it["clientId"].is_string()) => {
            ("InvalidIdentityValues", "An identity's entry must be empty.")
        }
        "microsoft.insights/diagnosticsettings" if logs_have("category") && logs_have("categoryGroup") => {
            ("BadRequest", "Categories and groups of them cannot be mixed.")
        }
        key_vault::VAULT if properties["enablePurgeProtection"] == false => {
            ("BadRequest", "enablePurgeProtection cannot be set to false.")
        }
        "microsoft.operationalinsights/workspaces"
            if old.is_none() && has("defaultDataCollectionRuleResourceId") =>
        {
            ("InvalidParameter", "Only an update can name the default rule.")
        }
        "microsoft.sql/servers/databases"
            if has("elasticPoolId") && body["sku"]["name"].as_str().is_some_and(|it| it != "ElasticPool") =>
        {
            ("ElasticPoolSkuCombinationInvalid", "A database in a pool has no SKU of its own.")
        }
        _ => return old.map_or(Ok(()), |old| check_update(old, body)),
    };
    Err(Refusal::new(400, code, message))
}

fn check_update(old: &Resource, body: &Value) -> Result<(), Refusal> {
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
        "microsoft.app/managedenvironments"
            if has(&format!("{LOGS}/customerId")) && !has(&format!("{LOGS}/sharedKey")) =>
        {
            (400, "InvalidRequestParameterWithDetails", "The Log Analytics configuration is invalid.")
        }
        key_vault::VAULT if body["properties"]["createMode"] == "recover" => {
            (409, "ConflictError", "There is no deleted vault of this name to recover.")
        }
        "microsoft.cognitiveservices/accounts" if body["properties"]["restore"] == true => {
            (400, "CanNotRestoreAnActiveResource", "The account is not deleted.")
        }
        _ => return Ok(()),
    };
    Err(Refusal::new(status, code, message))
}

pub fn check_deletion(resource: &Resource, call: &Call) -> Result<(), Refusal> {
    match resource.ty.name {
        "microsoft.machinelearningservices/workspaces/computes"
            if call.query("underlyingResourceAction").is_none() =>
        {
            Err(Refusal::new(400, "UserError", "underlyingResourceAction is required."))
        }
        IMMUTABILITY_POLICY if call.header("if-match") != resource.etag().as_deref() => {
            Err(Refusal::new(412, "ConditionNotMet", "The policy's own ETag is required."))
        }
        _ => Ok(()),
    }
}
