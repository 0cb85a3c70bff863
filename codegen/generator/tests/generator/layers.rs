//! The generator's modules import only those that `lib.rs` lists before them.

use std::{fs, path::Path};

use walkdir::WalkDir;

/// The first name of each path that starts at `crate`, also within braces.
fn imported(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in source.split("crate::").skip(1) {
        let name =
            |at: usize| path[at..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
        let mut depth = 0;
        names.extend(name(0));
        for (at, sign) in path.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (sign, depth) {
                (_, 0) => break,
                ('{' | ',', 1) => names.extend(name(at + 1)),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn no_import_points_at_a_later_module() {
    assert_eq!(imported("use crate::{a::{b, c}, d,\n};\ncrate::e::f(g, h);"), ["a", "d", "e"]);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(folder.join("lib.rs")).unwrap();
    let modules: Vec<_> =
        root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    for file in WalkDir::new(&folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
    {
        let own = Path::new(file.strip_prefix(&folder).unwrap().iter().next().unwrap()).with_extension("");
        let Some(position) = modules.iter().position(|module| own == Path::new(module)) else { continue };
        for name in imported(&fs::read_to_string(&file).unwrap()) {
            assert!(modules[..=position].contains(&name), "{} imports {name}", file.display());
        }
    }
}
