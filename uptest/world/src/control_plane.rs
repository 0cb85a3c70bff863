//! A real etcd, API server and controller manager on loopback.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};

use parking_lot::Mutex;
use rcgen::{CertifiedKey, KeyPair};
use serde_json::json;
use uuid::Uuid;

use crate::{
    Cluster, Port, Process, Sandbox, Tool,
    cluster::read_kubeconfig,
    role,
    wait::{self, PATIENCE},
};

const CONTROLLERS: &str = "garbagecollector,namespace";

pub struct ControlPlane {
    controller_manager: Mutex<Process>,
    api_server: ApiServer,
    etcd: Process,
    _etcd_peer_port: Port,
    sandbox: Arc<Sandbox>,
}

struct ApiServer {
    process: Mutex<Process>,
    port: Port,
    etcd_port: Port,
    access: Access,
}

/// How to reach the API server.
struct Access {
    admin: PathBuf,
    provider: PathBuf,
    config: kube::Config,
    ca_pem: String,
}

impl ControlPlane {
    pub async fn start() -> Result<Self> {
        tokio::try_join!(Tool::Etcd.path(), Tool::ApiServer.path())?;
        let sandbox = Arc::new(Sandbox::new()?);
        let (port, etcd_port, peer_port) = (Port::reserve()?, Port::reserve()?, Port::reserve()?);
        let access = Access::create(&sandbox, &port).await?;

        let mut etcd = sandbox.spawn("etcd", etcd(sandbox.path(), &etcd_port, &peer_port).await?)?;
        let process =
            sandbox.spawn("kube-apiserver", api_server(sandbox.path(), &port, &etcd_port).await?)?;
        let api_server = ApiServer { process: Mutex::new(process), port, etcd_port, access };
        let ready = api_server.ready().await;
        etcd.check_running().and(ready)?;

        let controller_manager =
            Mutex::new(controller_manager(&sandbox, &api_server.access.admin, CONTROLLERS).await?);
        Ok(Self { controller_manager, api_server, etcd, _etcd_peer_port: peer_port, sandbox })
    }

    /// Whatever runs or is written here ends with the control plane.
    pub fn sandbox(&self) -> &Arc<Sandbox> {
        &self.sandbox
    }

    /// The administrator's kubeconfig.
    pub fn kubeconfig(&self) -> &Path {
        &self.api_server.access.admin
    }

    /// The kubeconfig of the provider's service account.
    pub fn provider_kubeconfig(&self) -> &Path {
        &self.api_server.access.provider
    }

    /// A new client, as the administrator. It works only on the runtime that made it.
    pub fn cluster(&self) -> Result<Cluster> {
        Ok(Cluster::new(self.api_server.access.config.clone().try_into()?))
    }

    /// What a client of the API server must trust.
    pub fn ca_pem(&self) -> &str {
        &self.api_server.access.ca_pem
    }

    pub fn api_server_port(&self) -> u16 {
        self.api_server.port.number
    }

    pub fn api_server_pid(&self) -> u32 {
        self.api_server.process.lock().id()
    }

    pub fn etcd_pid(&self) -> u32 {
        self.etcd.id()
    }

    pub fn kill_api_server(&self) {
        self.api_server.process.lock().kill();
    }

    /// Kills the API server if it runs, and starts it again on the same port.
    pub async fn restart_api_server(&self) -> Result<()> {
        self.kill_api_server();
        let ApiServer { process, port, etcd_port, .. } = &self.api_server;
        let command = api_server(self.sandbox.path(), port, etcd_port).await?;
        *process.lock() = self.sandbox.spawn("kube-apiserver", command)?;
        self.api_server.ready().await
    }

    /// Starts more of Kubernetes' controllers, such as `deployment,replicaset`.
    pub async fn run_controllers(&self, controllers: &str) -> Result<Process> {
        controller_manager(&self.sandbox, self.kubeconfig(), controllers).await
    }

    /// Its garbage collector looks for new kinds when it starts, and otherwise only every 30 s.
    pub async fn restart_controller_manager(&self) -> Result<()> {
        self.controller_manager.lock().kill();
        *self.controller_manager.lock() =
            controller_manager(&self.sandbox, self.kubeconfig(), CONTROLLERS).await?;
        Ok(())
    }
}

