//! `import` and `diff` against the simulator, and their manifests in a real API server.

mod estate;
mod hand_over;
mod import;
mod live_diff;
mod mistakes;
mod shared;

use std::{fs, path::PathBuf};

use azure_native_simulator::{CLIENT_ID, CLIENT_SECRET};
use azure_native_world::{Scope, Tool, provider_binary};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::Command;

/// A user's shell: signed in to the test's subscription and cluster, and to nothing else.
pub struct Shell<'a> {
    t: &'a Scope,
    folder: TempDir,
}

#[derive(Debug)]
pub struct Run {
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        serde_json::from_str(&self.out).unwrap()
    }
}

impl<'a> Shell<'a> {
    pub fn of(t: &'a Scope) -> Self {
        let shell = Self { t, folder: TempDir::new().unwrap() };
        shell.save("ca.pem", t.azure().ca_pem());
        shell
    }

    pub fn save(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    pub async fn provider(&self, arguments: &str, code: i32) -> Run {
        self.run(provider_binary().await.unwrap(), arguments, code).await
    }

    pub async fn kubectl(&self, arguments: &str) -> Run {
        let arguments = format!("{arguments} -n {}", self.t.account.namespace);
        self.run(Tool::Kubectl.path().await.unwrap(), &arguments, 0).await
    }

    async fn run(&self, program: PathBuf, arguments: &str, code: i32) -> Run {
        let run = self.try_run(program, arguments).await;
        assert_eq!(run.code, Some(code), "{arguments}:\n{}{}", run.out, run.err);
        run
    }

    async fn try_run(&self, program: PathBuf, arguments: &str) -> Run {
        let (t, folder) = (self.t, self.folder.path());
        let variables = [
            ("AZURE_TENANT_ID", t.account.tenant.as_str()),
            ("AZURE_CLIENT_ID", CLIENT_ID),
            ("AZURE_CLIENT_SECRET", CLIENT_SECRET),
            ("AZURE_SUBSCRIPTION_ID", &t.account.subscription),
            ("AZURE_AUTHORITY_HOST", t.azure().url()),
            ("AZURE_RESOURCE_MANAGER_ENDPOINT", t.azure().url()),
            ("SSL_CERT_FILE", "ca.pem"),
        ];
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(variables)
            .env("HOME", folder)
            .env("KUBECONFIG", t.world.control_plane.kubeconfig());
        let output =
            command.current_dir(folder).args(arguments.split(' ')).kill_on_drop(true).output().await.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}
