//! Read, merge, write.

use azure_native_json::json;
use azure_native_plan::Method;

use crate::rig::{Rig, WIDGET, adopted, created, kind, lines};

#[test]
fn an_update_carries_what_is_writable_and_strips_the_rest() {
    let azure = json!({"id": "/a/b", "name": "w", "location": "East US", "tags": {"policy": "1"},
        "identities": {"/i": {"principalId": "p"}},
        "properties": {"provisioningState": "Succeeded", "count": 1, "note": null, "password": "returned",
            "ports": [{"name": "b", "properties": {"protocol": "udp"}}, {"name": "a", "properties": {"number": 1, "protocol": "tcp"}}],
            "filters": [{"range": "gone", "note": "1"}, {"range": "b", "note": "2"}]}});
    let manifest =
        json!({"tags": {"a": "1"}, "ports": [{"name": "a", "number": 2}], "filters": [{"range": "b"}]});
    let rig = Rig { etag: Some("\"7\""), ..adopted(manifest, azure) };
    let expected = json!({"location": "East US", "tags": {"a": "1", "policy": "1"}, "identities": {"/i": {}},
        "properties": {"count": 1, "password": "returned", "filters": [{"range": "b", "note": "2"}],
            "ports": [{"name": "a", "properties": {"number": 2, "protocol": "tcp"}}]}});
    assert_eq!(rig.body(), expected);
    assert_eq!(rig.plan().writes[0].if_match.as_deref(), Some("\"7\""));
    assert!(!format!("{:?}", rig.plan()).contains("returned"));
}

#[test]
fn what_leaves_the_manifest_is_taken_out() {
    let mut rig = created(
        json!({"location": "x", "note": "a", "tags": {"a": "1"}, "servers": ["a"], "guard": {"id": "/a/b"},
        "acl": {"action": "Deny"}, "limits": {"low": 1}, "identities": {"/i": {}}, "engine": "v8",
        "settings": {"a": {"b": 1}, "c": 1}, "ports": [{"name": "a", "number": 1}]}),
    );
    rig.in_azure()["properties"]["limits"]["high"] = 2.into();
    rig.declare(json!({"settings": {"c": 1}, "ports": [{"name": "a"}]}));
    rig.look();
    let expected = json!({"location": "x", "tags": {}, "identities": {}, "properties": {"servers": [], "engine": "v8",
        "acl": {"action": "Allow"}, "limits": {"high": 2}, "settings": {"c": 1}, "ports": [{"name": "a"}]}});
    assert_eq!(rig.body(), expected);
    assert_eq!(rig.run(5).len(), 1);

    rig.in_azure()["tags"]["a"] = "1".into();
    assert!(rig.plan().in_sync(), "a removed tag is no longer ours");
}

#[test]
fn a_removed_value_may_go_back_to_a_default_but_one_that_stays_is_reported() {
    for (left_with, reported) in [(10, 0), (5, 1)] {
        let mut rig = created(json!({"count": 5}));
        rig.manifest = Default::default();
        assert_eq!(rig.run_rewriting(20, |body| body["properties"]["count"] = left_with.into()).len(), 1);
        assert_eq!(rig.plan().unkept.len(), reported);
        assert_eq!(rig.plan().in_sync(), reported == 0);
    }
}

#[test]
fn a_location_is_fixed_only_where_the_catalog_says_so() {
    for (name, is_fixed) in
        [("network/RouteTable", true), ("documentdb/DatabaseAccountSqlDatabaseThroughputSetting", false)]
    {
        let mut rig = Rig::new(kind(name), json!({"location": "eastus"}));
        rig.run(5);
        rig.manifest["location"] = "westus".into();
        let plan = rig.plan();
        assert_eq!((plan.restricted.len() == 1, plan.writes.is_empty()), (is_fixed, is_fixed), "{name}");
    }
}

