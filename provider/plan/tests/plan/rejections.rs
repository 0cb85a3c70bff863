//! A change that Azure refuses does not hold up the others.

use azure_native_json::{Value, json};
use azure_native_plan::Rejections;

use crate::rig::{Rig, created, lines};

/// Tries so many times, against an Azure that refuses some bodies. Gives the paths of each try.
fn tries(rig: &mut Rig, count: usize, refusal: impl Fn(&Value) -> Option<&'static str>) -> Vec<String> {
    let mut tried = Vec::new();
    while let Some(write) = rig.look().writes.into_iter().next().filter(|_| tried.len() < count) {
        tried.push(write.changes.iter().map(|it| it.path.to_string()).collect::<Vec<_>>().join(" "));
        let rejections = rig.rejections.get_or_insert_with(Rejections::default);
        rejections.on_sent(&write);
        match refusal(write.body.as_ref().unwrap()) {
            Some(answer) => rejections.on_rejected(answer),
            None => {
                rig.store(&write.memory_on_success);
                rig.azure = write.body;
            }
        }
    }
    tried
}

fn edited() -> Rig<'static> {
    let mut rig = created(json!({"count": 1, "note": "a"}));
    rig.declare(json!({"count": 2, "note": "b", "tags": {"a": "b"}}));
    rig
}

fn refusing_count(answer: &'static str) -> impl Fn(&Value) -> Option<&'static str> {
    move |body| (body["properties"]["count"] == 2).then_some(answer)
}

#[test]
fn a_field_that_azure_names_goes_last() {
    let tried = tries(&mut edited(), 4, refusing_count("InvalidParameter: 'Count' is over the quota."));
    assert_eq!(tried, ["count note tags.a", "note tags.a", "count", "count"]);
}

#[test]
fn where_azure_names_none_the_fields_go_one_by_one_after_a_second_refusal() {
    let tried = tries(&mut edited(), 6, refusing_count("BadRequest: No."));
    assert_eq!(tried, ["count note tags.a", "count note tags.a", "count", "note", "tags.a", "count"]);
}

#[test]
fn what_can_never_change_is_reported_and_not_sent_again_until_it_is_edited() {
    let mut rig = edited();
    let refusal = refusing_count("PropertyChangeNotAllowed: Changing property 'count' is not allowed.");
    assert_eq!(tries(&mut rig, 9, &refusal), ["count note tags.a", "note tags.a"]);
    assert!(
        lines(&rig.plan().restricted)[0]
            .starts_with("count: 1 -> 2 is not sent: Azure refuses the change (Prop")
    );
    rig.manifest["count"] = json!(3);
    assert_eq!(tries(&mut rig, 9, &refusal), ["count"]);
}

#[test]
fn a_suspect_that_has_become_acceptable_passes_one_that_has_not() {
    let mut rig = edited();
    tries(&mut rig, 1, |_| Some("BadRequest: Neither count nor note will do."));
    tries(&mut rig, 6, refusing_count("BadRequest: No."));
    assert_eq!(rig.drift(), ["count"]);
}

#[test]
fn an_item_stays_while_its_replacement_is_refused() {
    let mut rig = created(json!({"ports": [{"name": "old"}]}));
    rig.declare(json!({"ports": [{"name": "new", "number": 1}], "note": "b"}));
    tries(&mut rig, 5, |body| {
        body.to_string().contains("new").then_some("BadRequest: The number is taken. See ports.")
    });
    assert_eq!(rig.in_azure()["properties"], json!({"note": "b", "ports": [{"name": "old"}]}));
}

#[test]
fn a_put_never_goes_without_a_secret_whose_change_waits() {
    let mut rig = Rig::new(&crate::rig::WIDGET, json!({"passwordSecretRef": {"name": "s", "key": "k"}}));
    rig.set_secret("k", "hunter2");
    rig.run_rewriting(1, |body| *body = json!({}));
    rig.set_secret("k", "weak");
    rig.manifest.insert("tags", json!({"a": "b"}));
    tries(&mut rig, 1, |_| Some("BadRequest: The password is too short."));
    let write = &rig.plan().writes[0];
    assert_eq!(format!("{} {}", write.method, write.body.as_ref().unwrap()), r#"PATCH {"tags":{"a":"b"}}"#);
}
