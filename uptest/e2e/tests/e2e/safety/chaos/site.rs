//! A resource group with a dozen linked resources in it, and the edits that its users make.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::safety::lab::{LOCATION, address_space, pool};

const READER: &str =
    "/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7";

/// `forProvider` by `Kind/name`.
pub type Manifests = BTreeMap<String, Value>;

/// Each list holds the numbers in its members' names. No number is used twice, so no ID may be created twice.
pub struct Site {
    pub name: String,
    revision: u32,
    inline_subnets: Vec<u32>,
    inline_rules: Vec<u32>,
    system_pool: u32,
    subnets: Vec<u32>,
    rules: Vec<u32>,
    pools: Vec<u32>,
    identities: Vec<u32>,
    /// Made in Azure by someone else.
    pub foreign_subnets: Vec<u32>,
    pub restore: Option<Restore>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Restore {
    Due,
    Adopting,
}

impl Site {
    pub fn new(number: u32) -> Self {
        Self {
            name: format!("site{number}"),
            revision: 0,
            inline_subnets: vec![1],
            inline_rules: vec![1],
            system_pool: 1,
            subnets: vec![2, 3],
            rules: vec![2],
            pools: vec![2],
            identities: vec![1],
            foreign_subnets: Vec::new(),
            restore: None,
        }
    }

    pub fn fresh_number(&mut self) -> u32 {
        self.revision += 1;
        self.revision + 3
    }

    /// Changes every tag, and adds or removes one thing.
    pub fn edit(&mut self, random: &mut Rng) {
        let fresh = self.fresh_number();
        let list = match random.u8(..7) {
            0 => &mut self.inline_subnets,
            1 => &mut self.inline_rules,
            2 => &mut self.subnets,
            3 => &mut self.rules,
            4 => &mut self.pools,
            5 => &mut self.identities,
            _ => return self.system_pool = fresh,
        };
        if list.is_empty() || random.bool() {
            list.push(fresh);
        } else {
            list.remove(random.usize(..list.len()));
        }
    }

    pub fn manifests(&self) -> Manifests {
        let (site, tags) = (&self.name, json!({"revision": self.revision.to_string()}));
        let own = json!({"name": site});
        let in_group =
            |fields| merged(fields, json!({"resourceGroupNameRef": own, "location": LOCATION, "tags": tags}));
        let inline = |numbers: &[u32], fields: fn(u32) -> Value| -> Value {
            numbers.iter().map(|n| merged(fields(*n), json!({"name": format!("inline{n}")}))).collect()
        };
        let nodes = json!({"vnetSubnetIDRef": {"name": format!("{site}-nodes")}});
        let pools = [merged(pool(&format!("sys{}", self.system_pool), "System"), nodes)];
        let in_network = json!({"virtualNetworkIdRef": own, "networkSecurityGroup": {"idRef": own}});

        let mut all = Manifests::new();
        let mut add = |kind: &str, suffix: &str, fields| all.insert(format!("{kind}/{site}{suffix}"), fields);
        add("ResourceGroup", "", json!({"location": LOCATION, "tags": tags}));
        add("NetworkSecurityGroup", "", in_group(json!({"securityRules": inline(&self.inline_rules, rule)})));
        add(
            "VirtualNetwork",
            "",
            in_group(merged(address_space(), json!({"subnets": inline(&self.inline_subnets, subnet)}))),
        );
        add("Subnet", "-nodes", merged(subnet(0), in_network.clone()));
        add("ManagedCluster", "", in_group(json!({"dnsPrefix": site, "agentPoolProfiles": pools})));
        for n in &self.subnets {
            add("Subnet", &format!("-{n}"), merged(subnet(*n), in_network.clone()));
        }
        for n in &self.rules {
            add(
                "NetworkSecurityRule",
                &format!("-{n}"),
                merged(rule(*n), json!({"networkSecurityGroupIdRef": own})),
            );
        }
        for n in &self.pools {
            add(
                "AgentPool",
                &format!("p{n}"),
                json!({"managedClusterIdRef": own, "count": 1 + self.revision}),
            );
        }
        for n in &self.identities {
            let (suffix, identity) = (format!("-{n}"), json!({"name": format!("{site}-{n}")}));
            let group = json!({"apiVersion": "resources.azurenative.m.crossplane.io/v1beta1", "kind": "ResourceGroup", "name": site});
            add("UserAssignedIdentity", &suffix, in_group(json!({})));
            add(
                "authorization/RoleAssignment",
                &suffix,
                json!({"scopeIdRef": group, "principalIdRef": identity, "roleDefinitionId": READER}),
            );
            let credential = json!({
                "userAssignedIdentityIdRef": identity,
                "issuerRef": own,
                "subject": format!("revision-{}", self.revision),
                "audiences": ["api://AzureADTokenExchange"],
            });
            add("FederatedIdentityCredential", &suffix, credential);
        }
        all
    }

    pub fn network(&self, subscription: &str) -> String {
        self.id(subscription, "Network/virtualNetworks")
    }

    fn id(&self, subscription: &str, arm_type: &str) -> String {
        format!("{subscription}/resourceGroups/{0}/providers/Microsoft.{arm_type}/{0}", self.name)
    }

    /// The IDs of what must be in Azure and has no object of its own.
    pub fn children_without_objects(&self, subscription: &str) -> Vec<String> {
        let (network, group) =
            (self.network(subscription), self.id(subscription, "Network/networkSecurityGroups"));
        let cluster = self.id(subscription, "ContainerService/managedClusters");
        (self.inline_subnets.iter().map(|n| format!("{network}/subnets/inline{n}")))
            .chain(self.foreign_subnets.iter().map(|n| format!("{network}/subnets/foreign{n}")))
            .chain(self.inline_rules.iter().map(|n| format!("{group}/securityRules/inline{n}")))
            .chain([format!("{cluster}/agentPools/sys{}", self.system_pool)])
            .collect()
    }
}

pub fn subnet(n: u32) -> Value {
    json!({"addressPrefix": format!("10.0.{n}.0/24")})
}

fn rule(n: u32) -> Value {
    json!({"priority": 100 + n, "access": "Allow", "direction": "Inbound", "protocol": "Tcp"})
}

fn merged(mut fields: Value, more: Value) -> Value {
    fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fields
}
