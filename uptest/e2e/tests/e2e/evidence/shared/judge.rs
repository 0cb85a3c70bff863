//! Says, from the spec alone, which values of an example's body are writable and must reach Azure.

use serde_json::{Value, json};

use super::documents::{Node, Variants};

/// The path and `If-Match` carry these, whatever a spec says of them.
const ENVELOPE: [&str; 3] = ["/id", "/name", "/etag"];

#[derive(Debug)]
pub struct Leaf {
    pub pointer: String,
    pub value: Value,
    /// Whether the value is of the JSON type that the spec gives it.
    pub well_typed: bool,
    is_enum: bool,
}

impl Leaf {
    /// A scalar may come back as the type that the spec gives it, and an enum in the spec's letter case.
    pub fn is_in(&self, body: &Value) -> bool {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        body.pointer(&self.pointer).is_some_and(|sent| {
            same(sent, &self.value)
                || ((self.is_enum || !self.well_typed) && text(sent).eq_ignore_ascii_case(&text(&self.value)))
        })
    }
}

/// Equal, where `1.0` is `1` and a null field is an absent one.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(x), Value::Number(y)) if x.is_f64() || y.is_f64() => x.as_f64() == y.as_f64(),
        (Value::Array(x), Value::Array(y)) => x.len() == y.len() && x.iter().zip(y).all(|(x, y)| same(x, y)),
        (Value::Object(x), Value::Object(y)) => x.keys().chain(y.keys()).all(|key| same(&a[key], &b[key])),
        _ => a == b,
    }
}

pub fn writable_leaves(schema: Node, body: &Value, variants: &Variants) -> Vec<Leaf> {
    let mut walk = Walk { variants, leaves: Vec::new() };
    walk.value(schema.parts(), body, String::new());
    walk.leaves.retain(|leaf| !ENVELOPE.contains(&leaf.pointer.as_str()));
    walk.leaves
}

struct Walk<'a> {
    variants: &'a Variants<'a>,
    leaves: Vec<Leaf>,
}

impl<'a> Walk<'a> {
    fn value(&mut self, parts: Vec<Node<'a>>, value: &Value, pointer: String) {
        let well_typed = is_well_typed(&parts, value);
        match value {
            Value::Null => {}
            // A bare body or `properties` says nothing, and a manifest has no way to write one.
            Value::Object(fields)
                if fields.is_empty() && (pointer.is_empty() || pointer.ends_with("/properties")) => {}
            Value::Object(fields) if well_typed && !fields.is_empty() => self.object(parts, value, &pointer),
            Value::Array(items) if well_typed && !items.is_empty() => {
                let schema: Vec<_> = keyword(&parts, "items").flat_map(Node::parts).collect();
                for (index, item) in items.iter().enumerate() {
                    self.value(schema.clone(), item, format!("{pointer}/{index}"));
                }
            }
            _ => {
                let is_enum = keyword(&parts, "enum").next().is_some();
                self.leaves.push(Leaf { pointer, value: value.clone(), well_typed, is_enum });
            }
        }
    }

    fn object(&mut self, mut parts: Vec<Node<'a>>, object: &Value, pointer: &str) {
        let mut at = 0;
        while let Some(base) = parts.get(at).copied() {
            let variant = self.variant(base, object, parts[0]).into_iter().flatten();
            parts.extend(variant.filter(|part| !parts.contains(part)).collect::<Vec<_>>());
            at += 1;
        }
        for (name, value) in object.as_object().into_iter().flatten() {
            if let Some(schema) = field(&parts, name).filter(|schema| !schema.iter().any(is_read_only)) {
                self.value(
                    schema,
                    value,
                    format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1")),
                );
            }
        }
    }

    /// Of the definitions that extend `base` under the object's discriminator value, the nearest to `user`.
    fn variant(&self, base: Node<'a>, object: &Value, user: Node) -> Option<Vec<Node<'a>>> {
        let named = self.variants.get(object[base.value["discriminator"].as_str()?].as_str()?)?;
        let nearness =
            |parts: &Vec<Node>| parts[0].file.iter().zip(user.file).take_while(|(a, b)| a == b).count();
        named.iter().map(|variant| variant.parts()).filter(|parts| parts.contains(&base)).max_by_key(nearness)
    }
}

fn keyword<'a>(parts: &[Node<'a>], name: &str) -> impl Iterator<Item = Node<'a>> {
    parts.iter().map(move |part| part.get(name)).filter(|node| !node.value.is_null())
}

/// The field's schema, which is empty where anything goes; `None` if the spec does not define the field.
fn field<'a>(parts: &[Node<'a>], name: &str) -> Option<Vec<Node<'a>>> {
    let declared: Vec<_> = keyword(parts, "properties").collect();
    let mut schemas: Vec<_> = keyword(&declared, name).collect();
    if schemas.is_empty() {
        schemas.extend(keyword(parts, "additionalProperties").filter(|node| *node.value != false));
    }
    let is_free_form = declared.iter().all(|fields| fields.entries().next().is_none());
    (is_free_form || !schemas.is_empty()).then(|| schemas.into_iter().flat_map(Node::parts).collect())
}

fn is_read_only(part: &Node) -> bool {
    part.value["readOnly"] == true || part.value["x-ms-mutability"] == json!(["read"])
}

fn is_well_typed(parts: &[Node], value: &Value) -> bool {
    match keyword(parts, "type").find_map(|ty| ty.value.as_str()) {
        Some("string") => value.is_string(),
        Some("integer") => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        Some("number") => value.is_number(),
        Some("boolean") => value.is_boolean(),
        Some("array") => value.is_array(),
        // Azure writes a bare `type: object` for any value at all.
        _ => {
            value.is_object()
                || keyword(parts, "properties").chain(keyword(parts, "additionalProperties")).next().is_none()
        }
    }
}
