//! What a user does to a cluster.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use futures::StreamExt;
use k8s_openapi::api::core::v1::Event;
use kube::{
    Api, Client, ResourceExt,
    api::{DeleteParams, DynamicObject, ListParams, Patch, PatchParams},
    config::{KubeConfigOptions, Kubeconfig},
    core::GroupVersionKind,
    discovery::{self, Scope},
    runtime::watcher::watch_object,
};
use parking_lot::Mutex;
use serde_json::Value;

use crate::{
    Key, Object,
    wait::{self, Look},
};

const FIELD_MANAGER: &str = "uptest";
const RETRY: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Cluster {
    pub client: Client,
}

/// The API server's own words, where it gave any.
fn plain(error: kube::Error) -> anyhow::Error {
    match error {
        kube::Error::Api(status) => anyhow!("{}", status.message),
        other => other.into(),
    }
}

pub(crate) async fn read_kubeconfig(path: &Path) -> Result<kube::Config> {
    let options = KubeConfigOptions::default();
    let mut config = kube::Config::from_custom_kubeconfig(Kubeconfig::read_from(path)?, &options).await?;
    // kube applies `HTTPS_PROXY` even to loopback.
    if config.cluster_url.host() == Some("127.0.0.1") {
        config.proxy_url = None;
    }
    Ok(config)
}

impl Cluster {
    /// To the kubeconfig's current context.
    pub async fn connect(kubeconfig: &Path) -> Result<Self> {
        Ok(Self::new(read_kubeconfig(kubeconfig).await?.try_into()?))
    }

    pub fn new(client: Client) -> Self {
        Self { client }
    }

    pub fn api(&self, key: &Key) -> Api<DynamicObject> {
        match &key.namespace {
            Some(namespace) => Api::namespaced_with(self.client.clone(), namespace, &key.resource),
            None => Api::all_with(self.client.clone(), &key.resource),
        }
    }

    pub async fn key_of(&self, object: &DynamicObject) -> Result<Key> {
        let gvk = GroupVersionKind::try_from(object.types.as_ref().context("the object has no kind")?)?;
        let namespace = object.namespace().unwrap_or_else(|| self.client.default_namespace().to_owned());
        if let Some(key) = Key::known(&gvk, &namespace, &object.name_any())? {
            return Ok(key);
        }
        let found = discovery::pinned_kind(&self.client, &gvk).await.map_err(plain);
        let (resource, capabilities) =
            found.with_context(|| format!("cannot find the kind {} of {}", gvk.kind, gvk.api_version()))?;
        let namespace = (capabilities.scope == Scope::Namespaced).then_some(namespace);
        Ok(Key { resource, namespace, name: object.name_any() })
    }

    /// Server-side apply. Unknown fields are refused.
    pub async fn apply(&self, object: &DynamicObject) -> Result<Key> {
        let key = self.key_of(object).await?;
        let params = PatchParams::apply(FIELD_MANAGER).force().validation_strict();
        let applied = self.api(&key).patch(&key.name, &params, &Patch::Apply(object)).await;
        applied.map_err(plain).with_context(|| format!("cannot apply {key}"))?;
        Ok(key)
    }

    /// Returns `false`, and changes nothing, if there is an object of its name. Unknown fields are refused.
    pub async fn create(&self, object: &DynamicObject) -> Result<bool> {
        let key = self.key_of(object).await?;
        // kube's `create` cannot ask for validation.
        let url =
            format!("{}?fieldManager={FIELD_MANAGER}&fieldValidation=Strict", self.api(&key).resource_url());
        let request = http::Request::post(url).header(http::header::CONTENT_TYPE, "application/json");
        match self.client.request_text(request.body(serde_json::to_vec(object)?)?).await {
            Ok(_) => Ok(true),
            Err(kube::Error::Api(status)) if status.is_already_exists() => Ok(false),
            Err(error) => Err(plain(error).context(format!("cannot create {key}"))),
        }
    }

    pub async fn get(&self, key: &Key) -> Result<Option<Object>> {
        let object = self.api(key).get_opt(&key.name).await.map_err(plain);
        object.with_context(|| format!("cannot read {key}"))?.map(Object::try_from).transpose()
    }

    /// A JSON merge patch. Unknown fields are refused.
    pub async fn patch(&self, key: &Key, patch: &Value) -> Result<Object> {
        let params = PatchParams::default().validation_strict();
        let patched = self.api(key).patch(&key.name, &params, &Patch::Merge(patch)).await;
        patched.map_err(plain).with_context(|| format!("cannot patch {key}"))?.try_into()
    }

    /// Asks for the deletion, if the object is there, and does not wait for it.
    pub async fn delete(&self, key: &Key) -> Result<()> {
        match self.api(key).delete(&key.name, &DeleteParams::default()).await {
            Ok(_) => Ok(()),
            Err(kube::Error::Api(status)) if status.is_not_found() => Ok(()),
            Err(error) => Err(plain(error).context(format!("cannot delete {key}"))),
        }
    }

    /// The events of every object that has had this kind and name.
    pub async fn events(&self, key: &Key) -> Result<Vec<Event>> {
        let api =
            Api::<Event>::namespaced(self.client.clone(), key.namespace.as_deref().unwrap_or("default"));
        let about = format!("involvedObject.kind={},involvedObject.name={}", key.resource.kind, key.name);
        Ok(api.list(&ListParams::default().fields(&about)).await.map_err(plain)?.items)
    }

    /// Reads a path of the API server, such as `/metrics`.
    pub async fn get_text(&self, path: &str) -> Result<String> {
        self.client.request_text(http::Request::get(path).body(Vec::new())?).await.map_err(plain)
    }

    /// Waits until the object exists and passes the test.
    pub async fn wait_for(
        &self,
        key: &Key,
        what: &str,
        patience: Duration,
        test: impl Fn(&Object) -> bool,
    ) -> Result<Object> {
        let look = |object: Option<&Object>| match object {
            Some(object) if test(object) => Ok(Ok(object.clone())),
            Some(object) => Ok(Err(object.summary())),
            None => Ok(Err("it does not exist".to_owned())),
        };
        self.watch(key, &format!("{key} {what}"), patience, look).await
    }

    pub async fn wait_until_gone(&self, key: &Key, patience: Duration) -> Result<()> {
        let look = |object: Option<&Object>| Ok(object.map_or(Ok(()), |object| Err(object.summary())));
        self.watch(key, &format!("{key} to go"), patience, look).await
    }

    /// As [`wait::until`], looking at the object's latest state. It outlasts a restart of the API server.
    pub async fn watch<T>(
        &self,
        key: &Key,
        what: &str,
        patience: Duration,
        look: impl Fn(Option<&Object>) -> Result<Look<T>>,
    ) -> Result<T> {
        let latest = Mutex::new(Err("the API server has not answered".to_owned()));
        let follow = async {
            let mut states = watch_object(self.api(key), &key.name).boxed();
            while let Some(state) = states.next().await {
                let state = match state {
                    Ok(object) => Ok(object.map(Object::try_from).transpose()?),
                    Err(error) => Err(error.to_string()),
                };
                let has_failed = state.is_err();
                *latest.lock() = state;
                if has_failed {
                    tokio::time::sleep(RETRY).await;
                }
            }
            bail!("the watch of {key} ended")
        };
        let found = wait::until(what, patience, || {
            std::future::ready(match &*latest.lock() {
                Ok(object) => look(object.as_ref()),
                Err(error) => Ok(Err(error.clone())),
            })
        });
        tokio::select! {
            biased;
            failed = follow => failed,
            found = found => found,
        }
    }
}
