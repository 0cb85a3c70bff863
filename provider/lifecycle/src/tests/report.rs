//! What an outcome shows, and when the next reconcile is.

use azure_native_contract::{EventReason, Synced, UpToDate};

use super::rig::*;
use crate::*;

fn refusal(action: Action) -> Problem {
    Problem::Azure(Stage::Write(action), error(ErrorKind::Refused))
}

fn wait_after(rig: &mut Rig, outcome: impl Into<Outcome>) -> u64 {
    let Requeue::After(wait, _) = rig.end(outcome).requeue else { panic!("it is not tried again") };
    wait.as_secs()
}

#[test]
fn each_outcome_has_its_condition_its_event_and_its_next_reconcile() {
    use {EventReason::*, Requeue::*, Synced::*};
    let invalid = Outcome::invalid(Stage::Policy, "add `Observe`");
    for (outcome, synced, event, requeue) in [
        (Outcome::AtRest, Some(ReconcileSuccess), None, AtPoll),
        (Outcome::Pending(secs(7)), Some(ReconcileSuccess), None, After(secs(7), Priority::Prompt)),
        (Outcome::Paused(None), Some(ReconcilePaused), Some(ReconciliationPaused), Never),
        (
            Outcome::Paused(Some(secs(7))),
            Some(ReconcilePaused),
            Some(ReconciliationPaused),
            After(secs(7), Priority::Urgent),
        ),
        (invalid, Some(ReconcileError), Some(CannotUseInvalidManagementPolicy), AtPoll),
        (
            refusal(Action::Delete).into(),
            Some(ReconcileError),
            Some(CannotDeleteExternalResource),
            After(secs(1), Priority::Prompt),
        ),
        (Outcome::Stale, None, None, Refresh),
        (Outcome::Released, None, None, Never),
        (Outcome::NotLeader, None, None, Never),
    ] {
        let mut rig = Rig::new();
        assert_eq!(rig.end(outcome.clone()), Report { store: synced.is_some(), requeue }, "{outcome:?}");
        assert_eq!((rig.reason(), rig.events().pop().map(|it| it.0)), (synced, event), "{outcome:?}");
    }
}

#[test]
fn an_invalid_object_backs_off_from_a_second_to_five_minutes_until_it_is_edited_or_rests() {
    let mut rig = Rig::new();
    let waits = [(); 11].map(|()| wait_after(rig.after(0), refusal(Action::Create)));
    assert_eq!(waits, [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
    let mut rig = rig.with(|object| object.generation += 1);
    assert_eq!([(); 2].map(|()| wait_after(rig.after(0), refusal(Action::Create))), [1, 2]);
    rig.end(Outcome::AtRest);
    assert_eq!(wait_after(&mut rig, refusal(Action::Create)), 1);
    assert_eq!(Timing { jitter: 1.0, ..TIMING }.after_failure(u32::MAX), secs(240));
}

#[test]
fn retry_after_is_honoured() {
    for kind in [ErrorKind::Refused, ErrorKind::Deferred, ErrorKind::Busy] {
        let mut rig = Rig::new();
        let outcome = rig.send(Action::Create, Err(AzureError { retry_after: Some(secs(3)), ..error(kind) }));
        assert_eq!(wait_after(&mut rig, outcome.unwrap_err()), 3, "{kind:?}");
    }
}

#[test]
fn a_failure_stays_on_show_while_it_is_tried_again() {
    let mut rig = Rig::owner();
    rig.end(refusal(Action::Update));
    assert_eq!(
        rig.message::<Synced>(),
        "Refused: Azure's words [update failed; next try at 2026-01-01T00:00:01Z]"
    );
    assert_eq!(rig.reason(), Some(UpToDate::UpdateFailed));
    let outcome = rig.after(1).send(Action::Update, Ok(running(None))).unwrap_err();
    assert_eq!(rig.end(outcome).requeue, Requeue::After(secs(1), Priority::Urgent));
    assert_eq!(rig.reason(), Some(Synced::ReconcileError));
}

#[test]
fn a_wait_is_reported_once_it_has_lasted_and_then_only_once() {
    let (mut rig, wait) = (Rig::new(), || Wait::References(vec!["no group".into()]));
    assert_eq!(rig.end(wait()), Report { store: false, requeue: Requeue::After(secs(10), Priority::Report) });
    assert_eq!(
        rig.after(10).end(wait()),
        Report { store: true, requeue: Requeue::After(TIMING.poll, Priority::Prompt) }
    );
    assert_eq!(rig.events(), [(EventReason::CannotResolveResourceReferences, "no group".into())]);
    rig.after(600).end(wait());
    assert_eq!((rig.changed_status(at(610)), rig.events()), (None, Vec::new()));
}

#[test]
fn a_wait_does_not_hold_back_what_others_depend_on() {
    let mut rig = Rig::new();
    rig.observe(Observed::Settled).unwrap();
    assert!(rig.end(Wait::References(vec!["no group".into()])).store);
}

#[test]
fn no_condition_or_event_quotes_a_secret() {
    let quoting = || AzureError { text: "hunter2 is weak".into(), ..error(ErrorKind::Refused) };
    let stage = Stage::Write(Action::Update);
    for outcome in [
        Problem::Azure(stage, quoting()).into(),
        Wait::AzureBusy(stage, quoting()).into(),
        Outcome::invalid(stage, "hunter2 is weak"),
    ] {
        let mut rig = Rig::owner();
        rig.state.unbind();
        rig.redactor = Redactor::new(["hunter2"]);
        rig.end(outcome);
        let shown = format!("{} {:?}", rig.json(), rig.events());
        assert!(shown.contains("*** is weak") && !shown.contains("hunter2"), "{shown}");
    }
}
