//! Network resources that cannot be deleted while in use.

use crate::{
    Refusal, json,
    store::{Resource, Store, key},
};

/// The type, and the code with which its deletion is refused.
const GUARDED: [(&str, &str); 5] = [
    ("microsoft.network/natgateways", "InUseNatGatewayCannotBeDeleted"),
    ("microsoft.network/networksecuritygroups", "InUseNetworkSecurityGroupCannotBeDeleted"),
    ("microsoft.network/publicipaddresses", "PublicIPAddressCannotBeDeleted"),
    ("microsoft.network/routetables", "InUseRouteTableCannotBeDeleted"),
    ("microsoft.network/virtualnetworks/subnets", "InUseSubnetCannotBeDeleted"),
];

/// The keys of the network resources that this one is attached to.
pub fn used_by(resource: &Resource) -> Vec<String> {
    const ATTACHING: [&str; 4] = ["compute", "containerservice", "dbforpostgresql", "network"];
    let mut used = Vec::new();
    if ATTACHING.contains(&resource.ty.namespace().trim_start_matches("microsoft.")) {
        json::each_string(&resource.body["properties"], &mut |text| {
            if text.starts_with("/subscriptions/") {
                used.push(text.to_ascii_lowercase());
            }
        });
    }
    used
}

/// Refuses to delete what is, or holds, a resource that something outside it uses.
pub fn check_unused(store: &Store, going: &Resource) -> Result<(), Refusal> {
    for resource in store.below(going.id.as_str(), None).chain([going]) {
        let Some((_, code)) = GUARDED.iter().find(|(name, _)| *name == resource.ty.name) else { continue };
        let mut users = store.claimants(&key(&resource.id));
        if let Some(user) = users.find(|user| user.id != going.id && !going.id.contains(&user.id)) {
            return Err(Refusal::new(
                400,
                *code,
                format!("{} is in use by {}.", resource.id.name(), user.id),
            ));
        }
    }
    Ok(())
}
