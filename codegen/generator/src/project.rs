//! Generation for a project: from its lock, its overrides and its last release to its files.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use azure_native_catalog::Kind;
use rayon::prelude::*;

use crate::{
    discover::{Discovery, Resource, Retention, discover, published::Listing},
    error::Error,
    files::io_error,
    output::Output,
    overrides::{Fault, Overrides},
    pipeline::{self, DROPPED, Generated, Generation},
    reader::Specs,
    release::{
        Baseline,
        lock::{self, Lock, LockedKind, LockedTypes},
        retirements,
    },
    sync::{SYNCED, SYNCED_TYPES},
};

/// A tree of upstream's files.
pub struct Checkout {
    pub folder: PathBuf,
    pub commit: String,
}

fn synced_or_beside(project_root: &Path, synced: &str, beside: &str) -> PathBuf {
    let (synced, beside) = (project_root.join(synced), project_root.join(beside));
    if !synced.exists() && beside.exists() { beside } else { synced }
}

/// The synced documents if there are any, else the copy beside the project.
pub fn default_specs(project_root: &Path) -> PathBuf {
    synced_or_beside(project_root, SYNCED, "../shared/azure-specs")
}

/// The same for the published types.
pub fn default_types(project_root: &Path) -> PathBuf {
    synced_or_beside(project_root, SYNCED_TYPES, "../shared/azure-types")
}

/// Every file that a generation reads from those two folders.
pub fn pinned_files(project_root: &Path, specs: &Path, types: &Path) -> Result<Vec<PathBuf>, Error> {
    let lock = Lock::read(project_root)?;
    let documents = lock.pinned_documents().paths().into_iter().map(|path| specs.join(path));
    Ok(documents.chain(lock.pinned_types().paths().into_iter().map(|path| types.join(path))).collect())
}

struct Project<'a> {
    root: &'a Path,
    lock: Lock,
    overrides: Overrides,
    baseline: Baseline,
}

impl<'a> Project<'a> {
    fn open(root: &'a Path, lock: Lock) -> Result<Self, Error> {
        Ok(Self { root, lock, overrides: Overrides::load(root)?, baseline: Baseline::read(root)? })
    }

    fn discover(
        &self,
        specs: &Specs,
        documents: &[String],
        listing: &Listing,
        retention: Retention,
    ) -> Result<Discovery, Error> {
        let is_elsewhere = |arm_type: &str, version: &str| {
            listing.at(arm_type, version).is_some() || self.baseline.has(arm_type, version)
        };
        let mut discovery = discover(specs, documents, retention, &self.overrides, is_elsewhere)?;
        listing.add_to(&mut discovery, specs, &self.overrides);
        Ok(discovery)
    }

    /// Generates from the files that the lock names.
    fn run(&self, specs: &Specs) -> Result<Generation, Error> {
        let listing = Listing::new(specs, &self.lock.pinned_types().paths(), Retention::Keep);
        let documents: Vec<_> = self.lock.documents.keys().cloned().collect();
        let discovery = self.discover(specs, &documents, &listing, Retention::Keep)?;
        let names = self.baseline.names(&self.lock);
        let mut generation = pipeline::run(specs, discovery, &names, &self.baseline, &self.overrides)?;
        let mut kinds: Vec<_> = generation.kinds.iter_mut().map(|generated| &mut generated.kind).collect();
        for kind in &mut kinds {
            if self.lock.types.iter().any(|types| types.dropped.get(&kind.name) == Some(&kind.api_version)) {
                kind.deprecated.get_or_insert_with(|| DROPPED.into());
            }
        }
        retirements::mark(self.root, &mut kinds)?;
        Ok(generation)
    }

    /// Checks the overrides and the promises, and brings the lock up to date. A refresh may take an
    /// override's work away, which must not stop it; returns a warning for each such setting.
    fn settle(&mut self, generation: &mut Generation, is_refresh: bool) -> Result<Vec<String>, Error> {
        let is_excused = |fault: &Fault| is_refresh || self.lock.superseded.contains(&fault.id);
        let (superseded, faults): (Vec<_>, Vec<_>) =
            std::mem::take(&mut generation.faults).into_iter().partition(is_excused);
        if !faults.is_empty() {
            return Err(Error::Overrides(faults.into_iter().map(|fault| fault.error).collect()));
        }
        self.baseline.check(&generation.kinds.iter().map(|generated| &generated.kind).collect::<Vec<_>>())?;
        self.lock.superseded = superseded.iter().map(|fault| fault.id.clone()).collect();
        let locked = |Generated { kind, key, document }: &Generated| {
            let locked = LockedKind {
                key: key.clone(),
                api_version: kind.api_version.clone(),
                document: document.clone(),
            };
            (kind.name.clone(), locked)
        };
        self.lock.kinds = generation.kinds.iter().map(locked).collect();
        Ok(superseded.iter().map(|fault| fault.error.to_string()).collect())
    }

    /// Generates from the pinned files, once each has shown its hash.
    fn pinned(&mut self, documents: &Path, types: &Path) -> Result<(Generation, Vec<String>), Error> {
        let mut generation = self.run(&open_pinned(&self.lock, documents, types)?)?;
        let warnings = self.settle(&mut generation, false)?;
        Ok((generation, warnings))
    }

    fn output(&self, generation: &Generation, warnings: Vec<String>) -> Result<Output, Error> {
        let mut output = Output::new(self.root, &self.lock, generation)?;
        output.warnings = warnings;
        Ok(output)
    }
}

