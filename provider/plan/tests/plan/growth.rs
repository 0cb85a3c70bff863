//! Ten times the items cost about ten times the allocations, and long lists get the verdicts of short ones.

use azure_native_catalog::FieldPath;
use azure_native_json::{Value, from_value, json};
use azure_native_plan::{Memory, Plan, holds};

use crate::rig::{GROUP, Rig, WIDGET, adopted, fields, kind};

/// Past the length up to which items are compared one by one.
const FEW: usize = 150;

/// `case` prepares the work for so many items.
pub fn assert_linear<W: FnOnce()>(case: impl Fn(usize) -> W) {
    // Once for what is loaded on first use.
    case(FEW)();
    let [few, many] = [FEW, FEW * 10].map(|count| allocation_counter::measure(case(count)));
    assert!(many.count_total <= few.count_total * 12, "{few:?} became {many:?}");
    // A collection may have just doubled its room.
    assert!(many.bytes_total <= few.bytes_total * 15, "{few:?} became {many:?}");
}

fn plans_linearly(rig: impl Fn(usize) -> Rig<'static>, check: impl Fn(usize, &Plan) + Copy) {
    assert_linear(|count| {
        let rig = rig(count);
        move || check(count, &rig.plan())
    });
}

fn list(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn shuffled(count: usize, item: impl Fn(usize) -> Value) -> Value {
    let mut items: Vec<_> = (0..count).map(item).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut items);
    items.into()
}

fn address(n: usize) -> String {
    format!("10.{}.{}.1", n / 250, n % 250)
}

fn with_list(field: &str, declared: Value, observed: Value) -> Rig<'static> {
    adopted(json!({field: declared}), json!({"properties": {field: observed}}))
}

