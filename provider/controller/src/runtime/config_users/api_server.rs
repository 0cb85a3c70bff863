//! An API server in memory, of configs and Secrets that are nothing but our finalizer, with their watches.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{Path, State},
    http::StatusCode,
    routing::{get, patch, post},
};
use azure_native_config::{ConfigStatus, Trust};
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{
    sync::mpsc::{UnboundedSender, unbounded_channel},
    time::{Instant, sleep, sleep_until},
};

use crate::{
    cache::Config,
    context::{Context, Settings},
    model::{ConfigKey, Metadata, NamespacedName},
};

/// A hold takes one. A release and a status take four, so a hold can overtake them.
pub const TICK: Duration = Duration::from_millis(10);

/// In the namespaces whose names start so, no write to a Secret is answered.
pub const HANGING: &str = "hanging";

/// A namespace's one config, and its one Secret.
#[derive(Clone, Default)]
pub struct Tenant {
    pub config_is_held: bool,
    pub config_is_deleting: bool,
    pub config_version: u32,
    pub status: ConfigStatus,
    pub secret_is_held: bool,
    /// How often a finalizer came or went.
    pub changes: u32,
}

#[derive(Clone)]
pub struct ApiServer {
    tenants: Arc<Mutex<HashMap<String, Tenant>>>,
    watch: UnboundedSender<(Instant, String, Tenant)>,
}

impl ApiServer {
    /// The watches are `lag` behind.
    pub fn start(tenants: &[(&str, Tenant)], lag: Duration) -> (Self, Arc<Context>) {
        let (watch, mut events) = unbounded_channel();
        let stored = tenants.iter().map(|(namespace, tenant)| (namespace.to_string(), tenant.clone()));
        let server = Self { tenants: Arc::new(Mutex::new(stored.collect())), watch };
        let group = "/apis/azurenative.m.crossplane.io/v1beta1/namespaces/{namespace}";
        let routes = Router::new()
            .route("/api/v1/namespaces/{namespace}/secrets/azure", get(answer).patch(patch_secret))
            .route(&format!("{group}/providerconfigs/own"), get(get_config).patch(patch_config))
            .route(&format!("{group}/providerconfigs/own/status"), patch(patch_status))
            .route(&format!("{group}/providerconfigusages"), post(create_usage));
        let settings = Settings {
            poll: TICK * 20,
            grace_period: Duration::ZERO,
            sync: Duration::ZERO,
            workers: 1,
            trust: Trust::default(),
            arm_rate_limits: false,
            typed_only: false,
            shared_namespaces: None,
        };
        let client = kube::Client::new(routes.with_state(server.clone()), "default");
        let context = Arc::new(Context::new(client, settings));
        tenants.iter().for_each(|(namespace, tenant)| show(&context, namespace, tenant));
        let watcher = context.clone();
        tokio::spawn(async move {
            while let Some((at, namespace, tenant)) = events.recv().await {
                sleep_until(at + lag).await;
                show(&watcher, &namespace, &tenant);
            }
        });
        (server, context)
    }

    pub fn tenant(&self, namespace: &str) -> Tenant {
        self.tenants.lock()[namespace].clone()
    }

    fn change(&self, namespace: String, change: impl FnOnce(&mut Tenant)) {
        let mut tenants = self.tenants.lock();
        let tenant = tenants.get_mut(&namespace).unwrap();
        let before = (tenant.config_is_held, tenant.secret_is_held);
        change(tenant);
        tenant.changes += u32::from(before != (tenant.config_is_held, tenant.secret_is_held));
        self.watch.send((Instant::now(), namespace, tenant.clone())).unwrap();
    }
}

pub fn config(namespace: &str) -> ConfigKey {
    ConfigKey { namespace: Some(namespace.into()), name: "own".into() }
}

pub fn secret(namespace: &str) -> NamespacedName {
    NamespacedName::new(namespace, "azure")
}

fn show(context: &Context, namespace: &str, tenant: &Tenant) {
    let finalizers = |is_held: bool, name: &str| Vec::from_iter(is_held.then(|| name.to_owned()));
    let held = finalizers(tenant.secret_is_held, "azurenative.crossplane.io/credentials-in-use");
    context.held_secrets.see(&secret(namespace), &held, None);
    if tenant.config_is_deleting && !tenant.config_is_held {
        context.configs.remove(&config(namespace));
    } else {
        let metadata = Metadata {
            resource_version: tenant.config_version.to_string(),
            finalizers: finalizers(tenant.config_is_held, "in-use.crossplane.io"),
            deletion_timestamp: tenant.config_is_deleting.then_some(Timestamp::UNIX_EPOCH),
            ..Metadata::default()
        };
        let reference = json!({"namespace": namespace, "name": "azure", "key": "credentials"});
        let spec =
            serde_json::from_value(json!({"credentials": {"source": "Secret", "secretRef": reference}}));
        let status = tenant.status.clone();
        context.configs.put(config(namespace), Config { metadata, spec: Ok(spec.unwrap()), status });
    }
    context.usages.recount();
}

async fn answer() -> Json<Value> {
    Json(json!({"metadata": {}}))
}

async fn patch_secret(
    State(server): State<ApiServer>,
    Path(namespace): Path<String>,
    body: Bytes,
) -> Json<Value> {
    let holds = serde_json::from_slice::<Value>(&body).unwrap()["metadata"]["finalizers"].is_array();
    if namespace.starts_with(HANGING) {
        return std::future::pending().await;
    }
    sleep(if holds { TICK } else { TICK * 4 }).await;
    server.change(namespace, |tenant| tenant.secret_is_held = holds);
    answer().await
}

async fn get_config(State(server): State<ApiServer>, Path(namespace): Path<String>) -> Json<Value> {
    let finalizers =
        Vec::from_iter(server.tenant(&namespace).config_is_held.then_some("in-use.crossplane.io"));
    Json(json!({"metadata": {"finalizers": finalizers}}))
}

async fn patch_config(
    State(server): State<ApiServer>,
    Path(namespace): Path<String>,
    Json(patch): Json<Value>,
) -> (StatusCode, Json<Value>) {
    let holds = patch["metadata"]["finalizers"] != json!([]);
    sleep(if holds { TICK } else { TICK * 4 }).await;
    if patch["metadata"]["resourceVersion"] != server.tenant(&namespace).config_version.to_string().as_str() {
        return (StatusCode::CONFLICT, Json(json!({"status": "Failure", "code": 409})));
    }
    server.change(namespace, |it| (it.config_is_held, it.config_version) = (holds, it.config_version + 1));
    (StatusCode::OK, answer().await)
}

async fn patch_status(
    State(server): State<ApiServer>,
    Path(namespace): Path<String>,
    Json(patch): Json<Value>,
) -> Json<Value> {
    sleep(TICK * 4).await;
    let status = serde_json::from_value(patch["status"].clone()).unwrap();
    server.change(namespace, |it| (it.status, it.config_version) = (status, it.config_version + 1));
    answer().await
}

async fn create_usage(Json(usage): Json<Value>) -> Json<Value> {
    sleep(TICK * 4).await;
    Json(usage)
}
