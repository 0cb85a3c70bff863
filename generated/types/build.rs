//! Emits the groups whose features are on, from the catalog.

use std::{env, error::Error, fs, path::PathBuf};

use azure_native_catalog::{Kind, text};

/// The features that only turn on others.
const BUNDLES: [&str; 2] = ["all", "core"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut groups = Vec::new();
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    for group in features.split_terminator(',').filter(|feature| !BUNDLES.contains(feature)) {
        let path = format!("../catalog/{group}.txt");
        println!("cargo::rerun-if-changed={path}");
        let catalog = fs::read_to_string(&path).map_err(|cause| format!("cannot read {path}: {cause}"))?;
        let mut kinds: Vec<_> = text::split(&catalog).map(text::read).collect::<Result<_, _>>()?;
        kinds.extend(Kind::built_in().into_iter().filter(|kind| kind.name.group == group));
        groups.push((group.to_owned(), kinds));
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("groups.rs"), azure_native_rust::source(&groups)?)?;
    Ok(())
}
