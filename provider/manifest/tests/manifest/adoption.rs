//! Selectors on a resource that exists already, and references that are confined.

use azure_native_manifest::{Adoption, Cause, Resolved, Selection, resolve, resolve_adopting, resolve_place};

use super::*;

#[derive(Clone, Copy)]
enum Moment {
    /// More objects may arrive.
    Early,
    Late,
    /// The object is known to come from a backup.
    Restore,
}

fn web() -> Value {
    json!({"matchLabels": {"tier": "web"}})
}

fn adopt(manifest: &Value, azure: &Value, boxes: &[&str], moment: Moment) -> Resolved {
    let adoption = Adoption {
        at_provider: azure,
        is_restore: matches!(moment, Moment::Restore),
        may_arrive: !matches!(moment, Moment::Late),
    };
    resolve_adopting(&subject(&widget(), &spec(manifest.clone()), &[]), &Cluster::of_boxes(boxes), adoption)
}

#[test]
fn a_selector_takes_nothing_out_of_azure_while_its_targets_arrive() {
    let optional = |name: &str| json!({"name": name, "policy": {"resolution": "Optional"}});
    let always = json!({"matchLabels": {"tier": "web"}, "policy": {"resolve": "Always"}});
    let cases = [
        (json!({"boxIdSelector": web()}), json!({"boxId": "/strict"})),
        (json!({"boxIdSelector": always}), json!({"boxId": "/strict"})),
        (json!({"boxIdsSelector": web()}), json!({"boxIds": ["/open", "/strict"]})),
        (json!({"byIdSelector": web()}), json!({"byId": {"/open": {}, "/strict": {}}})),
        (
            json!({"boxIdsRefs": [optional("open"), optional("strict")]}),
            json!({"boxIds": ["/open", "/strict"]}),
        ),
        (
            json!({"parts": [{"box": {"idRef": optional("strict")}}]}),
            json!({"parts": [{"box": {"id": "/strict"}}]}),
        ),
        (
            json!({"policies": {"a": {"boxIdSelector": web()}}}),
            json!({"policies": {"a": {"boxId": "/strict"}}}),
        ),
    ];
    for (manifest, azure) in cases {
        let early = adopt(&manifest, &azure, &["open"], Moment::Early);
        let causes: Vec<_> = early.waiting.iter().map(|waiting| &waiting.cause).collect();
        assert_eq!(causes, [&Cause::StillArriving(vec!["/strict".into()])], "{manifest}");
        assert_eq!(early.resolved_refs, [], "{manifest}");

        let whole = adopt(&manifest, &azure, &["open", "strict"], Moment::Early);
        assert_eq!((json!(whole.for_provider), whole.waiting), (azure, vec![]));
    }
}

#[test]
fn a_lists_item_prefers_what_its_own_partner_has() {
    let part = |name: &str| json!({"name": name, "box": {"idSelector": web()}});
    let azure =
        json!({"parts": [{"name": "B", "box": {"id": "/OPEN"}}, {"name": "a", "box": {"id": "/strict"}}]});
    let resolved =
        adopt(&json!({"parts": [part("a"), part("b")]}), &azure, &["open", "strict"], Moment::Early);
    let parts = &resolved.for_provider["parts"];
    assert_eq!([&parts[0]["box"]["id"], &parts[1]["box"]["id"]], ["/strict", "/open"]);
}

#[test]
fn once_nothing_more_arrives_the_selector_has_its_way() {
    let resolved =
        adopt(&json!({"boxIdSelector": web()}), &json!({"boxId": "/other"}), &["open"], Moment::Late);
    assert_eq!(json!(resolved.for_provider), json!({"boxId": "/open"}));
}

#[test]
fn a_restored_selector_has_chosen_what_azure_has_and_keeps_it() {
    let (manifest, azure) = (json!({"boxIdsSelector": web()}), json!({"boxIds": ["/a", "/relabelled"]}));
    let restored = adopt(&manifest, &azure, &["a", "newer"], Moment::Restore);
    assert_eq!(json!(restored.for_provider), azure);
    let (kind, spec) = (widget(), spec(manifest));
    let later = resolve(&subject(&kind, &spec, &restored.resolved_refs), &Cluster::of_boxes(&["a", "newer"]));
    assert_eq!(json!(later.for_provider), azure);
}

#[test]
fn a_named_reference_changes_an_adopted_resource_at_once() {
    let resolved =
        adopt(&json!({"boxIdRef": {"name": "open"}}), &json!({"boxId": "/strict"}), &["open"], Moment::Early);
    assert_eq!(json!(resolved.for_provider), json!({"boxId": "/open"}));
}

#[test]
fn resolving_the_place_makes_no_other_choice_and_loses_none() {
    let (kind, spec, cluster) =
        (widget(), spec(json!({"boxIdSelector": web()})), Cluster::of_boxes(&["open"]));
    assert_eq!(resolve_place(&subject(&kind, &spec, &[]), &cluster).resolved_refs, []);
    let stored = resolve(&subject(&kind, &spec, &[]), &cluster).resolved_refs;
    assert_eq!(stored.len(), 1);
    assert_eq!(resolve_place(&subject(&kind, &spec, &stored), &cluster).resolved_refs, stored);
}

struct Confined(Cluster);

impl Targets for Confined {
    fn get(&self, kind: &KindName, namespace: &str, name: &str) -> Option<Target> {
        self.0.get(kind, namespace, name)
    }

    fn select(&self, kind: &KindName, namespace: &str, wanted: Selection) -> Vec<Target> {
        self.0.select(kind, namespace, wanted)
    }

    fn may_reach(&self, namespace: &str) -> bool {
        namespace == "hub"
    }
}

#[test]
fn a_confined_reference_reaches_only_its_own_namespace_and_the_shared_ones() {
    let add =
        |cluster: Cluster, namespace| cluster.with(&format!("Box/{namespace}/a"), "web", json!({"id": "/a"}));
    let cluster = Confined(["ns", "hub", "other"].into_iter().fold(Cluster::default(), add));
    for (namespace, is_reached) in [("", true), ("ns", true), ("hub", true), ("other", false)] {
        let policy = json!({"resolution": "Optional"});
        for manifest in [
            json!({"boxIdRef": {"name": "a", "namespace": namespace, "policy": policy}}),
            json!({"boxIdSelector": {"namespace": namespace}}),
        ] {
            let resolved = resolve(&subject(&widget(), &spec(manifest), &[]), &cluster);
            let causes: Vec<_> = resolved.waiting.into_iter().map(|waiting| waiting.cause).collect();
            assert_eq!(causes, Vec::from_iter((!is_reached).then(|| Cause::Confined(namespace.into()))));
            assert_eq!(resolved.for_provider.contains_key("boxId"), is_reached);
        }
    }
}
