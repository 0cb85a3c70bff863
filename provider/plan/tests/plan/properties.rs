//! Seeded properties, over random widgets and random servers.

use azure_native_json::{Fields, Value, json};
use fastrand::Rng;

use crate::rig::Pointed;

use crate::rig::{POLL, Rig, WIDGET, created, take_out};

fn for_each_seed(property: impl Fn(&mut Rng)) {
    for seed in 0..40 {
        println!("seed {seed}");
        property(&mut Rng::with_seed(seed));
    }
}

fn word(rng: &mut Rng) -> Value {
    format!("w{}", rng.u32(..1000)).into()
}

/// Items named by `key`, each with a value for `field`.
fn items(rng: &mut Rng, key: &str, field: &str) -> Value {
    let names = rng.choose_multiple(["a", "b", "c", "d"], 3);
    names.into_iter().take(rng.usize(1..4)).map(|name| json!({key: name, field: word(rng)})).collect()
}

fn manifest(rng: &mut Rng) -> Value {
    let all = json!({
        "count": rng.u32(1..1000), "auto": rng.bool(), "note": word(rng), "version": word(rng), "seed": word(rng),
        "tags": {"a": word(rng), format!("t{}", rng.u8(..3)): word(rng)},
        "limits": {"low": rng.u32(1..1000)},
        "servers": [word(rng), word(rng)],
        "settings": {"x": {"y": word(rng)}, "z": [word(rng)]},
        "ports": items(rng, "name", "protocol"),
        "parts": items(rng, "name", "colour"),
        "filters": items(rng, "range", "action"),
    });
    let kept = all.as_object().unwrap().iter().filter(|(key, _)| *key == "note" || rng.u8(..4) > 0);
    kept.map(|(key, value)| (key, value.clone())).collect()
}

