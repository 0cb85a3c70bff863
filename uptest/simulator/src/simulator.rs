//! The handle by which tests start the simulator, look into it and act behind the provider's back.

use std::{collections::BTreeMap, io, sync::Arc};

use azure_native_catalog::ArmId;
use serde_json::Value;
use tokio_util::sync::DropGuard;
use uuid::Uuid;

use crate::{
    Change, Counts, Fault, Injection, Principal, Refusal, Request, Requests, Settings,
    accept::Omitted,
    gateway::Gateway,
    log::is_within,
    operation::{Fate, Work},
    server::Server,
    services,
    subscription::Subscription,
    throttle,
};

/// The subscription that is there from the start.
pub const SUBSCRIPTION_ID: &str = "00000000-0000-0000-0000-000000000000";

/// Serves until its last clone is dropped.
///
/// A `scope` is an ID, such as `/subscriptions/<id>`, and means that and all below it; "" means everything.
/// What a test changes through this handle takes effect at once, meets no fault and is not in the request log.
#[derive(Clone)]
pub struct Simulator {
    gateway: Arc<Gateway>,
    ca_pem: Arc<str>,
    _serving: Arc<DropGuard>,
}

impl Simulator {
    /// The settings are those of [`SUBSCRIPTION_ID`], and of what lies outside any subscription.
    pub fn start(settings: Settings) -> io::Result<Self> {
        let server = Server::bind()?;
        let (gateway, ca_pem) = (Arc::new(Gateway::new(server.url.clone())), server.ca_pem.as_str().into());
        gateway.add_subscription("", settings.clone());
        gateway.add_subscription(SUBSCRIPTION_ID, settings);
        Ok(Self { _serving: Arc::new(server.spawn(gateway.clone())?), gateway, ca_pem })
    }

    /// Both ARM's endpoint and the authority, with no slash at the end.
    pub fn url(&self) -> &str {
        &self.gateway.url
    }

    pub fn ca_pem(&self) -> &str {
        &self.ca_pem
    }

    /// Gives the new subscription's ID.
    pub fn add_subscription(&self, settings: Settings) -> String {
        let id = Uuid::new_v4().to_string();
        self.gateway.add_subscription(&id, settings);
        id
    }

    /// # Panics
    /// If there is no such subscription.
    pub fn configure(&self, subscription_id: &str, change: impl FnOnce(&mut Settings)) {
        let shared = self.gateway.subscription(subscription_id).expect("the subscription was added");
        let mut subscription = shared.lock();
        subscription.settle();
        subscription.configure(change);
    }

    pub fn add_principal(&self) -> Principal {
        self.gateway.entra.lock().add_principal()
    }

    /// It can sign in, and gets 403 for every request.
    pub fn add_principal_without_rights(&self) -> Principal {
        let principal = self.add_principal();
        self.gateway.entra.lock().without_rights.insert(principal.client_id.clone());
        principal
    }

    /// Ends a principal's tokens before the time that they state.
    pub fn expire_tokens(&self, client_id: &str) {
        self.gateway.entra.lock().expire_tokens(client_id);
    }

    pub fn inject(&self, requests: Requests, fault: Fault) -> Injection {
        self.gateway.faults.inject(requests, fault)
    }

    fn at<T>(
        &self,
        id: &str,
        act: impl FnOnce(&mut Subscription, &ArmId) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let id: ArmId = id.parse()?;
        let shared = self.gateway.subscription(id.subscription().unwrap_or_default())?;
        let mut subscription = shared.lock();
        subscription.settle();
        act(&mut subscription, &id)
    }

    /// What a read would answer.
    pub fn get(&self, id: &str) -> Option<Value> {
        let read = |subscription: &mut Subscription, id: &ArmId| match id.arm_type().as_str() {
            "Microsoft.Resources/providers" => Ok(subscription.provider(id)),
            _ => Ok(subscription.store.render(&subscription.find(id)?)),
        };
        self.at(id, read).ok()
    }

    /// The values that the last write gave and no read returns, by their paths in `forProvider`.
    pub fn secrets(&self, id: &str) -> BTreeMap<String, Value> {
        self.at(id, |subscription, id| Ok(subscription.find(id)?.secrets)).unwrap_or_default()
    }

