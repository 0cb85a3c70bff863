//! Reads and checks the manifests that `diff` is given.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use azure_native_catalog::{ArmId, GROUP_SUFFIX, Kind, KindName, Step, VERSION, did_you_mean};
use azure_native_config::ConfigSpec;
use azure_native_contract::{ConfigKind, ManagedSpec, ManagedStatus, ProviderConfigRef, annotation};
use azure_native_json::Value;
use azure_native_manifest::{Subject, arm_type_of, typed_kind};
use azure_native_plan::{Choice, Memory, Shape, ShapeError};
use azure_native_wiring::Values;
use serde::{Deserialize, de::DeserializeOwned};

use super::wiring::Contents;
use crate::{
    bounded,
    input::{self, Position, Source},
    output,
    schema::Schema,
};

const MAX_ERRORS_SHOWN: usize = 20;

/// A managed resource's kind, namespace and name.
pub type Key = (KindName, String, String);

pub struct Manifest {
    pub at: Position,
    pub kind: &'static Kind,
    pub metadata: Metadata,
    pub spec: ManagedSpec,
    pub status: ManagedStatus,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Metadata {
    pub name: String,
    pub namespace: String,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub deletion_timestamp: Option<String>,
    owner_references: Vec<Owner>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Owner {
    uid: String,
    controller: bool,
}

impl Manifest {
    pub fn key(&self) -> Key {
        (self.kind.name.clone(), self.metadata.namespace.clone(), self.metadata.name.clone())
    }

    pub fn arm_type(&self) -> &str {
        arm_type_of(self.kind, &self.spec.for_provider)
    }

    pub fn pinned_id(&self) -> Option<ArmId> {
        self.status.pinned_id.as_ref()?.parse().ok()
    }

    pub fn memory(&self) -> Result<Option<Memory>> {
        let stored = self.status.memory.as_ref().map(Memory::deserialize).transpose();
        stored.context("this release cannot read its status.memory")
    }

    pub fn shape(
        &self,
        values: &Values,
        id: &ArmId,
        memory: &Memory,
        refused: &[String],
    ) -> Result<Shape, ShapeError> {
        let (kind, shapes) = (self.kind, azure_native_kinds::find_at);
        let spec = values.spec(&self.spec);
        let choice = Choice {
            shapes,
            kind,
            typed: typed_kind(kind, id),
            spec: spec.as_ref().unwrap_or(&self.spec),
            memory,
            refused,
        };
        if self.metadata.deletion_timestamp.is_some() { choice.any_shape() } else { choice.shape() }
    }

    pub fn subject(&self) -> Subject<'_> {
        let metadata = &self.metadata;
        let pinned_name = self.status.pinned_id.as_deref().and_then(|id| id.rsplit('/').next());
        Subject {
            kind: self.kind,
            namespace: &metadata.namespace,
            name: &metadata.name,
            controller_uid: metadata
                .owner_references
                .iter()
                .find(|owner| owner.controller)
                .map(|owner| &*owner.uid),
            external_name: metadata
                .annotations
                .get(annotation::EXTERNAL_NAME)
                .map(String::as_str)
                .or(pinned_name),
            spec: &self.spec,
            resolved_refs: &self.status.resolved_refs,
            pinned: self.status.pinned_id.is_some(),
        }
    }
}

#[derive(Default)]
pub struct Manifests {
    /// In the order given.
    pub managed: Vec<Manifest>,
    pub by_key: BTreeMap<Key, usize>,
    /// With the namespace, which is empty for a `ClusterProviderConfig`.
    configs: BTreeMap<(ProviderConfigRef, String), ConfigSpec>,
    pub secrets: Contents,
    pub config_maps: Contents,
}

impl Manifests {
    /// Reports every mistake in every file, not only the first.
    pub fn load(paths: &[PathBuf], namespace: &str) -> Result<Self> {
        let mut loader = Loader { namespace, ..Loader::default() };
        let mut seen = BTreeSet::new();
        for path in paths {
            for file in input::files(path)?.into_iter().filter(|file| seen.insert(file.clone())) {
                match Source::read(&file).and_then(Source::documents) {
                    Ok(documents) => documents.into_iter().for_each(|(at, value)| loader.add(&at, value)),
                    Err(error) => loader.report(error),
                }
            }
        }
        loader.finish(paths)
    }

    pub fn config_of(&self, manifest: &Manifest) -> Option<&ConfigSpec> {
        self.configs.get(&config_key(manifest.spec.provider_config_ref.clone(), &manifest.metadata.namespace))
    }
}

fn config_key(config: ProviderConfigRef, namespace: &str) -> (ProviderConfigRef, String) {
    let namespace = if config.kind == ConfigKind::ProviderConfig { namespace } else { "" };
    (config, namespace.to_owned())
}

#[derive(Default)]
struct Loader<'a> {
    namespace: &'a str,
    loaded: Manifests,
    schemas: BTreeMap<KindName, Schema>,
    foreign: BTreeSet<String>,
    /// Those of Secrets and ConfigMaps, which matter only to `valuesFrom`.
    content_errors: Vec<String>,
    errors: Vec<String>,
    /// The errors past [`MAX_ERRORS_SHOWN`].
    hidden: usize,
}

