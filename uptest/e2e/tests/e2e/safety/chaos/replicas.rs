//! Two providers that elect a leader, and are started again when they end, as pods are.

use std::{sync::Arc, time::Duration};

use azure_native_world::{Provider, ProviderOptions, Signal, World, eventually};

const LEADING: &str = r#""message":"leading""#;
const WAITING: &str = r#""message":"waiting for the lease""#;

pub struct Replicas {
    pub world: Arc<World>,
    second: Provider,
}

impl Replicas {
    pub async fn start(poll: Duration) -> Self {
        let flags = ["--leader-election", "--leader-election-lease-duration=9s"];
        let options = ProviderOptions { poll: Some(poll), ..ProviderOptions::with_args(flags) };
        let world = World::start(options.clone()).await.unwrap();
        Self { second: Provider::start(&world.control_plane, options).await.unwrap(), world }
    }

    fn both(&self) -> [&Provider; 2] {
        [self.world.provider(), &self.second]
    }

    /// Runs until it is dropped.
    pub async fn supervise(&self) {
        loop {
            for replica in self.both().into_iter().filter(|replica| replica.check_running().is_err()) {
                assert!(!replica.logs().contains("panicked"), "{:?}", replica.check_running());
                // While the API server is down, it may end again at once.
                let _ = replica.restart().await;
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }

    pub async fn signal_leader(&self, signal: Signal) {
        eventually("a leader", || async {
            let leads = |replica: &&Provider| {
                let logs = replica.logs();
                logs.rfind(LEADING) > logs.rfind(WAITING)
            };
            let mut leaders = self.both().into_iter().filter(leads);
            leaders.find_map(|leader| leader.signal(signal).ok()).ok_or_else(|| "none leads".to_owned())
        })
        .await;
    }

    pub fn leader_changes(&self) -> usize {
        self.both().iter().map(|replica| replica.logs().matches(LEADING).count()).sum::<usize>() - 1
    }
}
