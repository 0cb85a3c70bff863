//! Crossplane's core and RBAC manager, on a control plane that has nothing of ours.

use std::{
    fs,
    path::Path,
    process::Command,
    sync::Arc,
    time::{Duration, Instant},
};

use azure_native_catalog::{GROUP_SUFFIX, VERSION};
use azure_native_world::{
    Cluster, Key, Metrics, Object, Port, Process, Scope, World, eventually, manifest, project_root, wait,
};
use k8s_openapi::api::core::v1::Event;
use kube::{
    Api,
    api::{ApiResource, DynamicObject, ListParams},
    core::GroupVersionKind,
};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::{
    kubelet::Kubelet,
    programs::{CRDS, SERVER},
    usage::{Usage, throttle},
};
use crate::package::run;

pub const NAMESPACE: &str = "crossplane-system";
pub const PROVIDER: &str = "provider-azure-native";

#[derive(Clone, Copy)]
pub struct Limits {
    pub cores: f64,
    pub memory_mib: f64,
}

/// The Helm chart's defaults.
const CORE_LIMITS: Limits = Limits { cores: 0.5, memory_mib: 1024.0 };
pub const RBAC_LIMITS: Limits = Limits { cores: 0.1, memory_mib: 512.0 };

/// The chart's, unless `CROSSPLANE_LIMITS` gives cores and MiB, as in `2 3072`.
pub fn core_limits() -> Limits {
    let Ok(text) = std::env::var("CROSSPLANE_LIMITS") else { return CORE_LIMITS };
    match text.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[cores, memory_mib]) => Limits { cores, memory_mib },
        _ => panic!("CROSSPLANE_LIMITS must give cores and MiB, as in `2 3072`"),
    }
}

/// For a package of every kind, on a busy machine.
pub const PATIENCE: Duration = Duration::from_mins(20);

pub struct Crossplane {
    pub kubelet: Kubelet,
    pub cluster: Cluster,
    core: Arc<Mutex<Process>>,
    rbac: Arc<Mutex<Process>>,
    _throttles: JoinSet<anyhow::Result<()>>,
    metrics_port: Port,
    pub world: Arc<World>,
}

/// Of a cluster-scoped object.
pub fn key(api_version: &str, kind: &str, name: &str) -> Key {
    let (group, version) = api_version.split_once('/').unwrap();
    let resource = ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, kind));
    Key { resource, namespace: None, name: name.to_owned() }
}

pub fn provider_key(name: &str) -> Key {
    key("pkg.crossplane.io/v1", "Provider", name)
}

pub fn provider(name: &str, package: &str) -> DynamicObject {
    let spec = json!({"package": package, "runtimeConfigRef": {"name": PROVIDER}});
    DynamicObject::new(name, &provider_key(name).resource).data(json!({"spec": spec}))
}

/// The chart makes the Go runtime keep to the pod's limits.
fn command(world: &World, args: &[&str], limits: Limits) -> Command {
    let (mut command, folder) = (Command::new(SERVER.path()), world.control_plane.sandbox().path());
    command.args(args).env_clear().current_dir(folder).env("HOME", folder);
    command.env("KUBECONFIG", world.control_plane.kubeconfig()).env("ENABLE_WEBHOOKS", "false");
    command
        .env("GOMAXPROCS", limits.cores.ceil().to_string())
        .env("GOMEMLIMIT", format!("{}MiB", limits.memory_mib));
    command
}

/// What the chart's init container does at each start. It fails, and is started again, while its CRDs are not served.
pub async fn init(world: &World, args: &[&str]) {
    eventually("`core init`", || async {
        let mut init = command(world, &["core", "init"], core_limits());
        init.args(args).env("CRDS_PATH", CRDS.path()).env("TLS_CA_SECRET_NAME", "crossplane-root-ca");
        init.env("TLS_CLIENT_SECRET_NAME", "crossplane-tls-client");
        run(&mut init.into()).await
    })
    .await;
}

/// One certificate serves core and the function, and is its own authority.
fn write_certificates(folder: &Path) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    fs::create_dir(folder).unwrap();
    fs::write(folder.join("tls.key"), made.signing_key.serialize_pem()).unwrap();
    for name in ["ca.crt", "tls.crt"] {
        fs::write(folder.join(name), made.cert.pem()).unwrap();
    }
}

