//! How a pass ends: what that does to `Synced`, the events and the log, and when the next one is.

use std::{fmt::Display, time::Duration};

use azure_native_contract::ConditionStatus::{False, True, Unknown};
use jiff::Timestamp;
use tokio::time::Instant;
use tracing::{debug, error, info, warn};

use super::{Next, Pass};
use crate::{cluster, object::Object, queue::Reason, record::Action};

/// `Ok` goes on to the next step; at the end of a pass it means that the object is at rest.
pub type Step<T = ()> = Result<T, Stop>;

pub enum Stop {
    /// Azure is at work, or has to be looked at again after this wait.
    Pending(Duration),
    /// It waits for something that will wake it, or else for `recheck`.
    Blocked { stage: Stage, message: String, recheck: Duration },
    /// Tried again with back-off.
    Failed(Failure),
    /// Trying again would not help; it is looked at when edited, and at each poll.
    Invalid(Stage, String),
    /// With the wait until its running operation is polled.
    Paused(Option<Duration>),
    /// The cached object is behind the API server's.
    Outdated,
    /// The status cannot be read, so it must not be written either.
    Unreadable(String),
    /// The finalizer is gone, or this process may no longer write.
    Done,
}

pub struct Failure {
    stage: Stage,
    message: String,
    retry_after: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Initialize,
    Policy,
    Resolve,
    Connect,
    Observe,
    Write(Action),
    Publish,
    Store,
}

impl Stage {
    /// Crossplane's reason for the warning event, and the step's name in a message.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Initialize => ("CannotInitializeManagedResource", "initialize"),
            Self::Policy => ("CannotUseInvalidManagementPolicy", "initialize"),
            Self::Resolve => ("CannotResolveResourceReferences", "resolve"),
            Self::Connect => ("CannotConnectToProvider", "connect"),
            Self::Observe => ("CannotObserveExternalResource", "observe"),
            Self::Write(Action::Create) => ("CannotCreateExternalResource", "create"),
            Self::Write(Action::Update) => ("CannotUpdateExternalResource", "update"),
            Self::Write(Action::Delete) => ("CannotDeleteExternalResource", "delete"),
            Self::Publish => ("CannotPublishConnectionDetails", "publish"),
            Self::Store => ("CannotUpdateManagedResource", "store"),
        }
    }
}

impl Stop {
    pub fn failed(stage: Stage, cause: impl Display) -> Self {
        Self::Failed(Failure { stage, message: cause.to_string(), retry_after: None })
    }

    pub fn invalid(stage: Stage, cause: impl Display) -> Self {
        Self::Invalid(stage, cause.to_string())
    }
}

impl From<cluster::Error> for Stop {
    fn from(error: cluster::Error) -> Self {
        match error {
            cluster::Error::Outdated => Self::Outdated,
            other => Self::failed(Stage::Store, other),
        }
    }
}