fn open_pinned(lock: &Lock, documents: &Path, types: &Path) -> Result<Specs, Error> {
    let (pinned_documents, pinned_types) = (lock.pinned_documents(), lock.pinned_types());
    pinned_documents.verify(documents)?;
    pinned_types.verify(types)?;
    Ok(Specs::new(documents, pinned_documents.paths()).with_types(types, pinned_types.paths()))
}

/// The catalog's kinds, sorted by name, with Azure's descriptions.
pub fn described_kinds(project_root: &Path, specs: &Path) -> Result<Vec<Kind>, Error> {
    let mut project = Project::open(project_root, Lock::read(project_root)?)?;
    let (generation, _) = project.pinned(specs, &default_types(project_root))?;
    Ok(generation.kinds.into_iter().map(|generated| generated.kind).collect())
}

/// What the pinned files and the overrides give. Nothing is written yet.
pub fn generate_from(project_root: &Path, specs: &Path, types: &Path) -> Result<Output, Error> {
    let mut project = Project::open(project_root, Lock::read(project_root)?)?;
    let (generation, warnings) = project.pinned(specs, types)?;
    project.output(&generation, warnings)
}

/// The same, with the types in their default place.
pub fn generate(project_root: &Path, specs: &Path) -> Result<Output, Error> {
    generate_from(project_root, specs, &default_types(project_root))
}

fn hashes<'a>(
    folder: &Path,
    paths: impl IntoIterator<Item = &'a str>,
) -> Result<BTreeMap<String, String>, Error> {
    let hash = |path: &str| {
        Ok((path.to_owned(), lock::hash_file(folder, path).map_err(io_error(&folder.join(path)))?))
    };
    paths.into_iter().collect::<Vec<_>>().into_par_iter().map(hash).collect()
}

/// The same from whole trees, with a lock that pins the best API version of each type in them. Without a tree
/// of `types` the pinned ones stay, less those that the documents have caught up with.
pub fn update_from(
    project_root: &Path,
    documents: &Checkout,
    types: Option<&Checkout>,
) -> Result<Output, Error> {
    let before = project_root.join(lock::FILE).exists().then(|| Lock::read(project_root)).transpose()?;
    let mut project = Project::open(project_root, before.clone().unwrap_or_else(Lock::empty))?;
    let types_folder = types.map_or_else(|| default_types(project_root), |types| types.folder.clone());
    let type_files = match types {
        Some(_) => Specs::list_types(&types_folder)?,
        None => {
            project.lock.pinned_types().verify(&types_folder).map(|()| project.lock.pinned_types().paths())?
        }
    };
    if let Some(Checkout { folder, .. }) = types.filter(|_| type_files.is_empty()) {
        return Err(Error::NoTypes(folder.clone()));
    }
    let tree = Specs::list(&documents.folder)?;
    let whole = Specs::new(&documents.folder, tree.clone()).with_types(&types_folder, type_files.clone());
    let listing = Listing::new(&whole, &type_files, Retention::Drop);
    let found = project.discover(&whole, &tree, &listing, Retention::Drop)?;
    // The wrong folder would unpin every document.
    let is_documented = |resource: &Resource| resource.versions().any(|version| !version.is_published);
    if !project.lock.documents.is_empty() && !found.resources.iter().any(is_documented) {
        return Err(Error::NoDocuments(documents.folder.clone()));
    }
    let endpoints =
        found.resources.iter().flat_map(Resource::versions).flat_map(|resource| &resource.endpoints);
    let needed = endpoints
        .map(|endpoint| &endpoint.document)
        .chain(found.skipped.iter().map(|skipped| &skipped.document));
    let (read_types, searched): (BTreeSet<_>, BTreeSet<_>) =
        needed.map(String::as_str).partition(|path| type_files.iter().any(|file| file == path));

    let lock = &mut project.lock;
    lock.commit.clone_from(&documents.commit);
    lock.documents = hashes(&documents.folder, searched.iter().copied())?;
    if let Some(Checkout { commit, .. }) = types {
        let dropped = project
            .baseline
            .kinds
            .iter()
            .filter(|kind| listing.has_dropped(&kind.arm_type, &kind.api_version));
        lock.types = Some(LockedTypes {
            repository: lock.pinned_types().repository.to_owned(),
            commit: commit.clone(),
            files: BTreeMap::new(),
            dropped: dropped.map(|kind| (kind.name.clone(), kind.api_version.clone())).collect(),
        });
    }
    if let Some(locked) = &mut lock.types {
        locked.files = hashes(&types_folder, read_types)?;
    }
    drop(whole);
    let specs = Specs::new(&documents.folder, tree).with_types(&types_folder, lock.pinned_types().paths());
    let mut generation = project.run(&specs)?;
    project.lock.referenced =
        hashes(&documents.folder, specs.used().filter(|path| !searched.contains(path)))?;
    let is_refresh = before.is_some_and(|before| !before.has_same_files(&project.lock));
    let warnings = project.settle(&mut generation, is_refresh)?;
    project.output(&generation, warnings)
}

/// The same, for a newer tree of documents alone.
pub fn update(project_root: &Path, folder: &Path, commit: &str) -> Result<Output, Error> {
    update_from(project_root, &Checkout { folder: folder.to_owned(), commit: commit.to_owned() }, None)
}
