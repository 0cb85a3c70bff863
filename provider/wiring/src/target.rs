//! The place in `forProvider` that a `valuesFrom` entry sets.

use azure_native_catalog::{ARM_API_VERSION, Field, FieldPath, Kind, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::{Value, json};
use azure_native_manifest::displaced;

const LONGEST_PATH: usize = 1024;
const DEEPEST_PATH: usize = 32;
const APPEND: &str = "[+]";

/// An error is the problem alone, without the entry.
type Checked<T = ()> = Result<T, String>;

#[derive(Clone, Debug)]
pub(crate) struct Target {
    /// Of the list, where it appends.
    pub path: FieldPath,
    pub appends: bool,
    /// The field that each step takes, if it takes one.
    fields: Vec<Option<&'static Field>>,
    /// Of the value that it takes.
    ty: &'static Type,
}

/// A list that was made on the way, and the key by which its item was named.
pub(crate) type MadeList = (FieldPath, Option<FieldPath>);

fn has_key(item: &Value, key: &str, wanted: &str) -> bool {
    match &item[key] {
        Value::String(own) => own.eq_ignore_ascii_case(wanted),
        other => {
            !other.is_null() && serde_json::from_str::<Value>(wanted).is_ok_and(|wanted| wanted == *other)
        }
    }
}

impl Target {
    pub fn parse(kind: &'static Kind, written: &str) -> Checked<Self> {
        if written.len() > LONGEST_PATH {
            return Err(format!("the path is longer than {LONGEST_PATH} bytes"));
        }
        let (text, appends) = written.strip_suffix(APPEND).map_or((written, false), |list| (list, true));
        let path: FieldPath = text.parse().map_err(|error| format!("{error}"))?;
        let is_place = |key: &str| {
            key == ARM_API_VERSION
                || kind.place.iter().flat_map(|place| place.field.keys()).any(|own| own == *key)
        };
        match path.0.as_slice() {
            steps if steps.len() > DEEPEST_PATH => {
                return Err(format!("the path has more than {DEEPEST_PATH} steps"));
            }
            steps if steps.iter().any(|step| matches!(step, Step::Each | Step::Pattern(_))) => {
                return Err("the path must name one field, and has a wildcard".into());
            }
            [Step::Key(key), ..] if is_place(key) => {
                return Err(format!("`{key}` says where the resource is, and cannot come from valuesFrom"));
            }
            [_] if path.is_in_arm_body() => return Err("the path must name a field in armBody".into()),
            _ => {}
        }
        let mut target = Self { fields: vec![None; path.0.len()], path, appends, ty: &Type::Any };
        if !target.path.is_in_arm_body() {
            target.find_fields(kind)?;
        }
        Ok(target)
    }

    fn find_fields(&mut self, kind: &'static Kind) -> Checked {
        let resolve = |path: &FieldPath| path.resolve(&kind.body).map_err(|error| error.to_string());
        self.ty = resolve(&self.path)?.1;
        for (position, step) in self.path.0.iter().enumerate() {
            let prefix = FieldPath(self.path.0[..=position].to_vec());
            match (step, resolve(&prefix)?.0) {
                (_, Some(field)) if field.read_only => return Err(format!("only Azure sets `{prefix}`")),
                (Step::Key(key), Some(field)) if field.name == *key => self.fields[position] = Some(field),
                (Step::Item { key, .. }, _) => drop(resolve(&prefix.join_key(key))?),
                _ => {}
            }
        }
        self.ty = match self.ty {
            ty if !self.appends || *ty == Type::Any => ty,
            Type::List { items, .. } if items.innermost_object().is_none() => items,
            _ => return Err(format!("`{APPEND}` adds to a list of scalars, and `{}` is none", self.path)),
        };
        Ok(())
    }

    /// The field that the value is, or is an item of.
    pub fn field(&self) -> Option<&'static Field> {
        self.fields.last().copied().flatten()
    }

    /// Whether it is in a field that the catalog marks secret.
    pub fn is_secret(&self) -> bool {
        self.fields.iter().flatten().any(|field| field.secret)
    }

    /// The names of a list's items are in the memory, in messages and in the IDs of children.
    pub fn can_hold_a_secret(&self) -> bool {
        let is_name = matches!(self.path.0.as_slice(), [.., Step::Index(_) | Step::Item { .. }, Step::Key(key)] if key == "name");
        self.is_secret() || !(is_name || self.ty.innermost_object().is_some())
    }

    /// The value as the field takes it. The error does not quote it.
    pub fn convert(&self, value: Value) -> Checked<Value> {
        match value {
            Value::Array(items) if self.appends => {
                items.into_iter().map(|item| convert(self.ty, item)).collect()
            }
            value => convert(self.ty, value),
        }
    }

    /// The path as it holds in Azure, where items may have other positions.
    pub fn in_azure(&self, manifest: &Value) -> FieldPath {
        let step = |(position, step): (usize, &Step)| match step {
            Step::Index(_) => {
                let item = FieldPath(self.path.0[..=position].to_vec()).find(manifest);
                let name = item.and_then(|item| item["name"].as_str());
                name.map_or(Step::Each, |name| Step::Item { key: "name".into(), value: name.into() })
            }
            other => other.clone(),
        };
        FieldPath(self.path.0.iter().enumerate().map(step).collect())
    }

    /// What `at_provider` has here.
    pub fn shown<'v>(&self, manifest: &Value, at_provider: &'v Value) -> &'v Value {
        let path = self.in_azure(manifest);
        let path = if path.0.contains(&Step::Each) { &self.path } else { &path };
        path.find(at_provider).unwrap_or(&Value::Null)
    }

    /// Whether `shown` has the value already.
    pub fn is_in(&self, value: Value, shown: &Value) -> bool {
        let value = if self.appends && !value.is_array() { json!([value]) } else { value };
        displaced(&value, shown).is_empty() && (self.appends || displaced(shown, &value).is_empty())
    }

    /// Puts the value in, and makes what is missing on the way. Nothing that is there is replaced.
    pub fn set(&self, fields: &mut Fields, value: Value) -> Checked<Vec<MadeList>> {
        let mut root = Value::Object(std::mem::take(fields));
        let made = self.set_in(&mut root, value);
        if let Value::Object(changed) = root {
            *fields = changed;
        }
        made
    }

    fn set_in(&self, mut slot: &mut Value, value: Value) -> Checked<Vec<MadeList>> {
        let twice = |key: &str| format!("the manifest, or an earlier entry, also sets `{key}`");
        let (mut made, mut is_referred) = (Vec::new(), false);
        for (position, step) in self.path.0.iter().enumerate() {
            let above = || FieldPath(self.path.0[..position].to_vec());
            if slot.is_null() {
                *slot = if let Step::Key(_) = step { json!({}) } else { json!([]) };
                if let Step::Item { key, .. } = step {
                    made.push((above(), Some(FieldPath::key(key))));
                }
            }
            slot = match (step, slot) {
                (Step::Key(key), Value::Object(members)) => {
                    let other = self.other_key(position, key, members);
                    is_referred = other.is_some();
                    let adds_to_references =
                        self.appends && position + 1 == self.path.0.len() && !self.is_secret();
                    if let Some(other) = other.filter(|_| !adds_to_references) {
                        return Err(twice(&above().join_key(other).to_string()));
                    }
                    &mut members[key]
                }
                (Step::Item { key, value: wanted }, Value::Array(items)) => {
                    let found =
                        items.iter().position(|item| has_key(item, key, wanted)).unwrap_or(items.len());
                    if found == items.len() {
                        items.push(
                            json!({key: convert(self.key_type(position, key), wanted.as_str().into())?}),
                        );
                    }
                    &mut items[found]
                }
                (Step::Index(index), Value::Array(items)) => items.get_mut(*index).ok_or_else(|| {
                    format!("`{}` has no item {index}; to have one made, name it as in `[name=…]`", above())
                })?,
                _ => return Err(twice(&above().to_string())),
            };
        }
        if self.appends && slot.is_null() {
            *slot = json!([]);
            made.extend((!is_referred).then(|| (self.path.clone(), None)));
        }
        match slot {
            Value::Null => *slot = value,
            Value::Array(items) if self.appends => {
                let added = if let Value::Array(several) = value { several } else { vec![value] };
                for item in added {
                    items.extend((!item.is_null() && !items.contains(&item)).then_some(item));
                }
            }
            _ => return Err(twice(&self.path.to_string())),
        }
        Ok(made)
    }

    /// Another key of `members` that gives the same: a reference, or a tag's name in another letter case.
    fn other_key(&self, position: usize, key: &str, members: &Fields) -> Option<String> {
        let is_given = |other: &str| other != key && members.get(other).is_some_and(|value| !value.is_null());
        match self.fields[position] {
            Some(field) => field.keys().find(|other| is_given(other)),
            None if position == 1 && self.path.0[0] == Step::Key("tags".into()) => members
                .keys()
                .find(|other| other.to_lowercase() == key.to_lowercase() && is_given(other))
                .map(String::from),
            None => None,
        }
    }

    fn key_type(&self, position: usize, key: &str) -> &'static Type {
        let item =
            self.fields[..position].iter().flatten().last().and_then(|list| list.ty.innermost_object());
        item.and_then(|item| item.field(key)).map_or(&Type::Any, |field| &field.ty)
    }
}

