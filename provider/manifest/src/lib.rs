//! Turns a manifest into an ARM ID and declared values, and an ARM ID back into a manifest's place.
//!
//! There is no I/O here: the caller supplies other objects through [`Targets`].

mod adoption;
mod generic;
mod identity;
mod locate;
mod lookup;
mod resolve;
mod value;
mod waiting;
mod walk;

use std::{collections::BTreeMap, sync::Arc};

pub use adoption::{Adoption, displaced};
use azure_native_catalog::{Kind, KindName};
use azure_native_contract::{ManagedSpec, ResolvedRef};
use azure_native_json::Value;
pub use generic::{arm_type_of, locate_generic, typed_kind};
pub use identity::{Identity, IdentityError, id_below, identify};
pub use locate::{Located, locate, locate_as};
pub use resolve::{Resolved, resolve, resolve_adopting, resolve_place};
pub use value::{Fetched, Source, ValueQuery, is_choice_of_a_value};
pub use waiting::{Cause, ObjectName, Waiting};
pub use walk::{default_tenant, secret_names, visit_objects, visit_objects_mut};

/// The managed resource in hand.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub kind: &'a Kind,
    pub namespace: &'a str,
    pub name: &'a str,
    /// The UID in its controlling owner reference.
    pub controller_uid: Option<&'a str>,
    pub external_name: Option<&'a str>,
    pub spec: &'a ManagedSpec,
    /// The results that its status holds.
    pub resolved_refs: &'a [ResolvedRef],
    /// Whether its status holds an ARM ID.
    pub pinned: bool,
}

impl Subject<'_> {
    pub fn object_name(&self) -> ObjectName {
        ObjectName { kind: self.kind.name.clone(), namespace: self.namespace.into(), name: self.name.into() }
    }
}

/// An object that a reference can lead to.
#[derive(Clone, Debug)]
pub struct Target {
    pub name: String,
    pub controller_uid: Option<String>,
    /// `None` until it exists in Azure.
    pub at_provider: Option<Arc<Value>>,
}

/// What a selector asks of an object.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    pub labels: &'a BTreeMap<String, String>,
    pub controller_uid: Option<&'a str>,
}

/// The other managed resources.
pub trait Targets {
    fn get(&self, kind: &KindName, namespace: &str, name: &str) -> Option<Target>;

    /// Those that have all that is wanted, in any order.
    fn select(&self, kind: &KindName, namespace: &str, wanted: Selection) -> Vec<Target>;

    /// Whether the cluster has the kind's CRD.
    fn is_active(&self, _kind: &KindName) -> bool {
        true
    }

    /// Whether references may lead to this namespace, which is not the subject's own.
    fn may_reach(&self, _namespace: &str) -> bool {
        true
    }
}