fn under(compare: &str, field: &str, rig: Rig<'static>) -> Rig<'static> {
    rig.with_rules(json!([{"path": field, "compare": compare}]))
}

/// As if `earlier` had been applied.
fn after(earlier: Value, rig: Rig<'static>) -> Rig<'static> {
    let memory = Memory::of_applied(&Rig { manifest: fields(earlier), ..rig.clone() }.desired()).unwrap();
    Rig { memory, ..rig }
}

fn in_sync(_: usize, plan: &Plan) {
    assert!(plan.in_sync(), "{:?}", plan.differences.first());
}

fn differs_at(plan: &Plan, field: &str) -> usize {
    let ends_so = |path: &FieldPath| path.to_string().ends_with(field);
    plan.differences.iter().filter(|it| ends_so(&it.path)).count()
}

#[test]
fn scalars_that_are_reordered_and_respelt() {
    let respelt: [fn(usize) -> [String; 2]; 3] = [
        |n| [address(n), format!("{}/32", address(n))],
        |n| [format!("{GROUP}/nets/n{n}/subnets/a"), format!("{GROUP}/NETS/N{n}/subnets/a")],
        |n| [format!("PT{n}H"), format!("PT{}M", n * 60)],
    ];
    for pair in respelt {
        let rig = |count| {
            let [ours, theirs] = [0, 1].map(|side| move |n| json!(pair(n)[side]));
            under("Unordered", "servers", with_list("servers", list(count, ours), shuffled(count, theirs)))
        };
        plans_linearly(rig, in_sync);
    }
}

#[test]
fn keyed_items_that_are_reordered_and_respelt() {
    let port = |prefix: &'static str| move |n| json!({"name": format!("{prefix}{n}"), "number": n});
    let answered = |n| json!({"name": format!("w/P{n}"), "properties": {"number": n}});
    plans_linearly(|count| with_list("ports", list(count, port("p")), shuffled(count, answered)), in_sync);
}

#[test]
fn children_that_are_all_replaced() {
    let part = |prefix: &'static str| move |n| json!({"name": format!("{prefix}{n}")});
    let rig = |count| {
        let rig = with_list("parts", list(count, part("new")), shuffled(count, part("old")));
        after(json!({"parts": list(count, part("old"))}), rig)
    };
    plans_linearly(rig, |count, plan| assert_eq!(plan.writes[0].removed_children.len(), count));
}

#[test]
fn items_that_others_have_added() {
    let port = |n| json!({"name": format!("p{n}")});
    let rig = |count| {
        after(
            json!({"ports": list(count, port)}),
            with_list("ports", list(count, port), list(count * 2, port)),
        )
    };
    plans_linearly(rig, |count, plan| assert_eq!(plan.differences.len(), count));
}

#[test]
fn unkeyed_items_that_only_a_combination_of_values_tells_apart() {
    let filter = |n: usize| json!({"action": format!("a{}", n % 11), "note": format!("n{}", n % 13), "range": address(n % 17)});
    let rig = |count| {
        under("Unordered", "filters", with_list("filters", list(count, filter), shuffled(count, filter)))
    };
    plans_linearly(rig, in_sync);
}

#[test]
fn unkeyed_items_that_are_all_equal_but_one() {
    let filter = |odd| move |n| json!({"action": if n == odd { "Deny" } else { "Allow" }});
    let rig = |count| {
        under(
            "Unordered",
            "filters",
            with_list("filters", list(count, filter(0)), list(count, filter(count - 1))),
        )
    };
    plans_linearly(rig, in_sync);
}

#[test]
fn unkeyed_items_that_are_reordered_and_edited_keep_what_azure_added_to_each() {
    let ours = |n| json!({"action": "Deny", "range": address(n)});
    let theirs = |n| json!({"action": "Allow", "range": address(n), "note": address(n)});
    plans_linearly(
        |count| with_list("filters", list(count, ours), shuffled(count, theirs)),
        |count, plan| {
            let sent = plan.writes[0].body.as_ref().unwrap()["properties"]["filters"].as_array().unwrap();
            assert_eq!(differs_at(plan, "action"), count);
            assert!(sent.len() == count && sent.iter().all(|item| item["note"] == item["range"]));
        },
    );
}

#[test]
fn our_items_leave_a_shared_list_and_those_of_others_stay() {
    let filter = |n| json!({"action": "Allow", "range": address(n)});
    let rig = |count| {
        let rig = under("Subset", "filters", with_list("filters", json!([]), shuffled(count * 2, filter)));
        after(json!({"filters": list(count, filter)}), rig)
    };
    plans_linearly(rig, |count, plan| {
        let sent = plan.writes[0].body.as_ref().unwrap()["properties"]["filters"].as_array().unwrap();
        assert!(sent.len() == count && !sent.contains(&filter(0)) && sent.contains(&filter(count)));
    });
}

#[test]
fn items_that_only_init_provider_has() {
    let port = |n| json!({"name": format!("p{n}")});
    let rig = |count| Rig {
        init: fields(json!({"ports": list(count, port)})),
        ..with_list("ports", json!([port(0)]), shuffled(count, port))
    };
    plans_linearly(rig, in_sync);
}

#[test]
fn a_rule_for_each_item() {
    let rig = |count| {
        let ours = list(count, |n| json!({"name": format!("p{n}"), "number": 1}));
        let theirs = list(count, |n| json!({"name": format!("p{n}"), "properties": {"number": 2}}));
        let rule = |n| json!({"path": format!("ports[name=P{n}].number"), "compare": "Ignore"});
        with_list("ports", ours, theirs).with_rules(list(count - 1, rule))
    };
    plans_linearly(rig, |_, plan| assert_eq!(plan.differences.len(), 1));
}

#[test]
fn a_condition_that_grows_with_the_list_that_it_is_tested_on() {
    let wanted: [fn(usize) -> Value; 2] =
        [|count| list(count, |n| json!({"n": n})), |count| "long text ".repeat(count * 3).into()];
    for equals in wanted {
        let rig = |count| {
            let ours = list(count, |n| json!({"name": format!("p{n}"), "number": 1}));
            let theirs = list(count, |n| json!({"name": format!("p{n}"), "properties": {"number": 2}}));
            let when = json!({"path": "ports[*].name", "equals": equals(count)});
            let rule = json!({"path": "ports[*].number", "compare": "Ignore", "when": when});
            with_list("ports", ours, theirs).with_rules(json!([rule]))
        };
        plans_linearly(rig, |count, plan| assert_eq!(plan.differences.len(), count));
    }
}

#[test]
fn a_condition_on_the_rest_of_the_resource_is_tested_once_for_all_items() {
    let allocations = |when: Value| {
        let ours = list(FEW, |n| json!({"name": format!("p{n}"), "number": 1}));
        let theirs = list(FEW, |n| json!({"name": format!("p{n}"), "properties": {"number": 2}}));
        let rule = json!({"path": "ports[*].number", "compare": "Ignore", "when": when});
        let rig = with_list("ports", ours, theirs).with_rules(json!([rule]));
        allocation_counter::measure(|| in_sync(0, &rig.plan())).count_total
    };
    let tested = allocations(json!({"path": "ports[name=p100].number", "equals": 1}));
    assert!(tested < allocations(Value::Null) + FEW as u64 / 2);
}

#[test]
fn a_condition_may_name_a_list_an_object_or_long_text() {
    let long = "a".repeat(5000);
    let cases = [
        (json!([1, {"a": null}]), Some(json!([1, {"a": null}])), true),
        (json!([1, {"a": null}]), Some(json!([1, {"b": null}])), false),
        (json!({"a": "x", "b": true}), Some(json!({"a": "x"})), false),
        (json!([]), Some(json!({})), false),
        (json!([]), None, true),
        (json!({"a": 1}), None, false),
        (json!(long), Some(json!(long.to_uppercase())), true),
        (json!(long), Some(json!("a")), false),
    ];
    for (equals, value, expected) in cases {
        let when = from_value(json!({"path": "any", "equals": equals})).unwrap();
        assert_eq!(holds(&when, value.as_ref()), expected, "{equals} and {value:?}");
    }
}

#[test]
fn entries_under_a_key_that_grows_with_them() {
    let rig = |count: usize| {
        let under_key = |value| {
            Value::from_iter([(
                "k".repeat(count),
                (0..count).map(|n| (format!("e{n}"), value)).collect::<Value>(),
            )])
        };
        Rig {
            azure: Some(json!({"properties": {"definition": under_key(2)}})),
            ..Rig::new(kind("logic/Workflow"), json!({"definition": under_key(1)}))
        }
    };
    plans_linearly(rig, |count, plan| assert_eq!(plan.differences.len(), count));
}

#[test]
fn many_values_under_a_long_path_are_refused_on_either_side() {
    let under = |depth, key_length, count| {
        let key = "k".repeat(key_length);
        (0..depth).fold(list(count, Value::from), |value, _| Value::from_iter([(key.as_str(), value)]))
    };
    let refusal =
        |ours, theirs| with_list("settings", ours, theirs).try_plan().err().map(|it| it.to_string());
    for long in [under(1, 100_000, 700), under(50, 1, 40_000)] {
        assert!(refusal(long.clone(), json!({})).unwrap().starts_with("the manifest has too many values"));
        assert!(refusal(json!({}), long).unwrap().starts_with("Azure's answer has too many values"));
    }
    assert_eq!(refusal(json!({}), under(1, 100_000, 600)), None);
    assert_eq!(refusal(json!({}), under(8, 10, 200_000)), None);
}

#[test]
fn many_values_in_an_item_with_a_long_key_are_refused_on_either_side() {
    let item = |key: &str, length: usize| {
        let (text, values) = ("k".repeat(length), list(700, Value::from));
        json!([{key: text, "inner": {key: text}, "values": values}])
    };
    let is_refused = |rig: Rig| rig.try_plan().is_err_and(|it| it.to_string().contains("too many values"));
    let keyed = |keys: &[&str], rig: Rig<'static>| {
        rig.with_rules(json!([{"path": "settings", "compare": "Unordered", "keys": keys}]))
    };
    for (key, length, keys) in [
        ("name", 100_000, &[][..]),
        ("id", 100_000, &[]),
        ("title", 100_000, &["inner.title"]),
        ("title", 200, &["title"; 500]),
    ] {
        assert!(is_refused(keyed(keys, with_list("settings", item(key, length), json!([])))), "{key}");
        assert!(is_refused(keyed(keys, with_list("settings", json!([]), item(key, length)))), "{key}");
    }
    let by_protocol =
        include_str!("widget.txt").replace(r#"["name"]}},"lifted":1}"#, r#"["protocol"]}},"lifted":1}"#);
    let kind = azure_native_catalog::text::read(&by_protocol).unwrap();
    let port = json!({"protocol": "k".repeat(100_000), "name": list(700, Value::from)});
    assert!(is_refused(Rig::new(&kind, json!({"ports": [port]}))));
    // A long text that is no key is in no path.
    assert!(with_list("settings", item("script", 100_000), item("script", 100_000)).plan().in_sync());
}

#[test]
fn tags_that_are_respelt_added_and_removed() {
    let tags = |prefixes: &[&str], count| -> Value {
        prefixes.iter().flat_map(|prefix| (0..count).map(move |n| (format!("{prefix}{n}"), "v"))).collect()
    };
    let rig = |count| {
        let azure = json!({"tags": tags(&["KEPT", "old", "theirs"], count)});
        let rig =
            Rig { azure: Some(azure), ..Rig::new(&WIDGET, json!({"tags": tags(&["kept", "new"], count)})) };
        after(json!({"tags": tags(&["kept", "old"], count)}), rig)
    };
    plans_linearly(rig, |count, plan| assert_eq!(plan.differences.len(), count * 2));
}

#[test]
fn children_that_are_written_one_by_one() {
    let pool = |size: usize| move |n| json!({"name": format!("p{n}"), "mode": "System", "count": size});
    let rig = |count| Rig {
        azure: Some(json!({"properties": {"agentPoolProfiles": list(count, pool(1))}})),
        ..Rig::new(
            kind("containerservice/ManagedCluster"),
            json!({"agentPoolProfiles": list(count, pool(2))}),
        )
    };
    plans_linearly(rig, |count, plan| assert_eq!(plan.writes.len(), count));
}

#[test]
fn changes_that_would_each_wipe_every_secret() {
    let rig = |count| {
        let credential = |n| json!({"name": format!("c{n}"), "url": "old", "value": "***"});
        let ours = list(count, |n| json!({"name": format!("c{n}"), "url": "new"}));
        with_list("credentials", ours, list(count, credential))
    };
    plans_linearly(rig, |count, plan| {
        assert!(plan.restricted.len() == count && plan.restricted[0].to_string().contains("and more"));
    });
}

#[test]
fn a_plan_that_changes_every_item_holds_under_two_kilobytes_for_each() {
    let ours = |number| move |n| json!({"name": format!("p{n}"), "number": number});
    let theirs = |n| json!({"name": format!("p{n}"), "properties": {"number": 1}});
    let inputs = with_list("ports", list(FEW * 10, ours(2)), list(FEW * 10, theirs));
    let rig = after(json!({"ports": list(FEW * 10, ours(1))}), inputs);
    let peak = allocation_counter::measure(|| assert_eq!(rig.plan().differences.len(), FEW * 10));
    assert!(peak.bytes_max < 2000 * FEW as u64 * 10, "{peak:?}");
}

fn sent<'p>(plan: &'p Plan, field: &str) -> &'p [Value] {
    plan.writes[0].body.as_ref().unwrap()["properties"][field].as_array().unwrap()
}

