//! AKS pools, which a cluster's own write can neither add nor remove.

use std::collections::BTreeSet;

use azure_native_simulator::{
    Class,
    Event::{self, Created},
};
use serde_json::{Value, json};

use super::lab::{Lab, cluster, names, pool};

const CLUSTER: &str = "ManagedCluster/aks";
const PATH: &str = "ContainerService/managedClusters/aks";

fn with(mut pool: Value, fields: Value) -> Value {
    pool.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    pool
}

async fn live_cluster(t: &Lab, pools: &[Value]) -> String {
    t.declare_in_group(CLUSTER, cluster(pools)).await;
    t.settled(CLUSTER).await;
    t.arm(PATH)
}

#[tokio::test]
async fn pools_are_added_edited_renamed_and_removed_on_a_live_cluster() {
    let t = Lab::shared().await;
    let id = live_cluster(&t, &[pool("system", "System")]).await;
    let foreign = t.seed(&format!("{PATH}/agentPools/foreign"), json!({"count": 7}));
    t.declare("AgentPool/own", json!({"managedClusterIdRef": {"name": "aks"}, "mode": "User", "count": 2}))
        .await;
    t.settled("AgentPool/own").await;

    let grown = |name| with(pool(name, "User"), json!({"count": 3}));
    for (pools, expected) in [
        (vec![pool("system", "System"), pool("work", "User")], &["foreign", "own", "system", "work"][..]),
        (vec![pool("system", "System"), grown("work")], &["foreign", "own", "system", "work"]),
        (vec![pool("core", "System"), grown("batch")], &["batch", "core", "foreign", "own"]),
        // The pool that gives up being the System pool comes first.
        (vec![pool("core", "User"), pool("batch", "System")], &["batch", "core", "foreign", "own"]),
        (vec![pool("batch", "System")], &["batch", "foreign", "own"]),
    ] {
        t.change(CLUSTER, json!({"agentPoolProfiles": pools})).await;
        assert_eq!(names(&t.read(&id)["properties"]["agentPoolProfiles"]), expected);
        for declared in &pools {
            let found =
                &t.read(&format!("{id}/agentPools/{}", declared["name"].as_str().unwrap()))["properties"];
            assert_eq!((&found["count"], &found["mode"]), (&declared["count"], &declared["mode"]));
        }
    }
    t.change(CLUSTER, json!({"tags": {"edited": "yes"}})).await;
    t.quiet(2).await;

    assert_eq!(t.refusals(), [""; 0]);
    assert_eq!(t.lives(&id), [Created]);
    for untouched in [foreign, format!("{id}/agentPools/own")] {
        assert_eq!(t.azure().history(&untouched).len(), 1, "{untouched}");
    }
    let mut system_pools = BTreeSet::new();
    for change in t.azure().history(&format!("{id}/agentPools")) {
        if change.event != Event::Deleted && change.body["properties"]["mode"] == "System" {
            system_pools.insert(change.id);
        } else {
            system_pools.remove(&change.id);
        }
        assert!(!system_pools.is_empty());
    }
}

#[tokio::test]
async fn what_aks_fills_in_causes_no_second_write() {
    let t = Lab::shared().await;
    let pools = [with(pool("system", "System"), json!({"upgradeSettings": {}}))];
    t.declare_in_group(CLUSTER, with(cluster(&pools), json!({"kubernetesVersion": "1.32"}))).await;
    let settled = t.settled(CLUSTER).await;
    assert_eq!(settled.at_provider()["agentPoolProfiles"][0]["upgradeSettings"]["maxSurge"], "10%");
    assert_eq!(settled.at_provider()["kubernetesVersion"], "1.32.7");
    t.quiet(3).await;
    assert_eq!(t.writes().len(), 1);
}

#[tokio::test]
async fn the_last_tag_label_and_taint_can_be_removed() {
    let t = Lab::shared().await;
    let marks = json!({"nodeLabels": {"a": "1"}, "nodeTaints": ["a=1:NoSchedule"], "tags": {"a": "1"}});
    let id = live_cluster(&t, &[with(pool("system", "System"), marks)]).await;
    t.change(CLUSTER, json!({"tags": {"a": "1"}})).await;
    t.change(CLUSTER, json!({"tags": null, "agentPoolProfiles": [pool("system", "System")]})).await;
    let read = t.read(&id);
    let pool = &read["properties"]["agentPoolProfiles"][0];
    assert_eq!(
        json!([read["tags"], pool["tags"], pool["nodeLabels"], pool["nodeTaints"]]),
        json!([{}, {}, {}, []])
    );
}

#[tokio::test]
async fn an_autoscaled_pool_is_sent_the_count_that_it_has() {
    let t = Lab::shared().await;
    let scaled = |most: u8| json!({"enableAutoScaling": true, "count": 1, "minCount": 1, "maxCount": most});
    let id = live_cluster(&t, &[with(pool("system", "System"), scaled(8))]).await;
    t.declare("AgentPool/own", with(scaled(8), json!({"managedClusterId": id}))).await;
    t.settled("AgentPool/own").await;
    let pools = ["system", "own"].map(|name| format!("{id}/agentPools/{name}"));
    for pool in &pools {
        t.azure().overwrite(pool, |body| body["properties"]["count"] = json!(5)).unwrap();
    }
    t.change("AgentPool/own", scaled(9)).await;
    t.change(
        CLUSTER,
        json!({"tags": {"a": "1"}, "agentPoolProfiles": [with(pool("system", "System"), scaled(9))]}),
    )
    .await;
    for pool in &pools {
        let properties = &t.read(pool)["properties"];
        assert_eq!((&properties["count"], &properties["maxCount"]), (&json!(5), &json!(9)));
    }
    assert_eq!(t.refusals(), [""; 0]);
}

#[tokio::test]
async fn a_changed_vm_size_is_reported_and_replaces_nothing() {
    let t = Lab::shared().await;
    let id = live_cluster(&t, &[pool("system", "System")]).await;
    t.declare("AgentPool/own", json!({"managedClusterId": id, "vmSize": "Standard_D4s_v5"})).await;
    t.settled("AgentPool/own").await;

    let larger = json!({"vmSize": "Standard_D8s_v5"});
    t.edit("AgentPool/own", larger.clone()).await;
    t.edit(CLUSTER, json!({"agentPoolProfiles": [with(pool("system", "System"), larger)]})).await;
    for name in ["AgentPool/own", CLUSTER] {
        let message = t.reason(name, "UpToDate", "UpdateRestricted").await.message.unwrap();
        assert!(message.contains("vmSize") && message.contains("Standard_D8s_v5"), "{message}");
    }
    t.further(2, Class::Read, &id).await;
    t.further(1, Class::Read, &format!("{id}/agentPools/own")).await;
    assert_eq!(t.writes().len(), 2);
}
