//! The controller's modules import each other in one direction only.

use std::{fs, path::Path};

/// A module may import only those before it.
const LAYERS: [&str; 9] =
    ["model", "kubernetes", "cache", "coordination", "azure", "metrics", "context", "reconcile", "runtime"];

/// The top-level modules that a file's text names. `depth` is how many `super`s lead from it to the crate's root.
fn imports(text: &str, depth: usize) -> Vec<String> {
    let code: String =
        text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(str::chars).collect();
    let code = code.replace(&format!(" {}", "super::".repeat(depth.max(2))), " crate::");
    let mut found = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut level, mut name, mut is_first) = (0, String::new(), true);
        for letter in path.chars().filter(|letter| !letter.is_whitespace()) {
            if letter.is_alphanumeric() || letter == '_' {
                name.extend(is_first.then_some(letter));
                continue;
            }
            found.extend((!name.is_empty()).then(|| std::mem::take(&mut name)));
            level += i32::from(letter == '{') - i32::from(letter == '}');
            is_first = level == 1 && matches!(letter, '{' | ',');
            if level == 0 {
                break;
            }
        }
    }
    found
}

fn check(path: &Path, layer: usize, depth: usize) -> usize {
    if path.is_dir() {
        let files = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return files.map(|file| check(&file, layer, depth + usize::from(!file.ends_with("mod.rs")))).sum();
    }
    let text = fs::read_to_string(path).unwrap();
    assert!(
        depth > 1 || !text.contains("\nuse super::"),
        "{} reaches the root through `super`",
        path.display()
    );
    let imports = imports(&text, depth);
    for import in &imports {
        assert!(LAYERS[..=layer].contains(&import.as_str()), "{} imports `{import}`", path.display());
    }
    imports.len()
}

#[test]
fn no_import_points_upwards() {
    let mut seen = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        if !path.ends_with("lib.rs") {
            let layer = LAYERS.iter().position(|layer| path.file_stem().is_some_and(|name| name == *layer));
            seen += check(&path, layer.unwrap_or_else(|| panic!("{} is in no layer", path.display())), 1);
        }
    }
    assert!(seen > 50, "only {seen} imports were found");
}

#[test]
fn imports_are_found_however_they_are_written() {
    let text = "use crate::{\n    a::{X, y::Z},\n    b,\n};\n// crate::no\nuse super::super::c::Y;\nfn f() { crate::d::g(1, e) }";
    assert_eq!(imports(text, 2), ["a", "b", "c", "d"]);
}
