//! From an ARM body to a manifest that the API server accepts.

use std::collections::BTreeMap;

use azure_native_catalog::{
    ARM_API_VERSION, ARM_BODY, ArmId, Field, FieldPath, Kind, KindName, Naming, Object, Step, Type,
};
use azure_native_contract::{ConfigKind, Fields, ManagedSpec, ProviderConfigRef, annotation::EXTERNAL_NAME};
use azure_native_json::{Value, json};
use azure_native_manifest::{Located, visit_objects_mut};
use serde::Deserialize;

use super::{Resource, Resources, names, version};
use crate::{output, schema::Schema};

#[derive(clap::Args)]
pub struct Settings {
    /// Let the provider change and delete the resources; otherwise it only observes them
    #[arg(long)]
    manage: bool,
    /// The namespace to write in the manifests [default: none]
    #[arg(short, long)]
    namespace: Option<String>,
    /// The config that they use: a ClusterProviderConfig's name, or ProviderConfig/NAME
    #[arg(long, value_name = "NAME", value_parser = parse_config)]
    provider_config: Option<ProviderConfigRef>,
}

pub fn parse_config(text: &str) -> serde_json::Result<ProviderConfigRef> {
    let (kind, name) = text.split_once('/').unwrap_or((ConfigKind::ClusterProviderConfig.as_str(), text));
    azure_native_json::from_value(json!({"kind": kind, "name": name}))
}

pub struct Draft<'a> {
    pub id: &'a ArmId,
    /// At the version that the manifest is written for.
    pub kind: &'static Kind,
    pub name: String,
    pub manifest: Value,
}

impl Draft<'_> {
    fn title(&self) -> String {
        format!("{} {}", self.kind.name.kind, self.name)
    }

    /// Calls `visit` on `forProvider` and on every typed object below it.
    pub fn visit(&mut self, mut visit: impl FnMut(&Object, &mut Fields, &FieldPath)) {
        if let Some(fields) = self.manifest["spec"]["forProvider"].as_object_mut() {
            visit_objects_mut(&self.kind.body, fields, &FieldPath::default(), &mut visit);
        }
    }
}

pub struct Drafter<'a> {
    resources: &'a Resources,
    names: BTreeMap<&'a ArmId, String>,
    schemas: BTreeMap<&'static KindName, Schema>,
    settings: &'a Settings,
}

impl<'a> Drafter<'a> {
    pub fn new(resources: &'a Resources, settings: &'a Settings) -> Self {
        Self { resources, names: names::choose(resources), schemas: BTreeMap::new(), settings }
    }

