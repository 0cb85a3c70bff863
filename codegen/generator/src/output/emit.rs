//! The generated files that come from the catalog, through the emitters.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use azure_native_catalog::{Kind, KindName, text};
use serde_json::Value;

use crate::{error::Error, files};

const EXAMPLES: &str = "examples";
const TYPED_MANIFEST: &str = "generated/types/Cargo.toml";

/// Looks at every depth, since a composition holds its resources.
fn collect_kinds(value: &Value, found: &mut BTreeSet<KindName>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_kinds(item, found)),
        Value::Object(fields) => {
            let header = value["apiVersion"].as_str().zip(value["kind"].as_str());
            found
                .extend(header.and_then(|(api_version, kind)| KindName::from_api_version(api_version, kind)));
            fields.values().for_each(|field| collect_kinds(field, found));
        }
        _ => {}
    }
}

/// The CRDs, without Azure's descriptions, of the kinds that the manifests under `examples/` use.
pub fn crds_of_examples(project_root: &Path, kinds: &[&Kind]) -> Result<Vec<(PathBuf, String)>, Error> {
    let mut used = BTreeSet::new();
    for file in files::find(&project_root.join(EXAMPLES), "yaml")? {
        let documents: Vec<Value> = serde_saphyr::from_multiple(&files::read_text(&file)?)
            .map_err(|cause| Error::Yaml { file, problem: cause.to_string() })?;
        documents.iter().for_each(|document| collect_kinds(document, &mut used));
    }
    let emit = |kind: &Kind| {
        let file = PathBuf::from(format!("{}/{}.yaml", files::CRDS, kind.crd_name()));
        let as_stored =
            text::read(&text::write(kind)).map_err(|cause| Error::Catalog { file: file.clone(), cause })?;
        match serde_saphyr::to_string(&azure_native_crd::crd(&as_stored)) {
            Ok(yaml) => Ok((file, yaml)),
            Err(cause) => Err(Error::Yaml { file, problem: cause.to_string() }),
        }
    };
    let built_in = Kind::built_in();
    kinds.iter().copied().chain(&built_in).filter(|kind| used.contains(&kind.name)).map(emit).collect()
}

/// The typed crate's manifest with a feature for each group, if the project has that crate.
pub fn typed_manifest(project_root: &Path, kinds: &[&Kind]) -> Result<Option<(PathBuf, String)>, Error> {
    let file = project_root.join(TYPED_MANIFEST);
    if !file.exists() {
        return Ok(None);
    }
    let groups = kinds.iter().map(|kind| kind.name.group.as_str());
    Ok(Some((TYPED_MANIFEST.into(), azure_native_rust::with_features(&files::read_text(&file)?, groups))))
}
