use std::process::Stdio;

use serde_json::Value;

use crate::Folder;

#[test]
fn kinds_lists_every_kind_or_those_that_match() {
    let all = Folder::new().run("kinds -o json").exits(0).json();
    assert_eq!(all.as_array().unwrap().len(), azure_native_kinds::all().len());
    let subnet = &Folder::new().run("kinds subnets.network.* -o json").exits(0).json()[0];
    assert_eq!(subnet["group"], "network.azurenative.m.crossplane.io");
    assert_eq!(subnet["armType"], "Microsoft.Network/virtualNetworks/subnets");
    assert_eq!(subnet["evidence"], "recordings");
    Folder::new().run("kinds subnets.network.*").exits(0).prints("\nSubnet  network.");
    Folder::new().run("kinds subnet.network.*").exits(2).remarks("did you mean `subnets.network.");
}

#[test]
fn crds_prints_the_configs_and_the_matching_kinds_unchanged() {
    let run = Folder::new().run("crds subnets.network.*").exits(0);
    let crds: Vec<Value> = serde_saphyr::from_str_multiple(&run.out).unwrap();
    let subnet = azure_native_kinds::by_crd_name("subnets.network.azurenative.m.crossplane.io").unwrap();
    let mut expected: Vec<_> = azure_native_config::crds().iter().map(|crd| serde_json::json!(crd)).collect();
    expected.push(azure_native_crd::crd(subnet.load()));
    assert_eq!(crds, expected);
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in ["crds *", "kinds", "kinds -o json"] {
        let folder = Folder::new();
        let mut child =
            folder.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
