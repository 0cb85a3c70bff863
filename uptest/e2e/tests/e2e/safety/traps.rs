//! One edit or deletion for each type that refuses, or passes over, what the others take.

use serde_json::{Value, json};

use super::lab::{Lab, address_space};

/// Declares an object, and waits until Azure matches it without having refused anything.
async fn lands(t: &Lab, name: &str, fields: Value) {
    t.declare(name, fields).await;
    t.settled(name).await;
    assert_eq!(t.refusals(), [""; 0]);
}

fn tagged(mut fields: Value) -> Value {
    fields["tags"] = json!({"a": "b"});
    super::lab::in_group(fields)
}

#[tokio::test]
async fn an_immutability_policy_comes_and_goes_by_its_etag() {
    const POLICY: &str = "BlobContainerImmutabilityPolicy/default";
    let t = Lab::shared().await;
    t.seed("Storage/storageAccounts/store", json!({}));
    let container = t.seed("Storage/storageAccounts/store/blobServices/default/containers/logs", json!({}));
    lands(&t, POLICY, json!({"blobContainerId": container, "immutabilityPeriodSinceCreationInDays": 7}))
        .await;
    t.remove(POLICY).await;
    assert_eq!((t.ever_deleted(), t.refusals()), (vec!["default".to_owned()], Vec::new()));
}

#[tokio::test]
async fn a_compute_is_deleted_with_its_query() {
    const COMPUTE: &str = "machinelearningservices/WorkspaceCompute/cpu";
    let t = Lab::shared().await;
    let workspace = t.seed("MachineLearningServices/workspaces/ml", json!({}));
    lands(&t, COMPUTE, json!({"workspaceId": workspace, "computeType": "AmlCompute"})).await;
    t.remove(COMPUTE).await;
    assert_eq!(t.ever_deleted(), ["cpu"]);
}

#[tokio::test]
async fn an_environment_is_tagged_without_its_hidden_key() {
    let t = Lab::shared().await;
    let logs = json!({"logAnalyticsConfiguration": {"customerId": "c", "sharedKey": "k"}});
    t.seed("App/managedEnvironments/apps", json!({"appLogsConfiguration": logs}));
    lands(&t, "app/ManagedEnvironment/apps", tagged(json!({}))).await;
}

#[tokio::test]
async fn a_gateway_changes_and_keeps_an_undeclared_certificate() {
    let t = Lab::shared().await;
    let certificate = json!({"name": "tls", "properties": {"data": "pfx", "password": "p"}});
    let id = t.seed("Network/applicationGateways/edge", json!({"sslCertificates": [certificate]}));
    lands(&t, "ApplicationGateway/edge", tagged(json!({"enableHttp2": true}))).await;
    assert_eq!(t.azure().secrets(&id)["sslCertificates[0].data"], "pfx");
}

#[tokio::test]
async fn a_secret_header_outlives_an_edit_of_the_labels() {
    let t = Lab::shared().await;
    let header = json!({"name": "key", "type": "Static", "properties": {"value": "real", "isSecret": true}});
    let destination =
        json!({"endpointType": "EventHub", "properties": {"deliveryAttributeMappings": [header]}});
    let id = t.arm("EventGrid/eventSubscriptions/hook");
    t.azure().put(&id, json!({"properties": {"destination": destination}})).unwrap();
    lands(&t, "eventgrid/EventSubscription/hook", json!({"scopeId": t.group(), "labels": ["a"]})).await;
    let sent = t.writes_to(&id)[0].body.clone().unwrap();
    assert!(!sent.to_string().contains("Hidden"), "{sent}");
}

#[tokio::test]
async fn a_recovered_vault_and_a_restored_account_take_an_edit() {
    let t = Lab::shared().await;
    let sku = json!({"family": "A", "name": "standard"});
    t.seed("KeyVault/vaults/recovered", json!({"sku": sku}));
    let vault = json!({"sku": sku, "createMode": "recover", "enablePurgeProtection": false});
    lands(&t, "KeyVault/recovered", tagged(vault)).await;
    t.seed("CognitiveServices/accounts/ai", json!({}));
    lands(&t, "cognitiveservices/Account/ai", tagged(json!({"restore": true}))).await;
}

#[tokio::test]
async fn a_service_with_an_identity_takes_an_edit() {
    let t = Lab::shared().await;
    let identities = json!({t.arm("ManagedIdentity/userAssignedIdentities/app"): {}});
    let (sku, publisher) = (
        json!({"name": "Basic", "capacity": 1}),
        json!({"publisherEmail": "a@example.com", "publisherName": "a"}),
    );
    let identity = json!({"type": "UserAssigned", "userAssignedIdentities": identities});
    let service =
        json!({"location": "westeurope", "sku": sku, "identity": identity, "properties": publisher});
    t.azure().put(&t.arm("ApiManagement/service/gate"), service).unwrap();
    let mut fields = tagged(publisher);
    fields["sku"] = sku;
    lands(&t, "apimanagement/Service/gate", fields).await;
}

#[tokio::test]
async fn a_database_rests_at_its_objective_and_moves_into_a_pool() {
    let t = Lab::shared().await;
    let server = t.seed("Sql/servers/sql", json!({}));
    let place = json!({"serverId": server, "location": "westeurope"});
    let with = |key: &str, value: Value| {
        let mut fields = place.clone();
        fields[key] = value;
        fields
    };
    lands(&t, "sql/ServerDatabase/own", with("sku", json!({"name": "S0"}))).await;
    t.azure()
        .put(&format!("{server}/databases/pooled"), json!({"location": "westeurope", "sku": {"name": "S1"}}))
        .unwrap();
    lands(&t, "sql/ServerDatabase/pooled", with("elasticPoolId", format!("{server}/elasticPools/p").into()))
        .await;
}

#[tokio::test]
async fn a_diagnostic_setting_moves_from_categories_to_a_group() {
    let t = Lab::shared().await;
    let categories = json!({"properties": {"logs": [{"category": "Audit", "enabled": false}]}});
    t.azure().put(&t.arm("Insights/diagnosticSettings/logs"), categories).unwrap();
    let logs = json!([{"categoryGroup": "allLogs", "enabled": true}]);
    lands(&t, "DiagnosticSetting/logs", json!({"scopeId": t.group(), "logs": logs})).await;
}

#[tokio::test]
async fn a_peering_takes_up_the_other_networks_addresses() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let behind = json!({"peeringSyncLevel": "LocalNotInSync"});
    t.seed("Network/virtualNetworks/net/virtualNetworkPeerings/hub", behind);
    let fields = json!({"virtualNetworkId": network, "peeringSyncLevel": "FullyInSync"});
    lands(&t, "VirtualNetworkPeering/hub", fields).await;
}

#[tokio::test]
async fn a_subnet_gains_a_second_prefix() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    t.seed("Network/virtualNetworks/net/subnets/web", json!({"addressPrefix": "10.0.0.0/24"}));
    let prefixes = ["10.0.0.0/24", "10.0.1.0/24"];
    lands(&t, "Subnet/web", json!({"virtualNetworkId": network, "addressPrefixes": prefixes})).await;
}

#[tokio::test]
async fn a_workspace_gets_its_default_rule_after_its_creation() {
    let t = Lab::shared().await;
    let fields = json!({"defaultDataCollectionRuleResourceId": t.arm("Insights/dataCollectionRules/all")});
    lands(&t, "LogAnalyticsWorkspace/logs", tagged(fields)).await;
}
