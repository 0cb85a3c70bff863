//! Every CRD, and every example of Azure's for it, on a real API server. `docs/coverage.md` has the method.

mod documents;
pub mod examples;
mod judge;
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
use azure_native_contract::Fields;
use azure_native_world::{Cluster, ControlPlane, project_root};
use futures::{StreamExt, stream};
use serde_json::json;

use self::{documents::Documents, examples::Examples, report::Report};
use super::served::{Served, manifest};

/// An API server slows with each CRD that it serves, so each is removed once its examples are through.
const KINDS_AT_ONCE: usize = 16;
const TARGET_PERCENT: usize = 95;

fn specs() -> PathBuf {
    project_root().join("../shared/azure-specs")
}

pub fn examples_by_kind(kinds: &[Kind]) -> BTreeMap<KindName, Examples> {
    examples::by_kind(&Documents::read(&specs()), kinds)
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn every_crd_is_accepted_and_azures_examples_come_back() {
    let kinds = azure_native_codegen::described_kinds(&project_root(), &specs()).unwrap();
    let examples = examples_by_kind(&kinds);
    let control_plane = ControlPlane::start().await.unwrap();
    let (cluster, none, report) = (control_plane.cluster().unwrap(), Examples::default(), RefCell::default());
    let try_one = |kind| try_kind(&cluster, kind, examples.get(&kind.name).unwrap_or(&none), &report);
    stream::iter(&kinds).for_each_concurrent(KINDS_AT_ONCE, try_one).await;

    let report: Report = report.into_inner();
    let details = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples-that-failed.tsv");
    fs::write(&details, report.details()).unwrap();
    println!("{report}Each failure is in {}", details.display());
    assert_eq!(report.crds, azure_native_kinds::all().len());
    assert_eq!(report.refused_crds, [""; 0]);
    assert_eq!(report.refused_statuses, [""; 0]);
    assert!(report.kinds_with_requests * 100 >= report.crds * 90, "too few examples were found");
    assert!(report.came_back() * 100 >= report.requests * TARGET_PERCENT, "too few examples came back");
}

async fn try_kind(cluster: &Cluster, kind: &Kind, examples: &Examples, report: &RefCell<Report>) {
    report.borrow_mut().crds += 1;
    match Served::install(cluster, kind).await {
        Ok(served) => {
            try_requests(&served, examples, report).await;
            try_responses(&served, examples, report).await;
            served.uninstall().await.unwrap();
        }
        Err(error) => report.borrow_mut().refused_crds.push(format!("{}: {error:#}", kind.name)),
    }
}

async fn try_requests(served: &Served<'_>, examples: &Examples, report: &RefCell<Report>) {
    report.borrow_mut().kinds_with_requests += usize::from(!examples.requests.is_empty());
    for example in &examples.requests {
        let outcome = trip::round_trip(served, example).await;
        let mut report = report.borrow_mut();
        report.requests += 1;
        report.values += example.writable.len();
        if let Err(failure) = outcome {
            let line = line(served.kind, &example.file, &failure.detail);
            report.failures.entry(failure.cause).or_default().push(line);
        }
    }
}

async fn try_responses(served: &Served<'_>, examples: &Examples, report: &RefCell<Report>) {
    let spec = json!({"managementPolicies": ["Observe"], "forProvider": any_place(served.kind)});
    let mut observer = served.apply(&manifest(served.kind, "observer", spec)).await.unwrap();
    for (file, body) in &examples.responses {
        let status =
            json!({"atProvider": azure_native_plan::at_provider(served.kind, body), "pinnedId": "/a"});
        match served.write_status(&observer, status).await {
            Ok(written) => observer = written,
            Err(message) => report.borrow_mut().refused_statuses.push(line(served.kind, file, &message)),
        }
        report.borrow_mut().responses += 1;
    }
}

fn any_place(kind: &Kind) -> Fields {
    let any = |ty: &Type| match ty {
        Type::Enum { values, .. } => json!(values.first()),
        Type::Integer | Type::Number => json!(1),
        _ => json!("a"),
    };
    kind.place.iter().map(|place| (place.field.name.clone(), any(&place.field.ty))).collect()
}

fn line(kind: &Kind, file: &Path, detail: &str) -> String {
    let file = file.strip_prefix(specs()).unwrap_or(file);
    format!("{}\t{}\t{}", kind.name, detail.replace(['\n', '\t'], " "), file.display())
}
