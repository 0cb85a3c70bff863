//! From the operator's `spec` to `forProvider`. Each value is either placed or named.

use azure_native_catalog::{Field, FieldPath, Object, Step, Type};
use azure_native_contract::{Fields, SecretKeyRef, SecretRef, ValueFrom};
use azure_native_json::{Text, Value, json};
use serde::Deserialize;

use super::{
    arm_body::{ArmBody, is_in_properties},
    estate::{Estate, Link},
    keys::{self, Form, Meaning},
};
use crate::{output, peer};

/// Where a value stands.
#[derive(Clone, Default)]
pub struct Spot {
    /// In the operator's object.
    pub source: FieldPath,
    /// In `forProvider`.
    pub ours: FieldPath,
    /// In ARM's body.
    pub wire: FieldPath,
}

impl Spot {
    pub fn of(path: &[&str]) -> Self {
        let source = FieldPath(["spec"].iter().chain(path).map(|key| Step::Key((*key).into())).collect());
        Self { source, ..Self::default() }
    }

    pub fn below(&self, step: Step) -> Self {
        let [source, ours, wire] = [&self.source, &self.ours, &self.wire].map(|path| path.join(step.clone()));
        Self { source, ours, wire }
    }

    pub fn key(&self, key: &str) -> Self {
        self.below(Step::Key(key.into()))
    }

    fn in_source(&self, step: Step) -> Self {
        Self { source: self.source.join(step), ..self.clone() }
    }

    fn as_field(&self, field: &Field) -> Self {
        let wire = field.wire_path().fold(self.wire.clone(), |path, key| path.join_key(key));
        Self { source: self.source.clone(), ours: self.ours.join_key(&field.name), wire }
    }
}

pub struct Translator<'a> {
    pub estate: &'a Estate<'a>,
    pub source: &'a peer::Object,
    /// Why the result must not be written to Azure as it is.
    pub hazard: Option<String>,
    pub values_from: Vec<ValueFrom>,
    pub arm_body: ArmBody,
}

fn is_key_ref(value: &Value) -> bool {
    value.as_object().is_some_and(|members| members.len() == 2) && SecretKeyRef::deserialize(value).is_ok()
}

