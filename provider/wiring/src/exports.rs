//! What the connection secret and the ConfigMap hold: the kind's own keys, then `spec.outputs`.

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::{ConnectionDetail, ConnectionSource, Field, FieldPath, Step, did_you_mean};
use azure_native_contract::{Fields, ManagedSpec, Output};
use azure_native_json::{Value, json};
use azure_native_plan::{Concealed, Secrets, Shape, holds};
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::template;

const MOST_OUTPUTS: usize = 256;
const LONGEST_KEY: usize = 253;

/// Two values that every function takes. A template that gives the same for both does not use the value.
const PROBES: [&str; 2] = ["YQ==", "YmJiYg=="];

pub type Details = BTreeMap<String, Vec<u8>>;

/// What the manifest gives, lifted.
pub struct Declared<'a> {
    pub for_provider: &'a Fields,
    pub init_provider: &'a Fields,
    pub secrets: Option<&'a Secrets>,
    /// Whether Azure has the value that `forProvider` declares at this path.
    pub is_applied: &'a dyn Fn(&FieldPath) -> bool,
}

/// One resource's keys, from one read.
pub struct Exporter<'a> {
    shape: &'a Shape,
    outputs: &'a [Output],
    concealed: &'a Concealed,
    /// The kind's keys whose conditions hold of the resource.
    own: Vec<&'a ConnectionDetail>,
    with_secrets: Value,
    /// The same without them.
    typed: Value,
    at_provider: Value,
}

#[derive(Default)]
pub struct Exports {
    pub secret: Details,
    /// The keys into which no secret goes.
    pub public: BTreeMap<String, String>,
    /// The outputs that have no value: each one's key, and a condition's message.
    pub problems: Vec<(String, String)>,
    /// The kind's keys whose own values are not at hand: the Secret has only what an output made of them.
    overwritten: BTreeSet<String>,
}

impl Exports {
    /// The outputs that have no value, or nowhere to go, as messages.
    pub fn problems_for(&self, spec: &ManagedSpec) -> Vec<String> {
        let has_secret = spec.write_connection_secret_to_ref.is_some();
        let hint = if has_secret { "" } else { " (keys and actions need writeConnectionSecretToRef)" };
        let failed = self.problems.iter().map(|(_, problem)| format!("{problem}{hint}"));
        let is_lost =
            |key: &&String| !has_secret && self.secret.contains_key(*key) && !self.public.contains_key(*key);
        let lost = spec.outputs.iter().map(|output| &output.key).filter(is_lost);
        failed
            .chain(lost.map(|key| {
                format!("the output {key:?} has a secret in it, and needs writeConnectionSecretToRef")
            }))
            .collect()
    }

    /// What to say if something that the spec asks for is not written, since it would be empty.
    pub fn remark_for(&self, spec: &ManagedSpec) -> Option<String> {
        let empty = |what: &str, name: &str, keys: &str| {
            format!(
                "The {what} {name:?} would be empty, and is not written: the resource has no {keys}. Add some with spec.outputs"
            )
        };
        match (&spec.write_connection_secret_to_ref, &spec.write_config_map_to_ref) {
            (Some(secret), _) if self.secret.is_empty() => Some(empty("Secret", &secret.name, "keys")),
            (_, Some(map)) if self.public.is_empty() => {
                Some(empty("ConfigMap", &map.name, "keys that are no secrets"))
            }
            (None, None) => {
                Some("spec.outputs needs writeConnectionSecretToRef or writeConfigMapToRef".into())
            }
            _ => None,
        }
    }
}

fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.into()),
        other => Some(other.to_string()),
    }
}

fn as_context(details: &Details) -> Value {
    details.iter().filter_map(|(key, bytes)| Some((key, str::from_utf8(bytes).ok()?))).collect()
}

fn is_key(key: &str) -> bool {
    (1..=LONGEST_KEY).contains(&key.len())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter))
        && key != "."
        && !key.starts_with("..")
}

impl<'a> Exporter<'a> {
    pub fn new(shape: &'a Shape, body: &Value, concealed: &'a Concealed, outputs: &'a [Output]) -> Self {
        let (kind, shown) = (shape.kind(), concealed.strip(shape, body));
        let with_secrets = Value::Object(azure_native_plan::with_secrets(kind, body));
        let applies = |detail: &&ConnectionDetail| {
            detail.when.as_ref().is_none_or(|when| holds(when, when.path.find(&with_secrets)))
        };
        Self {
            own: kind.connection.iter().filter(applies).collect(),
            typed: azure_native_plan::at_provider(kind, &shown).into(),
            at_provider: shape.at_provider(&shown).into(),
            with_secrets,
            shape,
            outputs,
            concealed,
        }
    }

