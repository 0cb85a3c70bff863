use std::{collections::HashMap, sync::LazyLock, time::Duration};

use aws_lc_rs::{
    digest::{SHA256, digest},
    signature::{RSA_PSS_2048_8192_SHA256, UnparsedPublicKey},
};
use base64::prelude::*;
use p12_keystore::{KeyStore, KeyStoreEntry, PrivateKey, PrivateKeyChain};
use rcgen::{CertificateParams, KeyPair};
use tokio::time::sleep;

use super::*;
use crate::environment;

/// Name, authority, ARM and audience.
const CLOUDS: [(&str, &str, &str, &str); 3] = [
    ("public", "login.microsoftonline.com", "management.azure.com", "https://management.core.windows.net/"),
    (
        "AzureUSGovernment",
        "login.microsoftonline.us",
        "management.usgovcloudapi.net",
        "https://management.core.usgovcloudapi.net",
    ),
    (
        "AzureChinaCloud",
        "login.chinacloudapi.cn",
        "management.chinacloudapi.cn",
        "https://management.core.chinacloudapi.cn",
    ),
];

static RSA: LazyLock<(KeyPair, rcgen::Certificate)> = LazyLock::new(|| self_signed(&rcgen::PKCS_RSA_SHA256));

fn self_signed(algorithm: &'static rcgen::SignatureAlgorithm) -> (KeyPair, rcgen::Certificate) {
    let key = KeyPair::generate_for(algorithm).unwrap();
    let certificate = CertificateParams::default().self_signed(&key).unwrap();
    (key, certificate)
}

fn pkcs12(password: &str) -> Vec<u8> {
    let key = PrivateKey::from_der(&RSA.0.serialize_der()).unwrap();
    let certificate = p12_keystore::Certificate::from_der(RSA.1.der()).unwrap();
    let mut store = KeyStore::new();
    store.add_entry("app", KeyStoreEntry::PrivateKeyChain(PrivateKeyChain::new("id", key, [certificate])));
    store.writer(password).encryption_iterations(1).mac_iterations(1).write().unwrap()
}

fn signed_in(cloud: &str, credential: Credential) -> (Arc<Fake>, Client) {
    let fake = Fake::new(|_| ok(in_state("Succeeded")));
    let settings =
        Settings { cloud: Cloud::named(cloud).unwrap(), credentials: vec![credential], ..settings() };
    let client = fake.client_with(settings, Arc::default());
    (fake, client)
}

fn form(encoded: &[u8]) -> HashMap<String, String> {
    url::form_urlencoded::parse(encoded).into_owned().collect()
}

fn workload(token_file: &std::path::Path) -> Credential {
    Credential::WorkloadIdentity {
        tenant_id: "tenant".into(),
        client_id: "app".into(),
        token_file: token_file.into(),
    }
}

fn tokens_used(fake: &Fake) -> Vec<String> {
    fake.calls
        .lock()
        .iter()
        .map(|seen| seen.headers["authorization"].to_str().unwrap()[7..].to_owned())
        .collect()
}

fn check_assertion(assertion: &str, token_url: &str) {
    let (signed, signature) = assertion.rsplit_once('.').unwrap();
    let decode = |part| BASE64_URL_SAFE_NO_PAD.decode(part).unwrap();
    let key = UnparsedPublicKey::new(&RSA_PSS_2048_8192_SHA256, RSA.0.public_key_raw());
    key.verify(signed.as_bytes(), &decode(signature)).unwrap();
    let parts: Vec<Value> =
        signed.split('.').map(|part| serde_json::from_slice(&decode(part)).unwrap()).collect();
    assert_eq!(parts[0]["alg"], "PS256");
    assert_eq!(parts[0]["x5t#S256"], BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, RSA.1.der())));
    assert_eq!([&parts[1]["aud"], &parts[1]["iss"], &parts[1]["sub"]], [token_url, "app", "app"]);
    assert!(parts[1]["exp"].as_i64().unwrap() > jiff::Timestamp::now().as_second());
}

