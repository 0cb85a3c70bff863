//! The files that the generator writes, and how they differ from those on disk.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use crate::Error;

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

/// All that a generation gives.
pub struct Output {
    pub(crate) root: PathBuf,
    /// By path from the project's root.
    pub(crate) files: BTreeMap<PathBuf, String>,
    pub kinds: usize,
    pub skipped: usize,
}

impl Output {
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
