//! Whether a manifest fits an API version. What is wrong at every version is left to the planner and to Azure.

use std::collections::BTreeSet;

use azure_native_catalog::{Field, FieldPath, Kind, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::Value;

use super::is_added;
use crate::schema::Schema;

const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Misfit {
    /// With `[*]` for a list's items and a map's values.
    pub path: FieldPath,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Problem {
    Absent,
    ReadOnly,
    Value(String),
    Type,
    Required,
}

impl Misfit {
    /// Whether the manifest would fit without the field.
    pub fn is_of_a_field(&self) -> bool {
        matches!(self.problem, Problem::Absent | Problem::ReadOnly)
    }
}

/// ``2024-04-01 lacks `a`, and requires `b` ``
pub(super) fn describe(version: &str, misfits: &[Misfit]) -> String {
    let clause = |Misfit { path, problem }: &Misfit| match problem {
        Problem::Absent => format!("lacks `{path}`"),
        Problem::ReadOnly => format!("has `{path}` as read-only"),
        Problem::Value(value) => format!("lacks the value {value:?} of `{path}`"),
        Problem::Type => format!("has another type for `{path}`"),
        Problem::Required => format!("requires `{path}`"),
    };
    let mut clauses: Vec<_> = misfits.iter().take(MOST_NAMED).map(clause).collect();
    clauses.extend((misfits.len() > MOST_NAMED).then(|| format!("and {} more", misfits.len() - MOST_NAMED)));
    format!("{version} {}", clauses.join(", "))
}

/// `declared` has typed fields, references to them among them.
pub(super) fn misfits(whole: &Kind, shape: &Kind, declared: &Value) -> Vec<Misfit> {
    let mut fitter = Fitter::default();
    fitter.value(Schema::root(&whole.body), Schema::root(&shape.body), declared);
    fitter.found.into_iter().collect()
}

#[derive(Default)]
struct Fitter {
    path: FieldPath,
    found: BTreeSet<Misfit>,
}

impl Fitter {
    fn at(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.path.0.push(step);
        check(self);
        self.path.0.pop();
    }

    fn report(&mut self, problem: Problem) {
        self.found.insert(Misfit { path: self.path.clone(), problem });
    }

    fn value(&mut self, whole: Schema, shape: Schema, value: &Value) {
        match value {
            Value::Object(members) if shape.object.is_some() => self.object(whole, shape, members),
            Value::Object(entries) if shape.is_map() => self.at(Step::Each, |fitter| {
                entries
                    .iter()
                    .for_each(|(key, value)| fitter.value(whole.member(key), shape.member(key), value));
            }),
            Value::Array(items) => self.at(Step::Each, |fitter| {
                items.iter().for_each(|item| fitter.value(whole.item(), shape.item(), item));
            }),
            Value::String(text) if lacks_value(whole.ty, shape.ty, text) => {
                self.report(Problem::Value(text.into()));
            }
            _ => {}
        }
    }

    fn object(&mut self, whole: Schema, shape: Schema, members: &Fields) {
        let mut given = BTreeSet::new();
        for (key, value) in members.iter().filter(|(_, value)| !value.is_null()) {
            let Some(known) = whole.field_given_as(key) else { continue };
            given.insert(&known.name);
            self.at(Step::Key(known.name.as_str().into()), |fitter| {
                match shape.field(&known.name).filter(|field| !is_added(field)) {
                    _ if known.read_only => {}
                    None => fitter.report(Problem::Absent),
                    Some(field) if field.read_only => fitter.report(Problem::ReadOnly),
                    Some(field) if *key != field.name => {}
                    Some(field) if !takes(&field.ty, value) && has_twin(whole, known) => {
                        fitter.report(Problem::Type);
                    }
                    Some(field) => fitter.value(Schema::of(&known.ty), Schema::of(&field.ty), value),
                }
            });
        }
        for field in shape.object.iter().flat_map(|object| object.writable_fields()) {
            let is_special = || whole.field(&field.name).is_some_and(|known| !known.required);
            if field.required && !field.defaults_to_tenant() && !given.contains(&field.name) && is_special() {
                self.at(Step::Key(field.name.as_str().into()), |fitter| fitter.report(Problem::Required));
            }
        }
    }
}

/// A value that no version lists fits an open enum as well as any.
fn lacks_value(whole: &Type, shape: &Type, text: &str) -> bool {
    let lists = |values: &[String]| values.iter().any(|value| value.eq_ignore_ascii_case(text));
    match (shape, whole) {
        (Type::Enum { values, .. }, _) if values.is_empty() || lists(values) => false,
        (Type::Enum { closed, .. }, Type::Enum { values, closed: always, .. }) => {
            lists(values) || (*closed && !always)
        }
        (Type::Enum { closed, .. }, _) => *closed,
        _ => false,
    }
}

fn takes(ty: &Type, value: &Value) -> bool {
    match (ty, value) {
        (Type::List { items, .. }, Value::Array(values)) => values.iter().all(|value| takes(items, value)),
        (Type::Object(_) | Type::Map(_), Value::Object(_)) | (Type::Any, _) => true,
        (Type::Integer | Type::Number, Value::Number(_)) | (Type::Boolean, Value::Bool(_)) => true,
        (ty, value) => ty.is_string() && value.is_string(),
    }
}

/// Whether another version has this place on the wire with another type.
fn has_twin(whole: Schema, field: &Field) -> bool {
    let mut fields = whole.object.iter().flat_map(|object| &object.fields);
    fields.any(|other| other.name != field.name && other.wire_path().eq(field.wire_path()))
}

/// Whether the manifest has the field at a remembered path, in any item of the lists on the way.
pub(super) fn declares(schema: Schema, declared: &Value, steps: &[Step]) -> bool {
    match (steps.split_first(), declared) {
        (_, Value::Null) => false,
        (None, _) => true,
        (Some((Step::Key(key), rest)), Value::Object(members)) => {
            let is_supplied = |field: &Field| {
                field.defaults_to_tenant()
                    || field.keys().any(|key| key != field.name && members.contains_key(&key))
            };
            schema.field(key).is_some_and(is_supplied) || declares(schema.member(key), &declared[key], rest)
        }
        (Some((_, rest)), Value::Array(items)) => {
            items.iter().any(|item| declares(schema.item(), item, rest))
        }
        _ => false,
    }
}

/// Whether a write at the version of `new` can change what `old` has at this path.
pub(super) fn can_reach(old: &Kind, new: &Kind, path: &FieldPath) -> bool {
    let step = |(old, new): (Schema<'_>, Schema<'_>), step: &Step| -> Option<_> {
        let Step::Key(key) = step else { return Some(()) };
        let Some(object) = new.object.filter(|object| !object.open) else { return Some(()) };
        let is_same = |field: &Field| {
            field.name == *key || old.field(key).is_some_and(|own| own.wire_path().eq(field.wire_path()))
        };
        object.writable_fields().any(is_same).then_some(())
    };
    let mut both = (Schema::root(&old.body), Schema::root(&new.body));
    path.0.iter().all(|next| {
        let is_there = step(both, next).is_some();
        both = (both.0.step(next), both.1.step(next));
        is_there
    })
}

/// Takes a misfit's field out of resolved fields, with the objects that held nothing else.
pub(super) fn take_out(fields: &mut Fields, steps: &[Step]) {
    match steps {
        [Step::Key(key)] => fields.retain(|own, _| own != key && Field::behind_secret_ref(own) != Some(key)),
        [Step::Key(key), rest @ ..] => {
            let Some(value) = fields.get_mut(key) else { return };
            let was_empty = value.as_object().is_some_and(Fields::is_empty);
            take_out_below(value, rest);
            if !was_empty && value.as_object().is_some_and(Fields::is_empty) {
                fields.remove(key);
            }
        }
        _ => {}
    }
}

fn take_out_below(value: &mut Value, steps: &[Step]) {
    match (value, steps) {
        (Value::Array(items), [Step::Each, rest @ ..]) => {
            items.iter_mut().for_each(|item| take_out_below(item, rest));
        }
        (Value::Object(entries), [Step::Each, rest @ ..]) => {
            entries.values_mut().for_each(|entry| take_out_below(entry, rest));
        }
        (Value::Object(fields), _) => take_out(fields, steps),
        _ => {}
    }
}
