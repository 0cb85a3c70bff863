//! `kinds` by words, `explain`, `schemas` and `completions`.

use std::process::Command;

use serde_json::{Value, json};

use crate::{Folder, Run, id};

fn types(words: &str) -> Vec<String> {
    let rows = Folder::new().run(&format!("kinds {words} -o json")).exits(0).json();
    rows.as_array().unwrap().iter().map(|row| row["armType"].as_str().unwrap().to_lowercase()).collect()
}

#[test]
fn the_kind_that_people_mean_comes_first() {
    for (words, expected) in [
        ("front door", "cdn/profiles"),
        ("FrontDoor", "cdn/profiles"),
        ("Azure OpenAI", "cognitiveservices/accounts"),
        ("aks node pools", "containerservice/managedclusters/agentpools"),
        ("postgres firewall rule", "dbforpostgresql/flexibleservers/firewallrules"),
        ("service bus queue", "servicebus/namespaces/queues"),
        ("CosmosDB", "documentdb/databaseaccounts"),
        ("azurerm_storage_account", "storage/storageaccounts"),
        ("subnet", "network/virtualnetworks/subnets"),
        ("subnets.network", "network/virtualnetworks/subnets"),
        ("microsoft.cdn/PROFILES@2024-02-01", "cdn/profiles"),
        (&id("virtualNetworks/hub/subnets/web"), "network/virtualnetworks/subnets"),
    ] {
        assert_eq!(types(words)[0], format!("microsoft.{expected}"), "{words}");
    }
    assert_eq!(types("Microsoft.Cache"), types("Microsoft.Cache/*"));
    assert!(types("Microsoft.Cache/*").iter().all(|found| found.starts_with("microsoft.cache/")));
    assert_eq!(types("Microsoft.Cdn/profiles subnets.network.*").len(), 2);
}

#[test]
fn a_search_that_finds_nothing_says_what_is_near() {
    let folder = Folder::new();
    folder.run("kinds kuberentes").exits(2).remarks("did you mean `kubernetes`?");
    folder.run("kinds Microsoft.Cdn/profile/x/y").exits(2).remarks("no kind has the type");
    folder.run("kinds azure").exits(2).remarks("nothing to look for");
}

#[test]
fn explain_shows_what_a_manifest_needs() {
    let folder = Folder::new();
    let page = folder.run("explain StorageAccount").exits(0).out;
    let line = |start: &str| page.lines().find(|line| line.trim().starts_with(start)).unwrap();
    assert!(line("Connection keys").contains("password") && line("ARM type").ends_with("/storageAccounts"));
    assert!(line("resourceGroupName").contains("required; fixed after creation; or resourceGroupNameRef"));
    assert!(line("accessTier").contains("Hot, Cool"));
    assert!(page.find("  sku").unwrap() < page.find("Only in status").unwrap());
    assert!(page.find("  primaryEndpoints").unwrap() > page.find("Only in status").unwrap());
    folder.run("explain sql/Server").exits(0).prints("administratorLoginPasswordSecretRef");
    folder.run("explain storageaccounts.storage -r").exits(0).prints("\n    defaultAction");
    for subject in [
        "ManagedCluster.agentPoolProfiles.vnetSubnetID",
        "aks.spec.forProvider.agentPoolProfiles[*].vnetSubnetIDRef",
        "Microsoft.ContainerService/managedClusters.properties.agentPoolProfiles[0].vnetSubnetID",
    ] {
        (folder.run(&format!("explain {subject}")).exits(0))
            .prints("spec.forProvider.agentPoolProfiles[*].vnetSubnetID\n")
            .prints("network/Subnet");
    }
}

#[test]
fn explain_says_what_differs_between_api_versions_and_what_to_activate() {
    let folder = Folder::new();
    (folder.run("explain KeyVault").exits(0))
        .prints("2024-11-01 (refused from 2027-02-27)")
        .prints("created as false if left out")
        .prints(".keyvault.azurenative.m.crossplane.io (in the default package)");
    folder.run("explain web/Site.vnetRouteAllEnabled").exits(0).prints("only at 2024-04-01");
}

