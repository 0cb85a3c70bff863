//! Stands in for the kubelet: each pod is one process, inside its image. Kubernetes' own controllers make the pods.
//!
//! Pods share the test's network, so their servers take any free port. Probes and limits are not applied, and no
//! volume but the service account's is mounted.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
    time::Duration,
};

use azure_native_world::{Process, Sandbox, Signal, World};
use jiff::Timestamp;
use k8s_openapi::api::{
    authentication::v1::TokenRequest,
    core::v1::{self, EnvVar, ServiceAccount},
};
use kube::{
    Api, Client, ResourceExt,
    api::{ListParams, Patch, PatchParams, PostParams},
};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::json;
use tokio::task::JoinSet;

use super::crossplane::NAMESPACE;
use crate::package::{add_devices, crane, unpack};

const PAUSE: Duration = Duration::from_millis(250);
const ACCOUNT_FOLDER: &str = "var/run/secrets/kubernetes.io/serviceaccount";

pub struct Pod {
    pub name: String,
    pub image: String,
    pub service_account: String,
    process: Process,
    is_terminating: bool,
    /// When it was seen to have ended.
    pub ended: Option<Timestamp>,
}

#[derive(Deserialize)]
struct LogLine {
    timestamp: Timestamp,
    message: String,
}

impl Pod {
    pub fn log(&self) -> String {
        self.process.output()
    }

    /// When it began to reconcile.
    pub fn started(&self) -> Option<Timestamp> {
        let log = self.log();
        let mut lines = log.lines().filter_map(|line| serde_json::from_str::<LogLine>(line).ok());
        lines.find(|line| line.message == "started").map(|line| line.timestamp)
    }

    /// A pod that ends by itself is not started again, so that the test sees it.
    pub fn has_crashed(&self) -> bool {
        self.ended.is_some() && !self.is_terminating
    }
}

pub struct Kubelet {
    /// Oldest first, with those that have ended.
    pub pods: Arc<Mutex<Vec<Pod>>>,
    _tasks: JoinSet<()>,
    _controllers: Process,
}

impl Kubelet {
    pub async fn start(world: Arc<World>) -> Self {
        let controllers = world.control_plane.run_controllers("deployment,replicaset").await.unwrap();
        let (pods, mut tasks) = (Arc::<Mutex<Vec<Pod>>>::default(), JoinSet::new());
        let client = world.cluster().unwrap().client;
        let mut node = Node { world, client, pods: pods.clone(), images: BTreeMap::new() };
        tasks.spawn(async move {
            loop {
                if let Err(error) = node.sync().await {
                    eprintln!("kubelet: {error}");
                }
                tokio::time::sleep(PAUSE).await;
            }
        });
        tasks.spawn(note_ends(pods.clone()));
        Self { pods, _tasks: tasks, _controllers: controllers }
    }
}