/// A fixed rewriting, chosen by `seed` and the keys: it drops, respells, replaces, adds and reorders.
fn rewrite(value: &mut Value, seed: u64) {
    let choice = Rng::with_seed(seed).u8(..10);
    match value {
        Value::Object(members) => {
            let seed_of =
                |key: &str| key.bytes().fold(seed, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
            members.retain(|key, _| key == "properties" || Rng::with_seed(!seed_of(key)).u8(..10) > 0);
            members.iter_mut().for_each(|(key, member)| rewrite(member, seed_of(key)));
            members.extend((choice == 0).then(|| ("added".to_owned(), json!("x"))));
        }
        Value::Array(items) => {
            items.iter_mut().for_each(|item| rewrite(item, seed.wrapping_add(1)));
            match choice {
                0 => items.reverse(),
                1 => items.truncate(1),
                2 if items.iter().all(Value::is_object) => items.push(json!({"name": "all", "range": "all"})),
                _ => {}
            }
        }
        Value::String(text) if choice == 0 => *text = text.to_uppercase(),
        Value::String(text) if choice == 1 => text.push_str(".0"),
        Value::Number(_) if choice < 3 => *value = 7.into(),
        Value::Bool(_) if choice < 3 => *value = true.into(),
        _ => {}
    }
}

#[test]
fn whatever_fixed_rewriting_a_server_applies_writes_stop_after_one() {
    for_each_seed(|rng| {
        let seed = rng.u64(..);
        let mut rig = Rig::new(&WIDGET, manifest(rng));
        assert_eq!(rig.run_rewriting(9, |body| rewrite(body, seed)).len(), 1);
        for _ in 0..3 {
            rig.declare(manifest(rng));
            if rng.u8(..4) == 0 {
                rig.memory = Default::default();
            }
            let writes = rig.run_rewriting(9, |body| rewrite(body, seed));
            assert!(writes.len() <= 1, "{writes:#?}\n{:?}", writes[1].changes);
            assert_eq!(rig.plan().memory, rig.memory);
            assert!(rig.plan().unconfirmed.is_empty() && rig.plan().throttled.is_empty());
        }
    });
}

#[test]
fn against_a_rival_writes_are_bounded_and_the_path_is_named() {
    for_each_seed(|rng| {
        let mut rig = created(manifest(rng));
        let (varies, outruns_the_read_back) = (rng.bool(), rng.bool());
        let (mut writes, mut was_named) = (0, false);
        for _ in 0..24 {
            let theirs = if varies { json!(format!("r{}", rng.u32(..))) } else { json!("theirs") };
            let strike = |body: &mut Value| body["properties"]["note"] = theirs.clone();
            strike(rig.in_azure());
            was_named |= rig.plan().throttled.iter().any(|it| it.difference.path.to_string() == "note");
            writes += if outruns_the_read_back { rig.run_rewriting(1, strike) } else { rig.run(1) }.len();
            assert!(rig.plan().unkept.is_empty());
        }
        // Three, and then one in each of the three further hours.
        assert!(was_named && (4..=6).contains(&writes), "{writes}");
    });
}

#[test]
fn a_removed_field_is_removed_while_a_policys_tag_stays() {
    for_each_seed(|rng| {
        let policy = |body: &mut Value| body["tags"]["policy"] = "kept".into();
        let mut rig = Rig::new(&WIDGET, manifest(rng));
        rig.run_rewriting(1, policy);
        rig.declare(manifest(rng));
        rig.run(2);

        let mut expected = Rig::new(&WIDGET, rig.manifest.clone().into()).body();
        policy(&mut expected);
        assert_eq!(without_blanks(rig.in_azure()), without_blanks(&expected));
        assert!(rig.plan().in_sync());
    });
}

fn without_blanks(body: &Value) -> Value {
    let Some(members) = body.as_object() else { return body.clone() };
    let kept = members.iter().map(|(key, value)| (key.clone(), without_blanks(value)));
    kept.filter(|(_, value)| ![json!([]), json!({}), json!(false)].contains(value)).collect::<Fields>().into()
}

#[test]
fn a_value_that_the_user_changes_is_always_sent() {
    let places = [
        ("/note", "/properties/note"),
        ("/seed", "/properties/seed"),
        ("/tags/a", "/tags/a"),
        ("/servers/1", "/properties/servers/1"),
        ("/settings/x/y", "/properties/settings/x/y"),
        ("/ports/0/protocol", "/properties/ports/0/properties/protocol"),
        ("/parts/0/colour", "/properties/parts/0/properties/colour"),
        ("/filters/0/action", "/properties/filters/0/action"),
    ];
    for_each_seed(|rng| {
        let (seed, mut declared) = (rng.u64(..), manifest(rng));
        let mut rig = Rig::new(&WIDGET, declared.clone());
        rig.run_rewriting(rng.usize(1..4), |body| rewrite(body, seed));
        for (number, (in_manifest, in_body)) in places.into_iter().enumerate() {
            let Some(value) = declared.pointer_mut(in_manifest) else { continue };
            *value = format!("new{number}").into();
            let new = value.clone();
            rig.declare(declared.clone());
            // Writes that fail, or whose answers are lost.
            (0..rng.u8(..3)).for_each(|_| drop(rig.look()));
            let writes = rig.run_rewriting(rng.usize(1..4), |body| rewrite(body, seed));
            assert_eq!(
                writes.first().and_then(|write| write.body.as_ref()?.pointer(in_body)),
                Some(&new),
                "{in_manifest}"
            );
        }
    });
}

#[test]
fn a_stale_read_or_a_failed_write_never_makes_drift_look_accepted() {
    for_each_seed(|rng| {
        let mut rig = created(manifest(rng));
        for _ in 0..6 {
            match rng.u8(..3) {
                0 => rig.manifest["note"] = word(rng),
                1 => rig.in_azure()["properties"]["note"] = word(rng),
                _ => take_out(&mut rig.in_azure()["properties"], "note"),
            }
            for _failed in 0..rng.u8(..4) {
                rig.now += POLL;
                assert_eq!(rig.look().writes.len(), 1);
            }
            let write = rig.look().writes.remove(0);
            rig.store(&write.memory_on_success);
            for _stale in 0..rng.u8(..4) {
                rig.now += POLL / 5;
                let plan = rig.look();
                assert!(plan.writes.is_empty() && plan.unkept.is_empty());
            }
            let was_read_stale = !rig.plan().unconfirmed.is_empty() && rig.memory != write.memory_on_success;
            rig.azure = write.body;
            if !was_read_stale || rng.bool() {
                assert!(rig.look().in_sync());
            }
            rig.in_azure()["properties"]["note"] = "drifted".into();
            rig.run(14);
            assert_eq!(rig.azure.as_ref().unwrap()["properties"]["note"], rig.manifest["note"]);
            rig.now += POLL * 6;
        }
    });
}
