//! Direct reads.

use azure_native_arm::Resource;
use azure_native_catalog::ArmId;
use azure_native_contract::Fields;
use azure_native_lifecycle::{Flow, Observed, Outcome, Stage};
use serde_json::Value;

use super::Reconciler;
use crate::coordination::WriteEpoch;

pub struct Read {
    pub resource: Option<Resource>,
    pub observed: Observed,
    pub epoch: WriteEpoch,
}

impl Read {
    pub fn body(&self) -> Option<&Value> {
        self.resource.as_ref().map(|resource| &resource.body)
    }

    pub fn etag(&self) -> Option<&str> {
        self.resource.as_ref()?.etag.as_deref()
    }
}

impl Reconciler<'_> {
    pub(super) async fn read(&mut self, id: &ArmId) -> Flow<Read> {
        let (session, epoch) = (self.session().await?, self.context.write_locks.epoch(id));
        let resource = match session.get(id, &self.kind.api_version).await {
            Ok(resource) => resource,
            Err(error) => return Err(self.on_azure_error(Stage::Observe, error).await),
        };
        let body = resource.as_ref().map(|resource| &resource.body);
        if body.is_some_and(|body| {
            azure_native_plan::is_hollow(self.kind, body, self.lifecycle.state().at_provider())
        }) {
            return Err(Outcome::unavailable(
                Stage::Observe,
                "Azure answered with the resource's name, but without its properties",
            ));
        }
        self.context.metrics.observed(self.object.key.kind, "direct");
        self.note_direct_read();
        self.lifecycle.on_read(body.map(|body| self.at_provider(id, body)));
        Ok(Read { observed: Observed::of(body), resource, epoch })
    }

    pub(super) fn at_provider(&self, id: &ArmId, body: &Value) -> Fields {
        let mut fields = azure_native_plan::at_provider(self.kind, body);
        // References and the index of IDs rest on it, and some services leave it out or garble it.
        if fields.get("id").and_then(Value::as_str).and_then(|it| it.parse().ok()).as_ref() != Some(id) {
            fields.insert("id".into(), id.as_str().into());
        }
        fields
    }
}
