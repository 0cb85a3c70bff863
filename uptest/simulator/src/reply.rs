//! Answers, and ARM's errors.

use std::time::Duration;

use azure_native_catalog::InvalidId;
use bytes::Bytes;
use serde_json::{Value, json};

/// An error in ARM's shape.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{status} {code}: {message}")]
pub struct Refusal {
    pub status: u16,
    pub code: String,
    pub message: String,
    details: Vec<Value>,
    retry_after: Option<u64>,
}

impl Refusal {
    pub fn new(status: u16, code: impl Into<String>, message: impl Into<String>) -> Self {
        Self { status, code: code.into(), message: message.into(), details: Vec::new(), retry_after: None }
    }

    #[must_use]
    pub fn with_detail(mut self, code: &str, target: &str) -> Self {
        self.details.push(json!({"code": code, "target": target, "message": self.message}));
        self
    }

    #[must_use]
    pub fn with_retry_after(self, seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }

    pub(crate) fn not_found(id: &str) -> Self {
        Self::new(404, "ResourceNotFound", format!("There is no resource {id}."))
    }

    pub(crate) fn not_allowed(method: &str, path: &str) -> Self {
        Self::new(405, "MethodNotAllowed", format!("{path} does not take {method}."))
    }

    /// What stands under `error` in a body.
    pub(crate) fn to_json(&self) -> Value {
        json!({"code": self.code, "message": self.message, "details": self.details})
    }
}

impl From<InvalidId> for Refusal {
    fn from(cause: InvalidId) -> Self {
        Self::new(400, "InvalidResourceId", cause.to_string())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Bytes,
    /// The error's code, for the log.
    pub code: Option<String>,
    /// How long to keep the client waiting.
    pub delay: Duration,
}

impl Reply {
    pub fn empty(status: u16) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn bytes(status: u16, body: impl Into<Bytes>) -> Self {
        Self { body: body.into(), ..Self::empty(status) }
    }

    pub fn json(status: u16, body: &Value) -> Self {
        let body = serde_json::to_vec(body).expect("a JSON value has only string keys");
        Self::bytes(status, body).header("content-type", "application/json; charset=utf-8")
    }

    pub fn header(self, name: &'static str, value: impl ToString) -> Self {
        self.optional_header(name, Some(value))
    }

    pub fn optional_header(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.headers.extend(value.map(|value| (name, value.to_string())));
        self
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        let reply = Self::json(refusal.status, &json!({"error": refusal.to_json()}));
        Self { code: Some(refusal.code), ..reply }.optional_header("retry-after", refusal.retry_after)
    }
}
