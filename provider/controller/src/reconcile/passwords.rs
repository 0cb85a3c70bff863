//! Makes, stores and deletes generated passwords.

use std::collections::BTreeSet;

use azure_native_catalog::Kind;
use azure_native_contract::{ManagedSpec, SecretKeyRef, annotation::GENERATED};
use azure_native_lifecycle::{Action, Flow, MissingPassword, Outcome, Passwords, Stage};
use azure_native_wiring::{generated_keys, names_secret_key, password};
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api,
    api::{DeleteParams, Preconditions},
};
use serde_json::{Map, Value, json};

use super::{Reconciler, redact::has_secrets};
use crate::{cache::CachedSecret, coordination::Dependency, model::CachedObject};

/// Only a creation needs those of `initProvider`.
fn keys_of(kind: &Kind, spec: &ManagedSpec, with_initial: bool) -> Vec<SecretKeyRef> {
    let halves = [&spec.for_provider].into_iter().chain(spec.init_provider.iter().filter(|_| with_initial));
    halves.flat_map(|fields| generated_keys(kind, fields)).collect()
}

fn is_generated(secret: &CachedSecret) -> bool {
    secret.annotations.contains_key(GENERATED)
}

fn random_byte() -> u8 {
    let mut byte = [0];
    aws_lc_rs::rand::fill(&mut byte).expect("the system has a source of randomness");
    byte[0]
}

impl Reconciler<'_> {
    pub(super) fn has_generated_passwords(&self) -> bool {
        !keys_of(self.kind, &self.spec, true).is_empty()
    }

    /// False if the reconcile is to start over from its read.
    pub(super) async fn provide_passwords(&mut self, action: Action) -> Flow<bool> {
        let mut missing = Vec::new();
        for at in keys_of(self.kind, &self.spec, action == Action::Create) {
            let secret = self.secret(&at.name, Stage::Resolve).await?;
            if secret.as_ref().is_none_or(|secret| !secret.content.data.contains_key(&at.key)) {
                let used_by = self.other_user(&at, |other, spec| {
                    other.at_provider_digest.is_some()
                        && keys_of(other.key.kind.load(), spec, true).contains(&at)
                });
                missing.push(MissingPassword {
                    is_foreign: secret.is_some_and(|it| !is_generated(&it)),
                    used_by,
                    at,
                });
            }
        }
        match self.lifecycle.on_passwords(action, &missing)? {
            Passwords::Ready => return Ok(true),
            Passwords::NeedRead => return Ok(false),
            Passwords::Generate => {}
        }
        for MissingPassword { at, .. } in &missing {
            self.generate(at).await?;
        }
        self.secrets = None;
        self.load_secrets().await.map(|()| false)
    }

    /// Fails if the Secret has appeared or changed since it was read, so no value is ever overwritten.
    async fn generate(&self, at: &SecretKeyRef) -> Flow {
        let (name, existing) = (self.in_namespace(&at.name), self.secret(&at.name, Stage::Resolve).await?);
        if existing.as_ref().is_some_and(|it| !is_generated(it) || it.content.data.contains_key(&at.key)) {
            return Ok(());
        }
        let value = ByteString(password(random_byte).into_bytes());
        let body = json!({"metadata": {"annotations": {GENERATED: "true"}}, "data": {&at.key: value}});
        let written =
            self.context.secrets.write(&self.context.cluster, &name, existing.as_deref(), body).await;
        written.map_err(|cause| {
            Outcome::unavailable(
                Stage::Resolve,
                format!("cannot store a password in the Secret {name}: {cause}"),
            )
        })?;
        // The watch will find our copy current, and tell nobody.
        self.context.wake_dependents(Dependency::Secret(&name), Some(&self.object.key));
        Ok(())
    }

    /// Deletes each generated key that no other object needs, and the Secret with its last one.
    pub(super) async fn delete_passwords(&self) -> Flow {
        let (stage, own) = (Stage::Write(Action::Delete), keys_of(self.kind, &self.spec, true));
        for name in own.iter().map(|at| &at.name).collect::<BTreeSet<_>>() {
            let Some(secret) = self.secret(name, stage).await?.filter(|it| is_generated(it)) else {
                continue;
            };
            let is_free = |at: &&SecretKeyRef| {
                // One that only reads the password, and is going with its resource, has no more use for it.
                let needs = |other: &CachedObject, spec: &ManagedSpec| {
                    let is_going =
                        other.is_deleting() && other.permissions.delete && !other.metadata.annotations.paused;
                    !is_going || keys_of(other.key.kind.load(), spec, true).contains(at)
                };
                at.name == *name
                    && secret.content.data.contains_key(&at.key)
                    && self.other_user(at, needs).is_none()
            };
            let free: Map<_, _> =
                own.iter().filter(is_free).map(|at| (at.key.clone(), Value::Null)).collect();
            let (at, cluster) = (self.in_namespace(name), &self.context.cluster);
            // The Secret is the only copy, and an object that cannot be listed may have the same password.
            let unseen = self.context.unreadable_kinds.crds(|kind| has_secrets(&kind.load().body));
            if let Some(crd) = unseen.first().filter(|_| !free.is_empty()) {
                let cause =
                    format!("the objects of {crd} cannot be listed, and one may need the Secret {at}");
                return Err(Outcome::unavailable(stage, cause));
            }
            if free.is_empty() {
                continue;
            }
            let secrets = &self.context.secrets;
            let removal = async {
                if free.len() < secret.content.data.len() {
                    return secrets.write(cluster, &at, Some(&secret), json!({"data": free})).await.map(drop);
                }
                let (uid, version) = (secret.content.uid.clone(), secret.resource_version.clone());
                let preconditions = Preconditions { uid: Some(uid), resource_version: Some(version) };
                let api = Api::<Secret>::namespaced(cluster.client.clone(), &at.namespace);
                let params = DeleteParams::default().preconditions(preconditions);
                cluster.call(&at.namespace, api.delete(name, &params)).await.map(drop)
            };
            // Or an object that comes now would create its resource with the cached password.
            let done = secrets.withdraw(&at, removal).await;
            done.map_err(|cause| {
                Outcome::unavailable(stage, format!("cannot delete the Secret {at}: {cause}"))
            })?;
        }
        Ok(())
    }

    /// Another object of the namespace that names the key, and passes `test`.
    fn other_user(
        &self,
        at: &SecretKeyRef,
        test: impl Fn(&CachedObject, &ManagedSpec) -> bool,
    ) -> Option<String> {
        let is_user = |other: &CachedObject| {
            // A spec that cannot be read may name it.
            let names = || {
                let spec = serde_json::from_str(other.spec_text()).ok();
                spec.is_none_or(|spec| {
                    names_secret_key(other.key.kind.load(), &spec, at) && test(other, &spec)
                })
            };
            other.key != self.object.key && other.spec_text().contains(&at.name) && names()
        };
        let others = self.context.objects.in_namespace(&self.object.key.at.namespace);
        others.iter().find(|other| is_user(other)).map(|user| user.key.to_string())
    }
}
