//! Checks an object's names and types against its CRD, as the API server would.

use std::fmt;

use azure_native_catalog::{Field, FieldPath, Step, did_you_mean};
use azure_native_json::{Fields, Value, json};

const FREE_FORM: &str = "x-kubernetes-preserve-unknown-fields";

pub struct Problem {
    pub path: FieldPath,
    message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

/// The schema of a CRD's objects.
pub struct Schema {
    root: Value,
    /// Of `atProvider`.
    observed: Value,
}

impl Schema {
    pub fn of(crd: &serde_json::Value) -> Self {
        let mut root = Value::from(&crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]);
        let observed = root["properties"]["status"]["properties"]["atProvider"].take();
        // A CRD says nothing of metadata. The status is the provider's, and may be a later release's.
        root["properties"]["metadata"] = metadata();
        root["required"] = json!(["metadata", "spec"]);
        root["properties"]["status"] = json!({FREE_FORM: true});
        for name in ["apiVersion", "kind"] {
            root["properties"][name] = json!({"type": "string"});
        }
        Self { root, observed }
    }

    /// Also does to `object` what the API server does: it drops nulls, and reads `3.0` as `3`.
    pub fn check(&self, object: &mut Value) -> Vec<Problem> {
        let mut checker = Checker { schema: self, path: FieldPath::default(), problems: Vec::new() };
        checker.value(&self.root, object);
        checker.problems
    }
}

fn metadata() -> Value {
    let text = json!({"type": "string"});
    let texts = json!({"type": "object", "additionalProperties": text});
    let mut schema = json!({
        "type": "object",
        "required": ["name"],
        "properties": {"name": text, "namespace": text, "labels": texts, "annotations": texts},
    });
    let others = "creationTimestamp deletionGracePeriodSeconds deletionTimestamp finalizers generateName generation \
                  managedFields ownerReferences resourceVersion selfLink uid";
    others.split(' ').for_each(|name| schema["properties"][name] = json!({FREE_FORM: true}));
    schema
}

struct Checker<'a> {
    schema: &'a Schema,
    path: FieldPath,
    problems: Vec<Problem>,
}

