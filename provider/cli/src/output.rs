//! Standard output holds the result, and standard error everything else.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum YamlOrJson {
    Yaml,
    Json,
}

impl YamlOrJson {
    pub fn print(self, manifests: &[impl Serialize]) -> Result<()> {
        match self {
            Self::Yaml => yaml_stream(manifests),
            Self::Json => json(&manifests),
        }
    }
}

/// A reader that stops early, such as `head`, is no error.
fn finish(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}

/// Colours are dropped unless standard output is a terminal that wants them.
pub fn text(text: impl Display) -> Result<()> {
    finish(anstream::stdout().write_all(text.to_string().as_bytes()))
}

pub fn json(value: &impl Serialize) -> Result<()> {
    finish(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(value)?))
}

/// JSON that is already laid out.
pub fn json_text(text: &str) -> Result<()> {
    finish(io::stdout().write_all(text.as_bytes()))
}

pub fn yaml_stream<T: Serialize>(documents: impl IntoIterator<Item = T>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for document in documents {
        if let Err(error) = write!(out, "---\n{}", yaml(&document)?) {
            return finish(Err(error));
        }
    }
    finish(out.flush())
}

/// Quoted wherever Kubernetes, which reads YAML 1.1, would take a string for something else.
fn yaml(document: &impl Serialize) -> Result<String> {
    // Folded text is hard to search and to edit.
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
    Ok(serde_saphyr::to_string_with_options(document, options)?)
}

fn remark(style: Style, label: &str, message: impl Display) {
    // With standard error closed, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

pub fn note(message: impl Display) {
    remark(BOLD, "note", message);
}

pub fn warning(message: impl Display) {
    remark(YELLOW.bold(), "warning", message);
}

pub fn error(message: impl Display) {
    remark(RED.bold(), "error", message);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_that_yaml_1_1_would_misread_are_quoted_as_keys_and_values() {
        let words = "On off N y Yes 012 089 1e3 1_000 0x1F 0o7 1.30 .5 1:30 = << ~ null 2024-01-01 .inf True";
        for word in words.split(' ') {
            let text = yaml(&azure_native_json::json!({word: [word]})).unwrap();
            assert_eq!(text.replace('\'', "\""), format!("\"{word}\":\n- \"{word}\"\n"));
        }
    }
}
