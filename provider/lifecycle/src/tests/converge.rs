//! Creating, adopting, updating and resting.

use Action::{Create, Update};
use azure_native_catalog::{Compare, Rule};
use azure_native_contract::{EventReason, Ready, UpToDate};
use azure_native_json::json;
use azure_native_plan::{Obstacle, Plan, Restriction, Throttled, Unkept};

use super::rig::*;
use crate::*;

#[test]
fn the_route_follows_the_policies_but_a_write_is_always_followed_first() {
    let invalid = || Rig::owner().with(|object| object.permissions = Err("add `Observe`".into()));
    let paused = |rig: Rig| rig.with(|object| object.paused = true);
    let broke = || Err(Outcome::unavailable(Stage::Connect, "no config"));
    for (mut rig, followed, route, is_pinned) in [
        (Rig::owner(), Ok(()), Ok(Route::Converge), true),
        (Rig::owner().allowed("O"), Ok(()), Ok(Route::Converge), false),
        (Rig::owner().deleted(), Ok(()), Ok(Route::Delete), true),
        (Rig::owner().deleted(), pending(5), pending(5), true),
        (Rig::owner().deleted(), broke(), broke().map(|()| Route::Delete), true),
        (Rig::owner().deleted().allowed("OCU"), broke(), Ok(Route::Delete), true),
        (paused(Rig::owner().deleted()), Ok(()), Err(Outcome::Paused(None)), true),
        (paused(Rig::owner()), pending(5), Err(Outcome::Paused(Some(secs(5)))), true),
        (invalid().deleted(), Ok(()), Err(Outcome::invalid(Stage::Policy, "add `Observe`")), true),
    ] {
        assert_eq!((rig.route(followed), rig.is_pinned()), (route, is_pinned));
    }
}

#[test]
fn a_read_leads_to_a_creation_a_comparison_or_a_wait() {
    let may_not = Err(Problem::MayNotCreate(ID.clone()).into());
    for (mut rig, observed, action, is_pinned, ready) in [
        (Rig::new(), Observed::Absent, Ok(Create), false, None),
        (Rig::new().allowed("OU"), Observed::Absent, may_not, false, Some(Ready::Unavailable)),
        (Rig::new(), Observed::Settled, Ok(Update), true, Some(Ready::Available)),
        (Rig::new().allowed("O"), Observed::Settled, Ok(Update), false, Some(Ready::Available)),
        (Rig::new(), busy("Updating"), pending(1), true, Some(Ready::Creating)),
        (Rig::owner(), busy("Updating"), pending(1), true, Some(Ready::Available)),
        (Rig::owner(), busy("deleting"), pending(1), true, Some(Ready::Unavailable)),
        (Rig::owner(), failed(), Ok(Update), true, Some(Ready::Unavailable)),
    ] {
        let found = rig.observe(observed.clone());
        assert_eq!((found, rig.is_pinned(), rig.reason()), (action, is_pinned, ready), "{observed:?}");
    }
}

#[test]
fn a_resource_that_is_expected_is_created_only_after_the_grace_period_of_404s() {
    for mut rig in [Rig::owner(), Rig::restored()] {
        let waits = |rig: &mut Rig| matches!(rig.observe(Observed::Absent), Err(Outcome::Pending(_)));
        assert!(waits(&mut rig) && waits(rig.after(29)));
        // Each of these starts the wait again.
        rig.read(&Observed::Settled);
        assert!(waits(rig.after(29)) && waits(rig.restart(29)) && waits(rig.after(29)));
        assert_eq!(rig.after(1).observe(Observed::Absent), Ok(Create));
    }
}

#[test]
fn a_creation_with_inline_children_needs_two_404s() {
    let mut rig = Rig::new();
    rig.read(&Observed::Absent);
    let needs = |rig: &Rig| {
        [(Create, true), (Create, false), (Update, true)]
            .map(|(action, has)| rig.needs_second_read(action, has))
    };
    assert_eq!(needs(&rig), [true, false, false]);
    rig.read(&Observed::Absent);
    assert_eq!(needs(&rig), [false; 3]);
}

#[test]
fn a_resource_that_stays_busy_for_an_hour_is_compared_all_the_same() {
    let mut rig = Rig::owner();
    rig.observe(busy("Updating")).unwrap_err();
    rig.after(3599).observe(busy("Updating")).unwrap_err();
    assert_eq!(rig.after(1).observe(busy("Updating")), Ok(Update));
}

