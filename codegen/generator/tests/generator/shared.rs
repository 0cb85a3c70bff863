//! Azure's real documents.

use std::{collections::BTreeSet, fs, path::Path};

use azure_native_codegen::described_kinds;
use rayon::prelude::*;

#[test]
#[ignore = "needs ../shared"]
fn the_crds_with_their_descriptions_fit_etcd_and_a_package() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let kinds = described_kinds(&root, &root.join("../shared/azure-specs")).unwrap();
    let sizes: Vec<_> = kinds.par_iter().map(|kind| azure_native_crd::crd(kind).to_string().len()).collect();
    let (largest, total) = (sizes.iter().max().unwrap() >> 10, sizes.iter().sum::<usize>() >> 20);
    println!("as JSON, the largest has {largest} KiB, and all have {total} MiB");
    assert!(largest < 800 && total < 150);
}

#[test]
#[ignore = "needs ../shared"]
fn every_type_in_the_cross_check_list_is_generated_or_skipped() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let first_column = |file: &str| {
        let table = fs::read_to_string(root.join(file)).unwrap().to_lowercase();
        table
            .lines()
            .skip(1)
            .map(|line| line.split(['\t', '@']).next().unwrap().to_owned())
            .collect::<BTreeSet<_>>()
    };
    let mut known = first_column("generated/skipped.tsv");
    known.extend(crate::catalog::headers().iter().map(|kind| kind.arm_type.to_lowercase()));
    let listed = first_column("../shared/azure-specs/resource-types.tsv");
    assert_eq!(listed.difference(&known).collect::<Vec<_>>(), Vec::<&String>::new());
}
