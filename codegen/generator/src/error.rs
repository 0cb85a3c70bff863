//! What can stop a generation.

use std::path::PathBuf;

use azure_native_catalog::text;

use crate::overrides::OverrideError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: std::io::Error },
    #[error(transparent)]
    Listing(#[from] walkdir::Error),
    #[error("specs/lock.toml: {0}")]
    Lock(String),
    #[error(
        "{} lacks {count} of the pinned documents or has them in another form, {first} among them; \
         `cargo codegen sync` downloads the pinned ones, and `cargo codegen update` pins others",
        folder.display()
    )]
    NotPinned { folder: PathBuf, count: usize, first: String },
    #[error("{} has no OpenAPI document of a resource type", .0.display())]
    NoDocuments(PathBuf),
    #[error("{} has no file named types.json", .0.display())]
    NoTypes(PathBuf),
    #[error("{}: {cause}", file.display())]
    Catalog { file: PathBuf, cause: text::Error },
    #[error("the overrides do not fit the specs:{}", lines(.0))]
    Overrides(Vec<OverrideError>),
    #[error("the new catalog would break what uses the last release, so nothing was written:{}", lines(.0))]
    Breaks(Vec<String>),
    #[error("Azure refuses these kinds' current API versions, or soon will, and they are not deprecated:{}", lines(.0))]
    Retiring(Vec<String>),
    #[error("cannot download the pinned documents:{}", lines(.0))]
    Sync(Vec<String>),
    #[error("{}: {problem}", file.display())]
    Yaml { file: PathBuf, problem: String },
}

impl From<OverrideError> for Error {
    fn from(error: OverrideError) -> Self {
        Self::Overrides(vec![error])
    }
}

fn lines(items: &[impl std::fmt::Display]) -> String {
    items.iter().flat_map(|item| ["\n  ".to_owned(), item.to_string()]).collect()
}