#[test]
fn a_failed_state_after_our_own_write_is_a_failure_and_so_backs_off() {
    let mut rig = Rig::owner();
    assert_eq!(
        rig.on_observed(&ID, &failed(), Some(Finished::Other), at(0)),
        Err(Problem::StillFailed.into())
    );
    assert!(rig.message::<Ready>().contains("Failed"));
    assert_eq!(rig.end(Problem::StillFailed).requeue, Requeue::After(secs(1), Priority::Prompt));
}

#[test]
fn references_that_only_a_creation_needs_do_not_hold_up_an_update() {
    for (action, messages, only_creation_needs_them, waits) in [
        (Create, 0, false, false),
        (Create, 1, true, true),
        (Update, 1, true, false),
        (Update, 1, false, true),
    ] {
        let references = References { messages: vec!["no group".into(); messages], only_creation_needs_them };
        assert_eq!(Rig::new().require_references(action, references).is_err(), waits);
    }
}

#[test]
fn each_sort_of_plan_has_its_reason_and_only_a_stuck_one_is_an_error() {
    let rule = || Rule { path: "a".parse().unwrap(), compare: Compare::Ignore, keys: Vec::new(), when: None };
    let restricted = |obstacle| Plan {
        restricted: vec![Restriction { difference: difference("a"), obstacle }],
        ..in_sync()
    };
    let fixed = || restricted(Obstacle::CreateOnly { in_child: false });
    let throttled =
        vec![Throttled { difference: difference("a"), rule: rule(), next_correction: at(9).wall }];
    let unkept = vec![Unkept { difference: difference("a"), rule: rule() }];
    for (letters, plan, sends, reason) in [
        ("OCUD", in_sync(), Some(false), UpToDate::ObserveMatched),
        ("OCUD", drifted("a"), Some(true), UpToDate::UpdateRequested),
        ("OCD", drifted("a"), Some(false), UpToDate::UpdateRestricted),
        ("OCUD", fixed(), None, UpToDate::UpdateRestricted),
        ("O", fixed(), Some(false), UpToDate::UpdateRestricted),
        ("OCUD", restricted(Obstacle::ManagedElsewhere), Some(false), UpToDate::UpdateRestricted),
        ("OCUD", Plan { throttled, ..in_sync() }, None, UpToDate::UpdateLoop),
        (
            "OCUD",
            Plan { unconfirmed: vec![difference("a")], ..in_sync() },
            Some(false),
            UpToDate::UpdateRequested,
        ),
        ("OCUD", Plan { unkept, ..in_sync() }, Some(false), UpToDate::NotKeptByAzure),
    ] {
        let mut rig = Rig::owner().allowed(letters);
        assert_eq!((rig.decide(&plan, None).ok(), rig.reason()), (sends, Some(reason)), "{letters} {plan:?}");
        assert_eq!(rig.message::<UpToDate>().contains("a: "), reason != UpToDate::ObserveMatched);
    }
}

#[test]
fn children_that_are_left_alone_are_named() {
    let (undeclared_children, skipped_children) = (vec!["routes/theirs".into()], vec!["routes/own".into()]);
    let mut rig = Rig::owner();
    rig.decide(&Plan { undeclared_children, skipped_children, ..in_sync() }, None).unwrap();
    assert!(["routes/theirs", "routes/own"].iter().all(|name| rig.message::<UpToDate>().contains(name)));
}

#[test]
fn a_manifest_that_cannot_be_applied_is_not_remembered_as_applied() {
    for (rig, letters, mark) in [
        (Rig::new(), "OU", Some("new")),
        (Rig::new(), "OC", None),
        (Rig::owner(), "OC", Some("new")),
        (Rig::owner(), "O", Some("success")),
    ] {
        let mut rig = rig.allowed(letters);
        rig.decide(&Plan { memory: memory("new"), ..Plan::default() }, None).unwrap();
        assert_eq!(rig.mark().as_deref(), mark, "{letters}");
    }
}

#[test]
fn only_a_write_that_repeats_backs_off() {
    let mut rig = Rig::owner();
    let mut wait_before = |path: &str| {
        let plan = drifted(path);
        let wait = rig.decide(&plan, Some(Finished::Other));
        rig.send_write(Update, &plan.writes[0], Ok(Progress::Succeeded)).unwrap();
        wait
    };
    for pool in 0..10 {
        assert_eq!(wait_before(&format!("pools.p{pool}")), pending(0));
    }
    assert_eq!(["same"; 4].map(wait_before), [0, 1, 2, 4].map(pending));
}

fn removal() -> Plan {
    let mut plan = drifted("routes");
    plan.writes[0].removed_children.push(id("table/routes/old"));
    plan
}

