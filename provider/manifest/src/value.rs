//! Reads the value that a `valuesFrom` entry takes from another object. Only the choice of object is kept.

use azure_native_catalog::{Field, FieldPath, Type};
use azure_native_contract::{Reference, ResolvedRef, Selector};
use azure_native_json::Value;

use crate::{
    Cause, ObjectName, Subject, Targets,
    lookup::{Lookup, Match, Query},
    resolve::digest,
};

/// Starts the path of each of these results in `status.resolvedRefs`.
const PREFIX: &str = "valuesFrom.";

pub struct ValueQuery<'a> {
    /// The field that it fills.
    pub path: &'a FieldPath,
    /// Its reference, if it has one, says what kind and field are meant by default.
    pub field: Option<&'a Field>,
    pub source: Source<'a>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Named(&'a Reference),
    Selected(&'a Selector),
}

pub struct Fetched {
    /// To store in the status.
    pub choice: Option<ResolvedRef>,
    /// The object, and the path in its `atProvider`.
    pub origin: Option<(ObjectName, FieldPath)>,
    /// `None` for an optional one that has never had a value.
    pub value: Result<Option<Value>, Cause>,
}

pub fn is_choice_of_a_value(result: &ResolvedRef) -> bool {
    result.path.starts_with(PREFIX)
}

impl ValueQuery<'_> {
    /// `is_shown` is given for a resource to which nothing has been applied yet, and says whether Azure has what
    /// a value would set. A selector then prefers the object that gives such a value.
    pub fn fetch(
        &self,
        subject: &Subject,
        targets: &dyn Targets,
        is_shown: Option<&dyn Fn(Value) -> bool>,
    ) -> Fetched {
        let query = match self.source {
            Source::Named(reference) => Query::Named(reference.clone()),
            Source::Selected(selector) => Query::Selected(selector.clone()),
        };
        let reference = self.field.and_then(|field| field.reference.clone());
        let field = Field { reference, ..Field::new("", Type::String) };
        let lookup = Lookup { subject, targets, field: &field, role: None, query: &query };
        let (path, digest) = (format!("{PREFIX}{}", self.path), digest(self.path, &query));
        let kept = subject.resolved_refs.iter().find(|kept| kept.digest == digest && kept.path == path);
        let is_preferred = |found: &Match| {
            let value = || lookup.path(found).and_then(|path| lookup.value(found, &path));
            is_shown.is_some_and(|is_shown| value().is_ok_and(is_shown))
        };
        let found = match kept
            .and_then(|kept| kept.from.first())
            .filter(|_| !query.is_always() && is_shown.is_none())
        {
            Some(chosen) => lookup.again(chosen),
            None => lookup.matches(is_preferred).map(|mut all| all.swap_remove(0)),
        };
        let mut fetched = Fetched { choice: kept.cloned(), origin: None, value: Ok(None) };
        let value = found.and_then(|found| {
            let read_at = lookup.path(&found)?;
            fetched.origin = Some((found.object.clone(), read_at.clone()));
            let value = lookup.value(&found, &read_at)?;
            fetched.choice =
                Some(ResolvedRef { path, digest, from: vec![found.object.to_string()], values: Vec::new() });
            Ok(value)
        });
        fetched.value = match value {
            Err(cause) if query.is_optional() && kept.is_none() && !cause.is_mistake() => Ok(None),
            value => value.map(Some),
        };
        fetched
    }
}
