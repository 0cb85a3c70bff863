//! Several polls with no write, judged by the provider's metrics, conditions and events alone.

use std::{
    collections::{BTreeMap, HashMap},
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use azure_native_catalog::KindName;
use azure_native_contract::{Condition, Reason, Synced, UpToDate};
use azure_native_world::{Key, Metrics, Object, wait};
use parking_lot::Mutex;

use super::{CREATED, PASSED, UPDATED, WRITES};
use crate::{Stage, resource::Resource, run::Shared, style::count};

const OBSERVATIONS: &str = "azurenative_observations_total";
const EXISTING: &str = "crossplane_managed_resource_exists";

pub async fn run(shared: &Shared, resources: &mut [Resource], begun: (Stage, Instant)) -> Result<()> {
    let at_rest = Mutex::new(HashMap::new());
    let come_to_rest = async |resource: &mut Resource| {
        let object = settle(shared, resource).await?;
        at_rest.lock().insert(resource.key.clone(), object);
        Ok(None)
    };
    shared.each(begun, resources, come_to_rest).await;

    let before = Snapshot::take(shared, resources).await?;
    wait_for_polls(shared, resources, &before.metrics).await?;
    let after = Snapshot::take(shared, resources).await?;

    let peers = peers(resources);
    let judge = async |resource: &mut Resource| {
        let object = shared.target.cluster.get(&resource.key).await?.context("its object was deleted")?;
        ensure!(
            object.is(UpToDate::TYPE) && object.is(Synced::TYPE),
            "it did not stay in sync: {}",
            object.summary()
        );
        judge_writes(&resource.key, &resource.kind.name, &peers[&resource.kind.name], &before, &after)?;
        let has_flapped = has_flapped(&at_rest.lock()[&resource.key], &object);
        ensure!(!has_flapped, "it was out of date for a while: {}", object.summary());
        PASSED
    };
    shared.each(begun, resources, judge).await;
    Ok(())
}

/// A condition's time moves only when it changes, so a new time on the same words means that it changed twice.
fn has_flapped(before: &Object, after: &Object) -> bool {
    before.condition(UpToDate::TYPE).zip(after.condition(UpToDate::TYPE)).is_some_and(|(before, after)| {
        before.message == after.message && before.last_transition_time != after.last_transition_time
    })
}

/// Waits for `UpToDate`, unless its reason says that it will not come.
async fn settle(shared: &Shared, resource: &Resource) -> Result<Object> {
    let is_final = |condition: &Condition| {
        condition.is_true()
            || [UpToDate::NotKeptByAzure, UpToDate::UpdateLoop, UpToDate::UpdateRestricted]
                .map(Reason::as_str)
                .contains(&&*condition.reason)
    };
    let test = |object: &Object| object.condition(UpToDate::TYPE).is_some_and(is_final);
    let object =
        shared.target.cluster.wait_for(&resource.key, "to be UpToDate", resource.timeout, test).await?;
    ensure!(object.is(UpToDate::TYPE), "{}", object.summary());
    Ok(object)
}

/// The resources that are still under test, by kind, since the metrics count by kind.
fn peers(resources: &[Resource]) -> BTreeMap<KindName, Vec<Key>> {
    let mut peers = BTreeMap::<_, Vec<_>>::new();
    for resource in resources.iter().filter(|resource| !resource.has_failed) {
        peers.entry(resource.kind.name.clone()).or_default().push(resource.key.clone());
    }
    peers
}

struct Snapshot {
    metrics: Metrics,
    /// The writes that each object's events tell of.
    writes: HashMap<Key, Vec<String>>,
}

impl Snapshot {
    async fn take(shared: &Shared, resources: &[Resource]) -> Result<Self> {
        let metrics = shared.target.metrics().await?;
        let writes =
            resources.iter().filter(|resource| !resource.has_failed).map(async |Resource { key, .. }| {
                let writes = match shared.target.cluster.get(key).await? {
                    Some(object) => shared.events(key, &object, &[CREATED, UPDATED]).await?,
                    None => Vec::new(),
                };
                anyhow::Ok((key.clone(), writes))
            });
        Ok(Self { metrics, writes: futures::future::try_join_all(writes).await?.into_iter().collect() })
    }
}

async fn wait_for_polls(shared: &Shared, resources: &[Resource], before: &Metrics) -> Result<()> {
    let Some(timeout) = resources.iter().filter(|resource| !resource.has_failed).map(|one| one.timeout).max()
    else {
        return Ok(());
    };
    let (polls, peers) = (shared.options.quiet_polls, peers(resources));
    tokio::time::sleep(shared.target.poll * polls).await;
    wait::until(&count(polls as usize, "poll"), timeout, || async {
        let now = shared.target.metrics().await?;
        for (kind, keys) in &peers {
            let reads = now.sum_for(OBSERVATIONS, kind, &[]) - before.sum_for(OBSERVATIONS, kind, &[]);
            ensure!(reads >= 0.0, "the provider's metrics went back; it has restarted");
            if reads < f64::from(polls) * keys.len() as f64 {
                return Ok(Err(format!("the metrics show {reads} reads of {kind}; are they the leader's?")));
            }
        }
        Ok(Ok(()))
    })
    .await
}

/// The metrics say whether a kind was written to, and the events which of its objects was. Without an event,
/// all of the kind are blamed, unless the writer may be an object outside the test.
fn judge_writes(
    key: &Key,
    kind: &KindName,
    peers: &[Key],
    before: &Snapshot,
    after: &Snapshot,
) -> Result<()> {
    let writes = after.metrics.sum_for(WRITES, kind, &[]) - before.metrics.sum_for(WRITES, kind, &[]);
    if writes == 0.0 {
        return Ok(());
    }
    let own_writes = |key: &Key| after.writes[key].get(before.writes[key].len()..).unwrap_or_default();
    if let writes @ [.., last] = own_writes(key) {
        bail!("the provider made {} to it at rest; the last: {last}", count(writes.len(), "write"));
    }

    let has_strangers =
        [before, after].iter().any(|at| at.metrics.sum_for(EXISTING, kind, &[]) > peers.len() as f64);
    ensure!(
        has_strangers || peers.iter().any(|peer| !own_writes(peer).is_empty()),
        "the provider made {} to resources of {kind} at rest",
        count(writes as usize, "write"),
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdicts on two groups, given the writes in their events and in the metrics.
    fn verdicts(by_events: [usize; 2], by_metrics: u32, objects_in_cluster: u32) -> [bool; 2] {
        let keys = ["a", "b"].map(|name| Key::parse(&format!("ResourceGroup/{name}"), "default").unwrap());
        let kind = keys[0].kind().unwrap();
        let snapshot = |by_events: [usize; 2], by_metrics| {
            let gvk = format!("{{gvk=\"{}, Kind=ResourceGroup\"}}", kind.group_version());
            let metrics =
                Metrics::parse(format!("{WRITES}{gvk} {by_metrics}\n{EXISTING}{gvk} {objects_in_cluster}"));
            Snapshot {
                metrics,
                writes: keys
                    .iter()
                    .cloned()
                    .zip(by_events.map(|writes| vec![String::new(); writes]))
                    .collect(),
            }
        };
        let (before, after) = (snapshot([0, 0], 0), snapshot(by_events, by_metrics));
        keys.each_ref().map(|key| judge_writes(key, &kind, &keys, &before, &after).is_ok())
    }

    #[test]
    fn a_write_is_blamed_on_the_narrowest_set_that_the_evidence_allows() {
        assert_eq!(verdicts([0, 0], 0, 2), [true, true]);
        assert_eq!(verdicts([1, 0], 0, 2), [true, true], "an event may come late");
        assert_eq!(verdicts([1, 0], 1, 2), [false, true]);
        assert_eq!(verdicts([0, 0], 1, 2), [false, false]);
        assert_eq!(verdicts([0, 0], 1, 3), [true, true]);
        assert_eq!(verdicts([0, 1], 1, 3), [true, false]);
    }
}
