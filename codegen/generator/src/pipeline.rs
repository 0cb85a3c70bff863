//! From resources to kinds: name them, draft them, then give each its shapes.

use std::collections::{BTreeMap, HashSet};

use azure_native_catalog::{Kind, KindName, Naming, did_you_mean};
use rayon::prelude::*;

use crate::{
    discover::{
        Discovery, Resource, Skipped,
        index::{Index, Known},
        names,
    },
    draft::{Draft, Unsupported, place},
    overrides::{Entry, Fault, OverrideError, Overrides},
    reader::Specs,
    refine::apply_overrides::Applier,
    release::{Baseline, key_of},
    shapes::{Drafts, Shaper},
};

pub const DROPPED: &str = "Azure's specifications no longer have this type.";

pub struct Generated {
    pub kind: Kind,
    /// Its name in the lock.
    pub key: String,
    /// The file that has its current version; `None` if that is as it was released.
    pub document: Option<String>,
}

pub struct Generation {
    /// Sorted by name.
    pub kinds: Vec<Generated>,
    pub skipped: Vec<Skipped>,
    pub faults: Vec<Fault>,
}

/// What will become one kind. It has a resource, a released kind, or both.
struct Subject<'a> {
    known: Known,
    /// Its name in overrides.
    key: String,
    resource: Option<Resource>,
    released: Option<&'a Kind>,
}

/// `locked` has the names given out, by key in lower case.
pub fn run(
    specs: &Specs,
    Discovery { mut resources, mut skipped }: Discovery,
    locked: &BTreeMap<String, KindName>,
    baseline: &Baseline,
    overrides: &Overrides,
) -> Result<Generation, OverrideError> {
    let withheld = |key: &str| overrides.setting(key, |entry| entry.withhold.then_some(&entry.reason));
    let mut keys: Vec<_> = resources.iter().map(|resource| resource.key.clone()).collect();
    resources.retain(|resource| {
        let withheld = withheld(&resource.key);
        skipped.extend(withheld.map(|(_, reason)| resource.skip(format!("withheld: {}", reason.trim()))));
        withheld.is_none()
    });
    let names = names::assign(&resources, locked, overrides)?;
    let mut faults = names::idle_overrides(&resources, &names, overrides);
    let mut subjects = subjects(resources.into_iter().zip(names), baseline, &mut skipped);
    keys.extend(subjects.iter().map(|subject| subject.key.clone()));
    subjects.retain(|subject| withheld(&subject.key).is_none());
    faults.extend(unmatched(overrides, &keys, &skipped));

    let (index, drafts) = draft_all(specs, &mut subjects, overrides, &mut skipped);
    let finished: Vec<_> = subjects
        .into_par_iter()
        .zip(drafts)
        .map(|(subject, drafts)| subject.finish(drafts, &index, overrides))
        .collect();
    let mut kinds = Vec::new();
    for (generated, held_back, own_faults) in finished {
        kinds.extend(generated);
        skipped.extend(held_back);
        faults.extend(own_faults);
    }
    skipped.sort();
    faults.sort_by_cached_key(|fault| fault.error.to_string());
    Ok(Generation { kinds, skipped, faults })
}

/// Each named resource, and each released kind that has none; sorted by name.
fn subjects<'a>(
    resources: impl Iterator<Item = (Resource, Option<KindName>)>,
    baseline: &'a Baseline,
    skipped: &mut Vec<Skipped>,
) -> Vec<Subject<'a>> {
    let mut subjects = BTreeMap::new();
    for (resource, name) in resources {
        let Some(name) = name.filter(|name| !subjects.contains_key(name)) else {
            skipped.push(resource.skip("its type gives no free name that Kubernetes would take".into()));
            continue;
        };
        let (arm_type, has_fixed_name) =
            (resource.route.arm_type.clone(), resource.route.name().literal().is_some());
        let (key, released) = (resource.key.clone(), baseline.kind(&name));
        let known = Known { name: name.clone(), arm_type, has_fixed_name };
        subjects.insert(name, Subject { known, key, resource: Some(resource), released });
    }
    for kind in &baseline.kinds {
        subjects.entry(kind.name.clone()).or_insert_with(|| {
            let is_sibling =
                |other: &Kind| other.name != kind.name && other.arm_type.eq_ignore_ascii_case(&kind.arm_type);
            let key =
                if baseline.kinds.iter().any(is_sibling) { key_of(kind) } else { kind.arm_type.clone() };
            let has_fixed_name = matches!(kind.naming, Naming::Fixed(_));
            let known = Known { name: kind.name.clone(), arm_type: kind.arm_type.clone(), has_fixed_name };
            Subject { known, key, resource: None, released: Some(kind) }
        });
    }
    subjects.into_values().collect()
}

