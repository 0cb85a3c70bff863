//! Messages leave out settings' values, and what looks like a credential.

use azure_native_json::{Value, json};
use azure_native_plan::{setting_values, without_credentials};

use crate::rig::{Rig, created, kind, lines};

/// What an event says of an edit from one manifest to the other.
fn edit(mut rig: Rig, after: Value) -> String {
    rig.declare(after);
    lines(&rig.plan().differences).join("; ")
}

#[test]
fn an_edit_of_a_setting_names_it_and_shows_no_value() {
    let site = |value: &str| {
        let settings = json!([{"name": "MODE", "value": value}, {"name": "DB", "value": "plain-marker"}]);
        json!({"location": "x", "siteConfig": {"appSettings": settings}})
    };
    let app = |value: &str| {
        let container = json!({"name": "api", "env": [{"name": "MODE", "value": value}]});
        json!({"location": "x", "template": {"containers": [container]}})
    };
    let cases = [("Microsoft.Web/sites", site as fn(&str) -> Value), ("Microsoft.App/containerApps", app)];
    for (arm_type, manifest) in cases {
        let entry = azure_native_kinds::of_arm_type(arm_type).next().unwrap();
        let mut rig = Rig::new(kind(&format!("{}/{}", entry.group, entry.kind)), manifest("old-marker"));
        rig.run(1);
        let message = edit(rig.clone(), manifest("new-marker"));
        assert!(message.contains("MODE") && !message.contains("marker"), "{message}");
        let message = edit(rig, json!({"location": "x"}));
        assert!(!message.is_empty() && !message.contains("marker"), "{message}");
    }
}

#[test]
fn free_form_settings_and_names_like_credentials_hide_their_text_and_nothing_else_does() {
    for (after, expected) in [
        (
            json!({"settings": {"script": "marker", "port": 2}}),
            r#"settings.port: 1 -> 2; settings.script: "***" -> "***""#,
        ),
        (json!({"tags": {"db_password": "marker"}}), r#"tags.db_password: "***" -> "***""#),
        (json!({"note": "Server=a;Password=marker;"}), r#"note: "old" -> "Server=a;Password=***;""#),
        (json!({"note": "0123456789abcdef0123456789abcdef"}), r#"note: "old" -> "***""#),
        (json!({"note": "new"}), r#"note: "old" -> "new""#),
    ] {
        let mut manifest =
            json!({"note": "old", "settings": {"script": "old", "port": 1}, "tags": {"db_password": "old"}});
        let rig = created(manifest.clone());
        manifest.as_object_mut().unwrap().extend(after.as_object().unwrap().clone());
        assert_eq!(edit(rig, manifest), expected);
    }
}

#[test]
fn credentials_are_cut_out_of_text() {
    for (text, expected) in [
        ("AccountName=a;AccountKey=abc+/==;Suffix=b", "AccountName=a;AccountKey=***;Suffix=b"),
        (
            "Endpoint=sb://a/;SharedAccessKeyName=n;SharedAccessKey=k",
            "Endpoint=sb://a/;SharedAccessKeyName=n;SharedAccessKey=***",
        ),
        ("https://a/b?sv=1&sig=abc%2B&se=2", "https://a/b?sv=1&sig=***&se=2"),
        ("postgres://me:hunter2@db/app", "postgres://me:***@db/app"),
        ("bad 'eyJhbGciOiJub25l.eyJzdWIiOiJ4In0.sig'", "bad '***'"),
        ("-----BEGIN RSA PRIVATE KEY-----\nMII\n-----END", "***-----END"),
    ] {
        assert_eq!(without_credentials(text), expected);
    }
}

#[test]
fn random_keys_are_cut_out_and_ids_and_codes_are_not() {
    let mut random = fastrand::Rng::with_seed(1);
    let keys = (0..1000).map(|_| (0..43).map(|_| random.alphanumeric()).chain(['=']).collect::<String>());
    let shown =
        keys.filter(|key| without_credentials(&format!("The key {key} is bad")) != "The key *** is bad");
    assert!(shown.count() <= 3);
    for text in [
        "/subscriptions/0B1f6471-1bF0-4dDa-aEc3-cB9272f09590/resourceGroups/MC_rg_aks1_westeurope/providers/Microsoft.Network/virtualNetworks/vNet1/subnets/A1",
        "ConcurrentFederatedIdentityCredentialsWritesForSingleManagedIdentity",
        "correlation ID 0b1f6471-1bf0-4dda-aec3-cb9272f09590, assignment 593a5f1b22c94e0fa1d2c3b4a5968778",
        "agentPoolProfiles[name=a].count: 1 -> 2, https://vault.example:443/secrets/a",
    ] {
        assert_eq!(without_credentials(text), text);
    }
}

#[test]
fn the_values_of_settings_are_found_at_any_depth() {
    let manifest = json!({"a": [{"name": "x", "env": [{"name": "y", "value": "one"}]}], "value": "no", "b": [{"value": "no"}]});
    assert_eq!(setting_values(&manifest), ["one"]);
}
