use std::time::Duration;

use super::{calls::FOREIGN, *};
use crate::Method::{Delete, Put};

const MONITOR: &str = "https://management.azure.com/status?t=1&s=SIGNED%2b";

fn accepted(header: &str) -> Reply {
    reply(202, &[(header, MONITOR)], Value::Null)
}

fn status(status: &str) -> Reply {
    ok(json!({"status": status}))
}

fn gone() -> Reply {
    refusal(404, "ResourceNotFound")
}

/// How a write with these answers ends. It must use them all.
async fn outcome<const N: usize>(method: Method, replies: [Reply; N]) -> String {
    let fake = Fake::scripted(replies);
    let client = fake.client();
    let progress = finish(&client, write(&client, method, NETWORK).await.unwrap()).await;
    assert_eq!(fake.calls().len(), N, "{progress:?}");
    match progress {
        Progress::Failed(error) => format!("Failed {}", error.code().unwrap()),
        progress => format!("{progress:?}"),
    }
}

fn stored(minutes_old: i64, mut monitor: Value) -> Operation {
    let started = jiff::Timestamp::now() - jiff::SignedDuration::from_mins(minutes_old);
    let common =
        json!({"version": "v1", "method": "PUT", "id": NETWORK, "apiVersion": VERSION, "startedAt": started});
    monitor.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
    azure_native_json::from_value(monitor).unwrap()
}

#[tokio::test]
async fn a_status_monitor_decides_whatever_the_first_body_says() {
    let early =
        reply(200, &[("azure-asyncoperation", MONITOR), ("location", "/other")], in_state("Succeeded"));
    let failed = ok(json!({"status": "Failed", "error": {"code": "Quota"}}));
    assert_eq!(outcome(Put, [early, status("CreatingAgentPools: 1/1"), failed]).await, "Failed Quota");
    assert_eq!(outcome(Put, [accepted("operation-location"), status("Canceled")]).await, "Failed Canceled");
    let start = accepted("azure-asyncoperation");
    assert_eq!(outcome(Put, [start, refusal(500, "Flaky"), status("succeeded")]).await, "Succeeded");
}

#[tokio::test]
async fn a_location_gives_the_writes_own_answer() {
    let start = || accepted("location");
    assert_eq!(outcome(Delete, [start(), start(), reply(204, &[], Value::Null)]).await, "Succeeded");
    assert_eq!(outcome(Put, [start(), refusal(503, "Flaky"), refusal(400, "Bad")]).await, "Failed Bad");
    assert_eq!(outcome(Delete, [start(), status("InProgress"), status("Failed")]).await, "Failed Failed");
    assert_eq!(outcome(Delete, [start(), ok(json!({"error": {"code": "Odd"}}))]).await, "Lost");
    assert_eq!(outcome(Put, [start(), ok(json!({"id": NETWORK, "status": "Running"}))]).await, "Succeeded");
    assert_eq!(
        outcome(Put, [start(), ok(in_state("Creating")), ok(in_state("Succeeded"))]).await,
        "Succeeded"
    );
}

#[tokio::test]
async fn a_500_from_a_location_is_final_only_if_the_resource_has_failed() {
    let (start, broken) = (|| accepted("location"), || refusal(500, "Broken"));
    assert_eq!(outcome(Put, [start(), broken(), ok(in_state("Failed"))]).await, "Failed Broken");
    assert_eq!(outcome(Put, [start(), broken(), gone(), ok(in_state("Succeeded"))]).await, "Succeeded");
}

#[tokio::test]
async fn without_a_url_the_resource_is_polled() {
    let (bare, state) = (|| reply(202, &[], Value::Null), |state| ok(in_state(state)));
    assert_eq!(outcome(Put, [bare(), gone(), state("Creating"), gone(), state("Ready")]).await, "Succeeded");
    assert_eq!(outcome(Put, [state("Updating"), state("Failed")]).await, "Failed Failed");
    assert_eq!(outcome(Delete, [bare(), state("Succeeded"), state("Deleting"), gone()]).await, "Succeeded");
}

