//! What was last applied, and what Azure made of it. `docs/diff.md` describes the stored format.

use std::{collections::BTreeMap, fmt::Write, ops::Bound, sync::Arc};

use azure_native_catalog::{FieldPath, Kind, Step};
use serde::{Deserialize, Serialize};

use crate::{breaker::Corrections, digest::Digest, spelling::Spelling};

const VERSION: u32 = 1;

/// Paths and digests, never values. It lives in `status.memory`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Memory {
    /// False until the resource has been created or looked at.
    pub(crate) begun: bool,
    /// The API version whose answers it describes. The first release recorded none.
    pub(crate) api_version: Option<String>,
    pub(crate) spelt: BTreeMap<FieldPath, Spelling>,
    /// A plan has several memories of much the same paths.
    pub(crate) entries: BTreeMap<Arc<FieldPath>, Entry>,
    pub(crate) corrections: BTreeMap<FieldPath, Corrections>,
    /// It is the first release's, which sent none of what differs. This is not stored.
    pub(crate) was_restricted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The declaration that was applied; `NONE` or `SURPLUS` for a value that was taken out of Azure.
    pub declared: Digest,
    /// Azure has shown this declaration, so it can keep it: anything else is drift.
    pub shown: bool,
    pub check: Check,
}

/// How far the read-back of a write has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    Done,
    /// Written, and not read since. The digest is of the value that Azure is suspected to keep.
    Sent(Option<Digest>),
    /// One read, at this Unix time in milliseconds, has shown another value.
    Seen(Digest, i64),
    /// Two reads have.
    Unkept(Digest),
    /// The first release did not send it, or may have taken it on trust. The digest is of the manifest that the upgrade found.
    Inherited(Digest),
}

impl Entry {
    pub fn settled(declared: Digest) -> Self {
        Self { declared, shown: true, check: Check::Done }
    }

    pub fn unproven(declared: Digest) -> Self {
        Self { declared, shown: false, check: Check::Done }
    }

    pub fn sent(declared: Digest) -> Self {
        Self { declared, shown: false, check: Check::Sent(None) }
    }
}

impl Memory {
    pub fn is_empty(&self) -> bool {
        !self.begun
    }

    pub(crate) fn begin(api_version: &str) -> Self {
        Self { begun: true, api_version: Some(api_version.to_owned()), ..Self::default() }
    }

    /// Notes that the object's status gives an edit as restricted. If the first release said so, this one may know
    /// a way to send it, and an upgrade must not.
    pub fn note_restriction(&mut self) {
        self.was_restricted = self.begun && self.api_version.is_none();
    }

    /// Takes over a memory of the first release, which read no parts, and adopted what it could not read unsent.
    pub(crate) fn inherit(&mut self, kind: &Kind) {
        self.api_version = Some(kind.first_api_version().to_owned());
        for (path, entry) in &mut self.entries {
            let was_unread =
                !entry.shown || kind.behaviour.parts.iter().any(|it| it.is_secret() && it.shows(path));
            if was_unread && entry.check == Check::Done && entry.declared.is_of_a_declaration() {
                entry.check = Check::Inherited(Digest::NONE);
            }
        }
    }

    /// This memory's own copy of `path`, if it has one.
    pub(crate) fn share(&self, path: Arc<FieldPath>) -> Arc<FieldPath> {
        self.entries.get_key_value(&path).map_or(path, |(own, _)| own.clone())
    }

    pub(crate) fn settle_all(&mut self) {
        self.entries.values_mut().for_each(|entry| *entry = Entry::settled(entry.declared));
    }

    /// The entries at and below `path`.
    pub(crate) fn entries_from(&self, path: &FieldPath) -> impl Iterator<Item = (&Arc<FieldPath>, &Entry)> {
        let from = self.entries.range::<FieldPath, _>((Bound::Included(path), Bound::Unbounded));
        from.take_while(|(below, _)| below.0.starts_with(&path.0))
    }

    /// Takes out the entries at and below `path`.
    pub(crate) fn forget(&mut self, path: &FieldPath) {
        let paths: Vec<_> = self.entries_from(path).map(|(below, _)| below.clone()).collect();
        paths.iter().for_each(|below| _ = self.entries.remove(below));
    }

