//! Paths into `forProvider` and `atProvider`.

use std::{borrow::Cow, fmt, str::FromStr};

use azure_native_json::{Text, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::{Field, Object, Type, did_you_mean};

/// `sku.name`, `tags.cost-*`, `tags["a.b/c"]`, `subnets[0].id`, `subnets[name=web].id` or `subnets[*].id`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FieldPath(pub Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// A field, or a map's key.
    Key(Text),
    /// The keys that match, where `*` stands for any text.
    Pattern(Text),
    Index(usize),
    /// The item of a list whose `key` field has this value.
    Item {
        key: Text,
        value: Text,
    },
    /// Every item of a list, or every value of a map.
    Each,
}

#[derive(Debug, thiserror::Error)]
#[error("`{path}` is not a valid path: {problem}")]
pub struct InvalidPath {
    path: String,
    problem: &'static str,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no field `{path}`{hint}")]
pub struct UnknownPath {
    path: FieldPath,
    hint: String,
}

/// The two trees have these methods in common, but no trait.
macro_rules! follow {
    ($path:expr, $root:expr) => {
        $path.0.iter().try_fold($root, |value, step| match step {
            Step::Key(name) => value.get(name.as_str()),
            Step::Index(index) => value.as_array()?.get(*index),
            Step::Item { key, value: wanted } => (value.as_array()?.iter()).find(|item| {
                item[key.as_str()].as_str().is_some_and(|text| text.eq_ignore_ascii_case(wanted))
            }),
            Step::Pattern(_) | Step::Each => None,
        })
    };
}

impl FieldPath {
    pub fn key(name: impl Into<String>) -> Self {
        Self::default().join_key(name)
    }

    #[must_use]
    pub fn join(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    #[must_use]
    pub fn join_key(&self, name: impl Into<String>) -> Self {
        self.join(Step::Key(name.into().into()))
    }

    /// The one value at this path. A path with a wildcard has none.
    pub fn find<'a>(&self, root: &'a Value) -> Option<&'a Value> {
        follow!(self, root)
    }

    /// [`find`](Self::find), in serde_json's tree.
    pub fn get<'a>(&self, root: &'a serde_json::Value) -> Option<&'a serde_json::Value> {
        follow!(self, root)
    }

    /// The type at this path below `root`, and the last declared field on the way to it.
    pub fn resolve<'a>(&self, root: &'a Object) -> Result<(Option<&'a Field>, &'a Type), UnknownPath> {
        let unknown = |hint| UnknownPath { path: self.clone(), hint };
        let (mut object, mut field, mut ty) = (Some(root), None, &Type::Any);
        for (position, step) in self.0.iter().enumerate() {
            ty = match (object, ty, step) {
                (Some(object), _, Step::Key(name) | Step::Pattern(name)) => match object.field(name) {
                    Some(found) => &field.insert(found).ty,
                    None if object.open || matches!(step, Step::Pattern(_)) => &Type::Any,
                    None => {
                        let respelt = object.fields.iter().map(|field| {
                            let mut path = self.clone();
                            path.0[position] = Step::Key(field.name.as_str().into());
                            path.to_string()
                        });
                        return Err(unknown(did_you_mean(&self.to_string(), respelt)));
                    }
                },
                (None, Type::Any, _) => &Type::Any,
                (_, Type::Map(values), Step::Key(_) | Step::Pattern(_) | Step::Each) => values,
                (_, Type::List { items, .. }, Step::Index(_) | Step::Item { .. } | Step::Each) => items,
                (_, Type::List { .. }, _) => {
                    let mut path = self.clone();
                    path.0.insert(position, Step::Each);
                    return Err(unknown(format!("; did you mean `{path}`?")));
                }
                _ => return Err(unknown(format!("; did you mean `{}`?", Self(self.0[..position].to_vec())))),
            };
            object = if let Type::Object(inner) = ty { Some(inner) } else { None };
        }
        Ok((field, ty))
    }
}

fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_$@".contains(c))
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            let dot = if position == 0 { "" } else { "." };
            match step {
                Step::Key(name) if !is_plain(name) => write!(f, "[{}]", Value::from(name.as_str()))?,
                Step::Key(name) | Step::Pattern(name) => write!(f, "{dot}{name}")?,
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Item { key, value } if is_plain(value) => write!(f, "[{key}={value}]")?,
                Step::Item { key, value } => write!(f, "[{key}={}]", Value::from(value.as_str()))?,
                Step::Each => f.write_str("[*]")?,
            }
        }
        Ok(())
    }
}

