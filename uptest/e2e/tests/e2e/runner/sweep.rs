//! Every kind that has an example of Azure's, through create, quiet and delete. `docs/testing.md` has the method.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path, time::Duration};

use azure_native_catalog::{ArmId, Kind};
use azure_native_contract::annotation::EXTERNAL_NAME;
use azure_native_simulator::{SUBSCRIPTION_ID, Settings};
use azure_native_uptest::{Manifest, Options, Run, Stage, Target, Verdict};
use azure_native_world::{ProviderOptions, World, manifest};
use base64::{Engine, prelude::BASE64_STANDARD};
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use crate::evidence::shared::{
    examples::{Examples, Request},
    examples_by_kind, kinds_named_by,
};

/// An API server slows with each CRD that it serves, so each batch gets a new one.
const BATCH: usize = 100;
/// One batch works while the other waits for its polls.
const BATCHES_AT_ONCE: usize = 2;
const TARGET_PERCENT: usize = 95;
const TIMEOUT: Duration = Duration::from_secs(120);

/// A failure's class is that of the first of these texts that its message holds.
const CAUSES: [(&str, &str); 11] = [
    (NO_ID, "the example's path is no ID of the kind"),
    ("required parameter", "the example lacks a field that the specs require"),
    ("Required value", "the example lacks a field that the specs require"),
    ("fits no API version", "the example lacks a field that the specs require"),
    ("waited ", "it timed out"),
    ("cannot create", "the example breaks the schema in another way"),
    ("NotKeptByAzure", "the simulator did not keep a value"),
    ("UpdateRestricted", "the provider would not send a value"),
    ("which is writing to", "it waited for another example that has the same parent"),
    ("correlation", "the simulator refused the example"),
    ("ReconcileError", "the provider refused the example"),
];
const NO_ID: &str = "no example has an ID of this kind";

struct Failure {
    stage: Stage,
    message: String,
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes long, and needs the specs"]
async fn every_kind_with_an_example_is_created_stays_quiet_and_is_deleted() {
    let kinds = kinds_named_by("SWEEP_KINDS");
    let examples = examples_by_kind(&kinds);
    let cases = kinds.iter().filter_map(|kind| Some((kind, examples.get(&kind.name)?)));
    let mut cases: Vec<_> = cases.filter(|(_, examples)| !examples.requests.is_empty()).collect();
    // So that batches are alike in size, and the figures of a run that is cut short are a fair sample.
    fastrand::Rng::with_seed(1).shuffle(&mut cases);

    let (mut failures, mut done) = (Vec::new(), 0);
    let batches = stream::iter(cases.chunks(BATCH)).map(async |batch| (batch.len(), sweep(batch).await));
    let mut batches = batches.buffer_unordered(BATCHES_AT_ONCE);
    while let Some((count, failed)) = batches.next().await {
        done += count;
        failures.extend(failed);
        println!("{done} of {} kinds: {} failed", cases.len(), failures.len());
        write_details(&failures);
    }

    let mut by_cause = BTreeMap::<_, usize>::new();
    failures.iter().for_each(|(_, failure)| *by_cause.entry(cause(failure)).or_default() += 1);
    let passed = cases.len() - failures.len();
    println!("{} kinds, {} with an example, {passed} passed", kinds.len(), cases.len());
    by_cause.iter().for_each(|(cause, count)| println!("{count:5}  {cause}"));
    println!("Each failure is in {}", details().display());
    assert!(passed > 0 && passed * 100 >= cases.len() * TARGET_PERCENT);
}

fn cause(failure: &Failure) -> String {
    let known = CAUSES.iter().find(|(text, _)| failure.message.contains(text));
    format!("{}: {}", failure.stage, known.map_or("other", |(_, cause)| cause))
}

fn details() -> std::path::PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("sweep-failures.tsv")
}

fn write_details(failures: &[(&Kind, Failure)]) {
    let mut text = String::new();
    for (kind, failure) in failures {
        let message = failure.message.replace(['\n', '\t'], " ");
        writeln!(text, "{}\t{}\t{message}", kind.name, cause(failure)).unwrap();
    }
    fs::write(details(), text).unwrap();
}

