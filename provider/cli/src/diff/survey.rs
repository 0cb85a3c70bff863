//! Finds out which resource each manifest stands for, and what Azure has there.
//!
//! An ID can rest on another manifest's, so this goes in rounds until no more can be placed.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use anyhow::{Result, bail};
use azure_native_catalog::{ArmId, KindName};
use azure_native_contract::{Permissions, ValueTraces};
use azure_native_json::Value;
use azure_native_manifest::{IdentityError, Selection, Target, Targets, identify, resolve};
use azure_native_wiring::Links;
use futures::{StreamExt, stream};

use super::{
    load::{Manifest, Manifests},
    selectable::Selectable,
    wiring::NoTargets,
    witness::{Remote, Sighting, Witness},
};
use crate::azure::CONCURRENCY;

pub struct Placed {
    pub id: ArmId,
    pub seen: Result<Sighting>,
    /// What references to it see.
    pub at_provider: Arc<Value>,
}

pub struct Survey<'a> {
    pub manifests: &'a Manifests,
    pub witness: &'a Witness,
    subscription: Option<&'a str>,
    /// By the manifest's position.
    pub placed: BTreeMap<usize, Placed>,
    /// Of the manifests that do more than observe.
    pub managed_ids: BTreeSet<ArmId>,
    pub links: Links,
    selectable: Selectable<'a>,
}

impl<'a> Survey<'a> {
    /// `subscription` is the flag's value.
    pub async fn take(manifests: &'a Manifests, witness: &'a Witness, subscription: Option<&'a str>) -> Self {
        let mut survey = Self {
            manifests,
            witness,
            subscription,
            placed: BTreeMap::new(),
            managed_ids: BTreeSet::new(),
            links: Links::default(),
            selectable: Selectable::of(&manifests.managed),
        };
        loop {
            let mut round = survey.next_round(|manifest| survey.id_of(manifest).ok());
            if let (true, Witness::Recorded(recording)) = (round.is_empty(), witness) {
                let is_waiting =
                    |manifest| matches!(survey.identity(manifest), Err(IdentityError::Waiting(_)));
                round = survey
                    .next_round(|manifest| recording.guess_id(manifest).filter(|_| is_waiting(manifest)));
            }
            if round.is_empty() {
                survey.links = survey.links();
                return survey;
            }
            let read =
                async |(index, id)| (index, read(witness, manifests, &manifests.managed[index], id).await);
            let placed: Vec<(usize, Placed)> =
                stream::iter(round).map(read).buffered(CONCURRENCY).collect().await;
            let manages = |index: usize| {
                !Permissions::of(&manifests.managed[index].spec.management_policies)
                    .is_ok_and(Permissions::only_observes)
            };
            let managed = placed.iter().filter(|(index, _)| manages(*index));
            survey.managed_ids.extend(managed.map(|(_, placed)| placed.id.clone()));
            survey.placed.extend(placed);
        }
    }

    fn next_round(&self, id_of: impl Fn(&'a Manifest) -> Option<ArmId>) -> Vec<(usize, ArmId)> {
        (self.manifests.managed.iter().enumerate())
            .filter(|(index, _)| !self.placed.contains_key(index))
            .filter_map(|(index, manifest)| Some((index, id_of(manifest)?)))
            .collect()
    }

    fn identity(&self, manifest: &Manifest) -> Result<ArmId, IdentityError> {
        let (subject, pinned) = (manifest.subject(), manifest.pinned_id());
        let subscription =
            (self.manifests.config_of(manifest).and_then(|config| config.subscription_id.as_deref()))
                .or(pinned.as_ref().and_then(ArmId::subscription))
                .or(self.subscription)
                .or(match self.witness {
                    Witness::Live(azure) => azure.subscription(),
                    Witness::Recorded(recording) => Some(recording.subscription()),
                });
        identify(&subject, &resolve(&subject, self), subscription.unwrap_or_default())
            .map(|identity| identity.id)
    }

    pub fn id_of(&self, manifest: &Manifest) -> Result<ArmId> {
        match (self.identity(manifest), manifest.pinned_id()) {
            (Ok(id), Some(pinned)) if id != pinned => bail!(
                "it stands for {pinned}, and now names {id}; a resource cannot move, so undo the change, or delete \
                 the object and create it anew, which deletes the resource with its data"
            ),
            (Ok(id), _) | (Err(IdentityError::Waiting(_)), Some(id)) => Ok(id),
            (Err(IdentityError::Waiting(message)), None) => {
                bail!("{message}; its ID depends on that, and only the objects given with -f are seen")
            }
            (Err(IdentityError::Missing { field, .. }), _) if field == "subscriptionId" => {
                bail!("no subscription is chosen; give --subscription, or set AZURE_SUBSCRIPTION_ID")
            }
            (Err(error), _) => Err(error.into()),
        }
    }

    /// What an omitted `tenantId` would be. Offline, the best guess is the one that the resource has.
    pub fn tenant<'s>(&'s self, manifest: &Manifest, placed: &'s Placed) -> Option<&'s str> {
        self.manifests.config_of(manifest).and_then(|config| config.tenant_id.as_deref()).or(
            match self.witness {
                Witness::Live(azure) => azure.tenant(),
                Witness::Recorded(_) => {
                    let generic = || placed.at_provider["armBody"]["properties"]["tenantId"].as_str();
                    placed.at_provider["tenantId"].as_str().or_else(generic)
                }
            },
        )
    }

    fn target(&self, index: usize) -> Target {
        let manifest = &self.manifests.managed[index];
        let in_status = || manifest.status.at_provider.clone().map(|fields| Arc::new(fields.into()));
        Target {
            name: manifest.metadata.name.clone(),
            controller_uid: manifest.subject().controller_uid.map(str::to_owned),
            at_provider: self.placed.get(&index).map(|placed| placed.at_provider.clone()).or_else(in_status),
        }
    }
}

async fn read(witness: &Witness, manifests: &Manifests, manifest: &Manifest, id: ArmId) -> Placed {
    // A memory that cannot be read is reported with the plan.
    let memory = manifest.memory().ok().flatten().unwrap_or_default();
    let mut values = manifests.values_of(manifest, &NoTargets, ValueTraces::default(), None);
    let seen = witness.see(manifest, &values, &id, &memory, None).await;
    let remote = seen.as_ref().ok().map(|seen| (&seen.remote, &seen.shape));
    // Before a resource exists, its ID and what it declares are already known.
    let mut at_provider = match (remote, &manifest.status.at_provider) {
        (Some((Remote::Exists(resource), shape)), _) => {
            values.see(shape, &resource.body);
            shape.at_provider(&values.concealed.strip(shape, &resource.body))
        }
        (Some((Remote::NotGiven, _)) | None, Some(in_status)) => in_status.clone(),
        _ => manifest.spec.for_provider.clone(),
    };
    at_provider.insert("id", id.as_str().into());
    at_provider.get_or_insert_with("name", || id.name().into());
    Placed { id, seen, at_provider: Arc::new(at_provider.into()) }
}

impl Targets for Survey<'_> {
    fn get(&self, kind: &KindName, namespace: &str, name: &str) -> Option<Target> {
        let key = (kind.clone(), namespace.to_owned(), name.to_owned());
        self.manifests.by_key.get(&key).map(|index| self.target(*index))
    }

    fn select(&self, kind: &KindName, namespace: &str, wanted: Selection) -> Vec<Target> {
        self.selectable.select(kind, namespace, wanted).into_iter().map(|index| self.target(index)).collect()
    }
}
