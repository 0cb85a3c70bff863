//! What the operator writes to Secrets and ConfigMaps.

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::{FieldPath, Kind, Object as Shape, Type};
use azure_native_contract::SecretRef;
use serde_json::Value;

use super::{
    estate::namespace_of,
    fields::{Spot, Translator},
    keys::skeleton,
    place,
};
use crate::peer::Object;

/// Where one key of a ConfigMap comes from.
pub enum Export<'a> {
    Text(&'a str),
    /// A path into the object's status, or a property's name.
    Observed {
        object: &'a Object,
        path: &'a str,
    },
}

impl<'a> Export<'a> {
    pub fn text(&self) -> Option<&'a str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Observed { object, path } => path.parse::<FieldPath>().ok()?.get(object.status())?.as_str(),
        }
    }
}

/// By namespace, name and key.
pub struct Exports<'a>(BTreeMap<[&'a str; 3], Export<'a>>);

impl<'a> Exports<'a> {
    pub fn of(objects: &'a [Object]) -> Self {
        let mut all = BTreeMap::new();
        for object in objects.iter().filter(|object| object.kind == "ConfigMap") {
            for (key, value) in object.parts["data"].as_object().into_iter().flatten() {
                let at = [namespace_of(object), &object.metadata.name, key];
                all.extend(value.as_str().map(|text| (at, Export::Text(text))));
            }
        }
        let mut given = BTreeMap::new();
        for object in objects {
            let operator = &object.spec()["operatorSpec"];
            let plain = operator["configMaps"].as_object().into_iter().flatten();
            let plain = plain.map(|(path, to)| (to, Some(Export::Observed { object, path })));
            let computed = operator["configMapExpressions"].as_array().into_iter().flatten();
            for (to, export) in plain.chain(computed.map(|to| (to, expression(object, &to["value"])))) {
                if let (Some(name), Some(key), Some(export)) =
                    (to["name"].as_str(), to["key"].as_str(), export)
                {
                    given.insert([namespace_of(object), name, key], export);
                }
            }
        }
        given.extend(all);
        Self(given)
    }

    pub fn get<'s>(&'s self, from: &'s Object, name: &'s str, key: &'s str) -> Option<&'s Export<'s>> {
        let all: &BTreeMap<[&str; 3], Export> = &self.0;
        all.get(&[namespace_of(from), name, key])
    }
}

/// The CEL expressions that only read a field.
fn expression<'a>(object: &'a Object, text: &'a Value) -> Option<Export<'a>> {
    match text.as_str()?.trim() {
        "self.metadata.name" => Some(Export::Text(&object.metadata.name)),
        "self.spec.azureName" => {
            Some(Export::Text(place::given_name(object).unwrap_or(&object.metadata.name)))
        }
        other => Some(Export::Observed { object, path: other.strip_prefix("self.status.")? }),
    }
}

/// The field of `atProvider` that an export reads. A property's name may be that of a nested field, if of only one.
pub fn observed_path(kind: &Kind, object: &Object, path: &str) -> Option<FieldPath> {
    let mut fields = Vec::new();
    collect(&kind.body, &FieldPath::default(), &mut fields);
    let wanted = skeleton(&path.replace("properties.", ""));
    let short = wanted.strip_prefix(&skeleton(&object.kind)).unwrap_or(&wanted);
    let whole = fields.iter().find(|(path, _)| skeleton(&path.to_string()) == wanted);
    let nested: Vec<_> = fields.iter().filter(|(_, name)| skeleton(name) == short).collect();
    whole.or(nested.first().copied().filter(|_| nested.len() == 1)).map(|(path, _)| path.clone())
}

fn collect<'a>(object: &'a Shape, above: &FieldPath, found: &mut Vec<(FieldPath, &'a str)>) {
    for field in object.fields.iter().filter(|field| !field.secret) {
        match &field.ty {
            Type::Object(inner) => collect(inner, &above.join_key(&field.name), found),
            ty if ty.is_string() => found.push((above.join_key(&field.name), &field.name)),
            _ => {}
        }
    }
}

impl Translator<'_> {
    /// The Secret to write, if the kind has keys and the operator wrote one. The rest of `operatorSpec` is named.
    pub fn connection_secret(&self, kind: &Kind) -> Option<SecretRef> {
        let ours: BTreeSet<_> = kind.connection.iter().map(|detail| detail.key.as_str()).collect();
        let operator = &self.source.spec()["operatorSpec"];
        let mut wanted = operator["secrets"].as_object().into_iter().flatten();
        let name = wanted.find_map(|(_, to)| to["name"].as_str()).filter(|_| !ours.is_empty());
        for (part, value) in operator.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
        {
            let spot = Spot::of(&["operatorSpec", part]);
            let reason = match (part.as_str(), name) {
                ("namingConvention", _) => continue,
                ("secrets", Some(name)) => {
                    format!("the Secret {name} gets the keys {}", Vec::from_iter(ours.clone()).join(", "))
                }
                ("secrets", None) => "the kind has no connection keys".into(),
                ("configMaps" | "configMapExpressions", _) => "this provider writes no ConfigMap".into(),
                ("secretExpressions", _) => "this provider computes no keys".into(),
                _ => "it is a setting of the operator's".into(),
            };
            match value.as_object().filter(|_| ["secrets", "configMaps"].contains(&part.as_str())) {
                Some(entries) => {
                    let is_kept = |property: &str, to: &Value| {
                        part == "secrets"
                            && to["name"].as_str() == name
                            && to["key"] == property
                            && ours.contains(property)
                    };
                    for (property, _) in entries.iter().filter(|(property, to)| !is_kept(property, to)) {
                        self.omit::<()>(&spot.key(property), &reason);
                    }
                }
                None => _ = self.omit::<()>(&spot, reason),
            }
        }
        name.map(|name| SecretRef { name: name.into() })
    }
}
