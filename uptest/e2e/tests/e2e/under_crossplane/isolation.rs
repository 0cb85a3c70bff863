//! Crossplane listens on every interface, and knows public registries. So each test runs again as a process of its
//! own, in a network namespace that has only loopback.

use std::{env, process::Stdio};

use azure_native_world::{Sandbox, Tool, binary, provider_binary};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Command,
    sync::Mutex,
};

use super::programs::{Part, require};

const INSIDE: &str = "UNDER_CROSSPLANE_ISOLATED";

/// `module` and `function` name the test that calls this.
pub async fn isolated(module: &str, function: &str, needs: &[Part], test: impl Future<Output = ()>) {
    if env::var_os(INSIDE).is_some() {
        return test.await;
    }
    require(needs);
    // Each keeps two cores busy, and they measure time.
    static TURN: Mutex<()> = Mutex::const_new(());
    let _turn = TURN.lock().await;
    // While there is a network.
    for tool in [Tool::Etcd, Tool::ApiServer, Tool::ControllerManager, Tool::Crane] {
        tool.path().await.unwrap();
    }
    tokio::try_join!(binary("xpkg"), provider_binary()).unwrap();

    let (sandbox, (_, module)) = (Sandbox::new().unwrap(), module.split_once("::").unwrap());
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net", "sh", "-c", r#"ip link set lo up && exec "$@""#, "sh"]);
    command.arg(env::current_exe().unwrap()).arg(format!("{module}::{function}"));
    command.args(["--exact", "--ignored", "--nocapture"]).env(INSIDE, "1");
    sandbox.confine(command.as_std_mut()).unwrap();
    let spawned = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut process = spawned.expect("this test needs util-linux's `unshare`");
    let mut lines = BufReader::new(process.stderr.take().unwrap()).lines();
    while let Some(line) = lines.next_line().await.unwrap() {
        eprintln!("{line}");
    }
    let verdict = process.wait_with_output().await.unwrap().stdout;
    assert!(String::from_utf8_lossy(&verdict).contains("ok. 1 passed"), "it failed in its namespace");
}
