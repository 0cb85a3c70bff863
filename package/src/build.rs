//! The `build` command.

use std::{collections::BTreeSet, fmt, path::PathBuf};

use anyhow::{Context, Result, ensure};
use azure_native_catalog::Kind;
use azure_native_kinds::Entry;
use flate2::Compression;

use crate::{
    binary::{self, Binary},
    contents::{self, Package},
    image::Image,
    layer::{Files, Layer},
    layout, mebibytes, project_root, runtime,
};

#[derive(Debug, clap::Args)]
pub struct BuildOptions {
    /// The folder to write. An earlier package in it is replaced.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Azure's specs, for the fields' descriptions [default: those of `cargo codegen sync`, if it has run]
    #[arg(long, value_name = "DIR")]
    specs: Option<PathBuf>,
    /// Leave the descriptions out, even if the specs are at hand.
    #[arg(long, conflicts_with = "specs")]
    no_descriptions: bool,
    /// A static provider for Linux, built from this checkout. Give it twice for amd64 and arm64 [default: a
    /// release build, made now]
    #[arg(long = "binary", value_name = "FILE")]
    binaries: Vec<PathBuf>,
    /// The layers' gzip level.
    #[arg(long, value_name = "0-9", default_value_t = 6, value_parser = clap::value_parser!(u32).range(0..=9))]
    compression: u32,
    /// Globs on <plural>.<group>, such as '*.network.*', or '*' for all kinds [default: the common services]
    #[arg(value_name = "PATTERN")]
    patterns: Vec<String>,
}

#[derive(Debug)]
pub struct Built {
    kinds: usize,
    schemas: usize,
    package_bytes: usize,
    /// Of the largest.
    image_bytes: usize,
    written: layout::Written,
}

pub fn build(options: &BuildOptions) -> Result<Built> {
    // All that can be refused comes before the minutes of compiling.
    layout::check_destination(&options.out)?;
    let mut binaries = options.binaries()?;
    let kinds = options.kinds()?;
    let (Package { stream, schemas }, examples) = (contents::package(&kinds)?, contents::examples(&kinds)?);
    if schemas > contents::MAX_SCHEMAS_AT_DEFAULT_LIMITS {
        eprintln!(
            "warning: these kinds are too many for the limits in Crossplane's Helm chart; raise them as \
             docs/installing.md says, or choose fewer"
        );
    }
    if binaries.is_empty() {
        binaries.push(Binary::read(&binary::compile()?)?);
    }

    let package_bytes = stream.len();
    let layer = |files, annotation| Layer::new(&files, annotation, Compression::new(options.compression));
    let package = layer(Files::default().with("package.yaml", stream), Some("base"))?;
    let examples = layer(Files::default().with(".up/examples.yaml", examples), Some("upbound"))?;
    let image = |binary: Binary| {
        let (architecture, system) = (binary.architecture.clone(), layer(runtime::system(&binary)?, None)?);
        let provider = layer(runtime::provider(binary), None)?;
        Image::new(architecture, vec![system, provider, package.clone(), examples.clone()])
    };
    let images = binaries.into_iter().map(image).collect::<Result<Vec<_>>>()?;
    let written = layout::write(&options.out, &images)
        .with_context(|| format!("cannot write to {}", options.out.display()))?;
    let sizes = images.iter().map(|image| image.blobs().map(|blob| blob.data.len()).sum());
    Ok(Built { kinds: kinds.len(), schemas, package_bytes, image_bytes: sizes.max().unwrap_or(0), written })
}

impl BuildOptions {
    /// By architecture, so that the order of the flags does not change the digest.
    fn binaries(&self) -> Result<Vec<Binary>> {
        let mut binaries = self.binaries.iter().map(|path| Binary::read(path)).collect::<Result<Vec<_>>>()?;
        binaries.sort_by_key(|binary| binary.architecture.to_string());
        for pair in binaries.windows(2) {
            let architecture = &pair[0].architecture;
            ensure!(
                *architecture != pair[1].architecture,
                "two binaries are for {architecture}; give one of each"
            );
        }
        for binary in binaries.iter().filter(|binary| binary.loader.is_some()) {
            eprintln!(
                "warning: {} is not static, so the image gets this machine's libraries; do not publish it",
                binary.path.display()
            );
        }
        Ok(binaries)
    }

    fn kinds(&self) -> Result<Vec<Kind>> {
        let entries = match self.patterns.as_slice() {
            [] => azure_native_kinds::all().iter().filter(|entry| entry.is_in_default_package()).collect(),
            patterns => azure_native_kinds::matching(patterns)?,
        };
        let Some(specs) = self.specs() else { return Ok(entries.into_iter().map(Entry::decode).collect()) };
        let chosen: BTreeSet<_> = entries.into_iter().map(Entry::crd_name).collect();
        let mut kinds = azure_native_codegen::described_kinds(project_root(), &specs)?;
        kinds.extend(Kind::built_in());
        kinds.retain(|kind| chosen.contains(&kind.crd_name()));
        Ok(kinds)
    }

    fn specs(&self) -> Option<PathBuf> {
        if self.no_descriptions {
            return None;
        }
        let synced =
            || Some(azure_native_codegen::default_specs(project_root())).filter(|folder| folder.exists());
        let specs = self.specs.clone().or_else(synced);
        if specs.is_none() {
            eprintln!("warning: the CRDs will have no descriptions; `cargo codegen sync` downloads them");
        }
        specs
    }
}

impl fmt::Display for Built {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "kinds:         {}", self.kinds)?;
        writeln!(f, "schemas:       {}", self.schemas)?;
        writeln!(f, "package.yaml:  {:.1} MiB", mebibytes(self.package_bytes))?;
        writeln!(f, "image:         {:.1} MiB", mebibytes(self.image_bytes))?;
        write!(f, "digest:        {}", self.written.digest)?;
        self.written.files.iter().try_for_each(|file| write!(f, "\nfile:          {}", file.display()))
    }
}