#[test]
fn numbers_too_long_for_a_float_are_told_apart() {
    let card = |n| json!(format!("8944500102198300{n:04}"));
    let reordered = with_list("servers", list(500, card), shuffled(500, card));
    in_sync(0, &under("Unordered", "servers", reordered).plan());
    let shared = under("Subset", "servers", with_list("servers", json!([]), list(501, card)));
    assert_eq!(sent(&after(json!({"servers": list(500, card)}), shared).plan(), "servers"), [card(500)]);
}

/// No value is one item's alone, and a few items spell out the note that Azure gives to all.
fn grid(is_azures: bool) -> Value {
    list(400, |n| {
        let mut filter = json!({"action": format!("a{}", n % 20), "range": address(n / 20)});
        if is_azures || n % 41 == 0 {
            filter["note"] = "default".into();
        }
        filter
    })
}

#[test]
fn our_items_leave_a_shared_list_though_azure_filled_them_in() {
    let rig = under("Subset", "filters", with_list("filters", json!([]), grid(true)));
    assert_eq!(sent(&after(json!({"filters": grid(false)}), rig).plan(), "filters").len(), 0);
}

#[test]
fn items_of_init_provider_stay_though_azure_filled_them_in() {
    let init = fields(json!({"filters": grid(false)}));
    in_sync(0, &Rig { init, ..with_list("filters", json!([]), grid(true)) }.plan());
}

#[test]
fn reordered_items_of_many_switches_are_all_found() {
    let item = |n: usize| {
        Value::from_iter((0..10).map(|bit| (format!("s{bit}"), ["on", "off"][(n * 389) >> bit & 1])))
    };
    let rig = with_list("settings", list(700, item), shuffled(700, item));
    in_sync(0, &under("Unordered", "settings", rig).plan());
}
