//! Values that come from a Secret, at fields that are not secret by themselves.
//!
//! The planner never sees one. A stand-in takes its place, in the manifest and in Azure's answer, so it is
//! compared and remembered like any value, and only a request's body gets it back.

use std::{
    borrow::Cow,
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use azure_native_catalog::{ARM_BODY, Field, FieldPath, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value, json};
use sha2::{Digest, Sha256};

use super::{Shape, paths::in_arm_body};
use crate::{
    Desired, Difference, Memory, Plan, PlanError, SecretData, Secrets, Situation,
    codec::lower,
    compare::{Known, marks, same},
    schema::Schema,
    secret::{PLACEHOLDER, is_masked, is_valueless},
};

const STAND_IN: &str = "(secret:";

/// A shorter value would be found inside ordinary words.
const SHORTEST_ECHO: usize = 8;

/// Each watched path costs a search of the answer.
const MOST_ECHOES: usize = 256;

#[derive(Clone, Default)]
pub struct Concealed {
    /// By stand-in. One that is not known is null.
    values: BTreeMap<String, Value>,
    /// Where Azure may show one, each with the salts of the Secrets that it may be from.
    watched: BTreeMap<FieldPath, Vec<String>>,
}

impl fmt::Debug for Concealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.watched.keys()).finish()
    }
}

fn text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::Borrowed)
}

/// The salt is a Secret's UID. It is never stored, so the memory gives no way to test a guess.
fn stand_in(salt: &str, value: &Value) -> String {
    let hash = Sha256::digest(json!([salt, text(value)]).to_string());
    let hash = hash[..8].iter().fold(0_u64, |hash, byte| hash << 8 | u64::from(*byte));
    format!("{STAND_IN}{hash:016x})")
}

pub(super) fn has_stand_in(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_stand_in),
        Value::Object(members) => members.values().any(has_stand_in),
        _ => value.as_str().is_some_and(Concealed::is_stand_in),
    }
}

fn each_scalar(value: &mut Value, visit: &mut dyn FnMut(&mut Value)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_scalar(item, visit)),
        Value::Object(members) => members.values_mut().for_each(|member| each_scalar(member, visit)),
        _ => visit(value),
    }
}

/// Visits the scalars at and below a path into an ARM body. In doubt, a key or an item is the one meant.
fn each_at(value: &mut Value, steps: &[Step], visit: &mut dyn FnMut(&mut Value)) {
    let Some((step, rest)) = steps.split_first() else { return each_scalar(value, visit) };
    let is_meant = |item: &Value| match step {
        Step::Item { key, value } => item.get(key).or(item["properties"].get(key)).is_none_or(|own| {
            let own = text(own).to_lowercase();
            own == value.to_lowercase() || own.ends_with(&format!("/{}", value.to_lowercase()))
        }),
        _ => true,
    };
    match (step, value) {
        (Step::Key(key), Value::Object(members)) => {
            let named = members.iter_mut().filter(|(own, _)| own.eq_ignore_ascii_case(key));
            named.for_each(|(_, member)| each_at(member, rest, visit));
        }
        (_, Value::Array(items)) => {
            items.iter_mut().filter(|item| is_meant(item)).for_each(|item| each_at(item, rest, visit));
        }
        _ => {}
    }
}

fn scalars_at(body: &mut Value, steps: &[Step]) -> Vec<Value> {
    let mut found = Vec::new();
    each_at(body, steps, &mut |value| found.extend((!is_valueless(value)).then(|| value.clone())));
    found
}

fn wire_steps(shape: &Shape, path: &FieldPath) -> Vec<Step> {
    let mut wire = if path.is_in_arm_body() { path.clone() } else { in_arm_body(shape.kind(), path) };
    wire.0.split_off(1)
}

fn scalar_type<'s>(shape: &'s Shape, path: &FieldPath) -> &'s Type {
    let schema = Schema::root(&shape.kind().body).at(path);
    let ty = if matches!(schema.ty, Type::List { .. }) { schema.item().ty } else { schema.ty };
    if ty.is_string() { ty } else { &Type::Any }
}

