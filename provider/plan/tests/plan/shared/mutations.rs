//! The comparison is not blind: a value that changes or vanishes in Azure is drift.

use azure_native_catalog::{Compare, Field, FieldPath, Object, Rule, Step, Type};
use azure_native_json::{Value, json};
use azure_native_plan::{Difference, creation_body, stands_for_nothing};

use crate::rig::Pointed;

use super::{round_trips, share};
use crate::rig::Rig;

const SAMPLES_PER_LINE: usize = 3;

/// A declared scalar that Azure gave back as it was sent.
#[derive(Clone, Default)]
struct Echo {
    /// In the manifest, with `[*]` for any item.
    path: FieldPath,
    /// In the ARM body.
    pointer: String,
    value: Value,
    default: Option<Value>,
    write_only: bool,
    create_only: bool,
}

impl Echo {
    fn below(&self, step: Step, wire: &str) -> Self {
        let pointer = format!("{}/{}", self.pointer, wire.replace('~', "~0").replace('/', "~1"));
        Self { path: self.path.join(step), pointer, default: None, ..self.clone() }
    }

    fn of_field(&self, field: &Field) -> Self {
        Self {
            path: self.path.join_key(&field.name),
            pointer: field.wire_path().fold(self.pointer.clone(), |pointer, key| format!("{pointer}/{key}")),
            default: field.default.clone(),
            write_only: self.write_only || field.write_only,
            create_only: self.create_only || field.create_only,
            value: Value::Null,
        }
    }

    fn is_empty_or_default(&self) -> bool {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
        match &self.default {
            Some(default) if text(default) == text(&self.value) => true,
            _ => ["", "false", "0", "none", "default", "notspecified"].contains(&text(&self.value).as_str()),
        }
    }
}

struct Search<'a> {
    put: &'a Value,
    get: &'a Value,
    echoes: Vec<Echo>,
}

impl Search<'_> {
    fn object(&mut self, object: &Object, at: &Echo) {
        object
            .writable_fields()
            .filter(|field| !field.secret)
            .for_each(|field| self.value(&field.ty, at.of_field(field)));
    }

    fn value(&mut self, ty: &Type, at: Echo) {
        let inner =
            if let Type::List { items: inner, .. } | Type::Map(inner) = ty { inner } else { &Type::Any };
        match (ty, self.put.pointer(&at.pointer)) {
            (_, None | Some(Value::Null)) => {}
            (Type::Object(object), _) => self.object(object, &at),
            (_, Some(Value::Object(members))) => {
                members.keys().for_each(|key| self.value(inner, at.below(Step::Key(key.into()), key)))
            }
            (_, Some(Value::Array(items))) => {
                let returned =
                    self.get.pointer(&at.pointer).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                let is_in_place = |index: &usize| is_same_item(ty, items, returned, *index);
                (0..items.len())
                    .filter(is_in_place)
                    .for_each(|index| self.value(inner, at.below(Step::Each, &index.to_string())));
            }
            (_, Some(value)) if self.get.pointer(&at.pointer) == Some(value) => {
                self.echoes.push(Echo { value: value.clone(), ..at })
            }
            _ => {}
        }
    }
}

/// An item that has moved or been replaced is another one: what it shares with the declared one is no echo.
fn is_same_item(list: &Type, sent: &[Value], returned: &[Value], index: usize) -> bool {
    let mut keys = vec![FieldPath::key("name")];
    if let Type::List { keys: own, .. } = list {
        keys.extend(own.iter().cloned());
    }
    keys.retain(|key| key.find(&sent[index]).is_some());
    let agrees =
        |key: &FieldPath| key.find(&sent[index]) == returned.get(index).and_then(|item| key.find(item));
    if keys.is_empty() { sent.len() == returned.len() } else { keys.iter().all(agrees) }
}

/// The rule under which a change at the echo is no drift.
fn explanation(rig: &Rig, echo: &Echo) -> Option<String> {
    let forgives =
        |rule: &&Rule| matches!(rule.compare, Compare::Ignore | Compare::AtLeast | Compare::VersionPrefix);
    let is_fickle = rig.kind.behaviour.sometimes_shown.iter().any(|path| leads_to(path, echo));
    let rule = rig.kind.rules.iter().filter(forgives).find(|rule| leads_to(&rule.path, echo));
    (rule.map(|rule| format!("{:?}", rule.compare)))
        .or(is_fickle.then(|| "shown only at times".to_owned()))
        .or(echo.write_only.then(|| "marked as not returned".to_owned()))
        .or((echo.create_only && echo.value == "").then(|| "empty and create-only".to_owned()))
}

