use std::fs::File;

use serde_json::{Value, json};

use crate::{Folder, GROUP, NETWORK, Run, id, manifest, network, subnet};

const DIFF: &str = "diff -f a.yaml --observed azure.json";

fn folder(manifests: impl ToString, azure: &Value) -> Folder {
    Folder::new().with("a.yaml", manifests).with("azure.json", azure)
}

#[track_caller]
fn report(manifests: impl ToString, azure: &Value, code: i32) -> Value {
    folder(manifests, azure).run(&format!("{DIFF} -o json")).exits(code).json()
}

fn network_manifest() -> Value {
    serde_saphyr::from_str(NETWORK).unwrap()
}

#[test]
fn what_azure_added_or_respelt_is_in_sync() {
    let report = &report(NETWORK, &network(), 0)[0];
    assert_eq!((&report["id"], &report["action"]), (&json!(id("virtualNetworks/hub")), &json!("none")));
    assert_eq!((&report["differences"], &report["requests"]), (&json!([]), &json!([])));
}

#[test]
fn numbers_of_full_precision_equal_themselves() {
    let numbers: Value = (1..300).map(|n| (format!("n{n}"), f64::from(n).sqrt() * 1.1)).collect();
    let (mut manifest, mut azure) = (network_manifest(), network());
    manifest["spec"]["forProvider"]["armBody"] = json!({"properties": {"weights": numbers}});
    azure["properties"]["weights"] = numbers;
    assert_eq!(report(manifest, &azure, 0)[0]["differences"], json!([]));
}

#[test]
fn drift_shows_both_values_and_the_merged_request() {
    let changed = NETWORK.replace("café", "web");
    let report = &report(&changed, &network(), 1)[0];
    assert_eq!(report["action"], "update");
    assert_eq!(report["differences"], json!([{"path": "tags.team", "declared": "web", "observed": "café"}]));
    let request = &report["requests"][0];
    assert_eq!(request["method"], "PUT");
    assert!(request["url"].as_str().unwrap().starts_with(&id("virtualNetworks/hub?api-version=20")));
    assert_eq!(request["body"]["tags"], json!({"team": "web", "byPolicy": "yes"}));
    assert_eq!(request["body"]["properties"]["subnets"][0]["name"], "web");

    let folder = folder(&changed, &network());
    folder
        .run(DIFF)
        .exits(1)
        .prints("~ VirtualNetwork default/hub: to update\n    ~ tags.team: \"café\" -> \"web\"\n");
    Run::of(folder.command(DIFF).env("CLICOLOR_FORCE", "1")).prints("\x1b[32m\"web\"");
}

#[test]
fn an_inline_child_is_skipped_and_named_only_if_its_object_manages_it() {
    let mut parent = network_manifest();
    parent["spec"]["forProvider"]["subnets"] = json!([{"name": "web", "addressPrefix": "10.0.99.0/24"}]);
    for (policy, action, note) in [("Observe", "update", false), ("*", "none", true)] {
        let mut child = parent.clone();
        (child["kind"], child["metadata"]["name"]) = (json!("Subnet"), json!("web"));
        child["spec"] = json!({"managementPolicies": [policy], "forProvider": {"virtualNetworkId": id("virtualNetworks/hub")}});
        let reports =
            folder(json!([parent, child]), &json!([network()])).run(&format!("{DIFF} -o json")).json();
        let report =
            reports.as_array().unwrap().iter().find(|it| it["id"] == id("virtualNetworks/hub")).unwrap();
        assert_eq!((&report["action"], &report["inSync"]), (&json!(action), &json!(false)), "{report}");
        assert_eq!(report["notes"].to_string().contains("subnets/web"), note, "{report}");
    }
}

#[test]
fn a_field_is_removed_only_if_it_was_declared_before() {
    let folder =
        folder(NETWORK.replace("    tags:\n      team: café\n", ""), &network()).with("old.yaml", NETWORK);
    folder.run(DIFF).exits(0);
    let run = folder.run(&format!("{DIFF} --previous old.yaml -o json")).exits(1);
    assert_eq!(run.json()[0]["requests"][0]["body"]["tags"], json!({"byPolicy": "yes"}));
}

