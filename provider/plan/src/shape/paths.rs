//! Between paths into `armBody`, which users write and read, and the lifted ones that the planner has.

use azure_native_catalog::{ARM_BODY, Field, FieldPath, Kind, Object, Rule, Step, When};
use azure_native_contract::Fields;
use azure_native_json::Value;

use super::{is_added, secret_names::looks_secret, view};
use crate::{
    Difference, Obstacle, Plan, PlanError,
    codec::{field_on_wire, is_properties, lower_value, wire_name},
    compare::{self, glob},
    schema::Schema,
    secret::PLACEHOLDER,
};

/// Checks that each rule names paths that some version of the kind has, and suits what is there. Any path
/// into `armBody` may exist.
pub fn check_rules(kind: &Kind, rules: &[Rule]) -> Result<(), PlanError> {
    for rule in rules {
        let when = rule.when.as_ref().filter(|when| !when.path.is_in_arm_body());
        match (rule.path.is_in_arm_body(), when) {
            (true, Some(when)) => drop(when.path.resolve(&kind.body)?),
            (true, None) => {}
            (false, _) => compare::check_rules(kind, &[Rule { when: when.cloned(), ..rule.clone() }])?,
        }
    }
    Ok(())
}

/// What the rule comes to for this shape: none where the shape lacks its path, and one for each field where
/// it names `armBody` or its `properties` whole. That covers only the fields in `declared`, if there are any.
pub(super) fn lifted_rules(kind: &Kind, declared: Option<&Fields>, rule: &Rule) -> Vec<Rule> {
    let root = Schema::root(&kind.body);
    let lifted = |path: &FieldPath| match path.is_in_arm_body() {
        true => lift(root, &path.0[1..]),
        false => Vec::from_iter((root.has(path) || is_secret_ref(root, path)).then(|| path.clone())),
    };
    let when = match rule.when.as_ref().map(|when| (when, lifted(&when.path).pop())) {
        Some((when, Some(path))) => Some(When { path, equals: when.equals.clone() }),
        Some((when, None)) if !compare::holds(when, None) => return Vec::new(),
        _ => None,
    };
    let mut paths = lifted(&rule.path);
    let is_whole = matches!(rule.path.0.as_slice(), [_] | [_, Step::Key(_)]) && paths.len() > 1;
    if let Some(declared) = declared.filter(|_| is_whole) {
        paths.retain(|path| matches!(path.0.first(), Some(Step::Key(key)) if declared.contains_key(key)));
    }
    let with_path = |path: FieldPath| {
        let keys = match rule.path.is_in_arm_body() {
            true => rule.keys.iter().flat_map(|key| lift(root.at(&path).item(), &key.0).pop()).collect(),
            false => rule.keys.clone(),
        };
        Rule { path, compare: rule.compare, keys, when: when.clone() }
    };
    // A field that is not there, or not as a list yet, has nothing that the rule could be about.
    let applies = |rule: &Rule| compare::check_rules(kind, std::slice::from_ref(rule)).is_ok();
    paths.into_iter().map(with_path).filter(applies).collect()
}

fn is_secret_ref(root: Schema, path: &FieldPath) -> bool {
    let Some((Step::Key(key), above)) = path.0.split_last() else { return false };
    root.at(&FieldPath(above.to_vec())).secret_field(key).is_some()
}

fn lift(schema: Schema, steps: &[Step]) -> Vec<FieldPath> {
    match (schema.object, steps.split_first()) {
        (Some(object), _) => lift_level(object, 0, steps),
        (None, Some((step, rest))) => below(step.clone(), schema.step(step), rest),
        (None, None) => vec![FieldPath::default()],
    }
}

fn below(step: Step, schema: Schema, rest: &[Step]) -> Vec<FieldPath> {
    let mut paths = if rest.is_empty() { vec![FieldPath::default()] } else { lift(schema, rest) };
    paths.iter_mut().for_each(|path| path.0.insert(0, step.clone()));
    paths
}

