//! One write at a time for a resource and its children.

use azure_native_contract::annotation::PAUSED;
use azure_native_simulator::{Class, Fault};
use serde_json::{Value, json};

use super::lab::{Lab, address_space, met, until};

fn subnet(network: &str, n: u8) -> Value {
    json!({"virtualNetworkId": network, "addressPrefix": format!("10.0.{n}.0/24")})
}

#[tokio::test]
async fn siblings_queue_under_their_parent_and_never_collide() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let identity = t.seed("ManagedIdentity/userAssignedIdentities/app", json!({}));
    for n in 0..4 {
        t.declare(&format!("Subnet/s{n}"), subnet(&network, n)).await;
        let credential = json!({
            "userAssignedIdentityId": identity,
            "issuer": "https://issuer.example",
            "subject": format!("subject-{n}"),
            "audiences": ["api://AzureADTokenExchange"],
        });
        t.declare(&format!("FederatedIdentityCredential/cred{n}"), credential).await;
    }
    t.declare_in_group("VirtualNetwork/net", json!({"tags": {"a": "1"}})).await;
    t.all_settled().await;
    assert_eq!(t.azure().ids(&t.group()).len(), 11);
    assert_eq!(t.ever_deleted(), [""; 0]);
    t.delete_all().await;
    assert_eq!(t.refusals(), [""; 0]);
}

#[tokio::test]
async fn a_collision_with_someone_elses_operation_is_retried() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let sibling = t.seed("Network/virtualNetworks/net/subnets/theirs", json!({}));
    for (n, busy, code) in [(1, &network, "RetryableError"), (2, &sibling, "AnotherOperationInProgress")] {
        let theirs = t.azure().occupy(busy).unwrap();
        t.declare(&format!("Subnet/s{n}"), subnet(&network, n)).await;
        until(code, || t.refusals().iter().any(|refusal| refusal == code)).await;
        drop(theirs);
        t.all_settled().await;
    }
}

#[tokio::test]
async fn a_waiter_names_the_holder_whose_operation_is_polled_even_while_paused() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let running = t.inject(&format!("{network}/subnets/holder"), Class::Write, Fault::HoldOperation);
    t.declare("Subnet/holder", subnet(&network, 1)).await;
    met(&running, 1).await;
    t.annotate("Subnet/holder", PAUSED, Some("true")).await;
    t.reason("Subnet/holder", "Synced", "ReconcilePaused").await;
    t.declare("Subnet/waiter", subnet(&network, 2)).await;
    t.message("Subnet/waiter", "Synced", "holder").await;
    drop(running);
    t.settled("Subnet/waiter").await;
    assert_eq!(t.refusals(), [""; 0]);
}

#[tokio::test]
async fn a_running_operation_holds_up_neither_the_group_nor_an_extension() {
    let t = Lab::shared().await;
    let id = t.table("table");
    let running = t.inject(&id, Class::Write, Fault::HoldOperation);
    t.declare_table("table").await;
    met(&running, 1).await;
    t.declare("ResourceGroup/rg", json!({"location": super::lab::LOCATION, "tags": {"a": "1"}})).await;
    t.declare("authorization/RoleAssignment/reader", super::identity::role_assignment(&id, 1)).await;
    t.settled("ResourceGroup/rg").await;
    t.settled("authorization/RoleAssignment/reader").await;
    assert!(!t.get("RouteTable/table").await.is("Ready"));
}
