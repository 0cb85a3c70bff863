//! Management policies, `initProvider`, pausing and the annotations.

use azure_native_contract::{FINALIZER, annotation};
use azure_native_world::Scope;
use futures::future::join_all;
use serde_json::json;

use super::*;

fn identity(policies: &str) -> Value {
    let name = |letter| match letter {
        'O' => "Observe",
        'C' => "Create",
        'U' => "Update",
        'D' => "Delete",
        'L' => "LateInitialize",
        _ => "*",
    };
    with(
        in_group(json!({"tags": {"team": "ours"}})),
        "managementPolicies",
        policies.chars().map(name).collect(),
    )
}

#[tokio::test]
async fn each_supported_set_of_policies_does_what_it_allows_and_no_more() {
    let t = &Scope::shared().await;
    seed_group(t);
    t.world.install(&["userassignedidentities.managedidentity.*"]).await.unwrap();
    let sets = "* O OC OU OD OL OCU OCD OCL OUL OCUD OCUL OCDL OCUDL".split(' ').enumerate();
    join_all(sets.map(|(number, policies)| async move {
        let allows = |letter| policies == "*" || policies.contains(letter);
        let (name, id) =
            (format!("UserAssignedIdentity/set-{number}"), identity_id(t, &format!("set-{number}")));
        t.put(&name, identity(policies)).await;
        if allows('C') {
            t.settled(&name).await;
            set_tag(t, &id, "team", "theirs");
        } else {
            t.message(&name, "Synced", "does not exist").await;
            assert!(t.azure().writes(&id).is_empty(), "{policies}");
            t.azure().put(&id, json!({"location": LOCATION, "tags": {"team": "theirs"}})).unwrap();
        }
        if allows('U') {
            azure_shows(t, &id, "/tags/team", json!("ours")).await;
        } else {
            let restricted = t.message(&name, "UpToDate", "tags.team").await;
            assert_eq!(restricted.reason, "UpdateRestricted", "{policies}");
            assert!(t.get(&name).await.is("Synced"), "{policies}");
            assert_eq!(t.azure().get(&id).unwrap()["tags"]["team"], "theirs", "{policies}");
        }
        t.delete(&name).await;
        t.gone(&name).await;
        assert_eq!(t.azure().get(&id).is_none(), allows('D'), "{policies}");
    }))
    .await;
}

#[tokio::test]
async fn an_unsupported_set_is_refused_and_touches_nothing() {
    let t = Scope::shared().await;
    seed_group(&t);
    for (name, policies, advice) in
        [("a", "OUD", "needs `Create`"), ("b", "CU", "add `Observe`"), ("c", "*O", "alone")]
    {
        let name = format!("UserAssignedIdentity/{name}");
        t.put(&name, identity(policies)).await;
        t.message(&name, "Synced", advice).await;
        t.event(&name, "CannotUseInvalidManagementPolicy").await;
    }
    assert!(t.requests().is_empty());
}

#[tokio::test]
async fn a_pause_stops_corrections_and_deletion_until_it_ends() {
    let t = Scope::shared().await;
    seed_group(&t);
    let (name, id) = ("UserAssignedIdentity/paused", identity_id(&t, "paused"));
    t.put(name, identity("*")).await;
    t.settled(name).await;
    t.patch(name, json!({"spec": {"managementPolicies": []}})).await;
    t.reason(name, "Synced", "ReconcilePaused").await;
    t.reason(name, "UpToDate", "ReconcilePaused").await;
    t.event(name, "ReconciliationPaused").await;

    let annotations = json!({annotation::PAUSED: "true"});
    t.patch(name, json!({"metadata": {"annotations": annotations}, "spec": {"managementPolicies": ["*"]}}))
        .await;
    t.reason(name, "Synced", "ReconcilePaused").await;
    let before = t.azure().requests(&id).len();
    set_tag(&t, &id, "team", "theirs");
    t.delete(name).await;
    witness_polls(&t, 2).await;
    assert_eq!(t.azure().requests(&id).len(), before);

    t.annotate(name, annotation::PAUSED, None).await;
    t.gone(name).await;
    assert!(t.azure().get(&id).is_none());
}

#[tokio::test]
async fn init_provider_is_sent_at_creation_and_then_left_to_azure() {
    let t = Scope::shared().await;
    seed_group(&t);
    let (name, id) = ("UserAssignedIdentity/seeded", identity_id(&t, "seeded"));
    t.put(name, with(identity("*"), "initProvider", json!({"tags": {"stage": "first"}}))).await;
    t.settled(name).await;
    assert_eq!(t.azure().get(&id).unwrap()["tags"], json!({"stage": "first", "team": "ours"}));

    set_tag(&t, &id, "stage", "later");
    t.quiet(2).await;
    t.edit(name, json!({"tags": {"team": "new"}})).await;
    azure_shows(&t, &id, "/tags", json!({"stage": "later", "team": "new"})).await;
}

