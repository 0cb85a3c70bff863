//! One subscription's, call's or object's trouble stays its own.

use std::time::Duration;

use azure_native_simulator::{Class, Fault, Requests};
use kube::api::{Patch, PatchParams};
use serde_json::{Value, json};

use super::lab::{LOCATION, Lab, in_group, met};

/// More than the provider's workers, were they few.
const STUCK: usize = 24;
const LARGE: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

async fn lives_its_whole_life(t: &Lab) {
    t.declare_table("healthy").await;
    t.settled("RouteTable/healthy").await;
    t.change("RouteTable/healthy", json!({"tags": {"a": "1"}})).await;
    t.remove("RouteTable/healthy").await;
}

async fn stuck_behind(fault: Fault) {
    let stuck = Lab::shared().await;
    // A config's first user gets its Secret a finalizer, which wakes those who are reading it just then.
    stuck.declare_table("first").await;
    stuck.settled("RouteTable/first").await;
    stuck.wait("Secret/azure-credentials", "a finalizer", |it| it.metadata.finalizers.is_some()).await;
    let fault = stuck.azure().inject(Requests::under(&stuck.subscription()), fault);
    for n in 0..STUCK {
        stuck.declare_table(&format!("stuck-{n}")).await;
    }
    met(&fault, 1).await;
    let neighbour = stuck.neighbour().await;
    lives_its_whole_life(&neighbour).await;
    // A second try would mean that the neighbour had waited for a time-out, or that Retry-After was ignored.
    let served = neighbour.requests()[0].at;
    let tries = stuck.requests().iter().filter(|it| it.at < served && it.target.contains("/stuck-")).count();
    assert!((1..=STUCK).contains(&tries), "{tries} tries");
}

#[tokio::test]
async fn a_throttled_subscription_holds_up_no_other() {
    stuck_behind(Fault::throttled(600)).await;
}

#[tokio::test]
async fn a_subscription_whose_calls_hang_holds_up_no_other() {
    stuck_behind(Fault::Hang).await;
}

/// A namespace's large reconciles go one at a time, and one whose call hangs makes room after two seconds.
async fn take_turns(t: &Lab, hung: Class, declared: Value) {
    let neighbour = t.neighbour().await;
    let fault = t.azure().inject(Requests::under(&t.group()).class(hung), Fault::Hang);
    for name in LARGE {
        t.declare_in_group(&format!("RouteTable/{name}"), declared.clone()).await;
    }
    met(&fault, 1).await;
    lives_its_whole_life(&neighbour).await;
    met(&fault, LARGE.len()).await;
    let arrivals = || t.requests().into_iter().filter(|it| it.class == hung).map(|it| it.at);
    let (first, last) = (arrivals().min().unwrap(), arrivals().max().unwrap());
    assert!(neighbour.requests()[0].at < last, "the neighbour waited for all of them");
    // Half of the least that their turns take.
    assert!(last - first > Duration::from_secs(7), "all came within {:?}", last - first);
}

#[tokio::test]
async fn large_objects_take_turns_and_hold_up_no_neighbour() {
    take_turns(&Lab::shared().await, Class::Read, json!({"tags": {"a": "x".repeat(70 << 10)}})).await;
}

#[tokio::test]
async fn small_objects_of_large_resources_take_turns_too() {
    let t = Lab::shared().await;
    let tags: Value = (0..3000).map(|n| (n.to_string(), "x")).collect();
    for name in LARGE {
        t.azure().put(&t.table(name), json!({"location": LOCATION, "tags": tags})).unwrap();
    }
    take_turns(&t, Class::Write, json!({"tags": {"a": "x"}})).await;
}

#[tokio::test]
async fn a_hung_call_and_broken_answers_hold_up_no_neighbour_and_cause_no_write() {
    let t = Lab::shared().await;
    let answer = |body: String| Fault::Answer { status: 200, headers: Vec::new(), body };
    let faults = [
        ("hung", Fault::Hang),
        ("huge", Fault::Huge(17 << 20)),
        ("dense", answer(format!(r#"{{"id":"/a/b","kind":[{}1]}}"#, r#"{"a":1},"#.repeat(80_000)))),
        ("cut", Fault::malformed()),
        ("html", answer("<html>Sign in to the proxy</html>".into())),
        ("list", answer("[1, 2]".into())),
        ("deep", answer(format!("{}1{}", r#"{"a":"#.repeat(5000), "}".repeat(5000)))),
    ];
    let mut injections = Vec::new();
    for (name, fault) in faults {
        let id = t.seed(&format!("Network/routeTables/{name}"), json!({}));
        injections.push(t.inject(&id, Class::Read, fault));
        t.declare_table(name).await;
    }
    t.message("RouteTable/huge", "Synced", "16 MiB").await;
    t.message("RouteTable/dense", "Synced", "75000 JSON objects").await;
    injections.drain(1..3);
    for name in ["cut", "html", "list", "deep"] {
        t.reason(&format!("RouteTable/{name}"), "Synced", "ReconcileError").await;
    }
    lives_its_whole_life(&t).await;
    drop(injections);
    t.all_settled().await;
    assert!(t.writes().iter().all(|write| write.is_to(&t.table("healthy"))));
}

#[tokio::test]
async fn a_malformed_object_holds_up_no_other() {
    let t = Lab::shared().await;
    let rules = json!([{"path": "tags[[", "compare": "Ignore"}]);
    t.put("RouteTable/rule", json!({"forProvider": in_group(json!({})), "diff": {"rules": rules}})).await;
    t.message("RouteTable/rule", "Synced", "tags[[").await;

    for (name, status) in [
        ("memory", json!({"memory": {"v": 99, "version": 99}})),
        ("operation", json!({"operation": {"version": "v99"}})),
        ("pin", json!({"pinnedId": t.group()})),
    ] {
        t.declare_table(name).await;
        let name = format!("RouteTable/{name}");
        t.settled(&name).await;
        let (key, patch) = (t.key(&name), Patch::Merge(json!({"status": status})));
        t.cluster.api(&key).patch_status(&key.name, &PatchParams::default(), &patch).await.unwrap();
        t.reason(&name, "Synced", "ReconcileError").await;
    }
    t.delete("RouteTable/pin").await;
    lives_its_whole_life(&t).await;
    t.remove("RouteTable/rule").await;
    assert_eq!(t.ever_deleted(), ["healthy"]);
}
