//! The API version, and the facts of the kind, that a reconcile goes by.

use azure_native_catalog::{ARM_BODY, ArmId, FieldPath, Kind};
use azure_native_contract::ValueFrom;
use azure_native_json::Value;
use azure_native_lifecycle::{Chosen, Flow, Manifest, Outcome, Stage};
use azure_native_manifest::typed_kind;
use azure_native_plan::{Plan, Shape};

use super::{
    Reconciler,
    inputs::{Inputs, Seen},
    observe::Read,
};
use crate::{coordination::now, model::KindId};

impl Reconciler<'_> {
    pub(super) fn choose_version(&mut self, id: &ArmId) -> Flow<Chosen> {
        let (kind, shapes) = (self.kind, azure_native_kinds::find_at);
        self.lifecycle.choose_version(Manifest {
            shapes,
            kind,
            typed: typed_kind(kind, id),
            spec: self.spec_with_values.as_ref().unwrap_or(&self.spec),
        })
    }

    /// What the catalog has of the resource at all versions, which for a generic object goes by its ID.
    pub(super) fn whole_kind(&self, id: &ArmId) -> &'static Kind {
        typed_kind(self.kind, id).unwrap_or_else(azure_native_plan::untyped_kind)
    }

    /// Says whether Azure does not know the version, and then keeps it from being chosen.
    pub(super) fn is_unknown_version(&mut self, version: &str, error: &azure_native_arm::Error) -> bool {
        let is_unknown = error.refuses_api_version(version);
        if is_unknown {
            self.lifecycle.on_unknown_version(version, error.offer(), now());
        }
        is_unknown
    }

    /// For `--typed-only`.
    pub(super) fn require_typed(&self) -> Flow {
        let body = self.spec.for_provider.get(ARM_BODY).and_then(Value::as_object);
        let is_in_arm_body = |entry: &ValueFrom| {
            entry.path.trim_end_matches("[+]").parse::<FieldPath>().is_ok_and(|path| path.is_in_arm_body())
        };
        let refused = match body {
            _ if !self.context.settings.typed_only => return Ok(()),
            _ if self.kind.is_generic() => "generic resources",
            Some(body) if !body.is_empty() => "spec.forProvider.armBody",
            _ if self.spec.values_from.iter().any(is_in_arm_body) => "spec.valuesFrom into armBody",
            _ => return Ok(()),
        };
        Err(Outcome::invalid(
            Stage::Initialize,
            format!("the provider runs with --typed-only, which refuses {refused}"),
        ))
    }

    /// The CRDs that cannot be listed, and whose objects may stand for this very resource.
    pub(super) fn unreadable_rivals(&self, id: &ArmId) -> Vec<String> {
        self.context
            .unreadable_kinds
            .crds(|kind: KindId| kind != self.object.key.kind && kind.may_stand_for(id))
    }

    /// After a change of version, a read at the earlier one tells drift from a new spelling.
    pub(super) async fn plan_read(&mut self, inputs: &Inputs, read: &Read) -> Flow<Plan> {
        let parts = Box::pin(self.read_parts(inputs, read)).await?;
        let seen = Seen { body: parts.body.as_ref().or(read.body()), etag: read.etag(), parts: &parts.parts };
        let mut plan = self.plan(inputs, &read.shape, seen, None)?;
        if plan.wants_earlier
            && let Some(earlier) = self.read_earlier(&inputs.id, &read.shape).await?
        {
            plan = self.plan(inputs, &read.shape, seen, Some(&earlier))?;
        }
        self.require_read(&plan, parts).await?;
        Ok(plan)
    }

    async fn read_earlier(&mut self, id: &ArmId, shape: &Shape) -> Flow<Option<Value>> {
        let Some(version) = shape.earlier_version() else { return Ok(None) };
        match self.session().await?.get(id, version, shape.kind()).await {
            Ok(resource) => Ok(resource.map(|it| it.body).filter(|body| !shape.is_hollow(body, None))),
            // It is retired, or cannot show what the resource has become.
            Err(error) if matches!(error.status(), Some(400 | 404)) => Ok(None),
            Err(error) => Err(self.on_azure_error(Stage::Observe, error).await),
        }
    }

    /// Whether the version was kept for a removal, and that has turned out to be over.
    pub(super) fn has_outgrown(&mut self, id: &ArmId, shape: &Shape) -> Flow<bool> {
        Ok(shape.is_for_removal() && self.choose_version(id)?.shape.api_version() != shape.api_version())
    }
}
