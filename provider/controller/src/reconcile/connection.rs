//! The connection secret.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::Arc,
};

use azure_native_catalog::{Compare, ConnectionSource, FieldPath, Step as PathStep};
use azure_native_contract::Fields;
use azure_native_plan::Plan;
use base64::{Engine, prelude::BASE64_STANDARD};
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api,
    api::{ObjectMeta, Patch},
};
use serde_json::Value;
use tokio::time::Instant;

use super::{
    Pass,
    inputs::Inputs,
    observe::Read,
    outcome::{Stage, Step, Stop},
};
use crate::{
    cluster::{patch_params, post_params},
    context::controlled_by,
    dependents::Dependency,
    key::Name,
    secrets::Known,
    timing::spread,
};

const SECRET_TYPE: &str = "connection.crossplane.io/v1alpha1";

type Details = BTreeMap<String, Vec<u8>>;

/// When the list actions were last called, and what could make their answers out of date.
#[derive(Clone, Debug)]
pub struct Published {
    at: Instant,
    secret_version: Option<String>,
    actions: u64,
}

fn as_bytes(value: &Value) -> Option<Vec<u8>> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone().into_bytes()),
        other => Some(other.to_string().into_bytes()),
    }
}

fn failed(cause: impl std::fmt::Display) -> Stop {
    Stop::failed(Stage::Publish, cause)
}

