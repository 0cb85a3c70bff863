//! The `kinds` and `crds` commands.

use anyhow::Result;
use azure_native_catalog::KindName;
use azure_native_kinds::Entry;
use serde::Serialize;

use crate::{
    evidence,
    output::{self, TextOrJson},
    search, table,
};

#[derive(clap::Args)]
pub struct Kinds {
    /// Plain words such as front door, an ARM type or ID, or a glob on <plural>.<group> such as '*.network.*'
    /// [default: every kind]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// The form of the list
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: TextOrJson,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    group: String,
    kind: &'static str,
    plural: &'static str,
    arm_type: &'static str,
    api_version: &'static str,
    evidence: &'static str,
}

impl From<&Entry> for Row {
    fn from(entry: &Entry) -> Self {
        Self {
            group: KindName::new(entry.group, entry.kind).api_group(),
            kind: entry.kind,
            plural: entry.plural,
            arm_type: entry.arm_type,
            api_version: entry.api_version,
            evidence: evidence::level(&KindName::new(entry.group, entry.kind)),
        }
    }
}

impl Kinds {
    pub fn run(&self) -> Result<()> {
        let entries = match self.words.as_slice() {
            [] => azure_native_kinds::all().iter().collect(),
            words => search::kinds(words)?,
        };
        let rows: Vec<_> = entries.into_iter().map(Row::from).collect();
        match self.output {
            TextOrJson::Json => output::json(&rows),
            TextOrJson::Text => output::text(listing(&rows)),
        }
    }
}

fn listing(rows: &[Row]) -> String {
    let rows = rows.iter().map(|row| [row.kind, &row.group, row.api_version, row.arm_type]);
    let rows: Vec<_> = [["KIND", "GROUP", "ARM API VERSION", "ARM TYPE"]].into_iter().chain(rows).collect();
    table::aligned(&rows)
}

#[derive(clap::Args)]
pub struct Crds {
    /// A glob on <plural>.<group>, such as '*.network.*' or '*' [default: the core groups]
    #[arg(value_name = "PATTERN")]
    patterns: Vec<String>,
}

impl Crds {
    pub fn run(&self) -> Result<()> {
        let entries = azure_native_kinds::matching(&self.patterns)?;
        output::yaml_stream(azure_native_config::crds())?;
        output::yaml_stream(entries.into_iter().map(|entry| azure_native_crd::crd(&entry.decode())))
    }
}
