//! What the provider supplies by itself: passwords, default tags and the IDs of names.

use azure_native_contract::Fields;
use azure_native_json::{Value, json};
use azure_native_manifest::Resolved;
use azure_native_plan::Concealed;
use azure_native_wiring::{add_default_tags, password, take_names};

use crate::kind;

fn fields(value: Value) -> Fields {
    azure_native_json::from_value(value).unwrap()
}

#[test]
fn a_password_has_every_class_and_needs_no_escaping() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let password = password(|| random.u8(..));
        let count = |class: fn(&u8) -> bool| password.bytes().filter(class).count();
        let classes = [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit, |it: &u8| {
            b"-_".contains(it)
        }];
        assert!(classes.map(count).iter().all(|count| *count >= 2), "{password}");
        assert!(classes.map(count).iter().sum::<usize>() == 30 && password.len() == 30, "{password}");
        assert!(password.starts_with(char::is_alphabetic), "{password}");
    }
}

#[test]
fn default_tags_go_only_where_a_resource_has_tags_of_its_own() {
    let defaults =
        [("owner", "platform"), ("tier", "gold")].map(|(name, it)| (name.into(), it.into())).into();
    for (name, initial, expected) in [
        ("resources/ResourceGroup", json!({}), json!({"tags": {"owner": "platform", "tier": "gold"}})),
        (
            "resources/ResourceGroup",
            json!({"tags": {"TIER": "once"}}),
            json!({"tags": {"owner": "platform"}}),
        ),
        ("resources/ResourceTags", json!({}), json!({})),
        ("network/Subnet", json!({}), json!({})),
    ] {
        let mut declared = Fields::new();
        add_default_tags(kind(name), &mut declared, &fields(initial), &defaults);
        assert_eq!(json!(declared), expected, "{name}");
    }
}

#[test]
fn a_role_is_given_by_its_name_or_its_id_and_a_mix_up_is_named() {
    let id = "/subscriptions/s/providers/Microsoft.Authorization/roleAssignments/a".parse().unwrap();
    let take = |for_provider: Value| {
        let mut resolved = Resolved { for_provider: fields(for_provider), ..Resolved::default() };
        take_names(kind("authorization/RoleAssignment"), &id, &mut resolved)
    };
    let both = json!({"roleDefinitionName": "Reader", "roleDefinitionId": "/a/b"});
    assert!(take(both).unwrap_err().contains("not both"));
    assert!(
        take(json!({"roleDefinitionId": "Reader"})).unwrap_err().contains("give it as roleDefinitionName")
    );
    assert!(take(json!({"roleDefinitionId": "acdd72a7-3385-48ef-bd42-f606fba81ae7"})).unwrap().is_empty());
    let from_a_secret = Concealed::default().conceal("uid", json!("/a/b"));
    assert!(take(json!({"roleDefinitionId": from_a_secret})).unwrap().is_empty());

    let query = &take(json!({"roleDefinitionName": "reader"})).unwrap()[0];
    let role = |id: &str, name: &str| json!({"id": id, "properties": {"roleName": name}});
    // Not every cloud heeds the filter.
    assert_eq!(query.choose(&[role("/a", "Owner"), role("/b", "Reader")]).unwrap().values, ["/b"]);
    assert!(query.choose(&[role("/a", "READER"), role("/b", "Reader")]).unwrap_err().contains("/a and /b"));
}
