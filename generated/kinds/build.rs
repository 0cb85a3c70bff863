//! Joins the catalog's files, and indexes them so that no kind has to be decoded to be found.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use azure_native_catalog::{Kind, text};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../catalog");
    let mut kinds = Vec::from(Kind::built_in().map(|kind| (kind.clone(), text::write(&kind))));
    for file in fs::read_dir("../catalog")? {
        for lines in text::split(&fs::read_to_string(file?.path())?) {
            kinds.push((text::read_header(lines)?, lines.to_owned()));
        }
    }
    kinds.sort_by(|(a, _), (b, _)| a.name.cmp(&b.name));

    let (mut joined, mut index) = (String::new(), String::new());
    for (kind, lines) in &kinds {
        let start = joined.len();
        joined.push_str(lines);
        let row = (&kind.name.group, &kind.name.kind, &kind.plural, &kind.arm_type, &kind.api_version);
        writeln!(index, "Entry::new({row:?}, {start}..{}),", joined.len())?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalog.txt"), joined)?;
    fs::write(out.join("index.rs"), format!("static ENTRIES: [Entry; {}] = [{index}];", kinds.len()))?;
    Ok(())
}
