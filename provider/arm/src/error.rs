//! Why a call failed, and what the caller may conclude from it.

use std::{fmt, time::Duration};

use azure_native_operation::is_one_of;
use http::StatusCode;

use crate::{fault::Fault, transport::Answer};

/// Conditions and events have size limits, and some of Azure's messages run to pages.
const MAX_TEXT_CHARS: usize = 2000;

/// 404s that say nothing about the resource.
const NOT_ABSENCE: [&str; 10] = [
    "SubscriptionNotFound",
    "InvalidSubscriptionId",
    "MissingSubscription",
    "TenantNotFound",
    "InvalidResourceType",
    "InvalidResourceNamespace",
    "InvalidApiVersionParameter",
    "NoRegisteredProviderFound",
    "ResourceTypeNotSupported",
    "DisallowedProvider",
];

const UNREGISTERED: [&str; 4] = [
    "MissingSubscriptionRegistration",
    "MissingRegistrationForResourceProvider",
    "SubscriptionNotRegistered",
    "Subscription Not Registered",
];

const LACKS_A_RIGHT: [&str; 2] = ["AuthorizationFailed", "LinkedAuthorizationFailed"];
const GRANT_IT: &str =
    "Assign the signed-in identity a role that allows this; Azure can take ten minutes to honour it.";

const BUSY_CODES: [&str; 8] = [
    "ManagedEnvironmentNotProvisioned",
    "StorageProvisioningStateNotSucceeded",
    "RetryableError",
    "RetryableErrorDueToAnotherOperation",
    "ReferencedResourceNotProvisioned",
    "StorageAccountIsNotProvisioned",
    "NamespaceInTransition",
    "ConcurrentFederatedIdentityCredentialsWritesForSingleManagedIdentity",
];

/// For providers whose code is only `Conflict`, `OperationNotAllowed` or `429`. Matched without case or spaces.
const BUSY_PHRASES: [&str; 4] = ["inprogress", "isbusy", "exclusivelock", "anotheroperation"];

/// A client could not be made. No message quotes a secret.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SetupError {
    #[error("unknown Azure environment {0:?}: use public, usgovernment or china")]
    UnknownCloud(String),
    #[error("the {name} endpoint {problem}")]
    Endpoint { name: &'static str, problem: &'static str },
    #[error("the CA bundle holds no readable PEM certificate")]
    CaBundle,
    #[error("cannot set up TLS: {0}")]
    Tls(String),
    #[error("the client certificate {0}")]
    Certificate(&'static str),
    #[error("{0}")]
    Credential(String),
}

#[derive(Clone, Debug)]
pub struct Error(Box<Inner>);

#[derive(Clone, Debug, Default)]
struct Inner {
    fault: Fault,
    details: Vec<Fault>,
    status: Option<StatusCode>,
    correlation_id: Option<String>,
    retry_after: Option<Duration>,
    outcome_unknown: bool,
    deferred: bool,
    registering: bool,
}

impl Error {
    /// A failure that is not one of ARM's answers.
    pub(crate) fn local(message: impl fmt::Display) -> Self {
        let fault = Fault { message: Some(without_queries(&message.to_string())), ..Fault::default() };
        Self(Box::new(Inner { fault, ..Inner::default() }))
    }

    pub(crate) fn deferred(budget: &str, retry_after: Duration) -> Self {
        let mut error = Self::local(format_args!("waiting to stay under Azure's rate limit for {budget}"));
        error.0.deferred = true;
        error.retrying_after(Some(retry_after))
    }

    /// An answer with an error status.
    pub(crate) fn refused(answer: &Answer) -> Self {
        // A proxy's page of HTML says no more than its status does.
        let mut error = Self::reported(answer, &answer.json().unwrap_or_default());
        let fault = &mut error.0.fault;
        fault.code = fault.code.take().or_else(|| answer.header("x-ms-error-code").map(str::to_owned));
        fault.message.get_or_insert_with(|| format!("Azure answered {}", answer.status));
        error.0.status = Some(answer.status);
        if error.has_code(&LACKS_A_RIGHT) {
            error = error.noting(GRANT_IT.to_owned());
        }
        error.retrying_after(answer.retry_after())
    }