    pub fn draft(&mut self, id: &'a ArmId, resource: &Resource) -> Draft<'a> {
        let Resource { located, body, .. } = resource;
        let (kind, name) = (version::kind_for(resource), self.names[id].clone());
        let past_the_catalog = version::past_the_catalog(resource, id);
        let mut imported = match &past_the_catalog {
            Some(shape) => shape.for_provider(body),
            None => azure_native_plan::for_provider(kind, body),
        };
        let mut fields = std::mem::take(&mut imported.fields);
        self.leave_out_own_children(kind, id, &mut fields);
        let masked = azure_native_plan::leave_out_masks(kind, &mut fields);
        let mut draft = Draft { id, kind, manifest: self.envelope(located, &name, fields), name };
        draft.visit(tidy);

        let mut dropped: Vec<_> =
            imported.unknown.iter().filter(|path| !is_added_by_az(path)).map(each_item).collect();
        dropped.extend(self.drop_refused(located.kind, &mut draft));
        dropped.sort();
        dropped.dedup();
        if !dropped.is_empty() {
            let (title, version) = (draft.title(), &kind.api_version);
            output::warning(format_args!(
                "{title}: dropped what API version {version} does not take: {}",
                dropped.join(", ")
            ));
        }
        if !imported.secrets.is_empty() {
            let paths: Vec<_> = imported
                .secrets
                .iter()
                .map(|secret| Field::secret_ref_of(&secret.path.to_string()))
                .collect();
            output::note(format_args!(
                "{}: secrets are left out; declare them as {}",
                draft.title(),
                paths.join(", ")
            ));
        }
        if !masked.is_empty() {
            let paths: Vec<_> = masked.iter().map(ToString::to_string).collect();
            output::note(format_args!(
                "{}: Azure masks {}; give the values by spec.valuesFrom",
                draft.title(),
                paths.join(", ")
            ));
        }
        if !(self.settings.manage && complete(&mut draft)) {
            draft.manifest["spec"]["managementPolicies"] = json!(["Observe"]);
        }
        if draft.manifest["spec"]["forProvider"].get(ARM_BODY).is_some() {
            output::note(format_args!(
                "{}: armBody may have values that only Azure sets, and lacks those whose names look secret",
                draft.title()
            ));
        }
        // Azure may answer with a value that its documents have only at another version.
        let spec = ManagedSpec::deserialize(&draft.manifest["spec"]);
        if spec.is_ok_and(|spec| version::shape(located.kind, id, &spec).is_err()) {
            draft.manifest["spec"]["forProvider"][ARM_API_VERSION] = kind.api_version.as_str().into();
        }
        draft
    }

    fn envelope(&self, located: &Located, name: &str, mut fields: Fields) -> Value {
        let mut metadata = json!({"name": name});
        if let Some(namespace) = self.settings.namespace.as_deref() {
            metadata["namespace"] = namespace.into();
        }
        if !matches!(located.kind.naming, Naming::Fixed(_)) {
            metadata["annotations"] = json!({EXTERNAL_NAME: located.external_name});
        }
        fields.extend(located.place.clone());
        let mut spec = json!({"managementPolicies": ["*"]});
        spec["forProvider"] = fields.into();
        if let Some(config) = &self.settings.provider_config {
            spec["providerConfigRef"] = json!(config);
        }
        let kind = &located.kind.name;
        let mut manifest =
            json!({"apiVersion": kind.group_version(), "kind": kind.kind, "metadata": metadata});
        manifest["spec"] = spec;
        manifest
    }

    /// A child with a manifest of its own is not given inline as well.
    fn leave_out_own_children(&self, kind: &Kind, id: &ArmId, fields: &mut Fields) {
        visit_objects_mut(&kind.body, fields, &FieldPath::default(), &mut |object, fields, _| {
            for field in &object.fields {
                let (Some(children), Some(Value::Array(items))) =
                    (&field.children, fields.get_mut(&field.name))
                else {
                    continue;
                };
                let id_of = |item: &Value| id.child(&children.segment, item["name"].as_str()?).ok();
                items.retain(|item| id_of(item).is_some_and(|child| !self.resources.contains_key(&child)));
                for item in items.iter_mut().filter_map(Value::as_object_mut) {
                    item.remove("id");
                }
            }
        });
    }

    /// Azure answers with values that its own closed enums lack.
    fn drop_refused(&mut self, kind: &'static Kind, draft: &mut Draft) -> Vec<String> {
        let schema =
            self.schemas.entry(&kind.name).or_insert_with(|| Schema::of(&azure_native_crd::crd(kind)));
        let problems = schema.check(&mut draft.manifest);
        // From the end, so that taking out an item does not move those still to go.
        for problem in problems.iter().rev() {
            remove(&mut draft.manifest, &problem.path.0);
        }
        problems.iter().map(|problem| each_item(&problem.path).replacen("spec.forProvider.", "", 1)).collect()
    }
}

/// Drops what says nothing, or changes with every write, and spells enums as the CRD does.
fn tidy(object: &Object, fields: &mut Fields, _: &FieldPath) {
    for field in &object.fields {
        let Some(value) = fields.get_mut(&field.name) else { continue };
        respell(&field.ty, value);
        let is_empty = *value == json!("")
            || *value == json!([])
            || (*value == json!({}) && matches!(field.ty, Type::Map(_)));
        if !field.required && (is_empty || field.name.eq_ignore_ascii_case("etag")) {
            fields.remove(&field.name);
        }
    }
}

fn respell(ty: &Type, value: &mut Value) {
    match (ty, value) {
        (Type::Enum { values, closed: true, .. }, Value::String(text))
            if values.iter().all(|known| known != text) =>
        {
            if let Some(known) = values.iter().find(|known| known.eq_ignore_ascii_case(text)) {
                *text = known.into();
            }
        }
        (Type::List { items, .. }, Value::Array(values)) => {
            values.iter_mut().for_each(|value| respell(items, value))
        }
        (Type::Map(items), Value::Object(values)) => {
            values.values_mut().for_each(|value| respell(items, value))
        }
        _ => {}
    }
}

/// Gives each required secret a reference. False, with nothing changed, if another required field is missing.
fn complete(draft: &mut Draft) -> bool {
    let is_missing = |field: &&Field, fields: &Fields| {
        field.required && !field.defaults_to_tenant() && !fields.contains_key(&field.name)
    };
    let mut missing = Vec::new();
    draft.visit(|object, fields, path| {
        let plain = object.writable_fields().filter(|field| !field.secret && is_missing(field, fields));
        missing.extend(plain.map(|field| path.join_key(&field.name).to_string()));
    });
    let (title, name) = (draft.title(), draft.name.clone());
    if !missing.is_empty() {
        let missing = missing.join(", ");
        output::warning(format_args!(
            "{title}: it stays observe-only, since Azure did not return the required {missing}"
        ));
        return false;
    }
    draft.visit(|object, fields, path| {
        let secrets: Vec<_> =
            object.writable_fields().filter(|field| field.secret && is_missing(field, fields)).collect();
        for field in secrets {
            let path = path.join_key(&field.name).to_string();
            let words: Vec<_> = path
                .split(|letter: char| !letter.is_ascii_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect();
            let key = words.join("-");
            let reference = match field.ty {
                Type::Map(_) => json!({"name": format!("{name}-{}", key.to_lowercase())}),
                _ => json!({"name": name, "key": key}),
            };
            output::note(format_args!(
                "{title}: {path} is required; put its present value in the Secret {reference}"
            ));
            fields.extend(field.secret_ref_name().map(|key| (key, reference)));
        }
    });
    true
}

/// The Azure CLI adds this beside every `id`.
fn is_added_by_az(path: &FieldPath) -> bool {
    matches!(path.0.last(), Some(Step::Key(key)) if key == "resourceGroup")
}

fn each_item(path: &FieldPath) -> String {
    let step = |step: &Step| if matches!(step, Step::Index(_)) { Step::Each } else { step.clone() };
    FieldPath(path.0.iter().map(step).collect()).to_string()
}

fn remove(value: &mut Value, steps: &[Step]) {
    match (steps, value) {
        ([Step::Key(key)], Value::Object(fields)) => drop(fields.remove(key)),
        ([Step::Index(index)], Value::Array(items)) => drop(items.remove(*index)),
        ([Step::Key(key), rest @ ..], value) => remove(&mut value[key], rest),
        ([Step::Index(index), rest @ ..], value) => remove(&mut value[*index], rest),
        _ => {}
    }
}
