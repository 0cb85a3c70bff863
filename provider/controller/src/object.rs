//! A managed resource as it is cached: its spec and status as text, and the few facts that others ask about.

use std::collections::BTreeMap;

use azure_native_catalog::ArmId;
use azure_native_contract::{
    Condition, FINALIZER, ManagementPolicy, Permissions, ProviderConfigRef, annotation,
};
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, value::RawValue};

use crate::{
    bulk,
    key::{ConfigKey, Key, KindId, Name},
    record::Phase,
    timing::spread,
};

/// An object as the API server sends it. Nothing in its spec or status can fail a watch.
#[derive(Clone, Debug, Deserialize)]
pub struct Received {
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
}

impl From<BTreeMap<String, String>> for Annotations {
    fn from(mut all: BTreeMap<String, String>) -> Self {
        let mut take = |name| all.remove(name).filter(|value| !value.is_empty());
        Self {
            external_name: take(annotation::EXTERNAL_NAME),
            paused: take(annotation::PAUSED).is_some_and(|value| value == "true"),
            poll_interval: take(annotation::POLL_INTERVAL),
            reconcile_requested_at: take(annotation::RECONCILE_REQUESTED_AT),
            delete_contents: take(annotation::DELETE_CONTENTS).is_some_and(|value| value == "true"),
        }
    }
}

impl Metadata {
    pub fn at(&self) -> Name {
        Name::new(&self.namespace, &self.name)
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

/// What an object has to do with an ARM ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Pinned,
    Contending,
    Observing,
}

#[derive(Debug)]
pub struct Object {
    pub key: Key,
    pub metadata: Metadata,
    spec: Option<Box<RawValue>>,
    status: Option<Box<RawValue>>,
    pub config: ConfigKey,
    /// Nothing at all, where the policies are not a supported set.
    pub permissions: Permissions,
    pub tie: Option<(Tie, ArmId)>,
    /// The list that can confirm it in bulk.
    pub list: Option<bulk::Source>,
    /// A write of its own is running, or may be.
    pub writing: bool,
    pub at_provider_digest: Option<u64>,
    pub has_conditions: bool,
    pub ready: bool,
    pub synced: bool,
    /// Its last pass was of this generation and left nothing to do.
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
    conditions: Vec<Condition>,
    observed_generation: Option<i64>,
    last_handled_reconcile_at: Option<String>,
    pinned_id: Option<ArmId>,
    contended_id: Option<ArmId>,
    operation: Option<RecordFacts>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum RecordFacts {
    Known { phase: Phase },
    Unreadable(IgnoredAny),
}

#[derive(Default, Deserialize)]
struct Identified {
    id: Option<ArmId>,
}

fn text(raw: Option<&RawValue>) -> &str {
    raw.map_or("{}", RawValue::get)
}

/// What cannot be read counts as absent here. The object's own pass reports it.
fn facts<'a, T: Default + Deserialize<'a>>(raw: Option<&'a RawValue>) -> T {
    serde_json::from_str(text(raw)).unwrap_or_default()
}

impl Received {
    pub fn spec_text(&self) -> &str {
        text(self.spec.as_deref())
    }

    pub fn status_text(&self) -> &str {
        text(self.status.as_deref())
    }
}

impl Object {
    pub fn new(kind: KindId, Received { metadata, spec, status }: Received) -> Self {
        let key = Key { kind, at: metadata.at() };
        let wanted: SpecFacts = facts(spec.as_deref());
        let state: StatusFacts = facts(status.as_deref());
        let condition = |name| state.conditions.iter().find(|condition| condition.condition_type == name);
        let holds = |name| condition(name).is_some_and(Condition::is_true);
        let tie = match (state.pinned_id, state.contended_id) {
            (Some(id), _) => Some((Tie::Pinned, id)),
            (None, Some(id)) => Some((Tie::Contending, id)),
            (None, None) => facts::<Identified>(state.at_provider).id.map(|id| (Tie::Observing, id)),
        };
        let at_rest = holds("Ready")
            && holds("Synced")
            && condition("UpToDate").is_some_and(|it| it.is_true() || it.reason == "NotKeptByAzure")
            && state.operation.is_none()
            && state.observed_generation == Some(metadata.generation)
            && metadata.deletion_timestamp.is_none()
            && (metadata.annotations.reconcile_requested_at.iter())
                .all(|token| state.last_handled_reconcile_at.as_ref() == Some(token));
        Self {
            config: ConfigKey::new(&wanted.provider_config_ref, &key.at.namespace),
            permissions: Permissions::of(&wanted.management_policies).unwrap_or_default(),
            list: tie.as_ref().and_then(|(_, id)| bulk::Source::of(kind, id)),
            writing: !matches!(state.operation, None | Some(RecordFacts::Known { phase: Phase::Ended })),
            at_provider_digest: state.at_provider.map(|raw| spread(raw.get())),
            has_conditions: !state.conditions.is_empty(),
            ready: holds("Ready"),
            synced: holds("Synced"),
            at_rest,
            tie,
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
        self.tie.as_ref().map(|(_, id)| id)
    }

    /// Whether it may turn out to stand for `id`: it has that name, and is new, paused or waiting for its place.
    pub fn may_name(&self, id: &ArmId) -> bool {
        self.tie.is_none() && !self.is_deleting() && self.external_name().eq_ignore_ascii_case(id.name())
    }

    pub fn is(&self, tie: Tie) -> bool {
        self.tie.as_ref().is_some_and(|(own, _)| *own == tie)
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

    /// Objects that share ARM's budgets share a lane in the queue.
    pub fn lane(&self) -> u64 {
        spread((&self.config, self.id().and_then(ArmId::subscription), self.key.kind.entry().group))
    }

    /// Whether someone other than the controller changed what a pass would do.
    pub fn was_edited_since(&self, old: &Self) -> bool {
        let (new, before) = (&self.metadata, &old.metadata);
        let mut annotations = before.annotations.clone();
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
