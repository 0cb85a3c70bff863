//! A registry on loopback, and the packages in it.

use std::{
    env,
    path::{Path, PathBuf},
};

use azure_native_world::{Port, Process, Sandbox, binary, provider_binary};

use super::programs::{RELEASED_PROVIDER, RELEASED_XPKG};
use crate::package::{isolated, run, serve_registry};

pub struct Registry {
    server: (Process, Port),
    pub sandbox: Sandbox,
}

pub struct Published {
    pub reference: String,
    /// What `cargo xpkg build` wrote.
    pub folder: PathBuf,
}

/// The patterns that take the default package's place, to measure another.
pub fn chosen_kinds() -> Vec<String> {
    env::var("PACKAGE_KINDS").unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

impl Registry {
    pub async fn start() -> Self {
        let sandbox = Sandbox::new().unwrap();
        Self { server: serve_registry(&sandbox).await, sandbox }
    }

    pub fn reference(&self, repository: &str, tag: &str) -> String {
        format!("127.0.0.1:{}/{repository}:{tag}", self.server.1.number)
    }

    /// This checkout's package, built with these arguments.
    pub async fn publish(&self, tag: &str, args: &[String]) -> Published {
        self.publish_with(&binary("xpkg").await.unwrap(), &provider_binary().await.unwrap(), tag, args).await
    }

    pub async fn publish_release(&self, args: &[String]) -> Published {
        self.publish_with(&RELEASED_XPKG.path(), &RELEASED_PROVIDER.path(), "released", args).await
    }

    async fn publish_with(&self, xpkg: &Path, provider: &Path, tag: &str, args: &[String]) -> Published {
        let (folder, reference) =
            (self.sandbox.path().join(tag), self.reference("provider-azure-native", tag));
        let command = || isolated(xpkg.to_owned(), &self.sandbox);
        let mut build = command();
        build.args(["build", "--compression=0", "--out"]).arg(&folder).arg("--binary").arg(provider);
        let report = run(build.args(args)).await.unwrap();
        let sizes = report.lines().take_while(|line| !line.starts_with("image:"));
        eprintln!("package {tag}: {}", sizes.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "));
        run(command().arg("push").arg(&folder).arg(&reference)).await.unwrap();
        Published { reference, folder }
    }
}
