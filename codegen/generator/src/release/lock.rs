//! `specs/lock.toml`: which documents the catalog comes from, and which names it has given out.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Component, Path},
};

use azure_native_catalog::KindName;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{error::Error, reader};

pub const FILE: &str = "specs/lock.toml";
pub const UPSTREAM: &str = "Azure/azure-rest-api-specs";
pub const TYPES_UPSTREAM: &str = "Azure/bicep-types-az";
const FORMAT: u32 = 1;
const HEADER: &str = "# Written by `cargo codegen update`. Hashes are SHA-256.\n";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Lock {
    format: u32,
    pub repository: String,
    pub commit: String,
    /// The overrides' settings that an update has left with nothing to change.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub superseded: BTreeSet<String>,
    pub kinds: BTreeMap<KindName, LockedKind>,
    /// The hashes of the documents that are searched for resource types.
    pub documents: BTreeMap<String, String>,
    /// The hashes of the documents that only lend schemas to those.
    pub referenced: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub types: Option<LockedTypes>,
}

/// The published types.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LockedTypes {
    pub repository: String,
    pub commit: String,
    /// The hashes of the files that are read.
    pub files: BTreeMap<String, String>,
    /// The released kinds whose type upstream had dropped by this commit, each with the API version that it had then.
    pub dropped: BTreeMap<KindName, String>,
}

/// Files of one upstream repository.
pub struct Pinned<'a> {
    pub repository: &'a str,
    pub commit: &'a str,
    /// Each one's path and hash.
    pub files: Vec<(&'a String, &'a String)>,
}

impl<'a> Pinned<'a> {
    pub fn paths(&self) -> Vec<String> {
        self.files.iter().map(|(path, _)| (*path).clone()).collect()
    }

    /// Those that the folder lacks or has in another form.
    pub fn unmet(&self, folder: &Path) -> Vec<(&'a String, &'a String)> {
        let is_unmet =
            |(path, hash): &(&String, &String)| !hash_file(folder, path).is_ok_and(|found| found == **hash);
        self.files.par_iter().copied().filter(is_unmet).collect()
    }

    pub fn verify(&self, folder: &Path) -> Result<(), Error> {
        match self.unmet(folder).as_slice() {
            [] => Ok(()),
            unmet @ [(first, _), ..] => Err(Error::NotPinned {
                folder: folder.to_owned(),
                count: unmet.len(),
                first: (*first).clone(),
            }),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LockedKind {
    #[serde(rename = "type")]
    pub key: String,
    pub api_version: String,
    /// `None` for a kind that keeps its released shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document: Option<String>,
}

pub fn hash_file(specs: &Path, path: &str) -> io::Result<String> {
    fs::read(specs.join(path)).map(|bytes| reader::hash(&bytes))
}

impl Lock {
    pub fn empty() -> Self {
        Self {
            format: FORMAT,
            repository: UPSTREAM.into(),
            commit: String::new(),
            superseded: BTreeSet::new(),
            types: None,
            kinds: BTreeMap::new(),
            documents: BTreeMap::new(),
            referenced: BTreeMap::new(),
        }
    }

    pub fn read(project_root: &Path) -> Result<Self, Error> {
        let file = project_root.join(FILE);
        let lock: Self = toml::from_str(&crate::files::read_text(&file)?)
            .map_err(|cause| Error::Lock(cause.to_string()))?;
        if lock.format != FORMAT {
            return Err(Error::Lock(format!(
                "it has format {}, and this generator reads format {FORMAT}",
                lock.format
            )));
        }
        let is_inside =
            |path: &str| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        let mut files = lock.pinned_documents().files.into_iter().chain(lock.pinned_types().files);
        if let Some((path, _)) = files.find(|(path, _)| !is_inside(path)) {
            return Err(Error::Lock(format!("`{path}` is not a path within the specs")));
        }
        Ok(lock)
    }

    pub fn text(&self) -> Result<String, Error> {
        toml::to_string(self)
            .map(|text| format!("{HEADER}{text}"))
            .map_err(|cause| Error::Lock(cause.to_string()))
    }

    pub fn pinned_documents(&self) -> Pinned<'_> {
        let files = self.documents.iter().chain(&self.referenced).collect();
        Pinned { repository: &self.repository, commit: &self.commit, files }
    }

    pub fn pinned_types(&self) -> Pinned<'_> {
        match &self.types {
            Some(types) => Pinned {
                repository: &types.repository,
                commit: &types.commit,
                files: types.files.iter().collect(),
            },
            None => Pinned { repository: TYPES_UPSTREAM, commit: "", files: Vec::new() },
        }
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        self.pinned_documents().files == other.pinned_documents().files
            && self.pinned_types().files == other.pinned_types().files
    }

    /// The names given out, by resource key in lower case.
    pub fn names(&self) -> BTreeMap<String, KindName> {
        self.kinds.iter().map(|(name, locked)| (locked.key.to_lowercase(), name.clone())).collect()
    }
}
