//! A change of version alone.

use azure_native_json::{Value, json};

use super::{FUTURE, NEW, OLD, Object, flying};
use crate::rig::{lines, take_out};

/// At rest under the first release, whose memory names no version.
fn upgraded(manifest: Value) -> Object {
    let mut pinned = manifest.clone();
    pinned["armApiVersion"] = OLD.into();
    let mut kite = flying(pinned);
    let mut stored = json!(kite.memory);
    take_out(&mut stored, "apiVersion");
    kite.memory = azure_native_json::from_value(stored).unwrap();
    kite.declare(manifest);
    kite
}

fn respelling(version: &str, body: &mut Value) {
    if version != OLD {
        let properties = &mut body["properties"];
        properties["note"] =
            format!("v2:{}", properties["note"].as_str().unwrap().trim_start_matches("v2:")).into();
        properties["ribbons"].as_array_mut().unwrap().push(json!({"name": "built-in"}));
    }
}

fn manifest() -> Value {
    json!({"note": "a", "ribbons": [{"name": "r"}], "tags": {"team": "x"}})
}

#[test]
fn an_upgrade_causes_no_write_and_the_memory_takes_the_version() {
    let mut kite = upgraded(manifest());
    assert_eq!(kite.shape().unwrap().earlier_version(), Some(OLD));
    assert!(!kite.plan().wants_earlier);
    assert_eq!(kite.sends(), json!([]));
    assert_eq!(json!(kite.memory)["apiVersion"], NEW);
}

#[test]
fn a_new_spelling_is_in_sync_and_later_drift_is_still_seen() {
    let mut kite = upgraded(manifest());
    kite.answer = respelling;
    assert_eq!(kite.sends(), json!([]));
    assert!(kite.plan().in_sync());

    kite.properties()["note"] = "changed".into();
    assert_eq!(kite.sends(), json!([[NEW, {"note": "a", "ribbons": [{"name": "r"}]}]]));
    assert!(kite.plan().in_sync());

    kite.spec.for_provider.insert("armApiVersion", FUTURE.into());
    assert_eq!(kite.sends(), json!([]));
}

#[test]
fn drift_and_edits_at_the_time_of_the_change_are_written() {
    let mut kite = upgraded(manifest());
    kite.answer = respelling;
    kite.azure.as_mut().unwrap()["tags"]["team"] = "y".into();
    kite.spec.for_provider.insert("colour", "Teal".into());
    assert_eq!(kite.drift(), [r#"colour: (none) -> "Teal""#, r#"tags.team: "y" -> "x""#]);
    assert_eq!(kite.run().len(), 1);
}

#[test]
fn with_the_old_version_gone_a_difference_is_reported_and_not_written() {
    let mut kite = upgraded(manifest());
    (kite.answer, kite.refused) = (respelling, vec![OLD.into()]);
    assert_eq!(kite.sends(), json!([]));
    assert!(lines(&kite.plan().unkept)[0].starts_with(r#"note: "a" was sent, but Azure has "v2:a""#));
}

#[test]
fn a_value_that_azure_did_not_keep_is_not_sent_again_for_its_new_spelling() {
    let mut kite = super::kite(json!({"note": "a", "armApiVersion": OLD}));
    kite.answer = |version, body| body["properties"]["note"] = format!("own at {version}").into();
    assert_eq!(kite.run().len(), 1);
    assert_eq!(kite.declare(json!({"note": "a"})).sends(), json!([]));
    assert_eq!(kite.plan().unkept.len(), 1);
}

#[test]
fn naming_the_version_that_has_a_field_delivers_it() {
    let mut kite = super::kite(json!({"armBody": {"properties": {"fin": 1}}}));
    kite.answer = |version, body| take_out(&mut body["properties"], if version == NEW { "fin" } else { "" });
    kite.run();
    take_out(kite.properties(), "fin");
    assert!(lines(&kite.plan().unkept)[0].contains("{path: armBody.properties.fin, compare: Ignore}"));
    kite.spec.for_provider.insert("armApiVersion", FUTURE.into());
    assert_eq!(kite.sends(), json!([[FUTURE, {"fin": 1, "safe": false}]]));
}
