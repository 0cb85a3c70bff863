//! The files that the generator writes, and how they differ from those on disk.

mod emit;

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use azure_native_catalog::text;
use jiff::civil::Date;
use rayon::prelude::*;

use crate::{
    discover::Skipped,
    error::Error,
    files::{CATALOG, CRDS, find, io_error, read_text, write},
    pipeline::Generation,
    release::{
        lock::{self, Lock},
        retirements::Due,
    },
};

const SKIPPED: &str = "generated/skipped.tsv";

/// All that a generation gives.
pub struct Output {
    root: PathBuf,
    /// By path from the project's root.
    files: BTreeMap<PathBuf, String>,
    pub kinds: usize,
    pub skipped: usize,
    /// The overrides that this update has left with nothing to change.
    pub warnings: Vec<String>,
    retirements: Vec<Due>,
}

impl Output {
    pub(crate) fn new(project_root: &Path, lock: &Lock, generation: &Generation) -> Result<Self, Error> {
        let kinds: Vec<_> = generation.kinds.iter().map(|generated| &generated.kind).collect();
        let mut files: BTreeMap<PathBuf, String> = BTreeMap::new();
        let texts: Vec<_> = kinds.par_iter().map(|kind| text::write(kind)).collect();
        for (kind, text) in kinds.iter().zip(texts) {
            files.entry(format!("{CATALOG}/{}.txt", kind.name.group).into()).or_default().push_str(&text);
        }
        files.extend(emit::crds_of_examples(project_root, &kinds)?);
        files.extend(emit::typed_manifest(project_root, &kinds)?);
        files.insert(lock::FILE.into(), lock.text()?);
        files.insert(SKIPPED.into(), skipped_table(&generation.skipped));
        Ok(Self {
            root: project_root.to_owned(),
            files,
            kinds: kinds.len(),
            skipped: generation.skipped.len(),
            warnings: Vec::new(),
            retirements: kinds.iter().filter_map(|kind| Due::of(kind)).collect(),
        })
    }

    /// Fails if Azure is about to refuse the current API version of a kind that is not deprecated.
    pub fn check_retirements(&self, today: Date) -> Result<(), Error> {
        let near: Vec<_> =
            self.retirements.iter().filter(|due| due.is_near(today)).map(Due::to_string).collect();
        if near.is_empty() { Ok(()) } else { Err(Error::Retiring(near)) }
    }

    /// The files that `write` would create, change or remove.
    pub fn changes(&self) -> Result<Vec<PathBuf>, Error> {
        let differs = |(path, text): &(&PathBuf, &String)| {
            !read_text(&self.root.join(path)).is_ok_and(|found| found == **text)
        };
        let mut changes: Vec<_> = self.files.iter().filter(differs).map(|(path, _)| path.clone()).collect();
        for found in [find(&self.root.join(CATALOG), "txt")?, find(&self.root.join(CRDS), "yaml")?].concat() {
            changes.extend(
                found
                    .strip_prefix(&self.root)
                    .ok()
                    .filter(|path| !self.files.contains_key(*path))
                    .map(Path::to_owned),
            );
        }
        Ok(changes)
    }

    /// Returns the files that changed.
    pub fn write(&self) -> Result<Vec<PathBuf>, Error> {
        let changes = self.changes()?;
        for path in &changes {
            let file = self.root.join(path);
            match self.files.get(path) {
                Some(text) => write(&file, text.as_bytes())?,
                None => fs::remove_file(&file).map_err(io_error(&file))?,
            }
        }
        Ok(changes)
    }
}

fn skipped_table(skipped: &[Skipped]) -> String {
    let mut table = "type\tapi_version\treason\tdocument\n".to_owned();
    for Skipped { arm_type, api_version, document, reason } in skipped {
        let reason = reason.replace(char::is_whitespace, " ");
        let _infallible =
            writeln!(table, "{}\t{api_version}\t{reason}\t{document}", arm_type.as_deref().unwrap_or("-"));
    }
    table
}
