//! AKS clusters and their pools.

use azure_native_catalog::ArmId;
use serde_json::Value;

use super::{check_unchanged, keep_omitted};
use crate::{
    Refusal, json,
    store::{DELETING, Resource, Store},
};

pub const CLUSTER: &str = "microsoft.containerservice/managedclusters";
pub const POOL: &str = "microsoft.containerservice/managedclusters/agentpools";
pub const FLEET_MEMBER: &str = "microsoft.containerservice/fleets/members";

const DEFAULT_VERSION: &str = "1.33";
const LATEST_PATCH: u8 = 7;

pub fn check_pool_list(store: &Store, cluster: &ArmId, body: &Value) -> Result<(), Refusal> {
    let pools = body["properties"]["agentPoolProfiles"].as_array().map_or(&[][..], Vec::as_slice);
    if store.get(cluster).is_none() {
        let has_system_pool = pools.iter().any(|pool| is_system(&pool["mode"]));
        return if has_system_pool || body["sku"]["name"] == "Automatic" {
            Ok(())
        } else {
            Err(no_system_pool())
        };
    }
    for name in pools.iter().map(|pool| json::text(pool, "/name")) {
        if store.get(&cluster.child("agentPools", name)?).is_none() {
            let message = format!("The pool {name} is new. Add pools through the agent pool API.");
            return Err(Refusal::new(400, "BadRequest", message));
        }
    }
    Ok(())
}

pub fn adjust_cluster(old: Option<&Value>, body: &mut Value) {
    keep_omitted(old, body, stays_when_omitted);
    complete_version(body, "kubernetesVersion", "currentKubernetesVersion");
}

pub fn adjust_pool(store: &Store, id: &ArmId, body: &mut Value) -> Result<(), Refusal> {
    if let Some(old) = store.get(id) {
        keep_omitted(Some(&old.body), body, stays_when_omitted);
        let (was, is) = (&old.body["properties"], &body["properties"]);
        check_unchanged("vmSize", &was["vmSize"], &is["vmSize"])?;
        if was["enableAutoScaling"] == true && is["enableAutoScaling"] == true && was["count"] != is["count"]
        {
            let message = format!("The pool {} is autoscaled: its count cannot be set.", id.name());
            return Err(Refusal::new(400, "InvalidParameter", message));
        }
        if !is_system(&is["mode"]) {
            check_another_system_pool(store, old)?;
        }
    }
    complete_version(body, "orchestratorVersion", "currentOrchestratorVersion");
    Ok(())
}

pub fn check_another_system_pool(store: &Store, leaving: &Resource) -> Result<(), Refusal> {
    let serves = |pool: &Resource| is_system(&pool.body["properties"]["mode"]) && pool.state != DELETING;
    let mut pools = store.of_type(POOL, leaving.id.family().as_str(), None);
    if serves(leaving) && !pools.any(|pool| pool.id != leaving.id && serves(pool)) {
        return Err(no_system_pool());
    }
    Ok(())
}

fn is_system(mode: &Value) -> bool {
    mode.as_str().is_some_and(|mode| mode.eq_ignore_ascii_case("System"))
}

fn no_system_pool() -> Refusal {
    Refusal::new(400, "MustDefineAtLeastOneSystemPool", "A cluster needs a System pool at all times.")
}

fn stays_when_omitted(key: &str, old: &Value) -> bool {
    old.is_object()
        || old.is_array()
        || key.ends_with("Version")
        || ["count", "mode", "vmSize"].contains(&key)
}

/// `1.33` is answered as `1.33.7`.
fn complete_version(body: &mut Value, asked: &str, current: &str) {
    let properties = json::entry(body, "properties");
    let version = properties[asked].as_str().filter(|version| !version.is_empty()).unwrap_or(DEFAULT_VERSION);
    let version =
        if version.matches('.').count() == 1 { format!("{version}.{LATEST_PATCH}") } else { version.into() };
    for key in [asked, current] {
        *json::entry(properties, key) = version.as_str().into();
    }
}
