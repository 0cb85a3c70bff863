//! The catalog, embedded. A kind costs memory only once it has been asked for.

use std::{ops::Range, sync::OnceLock};

use azure_native_catalog::{CORE_GROUPS, GROUP_SUFFIX, Kind, KindName, did_you_mean, text};
use globset::Glob;

static CATALOG: &str = include_str!(concat!(env!("OUT_DIR"), "/catalog.txt"));
include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// What the default package holds beside the core groups: the services that Azure Service Operator covers, and
/// what a landing zone needs. None may ever leave, since Crossplane would stop granting its kinds.
const MORE_DEFAULT_GROUPS: &str = "alertsmanagement apimanagement app appconfiguration batch cache cdn \
    cognitiveservices communication consumption containerinstance databasewatcher datafactory dataprotection \
    dbformariadb dbformysql devices documentdb eventgrid eventhub kusto machinelearningservices management monitor \
    notificationhubs quota redhatopenshift search servicebus signalrservice sql subscription synapse web";

/// What is known of a kind without decoding it.
#[derive(Debug)]
pub struct Entry {
    /// The short group.
    pub group: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
    pub arm_type: &'static str,
    /// The current one.
    pub api_version: &'static str,
    lines: Range<usize>,
    decoded: OnceLock<Box<Kind>>,
    /// One for each of the kind's API versions, where it has several.
    shapes: OnceLock<Box<[OnceLock<Box<Kind>>]>>,
}

type Row = (&'static str, &'static str, &'static str, &'static str, &'static str);

impl Entry {
    const fn new((group, kind, plural, arm_type, api_version): Row, lines: Range<usize>) -> Self {
        Self {
            group,
            kind,
            plural,
            arm_type,
            api_version,
            lines,
            decoded: OnceLock::new(),
            shapes: OnceLock::new(),
        }
    }

    /// The whole kind, with the fields of all its API versions, decoded once and kept.
    pub fn load(&self) -> &Kind {
        self.decoded.get_or_init(|| Box::new(self.decode()))
    }

    /// The kind at one of its API versions, as [`Kind::at`] gives it, made once and kept.
    pub fn at(&self, api_version: &str) -> Option<&Kind> {
        let kind = self.load();
        let position = kind.api_versions().position(|version| version == api_version)?;
        if kind.older.is_empty() {
            return Some(kind);
        }
        let shapes = self.shapes.get_or_init(|| kind.api_versions().map(|_| OnceLock::new()).collect());
        Some(shapes[position].get_or_init(|| Box::new(kind.at(api_version).expect("it has this version"))))
    }

    /// The whole kind, for one pass over many that should not all stay in memory.
    pub fn decode(&self) -> Kind {
        text::read(&CATALOG[self.lines.clone()]).expect("a test decodes every embedded kind")
    }

    /// `subnets.network.azurenative.m.crossplane.io`
    pub fn crd_name(&self) -> String {
        format!("{}.{}.{GROUP_SUFFIX}", self.plural, self.group)
    }

    /// Whether it stands for any ARM type. It then has no type and no API version of its own.
    pub fn is_generic(&self) -> bool {
        self.arm_type.is_empty()
    }

    pub fn is_core(&self) -> bool {
        CORE_GROUPS.contains(&self.group)
    }

    pub fn is_in_default_package(&self) -> bool {
        self.is_core() || MORE_DEFAULT_GROUPS.split(' ').any(|group| group == self.group)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PatternError {
    #[error(transparent)]
    Invalid(#[from] globset::Error),
    #[error("no kind matches `{0}`{hint}", hint = did_you_mean(.0, all().iter().map(Entry::crd_name)))]
    NoMatch(String),
}

/// Every kind, sorted by group and kind.
pub fn all() -> &'static [Entry] {
    &ENTRIES
}

pub fn entry(name: &KindName) -> Option<&'static Entry> {
    let wanted = (name.group.as_str(), name.kind.as_str());
    ENTRIES.binary_search_by(|entry| (entry.group, entry.kind).cmp(&wanted)).ok().map(|at| &ENTRIES[at])
}

pub fn find(name: &KindName) -> Option<&'static Kind> {
    entry(name).map(Entry::load)
}

/// The kind at one of its API versions.
pub fn find_at(name: &KindName, api_version: &str) -> Option<&'static Kind> {
    entry(name)?.at(api_version)
}

pub fn generic() -> &'static Entry {
    ENTRIES.iter().find(|entry| entry.is_generic()).expect("the build script adds it")
}

pub fn by_crd_name(crd_name: &str) -> Option<&'static Entry> {
    let (plural, group) = crd_name.strip_suffix(GROUP_SUFFIX)?.strip_suffix('.')?.split_once('.')?;
    ENTRIES.iter().find(|entry| entry.plural == plural && entry.group == group)
}

/// The kinds of an ARM type, in any letter case. Fixed names and scopes can give one type several.
pub fn of_arm_type(arm_type: &str) -> impl Iterator<Item = &'static Entry> {
    ENTRIES.iter().filter(move |entry| !entry.is_generic() && entry.arm_type.eq_ignore_ascii_case(arm_type))
}

/// The kinds whose CRD name matches any of the globs; without a glob, the core groups.
pub fn matching(patterns: &[String]) -> Result<Vec<&'static Entry>, PatternError> {
    let mut chosen: Vec<_> = ENTRIES.iter().map(|entry| patterns.is_empty() && entry.is_core()).collect();
    for pattern in patterns {
        let glob = Glob::new(pattern)?.compile_matcher();
        let matches: Vec<_> =
            (0..ENTRIES.len()).filter(|at| glob.is_match(ENTRIES[*at].crd_name())).collect();
        if matches.is_empty() {
            return Err(PatternError::NoMatch(pattern.clone()));
        }
        matches.into_iter().for_each(|at| chosen[at] = true);
    }
    Ok(ENTRIES.iter().zip(chosen).filter_map(|(entry, chosen)| chosen.then_some(entry)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_that_always_exists_has_no_field_that_only_a_creation_could_set() {
        for (group, kind, field) in [
            ("synapse", "WorkspaceSecurityAlertPolicy", "disabledAlerts"),
            ("documentdb", "DatabaseAccountSqlDatabaseThroughputSetting", "location"),
        ] {
            let fields = &find(&KindName::new(group, kind)).unwrap().body.fields;
            assert!(!fields.iter().find(|it| it.name == field).unwrap().create_only, "{kind}");
        }
    }

    #[test]
    fn each_default_group_has_kinds() {
        for group in MORE_DEFAULT_GROUPS.split(' ') {
            assert!(all().iter().any(|entry| entry.group == group), "{group:?}");
        }
    }

    #[test]
    fn every_kind_decodes_and_is_found_by_its_names() {
        for listed in all() {
            let kind = listed.decode();
            assert!(std::ptr::eq(entry(&kind.name).unwrap(), listed));
            assert!(std::ptr::eq(by_crd_name(&kind.crd_name()).unwrap(), listed));
        }
    }
}
