//! The folder that `build` writes and `push` reads: an OCI layout, with an .xpkg file for each image beside it.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use oci_spec::image::{Arch, Descriptor, Digest, ImageIndex, ImageIndexBuilder, MediaType, SCHEMA_VERSION};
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

/// What `write` has made.
#[derive(Debug)]
pub struct Written {
    /// Of the one image, or of the index of several.
    pub digest: Digest,
    pub files: Vec<PathBuf>,
}

/// What a tag will name, and the images' manifests if that is an index.
pub struct Tagged {
    pub root: Blob,
    pub images: Vec<Blob>,
}

/// Only a package of several images has the architecture in the name.
fn xpkg_path(folder: &Path, architecture: Option<&Arch>) -> PathBuf {
    folder.join(format!("{NAME}{}.xpkg", architecture.map(|it| format!("-{it}")).unwrap_or_default()))
}

fn earlier_xpkgs(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let all = [None, Some(&Arch::Amd64), Some(&Arch::ARM64)].map(|it| xpkg_path(folder, it));
    all.into_iter().filter(|path| path.exists())
}

fn blob_path(folder: &Path, digest: &Digest) -> PathBuf {
    folder.join(BLOBS).join(digest.digest())
}

/// `write` replaces the layout, so it must be ours.
pub fn check_destination(folder: &Path) -> Result<()> {
    let has_layout = [INDEX, BLOBS].iter().any(|name| folder.join(name).exists());
    ensure!(!folder.is_file(), "{} is a file, not a folder", folder.display());
    ensure!(
        !has_layout || earlier_xpkgs(folder).next().is_some(),
        "{} holds an {INDEX} or blobs that are not this package's: choose another folder",
        folder.display()
    );
    Ok(())
}

pub fn write(folder: &Path, images: &[Image]) -> Result<Written> {
    fs::create_dir_all(folder)?;
    let path_of = |image: &Image| xpkg_path(folder, (images.len() > 1).then_some(&image.architecture));
    let files: Vec<_> = images.iter().map(path_of).collect();
    for (image, file) in images.iter().zip(&files) {
        xpkg(image).archive(File::create(file)?)?;
    }
    earlier_xpkgs(folder).filter(|file| !files.contains(file)).try_for_each(fs::remove_file)?;
    if folder.join(BLOBS).exists() {
        fs::remove_dir_all(folder.join(BLOBS))?;
    }
    fs::create_dir_all(folder.join(BLOBS))?;
    for blob in images.iter().flat_map(Image::blobs) {
        fs::write(blob_path(folder, &blob.digest), &blob.data)?;
    }
    let index = ImageIndexBuilder::default()
        .schema_version(SCHEMA_VERSION)
        .media_type(MediaType::ImageIndex)
        .manifests(images.iter().map(Image::descriptor).collect::<Result<Vec<_>>>()?)
        .build()?;
    let index = Blob::json(&index)?;
    fs::write(folder.join(INDEX), &index.data)?;
    fs::write(folder.join("oci-layout"), json!({"imageLayoutVersion": "1.0.0"}).to_string())?;
    let policy = folder.join("activation-policy.yaml");
    // It is there to be edited.
    if !policy.exists() {
        fs::write(policy, ACTIVATION_POLICY)?;
    }
    let digest = if let [only] = images { only.manifest.digest.clone() } else { index.digest };
    Ok(Written { digest, files })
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

pub fn read_tagged(folder: &Path) -> Result<Tagged> {
    let text = read(&folder.join(INDEX)).context("give the folder that `cargo xpkg build` wrote")?;
    let index: ImageIndex =
        serde_json::from_slice(&text).with_context(|| format!("{INDEX} is not an OCI index"))?;
    let mut images = index.manifests().iter().map(|it| read_blob(folder, it)).collect::<Result<Vec<_>>>()?;
    let root = match images.len() {
        0 => bail!("{INDEX} lists no image"),
        1 => images.remove(0),
        _ => Blob::new(text),
    };
    Ok(Tagged { root, images })
}

pub fn read_blob(folder: &Path, descriptor: &Descriptor) -> Result<Blob> {
    let path = blob_path(folder, descriptor.digest());
    let blob = Blob::new(read(&path)?);
    ensure!(blob.digest == *descriptor.digest(), "{} does not match its digest: build again", path.display());
    Ok(blob)
}
