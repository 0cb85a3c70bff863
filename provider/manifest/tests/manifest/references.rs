use azure_native_contract::ResolvedRef;
use azure_native_json::{Value, json};
use azure_native_manifest::{Resolved, Subject, default_tenant, resolve, secret_names};

use crate::{Cluster, spec, subject, widget};

fn resolved(for_provider: &Value, kept: &[ResolvedRef], cluster: &Cluster) -> Resolved {
    resolve(&subject(&widget(), &spec(for_provider.clone()), kept), cluster)
}

#[track_caller]
fn values(for_provider: &Value, kept: &[ResolvedRef], cluster: &Cluster) -> Value {
    let resolved = resolved(for_provider, kept, cluster);
    assert_eq!(resolved.waiting, []);
    resolved.for_provider.into()
}

fn complaint(for_provider: &Value, cluster: &Cluster) -> String {
    resolved(for_provider, &[], cluster).waiting[0].to_string()
}

fn web() -> Value {
    json!({"matchLabels": {"tier": "web"}})
}

fn group(name: &str) -> Value {
    json!({"id": format!("/subscriptions/other/resourceGroups/{name}")})
}

#[test]
fn every_shape_resolves_at_any_depth_and_is_kept() {
    let declared = json!({
        "boxIdSelector": web(),
        "boxIdsRefs": [{"name": "b"}, {"name": "a"}],
        "byIdSelector": web(),
        "parts": [{"box": {"idRef": {"name": "b"}}, "passwordSecretRef": {"name": "s", "key": "k"}}],
        "policies": {"x": {"boxIdRef": {"name": "a"}}},
    });
    let expected = json!({
        "boxId": "/a",
        "boxIds": ["/b", "/a"],
        "byId": {"/a": {}, "/b": {}},
        "parts": [{"box": {"id": "/b"}, "passwordSecretRef": {"name": "s", "key": "k"}}],
        "policies": {"x": {"boxId": "/a"}},
    });
    let first = resolved(&declared, &[], &Cluster::of_boxes(&["b", "a"]));
    assert_eq!(json!(first.for_provider), expected);
    assert_eq!(resolved(&declared, &first.resolved_refs, &Cluster::default()), first);
}

#[test]
fn the_stored_form_of_a_result_stays() {
    let kept = resolved(&json!({"boxIdRef": {"name": "a"}}), &[], &Cluster::of_boxes(&["a"])).resolved_refs;
    assert_eq!(
        json!(kept),
        json!([{"path": "boxId", "digest": "5df13d1270e4d15a", "from": ["Box/ns/a"], "values": ["/a"]}])
    );
}

#[test]
fn init_provider_resolves_too_and_says_that_it_is_the_one_waiting() {
    let mut spec = spec(json!({}));
    spec.init_provider =
        json!({"boxIdRef": {"name": "a"}, "boxIdsRefs": [{"name": "z"}]}).as_object().cloned();
    let resolved = resolve(&subject(&widget(), &spec, &[]), &Cluster::of_boxes(&["a"]));
    assert_eq!(json!(resolved.init_provider), json!({"boxId": "/a"}));
    assert!(resolved.waiting[0].is_init);
    assert!(resolved.waiting[0].to_string().contains("spec.initProvider.boxIdsRefs"));
}

#[test]
fn a_literal_beats_a_reference_which_beats_a_selector_unless_that_is_always() {
    let cluster = Cluster::of_boxes(&["a", "b"]);
    let mut declared = json!({"boxId": "/mine", "boxIdRef": {"name": "b"}, "boxIdSelector": web()});
    assert_eq!(values(&declared, &[], &cluster), json!({"boxId": "/mine"}));
    declared["boxId"] = "".into();
    assert_eq!(values(&declared, &[], &cluster), json!({"boxId": "/b"}));
    declared["boxIdSelector"]["policy"] = json!({"resolve": "Always"});
    assert_eq!(values(&declared, &[], &cluster), json!({"boxId": "/a"}));
}

#[test]
fn a_result_is_dropped_when_its_reference_changes_or_says_always() {
    let kept = resolved(&json!({"boxIdSelector": web()}), &[], &Cluster::of_boxes(&["b"])).resolved_refs;
    let later = Cluster::of_boxes(&["a", "b"]);
    assert_eq!(values(&json!({"boxIdSelector": web()}), &kept, &later)["boxId"], "/b");
    assert_eq!(values(&json!({"boxIdSelector": {}}), &kept, &later)["boxId"], "/a");
    let always = json!({"boxIdSelector": {"matchLabels": {"tier": "web"}, "policy": {"resolve": "Always"}}});
    assert_eq!(values(&always, &kept, &later)["boxId"], "/a");
    assert_eq!(resolved(&json!({}), &kept, &later).resolved_refs, []);
}

