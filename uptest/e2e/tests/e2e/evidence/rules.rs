//! The CRDs' rules, on a kind that has each awkward sort of field.

use azure_native_catalog::{Kind, text};
use azure_native_world::ControlPlane;
use kube::api::{DeleteParams, Patch, PatchParams};
use serde_json::{Value, json};

use super::served::{Answer, Served, manifest};

const WIDGET: &str = include_str!("../../../../../codegen/crd/fixtures/widget.txt");

#[tokio::test]
async fn the_api_server_enforces_required_fields_and_the_pinned_place() {
    let control_plane = ControlPlane::start().await.unwrap();
    let kind = Kind { deprecated: Some("Né en 2020. ".repeat(30)), ..text::read(WIDGET).unwrap() };
    let cluster = control_plane.cluster().unwrap();
    let widgets = Served::install(&cluster, &kind).await.unwrap();
    an_observer_needs_its_place(&widgets).await;
    only_a_writer_needs_required_fields(&widgets).await;
    a_reference_or_init_provider_supplies_them(&widgets).await;
    the_place_is_fixed_only_while_pinned(&widgets).await;
    a_pinned_object_can_be_deleted_and_made_anew(&widgets).await;
    arm_body_may_hold_what_is_required(&widgets).await;
    a_generic_object_needs_a_type_and_a_version_and_keeps_its_place(
        &Served::install(&cluster, &Kind::generic()).await.unwrap(),
    )
    .await;
}

async fn arm_body_may_hold_what_is_required(widgets: &Served<'_>) {
    let body = json!({"location": "westeurope", "anything": [{"at": "all"}]});
    let fields = json!({"boxId": "a", "parts": [{}], "armBody": body});
    let object = try_spec(widgets, json!({"forProvider": fields})).await.unwrap();
    assert_eq!(object["spec"]["forProvider"]["armBody"], body);
    assert_refused(try_spec(widgets, json!({"forProvider": {"armBody": body}})).await, "boxId");
}

async fn a_generic_object_needs_a_type_and_a_version_and_keeps_its_place(generics: &Served<'_>) {
    let fields =
        json!({"armType": "Microsoft.Example/widgets", "armApiVersion": "2026-12-01", "parentId": "/"});
    let edited =
        |edit: Value| manifest(generics.kind, "first", json!({"forProvider": merged(fields.clone(), &edit)}));
    for (edit, words) in [
        (json!({"armType": null}), "armType is a required parameter"),
        (json!({"armApiVersion": null}), "armApiVersion is a required parameter"),
        (json!({"parentId": null}), "parentId is a required parameter"),
        (json!({"armType": "Microsoft.Example/widgets/../x"}), "armType in body should match"),
        (json!({"armApiVersion": "2026-12-01&a=b"}), "armApiVersion in body should match"),
    ] {
        assert_refused(generics.try_out(&edited(edit)).await, words);
    }
    let object = generics.apply(&edited(json!({}))).await.unwrap();
    generics.write_status(&object, json!({"pinnedId": "/a"})).await.unwrap();
    for edit in [json!({"armType": "Microsoft.Example/gadgets"}), json!({"parentId": "/subscriptions/s"})] {
        assert_refused(generics.try_out(&edited(edit)).await, "cannot be changed");
    }
    generics.try_out(&edited(json!({"armApiVersion": "2027-01-01-preview"}))).await.unwrap();
}

#[track_caller]
fn assert_refused(answer: Answer, words: &str) {
    let message = answer.expect_err(words);
    assert!(message.contains(words), "`{words}` is not in: {message}");
}

fn merged(mut base: Value, patch: &Value) -> Value {
    json_patch::merge(&mut base, patch);
    base
}

fn complete() -> Value {
    json!({
        "boxId": "a",
        "location": "westeurope",
        "access": {
            "@odata.type": "x",
            "max-age": 1,
            "namespace": "x",
            "passwordSecretRef": {"name": "x", "key": "x"},
            "policy": [1],
        },
        "parts": [{"name": "x", "screws": [{"makerId": "x"}]}],
    })
}

async fn try_spec(widgets: &Served<'_>, spec: Value) -> Answer {
    widgets.try_out(&manifest(widgets.kind, "trial", spec)).await
}

async fn an_observer_needs_its_place(widgets: &Served<'_>) {
    let observer =
        |place| try_spec(widgets, json!({"managementPolicies": ["Observe"], "forProvider": place}));
    assert_refused(observer(json!({})).await, "spec.forProvider.boxId is a required parameter");
    observer(json!({"boxIdRef": {"name": "a"}})).await.unwrap();
    observer(json!({"boxIdSelector": {}})).await.unwrap();
}

