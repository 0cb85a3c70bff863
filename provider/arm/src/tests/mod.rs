//! The client's tests. All but `wire` run on a scripted transport, and open no socket.

mod behaviours;
mod calls;
mod credentials;
mod limits;
mod lives;
mod operations;
mod shared;
mod wire;

use std::{collections::VecDeque, fmt, sync::Arc};

use async_trait::async_trait;
use azure_native_json::{Value, json};
use http::{HeaderMap, HeaderName};
use parking_lot::Mutex;
use url::Url;

use crate::{
    transport::{Answer, Failure, Transport},
    *,
};

const ARM: &str = "https://management.azure.com";
const NETWORK: &str = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/n";
const VERSION: &str = "2024-01-01";
const CLIENT_SECRET: &str = "marker-secret";

type Reply = Result<Answer, Failure>;
type Handler = Box<dyn FnMut(&Seen) -> Reply + Send>;

/// A request, as a server would see it.
#[derive(Clone, Debug)]
struct Seen {
    method: String,
    url: Url,
    headers: HeaderMap,
    body: Vec<u8>,
}

/// Stands for ARM and for the token service.
struct Fake {
    arm: Mutex<Handler>,
    tokens: Mutex<Handler>,
    calls: Mutex<Vec<Seen>>,
    sign_ins: Mutex<Vec<Seen>>,
}

impl Fake {
    fn new(arm: impl FnMut(&Seen) -> Reply + Send + 'static) -> Arc<Self> {
        let mut issued = 0;
        let tokens = move |_: &Seen| {
            issued += 1;
            reply(200, &[], json!({"access_token": format!("token-{issued}"), "expires_in": 3600}))
        };
        let (calls, sign_ins) = Default::default();
        Arc::new(Self {
            arm: Mutex::new(Box::new(arm)),
            tokens: Mutex::new(Box::new(tokens)),
            calls,
            sign_ins,
        })
    }

    /// Gives these replies in order, and fails the test at a further call.
    fn scripted(replies: impl IntoIterator<Item = Reply>) -> Arc<Self> {
        let mut replies = VecDeque::from_iter(replies);
        Self::new(move |seen| {
            replies.pop_front().unwrap_or_else(|| panic!("unexpected call of {}", seen.url))
        })
    }

    fn client(self: &Arc<Self>) -> Client {
        self.client_with(settings(), Arc::default())
    }

    fn client_with(self: &Arc<Self>, settings: Settings, limiter: Arc<Limiter>) -> Client {
        Client::over(settings, limiter, |_| Ok(self.clone())).unwrap()
    }

    fn calls(&self) -> Vec<String> {
        self.calls.lock().iter().map(|seen| format!("{} {}", seen.method, seen.url.path())).collect()
    }
}

impl fmt::Debug for Fake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Fake")
    }
}

#[async_trait]
impl Transport for Fake {
    async fn execute(&self, request: reqwest::Request) -> Reply {
        let seen = Seen {
            method: request.method().to_string(),
            url: request.url().clone(),
            headers: request.headers().clone(),
            body: request.body().and_then(reqwest::Body::as_bytes).unwrap_or_default().to_vec(),
        };
        let is_call = seen.headers.contains_key("authorization");
        let (handler, log) = if is_call { (&self.arm, &self.calls) } else { (&self.tokens, &self.sign_ins) };
        let reply = handler.lock()(&seen);
        log.lock().push(seen);
        if matches!(reply, Err(Failure::TimedOut)) { std::future::pending().await } else { reply }
    }
}

fn secret_of(client_id: &str) -> Credential {
    Credential::ClientSecret {
        tenant_id: "tenant".into(),
        client_id: client_id.into(),
        secret: CLIENT_SECRET.into(),
    }
}

fn settings() -> Settings {
    Settings {
        cloud: Cloud::named("public").unwrap(),
        credentials: vec![secret_of("app")],
        register_providers: true,
        auxiliary_tenants: Vec::new(),
    }
}

/// A text body is sent as it is, and null as no body.
fn reply(status: u16, headers: &[(&str, &str)], body: Value) -> Reply {
    let header =
        |(name, value): &(&str, &str)| (HeaderName::try_from(*name).unwrap(), value.parse().unwrap());
    let body = match body {
        Value::Null => String::new(),
        Value::String(text) => text.into(),
        body => body.to_string(),
    };
    Ok(Answer {
        status: status.try_into().unwrap(),
        headers: headers.iter().map(header).collect(),
        body: body.into(),
    })
}

fn ok(body: Value) -> Reply {
    reply(200, &[], body)
}

fn refusal(status: u16, code: &str) -> Reply {
    reply(status, &[], json!({"error": {"code": code, "message": "No."}}))
}

fn in_state(state: &str) -> Value {
    json!({"id": NETWORK, "properties": {"provisioningState": state}})
}

fn id(text: &str) -> ArmId {
    text.parse().unwrap()
}

async fn get(client: &Client) -> Result<Option<Resource>, Error> {
    client.get(&id(NETWORK), VERSION).await
}

async fn write(client: &Client, method: Method, to: &str) -> Result<Progress, Error> {
    let body = (method != Method::Delete).then(|| json!({"location": "westeurope"}));
    client
        .write(&Write {
            method,
            id: &id(to),
            api_version: VERSION,
            query: &[],
            body: body.as_ref(),
            if_match: None,
        })
        .await
}

async fn put(client: &Client) -> Result<Progress, Error> {
    write(client, Method::Put, NETWORK).await
}

/// Polls to the end, each time from the stored form. Polls that cannot be read are repeated.
async fn finish(client: &Client, mut progress: Progress) -> Progress {
    while let Progress::Running { operation, .. } = &progress {
        let stored = azure_native_json::from_value(json!(operation)).unwrap();
        progress = client.poll(&stored).await.unwrap_or(progress);
    }
    progress
}
