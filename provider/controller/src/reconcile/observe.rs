//! Direct reads.

use azure_native_arm::Resource;
use azure_native_catalog::ArmId;
use azure_native_contract::Fields;
use azure_native_json::Value;
use azure_native_lifecycle::{Chosen, Flow, Observed, Outcome, Stage};
use azure_native_plan::{HOLLOW, Shape, ShapeError, stands_for_nothing};

use super::Reconciler;
use crate::coordination::{WriteEpoch, is_much_work};

const MAY_BE_GONE: &str = "Azure answers the same for a resource that does not exist. If it is gone, change the \
    annotation crossplane.io/reconcile-requested-at.";

pub struct Read {
    pub id: ArmId,
    pub resource: Option<Resource>,
    pub observed: Observed,
    pub epoch: WriteEpoch,
    /// The kind at the API version of this read.
    pub shape: Shape,
    /// See [`Chosen::misfit`].
    pub misfit: Option<ShapeError>,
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
        self.prepare_to_conceal().await?;
        let (session, epoch) = (self.session().await?, self.context.write_locks.epoch(id));
        let (resource, Chosen { shape, misfit }) = loop {
            let chosen = self.choose_version(id)?;
            let kind = chosen.shape.kind();
            match session.get(id, &kind.api_version, kind).await {
                Ok(resource) => break (resource.filter(|it| !stands_for_nothing(kind, &it.body)), chosen),
                Err(error) if error.is_among(&kind.behaviour.absent_on, true) => {
                    if self.lifecycle.believes_ambiguous_refusal() {
                        break (None, chosen);
                    }
                    return Err(self.on_azure_error(Stage::Observe, error.noting(MAY_BE_GONE.into())).await);
                }
                Err(error) if self.is_unknown_version(chosen.shape.api_version(), &error) => {}
                Err(error) => return Err(self.on_azure_error(Stage::Observe, error).await),
            }
        };
        let body = resource.as_ref().map(|resource| &resource.body);
        self.take_turn_for(body.unwrap_or(&Value::Null)).await;
        if body.is_some_and(|body| shape.is_hollow(body, self.lifecycle.state().at_provider())) {
            return Err(Outcome::unavailable(Stage::Observe, HOLLOW));
        }
        self.context.metrics.observed(self.object.key.kind, "direct");
        self.note_direct_read();
        self.lifecycle.on_known_version(shape.api_version());
        body.into_iter().for_each(|body| self.note_secrets_in(&shape, body));
        self.lifecycle.on_read(body.map(|body| self.at_provider(id, &shape, body)));
        Ok(Read {
            id: id.clone(),
            observed: Observed::of(shape.kind(), body),
            resource,
            epoch,
            shape,
            misfit,
        })
    }

    /// A small object can stand for a large resource.
    pub(super) async fn take_turn_for(&self, answer: &Value) {
        if is_much_work(answer) {
            self.turn.take().await;
        }
    }

    pub(super) fn at_provider(&self, id: &ArmId, shape: &Shape, body: &Value) -> Fields {
        let mut fields = shape.at_provider(&self.values.concealed.strip(shape, body));
        // References and the index of IDs rest on it, and some services leave it out or garble it.
        if fields.get("id").and_then(Value::as_str).and_then(|it| it.parse().ok()).as_ref() != Some(id) {
            fields.insert("id", id.as_str().into());
        }
        fields
    }
}
