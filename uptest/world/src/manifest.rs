//! Manifests: reading them, and filling in what a world supplies.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use azure_native_catalog::KindName;
use kube::api::DynamicObject;
use serde_json::Value;

/// Values for `${data.KEY}`.
pub type Data = BTreeMap<String, String>;

/// The objects in a YAML stream, which may be as large as every CRD together.
pub fn parse(yaml: &str) -> Result<Vec<DynamicObject>> {
    let options = serde_saphyr::options! { budget: None };
    let documents: Vec<Value> =
        serde_saphyr::from_multiple_with_options(yaml, options).map_err(|error| anyhow!("{error}"))?;
    let objects = documents.into_iter().enumerate().filter(|(_, document)| !document.is_null());
    objects.map(|(at, document)| object(document).with_context(|| format!("document {}", at + 1))).collect()
}

pub fn object(document: Value) -> Result<DynamicObject> {
    let object: DynamicObject = serde_json::from_value(document)?;
    object.types.as_ref().context("it needs an `apiVersion` and a `kind`")?;
    object.metadata.name.as_ref().context("it needs a `metadata.name`")?;
    Ok(object)
}

/// Replaces each `${data.KEY}` whose key is known.
pub fn inject(text: &str, data: &Data) -> String {
    data.iter().fold(text.to_owned(), |text, (key, value)| text.replace(&format!("${{data.{key}}}"), value))
}

/// `None` unless it is a managed resource of this provider.
pub fn managed_kind(object: &DynamicObject) -> Option<KindName> {
    object.types.as_ref().and_then(|types| KindName::from_api_version(&types.api_version, &types.kind))
}
