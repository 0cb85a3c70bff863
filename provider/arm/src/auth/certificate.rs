//! Client certificates, and the assertions that they sign.

use std::{fmt, sync::Arc};

use async_trait::async_trait;
use aws_lc_rs::{
    digest::{SHA256, digest},
    rand::SystemRandom,
    signature::{KeyPair, RSA_PSS_SHA256, RsaKeyPair},
};
use azure_core::http::ClientMethodOptions;
use azure_identity::ClientAssertion;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use p12_keystore::{KeyStore, Pkcs12ImportPolicy};
use serde_json::json;

use super::refusal;
use crate::SetupError;

const ASSERTION_SECONDS: i64 = 600;

/// An X.509 certificate with its RSA key.
#[derive(Clone)]
pub struct Certificate {
    der: Arc<[u8]>,
    key: Arc<RsaKeyPair>,
}

impl Certificate {
    /// Reads PEM or PKCS#12, either of them as it is or in base64. The password is for PKCS#12.
    pub fn parse(data: &[u8], password: &str) -> Result<Self, SetupError> {
        let unwrapped: Vec<u8> = data.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let decoded = BASE64_STANDARD.decode(unwrapped);
        let data = decoded.as_deref().unwrap_or(data);
        if contains(data, b"-----BEGIN ") { Self::from_pem(data) } else { Self::from_pkcs12(data, password) }
    }

    fn from_pem(data: &[u8]) -> Result<Self, SetupError> {
        let blocks = pem::parse_many(data).map_err(|_| SetupError::Certificate("is not valid PEM"))?;
        let key = blocks.iter().find(|block| block.tag().ends_with("PRIVATE KEY"));
        let key = key.ok_or(SetupError::Certificate("has no private key"))?;
        if key.tag().starts_with("ENCRYPTED") || key.headers().get("Proc-Type").is_some() {
            return Err(SetupError::Certificate("has an encrypted PEM key: decrypt it, or use PKCS#12"));
        }
        let parse =
            if key.tag() == "RSA PRIVATE KEY" { RsaKeyPair::from_der } else { RsaKeyPair::from_pkcs8 };
        let chain = blocks.iter().filter(|block| block.tag() == "CERTIFICATE").map(pem::Pem::contents);
        Self::pair(parse(key.contents()).ok(), chain)
    }

    fn from_pkcs12(data: &[u8], password: &str) -> Result<Self, SetupError> {
        let store = KeyStore::from_pkcs12(data, password, Pkcs12ImportPolicy::Relaxed)
            .map_err(|_| SetupError::Certificate("is neither PEM nor PKCS#12, or its password is wrong"))?;
        let (_, chain) = store.private_key_chain().ok_or(SetupError::Certificate("has no private key"))?;
        let key = RsaKeyPair::from_pkcs8(chain.key().as_der()).ok();
        Self::pair(key, chain.certs().iter().map(p12_keystore::Certificate::as_der))
    }

    /// Chains come in any order, so the certificate is found by its public key.
    fn pair<'a>(
        key: Option<RsaKeyPair>,
        mut chain: impl Iterator<Item = &'a [u8]>,
    ) -> Result<Self, SetupError> {
        let key = key.ok_or(SetupError::Certificate("needs an RSA key of 2,048 bits or more"))?;
        let der = chain.find(|der| contains(der, key.public_key().as_ref()));
        let der = der.ok_or(SetupError::Certificate("has a private key, but no certificate for that key"))?;
        Ok(Self { der: der.into(), key: Arc::new(key) })
    }

    pub(super) fn assertion(self, client_id: String, token_url: String) -> impl ClientAssertion {
        Assertion { certificate: self, client_id, token_url }
    }

    fn thumbprint(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, &self.der))
    }
}

fn contains(data: &[u8], part: &[u8]) -> bool {
    data.windows(part.len()).any(|window| window == part)
}

impl PartialEq for Certificate {
    fn eq(&self, other: &Self) -> bool {
        self.der == other.der
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Certificate").field(&self.thumbprint()).finish()
    }
}

#[derive(Debug)]
struct Assertion {
    certificate: Certificate,
    client_id: String,
    token_url: String,
}

#[async_trait]
impl ClientAssertion for Assertion {
    async fn secret(&self, _: Option<ClientMethodOptions<'_>>) -> azure_core::Result<String> {
        let Certificate { der, key } = &self.certificate;
        let now = jiff::Timestamp::now().as_second();
        let header = json!({
            "alg": "PS256",
            "typ": "JWT",
            "x5t#S256": self.certificate.thumbprint(),
            "x5c": [BASE64_STANDARD.encode(der)],
        });
        let claims = json!({
            "aud": self.token_url,
            "iss": self.client_id,
            "sub": self.client_id,
            "jti": uuid::Uuid::new_v4().to_string(),
            "nbf": now,
            "iat": now,
            "exp": now + ASSERTION_SECONDS,
        });
        let signed = [header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let mut signature = vec![0; key.public_modulus_len()];
        key.sign(&RSA_PSS_SHA256, &SystemRandom::new(), signed.as_bytes(), &mut signature)
            .map_err(|_| refusal("cannot sign with the certificate's key"))?;
        Ok(format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature)))
    }
}
