//! Conditions, and the writes to the object itself.

use std::time::Duration;

use azure_native_contract::{Condition, ConditionStatus, ManagedStatus};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Pass, mask::Mask};
use crate::{
    cluster::{self, Precondition},
    object::{Object, Received},
    record::Record,
};

const LONGEST_MESSAGE: usize = 4096;

pub fn condition(
    condition_type: &str,
    status: ConditionStatus,
    reason: &str,
    message: Option<String>,
    generation: i64,
) -> Condition {
    let now = Timestamp::now();
    Condition {
        condition_type: condition_type.into(),
        status,
        last_transition_time: Timestamp::from_second(now.as_second()).unwrap_or(now),
        reason: reason.into(),
        message,
        observed_generation: Some(generation),
    }
}

pub fn age(since: Timestamp) -> Duration {
    Timestamp::now().duration_since(since).try_into().unwrap_or_default()
}

impl Pass<'_> {
    fn set(&mut self, condition_type: &str, status: ConditionStatus, reason: &str, message: Option<String>) {
        let new = condition(condition_type, status, reason, message, self.generation);
        // Against the stored one, so that a condition that ends as it began keeps its time.
        let mut result: Vec<_> = self.stored.condition(condition_type).cloned().into_iter().collect();
        new.set_in(&mut result);
        result.into_iter().for_each(|condition| condition.set_in(&mut self.status.conditions));
    }

    pub(super) fn set_synced(&mut self, status: ConditionStatus, reason: &str, message: Option<String>) {
        self.set("Synced", status, reason, message);
    }

    pub(super) fn set_up_to_date(&mut self, status: ConditionStatus, reason: &str, message: Option<String>) {
        self.set("UpToDate", status, reason, message.map(|message| self.presentable(&message)));
    }

    pub(super) fn set_available(&mut self) {
        if !std::mem::replace(&mut self.scratch.was_ready, true) {
            let metadata = &self.object.metadata;
            self.context
                .metrics
                .first_readiness
                .observe(self.object.key.kind, age(metadata.creation_timestamp));
        }
        self.set("Ready", ConditionStatus::True, "Available", None);
    }

    pub(super) fn set_not_ready(&mut self, reason: &str, message: Option<String>) {
        self.set("Ready", ConditionStatus::False, reason, message);
    }

    pub(super) fn set_record(&mut self, record: Option<Record>) {
        self.status.operation = record.as_ref().map(|record| json!(record));
        self.record = record;
    }

    pub(super) fn mask(&self) -> Mask {
        let values = self.secrets.values().flat_map(|secret| secret.data.values());
        Mask::new(values.filter_map(|bytes| str::from_utf8(bytes).ok()))
    }

    /// Fit for a condition, an event or the log.
    pub(super) fn presentable(&self, message: &str) -> String {
        let mut message = self.mask().text(message);
        if message.len() > LONGEST_MESSAGE {
            message.truncate(message.floor_char_boundary(LONGEST_MESSAGE));
            message.push('…');
        }
        message
    }

    pub(super) fn has_bookkeeping_to_store(&self) -> bool {
        fn bookkeeping(status: &ManagedStatus) -> impl PartialEq {
            (
                &status.pinned_id,
                &status.contended_id,
                &status.operation,
                &status.memory,
                status.at_provider.is_some(),
            )
        }
        bookkeeping(&self.status) != bookkeeping(&self.stored)
    }

    /// Writes the status if it has changed. A pass's first write fails if the cached object was outdated.
    /// Its later ones record what happened in Azure, and must not be lost to an edit that came between.
    pub(super) async fn store_status(&mut self) -> Result<(), cluster::Error> {
        if self.is_current {
            self.store_status_if(Precondition::Uid).await
        } else {
            self.store_status_if_unedited().await
        }
    }

    pub(super) async fn store_status_if_unedited(&mut self) -> Result<(), cluster::Error> {
        self.store_status_if(Precondition::ResourceVersion).await
    }

    async fn store_status_if(&mut self, precondition: Precondition) -> Result<(), cluster::Error> {
        if self.status != self.stored {
            let written =
                self.context.cluster.replace_status(&self.object, precondition, &self.status).await?;
            self.accept(written);
            self.stored.clone_from(&self.status);
        }
        Ok(())
    }

    pub(super) async fn patch_metadata(&mut self, metadata: Value) -> Result<(), cluster::Error> {
        let written = self.context.cluster.patch_metadata(&self.object, metadata).await?;
        self.accept(written);
        Ok(())
    }

    fn accept(&mut self, written: Received) {
        self.object = self.context.remember_written(Object::new(self.object.key.kind, written));
        self.is_current = true;
    }
}
