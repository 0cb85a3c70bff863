//! Replaces references and selectors by their values.

use azure_native_catalog::{Field, FieldPath, Object, PlaceRole, ReferenceShape, Step, Type};
use azure_native_contract::{Fields, Reference, ResolvedRef};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    Cause, Subject, Targets, Waiting,
    lookup::{Lookup, Query},
};

/// A spec's fields with the `Ref`, `Refs` and `Selector` keys gone. `<x>SecretRef` keys stay.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resolved {
    /// The place fields too.
    pub for_provider: Fields,
    pub init_provider: Fields,
    /// To store in the status.
    pub resolved_refs: Vec<ResolvedRef>,
    /// The fields that are missing above, the place first. A write must wait for them.
    pub waiting: Vec<Waiting>,
}

/// A kept result asks nothing of `targets`. Once the subject is pinned, its place is not chosen anew.
pub fn resolve(subject: &Subject, targets: &dyn Targets) -> Resolved {
    let mut resolver =
        Resolver { subject, targets, is_init: false, results: Vec::new(), waiting: Vec::new() };
    let mut for_provider = subject.spec.for_provider.clone();
    resolver.place(&mut for_provider);
    resolver.object(&subject.kind.body, &mut for_provider, &FieldPath::default());

    resolver.is_init = true;
    let mut init_provider = subject.spec.init_provider.clone().unwrap_or_default();
    resolver.object(&subject.kind.body, &mut init_provider, &FieldPath::default());
    Resolved { for_provider, init_provider, resolved_refs: resolver.results, waiting: resolver.waiting }
}

struct Resolver<'a> {
    subject: &'a Subject<'a>,
    targets: &'a dyn Targets,
    is_init: bool,
    results: Vec<ResolvedRef>,
    waiting: Vec<Waiting>,
}

impl Resolver<'_> {
    fn place(&mut self, fields: &mut Fields) {
        let places = &self.subject.kind.place;
        let mut groups_subscription = None;
        for place in places {
            let values = self.field(&place.field, Some(&place.role), fields, &FieldPath::default());
            if place.role == PlaceRole::ResourceGroup {
                groups_subscription = values.into_iter().nth(1);
            }
        }
        let field =
            places.iter().find(|place| place.role == PlaceRole::Subscription).map(|place| &place.field);
        if let Some((field, subscription)) = field.zip(groups_subscription)
            && fields.get(&field.name).is_none_or(is_blank)
        {
            fields.insert(field.name.clone(), subscription.into());
        }
    }

    fn object(&mut self, object: &Object, fields: &mut Fields, path: &FieldPath) {
        for field in object.writable_fields() {
            if let Some(value) = fields.get_mut(&field.name)
                && field.ty.innermost_object().is_some()
                && !self.value(&field.ty, value, &path.join_key(&field.name))
            {
                fields.remove(&field.name);
            }
            self.field(field, None, fields, path);
        }
    }

    /// False if the value held only references that gave nothing: Azure refuses a bare `subnet: {}`.
    fn value(&mut self, ty: &Type, value: &mut Value, path: &FieldPath) -> bool {
        let was_blank = is_blank(value);
        match (ty, &mut *value) {
            (Type::Object(object), Value::Object(fields)) => self.object(object, fields, path),
            (Type::List { items, .. }, Value::Array(values)) => {
                let mut index = 0;
                values.retain_mut(|value| {
                    index += 1;
                    self.value(items, value, &path.join(Step::Index(index - 1)))
                });
            }
            (Type::Map(items), Value::Object(values)) => {
                values.retain(|key, value| self.value(items, value, &path.join_key(key)));
            }
            _ => {}
        }
        was_blank || !is_blank(value)
    }

    /// Fills one field of `fields` from its reference or selector, and returns the values that they gave.
    fn field(
        &mut self,
        field: &Field,
        role: Option<&PlaceRole>,
        fields: &mut Fields,
        parent: &FieldPath,
    ) -> Vec<String> {
        let Some((key, queries)) = take_queries(field, fields) else { return Vec::new() };
        if fields.get(&field.name).is_some_and(|literal| !is_blank(literal)) {
            return Vec::new();
        }
        let path = parent.join_key(&field.name);
        let (mut values, mut causes) = (Vec::new(), Vec::from_iter(queries.as_ref().err().cloned()));
        for query in queries.iter().flatten() {
            let lookup = Lookup { subject: self.subject, targets: self.targets, field, role, query };
            match self.answer(&lookup, &path) {
                Ok(found) => values.extend(found),
                Err(cause) => causes.push(cause),
            }
        }
        if causes.is_empty() {
            fields.extend(shaped(field, &values).map(|value| (field.name.clone(), value)));
        }
        self.waiting.extend(causes.into_iter().map(|cause| Waiting {
            path: path.clone(),
            is_place: role.is_some(),
            is_init: self.is_init,
            written_at: parent.join_key(&key),
            cause,
        }));
        values
    }

    fn answer(&mut self, lookup: &Lookup, path: &FieldPath) -> Result<Vec<String>, Cause> {
        let digest = digest(path, lookup.query);
        let path = if self.is_init { format!("initProvider.{path}") } else { path.to_string() };
        let may_keep = !lookup.query.is_always() || (lookup.role.is_some() && self.subject.pinned);
        let kept =
            self.subject.resolved_refs.iter().find(|kept| kept.digest == digest && !kept.values.is_empty());
        let result = match kept.filter(|_| may_keep) {
            Some(kept) => ResolvedRef { path, ..kept.clone() },
            None => {
                let mut result = ResolvedRef { path, digest, from: Vec::new(), values: Vec::new() };
                match look_up(lookup, &mut result) {
                    Ok(()) => result,
                    // Not kept, so that it is looked for again. Without its place a resource is nowhere.
                    Err(cause)
                        if lookup.query.is_optional() && lookup.role.is_none() && !cause.is_mistake() =>
                    {
                        return Ok(result.values);
                    }
                    Err(cause) => return Err(cause),
                }
            }
        };
        let values = result.values.clone();
        self.results.push(result);
        Ok(values)
    }
}