impl Loader<'_> {
    fn report(&mut self, error: impl std::fmt::Display) {
        if self.errors.len() < MAX_ERRORS_SHOWN {
            self.errors.push(format!("{error:#}"));
        } else {
            self.hidden += 1;
        }
    }

    fn finish(mut self, paths: &[PathBuf]) -> Result<Manifests> {
        if self.loaded.managed.iter().any(|manifest| !manifest.spec.values_from.is_empty()) {
            self.foreign.retain(|kind| kind != "Secret (v1)" && kind != "ConfigMap (v1)");
            self.errors.append(&mut self.content_errors);
        }
        if !self.foreign.is_empty() {
            let kinds = Vec::from_iter(self.foreign).join(", ");
            output::note(format_args!("skipped what is not this provider's: {kinds}"));
        }
        if self.hidden > 0 {
            self.errors.push(format!("and {} more", self.hidden));
        }
        if let Some(last) = self.errors.pop() {
            self.errors.iter().for_each(output::error);
            bail!(last);
        }
        let names: Vec<_> = paths.iter().map(|path| input::name_of(path)).collect();
        ensure!(!self.loaded.managed.is_empty(), "there is no managed resource in {}", names.join(", "));
        Ok(self.loaded)
    }

    fn add(&mut self, at: &Position, mut value: Value) {
        let is_list =
            value["kind"].as_str().is_some_and(|kind| kind.ends_with("List")) && value["items"].is_array();
        match value {
            _ if is_list => self.add(&at.at("items"), value["items"].take()),
            Value::Array(items) => {
                for (index, item) in items.into_iter().enumerate() {
                    self.add(&at.below([Step::Index(index)]), item);
                }
            }
            Value::Null => {}
            object => {
                if let Err(error) = self.add_object(at, object) {
                    self.report(error);
                }
            }
        }
    }

    fn add_object(&mut self, at: &Position, object: Value) -> Result<()> {
        let (Some(api_version), Some(kind)) = (object["apiVersion"].as_str(), object["kind"].as_str()) else {
            bail!("{at}: this is not a Kubernetes object, which has `apiVersion` and `kind`");
        };
        if !is_meant_for_us(api_version) {
            let added = match (api_version, kind) {
                ("v1", "Secret") => self.loaded.secrets.add(&object, self.namespace, ["data", "stringData"]),
                ("v1", "ConfigMap") => {
                    self.loaded.config_maps.add(&object, self.namespace, ["binaryData", "data"])
                }
                _ => Ok(()),
            };
            self.content_errors.extend(added.err().map(|error| format!("{at}: {error}")));
            self.foreign.insert(format!("{kind} ({})", api_version.escape_debug()));
            return Ok(());
        }
        bounded::check_resource(&object).with_context(|| at.to_string())?;
        match (api_version == format!("{GROUP_SUFFIX}/{VERSION}"), kind) {
            (true, "ProviderConfigUsage") => Ok(()),
            (true, "ProviderConfig") => self.add_config(at, ConfigKind::ProviderConfig, object),
            (true, "ClusterProviderConfig") => self.add_config(at, ConfigKind::ClusterProviderConfig, object),
            _ => self.add_managed(at, find_kind(at, api_version, kind)?, object),
        }
    }

    /// False if there were problems, which are then among the errors.
    fn check(
        &mut self,
        at: &Position,
        name: KindName,
        crd: impl FnOnce() -> serde_json::Value,
        object: &mut Value,
    ) -> bool {
        let problems = self.schemas.entry(name).or_insert_with(|| Schema::of(&crd())).check(object);
        for problem in &problems {
            self.report(format_args!("{}: {problem}", at.below(problem.path.0.clone())));
        }
        problems.is_empty()
    }

    fn metadata(&self, at: &Position, object: &Value) -> Result<Metadata> {
        let mut metadata: Metadata = part(at, object, "metadata")?;
        ensure!(!metadata.name.is_empty(), "{}: metadata.name is not set", at.at("metadata"));
        if !is_object_name(&metadata.name) {
            output::warning(format_args!(
                "{}: Kubernetes takes only lower-case letters, digits, `-` and `.` in metadata.name; \
                 a name in Azure can go in the annotation {}",
                at.at("metadata.name"),
                annotation::EXTERNAL_NAME,
            ));
        }
        if metadata.namespace.is_empty() {
            self.namespace.clone_into(&mut metadata.namespace);
        }
        Ok(metadata)
    }

    fn add_config(&mut self, at: &Position, kind: ConfigKind, mut object: Value) -> Result<()> {
        let crd = || {
            serde_json::json!(
                azure_native_config::crds().iter().find(|crd| crd.spec.names.kind == kind.as_str())
            )
        };
        if self.check(at, KindName::new("", kind.as_str()), crd, &mut object) {
            let Metadata { name, namespace, .. } = self.metadata(at, &object)?;
            self.loaded
                .configs
                .insert(config_key(ProviderConfigRef { kind, name }, &namespace), part(at, &object, "spec")?);
        }
        Ok(())
    }

    fn add_managed(&mut self, at: &Position, kind: &'static Kind, mut object: Value) -> Result<()> {
        if !self.check(at, kind.name.clone(), || azure_native_crd::crd(kind), &mut object) {
            return Ok(());
        }
        let manifest = Manifest {
            at: at.clone(),
            kind,
            metadata: self.metadata(at, &object)?,
            spec: part(at, &object, "spec")?,
            status: part::<Option<_>>(at, &object, "status")?.unwrap_or_default(),
        };
        // A generic object's rules are checked once its type's kind is known.
        for (index, rule) in manifest.spec.rules().iter().enumerate().filter(|_| !kind.is_generic()) {
            azure_native_plan::check_rules(kind, std::slice::from_ref(rule))
                .map_err(|error| anyhow!("{}: {error}", at.at(&format!("spec.diff.rules[{index}]"))))?;
        }
        let Manifests { managed, by_key, .. } = &mut self.loaded;
        if let Some(first) = by_key.insert(manifest.key(), managed.len()).and_then(|index| managed.get(index))
        {
            let Metadata { namespace, name, .. } = &first.metadata;
            bail!("{at}: {} {namespace}/{name} is also at {}", kind.name.kind, first.at);
        }
        managed.push(manifest);
        Ok(())
    }
}

