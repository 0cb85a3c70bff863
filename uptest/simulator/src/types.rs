//! What the simulator knows of a resource type: the catalog's facts, and its own of how each service answers.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use azure_native_catalog::{ArmId, Deletion, Field, Kind, Naming, PlaceRole, text};
use azure_native_kinds::Entry;
use parking_lot::Mutex;

use crate::{Polling, services::traps};

pub const GROUP: &str = "microsoft.resources/resourcegroups";

/// Known apart from the catalog, so that a list which the generator overlooks still deletes what it omits.
const INLINE_LISTS: [(&str, &str, &str); 7] = [
    ("microsoft.containerservice/managedclusters", "agentPoolProfiles", "agentPools"),
    ("microsoft.network/loadbalancers", "backendAddressPools", "backendAddressPools"),
    ("microsoft.network/loadbalancers", "inboundNatRules", "inboundNatRules"),
    ("microsoft.network/networksecuritygroups", "securityRules", "securityRules"),
    ("microsoft.network/routetables", "routes", "routes"),
    ("microsoft.network/virtualnetworks", "subnets", "subnets"),
    ("microsoft.network/virtualnetworks", "virtualNetworkPeerings", "virtualNetworkPeerings"),
];

/// All that is known of a type that the catalog lacks. Whatever else it is sent, it stores and returns.
const NEW_TYPE: &str = r#"New {"name":"new/New","plural":"new","armType":"","apiVersion":"2026-12-01","template":"","patchable":["tags"]}
 location {"type":{"formatted":"location"}}
 provisioningState {"lifted":1,"readOnly":true}
 tags {"type":{"map":"string"}}
"#;

pub struct ResourceType {
    /// `None` for a type that the catalog lacks.
    entry: Option<&'static Entry>,
    /// With the fields of all its API versions.
    pub kind: &'static Kind,
    /// The ARM type in lower case.
    pub name: &'static str,
    pub inline_lists: Vec<InlineList>,
}

/// A list in a parent's body whose items are resources.
pub struct InlineList {
    pub field: &'static Field,
    pub segment: &'static str,
    /// The child's ARM type in lower case.
    pub child_type: String,
    /// Whether an item holds the child's `properties` directly, as an AKS pool does.
    pub flat: bool,
}

type Variants = Vec<(&'static Entry, OnceLock<ResourceType>)>;

static TYPES: LazyLock<HashMap<String, Variants>> = LazyLock::new(|| {
    let mut types: HashMap<_, Variants> = HashMap::new();
    for entry in azure_native_kinds::all().iter().filter(|entry| !entry.is_generic()) {
        types.entry(entry.arm_type.to_ascii_lowercase()).or_default().push((entry, OnceLock::new()));
    }
    types
});

/// The type of a resource or a collection.
pub fn of(id: &ArmId) -> &'static ResourceType {
    let arm_type = id.arm_type();
    let known = TYPES.get_key_value(&arm_type.to_ascii_lowercase()).and_then(|(name, variants)| {
        let variants =
            variants.iter().map(|(entry, cell)| cell.get_or_init(|| ResourceType::new(name, entry)));
        variants.rev().max_by_key(|variant| variant.fit(id))
    });
    known.unwrap_or_else(|| new_type(arm_type))
}

fn new_type(arm_type: String) -> &'static ResourceType {
    static MET: LazyLock<Mutex<HashMap<String, &'static ResourceType>>> = LazyLock::new(Mutex::default);
    MET.lock().entry(arm_type.to_ascii_lowercase()).or_insert_with_key(|name| {
        let kind = Box::leak(Box::new(Kind { arm_type, ..text::read(NEW_TYPE).expect("a valid kind") }));
        Box::leak(Box::new(ResourceType {
            entry: None,
            kind,
            name: name.clone().leak(),
            inline_lists: Vec::new(),
        }))
    })
}

