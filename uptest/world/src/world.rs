//! The control plane, the simulator and the provider, wired together.

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
};

use anyhow::{Context, Result, anyhow};
use azure_native_catalog::{GROUP_SUFFIX, VERSION};
use azure_native_kinds::Entry;
use azure_native_simulator::{CLIENT_ID, CLIENT_SECRET, Settings, Simulator, TENANT_ID};
use kube::{ResourceExt, api::DynamicObject};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use crate::{
    Cluster, ControlPlane, Provider, ProviderOptions, crds,
    manifest::{self, Data},
    provider_binary, role,
};

const CREDENTIALS: &str = "azure-credentials";

static SHARED: OnceCell<Result<Arc<World>>> = OnceCell::const_new();

pub struct World {
    provider: OnceLock<Provider>,
    pub azure: Simulator,
    /// The names of the CRDs that are known to be served.
    installed: Mutex<HashSet<String>>,
    pub control_plane: ControlPlane,
}

/// A namespace, with a subscription of its own and a `ClusterProviderConfig` of the namespace's name.
#[derive(Clone, Debug)]
pub struct Account {
    pub namespace: String,
    pub subscription: String,
    pub tenant: String,
}

impl World {
    /// A world with the provider running, and of the CRDs only the configs'.
    pub async fn start(options: ProviderOptions) -> Result<Arc<Self>> {
        let world = Self::without_provider().await?;
        world.start_provider(options).await?;
        Ok(world)
    }

    /// The world that a process's tests share. It ends with the process.
    pub async fn shared() -> Result<Arc<Self>> {
        let started = SHARED.get_or_init(|| Self::start(ProviderOptions::default())).await;
        started.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
    }

    pub(crate) fn is_shared(&self) -> bool {
        matches!(SHARED.get(), Some(Ok(shared)) if std::ptr::eq(&**shared, self))
    }

    /// For a caller that starts providers itself. Their role is granted and the configs' CRDs are installed.
    pub async fn without_provider() -> Result<Arc<Self>> {
        provider_binary().await?;
        let world = Self::with_installed(HashSet::new()).await?;
        let cluster = world.cluster()?;
        role::grant(&cluster).await?;
        crds::install(&cluster, &crds::of_configs().await?).await?;
        Ok(world)
    }

    /// For a package manager to fill: it has no role and no CRD of the provider, and never installs one.
    pub async fn empty() -> Result<Arc<Self>> {
        Self::with_installed(azure_native_kinds::all().iter().map(Entry::crd_name).collect()).await
    }

    async fn with_installed(installed: HashSet<String>) -> Result<Arc<Self>> {
        let control_plane = ControlPlane::start().await?;
        let azure = Simulator::start(Settings::default())?;
        Ok(Arc::new(Self {
            provider: OnceLock::new(),
            azure,
            installed: Mutex::new(installed),
            control_plane,
        }))
    }

    /// Starts the world's own provider. [`Provider::start`] starts further ones.
    pub async fn start_provider(&self, options: ProviderOptions) -> Result<&Provider> {
        let provider = Provider::start(&self.control_plane, options).await?;
        self.provider.set(provider).ok().context("the world already has a provider")?;
        Ok(self.provider())
    }

    /// # Panics
    /// If the world was started without one.
    pub fn provider(&self) -> &Provider {
        self.provider.get().expect("the world has no provider")
    }

    pub(crate) fn provider_if_started(&self) -> Option<&Provider> {
        self.provider.get()
    }

    /// A new client, as the administrator. It works only on the runtime that made it.
    pub fn cluster(&self) -> Result<Cluster> {
        self.control_plane.cluster()
    }

    /// Installs the CRDs that match patterns such as `subnets.network.*`; with none, the core groups'.
    pub async fn install(&self, patterns: &[&str]) -> Result<()> {
        let patterns: Vec<_> = patterns.iter().map(|pattern| (*pattern).to_owned()).collect();
        self.install_kinds(azure_native_kinds::matching(&patterns)?).await
    }