fn part<T: DeserializeOwned>(at: &Position, object: &Value, name: &str) -> Result<T> {
    serde_path_to_error::deserialize(&object[name]).map_err(|error| {
        let path = format!("{name}.{}", error.path());
        let path = path.trim_end_matches('.');
        anyhow!("{}: {path}: {}", at.at(path), error.inner())
    })
}

fn is_object_name(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
}

/// A slip in `apiVersion` must not pass for another provider's kind, which would be skipped.
fn is_meant_for_us(api_version: &str) -> bool {
    let group = api_version.split('/').next().unwrap_or_default();
    let is_near = |label: &str| strsim::osa_distance(&label.to_lowercase(), "azurenative") <= 2;
    group.split('.').any(is_near)
        && group.split('.').any(|label| strsim::osa_distance(label, "crossplane") <= 2)
}

fn find_kind(at: &Position, api_version: &str, kind: &str) -> Result<&'static Kind> {
    let name =
        KindName::from_api_version(api_version, kind).filter(|name| name.group_version() == api_version);
    if let Some(found) = name.as_ref().and_then(azure_native_kinds::find) {
        return Ok(found);
    }
    let config_version = format!("{GROUP_SUFFIX}/{VERSION}");
    let configs = [ConfigKind::ProviderConfig, ConfigKind::ClusterProviderConfig]
        .map(|kind| (config_version.clone(), kind.as_str()));
    let all: Vec<_> = (azure_native_kinds::all().iter())
        .map(|entry| (KindName::new(entry.group, "").group_version(), entry.kind))
        .chain(configs)
        .collect();
    let homes: Vec<_> = all.iter().filter(|(_, known)| *known == kind).map(|(version, _)| version).collect();
    let siblings: Vec<_> =
        all.iter().filter(|(version, _)| version == api_version).map(|(_, kind)| kind).collect();
    // The peers leave the service or the parent out of a name: their `Account` is our `StorageAccount`.
    let longer = siblings.iter().filter(|known| known.ends_with(kind)).min_by_key(|known| known.len());
    if let Some(longer) = longer.filter(|_| !kind.is_empty()) {
        bail!("{}: {api_version} has no kind `{kind}`; did you mean `{longer}`?", at.at("kind"));
    }
    Err(match (homes.is_empty(), siblings.is_empty()) {
        (false, _) => anyhow!(
            "{}: {kind} is not in {api_version}{}",
            at.at("apiVersion"),
            did_you_mean(api_version, homes)
        ),
        (true, false) => {
            anyhow!("{}: {api_version} has no kind `{kind}`{}", at.at("kind"), did_you_mean(kind, siblings))
        }
        (true, true) => {
            let hint = did_you_mean(api_version, all.iter().map(|(version, _)| version));
            anyhow!("{}: there is no apiVersion `{api_version}`{hint}", at.at("apiVersion"))
        }
    })
}
