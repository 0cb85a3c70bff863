//! The memory and the breaker.

use std::time::Duration;

use azure_native_json::{Value, json};
use azure_native_plan::Memory;

use crate::rig::{POLL, Rig, WIDGET, adopted, created, lines, take_out};

fn caps_count(body: &mut Value) {
    body["properties"]["count"] = 10.into();
}

fn hides_secrets(body: &mut Value) {
    take_out(&mut body["properties"], "password");
    take_out(&mut body["properties"], "seed");
}

fn unkept() -> Rig<'static> {
    let mut rig = Rig::new(&WIDGET, json!({"count": 99}));
    assert_eq!(rig.run_rewriting(20, caps_count).len(), 1);
    rig
}

#[test]
fn two_reads_a_poll_apart_show_that_a_value_was_not_kept() {
    let mut rig = Rig::new(&WIDGET, json!({"count": 99}));
    rig.run_rewriting(1, caps_count);
    rig.now += POLL / 2;
    let early = rig.look();
    assert_eq!((lines(&early.unconfirmed), early.unkept.len()), (vec!["count: 10 -> 99".into()], 0));
    rig.now += POLL * 2 / 5;
    let plan = rig.look();
    let message = "count: 99 was sent, but Azure has 10; to accept that, add to spec.diff.rules: {path: count, compare: Ignore}";
    assert_eq!(lines(&plan.unkept), [message]);
    rig.rules.push(plan.unkept[0].rule.clone());
    assert!(rig.plan().in_sync());
}

#[test]
fn an_unkept_value_is_sent_again_when_either_side_changes_or_the_user_asks() {
    let changes: [fn(&mut Rig); 3] = [
        |rig| rig.manifest["count"] = 98.into(),
        |rig| rig.in_azure()["properties"]["count"] = 11.into(),
        |rig| rig.forced = true,
    ];
    for change in changes {
        let mut rig = unkept();
        change(&mut rig);
        // The write may have to wait, and is still due then.
        rig.look();
        assert_eq!(rig.run_rewriting(20, caps_count).len(), 1);
        assert_eq!(rig.plan().unkept.len(), 1);
    }
}

#[test]
fn once_azure_has_shown_the_declared_value_the_old_one_is_drift() {
    let mut rig = unkept();
    rig.in_azure()["properties"]["count"] = 99.into();
    assert!(rig.look().in_sync());
    caps_count(rig.in_azure());
    assert_eq!(rig.drift(), ["count"]);
}

#[test]
fn another_write_leaves_an_unkept_value_reported() {
    let mut rig = unkept();
    rig.declare(json!({"count": 99, "note": "a"}));
    assert_eq!(rig.run_rewriting(1, caps_count).len(), 1);
    assert_eq!(rig.plan().unkept.len(), 1);
}

#[test]
fn the_rule_to_paste_is_the_narrowest_that_works() {
    let rewrite = |body: &mut Value| {
        body["properties"] = json!({"note": "A", "version": "1.2.3", "servers": ["b", "a"], "ports": [{"name": "it's"}],
            "filters": [{"range": "a"}, {"range": "all"}]});
    };
    let manifest = json!({"note": "a", "version": "1.2", "servers": ["a", "b"], "filters": [{"range": "a"}],
        "ports": [{"name": "it's", "number": 1}]});
    let mut rig = Rig::new(&WIDGET, manifest);
    assert_eq!(rig.run_rewriting(5, rewrite).len(), 1);
    let unkept = rig.plan().unkept;
    let pasted: Vec<_> =
        lines(&unkept).iter().map(|line| line.split_once("rules: ").unwrap().1.to_owned()).collect();
    let expected = [
        "{path: filters, compare: Subset}",
        "{path: note, compare: IgnoreCase}",
        r#"{path: 'ports[name="it''s"].number', compare: Ignore}"#,
        "{path: servers, compare: Unordered}",
        "{path: version, compare: VersionPrefix}",
    ];
    assert_eq!(pasted, expected);
    rig.rules = unkept.into_iter().map(|unkept| unkept.rule).collect();
    assert!(rig.plan().in_sync(), "{:?}", rig.plan());
}

#[test]
fn what_azure_never_returns_is_sent_when_it_changes() {
    let mut rig =
        Rig::new(&WIDGET, json!({"seed": "a", "auto": true, "passwordSecretRef": {"name": "s", "key": "a"}}));
    let server = |body: &mut Value| {
        hides_secrets(body);
        take_out(&mut body["properties"], "auto");
    };
    rig.set_secret("a", "hunter2");
    assert_eq!(rig.run_rewriting(5, server).len(), 1);
    rig.set_secret("unrelated", "x");
    assert!(rig.plan().writes.is_empty());
    rig.set_secret("a", "hunter3");
    (rig.manifest["seed"], rig.manifest["auto"]) = ("b".into(), false.into());
    rig.look();
    let [write] = &rig.run_rewriting(5, server)[..] else { panic!("not one write") };
    let changes = ["auto: (none) -> false", "password: (secret) -> (new secret)", "seed: (none) -> \"b\""];
    assert_eq!(lines(&write.changes), changes);
    assert_eq!(write.body.as_ref().unwrap()["properties"]["password"], "hunter3");
    assert!(rig.plan().in_sync());
}

