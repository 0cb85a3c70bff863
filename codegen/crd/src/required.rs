//! Required fields: the place always, and the body's only where the policies can write.
//!
//! A rule gives the best message, so a field gets one where it can. Rules cannot name some fields, and one
//! that walks a list would pass the API server's cost budget unless we capped the list's length. Those
//! requirements are alternatives in the schema itself. What a map's values require is left to Azure.

use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, Field, Kind, Object, Type};
use serde_json::{Map, Value, json};

use crate::{cel, schema::keys};

const SIDES: [&str; 2] = ["forProvider", "initProvider"];
const WRITING_POLICIES: [&str; 3] = ["*", "Create", "Update"];

/// With one of these in `forProvider`, a required field may be given unseen, or be needed no more.
const PAST_THE_CATALOG: [&str; 2] = [ARM_BODY, ARM_API_VERSION];

/// With this in `spec`, the provider says which required field is missing.
const VALUES_FROM: &str = "valuesFrom";

/// At any depth, the API server refuses a CRD whose alternatives look inside a field of this name.
const SEALED: &str = "metadata";

/// Both stand on `spec`.
#[derive(Default)]
pub struct Requirements {
    pub rules: Vec<Value>,
    pub schemas: Vec<Value>,
}

pub fn of(kind: &Kind) -> Requirements {
    let mut requirements = Requirements::default();
    let place = kind.place.iter().filter(|place| place.field.required);
    let place = place.map(|place| &place.field).filter(|field| cel::can_name(field));
    requirements.rules.extend(place.map(place_rule));
    if kind.is_generic() {
        let message = format!("spec.forProvider.{ARM_API_VERSION} is a required parameter");
        requirements
            .rules
            .push(json!({"rule": cel::is_set(["forProvider", ARM_API_VERSION]), "message": message}));
    }
    requirements.add_object(&kind.body, &[]);
    requirements
}

impl Requirements {
    /// `path` leads from `forProvider` to the object, through objects that rules can name.
    fn add_object(&mut self, object: &Object, path: &[&str]) {
        for field in object.writable_fields() {
            let named = cel::can_name(field);
            if named && is_required(field) {
                self.rules.push(body_rule(field, path));
            }
            match &field.ty {
                Type::Object(inner) if named && !field.secret => {
                    self.add_object(inner, &[path, &[&field.name]].concat());
                }
                _ => self.schemas.extend(body_schema(field, path, !named)),
            }
        }
    }
}

fn is_required(field: &Field) -> bool {
    field.required && !field.defaults_to_tenant()
}

/// One test for each key that can give the field.
fn is_given(field: &Field, side: &str, path: &[&str]) -> Vec<String> {
    keys(field).iter().map(|key| cel::is_set([&[side], path, &[key]].concat())).collect()
}

fn place_rule(field: &Field) -> Value {
    json!({
        "rule": is_given(field, "forProvider", &[]).join(" || "),
        "message": format!("{}: it says where the resource is", missing(field, &[])),
    })
}

fn body_rule(field: &Field, path: &[&str]) -> Value {
    let mut excuses = vec![format!("!self.managementPolicies.exists(p, p in {})", json!(WRITING_POLICIES))];
    if !path.is_empty() {
        let parents = SIDES.map(|side| cel::is_set([&[side], path].concat()));
        excuses.push(format!("!({})", parents.join(" || ")));
    }
    excuses.extend(SIDES.iter().flat_map(|side| is_given(field, side, path)));
    excuses.extend(PAST_THE_CATALOG.map(|key| format!("has(self.forProvider.{key})")));
    excuses.push(format!("has(self.{VALUES_FROM})"));
    json!({"rule": excuses.join(" || "), "message": missing(field, path)})
}

fn missing(field: &Field, path: &[&str]) -> String {
    let keys = keys(field);
    let path = [&["spec", "forProvider"], path, &[&keys[0]]].concat().join(".");
    match &keys[1..] {
        [] => format!("{path} is a required parameter"),
        others => format!("{path} is a required parameter (or give {})", others.join(" or ")),
    }
}

/// What lies below the field, and with `presence` the field itself, unless `initProvider` has a part in it.
fn body_schema(field: &Field, path: &[&str], presence: bool) -> Option<Value> {
    let demands = demands([(field, presence)].into_iter()).filter(|_| !path.contains(&SEALED))?;
    let complete = [&["forProvider"], path].concat().into_iter().rfold(demands, within);
    let in_init_provider =
        [&["initProvider"], path].concat().into_iter().rfold(any_key(field), |inner, name| {
            let mut schema = within(inner, name);
            schema["required"] = json!([name]);
            schema
        });
    let observes = within(json!({"items": {"not": {"enum": WRITING_POLICIES}}}), "managementPolicies");
    let [body, version] = PAST_THE_CATALOG.map(|key| within(json!({"required": [key]}), "forProvider"));
    let excuses = [observes, in_init_provider, body, version, json!({"required": [VALUES_FROM]})];
    // The API server reports the failure of the alternative that got furthest. A `not` gets nowhere.
    Some(json!({"anyOf": [complete, {"not": {"not": {"anyOf": excuses}}}]}))
}

fn within(inner: Value, name: &str) -> Value {
    json!({"properties": {name: inner}})
}

fn any_key(field: &Field) -> Value {
    match keys(field).as_slice() {
        [key] => json!({"required": [key]}),
        keys => json!({"anyOf": keys.iter().map(|key| json!({"required": [key]})).collect::<Vec<_>>()}),
    }
}

/// What an object with these fields must have, if anything. Each says whether its own presence counts.
fn demands<'a>(fields: impl Iterator<Item = (&'a Field, bool)>) -> Option<Value> {
    let (mut required, mut choices, mut below) = (Vec::new(), Vec::new(), Map::new());
    for (field, presence) in fields {
        match keys(field).as_slice() {
            _ if !(presence && is_required(field)) => {}
            [key] => required.push(json!(key)),
            _ => choices.push(any_key(field)),
        }
        if !field.secret && field.name != SEALED {
            below.extend(demands_of_type(&field.ty).map(|schema| (field.name.clone(), schema)));
        }
    }
    let mut schema = Map::new();
    schema.extend((!required.is_empty()).then(|| ("required".into(), Value::Array(required))));
    schema.extend((!choices.is_empty()).then(|| ("allOf".into(), Value::Array(choices))));
    schema.extend((!below.is_empty()).then(|| ("properties".into(), Value::Object(below))));
    (!schema.is_empty()).then_some(Value::Object(schema))
}

fn demands_of_type(ty: &Type) -> Option<Value> {
    match ty {
        Type::Object(object) => demands(object.writable_fields().map(|field| (field, true))),
        Type::List { items, .. } => demands_of_type(items).map(|items| json!({"items": items})),
        _ => None,
    }
}
