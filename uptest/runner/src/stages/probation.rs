//! Keeps a run in a user's subscription from changing or deleting a resource that was there before.
//!
//! A managed resource adopts whatever has its name. So an object starts with `Observe` and `Create`
//! alone, and gets its manifest's policies only once the provider has created its resource.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use azure_native_catalog::ArmId;
use azure_native_contract::{Reason, Synced};
use azure_native_world::{Object, wait};

use super::CREATED;
use crate::{
    resource::{Resource, State},
    run::Shared,
};

/// How long an event may lag behind the status.
const EVENT_DELAY: Duration = Duration::from_secs(10);

/// Waits until Azure has the resource, and lifts the probation if it is the run's own.
pub async fn serve(shared: &Shared, resource: &mut Resource) -> Result<()> {
    let exists = |object: &Object| object.id().is_some();
    let object =
        shared.target.cluster.wait_for(&resource.key, "to be created", resource.timeout, exists).await?;
    if !lift_if_own(shared, resource).await? {
        let id = object.id().context("it has no ID")?;
        bail!("{id} was in Azure before this run; it was left alone");
    }
    Ok(())
}

/// Before a deletion, which then takes the resource along only if it is the run's own.
pub async fn end(shared: &Shared, resource: &mut Resource) -> Result<()> {
    let Some(object) = shared.target.cluster.get(&resource.key).await? else { return Ok(()) };
    if is_own(shared, resource, &object).await? {
        return lift(shared, resource).await;
    }
    // It must stop creating before it can be known that it created nothing.
    shared.only_observe(resource).await?;
    let is_seen = |object: &Object| object.condition(Synced::TYPE).is_some();
    shared.target.cluster.wait_for(&resource.key, "to stop creating", resource.timeout, is_seen).await?;
    lift_if_own(shared, resource).await.map(drop)
}

async fn lift_if_own(shared: &Shared, resource: &mut Resource) -> Result<bool> {
    let start = Instant::now();
    let own = wait::until("its events", Duration::MAX, || async {
        let object = shared.target.cluster.get(&resource.key).await?.context("its object was deleted")?;
        let own = is_own(shared, resource, &object).await?;
        Ok(if own || object.id().is_none() || start.elapsed() > EVENT_DELAY {
            Ok(own)
        } else {
            Err(String::new())
        })
    });
    let own = own.await?;
    if own {
        lift(shared, resource).await?;
    }
    Ok(own)
}

async fn lift(shared: &Shared, resource: &mut Resource) -> Result<()> {
    shared.target.cluster.patch(&resource.key, &resource.own_policies()).await?;
    resource.state = State::Managed;
    Ok(())
}

/// Created by this object, whose only possible write is a creation; or inside something that the run
/// created, as a server's settings are, which come with it.
async fn is_own(shared: &Shared, resource: &Resource, object: &Object) -> Result<bool> {
    let id = object.id();
    if object.status.operation.is_some()
        || !shared.events(&resource.key, object, &[CREATED]).await?.is_empty()
    {
        shared.created.lock().extend(id);
        return Ok(true);
    }
    let is_inside = |id: ArmId| shared.created.lock().iter().any(|created| created.contains(&id));
    Ok(id.is_some_and(is_inside))
}
