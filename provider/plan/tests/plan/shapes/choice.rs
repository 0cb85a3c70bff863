use azure_native_contract::ManagementPolicy;
use azure_native_json::json;

use super::{FUTURE, NEW, OLD, flying, kite};
use crate::rig::fields;

#[test]
fn the_version_is_the_newest_that_the_manifest_fits() {
    for (manifest, version) in [
        (json!({"note": "a", "scopeId": "/"}), NEW),
        (json!({"sound": {"loud": true}}), NEW),
        (json!({"bell": true}), OLD),
        (json!({"bell": null}), NEW),
        (json!({"ownerIdRef": {"name": "not-there-yet"}}), OLD),
        (json!({"maker": "read-only by now"}), OLD),
        (json!({"colour": "mauve"}), OLD),
        (json!({"colour": "Listed nowhere"}), NEW),
        (json!({"tail": {"knots": 1}}), OLD),
        (json!({"tail": {"knots": 1, "length": 2}}), NEW),
        (json!({"armBody": {"properties": {"bell": true}}}), OLD),
        (json!({"armBody": {"properties": {"cord": "one"}}}), OLD),
        (json!({"armBody": {"properties": {"cord": ["one"]}}}), NEW),
        (json!({"armBody": {"properties": {"unheardOf": 1}}}), NEW),
        (json!({"tail": {"knots": 1}, "armBody": {"properties": {"tail": {"length": 2}}}}), NEW),
        (json!({"note": "a", "armApiVersion": OLD}), OLD),
        (json!({"bell": true, "sound": {}, "armApiVersion": FUTURE}), FUTURE),
    ] {
        assert_eq!(kite(manifest.clone()).version(), version, "{manifest}");
    }
}

#[test]
fn init_provider_counts_and_an_observer_needs_no_required_field() {
    let with_init = |init| {
        let mut kite = kite(json!({"tail": {"knots": 1}}));
        kite.spec.init_provider = Some(fields(init));
        kite.version()
    };
    assert_eq!(with_init(json!({"tail": {"length": 2}})), NEW);
    assert_eq!(with_init(json!({"tail": {"length": 2}, "bell": true})), OLD);
    let mut observer = kite(json!({"tail": {"knots": 1}}));
    observer.spec.management_policies = vec![ManagementPolicy::Observe];
    assert_eq!(observer.version(), NEW);
}

#[test]
fn a_manifest_that_fits_no_version_is_told_the_fields_at_odds() {
    let error = kite(json!({"bell": true, "maker": "m", "colour": "Teal", "sound": {}})).error();
    let expected = "2026-01-01 lacks `bell`, has `maker` as read-only; \
                    2020-01-01 lacks the value \"Teal\" of `colour`, lacks `sound`";
    assert!(error.contains(expected), "{error}");
    assert!(kite(json!({"bell": true, "armApiVersion": NEW})).error().contains("2026-01-01 lacks `bell`"));
    let in_body = json!({"armApiVersion": NEW, "armBody": {"properties": {"bell": true}}});
    assert_eq!(kite(in_body).sends()[0], json!([NEW, {"bell": true, "safe": false}]));
}

#[test]
fn a_version_is_only_a_version() {
    for version in [json!("2026-01-01&a=b"), json!("../x"), json!(""), json!(2026)] {
        assert!(kite(json!({"armApiVersion": version})).error().contains("must be a date"), "{version}");
    }
}

#[test]
fn a_refused_version_gives_way_to_the_next_that_fits() {
    let refused = |manifest| {
        let mut kite = kite(manifest);
        kite.refused = vec![NEW.into()];
        kite
    };
    assert_eq!(refused(json!({"note": "a"})).version(), OLD);
    for manifest in [json!({"sound": {}}), json!({"armApiVersion": NEW})] {
        assert_eq!(refused(manifest).error(), "Azure does not know the API version 2026-01-01");
    }
}

