//! Finds the objects that one reference or selector leads to, and reads their values.

use std::sync::Arc;

use azure_native_catalog::{ArmId, Field, FieldPath, KindName, PlaceRole, ReferenceShape, did_you_mean};
use azure_native_contract::{Reference, ReferencePolicy, Resolution, Resolve, Selector};
use azure_native_json::Value;
use serde::Serialize;

use crate::{Cause, ObjectName, Selection, Subject, Target, Targets};

const MAX_NAMED_KINDS: usize = 4;

/// Where other kinds have what a reference usually reads, for a target that lacks the usual field.
const SAME_MEANING: [(&str, &[&str]); 2] = [
    ("principalId", &["identity.principalId"]),
    ("defaultHostName", &["configuration.ingress.fqdn", "hostName", "fqdn", "dnsSettings.fqdn"]),
];

/// A reference or a selector.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Query {
    Named(Reference),
    Selected(Selector),
}

/// Reads a field that both forms have.
macro_rules! shared {
    ($query:expr, $field:ident) => {
        match $query {
            Query::Named(reference) => reference.$field.as_ref(),
            Query::Selected(selector) => selector.$field.as_ref(),
        }
    };
}

impl Query {
    fn policy(&self) -> ReferencePolicy {
        shared!(self, policy).copied().unwrap_or_default()
    }

    pub fn is_always(&self) -> bool {
        self.policy().resolve == Some(Resolve::Always)
    }

    pub fn is_optional(&self) -> bool {
        self.policy().resolution == Some(Resolution::Optional)
    }

    /// What it asks for, apart from when and how hard.
    pub fn without_policy(&self) -> Self {
        match self.clone() {
            Self::Named(reference) => Self::Named(Reference { policy: None, ..reference }),
            Self::Selected(selector) => Self::Selected(Selector { policy: None, ..selector }),
        }
    }
}

/// An object that a query leads to.
pub(crate) struct Match {
    pub object: ObjectName,
    at_provider: Option<Arc<Value>>,
}

pub(crate) struct Lookup<'a> {
    pub subject: &'a Subject<'a>,
    pub targets: &'a dyn Targets,
    pub field: &'a Field,
    /// Set for a place field.
    pub role: Option<&'a PlaceRole>,
    pub query: &'a Query,
}

