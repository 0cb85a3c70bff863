use std::{
    ffi::OsStr,
    fs::{self, File},
    io,
    path::Path,
};

use azure_native_world::{manifest, project_root};
use flate2::read::GzDecoder;
use kube::{ResourceExt, api::DynamicObject};
use serde_json::{Value, json};

use super::{
    crossplane::{PROVIDER, provider},
    function::{self, Function},
    isolation::isolated,
    programs::{COMMAND_LINE, CRDS, FUNCTION},
    registry::{Published, Registry, chosen_kinds},
};
use crate::{
    manual::composite::Example,
    package::{self, crane, unpack},
};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs CROSSPLANE_DIR"]
async fn the_command_line_reads_validates_and_renders() {
    let needs = [COMMAND_LINE, CRDS, FUNCTION];
    isolated(module_path!(), "the_command_line_reads_validates_and_renders", &needs, tools()).await;
}

/// Whether it succeeded, and all that it printed. It runs in the registry's folder.
async fn crank<S: AsRef<OsStr>>(registry: &Registry, args: impl IntoIterator<Item = S>) -> (bool, String) {
    let mut command = package::isolated(COMMAND_LINE.path(), &registry.sandbox);
    let output = command.args(args).current_dir(registry.sandbox.path()).output().await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

async fn succeeds<S: AsRef<OsStr>>(registry: &Registry, args: impl IntoIterator<Item = S>) -> String {
    let (has_succeeded, output) = crank(registry, args).await;
    assert!(has_succeeded, "{output}");
    output
}

fn write<'a>(registry: &Registry, name: &str, objects: impl IntoIterator<Item = &'a DynamicObject>) {
    let documents: Vec<_> = objects.into_iter().map(|object| json!(object).to_string()).collect();
    registry.sandbox.write(name, documents.join("\n---\n")).unwrap();
}

/// From the registry, from the file, and after its own push of that file.
async fn assert_reads(registry: &Registry, package: &Published, root: &Path) {
    let (file, pushed) =
        (package.folder.join("provider-azure-native.xpkg"), registry.reference("pushed", "v1"));
    let file = file.to_str().unwrap();
    succeeds(registry, ["xpkg", "push", "--package-files", file, &pushed]).await;
    let layers =
        serde_json::from_str::<Value>(&crane(&registry.sandbox, ["manifest", &pushed]).await).unwrap();
    assert_eq!(layers["layers"][2]["annotations"]["io.crossplane.xpkg"], "base");

    let packaged = fs::read_to_string(root.join("package.yaml")).unwrap();
    for source in [&[package.reference.as_str()][..], &["--from-xpkg", file], &[&pushed]] {
        succeeds(registry, [&["xpkg", "extract", "--output=extracted.gz"], source].concat()).await;
        let extracted = GzDecoder::new(File::open(registry.sandbox.path().join("extracted.gz")).unwrap());
        assert!(io::read_to_string(extracted).unwrap() == packaged, "{source:?}");
    }
}

/// What the real function composes, which must be what the stand-in in the other tests does.
async fn render(registry: &Registry, example: &Example) -> Vec<DynamicObject> {
    let [composite, composition, definition] = ["composite", "composition", "definition"]
        .map(|name| format!("{}/{name}.yaml", example.folder.display()));
    let args =
        ["render", &composite, &composition, "functions.yaml", "--include-full-xr", "--xrd", &definition];
    // Composed objects have no name yet.
    let objects: Vec<DynamicObject> = serde_saphyr::from_multiple(&succeeds(registry, args).await).unwrap();
    let expected = example.render(&json!(objects[0]));
    assert_eq!(objects.len(), expected.len() + 1);
    for object in &objects[1..] {
        let name = &object.annotations()["crossplane.io/composition-resource-name"];
        assert_eq!(object.data["spec"], expected[name]["spec"], "{name}");
    }
    objects
}

/// `validate` takes Crossplane's own schemas from an image, by default from a public one.
async fn push_crossplanes_crds(registry: &Registry) -> String {
    let (layer, image) = (registry.sandbox.path().join("crds.tar"), registry.reference("crossplane", "crds"));
    let mut archive = tar::Builder::new(File::create(&layer).unwrap());
    archive.append_dir_all("crds", CRDS.path()).and_then(|()| archive.finish()).unwrap();
    crane(&registry.sandbox, ["append", "--new_layer", layer.to_str().unwrap(), "--new_tag", &image]).await;
    crane(&registry.sandbox, ["mutate", "--label", "needs=one", &image]).await;
    image
}

/// An object of the package's last kind, which `validate` loses unless a separator follows it.
fn misspelt_object_of_last_kind(root: &Path) -> DynamicObject {
    let stream = fs::read_to_string(root.join("package.yaml")).unwrap();
    let crd = manifest::parse(stream.rsplit("\n---\n").find(|it| !it.is_empty()).unwrap()).unwrap().remove(0);
    let spec = &crd.data["spec"];
    let object = json!({
        "apiVersion": format!("{}/v1beta1", spec["group"].as_str().unwrap()),
        "kind": spec["names"]["kind"],
        "metadata": {"name": "misspelt"},
        "spec": {"forProvider": {"locaton": "westeurope"}},
    });
    manifest::object(object).unwrap()
}

async fn tools() {
    let registry = &Registry::start().await;
    let (package, root) =
        (registry.publish("today", &chosen_kinds()).await, registry.sandbox.path().join("root"));
    unpack(&registry.sandbox, &package.reference, &root).await;
    assert_reads(registry, &package, &root).await;

    let function = Function::start(&registry.sandbox, "--insecure").await;
    let annotations = json!({
        "render.crossplane.io/runtime": "Development",
        "render.crossplane.io/runtime-development-target": function.address,
    });
    let metadata = json!({"name": function::NAME, "annotations": annotations});
    let declared = json!({"apiVersion": "pkg.crossplane.io/v1", "kind": "Function", "metadata": metadata});
    registry.sandbox.write("functions.yaml", declared.to_string()).unwrap();

    let mut objects = manifest::parse(&fs::read_to_string(root.join(".up/examples.yaml")).unwrap()).unwrap();
    let mut extensions = vec![provider(PROVIDER, &package.reference)];
    for example in Example::all() {
        objects.extend(render(registry, &example).await);
        extensions.push(example.definition);
    }
    let runtime_config = fs::read_to_string(project_root().join("examples/operating/runtime-config.yaml"));
    objects.extend(manifest::parse(&runtime_config.unwrap()).unwrap());
    // It has no schemas of Kubernetes' own kinds.
    objects.retain(|object| object.types.as_ref().unwrap().api_version != "v1");
    write(registry, "extensions.yaml", &extensions);
    write(registry, "objects.yaml", objects.iter().chain([&misspelt_object_of_last_kind(&root)]));

    let image = format!("--crossplane-image={}", push_crossplanes_crds(registry).await);
    let (_, report) = crank(registry, ["beta", "validate", "extensions.yaml", "objects.yaml", &image]).await;
    let (valid, others): (Vec<_>, Vec<_>) = report.lines().partition(|line| line.starts_with("[✓]"));
    assert_eq!(valid.len(), objects.len(), "{}", others.join("\n"));
    assert!(others.iter().any(|line| line.starts_with("[x]") && line.contains("locaton")), "{others:#?}");
    eprintln!("{} objects are valid", valid.len());
}
