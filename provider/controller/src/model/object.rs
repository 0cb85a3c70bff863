//! A managed resource as it is cached: its spec and status as text, and the few facts that others ask about.

use std::collections::BTreeMap;

use azure_native_catalog::{ARM_TYPE, ArmId};
use azure_native_contract::{
    Condition, FINALIZER, ManagementPolicy, Permissions, ProviderConfigRef, Ready, Reason, Synced, UpToDate,
    annotation,
};
use azure_native_json::Value;
use azure_native_lifecycle::{Binding, Peer};
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{ConfigKey, KindId, ListSource, NamespacedName, ObjectKey, stable_hash};

/// Of spec and status together. Up to this, a reconcile computes for some milliseconds.
const LARGE: usize = 64 << 10;

/// An object as the API server sends it. Nothing in its spec or status can fail a watch.
#[derive(Clone, Debug, Deserialize)]
pub struct RawObject {
    pub metadata: Metadata,
    spec: Option<Box<RawValue>>,
    status: Option<Box<RawValue>>,
}

/// `ObjectMeta` without managed fields and other tools' annotations, which are most of it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Metadata {
    pub name: String,
    pub namespace: String,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub creation_timestamp: Timestamp,
    pub deletion_timestamp: Option<Timestamp>,
    pub finalizers: Vec<String>,
    pub labels: BTreeMap<String, String>,
    pub annotations: Annotations,
    pub owner_references: Vec<OwnerReference>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Annotations {
    pub external_name: Option<String>,
    pub paused: bool,
    pub poll_interval: Option<String>,
    pub reconcile_requested_at: Option<String>,
    pub delete_contents: bool,
    /// The bytes of all of them, with other tools'.
    size: usize,
}

impl From<BTreeMap<String, String>> for Annotations {
    fn from(mut all: BTreeMap<String, String>) -> Self {
        let size =
            all.iter().map(|(name, value)| name.len() + Value::from(value.as_str()).to_string().len()).sum();
        let mut take = |name| all.remove(name).filter(|value| !value.is_empty());
        Self {
            external_name: take(annotation::EXTERNAL_NAME),
            paused: take(annotation::PAUSED).is_some_and(|value| value == "true"),
            poll_interval: take(annotation::POLL_INTERVAL),
            reconcile_requested_at: take(annotation::RECONCILE_REQUESTED_AT),
            delete_contents: take(annotation::DELETE_CONTENTS).is_some_and(|value| value == "true"),
            size,
        }
    }
}

impl Metadata {
    pub fn at(&self) -> NamespacedName {
        NamespacedName::new(&self.namespace, &self.name)
    }

    pub fn controller_uid(&self) -> Option<&str> {
        let controller = self.owner_references.iter().find(|owner| owner.controller == Some(true));
        controller.map(|owner| owner.uid.as_str())
    }

    /// An API server's versions of one resource are numbers that only grow.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        let (own, other) = (&self.resource_version, &other.resource_version);
        (own.len(), own) > (other.len(), other)
    }
}

