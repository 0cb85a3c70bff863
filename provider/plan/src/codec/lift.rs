//! From an ARM body to a manifest's names and nesting. Values stay as Azure sent them.

use azure_native_catalog::{Field, FieldPath, Kind, Object, Step};
use azure_native_contract::Fields;
use azure_native_json::Value;

use crate::{schema::Schema, secret::STARS};

/// What ARM puts on any resource, and a kind need not have.
pub(crate) const ENVELOPE: [&str; 5] = ["etag", "id", "name", "systemData", "type"];

/// The body's known fields, secret and read-only ones too, less nulls.
pub(crate) fn lift(kind: &Kind, body: &Value) -> Value {
    Lifter::default().value(Schema::root(&kind.body), body)
}

/// The same, with a mask for the value of each secure parameter, which ARM answers with its type alone.
pub(crate) fn lift_with_masks(kind: &Kind, body: &Value) -> Value {
    Lifter { adds_masks: true, ..Lifter::default() }.value(Schema::root(&kind.body), body)
}

fn is_secure_parameter(object: &Object, wire: &Fields) -> bool {
    let is_secure = |ty: &str| ["SecureString", "SecureObject"].iter().any(|it| it.eq_ignore_ascii_case(ty));
    wire.get("type").and_then(Value::as_str).is_some_and(is_secure)
        && wire.iter().all(|(key, value)| key == "type" || value.is_null())
        && object.field("value").is_some_and(|field| !field.secret)
}

/// [`lift`], and the paths that the kind does not have.
pub(super) fn lift_noting_unknown(kind: &Kind, body: &Value) -> (Value, Vec<FieldPath>) {
    let mut lifter = Lifter { unknown: Some(Vec::new()), ..Lifter::default() };
    (lifter.value(Schema::root(&kind.body), body), lifter.unknown.unwrap_or_default())
}

#[derive(Default)]
struct Lifter {
    /// Kept only while unknown paths are noted.
    path: FieldPath,
    unknown: Option<Vec<FieldPath>>,
    adds_masks: bool,
}

impl Lifter {
    fn value(&mut self, schema: Schema, value: &Value) -> Value {
        match (value, schema.object) {
            _ if schema.is_any() => value.clone(),
            (Value::Object(wire), Some(object)) => {
                let mut fields = Fields::new();
                self.level(object, wire, 0, &mut fields);
                if self.adds_masks && is_secure_parameter(object, wire) {
                    fields.insert("value", STARS.into());
                }
                fields.into()
            }
            (Value::Object(entries), None) => entries
                .iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(key, value)| (key, self.below(|| Step::Key(key.into()), schema.member(key), value)))
                .collect(),
            (Value::Array(items), _) => (items.iter().filter(|item| !item.is_null()).enumerate())
                .map(|(index, item)| self.below(|| Step::Index(index), schema.item(), item))
                .collect(),
            _ => value.clone(),
        }
    }

    fn below(&mut self, step: impl FnOnce() -> Step, schema: Schema, value: &Value) -> Value {
        if self.unknown.is_some() {
            self.path.0.push(step());
        }
        let lifted = self.value(schema, value);
        self.path.0.pop();
        lifted
    }

    /// Takes the fields that stand `depth` `properties` objects deep.
    fn level(&mut self, object: &Object, wire: &Fields, depth: u8, fields: &mut Fields) {
        let goes_deeper = object.fields.iter().any(|field| field.lifted > depth);
        for (key, value) in wire.iter().filter(|(_, value)| !value.is_null()) {
            let is_envelope =
                || self.path.0.is_empty() && ENVELOPE.iter().any(|name| name.eq_ignore_ascii_case(key));
            if let Some(inner) = value.as_object().filter(|_| goes_deeper && is_properties(key)) {
                self.level(object, inner, depth + 1, fields);
            } else if let Some(field) = field_on_wire(object, depth, key) {
                if wire_name(field) == key || !fields.contains_key(&field.name) {
                    let value =
                        self.below(|| Step::Key(field.name.as_str().into()), Schema::of(&field.ty), value);
                    fields.insert(field.name.clone(), value);
                }
            } else if object.open && depth == 0 && object.field(key).is_none() {
                fields.insert(key.clone(), value.clone());
            } else if (depth > 0 || !is_envelope())
                && let Some(unknown) = &mut self.unknown
            {
                unknown.push(self.path.join_key(key));
            }
        }
    }
}

pub(crate) fn is_properties(key: &str) -> bool {
    key.eq_ignore_ascii_case("properties")
}

pub(crate) fn wire_name(field: &Field) -> &str {
    field.wire_name.as_deref().unwrap_or(&field.name)
}

/// Azure answers keys in other letter cases than its specs have.
pub(crate) fn field_on_wire<'a>(object: &'a Object, depth: u8, key: &str) -> Option<&'a Field> {
    let at_depth = || object.fields.iter().filter(|field| field.lifted == depth);
    at_depth()
        .find(|field| wire_name(field) == key)
        .or_else(|| at_depth().find(|field| wire_name(field).eq_ignore_ascii_case(key)))
}
