//! Deleting.

use azure_native_catalog::Deletion;
use azure_native_contract::EventReason;
use azure_native_json::json;

use super::rig::*;
use crate::*;

const GONE: Flow<Delete> = Ok(Delete::RemoveFinalizer(None));

/// All is known, and nothing is in the way.
pub fn ready_to_send() -> DeleteFacts {
    DeleteFacts {
        identity: Some(Identity::Named(ID.clone())),
        claim: Some(ClaimResult::Granted),
        observed: Some(Observed::Settled),
        neighbours: Some(Neighbours::default()),
        ..DeleteFacts::default()
    }
}

fn absent() -> DeleteFacts {
    DeleteFacts { observed: Some(Observed::Absent), ..ready_to_send() }
}

fn send() -> Flow<Delete> {
    Ok(Delete::Send(ID.clone()))
}

fn left(because: LeftBecause) -> Flow<Delete> {
    Ok(Delete::RemoveFinalizer(Some(because)))
}

#[test]
fn each_fact_is_asked_for_only_when_it_is_needed() {
    let (mut rig, mut facts) =
        (Rig::restored().deleted(), DeleteFacts { guards_contents: true, ..DeleteFacts::default() });
    assert_eq!(rig.deletion(&facts), Ok(Delete::NeedIdentity));
    facts.identity = Some(Identity::Named(ID.clone()));
    assert_eq!(rig.deletion(&facts), Ok(Delete::NeedClaim(ID.clone())));
    facts.claim = Some(ClaimResult::Granted);
    assert_eq!(rig.deletion(&facts), Ok(Delete::NeedRead(ID.clone())));
    facts.observed = Some(Observed::Settled);
    assert_eq!(rig.deletion(&facts), Ok(Delete::NeedNeighbours { id: ID.clone(), with_unbound: true }));
    facts.neighbours = Some(Neighbours::default());
    assert_eq!(rig.deletion(&facts), Ok(Delete::NeedContents(ID.clone())));
    facts.contents = Some(Vec::new());
    assert_eq!(rig.deletion(&facts), send());
}

#[test]
fn only_an_owner_a_restored_object_or_an_observer_that_may_delete_does() {
    let observer = || {
        let mut rig = Rig::new().allowed("O");
        rig.observe(Observed::Settled).unwrap();
        rig.allowed("OD")
    };
    let mut contender = Rig::new();
    contender.state.contend(&ID);
    let named = |name| Identity::Named(id(name));
    for (rig, identity, step) in [
        (Rig::owner(), named("other"), send()),
        (Rig::owner().allowed("OCU"), named("table"), GONE),
        (Rig::owner().with(|object| object.has_finalizer = false), named("table"), Err(Outcome::Released)),
        (Rig::new(), named("table"), left(LeftBecause::NeverRead)),
        (contender, named("table"), GONE),
        (observer(), named("table"), send()),
        (observer(), named("other"), GONE),
        (Rig::restored(), named("table"), send()),
        (Rig::restored(), Identity::Invalid, left(LeftBecause::NotFound)),
    ] {
        assert_eq!(
            rig.deleted().deletion(&DeleteFacts { identity: Some(identity), ..ready_to_send() }),
            step
        );
    }
}

#[test]
fn an_object_that_azure_never_accepted_goes_with_no_request() {
    let mut rig = Rig::new();
    rig.observe(Observed::Absent).unwrap();
    rig.require_references(Action::Create, References::default()).unwrap();
    let refusal = rig.send(Action::Create, Err(error(ErrorKind::Refused))).unwrap_err();
    rig.end(refusal);
    assert_eq!(rig.deleted().restart(1).deletion(&DeleteFacts::default()), GONE);
}

#[test]
fn a_restored_object_stays_one_across_failures_and_restarts() {
    let mut rig = Rig::restored().deleted();
    rig.end(Problem::Azure(Stage::Observe, error(ErrorKind::Refused)));
    assert_eq!(rig.restart(1000).deletion(&ready_to_send()), send());

    let unplaced =
        DeleteFacts { identity: Some(Identity::Waiting(vec!["no group".into()])), ..ready_to_send() };
    assert_eq!(rig.deletion(&unplaced), Err(Wait::References(vec!["no group".into()]).into()));
    assert_eq!(rig.after(30).deletion(&unplaced), left(LeftBecause::NotFound));
}

#[test]
fn an_owners_deletion_goes_by_the_facts() {
    let owner = Owner { name: "new".into(), shares_identity: true, is_leaving: false };
    let reset = |finished| DeleteFacts { deletion: Deletion::Reset(json!({})), finished, ..ready_to_send() };
    let claim = |claim| DeleteFacts { claim: Some(claim), ..ready_to_send() };
    for (facts, step) in [
        (
            DeleteFacts { deletion: Deletion::Keep, ..ready_to_send() },
            left(LeftBecause::Undeletable(ID.clone())),
        ),
        (reset(None), send()),
        (reset(Some(Finished::Deleted)), GONE),
        (claim(ClaimResult::OwnedBy(owner)), left(LeftBecause::OwnedBy(ID.clone(), "new".into()))),
        (
            claim(ClaimResult::ClaimedBy("new".into())),
            Err(Wait::Claim { object: "new".into(), id: ID.clone() }.into()),
        ),
        (
            DeleteFacts { other_finalizers: vec!["theirs".into()], ..ready_to_send() },
            Err(Wait::Finalizers(vec!["theirs".into()]).into()),
        ),
        (DeleteFacts { observed: Some(busy("Deleting")), ..ready_to_send() }, pending(1)),
        (DeleteFacts { observed: Some(failed()), ..ready_to_send() }, send()),
        (DeleteFacts { finished: Some(Finished::Deleted), ..absent() }, GONE),
    ] {
        assert_eq!(Rig::owner().deleted().deletion(&facts), step, "{facts:?}");
    }
}

