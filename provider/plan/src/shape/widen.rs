//! Gives a kind a field for each key of an ARM body that it lacks.
//!
//! Such a field is named as a later catalog would name it, wherever that is free, so that the memory still
//! holds when a release comes to know it.

use std::collections::BTreeSet;

use azure_native_catalog::{ARM_BODY, Field, FieldPath, Kind, Object, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::Value;

use super::{
    ShapeError,
    secret_names::{is_label, looks_secret},
};
use crate::{
    PlanError,
    codec::{ENVELOPE, is_properties, wire_name},
    schema::Schema,
};

/// An object's fields are searched one by one, so their number is bounded.
pub(super) const MOST_FIELDS: usize = 2000;

/// Whether the field was added here. No field of a kind at one version is otherwise marked as absent.
pub(crate) fn is_added(field: &Field) -> bool {
    !field.absent_in.is_empty()
}

pub(super) fn without_added(kind: &Kind) -> Kind {
    fn strip(object: &mut Object) {
        object.fields.retain(|field| !is_added(field));
        object.fields.iter_mut().filter_map(|field| field.ty.innermost_object_mut()).for_each(strip);
    }
    let mut kind = kind.clone();
    strip(&mut kind.body);
    kind
}

pub(super) fn by_declared(kind: &mut Kind, body: &Fields) -> Result<(), ShapeError> {
    let mut widener = Widener::new(kind, Source::Declared);
    widener.level(&mut kind.body, body, 0, Within::default());
    widener.problem.map_or(Ok(()), Err)
}

/// Adds the keys on the way to the paths in `only`, or all of them.
pub(super) fn by_observed(
    kind: &mut Kind,
    body: &Fields,
    only: Option<&[&FieldPath]>,
) -> Result<(), PlanError> {
    let only = only.map(|paths| paths.iter().map(|path| keys_of(path)).collect());
    let mut widener = Widener::new(kind, Source::Observed(only.as_ref()));
    widener.level(&mut kind.body, body, 0, Within::default());
    match widener.problem {
        Some(ShapeError::TooWide(path)) => Err(PlanError::Field {
            path,
            problem: format!(
                "Azure's answer has more than {MOST_FIELDS} members there that the catalog lacks"
            ),
        }),
        _ => Ok(()),
    }
}

fn keys_of(path: &FieldPath) -> Vec<String> {
    path.0.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.into()) } else { None }).collect()
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Declared,
    Observed(Option<&'a BTreeSet<Vec<String>>>),
}

#[derive(Clone, Copy, Default)]
struct Within {
    /// An added field, whose objects are open: most of their scalars need no field.
    added: bool,
    /// An added field whose name looks secret, such as `connectionStrings`.
    secret: bool,
}

struct Widener<'a> {
    source: Source<'a>,
    api_version: String,
    /// `forProvider` has these beside the body's fields.
    place: Vec<String>,
    /// The fields' names from the root, with no steps for items.
    names: Vec<String>,
    /// The keys from the root.
    wire: FieldPath,
    problem: Option<ShapeError>,
}

impl<'a> Widener<'a> {
    fn new(kind: &Kind, source: Source<'a>) -> Self {
        Self {
            source,
            api_version: kind.api_version.clone(),
            place: kind.place.iter().map(|place| place.field.name.clone()).collect(),
            names: Vec::new(),
            wire: FieldPath::key(ARM_BODY),
            problem: None,
        }
    }

    /// Goes through the keys that stand `depth` `properties` objects deep.
    fn level(&mut self, object: &mut Object, wire: &Fields, depth: u8, within: Within) {
        let goes_deeper = object.fields.iter().any(|field| field.lifted > depth);
        for (key, value) in wire.iter().filter(|(_, value)| !value.is_null()) {
            if matches!(self.problem, Some(ShapeError::TooWide(_))) {
                return;
            }
            self.wire.0.push(Step::Key(key.into()));
            match value {
                Value::Object(inner) if goes_deeper && is_properties(key) => {
                    self.level(object, inner, depth + 1, within);
                }
                _ if goes_deeper && is_properties(key) => {
                    self.problem = Some(ShapeError::NotAnObject(self.wire.clone()))
                }
                _ => {
                    let found = position(object, wire, depth, key).or_else(|| {
                        object.fields.push(self.new_field(object, key, value, depth, goes_deeper, within)?);
                        Some(object.fields.len() - 1)
                    });
                    found.into_iter().for_each(|at| self.field(&mut object.fields[at], value, within));
                }
            }
            self.wire.0.pop();
            if object.fields.len() > MOST_FIELDS {
                self.problem = Some(ShapeError::TooWide(self.wire.clone()));
            }
        }
    }

