//! The request that deletes a resource, resets it, or takes out what is ours.

use std::collections::BTreeSet;

use azure_native_catalog::{ArmId, Deletion, FieldPath, Kind, Method, ReadBy, Step};
use azure_native_json::Value;

use super::{Write, entries, query};
use crate::{
    Memory,
    codec::{lift, lower_value},
    compare::{Labelled, is_empty},
    schema::Schema,
    secret::{PLACEHOLDER, Secrets},
};

/// A resource whose object is being deleted.
#[derive(Clone, Copy)]
pub struct Remains<'a> {
    pub kind: &'a Kind,
    pub id: &'a ArmId,
    /// A direct read's ARM body.
    pub observed: &'a Value,
    pub etag: Option<&'a str>,
    pub memory: &'a Memory,
}

/// `None` where Azure has no way, shows no default to go back to, or has nothing that is ours.
pub fn deletion(remains: Remains) -> Option<Write> {
    let Remains { kind, id, etag, .. } = remains;
    let observed = lift(kind, remains.observed);
    let (method, body) = match &kind.deletion {
        Deletion::Delete => (Method::Delete, None),
        Deletion::Reset(template) => (Method::Put, Some(remains.filled(template, &observed)?)),
        Deletion::Patch(template) => (Method::Patch, Some(remains.filled(template, &observed)?)),
        Deletion::Keep => return None,
    };
    let id = match &kind.behaviour.entry_calls {
        Some(calls) => &entries::call(id, &calls.remove).ok()?,
        None => id,
    };
    let is_secret = kind.behaviour.read_by == ReadBy::Post;
    Some(Write {
        query: query(kind.behaviour.delete_query.iter(), &observed),
        redacted_body: body.clone().map(|body| if is_secret { PLACEHOLDER.into() } else { body }),
        body,
        tenant_header: kind.behaviour.tenant_header.clone(),
        if_match: etag.map(str::to_owned),
        ..Write::bare(method, id, &kind.api_version)
    })
}

impl Remains<'_> {
    /// `observed` is lifted.
    fn filled(self, template: &Value, observed: &Value) -> Option<Value> {
        let Some(members) = template.as_object() else { return Some(template.clone()) };
        let Some((word, path)) = members.iter().find(|(key, _)| key.starts_with('$')) else {
            return members.iter().map(|(key, value)| Some((key, self.filled(value, observed)?))).collect();
        };
        let path: FieldPath = path.as_str()?.parse().ok()?;
        let whole = path.find(observed)?;
        let value = match word.as_str() {
            "$observed" => whole.clone(),
            _ if is_empty(&self.entries(&path, whole, true)) => return None,
            word => self.entries(&path, whole, word == "$owned"),
        };
        lower_value(Schema::root(&self.kind.body).at(&path), &value, Some(&Secrets::new())).ok()
    }

    /// The entries of a map or a list that the object has applied, or else the others.
    fn entries(self, path: &FieldPath, whole: &Value, ours: bool) -> Value {
        let mut applied = self.memory.steps_below(path);
        applied.retain(|step| self.memory.knows(&path.join((*step).clone())));
        match whole {
            Value::Array(items) => {
                let applied = Labelled::new(applied.into_iter().map(|label| (label.clone(), ())));
                items.iter().filter(|item| applied.find(item).is_some() == ours).cloned().collect()
            }
            _ => {
                let folded = |step: &Step| {
                    if let Step::Key(key) = step { Some(key.to_ascii_lowercase()) } else { None }
                };
                let applied: BTreeSet<_> = applied.into_iter().filter_map(folded).collect();
                let is_ours = |key: &str| applied.contains(key.to_ascii_lowercase().as_str());
                let entries = whole.as_object().into_iter().flatten();
                entries.filter(|(key, _)| is_ours(key) == ours).map(|(key, it)| (key, it.clone())).collect()
            }
        }
    }
}
