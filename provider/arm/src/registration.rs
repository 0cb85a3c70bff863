//! Registers a resource provider when a write finds that the subscription lacks it.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{ArmId, Client, Error, exchange::Call, limiter::Verb, transport::Answer};

const API_VERSION: &str = "2021-04-01";

/// Registering takes minutes, and asking again does not hasten it.
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(300);

/// When each registration was last accepted.
#[derive(Default)]
pub(crate) struct Registrations(Mutex<HashMap<ArmId, Instant>>);

impl Client {
    /// Registration proceeds region by region, so the write is tried again without waiting for its end.
    pub(crate) async fn register_and_repeat(&self, call: Call<'_>, refusal: Error) -> Result<Answer, Error> {
        let by_hand = format!(
            "A contributor of the subscription can run `az provider register --namespace {}`.",
            missing_namespace(call.id, &refusal)
        );
        let Some(registrations) = &self.0.registrations else {
            return Err(refusal.noting(format!("Automatic registration is turned off. {by_hand}")));
        };
        let Some(action) = register_action(call.id, &refusal) else { return Err(refusal) };
        match self.register(registrations, action).await {
            Err(error) if error.is_deferred() => Err(error),
            Err(error) => Err(refusal.noting(format!("Registering it failed: {error} {by_hand}"))),
            Ok(()) => {
                let repeated = self.send(call).await;
                repeated.map_err(|error| {
                    if error.asks_for_registration() { error.while_registering() } else { error }
                })
            }
        }
    }

    async fn register(&self, registrations: &Registrations, action: ArmId) -> Result<(), Error> {
        if registrations.0.lock().get(&action).is_some_and(|at| at.elapsed() < ASK_AGAIN_AFTER) {
            return Ok(());
        }
        // Registering is ARM's own work, and does not count against the provider's limits.
        let subscription = action.parent().unwrap_or_else(|| action.clone());
        self.send(Call::new(Verb::Action, &subscription, self.url(&action, API_VERSION))).await?;
        tracing::info!(%action, "registering a resource provider");
        registrations.0.lock().insert(action, Instant::now());
        Ok(())
    }
}

/// The namespace need not be the resource's own: a cluster with monitoring needs `Microsoft.Insights`.
fn missing_namespace<'a>(id: &'a ArmId, refusal: &'a Error) -> &'a str {
    let is_namespace = |target: &&str| target.contains('.') && ArmId::check_segment(target).is_ok();
    refusal.target().filter(is_namespace).unwrap_or(id.namespace())
}

fn register_action(id: &ArmId, refusal: &Error) -> Option<ArmId> {
    let namespace = missing_namespace(id, refusal);
    format!("/subscriptions/{}/providers/{namespace}/register", id.subscription()?).parse().ok()
}