#[test]
fn explain_names_the_way_out_of_a_mistake() {
    for (subject, message) in [
        ("Subnet.adressPrefix", "did you mean `addressPrefix`?"),
        ("Subnte", "did you mean `Subnet`?"),
        ("netwrok/Subnet", "did you mean `network/Subnet`?"),
        ("Account", "cognitiveservices/Account"),
        ("Subnet.provisioningState --example", "only Azure sets"),
    ] {
        Folder::new().run(&format!("explain {subject}")).exits(2).remarks(message);
    }
}

#[test]
fn diff_plans_the_creation_of_every_kinds_example() {
    let examples = Folder::new().run("explain * --example").exits(0).out;
    let folder = Folder::new().with("all.yaml", examples).with("none.json", "[]");
    let reports = folder.run("diff -f all.yaml --observed none.json -o json").exits(1).json();
    assert_eq!(reports.as_array().unwrap().len(), azure_native_kinds::all().len());
    for report in reports.as_array().unwrap() {
        assert_eq!((&report["action"], &report["unresolved"]), (&json!("create"), &json!([])), "{report}");
    }
}

#[test]
fn an_example_has_what_is_required_and_the_path_asked_for() {
    let run = Folder::new().run("explain StorageAccount.networkAcls.ipRules --example").exits(0);
    let fields = serde_saphyr::from_str::<Value>(&run.out).unwrap()["spec"]["forProvider"].take();
    assert!(fields["sku"]["name"].is_string() && fields["networkAcls"]["ipRules"][0]["value"].is_string());
    assert!(fields["location"].is_string() && fields.get("tags").is_none(), "{fields}");
}

#[test]
fn schemas_are_strict_and_stand_where_validators_look() {
    let folder = Folder::new();
    folder.run("schemas --out out subnets.network.*").exits(0);
    let read = |name: &str| std::fs::read_to_string(folder.0.path().join("out").join(name)).unwrap();
    assert!(read("azurenative.m.crossplane.io/clusterproviderconfig_v1beta1.json").contains("credentials"));
    let text = read("network.azurenative.m.crossplane.io/subnet_v1beta1.json");
    let schema: Value = serde_json::from_str(&text).unwrap();
    let spec = &schema["properties"]["spec"];
    let fields = &spec["properties"]["forProvider"];
    assert!(!text.contains("x-kubernetes") && fields["additionalProperties"] == false);
    assert_eq!(fields["properties"]["addressPrefix"]["type"], json!(["string", "null"]));
    assert_eq!(
        fields["properties"]["privateLinkServiceNetworkPolicies"]["examples"],
        json!(["Enabled", "Disabled"])
    );
    assert_eq!(
        spec["allOf"][0]["properties"]["forProvider"]["anyOf"][1]["required"][0],
        "virtualNetworkIdRef"
    );
    folder
        .with("file", "")
        .run("schemas --out file subnets.network.*")
        .exits(2)
        .remarks("cannot write file/");
}

#[test]
fn bash_completes_commands_flags_and_kinds() {
    let script = Folder::new().run("completions bash").exits(0).out;
    let folder = Folder::new().with("script", script);
    for (before, typed, expected) in [
        ("", "expl", "explain"),
        ("import", "--from-j", "--from-json"),
        ("explain", "BlobCont", "BlobContainer"),
    ] {
        let press_tab = format!(
            "source ./script; COMP_WORDS=(provider-azure-native {before} {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _provider__azure__native provider-azure-native {typed} '{before}'; echo ${{COMPREPLY[0]}}"
        );
        Run::of(Command::new("bash").args(["-c", &press_tab]).current_dir(&folder.0)).prints(expected);
    }
}