#[tokio::test]
async fn every_application_credential_works_in_every_cloud() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "federated\n").unwrap();
    let certificate = Certificate::parse(&pkcs12(""), "").unwrap();
    let certified =
        Credential::ClientCertificate { tenant_id: "tenant".into(), client_id: "app".into(), certificate };
    for (cloud, authority, arm, audience) in CLOUDS {
        let token_url = format!("https://{authority}/tenant/oauth2/v2.0/token");
        let mut forms = Vec::new();
        for credential in [secret_of("app"), workload(file.path()), certified.clone()] {
            let (fake, client) = signed_in(cloud, credential);
            get(&client).await.unwrap();
            let sign_in = &fake.sign_ins.lock()[0];
            let sent = form(&sign_in.body);
            assert_eq!(sign_in.url.as_str(), token_url);
            assert_eq!([&sent["scope"], &sent["client_id"]], [&format!("{audience}/.default"), "app"]);
            assert_eq!(fake.calls.lock()[0].url.host_str(), Some(arm));
            assert_eq!(tokens_used(&fake), ["token-1"]);
            forms.push(sent);
        }
        assert_eq!([&forms[0]["client_secret"], &forms[1]["client_assertion"]], [CLIENT_SECRET, "federated"]);
        check_assertion(&forms[2]["client_assertion"], &token_url);
    }
}

#[tokio::test]
async fn a_managed_identity_works_in_every_cloud() {
    let expiry = jiff::Timestamp::now().as_second() + 3600;
    for (cloud, _, _, audience) in CLOUDS {
        for (client_id, expires_on) in
            [(None, json!(expiry)), (Some("app".to_owned()), json!(expiry.to_string()))]
        {
            let endpoint = Some("http://127.0.0.1:1/token".parse().unwrap());
            let (fake, client) =
                signed_in(cloud, Credential::ManagedIdentity { client_id: client_id.clone(), endpoint });
            let token = json!({"access_token": "msi", "expires_on": expires_on, "token_type": "Bearer", "resource": ""});
            *fake.tokens.lock() = Box::new(move |_| ok(token.clone()));
            get(&client).await.unwrap();
            let sign_in = &fake.sign_ins.lock()[0];
            let query = form(sign_in.url.query().unwrap().as_bytes());
            assert!(sign_in.url.as_str().starts_with("http://127.0.0.1:1/token?"));
            assert_eq!((query["resource"].as_str(), query.get("client_id")), (audience, client_id.as_ref()));
            assert_eq!(sign_in.headers["metadata"], "true");
            assert_eq!(tokens_used(&fake), ["msi"]);
        }
    }
}

