//! A program on the typed crate of release 98cffe3. It is never edited.

use std::collections::BTreeMap;

use azure_native_types::{
    Compare, Condition, ConditionStatus, ConfigKind, DiffSettings, FieldPath, Fields, KindVisitor, Managed,
    ManagedStatus, ManagementPolicy, ProviderConfigRef, Reference, ReferencePolicy, Resolution, Resolve,
    ResolvedRef, Rule, SecretKeyRef, SecretRef, Selector, When, annotation,
    containerservice::{
        AgentPool, ManagedCluster, agent_pool,
        managed_cluster::{self, agent_pool_profiles, at_provider, identity, network_profile},
    },
    visit_kinds,
};
use kube::ResourceExt;
use serde_json::json;

fn cluster() -> ManagedCluster {
    let policy = ReferencePolicy { resolve: Some(Resolve::Always), resolution: Some(Resolution::Required) };
    let nodes = Selector {
        match_labels: BTreeMap::from([("tier".into(), "nodes".into())]),
        match_controller_ref: Some(true),
        policy: Some(policy),
        ..Default::default()
    };
    let for_provider = managed_cluster::ForProvider {
        resource_group_name_ref: Some(Reference { name: "prod".into(), ..Default::default() }),
        location: Some("westeurope".into()),
        tags: Some(BTreeMap::from([("team".into(), "ours".into())])),
        identity: Some(managed_cluster::Identity {
            r#type: Some(identity::Type::SystemAssigned),
            ..Default::default()
        }),
        network_profile: Some(managed_cluster::NetworkProfile {
            network_plugin: Some(network_profile::NetworkPlugin::Unrecognized("later".into())),
            ..Default::default()
        }),
        service_principal_profile: Some(managed_cluster::ServicePrincipalProfile {
            secret_secret_ref: Some(SecretKeyRef { name: "principal".into(), key: "secret".into() }),
            ..Default::default()
        }),
        agent_pool_profiles: Some(vec![managed_cluster::AgentPoolProfiles {
            name: Some("system".into()),
            mode: Some(agent_pool_profiles::Mode::System),
            count: Some(2),
            vnet_subnet_id_selector: Some(nodes),
            ..Default::default()
        }]),
        ..Default::default()
    };
    let path = |text: &str| text.parse::<FieldPath>().unwrap();
    let rule = Rule {
        path: path("agentPoolProfiles[*].count"),
        compare: Compare::Ignore,
        keys: Vec::new(),
        when: Some(When { path: path("enableAutoScaling"), equals: json!(true) }),
    };
    let spec = managed_cluster::Spec {
        for_provider,
        init_provider: Some(managed_cluster::InitProvider {
            kubernetes_version: Some("1.31".into()),
            ..Default::default()
        }),
        management_policies: vec![ManagementPolicy::Observe, ManagementPolicy::Create],
        provider_config_ref: ProviderConfigRef { kind: ConfigKind::ProviderConfig, name: "team".into() },
        write_connection_secret_to_ref: Some(SecretRef { name: "kubeconfig".into() }),
        diff: Some(DiffSettings { rules: vec![rule] }),
        ..Default::default()
    };
    let mut cluster = ManagedCluster::new("prod", spec);
    cluster.annotations_mut().insert(annotation::EXTERNAL_NAME.into(), "prod-1".into());
    cluster
}

#[test]
fn it_writes_the_same_manifests() {
    let nodes = json!({
        "matchLabels": {"tier": "nodes"},
        "matchControllerRef": true,
        "policy": {"resolve": "Always", "resolution": "Required"},
    });
    let when = json!({"path": "enableAutoScaling", "equals": true});
    let expected = json!({
        "apiVersion": "containerservice.azurenative.m.crossplane.io/v1beta1",
        "kind": "ManagedCluster",
        "metadata": {"name": "prod", "annotations": {"crossplane.io/external-name": "prod-1"}},
        "spec": {
            "forProvider": {
                "resourceGroupNameRef": {"name": "prod"},
                "location": "westeurope",
                "tags": {"team": "ours"},
                "identity": {"type": "SystemAssigned"},
                "networkProfile": {"networkPlugin": "later"},
                "servicePrincipalProfile": {"secretSecretRef": {"name": "principal", "key": "secret"}},
                "agentPoolProfiles": [{"name": "system", "mode": "System", "count": 2, "vnetSubnetIDSelector": nodes}],
            },
            "initProvider": {"kubernetesVersion": "1.31"},
            "managementPolicies": ["Observe", "Create"],
            "providerConfigRef": {"kind": "ProviderConfig", "name": "team"},
            "writeConnectionSecretToRef": {"name": "kubeconfig"},
            "diff": {"rules": [{"path": "agentPoolProfiles[*].count", "compare": "Ignore", "when": when}]},
        },
    });
    assert_eq!(json!(cluster()), expected);

    let fields = agent_pool::ForProvider {
        managed_cluster_id_ref: Some(Reference::named("prod")),
        ..Default::default()
    };
    let pool = json!(AgentPool::new("work", agent_pool::Spec::new(fields)));
    assert_eq!(pool["spec"]["forProvider"], json!({"managedClusterIdRef": {"name": "prod"}}));
}

#[test]
fn it_reads_a_status() {
    let stored = json!({
        "atProvider": {"powerState": {"code": "Running"}},
        "conditions": [{"type": "Ready", "status": "True", "reason": "Available", "lastTransitionTime": "2026-01-01T00:00:00Z"}],
        "resolvedRefs": [{"path": "resourceGroupName", "digest": "0", "from": [], "values": ["prod"]}],
        "pinnedId": "/subscriptions/s",
    });
    let status: ManagedStatus<managed_cluster::AtProvider> = serde_json::from_value(stored.clone()).unwrap();
    let ready: &Condition = status.condition("Ready").unwrap();
    assert!(ready.is_true() && ready.status == ConditionStatus::True && ready.reason == "Available");
    let ResolvedRef { path, values, .. } = &status.resolved_refs[0];
    assert_eq!((path.as_str(), values[0].as_str()), ("resourceGroupName", "prod"));
    let power: at_provider::PowerState = status.at_provider.unwrap().power_state.unwrap();
    assert_eq!(power.code.unwrap().to_string(), "Running");
    let untyped: ManagedStatus<Fields> = serde_json::from_value(stored).unwrap();
    assert_eq!(untyped.pinned_id.as_deref(), Some("/subscriptions/s"));
}

#[test]
fn it_visits_the_kinds() {
    struct Plurals(Vec<String>);
    impl KindVisitor for Plurals {
        fn visit<K: Managed>(&mut self) {
            self.0.push(K::plural(&()).into_owned());
        }
    }
    let mut plurals = Plurals(Vec::new());
    visit_kinds(&mut plurals);
    assert!(["managedclusters", "agentpools", "fleets"].iter().all(|it| plurals.0.contains(&(*it).into())));
}
