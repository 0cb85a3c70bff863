//! Reads the files that the commands are given.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, Result, anyhow, ensure};
use azure_native_catalog::{FieldPath, Step};
use azure_native_json::Value;
use encoding_rs_io::DecodeReaderBytesBuilder;
use walkdir::WalkDir;

use crate::{
    bounded::{self, Bounded},
    outline::Outline,
};

const MAX_MEBIBYTES: usize = 32;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
const MAX_DEPTH: usize = 64;

/// A file's text, or standard input's.
pub struct Source {
    pub name: String,
    pub text: String,
    /// Only a message needs it.
    outlines: std::cell::OnceCell<Vec<serde_saphyr::Spanned<Outline>>>,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = name_of(path);
        let text = if is_stdin(path) { decode(io::stdin()) } else { File::open(path).and_then(decode) };
        let text = text.with_context(|| format!("cannot read {name}"))?;
        ensure!(!text.contains('\0'), "{name} is not text; save it as UTF-8");
        Ok(Self { name, text, outlines: Default::default() })
    }

    /// The YAML documents that are not empty. JSON is YAML too.
    pub fn documents(self) -> Result<Vec<(Position, Value)>> {
        let values: Vec<Bounded> = bounded::within_limits(&self.name, &self.text, || self.parse())?;
        let source = Rc::new(self);
        let position = |document| Position { source: source.clone(), document, path: FieldPath::default() };
        Ok(values.into_iter().enumerate().map(|(document, value)| (position(document), value.0)).collect())
    }

    fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<Vec<T>> {
        let options = serde_saphyr::options! {
            // `Bounded` counts the values, those that aliases expand to among them.
            budget: serde_saphyr::budget! {
                max_depth: MAX_DEPTH,
                max_documents: MAX_BYTES,
                max_events: MAX_BYTES,
                max_nodes: MAX_BYTES,
                enforce_alias_anchor_ratio: false,
            },
            // As Kubernetes reads them.
            legacy_octal_numbers: true,
            // A neighbouring line may be a Secret's.
            with_snippet: false,
            emit_comments: false,
        };
        serde_saphyr::from_str_multiple_with_options(&self.text, options)
            .map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &serde_saphyr::Error) -> anyhow::Error {
        let line = error.location().map(|location| format!(":{}", location.line())).unwrap_or_default();
        let cause = match error.budget_breach() {
            Some(serde_saphyr::budget::BudgetBreach::Depth { .. }) => {
                format!("it nests more than {MAX_DEPTH} levels deep")
            }
            _ => error.render_with_formatter(&serde_saphyr::UserMessageFormatter),
        };
        anyhow!("{}{line}: cannot read it as YAML or JSON: {cause}", self.name)
    }
}

fn decode(bytes: impl Read) -> io::Result<String> {
    let mut text = Vec::new();
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    decoded.take(MAX_BYTES as u64 + 1).read_to_end(&mut text)?;
    if text.len() > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {MAX_MEBIBYTES} MiB; split it")));
    }
    String::from_utf8(text).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        io::Error::other(format!(
            "line {} is not UTF-8; save it as UTF-8",
            valid.split(|byte| *byte == b'\n').count()
        ))
    })
}

/// The path itself, or the YAML and JSON files anywhere below a directory, less hidden ones.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if is_stdin(path) || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry?.into_path();
        let extension = path.extension().unwrap_or_default();
        if path.is_file() && ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        {
            files.push(path);
        }
    }
    Ok(files)
}

/// A value's place in a file. It displays as `file:line`.
#[derive(Clone)]
pub struct Position {
    source: Rc<Source>,
    document: usize,
    path: FieldPath,
}

impl Position {
    /// The place of `path` below this one; this one, if that is no path.
    #[must_use]
    pub fn at(&self, path: &str) -> Self {
        self.below(path.parse::<FieldPath>().unwrap_or_default().0)
    }

    #[must_use]
    pub fn below(&self, steps: impl IntoIterator<Item = Step>) -> Self {
        let mut below = self.clone();
        below.path.0.extend(steps);
        below
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outlines = self.source.outlines.get_or_init(|| self.source.parse().unwrap_or_default());
        f.write_str(&self.source.name)?;
        match outlines.get(self.document) {
            Some(root) => {
                write!(f, ":{}", root.value.line_of(&self.path.0).unwrap_or(root.referenced.line()))
            }
            None => Ok(()),
        }
    }
}
