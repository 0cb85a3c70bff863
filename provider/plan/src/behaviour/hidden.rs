//! What a POST answers is a secret. The planner sees only those of its texts that the manifest has too. A stand-in
//! takes the place of each other one, and only a request's body gets it back.

use std::collections::HashMap;

use azure_native_catalog::{FieldPath, Kind, ReadBy, Step, Type};
use azure_native_json::{Text, Value};

use crate::{compare::same, schema::Schema};

/// By stand-in.
#[derive(Default)]
pub(crate) struct Hidden(HashMap<Text, Text>);

impl Hidden {
    /// Both values are lifted.
    pub fn take_from(observed: &mut Value, declared: &Value, kind: &Kind) -> Self {
        let (mut hidden, root) = (Self::default(), Schema::root(&kind.body));
        let whole = (kind.behaviour.read_by == ReadBy::Post).then(FieldPath::default);
        let parts = kind.behaviour.parts.iter().filter(|part| part.is_secret()).map(|part| &part.path);
        for path in whole.iter().chain(parts) {
            let slot = path.0.iter().try_fold(&mut *observed, |value, step| match step {
                Step::Key(key) => value.get_mut(key),
                _ => None,
            });
            if let Some(value) = slot {
                hidden.take(root.at(path), value, path.find(declared).unwrap_or(&Value::Null), path);
            }
        }
        hidden
    }

    fn take(&mut self, schema: Schema, observed: &mut Value, declared: &Value, path: &FieldPath) {
        match observed {
            Value::Object(members) => {
                let declared = declared.as_object().into_iter().flatten();
                let by_key: HashMap<_, _> =
                    declared.map(|(key, it)| (key.to_ascii_lowercase(), it)).collect();
                for (key, value) in members.iter_mut() {
                    // A secret field has protections of its own, and a name says what changed.
                    if !schema.field(key).is_some_and(|field| field.secret || key == "name") {
                        let declared = by_key.get(&key.to_ascii_lowercase()).copied().unwrap_or(&Value::Null);
                        self.take(schema.member(key), value, declared, &path.join_key(key));
                    }
                }
            }
            Value::Array(items) => {
                let name = |item: &Value| item["name"].as_str().map(str::to_lowercase);
                let by_name: HashMap<_, _> = declared
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(|it| Some((name(it)?, it)))
                    .collect();
                for (index, item) in items.iter_mut().enumerate() {
                    let (step, declared) = match (name(item), item["name"].as_str()) {
                        (Some(folded), Some(name)) => (
                            Step::Item { key: "name".into(), value: name.into() },
                            by_name.get(&folded).copied().unwrap_or(&Value::Null),
                        ),
                        _ => (Step::Index(index), &declared[index]),
                    };
                    self.take(schema.item(), item, declared, &path.join(step));
                }
            }
            Value::String(text) if text.is_empty() || matches!(schema.ty, Type::Enum { .. }) => {}
            Value::String(_) if same(schema.ty, declared, observed) => {}
            Value::String(text) => {
                let stand_in = Text::from(format!("(secret at {path})"));
                self.0.insert(stand_in.clone(), std::mem::replace(text, stand_in));
            }
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn put_back(&self, body: &mut Value) {
        match body {
            Value::Object(members) => members.values_mut().for_each(|value| self.put_back(value)),
            Value::Array(items) => items.iter_mut().for_each(|item| self.put_back(item)),
            Value::String(text) => self.0.get(text).into_iter().for_each(|real| text.clone_from(real)),
            _ => {}
        }
    }
}
