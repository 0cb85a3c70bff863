//! function-patch-and-transform, as a process.

use std::process::Command;

use azure_native_world::{Port, Process, Sandbox, eventually};
use kube::api::{DynamicObject, Patch, PatchParams};
use serde_json::json;
use tokio::net::TcpStream;

use super::{
    crossplane::{Crossplane, key},
    programs::FUNCTION,
};

pub const NAME: &str = "function-patch-and-transform";

pub struct Function {
    pub address: String,
    _server: (Process, Port),
}

impl Function {
    pub async fn start(sandbox: &Sandbox, security: &str) -> Self {
        let port = Port::reserve().unwrap();
        let address = format!("127.0.0.1:{}", port.number);
        let mut command = Command::new(FUNCTION.path());
        command.env_clear().current_dir(sandbox.path()).args(["--address", &address, security]);
        let process = sandbox.spawn(NAME, command).unwrap();
        eventually(NAME, || async { TcpStream::connect(&address).await.map_err(|_| process.output()) }).await;
        Self { address, _server: (process, port) }
    }

    /// Crossplane dials the active revision's endpoint. A paused one needs neither a package nor a Service.
    pub async fn serving(crossplane: &Crossplane) -> Self {
        let function = Self::start(crossplane.world.control_plane.sandbox(), "--tls-certs-dir=tls").await;
        let key = key("pkg.crossplane.io/v1", "FunctionRevision", NAME);
        let spec = json!({"desiredState": "Active", "revision": 1, "image": "127.0.0.1:1/unused:v1"});
        let mut revision = DynamicObject::new(NAME, &key.resource).data(json!({"spec": spec}));
        revision.metadata.labels = Some([("pkg.crossplane.io/package".into(), NAME.into())].into());
        revision.metadata.annotations = Some([("crossplane.io/paused".into(), "true".into())].into());
        crossplane.apply([revision]).await;
        let status = json!({"status": {"endpoint": function.address, "capabilities": ["composition"]}});
        let revisions = crossplane.cluster.api(&key);
        revisions.patch_status(NAME, &PatchParams::default(), &Patch::Merge(status)).await.unwrap();
        function
    }
}