impl ApiServer {
    async fn ready(&self) -> Result<()> {
        let mut config = self.access.config.clone();
        config.default_retry = false;
        let cluster = Cluster::new(config.try_into()?);
        wait::until("the API server to be ready", PATIENCE, || async {
            self.process.lock().check_running()?;
            Ok(cluster.get_text("/readyz").await.map(drop).map_err(|error| format!("{error:#}")))
        })
        .await
    }
}

impl Access {
    /// Writes the keys and tokens that the API server reads, and the kubeconfigs that go with them.
    async fn create(sandbox: &Sandbox, port: &Port) -> Result<Self> {
        let CertifiedKey { cert, signing_key } = rcgen::generate_simple_self_signed(["127.0.0.1".into()])?;
        sandbox.write("server.crt", cert.pem())?;
        sandbox.write("server.key", signing_key.serialize_pem())?;
        let account_key = KeyPair::generate()?;
        sandbox.write("accounts.key", account_key.serialize_pem())?;
        sandbox.write("accounts.pub", account_key.public_key_pem())?;

        let (admin, provider) = (Uuid::new_v4(), Uuid::new_v4());
        let tokens = format!("{admin},admin,admin,system:masters\n{provider},{},provider\n", role::USER);
        sandbox.write("tokens.csv", tokens)?;

        let kubeconfig = |name: &str, token: Uuid, namespace: &str| {
            let server = format!("https://127.0.0.1:{}", port.number);
            let authority = BASE64_STANDARD.encode(cert.pem());
            let contents = json!({
                "apiVersion": "v1",
                "kind": "Config",
                "current-context": "local",
                "contexts": [{"name": "local", "context": {"cluster": "local", "user": "local", "namespace": namespace}}],
                "clusters": [{"name": "local", "cluster": {"server": server, "certificate-authority-data": authority}}],
                "users": [{"name": "local", "user": {"token": token.to_string()}}],
            });
            sandbox.write(name, contents.to_string())
        };
        let admin = kubeconfig("kubeconfig", admin, "default")?;
        let provider = kubeconfig("provider.kubeconfig", provider, role::NAMESPACE)?;
        let config = read_kubeconfig(&admin).await?;
        Ok(Self { admin, provider, config, ca_pem: cert.pem() })
    }
}

/// With an empty environment, since these programs take settings and proxies from theirs.
async fn command(tool: Tool, folder: &Path) -> Result<Command> {
    let mut command = Command::new(tool.path().await?);
    command.env_clear().current_dir(folder);
    Ok(command)
}

async fn etcd(folder: &Path, port: &Port, peer_port: &Port) -> Result<Command> {
    let url = format!("http://127.0.0.1:{}", port.number);
    let mut command = command(Tool::Etcd, folder).await?;
    command
        .args(["--data-dir=etcd", "--unsafe-no-fsync", "--heartbeat-interval=20", "--election-timeout=100"])
        .args(["--listen-client-urls", &url, "--advertise-client-urls", &url])
        .arg(format!("--listen-peer-urls=http://127.0.0.1:{}", peer_port.number));
    Ok(command)
}

async fn api_server(folder: &Path, port: &Port, etcd_port: &Port) -> Result<Command> {
    let mut command = command(Tool::ApiServer, folder).await?;
    command
        .arg(format!("--etcd-servers=http://127.0.0.1:{}", etcd_port.number))
        .arg(format!("--secure-port={}", port.number))
        .args([
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.0.0.0/24",
            "--tls-cert-file=server.crt",
            "--tls-private-key-file=server.key",
            "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC",
            // As on the strictest clusters: blocking an owner's deletion takes the right to its finalizers.
            "--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
            "--service-account-issuer=https://127.0.0.1",
            "--service-account-key-file=accounts.pub",
            "--service-account-signing-key-file=accounts.key",
        ]);
    Ok(command)
}

async fn controller_manager(sandbox: &Sandbox, kubeconfig: &Path, controllers: &str) -> Result<Process> {
    let mut command = command(Tool::ControllerManager, sandbox.path()).await?;
    command.arg("--kubeconfig").arg(kubeconfig).args([
        &format!("--controllers={controllers}"),
        "--leader-elect=false",
        "--secure-port=0",
        "--kube-api-qps=200",
        "--kube-api-burst=400",
    ]);
    sandbox.spawn("kube-controller-manager", command)
}
