//! Faults that users of other Azure controllers have met, on the real catalog.

use azure_native_json::{Value, json};
use azure_native_plan::check_rules;

use crate::rig::{Rig, kind};

fn adopted(name: &str, manifest: Value, azure: Value) -> Rig<'static> {
    Rig { azure: Some(azure), ..Rig::new(kind(name), manifest) }
}

fn created(name: &str, manifest: Value) -> Rig<'static> {
    let mut rig = Rig::new(kind(name), manifest);
    rig.run(1);
    rig
}

#[test]
fn every_kinds_own_rules_are_valid() {
    for entry in azure_native_kinds::all() {
        let kind = entry.decode();
        assert!(
            check_rules(&kind, &kind.rules).is_ok(),
            "{}: {:?}",
            kind.name,
            check_rules(&kind, &kind.rules)
        );
    }
}

#[test]
fn a_pools_filled_in_surge_causes_no_second_write() {
    for manifest in
        [json!({"count": 1}), json!({"upgradeSettings": {}}), json!({"upgradeSettings": {"maxSurge": ""}})]
    {
        let mut rig = Rig::new(kind("containerservice/AgentPool"), manifest);
        let fill = |body: &mut Value| body["properties"]["upgradeSettings"] = json!({"maxSurge": "10%"});
        assert_eq!(rig.run_rewriting(20, fill).len(), 1);
    }
}

#[test]
fn the_last_tag_label_and_taint_are_sent_empty() {
    let mut rig = created(
        "containerservice/AgentPool",
        json!({"tags": {"a": "1"}, "nodeLabels": {"a": "1"}, "nodeTaints": ["a=1:NoSchedule"]}),
    );
    rig.manifest = Default::default();
    assert_eq!(rig.body(), json!({"properties": {"tags": {}, "nodeLabels": {}, "nodeTaints": []}}));
}

#[test]
fn a_storage_accounts_firewall_and_identity_are_cleared_by_a_value() {
    let manifest = json!({"networkAcls": {"defaultAction": "Deny", "ipRules": [{"value": "203.0.113.7"}]}, "identity": {"type": "SystemAssigned"}});
    let mut rig = created("storage/StorageAccount", manifest);
    rig.manifest = Default::default();
    assert_eq!(rig.body()["properties"]["networkAcls"]["defaultAction"], "Allow");
    assert_eq!(rig.body()["identity"], json!({"type": "None"}));
}

#[test]
fn what_was_made_elsewhere_is_carried_along() {
    for (name, list) in [
        ("network/VirtualNetwork", "subnets"),
        ("network/RouteTable", "routes"),
        ("network/NetworkSecurityGroup", "securityRules"),
        ("network/LoadBalancer", "inboundNatRules"),
        ("network/LoadBalancer", "backendAddressPools"),
    ] {
        let azure = json!({"properties": {list: [{"name": "theirs"}]}});
        assert_eq!(
            adopted(name, json!({"tags": {"a": "1"}}), azure.clone()).body()["properties"],
            azure["properties"]
        );
        let both = adopted(name, json!({list: [{"name": "ours"}]}), azure).body();
        let ours = match list {
            "subnets" => json!({"name": "ours", "properties": {"defaultOutboundAccess": true}}),
            _ => json!({"name": "ours"}),
        };
        assert_eq!(both["properties"][list], json!([ours, {"name": "theirs"}]), "{name}");
    }
    for (name, properties) in [
        (
            "keyvault/KeyVault",
            json!({"accessPolicies": [{"objectId": "o", "tenantId": "t", "permissions": {"keys": ["get"]}}]}),
        ),
        (
            "app/ContainerApp",
            json!({"configuration": {"ingress": {"customDomains": [{"name": "example.com"}]}}}),
        ),
    ] {
        let rig = adopted(name, json!({"tags": {"a": "1"}}), json!({"properties": properties}));
        assert_eq!(rig.body()["properties"], properties);
    }
}

