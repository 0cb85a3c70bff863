//! The status, decoded once. Only this module knows its stored spelling, and assigns the pin and the memory.

mod conditions;
mod pending;
mod size;

use azure_native_catalog::ArmId;
use azure_native_contract::{Fields, ManagedStatus, ResolvedRef, ValueTraces};
use azure_native_plan::Memory;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::pending::{Action, PendingWrite, Phase};
pub(crate) use self::{
    conditions::{Conditions, Settable, is_restricted},
    size::{LARGEST_OBJECT, fit, size_of},
};

/// What an object has to do with an ARM ID.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Binding {
    #[default]
    Unbound,
    /// It has read the resource, and has no claim to it.
    Observing(ArmId),
    /// It is next, once the owner goes.
    Contending(ArmId),
    /// It is pinned, and alone writes and deletes.
    Owning(ArmId),
}

impl Binding {
    /// From `pinnedId`, `contendedId` and `atProvider.id`.
    pub fn of(pinned: Option<ArmId>, contended: Option<ArmId>, observed: Option<ArmId>) -> Self {
        let claimed = pinned.map(Self::Owning).or(contended.map(Self::Contending));
        claimed.or(observed.map(Self::Observing)).unwrap_or_default()
    }

    pub fn id(&self) -> Option<&ArmId> {
        match self {
            Self::Unbound => None,
            Self::Observing(id) | Self::Contending(id) | Self::Owning(id) => Some(id),
        }
    }

    pub fn owned(&self) -> Option<&ArmId> {
        if let Self::Owning(id) = self { Some(id) } else { None }
    }

