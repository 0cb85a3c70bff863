//! Against Crossplane's own schemas, and with Azure's descriptions.

use azure_native_world::{ControlPlane, crds, project_root};
use kube::ResourceExt;
use serde_json::json;

use super::*;

fn shared(path: &str) -> PathBuf {
    project_root().join("../shared").join(path)
}

fn crossplane_crds() -> Vec<DynamicObject> {
    let files = [
        "meta.pkg.crossplane.io_providers",
        "apiextensions.crossplane.io_managedresourcedefinitions",
        "apiextensions.crossplane.io_managedresourceactivationpolicies",
    ];
    let read = |name| fs::read_to_string(shared(&format!("crossplane-crds/{name}.yaml"))).unwrap();
    files.into_iter().flat_map(|name| manifest::parse(&read(name)).unwrap()).collect()
}

/// What Crossplane makes of a managed resource's CRD.
fn as_definition(crd: &DynamicObject) -> DynamicObject {
    let definition = json!({
        "apiVersion": "apiextensions.crossplane.io/v1alpha1",
        "kind": "ManagedResourceDefinition",
        "metadata": {"name": crd.name_any()},
        "spec": crd.data["spec"],
    });
    manifest::object(definition).unwrap()
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn a_described_package_fits_crossplanes_schemas() {
    let control_plane = ControlPlane::start().await.unwrap();
    let (cluster, sandbox) = (control_plane.cluster().unwrap(), control_plane.sandbox());
    let folder = sandbox.path().join("package");
    let mut command = xpkg(sandbox).await;
    command.args(["build", "--binary=/bin/sh", "--compression=0"]);
    command.args([
        "managedclusters.containerservice.*",
        "resourcegroups.resources.*",
        "virtualnetworks.network.*",
    ]);
    run(command.arg("--out").arg(&folder).arg("--specs").arg(shared("azure-specs"))).await.unwrap();

    let (file, export) = (folder.join("provider-azure-native.xpkg"), sandbox.path().join("root.tar"));
    let mut command = isolated(Tool::Crane.path().await.unwrap(), sandbox);
    run(command.args(["export", "-"]).arg(&export).stdin(fs::File::open(file).unwrap())).await.unwrap();
    let root = sandbox.path().join("root");
    tar::Archive::new(fs::File::open(export).unwrap()).unpack(&root).unwrap();
    let objects = |path: PathBuf| manifest::parse(&fs::read_to_string(path).unwrap()).unwrap();
    let (packaged, policy) =
        (objects(root.join("package.yaml")), objects(folder.join("activation-policy.yaml")));

    crds::install(&cluster, &crossplane_crds()).await.unwrap();
    let managed = &packaged[4..];
    assert_eq!(managed.len(), 3);
    for object in packaged.iter().chain(&policy).cloned().chain(managed.iter().map(as_definition)) {
        cluster.apply(&object).await.unwrap();
    }
    for crd in managed {
        let spec = &crd.data["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"];
        let location = &spec["properties"]["forProvider"]["properties"]["location"];
        assert!(location["description"].as_str().is_some_and(|text| text.contains("location")), "{location}");
    }
}
