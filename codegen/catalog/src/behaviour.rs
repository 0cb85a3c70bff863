//! How a type behaves, where its shape does not say. `docs/behaviours.md` describes each key.

use std::collections::BTreeMap;

use azure_native_json::Value;
use serde::{Deserialize, Serialize};

use crate::{FieldPath, Step, is_default};

/// It holds for all of a kind's API versions. A path that a version lacks matches nothing there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Behaviour {
    /// The refusals of a read, beside a plain 404, that mean that the resource is not there.
    #[serde(skip_serializing_if = "is_default")]
    pub absent_on: Vec<Refusal>,
    /// An answer of which any of these holds stands for no resource.
    #[serde(skip_serializing_if = "is_default")]
    pub absent_when: Vec<Test>,
    /// The resource is in the middle of a change.
    #[serde(skip_serializing_if = "is_default")]
    pub busy_when: Vec<Test>,
    /// The resource is at rest, and of no use.
    #[serde(skip_serializing_if = "is_default")]
    pub unready_when: Vec<Test>,
    /// The resource is as Azure made it, and nobody has set it.
    #[serde(skip_serializing_if = "is_default")]
    pub untouched_when: Vec<Test>,

    #[serde(skip_serializing_if = "is_default")]
    pub read_by: ReadBy,
    /// What another call reads.
    #[serde(skip_serializing_if = "is_default")]
    pub parts: Vec<Part>,
    /// In some states of the resource, a read lacks the first of these, and may lack the others.
    #[serde(skip_serializing_if = "is_default")]
    pub sometimes_shown: Vec<FieldPath>,
    /// A read may have the declared value at this other path instead.
    #[serde(skip_serializing_if = "is_default")]
    pub shown_at: BTreeMap<FieldPath, FieldPath>,
    #[serde(skip_serializing_if = "is_default")]
    pub shown_as: Vec<Respelling>,
    /// The word that a read has in place of a value that it hides.
    #[serde(skip_serializing_if = "is_default")]
    pub masked_as: BTreeMap<FieldPath, String>,

    /// The action that creates the resource, by a POST with no body.
    #[serde(skip_serializing_if = "is_default")]
    pub created_by: Option<String>,
    /// A PUT only ever creates.
    #[serde(skip_serializing_if = "is_default")]
    pub never_updated: bool,
    /// Create-only fields that can still be set while they have no value.
    #[serde(skip_serializing_if = "is_default")]
    pub fixed_once_set: Vec<FieldPath>,
    /// These say how to create the resource, and no update has them.
    #[serde(skip_serializing_if = "is_default")]
    pub creation_flags: Vec<FieldPath>,
    /// Top-level fields that Azure refuses at creation, and takes in an update.
    #[serde(skip_serializing_if = "is_default")]
    pub after_creation: Vec<String>,
    /// For a top-level field, the value that Azure takes only by its being left out.
    #[serde(skip_serializing_if = "is_default")]
    pub never_sent: BTreeMap<String, Value>,
    /// Each of these changes in a PUT that changes nothing else.
    #[serde(skip_serializing_if = "is_default")]
    pub alone: Vec<FieldPath>,
    /// These change by PATCH.
    #[serde(skip_serializing_if = "is_default")]
    pub patched: Vec<FieldPath>,
    #[serde(skip_serializing_if = "is_default")]
    pub give_way: Vec<GiveWay>,
    /// What an update sends for a top-level field that the manifest omits, in place of Azure's value.
    #[serde(skip_serializing_if = "is_default")]
    pub update_with: BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "is_default")]
    pub update_query: Vec<QueryParameter>,
    /// The body of a PUT must have the resource's name.
    #[serde(skip_serializing_if = "is_default")]
    pub needs_name: bool,
    /// The body of a PUT must have `properties`, even if empty.
    #[serde(skip_serializing_if = "is_default")]
    pub needs_properties: bool,
    /// The key under which the body of an update must have the ETag.
    #[serde(skip_serializing_if = "is_default")]
    pub etag_in_body: Option<String>,
    /// The body of a PATCH has at its top what a PUT has in `properties`.
    #[serde(skip_serializing_if = "is_default")]
    pub flat_patch: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub entry_calls: Option<EntryCalls>,
    /// A header in which every call must name the tenant.
    #[serde(skip_serializing_if = "is_default")]
    pub tenant_header: Option<String>,

    #[serde(skip_serializing_if = "is_default")]
    pub delete_query: Vec<QueryParameter>,

    /// Azure keeps these if a PUT omits them, so they are sent only to change them.
    #[serde(skip_serializing_if = "is_default")]
    pub kept_if_omitted: Vec<FieldPath>,
    /// Secrets that are set wherever the object around them is, though no read shows it.
    #[serde(skip_serializing_if = "is_default")]
    pub lost_if_omitted: Vec<HiddenSecret>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Refusal {
    pub status: u16,
    pub code: String,
    /// A piece of the message, where the code has other uses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub says: Option<String>,
    /// Azure says the same of a resource that is there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ambiguous: bool,
}

