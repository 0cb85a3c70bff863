use azure_native_simulator::{CLIENT_ID, CLIENT_SECRET, Class, Settings};
use serde_json::json;

use crate::client::{AZURE, Answer, Client, located};

#[tokio::test]
async fn only_a_right_secret_and_a_live_token_get_in() {
    let (mut client, principal) = (Client::new().await, AZURE.add_principal());
    assert_eq!(client.sign_in(CLIENT_ID, "wrong").await.body["error_codes"], json!([7_000_215]));
    assert_eq!(client.sign_in("nobody", &principal.client_secret).await.body["error"], "unauthorized_client");

    client.use_token(client.sign_in(&principal.client_id, &principal.client_secret).await);
    client.get(&client.group).await.ok();
    AZURE.expire_tokens(&principal.client_id);
    assert_eq!(client.get(&client.group).await.error(), (401, "ExpiredAuthenticationToken"));
    client.token = "made-up".into();
    assert_eq!(client.delete(&client.group).await.error(), (401, "InvalidAuthenticationToken"));
    assert!(AZURE.get(&client.group).is_some());
}

#[tokio::test]
async fn a_library_finds_the_token_endpoint_by_discovery() {
    let client = Client::new().await;
    let found = Answer::to(client.http.get(format!("{}/adfs/.well-known/openid-configuration", AZURE.url())));
    let form = [
        ("grant_type", "client_credentials"),
        ("scope", "https://management.core.windows.net//.default openid profile"),
        ("client_id", CLIENT_ID),
        ("client_secret", CLIENT_SECRET),
    ];
    let endpoint = found.await.ok()["token_endpoint"].as_str().unwrap().to_owned();
    assert_eq!(Answer::to(client.http.post(endpoint).form(&form)).await.ok()["token_type"], "Bearer");
}

#[tokio::test]
async fn an_answer_can_be_given_the_size_of_azures() {
    let client = Client::with(Settings { answer_size: Some(|_| 4000), ..Settings::instant() }).await;
    let account = client.id("Storage/storageAccounts/big");
    client.put(&account, located()).await.ok();
    for (id, has_spare_fields) in [(&account, true), (&client.group, false)] {
        let body = client.get(id).await.ok();
        assert!((3800..4400).contains(&body.to_string().len()), "{body}");
        assert_eq!(body.get("padding").is_none(), has_spare_fields, "{body}");
    }
}

#[tokio::test]
async fn not_every_404_means_that_the_resource_is_absent() {
    let client = Client::new().await;
    let network = client.id("Network/virtualNetworks/n");
    for (id, code) in [
        (network.clone(), "ResourceNotFound"),
        (format!("{network}/subnets/s"), "ParentResourceNotFound"),
        (network.replace("/rg/", "/other/"), "ResourceGroupNotFound"),
        (network.replace(&client.subscription, "other"), "SubscriptionNotFound"),
        (client.id("Network/nothings/n"), "InvalidResourceType"),
    ] {
        assert_eq!(client.get(&id).await.error(), (404, code));
    }
    assert_eq!(client.put(&format!("{network}/subnets/s"), json!({})).await.status, 404);
    assert_eq!(client.delete(&network).await.status, 204);
    let bare = client.http.get(format!("{}{network}", AZURE.url())).bearer_auth(&client.token);
    assert_eq!(Answer::to(bare).await.error(), (400, "MissingApiVersionParameter"));
}

#[tokio::test]
async fn subscriptions_have_their_own_resources_and_logs() {
    let (one, other) = (Client::new().await, Client::new().await);
    one.put(&one.id("Network/routeTables/t"), located()).await.ok();
    assert_eq!(other.get(&other.id("Network/routeTables/t")).await.status, 404);
    let log = |client: &Client| {
        AZURE.requests(&client.group).iter().map(|it| (it.class, it.status)).collect::<Vec<_>>()
    };
    assert_eq!([log(&one), log(&other)], [[(Class::Write, 201)], [(Class::Read, 404)]]);
}

#[tokio::test]
async fn a_namespace_takes_writes_once_it_is_registered() {
    let client =
        Client::with(Settings { unregistered: vec!["Microsoft.Network".into()], ..Settings::instant() })
            .await;
    let table = client.id("Network/routeTables/t");
    let refused = client.put(&table, located()).await;
    assert_eq!(refused.error(), (409, "MissingSubscriptionRegistration"));
    assert_eq!(refused.body["error"]["details"][0]["target"], "Microsoft.Network");
    client
        .post(&format!("/subscriptions/{}/providers/Microsoft.Network/register", client.subscription))
        .await
        .ok();
    client.put(&table, located()).await.ok();
}

#[tokio::test]
async fn a_cluster_takes_twenty_writes_and_then_one_a_minute() {
    let client = Client::with(Settings { rate_limits: true, keep_log: false, ..Settings::instant() }).await;
    let cluster = client.id("ContainerService/managedClusters/c");
    let body = || crate::services::cluster(&[("system", "System")]);
    let first = client.put(&cluster, body()).await;
    assert_eq!(first.header("x-ms-ratelimit-remaining-subscription-writes"), "199");
    for _ in 1..20 {
        client.put(&cluster, body()).await.ok();
    }
    let refused = client.put(&cluster, body()).await;
    assert_eq!(refused.error(), (429, "Throttled"));
    assert!((1..=60).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
    client.put(&format!("{cluster}2"), body()).await.ok();

    let counts = AZURE.counts(&format!("/subscriptions/{}", client.subscription));
    assert_eq!((counts.writes, counts.throttled, AZURE.requests(&client.group).len()), (22, 1, 0));
}
