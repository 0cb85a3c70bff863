//! A resource group that was made by hand.

use azure_native_world::Scope;
use serde_json::{Value, json};

pub const SECRET: &str = "ESTATE-SECRET-MARKER";

/// Each is a string to Azure, and something else to a YAML 1.1 reader unless it is quoted.
pub fn awkward_tags() -> Value {
    json!({"On": "N", "y": "012", "size": "1e3", "sign": "=", "home": "~", "time": "1:30", "day": "2024-01-01", "text": " a\n\n b: #c \n"})
}

/// The ID of `Microsoft.<path>` in the group.
pub fn id(t: &Scope, path: &str) -> String {
    t.id(&format!("resourceGroups/Legacy_RG/providers/Microsoft.{path}")).to_string()
}

pub fn build(t: &Scope) {
    let put = |path: &str, mut body: Value| {
        if path.matches('/').count() == 2 && !path.starts_with("Authorization") {
            body["location"] = "westeurope".into();
        }
        t.azure().put(&id(t, path), body).unwrap();
    };
    let group = json!({"location": "westeurope", "tags": awkward_tags()});
    t.azure().put(t.id("resourceGroups/Legacy_RG").as_str(), group).unwrap();

    let rule = json!({"access": "Allow", "direction": "Inbound", "priority": 100, "protocol": "Tcp", "destinationPortRange": "443"});
    put(
        "Network/networkSecurityGroups/edge",
        json!({"properties": {"securityRules": [{"name": "Allow_HTTPS", "properties": rule}]}}),
    );
    let guarded = json!({"addressPrefix": "10.0.1.0/24", "networkSecurityGroup": {"id": id(t, "Network/networkSecurityGroups/edge")}});
    let subnets = json!([{"name": "nodes", "properties": guarded}, {"name": "db", "properties": {"addressPrefix": "10.0.2.0/24"}}]);
    put(
        "Network/virtualNetworks/hub",
        json!({"properties": {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": subnets}}),
    );

    put("ManagedIdentity/userAssignedIdentities/aks", json!({}));
    let identity = id(t, "ManagedIdentity/userAssignedIdentities/aks");
    let pool = json!({
        "name": "system", "mode": "System", "count": 1, "vmSize": "Standard_D2s_v5",
        "vnetSubnetID": id(t, "Network/virtualNetworks/hub/subnets/nodes"),
    });
    let cluster = json!({
        "identity": {"type": "UserAssigned", "userAssignedIdentities": {&identity: {}}},
        "properties": {"dnsPrefix": "prod", "agentPoolProfiles": [pool]},
    });
    put("ContainerService/managedClusters/prod", cluster);
    let flux =
        json!({"extensionType": "microsoft.flux", "configurationProtectedSettings": {"token": SECRET}});
    put(
        "ContainerService/managedClusters/prod/providers/Microsoft.KubernetesConfiguration/extensions/flux",
        json!({"properties": flux}),
    );

    let grant = json!({
        "principalId": t.azure().get(&identity).unwrap()["properties"]["principalId"],
        "roleDefinitionId": t.id("providers/Microsoft.Authorization/roleDefinitions/4d97b98b-1d4f-4787-a291-c67834d212e7"),
    });
    put("Authorization/roleAssignments/0b5a7f0e-6a51-4a0c-9d0e-3f1c2b7a9e11", json!({"properties": grant}));
}
