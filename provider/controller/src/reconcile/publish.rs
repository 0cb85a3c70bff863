//! Writes the connection secret and the ConfigMap.

use std::{collections::BTreeMap, sync::Arc};

use azure_native_catalog::{Compare, FieldPath};
use azure_native_contract::annotation::{OUTPUTS, WRITTEN_BY};
use azure_native_lifecycle::{Flow, Outcome, Published, Stage};
use azure_native_plan::{Plan, Shape};
use azure_native_wiring::{Declared, Exporter, Exports};
use k8s_openapi::ByteString;
use serde_json::{Map, Value, json};

use super::{Reconciler, inputs::Inputs, observe::Read};
use crate::{
    cache::CachedSecret,
    coordination::{Dependency, now},
    model::stable_hash,
};

const SECRET_TYPE: &str = "connection.crossplane.io/v1alpha1";
const STAGE: Stage = Stage::Publish;

impl Reconciler<'_> {
    pub(super) fn wants_exports(&self) -> bool {
        let spec = &self.spec;
        spec.write_connection_secret_to_ref.is_some()
            || spec.write_config_map_to_ref.is_some()
            || !spec.outputs.is_empty()
    }

    fn still_stands(&self, secret: Option<&CachedSecret>) -> Option<&Published> {
        let version = secret.map(|secret| &secret.resource_version);
        (self.lifecycle.volatile.freshness.published.as_ref()).filter(|it| {
            now().elapsed(it.at) < self.context.settings.sync && it.secret_version.as_ref() == version
        })
    }

    /// Whether the connection secret, if one is wanted, needs nothing from Azure. A change to the ConfigMap
    /// wakes the object.
    pub(super) async fn is_published(&self) -> bool {
        if let Some(wanted) = &self.spec.write_config_map_to_ref {
            drop(self.config_map(&wanted.name, STAGE).await);
        }
        let Some(wanted) = &self.spec.write_connection_secret_to_ref else { return true };
        self.secret(&wanted.name, STAGE)
            .await
            .is_ok_and(|secret| self.still_stands(secret.as_deref()).is_some())
    }

    /// There is no plan while a value is missing.
    pub(super) async fn publish(&mut self, inputs: &Inputs, read: &Read, plan: Option<&Plan>) -> Flow {
        let Some(body) = read.body().filter(|_| self.wants_exports()) else {
            self.lifecycle.on_empty_export(None);
            return Ok(());
        };
        let name = self.spec.write_connection_secret_to_ref.as_ref().map(|wanted| wanted.name.clone());
        let existing = match &name {
            Some(name) => self.own_secret(name).await?,
            None => None,
        };
        let (shape, concealed, outputs) =
            (&read.shape, self.values.concealed.clone(), self.spec.outputs.clone());
        let exporter = Exporter::new(shape, body, &concealed, &outputs);
        let recipe = stable_hash(exporter.recipe());
        let standing =
            self.still_stands(existing.as_deref()).filter(|it| it.actions == recipe).map(|it| it.at);

        let (mut answers, mut called) = (BTreeMap::new(), Ok(()));
        for action in exporter.actions().into_iter().filter(|_| name.is_some() && standing.is_none()) {
            match self.session().await?.action(&inputs.id, action, shape.api_version()).await {
                Ok(answer) => drop(answers.insert(action, answer)),
                Err(error) => called = Err(self.on_azure_error(STAGE, error).await),
            }
        }
        let exports = {
            let fields = inputs.declared_at(shape)?;
            let declared = Declared {
                for_provider: &fields.for_provider,
                init_provider: &fields.init_provider,
                secrets: self.loaded_secrets(),
                is_applied: &|path| plan.is_some_and(|plan| self.is_applied(inputs, shape, plan, path)),
            };
            exporter.export(&declared, &answers, existing.as_ref().map(|secret| &secret.content.data))
        };

        let secret = match &name {
            Some(name) => self.write_secret(name, existing, &exports).await?,
            None => None,
        };
        self.lifecycle.volatile.freshness.published = called.is_ok().then(|| Published {
            at: standing.unwrap_or(now().monotonic),
            secret_version: secret.map(|secret| secret.resource_version.clone()),
            actions: recipe,
        });
        self.write_config_map(&exports).await?;
        called?;
        let problems = exports.problems_for(&self.spec);
        if !problems.is_empty() {
            return Err(Outcome::invalid(STAGE, problems.join("; ")));
        }
        self.lifecycle.on_empty_export(exports.remark_for(&self.spec));
        Ok(())
    }

    fn is_applied(&self, inputs: &Inputs, shape: &Shape, plan: &Plan, path: &FieldPath) -> bool {
        let mut rules = shape.kind().rules.iter().chain(&inputs.rules);
        self.lifecycle.permissions().update
            && plan.writes.is_empty()
            && plan.restricted.is_empty()
            && shape.postponed().is_empty()
            && !rules.any(|rule| rule.compare == Compare::Ignore && rule.path == *path)
    }

    /// `is_orphan_of_ours` decides where it has no controller.
    fn require_ours(
        &self,
        existing: Option<&CachedSecret>,
        is_orphan_of_ours: bool,
        refusal: String,
    ) -> Flow {
        match existing.map(|it| {
            it.controller_uid.as_ref().map_or(is_orphan_of_ours, |uid| *uid == self.object.metadata.uid)
        }) {
            Some(false) => Err(Outcome::invalid(STAGE, refusal)),
            _ => Ok(()),
        }
    }

    async fn own_secret(&self, name: &str) -> Flow<Option<Arc<CachedSecret>>> {
        let secret = self.secret(name, STAGE).await?;
        let has_our_type = secret.as_ref().is_some_and(|it| it.secret_type.as_deref() == Some(SECRET_TYPE));
        let refusal = format!(
            "the Secret {} belongs to something else; name another in writeConnectionSecretToRef",
            self.in_namespace(name)
        );
        self.require_ours(secret.as_deref(), has_our_type, refusal).map(|()| secret)
    }

    /// The kind's keys accumulate, as in Crossplane, and an output's goes with it. An empty Secret is never made.
    async fn write_secret(
        &self,
        name: &str,
        existing: Option<Arc<CachedSecret>>,
        exports: &Exports,
    ) -> Flow<Option<Arc<CachedSecret>>> {
        let outputs: Vec<_> = self.spec.outputs.iter().map(|output| output.key.as_str()).collect();
        let listed = (!outputs.is_empty()).then(|| outputs.join(" "));
        let was_listed = existing.as_ref().and_then(|it| it.annotations.get(OUTPUTS));
        let has_all = |cached: &Arc<CachedSecret>| {
            cached.controller_uid.is_some()
                && was_listed == listed.as_ref()
                && exports.secret.iter().all(|(key, value)| cached.content.data.get(key) == Some(value))
        };
        if existing.as_ref().map_or(exports.secret.is_empty(), has_all) {
            return Ok(existing);
        }
        let removed =
            was_listed.into_iter().flat_map(|keys| keys.split(' ')).filter(|key| !outputs.contains(key));
        let values =
            exports.secret.iter().map(|(key, value)| (key.clone(), json!(ByteString(value.clone()))));
        let data: Map<_, _> = removed.map(|key| (key.to_owned(), Value::Null)).chain(values).collect();
        let mut body = json!({"metadata": {"ownerReferences": [self.object.as_controller()]}, "type": SECRET_TYPE, "data": data});
        if was_listed != listed.as_ref() {
            body["metadata"]["annotations"] = json!({OUTPUTS: listed});
        }
        let at = self.in_namespace(name);
        let written = self.context.secrets.write(&self.context.cluster, &at, existing.as_deref(), body).await;
        let written = written
            .map_err(|cause| Outcome::unavailable(STAGE, format!("cannot write the Secret {at}: {cause}")))?;
        // The watch will find our copy current, and tell nobody.
        self.context.wake_dependents(Dependency::Secret(&at), Some(&self.object.key));
        Ok(Some(written))
    }

    /// It holds exactly the public keys, and the last value of an output that has none now.
    async fn write_config_map(&self, exports: &Exports) -> Flow {
        let Some(wanted) = &self.spec.write_config_map_to_ref else { return Ok(()) };
        let (at, existing) = (self.in_namespace(&wanted.name), self.config_map(&wanted.name, STAGE).await?);
        let writer = format!("{}/{}", self.kind.crd_name(), self.object.metadata.name);
        let is_marked = existing.as_ref().is_some_and(|it| it.annotations.get(WRITTEN_BY) == Some(&writer));
        let refusal =
            format!("the ConfigMap {at} belongs to something else; name another in writeConfigMapToRef");
        self.require_ours(existing.as_deref(), is_marked, refusal)?;

        let held = |key: &str| existing.as_ref()?.content.data.get(key).map(Vec::as_slice);
        let stays = |key: &String| {
            exports.public.contains_key(key) || exports.problems.iter().any(|(other, _)| other == key)
        };
        let removed = existing.iter().flat_map(|it| it.content.data.keys()).filter(|key| !stays(key));
        let changed = exports.public.iter().filter(|(key, value)| held(key) != Some(value.as_bytes()));
        let data: Map<_, _> = removed
            .map(|key| (key.clone(), Value::Null))
            .chain(changed.map(|(key, value)| (key.clone(), json!(value))))
            .collect();
        if data.is_empty() && existing.as_ref().is_none_or(|it| it.controller_uid.is_some()) {
            return Ok(());
        }
        let metadata =
            json!({"ownerReferences": [self.object.as_controller()], "annotations": {WRITTEN_BY: writer}});
        let body = json!({"metadata": metadata, "data": data});
        let written =
            self.context.config_maps.write(&self.context.cluster, &at, existing.as_deref(), body).await;
        written.map_err(|cause| {
            Outcome::unavailable(STAGE, format!("cannot write the ConfigMap {at}: {cause}"))
        })?;
        self.context.wake_dependents(Dependency::ConfigMap(&at), Some(&self.object.key));
        Ok(())
    }
}
