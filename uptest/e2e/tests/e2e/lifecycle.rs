//! The AKS stack from creation to deletion, directly and as `cargo demo` shows it.

use azure_native_world::{Cluster, Key, Scope, Signal};
use serde_json::json;

use crate::program::Program;

#[tokio::test]
async fn an_aks_stack_is_created_corrected_left_alone_and_deleted() {
    let test = Scope::shared().await;
    test.apply(include_str!("../../../../examples/aks.yaml")).await;
    test.all_settled().await;
    assert_eq!(test.writes().len(), 8, "{:#?}", test.writes());

    let cluster = test.id("resourceGroups/shop/providers/Microsoft.ContainerService/managedClusters/shop");
    let subnet =
        test.id("resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/shop/subnets/nodes");
    let in_azure = |path: &str| test.azure().get(&format!("{cluster}{path}")).unwrap();
    let pool = in_azure("/agentPools/work");
    assert_eq!(pool["properties"]["vnetSubnetID"].as_str().unwrap().parse().ok(), Some(subnet));
    assert_eq!(pool["properties"]["upgradeSettings"]["maxSurge"], "10%");
    let flux = in_azure("/providers/Microsoft.KubernetesConfiguration/extensions/flux");
    assert_eq!(flux["properties"]["extensionType"], "microsoft.flux");
    let member = test.get("FleetMember/shop").await;
    assert_eq!(
        member.at_provider()["clusterResourceId"].as_str().unwrap().parse().ok(),
        Some(cluster.clone())
    );

    let tags = json!({"team": "other", "audited": "yes"});
    test.azure().edit(cluster.as_str(), |body| body["tags"] = tags).unwrap();
    let corrected = json!({"team": "platform", "audited": "yes"});
    test.wait("ManagedCluster/shop", "to be corrected", |it| it.at_provider()["tags"] == corrected).await;
    test.all_settled().await;
    test.quiet(3).await;
    assert_eq!(test.writes().len(), 9, "{:#?}", test.writes());
    assert_eq!(in_azure("/agentPools/work")["properties"]["count"], 1);

    test.delete_all().await;
    assert_eq!(test.azure().ids(&test.account.scope()), [""; 0]);
}

#[tokio::test]
async fn the_demo_runs_to_its_end_and_leaves_nothing() {
    let mut demo = Program::start("demo", &[]).await;
    let output = demo.exits(Some(0)).await;
    assert_eq!([output.matches("Ready ").count(), output.matches("Gone ").count()], [8, 8], "{output}");
    assert!(output.contains("with 1 write") && output.contains(", 0 writes"), "{output}");
    assert_eq!(demo.leftovers(), 0);
}

#[tokio::test]
async fn the_kept_demo_can_be_used_until_it_is_interrupted() {
    let mut demo = Program::start("demo", &["--keep"]).await;
    let output = demo.prints("kubectl get managed").await;
    let kubeconfig = output.split("KUBECONFIG=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap();
    let cluster = Cluster::connect(kubeconfig.as_ref()).await.unwrap();
    let pool = Key::parse("AgentPool/work", "default").unwrap();
    assert!(cluster.get(&pool).await.unwrap().unwrap().is("Ready"));

    demo.signal(Signal::SIGINT);
    demo.exits(Some(0)).await;
    assert_eq!(demo.leftovers(), 0);
    assert!(cluster.get(&pool).await.is_err());
}

#[tokio::test]
async fn a_world_goes_even_when_its_owner_is_killed() {
    let mut demo = Program::start("demo", &[]).await;
    demo.prints("the provider, which").await;
    assert_eq!(demo.leftovers(), 1);
    demo.signal(Signal::SIGKILL);
    demo.exits(None).await;
    demo.leaves_nothing().await;
}