#[test]
fn results_follow_their_items_when_a_list_is_reordered() {
    let part = |name: &str| json!({"name": name, "box": {"idRef": {"name": name}}});
    let kept = resolved(&json!({"parts": [part("a"), part("b")]}), &[], &Cluster::of_boxes(&["a", "b"]))
        .resolved_refs;
    let swapped = resolved(&json!({"parts": [part("b"), part("a")]}), &kept, &Cluster::default());
    let expected = json!([{"name": "b", "box": {"id": "/b"}}, {"name": "a", "box": {"id": "/a"}}]);
    assert_eq!(swapped.for_provider["parts"], expected);
    assert_eq!(
        (&*swapped.resolved_refs[0].path, &*swapped.resolved_refs[0].values[0]),
        ("parts[0].box.id", "/b")
    );
}

#[test]
fn an_optional_reference_leaves_no_husk_and_is_looked_for_again() {
    let optional = json!({"name": "a", "policy": {"resolution": "Optional"}});
    let declared = json!({"parts": [{"name": "p", "box": {"idRef": optional}}], "boxIdsRefs": [optional, {"name": "b"}]});
    let first = resolved(&declared, &[], &Cluster::of_boxes(&["b"]));
    assert_eq!(
        (json!(first.for_provider), first.waiting),
        (json!({"parts": [{"name": "p"}], "boxIds": ["/b"]}), vec![])
    );
    let second = values(&declared, &first.resolved_refs, &Cluster::of_boxes(&["a"]));
    assert_eq!(second, json!({"parts": [{"name": "p", "box": {"id": "/a"}}], "boxIds": ["/a", "/b"]}));
}

#[test]
fn a_list_waits_for_all_of_its_objects() {
    let cluster = Cluster::of_boxes(&["a"]).with("Box/ns/b", "web", Value::Null);
    for declared in [json!({"boxIdsSelector": web()}), json!({"boxIdsRefs": [{"name": "a"}, {"name": "b"}]})]
    {
        assert!(resolved(&declared, &[], &cluster).for_provider.is_empty());
        assert!(complaint(&declared, &cluster).contains("Box/ns/b does not exist in Azure yet"));
    }
}

#[test]
fn a_reference_may_choose_its_kind_namespace_and_path() {
    let cluster = Cluster::default()
        .with("Box/ns/a", "", json!({"id": "/box", "owner": {"id": "me"}, "spares": ["/x", "/y"]}))
        .with("Crate/ns/a", "", json!({"id": "/crate"}))
        .with("Crate/far/a", "", json!({"id": "/far"}));
    for (declared, expected) in [
        (json!({"boxIdRef": {"name": "a"}}), json!({"boxId": "/box"})),
        (json!({"boxIdRef": {"name": "a", "kind": "Crate"}}), json!({"boxId": "/crate"})),
        (json!({"boxIdRef": {"name": "a", "namespace": "far"}}), json!({"boxId": "/far"})),
        (json!({"boxIdRef": {"name": "a", "fieldPath": "owner.id"}}), json!({"boxId": "me"})),
        (json!({"boxIdsRefs": [{"name": "a", "fieldPath": "spares"}]}), json!({"boxIds": ["/x", "/y"]})),
        (json!({"ownerRef": {"name": "a"}}), json!({"owner": "me"})),
    ] {
        assert_eq!(values(&declared, &[], &cluster), expected);
    }
}

#[test]
fn any_kind_of_the_catalog_can_be_named() {
    let cluster = Cluster::default().with("ResourceGroup/ns/a", "", json!({"id": "/g"}));
    let declared = json!({"anyIdRef": {"name": "a", "kind": "ResourceGroup"}});
    assert_eq!(values(&declared, &[], &cluster), json!({"anyId": "/g"}));
    for (reference, message) in [
        (json!({"name": "a"}), "with `apiVersion` and `kind`"),
        (json!({"name": "a", "kind": "ResourceGrup"}), "did you mean `ResourceGroup`?"),
        (json!({"name": "a", "kind": "ResourceGroup", "fieldPath": "locaton"}), "did you mean `location`?"),
        (
            json!({"name": "a", "kind": "ResourceGroup", "fieldPath": "location"}),
            "no `status.atProvider.location` yet",
        ),
        (
            json!({"name": "a", "kind": "ResourceGroup", "apiVersion": "azure.m.upbound.io/v1"}),
            "as a literal value",
        ),
        (
            json!({"name": "b", "kind": "ResourceGroup"}),
            r#"no ResourceGroup named "b" in the namespace "ns""#,
        ),
    ] {
        let complaint = complaint(&json!({"anyIdRef": reference}), &cluster);
        assert!(complaint.contains(message), "{complaint}");
    }
}

