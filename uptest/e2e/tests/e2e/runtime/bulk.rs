//! Observing in bulk, by its counts: few reads and no writes at rest, and nothing missed.

use std::time::Duration;

use azure_native_simulator::{Class, Lists};
use azure_native_world::{Metrics, ProviderOptions, Scope};
use serde_json::json;

use super::*;

const OBSERVATIONS: &str = "azurenative_observations_total";
const NETWORKS: usize = 3;
const SUBNETS: usize = 5;
const IDENTITIES: usize = 12;
const FLEET: usize = NETWORKS * (1 + SUBNETS) + IDENTITIES;

async fn apply_identities(t: &Scope, count: usize) {
    seed_group(t);
    for number in 0..count {
        t.put(&format!("UserAssignedIdentity/app-{number}"), in_group(json!({"tags": {"team": "ours"}})))
            .await;
    }
}

async fn apply_fleet(t: &Scope) {
    apply_identities(t, IDENTITIES).await;
    for network in (0..NETWORKS).map(|number| format!("net-{number}")) {
        let space = json!({"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}});
        t.put(&format!("VirtualNetwork/{network}"), in_group(space)).await;
        for subnet in 0..SUBNETS {
            let fields = json!({"virtualNetworkIdRef": {"name": network}, "addressPrefix": format!("10.0.{subnet}.0/24")});
            t.put(&format!("Subnet/{network}-{subnet}"), json!({"forProvider": fields})).await;
        }
    }
    t.all_settled().await;
}

/// The creations, patches and updates of our kinds, usages and events that the API server has served.
async fn api_writes(t: &Scope) -> f64 {
    let metrics = Metrics::parse(t.cluster.get_text("/metrics").await.unwrap());
    let resources = [
        "virtualnetworks",
        "subnets",
        "userassignedidentities",
        "providerconfigusages",
        "clusterproviderconfigs",
    ];
    let count =
        |resource, verb| metrics.sum("apiserver_request_total", &[("resource", resource), ("verb", verb)]);
    resources
        .iter()
        .flat_map(|resource| ["POST", "PUT", "PATCH", "APPLY"].map(|verb| count(*resource, verb)))
        .sum()
}

/// Waits until the provider has polled the fleet so many more times, and gives its metrics then.
async fn observe_fleet(t: &Scope, polls: usize) -> Metrics {
    let before = t.provider().metrics().await.unwrap().sum(OBSERVATIONS, &[]);
    eventually("the fleet's polls", || async {
        let metrics = t.provider().metrics().await.unwrap();
        let made = metrics.sum(OBSERVATIONS, &[]) - before;
        if made >= (polls * FLEET) as f64 { Ok(metrics) } else { Err(format!("{made} observations")) }
    })
    .await
}

#[tokio::test]
async fn a_fleet_at_rest_costs_few_reads_and_no_writes_and_so_does_a_restart() {
    let t =
        Scope::private(ProviderOptions { poll: Some(Duration::from_secs(2)), ..Default::default() }).await;
    apply_fleet(&t).await;
    assert_eq!(t.writes().len(), FLEET);
    // A network's status comes to show its subnets at its next poll.
    observe_fleet(&t, 2).await;
    let api_writes_before = api_writes(&t).await;
    assert!(api_writes_before >= 4.0 * FLEET as f64);

    observe_fleet(&t, 1).await;
    t.provider().restart().await.unwrap();
    let metrics = observe_fleet(&t, 3).await;

    let (reads, observed) =
        (metrics.sum("azurenative_arm_requests_total", &[]), metrics.sum(OBSERVATIONS, &[]));
    assert!(reads > 0.0 && reads <= observed / 4.0, "{reads} reads for {observed} observations");
    assert_eq!((t.writes().len(), api_writes(&t).await), (FLEET, api_writes_before));
}

#[tokio::test]
async fn with_fresh_lists_drift_is_found_by_the_next_poll() {
    let t = Scope::shared().await;
    apply_identities(&t, 4).await;
    t.all_settled().await;
    // If the machine stalls for a poll, a sibling's next list overtakes the direct read. So the quickest counts.
    let mut polls = Vec::new();
    for _ in 0..3 {
        t.polls(2).await;
        polls.push(polls_until_drift_is_found(&t, &identity_id(&t, "app-2")).await);
    }
    assert!(polls.iter().any(|count| *count <= 1), "{polls:?} polls passed");
    assert!(polls.iter().all(|count| *count <= 10), "{polls:?} polls passed");
}

async fn polls_until_drift_is_found(t: &Scope, id: &str) -> usize {
    set_tag(t, id, "team", "theirs");
    let drifted = t.requests().len();
    azure_shows(t, id, "/tags/team", json!("ours")).await;

    let requests = &t.requests()[drifted..];
    let before_write = || requests.iter().take_while(|request| !request.is_write());
    let own: Vec<_> = before_write().filter(|request| request.is_to(id)).collect();
    assert!(own.len() == 1 && own[0].class == Class::Read, "the write must rest on a direct read: {own:?}");
    requests.iter().take_while(|it| !it.is_to(id)).filter(|it| it.class == Class::List).count()
}

#[tokio::test]
async fn a_stale_list_hides_drift_for_twenty_polls_at_most() {
    let t = Scope::shared().await;
    apply_identities(&t, 4).await;
    t.all_settled().await;
    t.azure().configure(&t.account.subscription, |settings| settings.lists = Lists::Stale);
    let (drifted, deleted) = (identity_id(&t, "app-1"), identity_id(&t, "app-2"));
    set_tag(&t, &drifted, "team", "theirs");
    t.azure().delete(&deleted).unwrap();
    let earlier = t.requests().len();

    for id in [&drifted, &deleted] {
        azure_shows(&t, id, "/tags/team", json!("ours")).await;
        let requests = &t.requests()[earlier..];
        let lists =
            requests.iter().take_while(|it| !it.is_to(id)).filter(|it| it.class == Class::List).count();
        assert!(lists <= 20, "{lists} polls passed");
    }
}

#[tokio::test]
async fn abridged_or_forbidden_lists_give_way_to_direct_reads_and_cause_no_write() {
    for lists in [Lists::Abridged, Lists::Forbidden] {
        let t = Scope::shared().await;
        t.azure().configure(&t.account.subscription, |settings| settings.lists = lists);
        apply_identities(&t, 4).await;
        t.all_settled().await;
        let (id, created) = (identity_id(&t, "app-0"), t.requests().len());
        eventually("four direct polls in a row with no list, after one was tried", || async {
            let requests = t.requests();
            let last_list = requests.iter().rposition(|it| it.class == Class::List).ok_or("no list yet")?;
            let reads = requests[last_list.max(created)..].iter().filter(|it| it.is_to(&id)).count();
            if reads >= 4 { Ok(()) } else { Err(format!("{reads} reads since the last list")) }
        })
        .await;
        assert_eq!(t.writes().len(), 4, "{lists:?}");
        t.all_settled().await;
    }
}
