//! Every CRD, and every example of Azure's for it, on a real API server. `docs/coverage.md` has the method.

mod documents;
pub mod examples;
mod judge;
mod levels;
mod report;
mod trip;
#[cfg(feature = "typed")]
mod typed;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use azure_native_catalog::{Kind, KindName, Type};
use azure_native_kinds::Entry;
use azure_native_world::{Cluster, ControlPlane, project_root};
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use self::{documents::Documents, examples::Examples, report::Report};
use super::served::{Served, manifest};

/// An API server slows with each CRD that it serves, and deleting one costs more than creating it.
const KINDS_PER_SERVER: usize = 200;
const KINDS_AT_ONCE: usize = 16;
const TARGET_PERCENT: usize = 95;
/// Only the OpenAPI documents have examples, and they gave the first release this many kinds with one.
const FEWEST_KINDS_WITH_EXAMPLES: usize = 2166;

fn specs() -> PathBuf {
    project_root().join("../shared/azure-specs")
}

/// Every kind, or those that the variable names: patterns as `crds` takes them, separated by spaces.
pub fn kinds_named_by(variable: &str) -> Vec<Kind> {
    let patterns: Vec<_> = std::env::var(variable).unwrap_or("*".into()).split(' ').map(Into::into).collect();
    azure_native_kinds::matching(&patterns).unwrap().into_iter().map(Entry::decode).collect()
}

pub fn examples_by_kind(kinds: &[Kind]) -> BTreeMap<KindName, Examples> {
    examples::by_kind(&Documents::read(&specs()), kinds)
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn every_crd_is_accepted_and_azures_examples_come_back() {
    let kinds = kinds_named_by("COVERAGE_KINDS");
    let (examples, report) = (examples_by_kind(&kinds), RefCell::<Report>::default());
    let details = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples-that-failed.tsv");
    let batches = kinds.len().div_ceil(KINDS_PER_SERVER);
    for batch in 0..batches {
        // Groups are spread over the batches: each new CRD has its whole group's OpenAPI document rebuilt.
        try_batch(kinds.iter().skip(batch).step_by(batches), &examples, &report).await;
        fs::write(&details, report.borrow().details()).unwrap();
        println!("After batch {} of {batches}:\n{}", batch + 1, report.borrow());
    }

    println!("Each failure is in {}", details.display());
    let report = report.into_inner();
    assert_eq!(report.crds, kinds.len());
    assert_eq!(report.refused_crds, [""; 0]);
    assert_eq!(report.refused_statuses, [""; 0]);
    let is_part = kinds.len() < azure_native_kinds::all().len();
    assert!(
        is_part || report.kinds_with_requests >= FEWEST_KINDS_WITH_EXAMPLES,
        "too few examples were found"
    );
    assert!(report.came_back() * 100 >= report.requests * TARGET_PERCENT, "too few examples came back");
}

async fn try_batch<'a>(
    kinds: impl Iterator<Item = &'a Kind>,
    examples: &BTreeMap<KindName, Examples>,
    report: &RefCell<Report>,
) {
    let control_plane = ControlPlane::start().await.unwrap();
    let cluster = control_plane.cluster().unwrap();
    let try_one = |kind| try_kind(&cluster, kind, examples.get(&kind.name), report);
    stream::iter(kinds).for_each_concurrent(KINDS_AT_ONCE, try_one).await;
}

async fn try_kind(cluster: &Cluster, kind: &Kind, examples: Option<&Examples>, report: &RefCell<Report>) {
    report.borrow_mut().crds += 1;
    match Served::install(cluster, kind).await {
        Ok(served) => {
            let spec = json!({"managementPolicies": ["Observe"], "forProvider": any_place(kind)});
            let observer = served.apply(&manifest(kind, "observer", spec)).await.unwrap();
            if let Some(examples) = examples {
                try_requests(&served, examples, report).await;
                try_responses(&served, observer, examples, report).await;
            }
        }
        Err(error) => report.borrow_mut().refused_crds.push(format!("{}: {error:#}", kind.name)),
    }
}

async fn try_requests(served: &Served<'_>, examples: &Examples, report: &RefCell<Report>) {
    report.borrow_mut().kinds_with_requests += usize::from(!examples.requests.is_empty());
    for example in &examples.requests {
        let outcome = trip::round_trip(served, &examples.shape, example).await;
        let mut report = report.borrow_mut();
        report.requests += 1;
        report.values += example.writable.len();
        if let Err(failure) = outcome {
            let line = line(served.kind, &example.file, &failure.detail);
            report.failures.entry(failure.cause).or_default().push(line);
        }
    }
}

async fn try_responses(
    served: &Served<'_>,
    mut observer: Value,
    examples: &Examples,
    report: &RefCell<Report>,
) {
    for (file, body) in &examples.responses {
        let status = json!({"atProvider": azure_native_plan::at_provider(&examples.shape, &body.into()), "pinnedId": "/a"});
        match served.write_status(&observer, status).await {
            Ok(written) => observer = written,
            Err(message) => report.borrow_mut().refused_statuses.push(line(served.kind, file, &message)),
        }
        report.borrow_mut().responses += 1;
    }
}

fn any_place(kind: &Kind) -> Value {
    if kind.is_generic() {
        return json!({"armType": "A.B/c", "armApiVersion": "2026-01-01", "parentId": "/"});
    }
    let any = |ty: &Type| match ty {
        Type::Enum { values, .. } => json!(values.first()),
        Type::Integer | Type::Number => json!(1),
        _ => json!("a"),
    };
    kind.place.iter().map(|place| (&place.field.name, any(&place.field.ty))).collect()
}

fn line(kind: &Kind, file: &Path, detail: &str) -> String {
    let file = file.strip_prefix(specs()).unwrap_or(file);
    format!("{}\t{}\t{}", kind.name, detail.replace(['\n', '\t'], " "), file.display())
}
