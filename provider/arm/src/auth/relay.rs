//! Carries `azure_identity`'s requests over our own transport, with its limits and its trust store.

use std::sync::Arc;

use async_trait::async_trait;
use azure_core::http::{AsyncRawResponse, Body, HttpClient, Request, headers::Headers};
use http::{HeaderName, HeaderValue};
use serde::Deserialize;
use url::Url;

use super::refusal;
use crate::transport::{Answer, Transport};

#[derive(Debug)]
pub(super) enum Relay {
    Entra(Arc<dyn Transport>),
    /// With the endpoint that replaces the default one, which `azure_identity` has no option for.
    Metadata(Arc<dyn Transport>, Option<Url>),
}

#[derive(Default, Deserialize)]
struct EntraError {
    error: Option<String>,
    error_description: Option<String>,
}

#[async_trait]
impl HttpClient for Relay {
    async fn execute_request(&self, request: &Request) -> azure_core::Result<AsyncRawResponse> {
        let (Self::Entra(transport) | Self::Metadata(transport, _)) = self;
        let answer = transport.send(self.convert(request)?).await.map_err(refusal)?;
        let status = answer.status.as_u16();
        let body = match self {
            Self::Entra(_) if !answer.status.is_success() => return Err(entra_error(&answer)),
            Self::Entra(_) => answer.body,
            Self::Metadata(..) => with_expiry_as_text(answer),
        };
        Ok(AsyncRawResponse::from_bytes(status.into(), Headers::new(), body))
    }
}

impl Relay {
    fn convert(&self, request: &Request) -> azure_core::Result<reqwest::Request> {
        let mut url = request.url().clone();
        if let Self::Metadata(_, Some(endpoint)) = self {
            url = endpoint.clone();
            url.query_pairs_mut().extend_pairs(request.url().query_pairs());
        }
        let mut converted = reqwest::Request::new(request.method().as_str().parse().map_err(refusal)?, url);
        for (name, value) in request.headers().iter() {
            let name = HeaderName::try_from(name.as_str()).map_err(refusal)?;
            converted.headers_mut().insert(name, HeaderValue::try_from(value.as_str()).map_err(refusal)?);
        }
        if let Body::Bytes(bytes) = request.body() {
            *converted.body_mut() = Some(bytes.clone().into());
        }
        Ok(converted)
    }
}

/// `azure_identity` loses a description that has an escape in it, and Entra's hold line breaks.
fn entra_error(answer: &Answer) -> azure_core::Error {
    let EntraError { error, error_description } = answer.parse().unwrap_or_default();
    let code = error.unwrap_or_else(|| format!("the token service answered {}", answer.status));
    refusal(error_description.map_or(code.clone(), |description| format!("{code}: {description}")))
}

/// Metadata services give `expires_on` as text or as a number; `azure_identity` takes only text.
fn with_expiry_as_text(answer: Answer) -> Vec<u8> {
    match answer.json() {
        Ok(mut token) if token["expires_on"].is_number() => {
            token["expires_on"] = token["expires_on"].to_string().into();
            token.to_string().into_bytes()
        }
        _ => answer.body,
    }
}
