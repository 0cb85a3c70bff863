//! What a read shows in place of a declared value.

use azure_native_json::{Value, json};
use azure_native_plan::Obstacle;

use crate::{behaviours::existing, rig::Rig};

fn is_in_sync(kind: &str, manifest: &Value, properties: &Value) -> bool {
    Rig { secrets: None, ..existing(kind, manifest.clone(), properties.clone()) }.plan().in_sync()
}

#[test]
fn a_respelling_is_no_drift_and_another_value_is() {
    let ranges = |list: &[&str]| json!({"snat": {"privateRanges": list}});
    let private = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"];
    let size =
        |size, is_partitioned| json!({"maxSizeInMegabytes": size, "enablePartitioning": is_partitioned});
    let parameter = |shown: Value| json!({"parameters": {"p": shown}});
    for (kind, declared, same, other) in [
        ("apimanagement/ServiceApi", json!({"path": "/a/b"}), json!({"path": "a/b"}), json!({"path": "ab"})),
        (
            "network/DnsResolverDomainList",
            json!({"domains": ["a.com", "b.com."]}),
            json!({"domains": ["b.com.", "a.com."]}),
            json!({"domains": ["a.com."]}),
        ),
        ("network/FirewallPolicy", ranges(&["IANAPrivateRanges"]), ranges(&private), ranges(&private[1..])),
        (
            "servicebus/NamespaceQueue",
            json!({"maxSizeInMegabytes": 5120}),
            size(81920, true),
            size(81920, false),
        ),
        (
            "resources/TemplateDeployment",
            parameter(json!({"value": "a"})),
            parameter(json!({"type": "SecureString"})),
            parameter(json!({"type": "String"})),
        ),
    ] {
        assert!(is_in_sync(kind, &declared, &same) && !is_in_sync(kind, &declared, &other), "{kind}");
    }
}

#[test]
fn a_new_declaration_is_sent_though_azures_value_could_be_its_respelling() {
    let size = |size| json!({"maxSizeInMegabytes": size, "enablePartitioning": true});
    let mut queue = existing("servicebus/NamespaceQueue", size(81920), size(81920));
    queue.look();
    queue.declare(size(5120));
    assert_eq!(queue.drift(), ["maxSizeInMegabytes"]);
}

#[test]
fn a_machine_is_taken_for_deallocated_only_if_it_lacks_its_disks_type() {
    let disk = |disk: Value| json!({"storageProfile": {"osDisk": disk}});
    let declared = disk(json!({"diskSizeGB": 30, "managedDisk": {"storageAccountType": "Premium_LRS"}}));
    assert!(is_in_sync("compute/VirtualMachine", &declared, &disk(json!({"managedDisk": {}}))));
    assert!(is_in_sync("compute/VirtualMachine", &declared, &disk(json!({"diskSizeGB": 30}))));
    assert!(!is_in_sync("compute/VirtualMachine", &declared, &disk(json!({"diskSizeGB": 20}))));
    let running = disk(json!({"managedDisk": {"storageAccountType": "Premium_LRS"}}));
    assert!(!is_in_sync("compute/VirtualMachine", &declared, &running));
}

#[test]
fn a_word_that_masks_a_header_is_neither_drift_nor_sent_back() {
    const KIND: &str = "eventgrid/EventSubscription";
    let header = |value| json!({"name": "key", "type": "Static", "value": value, "isSecret": true});
    let shown = json!({"name": "key", "type": "Static", "properties": {"value": "Hidden", "isSecret": true}});
    let shown = json!({"destination": {"endpointType": "EventHub", "properties": {"deliveryAttributeMappings": [shown]}}});
    let declared =
        json!({"destination": {"endpointType": "EventHub", "deliveryAttributeMappings": [header("real")]}});
    assert!(is_in_sync(KIND, &declared, &shown));

    let mut imported = json!({"destination": {"deliveryAttributeMappings": [header("Hidden")]}});
    assert!(existing(KIND, imported.clone(), shown.clone()).plan().in_sync());
    imported["labels"] = json!(["a"]);
    let writes = existing(KIND, imported, shown.clone()).plan().writes;
    assert!(writes.iter().all(|write| !json!(write.body).to_string().contains("destination")));

    let plan = existing(KIND, json!({"labels": ["a"]}), shown).plan();
    let is_sent = !plan.writes.is_empty();
    assert!(is_sent || matches!(plan.restricted[0].obstacle, Obstacle::WouldWipe(_)));
    assert!(plan.writes.iter().all(|write| !format!("{write:?}").contains("destination")));
}
