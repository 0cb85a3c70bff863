use azure_native_simulator::TENANT_ID;
use serde_json::{Value, json};

use crate::client::{AZURE, Client, located, names, with_properties};

/// Each pool is a name and a mode.
pub fn cluster(pools: &[(&str, &str)]) -> Value {
    let pools: Value = pools.iter().map(|(name, mode)| json!({"name": name, "mode": mode})).collect();
    with_properties(json!({"kubernetesVersion": "1.32", "agentPoolProfiles": pools}))
}

fn properties(properties: Value) -> Value {
    json!({"properties": properties})
}

#[tokio::test]
async fn a_clusters_put_neither_adds_nor_removes_pools() {
    let client = Client::new().await;
    let id = client.id("ContainerService/managedClusters/c");
    assert_eq!(
        client.put(&id, cluster(&[("a", "User")])).await.error(),
        (400, "MustDefineAtLeastOneSystemPool")
    );
    let made = client.put(&id, cluster(&[("a", "System"), ("b", "User")])).await.ok();
    assert_eq!(made["properties"]["agentPoolProfiles"][0]["upgradeSettings"]["maxSurge"], "10%");
    assert_eq!(made["properties"]["kubernetesVersion"], "1.32.7");

    assert_eq!(
        client.put(&id, cluster(&[("a", "System"), ("c", "User")])).await.error(),
        (400, "BadRequest")
    );
    client.put(&format!("{id}/agentPools/c"), json!({})).await.ok();
    let written = client.put(&id, cluster(&[("a", "System")])).await.ok();
    assert_eq!(names(&written["properties"]["agentPoolProfiles"]), ["a", "b", "c"]);
}

#[tokio::test]
async fn a_pool_has_its_rules() {
    let client = Client::new().await;
    let id = client.id("ContainerService/managedClusters/c");
    client.put(&id, cluster(&[("a", "System")])).await.ok();
    let pool = format!("{id}/agentPools/a");
    let put = async |fields| client.put(&pool, properties(fields)).await;
    assert_eq!(client.delete(&pool).await.error(), (400, "MustDefineAtLeastOneSystemPool"));
    assert_eq!(put(json!({"mode": "User"})).await.error(), (400, "MustDefineAtLeastOneSystemPool"));
    assert_eq!(put(json!({"vmSize": "Standard_B2s"})).await.error(), (400, "PropertyChangeNotAllowed"));

    put(json!({"enableAutoScaling": true, "count": 2, "nodeLabels": {"a": "1"}})).await.ok();
    AZURE.overwrite(&pool, |body| body["properties"]["count"] = json!(5)).unwrap();
    assert_eq!(put(json!({"enableAutoScaling": true, "count": 2})).await.error(), (400, "InvalidParameter"));
    assert_eq!(put(json!({})).await.ok()["properties"]["nodeLabels"], json!({"a": "1"}));
    assert_eq!(put(json!({"nodeLabels": {}})).await.ok()["properties"]["nodeLabels"], json!({}));

    client.put(&format!("{id}/agentPools/b"), properties(json!({"mode": "System"}))).await.ok();
    client.delete(&pool).await.ok();
}

#[tokio::test]
async fn a_cluster_is_in_one_fleet_at_a_time() {
    let client = Client::new().await;
    let member = properties(json!({"clusterResourceId": client.id("ContainerService/managedClusters/c")}));
    let [first, second] = ["a", "b"].map(|fleet| {
        let fleet = client.id(&format!("ContainerService/fleets/{fleet}"));
        AZURE.put(&fleet, located()).unwrap();
        format!("{fleet}/members/m")
    });
    client.put(&first, member.clone()).await.ok();
    assert_eq!(client.put(&second, member.clone()).await.error(), (409, "ClusterAlreadyJoinedAnotherFleet"));
    client.delete(&first).await.ok();
    client.put(&second, member).await.ok();
}

#[tokio::test]
async fn a_role_is_assigned_once_and_for_good() {
    let client = Client::new().await;
    let id =
        |last| client.id(&format!("Authorization/roleAssignments/aaaaaaaa-0000-4000-8000-00000000000{last}"));
    let to = |principal| properties(json!({"principalId": principal, "roleDefinitionId": "/roles/reader"}));
    client.put(&id(1), to("alice")).await.ok();
    client.put(&id(1), to("alice")).await.ok();
    assert_eq!(client.put(&id(2), to("alice")).await.error(), (409, "RoleAssignmentExists"));
    assert_eq!(client.put(&id(1), to("bob")).await.error(), (400, "RoleAssignmentUpdateNotPermitted"));
}

#[tokio::test]
async fn a_subnet_in_use_cannot_be_deleted_in_any_way() {
    let client = Client::new().await;
    let (network, user) = (client.id("Network/virtualNetworks/n"), client.id("Network/networkInterfaces/i"));
    let subnet = format!("{network}/subnets/s");
    client.put(&network, with_properties(json!({"subnets": [{"name": "s"}]}))).await.ok();
    let attached = json!({"ipConfigurations": [{"name": "a", "properties": {"subnet": {"id": subnet}}}]});
    client.put(&user, with_properties(attached)).await.ok();
    for answer in
        [client.delete(&subnet).await, client.delete(&network).await, client.put(&network, located()).await]
    {
        assert_eq!(answer.error(), (400, "InUseSubnetCannotBeDeleted"));
    }
    client.delete(&user).await.ok();
    client.delete(&subnet).await.ok();
}

#[tokio::test]
async fn a_vaults_put_drops_policies_and_its_deletion_keeps_the_name() {
    let client = Client::new().await;
    let id = client.id("KeyVault/vaults/v");
    let policies = json!({"accessPolicies": [{"objectId": "alice", "tenantId": TENANT_ID}]});
    client.put(&id, located()).await.ok();
    client.put(&format!("{id}/accessPolicies/add"), properties(policies.clone())).await.ok();
    assert_eq!(client.get(&id).await.ok()["properties"]["accessPolicies"], policies["accessPolicies"]);
    assert_eq!(client.put(&id, located()).await.ok()["properties"]["accessPolicies"], json!([]));

    client.delete(&id).await.ok();
    assert_eq!(client.put(&id, located()).await.error(), (409, "ConflictError"));
    client.put(&id, with_properties(json!({"createMode": "recover"}))).await.ok();
}

#[tokio::test]
async fn a_storage_account_keeps_network_rules_that_are_left_out() {
    let client = Client::new().await;
    let id = client.id("Storage/storageAccounts/a");
    client.put(&id, with_properties(json!({"networkAcls": {"defaultAction": "Deny"}}))).await.ok();
    assert_eq!(client.put(&id, located()).await.ok()["properties"]["networkAcls"]["defaultAction"], "Deny");
}