impl Lookup<'_> {
    fn namespace(&self) -> &str {
        shared!(self.query, namespace)
            .map(String::as_str)
            .filter(|name| !name.is_empty())
            .unwrap_or(self.subject.namespace)
    }

    fn takes_several(&self) -> bool {
        self.field.reference_shape().is_some_and(|shape| shape != ReferenceShape::One)
    }

    /// At least one object, likeliest kind first and then by name. Where only one is wanted, it is a
    /// preferred one, if there is any.
    pub fn matches(&self, is_preferred: impl Fn(&Match) -> bool) -> Result<Vec<Match>, Cause> {
        let kinds = self.reachable_kinds()?;
        let mut matches = Vec::new();
        for kind in &kinds {
            matches.extend(self.of_kind(kind)?.into_iter().map(|target| self.found(kind, target)));
        }
        if matches.is_empty() {
            return Err(self.nothing_among(&kinds));
        }
        if self.role.is_some() && matches.len() > 1 {
            return Err(Cause::Ambiguous(
                matches.into_iter().map(|found| found.object.to_string()).collect(),
            ));
        }
        if !(self.takes_several() && matches!(self.query, Query::Selected(_))) {
            let chosen = matches.iter().position(is_preferred);
            return Ok(vec![matches.swap_remove(chosen.unwrap_or(0))]);
        }
        Ok(matches)
    }

    /// The object that was chosen earlier, as `Kind/namespace/name`.
    pub fn again(&self, chosen: &str) -> Result<Match, Cause> {
        let (kind, name) =
            (chosen.split('/').next().unwrap_or_default(), chosen.rsplit('/').next().unwrap_or_default());
        let (kinds, namespace) = (self.reachable_kinds()?, self.namespace());
        let get = |kind| Some(self.found(kind, self.targets.get(kind, namespace, name)?));
        let gone = || Cause::NotFound { kinds: kind.into(), namespace: namespace.into(), name: name.into() };
        kinds.iter().filter(|other| other.kind == kind).find_map(get).ok_or_else(gone)
    }

    fn found(&self, kind: &KindName, Target { name, at_provider, .. }: Target) -> Match {
        Match {
            object: ObjectName { kind: kind.clone(), namespace: self.namespace().into(), name },
            at_provider,
        }
    }

    fn reachable_kinds(&self) -> Result<Vec<KindName>, Cause> {
        match self.namespace() {
            other if other != self.subject.namespace && !self.targets.may_reach(other) => {
                Err(Cause::Confined(other.to_owned()))
            }
            _ => self.kinds(),
        }
    }

    fn of_kind(&self, kind: &KindName) -> Result<Vec<Target>, Cause> {
        let (subject, namespace) = (self.subject, self.namespace());
        let mut found = match self.query {
            Query::Named(reference) => {
                self.targets.get(kind, namespace, &reference.name).into_iter().collect()
            }
            Query::Selected(selector) => {
                let is_of_siblings = selector.match_controller_ref == Some(true);
                let controller = is_of_siblings.then(|| subject.controller_uid.ok_or(Cause::NoController));
                let wanted =
                    Selection { labels: &selector.match_labels, controller_uid: controller.transpose()? };
                let mut found = self.targets.select(kind, namespace, wanted);
                // An object often shares its siblings' labels, and would wait for itself.
                if *kind == subject.kind.name && namespace == subject.namespace {
                    found.retain(|target| target.name != subject.name);
                }
                found
            }
        };
        found.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(found)
    }

    fn nothing_among(&self, kinds: &[KindName]) -> Cause {
        if !kinds.iter().any(|kind| self.targets.is_active(kind))
            && let Some(likeliest) = kinds.first().and_then(azure_native_kinds::entry)
        {
            let wanted = match self.query {
                Query::Named(reference) => format!("{} named {:?}", likeliest.kind, reference.name),
                Query::Selected(_) => likeliest.kind.into(),
            };
            return Cause::NotActive { wanted, crd: likeliest.crd_name() };
        }
        let mut names: Vec<_> = kinds.iter().map(|name| name.kind.as_str()).collect();
        names.dedup();
        if names.len() > MAX_NAMED_KINDS {
            names.splice(MAX_NAMED_KINDS.., ["the like"]);
        }
        let (kinds, namespace) = (names.join(" or "), self.namespace().to_owned());
        match self.query {
            Query::Named(reference) => Cause::NotFound { kinds, namespace, name: reference.name.clone() },
            Query::Selected(_) => Cause::NoMatch { kinds, namespace },
        }
    }

    /// The field's usual kinds, narrowed or replaced by `apiVersion` and `kind`.
    fn kinds(&self) -> Result<Vec<KindName>, Cause> {
        let group =
            shared!(self.query, api_version).map(|api_version| short_group(api_version)).transpose()?;
        let kind = shared!(self.query, kind);
        let usual: Vec<_> = (self.field.reference.iter().flat_map(|target| &target.kinds))
            .filter(|name| group.as_ref().is_none_or(|group| name.group == *group))
            .filter(|name| kind.is_none_or(|kind| name.kind == *kind))
            .cloned()
            .collect();
        match kind {
            _ if !usual.is_empty() => Ok(usual),
            Some(kind) => kinds_named(group.as_deref(), kind),
            None => Err(Cause::Invalid("say what it refers to, with `apiVersion` and `kind`".into())),
        }
    }

    /// What the object gives this field. A resource group gives its name, and then its subscription.
    pub fn values(&self, found: &Match) -> Result<Vec<String>, Cause> {
        if self.role != Some(&PlaceRole::ResourceGroup) {
            let path = self.path(found)?;
            return self.texts(found, &path, self.value(found, &path)?);
        }
        let read = |path: &FieldPath| self.texts(found, path, found.read(path)?.clone());
        let chosen = shared!(self.query, field_path).map(|_| self.path(found)).transpose()?;
        let id = read(&FieldPath::key("id"))?.concat().parse::<ArmId>().ok();
        let outside = || Cause::Invalid(format!("{} is not in a resource group", found.object));
        let mut values = match chosen {
            Some(path) => read(&path)?,
            None => vec![id.as_ref().and_then(ArmId::resource_group).ok_or_else(outside)?.to_owned()],
        };
        values.extend(id.as_ref().and_then(ArmId::subscription).map(str::to_owned));
        Ok(values)
    }

    /// The path to read in the object's `atProvider`.
    pub fn path(&self, found: &Match) -> Result<FieldPath, Cause> {
        let (name, kind) = (&found.object.kind.kind, azure_native_kinds::find(&found.object.kind));
        if let Some(path) = shared!(self.query, field_path) {
            let field =
                kind.filter(|_| !path.is_in_arm_body()).map(|kind| path.resolve(&kind.body)).transpose();
            return match field.map_err(|error| Cause::Invalid(format!("in {name}, {error}")))? {
                Some((Some(field), _)) if field.secret => {
                    Err(Cause::Invalid(format!("in {name}, `{path}` is a secret, which no status shows")))
                }
                _ => Ok(path.clone()),
            };
        }
        let Some(usual) = self.field.reference.as_ref().and_then(|target| target.field_path.clone()) else {
            return Ok(FieldPath::key("id"));
        };
        let others = SAME_MEANING.iter().filter(|(key, _)| usual == FieldPath::key(*key));
        let others = others.flat_map(|(_, others)| *others).filter_map(|path| path.parse().ok());
        let has = |path: &FieldPath| kind.is_some_and(|kind| path.resolve(&kind.body).is_ok());
        Ok([usual.clone()].into_iter().chain(others).find(has).unwrap_or(usual))
    }

    /// Where an ID is wanted, an object that stands for a subscription gives that one's.
    pub fn value(&self, found: &Match, path: &FieldPath) -> Result<Value, Cause> {
        let wants_scope = shared!(self.query, field_path).is_none()
            && *path == FieldPath::key("id")
            && !matches!(self.role, Some(PlaceRole::Parent(_)));
        let kind = azure_native_kinds::find(&found.object.kind).filter(|_| wants_scope);
        match kind.and_then(|kind| kind.subscription.as_ref()) {
            Some(guid) => {
                Ok(format!("/subscriptions/{}", found.read(guid)?.as_str().unwrap_or_default()).into())
            }
            None => found.read(path).cloned(),
        }
    }

    fn texts(&self, found: &Match, path: &FieldPath, value: Value) -> Result<Vec<String>, Cause> {
        let items = match value {
            Value::Array(items) if self.takes_several() => items,
            other => vec![other],
        };
        let mut values = Vec::new();
        for item in items {
            match item {
                Value::Null => {}
                Value::String(text) => values.extend((!text.is_empty()).then(|| text.to_string())),
                Value::Number(_) | Value::Bool(_) => values.push(item.to_string()),
                Value::Array(_) | Value::Object(_) => {
                    return Err(Cause::Invalid(format!(
                        "`{path}` of {} is not a single value",
                        found.object
                    )));
                }
            }
        }
        if values.is_empty() { Err(found.lacks(path)) } else { Ok(values) }
    }
}

