//! The world that the other tests stand on.

use std::time::Duration;

use azure_native_world::{Cluster, ControlPlane, Key, Scope, manifest};

#[tokio::test]
async fn the_api_server_restarts_on_its_port_and_keeps_its_objects() {
    let control_plane = ControlPlane::start().await.unwrap();
    let cluster = control_plane.cluster().unwrap();
    let objects = manifest::parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: kept}}").unwrap();
    let key = cluster.apply(&objects[0]).await.unwrap();

    control_plane.kill_api_server();
    assert!(cluster.get(&key).await.is_err());
    control_plane.restart_api_server().await.unwrap();
    cluster.wait_for(&key, "to be back", Duration::from_secs(60), |_| true).await.unwrap();

    let folder = control_plane.sandbox().path().to_owned();
    drop(control_plane);
    assert!(!folder.exists());
}

#[tokio::test]
async fn the_provider_may_do_no_more_than_crossplane_allows() {
    let test = Scope::shared().await;
    let provider = Cluster::connect(test.world.control_plane.provider_kubeconfig()).await.unwrap();

    let config = test.key(&format!("ClusterProviderConfig/{}", test.account.namespace));
    assert!(provider.get(&config).await.unwrap().is_some());
    let refusals = [
        provider.delete(&config).await.unwrap_err(),
        provider.get(&Key::parse("Namespace/default", "").unwrap()).await.unwrap_err(),
        provider.get_text("/apis/events.k8s.io/v1/events").await.unwrap_err(),
    ];
    for refusal in refusals {
        assert!(format!("{refusal:#}").contains("forbidden"), "{refusal:#}");
    }
}
