//! Typed Rust for the CRDs of provider-azure-native. Turn on a Cargo feature for each group that you use.
//!
//! A kind is `<group>::<Kind>`, and its parts are in `<group>::<kind>`: `Spec`, `ForProvider`,
//! `InitProvider` and `AtProvider`. The type of a field `fooBar` is `FooBar`, and the types of that one's
//! fields are in `foo_bar`. Those of `AtProvider` are in `at_provider`.
//!
//! ```
//! use azure_native_types::containerservice::{ManagedCluster, managed_cluster::*};
//!
//! let cluster = ManagedCluster::new("prod", Spec::new(ForProvider {
//!     resource_group_name_ref: Some(azure_native_types::Reference::named("prod")),
//!     network_profile: Some(NetworkProfile {
//!         network_plugin: Some(network_profile::NetworkPlugin::Azure),
//!         ..Default::default()
//!     }),
//!     ..Default::default()
//! }));
//! let manifest = serde_json::to_value(&cluster)?;
//! assert_eq!(manifest["spec"]["forProvider"]["networkProfile"]["networkPlugin"], "azure");
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! Later releases add fields and variants, so end every struct with `..Default::default()`.

#![recursion_limit = "512"]

#[macro_use]
#[allow(unused_macros, reason = "with no feature on, nothing is emitted")]
mod macros;
#[allow(dead_code, unused_imports, reason = "what is used depends on the features")]
// Groups are modules beside this one, and `support` is a group. None starts with an underscore.
#[path = "support.rs"]
mod _support;
#[allow(dead_code, reason = "with no feature on, nothing is emitted")]
mod object;

use std::fmt::Debug;

pub use azure_native_contract::{
    Compare, Condition, ConditionStatus, ConfigKind, ConfigMapKeyRef, ConfigMapRef, DiffSettings, FieldPath,
    ManagementPolicy, Output, ProviderConfigRef, Reference, ReferencePolicy, Resolution, Resolve,
    ResolvedRef, Rule, SecretKeyRef, SecretRef, Selector, ValueFrom, When, annotation,
};
use kube::{Resource, core::NamespaceResourceScope};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

/// Untyped `forProvider`, `initProvider` or `atProvider`.
pub type Fields = serde_json::Map<String, serde_json::Value>;

/// A managed resource's `status`.
pub type ManagedStatus<A = Fields> = azure_native_contract::ManagedStatus<A>;

/// What the type of every kind can do.
pub trait Managed:
    Resource<DynamicType = (), Scope = NamespaceResourceScope>
    + Clone
    + Debug
    + Serialize
    + DeserializeOwned
    + JsonSchema
{
}

/// For code that does the same with every kind; see [`visit_kinds`].
pub trait KindVisitor {
    fn visit<K: Managed>(&mut self);
}

include!(concat!(env!("OUT_DIR"), "/groups.rs"));
