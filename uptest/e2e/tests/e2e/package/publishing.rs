use std::sync::Arc;

use axum::Router;
use azure_native_kinds::Entry;
use base64::prelude::*;
use http::{HeaderMap, StatusCode};
use kube::ResourceExt;
use parking_lot::Mutex;
use serde_json::json;

use super::*;

fn packaged_kinds() -> Vec<&'static Entry> {
    azure_native_kinds::matching(&PATTERNS.map(str::to_owned)).unwrap()
}

#[tokio::test]
async fn the_registry_and_the_xpkg_file_hold_one_valid_image() {
    let package = Package::get().await;
    let file = package.folder.join("provider-azure-native.xpkg");
    for source in [["--remote", &package.reference], ["--tarball", file.to_str().unwrap()]] {
        let verdict = crane(&package.sandbox, ["validate", source[0], source[1]]).await;
        assert!(verdict.starts_with("PASS"), "{verdict}");
    }
    let digest = crane(&package.sandbox, ["digest", &package.reference]).await;
    let index: Value = serde_json::from_slice(&fs::read(package.folder.join("index.json")).unwrap()).unwrap();
    assert_eq!(index["manifests"][0]["digest"], digest);
    assert!(package.by_digest.ends_with(&format!("@{digest}")));
}

#[tokio::test]
async fn crossplane_finds_the_meta_object_and_the_crds_in_the_base_layer() {
    let package = Package::get().await;
    let (manifest, config) = (package.remote("manifest").await, package.remote("config").await);
    for (annotation, file) in [("base", "package.yaml"), ("upbound", ".up/examples.yaml")] {
        let layers = manifest["layers"].as_array().unwrap().iter();
        let annotated: Vec<_> =
            layers.filter(|layer| layer["annotations"]["io.crossplane.xpkg"] == annotation).collect();
        let [layer] = annotated[..] else { panic!("{annotated:?}") };
        let digest = layer["digest"].as_str().unwrap();
        assert_eq!(config["config"]["Labels"][format!("io.crossplane.xpkg:{digest}")], annotation);

        let blob = fs::File::open(package.folder.join("blobs").join(digest.replace(':', "/"))).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(blob));
        let last = archive.entries().unwrap().last().unwrap().unwrap();
        assert_eq!((last.path().unwrap().to_str(), last.header().mode().unwrap()), (Some(file), 0o644));
    }

    let objects = package.objects("package.yaml");
    assert_eq!(objects[0].data["spec"]["capabilities"], json!(["safe-start"]));
    let configs = azure_native_config::crds().into_iter().map(|crd| crd.name_any());
    let managed = packaged_kinds().into_iter().map(Entry::crd_name);
    let expected: Vec<_> =
        ["provider-azure-native".to_owned()].into_iter().chain(configs).chain(managed).collect();
    assert_eq!(objects.iter().map(ResourceExt::name_any).collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn the_examples_are_those_of_the_packaged_kinds() {
    let examples = Package::get().await.objects(".up/examples.yaml");
    let mut kinds: Vec<_> =
        examples.iter().filter_map(manifest::managed_kind).map(|name| name.kind).collect();
    assert!(!kinds.is_empty());
    kinds.retain(|kind| packaged_kinds().iter().all(|entry| entry.kind != kind));
    assert!(kinds.is_empty(), "{kinds:?}");
}

#[tokio::test]
async fn push_signs_in_as_dockers_config_says_and_checks_what_it_sends() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let refuse = async move |headers: HeaderMap| {
        log.lock().extend(headers.get("authorization").cloned());
        (StatusCode::UNAUTHORIZED, [("www-authenticate", "Basic realm=\"test\"")])
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let registry = listener.local_addr().unwrap().to_string();
    tokio::spawn(axum::serve(listener, Router::new().fallback(refuse)).into_future());

    let sandbox = Sandbox::new().unwrap();
    let folder = sandbox.path().join("package");
    build_stand_in(&folder).await;
    let push = async || {
        run(xpkg(&sandbox).await.arg("push").arg(&folder).arg(format!("{registry}/p:v1"))).await.unwrap_err()
    };
    assert!(push().await.contains("Docker's config has no credentials"));

    let auth = BASE64_STANDARD.encode("user:marker-password");
    sandbox.write("config.json", json!({"auths": {&registry: {"auth": auth}}}).to_string()).unwrap();
    let error = push().await;
    assert!(!error.contains("marker-password") && !error.contains(&auth), "{error}");
    assert_eq!(seen.lock().last().unwrap(), &format!("Basic {auth}"));

    let blob = fs::read_dir(folder.join("blobs/sha256")).unwrap().next().unwrap().unwrap();
    fs::write(blob.path(), "damaged").unwrap();
    assert!(push().await.contains("does not match its digest"));
}