impl Checker<'_> {
    fn report(&mut self, message: String) {
        self.problems.push(Problem { path: self.path.clone(), message });
    }

    fn at(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.path.0.push(step);
        check(self);
        self.path.0.pop();
    }

    fn value(&mut self, schema: &Value, value: &mut Value) {
        match (schema["type"].as_str(), &mut *value) {
            (Some("object"), Value::Object(fields)) => self.object(schema, fields),
            (Some("array"), Value::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.at(Step::Index(index), |checker| checker.value(&schema["items"], item));
                }
            }
            (Some("string"), Value::String(text)) => self.choice(schema, text),
            (Some("integer"), Value::Number(number)) if number.is_i64() => {}
            (Some("integer"), Value::Number(number)) if whole(number).is_some() => {
                *value = json!(whole(number))
            }
            (Some("number"), Value::Number(_)) | (Some("boolean"), Value::Bool(_)) | (None, _) => {}
            (Some(expected), _) => self.report(mismatch(expected, value)),
        }
    }

    fn choice(&mut self, schema: &Value, text: &str) {
        let choices: Vec<_> = strings(&schema["enum"]).collect();
        if !choices.is_empty() && !choices.contains(&text) {
            self.report(format!(
                "{text:?} is not one of {}{}",
                choices.join(", "),
                did_you_mean(text, &choices)
            ));
        }
    }

    fn object(&mut self, schema: &Value, fields: &mut Fields) {
        fields.retain(|_, value| !value.is_null());
        let mut has_unknown = false;
        for (name, value) in fields.iter_mut() {
            self.at(Step::Key(name.into()), |checker| {
                match schema["properties"].get(name).or(schema.get("additionalProperties")) {
                    Some(schema) => checker.value(schema, value),
                    None if schema[FREE_FORM] == true => {}
                    None => {
                        has_unknown = true;
                        checker.report(checker.unknown(schema, name));
                    }
                }
            });
        }
        // A misspelt name is one mistake, not two.
        for name in strings(&schema["required"]).filter(|name| !has_unknown && !fields.contains_key(*name)) {
            self.at(Step::Key(name.into()), |checker| checker.report("this field is required".into()));
        }
    }

    fn unknown(&self, parent: &Value, name: &str) -> String {
        let known = || parent["properties"].as_object().into_iter().flat_map(Fields::keys);
        let secret_ref = Field::secret_ref_of(name);
        let declared = &self.schema.root["properties"]["spec"]["properties"]["forProvider"];
        let stem =
            ["SecretRef", "Ref", "Refs", "Selector"].into_iter().find_map(|end| name.strip_suffix(end));
        let is_plain = |stem: &&str| {
            known().any(|key| key == stem) && !known().any(|key| *key == format!("{stem}Selector"))
        };
        match (self.path.to_string().as_str(), name) {
            _ if known().any(|key| *key == secret_ref) => {
                format!("this is a secret; give it as `{secret_ref}`")
            }
            (_, "properties") => "no such field; what ARM has in `properties` stands one level up".into(),
            ("spec.forProvider.name", _) => {
                "no such field; the name is `metadata.name`, or the annotation `crossplane.io/external-name`"
                    .into()
            }
            ("spec.deletionPolicy", _) => {
                "no such field; to keep the resource, leave `Delete` out of `managementPolicies`".into()
            }
            (path, _) if path == format!("spec.{name}") && declared["properties"].get(name).is_some() => {
                "no such field here; it belongs in `forProvider`".into()
            }
            (path, _)
                if let Some(stem) =
                    stem.filter(is_plain).filter(|_| path.starts_with("spec.forProvider.")) =>
            {
                format!("no such field; to take `{stem}` from elsewhere, use `spec.valuesFrom`")
            }
            _ if self.is_observed() => "only Azure sets this field; it appears in `status.atProvider`".into(),
            _ => format!("no such field{}", did_you_mean(name, known())),
        }
    }

    /// Whether `atProvider` has what `forProvider` lacks here.
    fn is_observed(&self) -> bool {
        let Some(steps) = self.path.0.strip_prefix(&["spec", "forProvider"].map(|key| Step::Key(key.into())))
        else {
            return false;
        };
        let found = steps.iter().try_fold(&self.schema.observed, |schema, step| match step {
            Step::Key(name) => schema["properties"].get(name).or(schema.get("additionalProperties")),
            _ => schema.get("items"),
        });
        found.is_some()
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// A float with no fraction, small enough to be exact.
fn whole(number: &azure_native_json::Number) -> Option<i64> {
    number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 9e15).map(|float| float as i64)
}

/// Never quotes a string, which may be a secret in the wrong place.
fn mismatch(expected: &str, found: &Value) -> String {
    let wanted = match expected {
        "object" => "an object",
        "array" => "a list",
        "integer" => "a whole number",
        "number" => "a number",
        "boolean" => "true or false",
        _ => "a string",
    };
    let is_quoted = |text: &str| match expected {
        "boolean" => text.parse::<bool>().is_ok(),
        "integer" | "number" => text.parse::<azure_native_json::Number>().is_ok(),
        _ => false,
    };
    let found = match found {
        Value::Bool(_) | Value::Number(_) if expected == "string" => {
            format!("YAML reads this as {found}; put it in quotes")
        }
        Value::Number(_) if expected == "integer" => format!("{found} has a fraction or passes 64 bits"),
        Value::Bool(_) | Value::Number(_) | Value::Null => format!("this is {found}"),
        Value::String(text) if is_quoted(text) => "this is a string; write it without quotes".into(),
        Value::String(_) => "this is a string".into(),
        Value::Array(_) => "this is a list".into(),
        Value::Object(_) => "this is an object".into(),
    };
    format!("it must be {wanted}, and {found}")
}
