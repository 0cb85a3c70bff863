//! API versions, `armBody` and `GenericResource`.

use serde_json::{Value, json};

use crate::{Folder, GROUP, Run, manifest, network};

const FUTURE: &str = "2030-01-01-preview";

fn diff(manifests: &Value, azure: &Value) -> Run {
    let folder = Folder::new().with("a.json", manifests).with("azure.json", azure);
    folder.run("diff -f a.json --observed azure.json -o json")
}

fn hub(mut fields: Value) -> Value {
    fields["resourceGroupName"] = "Prod_RG".into();
    manifest("network/VirtualNetwork", "hub", fields)
}

fn widget() -> Value {
    json!({
        "id": format!("{GROUP}/providers/Microsoft.Example/widgets/first"),
        "name": "first",
        "location": "westeurope",
        "properties": {"size": 3, "provisioningState": "Succeeded", "adminPassword": "hunter2"},
    })
}

#[test]
fn diff_plans_arm_body_at_the_version_that_is_named() {
    let mut azure = network();
    azure["properties"]["theirs"] = json!({"on": true, "sharedKey": "hunter2"});
    let manifest = hub(json!({"armApiVersion": FUTURE, "armBody": {"properties": {"brandNew": 1}}}));
    let run = diff(&manifest, &azure).exits(1);
    let report = &run.json()[0];
    let difference = json!({"path": "armBody.properties.brandNew", "declared": 1, "observed": null});
    assert_eq!(report["differences"], json!([difference]));
    assert!(report["requests"][0]["url"].as_str().unwrap().ends_with(&format!("hub?api-version={FUTURE}")));
    assert_eq!(
        report["requests"][0]["body"]["properties"]["theirs"],
        json!({"on": true, "sharedKey": "(secret)"})
    );

    let twice = hub(json!({"location": "westeurope", "armBody": {"location": "westeurope"}}));
    diff(&twice, &azure).exits(2).remarks("location is also set as armBody.location");
    diff(&hub(json!({"armApiVersion": "2030-01-01&a=b"})), &azure).exits(2).remarks("must be a date");
}

#[test]
fn diff_plans_a_generic_resource_and_references_to_it() {
    let generic = |name, arm_type, parent: Value, body: Value| {
        let fields =
            json!({"armType": arm_type, "armApiVersion": FUTURE, "parentIdRef": parent, "armBody": body});
        manifest("resources/GenericResource", name, fields)
    };
    let mut group = manifest("resources/ResourceGroup", "prod", json!({"location": "westeurope"}));
    group["metadata"]["annotations"] = json!({"crossplane.io/external-name": "Prod_RG"});
    let first = json!({"kind": "GenericResource", "name": "first"});
    let manifests = json!([
        group,
        generic(
            "first",
            "Microsoft.Example/widgets",
            json!({"name": "prod"}),
            json!({"properties": {"size": 4}})
        ),
        generic("part", "Microsoft.Example/widgets/parts", first, json!({})),
    ]);
    let created = diff(&manifests, &json!([])).exits(1).json();
    assert!(
        created[2]["id"]
            .as_str()
            .unwrap()
            .ends_with("Prod_RG/providers/Microsoft.Example/widgets/first/parts/part")
    );

    let run = diff(&manifests, &widget()).exits(1);
    let difference = json!({"path": "armBody.properties.size", "declared": 4, "observed": 3});
    assert_eq!(run.json()[0]["differences"], json!([difference]));
    assert!(!run.out.contains("hunter2"));
}

fn import(azure: &Value, flags: &str) -> Run {
    Folder::new().with("azure.json", azure).run(&format!("import --from-json azure.json -o json{flags}"))
}

#[test]
fn import_past_the_catalog_gives_manifests_that_are_in_sync() {
    import(&widget(), "").exits(2).remarks("with --api-version");
    import(&widget(), " --api-version 2030-01-01&a=b").exits(2).remarks("expected a date");

    let mut hub = network();
    hub["properties"]["brandNew"] = json!({"on": true, "sharedKey": "hunter2"});
    let azure = json!([{"id": GROUP, "location": "westeurope"}, widget(), hub]);
    let run = import(&azure, &format!(" --manage --api-version {FUTURE}")).exits(0);
    assert!(!run.out.contains("hunter2"));
    let manifests = run.json();
    let generic = json!({
        "armType": "Microsoft.Example/widgets",
        "armApiVersion": FUTURE,
        "parentIdRef": {"name": "prod-rg"},
        "armBody": {"location": "westeurope", "properties": {"size": 3}},
    });
    assert_eq!(
        (&manifests[1]["kind"], &manifests[1]["spec"]["forProvider"]),
        (&json!("GenericResource"), &generic)
    );
    let typed = &manifests[2]["spec"]["forProvider"];
    assert_eq!(typed["armBody"], json!({"properties": {"brandNew": {"on": true}}}));
    assert_eq!((&typed["armApiVersion"], &typed["location"]), (&json!(FUTURE), &json!("westeurope")));
    diff(&manifests, &azure).exits(0);
}
