//! Reads Azure's OpenAPI documents and writes the catalog.
//!
//! `reader` decodes the documents, `discover` finds the resource types in them, `names` names their kinds,
//! `draft` unfolds each one's schemas, and `passes` and `overrides` refine the result.

mod compatibility;
mod continuity;
mod discover;
mod draft;
mod emit;
mod expand;
mod files;
mod index;
mod lock;
mod names;
mod overrides;
mod passes;
mod pipeline;
mod place;
mod project;
mod reader;
mod route;
mod survey;
mod sync;
mod words;

use std::path::{Path, PathBuf};

use azure_native_catalog::{Kind, text};
pub use files::Output;
pub use overrides::OverrideError;
pub use project::{default_specs, generate, update};
pub use survey::{Survey, Surveyed, survey};
pub use sync::sync;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: std::io::Error },
    #[error(transparent)]
    Listing(#[from] walkdir::Error),
    #[error("{file}: {0}", file = lock::FILE)]
    Lock(String),
    #[error(
        "{} lacks {count} of the pinned documents or has them in another form, {first} among them; \
         `cargo codegen sync` downloads the pinned ones, and `cargo codegen update` pins others",
        folder.display()
    )]
    NotPinned { folder: PathBuf, count: usize, first: String },
    #[error("{}: {cause}", file.display())]
    Catalog { file: PathBuf, cause: text::Error },
    #[error("the overrides do not fit the specs:{}", lines(.0))]
    Overrides(Vec<OverrideError>),
    #[error("the new catalog would break what uses the old one, so nothing was written:{}", lines(.0))]
    Breaks(Vec<String>),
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

/// The catalog's kinds, sorted by name, with Azure's descriptions.
pub fn described_kinds(project_root: &Path, specs: &Path) -> Result<Vec<Kind>, Error> {
    let (.., generation) = project::pinned(project_root, specs)?;
    Ok(generation.kinds.into_iter().map(|(_, kind)| kind).collect())
}

/// The paths of the pinned documents, from the specs' root.
pub fn pinned_documents(project_root: &Path) -> Result<Vec<String>, Error> {
    Ok(lock::Lock::read(project_root)?.hashes().map(|(path, _)| path.clone()).collect())
}

/// A kind, with the examples that the specs give for it.
pub struct Examples {
    /// With Azure's descriptions.
    pub kind: Kind,
    pub put: Vec<Example>,
    pub get: Vec<Example>,
}

pub struct Example {
    /// It need not exist: `sync` fetches no examples.
    pub file: PathBuf,
    /// The operation's path, whose `{parameters}` the example fills. A parameter that the kind fixes is filled already.
    pub path: String,
    /// The document that has the operation.
    pub document: PathBuf,
    /// The operation's path as that document has it.
    pub document_path: String,
}

/// Each of the catalog's kinds, sorted by name, with the examples of its PUT and its GET.
pub fn examples(project_root: &Path, specs: &Path) -> Result<Vec<Examples>, Error> {
    let (_, documents, generation) = project::pinned(project_root, specs)?;
    let collect = |(resource, kind): (discover::Resource, Kind)| {
        let (mut put, mut get) = (Vec::new(), Vec::new());
        for endpoint in &resource.endpoints {
            let example = |file: &String| Example {
                file: specs.join(file),
                path: endpoint.route.to_string(),
                document: specs.join(&endpoint.document),
                document_path: endpoint.path.clone(),
            };
            put.extend(endpoint.put.examples.iter().map(example));
            get.extend(
                draft::Companions::read(&documents, endpoint)
                    .iter()
                    .flat_map(|read| &read.get.examples)
                    .map(example),
            );
        }
        Examples { kind, put, get }
    };
    Ok(generation.kinds.into_iter().map(collect).collect())
}
