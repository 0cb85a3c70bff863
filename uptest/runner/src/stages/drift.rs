//! Changes a declared value in the simulator, and expects one write to put it back.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use azure_native_catalog::{Compare, FieldPath, When};
use azure_native_simulator::Request;
use azure_native_world::Object;
use serde_json::Value;

use super::{PASSED, skipped};
use crate::{
    Local, Verdict,
    leaves::{get_mut, is_same, leaves, on_the_wire, values_at},
    resource::Resource,
    run::Shared,
    style::count,
};

pub async fn check(shared: &Shared, resource: &mut Resource) -> Result<Option<Verdict>> {
    let Some(Local { world, .. }) = &shared.target.local else { return skipped("it needs the simulator") };
    if !resource.permissions.update {
        return skipped("its management policies allow no update");
    }
    let id = resource.id.as_ref().context("it was not applied")?;
    let stored = || world.azure.get(id.as_str()).with_context(|| format!("Azure does not have {id}"));
    let Some(Drift { path, wire, declared, changed }) = choose(resource, &stored()?) else {
        return skipped("it declares no value that can drift");
    };
    let writes = || {
        let is_accepted =
            |write: &Arc<Request>| write.is_to(id.as_str()) && (200..300).contains(&write.status);
        world.azure.writes(id.as_str()).into_iter().filter(is_accepted).count()
    };
    let earlier = writes();
    let edited = world.azure.edit(id.as_str(), |body| {
        if let Some(value) = get_mut(&wire, body) {
            *value = changed.clone();
        }
    });
    if let Err(refusal) = edited {
        return skipped(&format!("the simulator refuses {changed} for `{path}`: {refusal}"));
    }

    let what = format!("`{path}` to be set back from {changed} to {declared}");
    shared
        .target
        .cluster
        .watch(&resource.key, &what, resource.timeout, |object| {
            let object = object.context("its object was deleted")?;
            let is_back = wire.get(&stored()?).is_some_and(|value| is_same(&declared, value));
            Ok(if is_back { Ok(()) } else { Err(object.summary()) })
        })
        .await?;
    // Time for a needless second write to show.
    tokio::time::sleep(shared.target.poll * 2).await;
    shared.target.cluster.wait_for(&resource.key, "to settle", resource.timeout, Object::is_settled).await?;
    let writes = writes() - earlier;
    ensure!(writes == 1, "correcting `{path}` took {}, not one", count(writes, "write"));
    PASSED
}

struct Drift {
    path: FieldPath,
    wire: FieldPath,
    declared: Value,
    changed: Value,
}

/// A value of the update parameter, since Azure lets that change; or else a tag.
fn choose(resource: &Resource, stored: &Value) -> Option<Drift> {
    let for_provider = &resource.object.data["spec"]["forProvider"];
    let tags = serde_json::json!({"tags": for_provider["tags"]});
    let original = resource.spec.for_provider.clone();
    let mut candidates =
        resource.update.iter().chain([&tags]).flat_map(|fields| leaves(resource.kind, fields));
    candidates.find_map(|(path, _)| {
        let declared = path.get(for_provider).filter(|_| !is_ignored(resource, &path))?;
        let wire = on_the_wire(resource.kind, &path);
        wire.get(stored).filter(|stored| is_same(declared, stored))?;
        let earlier = path.get(&original).filter(|earlier| *earlier != declared).cloned();
        let changed = earlier.or_else(|| another(declared))?;
        Some(Drift { path, wire, declared: declared.clone(), changed })
    })
}

fn is_ignored(resource: &Resource, path: &FieldPath) -> bool {
    let mut rules = resource.kind.rules.iter().chain(resource.spec.rules());
    let for_provider = &resource.object.data["spec"]["forProvider"];
    let holds = |when: &When| values_at(&when.path, for_provider).contains(&&when.equals);
    rules.any(|rule| {
        rule.compare == Compare::Ignore
            && rule.path.0.first() == path.0.first()
            && rule.when.as_ref().is_none_or(holds)
    })
}

fn another(value: &Value) -> Option<Value> {
    match value {
        Value::Bool(flag) => Some((!flag).into()),
        // Less, since a number that may only grow is not corrected when it does.
        Value::Number(number) => Some(number.as_i64()?.checked_sub(1)?.into()),
        Value::String(text) => Some(format!("{text}-drifted").into()),
        _ => None,
    }
}
