//! Resolves `spec.valuesFrom`.

use std::{collections::BTreeSet, fmt};

use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, Compare, FieldPath, Kind, Rule};
use azure_native_contract::{
    Fields, ManagedSpec, Permissions, ResolvedRef, SecretPath, ValueFrom, ValueTraces,
};
use azure_native_json::Value;
use azure_native_manifest::{
    Adoption, Cause, Source, Subject, Targets, ValueQuery, displaced, visit_objects,
};
use azure_native_plan::{Concealed, SecretData, Secrets, Shape};

use crate::{
    Holder,
    target::{MadeList, Target},
    template,
};

const MOST_ENTRIES: usize = 256;

/// What values can come from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub targets: &'a dyn Targets,
    /// Those of [`secret_names`] that exist.
    pub secrets: &'a Secrets,
    /// Those of [`config_map_names`] that exist.
    pub config_maps: &'a Secrets,
    /// What earlier entries have left in Azure.
    pub traces: &'a ValueTraces,
    /// For a resource to which nothing has been applied yet.
    pub adoption: Option<Adoption<'a>>,
}

/// An entry that has no value. A write must wait for it. It displays as a condition's whole message.
#[derive(Clone, Debug, PartialEq)]
pub struct Unresolved {
    pub index: usize,
    written: String,
    /// What stays unset, if the path is one of the kind's.
    pub path: Option<FieldPath>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Why {
    #[error(transparent)]
    Object(#[from] Cause),
    #[error("there is no {0}")]
    Missing(Holder),
    #[error("the {0} has no key {1:?}")]
    NoKey(Holder, String),
    #[error("{0}")]
    Mistake(String),
}

impl From<String> for Why {
    fn from(problem: String) -> Self {
        Self::Mistake(problem)
    }
}

impl Why {
    /// Whether a person must change something; anything else can clear as other objects come up.
    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::Mistake(_)) || matches!(self, Self::Object(cause) if cause.is_mistake())
    }

    pub fn awaited(&self) -> Option<Holder> {
        match self {
            Self::Object(cause) => cause.awaited().cloned().map(Holder::Object),
            Self::Missing(holder) | Self::NoKey(holder, _) => Some(holder.clone()),
            Self::Mistake(_) => None,
        }
    }
}

impl Unresolved {
    fn new(index: usize, entry: &ValueFrom, path: Option<FieldPath>, why: Why) -> Self {
        Self { index, written: entry.path.chars().take(200).collect(), path, why }
    }
}

impl fmt::Display for Unresolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot resolve spec.valuesFrom[{}] (`{}`): {}", self.index, self.written, self.why)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Values {
    /// The value is null while it is not known.
    entries: Vec<(Target, Value)>,
    made_lists: Vec<MadeList>,
    /// The Secrets' values as they were read, before any template.
    secret_texts: Texts,
    /// The traces of the entries that the manifest has now.
    own: ValueTraces,
    /// Each entry's path, with where its value is read.
    pub(crate) flows: Vec<(FieldPath, Holder, FieldPath)>,
    pub waiting: Vec<Unresolved>,
    /// The required fields that neither the manifest nor an entry gives.
    pub missing: Vec<String>,
    /// To store in the status, as are the traces.
    pub choices: Vec<ResolvedRef>,
    pub traces: ValueTraces,
    pub concealed: Concealed,
}

#[derive(Clone, Default)]
struct Texts(Vec<String>);

impl fmt::Debug for Texts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().finish_non_exhaustive()
    }
}

/// The Secrets that the entries name, or that removed ones named.
pub fn secret_names<'a>(spec: &'a ManagedSpec, traces: &'a ValueTraces) -> BTreeSet<&'a str> {
    let named = entries(spec).filter_map(|entry| Some(entry.secret_key_ref.as_ref()?.name.as_str()));
    named.chain(traces.secret_paths.iter().filter_map(|trace| trace.secret.as_deref())).collect()
}

pub fn config_map_names(spec: &ManagedSpec) -> BTreeSet<&str> {
    entries(spec).filter_map(|entry| Some(entry.config_map_key_ref.as_ref()?.name.as_str())).collect()
}

