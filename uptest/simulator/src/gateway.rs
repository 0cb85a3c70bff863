//! The front door: signs clients in, finds the subscription, applies faults and keeps the log.

use std::{collections::HashMap, sync::Arc, time::Instant};

use azure_native_catalog::ArmId;
use http::request::Parts;
use parking_lot::{Mutex, RwLock};
use tokio_util::sync::CancellationToken;

use crate::{
    Fault, Refusal, Request, Settings,
    entra::{self, Entra},
    fault::Faults,
    json,
    operation::Fate,
    reply::Reply,
    route::Call,
    subscription::Subscription,
};

pub type Shared = Arc<Mutex<Subscription>>;

pub struct Gateway {
    pub url: String,
    pub entra: Mutex<Entra>,
    pub faults: Faults,
    /// By lower-case ID. What belongs to no subscription is under "".
    subscriptions: RwLock<HashMap<String, Shared>>,
}

/// What a request's faults come to.
#[derive(Default)]
struct Mishap {
    /// Given in place of serving the request.
    instead: Option<Reply>,
    /// Given after serving it.
    afterwards: Option<Reply>,
    wait: Option<CancellationToken>,
    fate: Fate,
}

/// The status of a reply that is never sent.
const NO_ANSWER: u16 = 0;

impl Mishap {
    fn add(&mut self, fault: Fault, ended: CancellationToken, target: &str) {
        match fault {
            Fault::Refuse(refusal) => self.instead = Some(refusal.into()),
            Fault::Answer { status, headers, body } => {
                self.instead = Some(Reply { headers, ..Reply::bytes(status, body) });
            }
            Fault::Huge(bytes) => {
                self.instead = Some(Reply::bytes(200, format!(r#"{{"padding": "{}"}}"#, "x".repeat(bytes))));
            }
            Fault::StaleNotFound => self.instead = Some(Refusal::not_found(target).into()),
            Fault::Hang => (self.instead, self.wait) = (Some(Reply::empty(NO_ANSWER)), Some(ended)),
            Fault::HoldAnswer => self.wait = Some(ended),
            Fault::LoseAnswer => {
                let timeout =
                    Refusal::new(504, "GatewayTimeout", "The resource provider did not answer in time.");
                self.afterwards = Some(timeout.into());
            }
            Fault::CutConnection => self.afterwards = Some(Reply::empty(NO_ANSWER)),
            Fault::HoldOperation => self.fate.held_until = Some(ended),
            Fault::FailOperation(failure) => self.fate.failure = Some(failure),
            Fault::FailOperationWith200(failure) => {
                (self.fate.failure, self.fate.fails_with_200) = (Some(failure), true);
            }
            Fault::Before(hook) => hook(),
            Fault::Random { .. } => unreachable!("firing turns it into another fault"),
        }
    }
}

impl Gateway {
    pub fn new(url: String) -> Self {
        Self {
            url,
            entra: Mutex::new(Entra::new()),
            faults: Faults::default(),
            subscriptions: RwLock::default(),
        }
    }

    pub fn add_subscription(&self, id: &str, settings: Settings) {
        let mut all = self.subscriptions.write();
        let tenant = all.get("").cloned();
        all.entry(id.to_owned()).or_insert_with(|| Arc::new(Mutex::new(Subscription::new(settings, tenant))));
    }

    /// An alias makes its subscription, which outlasts it.
    fn add_subscription_of(&self, tenant: &Subscription, id: &ArmId) {
        if let Some(alias) = tenant.store.get(id).filter(|it| it.ty.name == "microsoft.subscription/aliases")
        {
            let id = json::text(&alias.body, "/properties/subscriptionId");
            let unregistered =
                ["Insights", "Network", "PolicyInsights"].map(|name| format!("Microsoft.{name}")).into();
            self.add_subscription(
                &id.to_ascii_lowercase(),
                Settings { unregistered, ..tenant.settings.clone() },
            );
        }
    }

    pub fn subscription(&self, id: &str) -> Result<Shared, Refusal> {
        let found = self.subscriptions.read().get(&id.to_ascii_lowercase()).cloned();
        found.ok_or_else(|| {
            Refusal::new(404, "SubscriptionNotFound", format!("There is no subscription {id}."))
        })
    }

    pub fn subscriptions(&self) -> Vec<Shared> {
        self.subscriptions.read().values().cloned().collect()
    }

    /// `None` closes the connection.
    pub async fn handle(&self, head: &Parts, body: &[u8]) -> Option<Reply> {
        if let Some(tenant) = head.uri.path().strip_suffix("/oauth2/v2.0/token") {
            return Some(self.entra.lock().sign_in(tenant.trim_matches('/'), body));
        }
        if let Some(authority) = head.uri.path().strip_suffix("/.well-known/openid-configuration") {
            return Some(entra::discovery(&self.url, authority));
        }
        let (reply, wait) = self.serve(head, body).unwrap_or_else(|refusal| (refusal.into(), None));
        if let Some(ended) = wait {
            ended.cancelled().await;
        }
        (reply.status != NO_ANSWER).then_some(reply)
    }

    fn serve(&self, head: &Parts, body: &[u8]) -> Result<(Reply, Option<CancellationToken>), Refusal> {
        let call = Call::parse(head, body, &self.url)?;
        let signed_in = self.entra.lock().check(call.header("authorization"));
        let shared = self.subscription(call.path.subscription().unwrap_or_default());
        let shared = shared.map_err(|unknown| signed_in.clone().err().unwrap_or(unknown))?;
        let (target, age) = shared.lock().target(&call);
        let mut request = Request {
            method: head.method.clone(),
            class: call.class(),
            target,
            url: head.uri.to_string(),
            body: None,
            if_match: call.header("if-match").map(str::to_owned),
            status: NO_ANSWER,
            code: None,
            at: Instant::now(),
        };
        // Hooks run here, with no lock held.
        let mut mishap = Mishap::default();
        match signed_in {
            Ok(()) => {
                let faults = self.faults.fire(&request, age);
                faults.into_iter().for_each(|(fault, ended)| mishap.add(fault, ended, &request.target));
            }
            Err(refusal) => mishap.instead = Some(refusal.into()),
        }
        let mut subscription = shared.lock();
        let reply = mishap.instead.unwrap_or_else(|| subscription.serve(&call, mishap.fate));
        self.add_subscription_of(&subscription, &call.path);
        let reply = mishap.afterwards.unwrap_or(reply);
        (request.body, request.status, request.code) = (call.body, reply.status, reply.code.clone());
        subscription.record(request);
        Ok((reply, mishap.wait))
    }
}
