//! The commands, run offline as a user runs them.

mod catalog;
mod convert;
mod diff;
mod finding;
mod import;
mod mistakes;
mod shared;
mod upjet;
mod versions;
mod wiring;
mod writes;

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

const GROUP: &str = "/subscriptions/11111111-1111-1111-1111-111111111111/resourceGroups/Prod_RG";

const NETWORK: &str = "\
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: hub
spec:
  forProvider:
    resourceGroupName: Prod_RG
    location: West Europe
    addressSpace:
      addressPrefixes: [10.0.0.0/16]
    tags:
      team: café
";

fn id(tail: &str) -> String {
    format!("{GROUP}/providers/Microsoft.Network/{tail}")
}

/// What Azure has for [`NETWORK`].
fn network() -> Value {
    json!({
        "id": id("virtualNetworks/hub"),
        "name": "hub",
        "location": "westeurope",
        "tags": {"team": "café", "byPolicy": "yes"},
        "properties": {
            "provisioningState": "Succeeded",
            "addressSpace": {"addressPrefixes": ["10.0.0.0/16"]},
            "subnets": [subnet("web")],
        },
    })
}

fn subnet(name: &str) -> Value {
    json!({
        "id": id(&format!("virtualNetworks/hub/subnets/{name}")),
        "name": name,
        "properties": {"addressPrefix": "10.0.1.0/24", "networkSecurityGroup": {"id": id("networkSecurityGroups/edge")}},
    })
}

fn manifest(kind: &str, name: &str, for_provider: Value) -> Value {
    let (group, kind) = kind.split_once('/').unwrap();
    json!({
        "apiVersion": format!("{group}.azurenative.m.crossplane.io/v1beta1"),
        "kind": kind,
        "metadata": {"name": name},
        "spec": {"forProvider": for_provider},
    })
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl ToString) -> Self {
        self.with_bytes(name, content.to_string().as_bytes())
    }

    fn with_bytes(self, name: &str, content: &[u8]) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// It has no credentials, and no way to find `az`.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_provider-azure-native"));
        command.env_clear().env("PATH", self.0.path()).current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    fn remarks(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{}", self.err);
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
