//! Replaces references and selectors by their values.

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::{Field, FieldPath, Object, PlaceRole, ReferenceShape, Step, Type};
use azure_native_contract::{Fields, Reference, ResolvedRef};
use azure_native_json::{Value, json};
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::{
    Adoption, Cause, Subject, Targets, Waiting,
    adoption::{Partners, folded, values_of},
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
    Resolver::new(subject, targets, None).all()
}

/// As [`resolve`], but a selector without a stored result prefers what the resource has. While more targets may
/// arrive, a field that would lose a value waits.
pub fn resolve_adopting(subject: &Subject, targets: &dyn Targets, adoption: Adoption) -> Resolved {
    Resolver::new(subject, targets, Some(adoption)).all()
}

/// Resolves only what gives the ID, so that no other choice is made before the resource has been read.
pub fn resolve_place(subject: &Subject, targets: &dyn Targets) -> Resolved {
    let mut resolver = Resolver::new(subject, targets, None);
    let mut for_provider = subject.spec.for_provider.clone();
    resolver.place(&mut for_provider);
    let is_place = |path: &str| subject.kind.place.iter().any(|place| place.field.name == path);
    resolver.results.extend(subject.resolved_refs.iter().filter(|kept| !is_place(&kept.path)).cloned());
    Resolved {
        for_provider,
        resolved_refs: resolver.results,
        waiting: resolver.waiting,
        ..Resolved::default()
    }
}

struct Resolver<'a> {
    subject: &'a Subject<'a>,
    targets: &'a dyn Targets,
    adoption: Option<Adoption<'a>>,
    /// The stored results that have values, by digest.
    kept: BTreeMap<&'a str, &'a ResolvedRef>,
    is_init: bool,
    results: Vec<ResolvedRef>,
    waiting: Vec<Waiting>,
}

/// What one query gives.
struct Answer {
    values: Vec<String>,
    /// An object that has yet to arrive would have changed it.
    is_provisional: bool,
}

impl<'a> Resolver<'a> {
    fn new(subject: &'a Subject<'a>, targets: &'a dyn Targets, adoption: Option<Adoption<'a>>) -> Self {
        let kept = subject.resolved_refs.iter().rev().filter(|kept| !kept.values.is_empty());
        let kept = kept.map(|kept| (kept.digest.as_str(), kept)).collect();
        Self { subject, targets, adoption, kept, is_init: false, results: Vec::new(), waiting: Vec::new() }
    }

    fn all(mut self) -> Resolved {
        let (subject, root) = (self.subject, FieldPath::default());
        let mut for_provider = subject.spec.for_provider.clone();
        self.place(&mut for_provider);
        self.object(&subject.kind.body, &mut for_provider, &root, self.adoption.map(|it| it.at_provider));

        self.is_init = true;
        let mut init_provider = subject.spec.init_provider.clone().unwrap_or_default();
        self.object(&subject.kind.body, &mut init_provider, &root, None);
        Resolved { for_provider, init_provider, resolved_refs: self.results, waiting: self.waiting }
    }

