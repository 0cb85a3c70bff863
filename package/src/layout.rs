//! The folder that `build` writes and `push` reads: an OCI layout, with the .xpkg file beside it.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use oci_spec::image::{Descriptor, Digest, ImageIndex, ImageIndexBuilder, MediaType, SCHEMA_VERSION};
use serde_json::json;

use crate::{
    NAME,
    contents::ACTIVATION_POLICY,
    image::Image,
    layer::{Blob, Files},
    read,
};

const INDEX: &str = "index.json";
const BLOBS: &str = "blobs/sha256";

fn xpkg_path(folder: &Path) -> PathBuf {
    folder.join(format!("{NAME}.xpkg"))
}

fn blob_path(folder: &Path, digest: &Digest) -> PathBuf {
    folder.join(BLOBS).join(digest.digest())
}

/// `write` replaces the layout, so it must be ours.
pub fn check_destination(folder: &Path) -> Result<()> {
    let has_layout = [INDEX, BLOBS].iter().any(|name| folder.join(name).exists());
    ensure!(!folder.is_file(), "{} is a file, not a folder", folder.display());
    ensure!(
        !has_layout || xpkg_path(folder).exists(),
        "{} holds an {INDEX} or blobs that are not this package's: choose another folder",
        folder.display()
    );
    Ok(())
}

/// Returns the path of the .xpkg file.
pub fn write(folder: &Path, image: &Image) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    xpkg(image).archive(File::create(xpkg_path(folder))?)?;
    if folder.join(BLOBS).exists() {
        fs::remove_dir_all(folder.join(BLOBS))?;
    }
    fs::create_dir_all(folder.join(BLOBS))?;
    for blob in image.blobs() {
        fs::write(blob_path(folder, &blob.digest), &blob.data)?;
    }
    let index = ImageIndexBuilder::default()
        .schema_version(SCHEMA_VERSION)
        .media_type(MediaType::ImageIndex)
        .manifests([image.descriptor()?])
        .build()?;
    fs::write(folder.join(INDEX), Blob::json(&index)?.data)?;
    fs::write(folder.join("oci-layout"), json!({"imageLayoutVersion": "1.0.0"}).to_string())?;
    let policy = folder.join("activation-policy.yaml");
    // It is there to be edited.
    if !policy.exists() {
        fs::write(policy, ACTIVATION_POLICY)?;
    }
    Ok(xpkg_path(folder))
}

/// The form of `docker save`, which Crossplane's CLI reads.
fn xpkg(image: &Image) -> Files {
    let name = |blob: &Blob| format!("{}.tar.gz", blob.digest.digest());
    let layers = image.layers.iter().map(|layer| &layer.blob);
    let config = image.config.digest.to_string();
    let manifest =
        json!([{"Config": config, "Layers": layers.clone().map(name).collect::<Vec<_>>(), "RepoTags": null}]);
    let files =
        Files::default().with("manifest.json", manifest.to_string()).with(config, image.config.data.clone());
    layers.fold(files, |files, blob| files.with(name(blob), blob.data.clone()))
}

/// The manifest of the folder's one image.
pub fn read_manifest(folder: &Path) -> Result<Blob> {
    let index = read(&folder.join(INDEX)).context("give the folder that `cargo xpkg build` wrote")?;
    let index: ImageIndex =
        serde_json::from_slice(&index).with_context(|| format!("{INDEX} is not an OCI index"))?;
    let [manifest] = &index.manifests()[..] else { bail!("{INDEX} must list exactly one image") };
    read_blob(folder, manifest)
}

pub fn read_blob(folder: &Path, descriptor: &Descriptor) -> Result<Blob> {
    let path = blob_path(folder, descriptor.digest());
    let blob = Blob::new(read(&path)?);
    ensure!(blob.digest == *descriptor.digest(), "{} does not match its digest: build again", path.display());
    Ok(blob)
}
