use std::process::Command;

use azure_native_world::{Scope, World, crds};
use serde_json::json;

use super::*;

const CHROOT: &str = "/usr/sbin/chroot";

/// The image's entrypoint, with no arguments and nothing but the image's files and variables.
fn entrypoint(root: &Path, process: &Value) -> Command {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let [program] = &process["Entrypoint"].as_array().unwrap()[..] else { panic!("{process}") };
    let mut variables: Vec<_> = process["Env"].as_array().unwrap().iter().map(text).collect();
    variables.push("KUBECONFIG=/kubeconfig".to_owned());

    let as_user = format!("--userspec={}", text(&process["User"]));
    let may_chroot =
        Command::new(CHROOT).args([&as_user, "/", "true"]).output().is_ok_and(|probe| probe.status.success());
    let prefix = if may_chroot { "" } else { root.to_str().unwrap() };
    let mut words = Vec::new();
    match may_chroot {
        true => words.extend([CHROOT.into(), as_user.into(), root.to_owned()]),
        false => words.extend(loader(root)),
    }
    words.push(format!("{prefix}{}", text(program)).into());
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_clear();
    for (name, value) in variables.iter().map(|variable| variable.split_once('=').unwrap()) {
        command.env(name, if value.starts_with('/') { format!("{prefix}{value}") } else { value.into() });
    }
    command
}

/// A static provider has none.
fn loader(root: &Path) -> Option<PathBuf> {
    let mut files = WalkDir::new(root).into_iter().map(Result::unwrap);
    files.find(|file| file.file_name().to_string_lossy().starts_with("ld-")).map(|file| file.into_path())
}

#[tokio::test]
async fn the_pulled_image_alone_makes_a_resource_ready() {
    let (package, world) = (Package::get().await, World::without_provider().await.unwrap());
    let process = package.remote("config").await["config"].take();
    assert_eq!(process["User"], "2000:2000");
    fs::write(package.root.join("kubeconfig"), fs::read(world.control_plane.provider_kubeconfig()).unwrap())
        .unwrap();
    add_devices(&package.root);
    let mut command = entrypoint(&package.root, &process);
    command.env("METRICS_BIND_ADDRESS", "127.0.0.1:0").env("HEALTH_PROBE_BIND_ADDRESS", "127.0.0.1:0");
    let provider = world.control_plane.sandbox().spawn("image", command).unwrap();
    eventually("the image's provider to start", || async {
        Some(provider.output()).filter(|log| !log.contains(r#""started""#)).map_or(Ok(()), Err)
    })
    .await;

    // As with safe-start, the kinds come after the provider.
    let (t, packaged) = (Scope::new(world.clone()).await, package.objects("package.yaml").split_off(1));
    for crd in &packaged {
        t.cluster.apply(crd).await.unwrap();
    }
    crds::install(&t.cluster, &packaged).await.unwrap();
    t.put("ResourceGroup/packaged", json!({"forProvider": {"location": "westeurope"}})).await;
    eventually("the image's provider to write", || async {
        Some(provider.output()).filter(|log| !log.contains("CreatedExternalResource")).map_or(Ok(()), Err)
    })
    .await;
    t.settled("ResourceGroup/packaged").await;
    assert!(t.azure().get(t.id("resourceGroups/packaged").as_str()).is_some());
    let ours = "metadata.name=crossplane-leader-election-provider-azure-native";
    let leases = t
        .cluster
        .get_text(&format!("/apis/coordination.k8s.io/v1/leases?fieldSelector={ours}"))
        .await
        .unwrap();
    let leases: Value = serde_json::from_str(&leases).unwrap();
    assert_eq!(leases["items"][0]["spec"]["leaseDurationSeconds"], 30, "{leases}");

    // Without a CA bundle the image's own roots are loaded, and they do not know the simulator.
    let mut spec = world.config_spec(&t.account);
    spec["endpoints"].as_object_mut().unwrap().remove("caBundle");
    let config = json!({"kind": "ClusterProviderConfig", "name": "public-roots"});
    let api_version = "azurenative.m.crossplane.io/v1beta1";
    let object = json!({"apiVersion": api_version, "kind": config["kind"], "metadata": {"name": config["name"]}, "spec": spec});
    t.cluster.apply(&manifest::object(object).unwrap()).await.unwrap();
    t.put(
        "ResourceGroup/wary",
        json!({"forProvider": {"location": "westeurope"}, "providerConfigRef": config}),
    )
    .await;
    t.message("ResourceGroup/wary", "Synced", "invalid peer certificate").await;
}
