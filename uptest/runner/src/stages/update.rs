//! Merges the update parameter into `forProvider`, and waits until Azure shows it.

use anyhow::{Context, Result, ensure};
use azure_native_contract::{Reason, UpToDate};
use azure_native_world::Object;
use serde_json::{Value, json};

use super::{PASSED, skipped};
use crate::{
    Verdict,
    leaves::{is_same, leaves, values_at},
    resource::Resource,
    run::Shared,
};

pub async fn check(shared: &Shared, resource: &mut Resource) -> Result<Option<Verdict>> {
    let Some(update) = &resource.update else { return skipped("it has no update parameter") };
    let cluster = &shared.target.cluster;
    let patch = json!({"spec": {"forProvider": update}});
    let declared = resource.object.data.clone();
    cluster.patch(&resource.key, &patch).await?;
    json_patch::merge(&mut resource.object.data, &patch);
    ensure!(resource.object.data != declared, "its update parameter changes nothing");

    cluster
        .watch(&resource.key, "Azure to show the update", resource.timeout, |object| {
            let object = object.context("its object was deleted")?;
            let refusal = object.condition(UpToDate::TYPE).filter(|condition| {
                [UpToDate::NotKeptByAzure, UpToDate::UpdateRestricted]
                    .map(Reason::as_str)
                    .contains(&&*condition.reason)
            });
            ensure!(refusal.is_none(), "{}", object.summary());
            Ok(match missing(resource, update, object) {
                Some(missing) => Err(format!("{missing}; {}", object.summary())),
                None if resource.has_its_conditions(object) && object.is(UpToDate::TYPE) => Ok(()),
                None => Err(object.summary()),
            })
        })
        .await?;
    PASSED
}

/// The first value of the update that `atProvider` does not show.
fn missing(resource: &Resource, update: &Value, object: &Object) -> Option<String> {
    // A removed field goes back to Azure's default, whatever that is.
    let mut leaves = leaves(resource.kind, update).into_iter().filter(|(_, value)| !value.is_null());
    leaves.find_map(|(path, declared)| {
        let observed = values_at(&path, object.at_provider());
        let shown = observed.first().map_or("absent".to_owned(), |value| value.to_string());
        // A value that has a typed field shows there. `UpToDate` vouches for it.
        let is_shown_elsewhere = observed.is_empty() && path.is_in_arm_body() && !resource.kind.is_generic();
        let is_shown = is_shown_elsewhere || observed.iter().any(|observed| is_same(declared, observed));
        (!is_shown).then(|| format!("`atProvider.{path}` is {shown}, not {declared}"))
    })
}
