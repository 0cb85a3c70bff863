//! An OCI image, annotated as Crossplane wants it.

use std::collections::HashMap;

use anyhow::Result;
use oci_spec::image::{
    ANNOTATION_LICENSES, ANNOTATION_TITLE, ANNOTATION_VERSION, Arch, Descriptor, ImageConfigurationBuilder,
    ImageManifestBuilder, MediaType, Os, PlatformBuilder, RootFsBuilder, SCHEMA_VERSION,
};

use crate::{
    NAME,
    layer::{Blob, Layer},
    runtime,
};

const ANNOTATION: &str = "io.crossplane.xpkg";

pub struct Image {
    pub architecture: Arch,
    pub layers: Vec<Layer>,
    pub config: Blob,
    pub manifest: Blob,
}

impl Image {
    pub fn new(architecture: Arch, layers: Vec<Layer>) -> Result<Self> {
        let diff_ids: Vec<_> = layers.iter().map(|layer| layer.diff_id.to_string()).collect();
        let config = ImageConfigurationBuilder::default()
            .os(Os::Linux)
            .architecture(architecture.clone())
            .config(runtime::process().labels(labels(&layers)).build()?)
            .rootfs(RootFsBuilder::default().diff_ids(diff_ids).build()?)
            .build()?;
        let config = Blob::json(&config)?;
        let manifest = ImageManifestBuilder::default()
            .schema_version(SCHEMA_VERSION)
            .media_type(MediaType::ImageManifest)
            .config(config.descriptor(MediaType::ImageConfig))
            .layers(layers.iter().map(descriptor).collect::<Vec<_>>())
            .build()?;
        Ok(Self { architecture, layers, config, manifest: Blob::json(&manifest)? })
    }

    pub fn blobs(&self) -> impl Iterator<Item = &Blob> {
        self.layers.iter().map(|layer| &layer.blob).chain([&self.config, &self.manifest])
    }

    pub fn descriptor(&self) -> Result<Descriptor> {
        let platform =
            PlatformBuilder::default().os(Os::Linux).architecture(self.architecture.clone()).build()?;
        let mut descriptor = self.manifest.descriptor(MediaType::ImageManifest);
        descriptor.set_platform(Some(platform));
        Ok(descriptor)
    }
}

fn descriptor(layer: &Layer) -> Descriptor {
    let mut descriptor = layer.blob.descriptor(MediaType::ImageLayerGzip);
    descriptor
        .set_annotations(layer.annotation.map(|value| [(ANNOTATION.to_owned(), value.to_owned())].into()));
    descriptor
}

/// An .xpkg file has no descriptors, so Crossplane's CLI restores their annotations from these labels.
fn labels(layers: &[Layer]) -> HashMap<String, String> {
    let about = [
        (ANNOTATION_TITLE, NAME),
        (ANNOTATION_VERSION, env!("CARGO_PKG_VERSION")),
        (ANNOTATION_LICENSES, env!("CARGO_PKG_LICENSE")),
    ];
    let annotated = layers
        .iter()
        .filter_map(|layer| Some((format!("{ANNOTATION}:{}", layer.blob.digest), layer.annotation?)));
    let all = annotated.chain(about.map(|(key, value)| (key.to_owned(), value)));
    all.map(|(key, value)| (key, value.to_owned())).collect()
}
