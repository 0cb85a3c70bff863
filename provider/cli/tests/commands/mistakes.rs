//! Each mistake gets its file, its line and the way out, and exit code 2.

use serde_json::json;

use crate::{Folder, NETWORK, Run, network, subnet};

#[track_caller]
fn refused(manifests: &[u8]) -> Run {
    let folder = Folder::new().with_bytes("a.yaml", manifests).with("azure.json", network());
    folder.run("diff -f a.yaml --observed azure.json").exits(2)
}

#[test]
fn a_mistake_in_a_manifest_is_located_and_explained() {
    let rule = "  diff:\n    rules:\n    - {path: tgas, compare: Ignore}\n  forProvider:";
    for (right, wrong, line, message) in [
        (
            "addressPrefixes",
            "adressPrefixes",
            10,
            "addressSpace.adressPrefixes: no such field; did you mean `addressPrefixes`?",
        ),
        ("forProvider", "forprovider", 6, "did you mean `forProvider`?"),
        ("  name: hub", "  name: hub\n  lables: {}", 5, "did you mean `labels`?"),
        ("[10.0.0.0/16]", "10.0.0.0/16", 10, "it must be a list, and this is a string"),
        ("location: West Europe", "flowTimeoutInMinutes: '4'", 8, "write it without quotes"),
        ("metadata:\n  name: hub\n", "", 1, "metadata: this field is required"),
        ("café", "1.30", 12, "put it in quotes"),
        ("café", "no", 12, "YAML reads this as false"),
        ("location: West Europe", "properties: {}", 8, "stands one level up"),
        ("location: West Europe", "provisioningState: x", 8, "only Azure sets"),
        ("Name: Prod_RG", "NameRef: {}", 7, "resourceGroupNameRef.name: this field is required"),
        ("Prod_RG", "a/b", 1, "it contains '/'"),
        ("VirtualNetwork", "VirtualNetwrok", 2, "did you mean `VirtualNetwork`?"),
        ("v1beta1", "v1", 1, "did you mean `network.azurenative.m.crossplane.io/v1beta1`?"),
        ("azurenative.m", "azure-native", 1, "did you mean `network.azurenative.m.crossplane.io/v1beta1`?"),
        ("apiVersion", "apiversion", 1, "not a Kubernetes object"),
        ("  forProvider:", rule, 8, "did you mean `tags`?"),
        ("  forProvider:", "  managementPolicies: [observe]\n  forProvider:", 6, "did you mean `Observe`?"),
        ("  forProvider:", "  managementPolicies: [Create]\n  forProvider:", 1, "add `Observe`"),
        ("location: West Europe", "armApiVersion: 2026-11-02T00:00:00Z", 1, "Write it in quotes"),
        ("    tags:", "    location: x\n    tags:", 11, "location"),
        ("    tags:", "\ttags:", 11, "cannot read it as YAML"),
    ] {
        refused(NETWORK.replace(right, wrong).as_bytes())
            .remarks(&format!("a.yaml:{line}: "))
            .remarks(message);
    }
}

#[test]
fn every_mistake_is_reported_on_its_own_line_of_a_stream() {
    let wrong = NETWORK.replace("location", "locaton");
    refused(format!("---\n---\n{wrong}---\n# empty\n---\n{wrong}").as_bytes())
        .remarks("a.yaml:10: ")
        .remarks("a.yaml:25: ");
    refused(format!("{NETWORK}---\n{NETWORK}").as_bytes())
        .remarks("a.yaml:14: VirtualNetwork default/hub is also at a.yaml:1");
}

#[test]
fn a_name_that_kubernetes_would_refuse_gets_a_warning() {
    let folder = Folder::new().with("a.yaml", NETWORK.replace("hub", "Hub")).with("azure.json", network());
    folder.run("diff -f a.yaml --observed azure.json").exits(0).remarks("a.yaml:4: Kubernetes takes only");
}

#[test]
fn a_file_that_holds_no_manifest_is_refused() {
    refused(b"").remarks("there is no managed resource in a.yaml");
    refused(b"a: b\nc: caf\xe9\n").remarks("line 2 is not UTF-8");
    refused(b"a\0:\0").remarks("is not text");
    Folder::new().run("diff -f gone.yaml").exits(2).remarks("cannot read gone.yaml");
}