async fn only_a_writer_needs_required_fields(widgets: &Served<'_>) {
    try_spec(widgets, json!({"forProvider": complete()})).await.unwrap();
    try_spec(widgets, json!({"forProvider": merged(complete(), &json!({"access": null}))})).await.unwrap();
    for (removal, path) in [
        (json!({"location": null}), "location"),
        (json!({"access": {"@odata.type": null}}), "access.@odata.type"),
        (json!({"access": {"max-age": null}}), "access.max-age"),
        (json!({"access": {"namespace": null}}), "access.namespace"),
        (json!({"access": {"passwordSecretRef": null}}), "access.passwordSecretRef"),
        (json!({"access": {"policy": null}}), "access.policy"),
        (json!({"parts": [{"name": "x"}, {}]}), "parts[1].name"),
        (json!({"parts": [{"name": "x", "screws": [{}]}]}), "parts[0].screws[0].makerId"),
    ] {
        let fields = merged(complete(), &removal);
        let with =
            |policies| try_spec(widgets, json!({"managementPolicies": policies, "forProvider": fields}));
        for policies in [json!(["*"]), json!(["Observe", "Create"]), json!(["Observe", "Update"])] {
            assert_refused(with(policies).await, &format!("spec.forProvider.{path}"));
        }
        for policies in [json!([]), json!(["Observe"]), json!(["Observe", "Delete"])] {
            with(policies).await.unwrap();
        }
    }
}

async fn a_reference_or_init_provider_supplies_them(widgets: &Served<'_>) {
    let screws = json!([{"makerIdRef": {"name": "x"}}, {"makerIdSelector": {}}]);
    let by_reference = merged(complete(), &json!({"parts": [{"name": "x", "screws": screws}]}));
    try_spec(widgets, json!({"forProvider": by_reference})).await.unwrap();

    let init = merged(complete(), &json!({"boxId": null}));
    let bare = json!({"boxId": "a", "access": {}, "parts": [{}]});
    try_spec(widgets, json!({"forProvider": bare, "initProvider": init})).await.unwrap();
    let in_neither = json!({"forProvider": {"boxId": "a"}, "initProvider": merged(init, &json!({"access": {"max-age": null}}))});
    assert_refused(try_spec(widgets, in_neither).await, "access.max-age");
    assert_refused(
        try_spec(widgets, json!({"forProvider": complete(), "initProvider": {"boxId": "a"}})).await,
        "boxId",
    );
}

async fn the_place_is_fixed_only_while_pinned(widgets: &Served<'_>) {
    let literal = json!({"boxId": "a"});
    let by_name = json!({"boxId": null, "boxIdRef": {"name": "a"}});
    let by_labels = json!({"boxId": null, "boxIdSelector": {"matchLabels": {"box": "a"}}});
    let widget =
        |edit: &Value| manifest(widgets.kind, "moving", json!({"forProvider": merged(complete(), edit)}));
    for (place, moved) in [
        (&literal, json!({"boxId": "b"})),
        (&literal, by_name.clone()),
        (&literal, json!({"boxIdRef": {"name": "b"}})),
        (&by_name, json!({"boxId": null, "boxIdRef": {"name": "b"}})),
        (&by_labels, json!({"boxId": null, "boxIdSelector": {"matchLabels": {"box": "b"}}})),
    ] {
        let object = widgets.apply(&widget(place)).await.unwrap();
        let object = widgets.write_status(&object, json!({"observedGeneration": 1})).await.unwrap();
        widgets.try_out(&widget(&moved)).await.unwrap();

        let object = widgets.write_status(&object, json!({"pinnedId": "/a"})).await.unwrap();
        assert_refused(widgets.try_out(&widget(&moved)).await, "delete the object and create it anew");
        widgets
            .try_out(&merged(widget(place), &json!({"spec": {"forProvider": {"colour": "Blue"}}})))
            .await
            .unwrap();

        widgets.write_status(&object, json!({})).await.unwrap();
        widgets.apply(&widget(&moved)).await.unwrap();
    }
}

async fn a_pinned_object_can_be_deleted_and_made_anew(widgets: &Served<'_>) {
    let widget = manifest(widgets.kind, "leaving", json!({"forProvider": complete()}));
    let held = merged(widget.clone(), &json!({"metadata": {"finalizers": ["example.org/hold"]}}));
    let object = widgets.apply(&held).await.unwrap();
    widgets.write_status(&object, json!({"pinnedId": "/a"})).await.unwrap();
    widgets.api.delete("leaving", &DeleteParams::default()).await.unwrap();
    let release = Patch::Merge(json!({"metadata": {"finalizers": null}}));
    widgets.api.patch("leaving", &PatchParams::default(), &release).await.unwrap();
    widgets.apply(&merged(widget, &json!({"spec": {"forProvider": {"boxId": "b"}}}))).await.unwrap();
}
