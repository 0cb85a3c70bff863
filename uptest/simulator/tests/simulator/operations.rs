use std::time::Duration;

use azure_native_simulator::{Fault, Polling, Refusal, Settings};
use serde_json::json;

use crate::client::{AZURE, Client, located, on_writes, until};

async fn polled_by(polling: Polling) -> (Client, String) {
    let client = Client::with(Settings { polling: Some(polling), ..Settings::instant() }).await;
    let id = client.id("Network/virtualNetworks/n");
    (client, id)
}

fn no_capacity() -> Refusal {
    Refusal::new(409, "AllocationFailed", "No capacity.")
}

#[tokio::test]
async fn a_status_url_and_the_resource_both_tell_when_an_operation_ends() {
    for (polling, header) in [
        (Polling::AsyncOperation, "azure-asyncoperation"),
        (Polling::OperationLocation, "operation-location"),
    ] {
        let (client, id) = polled_by(polling).await;
        let hold = on_writes(&id, Fault::HoldOperation);
        let started = client.put(&id, located()).await;
        let url = started.header(header);
        assert_eq!(client.follow(url).await.ok()["status"], "InProgress");
        assert_eq!(client.get(&id).await.ok()["properties"]["provisioningState"], "Updating");
        assert_eq!(client.follow(&url[..2048]).await.status, 403);
        drop(hold);
        assert_eq!(client.follow(url).await.ok()["status"], "Succeeded");
        assert_eq!(client.get(&id).await.ok()["properties"]["provisioningState"], "Succeeded");
    }
}

#[tokio::test]
async fn a_creation_behind_a_202_reads_as_absent_and_survives_a_delete() {
    let (client, id) = polled_by(Polling::Location).await;
    let hold = on_writes(&id, Fault::HoldOperation);
    let started = client.put(&id, located()).await;
    assert_eq!([started.status, client.follow(started.header("location")).await.status], [202, 202]);
    assert_eq!([client.get(&id).await.status, client.delete(&id).await.status], [404, 204]);
    drop(hold);
    assert_eq!(client.follow(started.header("location")).await.ok()["name"], "n");
}

#[tokio::test]
async fn an_operation_ends_by_itself_after_its_time() {
    let (client, id) = polled_by(Polling::ProvisioningState).await;
    AZURE.configure(&client.subscription, |settings| settings.operation_time = Duration::from_millis(20));
    let started = client.put(&id, located()).await;
    assert!(
        !started.headers.contains_key("azure-asyncoperation") && !started.headers.contains_key("location")
    );
    assert_eq!(started.ok()["properties"]["provisioningState"], "Updating");
    until(|| AZURE.get(&id).unwrap()["properties"]["provisioningState"] == "Succeeded").await;
    assert_eq!(client.delete(&id).await.status, 202);
    until(|| AZURE.get(&id).is_none()).await;
}

#[tokio::test]
async fn a_failure_shows_only_to_a_client_that_reads_the_poll() {
    let (client, id) = polled_by(Polling::AsyncOperation).await;
    let failing = on_writes(&id, Fault::FailOperation(no_capacity()));
    let started = client.put(&id, located()).await;
    let polled = client.follow(started.header("azure-asyncoperation")).await;
    assert_eq!((started.status, polled.error()), (201, (200, "AllocationFailed")));
    assert_eq!(client.get(&id).await.ok()["properties"]["provisioningState"], "Failed");
    drop(failing);

    let _failing = on_writes(&id, Fault::FailOperationWith200(no_capacity()));
    let started = client.delete(&id).await;
    assert_eq!(client.follow(started.header("location")).await.ok()["status"], "Failed");
    assert!(AZURE.get(&id).is_some());
}

#[tokio::test]
async fn writes_to_one_family_collide() {
    let (client, id) = polled_by(Polling::AsyncOperation).await;
    client.put(&id, located()).await.ok();
    let (first, second) = (format!("{id}/subnets/a"), format!("{id}/subnets/b"));
    let hold = on_writes(&first, Fault::HoldOperation);
    client.put(&first, json!({})).await.ok();
    assert_eq!(client.put(&second, json!({})).await.error(), (409, "AnotherOperationInProgress"));
    assert_eq!(client.delete(&first).await.error(), (409, "AnotherOperationInProgress"));
    client.put(&format!("{id}2"), located()).await.ok();
    drop(hold);

    let other = AZURE.occupy(&id).unwrap();
    assert_eq!(client.put(&second, json!({})).await.error(), (429, "RetryableError"));
    drop(other);
    client.put(&second, json!({})).await.ok();
}

#[tokio::test]
async fn deleting_a_group_deletes_all_that_it_holds() {
    let (client, id) = polled_by(Polling::Location).await;
    client.put(&id, located()).await.ok();
    let hold = on_writes(&client.group, Fault::HoldOperation);
    client.delete(&client.group).await.ok();
    assert_eq!(client.put(&id, located()).await.error(), (409, "ResourceGroupBeingDeleted"));
    drop(hold);
    assert_eq!(AZURE.ids(&client.group), [""; 0]);
}
