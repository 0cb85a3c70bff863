//! An upgrade from a release's own program, with its own examples. Unlike a recording it covers Secrets, whose
//! fingerprints depend on a UID that no other API server gives out.

use std::{collections::BTreeMap, fs, path::PathBuf, process::Command};

use azure_native_world::{Provider, ProviderOptions, Scope, Signal, World, crds, manifest};
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{Api, ResourceExt, api::ListParams};

/// By the Secret's name and the key.
pub async fn secret_values(t: &Scope) -> BTreeMap<(String, String), ByteString> {
    let secrets = Api::<Secret>::namespaced(t.cluster.client.clone(), &t.account.namespace);
    let mut values = BTreeMap::new();
    for secret in secrets.list(&ListParams::default()).await.unwrap() {
        let name = secret.name_any();
        values.extend(secret.data.into_iter().flatten().map(|(key, value)| ((name.clone(), key), value)));
    }
    values
}

#[tokio::test]
#[ignore = "needs a built checkout of the release"]
async fn an_upgrade_writes_nothing_and_keeps_every_key() {
    let release = PathBuf::from(std::env::var("RELEASE_DIR").expect("RELEASE_DIR names a built checkout"));
    let program = release.join("target/debug/provider-azure-native");
    let t = Scope::new(World::without_provider().await.unwrap()).await;
    let paths = release.join("examples").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let examples = paths.filter(|path| path.extension().is_some_and(|it| it == "yaml"));
    let examples = examples.map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>().join("\n---\n");
    let objects = manifest::parse(&examples).unwrap();
    let kinds = objects.iter().filter_map(manifest::managed_kind);
    let names: Vec<_> = kinds.map(|kind| azure_native_kinds::entry(&kind).unwrap().crd_name()).collect();

    let released = Command::new(&program).arg("crds").args(&names).output().unwrap().stdout;
    t.world.install_crds(&manifest::parse(str::from_utf8(&released).unwrap()).unwrap()).await.unwrap();
    let options = ProviderOptions { binary: Some(program), ..ProviderOptions::default() };
    let old = Provider::start(&t.world.control_plane, options).await.unwrap();
    t.apply(&examples).await;
    t.all_settled().await;
    old.signal(Signal::SIGTERM).unwrap();
    old.exited().await.unwrap();
    let (writes, keys) = (t.writes().len(), secret_values(&t).await);

    for crd in crds::print(&names).await.unwrap() {
        t.cluster.apply(&crd).await.unwrap();
    }
    t.world.start_provider(ProviderOptions::default()).await.unwrap();
    t.polls(3).await;
    t.all_settled().await;
    assert_eq!(t.writes().len(), writes, "{:#?}", &t.writes()[writes..]);
    let kept = secret_values(&t).await;
    assert_eq!(keys.iter().find(|(key, value)| kept.get(key) != Some(value)), None);
    println!("{} objects and {} keys were taken up with no write", objects.len(), keys.len());
    t.delete_all().await;
}
