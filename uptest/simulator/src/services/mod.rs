//! The rules of particular services.

mod aks;
mod authorization;
pub mod key_vault;
mod locks;
mod network;
pub mod refusals;
pub mod roles;
pub mod traps;
pub mod web;

use azure_native_catalog::ArmId;
use serde_json::Value;

use crate::{
    Refusal, json,
    store::{Resource, Store},
    types::{GROUP, ResourceType},
};

/// Checks a body as it was sent, with its inline children.
pub fn check_request(store: &Store, id: &ArmId, ty: &ResourceType, body: &Value) -> Result<(), Refusal> {
    match ty.name {
        aks::CLUSTER => aks::check_pool_list(store, id, body),
        key_vault::VAULT => key_vault::check_name(store, id, body),
        _ => Ok(()),
    }
}

/// Checks and changes a body on its way into the store.
pub fn adjust(store: &Store, id: &ArmId, ty: &ResourceType, body: &mut Value) -> Result<(), Refusal> {
    let old = store.get(id).map(|old| &*old.body);
    match ty.name {
        aks::CLUSTER => aks::adjust_cluster(old, body),
        aks::POOL => aks::adjust_pool(store, id, body)?,
        authorization::ROLE_ASSIGNMENT => authorization::check(id, old, body)?,
        "microsoft.storage/storageaccounts" => keep_omitted(old, body, |key, _| key != "tags"),
        _ => {}
    }
    Ok(())
}

pub fn check_deletion(store: &Store, resource: &Resource) -> Result<(), Refusal> {
    locks::check_deletion(store, &resource.id)?;
    match resource.ty.name {
        aks::POOL => aks::check_another_system_pool(store, resource),
        _ if resource.ty.is_network() || resource.ty.name == GROUP => network::check_unused(store, resource),
        _ => Ok(()),
    }
}

/// What a resource takes up: the network resources that it uses, and what only one resource may have.
pub fn claims(resource: &Resource) -> Vec<String> {
    let mut claims = network::used_by(resource);
    claims.extend(exclusive_claim(resource).map(|(claim, ..)| claim));
    claims
}

/// The claim, and the code and text with which a second one is refused.
fn exclusive_claim(resource: &Resource) -> Option<(String, &'static str, &'static str)> {
    let (claim, code, text) = match resource.ty.name {
        aks::FLEET_MEMBER => {
            let cluster = resource.body.pointer("/properties/clusterResourceId")?;
            (cluster.to_string(), "ClusterAlreadyJoinedAnotherFleet", "The cluster is already a member")
        }
        authorization::ROLE_ASSIGNMENT => {
            (authorization::grant(resource), "RoleAssignmentExists", "The role assignment already exists")
        }
        key_vault::VAULT => (resource.id.name().into(), "VaultAlreadyExists", "The name is taken"),
        _ => return None,
    };
    Some((format!("{code} {claim}").to_ascii_lowercase(), code, text))
}

pub fn check_claims(store: &Store, resource: &Resource) -> Result<(), Refusal> {
    let Some((claim, code, text)) = exclusive_claim(resource) else { return Ok(()) };
    match store.claimants(&claim).find(|other| other.id != resource.id) {
        Some(other) => Err(Refusal::new(409, code, format!("{text}: {}.", other.id))),
        None => Ok(()),
    }
}

/// What stays taken after the resource is deleted.
pub fn tombstone(resource: &Resource) -> Option<String> {
    (resource.ty.name == key_vault::VAULT).then(|| key_vault::tombstone(&resource.id))
}

/// The answer to a write of `id` while an operation runs on `holder`.
pub fn collision(id: &ArmId, holder: &ArmId) -> Refusal {
    let message = format!("An operation on {holder} is still running.");
    match id.namespace().to_ascii_lowercase().as_str() {
        "microsoft.network" if holder != id && *holder == id.family() => {
            Refusal::new(429, "RetryableError", message)
                .with_detail("RetryableErrorDueToAnotherOperation", "")
        }
        "microsoft.containerservice" => Refusal::new(409, "OperationNotAllowed", message),
        "microsoft.managedidentity" => {
            Refusal::new(409, "ConcurrentFederatedIdentityCredentialsWritesForSingleManagedIdentity", message)
        }
        _ => Refusal::new(409, "AnotherOperationInProgress", message),
    }
}

pub fn check_unchanged(name: &str, old: &Value, new: &Value) -> Result<(), Refusal> {
    if old.to_string().eq_ignore_ascii_case(&new.to_string()) {
        return Ok(());
    }
    Err(Refusal::new(400, "PropertyChangeNotAllowed", format!("{name} cannot be changed.")))
}

/// For services that read what is left out, at the top or in `properties`, as "unchanged".
fn keep_omitted(old: Option<&Value>, body: &mut Value, is_kept: impl Fn(&str, &Value) -> bool + Copy) {
    for (key, value) in old.and_then(Value::as_object).into_iter().flatten() {
        if key == "properties" {
            keep_omitted(Some(value), json::entry(body, key), is_kept);
        } else if body.get(key).is_none() && is_kept(key, value) {
            *json::entry(body, key) = value.clone();
        }
    }
}
