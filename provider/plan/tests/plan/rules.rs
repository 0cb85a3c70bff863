use azure_native_json::json;
use azure_native_plan::check_rules;

use crate::{
    meaning::drift,
    rig::{Rig, WIDGET, adopted, created, fields},
};

#[test]
fn each_rule_forgives_its_own_difference_and_no_other() {
    let (a, b, c) = (json!({"range": "a"}), json!({"range": "b"}), json!({"range": "c"}));
    for (path, compare, declared, forgiven, drifted) in [
        ("note", "IgnoreCase", json!("É"), json!("é"), json!("e")),
        ("servers[*]", "IgnoreCase", json!(["A"]), json!(["a"]), json!(["b"])),
        (
            "tags.cost-*",
            "Ignore",
            json!({"cost-a": "1", "b": "1"}),
            json!({"b": "1"}),
            json!({"cost-a": "1"}),
        ),
        ("servers", "Unordered", json!(["a", "b"]), json!(["b", "a"]), json!(["b", "c"])),
        ("filters", "Unordered", json!([a, b]), json!([b, a]), json!([b, a, c])),
        ("servers", "Subset", json!(["a"]), json!(["b", "a"]), json!(["b"])),
        ("filters", "Subset", json!([a]), json!([b, a]), json!([b])),
        ("version", "VersionPrefix", json!("1.3"), json!("1.3.4"), json!("1.30")),
        ("version", "AtLeast", json!("1.9"), json!("1.10.2"), json!("1.8.9")),
        ("count", "AtLeast", json!(64), json!(128), json!(32)),
        ("ports[name=b]", "Ignore", json!([]), json!([{"name": "b"}]), json!([{"name": "c"}])),
        ("ports[name=b]", "Appended", json!([]), json!([{"name": "b"}]), json!([{"name": "c"}])),
        ("note", "Json", json!(r#"{"a":1,"b":2}"#), json!(r#"{ "b": 2, "a": 1 }"#), json!(r#"{"a":1}"#)),
        (
            "note",
            "Xml",
            json!("<a x='1' y='2'>\n <b/></a>"),
            json!("<a y=\"2\" x=\"1\"><b></b>\r\n</a>"),
            json!("<a x='1' y='3'><b/></a>"),
        ),
        (
            "note",
            "Xml",
            json!("<a>\n  @(1 < 2)\n</a>"),
            json!("<a>\r\n\t@(1 < 2)\r\n</a>"),
            json!("<a>@(1 < 3)</a>"),
        ),
    ] {
        let field = path.split(['.', '[']).next().unwrap();
        let rules = json!([{"path": path, "compare": compare}]);
        assert!(!drift(field, &declared, &forgiven, json!([])).is_empty(), "{rules} is not needed");
        assert_eq!(drift(field, &declared, &forgiven, rules.clone()), [""; 0], "{rules}");
        assert!(!drift(field, &declared, &drifted, rules.clone()).is_empty(), "{rules} is blind");
    }
}

#[test]
fn exact_owns_the_whole_value_and_forgives_nothing() {
    for (path, declared, observed) in [
        ("tags.b", json!({"a": "1"}), json!({"a": "1", "b": "2"})),
        ("tags.b", json!(null), json!({"b": ""})),
        ("tier", json!("basic"), json!("Basic")),
        ("limits.high", json!({"low": 1}), json!({"low": 1, "high": 2})),
        ("ports", json!([{"name": "a"}, {"name": "b"}]), json!([{"name": "b"}, {"name": "a"}])),
        ("parts[name=b]", json!([{"name": "a"}]), json!([{"name": "a", "size": 1}, {"name": "b"}])),
    ] {
        let field = path.split(['.', '[']).next().unwrap();
        assert_eq!(drift(field, &declared, &observed, json!([])), [""; 0]);
        assert_eq!(drift(field, &declared, &observed, json!([{"path": field, "compare": "Exact"}])), [path]);
    }
    let rig = adopted(json!({"tags": {"a": "1"}}), json!({"tags": {"a": "1", "b": "2"}}));
    assert_eq!(
        rig.with_rules(json!([{"path": "tags", "compare": "Exact"}])).body(),
        json!({"tags": {"a": "1"}})
    );
}

#[test]
fn keys_pair_items_up() {
    let declared = json!([{"range": "a", "action": "x"}, {"range": "b", "action": "y"}]);
    let observed = json!([{"range": "b", "action": "x"}, {"range": "a", "action": "x"}]);
    let rules = json!([{"path": "filters", "compare": "Unordered", "keys": ["range"]}]);
    assert_eq!(drift("filters", &declared, &observed, rules), ["filters[range=b].action"]);
}

#[test]
fn the_later_rule_wins_at_any_depth() {
    let mut kind = WIDGET.clone();
    kind.rules = azure_native_json::from_value(json!([{"path": "tags", "compare": "Ignore"}])).unwrap();
    let rig = Rig { kind: &kind, ..adopted(json!({"tags": {"a": "1", "b": "1"}}), json!({"tags": {}})) };
    assert_eq!(rig.drift(), [""; 0]);
    let (exact, ignore) =
        (json!({"path": "tags.a", "compare": "Exact"}), json!({"path": "tags.*", "compare": "Ignore"}));
    assert_eq!(rig.clone().with_rules(json!([ignore, exact])).drift(), ["tags.a"]);
    assert_eq!(rig.with_rules(json!([exact, ignore])).drift(), [""; 0]);
}

#[test]
fn a_condition_looks_at_the_same_item_in_the_manifest_and_then_in_azure() {
    let rules = json!([{"path": "ports[*].number", "compare": "Ignore", "when": {"path": "ports[*].protocol", "equals": "auto"}}]);
    let declared = json!([{"name": "a", "number": 1, "protocol": "Auto"}, {"name": "b", "number": 1}, {"name": "c", "number": 1}]);
    let observed = json!([{"name": "c", "number": 2}, {"name": "b", "number": 2, "protocol": "auto"}, {"name": "a", "number": 2}]);
    assert_eq!(
        drift("ports", &declared, &observed, rules),
        ["ports[name=a].protocol", "ports[name=c].number"]
    );
}

#[test]
fn what_a_rule_leaves_to_azure_is_sent_at_creation_and_then_as_azure_has_it() {
    let mut rig = Rig::new(&WIDGET, json!({"count": 1, "version": "1.2", "note": "a", "ports": []}))
        .with_rules(json!([
            {"path": "count", "compare": "Ignore"},
            {"path": "version", "compare": "AtLeast"},
            {"path": "ports[name=last]", "compare": "Appended"},
        ]));
    assert_eq!(rig.run(1)[0].body.as_ref().unwrap()["properties"]["count"], 1);
    rig.azure =
        Some(json!({"properties": {"count": 5, "version": "1.4", "note": "b", "ports": [{"name": "last"}]}}));
    assert_eq!(rig.body(), json!({"properties": {"count": 5, "version": "1.4", "note": "a", "ports": []}}));
    rig.manifest.remove("count");
    assert_eq!(rig.drift(), ["note"]);
}

#[test]
fn under_subset_only_our_own_items_are_removed() {
    let rules = json!([{"path": "servers", "compare": "Subset"}, {"path": "filters", "compare": "Subset"}]);
    let mut rig =
        Rig::new(&WIDGET, json!({"servers": ["a", "b"], "filters": [{"range": "a"}, {"range": "b"}]}))
            .with_rules(rules);
    rig.run(1);
    let filters =
        json!([{"range": "theirs"}, {"range": "a", "action": "Allow"}, {"range": "b", "action": "Allow"}]);
    rig.azure = Some(json!({"properties": {"servers": ["theirs", "a", "b"], "filters": filters}}));
    rig.declare(json!({"filters": [{"range": "b"}]}));
    rig.look();
    let expected =
        json!({"servers": ["theirs"], "filters": [{"range": "b", "action": "Allow"}, {"range": "theirs"}]});
    assert_eq!(rig.body()["properties"], expected);
}

#[test]
fn init_provider_is_sent_once_and_never_compared_or_removed() {
    let mut rig = Rig::new(&WIDGET, json!({"note": "a", "ports": [{"name": "a", "protocol": "tcp"}]}));
    rig.init = fields(json!({"note": "b", "count": 1, "ports": [{"name": "b"}, {"name": "a", "number": 1}]}));
    let ports = json!([{"name": "a", "properties": {"number": 1, "protocol": "tcp"}}, {"name": "b"}]);
    assert_eq!(rig.body(), json!({"properties": {"note": "a", "count": 1, "ports": ports}}));
    rig.run(1);
    rig.in_azure()["properties"]["count"] = 2.into();
    rig.in_azure()["properties"]["ports"][0]["properties"]["number"] = 2.into();
    assert!(rig.plan().in_sync());

    let mut moved = created(json!({"count": 1, "tags": {"a": "1"}}));
    moved.init = std::mem::take(&mut moved.manifest);
    assert!(moved.look().in_sync());
    moved.init = Default::default();
    assert!(moved.plan().in_sync());
}

#[test]
fn a_bad_rule_is_an_error_that_helps() {
    let check = |rule| {
        check_rules(&WIDGET, &[azure_native_json::from_value(rule).unwrap()])
            .map_err(|error| error.to_string())
    };
    let when = |path| json!({"path": "count", "compare": "Ignore", "when": {"path": path, "equals": 1}});
    for (rule, message) in [
        (json!({"path": "ports[*].numbr", "compare": "Ignore"}), "did you mean `ports[*].number`?"),
        (json!({"path": "count", "compare": "Subset"}), "apply to a list"),
        (json!({"path": "ports", "compare": "Appended"}), "a list's items"),
        (json!({"path": "ports", "compare": "Unordered", "keys": ["nme"]}), "did you mean `ports[*].name`?"),
        (when("atuo"), "did you mean `auto`?"),
        (when("ports[*].number"), "wildcard"),
    ] {
        let error = check(rule).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(check(json!({"path": "passwordSecretRef", "compare": "Ignore"})), Ok(()));
}

#[test]
fn items_may_each_have_another_of_the_keys() {
    let rules = json!([{"path": "filters", "compare": "Subset", "keys": ["range", "note"]}]);
    let declared = json!([{"range": "a", "action": "on"}, {"note": "b", "action": "on"}, {"range": "c", "action": "on"}]);
    let observed = json!([{"action": "on"}, {"note": "b", "action": "off"}, {"range": "a", "note": "x", "action": "on"}]);
    assert_eq!(drift("filters", &declared, &observed, rules), ["filters[note=b].action", "filters[range=c]"]);
}

#[test]
fn exact_in_one_place_changes_nothing_elsewhere() {
    let azure = json!({"identities": {"/i": {}}, "properties": {"guard": {}, "limits": {"low": 0}, "auto": false, "zones": []}});
    let rig = adopted(json!({"note": "a"}), azure);
    assert_eq!(rig.body(), rig.with_rules(json!([{"path": "tags", "compare": "Exact"}])).body());
}
