use std::time::Duration;

use azure_native_simulator::{Class, Fault, Requests};
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{AZURE, Client, located, on_writes, until};

async fn table() -> (Client, String) {
    let client = Client::new().await;
    let id = client.id("Network/routeTables/t");
    (client, id)
}

#[tokio::test]
async fn a_fault_meets_only_its_own_requests_and_only_so_often() {
    let (client, id) = table().await;
    let fault = AZURE.inject(Requests::under(&id).class(Class::Write).times(1), Fault::throttled(7));
    client.put(&format!("{id}2"), located()).await.ok();
    assert_eq!(client.get(&id).await.status, 404);
    assert_eq!(client.put(&id, located()).await.header("retry-after"), "7");
    assert_eq!((client.put(&id, located()).await.status, fault.hits()), (201, 1));
}

#[tokio::test]
async fn a_write_whose_answer_is_lost_has_taken_effect() {
    let (client, id) = table().await;
    let lost = on_writes(&id, Fault::LoseAnswer);
    assert_eq!(client.put(&id, located()).await.status, 504);
    assert!(AZURE.get(&id).is_some());
    drop(lost);
    let _cut = on_writes(&id, Fault::CutConnection);
    assert!(client.request(Method::DELETE, &id).send().await.is_err());
    assert!(AZURE.get(&id).is_none());
}

#[tokio::test]
async fn a_hung_call_has_no_effect_and_a_held_answer_has() {
    let (client, id) = table().await;
    for (fault, takes_effect) in [(Fault::Hang, false), (Fault::HoldAnswer, true)] {
        let (earlier, fault) = (AZURE.writes(&id).len(), on_writes(&id, fault));
        let call = tokio::spawn(client.request(Method::PUT, &id).json(&located()).send());
        until(|| AZURE.writes(&id).len() > earlier).await;
        assert_eq!(client.get(&id).await.status == 200, takes_effect);
        assert!(!call.is_finished());
        drop(fault);
        assert_eq!(call.await.unwrap().is_ok(), takes_effect);
    }
}

#[tokio::test]
async fn a_read_can_be_stale_malformed_or_huge() {
    let (client, id) = table().await;
    client.put(&id, located()).await.ok();
    let once = |fault| AZURE.inject(Requests::to(&id).times(1), fault);
    let _stale = once(Fault::StaleNotFound);
    assert_eq!(client.get(&id).await.error(), (404, "ResourceNotFound"));
    let _malformed = once(Fault::malformed());
    assert_eq!(client.get(&id).await.ok(), Value::Null);
    let _huge = once(Fault::Huge(100_000));
    assert!(client.get(&id).await.ok().to_string().len() > 100_000);
}

#[tokio::test]
async fn a_poll_counts_as_a_request_to_its_resource() {
    let (client, id) = table().await;
    let _hold = on_writes(&id, Fault::HoldOperation);
    let _expired = AZURE.inject(Requests::to(&id).class(Class::Poll), Fault::expired_polling_url());
    let started = client.put(&id, located()).await;
    assert_eq!(client.follow(started.header("azure-asyncoperation")).await.status, 404);
}

#[tokio::test]
async fn a_child_added_between_a_read_and_its_write_is_lost_without_the_etag() {
    let (client, id) = table().await;
    let read = client.put(&id, located()).await.ok();
    let route = format!("{id}/routes/late");
    let late = route.clone();
    let _hook = on_writes(&id, Fault::before(move || AZURE.put(&late, json!({})).unwrap()));
    let guarded = client.request(Method::PUT, &id).header("if-match", read["etag"].as_str().unwrap());
    assert_eq!(guarded.json(&read).send().await.unwrap().status(), 412);
    assert!(AZURE.get(&route).is_some());
    client.put(&id, read).await.ok();
    assert!(AZURE.get(&route).is_none());
}

#[tokio::test]
async fn random_faults_follow_their_seed() {
    let mut runs = Vec::new();
    for seed in [1, 1, 2] {
        let client = Client::new().await;
        let fault = Fault::Random { seed, share: 0.5, stale_for: Duration::MAX };
        let _random = AZURE.inject(Requests::under(&client.group), fault);
        for _ in 0..40 {
            drop(client.request(Method::GET, &client.group).send().await);
        }
        runs.push(AZURE.requests(&client.group).iter().map(|request| request.status).collect::<Vec<_>>());
    }
    assert!(runs[0] == runs[1] && runs[0] != runs[2]);
    assert!([200, 404, 429].iter().all(|status| runs[0].contains(status)), "{:?}", runs[0]);
}
