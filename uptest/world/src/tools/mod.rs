//! The programs that the local world runs, and where they come from.

mod conda;

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use conda::Package;

const ASSETS: &str = "KUBEBUILDER_ASSETS";

const ETCD: Package = Package {
    file: "etcd-3.4.16-ha8f183a_0.tar.bz2",
    sha256: "0ecaf7feef2caa0eb0d9f7fb5054c40a54d269167020ec870f8697617361e8a4",
    programs: &["etcd"],
};
const KUBERNETES_SERVER: Package = Package {
    file: "kubernetes-server-1.34.3-h6950dcc_0.conda",
    sha256: "631a0431adb3dde7c9599b4dc0f8b8b2c53d2c7bb3b1dc558f66adef0024c907",
    programs: &["kube-apiserver", "kube-controller-manager"],
};
const KUBERNETES_CLIENT: Package = Package {
    file: "kubernetes-client-1.34.3-h6950dcc_0.conda",
    sha256: "1d64241b9bc5bd6513094543b98e19ce80918b9df392cee6e001aebaafadcc8e",
    programs: &["kubectl"],
};
const CRANE: Package = Package {
    file: "crane-0.21.6-hfc2019e_0.conda",
    sha256: "9ea6c7b64f5599813539a0c28f8a1359efe8fc05ac32fdc30793e0d5927d6ae9",
    programs: &["crane"],
};

/// Where this project keeps what it installs for the user.
pub fn cache_folder() -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("there is no cache folder; set XDG_CACHE_HOME")?;
    Ok(cache.join("provider-azure-native"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Etcd,
    ApiServer,
    ControllerManager,
    Kubectl,
    Crane,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Etcd => "etcd",
            Self::ApiServer => "kube-apiserver",
            Self::ControllerManager => "kube-controller-manager",
            Self::Kubectl => "kubectl",
            Self::Crane => "crane",
        }
    }

    fn package(self) -> &'static Package {
        match self {
            Self::Etcd => &ETCD,
            Self::ApiServer | Self::ControllerManager => &KUBERNETES_SERVER,
            Self::Kubectl => &KUBERNETES_CLIENT,
            Self::Crane => &CRANE,
        }
    }

    /// The program in `KUBEBUILDER_ASSETS`, or else the pinned build, which is installed if need be.
    pub async fn path(self) -> Result<PathBuf> {
        if let Some(assets) = env::var_os(ASSETS).filter(|assets| !assets.is_empty()) {
            let assets = std::path::absolute(assets)?;
            if let Some(path) = self.in_assets(&assets)? {
                return Ok(path);
            }
            eprintln!("{ASSETS} ({}) has no {}; using the pinned build", assets.display(), self.name());
        }
        ensure!(
            cfg!(all(target_os = "linux", target_arch = "x86_64")),
            "the pinned build of {name} is for Linux on x86-64; on {} {}, put {name} in a folder and name \
             that folder in {ASSETS}",
            env::consts::OS,
            env::consts::ARCH,
            name = self.name(),
        );
        let folder = self.package().install(conda::channel(), &cache_folder()?).await;
        let hint = || format!("cannot install {}; to use a copy of your own, set {ASSETS}", self.name());
        Ok(folder.with_context(hint)?.join(self.name()))
    }

    /// Every envtest folder has etcd and the API server, so one without them is a mistake. Most lack the rest.
    fn in_assets(self, assets: &Path) -> Result<Option<PathBuf>> {
        let has = |tool: &Self| assets.join(tool.name()).is_file();
        let missing: Vec<_> =
            [Self::Etcd, Self::ApiServer].into_iter().filter(|tool| !has(tool)).map(Self::name).collect();
        ensure!(
            missing.is_empty(),
            "{ASSETS} names {}, which has no {}; unset it to use the pinned builds",
            assets.display(),
            missing.join(" and no "),
        );
        Ok(has(&self).then(|| assets.join(self.name())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assets_folder_must_have_etcd_and_the_api_server_and_may_lack_the_rest() {
        let assets = tempfile::tempdir().unwrap();
        let error = Tool::Etcd.in_assets(assets.path()).unwrap_err().to_string();
        assert!(error.contains("has no etcd and no kube-apiserver"), "{error}");

        for name in ["etcd", "kube-apiserver"] {
            std::fs::write(assets.path().join(name), "").unwrap();
        }
        assert_eq!(Tool::Etcd.in_assets(assets.path()).unwrap(), Some(assets.path().join("etcd")));
        assert_eq!(Tool::ControllerManager.in_assets(assets.path()).unwrap(), None);
    }
}
