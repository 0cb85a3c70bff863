//! A kind: one ARM resource type, as a managed resource.

use std::fmt;

use azure_native_json::Value;
use serde::{Deserialize, Serialize};

use crate::{Behaviour, Field, FieldPath, Object, OlderVersion, Rule, Template, When, is_default};

/// The API group of the provider configs, and what follows the short group in every other one.
pub const GROUP_SUFFIX: &str = "azurenative.m.crossplane.io";

/// The one served version.
pub const VERSION: &str = "v1beta1";

/// The short groups that the default package holds.
pub const CORE_GROUPS: [&str; 13] = [
    "authorization",
    "compute",
    "containerregistry",
    "containerservice",
    "dbforpostgresql",
    "insights",
    "keyvault",
    "kubernetesconfiguration",
    "managedidentity",
    "network",
    "operationalinsights",
    "resources",
    "storage",
];

/// Names a kind; written `network/Subnet`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct KindName {
    /// The short group.
    pub group: String,
    pub kind: String,
}

impl KindName {
    pub fn new(group: impl Into<String>, kind: impl Into<String>) -> Self {
        Self { group: group.into(), kind: kind.into() }
    }

    /// From a manifest's `apiVersion` and `kind`; `None` if the group is not one of ours.
    pub fn from_api_version(api_version: &str, kind: &str) -> Option<Self> {
        let (group, _version) = api_version.split_once('/')?;
        Some(Self::new(group.strip_suffix(GROUP_SUFFIX)?.strip_suffix('.')?, kind))
    }

    /// `network.azurenative.m.crossplane.io`
    pub fn api_group(&self) -> String {
        format!("{}.{GROUP_SUFFIX}", self.group)
    }

    /// A manifest's `apiVersion`.
    pub fn group_version(&self) -> String {
        format!("{}.{GROUP_SUFFIX}/{VERSION}", self.group)
    }
}

impl fmt::Display for KindName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.group, self.kind)
    }
}

impl From<KindName> for String {
    fn from(name: KindName) -> Self {
        name.to_string()
    }
}

impl TryFrom<String> for KindName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (group, kind) =
            text.split_once('/').ok_or_else(|| format!("`{text}` is not of the form group/Kind"))?;
        Ok(Self::new(group, kind))
    }
}

/// As the catalog has it, a kind takes what any of its API versions takes: that is its CRD and its Rust type.
/// [`Kind::at`] gives it at one version, which is what requests and answers go by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Kind {
    pub name: KindName,
    pub plural: String,
    /// `Microsoft.Network/virtualNetworks/subnets`
    pub arm_type: String,
    /// ARM's `api-version`: the current one.
    pub api_version: String,
    /// The day, as `2027-02-27`, from which Azure refuses that version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retires: Option<String>,
    /// Each other version that a release had as current, newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub older: Vec<OlderVersion>,
    /// Why the kind should no longer be used, as a sentence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deprecated: Option<String>,
    /// Gives the ARM ID from the place fields and the external name.
    pub template: Template,
    #[serde(default, skip_serializing_if = "is_default")]
    pub naming: Naming,
    /// The fields of `forProvider` that say where the resource is. They are never in a body.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub place: Vec<PlaceField>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deletion: Deletion,
    #[serde(default, skip_serializing_if = "is_default")]
    pub behaviour: Box<Behaviour>,
    /// The path, below the ID, that lists what a deletion would take with it: a group's `resources`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contents: Option<String>,
    /// The top-level fields that PATCH takes; empty where there is no PATCH.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patchable: Vec<String>,
    /// Whether a GET of the ID without its name lists the resource and its siblings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub listable: bool,
    /// The lowest of the three levels of diff rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub connection: Vec<ConnectionDetail>,
    /// The POSTs below the ID that need no input and change nothing, such as `listKeys`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<String>,
    /// Set on a kind that stands for a subscription: the field that has the subscription's GUID.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subscription: Option<FieldPath>,
    /// What PUT takes and GET gives, together. `id` and `name` are read-only fields of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub body: Object,
    /// Azure's prose; see [`Field::description`].
    #[serde(skip)]
    pub description: Option<String>,
}

impl Kind {
    /// `subnets.network.azurenative.m.crossplane.io`
    pub fn crd_name(&self) -> String {
        format!("{}.{}", self.plural, self.name.api_group())
    }

    /// The top-level fields of `forProvider`: the place, then the body's writable ones.
    pub fn for_provider_fields(&self) -> impl Iterator<Item = &Field> {
        self.place.iter().map(|place| &place.field).chain(self.body.writable_fields())
    }
}

/// Where the last segment of the ARM ID comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Naming {
    /// The external name, by default `metadata.name`.
    #[default]
    Chosen,
    /// Always this; the template holds it as a literal.
    Fixed(String),
    /// The external name, by default a GUID derived from namespace, name and scope.
    Guid,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlaceField {
    pub role: PlaceRole,
    pub field: Field,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PlaceRole {
    /// `subscriptionId`: optional; by default the referenced group's, else the config's.
    Subscription,
    /// `resourceGroupName`. A reference to it yields the group's name.
    ResourceGroup,
    /// `<parentKind>Id`: a whole ARM ID, which must be of this ARM type.
    Parent(String),
    /// A whole ARM ID of any type, such as `scopeId`.
    Scope,
    /// Any other path parameter: one segment.
    Parameter,
    /// Optional, and not in the template: it gives the external name.
    Name,
}

/// What deleting the object does in Azure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Deletion {
    #[default]
    Delete,
    /// There is no DELETE, and the resource stays.
    Keep,
    /// There is no DELETE; a PUT of this ARM body resets the resource. In it, `{"$observed": PATH}` stands for
    /// Azure's value at that path, `{"$owned": PATH}` for the entries there that the object has applied, and
    /// `{"$others": PATH}` for the rest.
    Reset(Value),
    /// DELETE would take what others own; a PATCH of this ARM body, written the same way, takes out what is ours.
    Patch(Value),
}

/// One key of the connection secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ConnectionDetail {
    pub key: String,
    pub from: ConnectionSource,
    /// Only while this holds of `atProvider`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<When>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum ConnectionSource {
    /// A field of `atProvider`, or a secret field that a read returns.
    Observed(FieldPath),
    /// A declared field of `forProvider`, which may be a secret one.
    Declared(FieldPath),
    Literal(String),
    /// A template as `spec.outputs` has them, which sees the keys before it.
    Template(String),
    /// A path into the raw answer to `POST <id>/<action>`.
    Action {
        action: String,
        path: FieldPath,
        #[serde(default, skip_serializing_if = "is_default")]
        base64: bool,
    },
}