    /// Whether anything at or below `path` was declared, or is still being taken out.
    pub(crate) fn knows(&self, path: &FieldPath) -> bool {
        self.entries_from(path).any(|(_, entry)| entry.declared != Digest::SURPLUS)
    }

    pub(crate) fn was_declared(&self, path: &FieldPath) -> bool {
        self.entries_from(path).any(|(_, entry)| entry.declared.is_of_a_declaration())
    }

    /// The keys or items directly below `path` of which anything is remembered.
    pub(crate) fn steps_below<'m>(&'m self, path: &FieldPath) -> Vec<&'m Step> {
        let from = self
            .entries
            .range::<FieldPath, _>((Bound::Excluded(path), Bound::Unbounded))
            .map(|(below, _)| &below.0);
        let mut steps: Vec<_> =
            from.map_while(|below| below.strip_prefix(path.0.as_slice())?.first()).collect();
        steps.dedup();
        steps
    }
}

/// The entries are one string, since the API server pays for every JSON node.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    v: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    api_version: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paths: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    corrected: BTreeMap<FieldPath, Corrections>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    spelt: BTreeMap<FieldPath, Spelling>,
}

impl From<Memory> for Stored {
    fn from(memory: Memory) -> Self {
        let mut text = String::new();
        let mut previous: &[Step] = &[];
        for (path, entry) in &memory.entries {
            let shared = path.0.iter().zip(previous).take_while(|(one, other)| one == other).count();
            let own = FieldPath(path.0[shared..].to_vec());
            writeln!(text, "{:shared$}{} {own}", "", write_entry(entry))
                .expect("writing to a string cannot fail");
            previous = &path.0;
        }
        Self {
            v: VERSION,
            paths: memory.begun.then_some(text),
            corrected: memory.corrections,
            api_version: memory.api_version,
            spelt: memory.spelt,
        }
    }
}

impl TryFrom<Stored> for Memory {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        if stored.v != VERSION {
            return Err(format!(
                "the memory is of version {}, and this release reads version {VERSION}",
                stored.v
            ));
        }
        let mut entries = BTreeMap::new();
        let mut path = FieldPath::default();
        for line in stored.paths.iter().flat_map(|text| text.lines()) {
            let entry = read_line(line, &mut path)
                .ok_or_else(|| format!("cannot read the memory's line {line:?}"))?;
            entries.insert(Arc::new(path.clone()), entry);
        }
        Ok(Self {
            begun: stored.paths.is_some(),
            entries,
            corrections: stored.corrected,
            api_version: stored.api_version,
            spelt: stored.spelt,
            was_restricted: false,
        })
    }
}

fn write_entry(entry: &Entry) -> String {
    let check = match entry.check {
        Check::Done => String::new(),
        Check::Sent(None) => ",sent".to_owned(),
        Check::Sent(Some(observed)) => format!(",sent,{observed}"),
        Check::Seen(observed, at) => format!(",seen,{observed},{at}"),
        Check::Unkept(observed) => format!(",unkept,{observed}"),
        Check::Inherited(manifest) => format!(",inherited,{manifest}"),
    };
    format!("{}{}{check}", if entry.shown { "" } else { "?" }, entry.declared)
}

/// Reads one entry, and moves `path` from the previous entry's to this one's.
fn read_line(line: &str, path: &mut FieldPath) -> Option<Entry> {
    let unindented = line.trim_start_matches(' ');
    let (entry, own) = unindented.split_once(' ')?;
    path.0.truncate(line.len() - unindented.len());
    path.0.extend(own.parse::<FieldPath>().ok()?.0);
    let words: Vec<_> = entry.trim_start_matches('?').split(',').collect();
    let check = match words[1..] {
        [] => Check::Done,
        ["sent"] => Check::Sent(None),
        ["sent", observed] => Check::Sent(Some(observed.parse().ok()?)),
        ["seen", observed, at] => Check::Seen(observed.parse().ok()?, at.parse().ok()?),
        ["unkept", observed] => Check::Unkept(observed.parse().ok()?),
        ["inherited", manifest] => Check::Inherited(manifest.parse().ok()?),
        _ => return None,
    };
    Some(Entry { declared: words[0].parse().ok()?, shown: !entry.starts_with('?'), check })
}
