//! `valuesFrom` and names, among the manifests that `diff` is given.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use azure_native_catalog::{Compare, FieldPath, KindName, Rule};
use azure_native_contract::ValueTraces;
use azure_native_json::Value;
use azure_native_manifest::{Adoption, Selection, Target, Targets, resolve};
use azure_native_plan::{SecretData, Secrets};
use azure_native_wiring::{Holder, Links, NameQuery, Sources, Unresolved, Values, Why};
use base64::{Engine, prelude::BASE64_STANDARD};

use super::{
    load::{Manifest, Manifests},
    survey::Survey,
    witness::Witness,
};
use crate::table;

/// The Secrets or the ConfigMaps that were given, by namespace.
#[derive(Default)]
pub struct Contents(BTreeMap<String, Secrets>);

impl Contents {
    /// The keys under `encoded` are in base64. No error quotes a value.
    pub fn add(
        &mut self,
        object: &Value,
        default_namespace: &str,
        [encoded, plain]: [&str; 2],
    ) -> Result<()> {
        let mut data = BTreeMap::new();
        for holder in [encoded, plain] {
            for (key, value) in object[holder].as_object().into_iter().flatten() {
                let text = value.as_str().with_context(|| format!("{holder}.{key} must be a string"))?;
                let bytes = if holder == plain {
                    Ok(text.into())
                } else {
                    BASE64_STANDARD.decode(text.replace(['\n', '\r'], ""))
                };
                data.insert(key.into(), bytes.map_err(|_| anyhow!("{holder}.{key} is not base64"))?);
            }
        }
        let text = |name: &str| object["metadata"][name].as_str().unwrap_or_default().to_owned();
        let namespace =
            Some(text("namespace")).filter(|own| !own.is_empty()).unwrap_or(default_namespace.into());
        self.0.entry(namespace).or_default().insert(text("name"), SecretData { uid: text("uid"), data });
        Ok(())
    }
}

/// For a first read, before any other resource is known.
pub struct NoTargets;

impl Targets for NoTargets {
    fn get(&self, _: &KindName, _: &str, _: &str) -> Option<Target> {
        None
    }

    fn select(&self, _: &KindName, _: &str, _: Selection) -> Vec<Target> {
        Vec::new()
    }
}

impl Manifests {
    /// `earlier` has the traces of the previous manifest.
    pub fn values_of(
        &self,
        manifest: &Manifest,
        targets: &dyn Targets,
        earlier: ValueTraces,
        adopted: Option<&Value>,
    ) -> Values {
        let stored = manifest.status.lifecycle.as_ref().and_then(|notes| notes.get("values")).cloned();
        let mut traces: ValueTraces =
            stored.and_then(|it| serde_json::from_value(it).ok()).unwrap_or_default();
        traces.secret_paths.extend(earlier.secret_paths);
        traces.shared_lists.extend(earlier.shared_lists);
        let none = Secrets::new();
        let [secrets, config_maps] = [&self.secrets, &self.config_maps]
            .map(|all| all.0.get(&manifest.metadata.namespace).unwrap_or(&none));
        let adoption =
            adopted.map(|at_provider| Adoption { at_provider, is_restore: false, may_arrive: false });
        Values::resolve(
            manifest.kind,
            &manifest.subject(),
            Sources { targets, secrets, config_maps, traces: &traces, adoption },
        )
    }
}

impl Survey<'_> {
    pub(super) fn links(&self) -> Links {
        let mut links = Links::default();
        for manifest in &self.manifests.managed {
            let (subject, values) =
                (manifest.subject(), self.manifests.values_of(manifest, self, ValueTraces::default(), None));
            links.put(
                &subject.object_name(),
                azure_native_wiring::links(&subject, &values, &resolve(&subject, self).waiting),
            );
        }
        links
    }

    /// The inner error says why the name gives no ID. Offline, only the common built-in roles are known.
    pub async fn look_up(&self, query: &NameQuery, manifest: &Manifest) -> Result<Result<String, String>> {
        if let Some(kept) = query.kept(&manifest.status.resolved_refs) {
            return Ok(Ok(kept.values[0].clone()));
        }
        if let Witness::Live(azure) = self.witness {
            let listed = azure.look_up(query).await.map_err(|error| anyhow!(query.cannot_resolve(error)))?;
            return Ok(query.choose(&listed).map(|mut found| found.values.swap_remove(0)));
        }
        let known = table::rows(include_str!("../../data/roles.tsv"))
            .find(|row| row[1].eq_ignore_ascii_case(&query.name));
        let id = known.map(|row| format!("/providers/{}/{}", query.collection.arm_type(), row[0]));
        Ok(id.ok_or_else(|| query.cannot_resolve(format!("only Azure can say what {:?} is", query.name))))
    }
}

/// A Secret is seldom among the files. What comes from one that is not is listed as not comparable.
pub fn is_of_a_missing_secret(entry: &Unresolved) -> bool {
    matches!(entry.why, Why::Missing(Holder::Secret { .. }))
}

pub fn ignoring(path: FieldPath) -> Rule {
    Rule { path, compare: Compare::Ignore, keys: Vec::new(), when: None }
}
