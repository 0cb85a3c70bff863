//! Removes the objects, with all that the provider remembered, and applies them again.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use azure_native_contract::{Reason, Synced};
use azure_native_world::{Key, Metrics, Object};

use super::{CREATED, PASSED, WRITES, skipped};
use crate::{
    Stage, Verdict,
    resource::{Resource, State},
    run::Shared,
};

pub async fn run(shared: &Shared, resources: &mut [Resource], begun: (Stage, Instant)) -> Result<()> {
    shared.each(begun, resources, async |resource| forget(shared, resource).await).await;
    let before = shared.target.metrics().await?;
    let import = async |resource: &mut Resource| {
        if !resource.may_import {
            return skipped("its annotation disables the import");
        }
        remember(shared, resource).await?;
        let object = shared.conditions(resource).await?;
        let (id, old_id) =
            (object.id().context("it has no ID")?, resource.id.as_ref().context("it had no ID")?);
        ensure!(id == *old_id, "its ID was {old_id}, and is now {id}");

        // The event tells which object it was, but may come late; the metric is prompt.
        let creations =
            |metrics: &Metrics| metrics.sum_for(WRITES, &resource.kind.name, &[("action", "create")]);
        if creations(&shared.target.metrics().await?) > creations(&before) {
            tokio::time::sleep(shared.target.poll).await;
        }
        let created = shared.events(&resource.key, &object, &[CREATED]).await?;
        ensure!(created.is_empty(), "{id} was created again, not adopted");
        PASSED
    };
    shared.each(begun, resources, import).await;
    Ok(())
}

async fn forget(shared: &Shared, resource: &mut Resource) -> Result<Option<Verdict>> {
    if resource.may_import {
        let cluster = &shared.target.cluster;
        resource.state = State::Forgotten;
        let object = shared.only_observe(resource).await?;
        cluster.delete(&resource.key).await?;
        cluster.wait_until_gone(&resource.key, resource.timeout).await?;
        remove_exports(shared, resource, &object).await?;
    }
    Ok(None)
}

/// The garbage collector would, but it can take half a minute to learn of a new kind.
async fn remove_exports(shared: &Shared, resource: &Resource, owner: &Object) -> Result<()> {
    let (spec, cluster) = (&resource.spec, &shared.target.cluster);
    let secret = spec.write_connection_secret_to_ref.iter().map(|it| format!("Secret/{}", it.name));
    let config_map = spec.write_config_map_to_ref.iter().map(|it| format!("ConfigMap/{}", it.name));
    for name in secret.chain(config_map) {
        let key = Key::parse(&name, resource.key.namespace.as_deref().unwrap_or_default())?;
        let owners = cluster.get(&key).await?.and_then(|export| export.metadata.owner_references);
        if owners.iter().flatten().any(|reference| Some(&reference.uid) == owner.metadata.uid.as_ref()) {
            cluster.delete(&key).await?;
        }
    }
    Ok(())
}

/// Gives a forgotten resource its object back, wherever the forgetting stopped.
pub async fn remember(shared: &Shared, resource: &mut Resource) -> Result<()> {
    let cluster = &shared.target.cluster;
    match cluster.get(&resource.key).await? {
        Some(object) if object.metadata.deletion_timestamp.is_none() => {
            cluster.patch(&resource.key, &resource.own_policies()).await?;
        }
        _ => {
            cluster.wait_until_gone(&resource.key, resource.timeout).await?;
            cluster.create(&resource.object).await?;
        }
    }
    // Until then, deleting the object would leave the resource behind.
    let is_adopted = |object: &Object| object.id().is_some() && object.condition(Synced::TYPE).is_some();
    cluster.wait_for(&resource.key, "to be adopted", resource.timeout, is_adopted).await?;
    resource.state = State::Managed;
    Ok(())
}
