//! The provider's executable, and the libraries that it loads.

use std::{
    env,
    ffi::CStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use elf::{ElfBytes, abi, endian::AnyEndian};
use oci_spec::image::Arch;
use serde::Deserialize;

use crate::{NAME, project_root, read};

/// glibc before 2.34 opens these by itself, to look up host names.
const RESOLVER_LIBRARIES: [&str; 3] = ["libnss_dns.so.2", "libnss_files.so.2", "libresolv.so.2"];

pub struct Binary {
    pub path: PathBuf,
    pub data: Vec<u8>,
    pub architecture: Arch,
    /// The dynamic loader that it names; a static binary has none.
    pub loader: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Builds a static provider in release mode, and returns its path.
pub fn compile() -> Result<PathBuf> {
    ensure!(
        cfg!(target_os = "linux"),
        "the package needs a provider for Linux: build one, and pass it with --binary"
    );
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["rustc", "--locked", "--profile=static", "--message-format=json-render-diagnostics"]);
    // Panics name their files, and those of dependencies and the standard library lie in the builder's home.
    let (home, rustup) = (home_of("CARGO_HOME", ".cargo")?, home_of("RUSTUP_HOME", ".rustup")?);
    let remaps = format!("--remap-path-prefix={home}=cargo\x1f--remap-path-prefix={rustup}=rustup");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", remaps);
    cargo.env("CFLAGS", format!("'-ffile-prefix-map={home}=cargo'")).env("CC_SHELL_ESCAPED_FLAGS", "1");
    cargo.args(["--package", NAME, "--bin", NAME, "--", "-Ctarget-feature=+crt-static"]);
    // `cargo run` set these for this crate, and build scripts that watch them would run again.
    let is_ours = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
        cargo.env_remove(name);
    }
    let output =
        cargo.current_dir(project_root()).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cannot build the provider: cargo ended with {}", output.status);
    let mut messages = str::from_utf8(&output.stdout)?.lines();
    let artifact = messages.find_map(|line| serde_json::from_str::<Artifact>(line).ok());
    let path = artifact.context("cargo named no executable")?.executable;
    let names_home = String::from_utf8_lossy(&read(&path)?).contains(&format!("{home}/registry"));
    ensure!(!names_home, "{} has paths of this machine, below {home}", path.display());
    Ok(path)
}

fn home_of(variable: &str, default: &str) -> Result<String> {
    let home = env::var_os(variable).map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(default)));
    Ok(home.with_context(|| format!("set {variable}"))?.display().to_string())
}

impl Binary {
    pub fn read(path: &Path) -> Result<Self> {
        let data = read(path)?;
        let (architecture, loader) =
            inspect(&data).with_context(|| format!("{} is not an executable for Linux", path.display()))?;
        Ok(Self { path: std::path::absolute(path)?, data, architecture, loader })
    }

    /// The shared libraries, as this machine's loader finds them.
    pub fn libraries(&self) -> Result<Vec<PathBuf>> {
        let Some(loader) = &self.loader else { return Ok(Vec::new()) };
        let cannot = || {
            format!(
                "cannot find the libraries of {}; one built for another system must be static",
                self.path.display()
            )
        };
        let output =
            Command::new(loader).arg("--list").arg(&self.path).env_clear().output().with_context(cannot)?;
        ensure!(output.status.success(), "{}: {}", cannot(), String::from_utf8_lossy(&output.stderr).trim());
        // Each line is `name => path (address)`.
        let path_in = |line: &str| Some(PathBuf::from(line.split_once(" => ")?.1.rsplit_once(" (")?.0));
        let mut libraries: Vec<_> = str::from_utf8(&output.stdout)?.lines().filter_map(path_in).collect();
        if let Some(libc) = libraries.iter().find(|library| library.ends_with("libc.so.6")) {
            let resolvers = RESOLVER_LIBRARIES.map(|name| libc.with_file_name(name));
            libraries.extend(resolvers.into_iter().filter(|library| library.exists()));
        }
        Ok(libraries)
    }
}

fn inspect(data: &[u8]) -> Result<(Arch, Option<PathBuf>)> {
    let file = ElfBytes::<AnyEndian>::minimal_parse(data)?;
    let architecture = match file.ehdr.e_machine {
        abi::EM_X86_64 => Arch::Amd64,
        abi::EM_AARCH64 => Arch::ARM64,
        _ => bail!("it is for neither amd64 nor arm64"),
    };
    let mut segments = file.segments().context("it has no segments")?.iter();
    let loader = match segments.find(|segment| segment.p_type == abi::PT_INTERP) {
        Some(segment) => Some(CStr::from_bytes_until_nul(file.segment_data(&segment)?)?.to_str()?.into()),
        None => None,
    };
    Ok((architecture, loader))
}