/// Holds if a value at `path` is one of these, in any letter case. `""` stands for no value, and a leading `*`
/// for any text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Test {
    pub path: FieldPath,
    pub is: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ReadBy {
    #[default]
    Get,
    /// It says only whether the resource exists.
    Head,
    /// `POST <id>/list`. All that it answers is secret.
    Post,
    /// The parent's GET, which has the same fields.
    Parent,
}

/// The resource is some entries of a list in its parent. Each changes by a PUT to one of these paths below that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EntryCalls {
    /// The top-level field.
    pub list: String,
    pub add: String,
    pub replace: String,
    pub remove: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub path: FieldPath,
    /// The call's path, below the resource's ID.
    pub at: String,
    pub by: Reading,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Reading {
    /// The answer's `properties` is the object, but for these fields.
    Get {
        #[serde(default, skip_serializing_if = "is_default")]
        except: Vec<String>,
    },
    /// The answer's `properties` has the list's items by name. Their values, which are secrets, go in this field.
    Post { value: String },
}

/// How a read spells a declared value, or each item of a list of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Respelling {
    pub path: FieldPath,
    /// By the declared value's text. An item may stand for a list of items.
    #[serde(default, skip_serializing_if = "is_default")]
    pub values: BTreeMap<String, Value>,
    /// Characters that Azure adds or drops at either end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trims: String,
    /// Only while this holds of Azure's answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<Test>,
}

/// Azure's values that would contradict a change, and are left out unless the manifest has them.
///
/// If the first of `paths` is in a list's item, all else that is named must be in the same item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GiveWay {
    pub paths: Vec<FieldPath>,
    /// What changes; with none, anything.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Vec<FieldPath>,
    /// The manifest must have one of these, changed or not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beside: Vec<FieldPath>,
    /// Both tests are of the resource as it will be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<Test>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unless: Option<Test>,
}

/// Of several with one name, the first that applies is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct QueryParameter {
    pub name: String,
    pub value: QueryValue,
    /// Only while this holds of Azure's answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<Test>,
    /// Only in an update that changes this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: Option<FieldPath>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum QueryValue {
    Literal(String),
    Observed { observed: FieldPath },
}

/// The tests must agree of the resource as it is and as it will be. In a list's item, they are of the fields that
/// Azure shows beside the secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HiddenSecret {
    pub path: FieldPath,
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<Test>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unless: Vec<Test>,
}

