//! Every example, through every stage.

use std::collections::BTreeSet;

use azure_native_uptest::{Manifest, Stage, read_sources};
use azure_native_world::{manifest, project_root};

use crate::program::Program;

#[tokio::test]
async fn every_example_passes_every_stage() {
    let sources = read_sources(&[project_root().join("examples")]).unwrap();
    let manifests = Manifest::parse_all(&sources, &Default::default()).unwrap();
    let kinds: Vec<_> = manifests.iter().filter_map(|one| manifest::managed_kind(&one.object)).collect();
    assert!(kinds.iter().collect::<BTreeSet<_>>().len() >= 40);

    let mut uptest = Program::start("uptest", &["examples"]).await;
    let output = uptest.exits(Some(0)).await;
    let totals = format!("{} passed, 0 failed, 0 skipped", kinds.len() * Stage::ALL.len());
    assert_eq!(output.lines().last(), Some(&*totals), "{output}");
    assert_eq!(uptest.leftovers(), 0);
}

#[tokio::test]
async fn a_missing_file_is_named_before_anything_starts() {
    let output = Program::start("uptest", &["examples/no-such.yaml"]).await.exits(Some(2)).await;
    assert!(output.starts_with("error: ") && output.contains("examples/no-such.yaml"), "{output}");
}
