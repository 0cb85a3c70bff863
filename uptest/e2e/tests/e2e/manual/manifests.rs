//! The manifests in the manual are valid.

use anyhow::{Context, Result, anyhow, ensure};
use azure_native_catalog::{FieldPath, GROUP_SUFFIX, Rule};
use azure_native_config::{ConfigDiff, ConfigSpec};
use azure_native_contract::ManagedSpec;
use azure_native_world::{Scope, manifest};
use kube::api::DynamicObject;
use serde::Deserialize;
use serde_json::Value;

use super::{composite::Example, dry_run, pages::Page};

/// Other projects' kinds whose CRDs we do not have.
const WITHOUT_SCHEMA: [(&str, &str); 2] =
    [("pkg.crossplane.io/v1beta1", "DeploymentRuntimeConfig"), ("pkg.crossplane.io/v1", "Function")];

pub struct Manifest {
    at: String,
    document: Value,
}

impl Manifest {
    /// Fragments, which lack `apiVersion` or `kind`, only have to be YAML.
    pub fn all_in(pages: &[Page]) -> Vec<Self> {
        let mut manifests = Vec::new();
        for block in pages.iter().flat_map(|page| &page.yaml_blocks) {
            let documents: Vec<Value> = serde_saphyr::from_multiple(&block.text)
                .unwrap_or_else(|error| panic!("{}: {error}", block.at));
            manifests.extend(documents.into_iter().map(|document| Self { at: block.at.clone(), document }));
        }
        manifests.retain(|it| it.types().is_some_and(|types| !WITHOUT_SCHEMA.contains(&types)));
        manifests
    }

    fn types(&self) -> Option<(&str, &str)> {
        self.document["apiVersion"].as_str().zip(self.document["kind"].as_str())
    }

    pub fn is_crossplanes(&self) -> bool {
        self.types().is_some_and(|(api, _)| api.contains(".crossplane.io/") && !api.contains(GROUP_SUFFIX))
    }

    async fn check(&self, t: &Scope) -> Result<()> {
        let object = manifest::object(self.document.clone())?;
        t.world.install_for(std::slice::from_ref(&object)).await?;
        dry_run(t, object.clone()).await?;
        check_rules(&object)
    }
}

/// The API server cannot tell whether a kind has a rule's path.
fn check_rules(object: &DynamicObject) -> Result<()> {
    let spec = &object.data["spec"];
    if spec["diff"].is_null() {
        return Ok(());
    }
    if let Some(name) = manifest::managed_kind(object) {
        let kind = azure_native_kinds::find(&name).context("no such kind")?;
        return Ok(azure_native_plan::check_rules(kind, <ManagedSpec>::deserialize(spec)?.rules())?);
    }
    for rule in ConfigDiff::deserialize(&spec["diff"])?.rules {
        let (path, names_kinds) = (rule.path.clone(), !rule.kinds.is_empty());
        let config = ConfigSpec { diff: Some(ConfigDiff { rules: vec![rule] }), ..ConfigSpec::default() };
        let mut applies = false;
        let entries = azure_native_kinds::all().iter().filter(|entry| names_kinds || entry.is_core());
        for kind in entries.map(|entry| entry.load()) {
            let rules = config.rules_for(kind)?;
            azure_native_plan::check_rules(kind, &rules).map_err(|it| anyhow!("{}: {it}", kind.name))?;
            // A few kinds take any field at all, and would vouch for any path.
            let is_declared = |it: &Rule| {
                kind.body.fields.iter().any(|field| it.path.0.starts_with(&FieldPath::key(&field.name).0))
            };
            applies |= rules.iter().any(is_declared);
        }
        ensure!(applies, "the rule for {path} applies to no kind");
    }
    Ok(())
}

async fn faults(t: &Scope, manifests: &[Manifest]) -> Vec<String> {
    let mut faults = Vec::new();
    for manifest in manifests {
        faults.extend(manifest.check(t).await.err().map(|error| format!("{}: {error:#}", manifest.at)));
    }
    faults
}

/// Checks those of the manual's manifests that pass `filter`, of which there must be some.
pub async fn assert_valid(t: &Scope, filter: fn(&Manifest) -> bool) {
    let mut manifests = Manifest::all_in(&Page::all());
    manifests.retain(filter);
    assert!(!manifests.is_empty(), "the manual has no such manifests");
    let faults = faults(t, &manifests).await;
    assert!(faults.is_empty(), "of {} manifests:\n{}", manifests.len(), faults.join("\n"));
}

#[tokio::test]
async fn the_api_server_accepts_the_manuals_manifests() {
    let t = &Scope::shared().await;
    for example in Example::all() {
        example.serve(t).await;
    }
    assert_valid(t, |manifest| !manifest.is_crossplanes()).await;
}

#[tokio::test]
async fn each_sort_of_mistake_in_a_page_is_found() {
    let t = &Scope::shared().await;
    let group = |spec: &str| {
        format!("apiVersion: resources.{GROUP_SUFFIX}/v1beta1, kind: ResourceGroup, spec: {{{spec}}}")
    };
    let config = |path: &str| {
        let spec = format!(
            "credentials: {{source: Secret, secretRef: {{namespace: a, name: b, key: c}}}}, \
             diff: {{rules: [{{path: {path}, compare: Ignore}}]}}"
        );
        format!("apiVersion: {GROUP_SUFFIX}/v1beta1, kind: ClusterProviderConfig, spec: {{{spec}}}")
    };
    let rule = "forProvider: {location: a}, diff: {rules: [{path: tagz, compare: Ignore}]}";
    for (fields, expected) in [
        (group("forProvider: {location: a}"), None),
        (group("forProvider: {location: a, tagz: {}}"), Some("tagz")),
        (group("forProvider: {}"), Some("location")),
        (group(rule), Some("tagz")),
        (config("tags.owner"), None),
        (config("tagz.owner"), Some("applies to no kind")),
        ("apiVersion: v1, kind: Secret, stringdata: {a: b}".into(), Some("stringdata")),
        ("apiVersion: v1, kind: Secrit".into(), Some("Secrit")),
    ] {
        let markdown =
            format!("1. In a list:\n\n   ```yaml\n   {{metadata: {{name: a}}, {fields}}}\n   ```\n");
        let manifests = Manifest::all_in(&[Page::parse(&markdown, "a.md".into())]);
        match (&faults(t, &manifests).await[..], expected) {
            ([], None) => {}
            ([fault], Some(text)) if fault.starts_with("a.md:3: ") && fault.contains(text) => {}
            (faults, _) => panic!("{fields} gave {faults:?}"),
        }
    }
}
