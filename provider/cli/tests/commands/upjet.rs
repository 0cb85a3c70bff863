//! `import --from-upjet`, with a file in Azure's place.

use serde_json::{Value, json};

use crate::{Folder, GROUP, Run, id, network, subnet};

/// Cluster-scoped. `kind` is as `network/Subnet`.
fn old(kind: &str, name: &str, id: &str) -> Value {
    let (group, kind) = kind.split_once('/').unwrap_or(("", kind));
    json!({
        "apiVersion": format!("{group}.azure.upbound.io/v1beta1").trim_start_matches('.'),
        "kind": kind,
        "metadata": {"name": name, "annotations": {"crossplane.io/external-create-succeeded": "2025-01-01T00:00:00Z"}},
        "spec": {"deletionPolicy": "Delete", "forProvider": {}, "providerConfigRef": {"name": "prod"}},
        "status": {"atProvider": {"id": id}},
    })
}

fn namespaced(mut object: Value, namespace: &str) -> Value {
    object["apiVersion"] = object["apiVersion"].as_str().unwrap().replace("azure.", "azure.m.").into();
    object["metadata"]["namespace"] = namespace.into();
    object["spec"] =
        json!({"forProvider": {}, "providerConfigRef": {"kind": "ProviderConfig", "name": "own"}});
    object
}

fn import(objects: Value, flags: &str) -> Run {
    let setting = id("virtualNetworks/hub/providers/Microsoft.Insights/diagnosticSettings/logs");
    let container =
        format!("{GROUP}/providers/Microsoft.Storage/storageAccounts/a/blobServices/default/containers/c");
    let balancer = json!({"id": id("loadBalancers/lb"), "properties": {"probes": [{"name": "tcp"}]}});
    let bare = [setting, container].map(|id| json!({"id": id, "properties": {}}));
    let azure = json!([{"id": GROUP, "location": "x"}, network(), subnet("web"), subnet("db"), balancer, bare[0], bare[1]]);
    let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
    let folder = Folder::new().with("old.json", format!("{list:#}")).with("azure.json", azure);
    folder.run(&format!("import --from-upjet old.json --from-json azure.json -o json{flags}"))
}

fn titles(run: &Run) -> Vec<String> {
    let title =
        |it: &Value| format!("{} {}", it["kind"].as_str().unwrap(), it["metadata"]["name"].as_str().unwrap());
    run.json().as_array().unwrap().iter().map(title).collect()
}

#[test]
fn names_labels_configs_and_secrets_are_kept_and_the_results_are_linked() {
    let mut hub = old("network/VirtualNetwork", "main-net", &id("virtualNetworks/hub"));
    hub["metadata"]["labels"] = json!({"tier": "core"});
    hub["spec"]["writeConnectionSecretToRef"] = json!({"name": "net", "namespace": "elsewhere"});
    hub["spec"]["forProvider"] = json!({"nested": [{"keySecretRef": {"name": "s"}}]});
    let web = namespaced(old("network/Subnet", "front", &id("virtualNetworks/hub/subnets/web")), "shop");
    let objects = json!([web, hub, old("ResourceGroup", "rg", GROUP)]);
    let run = import(objects.clone(), " -n team").exits(0).remarks("the Secret net is in elsewhere");
    let [group, hub, web] =
        &run.remarks("keySecretRef not carried over").json().as_array().unwrap().clone()[..]
    else {
        panic!("not three objects")
    };
    let annotations = json!({"crossplane.io/external-name": "hub"});
    let metadata = json!({"name": "main-net", "namespace": "team", "labels": {"tier": "core"}, "annotations": annotations});
    assert_eq!(hub["metadata"], metadata);
    assert_eq!(hub["spec"]["providerConfigRef"], json!({"kind": "ClusterProviderConfig", "name": "prod"}));
    assert_eq!(hub["spec"]["writeConnectionSecretToRef"], json!({"name": "net"}));
    assert_eq!(hub["spec"]["forProvider"]["resourceGroupNameRef"], json!({"name": "rg"}));
    assert_eq!(web["spec"]["providerConfigRef"], json!({"kind": "ProviderConfig", "name": "own"}));
    assert_eq!(
        web["spec"]["forProvider"]["virtualNetworkIdRef"],
        json!({"name": "main-net", "namespace": "team"})
    );
    assert_eq!(
        (&web["metadata"]["namespace"], &group["spec"]["managementPolicies"]),
        (&json!("shop"), &json!(["Observe"]))
    );
    // Nobody knows where an object without a namespace will be applied.
    assert_eq!(
        import(objects, "").json()[2]["spec"]["forProvider"]["virtualNetworkId"],
        id("virtualNetworks/hub")
    );
}

