//! Each folder of `tests/fixtures` shows some oddities of the specs, and `<folder>.txt` is what it must give.
//! `BLESS=1 cargo test` rewrites those.

use std::fs;

use crate::project::{Project, assert_mentions, fixtures};

#[test]
fn each_fixture_gives_its_golden_catalog_and_gives_it_again_from_the_lock() {
    let folders: Vec<_> = fs::read_dir(fixtures())
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let project = Project::new(folder.file_name().unwrap().to_str().unwrap());
        project.update().unwrap();
        let found = project.catalog() + "\n" + &project.read("generated/skipped.tsv");
        let golden = folder.with_extension("txt");
        if std::env::var_os("BLESS").is_some() {
            fs::write(&golden, &found).unwrap();
        }
        assert!(found == fs::read_to_string(&golden).unwrap(), "{} is not:\n{found}", golden.display());
        assert!(project.generate().unwrap().is_empty(), "{}", folder.display());
    }
}

#[test]
fn a_document_reads_the_same_with_a_byte_order_mark_crlf_or_utf_16() {
    let project = Project::new("inferred-facts");
    project.update().unwrap();
    let (clean, text) =
        (project.catalog(), format!("\u{feff}{}", project.read("upstream/kites.json").replace('\n', "\r\n")));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        project.write("upstream/kites.json", bytes);
        project.update().unwrap();
        assert_eq!(project.catalog(), clean);
    }
}

#[test]
fn a_changed_document_is_refused_even_if_it_is_only_referred_to() {
    let project = Project::new("references-across-files");
    project.update().unwrap();
    project.edit("common/types.json", |document| document["info"]["title"] = "Changed".into());
    assert_mentions(project.generate().unwrap_err(), &["common/types.json", "codegen sync"]);
}

#[test]
fn descriptions_reach_packaging_and_no_generated_file() {
    let project = Project::new("put-and-get-differ");
    project.edit("kites.json", |document| {
        document["definitions"]["Request"]["properties"]["properties"]["properties"]["size"]["description"] =
            "Azure's prose".into();
    });
    project.write("examples/kite.yaml", "apiVersion: toys.azurenative.m.crossplane.io/v1beta1\nkind: Kite\n");
    project.update().unwrap();
    let crd = project.read("generated/crds/kites.toys.azurenative.m.crossplane.io.yaml");
    assert!(crd.contains("size:") && !(crd + &project.catalog()).contains("Azure's prose"));
    let kinds = azure_native_codegen::described_kinds(project.root(), &project.upstream()).unwrap();
    assert_eq!(kinds[1].body.field("size").unwrap().description.as_deref(), Some("Azure's prose"));

    fs::remove_file(project.root().join("examples/kite.yaml")).unwrap();
    project.generate().unwrap();
    assert_eq!(fs::read_dir(project.root().join("generated/crds")).unwrap().count(), 0);
}
