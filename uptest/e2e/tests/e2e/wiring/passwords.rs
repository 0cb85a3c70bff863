//! A running database's generated password is never changed by accident, and never lost.

use azure_native_simulator::Fault;

use super::*;
use crate::safety::lab::met;

const SERVER: &str = "PostgreSQLFlexibleServer/db";

fn server_id(t: &Lab) -> String {
    t.arm("DBforPostgreSQL/flexibleServers/db")
}

fn password_in_azure(t: &Lab) -> Value {
    t.azure().secrets(&server_id(t)).remove("administratorLoginPassword").unwrap_or_default()
}

#[tokio::test]
async fn a_password_is_stored_before_it_is_sent_and_outlasts_a_crash_and_a_restore() {
    let t = &Lab::private().await;
    let unanswered = t.inject_once(&server_id(t), Class::Write, Fault::HoldAnswer);
    t.declare_in_group(SERVER, generated_login("db")).await;
    met(&unanswered, 1).await;
    t.provider().kill();
    let stored = t.get("Secret/db").await.metadata;
    assert_eq!((stored.owner_references, stored.finalizers), (None, None));
    let password = t.secret("db", "password").await;
    drop(unanswered);
    t.provider().restart().await.unwrap();
    t.settled(SERVER).await;
    assert_eq!(password_in_azure(t), password);

    // A restore that brings the object back before its Secret.
    t.lose(SERVER).await;
    t.delete("Secret/db").await;
    t.declare_in_group(SERVER, generated_login("db")).await;
    t.message(SERVER, "Synced", "Restore the Secret").await;
    assert!(t.try_get("Secret/db").await.is_none());
    put_secret(t, "db", json!({"password": password})).await;
    t.settled(SERVER).await;
    assert_eq!(password_in_azure(t), password);

    // The restored Secret does not say that the provider made it.
    t.remove(SERVER).await;
    assert_eq!(t.secret("db", "password").await, password);
}

#[tokio::test]
async fn an_adopted_server_gets_a_new_password_only_on_a_later_request() {
    let t = &Lab::shared().await;
    t.seed(
        "DBforPostgreSQL/flexibleServers/db",
        json!({"administratorLogin": "keeper", "administratorLoginPassword": "in-use"}),
    );
    let earlier = json!({"annotations": {RECONCILE_REQUESTED_AT: "before"}});
    t.declare_with(SERVER, earlier, spec(generated_login("db"), json!({}))).await;
    t.message(SERVER, "Synced", RECONCILE_REQUESTED_AT).await;
    t.further(2, Class::Read, &server_id(t)).await;
    assert!(t.writes().is_empty() && t.try_get("Secret/db").await.is_none());

    t.annotate(SERVER, RECONCILE_REQUESTED_AT, Some("now")).await;
    t.settled(SERVER).await;
    assert_eq!(password_in_azure(t), t.secret("db", "password").await);

    // That request is spent.
    t.delete("Secret/db").await;
    t.message(SERVER, "Synced", "Restore the Secret").await;
    t.further(2, Class::Read, &server_id(t)).await;
    assert!(t.writes().len() == 1 && t.try_get("Secret/db").await.is_none());
}

#[tokio::test]
async fn someone_elses_secret_is_used_as_it_is_and_never_added_to() {
    let t = &Lab::shared().await;
    put_secret(t, "db", json!({"other": "value"})).await;
    t.declare_in_group(SERVER, generated_login("db")).await;
    t.message(SERVER, "Synced", "that the provider did not make").await;
    assert!(t.writes().is_empty() && t.get("Secret/db").await.data["data"]["password"].is_null());
    put_secret(t, "db", json!({"password": "chosen-by-hand"})).await;
    t.settled(SERVER).await;
    assert_eq!(password_in_azure(t), "chosen-by-hand");
}

#[tokio::test]
async fn the_secret_goes_only_with_the_last_resource_that_the_provider_deletes() {
    let t = &Lab::shared().await;
    let [second, orphan] = ["PostgreSQLFlexibleServer/second", "PostgreSQLFlexibleServer/orphan"];
    t.declare_in_group(SERVER, generated_login("db")).await;
    t.settled(SERVER).await;
    t.declare_in_group(second, generated_login("db")).await;
    let policies = json!({"managementPolicies": ["Observe", "Create", "Update"]});
    t.put(orphan, spec(generated_login("orphan"), policies)).await;
    t.all_settled().await;

    t.remove(SERVER).await;
    assert!(t.try_get("Secret/db").await.is_some());
    t.remove(second).await;
    t.remove(orphan).await;
    assert!(t.try_get("Secret/db").await.is_none() && t.try_get("Secret/orphan").await.is_some());
}