#[test]
fn a_mistake_in_the_manifest_leaves_a_version_to_delete_at() {
    let mut kite = flying(json!({"bell": true}));
    kite.refused = vec![FUTURE.into()];
    for manifest in [
        json!({"bell": true, "sound": {}}),
        json!({"armApiVersion": "latest"}),
        json!({"armApiVersion": FUTURE}),
        json!({"armBody": {"properties": {"password": "p"}}}),
    ] {
        assert!(kite.declare(manifest).shape().is_err());
        assert_eq!(kite.choice().any_shape().unwrap().api_version(), OLD);
    }
}

#[test]
fn a_field_is_removed_at_the_version_that_has_it() {
    let mut kite = flying(json!({"bell": true, "note": "a"}));
    assert_eq!(kite.declare(json!({"note": "a"})).sends(), json!([[OLD, {"note": "a"}]]));
    assert_eq!((kite.version(), &json!(kite.memory)["apiVersion"]), (NEW.into(), &json!(NEW)));

    let mut kite =
        flying(json!({"armApiVersion": FUTURE, "note": "a", "armBody": {"properties": {"fin": 1}}}));
    assert_eq!(kite.declare(json!({"note": "a"})).sends(), json!([[FUTURE, {"note": "a", "safe": false}]]));
    assert_eq!(kite.version(), NEW);
}

#[test]
fn a_field_that_only_the_new_version_has_waits_for_the_removal() {
    let mut kite = flying(json!({"bell": true}));
    kite.declare(json!({"sound": {"loud": true}}));
    assert_eq!(crate::rig::lines(kite.shape().unwrap().postponed()), ["sound"]);
    assert_eq!(kite.sends(), json!([[OLD, null], [NEW, {"sound": {"loud": true}}]]));

    // Not for one that Azure will not make, nor where the new field takes the old one's place on the wire.
    let mut kite = flying(json!({"bell": true}));
    kite.answer = |version, body| body["properties"]["bell"] = json!((version == OLD).then_some(true));
    assert_eq!(kite.declare(json!({"sound": {"loud": true}})).sends()[1][0], NEW);
    let mut kite = flying(json!({"cord": "one"}));
    assert_eq!(kite.declare(json!({"cordAsList": ["one"]})).sends(), json!([[NEW, {"cord": ["one"]}]]));
}

#[test]
fn a_creation_sends_what_an_omitted_field_first_meant() {
    let mut created = kite(json!({"ribbons": [{"name": "a"}, {"name": "b", "tied": false}]}));
    let ribbon = |name, tied| json!({"name": name, "properties": {"tied": tied}});
    assert_eq!(
        created.sends(),
        json!([[NEW, {"safe": false, "ribbons": [ribbon("a", true), ribbon("b", false)]}]])
    );

    // It is not owned afterwards, and an item that is added later is a creation too.
    created.properties()["safe"] = true.into();
    created.properties()["ribbons"][0] = ribbon("a", false);
    assert_eq!(created.drift(), [""; 0]);
    created.declare(json!({"ribbons": [{"name": "a"}, {"name": "c"}]}));
    assert_eq!(
        created.sends(),
        json!([[NEW, {"safe": true, "ribbons": [ribbon("a", false), ribbon("c", true)]}]])
    );

    for (manifest, safe) in [
        (json!({"safe": true}), json!(true)),
        (json!({"armBody": {"properties": {"safe": true}}}), json!(true)),
        (json!({"armApiVersion": "2025-01-01"}), json!(false)),
        (json!({"armApiVersion": OLD}), json!(null)),
    ] {
        assert_eq!(kite(manifest.clone()).sends()[0][1]["safe"], safe, "{manifest}");
    }
}

#[test]
fn a_rule_may_name_a_field_of_any_version() {
    let mut kite = flying(json!({"note": "a"}));
    kite.properties()["note"] = "b".into();
    kite.with_rules(json!([
        {"path": "bell", "compare": "Ignore"},
        {"path": "note", "compare": "Ignore", "when": {"path": "bell", "equals": true}},
    ]));
    assert_eq!(kite.drift(), [r#"note: "b" -> "a""#]);
    assert!(
        kite.with_rules(json!([{"path": "bel", "compare": "Ignore"}]))
            .try_plan()
            .unwrap_err()
            .contains("`bell`")
    );
}
