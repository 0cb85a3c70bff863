//! Why a reference has no value.

use std::fmt;

use azure_native_catalog::{FieldPath, KindName};
use azure_native_contract::annotation::RECONCILE_REQUESTED_AT;

/// A required reference or selector that has no value yet. It displays as a condition's whole message.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    /// The field that stays unset.
    pub path: FieldPath,
    /// Without it there is no ARM ID.
    pub is_place: bool,
    /// It is in `initProvider`, so only a creation needs it.
    pub is_init: bool,
    /// The key that the manifest has: `<field>Ref`, `<field>Refs` or `<field>Selector`.
    pub written_at: FieldPath,
    pub cause: Cause,
}

impl fmt::Display for Waiting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = if self.is_init { "initProvider" } else { "forProvider" };
        write!(f, "cannot resolve spec.{half}.{}: {}", self.written_at, self.cause)
    }
}

/// It displays as `Kind/namespace/name`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObjectName {
    pub kind: KindName,
    pub namespace: String,
    pub name: String,
}

impl fmt::Display for ObjectName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.kind.kind, self.namespace, self.name)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error(
        "there is no {kinds} named {name:?} in the namespace {namespace:?}; create it, or mend the reference"
    )]
    NotFound { kinds: String, namespace: String, name: String },
    #[error("no {kinds} in the namespace {namespace:?} matches; create one, or mend the selector")]
    NoMatch { kinds: String, namespace: String },
    #[error(
        "there is no {wanted}, since that kind is not active; add {crd} to a ManagedResourceActivationPolicy, or \
         without Crossplane install that CRD, and then create the object"
    )]
    NotActive { wanted: String, crd: String },
    #[error(
        "it has `matchControllerRef`, and this object has no controller; outside a composition, select by labels"
    )]
    NoController,
    #[error("{0} does not exist in Azure yet; if that lasts, its own conditions say why")]
    NotCreated(Box<ObjectName>),
    #[error("{object} has no `status.atProvider.{path}` yet")]
    NoValue { object: Box<ObjectName>, path: FieldPath },
    #[error("it must lead to exactly one object, and leads to {}; narrow it with `kind`, `apiVersion` or labels", .0.join(", "))]
    Ambiguous(Vec<String>),
    #[error(
        "Azure has {}{}, which no object gives yet, and which stays while more objects may arrive, as in a restore; \
         to take it out now, change the annotation {RECONCILE_REQUESTED_AT}",
        .0.first().map_or("", String::as_str),
        if .0.len() > 1 { " and more" } else { "" }
    )]
    StillArriving(Vec<String>),
    #[error(
        "references are confined to their own namespace, and {0:?} is not among the provider's --shared-namespaces; \
         give the value itself"
    )]
    Confined(String),
    #[error("{0}")]
    Invalid(String),
}

impl Cause {
    /// The object that is there, and has yet to give its value.
    pub fn awaited(&self) -> Option<&ObjectName> {
        match self {
            Self::NotCreated(object) | Self::NoValue { object, .. } => Some(object),
            _ => None,
        }
    }

    /// Whether a person must change something; anything else can clear as other objects come up.
    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::Ambiguous(_) | Self::Confined(_) | Self::Invalid(_))
    }
}
