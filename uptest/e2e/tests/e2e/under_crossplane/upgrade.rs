use std::{
    fs,
    time::{Duration, Instant},
};

use azure_native_catalog::GROUP_SUFFIX;
use azure_native_simulator::{Class, Fault, Injection};
use azure_native_world::{Object, eventually, manifest};
use jiff::Timestamp;
use k8s_openapi::api::apps::v1::Deployment;
use kube::{
    Api, ResourceExt,
    api::{DynamicObject, ListParams, Patch, PatchParams},
};
use serde_json::json;

use super::{
    crossplane::{Crossplane, NAMESPACE},
    isolation::isolated,
    programs::{CRDS, RELEASED_EXAMPLES, RELEASED_PROVIDER, RELEASED_XPKG, SERVER},
    registry::{Registry, chosen_kinds},
};
use crate::{
    releases::upgrade::secret_values,
    safety::lab::{Lab, until},
};

const POLL: Duration = Duration::from_secs(4);
const LONGEST_GAP: Duration = Duration::from_mins(1);

const CREATING: &str = "RouteTable/creating";
const UPDATING: &str = "RouteTable/updating";
const DELETING: &str = "RouteTable/deleting";
const ACCOUNT: &str = "StorageAccount/shopfiles4711";
const CONTAINER: &str = "BlobContainer/invoices";

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs CROSSPLANE_DIR and RELEASE_DIR"]
async fn an_upgrade_writes_nothing_and_a_smaller_package_loses_nothing() {
    let needs = [SERVER, CRDS, RELEASED_XPKG, RELEASED_PROVIDER, RELEASED_EXAMPLES];
    let name = "an_upgrade_writes_nothing_and_a_smaller_package_loses_nothing";
    isolated(module_path!(), name, &needs, upgrade()).await;
}

fn released_examples() -> Vec<DynamicObject> {
    let read = |name| fs::read_to_string(RELEASED_EXAMPLES.path().join(name)).unwrap();
    ["aks.yaml", "storage.yaml"].into_iter().flat_map(|name| manifest::parse(&read(name)).unwrap()).collect()
}

/// A creation, an update and a deletion, which run until these are dropped.
async fn under_way(t: &Lab) -> [Injection; 3] {
    let held = [("creating", Class::Write), ("updating", Class::Write), ("deleting", Class::Delete)];
    let held = held.map(|(name, class)| t.inject(&t.table(name), class, Fault::HoldOperation));
    t.declare_table("creating").await;
    t.edit(UPDATING, json!({"tags": {"team": "new"}})).await;
    t.delete(DELETING).await;
    for name in [CREATING, UPDATING, DELETING] {
        t.wait(name, "to be under way", |it: &Object| it.data["status"]["operation"]["phase"] == "Running")
            .await;
    }
    held
}

/// Makes a change that replaces the pod, and gives the longest time in which Azure heard nothing.
async fn hand_over(
    crossplane: &Crossplane,
    t: &Lab,
    what: &str,
    change: impl Future<Output = ()>,
) -> Duration {
    let (pods, start) = (crossplane.kubelet.pods.lock().len(), Instant::now());
    change.await;
    let (ended, started) = eventually("the next pod to take over", || async {
        let all = crossplane.kubelet.pods.lock();
        let times = all[pods - 1].ended.zip(all.get(pods).and_then(|pod| pod.started()));
        times.ok_or_else(|| all.last().unwrap().log())
    })
    .await;
    assert!(ended < started, "two pods worked at once, from {started} to {ended}");
    let earlier = t.requests().len();
    eventually("a request", || async {
        (t.requests().len() > earlier).then_some(()).ok_or_else(String::new)
    })
    .await;
    let times: Vec<_> = t.requests().iter().map(|request| request.at.max(start)).collect();
    let gap = times.windows(2).map(|pair| pair[1].saturating_duration_since(pair[0])).max().unwrap();
    eprintln!("{what} paused the work for {gap:.0?}");
    gap
}

/// As docs/installing.md says: a finalizer keeps the old Deployment, and so its pod and role, until the new one is ready.
async fn install_holding_the_old_pod(crossplane: &Crossplane, package: &str) {
    let deployments = Api::<Deployment>::namespaced(crossplane.cluster.client.clone(), NAMESPACE);
    let old = deployments.list(&ListParams::default()).await.unwrap().items.remove(0).name_any();
    let hold = async |finalizers| {
        let patch = Patch::Merge(json!({"metadata": {"finalizers": finalizers}}));
        deployments.patch(&old, &PatchParams::default(), &patch).await.unwrap()
    };
    hold(json!(["azurenative.crossplane.io/upgrade"])).await;
    crossplane.install(package).await;
    let deleted = hold(json!(null)).await.metadata.deletion_timestamp.unwrap().0;
    eprintln!(
        "Crossplane had deleted the old Deployment {:.0} s before",
        Timestamp::now().duration_since(deleted).as_secs_f64()
    );
}

