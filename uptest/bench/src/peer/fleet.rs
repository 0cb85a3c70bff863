//! The fleet as Azure Service Operator's objects.

use anyhow::{Context, Result};
use azure_native_world::Key;
use kube::{
    api::{ApiResource, DynamicObject},
    core::GroupVersionKind,
};
use serde_json::{Value, json};

use crate::{creation::Objects, fleet};

pub struct Kind {
    ours: &'static str,
    group: &'static str,
    /// The one that it stores, so that it converts least.
    version: &'static str,
    name: &'static str,
    plural: &'static str,
}

const fn network(ours: &'static str, name: &'static str, plural: &'static str) -> Kind {
    Kind { ours, group: "network.azure.com", version: "v20250301", name, plural }
}

pub const KINDS: [Kind; 6] = [
    Kind {
        ours: "ResourceGroup",
        group: "resources.azure.com",
        version: "v1api20200601",
        name: "ResourceGroup",
        plural: "resourcegroups",
    },
    Kind {
        ours: "UserAssignedIdentity",
        group: "managedidentity.azure.com",
        version: "v1api20230131",
        name: "UserAssignedIdentity",
        plural: "userassignedidentities",
    },
    network("VirtualNetwork", "VirtualNetwork", "virtualnetworks"),
    network("Subnet", "VirtualNetworksSubnet", "virtualnetworkssubnets"),
    network("PublicIPAddress", "PublicIPAddress", "publicipaddresses"),
    network("NetworkSecurityGroup", "NetworkSecurityGroup", "networksecuritygroups"),
];

impl Kind {
    pub fn resource(&self) -> ApiResource {
        self.at(self.version)
    }

    /// Reading this calls no webhook.
    pub fn stored(&self) -> ApiResource {
        self.at(&format!("{}storage", self.version))
    }

    fn at(&self, version: &str) -> ApiResource {
        ApiResource::from_gvk_with_plural(&GroupVersionKind::gvk(self.group, version, self.name), self.plural)
    }

    pub fn crd_name(&self) -> String {
        format!("{}.{}", self.plural, self.group)
    }
}

fn spec(mut fields: Value) -> Value {
    let mut take = |name| fields.as_object_mut()?.remove(name);
    // It takes a rule only as one more object. Its groups go without, which is less work.
    take("securityRules");
    if let Some(owner) = take("resourceGroupNameRef").or_else(|| take("virtualNetworkIdRef")) {
        fields["owner"] = owner;
    }
    json!({"spec": fields})
}

pub fn objects(namespace: &str, groups: usize) -> impl Objects {
    fleet::resources(groups).map(|(name, fields)| -> Result<_> {
        let ours = Key::parse(&name, namespace)?;
        let kind =
            KINDS.iter().find(|kind| kind.ours == ours.resource.kind).context("the peer lacks a kind")?;
        let key = Key { resource: kind.resource(), ..ours };
        let object = DynamicObject::new(&key.name, &key.resource).data(spec(fields));
        Ok((key, object))
    })
}
