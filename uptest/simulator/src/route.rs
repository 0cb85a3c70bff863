//! What a request's method and path ask for.

use azure_native_catalog::ArmId;
use http::{Method, request::Parts};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::{Class, Refusal, operation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Resource,
    Collection,
    Action,
    /// `providers/<namespace>`
    Provider,
    Operation,
}

/// A request to ARM, decoded.
pub struct Call<'a> {
    pub head: &'a Parts,
    pub path: ArmId,
    pub route: Route,
    pub body: Option<Value>,
    /// The simulator's own URL, for links.
    pub origin: &'a str,
}

impl<'a> Call<'a> {
    pub fn parse(head: &'a Parts, body: &[u8], origin: &'a str) -> Result<Self, Refusal> {
        // ARM takes a doubled slash, which SDKs send before a scope.
        let decoded = percent_decode_str(head.uri.path()).decode_utf8_lossy().replace("//", "/");
        let path: ArmId = decoded.parse()?;
        let body = (!body.is_empty()).then(|| serde_json::from_slice(body)).transpose();
        let body = body.map_err(|cause| Refusal::new(400, "InvalidRequestContent", cause.to_string()))?;
        let last_type = path.segments().nth_back(1).unwrap_or_default();
        let route = if head.method == Method::POST {
            Route::Action
        } else if path.segments().count() % 2 == 1 {
            Route::Collection
        } else if [operation::STATUSES, operation::RESULTS].contains(&last_type) {
            Route::Operation
        } else if last_type.eq_ignore_ascii_case("providers") {
            Route::Provider
        } else {
            Route::Resource
        };
        Ok(Self { head, path, route, body, origin })
    }

    pub fn class(&self) -> Class {
        match (&self.head.method, self.route) {
            (&Method::PUT | &Method::PATCH, _) => Class::Write,
            (&Method::DELETE, _) => Class::Delete,
            (_, Route::Action) => Class::Action,
            (_, Route::Collection) => Class::List,
            (_, Route::Operation) => Class::Poll,
            (_, Route::Resource | Route::Provider) => Class::Read,
        }
    }

    pub fn header(&self, name: &str) -> Option<&'a str> {
        self.head.headers.get(name)?.to_str().ok()
    }

    pub fn query(&self, name: &str) -> Option<String> {
        let mut pairs = url::form_urlencoded::parse(self.head.uri.query()?.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    /// Empty if there is none.
    pub fn api_version(&self) -> String {
        self.query("api-version").unwrap_or_default()
    }

    pub fn not_allowed(&self) -> Refusal {
        Refusal::not_allowed(self.head.method.as_str(), self.path.as_str())
    }
}
