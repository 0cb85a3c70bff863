//! The CRD's shape. What a real API server makes of its rules is tested end to end.

use azure_native_catalog::text;

use super::*;

fn widget() -> Kind {
    text::read(include_str!("../fixtures/widget.txt")).unwrap()
}

/// The schema at a dotted path of properties.
fn at<'a>(crd: &'a Value, path: &str) -> &'a Value {
    let root = &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    path.split('.').fold(root, |schema, name| &schema["properties"][name])
}

fn keys_at(crd: &Value, path: &str) -> String {
    let mut keys: Vec<_> = at(crd, path)["properties"].as_object().unwrap().keys().cloned().collect();
    keys.sort();
    keys.join(" ")
}

#[test]
fn each_side_has_its_own_fields() {
    let crd = crd(&widget());
    let body = "colour location metadata owners ownersRefs ownersSelector parts settingsSecretRef shape";
    assert_eq!(
        keys_at(&crd, "spec.forProvider"),
        format!("access armApiVersion armBody boxId boxIdRef boxIdSelector {body}")
    );
    assert_eq!(keys_at(&crd, "spec.initProvider"), format!("access {body}"));
    assert_eq!(
        keys_at(&crd, "status.atProvider"),
        "access armBody colour id location metadata owners parts shape"
    );
    assert_eq!(keys_at(&crd, "status.atProvider.access"), "@odata.type max-age namespace policy tenantId");
    assert_eq!(keys_at(&crd, "spec.forProvider.access.passwordSecretRef"), "generate key name");
    assert_eq!(keys_at(&crd, "spec.forProvider.settingsSecretRef"), "name");
}

#[test]
fn only_a_closed_enum_in_the_spec_is_enforced() {
    let crd = crd(&widget());
    assert_eq!(at(&crd, "spec.forProvider.shape")["enum"], json!(["Round", "Flat"]));
    assert_eq!(at(&crd, "status.atProvider.shape"), &json!({"type": "string"}));
    let open = json!({"type": "string", "description": "Known values: Red, Green."});
    assert_eq!(at(&crd, "spec.forProvider.colour"), &open);
}

#[test]
fn the_envelope_has_crossplanes_defaults() {
    let crd = crd(&widget());
    assert_eq!(at(&crd, "spec.managementPolicies")["default"], json!(["*"]));
    let config = json!({"kind": "ClusterProviderConfig", "name": "default"});
    assert_eq!(at(&crd, "spec.providerConfigRef")["default"], config);
    let compare = &at(&crd, "spec.diff.rules")["items"]["properties"]["compare"];
    assert!(compare["enum"].as_array().unwrap().contains(&json!("Ignore")), "{compare}");
}

#[test]
fn descriptions_give_way_until_the_crd_fits() {
    for (length, described) in
        [(10, [true, true]), (MAX_BYTES * 2 / 3, [true, false]), (MAX_BYTES, [false; 2])]
    {
        let mut kind = widget();
        kind.body.fields[0].description = Some("x".repeat(length));
        let crd = crd(&kind);
        let sides = ["spec.forProvider.access", "status.atProvider.access"];
        assert_eq!(sides.map(|path| at(&crd, path).get("description").is_some()), described);
    }
}

/// Crossplane fails a whole upgrade in which one definition's names differ, even by a category.
#[test]
fn the_names_are_as_released() {
    let released = json!({
        "kind": "Widget",
        "listKind": "WidgetList",
        "singular": "widget",
        "plural": "widgets",
        "categories": ["crossplane", "managed", "azurenative"],
    });
    assert_eq!(crd(&widget())["spec"]["names"], released);
}

#[test]
fn a_long_kind_has_a_list_kind_within_the_limit() {
    let mut kind = widget();
    kind.name.kind = "W".repeat(MAX_NAME);
    assert_eq!(names(&kind)["listKind"].as_str().unwrap().len(), MAX_NAME);
}

#[test]
fn what_azure_has_retired_is_marked_as_deprecated() {
    let mut kind = widget();
    assert!(crd(&kind)["spec"]["versions"][0].get("deprecated").is_none());
    (kind.deprecated, kind.body.fields[1].deprecated) = (Some("Azure has retired it.".into()), true);
    let crd = crd(&kind);
    let version = &crd["spec"]["versions"][0];
    assert_eq!(version["deprecated"], true);
    assert_eq!(version["deprecationWarning"], "Widget is deprecated. Azure has retired it.");
    assert!(at(&crd, "spec.forProvider.colour")["description"].as_str().unwrap().starts_with("Deprecated: "));
}
