//! The shape of a kind's body: a finite tree, with `properties` already lifted.

use std::collections::BTreeMap;

use azure_native_json::Value;
use serde::{Deserialize, Serialize};

use crate::{FieldPath, KindName, When, is_default};

const SECRET_REF: &str = "SecretRef";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Field {
    /// The name in `forProvider` and `atProvider`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(rename = "type", default, skip_serializing_if = "is_default")]
    pub ty: Type,
    /// How many `properties` objects stand between the parent and this field on the wire.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lifted: u8,
    /// The name on the wire, where a collision changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wire_name: Option<String>,
    /// Only in `atProvider`, with all that is below it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub read_only: bool,
    /// Azure refuses to change it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub create_only: bool,
    /// The specs say that a read never returns it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub write_only: bool,
    /// Declared only as `<name>SecretRef`, and never in `atProvider`. A map takes a whole Secret; any
    /// other type takes one key, which holds JSON unless the type is a string.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub required: bool,
    /// What the specs say that Azure assumes. It is never sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub default: Option<Value>,
    /// What to send when the field is taken out of a manifest, where leaving it out would not clear it.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "even_null")]
    pub clear: Option<Value>,
    /// What a creation sends when the manifest omits the field, where this API version would assume
    /// something else than the first released one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub create_with: Option<Value>,
    /// Set on a string, a list of strings or a map keyed by ID that another object can supply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<ReferenceTarget>,
    /// Set on an ID that a manifest can give as `<noun>Name`: the property in which the target has that name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_by: Option<String>,
    /// Set on a list whose items, told apart by `name`, are also resources of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub children: Option<InlineChildren>,
    /// A release took it in a manifest, and the current API version does not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deprecated: bool,
    /// The API versions that have the parent and lack this field.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent_in: Vec<String>,
    /// The field as it is at each API version where it differs, without its name and the fields below it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub differs_in: BTreeMap<String, Field>,
    /// Azure's prose: there only in a kind that was just read from the specs, and never stored.
    #[serde(skip)]
    pub description: Option<String>,
}

/// `null` is a clearing value like any other, so it must not read as "none given".
fn even_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

impl Field {
    pub fn new(name: impl Into<String>, ty: Type) -> Self {
        Self { name: name.into(), ty, ..Self::default() }
    }

    /// The keys that lead from the parent's object to this field in an ARM body.
    pub fn wire_path(&self) -> impl Iterator<Item = &str> {
        std::iter::repeat_n("properties", self.lifted.into())
            .chain([self.wire_name.as_deref().unwrap_or(&self.name)])
    }

    pub fn reference_shape(&self) -> Option<ReferenceShape> {
        self.reference.as_ref().map(|_| match self.ty {
            Type::List { .. } => ReferenceShape::List,
            Type::Map(_) => ReferenceShape::MapKeys,
            _ => ReferenceShape::One,
        })
    }

    /// `<name>Ref`, or `<name>Refs` where it takes several.
    pub fn ref_name(&self) -> Option<String> {
        self.reference_shape().map(|shape| match shape {
            ReferenceShape::One => format!("{}Ref", self.name),
            ReferenceShape::List | ReferenceShape::MapKeys => format!("{}Refs", self.name),
        })
    }

    pub fn selector_name(&self) -> Option<String> {
        self.reference.as_ref().map(|_| format!("{}Selector", self.name))
    }

    /// `roleDefinitionName`, beside `roleDefinitionId`.
    pub fn lookup_name(&self) -> Option<String> {
        self.named_by.as_ref().map(|_| format!("{}Name", self.name.trim_end_matches("Id")))
    }

    /// The keys by which a manifest can give the field.
    pub fn keys(&self) -> impl Iterator<Item = String> + use<> {
        let own = self.secret_ref_name().unwrap_or_else(|| self.name.clone());
        let others = [self.ref_name(), self.selector_name(), self.lookup_name()];
        std::iter::once(own).chain(others.map(|key| key.filter(|_| !self.secret)).into_iter().flatten())
    }

    /// Whether its `SecretRef` takes `generate`.
    pub fn can_be_generated(&self) -> bool {
        self.secret && self.ty.is_string()
    }

    pub fn secret_ref_name(&self) -> Option<String> {
        self.secret.then(|| Self::secret_ref_of(&self.name))
    }

    /// The key by which a manifest declares the secret field of this name.
    pub fn secret_ref_of(name: &str) -> String {
        format!("{name}{SECRET_REF}")
    }

    /// The inverse of [`Self::secret_ref_of`].
    pub fn behind_secret_ref(key: &str) -> Option<&str> {
        key.strip_suffix(SECRET_REF)
    }

    /// A required `tenantId` may be left out; it is then the provider config's.
    pub fn defaults_to_tenant(&self) -> bool {
        self.required && self.name == "tenantId"
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Type {
    #[default]
    String,
    /// A string whose spelling can vary while its meaning stays.
    Formatted(Format),
    /// A string. An open enum takes values beside these.
    Enum {
        /// The definition's name, for the typed crate.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
        values: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        closed: bool,
    },
    Integer,
    Number,
    Boolean,
    /// Any JSON: free-form, recursive from here on, or typed differently by a union's variants.
    Any,
    Object(Object),
    List {
        items: Box<Type>,
        /// The paths, within an item, that tell items apart; none where only position does.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        keys: Vec<FieldPath>,
    },
    Map(Box<Type>),
}

impl Type {
    /// The object that this type is, or holds through any lists and maps.
    pub fn innermost_object(&self) -> Option<&Object> {
        match self {
            Self::Object(object) => Some(object),
            Self::List { items: inner, .. } | Self::Map(inner) => inner.innermost_object(),
            _ => None,
        }
    }

    pub fn innermost_object_mut(&mut self) -> Option<&mut Object> {
        match self {
            Self::Object(object) => Some(object),
            Self::List { items: inner, .. } | Self::Map(inner) => inner.innermost_object_mut(),
            _ => None,
        }
    }

    pub fn is_string(&self) -> bool {
        matches!(self, Self::String | Self::Formatted(_) | Self::Enum { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Location,
    ArmId,
    Uuid,
    Duration,
    DateTime,
    /// An IP address or a CIDR range.
    Address,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Object {
    /// The definition's name, for the typed crate. Two different objects may share one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Sorted by name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Field>,
    /// Whether it also takes keys beside its fields.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
}

impl Object {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn writable_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| !field.read_only)
    }
}

/// What a reference means when it gives no `kind` or `fieldPath` of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ReferenceTarget {
    /// The kinds to look among, likeliest first. With none, the reference must name its kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<KindName>,
    /// The path into the target's `atProvider`; `id` if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field_path: Option<FieldPath>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferenceShape {
    One,
    List,
    /// Each target becomes a key, with an empty object as its value.
    MapKeys,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InlineChildren {
    /// The child's ID is `<parent's ID>/<segment>/<name>`.
    pub segment: String,
    pub kind: KindName,
    pub mode: ChildMode,
    /// At least one child must satisfy this at all times, as an AKS cluster needs a System pool.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep_one: Option<When>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ChildMode {
    /// Goes along in the parent's write, merged by name.
    Carried,
    /// Sent inline at creation, and afterwards changed through the child's own API.
    Delegated,
}
