//! The ways in which a reconcile ends.

use std::{fmt, time::Duration};

use azure_native_catalog::ArmId;
use azure_native_contract::{
    EventReason, Reason, UpToDate,
    annotation::{DELETE_CONTENTS, RECONCILE_REQUESTED_AT},
};

use crate::{Action, StateError, joined};

/// `Ok` goes on to the next step. A reconcile that has no step left is [`Outcome::AtRest`].
pub type Flow<T = ()> = Result<T, Outcome>;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    AtRest,
    /// The finalizer is gone.
    Released,
    /// With the wait until its running operation is polled.
    Paused(Option<Duration>),
    /// Azure is at work, or has to be looked at again after this wait.
    Pending(Duration),
    /// For something else than its own write.
    Waiting(Wait),
    Failed(Problem),
    /// The cached object is behind the API server's.
    Stale,
    /// This process may no longer write.
    NotLeader,
}

/// The step at which a reconcile ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Initialize,
    Policy,
    Resolve,
    Connect,
    Observe,
    Write(Action),
    Publish,
    Store,
}

impl Stage {
    /// The reason of its warnings, and its name in a message.
    pub(crate) fn words(self) -> (EventReason, &'static str) {
        match self {
            Self::Initialize => (EventReason::CannotInitializeManagedResource, "initialize"),
            Self::Policy => (EventReason::CannotUseInvalidManagementPolicy, "initialize"),
            Self::Resolve => (EventReason::CannotResolveResourceReferences, "resolve"),
            Self::Connect => (EventReason::CannotConnectToProvider, "connect"),
            Self::Observe => (EventReason::CannotObserveExternalResource, "observe"),
            Self::Write(Action::Create) => (EventReason::CannotCreateExternalResource, "create"),
            Self::Write(Action::Update) => (EventReason::CannotUpdateExternalResource, "update"),
            Self::Write(Action::Delete) => (EventReason::CannotDeleteExternalResource, "delete"),
            Self::Publish => (EventReason::CannotPublishConnectionDetails, "publish"),
            Self::Store => (EventReason::CannotUpdateManagedResource, "store"),
        }
    }
}

/// A call to Azure that did not succeed.
#[derive(Clone, Debug, PartialEq)]
pub struct AzureError {
    pub kind: ErrorKind,
    /// Fit to be shown.
    pub text: String,
    pub retry_after: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// Our own budget held the call back, and nothing was sent.
    Deferred,
    /// A write may have taken effect all the same.
    Unanswered,
    /// Someone wrote between our read and our write.
    LostRace,
    /// Another operation holds the resource.
    Busy,
    /// Azure objects to what the body says.
    Rejected,
    Refused,
}

/// Objects are named as `Kind namespace/name`.
#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    /// The message of each that has no value.
    References(Vec<String>),
    /// Another object's reconcile is deciding about the ID.
    Claim {
        object: String,
        id: ArmId,
    },
    WriteLock {
        action: Action,
        holder: String,
        family: ArmId,
    },
    AzureBusy(Stage, AzureError),
    /// An inline child's removal waits for an object that may turn out to stand for it.
    PossibleOwner {
        child: ArmId,
        object: String,
    },
    /// The removal of children that an adopted resource has waits for their objects to arrive.
    Arrivals(Vec<ArmId>),
    /// CRDs whose objects may stand for what would be removed, and cannot be listed.
    UnreadableKinds(Action, Vec<String>),
    Finalizers(Vec<String>),
    Successor(String),
    ProtectedChildren(Vec<String>),
    Contents(Vec<String>),
}

