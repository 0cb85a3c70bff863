//! Reading and writing the project's files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use azure_native_catalog::{Kind, text};
use rayon::prelude::*;
use serde::de::DeserializeOwned;

use crate::error::Error;

pub const CATALOG: &str = "generated/catalog";
pub const CRDS: &str = "generated/crds";

pub fn io_error(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Io { path: path.to_owned(), cause }
}

/// With any byte order mark gone, and `\n` for `\r\n`, which a checkout may have brought.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let bytes = fs::read(path).map_err(io_error(path))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

/// An interrupted write leaves the old file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let partial = path.with_added_extension("partial");
    let steps = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(&partial, bytes)?;
        fs::rename(&partial, path)
    };
    steps().map_err(io_error(path))
}

/// The files with this extension in a folder and below it; none if there is no such folder.
pub fn find(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let paths = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.map(walkdir::DirEntry::into_path));
    let mut paths = paths.collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    Ok(paths)
}

/// A YAML list; an empty one if there is no such file.
pub fn read_list<T: DeserializeOwned>(file: &Path) -> Result<Vec<T>, Error> {
    if !file.exists() {
        return Ok(Vec::new());
    }
    serde_saphyr::from_str::<Option<Vec<T>>>(&read_text(file)?)
        .map(Option::unwrap_or_default)
        .map_err(|cause| Error::Yaml { file: file.to_owned(), problem: cause.to_string() })
}

/// The kinds in a folder of catalog files, sorted by name.
pub fn read_catalog(folder: &Path) -> Result<Vec<Kind>, Error> {
    let read = |file: PathBuf| {
        let kinds: Result<Vec<_>, _> = text::split(&read_text(&file)?).map(text::read).collect();
        kinds.map_err(|cause| Error::Catalog { file, cause })
    };
    let groups: Result<Vec<_>, _> = find(folder, "txt")?.into_par_iter().map(read).collect();
    let mut kinds: Vec<_> = groups?.into_iter().flatten().collect();
    kinds.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(kinds)
}
