//! The fields that every managed resource shares: Crossplane's contract, and what this provider adds.

mod condition;
mod policy;
mod reason;
mod reference;
mod spec;
mod status;
mod wiring;

pub use azure_native_catalog::{Compare, FieldPath, Rule, When};
pub use azure_native_json::Fields;
pub use condition::{Condition, ConditionStatus};
pub use policy::{ManagementPolicy, Permissions, UnsupportedPolicies};
pub use reason::{EventReason, Ready, Reason, Synced, Terminating, UpToDate};
pub use reference::{
    Reference, ReferencePolicy, Resolution, Resolve, ResolvedRef, SecretKeyRef, SecretRef, Selector,
};
pub use spec::{ConfigKind, DiffSettings, ManagedSpec, ProviderConfigRef};
pub use status::ManagedStatus;
pub use wiring::{ConfigMapKeyRef, ConfigMapRef, Output, PasswordRef, SecretPath, ValueFrom, ValueTraces};

pub const FINALIZER: &str = "finalizer.managedresource.crossplane.io";

/// The annotations that the provider reads.
pub mod annotation {
    pub const EXTERNAL_NAME: &str = "crossplane.io/external-name";
    pub const PAUSED: &str = "crossplane.io/paused";
    pub const POLL_INTERVAL: &str = "crossplane.io/poll-interval";
    pub const RECONCILE_REQUESTED_AT: &str = "crossplane.io/reconcile-requested-at";
    pub const DELETE_CONTENTS: &str = "azurenative.crossplane.io/delete-contents";
    /// On a Secret that the provider made for passwords.
    pub const GENERATED: &str = "azurenative.crossplane.io/generated";
    /// On a connection secret: the keys that `spec.outputs` has put there.
    pub const OUTPUTS: &str = "azurenative.crossplane.io/outputs";
    /// On a ConfigMap: the object that writes it. A restore may drop the owner reference.
    pub const WRITTEN_BY: &str = "azurenative.crossplane.io/written-by";
}
