//! Applies an AKS cluster in the kubeconfig's namespace, and lists the clusters there.
//!
//! `cargo run -p azure-native-types --example clusters -- NAME RESOURCE_GROUP`

use azure_native_types::containerservice::{
    ManagedCluster,
    managed_cluster::{AgentPoolProfiles, ForProvider, Identity, Spec, agent_pool_profiles, identity},
};
use kube::{
    Api, Client, ResourceExt,
    api::{ListParams, Patch, PatchParams},
};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, resource_group] = arguments.as_slice() else {
        return Err("give the cluster's name and its resource group".into());
    };
    for line in apply_and_list(Client::try_default().await?, name, resource_group).await? {
        println!("{line}");
    }
    Ok(())
}

pub async fn apply_and_list(client: Client, name: &str, resource_group: &str) -> kube::Result<Vec<String>> {
    let clusters: Api<ManagedCluster> = Api::default_namespaced(client);
    let params = PatchParams::apply("clusters-example").validation_strict();
    clusters.patch(name, &params, &Patch::Apply(cluster(name, resource_group))).await?;
    Ok(clusters.list(&ListParams::default()).await?.iter().map(describe).collect())
}

fn cluster(name: &str, resource_group: &str) -> ManagedCluster {
    let system_pool = AgentPoolProfiles {
        name: Some("system".into()),
        mode: Some(agent_pool_profiles::Mode::System),
        vm_size: Some("Standard_D4s_v5".into()),
        count: Some(2),
        ..Default::default()
    };
    let for_provider = ForProvider {
        resource_group_name: Some(resource_group.into()),
        location: Some("westeurope".into()),
        dns_prefix: Some(name.into()),
        identity: Some(Identity { r#type: Some(identity::Type::SystemAssigned), ..Default::default() }),
        agent_pool_profiles: Some(vec![system_pool]),
        ..Default::default()
    };
    ManagedCluster::new(name, Spec::new(for_provider))
}

fn describe(cluster: &ManagedCluster) -> String {
    let observed = cluster.status.as_ref().and_then(|status| status.at_provider.as_ref());
    match observed.and_then(|observed| observed.power_state.as_ref()?.code.as_ref()) {
        Some(power) => format!("{}: {power}", cluster.name_any()),
        None => format!("{}: not in Azure yet", cluster.name_any()),
    }
}