#[derive(Debug)]
pub struct CachedObject {
    pub key: ObjectKey,
    pub metadata: Metadata,
    spec: Option<Box<RawValue>>,
    status: Option<Box<RawValue>>,
    pub config: ConfigKey,
    /// Nothing at all, where the policies are not a supported set.
    pub permissions: Permissions,
    pub binding: Binding,
    /// Its `atProvider` is of the resource that it is bound to.
    has_read: bool,
    /// The list that can confirm it in bulk.
    pub list: Option<ListSource>,
    /// A write of its own is running, or may be.
    pub writing: bool,
    /// That, or one that got no answer may still land.
    pub unsettled: bool,
    pub at_provider_digest: Option<u64>,
    pub has_conditions: bool,
    pub ready: bool,
    pub synced: bool,
    /// Its last reconcile was of this generation and left nothing to do.
    pub at_rest: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SpecFacts {
    #[serde(default = "ManagementPolicy::all")]
    management_policies: Vec<ManagementPolicy>,
    #[serde(default)]
    provider_config_ref: ProviderConfigRef,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct StatusFacts<'a> {
    #[serde(borrow)]
    at_provider: Option<&'a RawValue>,
    arm_api_version: Option<String>,
    conditions: Vec<Condition>,
    observed_generation: Option<i64>,
    last_handled_reconcile_at: Option<String>,
    pinned_id: Option<ArmId>,
    contended_id: Option<ArmId>,
    operation: Option<OperationFacts>,
    lifecycle: NoteFacts,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OperationFacts {
    Ended {
        #[serde(rename = "phase")]
        _phase: EndedPhase,
    },
    Other(IgnoredAny),
}

#[derive(Deserialize)]
enum EndedPhase {
    Ended,
}

#[derive(Default, Deserialize)]
struct NoteFacts {
    unanswered: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
struct Identified {
    id: Option<ArmId>,
}

fn text(raw: Option<&RawValue>) -> &str {
    raw.map_or("{}", RawValue::get)
}

/// What cannot be read counts as absent here. The object's own reconcile reports it.
fn facts<'a, T: Default + Deserialize<'a>>(raw: Option<&'a RawValue>) -> T {
    serde_json::from_str(text(raw)).unwrap_or_default()
}

impl RawObject {
    pub fn spec_text(&self) -> &str {
        text(self.spec.as_deref())
    }

    pub fn status_text(&self) -> &str {
        text(self.status.as_deref())
    }
}

impl CachedObject {
    pub fn new(kind: KindId, RawObject { mut metadata, spec, status }: RawObject) -> Self {
        metadata.finalizers.shrink_to_fit();
        metadata.owner_references.shrink_to_fit();
        let key = ObjectKey { kind, at: metadata.at() };
        let wanted: SpecFacts = facts(spec.as_deref());
        let state: StatusFacts = facts(status.as_deref());
        let ready = Ready::of(&state.conditions) == Some(Ready::Available);
        let synced = Synced::of(&state.conditions) == Some(Synced::ReconcileSuccess);
        let observed = state.pinned_id.is_none().then(|| facts::<Identified>(state.at_provider).id).flatten();
        let binding = Binding::of(state.pinned_id, state.contended_id, observed.clone());
        let writing = matches!(state.operation, Some(OperationFacts::Other(_)));
        let at_rest = ready
            && synced
            && matches!(
                UpToDate::of(&state.conditions),
                Some(UpToDate::ObserveMatched | UpToDate::NotKeptByAzure)
            )
            && state.operation.is_none()
            && state.observed_generation == Some(metadata.generation)
            && metadata.deletion_timestamp.is_none()
            && (metadata.annotations.reconcile_requested_at.iter())
                .all(|token| state.last_handled_reconcile_at.as_ref() == Some(token));
        Self {
            config: ConfigKey::new(&wanted.provider_config_ref, &key.at.namespace),
            permissions: Permissions::of(&wanted.management_policies).unwrap_or_default(),
            list: (binding.id().zip(state.arm_api_version.as_deref()))
                .and_then(|(id, version)| ListSource::of(kind, id, version)),
            has_read: observed.is_some() && observed.as_ref() == binding.id(),
            writing,
            unsettled: writing || state.lifecycle.unanswered.is_some(),
            at_provider_digest: state.at_provider.map(|raw| stable_hash(raw.get())),
            has_conditions: !state.conditions.is_empty(),
            ready,
            synced,
            at_rest,
            binding,
            key,
            metadata,
            spec,
            status,
        }
    }

    pub fn spec_text(&self) -> &str {
        text(self.spec.as_deref())
    }

    pub fn status_text(&self) -> &str {
        text(self.status.as_deref())
    }

    pub fn at_provider(&self) -> Option<Value> {
        facts::<StatusFacts>(self.status.as_deref()).at_provider.map(|raw| facts(Some(raw)))
    }

    pub fn id(&self) -> Option<&ArmId> {
        self.binding.id()
    }

    /// Whether it may turn out to stand for `id`: it has that name, and is new, paused or waiting for its place.
    pub fn may_name(&self, id: &ArmId) -> bool {
        let is_of_type = || {
            let spec: Value = facts(self.spec.as_deref());
            spec["forProvider"][ARM_TYPE].as_str().is_some_and(|it| it.eq_ignore_ascii_case(&id.arm_type()))
        };
        self.binding == Binding::Unbound
            && id.has_name(self.external_name())
            && (!self.key.kind.entry().is_generic() || is_of_type())
    }

    /// What `viewer`'s decisions need to know of it.
    pub fn as_peer_of(&self, viewer: &Self) -> Peer {
        Peer {
            name: self.key.to_string(),
            created_at: self.metadata.creation_timestamp,
            binding: self.binding.clone(),
            permissions: self.permissions,
            paused: self.metadata.annotations.paused,
            deleting: self.is_deleting(),
            writing: self.unsettled,
            has_read: self.has_read,
            shares_identity: self.config == viewer.config,
        }
    }

    /// About how many bytes it has, less its status.
    pub fn size(&self) -> usize {
        let labels = self.metadata.labels.iter().map(|(name, value)| name.len() + value.len());
        self.spec_text().len() + self.metadata.annotations.size + labels.sum::<usize>()
    }

    /// Makes the garbage collector delete a usage or a connection secret along with this object.
    pub fn as_controller(&self) -> OwnerReference {
        let resource = self.key.kind.api_resource();
        OwnerReference {
            api_version: resource.api_version,
            kind: resource.kind,
            name: self.metadata.name.clone(),
            uid: self.metadata.uid.clone(),
            controller: Some(true),
            // Where permissions on owners are enforced, setting it fails until the API server has discovered a new CRD.
            block_owner_deletion: None,
        }
    }

    pub fn is_deleting(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
    }

    pub fn has_finalizer(&self) -> bool {
        self.metadata.finalizers.iter().any(|finalizer| finalizer == FINALIZER)
    }

    pub fn external_name(&self) -> &str {
        self.metadata.annotations.external_name.as_deref().unwrap_or(&self.metadata.name)
    }

    pub fn is_large(&self) -> bool {
        self.spec_text().len() + self.status_text().len() > LARGE
    }

    /// Objects that share ARM's budgets share a lane in the queue. Large ones wait for turns, so they have their own.
    pub fn lane(&self) -> u64 {
        if self.is_large() { self.lane_if_large() } else { self.shared_lane() }
    }

    pub fn lane_if_large(&self) -> u64 {
        stable_hash((self.shared_lane(), &self.key.at.namespace))
    }

    fn shared_lane(&self) -> u64 {
        match self.id() {
            Some(id) => stable_hash((&self.config, id.subscription(), id.namespace().to_ascii_lowercase())),
            None => stable_hash((&self.config, self.key.kind.entry().group)),
        }
    }

    /// Whether someone other than the controller changed what a reconcile would do.
    pub fn was_edited_since(&self, old: &Self) -> bool {
        let (new, before) = (&self.metadata, &old.metadata);
        let mut annotations = Annotations { size: new.annotations.size, ..before.annotations.clone() };
        if self.has_finalizer() && !old.has_finalizer() {
            // The controller writes these two together.
            annotations.external_name.clone_from(&new.annotations.external_name);
        }
        new.generation != before.generation
            || new.annotations != annotations
            || new.owner_references != before.owner_references
            || (self.is_deleting() && (!old.is_deleting() || new.finalizers != before.finalizers))
            || (old.has_finalizer() && !self.has_finalizer())
            || (old.has_conditions && !self.has_conditions)
    }
}

#[cfg(test)]
pub fn test_object(
    name: &str,
    mut metadata: serde_json::Value,
    status: serde_json::Value,
) -> std::sync::Arc<CachedObject> {
    (metadata["name"], metadata["namespace"], metadata["uid"]) = (name.into(), "test".into(), name.into());
    let text = serde_json::json!({"metadata": metadata, "spec": {}, "status": status}).to_string();
    CachedObject::new(super::test_key(name).kind, serde_json::from_str(&text).unwrap()).into()
}
