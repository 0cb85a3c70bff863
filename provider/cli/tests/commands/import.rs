use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{Folder, GROUP, Run, id, network, subnet};

/// Also checks that `diff` finds the result in sync, and resolves every reference in it.
#[track_caller]
fn import(azure: Value, flags: &str) -> Run {
    let folder = Folder::new().with("azure.json", azure);
    let command = format!("import --from-json azure.json{flags}");
    let yaml = folder.run(&command).exits(0).out;
    let folder = folder.with("out.yaml", yaml);
    let reports = folder.run("diff -f out.yaml --observed azure.json -o json").exits(0).json();
    let run = folder.run(&format!("{command} -o json"));
    assert_eq!(reports.as_array().unwrap().len(), run.json().as_array().unwrap().len());
    assert!(
        reports.as_array().unwrap().iter().all(|report| report["unresolved"] == json!([])),
        "{reports:#}"
    );
    run
}

fn fields(manifests: &Value, name: &str) -> Value {
    let manifest = manifests.as_array().unwrap().iter().find(|manifest| manifest["metadata"]["name"] == name);
    manifest.unwrap_or_else(|| panic!("no {name} in {manifests:#}"))["spec"]["forProvider"].clone()
}

#[test]
fn a_resource_becomes_an_observer_with_its_writable_fields() {
    let expected = json!([{
        "apiVersion": "network.azurenative.m.crossplane.io/v1beta1",
        "kind": "Subnet",
        "metadata": {"name": "hub-web-1", "namespace": "team", "annotations": {"crossplane.io/external-name": "Web_1"}},
        "spec": {
            "managementPolicies": ["Observe"],
            "forProvider": {
                "virtualNetworkId": id("virtualNetworks/hub"),
                "addressPrefix": "10.0.1.0/24",
                "networkSecurityGroup": {"id": id("networkSecurityGroups/edge")},
            },
        },
    }]);
    assert_eq!(import(subnet("Web_1"), " -n team").json(), expected);
    assert_eq!(import(subnet("web"), " --manage").json()[0]["spec"]["managementPolicies"], json!(["*"]));
}

#[test]
fn resources_are_linked_and_each_child_is_given_once() {
    let mut hub = network();
    hub["properties"]["subnets"] = json!([subnet("web"), subnet("inline")]);
    let edge =
        json!({"id": id("networkSecurityGroups/edge").to_uppercase(), "location": "x", "properties": {}});
    let manifests =
        import(json!([subnet("web"), hub, edge, {"id": GROUP, "location": "x"}]), " --manage").json();
    assert_eq!(manifests[0]["kind"], "ResourceGroup");
    let (hub, guard) = (fields(&manifests, "hub"), json!({"idRef": {"name": "edge"}}));
    assert_eq!(
        (&hub["resourceGroupNameRef"], &hub["subscriptionId"]),
        (&json!({"name": "prod-rg"}), &Value::Null)
    );
    assert_eq!(
        hub["subnets"],
        json!([{"name": "inline", "addressPrefix": "10.0.1.0/24", "networkSecurityGroup": guard}])
    );
    let web = json!({"virtualNetworkIdRef": {"name": "hub"}, "addressPrefix": "10.0.1.0/24", "networkSecurityGroup": guard});
    assert_eq!(fields(&manifests, "hub-web"), web);
}

#[test]
fn links_close_no_circle() {
    let peered = |own: &str, other: &str| {
        let peering = json!({"name": "p", "properties": {"remoteVirtualNetwork": {"id": id(&format!("virtualNetworks/{other}"))}}});
        json!({"id": id(&format!("virtualNetworks/{own}")), "properties": {"virtualNetworkPeerings": [peering]}})
    };
    let manifests = import(json!([peered("a", "b"), peered("b", "a")]), "").json();
    let remote = |name| fields(&manifests, name)["virtualNetworkPeerings"][0]["remoteVirtualNetwork"].clone();
    assert_eq!(remote("a")["idRef"]["name"], "b");
    assert_eq!(remote("b"), json!({"id": id("virtualNetworks/a")}));
}