impl Pass<'_> {
    pub(super) fn arm_failure(&mut self, stage: Stage, error: &azure_native_arm::Error) -> Stop {
        let retry_after = error.retry_after();
        if error.is_deferred() {
            return Stop::Pending(retry_after.unwrap_or_else(|| self.next_look()));
        }
        if error.is_busy() {
            let recheck = self.next_look().max(retry_after.unwrap_or_default());
            return Stop::Blocked {
                stage,
                message: self.with_next_try(stage, &self.mask().error(error), recheck),
                recheck,
            };
        }
        Stop::Failed(Failure { stage, message: self.mask().error(error), retry_after })
    }

    fn with_next_try(&self, stage: Stage, message: &str, wait: Duration) -> String {
        let at = Timestamp::now().saturating_add(wait).unwrap_or(Timestamp::MAX);
        format!("{} [{} failed; next try at {at:.0}]", self.presentable(message), stage.words().1)
    }

    /// Reports the outcome, stores the status, and says when the next turn is.
    pub(super) async fn conclude(&mut self, outcome: Step) -> Next {
        if !matches!(outcome, Err(Stop::Blocked { .. } | Stop::Outdated)) {
            self.scratch.blocked_since = None;
        }
        let next = match outcome {
            Ok(()) => {
                (self.scratch.failures, self.scratch.writes, self.scratch.looks) = (0, 0, 0);
                self.set_synced(True, "ReconcileSuccess", None);
                Some(self.next_poll())
            }
            Err(Stop::Pending(wait)) => {
                // A retry that is under way leaves the failure on show.
                if self.scratch.failures == 0 {
                    self.set_synced(True, "ReconcileSuccess", None);
                }
                Some((wait, if self.record.is_some() { Reason::Urgent } else { Reason::Prompt }))
            }
            Err(Stop::Blocked { stage, message, recheck }) => {
                if let Some(wait) = self.patience_left(stage) {
                    return Some(if wait < recheck {
                        (wait, Reason::Report)
                    } else {
                        (recheck, Reason::Prompt)
                    });
                }
                self.complain(stage, &self.presentable(&message));
                Some((recheck, Reason::Prompt))
            }
            Err(Stop::Failed(failure)) => Some((self.report_failure(&failure), Reason::Prompt)),
            Err(Stop::Invalid(stage, message)) => {
                self.complain(stage, &self.presentable(&message));
                Some(self.next_poll())
            }
            Err(Stop::Paused(wait)) => {
                self.report_pause();
                wait.map(|wait| (wait, Reason::Urgent))
            }
            Err(Stop::Outdated) => return self.refresh().await,
            Err(Stop::Unreadable(cause)) => {
                error!(cause, "the status cannot be read");
                self.context.events.warning(&self.object, Stage::Initialize.words().0, &cause, 1);
                return Some(self.next_poll());
            }
            Err(Stop::Done) => return None,
        };
        self.status.observed_generation = Some(self.generation);
        match self.store_status().await {
            Ok(()) => next,
            Err(cluster::Error::Outdated) => self.refresh().await,
            Err(error) => self.after_storing_failed(&error),
        }
    }

    /// Most waits, for a parent that is being made or a sibling's write, are over before anyone would look.
    fn patience_left(&mut self, stage: Stage) -> Option<Duration> {
        // Getting as far as the next stage is progress, and its wait is a new one.
        self.scratch.blocked_since.take_if(|(earlier, _)| *earlier != stage);
        let waited = self.scratch.blocked_since.get_or_insert_with(|| (stage, Instant::now())).1.elapsed();
        self.context.timing.patience().checked_sub(waited).filter(|_| !self.has_bookkeeping_to_store())
    }

    fn report_failure(&mut self, Failure { stage, message, retry_after }: &Failure) -> Duration {
        self.scratch.failures += 1;
        let wait =
            self.context.timing.after_failure(self.scratch.failures).max(retry_after.unwrap_or_default());
        let message = self.with_next_try(*stage, message, wait);
        if *stage == Stage::Write(Action::Update) {
            self.set_up_to_date(False, "UpdateFailed", Some(message.clone()));
        }
        self.complain(*stage, &message);
        wait
    }

    fn complain(&mut self, stage: Stage, message: &str) {
        if self.stored.condition("Synced").and_then(|synced| synced.message.as_deref()) != Some(message) {
            warn!(step = stage.words().1, "{message}");
            self.context.events.warning(&self.object, stage.words().0, message, self.scratch.failures);
        }
        self.set_synced(False, "ReconcileError", Some(message.into()));
    }

    fn report_pause(&mut self) {
        let message = "Paused by the annotation crossplane.io/paused, or by empty managementPolicies";
        if self.stored.condition("Synced").is_none_or(|synced| synced.reason != "ReconcilePaused") {
            self.announce("ReconciliationPaused", message);
        }
        self.set_synced(False, "ReconcilePaused", Some(message.into()));
        self.set_up_to_date(Unknown, "ReconcilePaused", None);
    }

    /// A Normal event, and a log line.
    pub(super) fn announce(&self, reason: &str, message: &str) {
        let message = self.presentable(message);
        info!(reason, "{message}");
        self.context.events.normal(&self.object, reason, &message);
    }

    /// Reads the object directly, so that a watch that is behind holds nothing up.
    async fn refresh(&mut self) -> Next {
        debug!("the cached object is outdated");
        let (key, asked_at) = (&self.object.key, Instant::now());
        match self.context.cluster.get(key).await {
            Ok(current) if current.metadata.resource_version == self.object.metadata.resource_version => {
                return Some((self.next_look(), Reason::Prompt));
            }
            Ok(current) => self.context.remember(Object::new(key.kind, current), Some(asked_at)),
            Err(cluster::Error::Outdated) => self.context.forget(key, &self.object.metadata.uid),
            Err(error) => return self.after_storing_failed(&error),
        }
        Some((Duration::ZERO, self.reason.max(Reason::Prompt)))
    }

    fn after_storing_failed(&mut self, error: &cluster::Error) -> Next {
        warn!(%error, "cannot store the status");
        Some((self.next_look(), Reason::Prompt))
    }
}
