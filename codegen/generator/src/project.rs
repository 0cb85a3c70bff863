//! Generation for a project: from its lock and overrides to its files.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    path::{Path, PathBuf},
};

use azure_native_catalog::{Kind, text};
use rayon::prelude::*;

use crate::{
    Error, compatibility, continuity,
    discover::{Retention, Skipped, discover},
    files::{self, CATALOG, Output, io_error},
    lock::{self, Lock, LockedKind},
    overrides::Overrides,
    pipeline::{self, Generation},
    reader::Specs,
    sync::SYNCED,
};

const SKIPPED: &str = "generated/skipped.tsv";

/// The synced documents if there are any, else the copy beside the project.
pub fn default_specs(project_root: &Path) -> PathBuf {
    let (synced, beside) = (project_root.join(SYNCED), project_root.join("../shared/azure-specs"));
    if !synced.exists() && beside.exists() { beside } else { synced }
}

fn run(project_root: &Path, specs: &Specs, lock: &Lock, overrides: &Overrides) -> Result<Generation, Error> {
    let documents: Vec<_> = lock.documents.keys().cloned().collect();
    let discovery = discover(specs, &documents, Retention::Keep, overrides)?;
    let mut generation =
        pipeline::run(specs, discovery, &lock.names(), overrides).map_err(Error::Overrides)?;
    let committed = committed_kinds(project_root)?;
    let breaks = compatibility::breaks(&committed, generation.kinds.iter().map(|(_, kind)| kind));
    if !breaks.is_empty() {
        return Err(Error::Breaks(breaks));
    }
    continuity::keep_rust_names(committed, generation.kinds.iter_mut().map(|(_, kind)| kind));
    Ok(generation)
}

/// Generates from the pinned documents, once each has shown its hash.
pub(crate) fn pinned(project_root: &Path, folder: &Path) -> Result<(Lock, Specs, Generation), Error> {
    let lock = Lock::read(project_root)?;
    let overrides = Overrides::load(project_root)?;
    let unmet = lock.unmet(folder);
    if let Some((first, _)) = unmet.first() {
        return Err(Error::NotPinned {
            folder: folder.to_owned(),
            count: unmet.len(),
            first: (*first).clone(),
        });
    }
    let specs = Specs::new(folder, lock.hashes().map(|(path, _)| path.clone()));
    let generation = run(project_root, &specs, &lock, &overrides)?;
    Ok((lock, specs, generation))
}

/// What the pinned documents and the overrides give. Nothing is written yet.
pub fn generate(project_root: &Path, specs: &Path) -> Result<Output, Error> {
    let (lock, _, generation) = pinned(project_root, specs)?;
    render(project_root, lock, &generation)
}

/// The same from a whole tree of specs, with a lock that pins the best API version of each type in it.
pub fn update(project_root: &Path, folder: &Path, commit: &str) -> Result<Output, Error> {
    let mut lock =
        if project_root.join(lock::FILE).exists() { Lock::read(project_root)? } else { Lock::empty() };
    let overrides = Overrides::load(project_root)?;
    let tree = Specs::list(folder)?;
    let found = discover(&Specs::new(folder, tree.clone()), &tree, Retention::Drop, &overrides)?;
    let with_kinds = found
        .resources
        .iter()
        .flat_map(|resource| &resource.endpoints)
        .map(|endpoint| endpoint.document.as_str());
    let searched: BTreeSet<_> =
        with_kinds.chain(found.skipped.iter().map(|skipped| skipped.document.as_str())).collect();
    let hashes = |paths: Vec<&str>| {
        let hash = |path: &str| {
            Ok((path.to_owned(), lock::hash_file(folder, path).map_err(io_error(&folder.join(path)))?))
        };
        paths.into_par_iter().map(hash).collect::<Result<BTreeMap<_, _>, Error>>()
    };
    commit.clone_into(&mut lock.commit);
    lock.documents = hashes(searched.iter().copied().collect())?;
    let specs = Specs::new(folder, tree);
    let generation = run(project_root, &specs, &lock, &overrides)?;
    lock.referenced = hashes(specs.used().filter(|path| !searched.contains(path)).collect())?;
    render(project_root, lock, &generation)
}

fn committed_kinds(project_root: &Path) -> Result<Vec<Kind>, Error> {
    let read = |file: PathBuf| {
        let kinds: Result<Vec<_>, _> = text::split(&files::read_text(&file)?).map(text::read).collect();
        kinds.map_err(|cause| Error::Catalog { file, cause })
    };
    let groups: Result<Vec<_>, _> =
        files::find(&project_root.join(CATALOG), "txt")?.into_par_iter().map(read).collect();
    Ok(groups?.into_iter().flatten().collect())
}

fn render(project_root: &Path, mut lock: Lock, generation: &Generation) -> Result<Output, Error> {
    let kinds: Vec<_> = generation.kinds.iter().map(|(_, kind)| kind).collect();

    let mut files: BTreeMap<PathBuf, String> = BTreeMap::new();
    let texts: Vec<_> = kinds.par_iter().map(|kind| text::write(kind)).collect();
    for (kind, text) in kinds.iter().zip(texts) {
        files.entry(format!("{CATALOG}/{}.txt", kind.name.group).into()).or_default().push_str(&text);
    }
    files.extend(crate::emit::crds_of_examples(project_root, &kinds)?);
    files.extend(crate::emit::typed_manifest(project_root, &kinds)?);
    lock.kinds = generation
        .kinds
        .iter()
        .map(|(resource, kind)| (kind.name.clone(), LockedKind::new(resource)))
        .collect();
    files.insert(lock::FILE.into(), lock.text()?);
    files.insert(SKIPPED.into(), skipped_table(&generation.skipped));
    Ok(Output { root: project_root.to_owned(), files, kinds: kinds.len(), skipped: generation.skipped.len() })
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
