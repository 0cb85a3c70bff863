//! Each reference stack is one apply and one delete. `runner::examples` takes them through every uptest stage.

use std::{collections::BTreeMap, fs};

use azure_native_world::{Scope, manifest, project_root};
use kube::ResourceExt;

/// Applies the file in an order that has little to do with its references.
async fn live(file: &str) {
    let t = &Scope::shared().await;
    let text = fs::read_to_string(project_root().join("examples/stacks").join(file)).unwrap();
    let mut objects = manifest::parse(&text).unwrap();
    for kind in objects.iter().filter_map(manifest::managed_kind) {
        assert!(azure_native_kinds::entry(&kind).unwrap().is_in_default_package(), "{kind}");
    }
    fastrand::Rng::with_seed(1).shuffle(&mut objects);
    let name = |object| format!("{}/{}", manifest::managed_kind(object).unwrap(), object.name_any());
    let names: Vec<_> = objects.iter().map(name).collect();
    t.apply_objects(objects).await.unwrap();
    t.all_settled().await;

    let mut ids = BTreeMap::new();
    for name in &names {
        ids.insert(name, t.get(name).await.id().unwrap().to_string());
    }
    // `polls` sees only the config's own subscription.
    let reads = |id: &str| t.azure().requests(id).len();
    let first = ids.values().next().unwrap();
    let before = reads(first);
    crate::safety::lab::until("three polls", || reads(first) >= before + 3).await;
    for (name, id) in &ids {
        let accepted = t.azure().writes(id).into_iter().filter(|write| write.is_to(id) && write.status < 300);
        let accepted: Vec<_> = accepted.collect();
        assert!(accepted.len() <= 1, "{name}: {accepted:#?}");
    }

    t.delete_all().await;
    let left: Vec<_> = ids
        .values()
        .map(String::as_str)
        .chain([&*t.account.scope()])
        .flat_map(|id| t.azure().ids(id))
        .collect();
    assert!(left.is_empty(), "{left:#?}");
}

#[tokio::test]
async fn aks() {
    live("aks.yaml").await;
}

#[tokio::test]
async fn app_platform() {
    live("app-platform.yaml").await;
}

#[tokio::test]
async fn landing_zone() {
    live("landing-zone.yaml").await;
}
