//! Builds the provider's Crossplane package, with no container engine, and publishes it.

mod binary;
mod build;
mod contents;
mod image;
mod layer;
mod layout;
mod push;
mod runtime;

use std::path::Path;

pub use build::{BuildOptions, Built, build};
pub use push::{PushOptions, push};

const NAME: &str = "provider-azure-native";

fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in a folder of the project")
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    anyhow::Context::with_context(std::fs::read(path), || format!("cannot read {}", path.display()))
}

fn mebibytes(bytes: usize) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