impl Concealed {
    pub fn is_stand_in(text: &str) -> bool {
        text.starts_with(STAND_IN)
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.watched.is_empty()
    }

    /// The value with a stand-in for each of its scalars.
    pub fn conceal(&mut self, salt: &str, mut value: Value) -> Value {
        each_scalar(&mut value, &mut |scalar| {
            let stand_in = stand_in(salt, scalar);
            self.values.insert(stand_in.clone(), std::mem::replace(scalar, stand_in.into()));
        });
        value
    }

    /// Whatever Azure has at `path` is a secret. There is no salt where the Secret is not known.
    pub fn watch(&mut self, path: FieldPath, salt: Option<&str>) {
        self.watched.entry(path).or_default().extend(salt.filter(|salt| !salt.is_empty()).map(str::to_owned));
    }

    /// The value that a stand-in stands for.
    pub fn behind(&self, value: &Value) -> Option<&Value> {
        self.values.get(value.as_str()?)
    }

    /// The values, for masking them in messages.
    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.values.values().filter(|value| !value.is_null()).map(text)
    }

    /// Azure's answer with nothing at the watched paths.
    pub fn strip<'b>(&self, shape: &Shape, body: &'b Value) -> Cow<'b, Value> {
        let mut body = Cow::Borrowed(body);
        for path in self.watched.keys() {
            each_at(body.to_mut(), &wire_steps(shape, path), &mut |value| *value = Value::Null);
        }
        body
    }

    /// What Azure has at the watched paths, which it may quote in an error.
    pub fn observed(&self, shape: &Shape, body: &Value) -> Vec<String> {
        let mut body = body.clone();
        let at = |path| scalars_at(&mut body, &wire_steps(shape, path));
        self.watched.keys().flat_map(at).map(|value| text(&value).into_owned()).collect()
    }

    /// The paths that are not watched, and at which Azure repeats one of `secrets`.
    pub fn echoes(&self, shape: &Shape, body: &Value, secrets: &[String]) -> Vec<FieldPath> {
        let secrets: Vec<_> =
            secrets.iter().map(|it| it.trim()).filter(|it| it.len() >= SHORTEST_ECHO).collect();
        let mut found = Vec::new();
        if !secrets.is_empty() {
            find_echoes(&self.strip(shape, body), &mut FieldPath::key(ARM_BODY), &secrets, &mut found);
        }
        covering(found)
    }

    /// Whether Azure has anything at `path` that the manifest does not have in clear. `declared` is lifted.
    pub fn is_still_there(shape: &Shape, body: &Value, declared: &Fields, path: &FieldPath) -> bool {
        let (steps, ty) = (wire_steps(shape, path), scalar_type(shape, path));
        let declared = scalars_at(&mut on_the_wire(shape, declared), &steps);
        let declared = Known::new(declared, |ours| marks::declared(Schema::ANY, ours));
        (scalars_at(&mut body.clone(), &steps).iter())
            .any(|theirs| declared.find(|| marks::observed(theirs), |ours| same(ty, ours, theirs)).is_none())
    }

    /// [`Shape::plan`], for a manifest that has stand-ins.
    pub fn plan(
        &self,
        shape: &Shape,
        desired: &Desired,
        situation: &Situation,
        earlier: Option<&Value>,
    ) -> Result<Plan, PlanError> {
        if self.is_empty() {
            return shape.plan(desired, situation, earlier);
        }
        let (mut all, mut declared) = (self.clone(), on_the_wire(shape, desired.for_provider));
        let [observed, earlier] = [situation.observed, earlier]
            .map(|body| Some(all.with_stand_ins(shape, body?.clone(), &mut declared, situation.memory)));
        let (mut fields, mut secrets) =
            (desired.for_provider.clone(), desired.secrets.cloned().unwrap_or_default());
        all.refer_to_secrets(Schema::root(&shape.kind().body), &mut fields, &mut secrets);
        let desired =
            Desired { for_provider: &fields, secrets: desired.secrets.and(Some(&secrets)), ..*desired };
        let situation = Situation { observed: observed.as_ref(), ..*situation };
        let mut plan = shape.plan(&desired, &situation, earlier.as_ref())?;
        for write in &mut plan.writes {
            write.body.iter_mut().for_each(|body| all.reveal(body));
            write.redacted_body.iter_mut().for_each(show_placeholders);
        }
        let differences = (plan.writes.iter_mut().flat_map(|write| &mut write.changes))
            .chain(plan.differences.iter_mut().chain(&mut plan.unconfirmed))
            .chain(plan.unkept.iter_mut().map(|it| &mut it.difference))
            .chain(plan.throttled.iter_mut().map(|it| &mut it.difference))
            .chain(plan.restricted.iter_mut().map(|it| &mut it.difference));
        differences.for_each(word_as_secret);
        Ok(plan)
    }

    /// [`Shape::memory_of_applied`], for a manifest that has stand-ins.
    pub fn memory_of_applied(&self, shape: &Shape, previous: &Desired) -> Result<Memory, PlanError> {
        let mut fields = previous.for_provider.clone();
        self.refer_to_secrets(Schema::root(&shape.kind().body), &mut fields, &mut Secrets::new());
        shape.memory_of_applied(&Desired { for_provider: &fields, ..*previous })
    }

    /// What the manifest has in clear stays. What means the same as a declared secret gets its stand-in.
    fn with_stand_ins(
        &mut self,
        shape: &Shape,
        mut body: Value,
        declared: &mut Value,
        memory: &Memory,
    ) -> Value {
        let Self { values, watched } = self;
        let labels = LazyCell::new(|| {
            let steps = memory.entries.keys().flat_map(|path| &path.0);
            let labels =
                steps.filter_map(|it| if let Step::Item { value, .. } = it { Some(value) } else { None });
            labels.collect::<BTreeSet<_>>()
        });
        for (path, salts) in &*watched {
            let (steps, ty) = (wire_steps(shape, path), scalar_type(shape, path));
            let ours = Known::new(scalars_at(declared, &steps), |ours| {
                marks::declared(Schema::ANY, ours.as_str().and_then(|text| values.get(text)).unwrap_or(ours))
            });
            each_at(&mut body, &steps, &mut |theirs| {
                let behind = |value: &Value| value.as_str().and_then(|text| values.get(text));
                match ours
                    .find(|| marks::observed(theirs), |ours| same(ty, behind(ours).unwrap_or(ours), theirs))
                {
                    Some(ours) if has_stand_in(ours) => theirs.clone_from(ours),
                    None if !is_valueless(theirs) && !is_masked(theirs) && behind(theirs).is_none() => {
                        let stand_in = earlier_stand_in(theirs, salts, |it| labels.contains(&Text::from(it)))
                            .unwrap_or_else(|| format!("{STAND_IN}azure-{})", values.len()));
                        values.insert(stand_in.clone(), std::mem::replace(theirs, stand_in.into()));
                    }
                    _ => {}
                }
            });
        }
        body
    }

    /// A field that is secret by itself is declared by reference, here to a Secret that is made up for it.
    fn refer_to_secrets(&self, schema: Schema, fields: &mut Fields, secrets: &mut Secrets) {
        for (key, mut value) in std::mem::take(fields) {
            match schema.field(&key).filter(|field| field.secret && has_stand_in(&value)) {
                Some(field) => {
                    let name = stand_in("", &value);
                    self.reveal(&mut value);
                    secrets.insert(
                        name.clone(),
                        SecretData { uid: String::new(), data: secret_data(field, &value) },
                    );
                    fields.insert(Field::secret_ref_of(&key), json!({"name": name, "key": ""}));
                }
                None => {
                    self.refer_below(schema.member(&key), &mut value, secrets);
                    fields.insert(key, value);
                }
            }
        }
    }

    fn refer_below(&self, schema: Schema, value: &mut Value, secrets: &mut Secrets) {
        match value {
            Value::Object(members) => self.refer_to_secrets(schema, members, secrets),
            Value::Array(items) => {
                items.iter_mut().for_each(|item| self.refer_below(schema.item(), item, secrets))
            }
            _ => {}
        }
    }

    fn reveal(&self, value: &mut Value) {
        each_scalar(value, &mut |scalar| {
            if let Some(behind) = self.behind(scalar) {
                scalar.clone_from(behind);
            }
        });
    }
}

