//! The writes to the object itself, and the end of a reconcile.

use std::{ops::Deref, sync::Arc, time::Duration};

use azure_native_lifecycle::{Lifecycle, Notice, Outcome, Priority, Requeue};
use serde_json::Value;
use tokio::time::Instant;
use tracing::{debug, info, warn};

use super::{Next, Reconciler};
use crate::{
    context::Context,
    coordination::now,
    kubernetes::{Error, Intent, Precondition},
    model::{CachedObject, RawObject},
};

/// The object in hand, which is replaced by the answer to each of our writes to it.
pub struct StatusWriter<'a> {
    context: &'a Context,
    object: Arc<CachedObject>,
    /// A write of ours has gone through, so the cached copy was current.
    is_current: bool,
}

impl Deref for StatusWriter<'_> {
    type Target = CachedObject;

    fn deref(&self) -> &CachedObject {
        &self.object
    }
}

impl<'a> StatusWriter<'a> {
    pub fn new(context: &'a Context, object: Arc<CachedObject>) -> Self {
        Self { context, object, is_current: false }
    }

    /// Stores the record of a write that has begun.
    pub async fn store_intent(&mut self, lifecycle: &mut Lifecycle) -> Result<Intent, Error> {
        let status = lifecycle.status(now());
        let stored = self.context.cluster.store_intent(&self.object, &status).await;
        let (written, intent) = stored.inspect_err(|error| learn_size(error, lifecycle, &status))?;
        self.accept(written);
        lifecycle.on_stored(status);
        Ok(intent)
    }

    /// A reconcile's first write fails if the cached object was outdated. Its last records what happened in
    /// Azure, and must not be lost to an edit that came between.
    async fn store_final(&mut self, lifecycle: &mut Lifecycle) -> Result<(), Error> {
        let precondition = if self.is_current { Precondition::Uid } else { Precondition::ResourceVersion };
        self.store_if(precondition, lifecycle).await
    }

    /// Writes the status if it has changed.
    pub async fn store_if(
        &mut self,
        precondition: Precondition,
        lifecycle: &mut Lifecycle,
    ) -> Result<(), Error> {
        if let Some(status) = lifecycle.changed_status(now()) {
            let written = self.context.cluster.replace_status(&self.object, precondition, &status).await;
            self.accept(written.inspect_err(|error| learn_size(error, lifecycle, &status))?);
            lifecycle.on_stored(status);
        }
        Ok(())
    }

    pub async fn patch_metadata(&mut self, metadata: Value) -> Result<(), Error> {
        let written = self.context.cluster.patch_metadata(&self.object, metadata).await?;
        self.accept(written);
        Ok(())
    }

    fn accept(&mut self, written: RawObject) {
        self.object = self.context.upsert_written(CachedObject::new(self.object.key.kind, written));
        self.is_current = true;
    }
}

fn learn_size(error: &Error, lifecycle: &mut Lifecycle, status: &azure_native_contract::ManagedStatus) {
    if matches!(error, Error::TooLarge(_)) {
        lifecycle.on_too_large(status);
    }
}

impl Reconciler<'_> {
    /// Reports the outcome, stores the status, and says when the next reconcile is.
    pub(super) async fn conclude(&mut self, outcome: &Outcome) -> Next {
        let report = self.lifecycle.report(outcome, now());
        self.record_notices();
        let stored = if report.store { self.object.store_final(&mut self.lifecycle).await } else { Ok(()) };
        match (stored, report.requeue) {
            (Err(Error::Outdated), _) | (Ok(()), Requeue::Refresh) => self.refresh().await,
            (Err(error), _) => self.after_storing_failed(&error),
            (Ok(()), Requeue::Never) => None,
            (Ok(()), Requeue::AtPoll) => Some(self.next_poll()),
            (Ok(()), Requeue::After(wait, priority)) => Some((wait, priority)),
        }
    }

    /// Sends the lifecycle's events, logs them, and feeds the metrics.
    pub(super) fn record_notices(&mut self) {
        let (metrics, kind) = (&self.context.metrics, self.object.key.kind);
        let age = || now().age(self.object.metadata.creation_timestamp);
        for notice in self.lifecycle.take_notices() {
            match notice {
                Notice::Event { reason, message, count } => {
                    if reason.is_warning() {
                        warn!(%reason, "{message}")
                    } else {
                        info!(%reason, "{message}")
                    }
                    self.context.events.record(&self.object, reason, &message, count);
                }
                Notice::FirstReconcile => metrics.first_reconcile.observe(kind, age()),
                Notice::FirstReady => metrics.first_readiness.observe(kind, age()),
                Notice::Sent(action) => metrics.wrote(kind, action),
                Notice::Corrected(after) => metrics.drift.observe(kind, after),
            }
        }
    }

    /// Reads the object directly, so that a watch that is behind holds nothing up.
    async fn refresh(&mut self) -> Next {
        debug!("the cached object is outdated");
        let (key, asked_at) = (&self.object.key, Instant::now());
        match self.context.cluster.get(key).await {
            Ok(current) if current.metadata.resource_version == self.object.metadata.resource_version => {
                return Some((self.lifecycle.next_recheck(), Priority::Prompt));
            }
            Ok(current) => self.context.upsert(CachedObject::new(key.kind, current), Some(asked_at)),
            Err(Error::Outdated) => self.context.evict(key, &self.object.metadata.uid),
            Err(error) => return self.after_storing_failed(&error),
        }
        Some((Duration::ZERO, self.priority.max(Priority::Prompt)))
    }

    fn after_storing_failed(&mut self, error: &Error) -> Next {
        warn!(%error, "cannot store the status");
        Some((self.lifecycle.next_recheck(), Priority::Prompt))
    }
}