async fn note_ends(pods: Arc<Mutex<Vec<Pod>>>) {
    loop {
        for pod in pods.lock().iter_mut().filter(|pod| pod.ended.is_none()) {
            pod.ended = pod.process.exit_status().map(|_| Timestamp::now());
        }
        tokio::time::sleep(PAUSE / 20).await;
    }
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct ImageConfig {
    entrypoint: Vec<String>,
    env: Vec<String>,
}

struct Node {
    world: Arc<World>,
    client: Client,
    pods: Arc<Mutex<Vec<Pod>>>,
    images: BTreeMap<String, (PathBuf, ImageConfig)>,
}

impl Node {
    fn sandbox(&self) -> &Sandbox {
        self.world.control_plane.sandbox()
    }

    async fn sync(&mut self) -> kube::Result<()> {
        let api = Api::<v1::Pod>::namespaced(self.client.clone(), NAMESPACE);
        let wanted = api.list(&ListParams::default()).await?.items;
        for pod in self.pods.lock().iter_mut().filter(|pod| !pod.is_terminating && pod.ended.is_none()) {
            if wanted.iter().all(|it| it.name_any() != pod.name) {
                pod.is_terminating = pod.process.signal(Signal::SIGTERM).is_ok();
            }
        }
        for object in &wanted {
            if self.pods.lock().iter().all(|pod| pod.name != object.name_any()) {
                let pod = self.run(object).await?;
                self.pods.lock().push(pod);
                let status = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
                let patch = Patch::Merge(json!({"status": status}));
                api.patch_status(&object.name_any(), &PatchParams::default(), &patch).await?;
            }
        }
        Ok(())
    }

    async fn run(&mut self, pod: &v1::Pod) -> kube::Result<Pod> {
        let (name, spec) = (pod.name_any(), pod.spec.as_ref().unwrap());
        let [container] = &spec.containers[..] else { panic!("{name} has not one container") };
        let (image, account) = (container.image.clone().unwrap(), spec.service_account_name.clone().unwrap());
        let (root, config) = self.pull(&image).await;
        self.mount_account(&root, &account).await?;

        let security = container.security_context.as_ref().unwrap();
        let mut command = Command::new("/usr/bin/unshare");
        command.arg(format!("--map-user={}", security.run_as_user.unwrap()));
        command.arg(format!("--map-group={}", security.run_as_group.unwrap()));
        command.arg("--root").arg(&root).args(config.entrypoint).args(container.args.iter().flatten());

        let of_image = config.env.iter().map(|variable| variable.split_once('=').unwrap());
        command.env_clear().envs(of_image).envs(variables(container.env.iter().flatten(), pod.labels()));
        command.env("HOSTNAME", &name).env("KUBERNETES_SERVICE_HOST", "127.0.0.1");
        command.env("KUBERNETES_SERVICE_PORT", self.world.control_plane.api_server_port().to_string());
        command.env("METRICS_BIND_ADDRESS", "127.0.0.1:0").env("HEALTH_PROBE_BIND_ADDRESS", "127.0.0.1:0");
        Ok(Pod {
            process: self.sandbox().spawn(&name, command).unwrap(),
            name,
            image,
            service_account: account,
            is_terminating: false,
            ended: None,
        })
    }

    async fn pull(&mut self, image: &str) -> (PathBuf, ImageConfig) {
        #[derive(Deserialize)]
        struct Image {
            config: ImageConfig,
        }
        if !self.images.contains_key(image) {
            let root = self.sandbox().path().join(format!("image-{}", self.images.len()));
            unpack(self.sandbox(), image, &root).await;
            add_devices(&root);
            let Image { config } =
                serde_json::from_str(&crane(self.sandbox(), ["config", image]).await).unwrap();
            self.images.insert(image.to_owned(), (root, config));
        }
        self.images[image].clone()
    }

    async fn mount_account(&self, root: &Path, name: &str) -> kube::Result<()> {
        let accounts = Api::<ServiceAccount>::namespaced(self.client.clone(), NAMESPACE);
        let request = TokenRequest::default();
        let granted = accounts.create_token_request(name, &PostParams::default(), &request).await?;
        let folder = root.join(ACCOUNT_FOLDER);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("token"), granted.status.unwrap().token).unwrap();
        fs::write(folder.join("namespace"), NAMESPACE).unwrap();
        fs::write(folder.join("ca.crt"), self.world.control_plane.ca_pem()).unwrap();
        Ok(())
    }
}

/// With `fieldRef` and `$(NAME)` resolved.
fn variables<'a>(
    env: impl Iterator<Item = &'a EnvVar>,
    labels: &BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    let field = |path: &str| match path.strip_prefix("metadata.labels['").and_then(|it| it.strip_suffix("']"))
    {
        Some(label) => labels.get(label).cloned().unwrap_or_default(),
        None if path == "metadata.namespace" => NAMESPACE.to_owned(),
        None => panic!("the stand-in for the kubelet does not know {path}"),
    };
    let mut resolved = BTreeMap::<String, String>::new();
    for variable in env {
        let value = match &variable.value_from {
            Some(source) => field(&source.field_ref.as_ref().expect("only a fieldRef is known").field_path),
            None => {
                resolved.iter().fold(variable.value.clone().unwrap_or_default(), |text, (name, value)| {
                    text.replace(&format!("$({name})"), value)
                })
            }
        };
        resolved.insert(variable.name.clone(), value);
    }
    resolved
}
