//! Every error stays visible, and is retried in the end.

use azure_native_simulator::{Class, Fault, Requests};
use futures::future::join_all;
use serde_json::json;

use super::lab::{Lab, until};

const TABLE: &str = "RouteTable/table";

#[tokio::test]
async fn an_error_that_clears_later_is_shown_and_then_overcome() {
    let t = Lab::shared().await;
    let overcome = async |(status, code): (u16, &str)| {
        let name = code.to_lowercase();
        let refusing =
            t.inject(&t.table(&name), Class::Write, Fault::error(status, code, "Azure's own words."));
        t.declare_table(&name).await;
        let name = format!("RouteTable/{name}");
        let message = t.message(&name, "Synced", code).await.message.unwrap();
        assert!(message.starts_with(code), "{message}");
        for part in ["Azure's own words.", "correlation", "next try"] {
            assert!(message.contains(part), "{message}");
        }
        drop(refusing);
        t.settled(&name).await;
    };
    let errors = [
        (400, "PrincipalNotFound"),
        (400, "ServicePrincipalNotFound"),
        (403, "RequestDisallowedByPolicy"),
        (403, "AuthorizationFailed"),
        (409, "SkuNotAvailable"),
    ];
    join_all(errors.map(overcome)).await;
}

#[tokio::test]
async fn a_resource_that_falls_into_a_failed_state_is_not_ready_and_is_sent_again() {
    let t = Lab::shared().await;
    let id = t.declare_table("table").await;
    t.settled(TABLE).await;
    let refusing = t.inject(&id, Class::Write, Fault::error(400, "NotNow", "No."));
    t.azure().set_state(&id, "Failed").unwrap();
    t.message(TABLE, "Ready", "Failed").await;
    drop(refusing);
    t.settled(TABLE).await;
    assert_eq!(t.read(&id)["properties"]["provisioningState"], "Succeeded");
}

#[tokio::test]
async fn a_namespace_is_registered_unless_the_config_forbids_it() {
    let t = Lab::shared().await;
    t.configure(|settings| settings.unregistered = vec!["Microsoft.Network".into(), "Microsoft.Web".into()]);
    let config = format!("ClusterProviderConfig/{}", t.account.namespace);
    let registrations =
        || t.requests().into_iter().filter(|it| it.class == Class::Action).map(|it| it.target.clone());
    t.patch(&config, json!({"spec": {"registerResourceProviders": false}})).await;
    t.declare("ResourceGroup/rg", json!({"location": super::lab::LOCATION})).await;
    t.settled("ResourceGroup/rg").await;
    t.declare_table("table").await;
    t.message(TABLE, "Synced", "MissingSubscriptionRegistration").await;
    assert_eq!(registrations().count(), 0);

    t.patch(&config, json!({"spec": {"registerResourceProviders": null}})).await;
    t.settled(TABLE).await;
    assert_eq!(
        Vec::from_iter(registrations()),
        [format!("{}/providers/Microsoft.Network/register", t.subscription())]
    );
}

#[tokio::test]
async fn a_token_that_azure_calls_expired_is_replaced() {
    let t = Lab::shared().await;
    let principal = t.azure().add_principal();
    let mut credentials = t.world.credentials(&t.account);
    (credentials["clientId"], credentials["clientSecret"]) =
        (json!(principal.client_id), json!(principal.client_secret));
    t.patch("Secret/azure-credentials", json!({"stringData": {"credentials": credentials.to_string()}}))
        .await;
    t.declare_table("table").await;
    t.settled(TABLE).await;
    until("a refused token", || {
        t.azure().expire_tokens(&principal.client_id);
        t.requests().iter().any(|request| request.status == 401)
    })
    .await;
    t.change(TABLE, json!({"tags": {"a": "1"}})).await;
}

#[tokio::test]
async fn a_read_that_fails_is_not_taken_for_absence() {
    let t = Lab::shared().await;
    let id = t.seed("Network/routeTables/table", json!({"routes": [{"name": "theirs"}]}));
    for (status, code) in
        [(403, "AuthorizationFailed"), (404, "InvalidResourceType"), (500, "InternalServerError")]
    {
        let _failing =
            t.azure().inject(Requests::to(&id).class(Class::Read), Fault::error(status, code, "No."));
        t.declare_table("table").await;
        t.message(TABLE, "Synced", code).await;
    }
    t.settled(TABLE).await;
    assert!(t.writes().is_empty());
}
