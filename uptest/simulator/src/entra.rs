//! Entra's token endpoint, and the check of bearer tokens.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use serde_json::json;
use uuid::Uuid;

use crate::reply::{Refusal, Reply};

pub const TENANT_ID: &str = "11111111-1111-4111-8111-111111111111";
pub const CLIENT_ID: &str = "22222222-2222-4222-8222-222222222222";
pub const CLIENT_SECRET: &str = "simulated-secret-of-the-client";

const LIFETIME: Duration = Duration::from_secs(3599);

/// A service principal. It may do anything in every subscription, or nothing in any.
#[derive(Clone, Debug)]
pub struct Principal {
    pub client_id: String,
    /// Also accepted as a `client_assertion`, where it stands for a federated token.
    pub client_secret: String,
}

struct Token {
    client_id: String,
    expires: Instant,
}

pub struct Entra {
    secrets: HashMap<String, String>,
    tokens: HashMap<String, Token>,
    pub without_rights: HashSet<String>,
}

impl Entra {
    pub fn new() -> Self {
        Self {
            secrets: [(CLIENT_ID.into(), CLIENT_SECRET.into())].into(),
            tokens: HashMap::new(),
            without_rights: HashSet::new(),
        }
    }

    pub fn add_principal(&mut self) -> Principal {
        let client_secret = format!("{}-{}", crate::SECRET_MARKER, Uuid::new_v4());
        let principal = Principal { client_id: Uuid::new_v4().to_string(), client_secret };
        self.secrets.insert(principal.client_id.clone(), principal.client_secret.clone());
        principal
    }

    pub fn expire_tokens(&mut self, client_id: &str) {
        let theirs = self.tokens.values_mut().filter(|token| token.client_id == client_id);
        theirs.for_each(|token| token.expires = Instant::now());
    }

    pub fn sign_in(&mut self, tenant: &str, form: &[u8]) -> Reply {
        let form: HashMap<_, _> = url::form_urlencoded::parse(form).collect();
        let field = |name: &str| form.get(name).map(AsRef::as_ref);
        let client_id = field("client_id").unwrap_or_default();
        if !tenant.eq_ignore_ascii_case(TENANT_ID) {
            return refuse(400, "invalid_request", 90002, "There is no such tenant.");
        }
        if field("grant_type") != Some("client_credentials") {
            return refuse(400, "unsupported_grant_type", 70003, "Only client credentials are granted.");
        }
        if !field("scope").is_some_and(|scope| scope.split(' ').any(|it| it.ends_with("/.default"))) {
            return refuse(400, "invalid_scope", 1_002_012, "The scope must end in /.default.");
        }
        let Some(secret) = self.secrets.get(client_id) else {
            return refuse(400, "unauthorized_client", 700_016, "There is no such application.");
        };
        if field("client_secret").or(field("client_assertion")) != Some(secret) {
            return refuse(401, "invalid_client", 7_000_215, "The client secret is wrong.");
        }
        let token = format!("{}-token-{}", crate::SECRET_MARKER, Uuid::new_v4());
        let seconds = LIFETIME.as_secs();
        let answer = json!({"token_type": "Bearer", "access_token": token, "expires_in": seconds, "ext_expires_in": seconds});
        self.tokens.insert(token, Token { client_id: client_id.into(), expires: Instant::now() + LIFETIME });
        Reply::json(200, &answer)
    }

    pub fn check(&self, authorization: Option<&str>) -> Result<(), Refusal> {
        let Some(token) = authorization.and_then(|header| header.strip_prefix("Bearer ")) else {
            return Err(Refusal::new(401, "AuthenticationFailed", "There is no bearer token."));
        };
        match self.tokens.get(token) {
            Some(token) if self.without_rights.contains(&token.client_id) => {
                Err(Refusal::new(403, "AuthorizationFailed", "The client has no role here."))
            }
            Some(token) if Instant::now() < token.expires => Ok(()),
            Some(_) => Err(Refusal::new(401, "ExpiredAuthenticationToken", "The access token has expired.")),
            None => Err(Refusal::new(401, "InvalidAuthenticationToken", "The access token is not known.")),
        }
    }
}

/// Microsoft's libraries ask for this before they sign in. Every authority leads to the one tenant.
pub fn discovery(url: &str, authority: &str) -> Reply {
    let endpoint = |name| format!("{url}/{TENANT_ID}/oauth2/v2.0/{name}");
    let (token, authorize, issuer) = (endpoint("token"), endpoint("authorize"), format!("{url}{authority}"));
    Reply::json(200, &json!({"token_endpoint": token, "authorization_endpoint": authorize, "issuer": issuer}))
}

fn refuse(status: u16, error: &str, code: u32, text: &str) -> Reply {
    let description = format!("AADSTS{code}: {text}");
    Reply::json(status, &json!({"error": error, "error_description": description, "error_codes": [code]}))
}
