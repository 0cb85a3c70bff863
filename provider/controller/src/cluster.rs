//! Calls to the API server, other than watches.

use std::time::Duration;

use kube::{
    Client, Resource,
    api::{DynamicObject, GetParams, Patch, PatchParams, PostParams},
    core::Request,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    gate::Gate,
    key::Key,
    object::{Object, Received},
};

pub const FIELD_MANAGER: &str = "provider-azure-native";

/// kube has no read time-out of its own.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the object has changed or gone")]
    Outdated,
    #[error("the API server refused: {0}")]
    Refused(String),
    #[error("the API server did not answer in time")]
    TimedOut,
    #[error("the API server could not be reached: {0}")]
    Unreachable(String),
}

impl From<kube::Error> for Error {
    fn from(error: kube::Error) -> Self {
        match error {
            kube::Error::Api(status) if matches!(status.code, 404 | 409) => Self::Outdated,
            kube::Error::Api(status) => Self::Refused(status.message),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

pub fn post_params() -> PostParams {
    PostParams { field_manager: Some(FIELD_MANAGER.into()), ..PostParams::default() }
}

pub fn patch_params() -> PatchParams {
    // By default the API server decodes each patch once more, for warnings that nobody reads.
    PatchParams { field_manager: Some(FIELD_MANAGER.into()), ..PatchParams::default() }.validation_ignore()
}

/// What must still be true of an object for a write to it to go through.
pub enum Precondition {
    ResourceVersion,
    Uid,
}

pub struct Cluster {
    pub client: Client,
    gate: Gate,
}

impl Cluster {
    pub fn new(client: Client) -> Self {
        Self { client, gate: Gate::new() }
    }

    pub async fn call<T>(&self, call: impl Future<Output = kube::Result<T>>) -> Result<T, Error> {
        let call = Box::pin(call);
        // In a block, so that the time runs from its admission.
        let answer = self.gate.admit(async { tokio::time::timeout(TIMEOUT, call).await }).await;
        Ok(answer.map_err(|_| Error::TimedOut)??)
    }

    async fn send(
        &self,
        key: &Key,
        build: impl FnOnce(Request) -> Result<http::Request<Vec<u8>>, kube::core::request::Error>,
    ) -> Result<Received, Error> {
        let path = DynamicObject::url_path(&key.kind.api_resource(), Some(&key.at.namespace));
        let request = build(Request::new(path)).map_err(kube::Error::BuildRequest)?;
        self.call(self.client.request(request)).await
    }

    pub async fn get(&self, key: &Key) -> Result<Received, Error> {
        self.send(key, |request| request.get(&key.at.name, &GetParams::default())).await
    }

    pub async fn patch_metadata(&self, object: &Object, mut metadata: Value) -> Result<Received, Error> {
        let key = &object.key;
        metadata["resourceVersion"] = object.metadata.resource_version.as_str().into();
        let patch = Patch::Merge(json!({ "metadata": metadata }));
        self.send(key, |request| request.patch(&key.at.name, &patch_params(), &patch)).await
    }

    pub async fn replace_status(
        &self,
        Object { key, metadata, .. }: &Object,
        precondition: Precondition,
        status: &impl Serialize,
    ) -> Result<Received, Error> {
        let (operation, path, value) = match precondition {
            // Replacing it, unlike testing it, makes a mismatch a 409.
            Precondition::ResourceVersion => {
                ("replace", "/metadata/resourceVersion", &metadata.resource_version)
            }
            Precondition::Uid => ("test", "/metadata/uid", &metadata.uid),
        };
        let operations = json!([
            {"op": operation, "path": path, "value": value},
            {"op": "add", "path": "/status", "value": status},
        ]);
        let patch = Patch::<()>::Json(serde_json::from_value(operations).map_err(kube::Error::SerdeError)?);
        self.send(key, |request| request.patch_subresource("status", &key.at.name, &patch_params(), &patch))
            .await
    }
}
