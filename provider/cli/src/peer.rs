//! Another controller's objects, as `kubectl` prints them or a repository keeps them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use azure_native_catalog::Step;
use azure_native_contract::Fields;
use azure_native_json::Value;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    bounded,
    input::{self, Position, Source},
    output,
};

pub struct Object {
    pub at: Position,
    pub group: String,
    pub version: String,
    pub kind: String,
    pub metadata: Metadata,
    /// `spec`, `status` and whatever else it has at the top.
    pub parts: Value,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Metadata {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    #[serde(deserialize_with = "or_empty", skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
    #[serde(deserialize_with = "or_empty", skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: BTreeMap<String, String>,
    #[serde(rename = "deletionTimestamp", skip_serializing)]
    pub deletion_timestamp: Option<String>,
}

fn or_empty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, String>, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

impl Metadata {
    /// Less the annotations under these domains and `kubectl`'s, which are about the old object.
    pub fn without_annotations_of(&self, domains: &[&str]) -> Self {
        let is_old = |key: &str| {
            let domain = key.split('/').next().unwrap_or_default();
            domain == "kubectl.kubernetes.io" || domains.contains(&domain)
        };
        let mut kept = self.clone();
        kept.annotations.retain(|key, _| !is_old(key));
        kept
    }
}

impl Object {
    pub fn spec(&self) -> &Value {
        &self.parts["spec"]
    }

    pub fn status(&self) -> &Value {
        &self.parts["status"]
    }

    /// A message's start, with the line of `path`.
    pub fn title_at(&self, path: &[Step]) -> String {
        let Metadata { name, namespace, .. } = &self.metadata;
        let namespace = namespace.as_ref().map(|namespace| format!("{namespace}/")).unwrap_or_default();
        format!("{}: {} {namespace}{name}", self.at.below(path.to_vec()), self.kind)
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title_at(&[]))
    }
}

/// The objects whose group, version and kind `is_wanted` takes. Half an estate would be wired wrongly, so a
/// mistake anywhere stops it.
pub fn read(paths: &[PathBuf], is_wanted: impl Fn(&str, &str, &str) -> bool) -> Result<Vec<Object>> {
    ensure!(
        paths.iter().filter(|path| input::is_stdin(path)).count() <= 1,
        "standard input can be read only once"
    );
    let (mut objects, mut others, mut seen) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let mut open = Vec::new();
    for path in paths {
        for file in input::files(path)?.into_iter().filter(|file| seen.insert(file.clone())) {
            open.extend(Source::read(&file)?.documents()?);
        }
    }
    open.reverse();
    while let Some((at, mut value)) = open.pop() {
        let is_list = value["kind"].as_str().is_some_and(|kind| kind.ends_with("List"));
        match value {
            _ if is_list && value.get("items").is_some() => {
                open.push((at.at("items"), value["items"].take()))
            }
            Value::Array(items) => {
                let items = items.into_iter().enumerate().rev();
                open.extend(items.map(|(index, item)| (at.below([Step::Index(index)]), item)));
            }
            Value::Null => {}
            value => {
                let (Some(api_version), Some(kind)) = (value["apiVersion"].as_str(), value["kind"].as_str())
                else {
                    bail!("{at}: this is not a Kubernetes object, which has `apiVersion` and `kind`");
                };
                let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
                if is_wanted(group, version, kind) {
                    bounded::check_resource(&value).with_context(|| at.to_string())?;
                    let (group, version, kind) = (group.into(), version.into(), kind.into());
                    objects.push(Object {
                        metadata: metadata(&at, &value)?,
                        at,
                        group,
                        version,
                        kind,
                        parts: value,
                    });
                } else {
                    others.insert(format!("{} ({})", kind.escape_debug(), api_version.escape_debug()));
                }
            }
        }
    }
    if !others.is_empty() {
        output::note(format_args!("skipped other objects: {}", Vec::from_iter(others).join(", ")));
    }
    Ok(objects)
}

fn metadata(at: &Position, object: &Value) -> Result<Metadata> {
    let none = Value::Object(Fields::new());
    let given = object.get("metadata").unwrap_or(&none);
    let mut metadata: Metadata = serde_path_to_error::deserialize(given).map_err(|error| {
        let path = format!("metadata.{}", error.path());
        let path = path.trim_end_matches('.');
        anyhow!("{}: {path}: {}", at.at(path), error.inner())
    })?;
    ensure!(!metadata.name.is_empty(), "{}: metadata.name is not set", at.at("metadata"));
    metadata.namespace.take_if(|namespace| namespace.is_empty());
    Ok(metadata)
}

pub fn names_of(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| input::name_of(path)).collect::<Vec<_>>().join(", ")
}
