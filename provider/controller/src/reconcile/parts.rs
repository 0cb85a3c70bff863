//! Reads the parts of a resource that its own read lacks.

use azure_native_arm as arm;
use azure_native_catalog::Part;
use azure_native_json::Value;
use azure_native_lifecycle::{Flow, Stage};
use azure_native_plan::{Parts, Plan, Shape};

use super::{Reconciler, inputs::Inputs, observe::Read};

#[derive(Default)]
pub struct ReadParts {
    /// The resource with them, if there are any. It holds secrets, and is for the planner alone.
    pub body: Option<Value>,
    pub parts: Vec<Part>,
    /// For lack of a right, or by a lock. These count as unreadable.
    denied: Vec<(Part, arm::Error)>,
}

impl Reconciler<'_> {
    pub(super) fn wants_parts(&self, inputs: &Inputs, shape: &Shape) -> bool {
        let (kind, for_provider) = (shape.kind(), &inputs.resolved.for_provider);
        !kind.behaviour.parts.is_empty()
            && (self.lifecycle.state().memory())
                .is_ok_and(|memory| !Parts { kind, for_provider, memory: &memory }.wanted().is_empty())
    }

    pub(super) async fn read_parts(&mut self, inputs: &Inputs, read: &Read) -> Flow<ReadParts> {
        let (kind, mut found) = (read.shape.kind(), ReadParts::default());
        let Some(body) = read.body().filter(|_| !kind.behaviour.parts.is_empty()) else { return Ok(found) };
        let (declared, memory) = (inputs.declared_at(&read.shape)?, self.lifecycle.state().memory()?);
        let parts = Parts { kind, for_provider: &declared.for_provider, memory: &memory };
        for part in parts.wanted() {
            match self.session().await?.part(&inputs.id, &kind.api_version, part).await {
                Ok(answer) => {
                    self.take_turn_for(&answer).await;
                    parts.add(found.body.get_or_insert_with(|| body.clone()), part, &answer);
                    found.parts.push(part.clone());
                }
                Err(error) if error.is_denied() => found.denied.push((part.clone(), error)),
                Err(error) => return Err(self.on_azure_error(Stage::Observe, error).await),
            }
        }
        Ok(found)
    }

    /// A list that could not be read is not written, since the entries of others would go.
    pub(super) async fn require_read(&mut self, plan: &Plan, parts: ReadParts) -> Flow {
        let is_due = |part: &Part| part.is_secret() && plan.differences.iter().any(|it| part.shows(&it.path));
        match parts.denied.into_iter().find(|(part, _)| is_due(part) && self.lifecycle.permissions().update) {
            Some((_, error)) => Err(self.on_azure_error(Stage::Observe, error).await),
            None => Ok(()),
        }
    }
}
