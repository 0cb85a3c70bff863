//! A memory of the first release causes no write.

use azure_native_contract::ManagedSpec;
use azure_native_json::{Value, json};
use azure_native_plan::{Choice, Memory, Plan, Situation, SyncStatus};

use crate::{
    behaviours::existing,
    rig::{Rig, kind, lines},
};

/// The first plan after the upgrade, as if the release had stored the rig's memory.
fn upgrade(rig: &mut Rig, was_restricted: bool) -> Plan {
    let mut stored = json!(rig.memory);
    stored.as_object_mut().unwrap().remove("apiVersion");
    let mut memory: Memory = azure_native_json::from_value(stored).unwrap();
    if was_restricted {
        memory.note_restriction();
    }
    let (kind, spec) = (kind(&rig.kind.name.to_string()), &ManagedSpec::new(rig.manifest.clone()));
    let shapes = azure_native_kinds::find_at;
    let shape =
        Choice { shapes, kind, typed: Some(kind), spec, memory: &memory, refused: &[] }.shape().unwrap();
    let azure = rig.azure.as_ref();
    let plan = shape.plan(&rig.desired(), &Situation::new(azure, &memory), azure).unwrap();
    rig.store(&plan.memory);
    plan
}

/// `azure` is its answer after the write.
fn assert_waits_for_an_edit_or_a_request(mut rig: Rig, azure: &Value) {
    assert!(rig.run(3).is_empty() && rig.plan().status() == SyncStatus::Restricted);
    let (mut asked, mut edited) = (Rig { forced: true, ..rig.clone() }, rig);
    // The request is handled once the plan is stored, and the write is still due if it then has to wait.
    asked.look();
    edited.manifest.insert("tags", json!({}));
    for rig in [&mut asked, &mut edited] {
        assert_eq!(rig.run_rewriting(3, |body| *body = azure.clone()).len(), 1);
        assert!(rig.plan().in_sync());
    }
}

#[test]
fn an_unchecked_value_is_reported_until_an_edit_or_a_request() {
    let mut rig = existing(
        "documentdb/DatabaseAccountSqlDatabase",
        json!({"resource": {"id": "w"}, "options": {"throughput": 400}}),
        json!({"resource": {"id": "w"}}),
    );
    let azure = rig.azure.clone().unwrap();
    rig.run_rewriting(1, |body| *body = azure.clone());
    let plan = upgrade(&mut rig, false);
    assert!(
        plan.writes.is_empty() && lines(&plan.restricted)[0].starts_with("options.throughput is unchecked")
    );
    assert_waits_for_an_edit_or_a_request(rig, &azure);
}

#[test]
fn what_the_release_took_for_fixed_is_reported_until_an_edit_or_a_request() {
    let redundancy = |value| json!({"requestedBackupStorageRedundancy": value});
    // An edit that it did not send, and drift that it did not correct.
    for applied in ["Geo", "Zone"] {
        let mut rig = existing("sql/ManagedInstance", redundancy(applied), redundancy(applied));
        rig.look();
        rig.declare(redundancy("Zone"));
        rig.in_azure()["properties"] = redundancy("Geo");
        assert_eq!(upgrade(&mut rig.clone(), false).writes.len(), 1);
        let plan = upgrade(&mut rig, true);
        assert!(plan.writes.is_empty() && lines(&plan.restricted)[0].contains("an upgrade writes nothing"));
        assert_waits_for_an_edit_or_a_request(rig, &json!({"properties": redundancy("Zone")}));
    }
}

#[test]
fn this_releases_own_restriction_holds_nothing_else() {
    let mut rig = existing("sql/ManagedInstance", json!({"vCores": 4}), json!({"vCores": 4}));
    rig.look();
    rig.in_azure()["properties"]["vCores"] = 8.into();
    rig.memory.note_restriction();
    assert_eq!(rig.drift(), ["vCores"]);
}

#[test]
fn a_removal_that_the_release_gave_up_waits_though_there_is_now_a_way() {
    const BLOCK: &str = "workspaceRepositoryConfiguration";
    let git = json!({BLOCK: {"accountName": "team"}});
    let mut rig = existing("synapse/Workspace", git.clone(), git.clone());
    // As the release knew the kind.
    let (today, mut released) = (rig.kind, rig.kind.clone());
    released.body.fields.iter_mut().for_each(|field| field.clear = None);
    rig.kind = Box::leak(Box::new(released));
    rig.look();
    rig.manifest = Default::default();
    rig.run_rewriting(4, |body| body["properties"] = git.clone());
    assert_eq!(rig.plan().unkept.len(), 1);
    rig.kind = today;
    assert!(upgrade(&mut rig, false).writes.is_empty());
    assert_waits_for_an_edit_or_a_request(rig, &json!({"properties": {}}));
}
