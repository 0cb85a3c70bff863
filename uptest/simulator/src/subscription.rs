//! One subscription: its resources, operations, budgets and log.

use std::{sync::Arc, time::Duration};

use http::Method;
use parking_lot::Mutex;

use crate::{
    Class, Counts, Lists, Refusal, Request, Settings,
    operation::{Fate, Operations},
    read,
    reply::Reply,
    route::{Call, Route},
    services::{key_vault, traps},
    store::Store,
    throttle::{self, Buckets},
    types, versions,
};

pub struct Subscription {
    pub settings: Settings,
    pub store: Store,
    /// What lies outside any subscription, unless this is that. It is locked after this, and never before.
    pub tenant: Option<Arc<Mutex<Self>>>,
    /// What lists show while they are stale.
    pub snapshot: Option<Store>,
    pub operations: Operations,
    buckets: Buckets,
    pub log: Vec<Arc<Request>>,
    pub counts: Counts,
}

impl Subscription {
    pub fn new(settings: Settings, tenant: Option<Arc<Mutex<Self>>>) -> Self {
        let mut subscription = Self {
            settings,
            store: Store::default(),
            tenant,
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
        self.store.answer_size = self.settings.answer_size;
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
        self.check_api_version(call)?;
        match (call.route, &call.head.method) {
            (Route::Resource, &Method::GET) if traps::has_get(&call.path, types::of(&call.path)) => {
                self.read(call)
            }
            (Route::Resource, &Method::HEAD) => self.read(call).map(|_| Reply::empty(204)),
            (Route::Resource, &Method::PUT | &Method::PATCH) => self.write(call, fate),
            (Route::Resource, &Method::DELETE) => self.delete(call, fate),
            (Route::Collection, &Method::GET) => self.list(call),
            (Route::Operation, &Method::GET) => self.poll(call),
            (Route::Provider, &Method::GET) => Ok(Reply::json(200, &self.provider(&call.path))),
            (Route::Action, _) => self.act(&call.path),
            _ => Err(call.not_allowed()),
        }
    }

    fn check_api_version(&self, call: &Call) -> Result<(), Refusal> {
        let version = call.api_version();
        if version.is_empty() {
            return Err(Refusal::new(
                400,
                "MissingApiVersionParameter",
                "Every request needs an api-version.",
            ));
        }
        versions::check_form(&version)?;
        let id = match call.route {
            Route::Resource => call.path.clone(),
            Route::Collection if !read::is_of_any_type(&call.path) => call.path.clone(),
            Route::Action if let Some(id) = call.path.parent().filter(|id| self.store.get(id).is_some()) => {
                id
            }
            _ => return Ok(()),
        };
        let ty = types::of(&id);
        if self.store.get(&id).is_none() && key_vault::of_access_policy_call(&id).is_none() {
            versions::check_type(ty, &version)?;
        }
        // ARM itself knows that a top-level resource is absent, and asks no resource provider.
        let is_answered_by_arm =
            call.class() == Class::Read && !ty.is_child() && self.store.get(&id).is_none();
        if is_answered_by_arm { Ok(()) } else { versions::check_offered(&self.settings, ty, &version) }
    }

    pub fn record(&mut self, request: Request) {
        self.counts.count(request.class, throttle::refused(&request));
        if self.settings.keep_log {
            self.log.push(Arc::new(request));
        }
    }
}
