//! Linked resources are created, edited and deleted while the provider is killed, the API server restarts and
//! ARM fails. `CHAOS_SEED` chooses the steps and the faults; their timing is the machine's.

mod site;

use std::{
    collections::{BTreeSet, HashSet},
    time::{Duration, Instant},
};

use azure_native_simulator::{Event, Fault, Requests};
use azure_native_world::{ProviderOptions, Scope};
use fastrand::Rng;
use serde_json::json;

use self::site::{Manifests, Site};
use super::lab::Lab;

struct Size {
    sites: usize,
    steps: usize,
    kills: usize,
    api_server_restarts: usize,
    poll: Duration,
}

#[derive(Clone, Copy)]
enum Step {
    Work,
    Kill,
    RestartApiServer,
}

#[derive(Debug, Default)]
struct Tally {
    created: usize,
    edited: usize,
    deleted: usize,
}

struct Chaos {
    t: Lab,
    random: Rng,
    sites: Vec<Site>,
    sites_made: u32,
    applied: Manifests,
    deleted: Vec<String>,
    tally: Tally,
}

impl Chaos {
    fn add_site(&mut self) {
        self.sites_made += 1;
        self.sites.push(Site::new(self.sites_made));
    }

    async fn work(&mut self) {
        let (at, choice) = (self.random.usize(..self.sites.len()), self.random.u8(..12));
        let site = &mut self.sites[at];
        match choice {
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
            _ => site.edit(&mut self.random),
        }
        self.apply().await;
    }

    /// Brings the cluster to what the sites declare, in no helpful order.
    async fn apply(&mut self) {
        let wanted: Manifests = self.sites.iter().flat_map(Site::manifests).collect();
        let names: BTreeSet<_> = wanted.keys().chain(self.applied.keys()).collect();
        let mut names =
            Vec::from_iter(names.into_iter().filter(|name| wanted.get(*name) != self.applied.get(*name)));
        self.random.shuffle(&mut names);
        for name in names {
            if let Some(fields) = wanted.get(name) {
                self.t.declare(name, fields.clone()).await;
                *if self.applied.contains_key(name) {
                    &mut self.tally.edited
                } else {
                    &mut self.tally.created
                } += 1;
            } else {
                self.t.delete(name).await;
                self.deleted.push(name.clone());
                self.tally.deleted += 1;
            }
        }
        self.applied = wanted;
    }

    async fn converge(&self) {
        for name in &self.deleted {
            self.t.gone(name).await;
        }
        self.t.all_settled().await;
    }

    /// Azure must hold what is declared, and nothing else.
    async fn audit(&self) {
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
    fn assert_nothing_was_created_twice(&self) {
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

async fn run(size: Size) {
    let seed = std::env::var("CHAOS_SEED").map_or(1, |seed| seed.parse().expect("CHAOS_SEED is a number"));
    let t = Lab::within(
        Scope::private(ProviderOptions { poll: Some(size.poll), ..ProviderOptions::default() }).await,
    );
    let faults = Fault::Random { seed, share: 0.1, stale_for: Duration::from_secs(1) };
    let faults = t.azure().inject(Requests::under(&t.subscription()), faults);
    let mut random = Rng::with_seed(seed);
    let counts = [
        (Step::Work, size.steps),
        (Step::Kill, size.kills),
        (Step::RestartApiServer, size.api_server_restarts),
    ];
    let mut steps: Vec<_> =
        counts.into_iter().flat_map(|(step, count)| std::iter::repeat_n(step, count)).collect();
    random.shuffle(&mut steps);

    let (sites, applied, deleted, tally) = Default::default();
    let mut chaos = Chaos { t, random, sites, sites_made: 0, applied, deleted, tally };
    (0..size.sites).for_each(|_| chaos.add_site());
    let start = Instant::now();
    chaos.apply().await;
    for step in steps {
        match step {
            Step::Work => chaos.work().await,
            Step::Kill => {
                chaos.t.provider().check_running().unwrap();
                chaos.t.provider().restart().await.unwrap();
            }
            Step::RestartApiServer => chaos.t.world.control_plane.restart_api_server().await.unwrap(),
        }
        tokio::time::sleep(Duration::from_millis(chaos.random.u64(..700))).await;
    }
    let (storm, faults_met) = (start.elapsed(), faults.hits());
    drop(faults);
    chaos.converge().await;
    let calm = start.elapsed() - storm;
    chaos.audit().await;
    chaos.t.quiet(2).await;
    let (objects, requests) = (chaos.applied.len(), chaos.t.azure().counts(&chaos.t.subscription()));
    println!("seed {seed}: objects {:?}; {objects} at the end", chaos.tally);
    println!(
        "{} kills, {} restarts of the API server, {faults_met} faults",
        size.kills, size.api_server_restarts
    );
    println!("ARM {requests:?}; {storm:.0?} of chaos, then {calm:.0?} to converge");
    assert!(faults_met > size.steps, "too few faults were met");

    chaos.sites.clear();
    chaos.apply().await;
    chaos.converge().await;
    chaos.audit().await;
    chaos.assert_nothing_was_created_twice();
}

#[tokio::test]
async fn short() {
    run(Size { sites: 4, steps: 30, kills: 3, api_server_restarts: 1, poll: Duration::from_secs(1) }).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn long() {
    run(Size { sites: 20, steps: 80, kills: 8, api_server_restarts: 1, poll: Duration::from_secs(5) }).await;
}
