//! Reads the API versions that both sources have in both formats, to test the reader of the published types.

use std::{collections::BTreeMap, path::Path};

use azure_native_catalog::{Kind, KindName};

use crate::{
    discover::{Discovery, Resource, Retention, discover, published::Listing},
    error::Error,
    overrides::Overrides,
    pipeline,
    reader::Specs,
    release::{Baseline, lock::Lock},
};

/// One kind at one API version, without overrides.
pub struct Reading {
    pub documented: Kind,
    /// From the published types, as a type with no older document is read. `None` if that gives no such kind.
    pub alone: Option<Kind>,
    /// From the published types, with the facts that carry over from the document.
    pub carried: Option<Kind>,
}

/// The pinned documents' kinds, wherever a file below `types` has the same API version.
pub fn read_in_both_formats(
    project_root: &Path,
    documents: &Path,
    types: &Path,
) -> Result<Vec<Reading>, Error> {
    let (lock, files, overrides) =
        (Lock::read(project_root)?, Specs::list_types(types)?, Overrides::default());
    let specs = Specs::new(documents, lock.pinned_documents().paths()).with_types(types, files.clone());
    let listing = Listing::new(&specs, &files, Retention::Keep);
    let searched: Vec<_> = lock.documents.keys().cloned().collect();
    let mut documented = discover(&specs, &searched, Retention::Keep, &overrides, |_, _| false)?.resources;
    let listed = |resource: &Resource| listing.at(&resource.route.arm_type, &resource.api_version);
    documented.retain(|resource| listed(resource).is_some());
    let published = |with_older: bool| {
        let by_type = documented.chunk_by(|a, b| a.route.arm_type.eq_ignore_ascii_case(&b.route.arm_type));
        let read = |older: &[Resource]| {
            listed(&older[0])?.resources(&specs, if with_older { older } else { &[] }).ok()
        };
        by_type.filter_map(read).flatten().filter(|resource| resource.is_published).collect()
    };
    let kinds = |resources| -> Result<BTreeMap<KindName, Kind>, Error> {
        let discovery = Discovery { resources, skipped: Vec::new() };
        let generation = pipeline::run(&specs, discovery, &lock.names(), &Baseline::default(), &overrides)?;
        Ok(generation
            .kinds
            .into_iter()
            .map(|generated| (generated.kind.name.clone(), generated.kind))
            .collect())
    };
    let (mut alone, mut carried) = (kinds(published(false))?, kinds(published(true))?);
    let reading = |(name, documented)| Reading {
        documented,
        alone: alone.remove(&name),
        carried: carried.remove(&name),
    };
    Ok(kinds(documented.clone())?.into_iter().map(reading).collect())
}
