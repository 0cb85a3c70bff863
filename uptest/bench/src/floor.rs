//! The floor: what the API server alone needs for a fleet, with no provider at all.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use azure_native_contract::{FINALIZER, Ready, Reason, annotation};
use azure_native_simulator::Settings;
use azure_native_world::Key;
use futures::{TryStreamExt, stream};
use kube::api::{DynamicObject, Patch, PatchParams, PostParams};
use serde_json::json;

use crate::{fleet, rig::Rig};

pub async fn time(groups: usize, at_once: usize) -> Result<Duration> {
    let rig = Rig::new(Settings::instant()).await?;
    let began = Instant::now();
    stream::iter(fleet::objects(&rig.account, groups))
        .try_for_each_concurrent(at_once, |(key, object)| write_one(&rig, key, object))
        .await?;
    Ok(began.elapsed())
}

/// Creates the object and a usage, and patches the object three times, as cheaply as a provider could.
async fn write_one(rig: &Rig, key: Key, object: DynamicObject) -> Result<()> {
    let (api, params) = (rig.cluster.api(&key), PatchParams::default());
    let uid = api.create(&PostParams::default(), &object).await?.metadata.uid.context("no UID")?;

    let (api_version, kind, name) = (&key.resource.api_version, &key.resource.kind, &key.name);
    let usage_key = Key::parse(&format!("ProviderConfigUsage/{uid}"), &rig.account.namespace)?;
    let mut usage = DynamicObject::new(&uid, &usage_key.resource).data(json!({
        "providerConfigRef": object.data["spec"]["providerConfigRef"],
        "resourceRef": {"apiVersion": api_version, "kind": kind, "name": name},
    }));
    let owner =
        json!([{"apiVersion": api_version, "kind": kind, "name": name, "uid": uid, "controller": true}]);
    usage.metadata.owner_references = serde_json::from_value(owner)?;
    rig.cluster.api(&usage_key).create(&PostParams::default(), &usage).await?;

    let metadata =
        json!({"metadata": {"finalizers": [FINALIZER], "annotations": {annotation::EXTERNAL_NAME: name}}});
    api.patch(name, &params, &Patch::Merge(metadata)).await?;
    for reason in [Ready::Creating, Ready::Available] {
        let ready = json!({"type": Ready::TYPE, "status": reason.status(), "reason": reason.as_str(), "lastTransitionTime": "2026-01-01T00:00:00Z"});
        api.patch_status(name, &params, &Patch::Merge(json!({"status": {"conditions": [ready]}}))).await?;
    }
    Ok(())
}
