//! How one subscription behaves.

use std::time::Duration;

use serde_json::Value;

/// Rewrites a resource's body.
pub type Respell = fn(&mut Value);

#[derive(Clone, Debug)]
pub struct Settings {
    /// How long an asynchronous operation runs. With zero, every write is synchronous.
    pub operation_time: Duration,
    /// One style for every type, in place of each type's own.
    pub polling: Option<Polling>,
    /// The `Retry-After` of a running operation, in seconds. Azure often leaves it out.
    pub retry_after: Option<u32>,
    /// Whether ARM's token buckets, and those of network, storage and AKS, refuse calls.
    pub rate_limits: bool,
    pub page_size: usize,
    pub lists: Lists,
    /// Whether a resource needs its group and its parent to exist.
    pub require_parents: bool,
    /// The namespaces that must be registered before anything in them can be written.
    pub unregistered: Vec<String>,
    /// Later API versions are refused, as in a cloud that lags behind the public one.
    pub newest_api_version: Option<String>,
    /// As `2027-03-01`: the API versions that Azure has retired by this day are refused.
    pub today: Option<String>,
    /// From this API version on, every resource is answered as this leaves it.
    pub respelling: Option<(String, Respell)>,
    /// The least bytes of a resource's answer, by its ARM type in lower case.
    pub answer_size: Option<fn(&str) -> usize>,
    /// Whether requests and changes are recorded. They are counted either way.
    pub keep_log: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            operation_time: Duration::from_millis(200),
            polling: None,
            retry_after: None,
            rate_limits: false,
            page_size: 100,
            lists: Lists::Fresh,
            require_parents: true,
            unregistered: Vec::new(),
            newest_api_version: None,
            today: None,
            respelling: None,
            answer_size: None,
            keep_log: true,
        }
    }
}

impl Settings {
    /// Every write takes effect before it is answered.
    pub fn instant() -> Self {
        Self { operation_time: Duration::ZERO, ..Self::default() }
    }
}

/// How a client learns that a write has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polling {
    /// 200 or 201, with `Azure-AsyncOperation`.
    AsyncOperation,
    /// 200 or 201, with `Operation-Location`.
    OperationLocation,
    /// 202 with `Location`. A new resource reads as 404 until the operation ends.
    Location,
    /// No header: only the resource's `provisioningState` tells.
    ProvisioningState,
    /// The answer itself takes as long as the operation.
    Blocking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lists {
    Fresh,
    /// Lists show the subscription as it was when this was set.
    Stale,
    /// Items have no `tags`, and no properties but their state.
    Abridged,
    /// Lists get 403; direct reads work.
    Forbidden,
}
