use azure_native_simulator::Settings;
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{AZURE, Answer, Client, located, with_properties};

async fn call(client: &Client, method: Method, id: &str, version: &str, body: Option<Value>) -> Answer {
    let request = client.http.request(method, format!("{}{id}?api-version={version}", AZURE.url()));
    Answer::to(request.bearer_auth(&client.token).body(body.map(|it| it.to_string()).unwrap_or_default()))
        .await
}

async fn put(client: &Client, id: &str, version: &str, body: Value) -> Answer {
    call(client, Method::PUT, id, version, Some(body)).await
}

async fn get(client: &Client, id: &str, version: &str) -> Answer {
    call(client, Method::GET, id, version, None).await
}

#[tokio::test]
async fn a_newer_version_assumes_something_else_of_a_new_resource_only() {
    let client = Client::new().await;
    let vault = async |name: &str, version| {
        let id = client.id(&format!("KeyVault/vaults/{name}"));
        put(&client, &id, version, located()).await.ok()["properties"]["enableRbacAuthorization"].take()
    };
    assert_eq!(vault("old", "2024-11-01").await, false);
    assert_eq!([vault("old", "2026-02-01").await, vault("new", "2026-02-01").await], [false, true]);

    let id = client.id("Network/virtualNetworks/n");
    put(&client, &id, "2024-05-01", with_properties(json!({"subnets": [{"name": "a"}]}))).await.ok();
    let both = with_properties(json!({"subnets": [{"name": "a"}, {"name": "b"}]}));
    let network = put(&client, &id, "2025-07-01", both).await.ok();
    let access = |at: usize| &network["properties"]["subnets"][at]["properties"]["defaultOutboundAccess"];
    assert_eq!([access(0), access(1)], [&Value::Null, &json!(false)]);
}

#[tokio::test]
async fn a_cloud_refuses_a_version_that_it_lacks_or_has_retired() {
    let client =
        Client::with(Settings { newest_api_version: Some("2025-01-31".into()), ..Settings::instant() }).await;
    let id = client.id("KeyVault/vaults/v");
    assert_eq!(get(&client, &id, "2026-02-01").await.error(), (404, "ResourceNotFound"));
    let refused = put(&client, &id, "2026-02-01", located()).await;
    assert_eq!(refused.error(), (400, "NoRegisteredProviderFound"));
    assert!(refused.body.to_string().contains("api-versions are '2024-11-01'"), "{refused:?}");
    put(&client, &id, "2024-11-01", located()).await.ok();
    assert_eq!(get(&client, &id, "2026-02-01").await.status, 400);
    assert_eq!(get(&client, &id, "latest").await.error(), (400, "InvalidApiVersionParameter"));

    for (today, status) in [("2027-02-26", 200), ("2027-02-27", 400)] {
        AZURE.configure(&client.subscription, |settings| settings.today = Some(today.into()));
        assert_eq!(get(&client, &id, "2024-11-01").await.status, status);
    }
}

#[tokio::test]
async fn a_type_that_the_catalog_lacks_is_stored_and_returned() {
    let client = Client::new().await;
    let id = client.id("Example/widgets/w");
    let part = format!("{id}/parts/p");
    assert_eq!(client.put(&part, json!({})).await.error(), (404, "ParentResourceNotFound"));
    let made = client.put(&id, json!({"location": "West Europe", "properties": {"size": 3}})).await.ok();
    assert_eq!(made["properties"], json!({"size": 3, "provisioningState": "Succeeded"}));
    assert_eq!(
        (&made["location"], &made["type"]),
        (&json!("westeurope"), &json!("Microsoft.Example/widgets"))
    );
    client.put(&part, json!({})).await.ok();
    client.delete(&id).await.ok();
    assert!(AZURE.get(&part).is_none());

    let id = client.id("Network/novelties/n");
    assert_eq!(put(&client, &id, "2025-01-01", located()).await.error(), (404, "InvalidResourceType"));
    put(&client, &id, "2026-12-01", located()).await.ok();
}
