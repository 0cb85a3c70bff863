//! Writes the connection secret.

use std::{collections::BTreeMap, sync::Arc};

use azure_native_catalog::{Compare, ConnectionSource, FieldPath};
use azure_native_lifecycle::{Flow, Outcome, Published, Stage};
use azure_native_plan::{Plan, Shape};
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api,
    api::{ObjectMeta, Patch},
};
use serde_json::Value;

use super::{
    Reconciler,
    connection_details::{Declared, Details, applicable, details},
    inputs::Inputs,
    observe::Read,
};
use crate::{
    cache::CachedSecret,
    coordination::{Dependency, now},
    kubernetes::{patch_params, post_params},
    model::{NamespacedName, stable_hash},
};

const SECRET_TYPE: &str = "connection.crossplane.io/v1alpha1";

fn failed(cause: impl std::fmt::Display) -> Outcome {
    Outcome::unavailable(Stage::Publish, cause)
}

impl Reconciler<'_> {
    fn secret_name(&self) -> Option<NamespacedName> {
        let wanted = self.spec.write_connection_secret_to_ref.as_ref()?;
        Some(NamespacedName::new(&self.object.metadata.namespace, &wanted.name))
    }

    async fn connection_secret(&self, name: &NamespacedName) -> Flow<Option<Arc<CachedSecret>>> {
        self.depend_on(Dependency::Secret(name));
        let secret = self.context.secrets.get(&self.context.cluster, name).await;
        secret.map_err(|cause| failed(format!("cannot read the Secret {name}: {cause}")))
    }

    fn still_stands(&self, secret: Option<&CachedSecret>) -> Option<&Published> {
        let version = secret.map(|secret| &secret.resource_version);
        (self.lifecycle.volatile.freshness.published.as_ref()).filter(|it| {
            now().elapsed(it.at) < self.context.settings.sync && it.secret_version.as_ref() == version
        })
    }

    /// Whether the connection secret, if one is wanted, needs nothing from Azure.
    pub(super) async fn is_published(&self) -> bool {
        let Some(name) = self.secret_name() else { return true };
        self.connection_secret(&name).await.is_ok_and(|secret| self.still_stands(secret.as_deref()).is_some())
    }

    pub(super) async fn publish(&mut self, inputs: &Inputs, read: &Read, plan: &Plan) -> Flow {
        let (Some(name), Some(body)) = (self.secret_name(), read.body()) else { return Ok(()) };
        let existing = self.connection_secret(&name).await?;
        self.check_ours(&name, existing.as_deref())?;

        let shape = &read.shape;
        let observed = Value::Object(azure_native_plan::with_secrets(shape.kind(), body));
        let wanted = applicable(shape.kind(), &observed);
        let actions = stable_hash(wanted.iter().map(|it| format!("{:?}", it.from)).collect::<Vec<_>>());
        let standing =
            self.still_stands(existing.as_deref()).filter(|it| it.actions == actions).map(|it| it.at);

        let (mut answers, mut outcome) = (BTreeMap::new(), Ok(()));
        for detail in &wanted {
            if let ConnectionSource::Action { action, .. } = &detail.from
                && standing.is_none()
                && !answers.contains_key(action.as_str())
            {
                let answer = self.call_action(inputs, shape, action).await;
                answers.insert(
                    action.as_str(),
                    answer.map_err(|failure| outcome = Err(failure)).unwrap_or_default(),
                );
            }
        }
        let details = {
            let declared = Declared {
                resolved: &inputs.declared_at(shape)?,
                secrets: self.loaded_secrets(),
                published: existing.as_ref().map(|secret| &secret.content.data),
                is_applied: &|path| self.is_applied(inputs, shape, plan, path),
            };
            details(&wanted, &observed, &declared, &answers)
        };

        let secret = self.write_secret(&name, existing, details).await?;
        self.lifecycle.volatile.freshness.published = outcome.is_ok().then(|| Published {
            at: standing.unwrap_or(now().monotonic),
            secret_version: secret.map(|secret| secret.resource_version.clone()),
            actions,
        });
        outcome
    }

    async fn call_action(&mut self, inputs: &Inputs, shape: &Shape, action: &str) -> Flow<Value> {
        match self.session().await?.action(&inputs.id, action, shape.api_version()).await {
            Ok(answer) => Ok(answer),
            Err(error) => Err(self.on_azure_error(Stage::Publish, error).await),
        }
    }

    fn is_applied(&self, inputs: &Inputs, shape: &Shape, plan: &Plan, path: &FieldPath) -> bool {
        let mut rules = shape.kind().rules.iter().chain(&inputs.rules);
        self.lifecycle.permissions().update
            && plan.writes.is_empty()
            && plan.restricted.is_empty()
            && shape.postponed().is_empty()
            && !rules.any(|rule| rule.compare == Compare::Ignore && rule.path == *path)
    }

    fn check_ours(&self, name: &NamespacedName, secret: Option<&CachedSecret>) -> Flow {
        let is_ours = secret.is_none_or(|secret| match &secret.controller_uid {
            Some(uid) => *uid == self.object.metadata.uid,
            None => secret.secret_type.as_deref() == Some(SECRET_TYPE),
        });
        let refusal = || {
            format!("the Secret {name} belongs to something else; name another in writeConnectionSecretToRef")
        };
        if is_ours { Ok(()) } else { Err(Outcome::invalid(Stage::Publish, refusal())) }
    }

    /// Adds the details to the Secret. Keys accumulate, as in Crossplane, and an empty Secret is never made.
    async fn write_secret(
        &self,
        name: &NamespacedName,
        existing: Option<Arc<CachedSecret>>,
        details: Details,
    ) -> Flow<Option<Arc<CachedSecret>>> {
        let has_all = |cached: &Arc<CachedSecret>| {
            cached.controller_uid.is_some()
                && details.iter().all(|(key, value)| cached.content.data.get(key) == Some(value))
        };
        if existing.as_ref().map_or(details.is_empty(), has_all) {
            return Ok(existing);
        }
        let secret = Secret {
            metadata: ObjectMeta {
                name: Some(name.name.to_string()),
                owner_references: Some(vec![self.object.as_controller()]),
                resource_version: existing.as_ref().map(|cached| cached.resource_version.clone()),
                ..ObjectMeta::default()
            },
            type_: Some(SECRET_TYPE.into()),
            data: Some(details.into_iter().map(|(key, value)| (key, ByteString(value))).collect()),
            ..Secret::default()
        };
        let (cluster, secrets) = (&self.context.cluster, &self.context.secrets);
        let api = Api::<Secret>::namespaced(cluster.client.clone(), &name.namespace);
        let written = match existing {
            None => cluster.call(api.create(&post_params(), &secret)).await,
            Some(_) => cluster.call(api.patch(&name.name, &patch_params(), &Patch::Strategic(&secret))).await,
        };
        let written = written.map_err(|cause| {
            secrets.retain(|other| other != name);
            failed(format!("cannot write the Secret {name}: {cause}"))
        })?;
        let cached = Arc::new(CachedSecret::from(written));
        secrets.put(name, cached.clone());
        Ok(Some(cached))
    }
}
