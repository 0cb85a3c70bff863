//! What `diff` prints. Scripts depend on the JSON form: add to it, and take nothing away.

use std::fmt::{self, Write};

use azure_native_catalog::{ArmId, FieldPath};
use azure_native_json::Value;
use azure_native_plan::Difference;
use serde::Serialize;

use super::load::Manifest;
use crate::{
    Outcome,
    output::{self, BOLD, DIM, GREEN, RED, TextOrJson, YELLOW},
};

/// A longer value is laid out over several lines.
const LONGEST_INLINE: usize = 80;

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    None,
    Create,
    Update,
    Delete,
    /// There was an error.
    #[default]
    Unknown,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    kind: String,
    namespace: String,
    name: String,
    pub id: Option<ArmId>,
    pub action: Action,
    pub in_sync: bool,
    pub differences: Vec<Difference>,
    pub requests: Vec<Request>,
    pub not_comparable: Vec<FieldPath>,
    pub unresolved: Vec<String>,
    pub notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct Request {
    method: String,
    /// Relative to the cloud's ARM endpoint.
    url: String,
    body: Option<Value>,
}

impl Request {
    pub fn of(write: azure_native_plan::Write) -> Self {
        let mut pairs = url::form_urlencoded::Serializer::new(String::new());
        let query = pairs.append_pair("api-version", &write.api_version).extend_pairs(&write.query).finish();
        let url = format!("{}?{query}", write.id.url_path());
        Self { method: write.method.to_string(), url, body: write.redacted_body }
    }
}

impl Report {
    pub fn about(manifest: &Manifest) -> Self {
        Self {
            kind: manifest.kind.name.kind.clone(),
            namespace: manifest.metadata.namespace.clone(),
            name: manifest.metadata.name.clone(),
            ..Self::default()
        }
    }

    pub fn title(&self) -> String {
        format!("{} {}/{}", self.kind, self.namespace, self.name)
    }

    pub fn outcome(&self) -> Outcome {
        match (self.action, self.in_sync) {
            (Action::Unknown, _) => Outcome::Error,
            (_, false) => Outcome::Drift,
            (_, true) => Outcome::Success,
        }
    }

    fn verdict(&self) -> Verdict {
        match self.action {
            Action::Create => Verdict::Create,
            Action::Update => Verdict::Update,
            Action::Delete => Verdict::Delete,
            Action::Unknown => Verdict::Unknown,
            Action::None if self.in_sync => Verdict::InSync,
            Action::None => Verdict::Stuck,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Create,
    Update,
    Delete,
    Stuck,
    Unknown,
    InSync,
}

impl Verdict {
    const ALL: [Self; 6] =
        [Self::Create, Self::Update, Self::Delete, Self::Stuck, Self::Unknown, Self::InSync];

    fn look(self) -> (anstyle::Style, char, &'static str) {
        match self {
            Self::Create => (GREEN, '+', "to create"),
            Self::Update => (YELLOW, '~', "to update"),
            Self::Delete => (RED, '-', "to delete"),
            Self::Stuck => (YELLOW, '!', "out of sync, with no write"),
            Self::Unknown => (RED, '?', "not compared"),
            Self::InSync => (anstyle::Style::new(), '=', "in sync"),
        }
    }
}

/// What is to be printed. A report is kept only as text, which is far smaller.
pub struct Printout {
    format: TextOrJson,
    text: String,
    verdicts: Vec<Verdict>,
    unresolved: usize,
}

impl Printout {
    pub fn new(format: TextOrJson) -> Self {
        Self { format, text: String::new(), verdicts: Vec::new(), unresolved: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.verdicts.is_empty()
    }

    pub fn add(&mut self, report: &Report) -> anyhow::Result<()> {
        match self.format {
            TextOrJson::Text => write_report(&mut self.text, report)?,
            TextOrJson::Json => {
                self.text.push(if self.is_empty() { '[' } else { ',' });
                for line in serde_json::to_string_pretty(report)?.split('\n') {
                    self.text.extend(["\n  ", line]);
                }
            }
        }
        self.verdicts.push(report.verdict());
        self.unresolved += report.unresolved.len();
        Ok(())
    }

    pub fn print(mut self) -> anyhow::Result<()> {
        if self.format == TextOrJson::Json {
            self.text.push_str("\n]\n");
            return output::json_text(&self.text);
        }
        let count = |verdict: Verdict| {
            let count = self.verdicts.iter().filter(|own| **own == verdict).count();
            (count > 0).then(|| format!("{count} {}", verdict.look().2))
        };
        let counts: Vec<_> = Verdict::ALL.into_iter().filter_map(count).collect();
        write!(self.text, "\n{BOLD}{}.{BOLD:#}", counts.join("; "))?;
        match self.unresolved {
            0 => writeln!(self.text)?,
            count => writeln!(self.text, " References not resolved, and so not compared: {count}.")?,
        }
        output::text(self.text)
    }
}

fn write_report(f: &mut String, report: &Report) -> fmt::Result {
    let (style, sign, words) = report.verdict().look();
    writeln!(f, "{style}{sign}{style:#} {BOLD}{}{BOLD:#}: {style}{words}{style:#}", report.title())?;
    report.differences.iter().try_for_each(|difference| write_difference(f, difference))?;
    for request in &report.requests {
        writeln!(f, "    {DIM}{} {}{DIM:#}", request.method, request.url)?;
        if let Some(body) = request.body.as_ref().filter(|_| report.action == Action::Create) {
            writeln!(f, "    {GREEN}{}{GREEN:#}", format!("{body:#}").replace('\n', "\n    "))?;
        }
    }
    report
        .not_comparable
        .iter()
        .try_for_each(|path| writeln!(f, "    {DIM}not comparable: {path}{DIM:#}"))?;
    report.unresolved.iter().try_for_each(|message| writeln!(f, "    {YELLOW}?{YELLOW:#} {message}"))?;
    report.notes.iter().try_for_each(|note| writeln!(f, "    {BOLD}note:{BOLD:#} {note}"))
}

fn write_difference(f: &mut String, difference: &Difference) -> fmt::Result {
    let path = &difference.path;
    match (difference.observed.as_ref().map(laid_out), difference.declared.as_ref().map(laid_out)) {
        (Some(old), Some(new)) if !difference.secret => {
            writeln!(f, "    {YELLOW}~{YELLOW:#} {path}: {RED}{old}{RED:#} -> {GREEN}{new}{GREEN:#}")
        }
        (None, Some(new)) if !difference.secret => writeln!(f, "    {GREEN}+ {path}: {new}{GREEN:#}"),
        (Some(old), None) if !difference.secret => writeln!(f, "    {RED}- {path}: {old}{RED:#}"),
        _ => writeln!(f, "    {YELLOW}~{YELLOW:#} {difference}"),
    }
}

fn laid_out(value: &Value) -> String {
    let inline = value.to_string();
    if inline.len() <= LONGEST_INLINE { inline } else { format!("{value:#}").replace('\n', "\n      ") }
}
