//! Azure's real documents.

mod formats;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use azure_native_codegen::described_kinds;
use rayon::prelude::*;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
#[ignore = "needs ../shared"]
fn the_crds_with_their_descriptions_fit_etcd_and_a_package() {
    let kinds = described_kinds(&root(), &root().join("../shared/azure-specs")).unwrap();
    let sizes: Vec<_> = kinds.par_iter().map(|kind| azure_native_crd::crd(kind).to_string().len()).collect();
    let (largest, total) = (sizes.iter().max().unwrap() >> 10, sizes.iter().sum::<usize>() >> 20);
    println!("as JSON, the largest has {largest} KiB, and all have {total} MiB");
    assert!(largest < 800 && total < 150);
}

/// Each line's first two columns, without a fixed name, in lower case.
fn types_and_versions(file: &str) -> Vec<(String, String)> {
    let table = fs::read_to_string(root().join(file)).unwrap().to_lowercase();
    let row = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        (columns[0].split('@').next().unwrap().to_owned(), columns[1].to_owned())
    };
    table.lines().skip(1).map(row).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_type_in_the_cross_check_lists_is_generated_or_skipped() {
    let mut known: BTreeSet<_> =
        types_and_versions("generated/skipped.tsv").into_iter().map(|row| row.0).collect();
    known.extend(crate::catalog::headers().iter().map(|kind| kind.arm_type.to_lowercase()));
    for list in ["../shared/azure-specs/resource-types.tsv", "../shared/azure-types/resource-types.tsv"] {
        let listed: BTreeSet<_> = types_and_versions(list).into_iter().map(|row| row.0).collect();
        assert_eq!(listed.difference(&known).collect::<Vec<_>>(), Vec::<&String>::new());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn nearly_every_published_type_has_a_kind_at_its_newest_version() {
    let kinds: Vec<_> = crate::catalog::headers()
        .into_iter()
        .map(|kind| (kind.arm_type.to_lowercase(), kind.api_version))
        .collect();
    let listed = types_and_versions("../shared/azure-types/resource-types.tsv");
    let is_current = |(arm_type, version): &(String, String)| {
        let oldest = kinds.iter().filter(|(other, _)| other == arm_type).map(|(_, own)| own).min()?;
        // The stable version of a day is newer than its preview.
        Some(oldest >= version && !oldest.starts_with(&format!("{version}-")) || version.starts_with(oldest))
    };
    let with_kinds: Vec<_> = listed.iter().filter_map(is_current).collect();
    let current = with_kinds.iter().filter(|is_current| **is_current).count();
    println!("of {} types, {} have a kind, and {current} are that new", listed.len(), with_kinds.len());
    assert!(with_kinds.len() * 100 >= listed.len() * 98 && current * 100 >= with_kinds.len() * 97);
}
