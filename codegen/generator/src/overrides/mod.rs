//! Corrections to what the specs say, as data: `specs/overrides/<group>.yaml`.

mod entry;

use std::{collections::HashMap, fs, io, path::Path};

pub use entry::{Children, Entry, MAX_KIND_LENGTH, NamedAfter, Scope, is_valid_group, is_valid_kind};
use serde_json::Value;

const FOLDER: &str = "specs/overrides";

#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct OverrideError {
    /// The file, and the entry in it.
    place: String,
    problem: String,
}

/// A setting that matches nothing, or changes nothing.
pub struct Fault {
    /// The type and the setting, which stay the same while the entry moves in its file.
    pub id: String,
    pub error: OverrideError,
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

    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().flatten()
    }

    pub fn of(&self, key: &str) -> &[Entry] {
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
}
