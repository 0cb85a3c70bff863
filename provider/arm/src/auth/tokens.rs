//! Keeps a principal's token fresh, with one sign-in at a time.

use std::{sync::Arc, time::Duration};

use azure_core::time::OffsetDateTime;
use http::HeaderValue;
use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use super::Credential;
use crate::{Cloud, Error, error::with_causes, transport::Transport};

const REFRESH_MARGIN: Duration = Duration::from_secs(300);
const SIGN_IN_TIMEOUT: Duration = Duration::from_secs(30);

/// For this long a failed sign-in answers all callers, so that a wrong secret does not flood Entra.
const FAILURE_MEMORY: Duration = Duration::from_secs(5);

pub(crate) struct Principal {
    pub name: String,
    credential: Credential,
    /// The same in the auxiliary tenants.
    auxiliaries: Vec<Principal>,
    transport: Arc<dyn Transport>,
    token: Mutex<Option<Token>>,
    /// Locked during a sign-in.
    last_failure: tokio::sync::Mutex<Option<(Instant, Error)>>,
}

#[derive(Clone)]
struct Token {
    header: HeaderValue,
    refresh_at: Instant,
    expires_at: Instant,
}

impl Principal {
    pub fn new(credential: Credential, transport: Arc<dyn Transport>) -> Self {
        let name = credential.principal();
        Self {
            name,
            credential,
            auxiliaries: Vec::new(),
            transport,
            token: Mutex::default(),
            last_failure: Default::default(),
        }
    }

    pub fn with(self, auxiliaries: Vec<Self>) -> Self {
        Self { auxiliaries, ..self }
    }

    /// The `x-ms-authorization-auxiliary` header, if there are such tenants.
    pub async fn auxiliary_authorization(&self, cloud: &Cloud) -> Result<Option<HeaderValue>, Error> {
        let mut tokens = Vec::new();
        for guest in &self.auxiliaries {
            let failed =
                |error: Error| error.noting(format!("That is for the auxiliary sign-in {}.", guest.name));
            tokens.push(Box::pin(guest.authorization(cloud)).await.map_err(failed)?.as_bytes().to_vec());
        }
        let mut header = HeaderValue::from_bytes(&tokens.join(&b", "[..])).map_err(Error::local)?;
        header.set_sensitive(true);
        Ok((!tokens.is_empty()).then_some(header))
    }

    /// The `Authorization` header. While the old token is valid, it outlasts a failing token service.
    pub async fn authorization(&self, cloud: &Cloud) -> Result<HeaderValue, Error> {
        if let Some(header) = self.held(|token| token.refresh_at) {
            return Ok(header);
        }
        let mut last_failure = match (self.last_failure.try_lock(), self.held(|token| token.expires_at)) {
            (Ok(guard), _) => guard,
            (Err(_), Some(header)) => return Ok(header),
            (Err(_), None) => self.last_failure.lock().await,
        };
        if let Some(header) = self.held(|token| token.refresh_at) {
            return Ok(header);
        }
        let error = match &*last_failure {
            Some((at, error)) if at.elapsed() < FAILURE_MEMORY => error.clone(),
            // Boxed, or every call's future would have room for a sign-in.
            _ => match Box::pin(self.sign_in(cloud)).await {
                Ok(token) => return Ok(self.token.lock().insert(token).header.clone()),
                Err(error) => last_failure.insert((Instant::now(), error)).1.clone(),
            },
        };
        self.held(|token| token.expires_at).ok_or(error)
    }

    /// Forgets a token that ARM has refused, unless another caller has replaced it already.
    pub fn discard(&self, refused: &HeaderValue) {
        self.token.lock().take_if(|token| token.header == refused);
        self.auxiliaries.iter().for_each(|guest| *guest.token.lock() = None);
    }

    fn held(&self, until: impl Fn(&Token) -> Instant) -> Option<HeaderValue> {
        self.token
            .lock()
            .as_ref()
            .filter(|token| Instant::now() < until(token))
            .map(|token| token.header.clone())
    }

    async fn sign_in(&self, cloud: &Cloud) -> Result<Token, Error> {
        let failed = |cause: &str| Error::local(format_args!("cannot get a token: {cause}"));
        let scope = format!("{}/.default", cloud.audience);
        let request = async {
            self.credential.source(cloud, Arc::clone(&self.transport))?.get_token(&[&scope], None).await
        };
        let token = timeout(SIGN_IN_TIMEOUT, request)
            .await
            .map_err(|_| failed(&format!("no answer within {} s", SIGN_IN_TIMEOUT.as_secs())))?
            .map_err(|error| failed(&with_causes(&error)).redacted(self.secret()))?;
        let mut header = HeaderValue::try_from(format!("Bearer {}", token.token.secret()))
            .ok()
            .filter(|_| !token.token.secret().is_empty())
            .ok_or_else(|| failed("the token service's answer holds none"))?;
        header.set_sensitive(true);
        let lifetime = Duration::try_from(token.expires_on - OffsetDateTime::now_utc()).unwrap_or_default();
        let expires_at = Instant::now() + lifetime;
        Ok(Token { header, refresh_at: expires_at - REFRESH_MARGIN.min(lifetime / 2), expires_at })
    }

    fn secret(&self) -> Option<&str> {
        match &self.credential {
            Credential::ClientSecret { secret, .. } => Some(secret.secret()),
            _ => None,
        }
    }
}