    /// A successful answer whose body says that an operation ended in `state`.
    pub(crate) fn failed(answer: &Answer, body: &azure_native_json::Value, state: &str) -> Self {
        let mut error = Self::reported(answer, body);
        error.0.fault.code.get_or_insert_with(|| state.to_owned());
        error
            .0
            .fault
            .message
            .get_or_insert_with(|| format!("the operation ended as {state}, with no reason"));
        error
    }

    /// A successful answer to a read, whose body is something else than the resource.
    pub(crate) fn no_resource(answer: &Answer, body: &azure_native_json::Value) -> Self {
        Self::reported(answer, body)
            .noting(format!("Azure answered {}, but not with the resource.", answer.status))
    }

    fn reported(answer: &Answer, body: &azure_native_json::Value) -> Self {
        let (mut fault, mut details) = Fault::read(body);
        for fault in details.iter_mut().chain([&mut fault]) {
            fault.message = fault.message.as_deref().map(without_queries);
        }
        let correlation_id = answer.header("x-ms-correlation-request-id").map(str::to_owned);
        Self(Box::new(Inner { fault, details, correlation_id, ..Inner::default() }))
    }

    pub(crate) fn retrying_after(mut self, wait: Option<Duration>) -> Self {
        self.0.retry_after = wait;
        self
    }

    pub(crate) fn with_unknown_outcome(mut self, unknown: bool) -> Self {
        self.0.outcome_unknown = unknown;
        self
    }

    #[must_use]
    pub fn noting(mut self, note: String) -> Self {
        self.0.details.push(Fault { message: Some(note), ..Fault::default() });
        self
    }

    pub(crate) fn while_registering(mut self) -> Self {
        self.0.registering = true;
        self.noting("The resource provider is being registered.".to_owned())
    }

