//! One HTTP exchange, bounded in time and size.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, Weak},
    time::Duration,
};

use async_trait::async_trait;
use azure_native_json::Value;
use http::{HeaderMap, StatusCode};
use parking_lot::Mutex;
use reqwest::Request;
use serde::{Deserialize, de::DeserializeOwned};

use crate::{Error, SetupError, census::Census, error::with_causes};

/// Twice what ARM lets a resource provider answer.
pub(crate) const MAX_ANSWER_BYTES: usize = 16 << 20;

/// ARM gives a resource provider 60 s, and then answers 504 itself.
const CALL_TIMEOUT: Duration = Duration::from_secs(75);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_RETRY_AFTER: Duration = Duration::from_secs(3600);

pub(crate) struct Answer {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok().filter(|value| !value.is_empty())
    }

    pub fn retry_after(&self) -> Option<Duration> {
        let number = |name| self.header(name)?.parse().ok();
        let precise = number("retry-after-ms").or_else(|| number("x-ms-retry-after-ms"));
        let wait =
            precise.map(Duration::from_millis).or_else(|| number("retry-after").map(Duration::from_secs));
        wait.or_else(|| self.time_until_retry_date()).map(|wait| wait.min(MAX_RETRY_AFTER))
    }

    fn time_until_retry_date(&self) -> Option<Duration> {
        let parser = jiff::fmt::rfc2822::DateTimeParser::new();
        let date = parser.parse_timestamp(self.header("retry-after")?).ok()?;
        jiff::Timestamp::now().duration_until(date).try_into().ok()
    }

    /// The body; null if it is empty.
    pub fn json(&self) -> Result<Value, Error> {
        if self.body.trim_ascii().is_empty() { Ok(Value::Null) } else { self.parse() }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        Census::RESOURCE.admit(&self.body, || parse(&String::from_utf8_lossy(&self.body)))
    }
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    // serde's own message can quote the body, which can hold a secret.
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        Error::local(format_args!("Azure's answer is not the expected JSON, at line {line}, column {column}"))
    })
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("cannot connect: {0}")]
    NotSent(String),
    #[error("the connection broke: {0}")]
    Broken(String),
    #[error("no answer within {} s", CALL_TIMEOUT.as_secs())]
    TimedOut,
    #[error("the answer is larger than the limit of {} MiB", MAX_ANSWER_BYTES >> 20)]
    TooLarge,
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let failure = if error.is_connect() || error.is_builder() { Self::NotSent } else { Self::Broken };
        failure(with_causes(&error.without_url()))
    }
}

#[async_trait]
pub(crate) trait Transport: fmt::Debug + Send + Sync {
    async fn execute(&self, request: Request) -> Result<Answer, Failure>;

    async fn send(&self, request: Request) -> Result<Answer, Failure> {
        tokio::time::timeout(CALL_TIMEOUT, self.execute(request)).await.unwrap_or(Err(Failure::TimedOut))
    }
}

#[async_trait]
impl Transport for reqwest::Client {
    async fn execute(&self, request: Request) -> Result<Answer, Failure> {
        let mut response = reqwest::Client::execute(self, request).await?;
        let announced = response.content_length().unwrap_or(0);
        if announced > MAX_ANSWER_BYTES as u64 {
            return Err(Failure::TooLarge);
        }
        let mut body = Vec::with_capacity(announced as usize);
        while let Some(chunk) = response.chunk().await? {
            if body.len() + chunk.len() > MAX_ANSWER_BYTES {
                return Err(Failure::TooLarge);
            }
            body.extend_from_slice(&chunk);
        }
        Ok(Answer { status: response.status(), headers: std::mem::take(response.headers_mut()), body })
    }
}

/// What tells one HTTP client from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Route {
    pub ca_bundle: Option<String>,
    /// Ignores `HTTPS_PROXY` and the like: a proxy cannot reach our loopback or our metadata service.
    pub direct: bool,
}

impl Route {
    /// A client, with its connections and trust store, shared by all who have this route.
    pub fn transport(self) -> Result<Arc<dyn Transport>, SetupError> {
        static CLIENTS: Mutex<BTreeMap<Route, Weak<reqwest::Client>>> = Mutex::new(BTreeMap::new());
        let mut clients = CLIENTS.lock();
        if let Some(client) = clients.get(&self).and_then(Weak::upgrade) {
            return Ok(client);
        }
        let client = Arc::new(self.build()?);
        clients.retain(|_, client| client.strong_count() > 0);
        clients.insert(self, Arc::downgrade(&client));
        Ok(client)
    }

    fn build(&self) -> Result<reqwest::Client, SetupError> {
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("provider-azure-native/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .pool_max_idle_per_host(64)
            .http2_keep_alive_interval(Duration::from_secs(30));
        if self.direct {
            builder = builder.no_proxy();
        }
        if let Some(bundle) = &self.ca_bundle {
            let roots =
                reqwest::Certificate::from_pem_bundle(bundle.trim_start_matches('\u{feff}').as_bytes());
            builder = builder
                .tls_certs_merge(roots.ok().filter(|roots| !roots.is_empty()).ok_or(SetupError::CaBundle)?);
        }
        builder.build().map_err(|error| SetupError::Tls(with_causes(&error)))
    }
}