#[test]
fn a_stale_404_does_not_pass_for_a_deletion() {
    let mut rig = Rig::owner().deleted();
    assert!(matches!(rig.deletion(&absent()), Err(Outcome::Pending(_))));
    rig.after(60).read(&Observed::Settled);
    assert_eq!(rig.deletion(&ready_to_send()), send());
    assert!(matches!(rig.deletion(&absent()), Err(Outcome::Pending(_))));
    assert_eq!(rig.after(30).deletion(&absent()), GONE);
}

#[test]
fn a_deletion_that_reads_lag_behind_is_not_sent_again_at_once() {
    let mut rig = Rig::owner().deleted();
    rig.send(Action::Delete, Ok(Progress::Succeeded)).unwrap();
    let finished = rig.read_back(Observed::Settled).ok();
    assert_eq!(rig.deletion(&DeleteFacts { finished, ..ready_to_send() }), pending(1));
}

#[test]
fn a_write_that_got_no_answer_is_waited_out_across_a_restart() {
    let deleted = DeleteFacts { finished: Some(Finished::Deleted), ..absent() };
    for (action, facts, step) in [
        (Action::Create, ready_to_send(), send()),
        (Action::Update, ready_to_send(), send()),
        (Action::Delete, deleted, GONE),
    ] {
        let mut rig = Rig::owner().deleted();
        rig.send(action, Err(error(ErrorKind::Unanswered))).unwrap_err();
        rig.read_back(Observed::Settled).unwrap();
        assert_eq!(rig.restart(59).deletion(&facts), pending(1));
        assert_eq!(rig.after(1).deletion(&facts), step);
    }
}

#[test]
fn a_namesake_without_rights_holds_a_deletion_up_only_for_the_grace_period() {
    let contender = || Peer { binding: Binding::Contending(ID.clone()), ..peer("new") };
    for (namesake, waits_at_first, waits_later) in [
        (peer("new"), true, false),
        (contender(), true, false),
        (Peer { has_read: true, ..contender() }, true, true),
        (Peer { shares_identity: true, ..contender() }, true, true),
        (Peer { has_read: true, deleting: true, ..contender() }, false, false),
        (Peer { has_read: true, permissions: permissions("O"), ..peer("new") }, false, false),
    ] {
        let neighbours = Some(Neighbours { namesakes: vec![namesake], ..Neighbours::default() });
        let (mut rig, facts) = (Rig::owner().deleted(), DeleteFacts { neighbours, ..ready_to_send() });
        let step = |waits| if waits { Err(Wait::Successor("new".into()).into()) } else { send() };
        assert_eq!(rig.deletion(&facts), step(waits_at_first), "{facts:?}");
        assert_eq!(rig.after(30).deletion(&facts), step(waits_later), "{facts:?}");
    }
}

#[test]
fn what_is_below_a_resource_can_hold_its_deletion_up() {
    let child = || Peer { binding: Binding::Owning(id("table/routes/a")), ..peer("child") };
    let below = |peer| Neighbours { below: vec![peer], ..Neighbours::default() };
    let protected = || Err(Wait::ProtectedChildren(vec!["child".into()]).into());
    let unreadable = Neighbours { unreadable_kinds: vec!["routes".into()], ..Neighbours::default() };
    for (neighbours, contents, step) in [
        (below(child()), None, send()),
        (below(Peer { paused: true, ..child() }), None, protected()),
        (below(Peer { permissions: permissions("OCU"), ..child() }), None, protected()),
        (below(Peer { permissions: permissions("O"), ..peer("stranger") }), None, send()),
        (unreadable, None, Err(Wait::UnreadableKinds(Action::Delete, vec!["routes".into()]).into())),
        (
            Neighbours::default(),
            Some(vec!["theirs".into()]),
            Err(Wait::Contents(vec!["theirs".into()]).into()),
        ),
        (
            below(child()),
            Some(Vec::new()),
            Err(Wait::Contents(vec![id("table/routes/a").to_string()]).into()),
        ),
        (below(Peer { deleting: true, ..child() }), Some(Vec::new()), send()),
    ] {
        let (guards_contents, neighbours) = (contents.is_some(), Some(neighbours));
        let facts = DeleteFacts { guards_contents, neighbours, contents, ..ready_to_send() };
        assert_eq!(Rig::owner().deleted().deletion(&facts), step, "{facts:?}");
    }
}

#[test]
fn a_resource_that_is_left_gets_an_event_and_an_object_that_stays_loses_its_pin() {
    for stays in [false, true] {
        let mut rig = Rig::owner().deleted();
        rig.before_release(Some(&LeftBecause::Undeletable(ID.clone())), stays);
        assert!(
            matches!(&rig.events()[..], [(EventReason::LeftExternalResource, text)] if text.contains(ID.as_str()))
        );
        assert_eq!(rig.is_pinned(), !stays);
    }
}
