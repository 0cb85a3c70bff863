//! What the provider needs around it to run. The image has no shell and no distribution.

use std::path::Path;

use anyhow::{Context, Result};
use oci_spec::image::ConfigBuilder;
use pem::{EncodeConfig, LineEnding, Pem};

use crate::{NAME, binary::Binary, layer::Files, read};

const PROGRAMS: &str = "/usr/local/bin";
const LIBRARIES: &str = "/usr/lib";
const CA_ROOTS: &str = "/etc/ssl/certs/ca-certificates.crt";

/// Changes seldom, so it is a layer of its own. A static binary brings nothing of this machine into it.
pub fn system(binary: &Binary) -> Result<Files> {
    let mut files = Files::default()
        .with(CA_ROOTS, ca_roots())
        .with("etc/passwd", "root:x:0:0::/:/sbin/nologin\nprovider:x:2000:2000::/:/sbin/nologin\n")
        .with("etc/group", "root:x:0:\nprovider:x:2000:\n")
        .with("etc/nsswitch.conf", "hosts: files dns\n")
        .with(format!("usr/share/doc/{NAME}/LICENSE"), include_str!("../../LICENSE"));
    if let Some(loader) = &binary.loader {
        files = files.with_executable(loader, read(loader)?);
    }
    for library in binary.libraries()? {
        let name = library.file_name().context("a library has no name")?;
        files = files.with_executable(Path::new(LIBRARIES).join(name), read(&library)?);
    }
    Ok(files)
}

pub fn provider(binary: Binary) -> Files {
    Files::default().with_executable(Path::new(PROGRAMS).join(NAME), binary.data)
}

/// How to start the provider. Crossplane runs it as this user, with no arguments.
pub fn process() -> ConfigBuilder {
    let variables = [
        ("PATH", PROGRAMS),
        ("LD_LIBRARY_PATH", LIBRARIES),
        ("SSL_CERT_FILE", CA_ROOTS),
        // A rollout runs the old and the new pod side by side.
        ("LEADER_ELECTION", "true"),
        // An upgrade takes the old pod's rights at once, so it cannot free its lease, and the new one waits this long.
        ("LEADER_ELECTION_LEASE_DURATION", "30s"),
    ];
    ConfigBuilder::default()
        .user("2000:2000")
        .working_dir("/")
        .entrypoint([format!("{PROGRAMS}/{NAME}")])
        .env(variables.map(|(name, value)| format!("{name}={value}")))
}

/// Mozilla's roots as the lock file pins them, and not the build machine's.
fn ca_roots() -> String {
    let roots =
        webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(|root| Pem::new("CERTIFICATE", root.to_vec()));
    pem::encode_many_config(&roots.collect::<Vec<_>>(), EncodeConfig::new().set_line_ending(LineEnding::LF))
}