#[tokio::test]
async fn a_long_poll_interval_holds_until_a_reconcile_is_requested() {
    let t = Scope::shared().await;
    seed_group(&t);
    let (name, id) = ("UserAssignedIdentity/slow", identity_id(&t, "slow"));
    t.put(name, identity("*")).await;
    t.settled(name).await;
    stop_polling(&t, name).await;
    set_tag(&t, &id, "team", "theirs");
    let witness = Scope::new(t.world.clone()).await;
    witness_polls(&witness, 2).await;
    assert_eq!(t.azure().get(&id).unwrap()["tags"]["team"], "theirs");

    request_reconcile(&t, name, "now").await;
    azure_shows(&t, &id, "/tags/team", json!("ours")).await;
    t.event(name, "ReconcileRequestHandled").await;
}

#[tokio::test]
async fn the_object_carries_what_crossplane_reads_and_its_spec_is_never_written() {
    let t = Scope::shared().await;
    let name = "ResourceGroup/rg";
    t.put(name, json!({"forProvider": {"location": LOCATION}})).await;
    let object = t.settled(name).await;
    assert_eq!(object.metadata.finalizers.unwrap(), [FINALIZER]);
    assert_eq!(object.metadata.annotations.unwrap()[annotation::EXTERNAL_NAME], "rg");
    assert_eq!((object.metadata.generation, object.status.observed_generation), (Some(1), Some(1)));

    let created = t.event(name, "CreatedExternalResource").await;
    assert_eq!(created.metadata.annotations.unwrap()["external-name"], "rg");
    t.edit(name, json!({"tags": {"a": "b"}})).await;
    assert_eq!(t.settled(name).await.status.observed_generation, Some(2));
    t.delete_all().await;
    t.event(name, "DeletedExternalResource").await;

    let metrics = t.provider().metrics().await.unwrap();
    let gvk = [("gvk", "resources.azurenative.m.crossplane.io/v1beta1, Kind=ResourceGroup")];
    for histogram in ["first_time_to_reconcile", "first_time_to_readiness", "drift"] {
        assert!(metrics.sum(&format!("crossplane_managed_resource_{histogram}_seconds_count"), &gvk) >= 1.0);
    }
}

#[tokio::test]
async fn a_bad_diff_rule_is_named_and_does_not_block_deletion() {
    let t = Scope::shared().await;
    let name = "ResourceGroup/rg";
    t.put(name, json!({"forProvider": {"location": LOCATION}})).await;
    t.settled(name).await;
    for (path, message) in [("tagz.a", "did you mean `tags.a`"), ("tags[", "is not a valid path")] {
        t.patch(name, json!({"spec": {"diff": {"rules": [{"path": path, "compare": "Ignore"}]}}})).await;
        t.message(name, "Synced", message).await;
    }
    t.delete_all().await;
    assert!(t.azure().get(t.id("resourceGroups/rg").as_str()).is_none());
}

#[tokio::test]
async fn managed_fields_do_not_grow_with_the_status_and_an_apply_still_removes_its_label() {
    let t = Scope::shared().await;
    let (name, key) = ("ResourceGroup/rg", t.key("ResourceGroup/rg"));
    let manifest = |labels: Value| {
        let spec = json!({"forProvider": {"location": LOCATION, "tags": {"a": "b"}}});
        let (api_version, metadata) = (&key.resource.api_version, json!({"name": "rg", "labels": labels}));
        json!({"apiVersion": api_version, "kind": "ResourceGroup", "metadata": metadata, "spec": spec})
            .to_string()
    };
    t.apply(&manifest(json!({"kept": "yes", "dropped": "yes"}))).await;
    let entries = t.settled(name).await.metadata.managed_fields.unwrap();
    let entry = entries.into_iter().find(|entry| entry.subresource.as_deref() == Some("status")).unwrap();
    let fields = &entry.fields_v1.unwrap().0["f:status"];
    let ready = &fields["f:conditions"][r#"k:{"type":"Ready"}"#];
    assert_eq!([&fields["f:atProvider"], &fields["f:memory"], ready], [&json!({}); 3]);

    t.apply(&manifest(json!({"kept": "yes"}))).await;
    assert_eq!(t.get(name).await.metadata.labels.unwrap().keys().collect::<Vec<_>>(), ["kept"]);
}
