//! What the last release promised, and how a newer catalog keeps it.

mod compatibility;
pub mod lock;
mod names;
pub mod retirements;
pub mod stable_names;
pub mod unite;

use std::{collections::BTreeMap, fs, path::Path};

use azure_native_catalog::{Kind, KindName, Naming};

use self::compatibility::AcceptedBreak;
use crate::{
    error::Error,
    files::{self, CATALOG, io_error},
};

const RELEASED_CATALOG: &str = "specs/release/catalog";
const RELEASED_NAMES: &str = "specs/release/names.tsv";
const ACCEPTED_BREAKS: &str = "specs/accepted-breaks.yaml";

/// The last release's catalog. Before the first release it is empty.
#[derive(Default)]
pub struct Baseline {
    /// Sorted by name.
    pub kinds: Vec<Kind>,
    accepted: Vec<AcceptedBreak>,
}

/// As the lock has it.
pub fn key_of(kind: &Kind) -> String {
    match &kind.naming {
        Naming::Fixed(name) => format!("{}@{name}", kind.arm_type),
        Naming::Chosen | Naming::Guid => kind.arm_type.clone(),
    }
}

impl Baseline {
    pub fn read(project_root: &Path) -> Result<Self, Error> {
        Ok(Self {
            kinds: files::read_catalog(&project_root.join(RELEASED_CATALOG))?,
            accepted: files::read_list(&project_root.join(ACCEPTED_BREAKS))?,
        })
    }

    pub fn kind(&self, name: &KindName) -> Option<&Kind> {
        self.kinds.binary_search_by(|kind| kind.name.cmp(name)).ok().map(|at| &self.kinds[at])
    }

    pub fn has(&self, arm_type: &str, api_version: &str) -> bool {
        let mut of_type = self.kinds.iter().filter(|kind| kind.arm_type.eq_ignore_ascii_case(arm_type));
        of_type.any(|kind| kind.api_versions().any(|version| version == api_version))
    }

    /// The lock's names, and any released one that it has lost; by key, in lower case.
    pub fn names(&self, lock: &lock::Lock) -> BTreeMap<String, KindName> {
        let lost = self.kinds.iter().filter(|kind| !lock.kinds.contains_key(&kind.name));
        let mut names = lock.names();
        names.extend(lost.map(|kind| (key_of(kind).to_lowercase(), kind.name.clone())));
        names
    }

    /// Fails on each break that is not accepted, and on each accepted one that does not happen.
    pub fn check(&self, kinds: &[&Kind]) -> Result<(), Error> {
        let breaks = compatibility::breaks(&self.kinds, kinds);
        let unaccepted =
            breaks.iter().filter(|found| !self.accepted.iter().any(|accepted| accepted.covers(found)));
        let unused =
            self.accepted.iter().filter(|accepted| !breaks.iter().any(|found| accepted.covers(found)));
        let unused =
            unused.map(|accepted| format!("{ACCEPTED_BREAKS}: {accepted} does not happen, or has no reason"));
        let problems: Vec<_> = unaccepted.map(ToString::to_string).chain(unused).collect();
        if problems.is_empty() { Ok(()) } else { Err(Error::Breaks(problems)) }
    }
}

/// Checks the committed catalog against the last release, without any of Azure's documents. Beside the
/// catalog, it checks the names that the emitters make of it.
pub fn check_release(project_root: &Path) -> Result<(), Error> {
    let baseline = Baseline::read(project_root)?;
    let kinds = files::read_catalog(&project_root.join(CATALOG))?;
    baseline.check(&Vec::from_iter(&kinds))?;
    let recorded = files::read_text(&project_root.join(RELEASED_NAMES))?;
    let is_excused = |name: &KindName| baseline.accepted.iter().any(|accepted| accepted.kind == *name);
    let lost = names::lost(&baseline.kinds, &recorded, &kinds, is_excused);
    if lost.is_empty() { Ok(()) } else { Err(Error::Breaks(lost)) }
}

/// Makes the committed catalog the baseline, and returns how many kinds it has.
pub fn release(project_root: &Path) -> Result<usize, Error> {
    let (from, to) = (project_root.join(CATALOG), project_root.join(RELEASED_CATALOG));
    let kinds = files::read_catalog(&from)?;
    if project_root.join(RELEASED_NAMES).exists() {
        check_release(project_root)?;
    } else {
        Baseline::read(project_root)?.check(&Vec::from_iter(&kinds))?;
    }
    let accepted = Some(project_root.join(ACCEPTED_BREAKS)).filter(|file| file.exists());
    for file in files::find(&to, "txt")?.into_iter().chain(accepted) {
        fs::remove_file(&file).map_err(io_error(&file))?;
    }
    for file in files::find(&from, "txt")? {
        files::write(
            &to.join(file.strip_prefix(&from).unwrap_or(&file)),
            files::read_text(&file)?.as_bytes(),
        )?;
    }
    files::write(&project_root.join(RELEASED_NAMES), names::table(&kinds).as_bytes())?;
    Ok(kinds.len())
}
