//! Rewrites a schema of either dialect as JSON that `openapiv3` takes whole.
//!
//! That crate refuses Swagger 2.0's `discriminator` and any mistyped keyword, and silently drops all that
//! stands beside a `$ref`, which is where Azure puts `readOnly`.

use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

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

pub fn schema(document: &str, schema: Value) -> Value {
    nested(document, schema, 0)
}

fn nested(document: &str, schema: Value, depth: usize) -> Value {
    let (Value::Object(mut keywords), ..MAX_NESTING) = (schema, depth) else { return json!({}) };
    let reference = keywords.remove("$ref");
    let mut lifted: Map<_, _> = keywords
        .into_iter()
        .filter_map(|(name, value)| keyword(document, &name, value, depth).map(|value| (name, value)))
        .collect();
    if let Some(Value::String(reference)) = reference {
        let reference = json!({"$ref": from_root(document, &reference)});
        // The target decides the type; a `type: object` beside the reference is often wrong.
        lifted.remove("type");
        if lifted.is_empty() && depth > 0 {
            return reference;
        }
        match lifted.entry("allOf").or_insert_with(|| json!([])) {
            Value::Array(bases) => bases.insert(0, reference),
            other => *other = json!([reference]),
        }
    }
    Value::Object(lifted)
}

/// `None` for a keyword that is mistyped, or that the catalog has no use for.
fn keyword(document: &str, name: &str, value: Value, depth: usize) -> Option<Value> {
    let below = |schema| nested(document, schema, depth + 1);
    Some(match (name, value) {
        ("type" | "format" | "description" | "pattern", text @ Value::String(_)) => text,
        ("readOnly" | "writeOnly" | "additionalProperties", flag @ Value::Bool(_)) => flag,
        ("readOnly" | "x-ms-secret", Value::String(text)) => (text == "true").into(),
        // OpenAPI 3.1 writes a nullable string as `[string, null]`.
        ("type", Value::Array(mut types)) => {
            types.retain(|name| name.is_string() && name != "null");
            types.pop().filter(|_| types.is_empty())?
        }
        ("enum", values @ Value::Array(_)) => values,
        ("required", Value::Array(names)) => names.into_iter().filter(Value::is_string).collect(),
        ("properties", Value::Object(properties)) => {
            properties.into_iter().map(|(name, schema)| (name, below(schema))).collect()
        }
        ("items" | "additionalProperties", schema @ Value::Object(_)) => below(schema),
        ("allOf" | "oneOf" | "anyOf", Value::Array(schemas)) => schemas.into_iter().map(below).collect(),
        ("discriminator", Value::String(property)) => json!({"propertyName": property}),
        ("discriminator", Value::Object(discriminator)) => {
            let mapping = discriminator.get("mapping").and_then(Value::as_object).into_iter().flatten();
            let mapping: Map<_, _> = mapping
                .filter(|(_, target)| target.is_string())
                .map(|(value, target)| (value.clone(), target.clone()))
                .collect();
            json!({"propertyName": discriminator.get("propertyName")?.as_str()?, "mapping": mapping})
        }
        ("x-ms-enum", Value::Object(mut details)) => {
            details.remove("values");
            details.into()
        }
        (
            "default"
            | "x-ms-secret"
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
    use super::*;

    #[test]
    fn keywords_beside_a_reference_survive_openapiv3() {
        let lifted = schema(
            "a/b/c.json",
            json!({"$ref": "../d.json#/definitions/E", "readOnly": true, "x-ms-secret": true}),
        );
        let parsed: openapiv3::Schema = serde_json::from_value(lifted).unwrap();
        assert!(parsed.schema_data.read_only);
        assert_eq!(parsed.schema_data.extensions["x-ms-secret"], true);
        let all_of = vec![openapiv3::ReferenceOr::ref_("a/d.json#/definitions/E")];
        assert_eq!(parsed.schema_kind, openapiv3::SchemaKind::AllOf { all_of });
    }

    #[test]
    fn a_reference_that_leaves_the_tree_stays_outside_it() {
        assert_eq!(from_root("a/b.json", "../../../c.json#/x"), "../../c.json#/x");
    }
}
