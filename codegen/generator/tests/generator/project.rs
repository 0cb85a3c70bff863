//! A project in a temporary folder, with its own copy of a fixture's documents.

use std::{
    fs,
    path::{Path, PathBuf},
};

use azure_native_catalog::{Field, FieldPath, Kind, text};
use azure_native_codegen::{Checkout, Error, generate_from, release, update_from};
use serde_json::Value;
use tempfile::TempDir;

pub const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

pub struct Project(TempDir);

impl Project {
    pub fn new(fixture: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        let source = fixtures().join(fixture);
        for entry in walkdir::WalkDir::new(&source)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file())
        {
            let path = entry.path().strip_prefix(&source).unwrap();
            let folder = if path.starts_with("generated") { "specs/types" } else { "upstream" };
            project.write(Path::new(folder).join(path), fs::read(entry.path()).unwrap());
        }
        fs::create_dir_all(project.root().join("specs")).unwrap();
        project
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn upstream(&self) -> PathBuf {
        self.root().join("upstream")
    }

    /// Where `sync` puts them, so that they are found by default.
    pub fn types(&self) -> PathBuf {
        self.root().join("specs/types")
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.root().join(path)).unwrap()
    }

    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let file = self.root().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    pub fn edit(&self, document: &str, change: impl FnOnce(&mut Value)) {
        let path = format!("upstream/{document}");
        let mut json = serde_json::from_str(&self.read(&path)).unwrap();
        change(&mut json);
        self.write(path, json.to_string());
    }

    pub fn with_overrides(self, yaml: &str) -> Self {
        self.write("specs/overrides/toys.yaml", yaml);
        self
    }

    pub fn update(&self) -> Result<Vec<PathBuf>, Error> {
        self.update_with(self.types().exists())
    }

    /// Says whether the types are pinned anew.
    pub fn update_with(&self, has_types: bool) -> Result<Vec<PathBuf>, Error> {
        let checkout = |folder| Checkout { folder, commit: COMMIT.into() };
        update_from(
            self.root(),
            &checkout(self.upstream()),
            has_types.then(|| checkout(self.types())).as_ref(),
        )?
        .write()
    }

    /// Pins what upstream has now, and makes that the last release.
    pub fn released(self) -> Self {
        self.update().unwrap();
        release(self.root()).unwrap();
        self
    }

    pub fn generate(&self) -> Result<Vec<PathBuf>, Error> {
        generate_from(self.root(), &self.upstream(), &self.types())?.write()
    }

    /// Every group's text.
    pub fn catalog(&self) -> String {
        let files =
            walkdir::WalkDir::new(self.root().join("generated/catalog")).min_depth(1).sort_by_file_name();
        files.into_iter().map(|entry| self.read(entry.unwrap().path())).collect()
    }

    pub fn kind(&self, name: &str) -> Kind {
        let catalog = self.catalog();
        text::split(&catalog)
            .map(|lines| text::read(lines).unwrap())
            .find(|kind| kind.name.to_string() == name)
            .expect(name)
    }
}

pub fn field(kind: &Kind, path: &str) -> Option<Field> {
    path.parse::<FieldPath>().unwrap().resolve(&kind.body).ok()?.0.cloned()
}

#[track_caller]
pub fn assert_mentions(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}