impl Crossplane {
    /// With no default activation policy. `args` are for the core.
    pub async fn start(args: &[&str]) -> Self {
        let world = World::empty().await.unwrap();
        let (cluster, sandbox) = (world.cluster().unwrap(), world.control_plane.sandbox());
        for object in [
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE}}),
            json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "crossplane", "namespace": NAMESPACE}}),
        ] {
            cluster.apply(&manifest::object(object).unwrap()).await.unwrap();
        }
        init(&world, &[]).await;
        write_certificates(&sandbox.path().join("tls"));
        fs::create_dir(sandbox.path().join("cache")).unwrap();

        let metrics_port = Port::reserve().unwrap();
        let mut core = command(&world, &["core", "start"], core_limits());
        core.args(args).env("TLS_CLIENT_CERTS_DIR", "tls").env("XPKG_CACHE_DIR", "cache");
        core.env("METRICS_PORT", metrics_port.number.to_string()).env("GODEBUG", "gctrace=1");
        let core = Arc::new(Mutex::new(sandbox.spawn("crossplane", core).unwrap()));
        let rbac = command(&world, &["rbac", "start"], RBAC_LIMITS);
        let rbac = Arc::new(Mutex::new(sandbox.spawn("crossplane-rbac", rbac).unwrap()));
        // A function wants the same fixed port for its metrics, and only the function can do without.
        eventually("the RBAC manager to listen", || async {
            std::net::TcpStream::connect("127.0.0.1:8080").map_err(|error| error.to_string())
        })
        .await;
        let throttles =
            [throttle(core.clone(), core_limits().cores), throttle(rbac.clone(), RBAC_LIMITS.cores)];
        let kubelet = Kubelet::start(world.clone()).await;
        Self {
            kubelet,
            cluster,
            core,
            rbac,
            _throttles: throttles.into_iter().collect(),
            metrics_port,
            world,
        }
    }

    /// Applies objects, each as soon as its kind is served.
    pub async fn apply(&self, objects: impl IntoIterator<Item = DynamicObject>) {
        for object in objects {
            let apply = || async { self.cluster.apply(&object).await.map_err(|error| format!("{error:#}")) };
            eventually("an object to be taken", apply).await;
        }
    }

    pub async fn apply_file(&self, path: &Path) {
        self.apply(manifest::parse(&fs::read_to_string(path).unwrap()).unwrap()).await;
    }

    pub async fn activate(&self, name: &str, patterns: &[String]) {
        let policy = key("apiextensions.crossplane.io/v1alpha1", "ManagedResourceActivationPolicy", name);
        let policy = DynamicObject::new(name, &policy.resource).data(json!({"spec": {"activate": patterns}}));
        self.apply([policy]).await;
    }

    /// The example's runtime config, with these flags for the provider.
    pub async fn configure_pods(&self, replicas: u32, args: &[&str]) {
        let text = fs::read_to_string(project_root().join("examples/operating/runtime-config.yaml")).unwrap();
        let mut config = manifest::parse(&text).unwrap().remove(0);
        let spec = &mut config.data["spec"]["deploymentTemplate"]["spec"];
        spec["replicas"] = json!(replicas);
        spec["template"]["spec"]["containers"][0]["args"] = json!(args);
        self.apply([config]).await;
    }

    /// Sets the Provider's package, and waits until that is Healthy and its pod has its role. Gives how long that took.
    pub async fn install(&self, package: &str) -> Duration {
        let start = Instant::now();
        self.apply([provider(PROVIDER, package)]).await;
        let is_healthy = |it: &Object| {
            let has_pod = self.kubelet.pods.lock().last().is_some_and(|pod| pod.image == package);
            has_pod
                && it.data["status"]["currentIdentifier"] == package
                && it.is("Installed")
                && it.is("Healthy")
        };
        self.wait(&provider_key(PROVIDER), "to be Healthy", is_healthy).await;
        eprintln!("Healthy after {:.0?}; so far {}", start.elapsed(), self.costs());
        // A new revision's role follows only after Crossplane has gone through the package a second time.
        let has_role = || async {
            let may = self.pod_may("update", "coordination.k8s.io", "leases").await;
            Ok(may.then_some(()).ok_or_else(|| "it may not take a Lease".to_owned()))
        };
        wait::until("the pod's role", PATIENCE, has_role).await.unwrap();
        eprintln!("it has its role after {:.0?}; so far {}", start.elapsed(), self.costs());
        start.elapsed()
    }

    /// Fails at once if a process has ended by itself.
    pub async fn wait(&self, key: &Key, what: &str, test: impl Fn(&Object) -> bool) -> Object {
        let told = Mutex::new(Instant::now());
        let look = |object: Option<&Object>| {
            if let Some(object) = object.filter(|_| told.lock().elapsed() > Duration::from_secs(30)) {
                eprintln!("waiting for {key} {what}: {}", object.summary());
                *told.lock() = Instant::now();
            }
            self.core.lock().check_running()?;
            self.rbac.lock().check_running()?;
            anyhow::ensure!(
                !self.kubelet.pods.lock().iter().any(|pod| pod.has_crashed()),
                "a pod has crashed"
            );
            let object = object.ok_or_else(|| "it does not exist".to_owned());
            Ok(object.and_then(|it| if test(it) { Ok(it.clone()) } else { Err(it.summary()) }))
        };
        let found = self.cluster.watch(key, &format!("{key} {what}"), PATIENCE, look).await;
        found.unwrap_or_else(|error| panic!("{error:#}"))
    }

    /// Waits until the core has all but stopped working, and prints what it has cost and warned of.
    pub async fn at_rest(&self) {
        let look = || async {
            let before = self.core_usage().cpu_seconds;
            tokio::time::sleep(Duration::from_secs(10)).await;
            let used = self.core_usage().cpu_seconds - before;
            Ok(if used < 0.2 { Ok(()) } else { Err(format!("it took {used} CPU-s in 10 s")) })
        };
        wait::until("Crossplane to come to rest", PATIENCE, look).await.unwrap();
        eprintln!("at rest; so far {}", self.costs());
        let warnings = ListParams::default().fields("type=Warning");
        for event in
            Api::<Event>::namespaced(self.cluster.client.clone(), "default").list(&warnings).await.unwrap()
        {
            eprintln!(
                "  warned {} times: {:.200}",
                event.count.unwrap_or(1),
                event.message.unwrap_or_default()
            );
        }
    }

    /// Waits until the API server serves these CRDs.
    pub async fn serves(&self, names: &[String]) {
        for name in names {
            let crd = key("apiextensions.k8s.io/v1", "CustomResourceDefinition", name);
            self.wait(&crd, "to be established", |it| it.is("Established")).await;
        }
    }

    /// A namespace, whose subscription is also that of the config `default`.
    pub async fn scope(&self) -> Scope {
        let t = Scope::new(self.world.clone()).await;
        let config = key(&format!("{GROUP_SUFFIX}/{VERSION}"), "ClusterProviderConfig", "default");
        let spec = json!({"spec": self.world.config_spec(&t.account)});
        self.apply([DynamicObject::new("default", &config.resource).data(spec)]).await;
        t
    }

    /// Whether the newest pod's service account may do this.
    pub async fn pod_may(&self, verb: &str, group: &str, resource: &str) -> bool {
        let account = self.kubelet.pods.lock().last().unwrap().service_account.clone();
        let reviews = key("authorization.k8s.io/v1", "SubjectAccessReview", "");
        let spec = json!({
            "user": format!("system:serviceaccount:{NAMESPACE}:{account}"),
            "resourceAttributes": {"verb": verb, "group": group, "resource": resource},
        });
        let review = DynamicObject::new("", &reviews.resource).data(json!({"spec": spec}));
        let answer = self.cluster.api(&reviews).create(&Default::default(), &review).await.unwrap();
        answer.data["status"]["allowed"] == Value::Bool(true)
    }

    pub async fn metrics(&self) -> Metrics {
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let answer =
            client.get(format!("http://127.0.0.1:{}/metrics", self.metrics_port.number)).send().await;
        Metrics::parse(answer.unwrap().text().await.unwrap())
    }

    pub fn core_usage(&self) -> Usage {
        Usage::of(self.core.lock().id())
    }

    /// The most that a garbage collection has left. The resident size says less: Go lets it grow up to its limit.
    pub fn core_live_mib(&self) -> f64 {
        // Each has a line with the heap at its start, at its end and live: `9->10->5 MB`.
        let live = |line: &str| line.split_once(" MB,")?.0.rsplit_once("->")?.1.parse().ok();
        self.core.lock().output().lines().filter_map(live).reduce(f64::max).expect("no collection was logged")
    }

    pub fn rbac_usage(&self) -> Usage {
        Usage::of(self.rbac.lock().id())
    }

    /// What the package cache holds.
    pub fn cache_mib(&self) -> f64 {
        let files = self.world.control_plane.sandbox().path().join("cache").read_dir().unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() as f64 / f64::from(1 << 20)
    }

    fn costs(&self) -> String {
        let api_server = Usage::of(self.world.control_plane.api_server_pid());
        let (core, rbac, cache) = (self.core_usage(), self.rbac_usage(), self.cache_mib());
        let live = self.core_live_mib();
        format!(
            "core: {core}, {live} MiB live, {cache:.1} MiB cached; RBAC manager: {rbac}; API server: {api_server}"
        )
    }
}

impl Drop for Crossplane {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let pods: Vec<_> =
                self.kubelet.pods.lock().iter().map(|pod| (pod.name.clone(), pod.log())).collect();
            let own = [("core", &self.core), ("RBAC manager", &self.rbac)];
            for (name, log) in
                own.map(|(name, it)| (name.to_owned(), it.lock().output())).into_iter().chain(pods)
            {
                let lines: Vec<_> = log
                    .lines()
                    .filter(|line| !line.starts_with("gc "))
                    .map(|line| format!("{line:.400}"))
                    .collect();
                eprintln!("--- {name}\n{}", lines[lines.len().saturating_sub(8)..].join("\n"));
            }
        }
    }
}