impl Translator<'_> {
    /// Never give it the value, which may be a secret.
    pub fn omit<T>(&self, spot: &Spot, reason: impl std::fmt::Display) -> Option<T> {
        let Spot { source, .. } = spot;
        output::warning(format_args!(
            "{}: {source} is not carried over: {reason}",
            self.source.title_at(&source.0)
        ));
        None
    }

    /// A list is written whole, so one that lacks an item would remove it from Azure.
    pub fn shorten(&mut self, spot: &Spot) {
        self.hazard
            .get_or_insert_with(|| format!("a write would remove what is missing from {}", spot.source));
    }

    pub fn members<'v>(
        &mut self,
        object: &Object,
        members: impl IntoIterator<Item = (&'v Text, &'v Value)>,
        depth: u8,
        spot: &Spot,
    ) -> Fields {
        let members: Vec<_> = members.into_iter().filter(|(_, value)| !value.is_null()).collect();
        let is_flattened = depth == 0 && members.iter().all(|(key, _)| *key != "properties");
        let mut fields = Fields::new();
        for (key, value) in members {
            let (own, spot) = (spot.key(key), spot.in_source(Step::Key(key.into())));
            let entries = match keys::meaning(object, depth, key, value, &self.source.kind) {
                Meaning::Members(depth) => {
                    self.members(object, value.as_object().into_iter().flatten(), depth, &spot)
                }
                Meaning::Field(field, form) => {
                    self.field(field, form, value, &spot.as_field(field)).into_iter().collect()
                }
                Meaning::Unknown if object.open => self.free_member(key, value, &own).into_iter().collect(),
                Meaning::Unknown => {
                    let is_inside = is_flattened && is_in_properties(object, key);
                    self.unknown(key, value, if is_inside { 1 } else { depth }, &spot);
                    Fields::new()
                }
            };
            for (key, value) in entries {
                if fields.get(&key).is_some_and(|earlier| *earlier != value) {
                    self.omit::<()>(&spot, format_args!("{key} is given twice"));
                } else {
                    fields.insert(key, value);
                }
            }
        }
        fields
    }

    fn field(&mut self, field: &Field, form: Form, value: &Value, spot: &Spot) -> Option<(String, Value)> {
        if field.read_only {
            return self.omit(spot, "only Azure sets it");
        }
        if let Some(key) = field.secret_ref_name() {
            return Some((key, self.secret(field, form, value, spot)));
        }
        let holds_links = match (&field.ty, value) {
            // `userAssignedIdentities`, which ARM keys by ID.
            (Type::Map(_), Value::Array(items)) => items.iter().all(|item| item.get("reference").is_some()),
            (ty, _) => ty.is_string() && Link::of(value).is_some(),
        };
        match form {
            Form::FromConfig => self.configured(Some(field), value, spot),
            Form::Plain if !holds_links => Some((field.name.clone(), self.value(&field.ty, value, spot)?)),
            Form::Plain | Form::Reference => self.links(field, value, spot),
        }
    }

    /// What the operator has in clear gets a reference too, so that the object waits and nothing is wiped.
    fn secret(&self, field: &Field, form: Form, value: &Value, spot: &Spot) -> Value {
        let is_map = matches!(field.ty, Type::Map(_));
        let is_reference = match is_map {
            true => {
                value.as_object().is_some_and(|it| it.len() == 1) && SecretRef::deserialize(value).is_ok()
            }
            false => is_key_ref(value),
        };
        if form == Form::Plain && is_reference {
            return value.clone();
        }
        let path = FieldPath(spot.source.0[1..].to_vec()).to_string();
        let words =
            path.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let (name, key) = (&self.source.metadata.name, words.collect::<Vec<_>>().join("-"));
        let reference = match is_map {
            true => json!({"name": format!("{name}-{}", key.to_lowercase())}),
            false => json!({"name": name, "key": key}),
        };
        self.omit::<()>(spot, format_args!("here it is a secret; put its value in the Secret {reference}"));
        reference
    }

    pub fn value(&mut self, ty: &Type, value: &Value, spot: &Spot) -> Option<Value> {
        match (ty, value) {
            (Type::Any, _) => Some(self.free(value, spot)),
            (Type::Object(object), Value::Object(members)) => {
                // A bare reference, where ARM has `{id}`.
                let id = object
                    .field("id")
                    .filter(|_| object.field("group").is_none() && Link::of(value).is_some());
                let before = self.set_aside();
                let fields = match id {
                    Some(id) => self.links(id, value, spot).into_iter().collect(),
                    None => self.members(object, members, 0, spot),
                };
                let has_more = self.set_aside() > before;
                (members.values().all(Value::is_null) || !fields.is_empty() || has_more)
                    .then(|| fields.into())
            }
            (Type::List { items, .. }, Value::Array(values)) => {
                let mut kept = Vec::new();
                for (index, item) in values.iter().enumerate() {
                    let source = spot.source.join(Step::Index(index));
                    kept.extend(self.value(
                        items,
                        item,
                        &Spot { source, ..spot.below(Step::Index(kept.len())) },
                    ));
                }
                if kept.len() < values.len() && !kept.is_empty() {
                    self.shorten(spot);
                }
                (values.is_empty() || !kept.is_empty()).then(|| kept.into())
            }
            (Type::Map(values), Value::Object(entries)) => Some(
                (entries.iter().filter(|(_, value)| !value.is_null()))
                    .filter_map(|(key, value)| Some((key, self.value(values, value, &spot.key(key))?)))
                    .collect(),
            ),
            (Type::Enum { values, closed: true, .. }, Value::String(text)) if !values.is_empty() => {
                let known = values.iter().find(|it| *it == text);
                match known.or(values.iter().find(|it| it.eq_ignore_ascii_case(text))) {
                    Some(known) => Some(known.as_str().into()),
                    None => self.omit(spot, format_args!("Azure takes only {}", values.join(", "))),
                }
            }
            (Type::Integer, Value::Number(number)) if number.is_i64() => Some(value.clone()),
            (Type::Number, Value::Number(_)) | (Type::Boolean, Value::Bool(_)) => Some(value.clone()),
            (ty, Value::String(_)) if ty.is_string() => Some(value.clone()),
            (ty, Value::Number(_) | Value::Bool(_)) if ty.is_string() => {
                self.omit(spot, "it must be a string; put it in quotes")
            }
            (ty, _)
                if ty.is_string()
                    && !matches!(spot.ours.0.last(), Some(Step::Index(_)))
                    && is_key_ref(value) =>
            {
                self.read_from_secret(value, spot)
            }
            _ => self.omit(spot, "the field here is of another type"),
        }
    }

    /// How many values are in `valuesFrom` or `armBody`. An object that has only such values must stay, or the
    /// positions in its list would shift.
    fn set_aside(&self) -> usize {
        self.values_from.len() + self.arm_body.values
    }

    /// Adds the entry for this spot, which then has no value in `forProvider`.
    pub fn read_from<T>(&mut self, spot: &Spot, entry: ValueFrom) -> Option<T> {
        self.values_from.push(ValueFrom { path: spot.ours.to_string(), ..entry });
        None
    }

    fn read_from_secret<T>(&mut self, value: &Value, spot: &Spot) -> Option<T> {
        self.read_from(
            spot,
            ValueFrom { secret_key_ref: SecretKeyRef::deserialize(value).ok(), ..ValueFrom::default() },
        )
    }

    /// Where the catalog has no shape, all but the operator's own forms are copied.
    fn free(&mut self, value: &Value, spot: &Spot) -> Value {
        match value {
            Value::Array(items) => items
                .iter()
                .enumerate()
                .map(|(at, item)| self.free(item, &spot.below(Step::Index(at))))
                .collect(),
            Value::Object(members) => members
                .iter()
                .filter_map(|(key, value)| self.free_member(key, value, &spot.key(key)))
                .collect(),
            scalar => scalar.clone(),
        }
    }

    pub fn free_member(&mut self, key: &str, value: &Value, spot: &Spot) -> Option<(String, Value)> {
        let first = value.as_array().and_then(|items| items.first()).unwrap_or(value);
        match Link::of(first) {
            Some(link) if key == "reference" => Some(("id".into(), self.literal_id(&link, spot)?.into())),
            Some(_) if key.contains("Reference") => self.omit(spot, "its name in Azure is not known"),
            _ if key == "$propertyBag" => self
                .omit(spot, "it is the operator's own store; save the object at a version without `storage`"),
            _ if key.ends_with("FromConfig") && is_key_ref(value) => {
                let mut ours = spot.ours.clone();
                ours.0.pop();
                let ours = ours.join_key(key.trim_end_matches("FromConfig"));
                self.configured(None, value, &Spot { ours, ..spot.clone() })
            }
            // In a free-form value, the operator passes these on as they are.
            _ if spot.ours.is_in_arm_body() && is_key_ref(value) => self.read_from_secret(value, spot),
            _ => Some((key.into(), self.free(value, spot))),
        }
    }
}