fn on_the_wire(shape: &Shape, declared: &Fields) -> Value {
    lower(&shape.kind().body, &declared.clone().into(), None).unwrap_or_default()
}

/// The stand-in that a value had when it was declared. In a shared list the memory knows our items by it.
fn earlier_stand_in(
    value: &Value,
    salts: &[String],
    is_remembered: impl Fn(&String) -> bool,
) -> Option<String> {
    let stand_ins = || salts.iter().map(|salt| stand_in(salt, value));
    stand_ins().find(|it| salts.len() > 1 && is_remembered(it)).or_else(|| stand_ins().next())
}

/// As [`crate::secret::reveal`] reads it.
fn secret_data(field: &Field, value: &Value) -> BTreeMap<String, Vec<u8>> {
    let bytes = |ty: &Type, value: &Value| match ty.is_string()
        || (*ty == Type::Any && Schema::of(&field.ty).is_map())
    {
        true => text(value).into_owned().into_bytes(),
        false => value.to_string().into_bytes(),
    };
    match (&field.ty, value) {
        (Type::Map(ty), Value::Object(entries)) => {
            entries.iter().map(|(key, it)| (key.into(), bytes(ty, it))).collect()
        }
        (ty, value) => [(String::new(), bytes(ty, value))].into(),
    }
}