impl Behaviour {
    /// Adds what `other` says and this does not.
    pub fn add(&mut self, other: &Self) {
        fn unite<T: Clone + PartialEq>(own: &mut Vec<T>, more: &[T]) {
            for item in more {
                if !own.contains(item) {
                    own.push(item.clone());
                }
            }
        }
        // Taken apart whole, so that a new key does not compile until it is added here.
        let Self {
            absent_on,
            absent_when,
            busy_when,
            unready_when,
            untouched_when,
            read_by,
            parts,
            sometimes_shown,
            shown_at,
            shown_as,
            masked_as,
            created_by,
            never_updated,
            fixed_once_set,
            creation_flags,
            after_creation,
            never_sent,
            alone,
            patched,
            give_way,
            update_with,
            update_query,
            needs_name,
            needs_properties,
            etag_in_body,
            flat_patch,
            entry_calls,
            tenant_header,
            delete_query,
            kept_if_omitted,
            lost_if_omitted,
        } = other;
        unite(&mut self.absent_on, absent_on);
        unite(&mut self.absent_when, absent_when);
        unite(&mut self.busy_when, busy_when);
        unite(&mut self.unready_when, unready_when);
        unite(&mut self.untouched_when, untouched_when);
        unite(&mut self.shown_as, shown_as);
        unite(&mut self.after_creation, after_creation);
        unite(&mut self.parts, parts);
        unite(&mut self.sometimes_shown, sometimes_shown);
        unite(&mut self.fixed_once_set, fixed_once_set);
        unite(&mut self.creation_flags, creation_flags);
        unite(&mut self.alone, alone);
        unite(&mut self.patched, patched);
        unite(&mut self.give_way, give_way);
        unite(&mut self.update_query, update_query);
        unite(&mut self.delete_query, delete_query);
        unite(&mut self.kept_if_omitted, kept_if_omitted);
        unite(&mut self.lost_if_omitted, lost_if_omitted);
        self.shown_at.extend(shown_at.clone());
        self.masked_as.extend(masked_as.clone());
        self.never_sent.extend(never_sent.clone());
        self.update_with.extend(update_with.clone());
        self.never_updated |= never_updated;
        self.needs_name |= needs_name;
        self.needs_properties |= needs_properties;
        self.flat_patch |= flat_patch;
        if *read_by != ReadBy::Get {
            self.read_by = *read_by;
        }
        self.entry_calls = entry_calls.clone().or(self.entry_calls.take());
        self.tenant_header = tenant_header.clone().or(self.tenant_header.take());
        self.created_by = created_by.clone().or(self.created_by.take());
        self.etag_in_body = etag_in_body.clone().or(self.etag_in_body.take());
    }

    /// Every path that it names.
    pub fn paths(&self) -> Vec<FieldPath> {
        let queries = || self.update_query.iter().chain(&self.delete_query);
        let tests = (self.absent_when.iter().chain(&self.busy_when).chain(&self.unready_when))
            .chain(&self.untouched_when)
            .chain(self.shown_as.iter().flat_map(|it| &it.when))
            .chain(self.give_way.iter().flat_map(|it| it.when.iter().chain(&it.unless)))
            .chain(self.lost_if_omitted.iter().flat_map(|it| it.when.iter().chain(&it.unless)))
            .chain(queries().flat_map(|it| &it.when));
        let lists = [
            &self.sometimes_shown,
            &self.fixed_once_set,
            &self.creation_flags,
            &self.alone,
            &self.patched,
            &self.kept_if_omitted,
        ];
        let observed = queries().filter_map(|it| match &it.value {
            QueryValue::Literal(_) => None,
            QueryValue::Observed { observed } => Some(observed),
        });
        let of_parts = self.parts.iter().flat_map(|part| match &part.by {
            Reading::Get { except } => except.iter().map(|name| part.path.join_key(name)).collect(),
            Reading::Post { value } => vec![part.path.join(Step::Each).join_key(value)],
        });
        (tests.map(|test| &test.path))
            .chain(lists.into_iter().flatten())
            .chain(self.parts.iter().map(|part| &part.path))
            .chain(self.shown_at.iter().flat_map(|(declared, shown)| [declared, shown]))
            .chain(self.shown_as.iter().map(|it| &it.path))
            .chain(self.masked_as.keys())
            .chain(self.give_way.iter().flat_map(|it| it.paths.iter().chain(&it.to).chain(&it.beside)))
            .chain(self.lost_if_omitted.iter().map(|it| &it.path))
            .chain(queries().flat_map(|it| &it.changes))
            .chain(observed)
            .cloned()
            .chain(of_parts)
            .chain(self.never_sent.keys().chain(&self.after_creation).map(FieldPath::key))
            .chain(
                self.update_with.keys().chain(self.entry_calls.iter().map(|it| &it.list)).map(FieldPath::key),
            )
            .collect()
    }
}

