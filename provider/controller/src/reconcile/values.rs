//! Carries out `spec.valuesFrom`.

use std::sync::Arc;

use azure_native_json::Value;
use azure_native_lifecycle::{Adopting, Flow, Outcome, Redactor, References, Stage};
use azure_native_manifest::{Adoption, Waiting};
use azure_native_plan::{Plan, SecretData, Shape};
use azure_native_wiring::{Sources, Values};

use super::{
    Reconciler,
    inputs::{Inputs, LoadedSecrets, ResultSort, messages},
    observe::Read,
};
use crate::{cache::CachedSecret, coordination::now, model::stable_hash};

impl Reconciler<'_> {
    pub(super) fn has_values(&self) -> bool {
        !self.spec.values_from.is_empty() || !self.lifecycle.value_traces().is_empty()
    }

    pub(super) fn resolve_values(&mut self, loaded: &LoadedSecrets) {
        let adopting = self.lifecycle.adopting(now()).filter(|_| self.has_values());
        let shown = || self.lifecycle.state().at_provider().cloned().map(Value::Object).unwrap_or_default();
        let adopted = adopting.map(|adopting| (adopting, shown()));
        let sources = Sources {
            targets: self,
            secrets: &loaded.by_name,
            config_maps: &loaded.config_maps,
            traces: self.lifecycle.value_traces(),
            adoption: adopted.as_ref().map(|&(Adopting { is_restore, may_arrive }, ref at_provider)| {
                Adoption { at_provider, is_restore, may_arrive }
            }),
        };
        let values = Values::resolve(self.kind, &self.subject(), sources);
        self.keep_results(ResultSort::Value, &values.choices);
        self.lifecycle.on_value_traces(&values.traces);
        (self.spec_with_values, self.values) = (values.spec(&self.spec), values);
    }

    /// For an adoption, once the resource has been read. Says whether the read's shape is of other values.
    pub(super) fn resolve_values_again(&mut self) -> bool {
        let (before, loaded) = (self.spec_with_values.clone(), self.secrets.take());
        loaded.iter().for_each(|loaded| self.resolve_values(loaded));
        self.secrets = loaded;
        before != self.spec_with_values
    }

    /// What templates have made of Secrets, as one more Secret for the history, so that it is masked like them.
    pub(super) fn rendered_secrets(&self) -> Option<Arc<CachedSecret>> {
        let texts = self.values.secret_texts().into_iter().enumerate();
        let data = texts.map(|(position, text)| (position.to_string(), text.into_bytes())).collect();
        let templates: Vec<_> =
            self.spec.values_from.iter().map(|entry| (&entry.path, &entry.template)).collect();
        let resource_version = stable_hash(templates).to_string();
        let secret = CachedSecret {
            resource_version,
            content: SecretData { uid: String::new(), data },
            ..CachedSecret::default()
        };
        (!secret.content.data.is_empty()).then(|| secret.into())
    }

    /// Before a read, so that no secret gets into `atProvider`. A Secret that cannot be read holds up no deletion.
    pub(super) async fn prepare_to_conceal(&mut self) -> Flow {
        match if self.has_values() { self.load_secrets().await } else { Ok(()) } {
            Err(_) if self.object.is_deleting() => {
                self.resolve_values(&LoadedSecrets::default());
                Ok(())
            }
            loaded => loaded,
        }
    }

    pub(super) fn note_secrets_in(&mut self, shape: &Shape, body: &Value) {
        if !self.values.concealed.is_empty() {
            self.values.see(shape, body);
            self.lifecycle.on_value_traces(&self.values.traces);
            let observed = self.values.concealed.observed(shape, body);
            self.lifecycle.redactor =
                Redactor::new(self.history.values().chain(observed.iter().map(String::as_str)));
        }
    }

    pub(super) fn apply_values(&self, inputs: &mut Inputs) -> Flow {
        match self.values.apply(&mut inputs.resolved.for_provider) {
            // The item that a path leads through may be what a reference waits for.
            Err(problem) if inputs.resolved.waiting.is_empty() => {
                Err(Outcome::invalid(Stage::Resolve, problem))
            }
            _ => Ok(()),
        }
    }

    /// All that holds the writes: the references and values that wait, and the circle that they are in.
    pub(super) fn references(&self, waiting: &[Waiting]) -> References {
        let links = azure_native_wiring::links(&self.subject(), &self.values, waiting);
        let circle = self.context.link(&self.object.key, links);
        let of_values: Vec<_> =
            circle.iter().map(ToString::to_string).chain(self.values.messages()).collect();
        let holds_updates = circle.is_some_and(|it| !it.is_of_waits) || !self.values.messages().is_empty();
        References {
            only_creation_needs_them: !holds_updates && waiting.iter().all(|it| it.is_init),
            messages: [of_values, messages(waiting)].concat(),
        }
    }

    pub(super) fn forget_values_that_are_gone(&mut self, inputs: &Inputs, read: &Read, plan: &Plan) -> Flow {
        if let Some(body) = read.body().filter(|_| self.has_values() && plan.in_sync()) {
            let declared = inputs.declared_at(&read.shape)?.for_provider;
            self.lifecycle.on_values_in_sync(self.values.remaining_traces(&read.shape, body, &declared));
        }
        Ok(())
    }
}