fn entries(spec: &ManagedSpec) -> impl Iterator<Item = &ValueFrom> {
    spec.values_from.iter().take(MOST_ENTRIES)
}

fn read_key(holder: Holder, content: Option<&SecretData>, key: &str) -> Result<Value, Why> {
    let content = content.ok_or_else(|| Why::Missing(holder.clone()))?;
    let bytes = content.data.get(key).ok_or_else(|| Why::NoKey(holder.clone(), key.into()))?;
    Ok(str::from_utf8(bytes)
        .map_err(|_| format!("the key {key:?} of the {holder} is not UTF-8 text"))?
        .into())
}

/// A source's value as the field takes it.
fn finished(entry: &ValueFrom, target: &Target, value: Value) -> Result<Value, Why> {
    let value = match &entry.template {
        Some(text) => {
            template::render(text, &Value::from_iter([("value", value)])).map_err(|it| it.to_string())?.into()
        }
        None => value,
    };
    Ok(target.convert(value)?)
}

impl Values {
    /// `kind` is the subject's.
    pub fn resolve(kind: &'static Kind, subject: &Subject, sources: Sources) -> Self {
        let spec = subject.spec;
        let mut values = Self { traces: sources.traces.clone(), ..Self::default() };
        if spec.values_from.is_empty() && values.traces.is_empty() {
            return values;
        }
        let (manifest, mut filled) = (Value::Object(spec.for_provider.clone()), spec.for_provider.clone());
        let mut provisional = Vec::new();
        for (index, entry) in spec.values_from.iter().enumerate().take(MOST_ENTRIES + 1) {
            let target = match index {
                MOST_ENTRIES => Err(format!("there are more than {MOST_ENTRIES} entries")),
                _ => Target::parse(kind, &entry.path),
            };
            let path = target.as_ref().ok().map(|target| target.in_azure(&manifest));
            let added = target.map_err(Why::Mistake).and_then(|target| {
                values.watch(entry, &target, &manifest);
                let shown = sources.adoption.map(|it| target.shown(&manifest, it.at_provider));
                let position = values.entries.len();
                values.add(entry, target.clone(), &mut filled, subject, sources, shown)?;
                let value = values.entries.get(position).map(|(_, value)| value);
                // A selector's choice that Azure does not have, or an optional item that is left out.
                let may_change = |shown: &&Value| match value {
                    Some(value) => entry.resource_selector.is_some() && !target.is_in(value.clone(), shown),
                    None => target.appends,
                };
                provisional.extend(shown.filter(may_change).map(|shown| (index, target, shown)));
                Ok(())
            });
            values.waiting.extend(added.err().map(|why| Unresolved::new(index, entry, path, why)));
        }
        if !provisional.is_empty() && sources.adoption.is_some_and(|it| it.may_arrive) {
            values.wait_for_arrivals(spec, &manifest, provisional);
        }
        values.missing = missing_fields(kind, spec, &filled.into());
        values.traces.secret_paths.extend(values.own.secret_paths.iter().cloned());
        values.own.shared_lists.extend(values.made_lists.iter().map(|(path, _)| path.clone()));
        values.traces.shared_lists.retain(|list| list.find(&manifest).is_none_or(Value::is_null));
        values.traces.shared_lists.extend(values.own.shared_lists.iter().cloned());
        for SecretPath { path, secret } in &values.traces.secret_paths {
            let secret = secret.as_ref().and_then(|name| sources.secrets.get(name));
            values.concealed.watch(path.clone(), secret.map(|secret| secret.uid.as_str()));
        }
        values
    }

