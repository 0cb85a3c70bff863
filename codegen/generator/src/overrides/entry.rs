//! One entry of an overrides file. docs/generator.md describes each setting.

use std::collections::BTreeMap;

use azure_native_catalog::{
    Behaviour, ChildMode, ConnectionDetail, Deletion, FieldPath, Format, KindName, Naming, ReferenceTarget,
    Rule, Template, When, did_you_mean,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Fault, OverrideError};

/// Kubernetes allows 63 characters, which must also hold `<Kind>List`.
pub const MAX_KIND_LENGTH: usize = 59;

pub fn is_valid_kind(name: &str) -> bool {
    name.len() <= MAX_KIND_LENGTH
        && name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric())
}

pub fn is_valid_group(name: &str) -> bool {
    let is_label = |label: &str| {
        label.len() <= 63
            && label.starts_with(|c: char| c.is_ascii_lowercase())
            && label.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    name.len() <= 100 && name.split('.').all(is_label)
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Entry {
    #[serde(skip)]
    place: String,
    #[serde(rename = "type")]
    pub key: String,
    /// Short for the same entry for each of these.
    types: Vec<String>,
    /// Short for one entry for each type, with its `kind`.
    names: BTreeMap<String, String>,
    pub reason: String,

    pub withhold: bool,
    pub deprecated: bool,
    pub api_version: Option<String>,
    pub group: Option<String>,
    pub kind: Option<String>,
    pub scope: Option<Scope>,
    pub template: Option<Template>,
    pub naming: Option<Naming>,
    pub deletion: Option<Deletion>,
    pub behaviour: Option<Behaviour>,
    pub contents: Option<String>,
    pub listable: Option<bool>,
    pub connection: Vec<ConnectionDetail>,
    pub subscription: Option<FieldPath>,
    pub named_after: Option<NamedAfter>,

    /// The first API version that the entry applies to.
    pub since: Option<String>,
    /// Goes before each path below.
    pub under: FieldPath,
    pub read_only: Vec<FieldPath>,
    pub writable: Vec<FieldPath>,
    pub create_only: Vec<FieldPath>,
    pub updatable: Vec<FieldPath>,
    pub write_only: Vec<FieldPath>,
    pub returned: Vec<FieldPath>,
    pub secret: Vec<FieldPath>,
    pub not_secret: Vec<FieldPath>,
    pub required: Vec<FieldPath>,
    pub optional: Vec<FieldPath>,
    pub open_enum: Vec<FieldPath>,
    pub plain_text: Vec<FieldPath>,
    pub untyped: Vec<FieldPath>,
    pub keys: BTreeMap<FieldPath, Vec<FieldPath>>,
    pub format: BTreeMap<FieldPath, Format>,
    pub default: BTreeMap<FieldPath, azure_native_json::Value>,
    pub clear: BTreeMap<FieldPath, azure_native_json::Value>,
    pub create_with: BTreeMap<FieldPath, azure_native_json::Value>,
    pub references: BTreeMap<FieldPath, ReferenceTarget>,
    pub children: BTreeMap<FieldPath, Option<Children>>,
    pub rules: Vec<Rule>,
}

/// What stands for `scopeId`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scope {
    pub field: Option<String>,
    #[serde(default)]
    pub kinds: Vec<KindName>,
}

/// A place field that gives the external name.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedAfter {
    pub field: String,
    pub reference: ReferenceTarget,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Children {
    pub kind: KindName,
    pub mode: ChildMode,
    pub keep_one: Option<When>,
}

/// serde lists every valid name; the nearest is of more use.
fn with_nearest(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (message.split_once(", expected "), quoted.next()) {
        (Some((start, _)), Some(unknown)) if message.starts_with("unknown ") => {
            format!("{start}{}", did_you_mean(unknown, quoted))
        }
        _ => message.to_owned(),
    }
}

/// Whether the key does more than say what the entry is about.
fn is_setting((key, value): (&String, &Value)) -> bool {
    match key.as_str() {
        "type" | "types" | "reason" | "since" | "under" => false,
        "withhold" | "deprecated" => *value == true,
        _ => ![json!(null), json!([]), json!({})].contains(value),
    }
}

impl Entry {
    /// One entry for each type that `written` names.
    pub(super) fn read(place: &str, written: Value) -> Result<Vec<Self>, OverrideError> {
        let stub = Self {
            place: place.to_owned(),
            key: written["type"].as_str().unwrap_or_default().to_owned(),
            ..Self::default()
        };
        let has_setting = written.as_object().into_iter().flatten().any(is_setting);
        let mut entry: Self = serde_path_to_error::deserialize(written).map_err(|cause| {
            stub.error(format!("at `{}`: {}", cause.path(), with_nearest(&cause.inner().to_string())))
        })?;
        entry.place = stub.place;
        if entry.reason.trim().is_empty() {
            return Err(entry.error("it gives no `reason`".into()));
        }
        if !has_setting {
            return Err(entry.error("it changes nothing, since it has no setting".into()));
        }
        let single = Some(entry.key.clone()).filter(|key| !key.is_empty());
        let unnamed =
            single.into_iter().chain(std::mem::take(&mut entry.types)).map(|key| (key, entry.kind.clone()));
        let named = std::mem::take(&mut entry.names).into_iter().map(|(key, kind)| (key, Some(kind)));
        let entries: Vec<_> =
            unnamed.chain(named).map(|(key, kind)| Self { key, kind, ..entry.clone() }).collect();
        if entries.is_empty() {
            return Err(entry.error("it has none of `type`, `types` and `names`".into()));
        }
        entries.iter().try_for_each(Self::check_names)?;
        Ok(entries)
    }

    fn check_names(&self) -> Result<(), OverrideError> {
        if let Some(kind) = self.kind.as_ref().filter(|kind| !is_valid_kind(kind)) {
            return Err(self.error(format!(
                "`{kind}` cannot be a kind: it takes a capital, then at most 58 letters and digits"
            )));
        }
        match self.group.as_ref().filter(|group| !is_valid_group(group)) {
            Some(group) => Err(self
                .error(format!("`{group}` cannot be a group: it takes lower-case letters, digits and dots"))),
            None => Ok(()),
        }
    }

    /// `setting` is empty where the whole entry is at fault.
    pub fn fault(&self, setting: &str, problem: String) -> Fault {
        Fault { id: format!("{} {setting}", self.key).trim_end().to_owned(), error: self.error(problem) }
    }

    pub fn idle(&self, setting: &str) -> Fault {
        self.fault(setting, format!("`{setting}` changes nothing, so take it out"))
    }

    pub fn error(&self, problem: String) -> OverrideError {
        let place =
            if self.key.is_empty() { self.place.clone() } else { format!("{} ({})", self.place, self.key) };
        OverrideError { place, problem }
    }
}
