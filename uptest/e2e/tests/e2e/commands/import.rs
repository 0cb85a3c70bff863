use std::collections::BTreeSet;

use azure_native_simulator::{Fault, Lists, Requests};
use azure_native_world::{Scope, manifest};
use serde_json::{Value, json};

use super::{Shell, estate};

fn name_of(manifest: &Value) -> String {
    format!("{}/{}", manifest["kind"].as_str().unwrap(), manifest["metadata"]["name"].as_str().unwrap())
}

#[tokio::test]
async fn a_group_is_imported_applied_and_adopted_without_a_write() {
    let t = Scope::shared().await;
    estate::build(&t);
    t.azure().configure(&t.account.subscription, |settings| {
        (settings.lists, settings.page_size) = (Lists::Abridged, 2)
    });
    let (shell, namespace) = (Shell::of(&t), &t.account.namespace);
    let import = shell
        .provider(&format!("import --resource-group Legacy_RG --manage --provider-config {namespace}"), 0)
        .await;
    assert!(!format!("{import:?}").contains(estate::SECRET));
    shell.save("all.yaml", &import.out);

    let reports = shell.provider("diff -f all.yaml -o json", 0).await.json();
    let imported: Vec<_> =
        reports.iter().map(|report| report["id"].as_str().unwrap().to_lowercase()).collect();
    let existing = t.azure().ids(&t.account.scope()).into_iter().map(|id| id.to_lowercase());
    assert_eq!(BTreeSet::from_iter(imported.clone()), existing.collect(), "{}", import.err);
    assert_eq!(BTreeSet::from_iter(&imported).len(), imported.len());
    assert!(!import.out.contains("/providers/Microsoft.Network/"), "a literal ID is left:\n{}", import.out);
    for (key, is_there) in [
        ("subnets:", false),
        ("agentPoolProfiles:", false),
        ("principalIdRef:", true),
        ("userAssignedIdentitiesRefs:", true),
    ] {
        assert_eq!(import.out.contains(key), is_there, "{key} in:\n{}", import.out);
    }

    t.world.install_for(&manifest::parse(&import.out).unwrap()).await.unwrap();
    shell.kubectl("apply -f all.yaml").await;
    for report in &reports {
        t.settled(&format!("{}/{}", report["kind"].as_str().unwrap(), report["name"].as_str().unwrap()))
            .await;
    }
    assert_eq!(
        t.get("ResourceGroup/legacy-rg").await.data["spec"]["forProvider"]["tags"],
        estate::awkward_tags()
    );
    // Polls are counted for what the test itself has applied.
    t.apply_objects(manifest::parse(&import.out).unwrap()).await.unwrap();
    t.quiet(2).await;
    assert!(t.writes().is_empty(), "{:?}", t.writes());

    shell.save("live.yaml", &shell.kubectl("get -f all.yaml -o yaml").await.out);
    assert_eq!(shell.provider("diff -f live.yaml -o json", 0).await.json().len(), reports.len());
}

#[tokio::test]
async fn one_resource_is_imported_by_its_id_with_its_children_inline() {
    let t = Scope::shared().await;
    estate::build(&t);
    let (shell, hub) = (Shell::of(&t), estate::id(&t, "Network/virtualNetworks/hub"));
    let manifests = shell.provider(&format!("import {hub} -o json"), 0).await.json();
    assert_eq!(manifests.iter().map(name_of).collect::<Vec<_>>(), ["VirtualNetwork/hub"]);
    assert_eq!(manifests[0]["spec"]["managementPolicies"], json!(["Observe"]));
    assert_eq!(manifests[0]["spec"]["forProvider"]["subnets"].as_array().unwrap().len(), 2);
    assert!(shell.provider(&format!("import {hub}2"), 2).await.err.contains("Azure has no"));
    assert!(shell.provider("import --resource-group ../x", 2).await.err.contains("cannot be a name"));
}

#[tokio::test]
async fn what_cannot_be_read_is_named_and_the_rest_is_still_printed() {
    let t = Scope::shared().await;
    estate::build(&t);
    let (edge, hub) =
        (estate::id(&t, "Network/networkSecurityGroups/edge"), estate::id(&t, "Network/virtualNetworks/hub"));
    let _denied = t.azure().inject(Requests::to(&edge), Fault::error(403, "AuthorizationFailed", "no"));
    let passing =
        t.azure().inject(Requests::to(&hub).times(1), Fault::error(503, "ServiceUnavailable", "later"));
    let run = Shell::of(&t)
        .provider("import -g Legacy_RG --exclude managedclusters.containerservice.* -o json", 2)
        .await;
    assert!(run.err.contains(&format!("cannot read {edge}: AuthorizationFailed")), "{}", run.err);
    let names: Vec<_> = run.json().iter().map(name_of).collect();
    assert!(names.contains(&"Subnet/hub-db".into()) && passing.hits() == 1, "{names:?}");
    assert!(!names.iter().any(|name| name.contains("prod") || name.contains("edge")), "{names:?}");
}

#[tokio::test]
async fn a_parameter_at_its_default_and_an_empty_source_control_are_not_imported() {
    let t = Scope::shared().await;
    let group = format!("{}/resourceGroups/rg", t.account.scope());
    let server = format!("{group}/providers/Microsoft.DBforPostgreSQL/flexibleServers/db");
    for id in [&group, &server, &format!("{group}/providers/Microsoft.Web/sites/app")] {
        t.azure().put(id, json!({"location": "westeurope"})).unwrap();
    }
    for (name, source) in [("jit", "user-override"), ("geqo", "system-default")] {
        let parameter = json!({"properties": {"value": "on", "source": source}});
        t.azure().put(&format!("{server}/configurations/{name}"), parameter).unwrap();
    }
    let import = Shell::of(&t).provider("import --resource-group rg", 0).await.out;
    assert_eq!(["jit", "geqo", "SourceControl"].map(|word| import.contains(word)), [true, false, false]);
}
