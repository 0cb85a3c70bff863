//! Every example, through every stage.

use std::collections::BTreeSet;

use azure_native_uptest::{Manifest, Stage, read_sources};
use azure_native_world::{manifest, project_root};
use kube::ResourceExt;

use crate::program::Program;

#[tokio::test]
async fn every_example_passes_every_stage() {
    let sources = read_sources(&[project_root().join("examples")]).unwrap();
    let manifests = Manifest::parse_all(&sources, &Default::default()).unwrap();
    let managed = manifests.iter().filter_map(|one| Some((manifest::managed_kind(&one.object)?, one)));
    let (updated, fixed): (Vec<_>, Vec<_>) = managed
        .partition(|(_, one)| one.object.annotations().contains_key("uptest.upbound.io/update-parameter"));
    assert!(updated.iter().map(|(kind, _)| kind).collect::<BTreeSet<_>>().len() >= 40);
    // Azure can change nothing of it. What has no update parameter skips the update and the drift.
    let outside_stacks = fixed.iter().filter(|(_, one)| !one.file.parent().unwrap().ends_with("stacks"));
    assert_eq!(
        Vec::from_iter(outside_stacks.map(|(kind, _)| &kind.kind)),
        ["PostgreSQLFlexibleServerDatabase"]
    );

    let mut uptest = Program::start("uptest", &["examples", "--default-timeout=10m"]).await;
    let output = uptest.exits(Some(0)).await;
    let (checks, skipped) = ((updated.len() + fixed.len()) * Stage::ALL.len(), 2 * fixed.len());
    let totals = format!("{} passed, 0 failed, {skipped} skipped", checks - skipped);
    assert_eq!(output.lines().last(), Some(&*totals), "{output}");
    assert_eq!(uptest.leftovers(), 0);
}

#[tokio::test]
async fn a_missing_file_is_named_before_anything_starts() {
    let output = Program::start("uptest", &["examples/no-such.yaml"]).await.exits(Some(2)).await;
    assert!(output.starts_with("error: ") && output.contains("examples/no-such.yaml"), "{output}");
}
