//! Sending a write, and following it.

use Action::{Create, Delete, Update};
use azure_native_contract::{EventReason, Ready, Synced};

use super::rig::*;
use crate::*;

/// About to send this.
fn before(action: Action) -> Rig {
    if action == Create { Rig::new() } else { Rig::owner() }
}

fn phase(rig: &Rig) -> Option<String> {
    rig.json()["operation"]["phase"].as_str().map(str::to_owned)
}

#[test]
fn what_is_stored_before_a_write_is_taken_back_if_it_is_not_sent() {
    for (action, mark) in [(Create, "attempt"), (Update, "attempt"), (Delete, "success")] {
        let (mut rig, write) = (before(action), put("tags.a"));
        let untouched = rig.to_store();
        let begun = rig.begin(&ID, Request { action, write: &write }, "secret@1".into(), at(0)).unwrap();
        assert_eq!(
            (rig.is_pinned(), phase(&rig), rig.mark()),
            (true, Some("Unknown".into()), Some(mark.into()))
        );
        assert_eq!(rig.json()["operation"]["secrets"], "secret@1");
        rig.roll_back(begun);
        assert_eq!(rig.to_store(), untouched, "{action:?}");
    }
}

#[test]
fn a_refusal_keeps_the_pin_and_the_record_only_where_something_may_exist() {
    use ErrorKind::{Busy, Deferred, LostRace, Refused, Unanswered};
    let failure = |action, kind| Outcome::from(Problem::Azure(Stage::Write(action), error(kind)));
    for (action, kind, outcome, is_pinned, kept, mark) in [
        (Create, Refused, failure(Create, Refused), false, None, None),
        (Create, Deferred, Outcome::Pending(secs(1)), false, None, None),
        (Create, Busy, Wait::AzureBusy(Stage::Write(Create), error(Busy)).into(), true, None, None),
        (Create, Unanswered, failure(Create, Unanswered), true, Some("Unknown"), Some("attempt")),
        (Update, Refused, failure(Update, Refused), true, None, Some("success")),
        (Update, LostRace, Outcome::Pending(secs(1)), true, None, Some("success")),
        (Update, Unanswered, failure(Update, Unanswered), true, Some("Unknown"), Some("attempt")),
        (Delete, Refused, failure(Delete, Refused), true, None, Some("success")),
    ] {
        let mut rig = before(action);
        assert_eq!(rig.send(action, Err(error(kind))), Err(outcome));
        assert_eq!(
            (rig.is_pinned(), phase(&rig).as_deref(), rig.mark().as_deref()),
            (is_pinned, kept, mark),
            "{action:?} {kind:?}"
        );
        assert_eq!(rig.take_notices().contains(&Notice::Sent(action)), kind != Deferred);
    }
}

#[test]
fn lost_races_have_a_count_of_their_own() {
    let mut rig = Rig::owner();
    (0..20).for_each(|_| _ = rig.next_recheck());
    for wait in [1, 2, 4, 8, 16] {
        assert_eq!(rig.send(Update, Err(error(ErrorKind::LostRace))), pending(wait));
    }
    assert!(matches!(rig.send(Update, Err(error(ErrorKind::LostRace))), Err(Outcome::Failed(_))));
    rig.send(Update, Ok(Progress::Succeeded)).unwrap();
    assert_eq!(rig.send(Update, Err(error(ErrorKind::LostRace))), pending(1));
}

#[test]
fn an_operation_is_polled_when_azure_asks_within_bounds_and_at_once_after_a_restart() {
    for (asked, wait) in [(None, 1), (Some(0), 1), (Some(20), 20), (Some(86_400), 600)] {
        let mut rig = Rig::new();
        assert_eq!(rig.send(Create, Ok(running(asked.map(secs)))), pending(wait));
        assert_eq!(rig.after(0).next_step(), pending(wait));
        assert!(matches!(rig.after(wait).next_step(), Ok(Follow::Poll(_))));
        let stored = rig.to_store();
        assert_eq!(rig.poll(Ok(running(Some(secs(20))))), pending(20));
        assert_eq!(rig.to_store(), stored, "a poll must not change the status");
        assert!(matches!(rig.restart(0).next_step(), Ok(Follow::Poll(_))));
    }
}

#[test]
fn the_end_of_an_operation_decides_what_is_remembered_and_what_is_read_back() {
    let broke = || Progress::Failed(error(ErrorKind::Refused));
    for (action, end, is_ok, is_read_back, mark, ready) in [
        (Create, Progress::Succeeded, true, true, "success", None),
        (Create, Progress::Lost, true, true, "attempt", None),
        (Create, broke(), false, true, "attempt", Some(Ready::Unavailable)),
        (Update, broke(), false, false, "attempt", Some(Ready::Unavailable)),
        (Delete, broke(), false, false, "success", Some(Ready::Available)),
    ] {
        let (mut rig, case) = (before(action), format!("{action:?} {end:?}"));
        rig.send(action, Ok(running(None))).unwrap_err();
        assert_eq!(rig.after(1).poll(Ok(end)).is_ok(), is_ok, "{case}");
        let step = if is_read_back { Follow::ReadBack(ID.clone()) } else { Follow::Nothing };
        assert_eq!(
            (rig.next_step(), rig.mark(), rig.reason()),
            (Ok(step), Some(mark.into()), ready),
            "{case}"
        );
    }
}

