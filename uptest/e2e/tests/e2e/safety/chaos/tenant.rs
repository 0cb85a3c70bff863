//! A namespace and its subscription: what its sites declare, and the check that Azure holds just that.

use std::{
    collections::{BTreeSet, HashSet},
    time::Duration,
};

use azure_native_contract::FINALIZER;
use azure_native_simulator::{Event, Fault, Injection, Requests};
use fastrand::Rng;
use serde_json::json;

use super::{
    Tally,
    site::{self, Manifests, Restore, Site},
};
use crate::safety::lab::Lab;

pub struct Tenant {
    pub t: Lab,
    pub sites: Vec<Site>,
    sites_made: u32,
    applied: Manifests,
    deleted: Vec<String>,
    faults: Option<Injection>,
}

impl Tenant {
    pub async fn open(t: Lab, sites: usize, random: &mut Rng, tally: &mut Tally) -> Self {
        let faults = Fault::Random { seed: random.u64(..), share: 0.1, stale_for: Duration::from_secs(1) };
        let faults = Some(t.azure().inject(Requests::under(&t.subscription()), faults));
        let (applied, deleted) = Default::default();
        let mut tenant = Self { t, sites: Vec::new(), sites_made: 0, applied, deleted, faults };
        (0..sites).for_each(|_| tenant.add_site());
        tenant.apply(random, tally).await;
        tenant
    }

    fn add_site(&mut self) {
        self.sites_made += 1;
        self.sites.push(Site::new(self.sites_made));
    }

    /// A site that is being restored is left alone: what was removed just before or after would be forgotten.
    fn pick(&self, random: &mut Rng) -> Option<usize> {
        random.choice(Vec::from_iter((0..self.sites.len()).filter(|at| self.sites[*at].restore.is_none())))
    }

    pub async fn work(&mut self, random: &mut Rng, tally: &mut Tally) {
        let Some(at) = self.pick(random) else { return };
        let site = &mut self.sites[at];
        match random.u8(..12) {
            0 => {
                self.sites.swap_remove(at);
                self.add_site();
            }
            1 | 2 => {
                let n = site.fresh_number();
                let id = format!("{}/subnets/foreign{n}", site.network(&self.t.subscription()));
                // It fails if the network is not there yet.
                if self.t.azure().put(&id, json!({"properties": site::subnet(n)})).is_ok() {
                    site.foreign_subnets.push(n);
                }
            }
            _ => site.edit(random),
        }
        self.apply(random, tally).await;
    }

    /// Brings the cluster to what the sites declare, in no helpful order.
    pub async fn apply(&mut self, random: &mut Rng, tally: &mut Tally) {
        let wanted: Manifests = self.sites.iter().flat_map(Site::manifests).collect();
        let names: BTreeSet<_> = wanted.keys().chain(self.applied.keys()).collect();
        let mut names =
            Vec::from_iter(names.into_iter().filter(|name| wanted.get(*name) != self.applied.get(*name)));
        random.shuffle(&mut names);
        for name in names {
            if let Some(fields) = wanted.get(name) {
                self.t.declare(name, fields.clone()).await;
                *if self.applied.contains_key(name) { &mut tally.edited } else { &mut tally.created } += 1;
            } else {
                self.t.delete(name).await;
                self.deleted.push(name.clone());
                tally.deleted += 1;
            }
        }
        self.applied = wanted;
    }

    pub fn plan_restore(&mut self, random: &mut Rng) {
        if let Some(at) = self.pick(random) {
            self.sites[at].restore = Some(Restore::Due);
        }
    }

    pub fn is_restoring(&self) -> bool {
        self.sites.iter().any(|site| site.restore.is_some())
    }

    /// Once a site that is due has come to rest, its objects are lost, and come back without their status.
    pub async fn advance_restores(&mut self, random: &mut Rng, tally: &mut Tally) {
        for site in self.sites.iter_mut().filter(|site| site.restore.is_some()) {
            let mut manifests = Vec::from_iter(site.manifests());
            if !are_settled(&self.t, manifests.iter().map(|(name, _)| name)).await {
                continue;
            }
            if site.restore.take() == Some(Restore::Adopting) {
                continue;
            }
            for (name, _) in &manifests {
                self.t.lose(name).await;
            }
            let metadata = if random.bool() { json!({"finalizers": [FINALIZER]}) } else { json!({}) };
            random.shuffle(&mut manifests);
            for (name, fields) in manifests {
                self.t.declare_with(&name, metadata.clone(), json!({"forProvider": fields})).await;
                tally.restored += 1;
            }
            site.restore = Some(Restore::Adopting);
        }
    }

    /// The Secret with its credentials goes along.
    pub async fn delete_namespace(&mut self, tally: &mut Tally) {
        let namespace = format!("Namespace/{}", self.t.account.namespace);
        self.t.delete(&namespace).await;
        self.deleted.push(namespace);
        tally.deleted += std::mem::take(&mut self.applied).len();
        tally.namespaces_deleted += 1;
        self.sites.clear();
    }

    pub fn end_faults(&mut self, tally: &mut Tally) {
        tally.faults += self.faults.take().map_or(0, |faults| faults.hits());
    }

    pub async fn converge(&self) {
        for name in &self.deleted {
            self.t.gone(name).await;
        }
        for name in self.applied.keys() {
            self.t.settled(name).await;
        }
    }

    /// Azure must hold what is declared, and nothing else.
    pub async fn audit(&self) {
        let (t, subscription) = (&self.t, self.t.subscription());
        let mut expected = vec![t.group()];
        expected.extend(self.sites.iter().flat_map(|site| site.children_without_objects(&subscription)));
        for (name, declared) in &self.applied {
            let id = t.get(name).await.id().unwrap().to_string();
            let body = t.read(&id);
            for (field, value) in declared.as_object().unwrap() {
                if field == "tags" || !(value.is_object() || value.is_array()) {
                    let found = body.get(field).unwrap_or(&body["properties"][field]);
                    assert_eq!(found, value, "{field} of {name}");
                }
            }
            assert_ne!(body["properties"]["provisioningState"], "Failed", "{name}");
            expected.push(id);
        }
        let [expected, found] = [expected, t.azure().ids(&subscription)]
            .map(|ids| ids.iter().map(|id| id.to_lowercase()).collect::<BTreeSet<_>>());
        let (lost, orphans): (Vec<_>, Vec<_>) =
            (expected.difference(&found).collect(), found.difference(&expected).collect());
        assert!(lost.is_empty() && orphans.is_empty(), "lost: {lost:#?}, orphans: {orphans:#?}");
    }

    /// With [`Self::audit`], this shows that nothing was lost even for a moment, and that nothing came back.
    pub fn assert_nothing_was_created_twice(&self) {
        let mut seen = HashSet::new();
        for change in self.t.azure().history(&self.t.subscription()) {
            assert!(
                change.event != Event::Created || seen.insert(change.id.to_lowercase()),
                "{} was created twice",
                change.id
            );
        }
    }
}

async fn are_settled(t: &Lab, names: impl Iterator<Item = &String>) -> bool {
    for name in names {
        if !t.get(name).await.is_settled() {
            return false;
        }
    }
    true
}
