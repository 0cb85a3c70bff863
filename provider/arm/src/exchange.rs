//! Sends one call: token, budget, and the few repeats that are safe.

use std::sync::atomic::Ordering;

use bytes::Bytes;
use http::{
    HeaderValue, Method, StatusCode,
    header::{ACCEPT, AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, IF_MATCH},
};
use url::Url;

use crate::{
    ArmId, Client, Error,
    limiter::{Allowance, Verb},
    transport::{Answer, Failure},
};

const MAX_REDIRECTS: usize = 3;
const JSON: HeaderValue = HeaderValue::from_static("application/json");

pub(crate) struct Call<'a> {
    pub verb: Verb,
    /// What the call is about. Logs name this, since the URL may be signed.
    pub id: &'a ArmId,
    pub url: Url,
    pub body: Option<Bytes>,
    pub if_match: Option<&'a str>,
}

impl<'a> Call<'a> {
    pub fn new(verb: Verb, id: &'a ArmId, url: Url) -> Self {
        Self { verb, id, url, body: None, if_match: None }
    }

    fn method(&self) -> Method {
        match self.verb {
            Verb::Get | Verb::List | Verb::Status => Method::GET,
            Verb::Head => Method::HEAD,
            Verb::Put => Method::PUT,
            Verb::Patch => Method::PATCH,
            Verb::Delete => Method::DELETE,
            Verb::Action => Method::POST,
        }
    }

    fn is_read(&self) -> bool {
        matches!(self.method(), Method::GET | Method::HEAD)
    }

    fn request(&self, authorization: HeaderValue) -> Result<reqwest::Request, Error> {
        let mut request = reqwest::Request::new(self.method(), self.url.clone());
        *request.body_mut() = self.body.clone().map(Into::into);
        let text =
            |text: &str| HeaderValue::from_str(text).map_err(|_| Error::local("the ETag cannot be a header"));
        let headers = request.headers_mut();
        headers.insert(AUTHORIZATION, authorization);
        headers.insert(ACCEPT, JSON);
        headers.insert("x-ms-client-request-id", text(&uuid::Uuid::new_v4().to_string())?);
        if let Some(etag) = self.if_match {
            headers.insert(IF_MATCH, text(etag)?);
        }
        if self.body.is_some() {
            headers.insert(CONTENT_TYPE, JSON);
        } else if !self.is_read() {
            // Or ARM answers a POST with 411.
            headers.insert(CONTENT_LENGTH, 0.into());
        }
        Ok(request)
    }

    fn follows(&self, status: StatusCode) -> bool {
        matches!(status.as_u16(), 307 | 308) || self.is_read() && matches!(status.as_u16(), 301..=303)
    }

    fn unanswered(&self, failure: &Failure) -> Error {
        let host = self.url.host_str().unwrap_or_default();
        let was_sent = !matches!(failure, Failure::NotSent(_));
        Error::local(format_args!("{} to {host}: {failure}", self.method()))
            .with_unknown_outcome(was_sent && !self.is_read())
    }

    fn conclude(&self, answer: Answer, allowance: &Allowance) -> Result<Answer, Error> {
        let status = answer.status;
        match (!status.is_success()).then(|| Error::refused(&answer)) {
            Some(error) if error.is_throttled() => Err(allowance.throttled(error, &answer)),
            refusal => {
                allowance.served(&answer);
                let may_have_acted = !status.is_client_error() || status == StatusCode::REQUEST_TIMEOUT;
                refusal.map_or(Ok(answer), |error| {
                    Err(error.with_unknown_outcome(may_have_acted && !self.is_read()))
                })
            }
        }
    }
}

impl Client {
    /// The answer, if its status is 2xx.
    pub(crate) async fn send(&self, mut call: Call<'_>) -> Result<Answer, Error> {
        let shared = &*self.0;
        let principal =
            &shared.principals[shared.calls.fetch_add(1, Ordering::Relaxed) % shared.principals.len()];
        let allowance = shared.limiter.allowance(&shared.cloud, &principal.name, call.verb, call.id);
        let (mut refreshed, mut reconnected, mut redirects) = (false, false, 0);
        loop {
            // The token comes first: a slow sign-in would release together the calls that the budget had spaced.
            let authorization = principal.authorization(&shared.cloud).await?;
            let mut request = call.request(authorization.clone())?;
            request.headers_mut().extend(self.1.clone());
            // Only a body links to other tenants, so their outage stops no read and no deletion.
            if call.body.is_some()
                && let Some(tokens) = principal.auxiliary_authorization(&shared.cloud).await?
            {
                request.headers_mut().insert("x-ms-authorization-auxiliary", tokens);
            }
            allowance.acquire().await?;
            let result = shared.transport.send(request).await;
            self.record(&call, result.as_ref().ok());
            match result {
                Err(Failure::Broken(_)) if call.is_read() && !reconnected => reconnected = true,
                Err(failure) => return Err(call.unanswered(&failure)),
                Ok(answer) if answer.status == StatusCode::UNAUTHORIZED && !refreshed => {
                    principal.discard(&authorization);
                    refreshed = true;
                }
                Ok(answer) if call.follows(answer.status) && redirects < MAX_REDIRECTS => {
                    let target = answer.header("location").and_then(|link| call.url.join(link).ok());
                    call.url = target.and_then(|url| shared.cloud.trusted(url.as_str())).ok_or_else(|| {
                        Error::local("Azure's answer redirects outside the configured ARM host, and is not followed")
                    })?;
                    redirects += 1;
                }
                Ok(answer) => return call.conclude(answer, &allowance),
            }
        }
    }

    fn record(&self, call: &Call<'_>, answer: Option<&Answer>) {
        let (method, status) = (call.method(), answer.map(|answer| answer.status.as_u16()));
        self.0.limiter.observe(method.as_str(), call.id, status);
        tracing::debug!(
            %method,
            id = %call.id,
            poll = call.verb == Verb::Status,
            status,
            request_id = answer.and_then(|answer| answer.header("x-ms-request-id")),
            correlation_id = answer.and_then(|answer| answer.header("x-ms-correlation-request-id")),
            "called ARM"
        );
    }
}
