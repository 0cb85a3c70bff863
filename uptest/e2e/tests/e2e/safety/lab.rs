//! A test's subscription, with the resource group `rg` already in it.

use std::{ops::Deref, sync::Arc};

use azure_native_contract::annotation::PAUSED;
use azure_native_simulator::{Class, Event, Fault, Injection, Request, Requests, Settings};
use azure_native_world::{ProviderOptions, Scope, eventually};
use serde_json::{Value, json};

pub const LOCATION: &str = "westeurope";

pub struct Lab(Scope);

impl Deref for Lab {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.0
    }
}

impl Lab {
    pub async fn shared() -> Self {
        Self::within(Scope::shared().await)
    }

    /// With a provider of its own, which the test may kill.
    pub async fn private() -> Self {
        Self::within(Scope::private(ProviderOptions::default()).await)
    }

    /// Another namespace and subscription, under the same provider.
    pub async fn neighbour(&self) -> Self {
        Self::within(Scope::new(self.world.clone()).await)
    }

    /// Another namespace, whose identity can sign in and has no rights.
    pub async fn stranger(&self) -> Self {
        let (stranger, principal) = (self.neighbour().await, self.azure().add_principal_without_rights());
        let mut credentials = self.world.credentials(&self.account);
        (credentials["clientId"], credentials["clientSecret"]) =
            (json!(principal.client_id), json!(principal.client_secret));
        stranger
            .patch(
                "Secret/azure-credentials",
                json!({"stringData": {"credentials": credentials.to_string()}}),
            )
            .await;
        stranger
    }

    pub fn within(scope: Scope) -> Self {
        let lab = Self(scope);
        lab.azure().put(&lab.group(), json!({"location": LOCATION})).unwrap();
        lab
    }

    pub fn subscription(&self) -> String {
        format!("/subscriptions/{}", self.account.subscription)
    }

    pub fn group(&self) -> String {
        format!("{}/resourceGroups/rg", self.subscription())
    }

    /// The ID of `Network/virtualNetworks/net`, in the group.
    pub fn arm(&self, path: &str) -> String {
        format!("{}/providers/Microsoft.{path}", self.group())
    }

    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        self.azure().configure(&self.account.subscription, change);
    }

    /// Makes a resource behind the provider's back, and gives its ID.
    pub fn seed(&self, path: &str, properties: Value) -> String {
        let (id, mut body) = (self.arm(path), json!({"properties": properties}));
        if path.split('/').count() == 3 {
            body["location"] = json!(LOCATION);
        }
        self.azure().put(&id, body).unwrap();
        id
    }

    pub async fn declare(&self, name: &str, for_provider: Value) {
        self.put(name, json!({"forProvider": for_provider})).await;
    }

    /// Declares a top-level resource in the group.
    pub async fn declare_in_group(&self, name: &str, fields: Value) {
        self.declare(name, in_group(fields)).await;
    }

    /// Declares the simplest resource that has operations and an ETag, and gives its ID.
    pub async fn declare_table(&self, name: &str) -> String {
        self.declare_in_group(&format!("RouteTable/{name}"), json!({})).await;
        self.table(name)
    }

    pub fn table(&self, name: &str) -> String {
        self.arm(&format!("Network/routeTables/{name}"))
    }

    /// Applies an object that has an external name from the start.
    pub async fn declare_named(&self, name: &str, external_name: &str, spec: Value) {
        self.declare_with(name, json!({"annotations": {"crossplane.io/external-name": external_name}}), spec)
            .await;
    }

    pub async fn declare_with(&self, name: &str, mut metadata: Value, spec: Value) {
        let key = self.key(name);
        metadata["name"] = json!(key.name);
        let object = json!({
            "apiVersion": key.resource.api_version,
            "kind": key.resource.kind,
            "metadata": metadata,
            "spec": spec,
        });
        self.apply(&object.to_string()).await;
    }

    /// Edits `forProvider`, and waits until Azure matches.
    pub async fn change(&self, name: &str, for_provider: Value) {
        self.edit(name, for_provider).await;
        self.settled(name).await;
    }

    pub async fn remove(&self, name: &str) {
        self.delete(name).await;
        self.gone(name).await;
    }

    /// Takes an object out of the cluster behind the provider's back, as the loss of a cluster does.
    pub async fn lose(&self, name: &str) {
        self.patch(name, json!({"metadata": {"finalizers": null, "annotations": {PAUSED: "true"}}})).await;
        self.remove(name).await;
    }

    #[track_caller]
    pub fn read(&self, id: &str) -> Value {
        self.azure().get(id).unwrap_or_else(|| panic!("{id} is not in Azure"))
    }

    /// Whether it is in Azure, even if reads do not show it yet.
    pub fn exists(&self, id: &str) -> bool {
        !self.azure().ids(id).is_empty()
    }

    /// The creations and deletions of one ID, in order.
    pub fn lives(&self, id: &str) -> Vec<Event> {
        let own = self.azure().history(id).into_iter().filter(|change| change.id.eq_ignore_ascii_case(id));
        own.map(|change| change.event).filter(|event| *event != Event::Updated).collect()
    }

    /// The names of all that was ever deleted in the subscription, in order.
    pub fn ever_deleted(&self) -> Vec<String> {
        let history = self.azure().history(&self.subscription()).into_iter();
        let deleted = history.filter(|change| change.event == Event::Deleted);
        deleted.map(|change| change.id.rsplit('/').next().unwrap().to_owned()).collect()
    }

    pub fn writes_to(&self, id: &str) -> Vec<Arc<Request>> {
        self.azure().writes(id).into_iter().filter(|request| request.is_to(id)).collect()
    }

    /// The error codes that the subscription's writes got.
    pub fn refusals(&self) -> Vec<String> {
        self.azure().writes(&self.subscription()).iter().filter_map(|request| request.code.clone()).collect()
    }

    pub fn inject(&self, id: &str, class: Class, fault: Fault) -> Injection {
        self.azure().inject(Requests::to(id).class(class), fault)
    }

    pub fn inject_once(&self, id: &str, class: Class, fault: Fault) -> Injection {
        self.azure().inject(Requests::to(id).class(class).times(1), fault)
    }
}

pub fn in_group(mut fields: Value) -> Value {
    (fields["resourceGroupName"], fields["location"]) = (json!("rg"), json!(LOCATION));
    fields
}

pub fn address_space() -> Value {
    json!({"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}})
}

pub fn pool(name: &str, mode: &str) -> Value {
    json!({"name": name, "mode": mode, "count": 1, "vmSize": "Standard_D4s_v5"})
}

pub fn cluster(pools: &[Value]) -> Value {
    json!({"dnsPrefix": "test", "identity": {"type": "SystemAssigned"}, "agentPoolProfiles": pools})
}

pub fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

pub async fn until(what: &str, holds: impl Fn() -> bool) {
    eventually(what, || async { holds().then_some(()).ok_or_else(|| "it is not so".to_owned()) }).await;
}

/// Waits until so many requests have met the fault.
pub async fn met(fault: &Injection, times: usize) {
    until("a fault to be met", || fault.hits() >= times).await;
}
