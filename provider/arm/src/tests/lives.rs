//! Replays the reads and deletions of recorded lives, with the catalog's behaviours.

use azure_native_catalog::{Deletion, Kind, Naming};
use azure_native_plan::{Memory, Remains, deletion, stands_for_nothing};
use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
struct Life {
    #[serde(rename = "type")]
    arm_type: String,
    id: String,
    steps: Vec<Step>,
}

#[derive(Clone, Deserialize)]
struct Step {
    method: String,
    status: u16,
    outcome: Option<String>,
    #[serde(default)]
    body: Value,
}

impl Step {
    fn client(&self) -> Client {
        let step = self.clone();
        Fake::new(move |_| reply(step.status, &[], step.body.clone())).client()
    }

    fn succeeded(&self, method: &str) -> bool {
        self.method == method && self.status < 300 && self.outcome.as_ref().is_none_or(|it| it == "Succeeded")
    }

    async fn shows_absence(&self, kind: &Kind, id: &ArmId) -> bool {
        let read = self.client().observe(id, VERSION, &kind.behaviour).await;
        read.is_ok_and(|found| found.is_none_or(|it| stands_for_nothing(kind, &it.body)))
    }
}

/// Those of a type in the catalog. `RECORDINGS` names a folder of other recordings.
fn lives() -> Vec<(&'static Kind, ArmId, Vec<Step>)> {
    let shared = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/recordings");
    let path = format!("{}/lives.jsonl", std::env::var("RECORDINGS").as_deref().unwrap_or(shared));
    let known = |line: &str| {
        let life: Life = serde_json::from_str(line).unwrap();
        let id: ArmId = life.id.parse().ok()?;
        let fits = |kind: &&Kind| !matches!(&kind.naming, Naming::Fixed(name) if !id.has_name(name));
        let kind = azure_native_kinds::of_arm_type(&life.arm_type).map(|entry| entry.load()).find(fits)?;
        Some((kind, id, life.steps))
    };
    std::fs::read_to_string(path).unwrap().lines().filter_map(known).collect()
}

#[tokio::test(start_paused = true)]
#[ignore = "needs ../shared"]
async fn every_shared_absence_is_recognised_and_no_presence_is_taken_for_one() {
    let (mut absent, mut present, mut wrong) = (0, 0, Vec::new());
    for (kind, id, steps) in lives() {
        let mut is_deleted = false;
        for step in steps {
            is_deleted = step.succeeded("DELETE") || (is_deleted && step.method == "GET");
            // 405 is the answer of a type that has no GET, and a server's error says nothing.
            if step.method == "GET" && step.status != 405 && step.status < 500 {
                let is_absent = step.status >= 400 || is_deleted;
                *(if is_absent { &mut absent } else { &mut present }) += 1;
                let is_blank = kind.behaviour.absent_when.iter().any(|test| test.is == [""]);
                if step.shows_absence(kind, &id).await != is_absent && (is_absent || !is_blank) {
                    wrong.push(format!("{id}: {} {}", step.status, step.body));
                }
            }
        }
    }
    println!("{absent} reads of an absent resource, {present} of a present one, {} misread", wrong.len());
    assert!(absent > 300 && wrong.is_empty(), "{wrong:#?}");
}

#[tokio::test(start_paused = true)]
#[ignore = "needs ../shared"]
async fn every_shared_deletion_is_sent_and_ends() {
    let (mut count, mut wrong) = (0, Vec::new());
    for (kind, id, steps) in lives() {
        for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.succeeded("DELETE")) {
            let Some(read) = steps[..at].iter().rfind(|it| it.method == "GET" && it.status == 200) else {
                continue;
            };
            count += 1;
            let (observed, memory) = (&read.body, &Memory::default());
            let is_sent = deletion(Remains { kind, id: &id, observed, etag: None, memory }).is_some();
            let is_taken = write(&step.client(), Method::Delete, id.as_str()).await.is_ok();
            let has_ended = match steps.get(at + 1).filter(|next| next.method == "GET") {
                Some(next) => next.shows_absence(kind, &id).await,
                None => true,
            };
            // Where DELETE would take what others own, it is not sent on purpose.
            if !((is_sent || matches!(kind.deletion, Deletion::Patch(_))) && is_taken && has_ended) {
                wrong.push(format!("{}: sent {is_sent}, taken {is_taken}, ended {has_ended}", kind.arm_type));
            }
        }
    }
    println!("{count} deletions, {} of which would not end", wrong.len());
    assert!(count > 300 && wrong.is_empty(), "{wrong:#?}");
}