#[test]
fn a_kind_that_several_groups_have_needs_no_api_version() {
    let declared = json!({"anyIdRef": {"name": "a", "kind": "ManagedCluster"}});
    let cluster = Cluster::default().with("ManagedCluster/ns/a", "", json!({"id": "/c"}));
    assert_eq!(values(&declared, &[], &cluster), json!({"anyId": "/c"}));
    assert!(complaint(&declared, &Cluster::default()).contains("there is no ManagedCluster named"));
}

#[test]
fn match_controller_ref_takes_only_siblings() {
    let (kind, spec) = (widget(), spec(json!({"boxIdSelector": {"matchControllerRef": true}})));
    let cluster = Cluster::of_boxes(&["a", "b"]);
    let composed = Subject { controller_uid: Some("uid-b"), ..subject(&kind, &spec, &[]) };
    assert_eq!(resolve(&composed, &cluster).for_provider["boxId"], "/b");
    assert!(resolve(&subject(&kind, &spec, &[]), &cluster).waiting[0].to_string().contains("no controller"));
}

#[test]
fn a_selector_does_not_choose_its_own_object() {
    let cluster = Cluster::default().with("Widget/ns/me", "web", Value::Null).with(
        "Widget/ns/you",
        "web",
        json!({"id": "/you"}),
    );
    assert_eq!(values(&json!({"peerIdSelector": web()}), &[], &cluster)["peerId"], "/you");
}

#[test]
fn a_group_gives_its_name_and_subscription_even_after_it_is_gone() {
    let mut declared = json!({"resourceGroupNameRef": {"name": "g"}});
    let kept =
        resolved(&declared, &[], &Cluster::default().with("Group/ns/g", "", group("Real"))).resolved_refs;
    assert_eq!(
        values(&declared, &kept, &Cluster::default()),
        json!({"resourceGroupName": "Real", "subscriptionId": "other"})
    );
    declared["subscriptionId"] = "mine".into();
    assert_eq!(values(&declared, &kept, &Cluster::default())["subscriptionId"], "mine");
}

#[test]
fn a_place_selector_must_match_exactly_one_and_stays_once_pinned() {
    let declared =
        json!({"resourceGroupNameSelector": {"policy": {"resolve": "Always", "resolution": "Optional"}}});
    assert!(resolved(&declared, &[], &Cluster::default()).waiting[0].is_place);
    let one = Cluster::default().with("Group/ns/b", "", group("b"));
    let kept = resolved(&declared, &[], &one).resolved_refs;
    let two = one.with("Group/ns/a", "", group("a"));
    assert!(complaint(&declared, &two).contains("Group/ns/a, Group/ns/b"));
    let (kind, spec) = (widget(), spec(declared));
    let pinned = Subject { pinned: true, ..subject(&kind, &spec, &kept) };
    assert_eq!(resolve(&pinned, &two).for_provider["resourceGroupName"], "b");
}

#[test]
fn secrets_are_found_at_any_depth() {
    let spec = spec(
        json!({"settingsSecretRef": {"name": "a"}, "parts": [{"passwordSecretRef": {"name": "b", "key": "k"}}]}),
    );
    assert_eq!(Vec::from_iter(secret_names(&widget(), &spec.for_provider)), ["a", "b"]);
}

#[test]
fn only_an_omitted_tenant_is_the_configs() {
    let mut resolved =
        resolved(&json!({"policies": {"a": {}, "b": {"tenantId": "own"}}}), &[], &Cluster::default());
    resolved.init_provider.insert("tenantId", "first".into());
    default_tenant(&widget(), &mut resolved, "config");
    assert_eq!(
        json!(resolved.for_provider),
        json!({"policies": {"a": {"tenantId": "config"}, "b": {"tenantId": "own"}}})
    );
    assert_eq!(json!(resolved.init_provider), json!({"tenantId": "first"}));
}