#[test]
fn after_six_unreadable_polls_the_resource_tells_how_the_operation_ended() {
    let mut rig = Rig::new();
    rig.send(Create, Ok(running(None))).unwrap_err();
    let throttled = AzureError { retry_after: Some(secs(5)), ..error(ErrorKind::Refused) };
    for unreadable in
        std::iter::repeat_n(throttled, 9).chain(std::iter::repeat_n(error(ErrorKind::Refused), 6))
    {
        assert!(matches!(rig.poll(Err(unreadable)), Err(Outcome::Failed(Problem::Azure(Stage::Observe, _)))));
    }
    assert_eq!(rig.poll(Err(error(ErrorKind::Refused))), Ok(()));
    assert!(matches!(rig.read_back(busy("Creating")), Err(Outcome::Pending(_))));
    assert_eq!((rig.read_back(Observed::Settled), rig.mark()), (Ok(Finished::Other), Some("success".into())));
}

#[test]
fn a_creation_that_no_read_shows_is_given_up_only_when_it_can_no_longer_land() {
    for (answer, landing, end) in [
        (Ok(Progress::Succeeded), 0, Err(Problem::NotShown(ID.clone()).into())),
        (Err(error(ErrorKind::Unanswered)), 60, Ok(Finished::Other)),
    ] {
        let mut rig = Rig::new();
        drop(rig.send(Create, answer));
        assert_eq!(rig.read_back(Observed::Absent), pending(1));
        assert!(matches!(rig.after(landing).read_back(Observed::Absent), Err(Outcome::Pending(_))));
        assert_eq!((rig.after(29).read_back(Observed::Absent), rig.is_pinned()), (pending(1), true));
        assert_eq!(rig.after(1).read_back(Observed::Absent), end);
        assert_eq!((rig.is_pinned(), phase(&rig), rig.mark()), (false, None, None));
    }
}

#[test]
fn one_404_long_after_a_lost_answer_orphans_nothing() {
    let mut rig = Rig::new();
    rig.send(Create, Err(error(ErrorKind::Unanswered))).unwrap_err();
    let mut rig = rig.deleted();
    assert_eq!(rig.restart(1_000_000).read_back(Observed::Absent), pending(1));
    assert_eq!(rig.after(1).read_back(Observed::Settled), Ok(Finished::Other));
    assert_eq!(rig.deletion(&super::delete::ready_to_send()), Ok(crate::Delete::Send(ID.clone())));
}

#[test]
fn only_azures_word_makes_a_deletion_finished() {
    for (answer, observed, finished) in [
        (Ok(Progress::Succeeded), Observed::Absent, Ok(Finished::Deleted)),
        (Ok(Progress::Succeeded), Observed::Settled, Ok(Finished::Deleted)),
        (Err(error(ErrorKind::Unanswered)), Observed::Absent, Ok(Finished::Other)),
        (Err(error(ErrorKind::Unanswered)), busy("Deleting"), pending(1)),
    ] {
        let mut rig = Rig::owner().deleted();
        drop(rig.send(Delete, answer));
        assert_eq!(rig.read_back(observed), finished);
    }
}

#[test]
fn a_failed_operation_is_not_ready_across_a_restart_and_is_tried_again() {
    let (mut rig, broke) = (Rig::new(), Progress::Failed(error(ErrorKind::Refused)));
    rig.send(Create, Ok(running(None))).unwrap_err();
    let outcome = rig.after(1).poll(Ok(broke)).unwrap_err();
    assert_eq!(rig.end(outcome).requeue, Requeue::After(secs(1), Priority::Prompt));
    assert!(rig.message::<Synced>().contains("Azure's words"));
    assert!(
        matches!(&rig.events()[..], [(EventReason::CannotCreateExternalResource, text)] if text.contains("Azure's words"))
    );

    rig.restart(1).read_back(Observed::Settled).unwrap();
    assert_eq!((rig.observe(Observed::Settled), rig.reason()), (Ok(Update), Some(Ready::Unavailable)));
    assert_eq!(rig.decide(&drifted("tags.a"), Some(Finished::Other)), pending(0));
    assert_eq!(rig.after(0).decide(&drifted("tags.a"), None), Ok(true));
    rig.send(Update, Ok(Progress::Succeeded)).unwrap();
    assert_eq!((rig.observe(Observed::Settled), rig.reason()), (Ok(Update), Some(Ready::Available)));
}

#[test]
fn a_write_whose_record_would_not_fit_is_not_begun_but_a_deletion_is() {
    let mut rig = Rig::owner().with(|object| object.size = 1500 << 10);
    let untouched = rig.to_store();
    assert!(matches!(
        rig.send(Update, Ok(Progress::Succeeded)),
        Err(Outcome::Failed(Problem::TooLarge { .. }))
    ));
    assert_eq!(rig.to_store(), untouched);
    assert_eq!(rig.send(Delete, Ok(Progress::Succeeded)), Ok(()));
}
