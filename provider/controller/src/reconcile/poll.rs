//! When an object is polled, and when a poll can do without a direct read.

use std::time::Duration;

use azure_native_arm::{ProvisioningState, provisioning_state};
use serde_json::Value;

use super::{Pass, inputs::Inputs};
use crate::{
    bulk::{DIRECT_READ_EVERY, Request},
    queue::Reason,
    timing::{Tick, spread},
};

impl Pass<'_> {
    pub(super) fn interval(&self) -> Duration {
        self.context.timing.interval(self.object.metadata.annotations.poll_interval.as_deref())
    }

    fn tick(&self) -> Tick {
        let offset = match &self.object.list {
            Some(source) => spread(&source.collection),
            None => spread(&self.object.metadata.uid),
        };
        Tick::now(self.interval(), offset)
    }

    pub(super) fn next_poll(&self) -> (Duration, Reason) {
        // A little late, since a turn that came before its tick would use the last tick's list.
        (self.tick().remaining + self.interval() / 1000, Reason::Poll)
    }

    /// Counts runs of polls. They start at a different poll for each object, and a restart moves none.
    fn run_of(&self, tick: u64) -> u64 {
        (tick + spread(&self.object.metadata.uid) % DIRECT_READ_EVERY) / DIRECT_READ_EVERY
    }

    pub(super) fn note_direct_read(&mut self) {
        self.scratch.directly_read_in = Some(self.run_of(self.tick().number));
    }

    /// Whether the object was at rest, and can be left so without a direct read.
    pub(super) async fn stays_at_rest(&mut self, inputs: &Inputs) -> bool {
        if !self.object.at_rest
            || inputs.resolved.waiting.iter().any(|waiting| !waiting.is_init)
            || self.status != self.stored
            || self.object.id() != Some(&inputs.id)
        {
            return false;
        }
        let tick = self.tick();
        let run = self.run_of(tick.number);
        let last_run = *self.scratch.directly_read_in.get_or_insert(run);
        match self.reason {
            // Its poll will come. Only a Secret can have changed, unseen, while nobody was watching.
            Reason::Startup => self.secrets.is_empty() && self.spec.write_connection_secret_to_ref.is_none(),
            Reason::Poll if last_run == run && self.is_published().await => {
                self.list_confirms(inputs, tick).await
            }
            _ => false,
        }
    }

    async fn list_confirms(&mut self, inputs: &Inputs, tick: Tick) -> bool {
        let (Some(source), Some(link)) = (&self.object.list, &self.link) else { return false };
        let client = &link.connection.client;
        let request =
            Request { config: &self.object.config, client, source, interval: self.interval(), tick };
        let Some(item) = self.context.lists.take(request, &inputs.id, &self.context.store).await else {
            return false;
        };

        let listed = self.at_provider(&inputs.id, &item.body);
        let known = |(name, value): (&String, &Value)| {
            self.status
                .at_provider
                .as_ref()
                .and_then(|it| it.get(name))
                .is_some_and(|it| is_abridged(value, it))
        };
        if !matches!(provisioning_state(&item.body), ProvisioningState::Settled) || !listed.iter().all(known)
        {
            return false;
        }
        let Ok(plan) = self.plan(inputs, Some(&item.body), None, false) else { return false };
        let confirmed = plan.writes.is_empty()
            && plan.differences.is_empty()
            && plan.unconfirmed.is_empty()
            && plan.throttled.is_empty()
            && plan.restricted.is_empty()
            && self.memory_after(inputs, &plan) == self.status.memory;
        item.note_comparison(confirmed);
        if confirmed {
            self.count_unsettled(&plan);
            self.context.metrics.observed(self.object.key.kind, "bulk");
            self.scratch.in_sync_at = Some(tokio::time::Instant::now());
        }
        confirmed
    }
}

/// Whether `short` says nothing that `whole` does not.
fn is_abridged(short: &Value, whole: &Value) -> bool {
    match (short, whole) {
        (Value::Object(short), Value::Object(whole)) => {
            short.iter().all(|(key, short)| whole.get(key).is_some_and(|whole| is_abridged(short, whole)))
        }
        (Value::Array(short), Value::Array(whole)) => {
            short.len() == whole.len()
                && short.iter().zip(whole).all(|(short, whole)| is_abridged(short, whole))
        }
        _ => short == whole,
    }
}
