//! What must hold of the committed catalog.

use std::{collections::BTreeSet, fs, path::Path};

use azure_native_catalog::{CORE_GROUPS, ChildMode, Field, FieldPath, Kind, PlaceRole, text};

/// Kinds of Kubernetes, Crossplane and common operators, and words too general to name an Azure resource.
const TAKEN: &[&str] = &[
    "Application",
    "Backup",
    "Binding",
    "Bucket",
    "Certificate",
    "Cluster",
    "Component",
    "Composition",
    "Configuration",
    "Connection",
    "Container",
    "Database",
    "Deployment",
    "Disk",
    "Endpoint",
    "Event",
    "Extension",
    "Function",
    "Gateway",
    "Host",
    "Image",
    "Ingress",
    "Issuer",
    "Job",
    "Key",
    "Lease",
    "Lock",
    "Machine",
    "Namespace",
    "NetworkPolicy",
    "Node",
    "NodePool",
    "Object",
    "Operation",
    "Policy",
    "Project",
    "Provider",
    "Queue",
    "Registry",
    "Release",
    "Role",
    "RoleBinding",
    "Route",
    "Schedule",
    "Secret",
    "Server",
    "Service",
    "Snapshot",
    "StorageClass",
    "Subscription",
    "Table",
    "Tag",
    "Task",
    "Token",
    "Usage",
    "Variable",
    "Vault",
    "Volume",
    "Webhook",
    "Workflow",
    "Workspace",
];

fn groups() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../generated/catalog");
    fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

pub fn headers() -> Vec<Kind> {
    groups()
        .iter()
        .flat_map(|group| text::split(group))
        .map(|lines| text::read_header(lines).unwrap())
        .collect()
}

fn kind(name: &str) -> Kind {
    let groups = groups();
    let header = format!(r#"{{"name":"{name}","#);
    let mut kinds = groups.iter().flat_map(|group| text::split(group));
    text::read(kinds.find(|lines| lines.lines().next().unwrap().contains(&header)).expect(name)).unwrap()
}

fn field(kind: &Kind, path: &str) -> Field {
    path.parse::<FieldPath>().unwrap().resolve(&kind.body).unwrap().0.unwrap().clone()
}

#[test]
fn there_are_2000_kinds_and_each_core_name_is_unique_and_specific() {
    let kinds = headers();
    assert!(kinds.len() >= 2000);
    let mut seen: BTreeSet<_> = TAKEN.iter().map(|name| name.to_lowercase()).collect();
    for kind in kinds.iter().filter(|kind| CORE_GROUPS.contains(&kind.name.group.as_str())) {
        for spelling in BTreeSet::from([kind.name.kind.to_lowercase(), kind.plural.clone()]) {
            assert!(seen.insert(spelling), "{}", kind.name);
        }
    }
}

#[test]
fn nothing_of_the_last_release_is_gone_or_stricter() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    assert!(fs::read_dir(root.join("specs/release/catalog")).unwrap().count() > 200);
    azure_native_codegen::check_release(&root).unwrap_or_else(|breaks| panic!("{breaks}"));
}

#[test]
fn a_creation_keeps_the_first_released_meaning_of_an_omitted_field() {
    for (name, path, value) in [
        ("keyvault/KeyVault", "enableRbacAuthorization", false),
        ("network/Subnet", "defaultOutboundAccess", true),
        ("network/VirtualNetwork", "subnets[*].defaultOutboundAccess", true),
    ] {
        let kind = kind(name);
        let at = |version| field(&kind.at(version).unwrap(), path).create_with;
        assert_eq!(
            (at(&kind.api_version), at(kind.first_api_version())),
            (Some(value.into()), None),
            "{name}"
        );
    }
}

#[test]
fn a_site_keeps_the_field_that_its_current_version_dropped() {
    let site = kind("web/Site");
    let flag = field(&site, "vnetRouteAllEnabled");
    assert!(flag.deprecated && flag.is_writable_at("2024-04-01") && !flag.is_writable_at(&site.api_version));
}

#[test]
fn every_template_names_exactly_its_place_fields() {
    for kind in headers() {
        // One that gives the name stands there as the external name.
        let place = kind.place.iter().filter(|place| place.role != PlaceRole::Name);
        assert!(kind.template.parameters().eq(place.map(|place| place.field.name.as_str())), "{}", kind.name);
    }
}

#[test]
fn the_first_kinds_have_their_places() {
    for (name, place) in [
        ("resources/ResourceGroup", "subscriptionId"),
        ("network/VirtualNetwork", "subscriptionId resourceGroupName"),
        ("network/Subnet", "virtualNetworkId"),
        ("containerservice/ManagedCluster", "subscriptionId resourceGroupName"),
        ("containerservice/AgentPool", "managedClusterId"),
        ("containerservice/Fleet", "subscriptionId resourceGroupName"),
        ("containerservice/FleetMember", "fleetId"),
        ("containerservice/KubernetesClusterExtension", "clusterId"),
        ("storage/BlobContainer", "storageAccountId"),
        ("authorization/RoleAssignment", "scopeId"),
    ] {
        assert!(kind(name).template.parameters().eq(place.split(' ')), "{name}");
    }
}

#[test]
fn a_cluster_has_the_facts_that_its_specs_lack() {
    let cluster = kind("containerservice/ManagedCluster");
    assert!(
        field(&cluster, "servicePrincipalProfile.secret").secret
            && field(&cluster, "windowsProfile.adminPassword").secret
    );
    assert!(!field(&cluster, "linuxProfile.ssh.publicKeys[*].keyData").secret);
    assert!(
        field(&cluster, "agentPoolProfiles[*].vmSize").create_only && field(&cluster, "location").create_only
    );
    assert_eq!(field(&cluster, "agentPoolProfiles").children.unwrap().mode, ChildMode::Delegated);
}

#[test]
fn common_ids_know_their_targets() {
    for (name, path, target) in [
        ("containerservice/AgentPool", "vnetSubnetID", "network/Subnet"),
        ("containerservice/FleetMember", "clusterResourceId", "containerservice/ManagedCluster"),
        ("compute/VirtualMachine", "identity.userAssignedIdentities", "managedidentity/UserAssignedIdentity"),
        ("network/Subnet", "networkSecurityGroup.id", "network/NetworkSecurityGroup"),
        ("network/Subnet", "natGateway.id", "network/NatGateway"),
        ("network/NatGateway", "publicIpAddresses[*].id", "network/PublicIPAddress"),
        ("network/VirtualNetworkPeering", "remoteVirtualNetwork.id", "network/VirtualNetwork"),
        ("insights/DiagnosticSetting", "workspaceId", "operationalinsights/LogAnalyticsWorkspace"),
    ] {
        assert_eq!(field(&kind(name), path).reference.unwrap().kinds[0].to_string(), target, "{name} {path}");
    }
}