/// What a creation adds for an omitted field is not declared, so a change to it is no drift.
fn forget_first_meanings(object: &mut Object) {
    for field in &mut object.fields {
        field.create_with = None;
        field.ty.innermost_object_mut().into_iter().for_each(forget_first_meanings);
    }
}

fn echoes(rig: &Rig) -> Vec<Echo> {
    let mut kind = rig.kind.clone();
    forget_first_meanings(&mut kind.body);
    let put = creation_body(&azure_native_plan::Desired { kind: &kind, ..rig.desired() }).unwrap();
    let mut search = Search { put: &put, get: rig.azure.as_ref().unwrap(), echoes: Vec::new() };
    search.object(&rig.kind.body, &Echo::default());
    search.echoes
}

fn differences(rig: &Rig) -> Vec<Difference> {
    let plan = rig.plan();
    plan.differences
        .into_iter()
        .chain(plan.restricted.into_iter().map(|restriction| restriction.difference))
        .collect()
}

/// Whether `path` leads to the echo, item for item.
fn leads_to(path: &FieldPath, echo: &Echo) -> bool {
    let agree = |(step, own): (&Step, &Step)| {
        step == own || *own == Step::Each || matches!(step, Step::Each | Step::Pattern(_))
    };
    path.0.len() <= echo.path.0.len() && path.0.iter().zip(&echo.path.0).all(agree)
}

/// A list of scalars differs as a whole, and an item whose key is touched becomes another item.
fn is_at(path: &FieldPath, echo: &Echo) -> bool {
    let names_the_item = || match (path.0.last(), &echo.path.0[path.0.len()..]) {
        (_, [] | [Step::Each]) => true,
        (Some(Step::Item { key, .. }), rest) => {
            key.split(',').any(|key| key == FieldPath(rest.to_vec()).to_string())
        }
        _ => false,
    };
    leads_to(path, echo) && names_the_item()
}

fn change(body: &mut Value, echo: &Echo) {
    *body.pointer_mut(&echo.pointer).unwrap() = match &echo.value {
        Value::Bool(set) => json!(!set),
        Value::Number(number) => json!(number.as_f64().unwrap().trunc() as i64 * 2 + 7),
        other => json!(format!("x{}x", other.as_str().unwrap())),
    };
}

fn delete(body: &mut Value, echo: &Echo) {
    let (holder, key) = echo.pointer.rsplit_once('/').unwrap();
    match body.pointer_mut(holder).unwrap() {
        Value::Array(items) => drop(items.remove(key.parse().unwrap())),
        members => drop(members.as_object_mut().unwrap().remove(key.replace("~1", "/").replace("~0", "~"))),
    }
}

fn assert_seen(what: &str, is_eligible: fn(&Echo) -> bool, mutate: fn(&mut Value, &Echo)) {
    let mut rng = fastrand::Rng::with_seed(4);
    let (mut tried, mut seen, mut unexplained) = (0, 0, 0);
    for rig in round_trips().0 {
        let rig = Rig { secrets: None, ..rig };
        let before = differences(&rig);
        for echo in rng.choose_multiple(echoes(&rig).into_iter().filter(is_eligible), SAMPLES_PER_LINE) {
            let mut mutated = rig.clone();
            mutate(mutated.in_azure(), &echo);
            tried += 1;
            let after = differences(&mutated);
            let is_gone = stands_for_nothing(rig.kind, mutated.in_azure());
            if is_gone
                || after
                    .iter()
                    .any(|difference| is_at(&difference.path, &echo) && !before.contains(difference))
            {
                seen += 1;
                continue;
            }
            // Where an item has a twin, its change looks like another order.
            let is_reordered = |it: &Difference| {
                it.declared.as_ref().is_some_and(Value::is_array)
                    && leads_to(&it.path, &echo)
                    && !before.contains(it)
            };
            let at_list = after.iter().any(is_reordered).then(|| "seen only at its list".to_owned());
            let reason = explanation(&rig, &echo).or(at_list);
            unexplained += usize::from(reason.is_none());
            println!(
                "missed {what}\t{}\t{} = {}\t{}",
                rig.kind.name,
                echo.path,
                echo.value,
                reason.unwrap_or(format!("UNEXPLAINED {:?}", crate::rig::lines(&after)))
            );
        }
    }
    assert!(share(&format!("{what} values seen as drift"), seen, tried) >= 99.6);
    assert_eq!(unexplained, 0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_changed_value_is_drift_at_its_path() {
    assert_seen("changed", |_| true, change);
}

#[test]
#[ignore = "needs ../shared"]
fn a_deleted_value_is_drift_at_its_path() {
    assert_seen("deleted", |echo| !echo.is_empty_or_default(), delete);
}
