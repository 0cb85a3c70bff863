//! The provider as a process: probes, logs, kinds that come and go, stopping, and leader election.

use azure_native_simulator::{Class, Fault, Requests};
use azure_native_world::{Provider, ProviderOptions, Scope, Signal, World};
use serde_json::json;

use super::*;

const GROUP: &str = "ResourceGroup/rg";

fn group() -> Value {
    json!({"forProvider": {"location": LOCATION, "tags": {"team": "ours"}}})
}

async fn logged(provider: &Provider, message: &str) {
    eventually(&format!("the log line `{message}`"), || async {
        let logs = provider.logs();
        if logs.contains(&format!(r#""message":"{message}""#)) { Ok(()) } else { Err(logs) }
    })
    .await;
}

#[tokio::test]
async fn kinds_come_and_go_with_their_crds_and_a_stop_lets_writes_finish() {
    let t = Scope::private(ProviderOptions::with_args(["--debug"])).await;
    let provider = t.provider();
    logged(provider, "started").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for probe in ["healthz", "readyz"] {
        let url = format!("http://{}/{probe}", provider.address("health").await.unwrap());
        assert_eq!(client.get(url).send().await.unwrap().status(), 200);
    }

    t.put(GROUP, group()).await;
    t.settled(GROUP).await;
    let metrics = provider.metrics().await.unwrap();
    for gauge in ["exists", "ready", "synced"] {
        assert_eq!(metrics.sum(&format!("crossplane_managed_resource_{gauge}"), &[]), 1.0);
    }
    let alerts = include_str!("../../../../../examples/operating/alerts.yaml");
    for name in regex::Regex::new(r"azurenative_\w+").unwrap().find_iter(alerts).map(|name| name.as_str()) {
        assert!(metrics.text.contains(&format!("\n{name}")), "an alert rests on {name}, which has no series");
    }

    let stuck = t.azure().inject(
        Requests::to(t.id("resourceGroups/stuck").as_str()).class(Class::Delete),
        Fault::error(409, "ScopeLocked", "No."),
    );
    t.put("ResourceGroup/stuck", group()).await;
    t.settled("ResourceGroup/stuck").await;
    let waited = async || provider.metrics().await.unwrap().sum("azurenative_longest_deletion_seconds", &[]);
    assert_eq!(waited().await, 0.0);
    t.delete("ResourceGroup/stuck").await;
    eventually("the deletion to age", || async { (waited().await > 0.0).then_some(()).ok_or(String::new()) })
        .await;
    drop(stuck);
    t.gone("ResourceGroup/stuck").await;

    let crds = azure_native_world::crds::print(&["resourcegroups.resources.*".into()]).await.unwrap();
    let crd = crds.iter().find(|crd| crd.data["spec"]["names"]["kind"] == "ResourceGroup").unwrap();
    let crd_key = t.cluster.key_of(crd).await.unwrap();
    t.cluster.delete(&crd_key).await.unwrap();
    logged(provider, "stopping a kind").await;
    let id = t.id("resourceGroups/rg").to_string();
    assert!(t.azure().get(&id).is_none());
    assert_eq!(
        provider.metrics().await.unwrap().sum("crossplane_managed_resource_deletion_seconds_count", &[]),
        2.0
    );

    azure_native_world::crds::install(&t.cluster, &crds).await.unwrap();
    let slow_answer = t.azure().inject(Requests::to(&id).class(Class::Write), Fault::HoldAnswer);
    t.put(GROUP, group()).await;
    azure_shows(&t, &id, "/tags/team", json!("ours")).await;
    provider.signal(Signal::SIGTERM).unwrap();
    logged(provider, "stopping").await;
    drop(slow_answer);
    assert!(provider.exited().await.unwrap().success());
    assert!(t.get(GROUP).await.is_settled());

    for line in provider.logs().lines() {
        assert!(serde_json::from_str::<Value>(line).is_ok_and(|line| line["level"].is_string()), "{line}");
    }
}

#[tokio::test]
async fn one_replica_leads_and_one_that_is_cut_off_stops() {
    let world = World::without_provider().await.unwrap();
    let options = ProviderOptions::with_args(["--leader-election", "--leader-election-lease-duration=9s"]);
    let replica = async || Provider::start(&world.control_plane, options.clone()).await.unwrap();
    let writes_of =
        async |provider: &Provider| provider.metrics().await.unwrap().sum("azurenative_writes_total", &[]);
    let t = Scope::new(world.clone()).await;
    world.install(&["resourcegroups.resources.*"]).await.unwrap();
    let id = t.id("resourceGroups/rg").to_string();

    let first = replica().await;
    logged(&first, "leading").await;
    let second = replica().await;
    logged(&second, "waiting for the lease").await;
    t.put(GROUP, group()).await;
    t.settled(GROUP).await;
    assert_eq!((writes_of(&first).await, writes_of(&second).await), (1.0, 0.0));
    for (replica, leads) in [(&first, 1), (&second, 0)] {
        assert!(replica.metrics().await.unwrap().text.contains(&format!("\nazurenative_leader {leads}\n")));
    }

    // Frozen past its lease, it wakes to drift that it must leave to the new leader.
    first.signal(Signal::SIGSTOP).unwrap();
    logged(&second, "leading").await;
    set_tag(&t, &id, "team", "theirs");
    first.signal(Signal::SIGCONT).unwrap();
    assert!(!first.exited().await.unwrap().success());
    azure_shows(&t, &id, "/tags/team", json!("ours")).await;
    t.settled(GROUP).await;
    assert_eq!((t.writes().len(), writes_of(&second).await), (2, 1.0));

    world.control_plane.kill_api_server();
    set_tag(&t, &id, "team", "theirs");
    assert!(!second.exited().await.unwrap().success());
    assert_eq!(t.writes().len(), 2);
}
