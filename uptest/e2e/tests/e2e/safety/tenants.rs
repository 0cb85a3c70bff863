//! What one namespace can do to another's resources.

use azure_native_simulator::Class;
use azure_native_world::{ProviderOptions, Scope};
use serde_json::{Value, json};

use super::lab::{LOCATION, Lab, address_space, in_group, until};

const NETWORK: &str = "VirtualNetwork/net";
const SUBNET: &str = "Subnet/web";

fn network(prefix: &str) -> Value {
    let mut fields = address_space();
    fields["subnets"] = json!([{"name": "web", "addressPrefix": prefix}]);
    fields
}

fn subnet(network: &str, policies: &[&str]) -> Value {
    json!({"managementPolicies": policies, "forProvider": {"virtualNetworkId": network}})
}

#[tokio::test]
async fn an_identity_without_rights_gains_no_hold_on_a_resource() {
    let t = Lab::shared().await;
    let (stranger, id) = (t.stranger().await, t.arm("Network/virtualNetworks/net"));
    t.declare_in_group(NETWORK, address_space()).await;
    t.declare(SUBNET, json!({"virtualNetworkId": id, "addressPrefix": "10.0.0.0/24"})).await;
    t.all_settled().await;
    stranger.declare_in_group(NETWORK, json!({})).await;
    // It would protect the subnet, and so keep the network from going.
    stranger.put(SUBNET, subnet(&id, &["Observe", "Update"])).await;
    for name in [NETWORK, SUBNET] {
        let refused = stranger.reason(name, "Synced", "ReconcileError").await.message.unwrap();
        assert!(
            refused.starts_with("AuthorizationFailed") && !refused.contains(&t.account.namespace),
            "{refused}"
        );
    }

    t.remove(NETWORK).await;
    assert!(!t.exists(&id));
    t.declare_in_group(NETWORK, address_space()).await;
    t.settled(NETWORK).await;
    let status = stranger.get(NETWORK).await.status;
    assert_eq!((status.pinned_id, status.contended_id), (None, None));
}

#[tokio::test]
async fn a_group_whose_name_differs_in_the_case_of_any_letter_is_the_same_group() {
    let t = Lab::shared().await;
    let group = format!("{}/resourceGroups/büro", t.subscription());
    t.azure().put(&group, json!({"location": LOCATION})).unwrap();
    let spec = |group: &str| json!({"forProvider": {"resourceGroupName": group, "location": LOCATION}});
    t.declare_named("RouteTable/lower", "table", spec("büro")).await;
    t.settled("RouteTable/lower").await;
    t.declare_named("RouteTable/upper", "table", spec("BÜRO")).await;
    let message = t.reason("RouteTable/upper", "Synced", "ReconcileError").await.message.unwrap();
    assert!(message.starts_with("conflict"), "{message}");
    assert_eq!(t.writes().len(), 1);
}

#[tokio::test]
async fn an_inline_child_is_skipped_and_named_only_if_its_object_manages_it() {
    let t = Lab::shared().await;
    let (other, id) = (t.neighbour().await, t.arm("Network/virtualNetworks/net"));
    let prefix = || t.read(&format!("{id}/subnets/web"))["properties"]["addressPrefix"].clone();
    t.declare_in_group(NETWORK, network("10.0.1.0/24")).await;
    t.settled(NETWORK).await;
    other.put(SUBNET, subnet(&id, &["Observe"])).await;
    other.settled(SUBNET).await;

    t.change(NETWORK, network("10.0.2.0/24")).await;
    assert_eq!(prefix(), "10.0.2.0/24");
    let drift = |body: &mut Value| body["properties"]["addressPrefix"] = json!("10.0.9.0/24");
    t.azure().overwrite(&format!("{id}/subnets/web"), drift).unwrap();
    until("the drift to be corrected", || prefix() == "10.0.2.0/24").await;

    other.put(SUBNET, subnet(&id, &["*"])).await;
    assert!(t.message(NETWORK, "UpToDate", "subnets/web").await.is_true());
    t.edit(NETWORK, network("10.0.3.0/24")).await;
    let skipped = t.reason(NETWORK, "UpToDate", "UpdateRestricted").await.message.unwrap();
    assert!(skipped.contains("subnets[name=web].addressPrefix"), "{skipped}");
    t.further(1, Class::Read, &id).await;
    assert_eq!(prefix(), "10.0.2.0/24");
}

#[tokio::test]
async fn confined_references_reach_only_the_shared_namespaces() {
    let options = ProviderOptions::with_args(["--confine-references", "--shared-namespaces=default,hub"]);
    let t = Lab::within(Scope::private(options).await);
    let guard = json!({"forProvider": in_group(json!({}))});
    for namespace in ["hub", "private"] {
        t.apply(
            &json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}).to_string(),
        )
        .await;
        t.declare_with(
            &format!("NetworkSecurityGroup/{namespace}"),
            json!({"namespace": namespace}),
            guard.clone(),
        )
        .await;
    }
    let guarded_by = |namespace: &str| {
        let mut fields = network("10.0.1.0/24");
        fields["subnets"][0]["networkSecurityGroup"] =
            json!({"idRef": {"name": namespace, "namespace": namespace}});
        fields
    };
    t.declare_in_group(NETWORK, guarded_by("hub")).await;
    t.all_settled().await;
    let refused = t.edit(NETWORK, guarded_by("private")).await.status;
    t.message(NETWORK, "Synced", "--shared-namespaces").await;
    assert_eq!((refused.resolved_refs.len(), t.get(NETWORK).await.status.resolved_refs), (1, vec![]));
}
