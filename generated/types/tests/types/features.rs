//! The feature list.

#[test]
fn there_is_a_feature_for_each_group_of_the_catalog() {
    let manifest = include_str!("../../Cargo.toml").replace("\r\n", "\n");
    let groups = azure_native_kinds::all().iter().map(|entry| entry.group);
    assert!(manifest == azure_native_rust::with_features(&manifest, groups), "run `codegen generate`");
}
