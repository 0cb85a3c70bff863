use azure_native_catalog::{ArmId, Kind, Naming, PlaceRole, text};
use azure_native_json::{Value, json};
use azure_native_manifest::{Identity, Subject, identify, locate, locate_as, resolve};

use crate::{Cluster, spec, subject, widget};

const GROUP: &str = "/subscriptions/s/resourceGroups/g";

fn setting() -> Kind {
    text::read(r#"Setting {"name":"toys/Setting","plural":"settings","armType":"Toys/widgets/slots/settings","apiVersion":"1","template":"{{ .parameters.widgetId }}/slots/{{ .parameters.slot }}/settings/default","naming":{"fixed":"default"},"place":[{"role":{"parent":"Toys/widgets"},"field":{"name":"widgetId"}},{"role":"parameter","field":{"name":"slot"}}]}"#).unwrap()
}

fn grant() -> Kind {
    text::read(r#"Grant {"name":"toys/Grant","plural":"grants","armType":"Toys/grants","apiVersion":"1","template":"{{ .parameters.scopeId }}/providers/Toys/grants/{{ .external_name }}","naming":"guid","place":[{"role":"scope","field":{"name":"scopeId"}}]}"#).unwrap()
}

fn identity(kind: &Kind, place: Value, external_name: Option<&str>) -> Result<Identity, String> {
    let spec = spec(place);
    let subject = Subject { external_name, ..subject(kind, &spec, &[]) };
    identify(&subject, &resolve(&subject, &Cluster::default()), "s").map_err(|error| error.to_string())
}

fn widget_id() -> String {
    format!("{GROUP}/providers/Toys/widgets/me")
}

#[test]
fn the_name_is_the_objects_unless_the_annotation_gives_one() {
    let place = json!({"resourceGroupName": "g"});
    assert_eq!(identity(&widget(), place.clone(), None).unwrap().id.as_str(), widget_id());
    assert_eq!(identity(&widget(), place, Some("A b")).unwrap().id.name(), "A b");
}

#[test]
fn a_fixed_name_is_implied_and_no_other_is_taken() {
    let place = json!({"widgetId": widget_id(), "slot": "x"});
    let found = identity(&setting(), place.clone(), None).unwrap();
    assert_eq!(
        (found.id.to_string(), &*found.external_name),
        (widget_id() + "/slots/x/settings/default", "default")
    );
    assert!(identity(&setting(), place, Some("other")).unwrap_err().contains("always names"));
}

/// Objects in the field depend on this value. It is RFC 9562's version 5, as Python's `uuid.uuid5` gives it.
#[test]
fn the_derived_guid_never_changes() {
    let guid = |scope: &str| identity(&grant(), json!({"scopeId": scope}), None).unwrap().external_name;
    assert_eq!(guid(GROUP), "0b1521e1-c689-5b96-846d-f5ea8c8aba3c");
    assert_eq!(guid(&format!("{}/", GROUP.to_uppercase())), guid(GROUP));
    assert_ne!(guid("/subscriptions/s"), guid(GROUP));
}

#[test]
fn text_cannot_leave_its_segment() {
    for text in ["a/b", "..", "a?api-version=1", "a#", "%2e%2e", "../../providers/Other/things/x"] {
        for refused in [
            identity(&widget(), json!({"resourceGroupName": "g"}), Some(text)),
            identity(&widget(), json!({"resourceGroupName": text}), None),
            identity(&widget(), json!({"resourceGroupName": "g", "subscriptionId": text}), None),
            identity(&setting(), json!({"widgetId": widget_id(), "slot": text}), None),
        ] {
            assert!(refused.unwrap_err().contains("cannot be a name in an ARM ID"), "{text}");
        }
    }
}

#[test]
fn a_parent_must_be_one_of_its_type() {
    let tails =
        ["", "/providers/Toys/widgets", "/providers/Toys/boxes/b", "/providers/Toys/widgets/w/slots/s"];
    for id in tails.map(|tail| format!("{GROUP}{tail}")) {
        let error = identity(&setting(), json!({"widgetId": id, "slot": "x"}), None).unwrap_err();
        assert!(error.contains("widgetId must be the ID of a resource of type Toys/widgets"), "{error}");
    }
    assert!(identity(&setting(), json!({"widgetId": widget_id() + "/../other", "slot": "x"}), None).is_err());
}

#[test]
fn a_scope_must_be_well_formed() {
    let at = |scope: &str| {
        identity(&grant(), json!({"scopeId": scope}), Some("n")).map(|found| found.id.to_string())
    };
    assert_eq!(at("/").unwrap(), "/providers/Toys/grants/n");
    for scope in
        ["/subscriptions/s", GROUP, &widget_id(), "/providers/Microsoft.Management/managementGroups/m"]
    {
        assert_eq!(at(scope).unwrap(), format!("{scope}/providers/Toys/grants/n"));
    }
    for scope in [
        "",
        "g",
        "//",
        "/subscriptions",
        "/a/b",
        "/subscriptions/s/a/b",
        "/providers/Toys",
        "/subscriptions/s?",
    ] {
        assert!(at(scope).unwrap_err().starts_with("spec.forProvider.scopeId"), "{scope}");
    }
}

#[test]
fn a_whole_id_as_the_external_name_is_explained() {
    let error =
        identity(&grant(), json!({}), Some(&format!("{GROUP}/providers/Toys/grants/123"))).unwrap_err();
    assert!(error.ends_with(r#"set it to "123", and say where the resource is with `scopeId`"#), "{error}");
}

#[test]
fn a_missing_place_names_the_ways_to_give_it() {
    assert!(identity(&widget(), json!({}), None).unwrap_err().contains("`resourceGroupNameRef`"));
    let waiting = identity(&widget(), json!({"resourceGroupNameRef": {"name": "g"}}), None).unwrap_err();
    assert!(waiting.contains("no Group named"));
}

#[test]
fn an_id_is_located_in_any_letter_case_and_only_as_its_own_kind() {
    let (setting, grant) = (setting(), grant());
    let id = |text: String| text.parse::<ArmId>().unwrap();
    let found = locate_as(&setting, &id(widget_id() + "/SLOTS/x/Settings/Default")).unwrap();
    assert_eq!(json!(found.place), json!({"widgetId": widget_id(), "slot": "x"}));
    assert_eq!(locate_as(&setting, &id(widget_id() + "/slots/x/settings/another")), None);
    assert_eq!(locate_as(&grant, &id("/providers/Toys/grants/n".into())).unwrap().place["scopeId"], "/");
    assert_eq!(locate_as(&grant, &id(widget_id())), None);
}

fn sample(role: &PlaceRole) -> String {
    match role {
        PlaceRole::Parent(arm_type) => {
            let (namespace, types) = arm_type.split_once('/').unwrap();
            format!("{GROUP}/providers/{namespace}/{}/p", types.replace('/', "/p/"))
        }
        PlaceRole::Scope => widget_id(),
        PlaceRole::Subscription | PlaceRole::ResourceGroup | PlaceRole::Parameter | PlaceRole::Name => {
            "x".into()
        }
    }
}

#[test]
fn every_kind_of_the_catalog_gives_an_id_that_leads_back_to_it() {
    let mut faults = Vec::new();
    for kind in azure_native_kinds::all().iter().filter(|entry| !entry.is_generic()).map(|entry| entry.load())
    {
        let place: Value = kind
            .place
            .iter()
            .filter(|place| place.role != PlaceRole::Name)
            .map(|place| (place.field.name.clone(), sample(&place.role)))
            .collect();
        let name = (kind.naming == Naming::Chosen).then_some("Name");
        match identity(kind, place.clone(), name).map(|found| (locate(&found.id), found)) {
            Ok((Some(back), found))
                if (&back.kind.name, json!(back.place), &back.external_name)
                    == (&kind.name, place, &found.external_name) => {}
            Ok((back, found)) => {
                faults.push(format!("{}: {} is {:?}", kind.name, found.id, back.map(|back| &back.kind.name)))
            }
            Err(error) => faults.push(format!("{}: {error}", kind.name)),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