    /// Creates or replaces a resource, under the rules of a PUT.
    pub fn put(&self, id: &str, body: Value) -> Result<(), Refusal> {
        self.at(id, |subscription, id| {
            subscription.check_parents(id)?;
            subscription.put(id, body, Omitted::Cleared)
        })
    }

    /// Reads, changes and writes a resource, as someone in the portal would. Its secrets stay.
    pub fn edit(&self, id: &str, change: impl FnOnce(&mut Value)) -> Result<(), Refusal> {
        self.at(id, |subscription, id| {
            let mut body = subscription.store.render(&subscription.find(id)?);
            change(&mut body);
            subscription.put(id, body, Omitted::Kept)
        })
    }

    /// Changes the stored body under no rule, as Azure itself can. Inline children are not in it.
    pub fn overwrite(&self, id: &str, change: impl FnOnce(&mut Value)) -> Result<(), Refusal> {
        self.at(id, |subscription, id| {
            let mut resource = subscription.find(id)?;
            change(Arc::make_mut(&mut resource.body));
            subscription.store.insert(resource);
            Ok(())
        })
    }

    /// Sets the `provisioningState`, until the next write.
    pub fn set_state(&self, id: &str, state: &'static str) -> Result<(), Refusal> {
        self.at(id, |subscription, id| {
            subscription.find(id).map(|_| subscription.store.set_state(id, state, false))
        })
    }

    pub fn delete(&self, id: &str) -> Result<(), Refusal> {
        self.at(id, |subscription, id| {
            services::check_deletion(&subscription.store, &subscription.find(id)?)?;
            subscription.store.remove(id);
            Ok(())
        })
    }

    /// Runs someone else's operation on a resource, until the result is dropped.
    pub fn occupy(&self, id: &str) -> Result<Injection, Refusal> {
        self.at(id, |subscription, id| {
            let injection = Injection::default();
            let fate = Fate { held_until: Some(injection.ended.clone()), ..Fate::default() };
            subscription.start(&subscription.find(id)?, Work::Update, fate, false);
            Ok(injection)
        })
    }

    fn gather<T>(&self, scope: &str, mut from: impl FnMut(&Subscription) -> Vec<T>) -> Vec<T> {
        let subscriptions = match scope.parse::<ArmId>() {
            Ok(id) => Vec::from_iter(self.gateway.subscription(id.subscription().unwrap_or_default())),
            Err(_) => self.gateway.subscriptions(),
        };
        let mut all = Vec::new();
        for shared in subscriptions {
            let mut subscription = shared.lock();
            subscription.settle();
            all.extend(from(&subscription));
        }
        all
    }

    /// The resources that exist, those that reads do not show yet among them, as spelled at their creation.
    pub fn ids(&self, scope: &str) -> Vec<String> {
        self.gather(scope, |Subscription { store, .. }| {
            let own = scope.parse().ok().and_then(|id| store.get(&id));
            own.into_iter().chain(store.below(scope, None)).map(|resource| resource.id.to_string()).collect()
        })
    }

    /// Oldest first, within each subscription.
    pub fn requests(&self, scope: &str) -> Vec<Arc<Request>> {
        self.gather(scope, |subscription| {
            subscription.log.iter().filter(|request| is_within(scope, &request.target)).cloned().collect()
        })
    }

    /// The PUTs, PATCHes and DELETEs, refused ones too.
    pub fn writes(&self, scope: &str) -> Vec<Arc<Request>> {
        self.requests(scope).into_iter().filter(|request| request.is_write()).collect()
    }

    /// Below a whole subscription, this needs `keep_log`.
    pub fn counts(&self, scope: &str) -> Counts {
        if scope.matches('/').count() <= 2 {
            let each = self.gather(scope, |subscription| vec![subscription.counts]);
            return each.into_iter().fold(Counts::default(), Counts::plus);
        }
        let mut counts = Counts::default();
        self.requests(scope)
            .iter()
            .for_each(|request| counts.count(request.class, throttle::refused(request)));
        counts
    }

    /// Every creation, change and deletion, whoever made it; oldest first, within each subscription.
    pub fn history(&self, scope: &str) -> Vec<Change> {
        self.gather(scope, |subscription| {
            subscription.store.history.iter().filter(|change| is_within(scope, &change.id)).cloned().collect()
        })
    }
}
