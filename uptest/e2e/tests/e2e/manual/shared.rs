//! Checks against Crossplane's own CRDs.

use azure_native_world::{Scope, crds, eventually, manifest, project_root};
use kube::{core::GroupVersionKind, discovery::pinned_kind};
use serde_json::json;

use super::{
    composite::Example,
    dry_run, entries,
    manifests::{Manifest, assert_valid},
    read,
};

async fn with_crossplanes_kinds() -> Scope {
    let t = Scope::shared().await;
    let mut files = entries(&project_root().join("../shared/crossplane-crds"));
    files.retain(|path| path.extension().is_some_and(|it| it == "yaml"));
    let all: Vec<_> = files.iter().flat_map(|path| manifest::parse(&read(path)).unwrap()).collect();
    crds::install(&t.cluster, &all).await.unwrap();
    for crd in &all {
        let text = |pointer| crd.data.pointer(pointer).unwrap().as_str().unwrap();
        let gvk = GroupVersionKind::gvk(
            text("/spec/group"),
            text("/spec/versions/0/name"),
            text("/spec/names/kind"),
        );
        let discovered = || async { pinned_kind(&t.cluster.client, &gvk).await.map_err(|it| it.to_string()) };
        eventually(&gvk.kind, discovered).await;
    }
    t
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn the_example_definitions_and_compositions_fit_crossplanes_schemas() {
    let t = &with_crossplanes_kinds().await;
    for mut object in Example::all().into_iter().flat_map(|it| [it.definition, it.composition]) {
        dry_run(t, object.clone()).await.unwrap();

        object.data["spec"]["misspelt"] = json!(true);
        assert!(dry_run(t, object).await.unwrap_err().to_string().contains("misspelt"));
    }
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn the_manuals_crossplane_objects_fit_crossplanes_schemas() {
    assert_valid(&with_crossplanes_kinds().await, Manifest::is_crossplanes).await;
}
