use azure_native_catalog::Kind;
use azure_native_json::{Value, json};
use azure_native_plan::Concealed;

use super::{FUTURE, KITE, NEW, Object};
use crate::{growth::assert_linear, rig::lines};

fn generic(typed: Option<&'static Kind>, version: &str, body: Value) -> Object {
    let manifest =
        json!({"armType": "Toys.Example/kites", "parentId": "/", "armApiVersion": version, "armBody": body});
    Object::new(azure_native_kinds::generic().load(), typed, manifest)
}

fn widget() -> Value {
    json!({"location": "westeurope", "tags": {"a": "1"}, "properties": {"size": 3, "parentId": "theirs"}})
}

#[test]
fn an_unknown_type_is_created_compared_by_meaning_and_updated_without_loss() {
    let mut object = generic(None, FUTURE, widget());
    assert_eq!(object.run().iter().map(|write| write.body.clone()).collect::<Vec<_>>(), [Some(widget())]);
    object.azure = Some(json!({
        "id": "/x", "name": "k", "etag": "1", "location": "West Europe", "tags": {"A": "1", "b": "2"},
        "properties": {"size": "3", "parentId": "theirs", "provisioningState": "Succeeded", "accessKey": "hunter2"},
    }));
    assert!(object.plan().in_sync());
    let shown = object.at_provider();
    assert_eq!((&shown["name"], &shown["armBody"]["properties"]["size"]), (&json!("k"), &json!("3")));
    assert!(!shown.to_string().contains("hunter2") && shown.as_object().unwrap().len() == 3);

    object.properties()["size"] = 4.into();
    object.azure.as_mut().unwrap()["tags"]["A"] = "0".into();
    assert_eq!(object.drift(), ["armBody.properties.size: 4 -> 3", r#"armBody.tags.a: "0" -> "1""#]);
    let mut expected = widget();
    (expected["tags"]["b"], expected["properties"]["accessKey"]) = ("2".into(), "hunter2".into());
    assert_eq!(object.plan().writes[0].body, Some(expected));
}

#[test]
fn an_unknown_type_does_not_loop_or_move() {
    let mut object = generic(None, FUTURE, widget());
    object.answer = |_, body| body["properties"]["size"] = 8.into();
    assert_eq!(object.run().len(), 1);
    assert!(lines(&object.plan().unkept)[0].contains("{path: armBody.properties.size, compare: Ignore}"));
    assert!(
        object.with_rules(json!([{"path": "armBody.properties.size", "compare": "Ignore"}])).plan().in_sync()
    );

    object.spec.for_provider["armBody"]["location"] = "uksouth".into();
    assert!(object.run().is_empty() && lines(&object.plan().restricted)[0].starts_with("armBody.location: "));
}

#[test]
fn a_known_type_brings_its_facts() {
    let mut object = generic(Some(&KITE), NEW, json!({"properties": {"colour": "red"}}));
    assert_eq!(object.sends(), json!([[NEW, {"colour": "red", "safe": false}]]));
    *object.properties() = json!({"colour": "Red", "password": "hunter2"});
    assert!(object.plan().in_sync());
    assert_eq!(object.at_provider(), json!({"armBody": {"properties": {"colour": "Red"}}}));

    let error = generic(Some(&KITE), FUTURE, json!({"properties": {"password": "hunter2"}})).error();
    assert!(
        error.ends_with(
            "armBody.properties.password is a secret, and cannot be given in clear; use `spec.valuesFrom`"
        ),
        "{error}"
    );
}

#[test]
fn an_object_with_too_many_members_that_the_catalog_lacks_is_refused() {
    let body = |count| json!({"properties": {"parts": Value::from_iter((0..count).map(|n| (format!("p{n}"), json!({}))))}});
    assert!(generic(None, FUTURE, body(2000)).shape().is_ok());
    let error = generic(None, FUTURE, body(2001)).error();
    assert!(error.contains("armBody.properties.parts has more than 2000 members"), "{error}");
    let object = Object { azure: Some(body(2001)), ..generic(None, FUTURE, body(1)) };
    assert!(object.try_plan().unwrap_err().contains("Azure's answer has more than 2000 members"));
}

#[test]
fn a_secret_that_azure_repeats_in_every_item_is_concealed_at_a_linear_cost() {
    assert_linear(|count| {
        let items = (0..count * 2).map(|n| json!({"name": format!("i{n}"), "url": "x://hunter2-hunter2"}));
        let body = json!({"properties": {"items": Value::from_iter(items)}});
        let (shape, mut concealed) = (generic(None, FUTURE, widget()).shape().unwrap(), Concealed::default());
        move || {
            for path in concealed.echoes(&shape, &body, &["hunter2-hunter2".into()]) {
                concealed.watch(path, None);
            }
            let shown = concealed.strip(&shape, &body).to_string();
            assert!(!shown.contains("hunter2") && shown.contains("i7"));
            assert_eq!(concealed.observed(&shape, &body).len(), count * 2);
        }
    });
}
