//! What became of each resource in each stage.

use std::{fmt, time::Duration};

use crate::style::{BAD, FAINT, GOOD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Apply,
    QuietAfterApply,
    Update,
    QuietAfterUpdate,
    Drift,
    Import,
    QuietAfterImport,
    Delete,
}

impl Stage {
    pub const ALL: [Self; 8] = [
        Self::Apply,
        Self::QuietAfterApply,
        Self::Update,
        Self::QuietAfterUpdate,
        Self::Drift,
        Self::Import,
        Self::QuietAfterImport,
        Self::Delete,
    ];
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Apply => "apply",
            Self::QuietAfterApply => "quiet after apply",
            Self::Update => "update",
            Self::QuietAfterUpdate => "quiet after update",
            Self::Drift => "drift",
            Self::Import => "import",
            Self::QuietAfterImport => "quiet after import",
            Self::Delete => "delete",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Skipped(String),
    Failed(String),
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub stage: Stage,
    /// `Subnet/web`, or the part of the run that is no one resource's.
    pub subject: String,
    pub verdict: Verdict,
    pub time: Duration,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { subject, time, .. } = self;
        match &self.verdict {
            Verdict::Passed => write!(f, "{GOOD}ok{GOOD:#}      {subject} {FAINT}{time:.1?}{FAINT:#}"),
            Verdict::Skipped(why) => write!(f, "{FAINT}skipped {subject}: {why}{FAINT:#}"),
            Verdict::Failed(why) => write!(f, "{BAD}FAILED{BAD:#}  {subject}: {why}"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub outcomes: Vec<Outcome>,
}

impl Report {
    pub fn failures(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| matches!(outcome.verdict, Verdict::Failed(_)))
    }

    pub fn verdict(&self, stage: Stage, subject: &str) -> Option<&Verdict> {
        let found = self.outcomes.iter().find(|outcome| outcome.stage == stage && outcome.subject == subject);
        found.map(|outcome| &outcome.verdict)
    }
}

/// The failures again, and the totals.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for failure in self.failures() {
            writeln!(f, "{}: {failure}", failure.stage)?;
        }
        let passed = self.outcomes.iter().filter(|outcome| outcome.verdict == Verdict::Passed).count();
        let failed = self.failures().count();
        write!(f, "{passed} passed, {failed} failed, {} skipped", self.outcomes.len() - passed - failed)
    }
}