#[test]
fn a_certificate_is_read_however_it_was_saved() {
    let (key, certificate) = (RSA.0.serialize_pem(), RSA.1.pem());
    let (other_key, other) = self_signed(&rcgen::PKCS_ECDSA_P256_SHA256);
    let pem = format!("{key}{certificate}");
    let expected = Certificate::parse(pem.as_bytes(), "").unwrap();
    let wrapped =
        BASE64_STANDARD.encode(pkcs12("pass")).into_bytes().chunks(76).collect::<Vec<_>>().join(&b'\n');
    let messy = format!("\u{feff}Bag Attributes\n{}{certificate}{key}", other.pem()).replace('\n', "\r\n");
    for data in [pkcs12("pass"), wrapped, BASE64_STANDARD.encode(&pem).into(), messy.into()] {
        assert_eq!(Certificate::parse(&data, "pass").unwrap(), expected);
    }
    for (data, problem) in [
        (pkcs12("other"), "password is wrong"),
        (Vec::new(), "neither PEM nor PKCS#12"),
        (certificate.into(), "has no private key"),
        (format!("{key}{}", other.pem()).into(), "no certificate for that key"),
        (format!("{}{}", other_key.serialize_pem(), other.pem()).into(), "needs an RSA key"),
        (pem.replace("PRIVATE KEY", "ENCRYPTED PRIVATE KEY").into(), "encrypted PEM key"),
    ] {
        let error = Certificate::parse(&data, "pass").unwrap_err().to_string();
        assert!(error.contains(problem), "{error}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_token_is_renewed_early_with_the_rotated_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (fake, client) = signed_in("public", workload(file.path()));
    for assertion in ["first", "unread", "rotated"] {
        std::fs::write(&file, assertion).unwrap();
        get(&client).await.unwrap();
        sleep(Duration::from_secs(1700)).await;
    }
    assert_eq!(tokens_used(&fake), ["token-1", "token-1", "token-2"]);
    assert_eq!(form(&fake.sign_ins.lock()[1].body)["client_assertion"], "rotated");
}

#[tokio::test]
async fn a_refused_token_is_replaced_once() {
    let expired = || refusal(401, "ExpiredAuthenticationToken");
    let fake = Fake::scripted([expired(), ok(in_state("Succeeded")), expired(), expired()]);
    let client = fake.client();
    put(&client).await.unwrap();
    assert_eq!(put(&client).await.unwrap_err().status(), Some(401));
    assert_eq!(tokens_used(&fake), ["token-1", "token-2", "token-2", "token-3"]);
}

#[tokio::test(start_paused = true)]
async fn a_failing_token_service_is_asked_seldom_and_outlasted_by_a_valid_token() {
    let (fake, client) = signed_in("public", secret_of("app"));
    get(&client).await.unwrap();
    let description = format!("AADSTS7000215: {CLIENT_SECRET} is wrong.\r\nTrace ID: 1");
    let body = json!({"error": "invalid_client", "error_description": description});
    *fake.tokens.lock() = Box::new(move |_| reply(401, &[], body.clone()));
    sleep(Duration::from_secs(3400)).await;
    get(&client).await.unwrap();
    sleep(Duration::from_secs(300)).await;
    for _ in 0..10 {
        let error = put(&client).await.unwrap_err();
        assert!(error.to_string().contains("invalid_client: AADSTS7000215: *** is wrong."), "{error}");
        assert!(!error.outcome_unknown() && !format!("{error:?}").contains(CLIENT_SECRET));
    }
    assert_eq!(fake.sign_ins.lock().len(), 3);
}

fn variables(set: &'static [(&str, &str)]) -> impl Fn(&str) -> Option<String> {
    move |name| {
        set.iter().find(|(key, _)| format!("AZURE_{key}") == name).map(|(_, value)| (*value).to_owned())
    }
}

#[test]
fn the_environment_chooses_a_managed_identity_only_by_name() {
    let chosen = |set| environment::credential(&variables(set));
    const IDS: [(&str, &str); 2] = [("TENANT_ID", "tenant"), ("CLIENT_ID", "app")];
    assert_eq!(chosen(&IDS).unwrap(), None);
    assert_eq!(chosen(&[IDS[0], IDS[1], ("CLIENT_SECRET", CLIENT_SECRET)]).unwrap(), Some(secret_of("app")));
    assert_eq!(
        chosen(&[IDS[0], IDS[1], ("FEDERATED_TOKEN_FILE", "/t")]).unwrap(),
        Some(workload("/t".as_ref()))
    );
    let managed = chosen(&[("TOKEN_CREDENTIALS", "ManagedIdentityCredential")]).unwrap();
    assert_eq!(managed, Some(Credential::ManagedIdentity { client_id: None, endpoint: None }));
    let error = chosen(&[("CLIENT_SECRET", CLIENT_SECRET)]).unwrap_err().to_string();
    assert_eq!(error, "AZURE_CLIENT_SECRET needs AZURE_TENANT_ID and AZURE_CLIENT_ID");
}

#[test]
fn the_environment_or_the_cli_chooses_the_cloud() {
    let chosen =
        |set, of_cli: Option<&str>| environment::cloud(&variables(set), of_cli.map(str::to_owned)).unwrap();
    let china = Cloud::named("china").unwrap();
    assert_eq!(chosen(&[], None), Cloud::named("AzureCloud").unwrap());
    assert_eq!(chosen(&[], Some("AzureChinaCloud")), china);
    assert_eq!(chosen(&[("ENVIRONMENT", "china")], Some("AzureCloud")), china);
    assert_eq!(chosen(&[("AUTHORITY_HOST", "login.chinacloudapi.cn")], None), china);
}
