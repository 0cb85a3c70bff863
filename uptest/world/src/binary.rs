//! Builds this workspace's programs.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tokio::sync::Mutex;

use crate::Sandbox;

/// Names a provider binary to run in place of the one that is built here.
pub const PROVIDER_BINARY_VARIABLE: &str = "AZURE_NATIVE_PROVIDER";

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders deep")
}

pub async fn provider_binary() -> Result<PathBuf> {
    match env::var_os(PROVIDER_BINARY_VARIABLE) {
        Some(path) => Ok(std::path::absolute(path)?),
        None => binary("provider-azure-native").await,
    }
}

/// The path of a program of this workspace, built once for each process and in that process's profile.
pub async fn binary(name: &str) -> Result<PathBuf> {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::const_new(BTreeMap::new());
    let mut built = BUILT.lock().await;
    if !built.contains_key(name) {
        built.insert(name.to_owned(), build(name).await.with_context(|| format!("cannot build {name}"))?);
    }
    Ok(built[name].clone())
}

#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

async fn build(name: &str) -> Result<PathBuf> {
    let sandbox = Sandbox::new()?;
    let mut command = cargo_build(name)?;
    sandbox.confine(&mut command)?;
    let cargo = tokio::process::Command::from(command).stdout(Stdio::piped()).spawn()?;
    let output = cargo.wait_with_output().await?;
    ensure!(output.status.success(), "cargo ended with {}", output.status);
    let messages = str::from_utf8(&output.stdout)?.lines();
    let artifacts = messages.filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
    let mut programs = artifacts.map(|artifact| artifact.executable);
    programs.find(|path| path.ends_with(name)).context("cargo named no such program")
}

/// Asks for the same features as the cargo that started this process, so that no dependency is built twice.
fn cargo_build(name: &str) -> Result<Command> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(project_root());
    command.args(["build", "--workspace", "--message-format=json-render-diagnostics", "--bin", name]);
    if env::current_exe()?.parent().is_some_and(|folder| folder.ends_with("deps")) {
        // This is the test, and is built already. Asking for it switches on the dev-dependencies' features.
        command.args(["--test", "e2e", "--quiet"]);
    }
    if !cfg!(debug_assertions) {
        command.arg("--release");
    }
    // These describe the running package, and build scripts that watch them would run again.
    let of_this_package = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(of_this_package)) {
        command.env_remove(name);
    }
    Ok(command)
}