#[test]
fn managing_allows_no_more_than_the_old_object_had() {
    for (key, value, expected) in [
        ("deletionPolicy", json!("Delete"), json!(["*"])),
        ("deletionPolicy", json!("Orphan"), json!(["Observe", "Create", "Update"])),
        ("managementPolicies", json!(["Observe"]), json!(["Observe"])),
    ] {
        let mut group = old("ResourceGroup", "rg", GROUP);
        group["spec"][key] = value;
        assert_eq!(import(json!([group]), " --manage").json()[0]["spec"]["managementPolicies"], expected);
    }
}

#[test]
fn terraforms_own_ids_lead_to_the_resource_or_to_what_it_is_a_part_of() {
    let web = id("virtualNetworks/hub/subnets/web");
    let mut association = old("network/SubnetNetworkSecurityGroupAssociation", "guard", &web);
    association["spec"]["forProvider"]["subnetId"] = web.as_str().into();
    let mut container = old("storage/Container", "files", "https://a.blob.core.windows.net/c");
    container["status"]["atProvider"]["resourceManagerId"] =
        format!("{GROUP}/providers/Microsoft.Storage/storageAccounts/a/blobServices/default/containers/c")
            .into();
    let mut setting = old("insights/MonitorDiagnosticSetting", "audit", &id("virtualNetworks/hub|logs"));
    setting["spec"]["forProvider"]["targetResourceId"] = id("virtualNetworks/hub").into();
    let objects = json!([
        association,
        old("network/Subnet", "front", &web),
        old("network/LoadBalancerProbe", "probe", &id("loadBalancers/lb/probes/tcp")),
        old("network/LoadBalancer", "lb", &id("loadBalancers/lb")),
        container,
        setting,
    ]);
    let run = import(objects, "").exits(0).remarks("guard: here it is a part of Subnet front");
    assert_eq!(
        titles(&run),
        ["LoadBalancer lb", "DiagnosticSetting audit", "Subnet front", "BlobContainer files"]
    );
    run.remarks("probe: here it is a part of LoadBalancer lb");
    // An association must not become the owner of a subnet that nobody managed.
    let run = import(json!([association, old("ResourceGroup", "rg", GROUP)]), " --manage").exits(2);
    assert_eq!(titles(&run.remarks("which is not among the objects")), ["ResourceGroup rg"]);
}

#[test]
fn a_resource_gets_one_object_and_an_object_one_name() {
    let [web, db] = ["web", "db"].map(|name| id(&format!("virtualNetworks/hub/subnets/{name}")));
    let mut observer = old("network/Subnet", "look", &web);
    observer["spec"]["managementPolicies"] = json!(["Observe"]);
    let run = import(json!([observer, old("network/Subnet", "a", &web), old("network/Other", "a", &db)]), "");
    let titles = titles(&run.exits(0).remarks("Subnet look: left out"));
    assert!(titles.len() == 2 && titles[0] == "Subnet a" && titles[1].starts_with("Subnet a-"), "{titles:?}");
}

#[test]
fn an_object_that_cannot_be_imported_is_an_error_and_the_rest_is_still_printed() {
    let mut unborn = old("network/Subnet", "it", "");
    unborn["status"] = Value::Null;
    for (lost, message) in [
        (unborn, "Subnet it: it has no status.atProvider.id"),
        (old("storage/Blob", "it", "https://a.blob.core.windows.net/c/b"), "is not a resource of ARM"),
        (old("network/RouteTable", "it", &id("routeTables/gone")), "does not hold"),
        (old("network/Novelty", "it", &id("novelties/n")), "no kind has the type"),
    ] {
        let config = json!({"apiVersion": "azure.upbound.io/v1beta1", "kind": "ProviderConfig"});
        let run = import(json!([lost, config, old("ResourceGroup", "rg", GROUP)]), "").exits(2);
        assert_eq!(titles(&run.remarks("old.json:4: ").remarks(message)), ["ResourceGroup rg"]);
    }
    import(json!([]), "").exits(2).remarks("there is no object of provider-upjet-azure in old.json");
}

#[test]
fn a_paused_object_only_observes_and_what_was_set_only_at_creation_is_named() {
    let mut group = old("ResourceGroup", "rg", GROUP);
    group["spec"]["initProvider"] = json!({});
    assert_eq!(import(json!([group]), " --manage").exits(0).err, "");
    group["metadata"]["annotations"]["crossplane.io/paused"] = "true".into();
    group["spec"]["initProvider"] = json!({"tags": {"a": "b"}});
    let run = import(json!([group]), " --manage").exits(0).remarks("only at creation (tags)");
    assert_eq!(run.json()[0]["spec"]["managementPolicies"], json!(["Observe"]));
}