#[test]
fn a_new_order_of_keyed_items_is_sent() {
    let mut rig = created(json!({"ports": [{"name": "a"}, {"name": "b"}]}));
    rig.declare(json!({"ports": [{"name": "b"}, {"name": "a"}]}));
    assert_eq!(rig.body()["properties"]["ports"], json!([{"name": "b"}, {"name": "a"}]));
}

#[test]
fn without_memory_only_a_difference_or_a_secret_causes_a_write() {
    let azure = json!({"tags": {"old": "1"}, "properties": {"count": 1}});
    assert!(adopted(json!({"count": 1, "auto": false}), azure.clone()).run(5).is_empty());
    let mut rig = adopted(json!({"count": 1, "passwordSecretRef": {"name": "s", "key": "a"}}), azure);
    rig.set_secret("a", "hunter2");
    assert_eq!(rig.run_rewriting(5, hides_secrets).len(), 1);
    assert_eq!(rig.in_azure()["tags"], json!({"old": "1"}));
}

#[test]
fn the_memory_of_a_secret_depends_on_what_is_not_stored() {
    let stored = |uid: &str| {
        let mut rig = Rig::new(
            &WIDGET,
            json!({"credentials": [{"name": "a", "valueSecretRef": {"name": "s", "key": "a"}}]}),
        );
        rig.set_secret("a", "hunter2");
        rig.secrets.as_mut().unwrap().get_mut("s").unwrap().uid = uid.into();
        rig.run(1);
        serde_json::to_value(&rig.memory).unwrap()["paths"].as_str().unwrap().to_owned()
    };
    let (one, other) = (stored("uid-1"), stored("uid-2"));
    let shared: Vec<_> = one.lines().filter(|line| other.contains(line)).collect();
    assert!(matches!(shared[..], [line] if line.ends_with(" name")), "{one}{other}");
    assert!(!one.contains("hunter2") && !one.contains("uid"));
}

#[test]
fn the_memory_is_settled_by_the_first_read_back_and_rests_after_a_correction() {
    let mut rig = created(json!({"count": 1, "tags": {"a": "1"}, "ports": [{"name": "a", "number": 1}]}));
    for _ in 0..2 {
        let memory = rig.memory.clone();
        assert!(rig.run(30).is_empty());
        assert_eq!(rig.memory, memory);
        caps_count(rig.in_azure());
        assert_eq!(rig.run(1).len(), 1);
    }
}

