//! The `schemas` command: the CRDs' schemas, in the form that editors and validators read.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use azure_native_catalog::{Field, Kind, Object, Type, VERSION};
use serde_json::{Value, json};

use crate::{output, search};

#[derive(clap::Args)]
pub struct Schemas {
    /// Where to write <group>/<kind in lower case>_v1beta1.json
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: PathBuf,
    /// A glob on <plural>.<group>, such as '*.network.*', or whatever else `kinds` takes [default: every kind]
    #[arg(value_name = "PATTERN")]
    patterns: Vec<String>,
}

impl Schemas {
    pub fn run(&self) -> Result<()> {
        let entries = match self.patterns.as_slice() {
            [] => azure_native_kinds::all().iter().collect(),
            patterns => search::kinds(patterns)?,
        };
        let configs = azure_native_config::crds();
        for crd in &configs {
            self.write(json!(crd), None)?;
        }
        for entry in &entries {
            let kind = entry.decode();
            self.write(azure_native_crd::crd(&kind), Some(&kind))?;
        }
        output::note(format_args!(
            "wrote {} schemas to {}",
            configs.len() + entries.len(),
            self.out.display()
        ));
        Ok(())
    }

    fn write(&self, mut crd: Value, kind: Option<&Kind>) -> Result<()> {
        let mut schema = crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"].take();
        let [group, name] = [&crd["spec"]["group"], &crd["spec"]["names"]["kind"]]
            .map(|text| text.as_str().unwrap_or_default());
        // The status is the provider's, and may be a later release's.
        for part in ["metadata", "status"] {
            schema["properties"][part] = json!({"type": "object", "additionalProperties": true});
        }
        schema["properties"]["apiVersion"] = json!({"enum": [format!("{group}/{VERSION}")]});
        schema["properties"]["kind"] = json!({"enum": [name]});
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        if let Some(kind) = kind {
            add_catalog_facts(&mut schema["properties"]["spec"], kind);
        }
        translate(&mut schema);
        let folder = self.out.join(group);
        let path = folder.join(format!("{}_{VERSION}.json", name.to_lowercase()));
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&path, format!("{schema}\n")))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Spells out what the API server does unasked: it refuses unknown fields, and drops an optional one that is null.
fn translate(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else { return };
    let is_free_form = keywords.contains_key("x-kubernetes-preserve-unknown-fields");
    keywords.retain(|name, _| !name.starts_with("x-kubernetes-") && name != "format" && name != "nullable");
    if !is_free_form && keywords.get("type").is_some_and(|ty| ty == "object") {
        keywords.entry("additionalProperties").or_insert(false.into());
    }
    let required = keywords.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    for (name, inner) in keywords.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
        translate(inner);
        if inner["type"].is_string() && !required.iter().any(|it| it == name) {
            inner["type"] = json!([inner["type"], "null"]);
            if let Some(Value::Array(values)) = inner.get_mut("enum") {
                values.push(Value::Null);
            }
        }
    }
    for keyword in ["items", "additionalProperties"] {
        keywords.get_mut(keyword).into_iter().for_each(translate);
    }
}

/// A CRD has these in CEL rules and in descriptions, which no validator reads.
fn add_catalog_facts(spec: &mut Value, kind: &Kind) {
    suggest_values(&mut spec["properties"]["forProvider"], &kind.body);
    let place = kind.place.iter().filter(|place| place.field.required);
    let within_for_provider = |demands: Value| json!({"properties": {"forProvider": demands}});
    let may_write = json!({"managementPolicies": {"contains": {"enum": ["*", "Create", "Update"]}}});
    let mut demands: Vec<_> = place.map(|place| within_for_provider(is_given(&place.field))).collect();
    demands.extend(required_in(&kind.body).map(|complete| {
        json!({
            "if": {"properties": may_write, "not": {"anyOf": [{"required": ["initProvider"]}, {"required": ["valuesFrom"]}]}},
            "then": within_for_provider(complete),
        })
    }));
    demands.extend(spec.get("allOf").and_then(Value::as_array).cloned().unwrap_or_default());
    if !demands.is_empty() {
        spec["allOf"] = demands.into();
    }
}

fn is_given(field: &Field) -> Value {
    json!({"anyOf": field.keys().map(|key| json!({"required": [key]})).collect::<Vec<_>>()})
}

/// What lists' items require is in the CRD's schema already.
fn required_in(object: &Object) -> Option<Value> {
    let mut demands = Vec::new();
    for field in object.writable_fields() {
        if field.required && !field.defaults_to_tenant() {
            demands.push(is_given(field));
        }
        if let (Type::Object(inner), false) = (&field.ty, field.secret) {
            demands.extend(required_in(inner).map(|inner| json!({"properties": {&field.name: inner}})));
        }
    }
    (!demands.is_empty()).then(|| json!({"allOf": demands}))
}

fn suggest_values(schema: &mut Value, object: &Object) {
    for field in object.writable_fields() {
        let own = schema.get_mut("properties").and_then(|all| all.get_mut(&field.name));
        own.into_iter().for_each(|own| suggest_for(own, &field.ty));
    }
}

fn suggest_for(schema: &mut Value, ty: &Type) {
    match ty {
        Type::Enum { values, .. } if schema.get("enum").is_none() => schema["examples"] = json!(values),
        Type::Object(object) => suggest_values(schema, object),
        Type::List { items, .. } => schema.get_mut("items").into_iter().for_each(|it| suggest_for(it, items)),
        Type::Map(values) => {
            schema.get_mut("additionalProperties").into_iter().for_each(|it| suggest_for(it, values));
        }
        _ => {}
    }
}
