//! What the types make of values that they do not expect.

use azure_native_types::containerservice::{ManagedCluster, managed_cluster::network_profile::NetworkPlugin};
use serde_json::{Value, json};

fn cluster(for_provider: Value, status: Value) -> serde_json::Result<ManagedCluster> {
    serde_json::from_value(json!({"metadata": {}, "spec": {"forProvider": for_provider}, "status": status}))
}

#[test]
fn an_enum_keeps_an_unknown_value_as_it_was_spelt() {
    let unrecognized = |text: &str| NetworkPlugin::Unrecognized(text.into());
    for (text, value) in
        [("azure", NetworkPlugin::Azure), ("AZURE", unrecognized("AZURE")), ("", unrecognized(""))]
    {
        assert_eq!(serde_json::from_value::<NetworkPlugin>(json!(text)).unwrap(), value);
        assert_eq!(json!(value), text);
    }
}

#[test]
fn a_status_loses_only_what_does_not_fit() {
    let odd = json!({
        "agentPoolProfiles": [{"name": "a", "count": "three", "osType": "Plan9"}],
        "fqdn": "a.example.org",
        "maxAgentPools": 1e30,
        "powerState": "Running",
        "tags": {"a": "b", "c": 1},
        "tomorrow": true,
    });
    let status = cluster(json!({}), json!({"atProvider": odd, "pinnedId": "/a"})).unwrap().status;
    let kept = json!({"agentPoolProfiles": [{"name": "a", "osType": "Plan9"}], "fqdn": "a.example.org"});
    assert_eq!(json!(status), json!({"atProvider": kept, "pinnedId": "/a"}));
}

#[test]
fn a_spec_that_does_not_fit_is_an_error() {
    let error = cluster(json!({"networkProfile": {"podCidr": 1}}), Value::Null).unwrap_err().to_string();
    assert!(error.starts_with("networkProfile: podCidr: invalid type: integer `1`"), "{error}");
}

#[test]
fn an_empty_list_or_map_is_not_an_absent_one() {
    let empty = json!({"agentPoolProfiles": [], "tags": {}});
    assert_eq!(json!(cluster(empty.clone(), Value::Null).unwrap().spec.for_provider), empty);
}

#[test]
fn values_outputs_and_a_generated_password_read_and_write_back_the_same() {
    let password = json!({"name": "windows", "key": "password", "generate": true});
    let spec = json!({
        "forProvider": {"windowsProfile": {"adminPasswordSecretRef": password}},
        "managementPolicies": ["*"],
        "providerConfigRef": {"kind": "ClusterProviderConfig", "name": "default"},
        "valuesFrom": [{"path": "tags.owner", "configMapKeyRef": {"name": "team", "key": "owner"}}],
        "writeConfigMapToRef": {"name": "cluster"},
        "outputs": [{"key": "host", "fieldPath": "fqdn"}],
    });
    let cluster: ManagedCluster = serde_json::from_value(json!({"metadata": {}, "spec": spec})).unwrap();
    assert_eq!(json!(cluster.spec), spec);
    let profile = cluster.spec.for_provider.windows_profile.unwrap();
    let whole_literal = azure_native_types::SecretKeyRef { name: "windows".into(), key: "password".into() };
    assert_eq!(profile.admin_password_secret_ref, Some(whole_literal));
    assert_eq!(profile.admin_password_secret_ref_generate, Some(true));
}
