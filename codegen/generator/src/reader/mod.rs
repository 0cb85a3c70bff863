//! Reads a tree of OpenAPI documents, and one of published types, into one model. Each document and each
//! definition is decoded on first use, so a fault costs only what leads to it.

mod document;
mod lift;
mod operation;
mod published;
mod shape;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::OnceLock,
};

pub use document::{Definition, Document, PathItem, hash};
pub use operation::{Operation, Parameter};
pub use published::{PublishedType, Scopes, Types};
pub use shape::{SchemaRef, Shape, referred_name};
use walkdir::WalkDir;

/// Where Azure's repository keeps its documents.
pub const UPSTREAM_FOLDER: &str = "specification";

const TYPES_FILE: &str = "types.json";

#[derive(Clone, Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot read {document}: {problem}")]
    Unreadable { document: String, problem: String },
    #[error("the reference {0} leads to no document")]
    NoDocument(String),
    #[error("the reference {0} leads to nothing in its document")]
    NoTarget(String),
    #[error("{place} is malformed: {problem}")]
    Malformed { place: String, problem: String },
}

struct Slot {
    path: String,
    document: OnceLock<Result<Document, ReadError>>,
}

/// The documents that references may lead to. Paths are relative to the tree's root, with `/`.
pub struct Specs {
    root: PathBuf,
    slots: BTreeMap<String, Slot>,
    types_root: PathBuf,
    types: BTreeMap<String, Slot>,
}

fn slots(paths: impl IntoIterator<Item = String>) -> BTreeMap<String, Slot> {
    paths.into_iter().map(|path| (path.clone(), Slot { path, document: OnceLock::new() })).collect()
}

impl Specs {
    pub fn new(root: &Path, paths: impl IntoIterator<Item = String>) -> Self {
        Self {
            root: root.to_owned(),
            slots: slots(paths),
            types_root: PathBuf::new(),
            types: BTreeMap::new(),
        }
    }

    pub fn with_types(self, root: &Path, paths: impl IntoIterator<Item = String>) -> Self {
        Self { types_root: root.to_owned(), types: slots(paths), ..self }
    }

    /// Every file of published types below `root`.
    pub fn list_types(root: &Path) -> Result<Vec<String>, walkdir::Error> {
        let mut paths = Self::list(root)?;
        paths.retain(|path| path.rsplit('/').next() == Some(TYPES_FILE));
        Ok(paths)
    }

    /// Every JSON file below `root`, but for examples. An upstream checkout also has its tools' test data,
    /// so only its `specification` folder counts.
    pub fn list(root: &Path) -> Result<Vec<String>, walkdir::Error> {
        let is_searched = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || name == "examples" || name == "node_modules")
        };
        let start = Some(root.join(UPSTREAM_FOLDER)).filter(|folder| folder.is_dir());
        let mut paths = Vec::new();
        for entry in WalkDir::new(start.as_deref().unwrap_or(root))
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_searched)
        {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) if error.depth() == 0 => return Err(error),
                // A dangling or circular link holds no document.
                Err(_) => continue,
            };
            if entry.file_type().is_file() && entry.path().extension().is_some_and(|ending| ending == "json")
            {
                let relative = entry.path().strip_prefix(root).unwrap_or(entry.path());
                paths.push(relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"));
            }
        }
        Ok(paths)
    }

    /// Upstream is also edited on file systems that ignore case, and some references show it.
    pub fn document(&self, path: &str) -> Result<&Document, ReadError> {
        let respelt = || self.slots.values().find(|slot| slot.path.eq_ignore_ascii_case(path));
        let slot = self
            .slots
            .get(path)
            .or_else(|| self.types.get(path))
            .or_else(respelt)
            .ok_or_else(|| ReadError::NoDocument(path.to_owned()))?;
        slot.document.get_or_init(|| self.read_once(&slot.path)).as_ref().map_err(Clone::clone)
    }

    /// Reads a document without keeping it.
    pub fn read_once(&self, path: &str) -> Result<Document, ReadError> {
        if self.types.contains_key(path) {
            Document::read_types(&self.types_root, path)
        } else {
            Document::read(&self.root, path)
        }
    }

    /// The paths of the OpenAPI documents that something has asked for.
    pub fn used(&self) -> impl Iterator<Item = &str> {
        self.slots.values().filter(|slot| slot.document.get().is_some()).map(|slot| slot.path.as_str())
    }

    /// `reference` starts at the tree's root, as all do once lifted.
    pub fn definition(&self, reference: &str) -> Result<&Definition, ReadError> {
        let (path, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        self.document(path)?.definition(pointer).ok_or_else(|| ReadError::NoTarget(reference.to_owned()))
    }

    /// The readable documents in the folder of `path` and below it: one API version of one service.
    pub fn neighbours<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a Document> {
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let inside =
            self.slots.range(folder.to_owned()..).take_while(move |(path, _)| path.starts_with(folder));
        inside.filter_map(|(path, _)| self.document(path).ok())
    }
}
