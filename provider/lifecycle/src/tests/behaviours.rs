//! The decisions that rest on a kind's behaviours.

use azure_native_catalog::text;
use azure_native_contract::{Ready, UpToDate};
use azure_native_json::json;
use azure_native_plan::{Obstacle, Plan, Restriction};

use super::{delete::ready_to_send, rig::*};
use crate::*;

const SERVER: &str = r#"Server {"name":"toys/Server","plural":"servers","armType":"Toys/servers","apiVersion":"2026-01-01","template":"x","behaviour":{"absentWhen":[{"path":"state","is":["Gone"]}],"busyWhen":[{"path":"state","is":["Starting"]}],"unreadyWhen":[{"path":"state","is":["Stopped"]}]}}
 state {"lifted":1}
"#;

#[test]
fn a_state_of_its_own_makes_a_resource_absent_busy_or_unready() {
    let (kind, stopped) = (text::read(SERVER).unwrap(), Observed::Unready("state is Stopped".into()));
    for (state, provisioning, observed) in [
        ("Gone", "Succeeded", Observed::Absent),
        ("Starting", "Succeeded", busy("Starting")),
        ("Stopped", "Succeeded", stopped.clone()),
        ("Stopped", "Failed", failed()),
        ("Running", "Succeeded", Observed::Settled),
    ] {
        let body = json!({"properties": {"state": state, "provisioningState": provisioning}});
        assert_eq!(Observed::of(&kind, Some(&body)), observed);
    }
    let mut rig = Rig::owner();
    assert_eq!((rig.observe(stopped), rig.reason()), (Ok(Action::Update), Some(Ready::Unavailable)));
}

#[test]
fn an_ambiguous_refusal_is_believed_before_a_creation_after_our_deletion_and_on_request() {
    let after = |mut rig: Rig, action, progress| {
        drop(rig.send(action, Ok(progress)));
        rig
    };
    let failure = || Progress::Failed(error(ErrorKind::Refused));
    let cases = [
        (Rig::new(), true),
        (Rig::new().allowed("O"), false),
        (after(Rig::new(), Action::Create, Progress::Succeeded), false),
        (after(Rig::new(), Action::Create, failure()), true),
        (Rig::owner(), false),
        (Rig::owner().with(|object| object.reconcile_request = Some("now".into())), true),
        (Rig::owner().deleted(), false),
        (Rig::restored().deleted(), false),
        (after(Rig::owner().deleted(), Action::Delete, Progress::Succeeded), true),
    ];
    for (at, (mut rig, believes)) in cases.into_iter().enumerate() {
        assert_eq!(rig.believes_ambiguous_refusal(), believes, "case {at}");
    }
}

#[test]
fn a_deletion_that_succeeded_ends_for_a_setting_and_is_reported_for_what_stays() {
    for is_setting in [true, false] {
        let mut rig = Rig::owner().deleted();
        let mut delete = || {
            rig.send(Action::Delete, Ok(Progress::Succeeded)).unwrap();
            let finished = rig.read_back(Observed::Settled).ok();
            rig.deletion(&DeleteFacts { is_setting, finished, ..ready_to_send() })
        };
        if is_setting {
            assert_eq!(delete(), Ok(Delete::RemoveFinalizer(None)));
        } else {
            assert!(matches!([delete(), delete()], [Err(Outcome::Pending(_)), Err(Outcome::Pending(_))]));
            assert_eq!(delete(), Err(Problem::StillShown(ID.clone()).into()));
        }
    }
    let mut rig = Rig::owner().deleted();
    drop(rig.deletion(&DeleteFacts { observed: Some(busy("Deleting")), ..ready_to_send() }));
    assert!(rig.message::<Ready>().contains("still deleting"));
}

#[test]
fn rejections_are_counted_until_an_edit_a_request_or_rest() {
    let after = |answer: Answer| {
        let mut rig = Rig::owner();
        drop(rig.send(Action::Update, answer));
        rig
    };
    let noted = |rig: &Rig| format!("{:?}", rig.rejections()).contains("count: 1");
    let rejected = || after(Err(error(ErrorKind::Rejected)));
    assert!(noted(rejected().after(1)) && noted(&after(Ok(Progress::Failed(error(ErrorKind::Rejected))))));
    assert!(!noted(&after(Err(error(ErrorKind::Refused)))));
    assert!(!noted(rejected().with(|object| object.generation += 1).after(1)));
    assert!(!noted(&rejected().with(|object| object.reconcile_request = Some("now".into()))));
    let mut at_rest = rejected();
    at_rest.end(Outcome::AtRest);
    assert!(!noted(&at_rest));
}

#[test]
fn what_an_upgrade_holds_is_no_error_and_what_azure_refuses_is_one() {
    for (obstacle, is_error) in
        [(Obstacle::Inherited { is_read: true }, false), (Obstacle::Refused("No".into()), true)]
    {
        let plan =
            Plan { restricted: vec![Restriction { difference: difference("a"), obstacle }], ..in_sync() };
        let mut rig = Rig::owner();
        assert_eq!(
            (rig.decide(&plan, None).is_err(), rig.reason()),
            (is_error, Some(UpToDate::UpdateRestricted))
        );
    }
}

#[test]
fn an_object_that_may_not_update_says_what_it_could_not_compare() {
    let plan = Plan { not_comparable: vec!["seed".parse().unwrap()], ..in_sync() };
    for (letters, says) in [("O", true), ("OCUD", false)] {
        let mut rig = Rig::owner().allowed(letters);
        rig.decide(&plan, None).unwrap();
        assert_eq!(rig.message::<UpToDate>().contains("seed"), says);
    }
}