#[test]
fn creations_are_planned_through_references_in_any_order() {
    let manifests = json!([
        manifest(
            "network/Subnet",
            "web",
            json!({"virtualNetworkIdSelector": {}, "addressPrefix": "10.0.1.0/24"})
        ),
        manifest(
            "network/VirtualNetwork",
            "hub",
            json!({"resourceGroupNameRef": {"name": "g"}, "location": "x"})
        ),
        manifest("resources/ResourceGroup", "g", json!({"location": "x", "subscriptionId": "s"})),
    ]);
    let report = &report(manifests, &json!([]), 1)[0];
    assert_eq!(report["action"], "create");
    assert_eq!(
        report["id"],
        "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/hub/subnets/web"
    );
    let properties = json!({"addressPrefix": "10.0.1.0/24", "defaultOutboundAccess": true});
    assert_eq!(report["requests"][0]["body"], json!({ "properties": properties }));
}

#[test]
fn an_unresolved_reference_is_named_and_is_neither_drift_nor_a_removal() {
    let place = json!({"name": "hub"});
    let now = json!({"virtualNetworkIdRef": place, "networkSecurityGroup": {"idRef": {"name": "edge"}}});
    let before = json!({"virtualNetworkIdRef": place, "networkSecurityGroup": {"id": id("networkSecurityGroups/edge")}});
    let folder = folder(manifest("network/Subnet", "web", now), &subnet("web"))
        .with("old.yaml", manifest("network/Subnet", "web", before));
    let run = folder.run(&format!("{DIFF} --previous old.yaml")).exits(0);
    run.prints(
        "spec.forProvider.networkSecurityGroup.idRef: there is no NetworkSecurityGroup named \"edge\"",
    );
}

#[test]
fn an_unresolved_item_does_not_shorten_its_list_or_hide_other_drift() {
    let subnets = |prefix| json!([{"name": "web", "addressPrefix": prefix, "ipAllocations": [{"idRef": {"name": "x", "kind": "IPAllocation"}}, {"id": "/a/b"}]}]);
    let mut azure = network();
    azure["properties"]["subnets"][0]["properties"]["ipAllocations"] =
        json!([{"id": "/a/x"}, {"id": "/a/b"}]);
    let mut manifest = network_manifest();
    manifest["spec"]["forProvider"]["subnets"] = subnets("10.0.1.0/24");
    report(&manifest, &azure, 0);
    manifest["spec"]["forProvider"]["subnets"] = subnets("10.0.2.0/24");
    let report = &report(&manifest, &azure, 1)[0];
    let sent = &report["requests"][0]["body"]["properties"]["subnets"][0]["properties"];
    assert_eq!(sent["ipAllocations"], json!([{"id": "/a/x"}, {"id": "/a/b"}]));
}

#[test]
fn a_manifest_that_cannot_be_placed_is_an_error_and_the_rest_are_still_compared() {
    let lost = manifest("network/RouteTable", "t", json!({"resourceGroupNameRef": {"name": "nowhere"}}));
    let run = folder(json!([lost, network_manifest()]), &network()).run(DIFF).exits(2);
    run.prints("1 not compared; 1 in sync").remarks("no ResourceGroup named \"nowhere\"");
}

#[test]
fn a_child_is_found_in_its_parents_body_and_what_is_not_there_is_skipped() {
    let web = manifest(
        "network/Subnet",
        "web",
        json!({"virtualNetworkIdRef": {"name": "hub"}, "addressPrefix": "10.0.9.0/24"}),
    );
    let group = manifest("resources/ResourceGroup", "other", json!({}));
    let run = folder(json!([network_manifest(), web, group]), &network()).run(DIFF).exits(1);
    run.prints("1 to update; 1 in sync").remarks("skipped ResourceGroup default/other");
}

#[test]
fn the_status_that_kubectl_prints_supplies_references_and_the_pin() {
    let mut object = manifest("network/Subnet", "web", json!({"virtualNetworkIdRef": {"name": "hub"}}));
    object["status"] = json!({"pinnedId": id("virtualNetworks/hub/subnets/web"), "fromALaterRelease": 1});
    object["metadata"]["creationTimestamp"] = "2025-01-01T00:00:00Z".into();
    let list = |object: &Value| json!({"apiVersion": "v1", "kind": "List", "items": [object]});
    assert_eq!(report(list(&object), &json!([]), 1)[0]["id"], id("virtualNetworks/hub/subnets/web"));
    object["metadata"]["deletionTimestamp"] = "2025-01-02T00:00:00Z".into();
    assert_eq!(report(list(&object), &subnet("web"), 1)[0]["requests"][0]["method"], "DELETE");
    object["spec"]["forProvider"] = json!({"virtualNetworkId": id("virtualNetworks/other")});
    folder(list(&object), &subnet("web")).run(DIFF).exits(2).remarks("a resource cannot move");
}

