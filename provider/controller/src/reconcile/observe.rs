//! Direct reads, and what they say about `atProvider` and `Ready`.

use std::time::Duration;

use azure_native_arm::{ProvisioningState, Resource};
use azure_native_catalog::ArmId;
use azure_native_contract::{Condition, Fields};
use serde_json::Value;
use tokio::time::Instant;

use super::{
    Pass,
    outcome::{Stage, Step, Stop},
};
use crate::holds::Mark;

/// etcd takes 1.5 MiB for a whole object, and ARM may answer with 8.
const LARGEST_AT_PROVIDER: usize = 512 * 1024;

/// A resource that stays busy for longer may be stuck, and a write is what would free it.
const LONGEST_BUSY: Duration = Duration::from_hours(1);

pub struct Read {
    pub resource: Option<Resource>,
    pub mark: Mark,
}

impl Read {
    pub fn state(&self) -> Option<ProvisioningState> {
        self.resource.as_ref().map(|resource| azure_native_arm::provisioning_state(&resource.body))
    }
}

impl Pass<'_> {
    pub(super) async fn read(&mut self, id: &ArmId) -> Step<Read> {
        if let Some(read) = self.unused_read.take() {
            return Ok(read);
        }
        let (link, mark) = (self.link().await?, self.context.holds.mark(id));
        let resource = link.connection.client.get(id, &self.kind.api_version).await;
        let resource = resource.map_err(|error| self.arm_failure(Stage::Observe, &error))?;
        self.context.metrics.observed(self.object.key.kind, "direct");
        self.note_direct_read();
        if let Some(resource) = &resource {
            self.scratch.absent_since = None;
            self.status.at_provider = Some(self.at_provider(id, &resource.body));
        }
        Ok(Read { resource, mark })
    }

    pub(super) fn at_provider(&self, id: &ArmId, body: &Value) -> Fields {
        let mut fields = azure_native_plan::at_provider(self.kind, body);
        // References and the index of IDs rest on it, and some services leave it out or garble it.
        if fields.get("id").and_then(Value::as_str).and_then(|it| it.parse().ok()).as_ref() != Some(id) {
            fields.insert("id".into(), id.as_str().into());
        }
        drop_largest(&mut fields);
        fields
    }

    /// ARM's caches can deny a resource that exists. Creating it anew would overwrite it, and letting go of
    /// it would orphan it, so one that has been seen must stay absent for the grace period.
    pub(super) fn confirm_absence(&mut self) -> Step {
        if (self.status.at_provider.is_some() || self.scratch.was_restored)
            && let Some(left) = self.absence_left()
        {
            return Err(Stop::Pending(left.min(self.grace_period() / 4)));
        }
        (self.status.at_provider, self.scratch.absent_since, self.scratch.was_restored) = (None, None, false);
        Ok(())
    }

    /// How much longer the resource, just read as absent, must stay so.
    pub(super) fn absence_left(&mut self) -> Option<Duration> {
        self.grace_period().checked_sub(self.scratch.absent_since.get_or_insert_with(Instant::now).elapsed())
    }

    /// Sets `Ready`. A resource in the middle of a change is neither compared nor written to.
    pub(super) fn await_settled(&mut self, state: &ProvisioningState) -> Step {
        let described = |state| Some(format!("Azure reports the provisioning state {state}"));
        match state {
            ProvisioningState::Settled if self.scratch.operation_failed => {}
            ProvisioningState::Settled => self.set_available(),
            ProvisioningState::Failed(state) => self.set_not_ready("Unavailable", described(state)),
            ProvisioningState::Busy(state) => {
                if state.eq_ignore_ascii_case("Deleting") {
                    self.set_not_ready("Unavailable", described(state));
                } else if !self.status.condition("Ready").is_some_and(Condition::is_true) {
                    let reason = if self.scratch.was_ready { "Unavailable" } else { "Creating" };
                    self.set_not_ready(reason, described(state));
                }
                let busy_for = self.scratch.busy_since.get_or_insert_with(Instant::now).elapsed();
                return if busy_for < LONGEST_BUSY { Err(Stop::Pending(self.next_look())) } else { Ok(()) };
            }
        }
        self.scratch.busy_since = None;
        Ok(())
    }
}

fn drop_largest(fields: &mut Fields) {
    let mut sizes: Vec<_> = fields.iter().map(|(name, value)| (size(value), name.clone())).collect();
    let mut total: usize = sizes.iter().map(|(size, _)| size).sum();
    sizes.sort();
    while total > LARGEST_AT_PROVIDER
        && let Some((size, name)) = sizes.pop()
    {
        tracing::debug!(field = name, size, "too large for the status");
        fields.remove(&name);
        total -= size;
    }
}

/// About the length of the value as JSON.
fn size(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len() + 3,
        Value::Array(items) => items.iter().map(size).sum::<usize>() + 2,
        Value::Object(entries) => {
            entries.iter().map(|(key, value)| key.len() + 4 + size(value)).sum::<usize>() + 2
        }
        _ => 8,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_answer_too_large_for_etcd_loses_its_largest_fields_only() {
        let (large, larger) = ("x".repeat(300_000), vec!["x".repeat(100); 4000]);
        let Value::Object(mut fields) = json!({"id": "/a/b", "large": large, "larger": larger}) else {
            panic!()
        };
        drop_largest(&mut fields);
        assert_eq!(fields.keys().collect::<Vec<_>>(), ["id", "large"]);
    }
}