    pub fn contended(&self) -> Option<&ArmId> {
        if let Self::Contending(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StateError {
    #[error("status.pinnedId: {0}")]
    Pin(String),
    #[error("status.pinnedId is not of the type {0}")]
    PinType(String),
    #[error("status.{field} is of a later release's format: {cause}")]
    LaterFormat { field: &'static str, cause: String },
}

fn decode<'a, T: Deserialize<'a>>(
    field: &'static str,
    value: Option<&'a Value>,
) -> Result<Option<T>, StateError> {
    value
        .map(T::deserialize)
        .transpose()
        .map_err(|cause| StateError::LaterFormat { field, cause: cause.to_string() })
}

/// A memory as it is stored. One of a later format must pass through unchanged, and must not hinder a deletion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredMemory(Value);

impl StoredMemory {
    pub(crate) fn of(memory: &Memory) -> Self {
        Self(json!(memory))
    }

    pub(crate) fn size(&self) -> usize {
        size::size_of_record(&self.0)
    }
}

/// `status.lifecycle`. Each note changes decisions, and so must outlive a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Notes {
    /// It came with our finalizer and no status, as from a backup, and has yet to take its resource up again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub restored: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub operation_failed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unanswered: Option<Unanswered>,
    #[serde(skip_serializing_if = "ValueTraces::is_empty")]
    pub values: ValueTraces,
    /// The request to reconcile that stood when a password in use was found missing; empty if there was none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password_awaited: Option<String>,
    /// Set only on an object that has generated passwords.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deletion_sent: bool,
    /// What a later release has added.
    #[serde(flatten)]
    later: Fields,
}

/// A write that got no answer, and may still land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unanswered {
    pub action: Action,
    pub since: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    binding: Binding,
    at_provider: Option<Fields>,
    memory: Option<StoredMemory>,
    /// Of the last read.
    pub(crate) api_version: Option<String>,
    pub(crate) pending: Option<PendingWrite>,
    pub(crate) notes: Notes,
    pub(crate) conditions: Conditions,
    pub(crate) resolved_refs: Vec<ResolvedRef>,
    pub(crate) handled_request: Option<String>,
    /// The stored conditions say that an edit of the present spec cannot be sent.
    pub(crate) was_restricted: bool,
}

fn id_in(at_provider: Option<&Fields>) -> Option<ArmId> {
    at_provider?.get("id")?.as_str()?.parse().ok()
}

impl State {
    pub fn decode(status: &ManagedStatus, arm_type: Option<&str>) -> Result<Self, StateError> {
        let pinned = status.pinned_id.as_deref().map(str::parse::<ArmId>).transpose();
        let pinned = pinned.map_err(|cause| StateError::Pin(cause.to_string()))?;
        if let Some((id, arm_type)) = pinned.as_ref().zip(arm_type)
            && !id.arm_type().eq_ignore_ascii_case(arm_type)
        {
            return Err(StateError::PinType(arm_type.into()));
        }
        let contended = status.contended_id.as_deref().and_then(|id| id.parse().ok());
        Ok(Self {
            binding: Binding::of(pinned, contended, id_in(status.at_provider.as_ref())),
            at_provider: status.at_provider.clone(),
            memory: status.memory.clone().map(StoredMemory),
            api_version: status.arm_api_version.clone(),
            pending: decode("operation", status.operation.as_ref())?,
            notes: decode("lifecycle", status.lifecycle.as_ref())?.unwrap_or_default(),
            conditions: Conditions::default(),
            resolved_refs: status.resolved_refs.clone(),
            handled_request: status.last_handled_reconcile_at.clone(),
            was_restricted: false,
        })
    }

    /// All but the conditions.
    pub(crate) fn encode_into(&self, status: &mut ManagedStatus) {
        status.pinned_id = self.binding.owned().map(ArmId::to_string);
        status.contended_id = self.binding.contended().map(ArmId::to_string);
        status.at_provider.clone_from(&self.at_provider);
        status.memory = self.memory.clone().map(|memory| memory.0);
        status.arm_api_version.clone_from(&self.api_version);
        (status.operation, status.lifecycle) = self.records();
        status.resolved_refs.clone_from(&self.resolved_refs);
        status.last_handled_reconcile_at.clone_from(&self.handled_request);
    }

    fn records(&self) -> (Option<Value>, Option<Value>) {
        let notes = (self.notes != Notes::default()).then(|| json!(self.notes));
        (self.pending.as_ref().map(|pending| json!(pending)), notes)
    }

    /// Whether it differs from `stored` in what other objects or a restart depend on.
    pub(crate) fn has_bookkeeping_beyond(&self, stored: &ManagedStatus) -> bool {
        let (operation, notes) = self.records();
        self.binding.owned().map(ArmId::as_str) != stored.pinned_id.as_deref()
            || self.binding.contended().map(ArmId::as_str) != stored.contended_id.as_deref()
            || self.at_provider.is_some() != stored.at_provider.is_some()
            || self.memory.as_ref().map(|memory| &memory.0) != stored.memory.as_ref()
            || (operation, notes) != (stored.operation.clone(), stored.lifecycle.clone())
    }

    pub fn binding(&self) -> &Binding {
        &self.binding
    }

    pub fn pending(&self) -> Option<&PendingWrite> {
        self.pending.as_ref()
    }

    pub fn at_provider(&self) -> Option<&Fields> {
        self.at_provider.as_ref()
    }

    pub fn resolved_refs(&self) -> &[ResolvedRef] {
        &self.resolved_refs
    }

    /// The empty memory, where there is none.
    pub fn memory(&self) -> Result<Memory, StateError> {
        let stored = decode("memory", self.memory.as_ref().map(|memory| &memory.0))?;
        let mut memory: Memory = stored.unwrap_or_default();
        if self.was_restricted {
            memory.note_restriction();
        }
        Ok(memory)
    }

    pub(crate) fn stored_memory(&self) -> Option<&StoredMemory> {
        self.memory.as_ref()
    }

    /// Whether this object's own read has shown the resource.
    pub(crate) fn has_seen(&self, id: &ArmId) -> bool {
        id_in(self.at_provider.as_ref()).as_ref() == Some(id)
    }

    /// Whether there is reason to doubt a 404.
    pub(crate) fn expects_resource(&self) -> bool {
        self.at_provider.is_some() || self.notes.restored || self.binding.contended().is_some()
    }

    /// A pin that is there keeps its spelling.
    pub(crate) fn pin(&mut self, id: &ArmId) {
        if self.binding.owned().is_none() {
            self.binding = Binding::Owning(id.clone());
        }
    }

    pub(crate) fn contend(&mut self, id: &ArmId) {
        self.binding = Binding::Contending(id.clone());
    }

    /// Gives up the pin, or the place in line for it.
    pub(crate) fn release(&mut self) {
        self.binding = Binding::of(None, None, id_in(self.at_provider.as_ref()));
    }

    /// `None` for a resource that is known to be absent, of which only a pin stays.
    pub(crate) fn observe(&mut self, at_provider: Option<Fields>) {
        let keeps_place_in_line = at_provider.is_some() && self.binding.contended().is_some();
        self.at_provider = at_provider;
        if self.binding.owned().is_none() && !keeps_place_in_line {
            self.release();
        }
    }

    pub(crate) fn remember(&mut self, memory: Option<StoredMemory>) {
        self.memory = memory;
    }

    /// Drops all that ties the object to a resource.
    pub(crate) fn unbind(&mut self) {
        (self.binding, self.at_provider, self.memory) = (Binding::Unbound, None, None);
    }
}
