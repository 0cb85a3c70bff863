//! Makes the objects, and waits for their conditions.

use std::{collections::BTreeSet, time::Instant};

use anyhow::{Context, Result, bail};
use azure_native_world::manifest;
use kube::ResourceExt;
use serde_json::json;

use super::{PASSED, probation};
use crate::{
    Local, Run, Stage, Verdict, hook,
    resource::{Resource, State},
    run::Shared,
    style::{FAINT, count},
};

pub async fn run(run: &mut Run, begun: (Stage, Instant)) -> Result<()> {
    let Run { shared, resources, supporting, supporting_made } = run;
    let Shared { target, options, .. } = &*shared;
    if let Some(Local { world, .. }) = &target.local {
        let mut objects: Vec<_> = resources.iter().map(|resource| resource.object.clone()).collect();
        objects.extend(supporting.iter().cloned());
        let kinds: BTreeSet<_> = objects.iter().filter_map(manifest::managed_kind).collect();
        (options.say)(&format!("  {FAINT}installing {}{FAINT:#}", count(kinds.len(), "CRD")));
        world.install_for(&objects).await?;
        for name in objects.iter().filter_map(ResourceExt::namespace).collect::<BTreeSet<_>>() {
            let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}});
            target.cluster.create(&manifest::object(namespace)?).await?;
        }
    }
    // Before anything is made that could then not be judged.
    target.metrics().await?;
    hook::run(options.setup_script.as_deref(), target, options.timeout).await?;

    for object in supporting {
        let key = target.cluster.key_of(object).await?;
        if target.cluster.create(object).await? {
            supporting_made.push(key);
        } else {
            (options.say)(&format!("  {key} is there already, and is used as it is"));
        }
    }
    shared.each(begun, resources, async |resource| check(shared, resource).await).await;
    Ok(())
}

async fn check(shared: &Shared, resource: &mut Resource) -> Result<Option<Verdict>> {
    create(shared, resource).await?;
    hook::run(resource.hooks.pre_assert.as_deref(), &shared.target, resource.timeout).await?;
    if resource.state == State::OnProbation {
        probation::serve(shared, resource).await?;
    }
    let object = shared.conditions(resource).await?;
    resource.id = Some(object.id().context("it has no `status.atProvider.id`")?);
    hook::run(resource.hooks.post_assert.as_deref(), &shared.target, resource.timeout).await?;
    PASSED
}

async fn create(shared: &Shared, resource: &mut Resource) -> Result<()> {
    let cluster = &shared.target.cluster;
    let taken = "an object of this name is in the cluster already; it was left alone";
    if cluster.get(&resource.key).await?.is_some() {
        bail!(taken);
    }
    let mut object = resource.object.clone();
    resource.state = State::Managed;
    if shared.target.local.is_none() && resource.permissions.create {
        object.data["spec"]["managementPolicies"] = json!(["Observe", "Create"]);
        resource.state = State::OnProbation;
    }
    if !cluster.create(&object).await? {
        resource.state = State::Absent;
        bail!(taken);
    }
    Ok(())
}
