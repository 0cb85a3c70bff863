//! Finds each kind's examples in the documents, by ARM type and API version.

use std::{collections::BTreeMap, path::PathBuf};

use azure_native_catalog::{ArmId, Kind, KindName};
use serde_json::{Value, json};

use super::{
    documents::{Documents, Node, Variants, read_json},
    judge::{self, Leaf},
};

pub struct Examples {
    /// The kind at the API version that the examples are for.
    pub shape: Kind,
    pub requests: Vec<Request>,
    /// The distinct bodies of the successful answers to PUT and GET.
    pub responses: Vec<(PathBuf, Value)>,
}

pub struct Request {
    pub file: PathBuf,
    pub path: String,
    pub body: Value,
    /// What of the body must come back.
    pub writable: Vec<Leaf>,
}

pub fn by_kind(documents: &Documents, kinds: &[Kind]) -> BTreeMap<KindName, Examples> {
    let variants = documents.variants();
    let mut found = BTreeMap::<KindName, Examples>::new();
    for root in documents.roots() {
        let version = &root.value["info"]["version"];
        let kinds: Vec<_> =
            kinds.iter().filter(|kind| kind.api_versions().any(|own| version == own)).collect();
        let paths = ["paths", "x-ms-paths"].into_iter().flat_map(|key| root.get(key).entries());
        for (template, item) in paths.filter(|(_, item)| item.value.get("put").is_some()) {
            for (method, file, example) in examples_of(item) {
                let template = template.split('?').next().unwrap_or_default();
                let Some(kind) = kind_of(&kinds, template, &example["parameters"]) else { continue };
                let examples = found.entry(kind.name.clone()).or_insert_with(|| Examples::new(kind, version));
                assert_eq!(
                    *version, examples.shape.api_version,
                    "{} has examples for two versions",
                    kind.name
                );
                examples.add_responses(&file, &example);
                if method == "put" {
                    examples.requests.push(request(file, template, item, &example["parameters"], &variants));
                }
            }
        }
    }
    found
}

fn examples_of(item: Node<'_>) -> impl Iterator<Item = (&'static str, PathBuf, Value)> {
    ["put", "get"].into_iter().flat_map(move |method| {
        item.get(method).get("x-ms-examples").entries().filter_map(move |(_, example)| {
            let (file, _) = example.reference()?;
            read_json(&file).map(|example| (method, file, example))
        })
    })
}

impl Examples {
    pub fn new(kind: &Kind, api_version: &Value) -> Self {
        let shape =
            api_version.as_str().and_then(|version| kind.at(version)).expect("the kind has this version");
        Self { shape, requests: Vec::new(), responses: Vec::new() }
    }

    fn add_responses(&mut self, file: &std::path::Path, example: &Value) {
        let responses = example["responses"].as_object().into_iter().flatten();
        for body in
            responses.filter(|(code, _)| code.starts_with('2')).filter_map(|(_, answer)| answer.get("body"))
        {
            if self.responses.iter().all(|(_, known)| known != body) {
                self.responses.push((file.to_owned(), body.clone()));
            }
        }
    }
}

/// An example counts for a kind of its type even if its path is one that no manifest can give.
fn kind_of<'a>(kinds: &[&'a Kind], template: &str, parameters: &Value) -> Option<&'a Kind> {
    let arm_type = arm_type(template, parameters);
    let mut of_type = kinds.iter().copied().filter(|kind| kind.arm_type.eq_ignore_ascii_case(&arm_type));
    let id = path(template, parameters).parse::<ArmId>().ok();
    let has_id =
        |kind: &&Kind| id.as_ref().is_some_and(|id| azure_native_manifest::locate_as(kind, id).is_some());
    of_type.clone().find(has_id).or_else(|| of_type.next())
}

fn arm_type(template: &str, parameters: &Value) -> String {
    let segments: Vec<_> = template.trim_matches('/').split('/').collect();
    let (namespace, rest) =
        match segments.iter().rposition(|segment| segment.eq_ignore_ascii_case("providers")) {
            Some(at) if at + 1 < segments.len() => (segments[at + 1], &segments[at + 2..]),
            _ => ("Microsoft.Resources", &segments[segments.len().saturating_sub(2)..]),
        };
    let types: Vec<_> = [namespace].into_iter().chain(rest.iter().copied().step_by(2)).collect();
    path(&types.join("/"), parameters)
}

/// A parameter that the example forgets gets its own name as its value.
fn path(template: &str, parameters: &Value) -> String {
    let mut pieces = template.split('{');
    let mut path = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        match &parameters[name] {
            Value::Null => path.push_str(name),
            Value::String(text) => path.push_str(text.trim_matches('/')),
            other => path.push_str(&other.to_string()),
        }
        path.push_str(rest);
    }
    path.replace("//", "/").trim_end_matches('/').to_owned()
}

fn request(file: PathBuf, template: &str, item: Node, parameters: &Value, variants: &Variants) -> Request {
    let declared = item.get("put").get("parameters").items().chain(item.get("parameters").items());
    let body = declared.map(|node| node.target().unwrap_or(node)).find(|node| node.value["in"] == "body");
    let given =
        body.and_then(|node| Some((node.get("schema"), parameters.get(node.value["name"].as_str()?)?)));
    Request {
        file,
        path: path(template, parameters),
        body: given.map_or(json!({}), |(_, body)| body.clone()),
        writable: given
            .map(|(schema, body)| judge::writable_leaves(schema, body, variants))
            .unwrap_or_default(),
    }
}
