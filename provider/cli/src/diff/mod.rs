//! The `diff` command: what the controller would do. It writes nothing.

mod judge;
mod load;
mod recording;
mod report;
mod selectable;
mod survey;
mod wiring;
mod witness;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::{
    judge::Judge,
    load::{Manifest, Manifests},
    recording::Recording,
    report::{Printout, Report},
    survey::Survey,
    witness::{Remote, Witness},
};
use crate::{
    Outcome,
    azure::Azure,
    input,
    output::{self, TextOrJson},
};

#[derive(clap::Args)]
#[command(after_help = "Exits with 0 if all is in sync, 1 on drift and 2 on an error.")]
pub struct Diff {
    /// Manifests: a YAML or JSON file, a directory, or - for standard input
    #[arg(short = 'f', long = "filename", value_name = "FILE", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    /// Compare with the ARM bodies in this JSON file, and do not contact Azure
    #[arg(long, value_name = "FILE")]
    observed: Option<PathBuf>,
    /// The manifests last applied, to show what would be removed
    #[arg(long, value_name = "FILE")]
    previous: Vec<PathBuf>,
    /// The namespace of manifests that give none
    #[arg(short, long, default_value = "default")]
    namespace: String,
    /// The subscription of manifests that give none [default: the login's, or the observed ID's]
    #[arg(long, value_name = "ID")]
    subscription: Option<String>,
    /// The form of the plan
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: TextOrJson,
}

impl Diff {
    pub async fn run(&self) -> Result<Outcome> {
        let paths = self.files.iter().chain(&self.observed).chain(&self.previous);
        ensure!(
            paths.filter(|path| input::is_stdin(path)).count() <= 1,
            "standard input can be read only once"
        );
        let manifests = Manifests::load(&self.files, &self.namespace)?;
        let previous = match self.previous.as_slice() {
            [] => Manifests::default(),
            paths => Manifests::load(paths, &self.namespace)?,
        };
        let witness = match &self.observed {
            Some(path) => Witness::Recorded(Recording::read(path, &manifests.managed)?),
            None => Witness::Live(Azure::sign_in().await?),
        };
        let survey = Survey::take(&manifests, &witness, self.subscription.as_deref()).await;
        let (mut printout, mut outcome) = (Printout::new(self.output), Outcome::Success);
        for index in 0..manifests.managed.len() {
            if let Some(report) = report(&survey, index, &previous).await {
                printout.add(&report)?;
                outcome = outcome.max(report.outcome());
            }
        }
        ensure!(!printout.is_empty(), "--observed holds none of the resources that the manifests stand for");
        note_dropped(&previous, &manifests);
        printout.print()?;
        Ok(outcome)
    }
}

async fn report(survey: &Survey<'_>, index: usize, previous: &Manifests) -> Option<Report> {
    let manifest = &survey.manifests.managed[index];
    let mut report = Report::about(manifest);
    let judged = match survey.placed.get(&index) {
        Some(placed) if placed.seen.as_ref().is_ok_and(|seen| matches!(seen.remote, Remote::NotGiven)) => {
            output::note(format_args!("skipped {}: --observed does not hold {}", report.title(), placed.id));
            return None;
        }
        Some(placed) => {
            report.id = Some(placed.id.clone());
            let previous = previous.by_key.get(&manifest.key()).map(|index| &previous.managed[*index]);
            Judge { survey, manifest, previous, placed }.fill(&mut report).await
        }
        None => survey.id_of(manifest).map(drop),
    };
    if let Err(error) = judged {
        output::error(format_args!("{}: {}: {error:#}", manifest.at, report.title()));
        report.error = Some(format!("{error:#}"));
    }
    Some(report)
}

/// `kubectl apply` leaves such an object alone, so it is no part of the plan.
fn note_dropped(previous: &Manifests, current: &Manifests) {
    let is_dropped = |manifest: &&Manifest| !current.by_key.contains_key(&manifest.key());
    for manifest in previous.managed.iter().filter(is_dropped) {
        output::note(format_args!("{} is only in --previous", Report::about(manifest).title()));
    }
}