#[test]
fn an_autoscaled_pool_is_sent_the_count_that_it_has() {
    let manifest = json!({"enableAutoScaling": true, "count": 1, "maxCount": 9});
    let rig = adopted(
        "containerservice/AgentPool",
        manifest,
        json!({"properties": {"enableAutoScaling": true, "count": 3, "maxCount": 5}}),
    );
    assert_eq!((rig.drift(), &rig.body()["properties"]["count"]), (vec!["maxCount".into()], &json!(3)));
}

#[test]
fn what_azure_grows_by_itself_is_not_drift() {
    let upgraded = json!({"kubernetesVersion": "1.31.2", "autoUpgradeProfile": {"upgradeChannel": "stable"}});
    for (name, manifest, properties) in [
        ("containerservice/ManagedCluster", json!({"kubernetesVersion": "1.30"}), upgraded),
        (
            "containerservice/ManagedCluster",
            json!({"kubernetesVersion": "1.30"}),
            json!({"kubernetesVersion": "1.30.4"}),
        ),
        ("compute/ManagedDisk", json!({"diskSizeGB": 64}), json!({"diskSizeGB": 128})),
        (
            "dbforpostgresql/PostgreSQLFlexibleServer",
            json!({"storage": {"storageSizeGB": 32, "autoGrow": "Enabled"}}),
            json!({"storage": {"storageSizeGB": 64, "autoGrow": "Enabled"}}),
        ),
    ] {
        assert!(adopted(name, manifest, json!({"properties": properties})).plan().in_sync(), "{name}");
    }
}

#[test]
fn a_pools_size_and_an_assignments_principal_are_restricted() {
    for (name, field) in
        [("containerservice/AgentPool", "vmSize"), ("authorization/RoleAssignment", "principalId")]
    {
        let mut rig = created(name, json!({field: "a"}));
        rig.manifest[field] = "b".into();
        assert!(rig.run(5).is_empty());
        assert_eq!(rig.plan().restricted[0].difference.path.to_string(), field);
    }
}

#[test]
fn the_last_user_assigned_identity_is_left_out_rather_than_sent_empty() {
    let identity = json!({"type": "UserAssigned", "userAssignedIdentities": {"/subscriptions/s/a/b": {}}});
    let mut rig = created("storage/StorageAccount", json!({"identity": identity}));
    rig.declare(json!({"identity": {"type": "SystemAssigned"}}));
    assert_eq!(rig.body(), json!({"identity": {"type": "SystemAssigned"}}));
}

#[test]
fn a_sku_is_the_same_in_any_letter_case() {
    let manifest = json!({"sku": {"name": "P1V3", "tier": "PREMIUMV3"}});

    let drift = |name| {
        Rig {
            azure: Some(json!({"sku": {"name": name, "tier": "PremiumV3"}})),
            ..Rig::new(service_plan(), manifest.clone())
        }
        .drift()
    };
    assert_eq!((drift("P1v3"), drift("P2v3")), (vec![], vec!["sku.name".into()]));
}

#[test]
fn a_new_sku_is_sent_without_what_azure_derived_from_the_old_one() {
    let azure =
        json!({"sku": {"name": "S1", "tier": "Standard", "size": "S1", "family": "S", "capacity": 3}});
    let sent = |name| {
        Rig {
            azure: Some(azure.clone()),
            ..Rig::new(service_plan(), json!({"sku": {"name": name}, "tags": {"a": "1"}}))
        }
        .body()
    };
    assert_eq!(sent("S1")["sku"], azure["sku"]);
    assert_eq!(sent("P1v3")["sku"], json!({"name": "P1v3", "capacity": 3}));
}

fn service_plan() -> &'static azure_native_catalog::Kind {
    azure_native_kinds::of_arm_type("Microsoft.Web/serverfarms").next().unwrap().load()
}
