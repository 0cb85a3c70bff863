//! Tries every resource type in a tree of specs, without lock or overrides.

use std::{collections::BTreeMap, path::Path};

use serde::Serialize;

use crate::{
    discover::{Retention, discover},
    error::Error,
    files::io_error,
    overrides::Overrides,
    pipeline::{self, Generated},
    reader::{Specs, UPSTREAM_FOLDER},
    release::Baseline,
};

/// How one type fared, at the API version that `update` would choose.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Surveyed {
    pub arm_type: String,
    pub api_version: String,
    pub skipped: Option<String>,
}

pub struct Survey {
    /// Sorted by type.
    pub types: Vec<Surveyed>,
    /// The documents that could not be read, and the paths that name no type.
    pub warnings: Vec<String>,
}

pub fn survey(folder: &Path) -> Result<Survey, Error> {
    // One service's folder refers to the common types, which are outside it.
    let folder = folder.canonicalize().map_err(io_error(folder))?;
    let upstream = folder.ancestors().find(|above| above.ends_with(UPSTREAM_FOLDER));
    let root = upstream.and_then(Path::parent).unwrap_or(&folder);
    let tree = Specs::list(root)?;
    let searched: Vec<_> = tree.iter().filter(|path| root.join(path).starts_with(&folder)).cloned().collect();
    let (specs, overrides) = (Specs::new(root, tree), Overrides::default());
    let discovery = discover(&specs, &searched, Retention::Drop, &overrides, |_, _| false)?;
    let generation = pipeline::run(&specs, discovery, &BTreeMap::new(), &Baseline::default(), &overrides)?;
    let (mut types, mut warnings) = (BTreeMap::new(), Vec::new());
    let mut record = |arm_type: &str, api_version, skipped| {
        types
            .insert(arm_type.to_lowercase(), Surveyed { arm_type: arm_type.to_owned(), api_version, skipped })
    };
    for skipped in generation.skipped {
        match skipped.arm_type {
            Some(key) => drop(record(
                key.split('@').next().unwrap_or_default(),
                skipped.api_version,
                Some(skipped.reason),
            )),
            None => warnings.push(skipped.reason),
        }
    }
    for Generated { kind, .. } in generation.kinds {
        record(&kind.arm_type, kind.api_version, None);
    }
    Ok(Survey { types: types.into_values().collect(), warnings })
}