impl Part {
    /// Whether its call shows what is at this path.
    pub fn shows(&self, path: &FieldPath) -> bool {
        self.path.leads_to(path)
            && match (&self.by, path.0.get(self.path.0.len())) {
                (Reading::Get { except }, Some(Step::Key(key))) => except.iter().all(|it| it != key),
                _ => true,
            }
    }

    pub fn is_secret(&self) -> bool {
        matches!(self.by, Reading::Post { .. })
    }
}

impl Test {
    /// The first value that satisfies it, as text. `fields` has the names and nesting of `atProvider`.
    pub fn find(&self, fields: &Value) -> Option<String> {
        self.find_below(0, fields)
    }

    /// Whether it holds of `value`, which stands so many steps down its path.
    pub fn holds_below(&self, depth: usize, value: &Value) -> bool {
        self.find_below(depth, value).is_some()
    }

    fn find_below(&self, depth: usize, fields: &Value) -> Option<String> {
        let is_wanted = |text: &String| {
            let text = text.to_ascii_lowercase();
            self.is.iter().map(|wanted| wanted.to_ascii_lowercase()).any(|wanted| {
                wanted.strip_prefix('*').map_or(text == wanted, |end| !text.is_empty() && text.ends_with(end))
            })
        };
        texts_at(fields, self.path.0.get(depth..)?).into_iter().find(is_wanted)
    }

    pub fn holds(&self, fields: &Value) -> bool {
        self.find(fields).is_some()
    }
}

fn texts_at(value: &Value, steps: &[Step]) -> Vec<String> {
    match (steps.split_first(), value) {
        (None, Value::Null) => vec![String::new()],
        (None, Value::String(text)) => vec![text.into()],
        (None, other) => vec![other.to_string()],
        (Some((Step::Each, rest)), _) => {
            value.as_array().into_iter().flatten().flat_map(|item| texts_at(item, rest)).collect()
        }
        (Some((step, rest)), _) => {
            texts_at(FieldPath(vec![step.clone()]).find(value).unwrap_or(&Value::Null), rest)
        }
    }
}

impl FieldPath {
    /// Whether `path` is this one or below it, where a `[*]` here stands for any step.
    pub fn leads_to(&self, path: &Self) -> bool {
        self.0.len() <= path.0.len()
            && self.0.iter().zip(&path.0).all(|(own, step)| *own == Step::Each || own == step)
    }

    /// The start of it that ends in its last `[*]`; empty if it has none.
    pub fn innermost_item(&self) -> Self {
        let end = self.0.iter().rposition(|step| *step == Step::Each).map_or(0, |at| at + 1);
        Self(self.0[..end].to_vec())
    }

    /// Whether one of the two leads to the other.
    pub fn overlaps(&self, path: &Self) -> bool {
        self.leads_to(path) || path.leads_to(self)
    }

    /// Whether `path` is this one, where a `[*]` here stands for any step.
    pub fn stands_for(&self, path: &Self) -> bool {
        self.0.len() == path.0.len() && self.leads_to(path)
    }
}

#[cfg(test)]
mod tests {
    use azure_native_json::json;

    use super::*;

    #[test]
    fn a_test_takes_any_case_any_item_an_ending_and_no_value() {
        let fields =
            json!({"state": "STOPPED", "on": true, "links": [{"status": "Up"}, {"status": "Pending"}]});
        let find =
            |path: &str, is: &str| Test { path: path.parse().unwrap(), is: vec![is.into()] }.find(&fields);
        assert_eq!(find("state", "Stopped").as_deref(), Some("STOPPED"));
        assert_eq!(find("links[*].status", "pending").as_deref(), Some("Pending"));
        for (path, is, holds) in [
            ("state", "*ped", true),
            ("state", "Stop", false),
            ("state", "", false),
            ("on", "true", true),
            ("missing.too", "", true),
            ("missing", "*", false),
            ("missing[*].status", "", false),
        ] {
            assert_eq!(find(path, is).is_some(), holds, "{path} is {is:?}");
        }
    }
}
