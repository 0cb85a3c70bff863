//! A resource is created once, and a creation that is cut short leaves nothing behind.

use azure_native_simulator::{
    Class,
    Event::{Created, Deleted},
    Fault, Polling, Requests,
};
use futures::future::join_all;
use serde_json::json;

use super::{
    identity::role_assignment,
    lab::{Lab, met, until},
};

const TABLE: &str = "RouteTable/table";

async fn lab_polling(polling: Polling) -> (Lab, String) {
    let t = Lab::shared().await;
    t.configure(|settings| settings.polling = Some(polling));
    let id = t.table("table");
    (t, id)
}

#[tokio::test]
async fn every_style_of_operation_is_followed_to_its_end() {
    use Polling::{AsyncOperation, Blocking, Location, OperationLocation, ProvisioningState};
    let lifecycle = async |polling| {
        let (t, id) = lab_polling(polling).await;
        t.declare_table("table").await;
        t.settled(TABLE).await;
        assert_eq!(t.read(&id)["properties"]["provisioningState"], "Succeeded", "{polling:?}");
        t.change(TABLE, json!({"disableBgpRoutePropagation": true})).await;
        t.remove(TABLE).await;
        assert_eq!((t.exists(&id), t.writes().len()), (false, 3), "{polling:?}");
    };
    join_all([AsyncOperation, OperationLocation, Location, ProvisioningState, Blocking].map(lifecycle)).await;
}

#[tokio::test]
async fn a_404_during_or_just_after_a_creation_causes_no_second_one() {
    let (t, id) = lab_polling(Polling::Location).await;
    let running = t.inject(&id, Class::Write, Fault::HoldOperation);
    t.declare_table("table").await;
    met(&running, 1).await;
    // For longer than the grace period.
    t.further(4, Class::Poll, &id).await;
    assert!(t.azure().get(&id).is_none() && !t.get(TABLE).await.is("Ready"));

    let stale = t.inject_once(&id, Class::Read, Fault::StaleNotFound);
    drop(running);
    t.settled(TABLE).await;
    let stale_again = t.inject_once(&id, Class::Read, Fault::StaleNotFound);
    met(&stale_again, 1).await;
    t.polls(2).await;
    assert_eq!((stale.hits(), t.writes().len()), (1, 1));
}

#[tokio::test]
async fn an_object_deleted_while_azure_is_creating_leaves_nothing() {
    let interrupted = async |polling| {
        let (t, id) = lab_polling(polling).await;
        let running = t.inject(&id, Class::Write, Fault::HoldOperation);
        t.declare_table("table").await;
        met(&running, 1).await;
        t.delete(TABLE).await;
        // Without a polling URL, it is the resource that is read.
        t.further(4, if polling == Polling::ProvisioningState { Class::Read } else { Class::Poll }, &id)
            .await;
        assert!(t.try_get(TABLE).await.is_some(), "{polling:?}: the finalizer went while Azure was at work");
        drop(running);
        t.gone(TABLE).await;
        assert_eq!(t.lives(&id), [Created, Deleted], "{polling:?}");
    };
    join_all([Polling::AsyncOperation, Polling::Location, Polling::ProvisioningState].map(interrupted)).await;
}

#[tokio::test]
async fn an_object_deleted_after_a_lost_answer_leaves_nothing() {
    let interrupted = async |loss| {
        let (t, id) = lab_polling(Polling::Location).await;
        let (held, lost) =
            (t.inject(&id, Class::Write, Fault::HoldAnswer), t.inject(&id, Class::Write, loss));
        t.declare_table("table").await;
        met(&lost, 1).await;
        t.delete(TABLE).await;
        drop(held);
        t.gone(TABLE).await;
        assert_eq!(t.lives(&id), [Created, Deleted]);
    };
    join_all([Fault::LoseAnswer, Fault::CutConnection].map(interrupted)).await;
}

#[tokio::test]
async fn an_expired_polling_url_gives_way_to_the_resource() {
    let (t, id) = lab_polling(Polling::AsyncOperation).await;
    let expired = t.inject(&id, Class::Poll, Fault::expired_polling_url());
    t.declare_table("table").await;
    t.settled(TABLE).await;
    t.remove(TABLE).await;
    assert!(expired.hits() >= 2);
    assert_eq!((t.lives(&id), t.writes().len()), (vec![Created, Deleted], 2));
}

#[tokio::test]
async fn a_provider_killed_in_the_middle_of_writes_goes_on_by_itself() {
    let t = Lab::private().await;
    let (assignment, assignments) =
        ("authorization/RoleAssignment/reader", t.arm("Authorization/roleAssignments"));
    let network = t.seed("Network/virtualNetworks/net", super::lab::address_space());
    let subnet = |n: u8| json!({"virtualNetworkId": network, "addressPrefix": format!("10.0.{n}.0/24")});
    let unanswered = t.azure().inject(Requests::under(&assignments).class(Class::Write), Fault::HoldAnswer);
    let unsent = t.inject(&t.table("table"), Class::Write, Fault::Hang);
    let running = t.inject(&format!("{network}/subnets/first"), Class::Write, Fault::HoldOperation);
    t.declare(assignment, role_assignment(&t.group(), 1)).await;
    t.declare_table("table").await;
    t.declare("Subnet/first", subnet(1)).await;
    t.wait("Subnet/first", "to store its operation", |it| {
        it.data["status"]["operation"]["phase"] == "Running"
    })
    .await;
    until("both requests", || unanswered.hits() == 1 && unsent.hits() == 1).await;

    t.provider().kill();
    drop((unanswered, unsent));
    t.declare("Subnet/second", subnet(2)).await;
    t.provider().restart().await.unwrap();
    // The hold is rebuilt from the stored operation.
    t.message("Subnet/second", "Synced", "first").await;
    drop(running);
    t.all_settled().await;
    assert_eq!((t.azure().ids(&assignments).len(), t.azure().writes(&assignments).len()), (1, 1));
    assert_eq!(t.refusals(), [""; 0]);
}
