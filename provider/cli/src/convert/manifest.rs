//! One object's manifest.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};
use azure_native_catalog::{ArmId, Field, Kind, Naming};
use azure_native_contract::{Fields, ManagedSpec, ManagementPolicy, ValueFrom, annotation::EXTERNAL_NAME};
use azure_native_json::{Value, json};
use azure_native_manifest::visit_objects;

use super::{
    Convert,
    arm_body::ArmBody,
    estate::{ANNOTATIONS, Estate, Member},
    fields::{Spot, Translator},
    keys::ENVELOPE,
    place,
};
use crate::output;

pub fn of(member: &Member, estate: &Estate, options: &Convert) -> Result<Value> {
    let (object, kind) = (member.object, member.kind.clone().map_err(|reason| anyhow!(reason))?);
    ensure!(object.metadata.deletion_timestamp.is_none(), "it is being deleted");
    let source = object.spec().as_object().context("it has no spec")?;
    ensure!(
        source.get("azureName").is_none_or(|it| it.is_string() || it.is_null()),
        "put spec.azureName in quotes"
    );
    let arm_body = ArmBody::of(object, kind);
    let mut translator =
        Translator { estate, source: object, hazard: None, values_from: Vec::new(), arm_body };

    let mut metadata = object.metadata.without_annotations_of(&[ANNOTATIONS]);
    metadata.labels.retain(|key, _| !key.starts_with(ANNOTATIONS));
    match (place::azure_name(object, kind, estate), &kind.naming) {
        (Ok(name), Naming::Fixed(_)) => {
            let given = place::given_name(object).unwrap_or(&name);
            ensure!(
                given.eq_ignore_ascii_case(&name),
                "spec.azureName is {given:?}, and Azure takes only {name:?}"
            );
        }
        (Ok(name), Naming::Chosen) if name == metadata.name => {}
        (Ok(name), _) => {
            ArmId::check_segment(&name).context("spec.azureName")?;
            metadata.annotations.insert(EXTERNAL_NAME.into(), name);
        }
        (Err(error), _) => {
            output::warning(format_args!(
                "{object}: its name in Azure is not carried over: {error}; put it in the annotation {EXTERNAL_NAME}"
            ));
            translator.hazard = Some("it may stand for another resource".into());
        }
    }

    let place = place::fields(object, kind, estate)?;
    translator.name_hidden_fields();
    let body = source.iter().filter(|(key, _)| !ENVELOPE.contains(&key.as_str()));
    let mut fields = translator.members(&kind.body, body, 0, &Spot::of(&[]));
    let hazard = translator.hazard.take().or_else(|| missing(kind, &fields, &translator.values_from));
    fields.extend(place);

    let policies = match (options.manage, estate.setting(object, "reconcile-policy"), hazard) {
        (true, None | Some("manage"), None) => ManagementPolicy::all(),
        (true, Some("detach-on-delete"), None) => {
            vec![ManagementPolicy::Observe, ManagementPolicy::Create, ManagementPolicy::Update]
        }
        (true, Some(policy), None) => {
            output::note(format_args!("{object}: it only observes, since its reconcile-policy is {policy}"));
            vec![ManagementPolicy::Observe]
        }
        (_, _, hazard) => {
            if let Some(hazard) = hazard {
                output::warning(format_args!("{object}: it must stay observe-only, since {hazard}"));
            }
            vec![ManagementPolicy::Observe]
        }
    };
    let mut spec = ManagedSpec::new(fields);
    (spec.management_policies, spec.values_from) = (policies, std::mem::take(&mut translator.values_from));
    translator.settle_version(kind, &mut spec);
    translator.export(kind, &mut spec);
    let fields = std::mem::take(&mut spec.for_provider);
    let mut spec = json!(spec);
    spec["forProvider"] = fields.into();
    if let Some(parts) = spec.as_object_mut() {
        parts.remove("providerConfigRef");
    }
    match (&options.provider_config, estate.setting(object, "credential-from")) {
        (Some(config), _) => spec["providerConfigRef"] = json!(config),
        // The default config could lead to another subscription.
        (None, Some(secret)) => {
            spec["providerConfigRef"] = json!({"kind": "ProviderConfig", "name": secret});
            output::warning(format_args!(
                "{object}: create the ProviderConfig {secret}, for the credentials in the Secret of that name"
            ));
        }
        (None, None) => {}
    }
    let mut manifest =
        json!({"apiVersion": kind.name.group_version(), "kind": kind.name.kind, "metadata": metadata});
    manifest["spec"] = spec;
    Ok(manifest)
}

/// The API server refuses a writer that lacks a required field.
fn missing(kind: &Kind, fields: &Fields, values_from: &[ValueFrom]) -> Option<String> {
    let mut paths = Vec::new();
    visit_objects(kind, fields, |object, fields, path| {
        let is_missing = |field: &&Field| {
            field.required
                && !field.defaults_to_tenant()
                && !field.keys().any(|key| fields.contains_key(&key))
        };
        paths.extend(
            object.writable_fields().filter(is_missing).map(|field| path.join_key(&field.name).to_string()),
        );
    });
    let given: BTreeSet<_> = values_from.iter().map(|entry| &entry.path).collect();
    paths.retain(|path| !given.contains(path));
    (!paths.is_empty()).then(|| format!("it lacks the required {}", paths.join(", ")))
}
