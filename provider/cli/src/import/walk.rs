//! Walks a resource group: its resources, their children, and what extends them.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use azure_native_arm::Error;
use azure_native_catalog::{ArmId, Kind, Naming, PlaceRole, ReadBy};
use azure_native_json::Value;
use azure_native_kinds::Entry;
use azure_native_manifest::{id_below, locate_as};
use azure_native_plan::{first_that_holds, stands_for_nothing};
use futures::{StreamExt, stream};

use super::{Resource, Resources, any_kind_of, is_among, version};
use crate::{
    Outcome,
    azure::{Azure, CONCURRENCY},
    output,
};

/// ARM's list of a group's resources leaves these out, and one list of each covers the whole group.
const LISTED_AT_THE_GROUP: [&str; 2] =
    ["Microsoft.Authorization/locks", "Microsoft.Authorization/roleAssignments"];

pub struct Walk<'a> {
    azure: &'a Azure,
    excluded: &'a [&'a str],
    /// The kinds that extend resources of particular kinds, as a cluster's extensions do.
    extensions: Vec<&'static Kind>,
    seen: BTreeSet<ArmId>,
    found: Resources,
    outcome: Outcome,
}

impl<'a> Walk<'a> {
    pub fn new(azure: &'a Azure, excluded: &'a [&'a str]) -> Self {
        let top_level = azure_native_kinds::all()
            .iter()
            .filter(|entry| entry.is_core() && entry.arm_type.split('/').count() == 2);
        let extends = |kind: &&Kind| {
            kind.place.iter().any(|place| place.role == PlaceRole::Scope && place.field.name != "scopeId")
        };
        let extensions = top_level.map(Entry::load).filter(extends).collect();
        Self {
            azure,
            excluded,
            extensions,
            seen: BTreeSet::new(),
            found: Resources::new(),
            outcome: Outcome::Success,
        }
    }

    /// What could be read, and whether that is all.
    pub async fn group(mut self, id: ArmId) -> Result<(Resources, Outcome)> {
        let group = Resource::read(self.azure, &id, None).await?;
        let version = group.api_version.as_deref().unwrap_or_default();
        let listed = self
            .azure
            .list(&id.join("resources")?, version)
            .await
            .with_context(|| format!("cannot list {id}"))?;
        let mut next: Vec<_> = listed.iter().filter_map(|item| item["id"].as_str()?.parse().ok()).collect();
        let attached = LISTED_AT_THE_GROUP.into_iter().flat_map(azure_native_kinds::of_arm_type);
        let attached = self.list_all(attached.map(|entry| (id.clone(), entry.load())).collect()).await;
        // Those lists also hold what the group inherits.
        next.extend(attached.into_iter().filter(|found| id.contains(found)));
        self.found.insert(id, group);
        while !next.is_empty() {
            let places = self.read_all(next).await;
            next = self.list_all(places).await;
        }
        Ok((self.found, self.outcome))
    }

    /// Reads each resource itself, since lists abridge. Returns where to look for more.
    async fn read_all(&mut self, ids: Vec<ArmId>) -> Vec<(ArmId, &'static Kind)> {
        let wanted = ids
            .into_iter()
            .filter(|id| !is_among(&id.arm_type(), self.excluded) && self.seen.insert(id.clone()));
        let wanted: Vec<_> = wanted.collect();
        let (azure, skips_generic) =
            (self.azure, self.excluded.contains(&azure_native_kinds::generic().arm_type));
        let read = async |id: ArmId| {
            let located = any_kind_of(&id)?;
            if located.kind.is_generic() && skips_generic {
                return Ok(None);
            }
            let versions = version::candidates(azure, located.kind, &id).await?;
            let answer = version::first_known(versions, async |version| azure.get(&id, version).await).await;
            anyhow::Ok(Some((answer, located, id)))
        };
        let mut answers = stream::iter(wanted).map(read).buffered(CONCURRENCY);
        let mut places = Vec::new();
        while let Some(read) = answers.next().await {
            let Ok(Some((answer, located, id))) =
                read.inspect_err(|error| output::warning(format_args!("skipped: {error:#}")))
            else {
                continue;
            };
            match answer {
                Ok((_, Some(resource))) if is_nobodys(located.kind, &resource.body) => {}
                Ok((version, Some(resource))) => {
                    places.extend(self.kinds_below(located.kind).map(|kind| (id.clone(), kind)));
                    self.found.insert(id, Resource::new(located, resource.body, Some(version)));
                }
                Ok((_, None)) => {}
                // A child of a fixed name is asked for unseen, and may not apply.
                Err(error) if matches!(located.kind.naming, Naming::Fixed(_)) && does_not_apply(&error) => {}
                Err(error) => self.missed(format_args!("cannot read {id}: {error}")),
            }
        }
        places
    }

    fn kinds_below(&self, parent: &'static Kind) -> impl Iterator<Item = &'static Kind> {
        let descendants =
            azure_native_kinds::all().iter().filter(|entry| is_among(entry.arm_type, &[&parent.arm_type]));
        // What has no GET is a secret, or a view of its parent.
        let descendants = descendants.map(Entry::load).filter(|kind| kind.behaviour.read_by == ReadBy::Get);
        descendants.chain(self.extensions.iter().copied()).filter(|kind| {
            kind.place.iter().any(|place| match &place.role {
                PlaceRole::Parent(arm_type) => arm_type.eq_ignore_ascii_case(&parent.arm_type),
                PlaceRole::Scope => {
                    place.field.reference.iter().any(|target| target.kinds.contains(&parent.name))
                }
                _ => false,
            })
        })
    }

    async fn list_all(&mut self, mut places: Vec<(ArmId, &'static Kind)>) -> Vec<ArmId> {
        places.retain(|(_, kind)| !is_among(&kind.arm_type, self.excluded));
        let azure = self.azure;
        let mut answers = stream::iter(places)
            .map(async |(parent, kind)| (list(azure, &parent, kind).await, parent, kind))
            .buffered(CONCURRENCY);
        let mut ids = Vec::new();
        while let Some((answer, parent, kind)) = answers.next().await {
            match answer {
                Ok(listed) => ids.extend(listed),
                Err(error) if does_not_apply(&error) => {}
                Err(error) => {
                    self.missed(format_args!("cannot list the {} of {parent}: {error}", kind.plural))
                }
            }
        }
        ids
    }

    fn missed(&mut self, message: impl std::fmt::Display) {
        output::error(message);
        self.outcome = Outcome::Error;
    }
}

async fn list(azure: &Azure, parent: &ArmId, kind: &Kind) -> Result<Vec<ArmId>, Error> {
    if let Naming::Fixed(name) = &kind.naming {
        return Ok(Vec::from_iter(id_below(kind, parent, name)));
    }
    let collection = id_below(kind, parent, "any").and_then(|id| id.collection());
    let Some(collection) = collection.filter(|_| kind.listable) else { return Ok(Vec::new()) };
    let id_of = |item: &Value| {
        let given =
            item["id"].as_str().and_then(|id| id.parse().ok()).filter(|id| locate_as(kind, id).is_some());
        // Some services leave the ID out or garble it, and some put the parent's name before the child's.
        given.or_else(|| id_below(kind, parent, item["name"].as_str()?.rsplit('/').next()?))
    };
    let list = async |version: &str| azure.list(&collection, version).await;
    let (_, items) = version::first_known(kind.api_versions(), list).await?;
    // A server lists hundreds of parameters. An abridged item may look absent, so only a read tells that.
    Ok(items.iter().filter(|item| !is_untouched(kind, item)).filter_map(id_of).collect())
}

fn is_untouched(kind: &Kind, body: &Value) -> bool {
    first_that_holds(kind, &kind.behaviour.untouched_when, body).is_some()
}

fn is_nobodys(kind: &Kind, body: &Value) -> bool {
    is_untouched(kind, body) || stands_for_nothing(kind, body)
}

/// How Azure says that a resource's tier, kind or region has no such children.
fn does_not_apply(error: &Error) -> bool {
    matches!(error.status(), Some(400 | 404 | 405 | 409 | 501)) && !error.is_busy()
}
