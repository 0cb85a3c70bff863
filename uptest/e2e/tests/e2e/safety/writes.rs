//! What a write carries along, clears and leaves out.

use azure_native_simulator::TENANT_ID;
use serde_json::{Value, json};

use super::lab::{Lab, address_space, until};

pub fn vault() -> Value {
    json!({"sku": {"family": "A", "name": "standard"}})
}

pub fn storage_account() -> Value {
    json!({"kind": "StorageV2", "sku": {"name": "Standard_LRS"}})
}

#[tokio::test]
async fn access_policies_and_custom_domains_made_elsewhere_survive_a_write() {
    let t = Lab::shared().await;
    t.declare_in_group("KeyVault/vault", vault()).await;
    t.declare_in_group("app/ContainerApp/app", json!({"configuration": {"ingress": {"targetPort": 80}}}))
        .await;
    t.all_settled().await;

    let (vault, app) = (t.arm("KeyVault/vaults/vault"), t.arm("App/containerApps/app"));
    let policies = json!([{"tenantId": TENANT_ID, "objectId": "alice", "permissions": {"keys": ["get"]}}]);
    let domains = json!([{"name": "shop.example"}]);
    t.azure().edit(&vault, |body| body["properties"]["accessPolicies"] = policies.clone()).unwrap();
    t.azure()
        .edit(&app, |body| body["properties"]["configuration"]["ingress"]["customDomains"] = domains.clone())
        .unwrap();
    t.change("KeyVault/vault", json!({"enabledForDeployment": true})).await;
    t.change("app/ContainerApp/app", json!({"configuration": {"ingress": {"targetPort": 8080}}})).await;

    assert_eq!(t.read(&vault)["properties"]["accessPolicies"], policies);
    let ingress = &t.read(&app)["properties"]["configuration"]["ingress"];
    assert_eq!((&ingress["customDomains"], &ingress["targetPort"]), (&domains, &json!(8080)));
}

#[tokio::test]
async fn a_creation_sends_what_is_declared_and_no_default() {
    let t = Lab::shared().await;
    t.declare_in_group("KeyVault/vault", vault()).await;
    t.settled("KeyVault/vault").await;
    let sent = t.writes()[0].body.clone().unwrap();
    // The flag keeps the meaning that its omission had at the first released version.
    let expected = json!({"sku": vault()["sku"], "tenantId": TENANT_ID, "enableRbacAuthorization": false});
    assert_eq!(sent["properties"], expected);
    // The specs do have a default here, and it opens the vault.
    assert!(t.read(&t.arm("KeyVault/vaults/vault"))["properties"]["publicNetworkAccess"].is_string());
}

#[tokio::test]
async fn an_update_echoes_no_read_only_field() {
    let t = Lab::shared().await;
    t.seed("Network/virtualNetworks/net", address_space());
    t.seed("Network/virtualNetworks/net/subnets/a", json!({"addressPrefix": "10.0.0.0/24"}));
    t.declare_in_group("VirtualNetwork/net", json!({"flowTimeoutInMinutes": 9})).await;
    t.settled("VirtualNetwork/net").await;
    let (sent, read) = (t.writes()[0].body.clone().unwrap(), t.read(&t.arm("Network/virtualNetworks/net")));
    for pointer in ["/etag", "/properties/resourceGuid", "/properties/subnets/0/properties/provisioningState"]
    {
        assert!(read.pointer(pointer).is_some() && sent.pointer(pointer).is_none(), "{pointer} in {sent}");
    }
}

#[tokio::test]
async fn a_secret_that_no_read_returns_is_put_back_in_an_update() {
    let t = Lab::shared().await;
    let name = "PostgreSQLFlexibleServer/db";
    t.apply("{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: hunter22}}").await;
    let password = json!({"name": "db", "key": "password"});
    t.declare_in_group(
        name,
        json!({"administratorLogin": "admin1", "administratorLoginPasswordSecretRef": password}),
    )
    .await;
    t.settled(name).await;
    t.change(name, json!({"backup": {"backupRetentionDays": 20}})).await;
    t.quiet(2).await;
    assert_eq!(t.writes().len(), 2);
    assert_eq!(
        t.azure().secrets(&t.arm("DBforPostgreSQL/flexibleServers/db"))["administratorLoginPassword"],
        "hunter22"
    );
}

#[tokio::test]
async fn network_rules_taken_out_of_a_storage_account_are_cleared_explicitly() {
    let t = Lab::shared().await;
    let (name, id) = ("StorageAccount/store", t.arm("Storage/storageAccounts/store"));
    let mut fields = storage_account();
    fields["networkAcls"] = json!({"defaultAction": "Deny", "ipRules": [{"value": "192.0.2.1"}]});
    t.declare_in_group(name, fields).await;
    t.settled(name).await;
    t.change(name, json!({"networkAcls": null})).await;
    let rules = &t.read(&id)["properties"]["networkAcls"];
    assert_eq!((&rules["defaultAction"], &rules["ipRules"]), (&json!("Allow"), &json!([])));
}

#[tokio::test]
async fn a_removed_value_that_azure_keeps_is_reported_and_not_sent_for_ever() {
    let t = Lab::shared().await;
    let mut fields = storage_account();
    fields["customDomain"] = json!({"name": "files.example"});
    t.declare_in_group("StorageAccount/store", fields).await;
    t.settled("StorageAccount/store").await;
    t.edit("StorageAccount/store", json!({"customDomain": null})).await;
    let message = t.reason("StorageAccount/store", "UpToDate", "NotKeptByAzure").await.message.unwrap();
    assert!(message.contains("customDomain"), "{message}");
    t.quiet(2).await;
}

#[tokio::test]
async fn odd_numbers_and_unknown_enum_values_still_reach_the_status() {
    let t = Lab::shared().await;
    let fields = json!({"idleTimeoutInMinutes": 8});
    let id = t.seed("Network/publicIPAddresses/ip", fields.clone());
    t.declare_in_group("PublicIPAddress/ip", fields).await;
    for (timeout, version) in [(json!(8.0), "IPv7"), (json!("8"), "IPv8")] {
        let odd = |body: &mut Value| {
            body["properties"]["idleTimeoutInMinutes"] = timeout;
            body["properties"]["publicIPAddressVersion"] = json!(version);
        };
        t.azure().overwrite(&id, odd).unwrap();
        let shows = t
            .wait("PublicIPAddress/ip", version, |ip| ip.at_provider()["publicIPAddressVersion"] == version)
            .await;
        assert!(shows.is_settled(), "{}", shows.summary());
        assert_eq!(shows.at_provider()["idleTimeoutInMinutes"], 8);
    }
    assert!(t.writes().is_empty());
}

#[tokio::test]
async fn a_resource_deleted_behind_our_back_is_made_again() {
    let t = Lab::shared().await;
    let id = t.declare_table("table").await;
    t.settled("RouteTable/table").await;
    t.azure().delete(&id).unwrap();
    until("the table to be back", || t.exists(&id)).await;
    t.settled("RouteTable/table").await;
}