#[test]
fn a_create_only_change_is_restricted_while_other_drift_is_mended() {
    let mut rig = created(json!({"engine": "v8", "count": 1}));
    rig.manifest["engine"] = "v12".into();
    assert!(rig.run(5).is_empty());
    let message = "engine: \"v8\" -> \"v12\" is not sent: Azure takes it only at creation; restore the old value, or delete the \
                   resource and create it anew, which loses its data and children, \
                   or add to spec.diff.rules: {path: engine, compare: Ignore}";
    assert_eq!(lines(&rig.plan().restricted), [message]);
    rig.manifest["count"] = 2.into();
    assert_eq!(rig.body(), json!({"properties": {"engine": "v8", "count": 2}}));
    assert_eq!((rig.run(5).len(), rig.plan().restricted.len()), (1, 1));
    rig.manifest["engine"] = "v8".into();
    assert!(rig.plan().in_sync());
}

#[test]
fn declared_secrets_are_put_back_in_every_write() {
    let mut rig = Rig::new(
        &WIDGET,
        json!({"count": 1, "credentials": [{"name": "a", "valueSecretRef": {"name": "s", "key": "a"}}]}),
    );
    rig.set_secret("a", "hunter2");
    rig.run_rewriting(1, |body| body["properties"]["credentials"][0]["value"] = "*****".into());
    rig.manifest["count"] = 2.into();
    assert_eq!(rig.body()["properties"]["credentials"], json!([{"name": "a", "value": "hunter2"}]));
    assert_eq!(rig.drift(), ["count"]);
}

#[test]
fn a_secret_that_a_put_would_wipe_restricts_it() {
    for (properties, missing) in [
        (json!({"password": "*****"}), "passwordSecretRef"),
        (json!({"protected": {"a": "<hidden>"}}), "protectedSecretRef"),
        (json!({"credentials": [{"name": "a"}]}), "credentials[name=a].valueSecretRef"),
        (json!({"version": "********"}), "version"),
    ] {
        let plan = adopted(json!({"note": "a"}), json!({"properties": properties})).plan();
        assert!(plan.writes.is_empty() && plan.differences.is_empty());
        assert!(
            plan.restricted[0]
                .to_string()
                .ends_with(&format!("declare {missing} in spec.forProvider or by spec.valuesFrom")),
            "{plan:?}"
        );
    }
    let unset = json!({"properties": {"password": null, "credentials": [{"name": "a", "url": "vault"}]}});
    assert_eq!(adopted(json!({"note": "a"}), unset).plan().writes[0].method, Method::Put);
}

#[test]
fn patch_makes_the_changes_that_it_can_and_sends_all_tags() {
    let mut rig = created(
        json!({"count": 1, "note": "a", "tags": {"a": "1", "b": "1"}, "limits": {"low": 1, "high": 2}}),
    );
    rig.in_azure()["properties"]["password"] = "***".into();
    rig.in_azure()["tags"]["policy"] = "1".into();
    rig.declare(json!({"count": 1, "note": "b", "tags": {"a": "1"}, "limits": {"low": 1}}));
    let plan = rig.plan();
    assert_eq!(plan.writes[0].method, Method::Patch);
    assert_eq!(
        rig.body(),
        json!({"tags": {"a": "1", "policy": "1"}, "properties": {"limits": {"high": null}}})
    );
    assert_eq!(plan.restricted[0].difference.to_string(), r#"note: "a" -> "b""#);

    rig.store(&plan.writes[0].memory_on_success);
    let after = rig.plan();
    assert_eq!((after.restricted.len(), after.unconfirmed.len()), (1, 2), "what was not sent is not awaited");
}

#[test]
fn a_failed_resource_is_written_again() {
    let rig = Rig { resend: true, ..created(json!({"count": 1})) };
    assert_eq!((rig.body(), rig.drift().len()), (json!({"properties": {"count": 1}}), 0));
}

#[test]
fn an_ignored_secret_is_sent_again_only_to_keep_it_from_being_wiped() {
    for (shown, sent) in [(json!(null), json!(null)), (json!("***"), json!("hunter2"))] {
        let manifest = json!({"note": "a", "passwordSecretRef": {"name": "s", "key": "a"}});
        let mut rig = adopted(manifest, json!({"properties": {"password": shown}}))
            .with_rules(json!([{"path": "passwordSecretRef", "compare": "Ignore"}]));
        rig.set_secret("a", "hunter2");
        assert_eq!((rig.drift(), &rig.body()["properties"]["password"]), (vec!["note".into()], &sent));
    }
}