    fn field(&mut self, field: &mut Field, value: &Value, within: Within) {
        if !field.secret {
            let added = is_added(field);
            let within = Within { added, secret: added && (within.secret || looks_secret(wire_name(field))) };
            self.names.push(field.name.clone());
            self.value(&mut field.ty, value, within);
            self.names.pop();
        }
    }

    fn value(&mut self, ty: &mut Type, value: &Value, within: Within) {
        match value {
            _ if !within.added || *ty != Type::Any => {}
            Value::Object(_) => *ty = Type::Object(Object { open: true, ..Object::default() }),
            Value::Array(_) => *ty = Type::List { items: Box::new(Type::Any), keys: Vec::new() },
            _ => {}
        }
        match (ty, value) {
            (Type::Object(object), Value::Object(wire)) => self.level(object, wire, 0, within),
            (Type::List { items: ty, .. }, Value::Array(items)) => {
                self.wire.0.push(Step::Each);
                items.iter().for_each(|item| self.value(ty, item, within));
                self.wire.0.pop();
            }
            (Type::Map(ty), Value::Object(entries)) => {
                for (key, value) in entries {
                    self.names.push(key.into());
                    self.wire.0.push(Step::Key(key.into()));
                    self.value(ty, value, within);
                    self.wire.0.pop();
                    self.names.pop();
                }
            }
            _ => {}
        }
    }

    /// `None` where the key is to be left out, or passes as an open object's.
    fn new_field(
        &self,
        object: &Object,
        key: &str,
        value: &Value,
        depth: u8,
        goes_deeper: bool,
        within: Within,
    ) -> Option<Field> {
        let is_root = self.names.is_empty();
        let is_taken = Schema::root(object).field_given_as(key).is_some()
            || (is_root && self.place.iter().any(|name| name == key));
        // Never the plain name above the deepest level, or it would depend on which key came first.
        let name = match is_taken || goes_deeper {
            true => format!("{}/{key}", "/properties".repeat(depth.into())),
            false => key.to_owned(),
        };
        let is_text = value.is_string() || value.as_array().is_some_and(|it| it.iter().any(Value::is_string));
        let is_sensitive = is_text && (looks_secret(key) || (within.secret && !is_label(key)));
        let is_needed = match self.source {
            _ if within.added => {
                let has_namesake = object.fields.iter().any(|it| wire_name(it).eq_ignore_ascii_case(key));
                value.is_object() || value.is_array() || is_sensitive || is_taken || has_namesake
            }
            _ if object.open && depth == 0 && !is_taken => false,
            Source::Declared => true,
            Source::Observed(_)
                if is_root && depth == 0 && ENVELOPE.iter().any(|it| it.eq_ignore_ascii_case(key)) =>
            {
                false
            }
            Source::Observed(only) => only.is_none_or(|paths| self.leads_to_any(&name, paths)),
        };
        is_needed.then(|| Field {
            lifted: depth,
            wire_name: (name != key).then(|| key.to_owned()),
            // What the manifest has in clear is compared. What only Azure has is carried, and never shown.
            secret: is_sensitive && matches!(self.source, Source::Observed(_)),
            absent_in: vec![self.api_version.clone()],
            ..Field::new(name, Type::Any)
        })
    }

    fn leads_to_any(&self, name: &str, paths: &BTreeSet<Vec<String>>) -> bool {
        let own = [self.names.as_slice(), &[name.to_owned()]].concat();
        paths.range(own.clone()..).next().is_some_and(|path| path.starts_with(&own))
    }
}

/// The field that lifting gives this key to. Of two keys that differ only in letter case, each needs its own.
fn position(object: &Object, wire: &Fields, depth: u8, key: &str) -> Option<usize> {
    let find = |is_it: &dyn Fn(&str) -> bool| {
        object.fields.iter().position(|field| field.lifted == depth && is_it(wire_name(field)))
    };
    find(&|name| name == key)
        .or_else(|| find(&|name| name.eq_ignore_ascii_case(key) && wire.get(name).is_none_or(Value::is_null)))
}