impl ResourceType {
    fn new(name: &'static str, entry: &'static Entry) -> Self {
        let kind = entry.load();
        let inline_list = |field: &'static Field| {
            let known = INLINE_LISTS.iter().find(|(parent, list, _)| *parent == name && *list == field.name);
            let segment =
                known.map(|(.., segment)| *segment).or(field.children.as_ref().map(|it| &*it.segment))?;
            let flat = field.ty.innermost_object()?.fields.iter().all(|inner| inner.lifted == 0);
            Some(InlineList {
                field,
                segment,
                child_type: format!("{name}/{}", segment.to_ascii_lowercase()),
                flat,
            })
        };
        let inline_lists = kind.body.writable_fields().filter_map(inline_list).collect();
        Self { entry: Some(entry), kind, name, inline_lists }
    }

    /// The kind at a version that the catalog has, where it has others too.
    pub fn at(&self, api_version: &str) -> Option<&'static Kind> {
        self.entry.filter(|_| !self.kind.older.is_empty())?.at(api_version)
    }

    pub fn is_new(&self) -> bool {
        self.entry.is_none()
    }

    pub fn is_of_a_new_namespace(&self) -> bool {
        !TYPES.keys().any(|name| name.split('/').next() == Some(self.namespace()))
    }

    /// Ranks the kinds that share an ARM type, by name and then by scope.
    fn fit(&self, id: &ArmId) -> (u8, bool) {
        let name = match &self.kind.naming {
            Naming::Fixed(name) => 2 * u8::from(name.eq_ignore_ascii_case(id.name())),
            Naming::Chosen | Naming::Guid => 1,
        };
        let in_group = self.kind.place.iter().any(|place| place.role == PlaceRole::ResourceGroup);
        (name, in_group == id.resource_group().is_some())
    }

    pub fn namespace(&self) -> &'static str {
        self.name.split_once('/').map_or(self.name, |(namespace, _)| namespace)
    }

    pub fn is_child(&self) -> bool {
        self.name.matches('/').count() > 1
    }

    pub fn is_network(&self) -> bool {
        self.namespace() == "microsoft.network"
    }

    pub fn has_delete(&self) -> bool {
        self.kind.deletion == Deletion::Delete || self.name == traps::TAGS
    }

    /// Whether it is there as soon as its parent is, as a blob service or a server's setting is.
    pub fn always_exists(&self) -> bool {
        let is_setting =
            matches!(self.kind.naming, Naming::Fixed(_)) || self.name.ends_with("/configurations");
        (is_setting && !self.has_delete()) || traps::ALWAYS_SHOWN.contains(&self.name)
    }

    /// `None` where the service answers a write at once.
    pub fn polling(&self, deleting: bool) -> Option<Polling> {
        match (self.namespace(), self.is_child()) {
            _ if self.name == GROUP => deleting.then_some(Polling::Location),
            ("microsoft.managedidentity", true) => Some(Polling::Blocking),
            ("microsoft.managedidentity" | "microsoft.authorization" | "microsoft.insights", _) => None,
            ("microsoft.web", true) => None,
            ("microsoft.storage", false) => (!deleting).then_some(Polling::Location),
            ("microsoft.keyvault" | "microsoft.operationalinsights", false) => {
                (!deleting).then_some(Polling::ProvisioningState)
            }
            ("microsoft.storage" | "microsoft.keyvault", true) => None,
            _ => Some(Polling::AsyncOperation),
        }
    }

    /// The keys that lead to the ETag in a body. Most services have none.
    pub fn etag_path(&self) -> Option<&'static [&'static str]> {
        match self.namespace() {
            "microsoft.network" => Some(&["etag"]),
            _ if self.name == traps::IMMUTABILITY_POLICY => Some(&["etag"]),
            "microsoft.containerservice" if self.name.ends_with("/agentpools") => {
                Some(&["properties", "eTag"])
            }
            "microsoft.containerservice" => Some(&["eTag"]),
            _ => None,
        }
    }

    /// Whether it answers `West Europe` for `westeurope`.
    pub fn spells_out_locations(&self) -> bool {
        let namespace = self.namespace().trim_start_matches("microsoft.");
        ["cache", "dbformysql", "dbforpostgresql", "documentdb", "eventhub", "servicebus", "web"]
            .contains(&namespace)
    }
}
