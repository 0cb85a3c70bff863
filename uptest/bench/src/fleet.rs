//! The fleet: resource groups, each with 9 networks of 5 subnets, and 45 public IPs, identities and security groups.

use anyhow::Result;
use azure_native_world::{Account, Key};
use kube::api::DynamicObject;
use serde_json::{Value, json};

const NETWORKS: usize = 9;
const SUBNETS: usize = 5;
const OF_EACH_OTHER_KIND: usize = 15;
pub const LOCATION: &str = "westeurope";

pub const NETWORK_KINDS_PER_GROUP: usize = NETWORKS * (1 + SUBNETS) + 2 * OF_EACH_OTHER_KIND;
pub const PER_GROUP: usize = 1 + NETWORK_KINDS_PER_GROUP + OF_EACH_OTHER_KIND;

pub const SMALL_GROUPS: usize = 10;
pub const MEDIUM_GROUPS: usize = 20;
pub const LARGE_GROUPS: usize = 100;
pub const HUGE_GROUPS: usize = 500;

pub const KINDS: [&str; 6] = [
    "ResourceGroup",
    "VirtualNetwork",
    "Subnet",
    "PublicIPAddress",
    "UserAssignedIdentity",
    "NetworkSecurityGroup",
];

/// An identity's name and its group's.
pub fn identity(group: usize, number: usize) -> (String, String) {
    (format!("app-{group}-{}", number % OF_EACH_OTHER_KIND), format!("rg-{group}"))
}

/// One group's resources: each as `Kind/name`, with its `forProvider`.
fn group(number: usize) -> Vec<(String, Value)> {
    let (group, tags) = (format!("rg-{number}"), json!({"team": "platform", "stage": "production"}));
    let in_group = |mut fields: Value| {
        (fields["location"], fields["tags"]) = (json!(LOCATION), tags.clone());
        fields["resourceGroupNameRef"] = json!({"name": group});
        fields
    };
    let mut all = vec![(format!("ResourceGroup/{group}"), json!({"location": LOCATION, "tags": tags}))];
    for at in 0..NETWORKS {
        let network = format!("net-{number}-{at}");
        let space = json!({"addressSpace": {"addressPrefixes": [format!("10.{at}.0.0/16")]}});
        all.push((format!("VirtualNetwork/{network}"), in_group(space)));
        all.extend((0..SUBNETS).map(|subnet| {
            let prefix = format!("10.{at}.{subnet}.0/24");
            (
                format!("Subnet/{network}-{subnet}"),
                json!({"virtualNetworkIdRef": {"name": network}, "addressPrefix": prefix}),
            )
        }));
    }
    let address = json!({"sku": {"name": "Standard"}, "publicIPAllocationMethod": "Static"});
    let rules = json!({"securityRules": [{
        "name": "https", "priority": 100, "access": "Allow", "direction": "Inbound", "protocol": "Tcp",
        "sourceAddressPrefix": "*", "sourcePortRange": "*", "destinationAddressPrefix": "*", "destinationPortRange": "443",
    }]});
    for at in 0..OF_EACH_OTHER_KIND {
        all.push((format!("PublicIPAddress/ip-{number}-{at}"), in_group(address.clone())));
        all.push((format!("UserAssignedIdentity/{}", identity(number, at).0), in_group(json!({}))));
        all.push((format!("NetworkSecurityGroup/nsg-{number}-{at}"), in_group(rules.clone())));
    }
    all
}

pub fn resources(groups: usize) -> impl Iterator<Item = (String, Value)> {
    (0..groups).flat_map(group)
}

pub fn objects(account: &Account, groups: usize) -> impl Iterator<Item = Result<(Key, DynamicObject)>> {
    resources(groups).map(|(name, for_provider)| object(account, &name, for_provider))
}

pub fn object(account: &Account, name: &str, for_provider: Value) -> Result<(Key, DynamicObject)> {
    let key = Key::parse(name, &account.namespace)?;
    let mut object =
        DynamicObject::new(&key.name, &key.resource).data(json!({"spec": {"forProvider": for_provider}}));
    account.claim(&mut object);
    Ok((key, object))
}
