//! `specs/lock.toml`: which documents the catalog comes from, and which names it has given out.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Component, Path},
};

use azure_native_catalog::KindName;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Error, discover::Resource, reader};

pub const FILE: &str = "specs/lock.toml";
pub const UPSTREAM: &str = "Azure/azure-rest-api-specs";
const FORMAT: u32 = 1;
const HEADER: &str = "# Written by `cargo codegen update`. Hashes are SHA-256.\n";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Lock {
    format: u32,
    pub repository: String,
    pub commit: String,
    pub kinds: BTreeMap<KindName, LockedKind>,
    /// The hashes of the documents that are searched for resource types.
    pub documents: BTreeMap<String, String>,
    /// The hashes of the documents that only lend schemas to those.
    pub referenced: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LockedKind {
    #[serde(rename = "type")]
    pub key: String,
    pub api_version: String,
    pub document: String,
}

/// A type that gains a second fixed name, or loses one, keeps its kind.
pub fn name_of<'a>(names: &'a BTreeMap<String, KindName>, resource: &Resource) -> Option<&'a KindName> {
    let arm_type = resource.route.arm_type.to_lowercase();
    let with_fixed_name =
        resource.route.name().literal().map(|name| format!("{arm_type}@{}", name.to_lowercase()));
    with_fixed_name.and_then(|key| names.get(&key)).or_else(|| names.get(&resource.key.to_lowercase()))
}

impl LockedKind {
    pub fn new(resource: &Resource) -> Self {
        let arm_type = &resource.route.arm_type;
        Self {
            key: resource
                .route
                .name()
                .literal()
                .map_or_else(|| resource.key.clone(), |name| format!("{arm_type}@{name}")),
            api_version: resource.api_version.clone(),
            document: resource.main().document.clone(),
        }
    }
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
        if let Some((path, _)) = lock.hashes().find(|(path, _)| !is_inside(path)) {
            return Err(Error::Lock(format!("`{path}` is not a path within the specs")));
        }
        Ok(lock)
    }

    pub fn text(&self) -> Result<String, Error> {
        toml::to_string(self)
            .map(|text| format!("{HEADER}{text}"))
            .map_err(|cause| Error::Lock(cause.to_string()))
    }

    /// Each pinned document's path and hash.
    pub fn hashes(&self) -> impl Iterator<Item = (&String, &String)> {
        self.documents.iter().chain(&self.referenced)
    }

    /// The names given out, by resource key in lower case.
    pub fn names(&self) -> BTreeMap<String, KindName> {
        self.kinds.iter().map(|(name, locked)| (locked.key.to_lowercase(), name.clone())).collect()
    }

    /// The pinned documents that `specs` lacks or has in another form, each with its pinned hash.
    pub fn unmet(&self, specs: &Path) -> Vec<(&String, &String)> {
        let hashes: Vec<_> = self.hashes().collect();
        hashes
            .into_par_iter()
            .filter(|(path, hash)| !hash_file(specs, path).is_ok_and(|found| found == **hash))
            .collect()
    }
}
