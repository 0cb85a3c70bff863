//! The accounting beside a config's first user, on an API server in memory.

use std::time::Duration;

use axum::{Json, Router, body::Bytes, extract::State, routing::get};
use azure_native_config::Trust;
use azure_native_contract::FINALIZER;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until};

use super::*;
use crate::{
    context::Settings,
    model::{NamespacedName, test_object},
};

const HELD: &str = "azurenative.crossplane.io/credentials-in-use";
const TICK: Duration = Duration::from_millis(10);

/// Has one Secret. A release and a config's write take longer than a hold, which can so overtake them.
#[derive(Clone)]
struct ApiServer {
    /// Whether the Secret is held, after each change.
    history: Arc<Mutex<Vec<bool>>>,
    watch: tokio::sync::mpsc::UnboundedSender<(Instant, bool)>,
}

impl ApiServer {
    fn is_held(&self) -> bool {
        self.history.lock().last() == Some(&true)
    }

    fn set_held(&self, is_held: bool) {
        if is_held != self.is_held() {
            self.history.lock().push(is_held);
            self.watch.send((Instant::now(), is_held)).unwrap();
        }
    }

    fn client(&self) -> kube::Client {
        async fn secret() -> Json<Value> {
            Json(json!({"metadata": {}}))
        }
        async fn patch_secret(State(server): State<ApiServer>, patch: Bytes) -> Json<Value> {
            let holds = serde_json::from_slice::<Value>(&patch).unwrap()["metadata"]["finalizers"].is_array();
            sleep(if holds { TICK } else { TICK * 4 }).await;
            server.set_held(holds);
            secret().await
        }
        async fn patch_config() -> Json<Value> {
            sleep(TICK * 4).await;
            Json(json!({"metadata": {}}))
        }
        let routes =
            Router::new().route("/api/v1/namespaces/test/secrets/azure", get(secret).patch(patch_secret));
        kube::Client::new(routes.fallback(patch_config).with_state(self.clone()), "test")
    }
}

fn secret() -> NamespacedName {
    NamespacedName::new("test", "azure")
}

/// A config without users, and a watch of its Secret that is `lag` behind.
fn start(is_held: bool, lag: Duration) -> (Arc<Context>, ApiServer) {
    let (watch, mut events) = tokio::sync::mpsc::unbounded_channel();
    let server = ApiServer { history: Arc::new(Mutex::new(vec![is_held])), watch };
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
    let context = Arc::new(Context::new(server.client(), settings));
    let reference = json!({"namespace": "test", "name": "azure", "key": "credentials"});
    let spec = serde_json::from_value(json!({"credentials": {"source": "Secret", "secretRef": reference}}));
    let config = Config { metadata: Default::default(), spec: Ok(spec.unwrap()), status: Default::default() };
    context.configs.put(test_object("user", json!({}), json!({})).config.clone(), config);

    let see = {
        let context = context.clone();
        move |is_held: bool| {
            context.held_secrets.see(&secret(), is_held.then(|| HELD.to_owned()).as_slice(), None);
            context.usages.recount();
        }
    };
    see(is_held);
    tokio::spawn(async move {
        while let Some((at, is_held)) = events.recv().await {
            sleep_until(at + lag).await;
            see(is_held);
        }
    });
    (context, server)
}

#[tokio::test(start_paused = true)]
async fn a_secret_stays_held_from_its_first_user_to_its_last_whenever_the_first_comes() {
    for (was_held, lag) in [(false, 0), (true, 0), (false, 7), (true, 7), (true, 30)] {
        for arrival in 0..100 {
            let case =
                format!("held before: {was_held}, watch behind by {lag}, user after {arrival} half ticks");
            let (context, server) = start(was_held, TICK * lag);
            let accounting = tokio::spawn(account(context.clone()));
            sleep(TICK * arrival / 2).await;

            let user = test_object("user", json!({"finalizers": [FINALIZER]}), json!({}));
            context.objects.put(&user, None);
            context.usages.recount();
            context.held_secrets.hold(&context.cluster, &context.secrets, &secret()).await.unwrap();
            assert!(server.is_held(), "{case}");
            let history = server.history.lock().clone();
            sleep(TICK * 100).await;
            assert_eq!(*server.history.lock(), history, "{case}");

            context.evict(&user.key, &user.metadata.uid);
            sleep(TICK * 100).await;
            assert!(!server.is_held(), "{case}");
            accounting.abort();
        }
    }
}
