//! The `build` command.

use std::{collections::BTreeSet, fmt, path::PathBuf};

use anyhow::{Context, Result};
use azure_native_catalog::Kind;
use azure_native_kinds::Entry;
use flate2::Compression;

use crate::{
    binary::{self, Binary},
    contents,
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
    /// A provider built for Linux from this checkout [default: a release build, made now]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    /// The layers' gzip level.
    #[arg(long, value_name = "0-9", default_value_t = 6, value_parser = clap::value_parser!(u32).range(0..=9))]
    compression: u32,
    /// Globs on <plural>.<group>, such as '*.network.*', or '*' for all kinds [default: the core groups]
    #[arg(value_name = "PATTERN")]
    patterns: Vec<String>,
}

#[derive(Debug)]
pub struct Built {
    kinds: usize,
    package_bytes: usize,
    image_bytes: usize,
    digest: String,
    file: PathBuf,
}

pub fn build(options: &BuildOptions) -> Result<Built> {
    // All that can be refused comes before the minutes of compiling.
    layout::check_destination(&options.out)?;
    let given = options.binary.as_deref().map(Binary::read).transpose()?;
    let kinds = options.kinds()?;
    let (package, examples) = (contents::package(&kinds)?, contents::examples(&kinds)?);
    let package_bytes = package.len();
    let binary = given.map_or_else(|| Binary::read(&binary::compile()?), Ok)?;

    let layer = |files, annotation| Layer::new(&files, annotation, Compression::new(options.compression));
    let architecture = binary.architecture.clone();
    let layers = vec![
        layer(runtime::system(&binary)?, None)?,
        layer(runtime::provider(binary), None)?,
        layer(Files::default().with("package.yaml", package), Some("base"))?,
        layer(Files::default().with(".up/examples.yaml", examples), Some("upbound"))?,
    ];
    let image = Image::new(architecture, layers)?;
    let file = layout::write(&options.out, &image)
        .with_context(|| format!("cannot write to {}", options.out.display()))?;
    let image_bytes = image.blobs().map(|blob| blob.data.len()).sum();
    Ok(Built {
        kinds: kinds.len(),
        package_bytes,
        image_bytes,
        digest: image.manifest.digest.to_string(),
        file,
    })
}

impl BuildOptions {
    fn kinds(&self) -> Result<Vec<Kind>> {
        let entries = azure_native_kinds::matching(&self.patterns)?;
        let Some(specs) = self.specs() else { return Ok(entries.into_iter().map(Entry::decode).collect()) };
        let chosen: BTreeSet<_> = entries.into_iter().map(Entry::crd_name).collect();
        let mut kinds = azure_native_codegen::described_kinds(project_root(), &specs)?;
        kinds.push(Kind::generic());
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
        writeln!(f, "package.yaml:  {:.1} MiB", mebibytes(self.package_bytes))?;
        writeln!(f, "image:         {:.1} MiB", mebibytes(self.image_bytes))?;
        writeln!(f, "digest:        {}", self.digest)?;
        write!(f, "file:          {}", self.file.display())
    }
}