fn lift_level(object: &Object, depth: u8, steps: &[Step]) -> Vec<FieldPath> {
    let into =
        |field: &Field, rest| below(Step::Key(field.name.as_str().into()), Schema::of(&field.ty), rest);
    let goes_deeper = object.fields.iter().any(|field| field.lifted > depth);
    match steps {
        [] => object.writable_fields().filter(|it| it.lifted >= depth).flat_map(|it| into(it, &[])).collect(),
        [Step::Key(key), rest @ ..] if goes_deeper && is_properties(key) => {
            lift_level(object, depth + 1, rest)
        }
        [Step::Key(key), rest @ ..] if let Some(field) = field_on_wire(object, depth, key) => {
            into(field, rest)
        }
        _ if object.open && depth == 0 => vec![FieldPath(steps.to_vec())],
        [Step::Pattern(pattern), rest @ ..] => {
            let matches = |field: &&Field| {
                field.lifted == depth && glob(&pattern.to_lowercase(), &wire_name(field).to_lowercase())
            };
            object.writable_fields().filter(matches).flat_map(|field| into(field, rest)).collect()
        }
        _ => Vec::new(),
    }
}

/// The fields on the way to a lifted path, step by step. A secret's may be given as its `SecretRef`.
fn fields_along<'k>(kind: &'k Kind, path: &FieldPath) -> Vec<Option<&'k Field>> {
    let next = |schema: &mut Schema<'k>, step: &Step| {
        let field =
            if let Step::Key(key) = step { schema.field(key).or(schema.secret_field(key)) } else { None };
        *schema = schema.step(step);
        Some(field)
    };
    path.0.iter().scan(Schema::root(&kind.body), next).collect()
}

/// Where `armBody` has the value at a lifted path.
pub(super) fn in_arm_body(kind: &Kind, path: &FieldPath) -> FieldPath {
    let mut wire = FieldPath::key(ARM_BODY);
    for (step, field) in path.0.iter().zip(fields_along(kind, path)) {
        match field {
            Some(field) => wire.0.extend(field.wire_path().map(|key| Step::Key(key.into()))),
            None => wire.0.push(step.clone()),
        }
    }
    wire
}

/// Words a plan for the user: what has no typed field is named by its place in `armBody`.
pub(super) struct Respeller<'a> {
    pub kind: &'a Kind,
    pub is_generic: bool,
}

impl Respeller<'_> {
    pub fn plan(&self, plan: &mut Plan) {
        let changes = plan.writes.iter_mut().flat_map(|write| &mut write.changes);
        (changes.chain(&mut plan.differences).chain(&mut plan.unconfirmed))
            .for_each(|it| self.difference(it));
        let unkept = plan.unkept.iter_mut().map(|it| (&mut it.difference, &mut it.rule));
        for (difference, rule) in
            unkept.chain(plan.throttled.iter_mut().map(|it| (&mut it.difference, &mut it.rule)))
        {
            self.difference(difference);
            self.path(&mut rule.path);
        }
        for restriction in &mut plan.restricted {
            self.difference(&mut restriction.difference);
            if let Obstacle::WouldWipe(paths) = &mut restriction.obstacle {
                paths.iter_mut().for_each(|path| self.path(path));
            }
        }
    }

    fn is_untyped(&self, path: &FieldPath) -> bool {
        fields_along(self.kind, path).into_iter().flatten().any(is_added)
    }

    fn path(&self, path: &mut FieldPath) {
        if self.is_generic || self.is_untyped(path) {
            *path = in_arm_body(self.kind, path);
        }
    }

    fn difference(&self, difference: &mut Difference) {
        let is_untyped = self.is_untyped(&difference.path);
        if !self.is_generic && !is_untyped {
            return;
        }
        let schema = Schema::root(&self.kind.body).at(&difference.path);
        self.path(&mut difference.path);
        let is_sensitive = |step: &Step| matches!(step, Step::Key(key) if looks_secret(key));
        let is_sensitive = is_untyped && difference.path.0.iter().any(is_sensitive);
        for value in [&mut difference.declared, &mut difference.observed].into_iter().flatten() {
            *value = match lower_value(schema, value, None).unwrap_or_default() {
                plain @ (Value::Bool(_) | Value::Number(_)) => plain,
                _ if is_sensitive => PLACEHOLDER.into(),
                wire if is_untyped => view::untyped(&wire),
                wire => wire,
            };
        }
    }
}
