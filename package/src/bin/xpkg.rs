use std::process::ExitCode;

use azure_native_xpkg::{BuildOptions, PushOptions, build, push};
use clap::Parser;

/// Builds and publishes the Crossplane package.
#[derive(Parser)]
#[command(bin_name = "cargo xpkg", version)]
enum Command {
    /// Writes the package, as an OCI layout and as an .xpkg file for each architecture.
    Build(BuildOptions),
    /// Publishes a package that `build` wrote, and prints its reference by digest.
    Push(PushOptions),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Build(options) => build(&options).map(|built| built.to_string()),
        Command::Push(options) => push(&options).await,
    };
    match result {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
