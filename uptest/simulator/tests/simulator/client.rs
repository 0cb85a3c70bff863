//! A naive client: one request a call, no retries, no merging.

use std::{sync::LazyLock, time::Duration};

use azure_native_simulator::{
    CLIENT_ID, CLIENT_SECRET, Class, Fault, Injection, Requests, Settings, Simulator, TENANT_ID,
};
use reqwest::{Certificate, Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

pub static AZURE: LazyLock<Simulator> = LazyLock::new(|| Simulator::start(Settings::instant()).unwrap());

pub struct Client {
    pub http: reqwest::Client,
    pub token: String,
    pub subscription: String,
    /// The ID of a group that exists.
    pub group: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Self { status, headers, body: response.json().await.unwrap_or_default() }
    }

    pub fn error(&self) -> (u16, &str) {
        (self.status, self.body["error"]["code"].as_str().unwrap_or_default())
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} in {self:?}")).to_str().unwrap()
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.body
    }
}

impl Client {
    pub async fn new() -> Self {
        Self::with(Settings::instant()).await
    }

    pub async fn with(settings: Settings) -> Self {
        let roots = [Certificate::from_pem(AZURE.ca_pem().as_bytes()).unwrap()];
        let http = reqwest::Client::builder().no_proxy().tls_certs_only(roots).build().unwrap();
        let subscription = AZURE.add_subscription(settings);
        let group = format!("/subscriptions/{subscription}/resourceGroups/rg");
        AZURE.put(&group, located()).unwrap();
        let mut client = Self { http, token: String::new(), subscription, group };
        client.use_token(client.sign_in(CLIENT_ID, CLIENT_SECRET).await);
        client
    }

    pub async fn sign_in(&self, client_id: &str, secret: &str) -> Answer {
        let form = [
            ("grant_type", "client_credentials"),
            ("scope", "https://management.core.windows.net//.default"),
            ("client_id", client_id),
            ("client_secret", secret),
        ];
        Answer::to(self.http.post(format!("{}/{TENANT_ID}/oauth2/v2.0/token", AZURE.url())).form(&form)).await
    }

    pub fn use_token(&mut self, answer: Answer) {
        self.token = answer.ok()["access_token"].as_str().unwrap().to_owned();
    }

    /// `Network/virtualNetworks/n`, in the group.
    pub fn id(&self, path: &str) -> String {
        format!("{}/providers/Microsoft.{path}", self.group)
    }

    pub fn request(&self, method: Method, id: &str) -> RequestBuilder {
        self.http
            .request(method, format!("{}{id}?api-version=2025-01-01", AZURE.url()))
            .bearer_auth(&self.token)
    }

    pub async fn get(&self, id: &str) -> Answer {
        Answer::to(self.request(Method::GET, id)).await
    }

    pub async fn follow(&self, url: &str) -> Answer {
        Answer::to(self.http.get(url).bearer_auth(&self.token)).await
    }

    pub async fn put(&self, id: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PUT, id).json(&body)).await
    }

    pub async fn patch(&self, id: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PATCH, id).json(&body)).await
    }

    pub async fn post(&self, id: &str) -> Answer {
        Answer::to(self.request(Method::POST, id)).await
    }

    pub async fn delete(&self, id: &str) -> Answer {
        Answer::to(self.request(Method::DELETE, id)).await
    }
}

pub fn located() -> Value {
    json!({"location": "westeurope"})
}

pub fn with_properties(properties: Value) -> Value {
    json!({"location": "westeurope", "properties": properties})
}

pub fn on_writes(id: &str, fault: Fault) -> Injection {
    AZURE.inject(Requests::to(id).class(Class::Write).class(Class::Delete), fault)
}

pub fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

pub async fn until(holds: impl Fn() -> bool) {
    let wait = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.unwrap();
}
