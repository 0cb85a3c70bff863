//! Reading Azure from a terminal: unlike the controller, a command waits and tries again in place.

use std::time::Duration;

use anyhow::{Context, Result};
use azure_native_arm::{Error, Login, Resource};
use azure_native_catalog::{ArmId, Kind, Part};
use azure_native_json::Value;
use azure_native_wiring::NameQuery;

/// How many reads are in flight at once.
pub const CONCURRENCY: usize = 8;

const RETRIES: u32 = 3;
const FIRST_DELAY: Duration = Duration::from_millis(500);
const LONGEST_DELAY: Duration = Duration::from_secs(120);

/// It cannot write.
pub struct Azure(Login);

impl Azure {
    pub async fn sign_in() -> Result<Self> {
        Ok(Self(Login::from_environment().await?))
    }

    pub fn subscription(&self) -> Option<&str> {
        self.0.subscription_id.as_deref()
    }

    pub fn tenant(&self) -> Option<&str> {
        self.0.tenant_id.as_deref()
    }

    pub async fn get(&self, id: &ArmId, api_version: &str) -> Result<Option<Resource>, Error> {
        patiently(async || self.0.client.get(id, api_version).await).await
    }

    /// [`Self::get`] in the way that the kind is read.
    pub async fn observe(
        &self,
        id: &ArmId,
        api_version: &str,
        kind: &Kind,
    ) -> Result<Option<Resource>, Error> {
        let behaviour = &kind.behaviour;
        let client = self
            .0
            .client
            .naming_tenant(behaviour.tenant_header.as_deref(), self.tenant().unwrap_or_default());
        patiently(async || client.observe(id, api_version, behaviour).await).await
    }

    pub async fn part(&self, id: &ArmId, api_version: &str, part: &Part) -> Result<Value, Error> {
        patiently(async || self.0.client.part(id, api_version, part).await).await
    }

    pub async fn existing(&self, id: &ArmId, api_version: &str) -> Result<Value> {
        let resource = self.get(id, api_version).await.with_context(|| format!("cannot read {id}"))?;
        Ok(resource.with_context(|| format!("Azure has no {id}"))?.body)
    }

    pub async fn look_up(&self, query: &NameQuery) -> Result<Vec<Value>, Error> {
        let NameQuery { collection, api_version, property, name, .. } = query;
        patiently(async || self.0.client.list_where(collection, api_version, property, name).await).await
    }

    pub async fn list(&self, collection: &ArmId, api_version: &str) -> Result<Vec<Value>, Error> {
        patiently(async || self.0.client.list(collection, api_version).await).await
    }
}

async fn patiently<T>(read: impl AsyncFn() -> Result<T, Error>) -> Result<T, Error> {
    let mut failures = 0;
    loop {
        let error = match read().await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        let may_pass =
            error.is_deferred() || error.is_throttled() || matches!(error.status(), Some(500 | 502..=504));
        let delay = error.retry_after().unwrap_or(FIRST_DELAY * (1 << failures));
        // Waiting for our own budget is not a failure.
        failures += u32::from(!error.is_deferred());
        if !may_pass || failures > RETRIES || (delay > LONGEST_DELAY && !error.is_deferred()) {
            return Err(error);
        }
        tokio::time::sleep(delay).await;
    }
}