#[test]
fn an_id_inside_the_resource_itself_becomes_relative() {
    let rule = json!({"name": "r", "properties": {"probe": {"id": id("loadBalancers/lb/probes/tcp")}}});
    let manifests =
        import(json!({"id": id("loadBalancers/lb"), "properties": {"loadBalancingRules": [rule]}}), "")
            .json();
    assert_eq!(fields(&manifests, "lb")["loadBalancingRules"][0]["probe"]["id"], "./probes/tcp");
}

#[test]
fn names_are_valid_and_unique_whatever_azure_allows() {
    let long = "x".repeat(80);
    let names = ["a_b", "A.b", "a-b", "日本", "中国", "012", "_on_", &long, &format!("{long}y")];
    let tables = names.map(|name| json!({"id": id(&format!("routeTables/{name}")), "properties": {}}));
    let manifests = import(json!(tables), "").json();
    let chosen: BTreeSet<_> =
        manifests.as_array().unwrap().iter().map(|it| it["metadata"]["name"].as_str().unwrap()).collect();
    assert_eq!(chosen.len(), names.len());
    for name in chosen {
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        };
        assert!(name.len() <= 63 && name.split('-').all(is_word), "{name}");
    }
}

#[test]
fn secrets_unknown_fields_and_unknown_types_are_dropped_aloud() {
    let connection = json!({"id": id("connections/c"), "resourceGroup": "Prod_RG", "properties": {"sharedKey": "MARKER", "novelty": 1}});
    let run = import(json!([connection, {"id": id("novelties/n")}]), "");
    assert!(!format!("{run:?}").contains("MARKER"));
    run.remarks("declare them as sharedKeySecretRef")
        .remarks("does not take: novelty\n")
        .remarks("Microsoft.Network/novelties");
}

#[test]
fn a_mask_is_not_imported_as_a_value() {
    let header =
        json!({"name": "key", "type": "Static", "properties": {"value": "Hidden", "isSecret": true}});
    let hub = json!({"endpointType": "EventHub", "properties": {"deliveryAttributeMappings": [header]}});
    let linked = json!({"connectionString": {"type": "SecureString", "value": "**********"}});
    for (path, properties, mask) in [
        ("EventGrid/eventSubscriptions/s", json!({"destination": hub}), "Hidden"),
        (
            "DataFactory/factories/f/linkedservices/s",
            json!({"type": "AzureStorage", "typeProperties": linked}),
            "***",
        ),
    ] {
        let resource = json!({"id": format!("{GROUP}/providers/Microsoft.{path}"), "properties": properties});
        let run = import(resource, " --manage").remarks(".value; give the values by spec.valuesFrom");
        assert!(!run.out.contains(mask), "{}", run.out);
    }
}

#[test]
fn a_resource_that_lacks_a_required_field_stays_an_observer() {
    let run = import(json!({"id": GROUP}), " --manage").remarks("the required location");
    assert_eq!(run.json()[0]["spec"]["managementPolicies"], json!(["Observe"]));
}

#[test]
fn excluding_a_kind_excludes_its_children() {
    let manifests =
        import(json!([{"id": GROUP}, network(), subnet("web")]), " --exclude virtualnetworks.network.*")
            .json();
    assert_eq!(manifests.as_array().unwrap().len(), 1);
}

#[test]
fn what_cannot_be_imported_is_an_error() {
    let folder = Folder::new().with("bare.json", json!({"location": "x"})).with("none.json", json!([]));
    folder.run("import --from-json bare.json").exits(2).remarks("has no `id`");
    folder.run("import --from-json none.json").exits(2).remarks("nothing to import");
    folder
        .run(&format!("import {}", id("virtualNetwork/a")))
        .exits(2)
        .remarks("did you mean `Microsoft.Network/virtualNetworks`?");
    folder.run("import hub").exits(2).remarks("must start with `/`");
}
