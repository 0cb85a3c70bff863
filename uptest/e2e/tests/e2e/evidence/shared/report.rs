//! Counts what came back, and classes the rest.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
};

/// From the examples' own faults to ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Path,
    OmitsRequired,
    NoVersion,
    OutsideEnum,
    WrongType,
    AzuresOwn,
    Embedded,
    NotWritable,
    Changed,
    Refused,
    NoRequest,
    OtherRequest,
}

pub struct Failure {
    pub cause: Cause,
    pub detail: String,
}

impl Cause {
    pub fn because(self, detail: impl Display) -> Failure {
        Failure { cause: self, detail: detail.to_string() }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Path => "no manifest of the kind gives the example's path",
            Self::OmitsRequired => "the example omits a required field",
            Self::NoVersion => "the manifest fits no API version unless it names one",
            Self::OutsideEnum => "a value is outside a closed enum",
            Self::WrongType => "a value is not of the type that its spec gives",
            Self::AzuresOwn => "the example sends a state, ETag, type or child's ID that Azure sets",
            Self::Embedded => "an embedded resource is cut down to its ID",
            Self::NotWritable => "the kind lacks a field that the spec calls writable",
            Self::Changed => "a value came back changed",
            Self::Refused => "the API server refused the manifest for another reason",
            Self::NoRequest => "the stored object gave no request",
            Self::OtherRequest => "the request has another method, path or API version",
        }
    }
}

#[derive(Default)]
pub struct Report {
    pub crds: usize,
    pub kinds_with_requests: usize,
    pub requests: usize,
    pub values: usize,
    pub responses: usize,
    pub refused_crds: Vec<String>,
    pub refused_statuses: Vec<String>,
    pub failures: BTreeMap<Cause, Vec<String>>,
}

impl Report {
    pub fn came_back(&self) -> usize {
        self.requests - self.failures.values().map(Vec::len).sum::<usize>()
    }

    /// A line for each failure.
    pub fn details(&self) -> String {
        let failures = self
            .failures
            .iter()
            .flat_map(|(cause, lines)| lines.iter().map(move |line| format!("{cause:?}\t{line}\n")));
        let mut lines: Vec<_> = failures.collect();
        lines.extend(self.refused_crds.iter().map(|line| format!("Crd\t{line}\n")));
        lines.extend(self.refused_statuses.iter().map(|line| format!("Status\t{line}\n")));
        lines.sort();
        lines.concat()
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} CRDs, {} refused", self.crds, self.refused_crds.len())?;
        writeln!(
            f,
            "{} responses written as a status, {} refused",
            self.responses,
            self.refused_statuses.len()
        )?;
        writeln!(
            f,
            "{} PUT examples of {} kinds, with {} writable values",
            self.requests, self.kinds_with_requests, self.values
        )?;
        writeln!(
            f,
            "{} came back ({:.1}%)",
            self.came_back(),
            100.0 * self.came_back() as f64 / self.requests as f64
        )?;
        self.failures
            .iter()
            .try_for_each(|(cause, lines)| writeln!(f, "{:5} {cause:?}: {}", lines.len(), cause.meaning()))
    }
}