#[test]
fn the_stored_format_stays_readable() {
    let mut stored = json!({"v": 1, "paths": r#"?49231ede,unkept,dae6c19f count
385d53ab ports
 db7a0b10 [name=a]
  7a891291 name
e07b5730 tags.a
 43aeae72 ["b/c"]
"#});
    let mut rig =
        Rig::new(&WIDGET, json!({"count": 99, "tags": {"a": "1", "b/c": "2"}, "ports": [{"name": "a"}]}));
    rig.run_rewriting(3, caps_count);
    let round_trip = |stored: &Value| json!(azure_native_json::from_value::<Memory>(stored.clone()).unwrap());
    assert_eq!(round_trip(&stored), stored);
    stored["apiVersion"] = "2020-01-01".into();
    assert_eq!(json!(rig.memory), stored);
    stored["spelt"] = json!({"tags.a": {"declared": 3766179632_u32, "observed": 7}});
    assert_eq!(round_trip(&stored), stored);
    for bad in [
        json!({"v": 2}),
        json!({}),
        json!({"v": 1, "paths": "zz count"}),
        json!({"v": 1, "paths": "1,odd count"}),
    ] {
        assert!(azure_native_json::from_value::<Memory>(bad).is_err());
    }
    assert!(Memory::default().is_empty() && !created(json!({})).memory.is_empty());
}

#[test]
fn a_previous_manifest_stands_for_a_memory() {
    let previous = Rig::new(&WIDGET, json!({"tags": {"a": "1"}, "count": 1}));
    let mut rig =
        adopted(json!({"count": 1}), json!({"tags": {"a": "1", "b": "2"}, "properties": {"count": 2}}));
    rig.memory = Memory::of_applied(&previous.desired()).unwrap();
    assert_eq!(rig.drift(), ["count", "tags.a"]);
}

/// How many writes each of `polls` polls sends while a rival sets `count` before each.
fn corrections(rig: &mut Rig, polls: usize) -> Vec<usize> {
    let poll = |_| {
        caps_count(rig.in_azure());
        rig.run(1).len()
    };
    (0..polls).map(poll).collect()
}

#[test]
fn a_path_corrected_three_times_is_then_corrected_once_a_window() {
    let mut rig = created(json!({"count": 1, "note": "a"}));
    assert_eq!(corrections(&mut rig, 16), [1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0]);
    let message = "count: something keeps changing it; the manifest has 1 and Azure has 10, and the next correction is \
                   not before 2026-01-01T03:40:00Z; to leave it alone, add to spec.diff.rules: {path: count, compare: Ignore}";
    assert_eq!(lines(&rig.plan().throttled), [message]);

    rig.manifest["note"] = "b".into();
    assert_eq!(rig.body(), json!({"properties": {"count": 10, "note": "b"}}));
}

#[test]
fn a_hold_ends_with_a_new_declaration_a_request_or_a_quiet_window() {
    let endings: [fn(&mut Rig); 3] = [
        |rig| rig.manifest["count"] = 2.into(),
        |rig| rig.forced = true,
        |rig| assert_eq!(rig.run(13).len(), 1),
    ];
    for ending in endings {
        let mut rig = created(json!({"count": 1}));
        corrections(&mut rig, 4);
        ending(&mut rig);
        assert_eq!(corrections(&mut rig, 3), [1, 1, 1]);
    }
}

#[test]
fn corrections_that_are_far_apart_are_no_fight() {
    let mut rig = created(json!({"count": 1}));
    for _ in 0..10 {
        rig.now += Duration::from_secs(1500);
        assert_eq!(corrections(&mut rig, 1), [1]);
    }
}

#[test]
fn a_rival_that_is_faster_than_the_read_back_is_not_taken_for_azure() {
    let mut rig = created(json!({"count": 1}));
    caps_count(rig.in_azure());
    assert_eq!(rig.run_rewriting(6, caps_count).len(), 3);
    assert_eq!((rig.plan().throttled.len(), rig.plan().unkept.len()), (1, 0));
}

#[test]
fn a_rival_cannot_escape_by_new_names() {
    let mut rig = created(json!({"ports": []}));
    let mut poll = |number| {
        rig.in_azure()["properties"]["ports"] = json!([{"name": format!("p{number}")}]);
        rig.run(1).len()
    };
    assert_eq!((0..6).map(&mut poll).collect::<Vec<_>>(), [1, 1, 1, 0, 0, 0]);
}

/// Sends the write that is due, and loses the answer.
fn attempt(rig: &mut Rig, takes_effect: bool) {
    let write = rig.look().writes.remove(0);
    rig.store(&write.memory_on_attempt);
    if takes_effect {
        rig.azure = write.body;
        hides_secrets(rig.in_azure());
    }
}

#[test]
fn what_a_write_of_unknown_outcome_added_is_ours_to_remove() {
    for mut rig in [Rig::new(&WIDGET, json!({})), created(json!({}))] {
        rig.declare(json!({"tags": {"a": "1"}, "parts": [{"name": "a"}]}));
        attempt(&mut rig, true);
        rig.manifest = Default::default();
        assert_eq!(rig.drift(), ["parts[name=a]", "tags.a"]);
    }
}

#[test]
fn a_write_of_unknown_outcome_is_repeated_only_where_no_read_can_confirm_it() {
    let manifest = json!({"count": 1, "auto": false, "seed": "a"});
    let mut rig = Rig::new(&WIDGET, manifest.clone());
    attempt(&mut rig, true);
    assert!(rig.plan().in_sync());

    for (takes_effect, due) in [(true, &["seed"][..]), (false, &["auto", "count", "seed"])] {
        let mut rig = created(json!({}));
        rig.declare(manifest.clone());
        attempt(&mut rig, takes_effect);
        rig.look();
        assert_eq!(rig.drift(), due);
    }
}

#[test]
fn a_create_only_secret_is_not_restricted_after_a_creation_of_unknown_outcome() {
    for (create_only, writes) in [(true, 0), (false, 1)] {
        let mut kind = WIDGET.clone();
        kind.body
            .fields
            .iter_mut()
            .filter(|field| field.secret)
            .for_each(|field| field.create_only = create_only);
        let mut rig = Rig::new(&kind, json!({"passwordSecretRef": {"name": "s", "key": "a"}}));
        rig.set_secret("a", "hunter2");
        attempt(&mut rig, true);
        assert_eq!((rig.plan().writes.len(), rig.plan().restricted.len()), (writes, 0));
    }
}