    /// This error with each of `secrets` masked: Azure's messages can quote a request's values.
    #[must_use]
    pub fn redacted<'a>(mut self, secrets: impl IntoIterator<Item = &'a str>) -> Self {
        let Inner { fault, details, .. } = &mut *self.0;
        for secret in secrets.into_iter().filter(|secret| !secret.is_empty()) {
            let faults = details.iter_mut().chain([&mut *fault]);
            for message in faults.filter_map(|fault| fault.message.as_mut()) {
                *message = message.replace(secret, "***").replace(&without_queries(secret), "***");
            }
        }
        self
    }

    /// How long Azure, or our own budget, asks the caller to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        self.0.retry_after
    }

    /// Whether a write may have taken effect all the same.
    pub fn outcome_unknown(&self) -> bool {
        self.0.outcome_unknown
    }

    /// The HTTP status of a refusal. An operation that fails later has none.
    pub fn status(&self) -> Option<u16> {
        self.0.status.map(|status| status.as_u16())
    }

    pub fn code(&self) -> Option<&str> {
        self.0.fault.code.as_deref()
    }

    pub fn correlation_id(&self) -> Option<&str> {
        self.0.correlation_id.as_deref()
    }

    /// Whether our own budget held the call back. Nothing was sent.
    pub fn is_deferred(&self) -> bool {
        self.0.deferred
    }

    /// Whether another operation holds the resource, so that a retry should follow soon.
    pub fn is_busy(&self) -> bool {
        let may_be_lock = matches!(self.status(), None | Some(400 | 409 | 423 | 429));
        let says_so = |text: &Option<String>| {
            let text = text.as_deref().unwrap_or_default().to_ascii_lowercase().replace([' ', '-'], "");
            BUSY_PHRASES.iter().any(|phrase| text.contains(phrase))
        };
        let is_lock = || self.faults().any(|fault| says_so(&fault.code) || says_so(&fault.message));
        self.0.registering || may_be_lock && (self.has_code(&BUSY_CODES) || is_lock())
    }

    /// Whether Azure refused the call for its rate. Some providers also answer 429 for a lock.
    pub fn is_throttled(&self) -> bool {
        self.status() == Some(429) && !self.is_busy()
    }

    /// Whether the resource, or what it would be in, does not exist. An unregistered provider holds nothing.
    pub fn is_absent(&self) -> bool {
        self.status() == Some(404) && !self.has_code(&NOT_ABSENCE) && !self.may_be_about_the_version()
            || self.is_unregistered()
    }

    pub(crate) fn is_unregistered(&self) -> bool {
        self.code().is_some_and(|code| is_one_of(code, &UNREGISTERED))
    }

    /// The same for a write. Some providers say so only in words, with the code `Conflict`.
    pub(crate) fn asks_for_registration(&self) -> bool {
        let says_so = |message: &str| {
            let message = message.to_ascii_lowercase();
            message.contains("subscription")
                && message.contains("not registered")
                && !message.contains("feature")
        };
        self.is_unregistered() || (self.status() == Some(409) && self.messages().any(says_so))
    }

    /// Whether the caller lacks the right, or a lock forbids the call.
    pub fn is_denied(&self) -> bool {
        self.status() == Some(403) || self.has_code(&["ScopeLocked"])
    }

    /// Whether Azure objects to what a write's body says, and not to the caller, the moment or the place.
    pub fn rejects_body(&self) -> bool {
        let is_about_a_value = self.has_code(&["RequestDisallowedByPolicy", "LinkedAuthorizationFailed"]);
        let is_invalid = match self.status() {
            Some(status) => matches!(status, 400 | 409 | 422),
            // An operation that failed.
            None => self.code().is_some_and(|code| !code.to_ascii_lowercase().contains("internal")),
        };
        is_about_a_value || (is_invalid && !self.is_denied() && !self.asks_for_registration())
    }

    /// The first target that is named: for a missing registration, the namespace.
    pub(crate) fn target(&self) -> Option<&str> {
        self.faults().find_map(|fault| fault.target.as_deref())
    }

    pub(crate) fn has_code(&self, codes: &[&str]) -> bool {
        self.faults().filter_map(|fault| fault.code.as_deref()).any(|code| is_one_of(code, codes))
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = &str> {
        self.faults().filter_map(|fault| fault.message.as_deref())
    }

    fn faults(&self) -> impl Iterator<Item = &Fault> {
        std::iter::once(&self.0.fault).chain(&self.0.details)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<&str> = Vec::new();
        let mut text = String::new();
        for fault in self.faults() {
            for (part, ending) in [(&fault.code, ": "), (&fault.message, " ")] {
                if let Some(part) = part.as_deref().filter(|part| !parts.contains(part)) {
                    parts.push(part);
                    text.extend([part, ending]);
                }
            }
        }
        let line = text.trim_end_matches([':', ' ']).split_whitespace().collect::<Vec<_>>().join(" ");
        match line.char_indices().nth(MAX_TEXT_CHARS) {
            Some((end, _)) => write!(f, "{}…", &line[..end])?,
            None => f.write_str(&line)?,
        }
        self.0.correlation_id.iter().try_for_each(|id| write!(f, " (correlation ID {id})"))
    }
}

impl std::error::Error for Error {}

/// Cuts the query from each URL in `text`: those of polling URLs and of SAS links are signatures.
fn without_queries(text: &str) -> String {
    let is_boundary = |c: char| c.is_whitespace() || "'\"".contains(c);
    text.split_inclusive(is_boundary)
        .flat_map(|word| match word.split_once('?') {
            Some((url, query)) if url.contains("://") => {
                [url, &query[query.trim_end_matches(is_boundary).len()..]]
            }
            _ => [word, ""],
        })
        .collect()
}

/// An error and its causes, on one line.
pub(crate) fn with_causes(error: &dyn std::error::Error) -> String {
    let causes = std::iter::successors(error.source(), |cause| cause.source());
    causes.map(ToString::to_string).fold(error.to_string(), |text, cause| {
        if text.contains(&cause) { text } else { format!("{text}: {cause}") }
    })
}
