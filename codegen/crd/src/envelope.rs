//! The schemas that every kind shares, taken from the contract's types.

use std::sync::LazyLock;

use azure_native_contract::{
    ManagedSpec, ManagedStatus, PasswordRef, Reference, SecretKeyRef, SecretRef, Selector,
};
use schemars::{
    JsonSchema, Schema,
    generate::SchemaSettings,
    transform::{RecursiveTransform, Transform},
};
use serde_json::{Map, Value, json};

pub const FREE_FORM: &str = "x-kubernetes-preserve-unknown-fields";

/// Without a bound, the API server prices each rule that reads the policies at a million steps.
const MAX_POLICIES: usize = 16;

// A CRD repeats these for each field that has them, so they carry no descriptions.
pub static REFERENCE: LazyLock<Value> = LazyLock::new(terse::<Reference>);
pub static SELECTOR: LazyLock<Value> = LazyLock::new(terse::<Selector>);
pub static SECRET_KEY: LazyLock<Value> = LazyLock::new(terse::<SecretKeyRef>);
pub static PASSWORD: LazyLock<Value> = LazyLock::new(terse::<PasswordRef>);
pub static SECRET: LazyLock<Value> = LazyLock::new(terse::<SecretRef>);

pub fn spec(for_provider: Value, init_provider: Value) -> Value {
    static SPEC: LazyLock<Value> = LazyLock::new(structural_schema::<ManagedSpec<Value>>);
    let mut spec = SPEC.clone();
    spec["description"] = "What the resource should be, and how the provider manages it.".into();
    spec["properties"]["managementPolicies"]["maxItems"] = MAX_POLICIES.into();
    fill(&mut spec, "forProvider", for_provider);
    fill(&mut spec, "initProvider", init_provider);
    spec
}

pub fn status(at_provider: Value) -> Value {
    static STATUS: LazyLock<Value> = LazyLock::new(structural_schema::<ManagedStatus<Value>>);
    let mut status = STATUS.clone();
    status["description"] = "What the provider last saw and did.".into();
    fill(&mut status, "atProvider", at_provider);
    status
}

fn fill(envelope: &mut Value, name: &str, mut schema: Value) {
    let slot = &mut envelope["properties"][name];
    for keyword in ["description", "x-kubernetes-map-type"] {
        if let Some(value) = slot.get_mut(keyword) {
            schema[keyword] = value.take();
        }
    }
    *slot = schema;
}

/// A type's `schemars` schema in the form that a CRD needs: inlined, with one type for each value.
pub fn structural_schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let generator = settings.with_transform(RecursiveTransform(make_structural)).into_generator();
    generator.into_root_schema_for::<T>().to_value()
}

fn terse<T: JsonSchema>() -> Value {
    let mut schema = Schema::try_from(structural_schema::<T>()).expect("it came from a schema");
    RecursiveTransform(|schema: &mut Schema| drop(schema.remove("description"))).transform(&mut schema);
    schema.to_value()
}

fn make_structural(schema: &mut Schema) {
    let schema = schema.ensure_object();
    schema.remove("title");
    forbid_null(schema);
    if schema.get("additionalProperties") == Some(&Value::Bool(true)) {
        schema.remove("additionalProperties");
        schema.insert(FREE_FORM.into(), true.into());
    }
    if !schema.contains_key("type") {
        schema.insert(FREE_FORM.into(), true.into());
    }
}

/// An `Option` is a field that may be absent. The API server drops a null that the schema lacks.
fn forbid_null(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(choices)) = schema.remove("anyOf") {
        let some = choices.iter().filter(|choice| choice["type"] != "null").filter_map(Value::as_object);
        for (keyword, value) in some.flatten() {
            schema.entry(keyword).or_insert_with(|| value.clone());
        }
    }
    if let Some(Value::Array(types)) = schema.get("type") {
        schema["type"] = json!(types.iter().find(|ty| *ty != "null"));
    }
    if let Some(Value::Array(values)) = schema.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
}