async fn upgrade() {
    let examples = released_examples();
    let kinds = examples.iter().filter_map(manifest::managed_kind);
    let mut crds: Vec<_> = kinds.map(|kind| azure_native_kinds::entry(&kind).unwrap().crd_name()).collect();
    crds.push(format!("routetables.network.{GROUP_SUFFIX}"));
    let mut fewer = crds.clone();
    fewer.retain(|name| !name.starts_with("blobcontainers."));

    let registry = Registry::start().await;
    let released = registry.publish_release(&chosen_kinds()).await;
    let today = registry.publish("today", &chosen_kinds()).await;
    let smaller = registry.publish("smaller", &[&fewer[..], &["--no-descriptions".into()]].concat()).await;
    let restored = registry.publish("restored", &[&crds[..], &["--no-descriptions".into()]].concat()).await;
    let (crossplane, poll) = (Crossplane::start(&[]).await, format!("--poll={}s", POLL.as_secs()));
    let flags =
        [&poll, "--arm-rate-limits=false", "--leader-election", "--leader-election-lease-duration=30s"];
    crossplane.configure_pods(1, &flags[..2]).await;
    crossplane.activate("in-use", &crds).await;
    crossplane.install(&released.reference).await;
    crossplane.serves(&crds).await;
    crossplane.at_rest().await;

    let t = &Lab::within(crossplane.scope().await);
    t.apply_objects(examples).await.unwrap();
    t.declare_table("updating").await;
    t.declare_table("deleting").await;
    t.patch(CONTAINER, json!({"spec": {"managementPolicies": ["Observe", "Create", "Update"]}})).await;
    t.all_settled().await;
    let operations = under_way(t).await;
    let (writes, keys) = (t.writes().len(), secret_values(t).await);

    // The release elects no leader by default, so its pod must end before one that does may start.
    let electing = async {
        crossplane.configure_pods(0, &flags[..2]).await;
        until("the pod to end", || crossplane.kubelet.pods.lock()[0].ended.is_some()).await;
        crossplane.configure_pods(1, &flags).await;
    };
    let mut gaps = vec![hand_over(&crossplane, t, "turning the election on", electing).await];
    gaps.push(
        hand_over(&crossplane, t, "the upgrade", install_holding_the_old_pod(&crossplane, &today.reference))
            .await,
    );
    drop(operations);
    t.gone(DELETING).await;
    t.all_settled().await;
    t.polls_of(POLL, 3).await;
    assert_eq!(t.read(&t.table("updating"))["tags"]["team"], "new");
    assert!(t.exists(&t.table("creating")) && !t.exists(&t.table("deleting")));
    let kept = secret_values(t).await;
    assert_eq!(keys.iter().find(|(key, value)| kept.get(key) != Some(value)), None);

    // The old pod and the new one run side by side, with the image's own settings for the election.
    gaps.push(hand_over(&crossplane, t, "a rollout", crossplane.configure_pods(1, &flags[..2])).await);

    let resources = t.azure().ids(&t.account.scope());
    let shrinking = install_holding_the_old_pod(&crossplane, &smaller.reference);
    gaps.push(hand_over(&crossplane, t, "a smaller package", shrinking).await);
    assert!(!crossplane.pod_may("list", &format!("storage.{GROUP_SUFFIX}"), "blobcontainers").await);
    t.delete(ACCOUNT).await;
    t.message(ACCOUNT, "Synced", "blobcontainers.storage").await;
    // By then the oldest revision has been collected.
    crossplane.at_rest().await;

    // With no finalizer there is no pod for as long as Crossplane takes, so only the time after that is bounded.
    let mut crossplanes_time = Duration::ZERO;
    let plain = async { crossplanes_time = crossplane.install(&restored.reference).await };
    let gap = hand_over(&crossplane, t, "a plain upgrade", plain).await;
    gaps.push(gap.saturating_sub(crossplanes_time));
    // The kind is back, and its object still protects the account.
    t.message(ACCOUNT, "Synced", "BlobContainer").await;
    assert!(t.settled(CONTAINER).await.metadata.deletion_timestamp.is_none());
    assert_eq!(t.azure().ids(&t.account.scope()), resources);
    assert_eq!(t.writes().len(), writes, "{:#?}", &t.writes()[writes..]);
    assert!(gaps.iter().all(|gap| *gap < LONGEST_GAP), "{gaps:?}");
}
