//! What users copy from: the manual's manifests and links, and the example compositions.

mod breaker;
pub mod composite;
pub mod compositions;
mod links;
mod manifests;
mod pages;
mod render;
mod shared;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use azure_native_world::Scope;
use kube::api::{DynamicObject, Patch, PatchParams};

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = folder.read_dir().unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = listed.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Has the API server check the object strictly, in the test's namespace, and store nothing.
pub async fn dry_run(t: &Scope, mut object: DynamicObject) -> Result<()> {
    object.metadata.namespace = Some(t.account.namespace.clone());
    let key = t.cluster.key_of(&object).await?;
    object.metadata.namespace.clone_from(&key.namespace);
    let params = PatchParams::apply("manual").force().validation_strict().dry_run();
    match t.cluster.api(&key).patch(&key.name, &params, &Patch::Apply(&object)).await {
        Ok(_) => Ok(()),
        Err(kube::Error::Api(status)) => Err(anyhow!("{key}: {}", status.message)),
        Err(error) => Err(error.into()),
    }
}