    /// In a restore, the object that gives what Azure has may come back after one that gives something else.
    /// `provisional` has each entry that such an object would change, with what Azure has there.
    fn wait_for_arrivals(
        &mut self,
        spec: &ManagedSpec,
        manifest: &Value,
        provisional: Vec<(usize, Target, &Value)>,
    ) {
        let mut declared = spec.for_provider.clone();
        // Each was set once before.
        drop(self.apply(&mut declared));
        let declared = Value::Object(declared);
        for (index, target, shown) in provisional {
            // Azure's other items stay in a list that only entries make.
            let is_shared = self.made_lists.iter().any(|(list, _)| *list == target.path);
            let new = target.path.find(&declared).filter(|_| !is_shared);
            let lost = new.map(|new| displaced(shown, new)).unwrap_or_default();
            if !lost.is_empty() {
                let (path, why) = (Some(target.in_azure(manifest)), Cause::StillArriving(lost).into());
                self.waiting.push(Unresolved::new(index, &spec.values_from[index], path, why));
            }
        }
    }

    /// Whatever else is wrong with the entry, Azure may have its value from an earlier time.
    fn watch(&mut self, entry: &ValueFrom, target: &Target, manifest: &Value) {
        if let Some(source) = entry.secret_key_ref.as_ref().filter(|_| target.can_hold_a_secret()) {
            let secret = Some(source.name.clone());
            self.own.secret_paths.insert(SecretPath { path: target.in_azure(manifest), secret });
        }
    }

    /// `filled` is the manifest with a mark for each earlier entry. `shown` is what an adopted resource has there.
    fn add(
        &mut self,
        entry: &ValueFrom,
        target: Target,
        filled: &mut Fields,
        subject: &Subject,
        sources: Sources,
        shown: Option<&Value>,
    ) -> Result<(), Why> {
        if entry.secret_key_ref.is_some() && !target.can_hold_a_secret() {
            return Err("a Secret's value cannot be an item's name or a whole object".to_owned().into());
        }
        entry.template.as_deref().map(template::check).transpose().map_err(|error| error.to_string())?;
        let Some(read) = self.read(entry, &target, subject, sources, shown).transpose() else {
            return Ok(());
        };
        let value = read.and_then(|value| finished(entry, &target, value));
        self.made_lists.extend(target.set(filled, true.into())?);
        let salt =
            entry.secret_key_ref.as_ref().map(|it| sources.secrets.get(&it.name).map_or("", |it| &it.uid));
        let known = value.clone().unwrap_or_default();
        let known = match salt.or(target.is_secret().then_some("")) {
            Some(salt) => self.concealed.conceal(salt, known),
            None => known,
        };
        self.entries.push((target, known));
        value.map(drop)
    }

    /// `None` for an optional one that has never had a value.
    fn read(
        &mut self,
        entry: &ValueFrom,
        target: &Target,
        subject: &Subject,
        sources: Sources,
        shown: Option<&Value>,
    ) -> Result<Option<Value>, Why> {
        let namespace = subject.namespace.to_owned();
        let source = match (
            &entry.resource_ref,
            &entry.resource_selector,
            &entry.secret_key_ref,
            &entry.config_map_key_ref,
        ) {
            (Some(reference), None, None, None) => Source::Named(reference),
            (None, Some(selector), None, None) => Source::Selected(selector),
            (None, None, Some(at), None) => {
                let holder = Holder::Secret { namespace, name: at.name.clone() };
                self.flows.push((target.path.clone(), holder.clone(), FieldPath::key(&at.key)));
                let value = read_key(holder, sources.secrets.get(&at.name), &at.key)?;
                self.secret_texts.0.extend(value.as_str().map(str::to_owned));
                return Ok(Some(value));
            }
            (None, None, None, Some(at)) => {
                let holder = Holder::ConfigMap { namespace, name: at.name.clone() };
                self.flows.push((target.path.clone(), holder.clone(), FieldPath::key(&at.key)));
                return read_key(holder, sources.config_maps.get(&at.name), &at.key).map(Some);
            }
            _ => {
                let choices = "resourceRef, resourceSelector, secretKeyRef and configMapKeyRef";
                return Err(format!("it must have exactly one of {choices}").into());
            }
        };
        let query = ValueQuery { path: &target.path, field: target.field(), source };
        let is_shown = shown.map(|shown| {
            move |value: Value| finished(entry, target, value).is_ok_and(|value| target.is_in(value, shown))
        });
        let fetched =
            query.fetch(subject, sources.targets, is_shown.as_ref().map(|it| it as &dyn Fn(Value) -> bool));
        self.choices.extend(fetched.choice);
        self.flows
            .extend(fetched.origin.map(|(object, path)| (target.path.clone(), Holder::Object(object), path)));
        Ok(fetched.value?)
    }