    /// The actions to call for the Secret. Each only reads.
    pub fn actions(&self) -> BTreeSet<&'a str> {
        let own = self.own.iter().copied().filter_map(action_of);
        let outputs = self.outputs.iter().take(MOST_OUTPUTS).filter_map(|output| output.action.as_deref());
        own.chain(outputs.filter_map(|asked| self.action(asked).ok())).collect()
    }

    /// It differs when answers that were enough may no longer be.
    pub fn recipe(&self) -> String {
        format!("{:?}", (&self.own, self.outputs))
    }

    /// As the catalog spells it.
    fn action(&self, asked: &'a str) -> Result<&'a str, String> {
        let kind = self.shape.whole_kind();
        if kind.is_generic() {
            let noun = asked.strip_prefix("list").unwrap_or_default();
            let only_reads = !noun.is_empty() && noun.chars().all(|letter| letter.is_ascii_alphabetic());
            let refusal = "for a type that the catalog lacks, the action must match `list[A-Za-z]+`";
            return if only_reads { Ok(asked) } else { Err(refusal.into()) };
        }
        let known =
            || kind.connection.iter().filter_map(action_of).chain(kind.actions.iter().map(String::as_str));
        known().find(|known| known.eq_ignore_ascii_case(asked)).ok_or_else(|| {
            let hint = did_you_mean(asked, known());
            format!(
                "{asked:?} is not among the actions of {} that only read and need no input{hint}",
                kind.name.kind
            )
        })
    }

    /// `answers` are by action. What the Secret has `published` stands in for an answer that is not there.
    pub fn export(
        &self,
        declared: &Declared,
        answers: &BTreeMap<&str, Value>,
        published: Option<&Details>,
    ) -> Exports {
        let mut exports = Exports::default();
        let earlier = |key: &str| published.and_then(|published| published.get(key)).cloned();
        let first_output = |key: &str| self.outputs.iter().position(|output| output.key == key);
        for detail @ ConnectionDetail { key, from, .. } in self.own.iter().copied() {
            let (secret, public) = match from {
                ConnectionSource::Literal(text) => (None, Some(text.clone())),
                ConnectionSource::Observed(path) => {
                    let [all, shown] = [&self.with_secrets, &self.typed].map(|it| as_text(path.find(it)?));
                    (all.clone().map(String::into_bytes), shown.filter(|shown| all.as_ref() == Some(shown)))
                }
                ConnectionSource::Declared(path) => self.declared(declared, path, earlier(key).is_some()),
                ConnectionSource::Template(text) => match self.render(text, None, &exports) {
                    Ok(Some((secret, public))) => (Some(secret.into_bytes()), public),
                    Ok(None) | Err(_) => (None, None),
                },
                ConnectionSource::Action { action, path, base64 } => {
                    let text = answers.get(action.as_str()).and_then(|answer| as_text(path.find(answer)?));
                    (
                        text.and_then(|it| {
                            if *base64 { BASE64_STANDARD.decode(it).ok() } else { Some(it.into()) }
                        }),
                        None,
                    )
                }
            };
            let secret = secret.or_else(|| public.clone().map(String::into_bytes));
            let is_unasked = action_of(detail).is_some_and(|action| !answers.contains_key(action));
            if secret.is_none() && first_output(key).is_some() && (is_unasked || earlier(key).is_some()) {
                exports.overwritten.insert(key.clone());
            }
            exports.secret.extend(secret.or_else(|| earlier(key)).map(|secret| (key.clone(), secret)));
            exports.public.extend(public.map(|public| (key.clone(), public)));
        }
        for (index, output) in self.outputs.iter().enumerate().take(MOST_OUTPUTS + 1) {
            let value =
                self.check(index, output).and_then(|path| self.output(output, path, answers, &exports));
            let key = output.key.clone();
            if first_output(&key) == Some(index) {
                // The kind's own value goes even if the output fails, which then keeps its last one.
                exports.secret.remove(&key);
                exports.public.remove(&key);
                exports.overwritten.remove(&key);
            }
            let value = value.and_then(|value| match value {
                Some((secret, public)) => Ok((secret.into_bytes(), public)),
                None => Ok((earlier(&key).ok_or("its action has given it no value")?, None)),
            });
            match value {
                Ok((secret, public)) => {
                    exports.public.extend(public.map(|public| (key.clone(), public)));
                    exports.secret.insert(key, secret);
                }
                Err(problem) => {
                    let shown: String = key.chars().take(LONGEST_KEY).collect();
                    exports.problems.push((key, format!("spec.outputs[{index}] ({shown:?}): {problem}")));
                }
            }
        }
        exports
    }

    /// The mistakes in the outputs that no answer of Azure's can mend.
    pub fn mistakes(&self) -> Vec<String> {
        let outputs = self.outputs.iter().enumerate().take(MOST_OUTPUTS + 1);
        let mistake = |(index, output): (usize, &Output)| {
            Some(format!("spec.outputs[{index}] ({:?}): {}", output.key, self.check(index, output).err()?))
        };
        outputs.filter_map(mistake).collect()
    }

    fn check(&self, index: usize, output: &'a Output) -> Result<Option<FieldPath>, String> {
        if index >= MOST_OUTPUTS {
            return Err(format!("there are more than {MOST_OUTPUTS} outputs"));
        } else if !is_key(&output.key) {
            return Err("a key takes only letters, digits, `-`, `.` and `_`".into());
        } else if self.outputs[..index].iter().any(|other| other.key == output.key) {
            return Err("an earlier output has this key".into());
        } else if output.field_path.is_none() && output.template.is_none() {
            return Err("it needs a fieldPath or a template".into());
        }
        output.action.as_deref().map(|asked| self.action(asked)).transpose()?;
        output.template.as_deref().map(template::check).transpose().map_err(|error| error.to_string())?;
        let path = output
            .field_path
            .as_deref()
            .map(str::parse::<FieldPath>)
            .transpose()
            .map_err(|it| it.to_string())?;
        if let Some(path) = path.as_ref().filter(|path| output.action.is_none() && !path.is_in_arm_body()) {
            path.resolve(&self.shape.whole_kind().body).map_err(|error| error.to_string())?;
        }
        Ok(path)
    }

    /// The value for the Secret, and that for the ConfigMap; `None` if it rests on an action that was not called.
    fn output(
        &self,
        output: &'a Output,
        path: Option<FieldPath>,
        answers: &BTreeMap<&str, Value>,
        so_far: &Exports,
    ) -> Result<Option<(String, Option<String>)>, String> {
        let (root, name) = match output.action.as_deref().map(|asked| self.action(asked)).transpose()? {
            Some(action) => match answers.get(action) {
                Some(answer) => (answer, format!("the answer to {action}")),
                None => return Ok(None),
            },
            None => (&self.at_provider, "status.atProvider".to_owned()),
        };
        let value = match path {
            Some(path) => Some(
                path.find(root)
                    .filter(|it| !it.is_null())
                    .ok_or_else(|| format!("{name} has no `{path}`"))?,
            ),
            None => output.action.as_ref().map(|_| root),
        };
        let (secret, public) = match &output.template {
            Some(text) => match self.render(text, value, so_far).map_err(|error| error.to_string())? {
                Some(rendered) => rendered,
                None => return Ok(None),
            },
            None => value.and_then(as_text).map(|text| (text.clone(), Some(text))).unwrap_or_default(),
        };
        Ok(Some((secret, public.filter(|_| output.action.is_none()))))
    }

    /// It is public if it comes out the same with no secret in its context. `None` if it uses an overwritten key.
    fn render(
        &self,
        text: &str,
        value: Option<&Value>,
        so_far: &Exports,
    ) -> Result<Option<(String, Option<String>)>, template::Error> {
        let with = |keys: Value| {
            let (at_provider, value) = (self.at_provider.clone(), value.cloned().unwrap_or_default());
            let context = [("atProvider", at_provider), ("keys", keys), ("value", value)];
            template::render(text, &Value::from_iter(context))
        };
        let probed = |probe: &str| {
            let mut keys = as_context(&so_far.secret);
            for key in &so_far.overwritten {
                keys[key] = probe.into();
            }
            with(keys)
        };
        let secret = probed(PROBES[0])?;
        if !so_far.overwritten.is_empty() && probed(PROBES[1])? != secret {
            return Ok(None);
        }
        let public = with(json!(so_far.public)).ok().filter(|public| *public == secret);
        Ok(Some((secret, public)))
    }

    fn declared(
        &self,
        declared: &Declared,
        path: &FieldPath,
        is_published: bool,
    ) -> (Option<Vec<u8>>, Option<String>) {
        let value_in = |fields: &Fields| {
            let (Step::Key(name), parents) = path.0.split_last()? else { return None };
            let fields = Value::Object(fields.clone());
            let parent = FieldPath(parents.to_vec()).find(&fields)?;
            if let Some(at) = parent.get(Field::secret_ref_of(name)) {
                let secret = declared.secrets?.get(at["name"].as_str()?)?;
                return Some((Some(secret.data.get(at["key"].as_str()?)?.clone()), None));
            }
            Some(match self.concealed.behind(parent.get(name)?) {
                Some(secret) => (Some(as_text(secret)?.into_bytes()), None),
                None => (None, Some(as_text(parent.get(name)?)?)),
            })
        };
        let own = value_in(declared.for_provider);
        if !is_published {
            return own.or_else(|| value_in(declared.init_provider)).unwrap_or_default();
        }
        // A new password that Azure does not have must not replace one that works.
        let shown = || (None, path.find(&self.typed).and_then(as_text));
        own.filter(|_| (declared.is_applied)(path)).unwrap_or_else(shown)
    }
}

fn action_of(detail: &ConnectionDetail) -> Option<&str> {
    if let ConnectionSource::Action { action, .. } = &detail.from { Some(action) } else { None }
}