#[tokio::test]
async fn a_write_can_end_at_once() {
    assert_eq!(outcome(Put, [reply(201, &[("location", NETWORK)], json!({}))]).await, "Succeeded");
    assert_eq!(outcome(Put, [ok(in_state("Provisioned"))]).await, "Succeeded");
    assert_eq!(outcome(Put, [ok(in_state("Failed"))]).await, "Failed Failed");
    assert_eq!(outcome(Delete, [ok(in_state("Failed"))]).await, "Succeeded");
    assert_eq!(outcome(Delete, [refusal(404, "ResourceGroupNotFound")]).await, "Succeeded");
    let client = Fake::scripted([refusal(404, "SubscriptionNotFound")]).client();
    write(&client, Delete, NETWORK).await.unwrap_err();
}

#[tokio::test]
async fn an_expired_or_forbidden_url_is_lost_and_not_failed() {
    for header in ["azure-asyncoperation", "location"] {
        for answer in [gone(), refusal(410, "Gone"), refusal(403, "AuthorizationFailed")] {
            assert_eq!(outcome(Put, [accepted(header), answer]).await, "Lost");
        }
    }
}

#[tokio::test]
async fn nothing_is_waited_for_without_end() {
    for (operation, answer) in [
        (stored(11, json!({"poll": "resource", "seen": false})), gone()),
        (stored(2, json!({"poll": "resource", "seen": true})), gone()),
        (stored(121, json!({"poll": "resource", "seen": true})), ok(in_state("Humming"))),
        (stored(121, json!({"poll": "status", "url": MONITOR})), refusal(500, "Broken")),
    ] {
        let progress = Fake::scripted([answer]).client().poll(&operation).await;
        assert!(matches!(progress, Ok(Progress::Lost)), "{operation:?}: {progress:?}");
    }
    let long = stored(1000, json!({"poll": "status", "url": MONITOR}));
    let progress = Fake::scripted([status("InProgress")]).client().poll(&long).await;
    assert!(matches!(progress, Ok(Progress::Running { operation, .. }) if operation == long));
}

#[tokio::test]
async fn no_polling_url_takes_the_token_elsewhere() {
    for link in FOREIGN {
        let start = reply(202, &[("azure-asyncoperation", link), ("location", link)], Value::Null);
        let fake = Fake::scripted([start, ok(in_state("Succeeded"))]);
        let client = fake.client();
        finish(&client, put(&client).await.unwrap()).await;
        assert_eq!(fake.calls()[1], format!("GET {NETWORK}"));
        let edited = stored(0, json!({"poll": "location", "url": link}));
        assert!(matches!(client.poll(&edited).await, Ok(Progress::Lost)));
    }
}

#[tokio::test]
async fn a_signed_url_is_sent_as_it_came_and_never_shown() {
    let start = reply(202, &[("location", MONITOR), ("retry-after", "17")], Value::Null);
    let fake = Fake::scripted([start, Err(Failure::NotSent(format!("no route to {MONITOR}")))]);
    let client = fake.client();
    let Ok(Progress::Running { operation, retry_after }) = put(&client).await else { panic!("not running") };
    let error = client.poll(&operation).await.unwrap_err();
    assert_eq!(retry_after, Some(Duration::from_secs(17)));
    assert_eq!(fake.calls.lock()[1].url.as_str(), MONITOR);
    assert!(!format!("{operation:?} {error:?} {error}").contains("SIGNED"));
}

#[test]
fn a_later_stored_version_is_refused() {
    let mut operation = json!(stored(0, json!({"poll": "resource", "seen": true})));
    operation["version"] = json!("v2");
    azure_native_json::from_value::<Operation>(operation).unwrap_err();
}

#[tokio::test(start_paused = true)]
async fn an_action_waits_a_while_for_its_result() {
    let keys = || ok(json!({"key": 1}));
    let both = reply(202, &[("azure-asyncoperation", MONITOR), ("location", "/result")], Value::Null);
    for replies in [
        vec![keys()],
        vec![accepted("location"), reply(202, &[], Value::Null), keys()],
        vec![both, status("Running"), status("Succeeded"), keys()],
    ] {
        let fake = Fake::scripted(replies);
        assert_eq!(fake.client().action(&id(NETWORK), "listKeys", VERSION).await.unwrap(), json!({"key": 1}));
        assert_eq!(fake.calls.lock()[0].headers["content-length"], "0");
    }
    let endless = Fake::new(|_| accepted("location")).client();
    let error = endless.action(&id(NETWORK), "listKeys", VERSION).await.unwrap_err();
    assert_eq!(error.to_string(), "the action did not end within 60 s");
}
