//! Reads a schema of either dialect into `openapiv3`'s model.
//!
//! That crate's own decoding refuses Swagger 2.0's `discriminator` and any mistyped keyword, silently drops all
//! that stands beside a `$ref`, which is where Azure puts `readOnly`, and copies a schema once for each level.

use openapiv3::{
    AdditionalProperties, AnySchema, Discriminator, ReferenceOr, Schema, SchemaData, SchemaKind,
};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::Value;

/// A schema nested deeper than this within one definition is read as free-form.
const MAX_NESTING: usize = 24;

/// Makes a reference in `document` start at the tree's root.
pub fn from_root(document: &str, reference: &str) -> String {
    let reference = percent_decode_str(reference).decode_utf8_lossy();
    let (file, pointer) = reference.split_once('#').unwrap_or((&reference, ""));
    if file.is_empty() {
        return format!("{document}#{pointer}");
    }
    if file.contains("://") {
        return format!("{file}#{pointer}");
    }
    let mut parts: Vec<_> = document.split('/').collect();
    parts.pop();
    for part in file.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    format!("{}#{pointer}", parts.join("/"))
}

pub fn schema(document: &str, json: Value) -> Box<Schema> {
    let (mut keywords, reference) = Keywords::read(document, json, 0);
    keywords.any.all_of.splice(..0, reference.map(|reference| ReferenceOr::Reference { reference }));
    Box::new(keywords.into())
}

fn nested<S: From<Schema>>(document: &str, json: Value, depth: usize) -> ReferenceOr<S> {
    let (mut keywords, reference) = Keywords::read(document, json, depth);
    match reference {
        Some(reference) if !keywords.says_more_than_a_type => return ReferenceOr::Reference { reference },
        Some(reference) => keywords.any.all_of.insert(0, ReferenceOr::Reference { reference }),
        None => {}
    }
    ReferenceOr::Item(Schema::from(keywords).into())
}

#[derive(Default)]
struct Keywords {
    data: SchemaData,
    any: AnySchema,
    says_more_than_a_type: bool,
}

impl From<Keywords> for Schema {
    fn from(Keywords { data, any, .. }: Keywords) -> Self {
        Self { schema_data: data, schema_kind: SchemaKind::Any(any) }
    }
}

fn strings(values: Vec<Value>) -> Vec<String> {
    values.into_iter().filter_map(|value| String::deserialize(value).ok()).collect()
}

impl Keywords {
    /// Also gives its `$ref`.
    fn read(document: &str, json: Value, depth: usize) -> (Self, Option<String>) {
        let mut keywords = Self::default();
        let (Value::Object(mut all), ..MAX_NESTING) = (json, depth) else { return (keywords, None) };
        let reference = all.remove("$ref").and_then(|it| Some(from_root(document, it.as_str()?)));
        for (name, value) in all {
            // The target decides the type; a `type: object` beside the reference is often wrong.
            if name != "type" || reference.is_none() {
                keywords.says_more_than_a_type |= keywords.take(document, name, value, depth + 1);
            }
        }
        (keywords, reference)
    }

    /// `false` for a keyword that is mistyped, or that the catalog has no use for.
    fn take(&mut self, document: &str, name: String, value: Value, depth: usize) -> bool {
        let Self { data, any, .. } = self;
        let each = |schemas: Vec<Value>| schemas.into_iter().map(|it| nested(document, it, depth)).collect();
        match (name.as_str(), value) {
            ("type", Value::String(text)) => any.typ = Some(text),
            // OpenAPI 3.1 writes a nullable string as `[string, null]`.
            ("type", Value::Array(types)) => {
                let mut types = strings(types);
                types.retain(|name| name != "null");
                any.typ = types.pop().filter(|_| types.is_empty());
            }
            ("format", Value::String(text)) => any.format = Some(text),
            ("pattern", Value::String(text)) => any.pattern = Some(text),
            ("description", Value::String(text)) => data.description = Some(text),
            ("readOnly", Value::Bool(flag)) => data.read_only = flag,
            ("readOnly", Value::String(text)) => data.read_only = text == "true",
            ("writeOnly", Value::Bool(flag)) => data.write_only = flag,
            ("default", value) => data.default = Some(value).filter(|it| !it.is_null()),
            ("enum", Value::Array(values)) => any.enumeration = values,
            ("required", Value::Array(names)) => any.required = strings(names),
            ("properties", Value::Object(all)) => {
                any.properties =
                    all.into_iter().map(|(name, it)| (name, nested(document, it, depth))).collect();
            }
            ("items", schema @ Value::Object(_)) => any.items = Some(nested(document, schema, depth)),
            ("additionalProperties", Value::Bool(flag)) => {
                any.additional_properties = Some(AdditionalProperties::Any(flag));
            }
            ("additionalProperties", schema @ Value::Object(_)) => {
                let values = Box::new(nested(document, schema, depth));
                any.additional_properties = Some(AdditionalProperties::Schema(values));
            }
            ("allOf", Value::Array(schemas)) => any.all_of = each(schemas),
            ("oneOf", Value::Array(schemas)) => any.one_of = each(schemas),
            ("anyOf", Value::Array(schemas)) => any.any_of = each(schemas),
            ("discriminator", value) => {
                data.discriminator = discriminator(&value);
                return data.discriminator.is_some();
            }
            (_, value) => match extension(&name, value) {
                Some(value) => drop(data.extensions.insert(name, value)),
                None => return false,
            },
        }
        true
    }
}

/// Swagger 2.0 has only the property's name.
fn discriminator(value: &Value) -> Option<Discriminator> {
    let mapping = value["mapping"].as_object().into_iter().flatten();
    Some(Discriminator {
        property_name: value.as_str().or(value["propertyName"].as_str())?.to_owned(),
        mapping: mapping
            .filter_map(|(tag, target)| Some((tag.clone(), target.as_str()?.to_owned())))
            .collect(),
        ..Discriminator::default()
    })
}

fn extension(name: &str, value: Value) -> Option<Value> {
    Some(match (name, value) {
        ("x-ms-secret", Value::String(text)) => (text == "true").into(),
        ("x-ms-enum", Value::Object(mut details)) => {
            details.remove("values");
            details.into()
        }
        (
            "x-ms-secret"
            | "x-ms-mutability"
            | "x-ms-identifiers"
            | "x-ms-discriminator-value"
            | "x-ms-arm-id-details",
            value,
        ) => value,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn keywords_beside_a_reference_survive() {
        let parsed = schema(
            "a/b/c.json",
            json!({"$ref": "../d.json#/definitions/E", "readOnly": true, "x-ms-secret": true}),
        );
        assert!(parsed.schema_data.read_only);
        assert_eq!(parsed.schema_data.extensions["x-ms-secret"], true);
        let all_of = vec![ReferenceOr::ref_("a/d.json#/definitions/E")];
        assert_eq!(parsed.schema_kind, SchemaKind::Any(AnySchema { all_of, ..AnySchema::default() }));
    }

    #[test]
    fn a_reference_that_leaves_the_tree_stays_outside_it() {
        assert_eq!(from_root("a/b.json", "../../../c.json#/x"), "../../c.json#/x");
    }
}