#[test]
fn a_child_is_removed_only_once_no_object_can_turn_out_to_stand_for_it() {
    let child = || id("table/routes/old");
    let namesake = |peer| Removals { namesakes: vec![(child(), peer)], ..Removals::default() };
    let unreadable = Removals { unreadable_kinds: vec!["routes".into()], ..Removals::default() };
    for (removals, sends) in [
        (Removals::default(), Ok(true)),
        (namesake(peer("new")), Err(Wait::PossibleOwner { child: child(), object: "new".into() }.into())),
        (namesake(Peer { deleting: true, ..peer("leaving") }), Ok(true)),
        (namesake(Peer { permissions: permissions("O"), ..peer("observer") }), Ok(true)),
        (unreadable, Err(Wait::UnreadableKinds(Update, vec!["routes".into()]).into())),
    ] {
        let mut rig = Rig::owner();
        assert_eq!(rig.decide_with(&removal(), &removals, None), pending(30));
        assert_eq!(rig.after(30).decide_with(&removal(), &removals, None), sends);
    }
}

#[test]
fn an_adoption_removes_no_child_while_other_objects_may_arrive() {
    let requested = |rig: Rig| rig.with(|object| object.reconcile_request = Some("now".into()));
    let came_with_request =
        Rig::of(ObjectFacts { reconcile_request: Some("old".into()), ..facts() }, json!({}));
    for (mut rig, age, waits) in [
        (Rig::new(), 3599, true),
        (Rig::new(), 3600, false),
        (Rig::restored(), 1_000_000, true),
        (came_with_request, 0, true),
        (requested(Rig::restored()), 0, false),
        (Rig::owner(), 0, false),
    ] {
        rig.now = at(age);
        let expected =
            if waits { Err(Wait::Arrivals(vec![id("table/routes/old")]).into()) } else { pending(30) };
        assert_eq!(rig.decide(&removal(), None), expected, "{age}");
    }
}

#[test]
fn a_request_to_reconcile_is_handled_once() {
    let mut rig = Rig::owner().with(|object| object.reconcile_request = Some("now".into()));
    rig.decide(&in_sync(), None).unwrap();
    assert!(matches!(&rig.events()[..], [(EventReason::ReconcileRequestHandled, _)]));
    assert_eq!(rig.restart(1).new_request(), None);
}

#[test]
fn keys_are_published_before_an_update_only_once_that_has_failed() {
    let mut rig = Rig::owner();
    assert!(!rig.publishes_before_writing(Update, &drifted("a")));
    rig.end(Problem::StillFailed);
    let cases = [(Update, drifted("a")), (Update, in_sync()), (Create, drifted("a"))];
    assert_eq!(cases.map(|(action, plan)| rig.publishes_before_writing(action, &plan)), [true, false, false]);
}

#[test]
fn an_object_at_rest_is_read_directly_once_in_each_run_of_polls() {
    for (priority, run, uses_secrets, resync) in [
        (Priority::Startup, 1, false, Resync::Skip),
        (Priority::Startup, 1, true, Resync::Read),
        (Priority::Poll, 1, true, Resync::List),
        (Priority::Poll, 2, false, Resync::Read),
        (Priority::Prompt, 1, false, Resync::Read),
    ] {
        let mut rig = Rig::owner();
        rig.volatile.freshness.directly_read_in = Some(1);
        assert_eq!(rig.resync(priority, run, uses_secrets), resync, "{priority:?}");
    }
    let mut observer = Rig::owner().allowed("O");
    observer.route(Ok(())).unwrap();
    assert_eq!(observer.resync(Priority::Startup, 1, false), Resync::Read, "it has a pin to give up");
}

#[test]
fn a_list_confirms_only_what_says_nothing_new() {
    let fields = |value| azure_native_json::from_value(value).unwrap();
    let mut rig = Rig::owner();
    rig.on_read(Some(fields(json!({"sku": {"name": "a", "tier": "b"}, "zones": [1, 2]}))));
    for (observed, listed, is_unchanged) in [
        (Observed::Settled, json!({"sku": {"name": "a"}}), true),
        (Observed::Settled, json!({"sku": {"name": "c"}}), false),
        (Observed::Settled, json!({"zones": [1]}), false),
        (Observed::Settled, json!({"tags": {}}), false),
        (failed(), json!({}), false),
    ] {
        assert_eq!(rig.is_unchanged_in(&observed, &fields(listed)), is_unchanged);
    }
    let plans = [in_sync(), drifted("a"), Plan { memory: memory("new"), ..in_sync() }];
    assert_eq!(plans.map(|plan| rig.on_listed_plan(&plan, at(0))), [true, false, false]);
}
