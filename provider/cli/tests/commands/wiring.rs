//! `valuesFrom`, names and relative IDs in `diff` and `import`.

use serde_json::{Value, json};

use crate::{Folder, GROUP, Run, id, manifest, network};

fn table(name: &str, values: Value) -> Value {
    let mut table = manifest(
        "network/RouteTable",
        name,
        json!({"resourceGroupName": "Prod_RG", "location": "westeurope"}),
    );
    table["spec"]["valuesFrom"] = values;
    table
}

fn diff(manifests: Value, azure: Value, flags: &str) -> Run {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": manifests});
    let folder = Folder::new().with("in.json", list).with("azure.json", azure);
    let subscription = GROUP.split('/').nth(2).unwrap();
    folder.run(&format!("diff -f in.json --observed azure.json --subscription {subscription}{flags}"))
}

#[test]
fn diff_resolves_values_among_the_manifests_and_shows_no_secret() {
    let values = json!([
        {"path": "tags.team", "resourceRef": {"kind": "VirtualNetwork", "name": "hub", "fieldPath": "tags.team"}},
        {"path": "tags.owner", "configMapKeyRef": {"name": "team", "key": "owner"}, "template": "team-{{ .value }}"},
        {"path": "tags.token", "secretKeyRef": {"name": "keys", "key": "token"}},
    ]);
    let hub = manifest("network/VirtualNetwork", "hub", json!({"resourceGroupName": "Prod_RG"}));
    let map = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "team"}, "data": {"owner": "red"}});
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "keys"}, "stringData": {"token": "marker-new"}});
    let azure = json!([network(), {"id": id("routeTables/routes"), "location": "westeurope", "tags": {"token": "marker-old"}}]);
    for manifests in [
        json!([table("routes", values.clone()), hub, map, secret]),
        json!([table("routes", values), hub, map]),
    ] {
        let (text, json) =
            (diff(manifests.clone(), azure.clone(), "").exits(1), diff(manifests, azure.clone(), " -o json"));
        assert_eq!(
            json.json()[0]["requests"][0]["body"]["tags"],
            json!({"team": "café", "owner": "team-red", "token": "(secret)"})
        );
        assert!(!format!("{text:?} {json:?}").contains("marker"), "{text:?} {json:?}");
    }
}

#[test]
fn diff_refuses_a_circle_a_wrong_path_and_a_bad_output() {
    let from = |other: &str| json!([{"path": "tags.a", "resourceRef": {"kind": "RouteTable", "name": other, "fieldPath": "tags.a"}}]);
    let azure = json!(
        ["one", "two"].map(|name| json!({"id": id(&format!("routeTables/{name}")), "tags": {"a": "b"}}))
    );
    diff(json!([table("one", from("two")), table("two", from("one"))]), azure.clone(), "")
        .exits(2)
        .remarks("in a circle");
    let wrong = json!([{"path": "tagz.a", "secretKeyRef": {"name": "a", "key": "b"}}]);
    diff(json!([table("one", wrong)]), azure.clone(), "").exits(2).remarks("spec.valuesFrom[0]");
    let mut guessed = table("one", json!([]));
    guessed["spec"]["forProvider"]["routes"] =
        json!([{"nextHopType": "None", "nextHopIpAddressRef": {"name": "a"}}]);
    diff(json!([guessed]), azure.clone(), "").exits(2).remarks("use `spec.valuesFrom`");
    let mut exporting = table("one", json!([]));
    exporting["spec"]["outputs"] = json!([{"key": "url", "template": "{{ .atProvider"}]);
    diff(json!([exporting]), azure, "").exits(2).remarks(r#"spec.outputs[0] ("url")"#);
}

#[test]
fn import_links_values_that_are_no_ids_and_writes_a_siblings_id_relative() {
    let account = format!("{GROUP}/providers/Microsoft.DocumentDB/databaseAccounts/db");
    let principal = "5f0c1a52-7c1e-4a44-9c55-0d6f4f1f7a01";
    let azure = json!([
        {"id": format!("{GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app"), "location": "x", "properties": {"principalId": principal}},
        {"id": format!("{account}/sqlRoleAssignments/{principal}"), "properties": {"principalId": principal, "roleDefinitionId": format!("{account}/sqlRoleDefinitions/2")}},
        {"id": format!("{GROUP}/providers/Microsoft.Sql/servers/sql"), "location": "x", "properties": {"administrators": {"sid": principal, "tenantId": principal}}},
    ]);
    let folder = Folder::new().with("azure.json", azure);
    let imported = folder
        .run("import --from-json azure.json")
        .exits(0)
        .prints("../sqlRoleDefinitions/2")
        .prints("sidRef");
    folder.with("out.yaml", imported.out).run("diff -f out.yaml --observed azure.json").exits(0);
}
