//! Runs Azure Service Operator's controller as its Helm chart does, but as a plain process.

use std::{
    fs,
    net::{Ipv4Addr, TcpStream},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use azure_native_simulator::{CLIENT_ID, CLIENT_SECRET};
use azure_native_world::{Object, Port, Process, crds, manifest, wait};
use base64::{Engine, prelude::BASE64_STANDARD};
use jiff::Timestamp;
use kube::{Api, ResourceExt, api::DynamicObject};
use rcgen::CertifiedKey;
use serde_json::{Value, json};

use super::fleet::KINDS;
use crate::rig::Rig;

pub struct Operator {
    program: PathBuf,
    crds: Vec<DynamicObject>,
}

/// Its webhook server takes no address, and it would try a metadata address if signing in failed.
fn require_only_loopback() -> Result<()> {
    let table = fs::read_to_string("/proc/net/dev").context("the benchmark needs Linux's /proc")?;
    let mut interfaces = table.lines().filter_map(|line| Some(line.split_once(':')?.0.trim()));
    ensure!(
        interfaces.all(|name| name == "lo"),
        "the peer listens on every interface, so it runs only where loopback is the only one:\n  \
         unshare --net --map-root-user sh -c 'ip link set lo up && cargo benchmark peer --peer DIR'"
    );
    Ok(())
}

impl Operator {
    pub fn find(folder: &Path) -> Result<Self> {
        let (program, crds) = (std::path::absolute(folder.join("controller"))?, folder.join("crds"));
        ensure!(program.is_file(), "{} is not there", program.display());
        let files = fs::read_dir(&crds).with_context(|| format!("cannot list {}", crds.display()))?;
        let files = files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
        let read = |name: String| {
            let is_its = |file: &&PathBuf| {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                stem.rsplit('_').next() == Some(&name)
            };
            let file = files.iter().find(is_its);
            let file = file.with_context(|| format!("{} has no {name}.yaml", crds.display()))?;
            manifest::parse(&fs::read_to_string(file)?).with_context(|| file.display().to_string())
        };
        let crds = KINDS.iter().map(|kind| read(kind.crd_name())).collect::<Result<Vec<_>>>()?.concat();
        require_only_loopback()?;
        Ok(Self { program, crds })
    }

    pub fn version(&self) -> &str {
        let label = self.crds.iter().find_map(|crd| crd.labels().get("app.kubernetes.io/version"));
        label.map_or("of an unknown version", String::as_str)
    }

    /// Its CRDs and webhooks, which name a port on loopback in place of its service.
    pub async fn install<'a>(&'a self, rig: &'a Rig) -> Result<Installed<'a>> {
        let (sandbox, port) = (rig.world.control_plane.sandbox(), Port::reserve()?);
        let CertifiedKey { cert, signing_key } = rcgen::generate_simple_self_signed(["127.0.0.1".into()])?;
        sandbox.write("tls.crt", cert.pem())?;
        sandbox.write("tls.key", signing_key.serialize_pem())?;
        let client = |path: &str| {
            let url = format!("https://127.0.0.1:{}/{path}", port.number);
            json!({"url": url, "caBundle": BASE64_STANDARD.encode(cert.pem())})
        };

        let mut crds = self.crds.clone();
        for crd in &mut crds {
            let webhook = json!({"clientConfig": client("convert"), "conversionReviewVersions": ["v1"]});
            crd.data["spec"]["conversion"] = json!({"strategy": "Webhook", "webhook": webhook});
        }
        crds::install(&rig.cluster, &crds).await?;
        for (kind, verb) in [("Mutating", "mutate"), ("Validating", "validate")] {
            let configuration = json!({
                "apiVersion": "admissionregistration.k8s.io/v1",
                "kind": format!("{kind}WebhookConfiguration"),
                "metadata": {"name": "peer"},
                "webhooks": admission_webhooks(verb, client),
            });
            rig.cluster.create(&manifest::object(configuration)?).await?;
        }
        Ok(Installed { program: &self.program, rig, port })
    }
}

fn admission_webhooks(verb: &str, client: impl Fn(&str) -> Value) -> [Value; KINDS.len()] {
    KINDS.map(|kind| {
        let it = kind.resource();
        let path = format!("{verb}-{}-{}-{}", it.group.replace('.', "-"), it.version, it.kind.to_lowercase());
        json!({
            "name": format!("{verb}.{}", kind.crd_name()),
            "clientConfig": client(&path),
            "rules": [{
                "apiGroups": [it.group], "apiVersions": [it.version], "resources": [it.plural],
                "operations": ["CREATE", "UPDATE"],
            }],
            "matchPolicy": "Exact",
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        })
    })
}

pub struct Installed<'a> {
    program: &'a Path,
    rig: &'a Rig,
    port: Port,
}

impl Installed<'_> {
    pub async fn start(&self, sync_period: Duration) -> Result<Process> {
        let (control_plane, azure) = (&self.rig.world.control_plane, &self.rig.world.azure);
        let sandbox = control_plane.sandbox();
        let mut command = Command::new(self.program);
        command
            .args(["--v=2", "--crd-management=none", "--metrics-addr=0"])
            .arg(format!("--webhook-port={}", self.port.number))
            .arg("--webhook-cert-dir")
            .arg(sandbox.path())
            .env_clear()
            .env("KUBECONFIG", control_plane.kubeconfig())
            .env("SSL_CERT_FILE", sandbox.write("azure.pem", azure.ca_pem())?)
            .env("AZURE_SYNC_PERIOD", format!("{}s", sync_period.as_secs()))
            .envs([
                ("GOMEMLIMIT", "400MiB"),
                ("POD_NAMESPACE", "default"),
                ("AZURE_RESOURCE_MANAGER_ENDPOINT", azure.url()),
                ("AZURE_AUTHORITY_HOST", azure.url()),
                ("AZURE_SUBSCRIPTION_ID", &self.rig.account.subscription),
                // With any other, Microsoft's library first asks the public cloud about the authority.
                ("AZURE_TENANT_ID", "adfs"),
                ("AZURE_CLIENT_ID", CLIENT_ID),
                ("AZURE_CLIENT_SECRET", CLIENT_SECRET),
            ]);
        let mut process = sandbox.spawn("peer", command)?;
        wait::until("the peer to start", wait::PATIENCE, || {
            let listens = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port.number));
            std::future::ready(
                process.check_running().map(|()| listens.map(drop).map_err(|it| it.to_string())),
            )
        })
        .await?;
        Ok(process)
    }

    /// When the last object became Ready, rounded down to the second.
    pub async fn last_ready(&self) -> Result<wait::Look<Timestamp>> {
        let mut last = Timestamp::MIN;
        for kind in &KINDS {
            let api = Api::<DynamicObject>::all_with(self.rig.cluster.client.clone(), &kind.stored());
            for object in api.list(&Default::default()).await? {
                let object = Object::try_from(object)?;
                match object.condition("Ready").filter(|ready| ready.is_true()) {
                    Some(ready) => last = last.max(ready.last_transition_time),
                    None => return Ok(Err(object.summary())),
                }
            }
        }
        Ok(Ok(last))
    }
}