impl Match {
    fn read(&self, path: &FieldPath) -> Result<&Value, Cause> {
        let at_provider =
            self.at_provider.as_ref().ok_or_else(|| Cause::NotCreated(self.object.clone().into()))?;
        path.find(at_provider)
            .filter(|value| !value.is_null() && *value != "")
            .ok_or_else(|| self.lacks(path))
    }

    fn lacks(&self, path: &FieldPath) -> Cause {
        Cause::NoValue { object: self.object.clone().into(), path: path.clone() }
    }
}

fn short_group(api_version: &str) -> Result<String, Cause> {
    KindName::from_api_version(api_version, "").map(|name| name.group).ok_or_else(|| {
        Cause::Invalid(format!(
            "{api_version:?} is not an apiVersion of this provider, such as {:?}; to use another provider's \
             resource, give its ID as a literal value",
            KindName::new("network", "").group_version()
        ))
    })
}

/// A core group's first. Looking in all of them keeps a manifest working when a release adds a namesake.
fn kinds_named(group: Option<&str>, kind: &str) -> Result<Vec<KindName>, Cause> {
    let all = azure_native_kinds::all();
    let in_group = || all.iter().filter(|entry| group.is_none_or(|group| entry.group == group));
    let mut named: Vec<_> = in_group().filter(|entry| entry.kind == kind).collect();
    named.sort_by_key(|entry| !entry.is_core());
    if !named.is_empty() {
        return Ok(named.iter().map(|entry| KindName::new(entry.group, kind)).collect());
    }
    Err(Cause::Invalid(match group.filter(|_| in_group().next().is_none()) {
        Some(group) => {
            format!("there is no group `{group}`{}", did_you_mean(group, all.iter().map(|entry| entry.group)))
        }
        None => {
            format!("there is no kind `{kind}`{}", did_you_mean(kind, in_group().map(|entry| entry.kind)))
        }
    }))
}