fn convert(ty: &Type, value: Value) -> Checked<Value> {
    let parsed = |text: &str| serde_json::from_str::<Value>(text.trim()).unwrap_or_default();
    let (value, wanted) = match (ty, value) {
        (Type::Any, value) => return Ok(value),
        (ty, value @ (Value::Bool(_) | Value::Number(_))) if ty.is_string() => {
            return Ok(value.to_string().into());
        }
        (ty, value) if ty.is_string() => (Some(value).filter(Value::is_string), "text"),
        (Type::Boolean, Value::String(text)) => {
            (text.trim().to_lowercase().parse().ok().map(Value::Bool), "true or false")
        }
        (Type::Boolean, value) => (Some(value).filter(Value::is_boolean), "true or false"),
        (_, Value::String(text)) => {
            return convert(ty, Some(parsed(&text)).filter(|it| !it.is_string()).unwrap_or_default());
        }
        (Type::Integer, value) => (Some(value).filter(|it| it.as_i64().is_some()), "a whole number"),
        (Type::Number, value) => (Some(value).filter(Value::is_number), "a number"),
        (Type::List { items, .. }, Value::Array(values)) => {
            return values.into_iter().map(|it| convert(items, it)).collect();
        }
        (Type::List { .. }, _) => (None, "a list, as JSON (a path that ends in `[+]` adds one item)"),
        (_, value) => (Some(value).filter(Value::is_object), "an object, as JSON"),
    };
    value.ok_or_else(|| format!("the field takes {wanted}, and the value is not that"))
}
