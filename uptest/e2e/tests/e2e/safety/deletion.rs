//! Deletion ends, and takes nothing by surprise.

use azure_native_contract::annotation::DELETE_CONTENTS;
use azure_native_simulator::{Class, Fault, Refusal};
use serde_json::json;

use super::{
    lab::{LOCATION, Lab, address_space, met},
    writes::{storage_account, vault},
};

const GROUP: &str = "ResourceGroup/rg";
const TABLE: &str = "RouteTable/table";

async fn group_with_a_strangers_table() -> (Lab, String) {
    let t = Lab::shared().await;
    let theirs = t.seed("Network/routeTables/strangers", json!({}));
    t.declare(GROUP, json!({"location": LOCATION})).await;
    t.declare_table("table").await;
    t.all_settled().await;
    t.delete(GROUP).await;
    t.remove(TABLE).await;
    t.message(GROUP, "Synced", "routeTables/strangers").await;
    t.further(2, Class::Read, &t.group()).await;
    assert!(t.exists(&theirs) && t.writes_to(&t.group()).is_empty());
    (t, theirs)
}

#[tokio::test]
async fn a_group_waits_until_someone_elses_resource_is_gone() {
    let (t, theirs) = group_with_a_strangers_table().await;
    t.azure().delete(&theirs).unwrap();
    t.gone(GROUP).await;
    assert!(!t.exists(&t.group()));
}

#[tokio::test]
async fn a_group_takes_its_contents_with_it_only_when_told_to() {
    let (t, theirs) = group_with_a_strangers_table().await;
    t.annotate(GROUP, DELETE_CONTENTS, Some("true")).await;
    t.gone(GROUP).await;
    assert!(!t.exists(&theirs));
}

#[tokio::test]
async fn a_group_whose_contents_cannot_be_listed_is_not_deleted() {
    let t = Lab::shared().await;
    t.configure(|settings| settings.lists = azure_native_simulator::Lists::Forbidden);
    t.declare(GROUP, json!({"location": LOCATION})).await;
    t.settled(GROUP).await;
    t.delete(GROUP).await;
    t.message(GROUP, "Synced", "AuthorizationFailed").await;
    assert!(t.writes().is_empty());
}

async fn network_and_subnet(t: &Lab, policies: &[&str]) -> String {
    t.declare_in_group("VirtualNetwork/net", address_space()).await;
    let fields = json!({"virtualNetworkIdRef": {"name": "net"}, "addressPrefix": "10.0.0.0/24"});
    t.put("Subnet/web", json!({"forProvider": fields, "managementPolicies": policies})).await;
    t.all_settled().await;
    t.arm("Network/virtualNetworks/net/subnets/web")
}

#[tokio::test]
async fn a_parent_waits_for_a_child_that_may_not_be_deleted() {
    let t = Lab::shared().await;
    let subnet = network_and_subnet(&t, &["Observe", "Create", "Update", "LateInitialize"]).await;
    t.delete("VirtualNetwork/net").await;
    t.message("VirtualNetwork/net", "Synced", "web").await;
    t.quiet(2).await;
    assert!(t.exists(&subnet));
    t.patch("Subnet/web", json!({"spec": {"managementPolicies": ["*"]}})).await;
    t.gone("VirtualNetwork/net").await;
}

#[tokio::test]
async fn a_child_whose_parent_went_first_goes_too() {
    let t = Lab::shared().await;
    network_and_subnet(&t, &["*"]).await;
    t.remove("VirtualNetwork/net").await;
    t.remove("Subnet/web").await;
    assert_eq!(t.azure().ids(&t.group()), [t.group()]);
}

#[tokio::test]
async fn a_subnet_in_use_is_deleted_once_its_user_is() {
    let t = Lab::shared().await;
    let subnet = network_and_subnet(&t, &["*"]).await;
    let attached = json!({"ipConfigurations": [{"name": "a", "properties": {"subnet": {"id": subnet}}}]});
    let user = t.seed("Network/networkInterfaces/nic", attached);
    t.delete("Subnet/web").await;
    t.message("Subnet/web", "Synced", "InUseSubnetCannotBeDeleted").await;
    t.azure().delete(&user).unwrap();
    t.gone("Subnet/web").await;
    assert!(!t.exists(&subnet));
}

#[tokio::test]
async fn a_child_that_always_exists_is_adopted_and_does_not_block_teardown() {
    let t = Lab::shared().await;
    let name = "BlobService/blobs";
    t.declare_in_group("StorageAccount/store", storage_account()).await;
    t.declare(name, json!({"storageAccountIdRef": {"name": "store"}, "isVersioningEnabled": true})).await;
    t.all_settled().await;
    let service = t.arm("Storage/storageAccounts/store/blobServices/default");
    assert_eq!(t.read(&service)["properties"]["isVersioningEnabled"], true);

    t.remove(name).await;
    let told = |event: &k8s_openapi::api::core::v1::Event| {
        event.message.as_ref().is_some_and(|it| it.contains("cannot delete"))
    };
    azure_native_world::eventually("an event", || async {
        t.events(name).await.into_iter().find(told).ok_or_else(String::new)
    })
    .await;
    t.remove("StorageAccount/store").await;
    assert_eq!(t.refusals(), [""; 0]);
}

#[tokio::test]
async fn a_soft_deleted_vault_is_recovered_only_when_the_manifest_says_so() {
    let t = Lab::shared().await;
    let id = t.seed("KeyVault/vaults/vault", vault());
    t.azure().delete(&id).unwrap();
    t.declare_in_group("KeyVault/vault", vault()).await;
    t.message("KeyVault/vault", "Synced", "A soft-deleted vault has this name").await;
    t.further(2, Class::Write, &id).await;
    assert!(!t.exists(&id) && t.requests().iter().all(|request| request.is_to(&id)));
    t.change("KeyVault/vault", json!({"createMode": "recover"})).await;
    assert!(t.exists(&id));
}

#[tokio::test]
async fn a_deletion_that_fails_behind_a_200_keeps_the_finalizer() {
    let t = Lab::shared().await;
    let id = t.declare_table("table").await;
    t.settled(TABLE).await;
    let failure = Refusal::new(500, "DeletionBrokeDown", "It could not be deleted.");
    let failing = t.inject(&id, Class::Delete, Fault::FailOperationWith200(failure));
    t.delete(TABLE).await;
    t.message(TABLE, "Synced", "DeletionBrokeDown").await;
    let event = t.event(TABLE, "CannotDeleteExternalResource").await;
    assert!(event.message.unwrap().contains("DeletionBrokeDown"));
    met(&failing, 2).await;
    drop(failing);
    t.gone(TABLE).await;
    assert!(!t.exists(&id));
}

#[tokio::test]
async fn a_stale_404_or_a_404_about_something_else_does_not_pass_for_deletion() {
    let deceived = async |fault, times| {
        let t = Lab::shared().await;
        let id = t.declare_table("table").await;
        t.settled(TABLE).await;
        t.annotate(TABLE, "crossplane.io/paused", Some("true")).await;
        t.reason(TABLE, "Synced", "ReconcilePaused").await;
        t.delete(TABLE).await;
        let lie = t.azure().inject(azure_native_simulator::Requests::to(&id).times(times), fault);
        t.annotate(TABLE, "crossplane.io/paused", None).await;
        t.gone(TABLE).await;
        assert_eq!((t.exists(&id), lie.hits()), (false, times));
    };
    // The second outlasts the grace period.
    tokio::join!(
        deceived(Fault::StaleNotFound, 1),
        deceived(Fault::error(404, "SubscriptionNotFound", "No."), 6)
    );
}