/// Splits off the text up to the closing bracket, which may be a JSON string.
fn bracketed_text(text: &str) -> Result<(Text, &str), &'static str> {
    if !text.starts_with('"') {
        let (inside, rest) = text.split_once(']').ok_or("a `[` is not closed")?;
        return Ok((inside.into(), rest));
    }
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<Text>();
    let inside = strings.next().and_then(Result::ok).ok_or("a quote is not closed")?;
    Ok((inside, text[strings.byte_offset()..].strip_prefix(']').ok_or("a `[` is not closed")?))
}

fn bracketed_step(text: &str) -> Result<(Step, &str), &'static str> {
    if text.starts_with('"') {
        return bracketed_text(text).map(|(name, rest)| (Step::Key(name), rest));
    }
    if let Some((key, value)) = text.split_once('=').filter(|(key, _)| !key.contains(']')) {
        return bracketed_text(value).map(|(value, rest)| (Step::Item { key: key.into(), value }, rest));
    }
    match bracketed_text(text)? {
        (inside, rest) if inside == "*" => Ok((Step::Each, rest)),
        (inside, rest) => match inside.parse() {
            Ok(index) => Ok((Step::Index(index), rest)),
            Err(_) => Err("brackets hold `*`, a number, `key=value` or a key in double quotes"),
        },
    }
}

fn parse_steps(mut rest: &str) -> Result<Vec<Step>, &'static str> {
    let mut steps = Vec::new();
    while steps.is_empty() || !rest.is_empty() {
        let step;
        (step, rest) = if let Some(inside) = rest.strip_prefix('[') {
            bracketed_step(inside)?
        } else {
            let from_name =
                if steps.is_empty() { rest } else { rest.strip_prefix('.').ok_or("a `.` is missing")? };
            match from_name.split_at(from_name.find(['.', '[']).unwrap_or(from_name.len())) {
                ("", _) => return Err("a name is missing"),
                (name, rest) if name.contains('*') => (Step::Pattern(name.into()), rest),
                (name, rest) => (Step::Key(name.into()), rest),
            }
        };
        steps.push(step);
    }
    Ok(steps)
}

impl FromStr for FieldPath {
    type Err = InvalidPath;

    fn from_str(text: &str) -> Result<Self, InvalidPath> {
        parse_steps(text).map(Self).map_err(|problem| InvalidPath { path: text.to_owned(), problem })
    }
}

impl TryFrom<String> for FieldPath {
    type Error = InvalidPath;

    fn try_from(text: String) -> Result<Self, InvalidPath> {
        text.parse()
    }
}

impl From<FieldPath> for String {
    fn from(path: FieldPath) -> Self {
        path.to_string()
    }
}

impl JsonSchema for FieldPath {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "FieldPath".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_prints_as_it_was_written() {
        for text in ["a", "tags.cost-*", r#"tags["a.b/c"]"#, "a[*].b[0]", "a[name=x].b", r#"a[id="/x]y"]"#] {
            assert_eq!(text.parse::<FieldPath>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn malformed_paths_are_refused() {
        for text in ["", ".a", "a.", "a..b", "a[", "a[x]", r#"a["x"#, "a[0]b"] {
            assert!(text.parse::<FieldPath>().is_err(), "{text}");
        }
    }

    #[test]
    fn an_unknown_path_names_the_nearest() {
        let item = Object { fields: vec![Field::new("count", Type::Integer)], ..Object::default() };
        let pools = Type::List { items: Box::new(Type::Object(item)), keys: vec![] };
        let root = Object { fields: vec![Field::new("pools", pools)], ..Object::default() };
        let resolve = |text: &str| text.parse::<FieldPath>().unwrap().resolve(&root);
        assert_eq!(resolve("pools[*].count").unwrap().1, &Type::Integer);
        for wrong in ["pools[*].cuont", "pools.count", "pool[*].count", "pools[*].count.x"] {
            assert!(resolve(wrong).unwrap_err().to_string().ends_with("did you mean `pools[*].count`?"));
        }
    }
}
