//! A realistic fleet: a namespace, a config and a subscription for each copy of the three reference stacks.

use std::{collections::HashMap, fs, sync::LazyLock, time::Duration};

use anyhow::Result;
use azure_native_contract::annotation;
use azure_native_simulator::Settings;
use azure_native_world::{Key, manifest, project_root};
use kube::{ResourceExt, api::DynamicObject};

use crate::{
    creation::Creation,
    process,
    report::{Report, Target::AtMost},
    resync::{self, Resync},
    rig::Rig,
};

pub const RESOURCES: usize = 10_000;
const STACKS: [&str; 3] = ["aks.yaml", "app-platform.yaml", "landing-zone.yaml"];
const POLL: Duration = Duration::from_mins(1);

/// These kinds' names are one for a whole tenant.
const OF_THE_TENANT: [&str; 2] = ["Alias", "ManagementGroup"];

fn answer_size(arm_type: &str) -> usize {
    static SIZES: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let rows = include_str!("answer-sizes.tsv").lines().filter_map(|line| line.split_once('\t'));
        rows.map(|(arm_type, bytes)| (arm_type, bytes.parse().expect("a number"))).collect()
    });
    SIZES.get(arm_type).copied().unwrap_or_else(|| SIZES.values().sum::<usize>() / SIZES.len())
}

fn settings() -> Settings {
    Settings { answer_size: Some(answer_size), keep_log: false, ..Settings::instant() }
}

fn stacks() -> Result<Vec<DynamicObject>> {
    let mut objects = Vec::new();
    for file in STACKS {
        objects.extend(manifest::parse(&fs::read_to_string(
            project_root().join("examples/stacks").join(file),
        )?)?);
    }
    // No user's objects have the test runner's settings.
    let is_the_users = |name: &String, _: &mut String| !name.starts_with("uptest.");
    objects.iter_mut().for_each(|object| object.annotations_mut().retain(is_the_users));
    Ok(objects)
}

async fn copy(rig: &Rig, stacks: &[DynamicObject], number: usize) -> Result<Vec<(Key, DynamicObject)>> {
    let account = rig.world.open_account(&format!("team-{number}")).await?;
    rig.world.azure.configure(&account.subscription, |own| *own = settings());
    let mut objects = Vec::new();
    for mut object in stacks.iter().cloned() {
        account.claim(&mut object);
        let key = rig.cluster.key_of(&object).await?;
        if OF_THE_TENANT.contains(&key.resource.kind.as_str()) {
            object
                .annotations_mut()
                .insert(annotation::EXTERNAL_NAME.into(), format!("{}-{number}", key.name));
        }
        objects.push((key, object));
    }
    Ok(objects)
}

pub async fn measure(report: &mut Report, at_least: usize) -> Result<()> {
    let (rig, stacks) = (Rig::bare(settings()).await?, stacks()?);
    rig.world.install_for(&stacks).await?;
    rig.await_garbage_collector().await?;
    let mut objects = Vec::new();
    for number in 0..at_least.div_ceil(stacks.len()) {
        objects.extend(copy(&rig, &stacks, number).await?);
    }
    let all = objects.len();

    let provider = rig.start_provider(None, false).await?;
    let creation = Creation::of(&rig, &provider, objects.into_iter().map(Ok), all).await?;
    let while_creating = process::peak_mib(provider.pid())?;
    drop(provider);

    let provider = resync::start_at_rest(&rig, POLL).await?;
    let writes_before = rig.all_writes().await?;
    let resync = Resync::of_provider(&rig, &provider, POLL, all).await?;
    let peak_mib = process::peak_mib(provider.pid())?.max(while_creating);

    report.row(&format!("Peak memory with {all} resources of the stacks"), peak_mib, "MiB", AtMost(150.0));
    report.row("Until they are Ready", creation.seconds, "s", None);
    report.row("Their writes at rest", rig.all_writes().await? - writes_before, "", AtMost(0.0));
    report.row("ARM calls for one poll of them", resync.arm_calls.round(), "", None);
    report.row("CPU for one poll of them", resync.cpu, "s", None);
    Ok(())
}
