use std::collections::BTreeSet;

use azure_native_plan::{Obstacle, Write};
use serde_json::Value;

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

#[test]
#[ignore = "needs ../shared"]
fn most_round_trips_are_in_sync_at_first_look() {
    let (rigs, _) = round_trips();
    let mut in_sync = 0;
    for rig in &rigs {
        let plan = Rig { secrets: None, ..rig.clone() }.plan();
        in_sync += usize::from(plan.in_sync());
        for difference in
            plan.differences.iter().chain(plan.restricted.iter().map(|restriction| &restriction.difference))
        {
            println!("differs\t{}\t{}\t{difference}", rig.kind.name, rig.id);
        }
    }
    assert!(share("in sync at first look", in_sync, rigs.len()) >= 92.0);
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
