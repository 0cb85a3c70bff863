//! `cargo demo`: an AKS stack from creation to deletion. Whatever it says, it has checked or measured.

use std::{
    process::ExitCode,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use azure_native_contract::{Ready, Reason};
use azure_native_uptest::{
    Interrupts,
    style::{BAD, FAINT, GOOD, HEADING, count, say},
};
use azure_native_world::{
    Account, Cluster, Key, Object, ProviderOptions, Tool, World, manifest, provider_binary,
    wait::{self, PATIENCE},
};
use clap::Parser;
use futures::future::try_join_all;

const EXAMPLE: &str = include_str!("../../../../examples/aks.yaml");
const OPERATION_TIME: Duration = Duration::from_millis(700);
const QUIET_POLLS: usize = 5;

/// Reconciles an AKS stack on a real Kubernetes API server, against a simulated Azure.
#[derive(Parser)]
#[command(name = "cargo demo", bin_name = "cargo demo")]
struct Arguments {
    /// Stay up with the resources in place, and say how to use kubectl on them.
    #[arg(long)]
    keep: bool,
}

struct Demo {
    world: Arc<World>,
    cluster: Cluster,
    account: Account,
    keys: Vec<Key>,
}

fn heading(text: &str) {
    say(&format!("\n{HEADING}{text}{HEADING:#}"));
}

fn done(word: &str, what: impl std::fmt::Display, since: Instant) {
    say(&format!(
        "  {GOOD}{word:<9}{GOOD:#} {what:<52} {FAINT}{:>5.1}s{FAINT:#}",
        since.elapsed().as_secs_f64()
    ));
}

fn note(text: &str) {
    say(&format!("  {text}"));
}

impl Demo {
    async fn start() -> Result<Self> {
        provider_binary().await?;
        heading("Start a local world");
        let start = Instant::now();
        let world = World::without_provider().await?;
        let cluster = world.cluster()?;
        let version = cluster.client.apiserver_version().await?;
        done(
            "Running",
            format!("etcd and a Kubernetes {}.{} API server", version.major, version.minor),
            start,
        );
        done("Running", format!("a simulated Azure at {}", world.azure.url()), start);
        world.start_provider(ProviderOptions::default()).await?;
        done(
            "Running",
            format!("the provider, which knows {} kinds", azure_native_kinds::all().len()),
            start,
        );
        let account = world.open_account("default").await?;
        world.azure.configure(&account.subscription, |settings| settings.operation_time = OPERATION_TIME);
        Ok(Self { world, cluster, account, keys: Vec::new() })
    }

    fn writes(&self) -> usize {
        self.world.azure.writes(&self.account.scope()).len()
    }

    async fn settled(&self, key: &Key) -> Result<Object> {
        self.cluster.wait_for(key, "to be Ready", PATIENCE, Object::is_settled).await
    }

    fn key(&self, kind: &str) -> Result<&Key> {
        self.keys
            .iter()
            .find(|key| key.resource.kind == kind)
            .with_context(|| format!("the example has no {kind}"))
    }

    async fn create(&mut self) -> Result<()> {
        let objects = manifest::parse(EXAMPLE)?;
        heading(&format!(
            "Apply examples/aks.yaml: {} that name each other",
            count(objects.len(), "resource")
        ));
        self.world.install_for(&objects).await?;
        let start = Instant::now();
        let create = objects.iter().map(async |object| {
            let key = self.cluster.apply(object).await?;
            self.settled(&key).await?;
            done(Ready::TYPE, &key, start);
            anyhow::Ok(key)
        });
        self.keys = try_join_all(create).await?;
        note(&format!(
            "Each waited for what it refers to. That took {} to Azure.",
            count(self.writes(), "write")
        ));
        Ok(())
    }

    async fn drift(&self) -> Result<()> {
        heading("Change a tag behind the provider's back");
        let key = self.key("ManagedCluster")?;
        let id = self.settled(key).await?.id().context("the cluster has no ID")?;
        let tag = || self.world.azure.get(id.as_str()).unwrap_or_default()["tags"]["team"].clone();
        let (declared, earlier, start) = (tag(), self.writes(), Instant::now());
        self.world.azure.edit(id.as_str(), |cluster| {
            cluster["tags"]["team"] = "someone-else".into();
            cluster["tags"]["audited"] = "yes".into();
        })?;
        note(&format!("Someone sets team=\"someone-else\" on {key}, and adds audited=\"yes\"."));
        wait::until("the tag to be corrected", PATIENCE, || async {
            Ok(if tag() == declared { Ok(()) } else { Err(format!("it is {}", tag())) })
        })
        .await?;
        done(
            "Corrected",
            format!("team={declared}, with {}", count(self.writes() - earlier, "write")),
            start,
        );
        let is_kept =
            |object: &Object| object.is_settled() && object.at_provider()["tags"]["audited"] == "yes";
        self.cluster.wait_for(key, "to keep the other tag", PATIENCE, is_kept).await?;
        done("Kept", "audited=\"yes\", which the manifest does not declare", start);
        Ok(())
    }

    async fn rest(&self) -> Result<()> {
        heading("Leave it alone");
        let pool = self.settled(self.key("AgentPool")?).await?;
        let declared = pool.data["spec"]["forProvider"].as_object().context("the pool declares nothing")?;
        let returned = pool.at_provider().as_object().context("Azure returned no pool")?;
        let added = returned.keys().filter(|field| !declared.contains_key(*field)).count();
        note(&format!(
            "Azure returns {} that the pool's manifest does not have. They are not drift.",
            count(added, "field")
        ));

        let observations = async || {
            anyhow::Ok(
                self.world.provider().metrics().await?.sum("azurenative_observations_total", &[]) as usize
            )
        };
        let (before, earlier, start) = (observations().await?, self.writes(), Instant::now());
        let checks = wait::until("the polls", PATIENCE, || async {
            let checks = observations().await? - before;
            Ok(if checks >= QUIET_POLLS * self.keys.len() { Ok(checks) } else { Err(count(checks, "check")) })
        });
        let (checks, writes) = (checks.await?, self.writes() - earlier);
        ensure!(writes == 0, "the provider made {} at rest", count(writes, "write"));
        done("Quiet", format!("{} against Azure, {}", count(checks, "check"), count(writes, "write")), start);
        Ok(())
    }

    async fn delete(&self) -> Result<()> {
        heading("Delete everything at once");
        let start = Instant::now();
        try_join_all(self.keys.iter().map(async |key| {
            self.cluster.delete(key).await?;
            self.cluster.wait_until_gone(key, PATIENCE).await?;
            done("Gone", key, start);
            anyhow::Ok(())
        }))
        .await?;
        let left = self.world.azure.ids(&self.account.scope());
        ensure!(left.is_empty(), "these are still in Azure: {left:?}");
        note(&format!("Azure holds {}.", count(left.len(), "resource")));
        say(
            "\nNext: `cargo demo --keep` stays up for kubectl, and `cargo uptest examples` tests every example.",
        );
        Ok(())
    }

    async fn stay(&self) -> Result<()> {
        heading("It stays up until Ctrl-C. In another terminal:");
        let kubectl = Tool::Kubectl.path().await?;
        let pool = &self.key("AgentPool")?.name;
        for line in [
            format!("export KUBECONFIG=\"{}\"", self.world.control_plane.kubeconfig().display()),
            format!(
                "export PATH=\"{}:$PATH\"",
                kubectl.parent().context("kubectl is in no folder")?.display()
            ),
            "kubectl get managed".to_owned(),
            format!(
                r#"kubectl patch agentpool {pool} --type merge -p '{{"spec":{{"forProvider":{{"count":5}}}}}}'"#
            ),
            format!("kubectl describe agentpool {pool}"),
            format!(
                "\"{}\" crds '*.storage.*' | kubectl apply --server-side -f -",
                provider_binary().await?.display()
            ),
            format!("tail -f \"{}\"", self.world.provider().log_path().display()),
        ] {
            note(&line);
        }
        loop {
            self.world.provider().check_running()?;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

async fn demo(arguments: Arguments) -> Result<()> {
    say("provider-azure-native, on this machine alone: no Azure account is needed or contacted.");
    let mut demo = Demo::start().await?;
    demo.create().await?;
    demo.drift().await?;
    demo.rest().await?;
    if arguments.keep { demo.stay().await } else { demo.delete().await }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match azure_native_uptest::block_on(async {
        Interrupts::catch()?.unless(demo(arguments)).await.transpose()
    }) {
        Ok(Some(())) => {}
        Ok(None) => say("\nStopped. The local world is gone."),
        Err(error) => {
            anstream::eprintln!("{BAD}error:{BAD:#} {error:#}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
