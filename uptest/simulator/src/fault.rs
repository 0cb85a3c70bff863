//! Faults that a test injects.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::{Class, Refusal, Request, log::is_within};

#[derive(Clone)]
pub enum Fault {
    /// An error in ARM's shape. The request has no effect.
    Refuse(Refusal),
    /// Any answer at all. The request has no effect.
    Answer { status: u16, headers: Vec<(&'static str, String)>, body: String },
    /// 200 with valid JSON of at least this many bytes.
    Huge(usize),
    /// The request takes effect, and the answer is 504.
    LoseAnswer,
    /// The request takes effect, and the connection is closed.
    CutConnection,
    /// No effect and no answer. The connection is closed when the injection ends.
    Hang,
    /// The request takes effect, and its answer waits until the injection ends.
    HoldAnswer,
    /// 404 for a resource that exists.
    StaleNotFound,
    /// The write's operation runs until the injection ends.
    HoldOperation,
    /// The write is accepted, and its operation fails. The resource stays, in the state `Failed`.
    FailOperation(Refusal),
    /// The same, told only by a `Location` poll that answers 200 with `status: Failed`.
    FailOperationWith200(Refusal),
    /// Runs before the request is served, and may use the simulator.
    Before(Arc<dyn Fn() + Send + Sync>),
    /// This share of requests gets 429, 5xx, a lost answer, a failed operation, an expired polling URL, a
    /// hollow answer, or, for a resource younger than `stale_for`, a stale 404.
    Random { seed: u64, share: f64, stale_for: Duration },
}

impl Fault {
    pub fn error(status: u16, code: &str, message: &str) -> Self {
        Self::Refuse(Refusal::new(status, code, message))
    }

    pub fn throttled(retry_after: u64) -> Self {
        let refusal = Refusal::new(429, "TooManyRequests", "The subscription has made too many requests.");
        Self::Refuse(refusal.with_retry_after(retry_after))
    }

    /// For polls.
    pub fn expired_polling_url() -> Self {
        Self::error(404, "OperationNotFound", "The operation is no longer known.")
    }

    /// 200 with JSON that breaks off.
    pub fn malformed() -> Self {
        Self::Answer { status: 200, headers: Vec::new(), body: r#"{"properties": {"provisio"#.into() }
    }

    /// Answers of 200 that are no resource: as from a proxy, a service in trouble, or a route to something else.
    pub fn hollow() -> [Self; 5] {
        [
            "{}",
            r#"{"error": {"code": "InternalError", "message": "Try again."}}"#,
            r#"{"value": []}"#,
            r#"{"id": "/operations/1", "name": "1", "status": "InProgress"}"#,
            r#"{"properties": {"provisioningState": "Succeeded"}}"#,
        ]
        .map(|body| Self::Answer { status: 200, headers: Vec::new(), body: body.into() })
    }

    pub fn before(hook: impl Fn() + Send + Sync + 'static) -> Self {
        Self::Before(Arc::new(hook))
    }

    fn random(random: &mut fastrand::Rng, class: Class, is_young: bool) -> Self {
        match (random.u8(..8), class) {
            (0..4, Class::Read) if is_young => Self::StaleNotFound,
            (0 | 1, Class::Read) => Self::hollow()[random.usize(..Self::hollow().len())].clone(),
            (0, Class::Poll) => Self::expired_polling_url(),
            (0 | 1, Class::Write | Class::Delete) => Self::LoseAnswer,
            (2, _) => Self::CutConnection,
            (3, Class::Write | Class::Delete) => {
                Self::FailOperation(Refusal::new(500, "InternalOperationError", "The operation broke down."))
            }
            (4, _) => Self::throttled(1),
            (5, _) => Self::error(429, "RetryableError", "Try again."),
            (6, _) => Self::error(503, "ServiceUnavailable", "The service is not available."),
            _ => Self::error(500, "InternalServerError", "Something went wrong."),
        }
    }
}

/// The requests that a fault applies to. A poll counts as a request to the resource that it is about.
#[derive(Clone, Debug)]
pub struct Requests {
    scope: String,
    exact: bool,
    classes: Vec<Class>,
    times: usize,
}

impl Requests {
    /// To this path alone.
    pub fn to(id: &str) -> Self {
        Self { exact: true, ..Self::under(id) }
    }

    /// To this path and all below it.
    pub fn under(scope: &str) -> Self {
        Self { scope: scope.into(), exact: false, classes: Vec::new(), times: usize::MAX }
    }

    /// Only of this class, or of any that is named in another call.
    #[must_use]
    pub fn class(mut self, class: Class) -> Self {
        self.classes.push(class);
        self
    }

    /// Only the first so many.
    #[must_use]
    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    fn include(&self, request: &Request) -> bool {
        (self.classes.is_empty() || self.classes.contains(&request.class))
            && if self.exact { request.is_to(&self.scope) } else { is_within(&self.scope, &request.target) }
    }
}

/// A fault in force. Dropping it ends the fault, and releases whatever it holds.
#[must_use = "the fault ends when this is dropped"]
#[derive(Default)]
pub struct Injection {
    hits: Arc<AtomicUsize>,
    pub(crate) ended: CancellationToken,
}

impl Injection {
    /// How many requests have met the fault.
    pub fn hits(&self) -> usize {
        self.hits.load(Ordering::SeqCst)
    }
}

impl Drop for Injection {
    fn drop(&mut self) {
        self.ended.cancel();
    }
}

struct Armed {
    requests: Requests,
    fault: Fault,
    random: fastrand::Rng,
    hits: Arc<AtomicUsize>,
    ended: CancellationToken,
}

impl Armed {
    fn fire(&mut self, request: &Request, age: Option<Duration>) -> Option<(Fault, CancellationToken)> {
        if !self.requests.include(request) || self.hits.load(Ordering::SeqCst) >= self.requests.times {
            return None;
        }
        let fault = match self.fault {
            Fault::Random { share, .. } if self.random.f64() >= share => return None,
            Fault::Random { stale_for, .. } => {
                Fault::random(&mut self.random, request.class, age.is_some_and(|age| age < stale_for))
            }
            ref fault => fault.clone(),
        };
        self.hits.fetch_add(1, Ordering::SeqCst);
        Some((fault, self.ended.clone()))
    }
}

#[derive(Default)]
pub struct Faults(Mutex<Vec<Armed>>);

impl Faults {
    pub fn inject(&self, requests: Requests, fault: Fault) -> Injection {
        let injection = Injection::default();
        let random = fastrand::Rng::with_seed(if let Fault::Random { seed, .. } = fault { seed } else { 0 });
        let (hits, ended) = (injection.hits.clone(), injection.ended.clone());
        self.0.lock().push(Armed { requests, fault, random, hits, ended });
        injection
    }

    /// Every fault that this request meets, oldest first, each with the token that tells when it has ended.
    pub fn fire(&self, request: &Request, age: Option<Duration>) -> Vec<(Fault, CancellationToken)> {
        let mut armed = self.0.lock();
        armed.retain(|armed| !armed.ended.is_cancelled());
        armed.iter_mut().filter_map(|armed| armed.fire(request, age)).collect()
    }
}