    fn place(&mut self, fields: &mut Fields) {
        let places = &self.subject.kind.place;
        let mut groups_subscription = None;
        for place in places {
            let values = self.field(&place.field, Some(&place.role), fields, &FieldPath::default(), None);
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

    /// `shown` is what an adopted resource has at `path`.
    fn object(&mut self, object: &Object, fields: &mut Fields, path: &FieldPath, shown: Option<&Value>) {
        for field in object.writable_fields() {
            let shown = shown.and_then(|shown| shown.get(&field.name));
            if let Some(value) = fields.get_mut(&field.name)
                && field.ty.innermost_object().is_some()
                && !self.value(&field.ty, value, &path.join_key(&field.name), shown)
            {
                fields.remove(&field.name);
            }
            self.field(field, None, fields, path, shown);
        }
    }

    /// False if the value held only references that gave nothing: Azure refuses a bare `subnet: {}`.
    fn value(&mut self, ty: &Type, value: &mut Value, path: &FieldPath, shown: Option<&Value>) -> bool {
        let was_blank = is_blank(value);
        match (ty, &mut *value) {
            (Type::Object(object), Value::Object(fields)) => self.object(object, fields, path, shown),
            (Type::List { items, keys }, Value::Array(values)) => {
                let (mut index, partners) = (0, shown.map(|shown| Partners::new(keys, shown)));
                values.retain_mut(|value| {
                    let shown = partners.as_ref().and_then(|partners| partners.of(value, index));
                    index += 1;
                    self.value(items, value, &path.join(Step::Index(index - 1)), shown)
                });
            }
            (Type::Map(items), Value::Object(values)) => values.retain(|key, value| {
                self.value(items, value, &path.join_key(key), shown.and_then(|shown| shown.get(key)))
            }),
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
        shown: Option<&Value>,
    ) -> Vec<String> {
        let Some((key, queries)) = take_queries(field, fields) else { return Vec::new() };
        if fields.get(&field.name).is_some_and(|literal| !is_blank(literal)) {
            return Vec::new();
        }
        let (path, shown, earlier_results) =
            (parent.join_key(&field.name), values_of(shown), self.results.len());
        let (mut values, mut causes) = (Vec::new(), Vec::from_iter(queries.as_ref().err().cloned()));
        let (mut is_provisional, preferred) = (false, all_folded(&shown));
        for query in queries.iter().flatten() {
            let lookup = Lookup { subject: self.subject, targets: self.targets, field, role, query };
            match self.answer(&lookup, &path, &shown, &preferred) {
                Ok(answer) => {
                    values.extend(answer.values);
                    is_provisional |= answer.is_provisional;
                }
                Err(cause) => causes.push(cause),
            }
        }
        if is_provisional && causes.is_empty() && self.adoption.is_some_and(|it| it.may_arrive) {
            let lost = lost_values(&path, &values, shown);
            if !lost.is_empty() {
                self.results.truncate(earlier_results);
                causes.push(Cause::StillArriving(lost));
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

    /// `preferred` is `shown`, folded.
    fn answer(
        &mut self,
        lookup: &Lookup,
        path: &FieldPath,
        shown: &[String],
        preferred: &BTreeSet<String>,
    ) -> Result<Answer, Cause> {
        let digest = digest(path, lookup.query);
        let path = if self.is_init { format!("initProvider.{path}") } else { path.to_string() };
        let may_keep = !lookup.query.is_always() || (lookup.role.is_some() && self.subject.pinned);
        let kept = self.kept.get(digest.as_str()).copied();
        let is_selector = matches!(lookup.query, Query::Selected(_));
        let was_chosen =
            is_selector && may_keep && !shown.is_empty() && self.adoption.is_some_and(|it| it.is_restore);
        let mut result = ResolvedRef { path, digest, from: Vec::new(), values: Vec::new() };
        let mut is_provisional = false;
        match kept.filter(|_| may_keep) {
            Some(kept) => result = ResolvedRef { path: result.path, ..kept.clone() },
            None if was_chosen => result.values = shown.to_vec(),
            // A name can fit several kinds, and a release can change their order.
            None => match look_up(
                lookup,
                kept.filter(|_| !is_selector).map(|it| all_folded(&it.values)).as_ref().unwrap_or(preferred),
                &mut result,
            ) {
                Ok(()) => is_provisional = is_selector,
                // Not kept, so that it is looked for again. Without its place a resource is nowhere.
                Err(cause) if lookup.query.is_optional() && lookup.role.is_none() && !cause.is_mistake() => {
                    return Ok(Answer { values: result.values, is_provisional: true });
                }
                Err(cause) => return Err(cause),
            },
        }
        let values = result.values.clone();
        self.results.push(result);
        Ok(Answer { values, is_provisional })
    }
}

fn all_folded(values: &[String]) -> BTreeSet<String> {
    values.iter().map(|value| folded(value)).collect()
}

/// Those of the `shown` values that a write of `values` would take out of Azure.
fn lost_values(path: &FieldPath, values: &[String], mut shown: Vec<String>) -> Vec<String> {
    // A field with no value is not declared, and so is left alone, unless it goes with its list's item.
    if values.is_empty() && !path.0.iter().any(|step| matches!(step, Step::Index(_))) {
        return Vec::new();
    }
    let given = all_folded(values);
    shown.retain(|value| !given.contains(&folded(value)));
    shown
}

/// Adds to `result` all that is there, even if some is not.
fn look_up(lookup: &Lookup, preferred: &BTreeSet<String>, result: &mut ResolvedRef) -> Result<(), Cause> {
    let mut outcome = Ok(());
    let is_shown = |value: &String| preferred.contains(&folded(value));
    for found in
        lookup.matches(|found| lookup.values(found).is_ok_and(|values| values.iter().any(is_shown)))?
    {
        match lookup.values(&found) {
            Ok(values) => result.values.extend(values),
            Err(cause) => outcome = outcome.and(Err(cause)),
        }
        result.from.push(found.object.to_string());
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
    azure_native_json::from_value(value).map_err(|error| Cause::Invalid(error.to_string()))
}

fn shaped(field: &Field, values: &[String]) -> Option<Value> {
    let first = values.first()?;
    Some(match field.reference_shape()? {
        ReferenceShape::One => first.as_str().into(),
        ReferenceShape::List => values.iter().collect(),
        ReferenceShape::MapKeys => values.iter().map(|id| (id, Fields::new())).collect(),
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
pub(crate) fn digest(path: &FieldPath, query: &Query) -> String {
    let steps =
        path.0.iter().map(|step| if matches!(step, Step::Index(_)) { Step::Each } else { step.clone() });
    let written = serde_json::to_vec(&(FieldPath(steps.collect()), query.without_policy()));
    hex::encode(&Sha256::digest(written.expect("a reference has only string keys"))[..8])
}
