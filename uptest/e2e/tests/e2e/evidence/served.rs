//! One kind's CRD, installed straight from the catalog's model.

use anyhow::Result;
use azure_native_catalog::{Kind, VERSION};
use azure_native_world::{
    Cluster,
    wait::{self, PATIENCE},
};
use kube::{
    Api,
    api::{ApiResource, DynamicObject, Patch, PatchParams},
    core::GroupVersionKind,
};
use serde_json::{Value, json};

pub const NAMESPACE: &str = "default";

/// The API server's answer: the object, or its reason for refusing it.
pub type Answer = Result<Value, String>;

pub struct Served<'a> {
    pub kind: &'a Kind,
    pub api: Api<DynamicObject>,
    cluster: &'a Cluster,
}

pub fn manifest(kind: &Kind, name: &str, spec: Value) -> Value {
    json!({
        "apiVersion": kind.name.group_version(),
        "kind": kind.name.kind,
        "metadata": {"name": name, "namespace": NAMESPACE},
        "spec": spec,
    })
}

impl<'a> Served<'a> {
    pub async fn install(cluster: &'a Cluster, kind: &'a Kind) -> Result<Self> {
        let create = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?fieldValidation=Strict";
        let crd = json_request(http::Method::POST, create, &azure_native_crd::crd(kind));
        cluster.client.request_text(crd).await?;
        let gvk = GroupVersionKind::gvk(&kind.name.api_group(), VERSION, &kind.name.kind);
        let resource = ApiResource::from_gvk_with_plural(&gvk, &kind.plural);
        let api = Api::namespaced_with(cluster.client.clone(), NAMESPACE, &resource);
        // Reading the CRD back for its conditions would cost the API server far more.
        wait::until("the kind to be served", PATIENCE, || async {
            Ok(cluster.get_text(api.resource_url()).await.map(drop).map_err(|error| error.to_string()))
        })
        .await?;
        Ok(Self { kind, api, cluster })
    }

    /// Server-side apply, with unknown fields refused.
    pub async fn apply(&self, manifest: &Value) -> Answer {
        self.apply_with(manifest, PatchParams::apply("evidence")).await
    }

    /// As [`Self::apply`], and nothing is stored.
    pub async fn try_out(&self, manifest: &Value) -> Answer {
        self.apply_with(manifest, PatchParams::apply("evidence").dry_run()).await
    }

    async fn apply_with(&self, manifest: &Value, params: PatchParams) -> Answer {
        let name = manifest["metadata"]["name"].as_str().expect("a manifest has a name");
        let applied =
            self.api.patch(name, &params.force().validation_strict(), &Patch::Apply(manifest)).await;
        answer(applied.map(|object| json!(object)))
    }

    /// Replaces the status of the object as it was last read, with unknown fields refused.
    pub async fn write_status(&self, object: &Value, status: Value) -> Answer {
        let mut object = object.clone();
        object["status"] = status;
        let name = object["metadata"]["name"].as_str().expect("an object has a name");
        let url = format!("{}/{name}/status?fieldValidation=Strict", self.api.resource_url());
        answer(self.cluster.client.request(json_request(http::Method::PUT, &url, &object)).await)
    }
}

fn json_request(method: http::Method, url: &str, body: &Value) -> http::Request<Vec<u8>> {
    let request = http::Request::builder().method(method).uri(url).header("content-type", "application/json");
    request.body(body.to_string().into_bytes()).unwrap()
}

/// Only a verdict on the object is an answer. Any other failure is the test's own.
fn answer(result: kube::Result<Value>) -> Answer {
    result.map_err(|error| match error {
        kube::Error::Api(status) if [400, 413, 422, 500].contains(&status.code) => status.message,
        other => panic!("the API server gave no verdict: {other}"),
    })
}