    /// Installs the CRDs that these objects need.
    pub async fn install_for(&self, objects: &[DynamicObject]) -> Result<()> {
        let kinds = objects.iter().filter_map(manifest::managed_kind);
        self.install_kinds(kinds.filter_map(|kind| azure_native_kinds::entry(&kind)).collect()).await
    }

    async fn install_kinds(&self, kinds: Vec<&Entry>) -> Result<()> {
        let mut names: Vec<_> = kinds.into_iter().map(Entry::crd_name).collect();
        names.retain(|name| !self.installed.lock().contains(name));
        if !names.is_empty() {
            let mut crds = crds::print(&names).await?;
            crds.retain(|crd| names.contains(&crd.name_any()));
            self.install_crds(&crds).await?;
        }
        Ok(())
    }

    pub async fn install_crds(&self, crds: &[DynamicObject]) -> Result<()> {
        crds::install(&self.cluster()?, crds).await?;
        self.installed.lock().extend(crds.iter().map(ResourceExt::name_any));
        Ok(())
    }

    /// Makes the namespace, a new subscription, the Secret `azure-credentials` and the config.
    pub async fn open_account(&self, namespace: &str) -> Result<Account> {
        let account = Account {
            namespace: namespace.to_owned(),
            subscription: self.azure.add_subscription(Settings::default()),
            tenant: TENANT_ID.to_owned(),
        };
        let objects = [
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
            json!({
                "apiVersion": "v1",
                "kind": "Secret",
                "metadata": {"name": CREDENTIALS, "namespace": namespace},
                "stringData": {"credentials": self.credentials(&account).to_string()},
            }),
            json!({
                "apiVersion": format!("{GROUP_SUFFIX}/{VERSION}"),
                "kind": "ClusterProviderConfig",
                "metadata": {"name": namespace},
                "spec": self.config_spec(&account),
            }),
        ];
        let cluster = self.cluster()?;
        for object in objects {
            cluster.apply(&manifest::object(object)?).await?;
        }
        Ok(account)
    }

    /// What the account's Secret holds.
    pub fn credentials(&self, account: &Account) -> Value {
        json!({
            "subscriptionId": account.subscription,
            "tenantId": account.tenant,
            "clientId": CLIENT_ID,
            "clientSecret": CLIENT_SECRET,
        })
    }

    /// The `spec` of the account's config.
    pub fn config_spec(&self, account: &Account) -> Value {
        json!({
            "credentials": {
                "source": "Secret",
                "secretRef": {"namespace": account.namespace, "name": CREDENTIALS, "key": "credentials"},
            },
            "endpoints": {
                "resourceManager": self.azure.url(),
                "authority": self.azure.url(),
                "caBundle": self.azure.ca_pem(),
            },
        })
    }
}

impl Account {
    /// `/subscriptions/<id>`: the scope to give to the simulator.
    pub fn scope(&self) -> String {
        format!("/subscriptions/{}", self.subscription)
    }

    /// The values of `${data.namespace}`, `${data.subscription_id}` and `${data.tenant_id}`.
    pub fn data(&self) -> Data {
        let values = [
            ("namespace", &self.namespace),
            ("subscription_id", &self.subscription),
            ("tenant_id", &self.tenant),
        ];
        values.map(|(key, value)| (key.to_owned(), value.clone())).into()
    }

    /// Gives the object this namespace and config, unless it names its own.
    pub fn claim(&self, object: &mut DynamicObject) {
        object.metadata.namespace.get_or_insert_with(|| self.namespace.clone());
        if manifest::managed_kind(object).is_some()
            && let Some(Value::Object(spec)) = object.data.get_mut("spec")
        {
            let config = json!({"kind": "ClusterProviderConfig", "name": self.namespace});
            spec.entry("providerConfigRef").or_insert(config);
        }
    }
}
