//! What users see of updates: each is explained, and none repeats for ever.

use azure_native_simulator::{Class, Fault, Requests};
use azure_native_world::{ProviderOptions, Scope};
use serde_json::json;

use super::*;

const NAME: &str = "UserAssignedIdentity/app";

async fn tagged_identity(t: &Scope) -> String {
    seed_group(t);
    t.put(NAME, in_group(json!({"tags": {"team": "ours", "stage": "dev"}}))).await;
    t.settled(NAME).await;
    identity_id(t, "app")
}

/// Whatever is written, the tag reads as `value`, as under an Azure Policy that modifies it.
fn force_tag(t: &Scope, id: &str, value: &'static str) -> impl Drop + use<> {
    let (azure, target) = (t.azure().clone(), id.to_owned());
    let rewrite = move || drop(azure.overwrite(&target, |body| body["tags"]["team"] = json!(value)));
    t.azure().inject(Requests::to(id).class(Class::Read), Fault::before(rewrite))
}

#[tokio::test]
async fn an_updates_event_and_log_line_name_the_path_and_both_values() {
    let t = Scope::shared().await;
    let id = tagged_identity(&t).await;
    set_tag(&t, &id, "team", "the-other-team");
    let message = t.event(NAME, "UpdatedExternalResource").await.message.unwrap();
    assert!(["tags.team", "the-other-team", "ours"].iter().all(|part| message.contains(part)), "{message}");
    assert!(!message.contains("stage"), "{message}");
    assert!(t.provider().logs().contains(json!(message).to_string().as_str()));
}

#[tokio::test]
async fn a_removed_tag_goes_while_a_policys_stays() {
    let t = Scope::shared().await;
    let id = tagged_identity(&t).await;
    set_tag(&t, &id, "by-policy", "x");
    t.edit(NAME, json!({"tags": {"stage": null}})).await;
    azure_shows(&t, &id, "/tags", json!({"team": "ours", "by-policy": "x"})).await;
    t.settled(NAME).await;
    t.quiet(2).await;
}

#[tokio::test]
async fn a_value_that_azure_does_not_keep_is_sent_once_across_restarts() {
    let t = Scope::private(ProviderOptions::default()).await;
    seed_group(&t);
    let _policy = force_tag(&t, &identity_id(&t, "app"), "forced");
    t.put(NAME, in_group(json!({"tags": {"team": "ours"}}))).await;
    let message = t.reason(NAME, "UpToDate", "NotKeptByAzure").await.message.unwrap();
    assert!(
        ["tags.team", "forced", "compare: Ignore"].iter().all(|part| message.contains(part)),
        "{message}"
    );
    assert_eq!(t.provider().metrics().await.unwrap().sum("azurenative_unkept_values", &[]), 1.0);

    t.provider().restart().await.unwrap();
    t.quiet(3).await;
    assert_eq!(t.writes().len(), 1);

    request_reconcile(&t, NAME, "try-again").await;
    t.event(NAME, "UpdatedExternalResource").await;
    t.reason(NAME, "UpToDate", "NotKeptByAzure").await;
    t.quiet(2).await;
    assert_eq!(t.writes().len(), 2);
}

#[tokio::test]
async fn a_rival_trips_the_breaker_while_other_paths_still_reconcile() {
    let t = Scope::shared().await;
    let id = tagged_identity(&t).await;
    for _ in 0..3 {
        set_tag(&t, &id, "team", "rival");
        azure_shows(&t, &id, "/tags/team", json!("ours")).await;
        read_back(&t, &id).await;
    }
    set_tag(&t, &id, "team", "rival");
    let message = t.reason(NAME, "UpToDate", "UpdateLoop").await.message.unwrap();
    assert!(
        ["tags.team", "rival", "ours", "compare: Ignore"].iter().all(|part| message.contains(part)),
        "{message}"
    );
    t.reason(NAME, "Synced", "ReconcileError").await;
    assert!(t.provider().metrics().await.unwrap().sum("azurenative_held_paths", &[]) >= 1.0);

    t.edit(NAME, json!({"tags": {"stage": "prod"}})).await;
    azure_shows(&t, &id, "/tags", json!({"team": "rival", "stage": "prod"})).await;
    assert_eq!(t.writes().len(), 1 + 3 + 1);
}

/// Waits until the provider has read the resource since its last write.
async fn read_back(t: &Scope, id: &str) {
    eventually("the read after the write", || async {
        let last = t.azure().requests(id).pop().unwrap();
        if last.class == Class::Read { Ok(()) } else { Err(format!("{last:?}")) }
    })
    .await;
}
