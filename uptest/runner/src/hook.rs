//! Users' scripts.

use std::{path::Path, process::Command, time::Duration};

use anyhow::{Context, Result, ensure};
use azure_native_world::{Sandbox, Tool, wait};

use crate::Target;

/// Runs the script with `KUBECONFIG` and `KUBECTL` set. It fails if the script does.
pub async fn run(script: Option<&Path>, target: &Target, timeout: Duration) -> Result<()> {
    let Some(script) = script else { return Ok(()) };
    let mut command = Command::new(std::path::absolute(script)?);
    command.env("KUBECONFIG", &target.kubeconfig);
    match std::env::var_os("KUBECTL") {
        Some(_) => &mut command,
        None if target.local.is_some() => command.env("KUBECTL", Tool::Kubectl.path().await?),
        None => command.env("KUBECTL", "kubectl"),
    };
    let sandbox = Sandbox::new()?;
    let mut process = sandbox.spawn("hook", command)?;
    let ended = wait::until("it to end", timeout, || {
        std::future::ready(Ok(process.exit_status().ok_or_else(|| process.output())))
    });
    let status = ended.await.with_context(|| script.display().to_string())?;
    ensure!(status.success(), "{} ended with {status}: {}", script.display(), process.output().trim());
    Ok(())
}
