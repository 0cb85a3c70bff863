//! The reasons of conditions and events. A reason implies its condition's type and status, so that no other
//! pairing can be written.

use std::fmt;

use crate::{Condition, ConditionStatus};

pub trait Reason: Copy + PartialEq + 'static {
    const TYPE: &'static str;
    const ALL: &'static [Self];

    fn as_str(self) -> &'static str;

    fn status(self) -> ConditionStatus;

    /// `None` where there is no such condition, or someone else has given it a reason of their own.
    fn of(conditions: &[Condition]) -> Option<Self> {
        let condition = Condition::find::<Self>(conditions)?;
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.as_str() == condition.reason && it.status() == condition.status)
    }
}

macro_rules! conditions {
    ($($(#[$doc:meta])* $name:ident { $($reason:ident: $status:ident),+ $(,)? })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($reason),+
        }

        impl Reason for $name {
            const TYPE: &'static str = stringify!($name);
            const ALL: &'static [Self] = &[$(Self::$reason),+];

            fn as_str(self) -> &'static str {
                match self {
                    $(Self::$reason => stringify!($reason)),+
                }
            }

            fn status(self) -> ConditionStatus {
                match self {
                    $(Self::$reason => ConditionStatus::$status),+
                }
            }
        }
    )+};
}

conditions! {
    /// Whether the resource exists and is usable.
    Ready { Available: True, Creating: False, Deleting: False, Unavailable: False }

    /// Whether the last reconcile did all that it had to.
    Synced { ReconcileSuccess: True, ReconcilePaused: False, ReconcileError: False }

    /// Whether Azure matches the manifest.
    UpToDate {
        ObserveMatched: True,
        UpdateRequested: False,
        UpdateFailed: False,
        UpdateRestricted: False,
        NotKeptByAzure: False,
        UpdateLoop: False,
        ReconcilePaused: Unknown,
    }

    /// Why a deleted provider config is still there.
    Terminating { InUse: True }
}

macro_rules! events {
    (normal: $($normal:ident),+; warning: $($warning:ident),+;) => {
        /// Crossplane's, but for `LeftExternalResource` and `NotKeptByAzure`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum EventReason {
            $($normal,)+
            $($warning,)+
        }

        impl EventReason {
            pub const ALL: &'static [Self] = &[$(Self::$normal,)+ $(Self::$warning,)+];

            pub fn is_warning(self) -> bool {
                matches!(self, $(Self::$warning)|+)
            }
        }
    };
}

events! {
    normal:
        CreatedExternalResource, UpdatedExternalResource, DeletedExternalResource, LeftExternalResource,
        ReconciliationPaused, ReconcileRequestHandled;
    warning:
        CannotInitializeManagedResource, CannotUseInvalidManagementPolicy, CannotResolveResourceReferences,
        CannotConnectToProvider, CannotObserveExternalResource, CannotCreateExternalResource,
        CannotUpdateExternalResource, CannotDeleteExternalResource, CannotPublishConnectionDetails,
        CannotUpdateManagedResource, NotKeptByAzure, UsageAccounting;
}

impl fmt::Display for EventReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
