//! When an object is polled, and the polls that do without a direct read.

use std::time::Duration;

use azure_native_lifecycle::{Chosen, Observed, Priority, Resync};

use super::{
    Reconciler,
    inputs::{Inputs, Seen},
};
use crate::{
    azure::{DIRECT_READ_EVERY, ListRequest},
    coordination::{Tick, now},
    model::stable_hash,
};

impl Reconciler<'_> {
    fn tick(&self) -> Tick {
        let offset = match &self.object.list {
            Some(source) => stable_hash(&source.collection),
            None => stable_hash(&self.object.metadata.uid),
        };
        Tick::now(self.lifecycle.poll_interval(), offset)
    }

    pub(super) fn next_poll(&self) -> (Duration, Priority) {
        // A little late, since a reconcile that came before its tick would use the last tick's list.
        (self.tick().remaining + self.lifecycle.poll_interval() / 1000, Priority::Poll)
    }

    /// Counts runs of polls. They start at a different poll for each object, and a restart moves none.
    fn run_of(&self, tick: Tick) -> u64 {
        (tick.number + stable_hash(&self.object.metadata.uid) % DIRECT_READ_EVERY) / DIRECT_READ_EVERY
    }

    pub(super) fn note_direct_read(&mut self) {
        self.lifecycle.volatile.freshness.directly_read_in = Some(self.run_of(self.tick()));
    }

    /// Whether the object was at rest, and can be left so without a direct read.
    pub(super) async fn stays_at_rest(&mut self, inputs: &Inputs) -> bool {
        if !self.object.at_rest
            || inputs.resolved.waiting.iter().any(|waiting| !waiting.is_init)
            || !self.values.waiting.is_empty()
            || self.object.id() != Some(&inputs.id)
        {
            return false;
        }
        let tick = self.tick();
        let uses_secrets = self.loaded_secrets().is_some_and(|secrets| !secrets.is_empty())
            || self.wants_exports()
            || self.has_values();
        match self.lifecycle.resync(self.priority, self.run_of(tick), uses_secrets) {
            Resync::Skip => true,
            Resync::List => self.is_published().await && self.list_confirms(inputs, tick).await,
            Resync::Read => false,
        }
    }

    async fn list_confirms(&mut self, inputs: &Inputs, tick: Tick) -> bool {
        let Ok(Chosen { shape, misfit: None }) = self.choose_version(&inputs.id) else { return false };
        let (Some(source), Some(session)) = (&self.object.list, &self.session) else { return false };
        if source.api_version != shape.api_version()
            || shape.is_for_removal()
            || self.wants_parts(inputs, &shape)
        {
            return false;
        }
        let interval = self.lifecycle.poll_interval();
        let request = ListRequest { config: &self.object.config, session, source, interval, tick };
        let Some(item) = self.context.lists.take(request, &inputs.id, &self.context.objects).await else {
            return false;
        };
        self.take_turn_for(&item.body).await;
        let listed = self.at_provider(&inputs.id, &shape, &item.body);
        if !self.lifecycle.is_unchanged_in(&Observed::of(shape.kind(), Some(&item.body)), &listed) {
            return false;
        }
        let seen = Seen { body: Some(&item.body), etag: None, parts: &[] };
        let Ok(plan) = self.plan(inputs, &shape, seen, None) else { return false };
        let is_confirmed = !plan.wants_earlier && self.lifecycle.on_listed_plan(&plan, now());
        item.note_comparison(is_confirmed);
        if is_confirmed {
            self.context.metrics.observed(self.object.key.kind, "bulk");
        }
        is_confirmed
    }
}
