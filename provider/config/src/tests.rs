//! No test here signs in: `connect` makes no call.

use std::sync::Arc;

use azure_native_arm::{Cloud, Credential};
use azure_native_catalog::{Kind, KindName};
use serde_json::{Value, json};

use crate::*;

const MARKER: &str = "marker-secret";
const TRUSTING: Trust = Trust { namespaced_configs: true };
const WARY: Trust = Trust { namespaced_configs: false };

/// A config that takes a Secret, with these fields laid over it.
fn spec(fields: Value) -> ConfigSpec {
    let mut spec =
        json!({"credentials": {"source": "Secret", "secretRef": {"name": "azure", "key": "json"}}});
    spec.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    serde_json::from_value(spec).unwrap()
}

fn of_source(source: &str) -> ConfigSpec {
    spec(
        json!({"credentials": {"source": source}, "subscriptionID": "sub", "tenantID": "tenant", "clientID": "app"}),
    )
}

fn principal(client_id: &str) -> Value {
    json!({"subscriptionId": "sub", "tenantId": "tenant", "clientId": client_id, "clientSecret": MARKER})
}

fn with_secret(client_id: &str) -> Credential {
    Credential::ClientSecret {
        tenant_id: "tenant".into(),
        client_id: client_id.into(),
        secret: MARKER.into(),
    }
}

fn credentials(spec: &ConfigSpec, secret: impl AsRef<[u8]>) -> Vec<Credential> {
    spec.accounts(Some(secret.as_ref())).unwrap().into_iter().map(|account| account.credential).collect()
}

#[test]
fn the_secret_is_read_however_it_was_saved() {
    let text = format!("{:#}", principal("app"));
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut with_more = principal("app");
    with_more["resourceManagerEndpointUrl"] = json!("https://other.example");
    with_more["clientCertificate"] = json!("");
    for secret in [text.into_bytes(), windows.into_bytes(), utf16, with_more.to_string().into_bytes()] {
        assert_eq!(credentials(&spec(json!({})), secret), [with_secret("app")]);
    }
}

#[test]
fn an_array_gives_several_principals_and_the_spec_wins() {
    let two = json!([principal("a"), principal("b")]).to_string();
    assert_eq!(credentials(&spec(json!({})), &two), [with_secret("a"), with_secret("b")]);

    let spec = spec(json!({"subscriptionID": "mine", "clientID": "app", "tenantID": ""}));
    let accounts = spec.accounts(Some(two.as_bytes())).unwrap();
    assert_eq!(
        (accounts[0].subscription_id.as_str(), &accounts[0].credential),
        ("mine", &with_secret("app"))
    );
    assert!(!format!("{accounts:?}").contains(MARKER));
}

#[test]
fn bad_credentials_are_named_and_never_quoted() {
    let with = |key: &str, value: Value| {
        let mut principal = principal("app");
        principal[key] = value;
        principal
    };
    for (secret, expected) in [
        (format!("{{\n\"clientSecret\": {MARKER}}}"), "not JSON, at line 2"),
        (json!(MARKER).to_string(), "must be an object"),
        (with("clientSecret", json!([MARKER])).to_string(), "must be an object"),
        (with("clientSecret", Value::Null).to_string(), "clientSecret or clientCertificate"),
        (with("clientCertificate", json!(MARKER)).to_string(), "neither PEM nor PKCS#12"),
        (
            with("tenantId", json!(format!("{MARKER}/.."))).to_string(),
            "tenantId in the credentials, may hold only",
        ),
        (with("subscriptionId", json!("..")).to_string(), "subscriptionId in the credentials, may hold only"),
        (with("subscriptionId", json!("")).to_string(), "subscriptionId in the credentials, is required"),
        (
            json!([principal("a"), with("subscriptionId", json!("other"))]).to_string(),
            "several subscriptions",
        ),
        ("[]".to_owned(), "empty array"),
        (" ".repeat(2 << 20), "limit of 1 MiB"),
    ] {
        let error = spec(json!({})).connect(None, Some(secret.as_bytes()), WARY, Arc::default()).unwrap_err();
        assert!(error.to_string().contains(expected) && !format!("{error:?}").contains(MARKER), "{error}");
    }
}

#[test]
fn each_source_gives_its_credential() {
    let mut federated = of_source("OIDCTokenFile");
    federated.oidc_token_file_path = Some("/token".into());
    let (tenant_id, client_id) = ("tenant".to_owned(), "app".to_owned());
    let expected = Credential::WorkloadIdentity { tenant_id, client_id, token_file: "/token".into() };
    assert_eq!(credentials(&federated, ""), [expected]);

    let mut managed = of_source("UserAssignedManagedIdentity");
    managed.msi_endpoint = Some("http://127.0.0.1:1/token".into());
    let endpoint = "http://127.0.0.1:1/token".parse().ok();
    assert_eq!(
        credentials(&managed, ""),
        [Credential::ManagedIdentity { client_id: Some("app".into()), endpoint }]
    );

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, principal("app").to_string()).unwrap();
    let from_file = spec(json!({"credentials": {"source": "Filesystem", "fs": {"path": file.path()}}}));
    assert_eq!(credentials(&from_file, ""), [with_secret("app")]);
}

