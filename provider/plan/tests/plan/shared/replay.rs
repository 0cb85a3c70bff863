use std::collections::BTreeSet;

use azure_native_json::Value;
use azure_native_plan::{Difference, Obstacle, Write};

use super::{round_trips, share};
use crate::rig::{POLL, Rig};

/// The writes of a day in which Azure always gives the same answer. The rig restarts after every step.
fn writes_of_a_day(mut rig: Rig, answer: &Value) -> Vec<Write> {
    let mut writes = Vec::new();
    for polls in [0, 1, 1, 6, 136] {
        rig.now += POLL * polls;
        writes.extend(rig.reconcile(&mut |_, _| answer.clone()));
    }
    let last = rig.plan();
    assert!(
        last.memory == rig.memory && last.unconfirmed.is_empty() && last.throttled.is_empty(),
        "{}",
        rig.id
    );
    writes
}

#[test]
#[ignore = "needs ../shared"]
fn no_recorded_round_trip_gets_a_second_write() {
    let (rigs, recorded) = round_trips();
    assert!(share("in the catalog", rigs.len(), recorded) >= 90.0);
    for rig in rigs {
        let (id, answer) = (rig.id.clone(), rig.azure.clone().unwrap());
        assert_eq!(writes_of_a_day(Rig { azure: None, ..rig.clone() }, &answer).len(), 1, "creating {id}");
        // On adoption, a cluster and its pools are written apart.
        let adopted = writes_of_a_day(rig, &answer);
        assert_eq!(
            adopted.iter().map(|write| &write.id).collect::<BTreeSet<_>>().len(),
            adopted.len(),
            "adopting {id}"
        );
    }
}

/// What the recorders and the extraction write over names and secrets, often on one side of a round trip only.
const SCRUBBED: [&str; 3] = ["REDACTED", "veryFaked", "/000000000000000/"];

fn is_scrubbed(difference: &Difference) -> bool {
    let mut texts = difference.declared.iter().chain(&difference.observed).map(Value::to_string);
    texts.any(|text| SCRUBBED.iter().any(|mark| text.contains(mark)))
}

/// Only another call shows it, and a round trip has just the resource's own read.
fn is_unrecorded(rig: &Rig, difference: &Difference) -> bool {
    difference.observed.is_none() && rig.kind.behaviour.parts.iter().any(|part| part.shows(&difference.path))
}

#[test]
#[ignore = "needs ../shared"]
fn most_round_trips_are_in_sync_at_first_look() {
    let (rigs, _) = round_trips();
    let (mut in_sync, mut scrubbed, mut unrecorded) = (0, 0, 0);
    for rig in &rigs {
        let plan = Rig { secrets: None, ..rig.clone() }.plan();
        let restricted = plan.restricted.iter().map(|restriction| &restriction.difference);
        let differences: Vec<_> = plan.differences.iter().chain(restricted).collect();
        let class = if plan.in_sync() {
            in_sync += 1;
            continue;
        } else if differences.is_empty() {
            "differs"
        } else if differences.iter().all(|it| is_unrecorded(rig, it)) {
            unrecorded += 1;
            "unrecorded"
        } else if differences.iter().all(|it| is_scrubbed(it)) {
            scrubbed += 1;
            "scrubbed"
        } else {
            "differs"
        };
        differences.iter().for_each(|it| println!("{class}\t{}\t{}\t{it}", rig.kind.name, rig.id));
    }
    share("missed only at scrubbed values", scrubbed, rigs.len());
    share("missed only at what another call shows", unrecorded, rigs.len());
    let of_the_rest = share("in sync of the others", in_sync, rigs.len() - scrubbed - unrecorded);
    assert!(share("in sync at first look", in_sync, rigs.len()) >= 94.0 && of_the_rest >= 95.0);
}

/// The guard against wiping secrets must not stand in the way of ordinary updates.
#[test]
#[ignore = "needs ../shared"]
fn few_recorded_resources_cannot_be_put_for_a_hidden_secret() {
    let (rigs, _) = round_trips();
    let mut blocked = 0;
    for rig in &rigs {
        let plan = Rig { resend: true, ..rig.clone() }.plan();
        let would_wipe =
            plan.restricted.iter().any(|restriction| matches!(restriction.obstacle, Obstacle::WouldWipe(_)));
        if would_wipe || plan.writes.is_empty() {
            println!("blocked\t{}\t{:?}", rig.kind.name, plan.restricted.last().map(ToString::to_string));
            blocked += 1;
        }
    }
    assert!(share("a PUT would wipe a secret", blocked, rigs.len()) <= 2.0);
}
