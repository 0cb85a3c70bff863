//! Deletes what the run made, and nothing else.

use std::time::Instant;

use anyhow::{Result, bail, ensure};
use azure_native_catalog::{Deletion, Naming};
use parking_lot::Mutex;

use super::{PASSED, import, probation};
use crate::{
    Local, Run, Stage, Verdict, hook,
    resource::{Resource, State},
    run::Shared,
};

pub async fn run(run: &mut Run, begun: (Stage, Instant)) -> Result<()> {
    let Run { shared, resources, supporting_made, .. } = run;
    let Shared { target, options, .. } = &*shared;

    // All are made ready first: one that is taken over again needs the objects that it refers to.
    let problems = Mutex::new(Vec::new());
    let prepare = async |resource: &mut Resource| {
        if let Err(error) = prepare(shared, resource).await {
            problems.lock().push((resource.key.clone(), error));
        }
        Ok(None)
    };
    shared.each(begun, resources, prepare).await;
    let delete = async |resource: &mut Resource| {
        let verdict = delete(shared, resource).await?;
        let problem = problems.lock().extract_if(.., |(key, _)| *key == resource.key).next();
        problem.map_or(Ok(verdict), |(_, error)| Err(error))
    };
    shared.each(begun, resources, delete).await;

    // A resource that is still there may need its config and its Secrets to go.
    if resources.iter().all(|resource| resource.state == State::Absent) {
        while let Some(key) = supporting_made.pop() {
            target.cluster.delete(&key).await?;
        }
    }
    hook::run(options.teardown_script.as_deref(), target, options.timeout).await
}

async fn prepare(shared: &Shared, resource: &mut Resource) -> Result<()> {
    match resource.state {
        State::Absent => return Ok(()),
        State::OnProbation => probation::end(shared, resource).await?,
        State::Forgotten => import::remember(shared, resource).await?,
        State::Managed => {}
    }
    hook::run(resource.hooks.pre_delete.as_deref(), &shared.target, resource.timeout).await
}

async fn delete(shared: &Shared, resource: &mut Resource) -> Result<Option<Verdict>> {
    if resource.state == State::Absent {
        return Ok(None);
    }
    let cluster = &shared.target.cluster;
    if resource.id.is_none() && cluster.get(&resource.key).await?.is_none() {
        // The API server refused it.
        resource.state = State::Absent;
        return Ok(None);
    }
    cluster.delete(&resource.key).await?;
    let gone = cluster.watch(&resource.key, "it to go", resource.timeout, |object| match object {
        Some(object) if shared.has_failed_for_good(object) => bail!("{}", object.summary()),
        Some(object) => Ok(Err(object.summary())),
        None => Ok(Ok(())),
    });
    gone.await?;
    resource.state = State::Absent;

    if let (Some(Local { world, .. }), Some(id)) = (&shared.target.local, &resource.id) {
        let should_go = resource.permissions.delete
            && resource.kind.deletion == Deletion::Delete
            && !matches!(resource.kind.naming, Naming::Fixed(_));
        let is_left = should_go && world.azure.get(id.as_str()).is_some();
        ensure!(!is_left, "its object is gone, but {id} is still in Azure");
    }
    hook::run(resource.hooks.post_delete.as_deref(), &shared.target, resource.timeout).await?;
    PASSED
}
