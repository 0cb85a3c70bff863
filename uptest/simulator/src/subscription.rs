//! One subscription: its resources, operations, budgets and log.

use std::{sync::Arc, time::Duration};

use http::Method;

use crate::{
    Counts, Lists, Refusal, Request, Settings,
    operation::{Fate, Operations},
    reply::Reply,
    route::{Call, Route},
    store::Store,
    throttle::{self, Buckets},
};

pub struct Subscription {
    pub settings: Settings,
    pub store: Store,
    /// What lists show while they are stale.
    pub snapshot: Option<Store>,
    pub operations: Operations,
    buckets: Buckets,
    pub log: Vec<Arc<Request>>,
    pub counts: Counts,
}

impl Subscription {
    pub fn new(settings: Settings) -> Self {
        let mut subscription = Self {
            settings,
            store: Store::default(),
            snapshot: None,
            operations: Operations::default(),
            buckets: Buckets::default(),
            log: Vec::new(),
            counts: Counts::default(),
        };
        subscription.configure(|_| {});
        subscription
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.keep_history = self.settings.keep_log;
        let earlier = self.snapshot.take();
        self.snapshot =
            (self.settings.lists == Lists::Stale).then(|| earlier.unwrap_or_else(|| self.store.clone()));
    }

    /// The ID that a call is about, and the age of the resource that has it.
    pub fn target(&self, call: &Call) -> (String, Option<Duration>) {
        let polled = (call.route == Route::Operation).then(|| self.operations.resource(call.path.name()));
        let id = polled.flatten().unwrap_or(&call.path);
        (id.to_string(), self.store.get(id).map(|resource| resource.created.elapsed()))
    }

    pub fn serve(&mut self, call: &Call, fate: Fate) -> Reply {
        self.settle();
        let remaining = match self.settings.rate_limits.then(|| self.buckets.take(call)).transpose() {
            Ok(remaining) => remaining,
            Err(refusal) => return refusal.into(),
        };
        let mut reply = self.dispatch(call, fate).unwrap_or_else(Reply::from);
        reply.headers.extend(remaining);
        reply
    }

    fn dispatch(&mut self, call: &Call, fate: Fate) -> Result<Reply, Refusal> {
        if call.query("api-version").is_none_or(|version| version.is_empty()) {
            return Err(Refusal::new(
                400,
                "MissingApiVersionParameter",
                "Every request needs an api-version.",
            ));
        }
        match (call.route, &call.head.method) {
            (Route::Resource, &Method::GET) => self.read(&call.path),
            (Route::Resource, &Method::HEAD) => self.read(&call.path).map(|_| Reply::empty(204)),
            (Route::Resource, &Method::PUT | &Method::PATCH) => self.write(call, fate),
            (Route::Resource, &Method::DELETE) => self.delete(call, fate),
            (Route::Collection, &Method::GET) => self.list(call),
            (Route::Operation, &Method::GET) => self.poll(call),
            (Route::Provider, &Method::GET) => Ok(self.provider(call.path.name())),
            (Route::Action, _) => self.act(&call.path),
            _ => Err(call.not_allowed()),
        }
    }

    pub fn record(&mut self, request: Request) {
        self.counts.count(request.class, throttle::refused(&request));
        if self.settings.keep_log {
            self.log.push(Arc::new(request));
        }
    }
}