#[test]
fn an_observer_or_a_paused_object_has_drift_and_no_request() {
    let drifted = NETWORK.replace("café", "web");
    let observer = format!("{drifted}  managementPolicies: [Observe]\n");
    let paused =
        drifted.replace("  name: hub\n", "  name: hub\n  annotations: {crossplane.io/paused: 'true'}\n");
    for text in [observer, paused] {
        let report = &report(text, &network(), 1)[0];
        assert_eq!((&report["action"], &report["requests"]), (&json!("none"), &json!([])));
        assert_eq!(report["differences"][0]["path"], "tags.team");
    }
}

#[test]
fn the_rules_of_its_own_config_apply() {
    let config = |name| {
        format!(
            "{}---\napiVersion: azurenative.m.crossplane.io/v1beta1\nkind: ClusterProviderConfig\nmetadata: {{name: {name}}}\n\
             spec: {{credentials: {{source: Secret}}, diff: {{rules: [{{path: tags.team, compare: Ignore}}]}}}}\n",
            NETWORK.replace("café", "web")
        )
    };
    report(config("default"), &network(), 0);
    report(config("another"), &network(), 1);
}

#[test]
fn secrets_are_listed_apart_and_never_printed() {
    let fields = json!({"resourceGroupName": "Prod_RG", "tags": {"a": "b"}, "sharedKeySecretRef": {"name": "s", "key": "k"}});
    let kind = azure_native_kinds::of_arm_type("Microsoft.Network/connections").next().unwrap().kind;
    let connection = manifest(&format!("network/{kind}"), "c", fields);
    let azure = json!({"id": id("connections/c"), "properties": {"sharedKey": "MARKER", "authorizationKey": "MARKER"}});
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}, "stringData": {"k": "MARKER"}});
    let folder = folder(json!([secret, connection]), &azure);
    for format in ["text", "json"] {
        let run = folder
            .run(&format!("{DIFF} -o {format}"))
            .exits(1)
            .prints("sharedKeySecretRef")
            .remarks("Secret (v1)");
        assert!(!format!("{run:?}").contains("MARKER"), "{run:?}");
    }
}

#[test]
fn directories_several_files_and_standard_input_are_read() {
    let group = manifest("resources/ResourceGroup", "g", json!({})).to_string();
    let group = group
        .replace(r#""name":"g""#, r#""name":"g","annotations":{"crossplane.io/external-name":"Prod_RG"}"#);
    let folder = Folder::new()
        .with("all/deep/net.yml", format!("---\n# nothing\n---\n{NETWORK}---\n"))
        .with("all/group.json", group)
        .with("all/README.md", "# no manifest")
        .with("all/.github/ci.yaml", "on: push")
        .with("azure.json", json!({"value": [network(), {"id": GROUP}]}));
    for files in [
        "all",
        "all/group.json -f all/deep",
        "all/group.json all/deep/net.yml",
        "all -f all/group.json",
        "- -f all/deep",
    ] {
        let mut command = folder.command(&format!("diff -f {files} --observed azure.json"));
        Run::of(command.stdin(File::open(folder.0.path().join("all/group.json")).unwrap()))
            .exits(0)
            .prints("2 in sync");
    }
}

#[test]
fn files_saved_on_windows_read_the_same() {
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let folder = Folder::new().with_bytes("a.yaml", &encode(marked(NETWORK)));
        folder.with_bytes("azure.json", &encode(marked(&format!("{:#}", network())))).run(DIFF).exits(0);
    }
}

#[test]
fn json_manifests_may_have_tabs_and_escapes() {
    let text = format!("{:#}", network_manifest()).replace("  ", "\t").replace("café", r"\ud83d\ude00\/");
    assert_eq!(report(text, &network(), 1)[0]["differences"][0]["declared"], "😀/");
}