#[test]
fn endpoints_replace_those_of_the_environment() {
    let cloud =
        spec(json!({"environment": "china", "endpoints": {"resourceManager": "https://arm.example"}}))
            .cloud();
    let resource_manager = "https://arm.example".parse().unwrap();
    assert_eq!(cloud.unwrap(), Cloud { resource_manager, ..Cloud::named("china").unwrap() });
    let closed = spec(json!({"environment": "german"})).cloud().unwrap_err();
    assert!(closed.to_string().contains("use public, usgovernment or china"));
}

#[test]
fn a_namespaced_config_keeps_to_its_own_secret_unless_trusted() {
    let sources = [
        "Filesystem",
        "Environment",
        "OIDCTokenFile",
        "Upbound",
        "SystemAssignedManagedIdentity",
        "UserAssignedManagedIdentity",
    ];
    let fields = [
        json!({"credentials": {"source": "Secret", "secretRef": {"namespace": "other", "name": "a", "key": "k"}}}),
        json!({"endpoints": {"resourceManager": "https://arm.example"}}),
        json!({"endpoints": {"authority": "https://login.example"}}),
        json!({"endpoints": {"audience": "https://vault.example"}}),
        json!({"endpoints": {"caBundle": "pem"}}),
        json!({"msiEndpoint": "http://127.0.0.1:1"}),
        json!({"oidcTokenFilePath": "/token"}),
    ];
    let secret = principal("app").to_string();
    for spec in sources.map(of_source).into_iter().chain(fields.map(spec)) {
        assert!(matches!(spec.secret(Some("team"), WARY), Err(Error::Untrusted(_))), "{spec:?}");
        let connection = spec.connect(Some("team"), Some(secret.as_bytes()), WARY, Arc::default());
        assert!(matches!(connection, Err(Error::Untrusted(_))), "{spec:?}");
        spec.secret(Some("team"), TRUSTING).unwrap();
    }
    let own = spec(json!({"environment": "china"}));
    assert_eq!(own.secret(Some("team"), WARY).unwrap().unwrap().namespace, "team");
    assert_eq!(
        own.secret(None, WARY).unwrap_err().to_string(),
        "spec.credentials.secretRef.namespace is required"
    );
}

fn rules_for(kind: &str, rule: Value) -> Result<usize, String> {
    let kind: &Kind = azure_native_kinds::find(&KindName::new("network", kind)).unwrap();
    let rules = spec(json!({"diff": {"rules": [rule]}})).rules_for(kind);
    rules.map(|rules| rules.len()).map_err(|error| error.to_string())
}

#[test]
fn a_rule_applies_to_the_kinds_that_it_covers_and_that_have_its_path() {
    let rule = |kinds: &[&str]| json!({"kinds": kinds, "path": "tags.cost-*", "compare": "Ignore"});
    let crd_name = "virtualnetworks.network.azurenative.m.crossplane.io";
    for kinds in [&[][..], &["VirtualNetwork"], &["network/VirtualNetwork"], &[crd_name], &["*.network.*"]] {
        assert_eq!(rules_for("VirtualNetwork", rule(kinds)), Ok(1), "{kinds:?}");
        assert_eq!(rules_for("Subnet", rule(kinds)), Ok(0), "{kinds:?}");
    }
    assert_eq!(rules_for("VirtualNetwork", rule(&["ResourceGroup", "*.storage.*"])), Ok(0));
}

#[test]
fn a_misspelt_rule_is_an_error() {
    for (kind, path, expected) in [
        ("VirtualNetwork", "tag.a", "did you mean `tags.a`?"),
        ("VirtualNetwrk", "tags.a", "did you mean `VirtualNetwork`?"),
        ("VirtualNetwork", "tags[", "spec.diff.rules[0]"),
    ] {
        let error = rules_for("VirtualNetwork", json!({"kinds": [kind], "path": path, "compare": "Ignore"}));
        assert!(error.as_ref().unwrap_err().contains(expected), "{error:?}");
    }
}

#[test]
fn the_crds_and_usages_have_crossplanes_shape() {
    let crds = serde_json::to_value(crds()).unwrap();
    let scopes: Vec<_> =
        (0..3).map(|at| json!([crds[at]["spec"]["names"]["kind"], crds[at]["spec"]["scope"]])).collect();
    let expected = json!([
        ["ClusterProviderConfig", "Cluster"],
        ["ProviderConfig", "Namespaced"],
        ["ProviderConfigUsage", "Namespaced"]
    ]);
    assert_eq!(json!(scopes), expected);
    let schema = &crds[2]["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    assert_eq!(schema["required"], json!(["providerConfigRef", "resourceRef"]));

    let usage = serde_json::to_value(ProviderConfigUsage::default()).unwrap();
    assert_eq!(
        [&usage["apiVersion"], &usage["kind"]],
        ["azurenative.m.crossplane.io/v1beta1", "ProviderConfigUsage"]
    );
    assert_eq!(serde_json::from_value::<ProviderConfigUsage>(usage).unwrap(), ProviderConfigUsage::default());
}
