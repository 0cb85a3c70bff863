//! The status as it is stored: its formats, and its size.

use azure_native_contract::{Fields, Synced};
use azure_native_json::{Value, json};

use super::rig::*;
use crate::*;

fn pinned(field: &str, value: Value) -> Value {
    json!({"pinnedId": ID.as_str(), field: value})
}

#[test]
fn each_phase_of_a_v1_record_comes_back_unchanged() {
    let poll = json!({
        "version": "v1", "method": "PUT", "id": ID.as_str(), "apiVersion": "2024-05-01",
        "startedAt": "2026-01-01T00:00:00Z", "poll": "status", "url": "https://arm.test/operations/1?sig=a%2Bb",
    });
    for (mut record, is_polled) in [
        (json!({"action": "Create", "phase": "Unknown"}), false),
        (json!({"action": "Update", "phase": "Unknown", "memory": {"v": 7}}), false),
        (json!({"action": "Update", "phase": "Running", "poll": poll, "memory": {"v": 1}}), true),
        (json!({"action": "Delete", "phase": "Ended", "secrets": "a"}), false),
    ] {
        (record["version"], record["since"]) = (json!("v1"), json!("2026-01-01T00:00:00Z"));
        let mut rig =
            Rig::of(ObjectFacts { has_finalizer: false, ..facts() }, pinned("operation", record.clone()));
        assert_eq!(matches!(rig.next_step().unwrap(), Follow::Poll(_)), is_polled);
        assert_eq!(rig.json(), pinned("operation", record));
    }
}

#[test]
fn a_status_that_cannot_be_decoded_is_reported_and_left_as_it_is() {
    for (status, cause) in [
        (pinned("operation", json!({"version": "v2"})), "status.operation is of a later release"),
        (json!({"pinnedId": "nonsense"}), "status.pinnedId"),
        (json!({"pinnedId": "/subscriptions/s/resourceGroups/g"}), "not of the type"),
    ] {
        let mut rig = Rig::of(facts(), status.clone());
        let outcome = rig.next_step().unwrap_err();
        rig.end(outcome);
        assert!(rig.message::<Synced>().contains(cause), "{}", rig.message::<Synced>());
        assert!(status.as_object().unwrap().iter().all(|(field, value)| rig.json()[field] == *value));
    }
}

#[test]
fn a_later_releases_memory_and_notes_pass_through_and_do_not_hinder_a_deletion() {
    let mut status = pinned("memory", json!({"v": 2}));
    status["lifecycle"] = json!({"restored": true, "unheardOf": 1});
    let mut rig = Rig::of(facts(), status.clone()).deleted();
    assert!(rig.state().memory().is_err());
    assert_eq!(rig.json(), status);
    assert_eq!(rig.deletion(&super::delete::ready_to_send()), Ok(Delete::Send(ID.clone())));
}

#[test]
fn at_provider_loses_its_largest_fields_to_fit_and_never_its_id() {
    let text = |kib: usize| Value::from("x".repeat(kib << 10));
    let mut fields: Fields = shown();
    fields.extend([("large", text(400)), ("medium", text(200)), ("small", text(1))]);
    for (spec_kib, kept) in [(1, &["id", "medium", "small"][..]), (1400, &["id", "small"]), (1536, &["id"])] {
        let mut rig = Rig::owner().with(|object| object.size = spec_kib << 10);
        rig.on_read(Some(fields.clone()));
        assert_eq!(Vec::from_iter(rig.to_store().at_provider.unwrap().keys()), kept);
    }

    let mut rig = Rig::owner();
    rig.on_read(Some(fields));
    let refused = rig.to_store();
    rig.on_too_large(&refused);
    assert_eq!(rig.to_store().at_provider.unwrap().len(), 2, "the API server's own limit is learnt");
}

#[test]
fn an_object_with_no_room_gives_up_its_memory_only_to_be_deleted() {
    let rig = Rig::owner().with(|object| object.size = 1536 << 10);
    assert!(rig.mark().is_some());
    assert_eq!(rig.deleted().mark(), None);
}

#[test]
fn what_the_first_release_had_restricted_is_known_whatever_synced_says() {
    let condition = |kind, status, reason| json!({"type": kind, "status": status, "reason": reason, "observedGeneration": facts().generation, "lastTransitionTime": "2026-01-01T00:00:00Z"});
    let stored = json!({"v": 1, "paths": ""});
    let plain: azure_native_plan::Memory = azure_native_json::from_value(stored.clone()).unwrap();
    for (letters, synced, is_noted) in [
        ("OCUD", condition("Synced", "False", "ReconcileError"), true),
        ("OCUD", condition("Synced", "True", "ReconcileSuccess"), true),
        ("OCD", condition("Synced", "True", "ReconcileSuccess"), false),
    ] {
        let mut status = pinned("memory", stored.clone());
        status["conditions"] = json!([synced, condition("UpToDate", "False", "UpdateRestricted")]);
        let rig = Rig::of(ObjectFacts { permissions: Ok(permissions(letters)), ..facts() }, status);
        assert_eq!(rig.state().memory().unwrap() != plain, is_noted, "{letters}");
    }
}
