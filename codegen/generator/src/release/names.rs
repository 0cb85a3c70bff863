//! The names that the emitters make of a kind: its CRD's, and its Rust types' and fields'.
//!
//! A release records a hash of each group's. If today's emitters make the same of the released catalog, that
//! list can stand for the release's, and today's catalog must give all of it.

use std::collections::BTreeSet;

use azure_native_catalog::{Kind, KindName, Object};
use rayon::prelude::*;

use crate::reader::hash;

fn names(kind: &Kind) -> BTreeSet<String> {
    let header = Kind { body: Object::default(), ..kind.clone() };
    let crd = azure_native_crd::crd(&header);
    let spec = &crd["spec"];
    let of_crd = [&crd["metadata"]["name"], &spec["group"], &spec["scope"], &spec["versions"][0]["name"]];
    let of_kind = ["kind", "listKind", "singular", "plural"].map(|key| &spec["names"][key]);
    let crd = of_crd.into_iter().chain(of_kind).map(|name| format!("the CRD's {name}"));
    crd.chain(azure_native_rust::public_names(kind)).collect()
}

/// Recorded as they are, so that a change can be named.
fn categories(kind: &Kind) -> Vec<String> {
    let crd = azure_native_crd::crd(&Kind { body: Object::default(), ..kind.clone() });
    let listed = crd["spec"]["names"]["categories"].as_array().into_iter().flatten();
    listed.filter_map(|name| name.as_str().map(str::to_owned)).collect()
}

fn groups(kinds: &[Kind]) -> Vec<&[Kind]> {
    kinds.chunk_by(|a, b| a.name.group == b.name.group).collect()
}

fn digest(names: &[BTreeSet<String>]) -> String {
    let lines: Vec<_> = names.iter().flatten().map(String::as_str).collect();
    hash(lines.join("\n").as_bytes())
}

/// A line for each group: its name, its names' hash, and the categories that all of its CRDs have.
pub fn table(kinds: &[Kind]) -> String {
    let line = |group: &[Kind]| {
        let shared = group.iter().map(categories).reduce(|mut shared, own| {
            shared.retain(|name| own.contains(name));
            shared
        });
        let digest = digest(&group.iter().map(names).collect::<Vec<_>>());
        format!("{}\t{digest}\t{}\n", group[0].name.group, shared.unwrap_or_default().join(" "))
    };
    groups(kinds).into_par_iter().map(line).collect()
}

/// Each released name that today's emitters do not make of today's catalog. Both catalogs are sorted by name.
pub fn lost(
    released: &[Kind],
    table: &str,
    kinds: &[Kind],
    is_excused: impl Fn(&KindName) -> bool + Sync,
) -> Vec<String> {
    let of_group = |group: &[Kind]| {
        let (name, before): (_, Vec<_>) = (&group[0].name.group, group.iter().map(names).collect());
        let start = format!("{name}\t{}\t", digest(&before));
        let Some(wanted) = table.lines().find_map(|line| line.strip_prefix(&start)) else {
            return vec![format!(
                "{name}: the emitters no longer give its released kinds the names that they had"
            )];
        };
        let mut lost = Vec::new();
        for (old, before) in group.iter().zip(before).filter(|(old, _)| !is_excused(&old.name)) {
            let Ok(at) = kinds.binary_search_by(|kind| kind.name.cmp(&old.name)) else { continue };
            if kinds[at] != *old {
                lost.extend(
                    before.difference(&names(&kinds[at])).map(|gone| format!("{}: {gone} is gone", old.name)),
                );
            }
            // Crossplane refuses any change to a definition's names, and that fails the whole upgrade.
            let has = categories(&kinds[at]).join(" ");
            if has != wanted {
                lost.push(format!("{}: its categories change from `{wanted}` to `{has}`", old.name));
            }
        }
        lost
    };
    groups(released).into_par_iter().flat_map_iter(of_group).collect()
}
