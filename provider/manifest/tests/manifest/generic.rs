use azure_native_catalog::ArmId;
use azure_native_contract::ManagedSpec;
use azure_native_json::json;
use azure_native_manifest::{Resolved, Subject, identify, locate_generic, typed_kind};

const SUBSCRIPTION: &str = "/subscriptions/s";
const GROUP: &str = "/subscriptions/s/resourceGroups/g";
const WIDGET: &str = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Example/widgets/w";

fn id_of(arm_type: &str, parent: &str, name: Option<&str>) -> Result<ArmId, String> {
    let spec = ManagedSpec::default();
    let subject = Subject {
        kind: azure_native_kinds::generic().load(),
        namespace: "team",
        name: "own",
        controller_uid: None,
        external_name: name,
        spec: &spec,
        resolved_refs: &[],
        pinned: false,
    };
    let for_provider =
        azure_native_json::from_value(json!({"armType": arm_type, "parentId": parent})).unwrap();
    let identity = identify(&subject, &Resolved { for_provider, ..Resolved::default() }, "config");
    identity.map(|identity| identity.id).map_err(|error| error.to_string())
}

#[test]
fn the_parent_may_be_a_group_a_subscription_a_parent_a_scope_or_the_tenant() {
    for (arm_type, parent, tail) in [
        ("Microsoft.Example/widgets", GROUP, "/providers/Microsoft.Example/widgets/own"),
        ("Microsoft.Example/widgets", SUBSCRIPTION, "/providers/Microsoft.Example/widgets/own"),
        ("Microsoft.Example/widgets", "/", "providers/Microsoft.Example/widgets/own"),
        ("microsoft.example/WIDGETS/parts", WIDGET, "/parts/own"),
        ("Microsoft.Authorization/locks", WIDGET, "/providers/Microsoft.Authorization/locks/own"),
        ("Microsoft.Resources/resourceGroups", SUBSCRIPTION, "/resourceGroups/own"),
    ] {
        let id = id_of(arm_type, parent, None).unwrap();
        assert_eq!(id.as_str(), format!("{parent}{tail}"));
        assert_eq!(locate_generic(&id).unwrap().place["parentId"], parent);
    }
}

#[test]
fn a_type_a_parent_or_a_name_cannot_lead_elsewhere() {
    for (arm_type, parent, name, message) in [
        ("Microsoft.Example/../../x", GROUP, "w", "armType must be"),
        ("Microsoft.Example/widgets?a=b", GROUP, "w", "armType must be"),
        ("Microsoft.Example/widgets@2026-01-01", GROUP, "w", "armType must be"),
        ("Microsoft.Example/providers", GROUP, "w", "not of type"),
        ("Microsoft.Example/widgets/providers", WIDGET, "w", "not of type"),
        ("Microsoft.Example/widgets/w/parts", GROUP, "p", "of type Microsoft.Example/widgets/w"),
        ("Microsoft.Example/gadgets/parts", WIDGET, "p", "of type Microsoft.Example/gadgets"),
        ("Microsoft.Resources/resourceGroups", GROUP, "g", "of type Microsoft.Resources/subscriptions"),
        ("Microsoft.Example/widgets", "https://example.com/a", "w", "must start with `/`"),
        ("Microsoft.Example/widgets", "//example.com/a", "w", "parentId"),
        ("Microsoft.Example/widgets", "/subscriptions/s/resourceGroups", "w", "whole ID"),
        ("Microsoft.Example/widgets", GROUP, "w/parts/p", "external name"),
        ("Microsoft.Example/widgets", GROUP, "..", "external name"),
    ] {
        let error = id_of(arm_type, parent, Some(name)).unwrap_err();
        assert!(error.contains(message), "{arm_type} {parent} {name}: {error}");
    }
}

#[test]
fn a_known_type_keeps_its_naming_and_finds_its_kind() {
    let account = format!("{GROUP}/providers/Microsoft.Storage/storageAccounts/a");
    let service = id_of("Microsoft.Storage/storageAccounts/blobServices", &account, None).unwrap();
    let kind_of = |id| typed_kind(azure_native_kinds::generic().load(), id).map(|kind| &*kind.name.kind);
    assert_eq!((service.name(), kind_of(&service)), ("default", Some("BlobService")));
    assert_eq!(id_of("Microsoft.Authorization/roleAssignments", GROUP, None).unwrap().name().len(), 36);
    assert_eq!(kind_of(&WIDGET.parse().unwrap()), None);
}
