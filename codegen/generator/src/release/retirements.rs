//! `specs/retirements.yaml`: the days from which Azure refuses API versions.

use std::{fmt, path::Path};

use azure_native_catalog::{Kind, KindName};
use jiff::{ToSpan, civil::Date};
use serde::Deserialize;

use crate::{discover::version::Version, error::Error, files};

const FILE: &str = "specs/retirements.yaml";

/// How long before its retirement a kind must have left a version.
const NOTICE_DAYS: i32 = 90;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Retirement {
    /// A namespace or a type, with all types below it.
    types: String,
    /// The first version that stays; without it, none does.
    before: Option<String>,
    date: Date,
    source: String,
    /// Deprecates the kinds that have no later version, with this sentence.
    deprecated: Option<String>,
}

impl Retirement {
    fn has_type(&self, arm_type: &str) -> bool {
        let mut segments = arm_type.split('/');
        self.types.split('/').all(|own| segments.next().is_some_and(|other| other.eq_ignore_ascii_case(own)))
    }

    /// A preview of the first version that stays is no older than it.
    fn has_version(&self, api_version: &str) -> bool {
        self.before.as_ref().is_none_or(|before| {
            !api_version.starts_with(before) && Version::new(before).is_after(&Version::new(api_version))
        })
    }
}

/// Gives each API version its date, and deprecates the kinds that an entry says to.
pub fn mark(project_root: &Path, kinds: &mut [&mut Kind]) -> Result<(), Error> {
    let file = project_root.join(FILE);
    let mut retirements: Vec<Retirement> = files::read_list(&file)?;
    // The earliest date is set last.
    retirements.sort_by_key(|retirement| std::cmp::Reverse(retirement.date));
    for retirement in retirements {
        let error = |problem| Error::Yaml {
            file: file.clone(),
            problem: format!("`{}` {problem}", retirement.types),
        };
        if retirement.source.trim().is_empty() {
            return Err(error("has no `source`"));
        }
        if !kinds.iter().any(|kind| retirement.has_type(&kind.arm_type)) {
            return Err(error("is no kind's namespace or type"));
        }
        for kind in kinds.iter_mut().filter(|kind| retirement.has_type(&kind.arm_type)) {
            for older in kind.older.iter_mut().filter(|older| retirement.has_version(&older.api_version)) {
                older.retires = Some(retirement.date.to_string());
            }
            if retirement.has_version(&kind.api_version) {
                kind.retires = Some(retirement.date.to_string());
                kind.deprecated = retirement.deprecated.clone().or(kind.deprecated.take());
            }
        }
    }
    Ok(())
}

/// A kind that is not deprecated, and whose current version has a date.
pub struct Due {
    kind: KindName,
    api_version: String,
    date: Date,
}

impl Due {
    pub fn of(kind: &Kind) -> Option<Self> {
        let date = kind.retires.as_ref().filter(|_| kind.deprecated.is_none())?.parse().ok()?;
        Some(Self { kind: kind.name.clone(), api_version: kind.api_version.clone(), date })
    }

    pub fn is_near(&self, today: Date) -> bool {
        self.date <= today.saturating_add(NOTICE_DAYS.days())
    }
}

impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is at {}, which retires on {}", self.kind, self.api_version, self.date)
    }
}
