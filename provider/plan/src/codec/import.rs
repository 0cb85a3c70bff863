//! From an ARM body to `forProvider`.

use std::fmt;

use azure_native_catalog::{Field, FieldPath, Kind, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::{Value, json};

use super::{lift::lift_noting_unknown, lower::lower_value, view::fit_scalar};
use crate::{SecretData, Secrets, schema::Schema, secret::is_valueless};

/// The writable fields of an ARM body, as a manifest has them.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// Without the place, and without secrets.
    pub fields: Fields,
    /// What was dropped, since the kind has no such field or the value is not of its type.
    pub unknown: Vec<FieldPath>,
    pub secrets: Vec<FoundSecret>,
}

/// A secret field that had a value, or a mask in place of one.
#[derive(Clone)]
pub struct FoundSecret {
    /// The field's own path, without `SecretRef`.
    pub path: FieldPath,
    /// The Secret's data that would give this value. A field that is not a map has the one key `value`.
    data: SecretData,
    is_map: bool,
}

impl fmt::Debug for FoundSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path)
    }
}

pub fn for_provider(kind: &Kind, body: &Value) -> Imported {
    let (lifted, unknown) = lift_noting_unknown(kind, body);
    let mut imported = Imported { unknown, ..Imported::default() };
    if let Some(Value::Object(fields)) =
        imported.take(Schema::root(&kind.body), &lifted, &FieldPath::default())
    {
        imported.fields = fields;
    }
    imported
}

impl Imported {
    /// The fields with a `<field>SecretRef` for each secret that was met, and the Secrets that they name.
    pub fn with_secret_refs(self) -> (Fields, Secrets) {
        let (mut fields, mut secrets) = (self.fields, Secrets::new());
        for (number, found) in self.secrets.into_iter().enumerate() {
            let name = format!("secret-{number}");
            let reference =
                if found.is_map { json!({"name": name}) } else { json!({"name": name, "key": "value"}) };
            if insert_reference(&mut fields, &found.path.0, reference).is_some() {
                secrets.insert(name, found.data);
            }
        }
        (fields, secrets)
    }

    fn take(&mut self, schema: Schema, value: &Value, path: &FieldPath) -> Option<Value> {
        match value {
            _ if schema.is_any() => Some(value.clone()),
            Value::Object(members) if schema.object.is_some() || schema.is_map() => Some(
                members
                    .iter()
                    .filter_map(|(key, value)| {
                        Some((key, self.member(schema, key, value, &path.join_key(key))?))
                    })
                    .collect(),
            ),
            Value::Array(items) if matches!(schema.ty, Type::List { .. }) => {
                let mut taken = Vec::new();
                for item in items {
                    taken.extend(self.take(schema.item(), item, &path.join(Step::Index(taken.len()))));
                }
                Some(taken.into())
            }
            _ => fit_scalar(schema, value).or_else(|| {
                self.unknown.push(path.clone());
                None
            }),
        }
    }

    fn member(&mut self, holder: Schema, key: &str, value: &Value, path: &FieldPath) -> Option<Value> {
        match holder.field(key) {
            Some(field) if field.read_only => None,
            Some(field) if field.secret => {
                self.secrets.extend((!is_valueless(value)).then(|| FoundSecret::new(field, value, path)));
                None
            }
            Some(field) => {
                let secrets_before = self.secrets.len();
                let taken = self.take(Schema::of(&field.ty), value, path)?;
                let is_empty = |value: &Value| value.as_object().is_some_and(Fields::is_empty);
                let was_all_status =
                    is_empty(&taken) && !is_empty(value) && self.secrets.len() == secrets_before;
                (field.required || !was_all_status).then_some(taken)
            }
            None => self.take(holder.member(key), value, path),
        }
    }
}

impl FoundSecret {
    fn new(field: &Field, value: &Value, path: &FieldPath) -> Self {
        let schema = Schema::of(&field.ty);
        let wire = lower_value(schema, value, Some(&Secrets::new())).unwrap_or_default();
        let bytes = |value: &Value, is_text: bool| match value {
            Value::String(text) if is_text => text.as_bytes().to_vec(),
            other => other.to_string().into_bytes(),
        };
        let data = match wire.as_object().filter(|_| schema.is_map()) {
            Some(entries) => entries.iter().map(|(key, value)| (key.into(), bytes(value, true))).collect(),
            None => [("value".to_owned(), bytes(&wire, field.ty.is_string()))].into(),
        };
        Self { path: path.clone(), data: SecretData { uid: path.to_string(), data }, is_map: schema.is_map() }
    }
}

fn insert_reference(fields: &mut Fields, steps: &[Step], reference: Value) -> Option<()> {
    let (Step::Key(key), rest) = steps.split_first()? else { return None };
    if rest.is_empty() {
        fields.insert(Field::secret_ref_of(key), reference);
        return Some(());
    }
    let (mut holder, mut rest) = (fields.get_mut(key)?, rest);
    while let [Step::Index(index), below @ ..] = rest {
        (holder, rest) = (holder.as_array_mut()?.get_mut(*index)?, below);
    }
    insert_reference(holder.as_object_mut()?, rest, reference)
}
