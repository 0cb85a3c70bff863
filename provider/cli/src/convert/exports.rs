//! What the operator's objects write to Secrets and ConfigMaps, and what the ConfigMaps that were given hold.

use std::collections::BTreeMap;

use azure_native_catalog::{FieldPath, Step};
use azure_native_json::Value;

use super::{estate::namespace_of, fields::Spot, place};
use crate::peer::Object;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    Secret,
    ConfigMap,
}

/// What an export reads.
#[derive(Clone, Copy)]
pub enum Read<'a> {
    Text(&'a str),
    /// One of the operator's names for a key or an endpoint, or a path into its status.
    Property(&'a str),
}

/// One entry of `operatorSpec`.
pub struct Export<'a> {
    pub spot: Spot,
    pub holder: Holder,
    pub name: Option<&'a str>,
    pub key: Option<&'a str>,
    /// None for an expression that computes something.
    pub read: Option<Read<'a>>,
}

/// The parts of `operatorSpec` that export.
pub const PARTS: [(&str, Holder); 4] = [
    ("secrets", Holder::Secret),
    ("secretExpressions", Holder::Secret),
    ("configMaps", Holder::ConfigMap),
    ("configMapExpressions", Holder::ConfigMap),
];

pub fn of(object: &Object) -> Vec<Export<'_>> {
    let mut all = Vec::new();
    for (part, holder) in PARTS {
        let (spot, given) = (Spot::of(&["operatorSpec", part]), &object.spec()["operatorSpec"][part]);
        let named = (given.as_object().into_iter().flatten())
            .map(|(property, to)| (spot.key(property), to, Some(Read::Property(property))));
        let computed = (given.as_array().into_iter().flatten().enumerate())
            .map(|(at, to)| (spot.below(Step::Index(at)), to, expression(object, &to["value"])));
        for (spot, to, read) in named.chain(computed).filter(|(_, to, _)| !to.is_null()) {
            all.push(Export { spot, holder, name: to["name"].as_str(), key: to["key"].as_str(), read });
        }
    }
    all
}

/// The CEL expressions that only read a field.
fn expression<'a>(object: &'a Object, text: &'a Value) -> Option<Read<'a>> {
    match text.as_str()?.trim() {
        "self.metadata.name" => Some(Read::Text(&object.metadata.name)),
        "self.spec.azureName" => Some(Read::Text(place::given_name(object).unwrap_or(&object.metadata.name))),
        other => {
            let path =
                ["self.status.", "self.spec.", "secret."].iter().find_map(|root| other.strip_prefix(root))?;
            let is_path = path.chars().all(|letter| letter.is_ascii_alphanumeric() || "._".contains(letter));
            is_path.then_some(Read::Property(path))
        }
    }
}

/// The keys of ConfigMaps, by namespace, name and key.
pub struct Exports<'a> {
    exporters: BTreeMap<[&'a str; 3], (&'a Object, Option<Read<'a>>)>,
    texts: BTreeMap<[&'a str; 3], &'a str>,
}

impl<'a> Exports<'a> {
    pub fn of(objects: &'a [Object]) -> Self {
        let (mut exporters, mut texts) = (BTreeMap::new(), BTreeMap::new());
        for object in objects {
            let namespace = namespace_of(object);
            for (key, value) in object.parts["data"].as_object().into_iter().flatten() {
                texts.extend(value.as_str().map(|text| ([namespace, &object.metadata.name, key], text)));
            }
            for Export { name, key, read, .. } in
                of(object).into_iter().filter(|it| it.holder == Holder::ConfigMap)
            {
                exporters.extend(name.zip(key).map(|(name, key)| ([namespace, name, key], (object, read))));
            }
        }
        Self { exporters, texts }
    }

    pub fn exporter<'s>(
        &'s self,
        from: &'s Object,
        name: &'s str,
        key: &'s str,
    ) -> Option<(&'s Object, Option<Read<'s>>)> {
        let all: &BTreeMap<[&str; 3], (&Object, Option<Read>)> = &self.exporters;
        all.get(&[namespace_of(from), name, key]).copied()
    }

    /// The present value: the ConfigMap's, or else that in its exporter's status.
    pub fn text<'s>(&'s self, from: &'s Object, name: &'s str, key: &'s str) -> Option<&'s str> {
        let all: &BTreeMap<[&str; 3], &str> = &self.texts;
        all.get(&[namespace_of(from), name, key]).copied().or_else(|| {
            match self.exporter(from, name, key)? {
                (_, Some(Read::Text(text))) => Some(text),
                (object, Some(Read::Property(path))) => {
                    path.parse::<FieldPath>().ok()?.find(object.status())?.as_str()
                }
                (_, None) => None,
            }
        })
    }
}
