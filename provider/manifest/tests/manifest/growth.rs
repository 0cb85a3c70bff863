//! Ten times the references cost about ten times the allocations.

use azure_native_catalog::KindName;
use azure_native_json::{Value, json};
use azure_native_manifest::{Adoption, Selection, Target, Targets, resolve_adopting};

use crate::{spec, subject, widget};

/// Has an object of every name.
struct Everything;

impl Targets for Everything {
    fn get(&self, _: &KindName, _: &str, name: &str) -> Option<Target> {
        Some(Target {
            name: name.into(),
            controller_uid: None,
            at_provider: Some(json!({"id": name}).into()),
        })
    }

    fn select(&self, _: &KindName, _: &str, _: Selection) -> Vec<Target> {
        Vec::new()
    }
}

#[test]
fn an_adoption_of_reordered_lists_is_linear() {
    let [few, many] = [100, 1000].map(|count| {
        let names = || (0..count).map(|n| format!("b{n}"));
        let spec = spec(json!({
            "boxIdsRefs": Value::from_iter(names().map(|name| json!({"name": name}))),
            "parts": Value::from_iter(names().map(|name| json!({"name": name, "box": {"idRef": {"name": name}}}))),
        }));
        let shown = json!({
            "boxIds": Value::from_iter(names().rev()),
            "parts": Value::from_iter(names().rev().map(|name| json!({"name": name, "box": {"id": name}}))),
        });
        let (kind, adoption) = (widget(), Adoption { at_provider: &shown, is_restore: false, may_arrive: true });
        let resolve = || {
            let resolved = resolve_adopting(&subject(&kind, &spec, &[]), &Everything, adoption);
            assert_eq!(resolved.resolved_refs.len(), count * 2);
        };
        allocation_counter::measure(resolve).count_total
    });
    assert!(many <= few * 12, "{few} became {many}");
}
