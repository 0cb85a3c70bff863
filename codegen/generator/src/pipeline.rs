//! From documents to kinds: discover, name, draft, then run the passes and the overrides.

use std::collections::BTreeMap;

use azure_native_catalog::{Kind, KindName};
use rayon::prelude::*;

use crate::{
    discover::{Discovery, Resource, Skipped},
    draft::Draft,
    index::Index,
    names,
    overrides::{OverrideError, Overrides},
    passes,
    reader::Specs,
};

pub struct Generation {
    /// Sorted by name.
    pub kinds: Vec<(Resource, Kind)>,
    pub skipped: Vec<Skipped>,
}

pub fn run(
    specs: &Specs,
    discovery: Discovery,
    locked: &BTreeMap<String, KindName>,
    overrides: &Overrides,
) -> Result<Generation, Vec<OverrideError>> {
    let Discovery { mut resources, mut skipped } = discovery;
    overrides.check_types(&resources, &skipped)?;
    resources.retain(|resource| {
        let withheld = overrides.setting(&resource.key, |entry| entry.withhold.then_some(&entry.reason));
        skipped.extend(withheld.map(|(_, reason)| resource.skip(format!("withheld: {}", reason.trim()))));
        withheld.is_none()
    });
    let names = names::assign(&resources, locked, overrides).map_err(|error| vec![error])?;
    let mut named = Vec::new();
    for (resource, name) in resources.into_iter().zip(names) {
        match name {
            Some(name) => named.push((resource, name)),
            None => skipped.push(resource.skip("its type gives no name that Kubernetes would take".into())),
        }
    }
    named.sort_by(|(_, a), (_, b)| a.cmp(b));
    let (index, drafts) = draft_all(specs, &mut named, &mut skipped);

    let finish = |((resource, _), draft): ((Resource, _), Draft)| {
        refine(draft, &resource, &index, overrides).map(|kind| (resource, kind))
    };
    let (kinds, errors): (Vec<_>, Vec<_>) =
        named.into_par_iter().zip(drafts).map(finish).partition(Result::is_ok);
    if !errors.is_empty() {
        return Err(errors.into_iter().filter_map(Result::err).collect());
    }
    skipped.sort();
    Ok(Generation { kinds: kinds.into_iter().flatten().collect(), skipped })
}

/// Drafts each resource, and takes out those that fail. Their children still name them as their parent, so
/// that no place changes on the day that the fault is mended.
fn draft_all(
    specs: &Specs,
    named: &mut Vec<(Resource, KindName)>,
    skipped: &mut Vec<Skipped>,
) -> (Index, Vec<Draft>) {
    let mut index = Index::new(specs, named);
    let outcomes: Vec<_> =
        named.par_iter().map(|(resource, name)| Draft::new(specs, &index, resource, name)).collect();
    let mut drafts = Vec::new();
    for ((resource, name), outcome) in std::mem::take(named).into_iter().zip(outcomes) {
        match outcome {
            Ok(draft) => {
                named.push((resource, name));
                drafts.push(draft);
            }
            Err(reason) => skipped.push(resource.skip(reason.to_string())),
        }
    }
    index.set_kinds(named);
    (index, drafts)
}

fn refine(
    mut draft: Draft,
    resource: &Resource,
    index: &Index,
    overrides: &Overrides,
) -> Result<Kind, OverrideError> {
    passes::BEFORE_OVERRIDES.iter().for_each(|pass| pass(&mut draft.kind, index));
    overrides.apply(&mut draft.kind, resource, index)?;
    passes::AFTER_OVERRIDES.iter().for_each(|pass| pass(&mut draft.kind, index));
    Ok(draft.finish())
}
