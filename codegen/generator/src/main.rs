//! The `codegen` command.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use anyhow::{Context, bail, ensure};
use azure_native_codegen::{
    Checkout, Output, default_specs, default_types, generate_from, release, survey, sync, update_from,
};
use clap::{Parser, Subcommand};

// Generation makes millions of small values, and with glibc's allocator a third of its time goes on that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Generates the catalog from Azure's OpenAPI documents and published types.
#[derive(Parser)]
#[command(name = "codegen")]
struct Arguments {
    /// The project's root [default: the nearest folder, from here upwards, that has specs/]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Writes generated/ from the pinned specs
    Generate {
        /// Where the pinned documents are [default: specs/documents if synced, else ../shared/azure-specs]
        #[arg(long, value_name = "DIR")]
        specs: Option<PathBuf>,
        /// Where the pinned types are [default: specs/types if synced, else ../shared/azure-types]
        #[arg(long, value_name = "DIR")]
        types: Option<PathBuf>,
        /// Writes nothing, and fails if anything would change or a kind's API version is about to retire
        #[arg(long)]
        check: bool,
    },
    /// Downloads the pinned documents and types to specs/, and verifies their hashes
    Sync {
        /// A server that has each document at <URL>/<repository>/<commit>/<path>
        #[arg(long, value_name = "URL", default_value = "https://raw.githubusercontent.com")]
        source: reqwest::Url,
    },
    /// Pins the specs in a checkout of Azure/azure-rest-api-specs, and generates from them
    Update {
        dir: PathBuf,
        /// The upstream commit that DIR holds [default: its HEAD]
        #[arg(long)]
        commit: Option<String>,
        /// Also pins the types in this checkout of Azure/bicep-types-az [default: keeps the pinned ones]
        #[arg(long, value_name = "DIR")]
        types: Option<PathBuf>,
        /// The upstream commit of those types [default: their HEAD]
        #[arg(long, value_name = "COMMIT", requires = "types")]
        types_commit: Option<String>,
    },
    /// Makes the committed catalog the baseline that later ones must not break
    Release,
    /// Tries every resource type in any tree of specs, and prints a JSON line for each
    Survey { dir: PathBuf },
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { root, action }: Arguments) -> anyhow::Result<()> {
    let root = || root.clone().map_or_else(find_root, Ok);
    match action {
        Action::Generate { specs, types, check } => {
            let root = root()?;
            let specs = specs.unwrap_or_else(|| default_specs(&root));
            let output = generate_from(&root, &specs, &types.unwrap_or_else(|| default_types(&root)))?;
            if check { check_unchanged(&output) } else { write(&output) }
        }
        Action::Sync { source } => {
            let downloaded = tokio::runtime::Runtime::new()?.block_on(sync(&root()?, &source))?;
            eprintln!("{downloaded} documents downloaded; all have their pinned hashes");
            Ok(())
        }
        Action::Update { dir, commit, types, types_commit } => {
            let specs = checkout(dir, commit, "--commit")?;
            let types = types.map(|dir| checkout(dir, types_commit, "--types-commit")).transpose()?;
            write(&update_from(&root()?, &specs, types.as_ref())?)
        }
        Action::Release => {
            eprintln!("specs/release has {} kinds", release(&root()?)?);
            Ok(())
        }
        Action::Survey { dir } => print_survey(&dir),
    }
}

fn find_root() -> anyhow::Result<PathBuf> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("specs").is_dir());
    root.map(Path::to_owned).context("neither this folder nor one above it has specs/; give --root")
}

fn checkout(folder: PathBuf, commit: Option<String>, flag: &str) -> anyhow::Result<Checkout> {
    let commit = commit.map_or_else(|| head_of(&folder, flag), Ok)?;
    ensure!(
        commit.len() == 40 && commit.chars().all(|c| c.is_ascii_hexdigit()),
        "`{commit}` is not a commit's 40 hexadecimal digits"
    );
    Ok(Checkout { folder, commit })
}

fn head_of(checkout: &Path, flag: &str) -> anyhow::Result<String> {
    ensure!(
        checkout.join(".git").exists(),
        "{} is not the top of a Git checkout; give {flag}",
        checkout.display()
    );
    let git = Command::new("git")
        .arg("-C")
        .arg(checkout)
        .args(["rev-parse", "HEAD"])
        .output()
        .context("cannot run git")?;
    ensure!(git.status.success(), "git finds no HEAD: {}", String::from_utf8_lossy(&git.stderr).trim());
    Ok(String::from_utf8_lossy(&git.stdout).trim().to_owned())
}

fn write(output: &Output) -> anyhow::Result<()> {
    let changed = output.write()?.len();
    output.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    eprintln!("{} kinds, {} skipped; {changed} files changed", output.kinds, output.skipped);
    Ok(())
}

fn check_unchanged(output: &Output) -> anyhow::Result<()> {
    let changes: Vec<_> = output.changes()?.iter().map(|path| path.display().to_string()).collect();
    if !changes.is_empty() {
        bail!("`cargo codegen generate` would change:\n  {}", changes.join("\n  "));
    }
    output.check_retirements(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date())?;
    eprintln!("{} kinds, {} skipped; all is up to date", output.kinds, output.skipped);
    Ok(())
}

fn print_survey(folder: &Path) -> anyhow::Result<()> {
    let survey = survey(folder)?;
    survey.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    ensure!(!survey.types.is_empty(), "{} has no resource type with GET and PUT", folder.display());
    let mut out = io::stdout().lock();
    for surveyed in &survey.types {
        writeln!(out, "{}", serde_json::to_string(surveyed)?)?;
    }
    Ok(())
}
