//! Linked resources are created, edited, restored and deleted while leaders come and go, the API server restarts
//! and ARM fails. `CHAOS_SEED` chooses the steps and the faults; their timing is the machine's.

mod replicas;
mod site;
mod tenant;
mod visitors;

use std::time::{Duration, Instant};

use azure_native_world::{Scope, Signal};
use fastrand::Rng;

use self::{replicas::Replicas, site::Site, tenant::Tenant, visitors::Visitor};
use super::lab::Lab;

struct Size {
    sites: usize,
    /// The least number of objects that are created, edited, restored or deleted while the faults last.
    operations: usize,
    /// How often each of [`UPSETS`] comes.
    upsets: usize,
    poll: Duration,
}

#[derive(Clone, Copy)]
enum Step {
    Work,
    Visit,
    EndLeader(Signal),
    Restore,
    ReplaceSecondTenant,
    RestartApiServer,
}

const UPSETS: [Step; 6] = [
    Step::EndLeader(Signal::SIGKILL),
    Step::EndLeader(Signal::SIGTERM),
    Step::Restore,
    Step::ReplaceSecondTenant,
    Step::Visit,
    Step::Visit,
];

/// About how many objects one step of work changes.
const OBJECTS_PER_STEP: usize = 9;

#[derive(Debug, Default)]
struct Tally {
    created: usize,
    edited: usize,
    restored: usize,
    deleted: usize,
    namespaces_deleted: usize,
    visitors: usize,
    faults: usize,
}

impl Tally {
    fn operations(&self) -> usize {
        self.created + self.edited + self.restored + self.deleted
    }
}

struct Chaos<'a> {
    replicas: &'a Replicas,
    random: Rng,
    tally: Tally,
    home: Tenant,
    /// The last is the present one. The others' namespaces have been deleted.
    second_tenants: Vec<Tenant>,
    stranger: Visitor,
    observer: Visitor,
}

impl<'a> Chaos<'a> {
    async fn start(replicas: &'a Replicas, mut random: Rng, sites: usize) -> Self {
        let (t, mut tally) = (Lab::within(Scope::new(replicas.world.clone()).await), Tally::default());
        let kinds = Site::new(0).manifests().into_keys().map(|name| t.key(&name).resource);
        let crds: Vec<_> = kinds.map(|kind| format!("{}.{}", kind.plural, kind.group)).collect();
        t.world.install(&Vec::from_iter(crds.iter().map(String::as_str))).await.unwrap();
        // Or it would take a minute to learn of the kinds in a namespace.
        t.world.control_plane.restart_controller_manager().await.unwrap();
        let (stranger, observer) = (Visitor::stranger(&t).await, Visitor::observer(&t).await);
        let second = Tenant::open(t.neighbour().await, 1, &mut random, &mut tally).await;
        let home = Tenant::open(t, sites, &mut random, &mut tally).await;
        Self { replicas, random, tally, home, second_tenants: vec![second], stranger, observer }
    }

    async fn take(&mut self, step: Step) {
        let Self { replicas, random, tally, home, second_tenants, stranger, observer } = self;
        let second = second_tenants.last_mut().unwrap();
        match step {
            Step::Work if random.usize(..=home.sites.len()) == 0 => second.work(random, tally).await,
            Step::Work => home.work(random, tally).await,
            Step::Visit => {
                for visitor in [stranger, observer] {
                    visitor.visit(random.choice(&home.sites).unwrap(), tally).await;
                }
            }
            Step::EndLeader(signal) => replicas.signal_leader(signal).await,
            Step::Restore => home.plan_restore(random),
            Step::ReplaceSecondTenant => {
                second.delete_namespace(tally).await;
                second_tenants.push(Tenant::open(home.t.neighbour().await, 1, random, tally).await);
            }
            Step::RestartApiServer => replicas.world.control_plane.restart_api_server().await.unwrap(),
        }
        self.pause().await;
    }

    async fn pause(&mut self) {
        self.home.advance_restores(&mut self.random, &mut self.tally).await;
        tokio::time::sleep(Duration::from_millis(self.random.u64(..700))).await;
    }

    async fn storm(&mut self, size: &Size) {
        let work = (size.operations.saturating_sub(self.tally.operations())) / OBJECTS_PER_STEP;
        let mut steps =
            [UPSETS.repeat(size.upsets), vec![Step::Work; work], vec![Step::RestartApiServer]].concat();
        self.random.shuffle(&mut steps);
        for step in steps {
            self.take(step).await;
        }
        while self.tally.operations() < size.operations {
            self.take(Step::Work).await;
        }
        let start = Instant::now();
        while self.home.is_restoring() {
            assert!(start.elapsed() < Duration::from_mins(5), "a restored site does not come to rest");
            self.pause().await;
        }
        for tenant in self.second_tenants.iter_mut().chain([&mut self.home]) {
            tenant.end_faults(&mut self.tally);
        }
    }

    async fn audit(&mut self) {
        // A parent is not deleted while something in it is observed.
        self.observer.end_visits_but_to(&self.home.sites).await;
        for tenant in self.second_tenants.iter().chain([&self.home]) {
            tenant.converge().await;
            tenant.audit().await;
            tenant.assert_nothing_was_created_twice();
        }
    }

    /// The stranger stays until all that it names is gone.
    async fn end(mut self) {
        self.second_tenants.last_mut().unwrap().delete_namespace(&mut self.tally).await;
        self.home.sites.clear();
        self.home.apply(&mut self.random, &mut self.tally).await;
        self.audit().await;
        tokio::join!(self.stranger.leave(), self.observer.leave());
    }
}

async fn live_through(replicas: &Replicas, size: Size) {
    let seed = std::env::var("CHAOS_SEED").map_or(1, |seed| seed.parse().expect("CHAOS_SEED is a number"));
    let start = Instant::now();
    let mut chaos = Chaos::start(replicas, Rng::with_seed(seed), size.sites).await;
    chaos.storm(&size).await;
    let storm = start.elapsed();
    chaos.audit().await;
    let calm = start.elapsed() - storm;
    chaos.home.t.quiet(2).await;

    let (tally, leader_changes) = (&chaos.tally, replicas.leader_changes());
    println!("seed {seed}: {} operations, {leader_changes} leader changes, {tally:?}", tally.operations());
    println!("ARM {:?}; {storm:.0?} of chaos, then {calm:.0?} to converge", chaos.home.t.azure().counts(""));
    assert!(tally.faults > size.operations / 10 && tally.restored > 0 && leader_changes >= size.upsets);
    chaos.end().await;
}

async fn run(size: Size) {
    let replicas = Replicas::start(size.poll).await;
    tokio::select! {
        () = replicas.supervise() => {}
        () = live_through(&replicas, size) => {}
    }
}

#[tokio::test]
async fn short() {
    run(Size { sites: 3, operations: 220, upsets: 1, poll: Duration::from_secs(1) }).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn long() {
    run(Size { sites: 15, operations: 2000, upsets: 5, poll: Duration::from_secs(5) }).await;
}
