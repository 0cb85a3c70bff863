//! Calls to the API server, other than watches.

use std::time::Duration;

use azure_native_contract::ManagedStatus;
use azure_native_lifecycle::{Outcome, Stage};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::{
    Api, Client, Resource,
    api::{DynamicObject, GetParams, ObjectMeta, Patch, PatchParams, PostParams},
    core::Request,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::gate::Gate;
use crate::model::{CachedObject, ObjectKey, RawObject};

pub const FIELD_MANAGER: &str = "provider-azure-native";

/// kube has no read time-out of its own.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the object has changed or gone")]
    Outdated,
    #[error("the API server refused: {0}")]
    Refused(String),
    #[error("the object is too large for the API server: {0}")]
    TooLarge(String),
    #[error("the API server did not answer in time")]
    TimedOut,
    #[error("the API server could not be reached: {0}")]
    Unreachable(String),
}

impl From<kube::Error> for Error {
    fn from(error: kube::Error) -> Self {
        match error {
            kube::Error::Api(status) if matches!(status.code, 404 | 409) => Self::Outdated,
            // etcd's refusal, and that of its client, are passed on as a 500.
            kube::Error::Api(status)
                if status.code == 413
                    || ["is too large", "larger than max"].iter().any(|it| status.message.contains(it)) =>
            {
                Self::TooLarge(status.message)
            }
            kube::Error::Api(status) => Self::Refused(status.message),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

impl From<Error> for Outcome {
    fn from(error: Error) -> Self {
        match error {
            Error::Outdated => Self::Stale,
            other => Self::unavailable(Stage::Store, other),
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

/// Of a JSON patch.
#[derive(Serialize)]
struct Operation<'a, T> {
    op: &'a str,
    path: &'a str,
    value: &'a T,
}

/// Proof that a write to Azure is on record, in an object that was current. None is sent without one.
#[must_use]
pub struct Intent(());

pub struct Cluster {
    pub client: Client,
    gate: Gate,
}

impl Cluster {
    pub fn new(client: Client) -> Self {
        Self { client, gate: Gate::new() }
    }

    /// Whether a call would now wait for others that are being answered.
    pub fn has_line(&self) -> bool {
        self.gate.has_line()
    }

    /// `namespace` is that of the call's object: empty if it has none.
    pub async fn call<T>(
        &self,
        namespace: &str,
        call: impl Future<Output = kube::Result<T>>,
    ) -> Result<T, Error> {
        let call = Box::pin(call);
        // In a block, so that the time runs from its admission.
        let answer = self.gate.admit(namespace, async { tokio::time::timeout(TIMEOUT, call).await }).await;
        Ok(answer.map_err(|_| Error::TimedOut)??)
    }

    async fn send(
        &self,
        key: &ObjectKey,
        build: impl FnOnce(Request) -> Result<http::Request<Vec<u8>>, kube::core::request::Error>,
    ) -> Result<RawObject, Error> {
        let path = DynamicObject::url_path(&key.kind.api_resource(), Some(&key.at.namespace));
        let request = build(Request::new(path)).map_err(kube::Error::BuildRequest)?;
        self.call(&key.at.namespace, self.client.request(request)).await
    }

    pub async fn get(&self, key: &ObjectKey) -> Result<RawObject, Error> {
        self.send(key, |request| request.get(&key.at.name, &GetParams::default())).await
    }

    pub async fn patch_metadata(
        &self,
        object: &CachedObject,
        mut metadata: Value,
    ) -> Result<RawObject, Error> {
        let key = &object.key;
        metadata["resourceVersion"] = object.metadata.resource_version.as_str().into();
        let patch = Patch::Merge(json!({ "metadata": metadata }));
        self.send(key, |request| request.patch(&key.at.name, &patch_params(), &patch)).await
    }

    /// Fails if the object has been edited or deleted since it was cached. `status` records the write.
    pub async fn store_intent(
        &self,
        object: &CachedObject,
        status: &ManagedStatus,
    ) -> Result<(RawObject, Intent), Error> {
        debug_assert!(status.operation.is_some() && status.pinned_id.is_some());
        Ok((self.replace_status(object, Precondition::ResourceVersion, status).await?, Intent(())))
    }

    /// Crossplane grants no right to read namespaces, but one that is being deleted refuses new content.
    pub async fn is_terminating(&self, namespace: &str) -> Result<bool, Error> {
        let metadata =
            ObjectMeta { generate_name: Some(format!("{FIELD_MANAGER}-")), ..ObjectMeta::default() };
        let (api, params) =
            (Api::namespaced(self.client.clone(), namespace), PostParams { dry_run: true, ..post_params() });
        let probe = async {
            match api.create(&params, &ConfigMap { metadata, ..ConfigMap::default() }).await {
                Err(kube::Error::Api(status)) if status.code < 500 && status.code != 429 => {
                    let mut causes = status.details.iter().flat_map(|details| &details.causes);
                    Ok(causes.any(|cause| cause.reason == "NamespaceTerminating"))
                }
                answer => answer.map(|_| false),
            }
        };
        self.call(namespace, probe).await
    }

    pub async fn replace_status(
        &self,
        CachedObject { key, metadata, .. }: &CachedObject,
        precondition: Precondition,
        status: &ManagedStatus,
    ) -> Result<RawObject, Error> {
        let (op, path, value) = match precondition {
            // Replacing it, unlike testing it, makes a mismatch a 409.
            Precondition::ResourceVersion => {
                ("replace", "/metadata/resourceVersion", &metadata.resource_version)
            }
            Precondition::Uid => ("test", "/metadata/uid", &metadata.uid),
        };
        let operations =
            (Operation { op, path, value }, Operation { op: "add", path: "/status", value: status });
        let body = serde_json::to_vec(&operations).map_err(kube::Error::SerdeError)?;
        // kube's own body would need the status as a `Value`, which is one more copy of it.
        let empty = Patch::<()>::Json(Default::default());
        let patch =
            |request: Request| request.patch_subresource("status", &key.at.name, &patch_params(), &empty);
        self.send(key, |request| Ok(patch(request)?.map(|_| body))).await
    }
}
