//! The provider's one binary: the controller, and the commands around it.

mod azure;
mod bodies;
mod bounded;
mod catalog;
mod completions;
mod convert;
mod diff;
mod evidence;
mod explain;
mod import;
mod input;
mod json_schema;
mod outline;
mod output;
mod peer;
mod schema;
mod search;
mod table;

use std::process::ExitCode;

use anyhow::Result;
use azure_native_controller::executor;
use clap::{CommandFactory, Parser};

/// A Crossplane provider for all of Azure. With no command, it runs the controller.
#[derive(Parser)]
#[command(name = "provider-azure-native", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    controller: azure_native_controller::Options,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the kinds, or find one by what it is called
    Kinds(catalog::Kinds),
    /// Show a kind's fields, or an example of it
    Explain(explain::Explain),
    /// Write JSON Schemas, for editors and validators
    Schemas(json_schema::Schemas),
    /// Print the CRDs of the provider configs and of the matching kinds
    Crds(catalog::Crds),
    /// Print manifests for resources that exist
    Import(import::Import),
    /// Turn Azure Service Operator's manifests into this provider's
    Convert(convert::Convert),
    /// Say what the controller would do with manifests; nothing is written
    Diff(diff::Diff),
    /// Print a shell's completion script
    Completions(completions::Completions),
}

/// How a command ended, as its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Success = 0,
    Drift = 1,
    Error = 2,
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).unwrap_or_else(|error| {
        output::error(format_args!("{error:#}"));
        Outcome::Error
    });
    ExitCode::from(outcome as u8)
}

fn run(arguments: Arguments) -> Result<Outcome> {
    match arguments.command {
        None => executor()?.block_on(azure_native_controller::run(arguments.controller))?,
        Some(Command::Kinds(kinds)) => kinds.run()?,
        Some(Command::Explain(explain)) => explain.run()?,
        Some(Command::Schemas(schemas)) => schemas.run()?,
        Some(Command::Completions(completions)) => completions.run(Arguments::command())?,
        Some(Command::Crds(crds)) => crds.run()?,
        Some(Command::Import(import)) => return executor()?.block_on(import.run()),
        Some(Command::Convert(convert)) => return convert.run(),
        Some(Command::Diff(diff)) => return executor()?.block_on(diff.run()),
    }
    Ok(Outcome::Success)
}
