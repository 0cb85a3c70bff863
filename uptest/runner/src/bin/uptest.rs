//! `cargo uptest`

use std::{fs::File, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Context, Result};
use azure_native_contract::{Ready, Reason};
use azure_native_uptest::{
    Interrupts, Manifest, MetricsSource, Options, Run, Source, Stage, Target, read_data, read_sources,
    style::{BAD, say},
};
use azure_native_world::{
    ProviderOptions, World,
    manifest::{self, Data},
};
use clap::Parser;

const TIMEOUT_ON_AZURE: Duration = Duration::from_secs(1200);

/// Takes manifests through apply, update, drift, import and delete, and checks that the provider is quiet
/// in between. Exits 0 if all passed, 1 if not, and 2 if it could not start.
#[derive(Parser)]
#[command(name = "cargo uptest", bin_name = "cargo uptest")]
struct Arguments {
    /// Manifests, or folders of them. All are applied together.
    #[arg(required = true, value_delimiter = ',')]
    paths: Vec<PathBuf>,
    /// Test this cluster's provider against real Azure, in place of the local world.
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// Where the provider's metrics are [default: its pods, through the API server]
    #[arg(long, value_name = "URL", requires = "kubeconfig")]
    metrics_url: Option<String>,
    /// How often the resources are polled [default: 1s, or 30s with --kubeconfig]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    poll: Option<Duration>,
    /// How many polls a quiet stage lasts.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=1000))]
    quiet_polls: u32,
    /// How long a resource may take in a stage [default: 150s, or 1200s with --kubeconfig]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    default_timeout: Option<Duration>,
    /// The conditions to wait for, separated by commas.
    #[arg(long, value_name = "TYPES", default_value = Ready::TYPE)]
    default_conditions: String,
    /// A flat YAML map of the values for ${data.KEY}.
    #[arg(long, value_name = "FILE", env = "UPTEST_DATASOURCE_PATH")]
    data_source: Option<PathBuf>,
    /// The update for an example's root object, if it has none of its own.
    #[arg(long, value_name = "JSON", env = "UPTEST_UPDATE_PARAMETER")]
    update_parameter: Option<String>,
    /// Runs before anything is applied.
    #[arg(long, value_name = "FILE")]
    setup_script: Option<PathBuf>,
    /// Runs after everything is deleted.
    #[arg(long, value_name = "FILE")]
    teardown_script: Option<PathBuf>,
    /// Write the results here as JUnit XML.
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print the manifests with their values filled in, and stop.
    #[arg(long)]
    render_only: bool,
    /// Leave out the update stage.
    #[arg(long)]
    skip_update: bool,
    /// Leave out the drift stage.
    #[arg(long)]
    skip_drift: bool,
    /// Leave out the import stage.
    #[arg(long)]
    skip_import: bool,
    /// Leave everything in place at the end.
    #[arg(long)]
    skip_delete: bool,
}

/// A Go duration such as `90s` or `20m`, or a number of seconds.
fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<u32>().ok().map(|seconds| Duration::from_secs(seconds.into()));
    let duration = seconds.or_else(|| text.parse::<jiff::SignedDuration>().ok()?.try_into().ok());
    let is_sensible = |duration: &Duration| !duration.is_zero() && duration.as_secs() <= u32::MAX.into();
    duration.filter(is_sensible).ok_or("give a duration such as 90s or 20m")
}

impl Arguments {
    fn options(&self) -> Options {
        let is_skipped = |stage: &Stage| match stage {
            Stage::Apply | Stage::QuietAfterApply => false,
            Stage::Update | Stage::QuietAfterUpdate => self.skip_update,
            Stage::Drift => self.skip_drift || self.kubeconfig.is_some(),
            Stage::Import | Stage::QuietAfterImport => self.skip_import,
            Stage::Delete => self.skip_delete,
        };
        let is_local = self.kubeconfig.is_none();
        let usual_timeout = if is_local { Options::default().timeout } else { TIMEOUT_ON_AZURE };
        let timeout = self.default_timeout.unwrap_or(usual_timeout);
        Options {
            stages: Stage::ALL.into_iter().filter(|stage| !is_skipped(stage)).collect(),
            timeout,
            longest_timeout: if is_local { timeout } else { Duration::MAX },
            conditions: self.default_conditions.clone(),
            update_parameter: self.update_parameter.clone(),
            quiet_polls: self.quiet_polls,
            first_error_is_final: false,
            setup_script: self.setup_script.clone(),
            teardown_script: self.teardown_script.clone(),
            say,
        }
    }

    async fn target(&self) -> Result<Target> {
        if let Some(kubeconfig) = &self.kubeconfig {
            let metrics = self.metrics_url.clone().map_or(MetricsSource::Pods, MetricsSource::Url);
            return Target::remote(kubeconfig, metrics, self.poll.unwrap_or(Duration::from_secs(30))).await;
        }
        say("Starting the local world: a Kubernetes API server, the ARM simulator and the provider");
        let usual = ProviderOptions::default();
        let world = World::start(ProviderOptions { poll: self.poll.or(usual.poll), ..usual }).await?;
        let account = world.open_account("default").await?;
        Target::local(world, account).await
    }

    async fn prepare(&self, sources: &[Source], mut data: Data) -> Result<Run> {
        // A mistake in a file is reported before a world is started for it.
        Manifest::parse_all(sources, &data)?;
        let target = self.target().await?;
        data.extend(target.local.iter().flat_map(|local| local.account.data()));
        Run::new(target, Manifest::parse_all(sources, &data)?, self.options()).await
    }
}

/// Whether everything ran and passed.
async fn uptest(arguments: Arguments) -> Result<bool> {
    let sources = read_sources(&arguments.paths)?;
    let data = arguments.data_source.as_deref().map(read_data).transpose()?.unwrap_or_default();
    if arguments.render_only {
        for Source { path, text } in sources {
            say(&format!("---\n# {}\n{}", path.display(), manifest::inject(&text, &data)));
        }
        return Ok(true);
    }
    let create =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let junit = arguments.junit.as_ref().map(create).transpose()?;

    let mut interrupts = Interrupts::catch()?;
    let Some(run) = interrupts.unless(arguments.prepare(&sources, data)).await else { return Ok(false) };
    let mut run = run?;
    let tested = interrupts.unless(run.test()).await.is_some();
    // The local world takes everything with it.
    let needs_finishing = tested || arguments.kubeconfig.is_some();
    if !tested && needs_finishing {
        say("Interrupted. Deleting what this run made; interrupt again to leave it.");
    }
    let finished = needs_finishing && interrupts.unless(run.finish()).await.is_some();

    let report = run.report();
    junit.map(|file| report.write_junit(file)).transpose().context("cannot write the JUnit report")?;
    say(&format!("\n{report}"));
    if !(tested && finished) {
        say(&format!("{BAD}The run was interrupted.{BAD:#}"));
    }
    Ok(tested && finished && report.failures().next().is_none())
}

fn main() -> ExitCode {
    match azure_native_uptest::block_on(uptest(Arguments::parse())) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            anstream::eprintln!("{BAD}error:{BAD:#} {error:#}");
            ExitCode::from(2)
        }
    }
}