    /// What holds the writes, as messages.
    pub fn messages(&self) -> Vec<String> {
        self.waiting.iter().map(Unresolved::to_string).chain(self.missing.iter().cloned()).collect()
    }

    /// Lays the values into `forProvider`, once its references are resolved.
    pub fn apply(&self, for_provider: &mut Fields) -> Result<(), String> {
        for (target, value) in &self.entries {
            target
                .set(for_provider, value.clone())
                .map_err(|problem| format!("in spec.valuesFrom, {problem}"))?;
        }
        Ok(())
    }

    /// The spec to choose the API version by. It has each field, so that the choice stays while a value waits.
    pub fn spec(&self, written: &ManagedSpec) -> Option<ManagedSpec> {
        let mut spec = (!self.entries.is_empty()).then(|| written.clone())?;
        for (target, value) in &self.entries {
            let is_kept = !value.is_null() || target.path.is_in_arm_body();
            // Each was set once before.
            drop(target.set(&mut spec.for_provider, if is_kept { value.clone() } else { true.into() }));
        }
        Some(spec)
    }

    /// They go under the config's and the object's own.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.traces.shared_lists.iter().map(|list| {
            let keys =
                self.made_lists.iter().filter(|(path, _)| path == list).find_map(|(_, key)| key.clone());
            Rule { path: list.clone(), compare: Compare::Subset, keys: Vec::from_iter(keys), when: None }
        })
    }

    /// Every spelling of the secrets, for masking them in messages.
    pub fn secret_texts(&self) -> Vec<String> {
        self.concealed.texts().map(String::from).chain(self.secret_texts.0.iter().cloned()).collect()
    }

    /// To be told of each of Azure's answers. Where it repeats a secret, that path is one too.
    pub fn see(&mut self, shape: &Shape, body: &Value) {
        for path in self.concealed.echoes(shape, body, &self.secret_texts()) {
            self.concealed.watch(path.clone(), None);
            self.traces.secret_paths.insert(SecretPath { path, secret: None });
        }
    }

    /// The traces to keep once the resource is in sync. `declared` is lifted, and has the values.
    pub fn remaining_traces(&self, shape: &Shape, body: &Value, declared: &Fields) -> ValueTraces {
        let is_replaced = |trace: &SecretPath| self.own.secret_paths.iter().any(|own| own.path == trace.path);
        let mut traces = self.own.clone();
        let earlier = self.traces.secret_paths.iter().filter(|trace| !is_replaced(trace));
        let left = earlier.filter(|trace| Concealed::is_still_there(shape, body, declared, &trace.path));
        traces.secret_paths.extend(left.cloned());
        traces
    }
}

/// The API server lets any required field go unset where there is `valuesFrom`, since it cannot read paths.
fn missing_fields(kind: &Kind, spec: &ManagedSpec, filled: &Value) -> Vec<String> {
    let sends = Permissions::of(&spec.management_policies).is_ok_and(|it| it.create || it.update);
    let may_come_unseen = spec.init_provider.is_some()
        || [ARM_BODY, ARM_API_VERSION].iter().any(|key| filled.get(key).is_some());
    let mut missing = Vec::new();
    if sends && !may_come_unseen && !spec.values_from.is_empty() {
        visit_objects(kind, &spec.for_provider, |object, _, path| {
            let is_given =
                |key: String| path.join_key(key).find(filled).is_some_and(|value| !value.is_null());
            let required =
                object.writable_fields().filter(|field| field.required && !field.defaults_to_tenant());
            for field in required.filter(|field| !field.keys().chain([field.name.clone()]).any(&is_given)) {
                missing
                    .push(format!("spec.forProvider.{} is a required parameter", path.join_key(&field.name)));
            }
        });
    }
    missing
}