async fn sweep<'a>(batch: &[(&'a Kind, &Examples)]) -> Vec<(&'a Kind, Failure)> {
    let poll = Some(Duration::from_secs(4));
    let world = World::start(ProviderOptions { poll, ..ProviderOptions::default() }).await.unwrap();
    // An example's parents are not made, and each has a subscription to itself.
    let settings = Settings { require_parents: false, ..Settings::instant() };
    for outside in ["", SUBSCRIPTION_ID] {
        world.azure.configure(outside, |own| *own = settings.clone());
    }
    let account = world.open_account("default").await.unwrap();

    let crds = batch.iter().map(|(kind, _)| manifest::object(azure_native_crd::crd(kind)).unwrap());
    world.install_crds(&crds.collect::<Vec<_>>()).await.unwrap();

    let name = |number: usize| format!("kind-{number}");
    let objects = batch.iter().enumerate().map(|(number, (_, Examples { shape, requests, .. }))| {
        let subscription = world.azure.add_subscription(settings.clone());
        requests.iter().find_map(|request| objects(shape, request, &name(number), &subscription))
    });
    let manifests = objects
        .flatten()
        .flatten()
        .map(|object| Manifest { object: manifest::object(object).unwrap(), file: "sweep".into() });
    let manifests: Vec<_> = manifests.collect();
    let stages = vec![Stage::Apply, Stage::QuietAfterApply, Stage::Delete];
    let options = Options {
        stages,
        timeout: TIMEOUT,
        quiet_polls: 2,
        first_error_is_final: true,
        say: |_| {},
        ..Options::default()
    };
    let target = Target::local(world.clone(), account).await.unwrap();
    let mut run = Run::new(target, manifests, options).await.unwrap();
    run.test().await;
    run.finish().await;

    let report = run.report();
    world.provider().check_running().unwrap();
    let whole_stage = report.failures().find(|failure| !failure.subject.contains('/'));
    let failure = |number: usize, kind: &Kind| {
        let subject = format!("{}/{}", kind.name.kind, name(number));
        [Stage::Apply, Stage::QuietAfterApply, Stage::Delete].into_iter().find_map(|stage| {
            let of_stage =
                whole_stage.filter(|failure| failure.stage == stage).map(|failure| &failure.verdict);
            match report.verdict(stage, &subject).or(of_stage) {
                Some(Verdict::Passed) => None,
                Some(Verdict::Failed(why) | Verdict::Skipped(why)) => {
                    Some(Failure { stage, message: why.clone() })
                }
                None => Some(Failure { stage, message: NO_ID.to_owned() }),
            }
        })
    };
    batch.iter().enumerate().filter_map(|(number, (kind, _))| Some((*kind, failure(number, kind)?))).collect()
}

/// The managed resource that the example stands for, and its Secrets. It names no API version, so the provider
/// takes the newest that fits.
fn objects(kind: &Kind, request: &Request, name: &str, subscription: &str) -> Option<Vec<Value>> {
    let id: ArmId = request.path.parse().ok()?;
    let id = match id.subscription() {
        Some(_) => {
            let rest: String = id.segments().skip(2).flat_map(|segment| ["/", segment]).collect();
            format!("/subscriptions/{subscription}{rest}").parse().ok()?
        }
        None => id,
    };
    let located = azure_native_manifest::locate_as(kind, &id)?;
    let (mut fields, secrets) =
        azure_native_plan::for_provider(kind, &(&request.body).into()).with_secret_refs();
    fields.extend(located.place);

    // The Secrets of all kinds share a namespace.
    let fields =
        json!(fields).to_string().replace(r#""name":"secret-"#, &format!(r#""name":"{name}-secret-"#));
    let resource = json!({
        "apiVersion": kind.name.group_version(),
        "kind": kind.name.kind,
        "metadata": {"name": name, "annotations": {EXTERNAL_NAME: located.external_name}},
        "spec": {"forProvider": fields.parse::<Value>().unwrap()},
    });
    let secrets = secrets.into_iter().map(|(secret, contents)| {
        let data = contents.data.into_iter().map(|(key, value)| (key, BASE64_STANDARD.encode(value)));
        let metadata = json!({"name": format!("{name}-{secret}")});
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data.collect::<Value>()})
    });
    Some(secrets.chain([resource]).collect())
}
