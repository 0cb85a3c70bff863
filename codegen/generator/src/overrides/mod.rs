//! Corrections to what the specs say, as data: `specs/overrides/<group>.yaml`.

mod apply;
mod entry;

use std::{collections::HashMap, fs, io, path::Path};

use azure_native_catalog::{Kind, did_you_mean};
pub use entry::Entry;
use serde_json::Value;

use crate::{
    discover::{Resource, Skipped},
    index::Index,
};

const FOLDER: &str = "specs/overrides";

#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct OverrideError {
    /// The file, and the entry in it.
    place: String,
    problem: String,
}

#[derive(Default)]
pub struct Overrides {
    /// By resource key, in lower case.
    entries: HashMap<String, Vec<Entry>>,
}

impl Overrides {
    pub fn load(project_root: &Path) -> Result<Self, OverrideError> {
        let error = |place: &str, cause: &dyn std::fmt::Display| OverrideError {
            place: place.to_owned(),
            problem: cause.to_string(),
        };
        let listing = fs::read_dir(project_root.join(FOLDER))
            .and_then(|files| files.map(|file| Ok(file?.file_name())).collect());
        let mut names: Vec<_> = match listing {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
            listing => listing.map_err(|cause| error(FOLDER, &cause))?,
        };
        names.sort();
        let mut overrides = Self::default();
        for name in names
            .iter()
            .map(|name| name.to_string_lossy())
            .filter(|name| name.ends_with(".yaml") || name.ends_with(".yml"))
        {
            let file = format!("{FOLDER}/{name}");
            let bytes = fs::read(project_root.join(&file)).map_err(|cause| error(&file, &cause))?;
            let options = serde_saphyr::options! { strict_booleans: true };
            let entries: Option<Vec<Value>> =
                serde_saphyr::from_str_with_options(&encoding_rs::UTF_8.decode(&bytes).0, options)
                    .map_err(|cause| error(&file, &cause))?;
            for (position, written) in entries.into_iter().flatten().enumerate() {
                for entry in Entry::read(&format!("{file}, entry {}", position + 1), written)? {
                    overrides.entries.entry(entry.key.to_lowercase()).or_default().push(entry);
                }
            }
        }
        Ok(overrides)
    }

    fn of(&self, key: &str) -> &[Entry] {
        self.entries.get(&key.to_lowercase()).map_or(&[], Vec::as_slice)
    }

    /// The last entry for this resource that has the setting.
    pub fn setting<'a, T>(
        &'a self,
        key: &str,
        get: impl Fn(&'a Entry) -> Option<T>,
    ) -> Option<(&'a Entry, T)> {
        self.of(key).iter().rev().find_map(|entry| Some((entry, get(entry)?)))
    }

    /// Refuses each entry that is for no resource.
    pub fn check_types(&self, resources: &[Resource], skipped: &[Skipped]) -> Result<(), Vec<OverrideError>> {
        let keys = || resources.iter().map(|resource| resource.key.as_str());
        let matches = |entry: &Entry| {
            let is_type = |resource: &Resource| resource.route.arm_type.eq_ignore_ascii_case(&entry.key);
            keys().any(|key| key.eq_ignore_ascii_case(&entry.key))
                || entry.api_version.is_some() && resources.iter().any(is_type)
        };
        let explain = |entry: &Entry| {
            let is_same = |skipped: &&Skipped| {
                skipped.arm_type.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(&entry.key))
            };
            entry.error(match skipped.iter().find(is_same) {
                Some(skipped) => format!("the type is skipped, since {}", skipped.reason),
                None => format!("it matches no resource type{}", did_you_mean(&entry.key, keys())),
            })
        };
        let mut errors: Vec<_> =
            self.entries.values().flatten().filter(|entry| !matches(entry)).map(explain).collect();
        errors.sort_by(|a, b| a.place.cmp(&b.place));
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    pub fn apply(&self, kind: &mut Kind, resource: &Resource, index: &Index) -> Result<(), OverrideError> {
        self.of(&resource.key).iter().try_for_each(|entry| {
            apply::apply(entry, kind, resource, index).map_err(|problem| entry.error(problem))
        })
    }
}