/// The entries that are for no resource.
fn unmatched(overrides: &Overrides, keys: &[String], skipped: &[Skipped]) -> Vec<Fault> {
    let known: HashSet<_> = keys.iter().map(|key| key.to_lowercase()).collect();
    let matches = |entry: &Entry| {
        let is_type =
            |key: &String| key.split_once('@').is_some_and(|(own, _)| own.eq_ignore_ascii_case(&entry.key));
        known.contains(&entry.key.to_lowercase()) || entry.api_version.is_some() && keys.iter().any(is_type)
    };
    let explain = |entry: &Entry| {
        let is_same = |skipped: &&Skipped| {
            skipped.arm_type.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(&entry.key))
        };
        let problem = match skipped.iter().find(is_same) {
            Some(skipped) => format!("the type is skipped, since {}", skipped.reason),
            None => format!("it matches no resource type{}", did_you_mean(&entry.key, keys)),
        };
        entry.fault("", problem)
    };
    overrides.all().filter(|entry| !matches(entry)).map(explain).collect()
}

/// Drafts each resource, and takes out those that fail and were never released. Their children still name them
/// as their parent, so that no place changes on the day that the fault is mended.
fn draft_all(
    specs: &Specs,
    subjects: &mut Vec<Subject>,
    overrides: &Overrides,
    skipped: &mut Vec<Skipped>,
) -> (Index, Vec<Drafts>) {
    let known = |subjects: &[Subject]| subjects.iter().map(|subject| subject.known.clone()).collect();
    let mut index =
        Index::new(specs, known(subjects), subjects.iter().filter_map(|subject| subject.resource.as_ref()));
    let outcomes: Vec<_> =
        subjects.par_iter().map(|subject| subject.draft(specs, &index, overrides)).collect();
    let mut all = Vec::new();
    for (subject, (drafts, failure)) in std::mem::take(subjects).into_iter().zip(outcomes) {
        skipped.extend(failure);
        if drafts.documented.is_some() || drafts.published.is_some() || subject.released.is_some() {
            subjects.push(subject);
            all.push(drafts);
        }
    }
    index.set_kinds(known(subjects));
    (index, all)
}

impl Subject<'_> {
    fn wanted_version<'o>(&self, overrides: &'o Overrides) -> Option<(&'o Entry, &'o str)> {
        overrides.setting(&self.known.arm_type, |entry| entry.api_version.as_deref())
    }

    /// Also says why the newest version has no draft.
    fn draft(&self, specs: &Specs, index: &Index, overrides: &Overrides) -> (Drafts, Option<Skipped>) {
        let Some(resource) = &self.resource else { return (Drafts::default(), None) };
        let draft = |resource| Draft::new(specs, index, resource, &self.known.name);
        let documented = match resource.older.as_deref().map(draft) {
            None | Some(Err(Unsupported::Read(_))) => None,
            Some(Ok(older)) => Some(older),
            // The published types cannot show such a fault, so it lasts unless an override asks for their version.
            Some(Err(_)) if self.wanted_version(overrides).is_some() => None,
            Some(Err(reason)) => {
                return (
                    Drafts::default(),
                    resource.older.as_ref().map(|older| older.skip(reason.to_string())),
                );
            }
        };
        match draft(resource) {
            Ok(newest) if resource.is_published => (Drafts { documented, published: Some(newest) }, None),
            Ok(newest) => (Drafts { documented: Some(newest), published: None }, None),
            Err(reason) => (Drafts { documented, published: None }, Some(resource.skip(reason.to_string()))),
        }
    }

    fn finish(
        self,
        drafts: Drafts,
        index: &Index,
        overrides: &Overrides,
    ) -> (Option<Generated>, Option<Skipped>, Vec<Fault>) {
        let (entries, resource) = (overrides.of(&self.key), self.resource.as_ref());
        let with_template = resource.filter(|_| entries.iter().any(|entry| entry.template.is_some()));
        let alternatives =
            with_template.map(|resource| place::alternatives(resource, index)).unwrap_or_default();
        let wanted = self.wanted_version(overrides);
        let mut shaper = Shaper {
            index,
            overrides: Applier::new(entries, index, alternatives),
            wanted: wanted.map(|(_, version)| version),
            held_back: None,
        };
        let generated = shaper.kind(drafts, self.released).map(|mut kind| {
            if resource.is_none() {
                kind.deprecated.get_or_insert_with(|| DROPPED.into());
            }
            let mut versions = resource.into_iter().flat_map(Resource::versions);
            let source = versions.find(|resource| resource.api_version == kind.api_version);
            Generated {
                key: resource.map_or_else(|| key_of(&kind), Resource::full_key),
                document: source.map(|resource| resource.main().document.clone()),
                kind,
            }
        });
        let held_back = resource.zip(shaper.held_back).map(|(resource, reason)| resource.skip(reason));
        let mut faults = shaper.overrides.faults();
        if let (Some((entry, wanted)), Some(Generated { kind, .. }), None) = (wanted, &generated, &held_back)
            && kind.api_version != wanted
        {
            let problem = format!("{} is at {}, and cannot move to `{wanted}`", kind.name, kind.api_version);
            faults.push(entry.fault("apiVersion", problem));
        }
        (generated, held_back, faults)
    }
}
