//! The Crossplane package: built, published to a registry on loopback, pulled back and run.

mod architectures;
mod building;
mod publishing;
mod running;
mod shared;

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use azure_native_world::{Port, Process, Sandbox, Tool, binary, eventually, manifest, provider_binary};
use kube::api::DynamicObject;
use serde_json::Value;
use tokio::{net::TcpStream, process::Command, sync::OnceCell};
use walkdir::WalkDir;

const PATTERNS: [&str; 2] = ["resourcegroups.resources.*", "fleet*.containerservice.*"];

/// One small package for all the tests.
struct Package {
    sandbox: Sandbox,
    folder: PathBuf,
    /// Where it was pushed, by tag.
    reference: String,
    /// What `push` printed.
    by_digest: String,
    /// The file system that was pulled back.
    root: PathBuf,
    _registry: (Process, Port),
}

impl Package {
    async fn get() -> &'static Self {
        static PACKAGE: OnceCell<Package> = OnceCell::const_new();
        PACKAGE.get_or_init(Self::publish).await
    }

    async fn publish() -> Self {
        let sandbox = Sandbox::new().unwrap();
        let [folder, root] = ["package", "root"].map(|name| sandbox.path().join(name));
        build(&folder, &provider_binary().await.unwrap()).await.unwrap();

        let registry = serve_registry(&sandbox).await;
        let reference = format!("127.0.0.1:{}/provider-azure-native:v1", registry.1.number);
        let by_digest = run(xpkg(&sandbox).await.arg("push").arg(&folder).arg(&reference)).await.unwrap();
        unpack(&sandbox, &by_digest, &root).await;
        Self { sandbox, folder, reference, by_digest, root, _registry: registry }
    }

    /// The registry's `manifest` or `config`.
    async fn remote(&self, part: &str) -> Value {
        serde_json::from_str(&crane(&self.sandbox, [part, &self.reference]).await).unwrap()
    }

    fn objects(&self, file: &str) -> Vec<DynamicObject> {
        manifest::parse(&fs::read_to_string(self.root.join(file)).unwrap()).unwrap()
    }
}

/// Standard output, or the standard error of a failure.
pub async fn run(command: &mut Command) -> Result<String, String> {
    let output = command.kill_on_drop(true).output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// With no proxy, and with the sandbox's Docker config in place of the user's.
pub fn isolated(program: PathBuf, sandbox: &Sandbox) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("HOME", sandbox.path()).env("DOCKER_CONFIG", sandbox.path());
    command
}

pub async fn xpkg(sandbox: &Sandbox) -> Command {
    isolated(binary("xpkg").await.unwrap(), sandbox)
}

pub async fn crane<S: AsRef<OsStr>>(sandbox: &Sandbox, args: impl IntoIterator<Item = S>) -> String {
    run(isolated(Tool::Crane.path().await.unwrap(), sandbox).args(args)).await.unwrap()
}

async fn build(out: &Path, provider: &Path) -> Result<String, String> {
    let mut command = Command::new(binary("xpkg").await.unwrap());
    command.args(["build", "--no-descriptions", "--compression=0"]).args(PATTERNS);
    run(command.arg("--out").arg(out).arg("--binary").arg(provider)).await
}

pub async fn serve_registry(sandbox: &Sandbox) -> (Process, Port) {
    let port = Port::reserve().unwrap();
    let address = format!("127.0.0.1:{}", port.number);
    let mut command = isolated(Tool::Crane.path().await.unwrap(), sandbox).into_std();
    command.args(["registry", "serve", "--address", &address, "--disk"]).arg(sandbox.path());
    let process = sandbox.spawn("registry", command).unwrap();
    eventually("the registry", || async { TcpStream::connect(&address).await.map_err(|_| process.output()) })
        .await;
    (process, port)
}

/// Pulls an image's files into a new folder.
pub async fn unpack(sandbox: &Sandbox, image: &str, root: &Path) {
    let export = root.with_extension("tar");
    crane(sandbox, ["export".as_ref(), image.as_ref(), export.as_os_str()]).await;
    tar::Archive::new(fs::File::open(&export).unwrap()).unpack(root).unwrap();
    fs::remove_file(export).unwrap();
}

/// Every container has these devices, and a static provider reads them. Files will do, and need no privilege.
pub fn add_devices(root: &Path) {
    fs::create_dir(root.join("dev")).unwrap();
    for device in ["dev/random", "dev/urandom"] {
        let bytes: Vec<_> = std::iter::repeat_with(|| fastrand::u8(..)).take(1 << 20).collect();
        fs::write(root.join(device), bytes).unwrap();
    }
}

/// A package around a tiny executable, for tests that do not run it.
async fn build_stand_in(out: &Path) -> String {
    build(out, "/bin/sh".as_ref()).await.unwrap()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file());
    files.map(|path| (path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap())).collect()
}