#[test]
fn limits_on_size_and_nesting_hold() {
    refused(&vec![b' '; (32 << 20) + 1]).remarks("larger than 32 MiB");
    refused(format!("{}{}", "[".repeat(65), "]".repeat(65)).as_bytes()).remarks("more than 64 levels");
    refused("[".repeat(100_000).as_bytes()).remarks("a.yaml:1");
    Folder::new()
        .with("a.json", "[".repeat(100_000))
        .run("import --from-json a.json")
        .exits(2)
        .remarks("limit");
}

#[test]
fn a_file_of_countless_small_values_is_refused_before_it_fills_the_memory() {
    let objects = format!("[{}0]", r#"{"a":0},"#.repeat(300_001));
    let one = json!({"id": network()["id"], "properties": {"a": vec![0; 200_000]}});
    for (text, message) in [
        (objects, "a.json holds more than 300,000 objects; split it"),
        (format!("[{}0]", "0,".repeat(1_500_000)), "a.json holds more than 1,500,000 values; split it"),
        (one.to_string(), "more than 200,000 values"),
        (format!(r#"{{"id":"/a/b","a":[{}0]}}"#, r#"{"a":0},"#.repeat(50_000)), "more than 50,000 objects"),
    ] {
        Folder::new().with("a.json", text).run("import --from-json a.json").exits(2).remarks(message);
    }
    // Each document is small, and its aliases make 9,000 objects of it.
    let aliases = format!("---\n- &a [{}]\n{}", "{b: c},".repeat(100), "- *a\n".repeat(89));
    refused(aliases.repeat(34).as_bytes()).remarks("a.yaml holds more than 300,000 objects");
}

#[test]
fn files_that_are_each_within_the_limits_are_refused_if_together_they_are_not() {
    // Each document is small, and its aliases make 9,000 of the item.
    let aliases = |item: &str| {
        format!("---\nkind: A\napiVersion: v1\na:\n- &a [{}]\n{}", item.repeat(100), "- *a\n".repeat(89))
    };
    let manifests = |item: &str, documents| format!("{NETWORK}{}", aliases(item).repeat(documents));
    for (manifests, observed, message) in [
        (manifests("{b: c},", 12), format!("[{}0]", r#"{"a":0},"#.repeat(299_000)), "400,000 objects"),
        (manifests("0,", 57), format!("[{}0]", "0,".repeat(1_490_000)), "2,000,000 values"),
    ] {
        let folder = Folder::new().with("a.yaml", manifests).with("azure.json", observed);
        let message = format!("azure.json brings the files to more than {message}; give fewer at a time");
        folder.run("diff -f a.yaml --observed azure.json").exits(2).remarks(&message);
    }
}

#[test]
fn an_observed_file_of_the_wrong_form_is_refused() {
    let flattened = json!({"id": network()["id"], "addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}});
    for (azure, message) in [
        (flattened.to_string(), "az resource show"),
        (subnet("web").to_string(), "holds a Microsoft.Network/virtualNetworks/subnets"),
        (json!({"error": {"code": "AuthorizationFailed"}}).to_string(), "the error AuthorizationFailed"),
        (json!([subnet("a"), subnet("b")]).to_string(), "holds none of the resources"),
        ("{\n\"id\": ".into(), "line 2"),
        ("7".into(), "must be a JSON object"),
        (String::new(), "azure.json is empty"),
    ] {
        let folder = Folder::new().with("a.yaml", NETWORK).with("azure.json", azure);
        folder.run("diff -f a.yaml --observed azure.json").exits(2).remarks(message);
    }
}

#[test]
fn without_a_login_the_ways_to_sign_in_are_named() {
    Folder::new()
        .with("a.yaml", NETWORK)
        .run("diff -f a.yaml")
        .exits(2)
        .remarks("az login")
        .remarks("AZURE_CLIENT_ID");
}

#[test]
fn a_peers_shorter_name_leads_to_the_kind_in_the_same_group() {
    refused(crate::manifest("storage/Account", "logs", json!({})).to_string().as_bytes())
        .remarks("has no kind `Account`; did you mean `StorageAccount`?");
}
