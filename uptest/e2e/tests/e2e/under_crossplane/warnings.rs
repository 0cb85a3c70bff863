//! What the manual and the generator's checks say that Crossplane does.

use azure_native_catalog::GROUP_SUFFIX;
use serde_json::json;

use super::{
    crossplane::{Crossplane, PROVIDER, init, key, provider, provider_key},
    isolation::isolated,
    programs::{CRDS, SERVER},
    registry::Registry,
};

const EXTENSIONS: &str = "apiextensions.crossplane.io/v1alpha1";

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs CROSSPLANE_DIR"]
async fn the_manuals_warnings_are_true() {
    isolated(module_path!(), "the_manuals_warnings_are_true", &[SERVER, CRDS], warnings()).await;
}

async fn warnings() {
    let (registry, crossplane) = tokio::join!(Registry::start(), Crossplane::start(&[]));
    let cluster = &crossplane.cluster;
    let refusal = cluster.apply(&provider(PROVIDER, "localhost:5000/provider-azure-native:v1")).await;
    assert!(format!("{:#}", refusal.unwrap_err()).contains("spec.package"));

    init(&crossplane.world, &["--activation=*"]).await;
    init(&crossplane.world, &[]).await;
    let policy = cluster.get(&key(EXTENSIONS, "ManagedResourceActivationPolicy", "default")).await.unwrap();
    assert_eq!(policy.unwrap().data["spec"]["activate"], json!(["*"]));

    let crds = ["resourcegroups.resources", "routetables.network"].map(|it| format!("{it}.{GROUP_SUFFIX}"));
    let first = registry.publish("first", &[crds[0].clone(), "--no-descriptions".into()]).await;
    crossplane.configure_pods(1, &[]).await;
    crossplane.install(&first.reference).await;
    crossplane.serves(&crds[..1]).await;
    let definition = key(EXTENSIONS, "ManagedResourceDefinition", &crds[0]);
    let categories = json!({"names": {"categories": ["crossplane", "managed", "azurenative", "more"]}});
    for (spec, message) in [(categories, "immutable"), (json!({"state": "Inactive"}), "cannot be changed")] {
        let refusal = format!("{:#}", cluster.patch(&definition, &json!({"spec": spec})).await.unwrap_err());
        assert!(refusal.contains(message), "{refusal}");
    }

    let second = registry.publish("second", &[crds[1].clone(), "--no-descriptions".into()]).await;
    let elsewhere = registry.reference("another", "v1");
    crate::package::crane(&registry.sandbox, ["copy", &second.reference, &elsewhere]).await;
    crossplane.apply([provider("another", &elsewhere)]).await;
    crossplane
        .wait(&provider_key("another"), "to be refused", |it| it.summary().contains("already controlled"))
        .await;
    assert!(cluster.get(&provider_key(PROVIDER)).await.unwrap().unwrap().is("Healthy"));
}