impl Pass<'_> {
    fn secret_name(&self) -> Option<Name> {
        let wanted = self.spec.write_connection_secret_to_ref.as_ref()?;
        Some(Name::new(&self.object.metadata.namespace, &wanted.name))
    }

    async fn connection_secret(&self, name: &Name) -> Step<Option<Arc<Known>>> {
        self.depend_on(Dependency::Secret(name));
        let secret = self.context.secrets.get(&self.context.cluster, name).await;
        secret.map_err(|cause| failed(format!("cannot read the Secret {name}: {cause}")))
    }

    fn still_stands(&self, secret: Option<&Known>) -> Option<&Published> {
        let version = secret.map(|secret| &secret.resource_version);
        (self.scratch.published.as_ref())
            .filter(|it| it.at.elapsed() < self.context.options.sync && it.secret_version.as_ref() == version)
    }

    /// Whether the connection secret, if one is wanted, needs nothing from Azure.
    pub(super) async fn is_published(&self) -> bool {
        let Some(name) = self.secret_name() else { return true };
        self.connection_secret(&name).await.is_ok_and(|secret| self.still_stands(secret.as_deref()).is_some())
    }

    pub(super) async fn publish(&mut self, inputs: &Inputs, read: &Read, plan: &Plan) -> Step {
        let (Some(name), Some(resource)) = (self.secret_name(), &read.resource) else { return Ok(()) };
        let existing = self.connection_secret(&name).await?;
        self.check_ours(&name, existing.as_deref())?;

        let observed = Value::Object(azure_native_plan::with_secrets(self.kind, &resource.body));
        let applicable: Vec<_> = (self.kind.connection.iter())
            .filter(|it| it.when.as_ref().is_none_or(|when| holds(when.path.get(&observed), &when.equals)))
            .collect();
        let actions = spread(applicable.iter().map(|it| format!("{:?}", it.from)).collect::<Vec<_>>());
        let standing =
            self.still_stands(existing.as_deref()).filter(|it| it.actions == actions).map(|it| it.at);

        let (mut details, mut answers, mut outcome) = (Details::new(), BTreeMap::new(), Ok(()));
        for detail in applicable {
            let value = match &detail.from {
                ConnectionSource::Literal(text) => Some(text.clone().into_bytes()),
                ConnectionSource::Observed(path) => path.get(&observed).and_then(as_bytes),
                ConnectionSource::Declared(path) => {
                    let is_published =
                        existing.as_ref().is_some_and(|it| it.content.data.contains_key(&detail.key));
                    // A new password that Azure does not have must not replace one that works.
                    let is_applied = self.is_applied(inputs, plan, path);
                    let init = (!is_published).then_some(&inputs.resolved.init_provider);
                    let declared = (!is_published || is_applied).then_some(&inputs.resolved.for_provider);
                    declared.into_iter().chain(init).find_map(|fields| self.declared(fields, path))
                }
                ConnectionSource::Action { .. } if standing.is_some() => None,
                ConnectionSource::Action { action, path, base64 } => {
                    if let Entry::Vacant(unasked) = answers.entry(action) {
                        let answer = self.call_action(inputs, action).await;
                        unasked.insert(answer.map_err(|stop| outcome = Err(stop)).unwrap_or_default());
                    }
                    let bytes = path.get(&answers[action]).and_then(as_bytes);
                    if *base64 { bytes.and_then(|it| BASE64_STANDARD.decode(it).ok()) } else { bytes }
                }
            };
            details.extend(value.map(|value| (detail.key.clone(), value)));
        }

        let secret = self.write_secret(&name, existing, details).await?;
        self.scratch.published = outcome.is_ok().then(|| Published {
            at: standing.unwrap_or_else(Instant::now),
            secret_version: secret.map(|secret| secret.resource_version.clone()),
            actions,
        });
        outcome
    }

    async fn call_action(&mut self, inputs: &Inputs, action: &str) -> Step<Value> {
        let answer =
            self.link().await?.connection.client.action(&inputs.id, action, &self.kind.api_version).await;
        answer.map_err(|error| self.arm_failure(Stage::Publish, &error))
    }

    fn is_applied(&self, inputs: &Inputs, plan: &Plan, path: &FieldPath) -> bool {
        let mut rules = self.kind.rules.iter().chain(&inputs.rules);
        inputs.permissions.update
            && plan.writes.is_empty()
            && plan.restricted.is_empty()
            && !rules.any(|rule| rule.compare == Compare::Ignore && rule.path == *path)
    }

    /// A declared value, or the content of the Secret that stands for it.
    fn declared(&self, fields: &Fields, path: &FieldPath) -> Option<Vec<u8>> {
        let (PathStep::Key(name), parents) = path.0.split_last()? else { return None };

        let fields = Value::Object(fields.clone());
        let parent = FieldPath(parents.to_vec()).get(&fields)?;
        match parent.get(format!("{name}SecretRef")) {
            Some(at) => self.secrets.get(at["name"].as_str()?)?.data.get(at["key"].as_str()?).cloned(),
            None => parent.get(name).and_then(as_bytes),
        }
    }

    fn check_ours(&self, name: &Name, secret: Option<&Known>) -> Step {
        let is_ours = secret.is_none_or(|secret| match &secret.controller_uid {
            Some(uid) => *uid == self.object.metadata.uid,
            None => secret.secret_type.as_deref() == Some(SECRET_TYPE),
        });
        let refusal = || {
            format!("the Secret {name} belongs to something else; name another in writeConnectionSecretToRef")
        };
        if is_ours { Ok(()) } else { Err(Stop::Invalid(Stage::Publish, refusal())) }
    }

    /// Adds the details to the Secret. Keys accumulate, as in Crossplane, and an empty Secret is never made.
    async fn write_secret(
        &self,
        name: &Name,
        existing: Option<Arc<Known>>,
        details: Details,
    ) -> Step<Option<Arc<Known>>> {
        let has_all = |known: &Arc<Known>| {
            known.controller_uid.is_some()
                && details.iter().all(|(key, value)| known.content.data.get(key) == Some(value))
        };
        if existing.as_ref().map_or(details.is_empty(), has_all) {
            return Ok(existing);
        }
        let secret = Secret {
            metadata: ObjectMeta {
                name: Some(name.name.to_string()),
                owner_references: Some(vec![controlled_by(&self.object)]),
                resource_version: existing.as_ref().map(|known| known.resource_version.clone()),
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
            secrets.retain(|cached| cached != name);
            failed(format!("cannot write the Secret {name}: {cause}"))
        })?;
        let known = Arc::new(Known::from(written));
        secrets.put(name, known.clone());
        Ok(Some(known))
    }
}

/// Azure leaves out what is false, and respells enums.
fn holds(value: Option<&Value>, expected: &Value) -> bool {
    match (value, expected) {
        (None, expected) => matches!(expected, Value::Bool(false) | Value::Null),
        (Some(Value::String(value)), Value::String(expected)) => value.eq_ignore_ascii_case(expected),
        (Some(value), expected) => value == expected,
    }
}
