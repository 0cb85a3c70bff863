//! serde_json's tree is the model: given the same, this one must hold, print and decode the same.

use std::hash::{BuildHasher, RandomState};

use azure_native_json::{Fields, Value, json};
use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value as Model;

/// Of both sides of the longest inline text, and with an order that differs between bytes and UTF-16.
fn key(rng: &mut Rng) -> String {
    let stem = ["a", "B", "", "\u{ff5e}", "\u{1f600}", "provisioningState", "\"\n\\"][rng.usize(..7)];
    format!("{stem}{}", rng.u8(..12))
}

/// Keys repeat, and stand in any order.
fn text(rng: &mut Rng, depth: u8) -> String {
    let count = if depth == 0 { rng.usize(..80) } else { rng.usize(..5) };
    match if depth == 0 { 6 } else { rng.u8(..8 - depth.min(3)) } {
        0 => ["null", "true", "false", "-0.0", "1.0", "1e300", "18446744073709551615"][rng.usize(..7)].into(),
        1 => rng.i64(..).to_string(),
        2 => rng.f64().to_string(),
        3 | 4 => Model::from(key(rng)).to_string(),
        5 => format!("[{}]", Vec::from_iter((0..count).map(|_| text(rng, depth + 1))).join(",")),
        _ => {
            let members = (0..count).map(|_| format!("{}:{}", Model::from(key(rng)), text(rng, depth + 1)));
            format!("{{{}}}", Vec::from_iter(members).join(","))
        }
    }
}

#[test]
fn any_text_is_printed_again_as_serde_json_prints_it() {
    for seed in 0..300 {
        let text = text(&mut Rng::with_seed(seed), 0);
        let (value, model): (Value, Model) =
            (serde_json::from_str(&text).unwrap(), serde_json::from_str(&text).unwrap());
        assert_eq!(format!("{value} {value:#}"), format!("{model} {model:#}"), "seed {seed}");
        assert_eq!(Value::from(&model), value, "seed {seed}");
        assert_eq!(Model::deserialize(&value).unwrap(), model, "seed {seed}");
    }
}

#[test]
fn edits_work_as_on_a_map_at_any_size_and_leave_copies_alone() {
    let hasher = RandomState::new();
    for seed in 0..20 {
        let (rng, mut fields, mut model) = (&mut Rng::with_seed(seed), Fields::new(), serde_json::Map::new());
        let mut largest = 0;
        for step in 0..400 {
            let (key, copy, before) = (key(rng), fields.clone(), json!(model));
            let number = |value: Option<Model>| value.as_ref().map(Value::from);
            match rng.u8(..100) {
                0 if step > 200 => {
                    fields.retain(|other, _| other.len() < key.len());
                    model.retain(|other, _| other.len() < key.len());
                }
                1 => {
                    fields.values_mut().for_each(|value| *value = step.into());
                    model.values_mut().for_each(|value| *value = step.into());
                }
                ..30 => assert_eq!(fields.remove(&key), number(model.remove(&key))),
                30..50 => {
                    fields[&key] = step.into();
                    model.insert(key.clone(), step.into());
                }
                _ => assert_eq!(
                    fields.insert(&key, step.into()),
                    number(model.insert(key.clone(), step.into()))
                ),
            }
            let (value, expected) = (Value::from(fields.clone()), json!(model));
            assert_eq!(value.to_string(), Model::from(model.clone()).to_string(), "seed {seed}");
            assert_eq!((hasher.hash_one(&value), &value), (hasher.hash_one(&expected), &expected));
            assert_eq!(fields.get(&key).cloned(), number(model.get(&key).cloned()));
            assert_eq!(Value::from(copy), before);
            largest = largest.max(fields.len());
        }
        assert!(largest > 32, "seed {seed} never left the small form");
    }
}

#[test]
fn other_types_are_decoded_and_refused_as_from_serde_jsons_tree() {
    #[derive(Debug, Deserialize, PartialEq)]
    enum Mode {
        Plain,
        Sized(u8),
    }
    #[derive(Debug, Deserialize, PartialEq)]
    struct Name(String);
    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Typed {
        name: Name,
        modes: Option<Vec<Mode>>,
    }
    let texts = [
        r#"{"name": "a", "modes": ["Plain", {"Sized": 3}]}"#,
        r#"{"name": "a", "modes": null}"#,
        r#"{"name": 1}"#,
        r#"{"name": "a", "modes": ["Other"]}"#,
        r#"{"name": "a", "modes": [{"Sized": 300}]}"#,
        r#"{"name": "a", "more": 1}"#,
        r#"{"modes": []}"#,
        "true",
    ];
    for text in texts {
        let model: Model = text.parse().unwrap();
        let own = Typed::deserialize(&Value::from(&model)).map_err(|error| error.to_string());
        assert_eq!(own, Typed::deserialize(&model).map_err(|error| error.to_string()));
    }
}

#[test]
fn a_list_of_small_objects_takes_a_few_times_its_text_and_a_changed_copy_shares_the_rest() {
    let subnets = (0..5000).map(|n| json!({"name": format!("s{n}"), "addressPrefix": "10.100.100.0/24"}));
    let text = Value::from_iter([("subnets", Value::from_iter(subnets))]).to_string();
    let mut value = Value::Null;
    let read = allocation_counter::measure(|| value = serde_json::from_str(&text).unwrap());
    assert!(read.bytes_max < 4 * text.len() as u64, "{read:?} for {} bytes", text.len());

    let changed = allocation_counter::measure(|| value.clone()["subnets"][7]["name"] = "other".into());
    assert_eq!(changed.count_total, 3, "the root, the list and the one item");
}
