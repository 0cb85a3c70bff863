//! Emits a kind's CustomResourceDefinition, straight from the catalog.

mod cel;
mod envelope;
mod pinned;
mod required;
mod schema;
#[cfg(test)]
mod tests;

use azure_native_catalog::{Kind, VERSION};
use azure_native_contract::{Ready, Reason, Synced, UpToDate};
use serde_json::{Value, json};

pub use envelope::structural_schema;
use schema::Prose;

/// What a CRD may weigh as JSON. etcd refuses an object past 1.5 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// Kubernetes' limit on a kind's names.
const MAX_NAME: usize = 63;

/// Kubernetes' limit on a deprecation's warning, in bytes.
const MAX_WARNING: usize = 256;

/// The kind's CRD. It has the descriptions that the kind has, as far as they fit in [`MAX_BYTES`].
pub fn crd(kind: &Kind) -> Value {
    [Prose::Everywhere, Prose::Once]
        .into_iter()
        .map(|prose| crd_with(kind, prose))
        .find(|crd| crd.to_string().len() <= MAX_BYTES)
        .unwrap_or_else(|| crd_with(kind, Prose::Nowhere))
}

fn crd_with(kind: &Kind, prose: Prose) -> Value {
    let mut crd = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": kind.crd_name()},
        "spec": {
            "group": kind.name.api_group(),
            "scope": "Namespaced",
            "names": names(kind),
            "versions": [{
                "name": VERSION,
                "served": true,
                "storage": true,
                "subresources": {"status": {}},
                "additionalPrinterColumns": columns(),
            }],
        },
    });
    if let Some(why) = &kind.deprecated {
        let warning = format!("{} is deprecated. {why}", kind.name.kind);
        let version = &mut crd["spec"]["versions"][0];
        version["deprecated"] = true.into();
        version["deprecationWarning"] = warning[..warning.floor_char_boundary(MAX_WARNING)].into();
    }
    // Assigned, since `json!` would copy the whole tree.
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"] = root_schema(kind, prose);
    crd
}

/// `SubnetList`, shortened where it would pass the limit.
pub fn list_kind(kind: &str) -> String {
    kind.chars().take(MAX_NAME - "List".len()).chain("List".chars()).collect()
}

fn names(kind: &Kind) -> Value {
    let name = &kind.name.kind;
    json!({
        "kind": name,
        "listKind": list_kind(name),
        "singular": name.to_lowercase(),
        "plural": kind.plural,
        "categories": ["crossplane", "managed", "azurenative"],
    })
}

/// Scripts count columns, so a new one goes after the others.
fn columns() -> Value {
    let part_of = |condition, part| format!(".status.conditions[?(@.type=='{condition}')].{part}");
    let status_of = |condition| part_of(condition, "status");
    json!([
        {"name": "SYNCED", "type": "string", "jsonPath": status_of(Synced::TYPE)},
        {"name": "READY", "type": "string", "jsonPath": status_of(Ready::TYPE)},
        {"name": "EXTERNAL-NAME", "type": "string", "jsonPath": r".metadata.annotations.crossplane\.io/external-name"},
        {"name": "AGE", "type": "date", "jsonPath": ".metadata.creationTimestamp"},
        {"name": "UP-TO-DATE", "type": "string", "jsonPath": status_of(UpToDate::TYPE)},
        {"name": "REASON", "type": "string", "jsonPath": part_of(UpToDate::TYPE, "reason")},
        {"name": "MESSAGE", "type": "string", "jsonPath": part_of(Synced::TYPE, "message")},
        {"name": "DIFFERENCES", "type": "string", "jsonPath": part_of(UpToDate::TYPE, "message"), "priority": 1},
    ])
}

fn root_schema(kind: &Kind, prose: Prose) -> Value {
    let origin = kind.summary();
    let mut root = json!({
        "type": "object",
        "description": kind.description.as_ref().map_or(origin.clone(), |text| format!("{text}\n\n{origin}")),
        "required": ["spec"],
        "properties": {
            "apiVersion": {"type": "string"},
            "kind": {"type": "string"},
            "metadata": {"type": "object"},
        },
    });
    let mut spec = envelope::spec(schema::for_provider(kind, prose), schema::init_provider(kind));
    let requirements = required::of(kind);
    set_unless_empty(&mut spec, cel::RULES, requirements.rules);
    set_unless_empty(&mut spec, "allOf", requirements.schemas);
    set_unless_empty(&mut root, cel::RULES, pinned::rules(kind));
    root["properties"]["spec"] = spec;
    root["properties"]["status"] = envelope::status(schema::at_provider(kind, prose));
    root
}

fn set_unless_empty(schema: &mut Value, keyword: &str, items: Vec<Value>) {
    if !items.is_empty() {
        schema[keyword] = Value::Array(items);
    }
}