/// Adds to `result` all that is there, even if some is not.
fn look_up(lookup: &Lookup, result: &mut ResolvedRef) -> Result<(), Cause> {
    let mut outcome = Ok(());
    for found in lookup.matches()? {
        match lookup.values(&found) {
            Ok(values) => result.values.extend(values),
            Err(cause) => outcome = outcome.and(Err(cause)),
        }
        result.from.push(found.label);
    }
    if result.from.len() > 1 {
        result.values.sort();
        result.values.dedup();
    }
    outcome
}

/// Takes the field's reference and selector out, and gives the key and the queries of the one that counts.
fn take_queries(field: &Field, fields: &mut Fields) -> Option<(String, Result<Vec<Query>, Cause>)> {
    let (ref_name, selector_name) = field.ref_name().zip(field.selector_name())?;
    let references =
        fields.remove(&ref_name).filter(|value| !value.is_null() && *value != json!([])).map(|value| {
            let references: Vec<Reference> = match field.reference_shape() {
                Some(ReferenceShape::One) => vec![parse(value)?],
                _ => parse(value)?,
            };
            Ok(references.into_iter().map(Query::Named).collect())
        });
    let selector = fields.remove(&selector_name).filter(|value| !value.is_null());
    let selector = selector.map(|value| parse(value).map(Query::Selected));
    match (references, selector) {
        (Some(_), Some(Ok(selector))) if selector.is_always() => Some((selector_name, Ok(vec![selector]))),
        (Some(references), _) => Some((ref_name, references)),
        (None, selector) => Some((selector_name, selector?.map(|selector| vec![selector]))),
    }
}

fn parse<T: DeserializeOwned>(value: Value) -> Result<T, Cause> {
    serde_json::from_value(value).map_err(|error| Cause::Invalid(error.to_string()))
}

fn shaped(field: &Field, values: &[String]) -> Option<Value> {
    let first = values.first()?;
    Some(match field.reference_shape()? {
        ReferenceShape::One => first.as_str().into(),
        ReferenceShape::List => values.into(),
        ReferenceShape::MapKeys => Value::Object(values.iter().map(|id| (id.clone(), json!({}))).collect()),
    })
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

/// Leaves positions out, so that a result follows its list item when the list is reordered.
/// Statuses hold these: a change to the recipe would resolve every reference anew.
fn digest(path: &FieldPath, query: &Query) -> String {
    let steps =
        path.0.iter().map(|step| if matches!(step, Step::Index(_)) { Step::Each } else { step.clone() });
    let written = serde_json::to_vec(&(FieldPath(steps.collect()), query.without_policy()));
    hex::encode(&Sha256::digest(written.expect("a reference has only string keys"))[..8])
}