impl Wait {
    pub(crate) fn stage(&self) -> Stage {
        match self {
            Self::References(_) => Stage::Resolve,
            Self::Claim { .. } => Stage::Initialize,
            Self::AzureBusy(stage, _) => *stage,
            Self::WriteLock { action, .. } | Self::UnreadableKinds(action, _) => Stage::Write(*action),
            Self::PossibleOwner { .. } | Self::Arrivals(_) => Stage::Write(Action::Update),
            Self::Finalizers(_) | Self::Successor(_) | Self::ProtectedChildren(_) | Self::Contents(_) => {
                Stage::Write(Action::Delete)
            }
        }
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::References(messages) => f.write_str(&joined(messages)),
            Self::Claim { object, id } => write!(f, "waiting for {object}, which also names {id}"),
            Self::WriteLock { holder, family, .. } => {
                write!(f, "waiting for {holder}, which is writing to {family} or one of its children")
            }
            Self::AzureBusy(_, error) => f.write_str(&error.text),
            Self::PossibleOwner { child, object } => {
                write!(f, "not removing {child} while {object} may turn out to stand for it")
            }
            Self::Arrivals(children) => write!(
                f,
                "not removing {} while more objects may arrive, as in a restore; to go on now, change the annotation \
                 {RECONCILE_REQUESTED_AT}",
                joined(children)
            ),
            Self::UnreadableKinds(action, crds) => write!(
                f,
                "{} waits while the provider cannot list kinds whose objects may stand for resources below it: {}. \
                 Install a package that has them, or grant the right to list them; or delete each CRD that has no objects",
                if *action == Action::Delete { "deletion" } else { "the removal of a child" },
                joined(crds)
            ),
            Self::Finalizers(others) => {
                write!(f, "deletion waits for the other finalizers: {}", joined(others))
            }
            Self::Successor(object) => {
                write!(f, "deletion waits for {object}, which has the same name, to take the resource over")
            }
            Self::ProtectedChildren(objects) => write!(
                f,
                "deletion waits for objects below it that are paused or whose managementPolicies forbid deletion: {}",
                joined(objects)
            ),
            Self::Contents(ids) => write!(
                f,
                "deletion waits for the resources that it still holds: {}. Delete them, or set the annotation \
                 {DELETE_CONTENTS}: \"true\" to delete them with it; either way their data is lost. To keep them and \
                 it, take Delete out of this object's managementPolicies",
                joined(ids)
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("{}", .1.text)]
    Azure(Stage, AzureError),
    /// Something that the step needs has failed, and may work next time.
    #[error("{1}")]
    Unavailable(Stage, String),
    #[error("Azure accepted the creation of {0}, but does not show it")]
    NotShown(ArmId),
    #[error(
        "Azure has accepted the deletion of {0} several times, and still shows it; to leave it there, take Delete out of the managementPolicies"
    )]
    StillShown(ArmId),
    #[error("the resource is in a failed state after our write")]
    StillFailed,
    /// A mistake in the manifest.
    #[error("{1}")]
    Invalid(Stage, String),
    #[error(transparent)]
    Undecodable(#[from] StateError),
    #[error(
        "this object owns {pinned}, but its external name or its config's subscription now gives {named}. A resource \
         cannot be renamed or moved: undo the change, or delete the object, which deletes the original with its data, \
         and create it anew"
    )]
    Moved { pinned: ArmId, named: ArmId },
    #[error(
        "conflict: {id} is owned by {owner}, so this object neither writes nor deletes it. Delete this object, which \
         leaves the resource, or give it the managementPolicies [Observe]. Unlike in other providers, two objects \
         cannot both update one resource"
    )]
    Conflict { id: ArmId, owner: String },
    #[error(
        "{0} does not exist, and the managementPolicies do not allow creating it; mend the name or the place, or allow Create"
    )]
    MayNotCreate(ArmId),
    /// There is drift that is not corrected.
    #[error("{}: {}", .0.as_str(), .1)]
    NotUpdated(UpToDate, String),
    #[error(
        "nothing is sent, since the object is too large: the record of what is applied needs {} KiB, and its spec and \
         annotations leave {} KiB of what Kubernetes stores. Declare less here, or give children objects of their own",
        .needed.div_ceil(1024), .room / 1024
    )]
    TooLarge { needed: usize, room: usize },
}

impl Problem {
    pub(crate) fn stage(&self) -> Stage {
        match self {
            Self::Azure(stage, _) | Self::Unavailable(stage, _) | Self::Invalid(stage, _) => *stage,
            Self::NotShown(_) => Stage::Write(Action::Create),
            Self::StillShown(_) => Stage::Write(Action::Delete),
            Self::StillFailed | Self::NotUpdated(..) => Stage::Write(Action::Update),
            Self::Undecodable(_) | Self::Moved { .. } | Self::Conflict { .. } => Stage::Initialize,
            Self::MayNotCreate(_) => Stage::Observe,
            Self::TooLarge { .. } => Stage::Store,
        }
    }

    /// Whether trying again can help. The others are looked at when something changes, and at each poll.
    pub(crate) fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Azure(..)
                | Self::Unavailable(..)
                | Self::NotShown(_)
                | Self::StillShown(_)
                | Self::StillFailed
        )
    }
}

impl From<Wait> for Outcome {
    fn from(wait: Wait) -> Self {
        Self::Waiting(wait)
    }
}

impl From<Problem> for Outcome {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<StateError> for Outcome {
    fn from(error: StateError) -> Self {
        Self::Failed(error.into())
    }
}

impl Outcome {
    pub fn unavailable(stage: Stage, cause: impl fmt::Display) -> Self {
        Problem::Unavailable(stage, cause.to_string()).into()
    }

    pub fn invalid(stage: Stage, cause: impl fmt::Display) -> Self {
        Problem::Invalid(stage, cause.to_string()).into()
    }
}
