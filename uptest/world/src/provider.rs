//! The real provider binary, as a process.

use std::{
    ffi::OsString,
    fs,
    net::SocketAddr,
    path::PathBuf,
    process::{Command, ExitStatus},
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use nix::sys::signal::Signal;
use parking_lot::Mutex;
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    ControlPlane, Metrics, Process, Sandbox, provider_binary, role,
    wait::{self, PATIENCE},
};

#[derive(Clone, Debug)]
pub struct ProviderOptions {
    /// `None` leaves the provider's default.
    pub poll: Option<Duration>,
    pub args: Vec<String>,
    /// Added to an environment that holds only `KUBECONFIG` and `POD_NAMESPACE`, which these can replace.
    pub env: Vec<(String, OsString)>,
    /// `None` builds this workspace's.
    pub binary: Option<PathBuf>,
}

impl Default for ProviderOptions {
    /// Quick enough for tests and the demo.
    fn default() -> Self {
        Self { poll: Some(Duration::from_secs(1)), args: Vec::new(), env: Vec::new(), binary: None }
    }
}

impl ProviderOptions {
    pub fn with_args<const N: usize>(args: [&str; N]) -> Self {
        Self { args: args.map(str::to_owned).into(), ..Self::default() }
    }

    /// `args`, and the flags that a local provider needs unless `args` has them.
    fn all_args(&self) -> Vec<String> {
        let mut defaults = vec![
            ("--metrics-bind-address", "127.0.0.1:0".to_owned()),
            ("--health-probe-bind-addr", "127.0.0.1:0".to_owned()),
        ];
        if let Some(poll) = self.poll {
            defaults.push(("--poll", format!("{}ms", poll.as_millis())));
            defaults.push(("--creation-grace-period", format!("{}ms", (poll * 3).as_millis().min(30_000))));
            // ARM's limits are made for polls of minutes.
            defaults.push(("--arm-rate-limits", "false".to_owned()));
        }
        defaults.retain(|(flag, _)| !self.args.iter().any(|arg| arg.split('=').next() == Some(flag)));
        defaults.iter().map(|(flag, value)| format!("{flag}={value}")).chain(self.args.clone()).collect()
    }
}

pub struct Provider {
    process: Mutex<Process>,
    launcher: Launcher,
}

struct Launcher {
    name: String,
    binary: PathBuf,
    kubeconfig: PathBuf,
    options: ProviderOptions,
    sandbox: Arc<Sandbox>,
}

impl Launcher {
    fn spawn(&self) -> Result<Process> {
        let mut command = Command::new(&self.binary);
        command.args(self.options.all_args()).env_clear();
        command.env("KUBECONFIG", &self.kubeconfig).env("POD_NAMESPACE", role::NAMESPACE);
        command.envs(self.options.env.clone());
        self.sandbox.spawn(&self.name, command)
    }
}

/// The log line in which a server says where it listens.
#[derive(Deserialize)]
struct Listening {
    server: String,
    address: SocketAddr,
}

impl Provider {
    /// Starts a provider under its role, and waits until it listens.
    pub async fn start(control_plane: &ControlPlane, options: ProviderOptions) -> Result<Self> {
        let binary = match &options.binary {
            Some(binary) => binary.clone(),
            None => provider_binary().await?,
        };
        let launcher = Launcher {
            name: format!("provider-{:08x}", Uuid::new_v4().as_fields().0),
            binary,
            kubeconfig: control_plane.provider_kubeconfig().to_owned(),
            options,
            sandbox: control_plane.sandbox().clone(),
        };
        let provider = Self { process: Mutex::new(launcher.spawn()?), launcher };
        provider.address("metrics").await?;
        Ok(provider)
    }

    pub fn options(&self) -> &ProviderOptions {
        &self.launcher.options
    }

    pub fn pid(&self) -> u32 {
        self.process.lock().id()
    }

    pub fn log_path(&self) -> PathBuf {
        self.process.lock().log_path().to_owned()
    }

    /// All that it has logged, through every restart.
    pub fn logs(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log_path()).unwrap_or_default()).into_owned()
    }

    /// Fails, with the end of its log, if it has ended.
    pub fn check_running(&self) -> Result<()> {
        self.process.lock().check_running()
    }

    /// SIGKILL.
    pub fn kill(&self) {
        self.process.lock().kill();
    }

    pub fn signal(&self, signal: Signal) -> Result<()> {
        self.process.lock().signal(signal)
    }

    /// Waits for it to end.
    pub async fn exited(&self) -> Result<ExitStatus> {
        wait::until("the provider to end", PATIENCE, || async {
            Ok(self.process.lock().exit_status().ok_or_else(|| "it still runs".to_owned()))
        })
        .await
    }

    /// Kills it if it runs, and starts it again.
    pub async fn restart(&self) -> Result<()> {
        self.kill();
        *self.process.lock() = self.launcher.spawn()?;
        self.address("metrics").await.map(drop)
    }

    /// Where its `metrics` or `health` server listens.
    pub async fn address(&self, server: &str) -> Result<SocketAddr> {
        wait::until(&format!("the provider's {server} server"), PATIENCE, || async {
            self.check_running()?;
            let output = self.process.lock().output();
            let mut lines = output.lines().filter_map(|line| serde_json::from_str::<Listening>(line).ok());
            Ok(lines
                .find(|line| line.server == server)
                .map(|line| line.address)
                .ok_or_else(|| output.clone()))
        })
        .await
    }

    pub async fn metrics_url(&self) -> Result<String> {
        Ok(format!("http://{}/metrics", self.address("metrics").await?))
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        get(&self.metrics_url().await?).await.map(Metrics::parse)
    }

    /// Fails unless its liveness probe passes.
    pub async fn check_health(&self) -> Result<()> {
        get(&format!("http://{}/healthz", self.address("health").await?)).await.map(drop)
    }
}

async fn get(url: &str) -> Result<String> {
    // Without roots, since reading the system's takes longer than the request.
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(PATIENCE).build()?;
    Ok(client.get(url).send().await?.error_for_status()?.text().await?)
}