/// At most [`MOST_ECHOES`] paths that cover all of these: first in every item of their lists, and then further up.
fn covering(mut paths: Vec<FieldPath>) -> Vec<FieldPath> {
    let mut depth = paths.iter().map(|path| path.0.len()).max().unwrap_or_default();
    while paths.len() > MOST_ECHOES {
        let widened = |path: &FieldPath| {
            let step = |step: &Step| if let Step::Item { .. } = step { Step::Each } else { step.clone() };
            FieldPath(path.0.iter().take(depth).map(step).collect())
        };
        paths = Vec::from_iter(paths.iter().map(widened).collect::<BTreeSet<_>>());
        depth -= 1;
    }
    paths
}

/// The resource's own ID and name stay: other objects' references rest on them.
fn find_echoes(value: &Value, path: &mut FieldPath, secrets: &[&str], found: &mut Vec<FieldPath>) {
    let is_top = path.0.len() == 1;
    let below: Vec<_> = match value {
        Value::String(text) => {
            return found.extend(secrets.iter().any(|it| text.contains(it)).then(|| path.clone()));
        }
        Value::Object(members) => (members.iter())
            .filter(|(key, _)| !is_top || !["id", "name", "type"].contains(&key.as_str()))
            .map(|(key, member)| (Step::Key(key.into()), member))
            .collect(),
        Value::Array(items) => {
            let name = |item: &Value| {
                item["name"]
                    .as_str()
                    .filter(|name| !secrets.iter().any(|it| name.contains(it)))
                    .map(Text::from)
            };
            let step = |item| name(item).map_or(Step::Each, |value| Step::Item { key: "name".into(), value });
            items.iter().map(|item| (step(item), item)).collect()
        }
        _ => return,
    };
    for (step, value) in below {
        path.0.push(step);
        find_echoes(value, path, secrets, found);
        path.0.pop();
    }
}

fn show_placeholders(value: &mut Value) {
    each_scalar(value, &mut |scalar| {
        if has_stand_in(scalar) {
            *scalar = PLACEHOLDER.into();
        }
    });
}

fn word_as_secret(difference: &mut Difference) {
    difference.secret |=
        difference.declared.as_ref().and_then(Value::as_str).is_some_and(Concealed::is_stand_in);
    difference.declared.iter_mut().chain(&mut difference.observed).for_each(show_placeholders);
    for step in &mut difference.path.0 {
        if matches!(step, Step::Item { value, .. } if value.contains(STAND_IN)) {
            *step = Step::Each;
        }
    }
}
