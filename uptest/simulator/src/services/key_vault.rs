//! Vaults: soft deletion, and access policies.

use azure_native_catalog::ArmId;
use serde_json::Value;

use crate::{
    Refusal, json,
    store::{Resource, Store},
};

pub const VAULT: &str = "microsoft.keyvault/vaults";

pub fn tombstone(vault: &ArmId) -> String {
    format!("vault {}", vault.name().to_ascii_lowercase())
}

pub fn check_name(store: &Store, id: &ArmId, body: &Value) -> Result<(), Refusal> {
    let recovers = json::text(body, "/properties/createMode").eq_ignore_ascii_case("recover");
    if store.get(id).is_none() && store.tombstones.contains(&tombstone(id)) && !recovers {
        let message = "A soft-deleted vault has this name. Recover it or purge it.";
        return Err(Refusal::new(409, "ConflictError", message));
    }
    Ok(())
}

/// The vault, if `path` is its `accessPolicies/<add, replace or remove>`.
pub fn of_access_policy_call(path: &ArmId) -> Option<ArmId> {
    path.arm_type().eq_ignore_ascii_case("Microsoft.KeyVault/vaults/accessPolicies").then(|| path.family())
}

/// The vault's body after such a call.
pub fn with_policies(vault: &Resource, verb: &str, request: &Value) -> Result<Value, Refusal> {
    let policies =
        |body: &Value| body["properties"]["accessPolicies"].as_array().cloned().unwrap_or_default();
    let (mut kept, named) = (policies(&vault.body), policies(request));
    kept.retain(|policy| named.iter().all(|other| other["objectId"] != policy["objectId"]));
    match verb {
        "add" | "replace" => kept.extend(named),
        "remove" => {}
        _ => return Err(Refusal::new(400, "BadRequest", format!("{verb} is not add, replace or remove."))),
    }
    let mut body = Value::clone(&vault.body);
    *json::entry(json::entry(&mut body, "properties"), "accessPolicies") = kept.into();
    Ok(body)
}
