//! Evidence from real Azure's recorded answers. Run with `--ignored --nocapture` to see the figures.

mod cases;
mod edits;
mod mutations;
mod replay;

use std::{cmp::Reverse, env, fs, path::Path, sync::LazyLock};

use azure_native_catalog::{ArmId, Kind, Naming, text};
use azure_native_json::{Value, json};
use azure_native_plan::for_provider;
use serde::{Deserialize, de::DeserializeOwned};

use crate::rig::Rig;

/// `RECORDINGS` names a folder of other recordings, in the same formats.
fn read_lines<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let path = match env::var_os("RECORDINGS").zip(file.strip_prefix("recordings/")) {
        Some((folder, name)) => Path::new(&folder).join(name),
        None => Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(file),
    };
    fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The catalog in the folder that `CATALOG` names, to measure another one than the embedded.
static OTHER_CATALOG: LazyLock<Option<Vec<Kind>>> = LazyLock::new(|| {
    let files = fs::read_dir(env::var_os("CATALOG")?).unwrap();
    let groups: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    Some(groups.iter().flat_map(|group| text::split(group)).map(|kind| text::read(kind).unwrap()).collect())
});

/// Of a type's kinds, the one with the resource's fixed name, or else one with none.
fn kind_of(arm_type: &str, id: &str) -> Option<&'static Kind> {
    let name = id.rsplit('/').next().unwrap_or_default();
    let kinds: Vec<_> = match &*OTHER_CATALOG {
        Some(kinds) => kinds.iter().filter(|kind| kind.arm_type.eq_ignore_ascii_case(arm_type)).collect(),
        None => azure_native_kinds::of_arm_type(arm_type).map(|entry| entry.load()).collect(),
    };
    kinds.into_iter().max_by_key(|kind| match &kind.naming {
        Naming::Fixed(fixed) => 2 * u8::from(fixed.eq_ignore_ascii_case(name)),
        _ => 1,
    })
}

/// The newest of the kind's API versions that has the most of what `put` declares.
fn shape_for(kind: &'static Kind, put: &Value) -> &'static Kind {
    let at = |version| match *OTHER_CATALOG {
        Some(_) => kind.at(version).map(|shape| &*Box::leak(Box::new(shape))),
        None => azure_native_kinds::find_at(&kind.name, version),
    };
    let kept = |shape: &&Kind| Reverse(leaves(&for_provider(shape, put).fields.into()));
    kind.api_versions().filter_map(at).min_by_key(kept).unwrap()
}

fn leaves(value: &Value) -> usize {
    match value {
        Value::Object(members) => members.values().map(leaves).sum(),
        Value::Array(items) => items.iter().map(leaves).sum(),
        _ => 1,
    }
}

/// A manifest that declares `put`, for a resource that Azure shows as `get`.
fn rig(kind: &'static Kind, id: &str, put: &Value, get: &Value) -> Rig<'static> {
    let kind = shape_for(kind, put);
    let (manifest, secrets) = for_provider(kind, put).with_secret_refs();
    let rig = Rig::new(kind, json!({}));
    let id = id.parse::<ArmId>().unwrap_or(rig.id.clone());
    Rig { id, manifest, secrets: Some(secrets), azure: Some(get.clone()), ..rig }
}

#[derive(Deserialize)]
struct RoundTrip {
    #[serde(rename = "type")]
    arm_type: String,
    id: String,
    put: Value,
    get: Value,
}

/// The recorded round trips whose type is in the catalog, and how many there are in all.
fn round_trips() -> (Vec<Rig<'static>>, usize) {
    let lines: Vec<RoundTrip> = read_lines("recordings/roundtrips.jsonl");
    let known = lines
        .iter()
        .filter_map(|line| Some(rig(kind_of(&line.arm_type, &line.id)?, &line.id, &line.put, &line.get)));
    (known.collect(), lines.len())
}

fn share(what: &str, part: usize, whole: usize) -> f64 {
    let percent = 100.0 * part as f64 / whole as f64;
    println!("{what}: {part} of {whole}, {percent:.1}%");
    percent
}
