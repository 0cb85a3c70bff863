//! The calls that a controller makes.

use std::{
    fmt,
    sync::{Arc, atomic::AtomicUsize},
};

use azure_native_json::Value;
use http::{HeaderName, HeaderValue, StatusCode};

use crate::{
    ArmId, Cloud, Credential, Error, Limiter, Method, Progress, SetupError,
    answer::is_resource,
    auth::Principal,
    cloud::is_loopback,
    exchange::Call,
    limiter::Verb,
    registration::Registrations,
    transport::{Answer, Route, Transport},
};

/// ARM's limit.
const MAX_AUXILIARY_TENANTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub cloud: Cloud,
    /// Several are used in turn, each with its own share of ARM's limits.
    pub credentials: Vec<Credential>,
    /// Whether a write registers the resource provider that it finds unregistered.
    pub register_providers: bool,
    /// A write also shows a token from each of these, so that it can link to a resource there.
    pub auxiliary_tenants: Vec<String>,
}

/// Cheap to clone; clones share tokens and connections.
#[derive(Clone)]
pub struct Client(pub(crate) Arc<Shared>, pub(crate) Option<(HeaderName, HeaderValue)>);

pub(crate) struct Shared {
    pub cloud: Cloud,
    pub transport: Arc<dyn Transport>,
    pub principals: Vec<Principal>,
    pub calls: AtomicUsize,
    pub limiter: Arc<Limiter>,
    pub registrations: Option<Registrations>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub body: Value,
    pub etag: Option<String>,
}

/// Has no `Debug`, since the body holds secrets.
#[derive(Clone, Copy)]
pub struct Write<'a> {
    pub method: Method,
    pub id: &'a ArmId,
    pub api_version: &'a str,
    pub query: &'a [(String, String)],
    pub body: Option<&'a Value>,
    pub if_match: Option<&'a str>,
}

impl Client {
    /// Makes no call yet: the first one signs in.
    pub fn new(settings: Settings, limiter: Arc<Limiter>) -> Result<Self, SetupError> {
        Self::over(settings, limiter, Route::transport)
    }

    pub(crate) fn over(
        Settings { cloud, credentials, register_providers, auxiliary_tenants }: Settings,
        limiter: Arc<Limiter>,
        connect: impl Fn(Route) -> Result<Arc<dyn Transport>, SetupError>,
    ) -> Result<Self, SetupError> {
        if credentials.is_empty() {
            return Err(SetupError::Credential("no credential is given".to_owned()));
        }
        if auxiliary_tenants.len() > MAX_AUXILIARY_TENANTS {
            let problem = format!("Azure takes at most {MAX_AUXILIARY_TENANTS} auxiliary tenants");
            return Err(SetupError::Credential(problem));
        }
        let transport = |direct| connect(Route { ca_bundle: cloud.ca_bundle.clone(), direct });
        let principal = |credential: Credential| {
            let direct =
                matches!(credential, Credential::ManagedIdentity { .. }) || is_loopback(&cloud.authority);
            let transport = transport(direct)?;
            let guest =
                |tenant: &String| Ok(Principal::new(credential.in_tenant(tenant)?, transport.clone()));
            let auxiliaries = auxiliary_tenants.iter().map(guest).collect::<Result<_, SetupError>>()?;
            Ok(Principal::new(credential, transport).with(auxiliaries))
        };
        Ok(Self(
            Arc::new(Shared {
                principals: credentials.into_iter().map(principal).collect::<Result<_, _>>()?,
                transport: transport(is_loopback(&cloud.resource_manager))?,
                cloud,
                calls: AtomicUsize::new(0),
                limiter,
                registrations: register_providers.then(Registrations::default),
            }),
            None,
        ))
    }

    /// A client whose calls name the tenant in this header, if there is one.
    pub fn naming_tenant(&self, header: Option<&str>, tenant: &str) -> Self {
        Self(self.0.clone(), header.and_then(|name| name.parse().ok().zip(tenant.parse().ok())))
    }

    /// The resource, or `None` if Azure says that it does not exist. An answer that is no resource is an error.
    pub async fn get(&self, id: &ArmId, api_version: &str) -> Result<Option<Resource>, Error> {
        let Some((answer, body)) = self.read(id, api_version).await? else { return Ok(None) };
        let etag = answer.header("etag").or_else(|| body["etag"].as_str()).or_else(|| body["eTag"].as_str());
        Ok(Some(Resource { etag: etag.filter(|etag| !etag.is_empty()).map(str::to_owned), body }))
    }

    pub(crate) async fn read(&self, id: &ArmId, api_version: &str) -> Result<Option<(Answer, Value)>, Error> {
        match self.send(Call::new(Verb::Get, id, self.url(id, api_version))).await {
            Ok(answer) if answer.status == StatusCode::NO_CONTENT => Ok(None),
            Ok(answer) => match answer.parse()? {
                body if is_resource(&body) => Ok(Some((answer, Value::Object(body)))),
                body => Err(Error::no_resource(&answer, &body.into())),
            },
            Err(error) if error.is_absent() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Sends a write. It is repeated only after a refusal that shows that it had no effect.
    pub async fn write(&self, write: &Write<'_>) -> Result<Progress, Error> {
        let verb = match write.method {
            Method::Put => Verb::Put,
            Method::Patch => Verb::Patch,
            Method::Post => Verb::Action,
            Method::Delete => Verb::Delete,
        };
        let mut url = self.url(write.id, write.api_version);
        url.query_pairs_mut().extend_pairs(write.query);
        let call = || Call {
            body: write.body.map(|body| body.to_string().into()),
            if_match: write.if_match,
            ..Call::new(verb, write.id, url.clone())
        };
        let answer = match self.send(call()).await {
            Err(error) if write.method == Method::Delete && error.is_absent() => {
                return Ok(Progress::Succeeded);
            }
            Err(error) if error.asks_for_registration() => {
                Box::pin(self.register_and_repeat(call(), error)).await?
            }
            result => result?,
        };
        Ok(self.progress_of(write, &answer))
    }

    /// POSTs an action such as `listKeys`, and returns its result.
    pub async fn action(&self, id: &ArmId, action: &str, api_version: &str) -> Result<Value, Error> {
        let url = self.url(&id.join(action).map_err(Error::local)?, api_version);
        let answer = self.send(Call::new(Verb::Action, id, url)).await?;
        Box::pin(self.result_of_action(id, answer)).await
    }

    pub(crate) fn url(&self, id: &ArmId, api_version: &str) -> url::Url {
        let mut url = self.0.cloud.resource_manager.clone();
        url.set_path(&id.url_path());
        url.query_pairs_mut().append_pair("api-version", api_version);
        url
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Client").field(&self.0.cloud.resource_manager.as_str()).finish()
    }
}
