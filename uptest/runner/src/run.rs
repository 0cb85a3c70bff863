//! One run: the stages in order, each over all resources at once.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use azure_native_catalog::{ArmId, GROUP_SUFFIX};
use azure_native_contract::{EventReason, Ready, Reason, Synced, annotation::POLL_INTERVAL};
use azure_native_world::{Key, Object, manifest};
use futures::{StreamExt, stream::FuturesUnordered};
use kube::{ResourceExt, api::DynamicObject};
use parking_lot::Mutex;
use serde_json::json;

use crate::{
    Local, Manifest, Outcome, Report, Stage, Target, Verdict,
    resource::Resource,
    stages,
    style::{FAINT, HEADING, count},
};

const MANUAL_INTERVENTION: &str = "upjet.upbound.io/manual-intervention";
const HEARTBEAT: Duration = Duration::from_secs(20);
const WAITERS_SHOWN: usize = 5;

pub struct Options {
    pub stages: Vec<Stage>,
    /// For each stage of a resource without an annotation.
    pub timeout: Duration,
    /// Cuts the annotations short, which are written for real Azure.
    pub longest_timeout: Duration,
    /// Separated by commas; for a resource without an annotation.
    pub conditions: String,
    /// For an example's root, if it has none.
    pub update_parameter: Option<String>,
    pub quiet_polls: u32,
    /// Whether `Synced=False` fails a resource at once. Only for resources that wait for nothing.
    pub first_error_is_final: bool,
    pub setup_script: Option<PathBuf>,
    pub teardown_script: Option<PathBuf>,
    /// Shows a line of progress.
    pub say: fn(&str),
}

/// For the local world.
impl Default for Options {
    fn default() -> Self {
        Self {
            stages: Stage::ALL.into(),
            timeout: azure_native_world::wait::PATIENCE,
            longest_timeout: azure_native_world::wait::PATIENCE,
            conditions: Ready::TYPE.into(),
            update_parameter: None,
            quiet_polls: 3,
            first_error_is_final: false,
            setup_script: None,
            teardown_script: None,
            say: |line| println!("{line}"),
        }
    }
}

pub struct Run {
    pub(crate) shared: Shared,
    pub(crate) resources: Vec<Resource>,
    /// Secrets, configs and whatever else is not a managed resource. They are applied, and not tested.
    pub(crate) supporting: Vec<DynamicObject>,
    /// Those of them that the run made.
    pub(crate) supporting_made: Vec<Key>,
}

/// What the resources' checks share while they run side by side.
pub(crate) struct Shared {
    pub target: Target,
    pub options: Options,
    /// The resources in a user's subscription that the run is known to have created.
    pub created: Mutex<Vec<ArmId>>,
    report: Mutex<Report>,
}

impl Run {
    /// Checks the manifests. Nothing is changed yet.
    pub async fn new(target: Target, manifests: Vec<Manifest>, options: Options) -> Result<Self> {
        let shared = Shared { target, options, created: Mutex::default(), report: Mutex::default() };
        let mut run =
            Self { shared, resources: Vec::new(), supporting: Vec::new(), supporting_made: Vec::new() };
        for manifest in manifests {
            let place = format!("{}: `{}`", manifest.file.display(), manifest.object.name_any());
            run.add(manifest).await.context(place)?;
        }
        ensure!(
            !run.resources.is_empty(),
            "the manifests hold no managed resource of {GROUP_SUFFIX} to test"
        );
        Ok(run)
    }

    async fn add(&mut self, mut manifest: Manifest) -> Result<()> {
        let (Shared { target, options, .. }, object) = (&self.shared, &mut manifest.object);
        if let Some(why) = object.annotations().get(MANUAL_INTERVENTION) {
            let verdict = Verdict::Skipped(format!("it needs manual intervention: {why}"));
            self.shared.record(Stage::Apply, object.name_any(), verdict, Duration::ZERO);
        } else if manifest::managed_kind(object).is_some() {
            point_at(target, object);
            let key = target.cluster.key_of(object).await?;
            self.resources.push(Resource::new(key, manifest, options)?);
        } else if let Some(Local { account, .. }) = &target.local {
            if !object.types.as_ref().is_some_and(|types| types.api_version.starts_with(GROUP_SUFFIX)) {
                account.claim(object);
                self.supporting.push(manifest.object);
            }
        } else {
            self.supporting.push(manifest.object);
        }
        Ok(())
    }

    /// Every stage but the last. It may be dropped at any point; [`Self::finish`] still cleans up.
    pub async fn test(&mut self) {
        for stage in self.shared.options.stages.clone() {
            if stage != Stage::Delete {
                self.stage(stage).await;
            }
        }
    }

    /// The delete stage, if it was asked for.
    pub async fn finish(&mut self) {
        if self.shared.options.stages.contains(&Stage::Delete) {
            self.stage(Stage::Delete).await;
        }
    }

    pub async fn stage(&mut self, stage: Stage) {
        if stage != Stage::Delete && self.resources.iter().all(|resource| resource.has_failed) {
            return;
        }
        (self.shared.options.say)(&format!("{HEADING}{stage}{HEADING:#}"));
        let start = Instant::now();
        if let Err(error) = stages::run(self, stage).await {
            self.shared.record(
                stage,
                "the stage".into(),
                Verdict::Failed(format!("{error:#}")),
                start.elapsed(),
            );
            self.resources.iter_mut().for_each(|resource| resource.has_failed = true);
        }
    }

    pub fn report(&self) -> Report {
        self.shared.report.lock().clone()
    }
}

/// In the local world every resource signs in to the simulator, whatever config its manifest names.
fn point_at(target: &Target, object: &mut DynamicObject) {
    if let Some(Local { account, .. }) = &target.local {
        if let Some(spec) = object.data.get_mut("spec").and_then(|spec| spec.as_object_mut()) {
            spec.remove("providerConfigRef");
        }
        account.claim(object);
        object.annotations_mut().remove(POLL_INTERVAL);
    } else {
        object.annotations_mut().insert(POLL_INTERVAL.into(), format!("{}ms", target.poll.as_millis()));
    }
}

impl Shared {
    pub fn record(&self, stage: Stage, subject: String, verdict: Verdict, time: Duration) {
        let outcome = Outcome { stage, subject, verdict, time };
        (self.options.say)(&format!("  {outcome}"));
        self.report.lock().outcomes.push(outcome);
    }

    /// Runs the check on each resource at once, and records its verdict; `None` leaves that to a later check.
    /// A resource that has failed takes part only in the delete stage.
    pub async fn each(
        &self,
        (stage, start): (Stage, Instant),
        resources: &mut [Resource],
        check: impl AsyncFn(&mut Resource) -> Result<Option<Verdict>>,
    ) {
        let chosen = resources.iter_mut().filter(|resource| !resource.has_failed || stage == Stage::Delete);
        let chosen: Vec<_> = chosen.collect();
        let keys: Vec<_> = chosen.iter().map(|resource| resource.key.clone()).collect();
        let mut waiting: BTreeSet<_> = (0..keys.len()).collect();
        let run_one = async |(at, resource): (usize, &mut Resource)| {
            let verdict =
                check(resource).await.unwrap_or_else(|error| Some(Verdict::Failed(format!("{error:#}"))));
            if let Some(verdict) = verdict {
                resource.has_failed |= matches!(verdict, Verdict::Failed(_));
                self.record(stage, resource.key.to_string(), verdict, start.elapsed());
            }
            at
        };
        let mut checks: FuturesUnordered<_> = chosen.into_iter().enumerate().map(run_one).collect();
        while !waiting.is_empty() {
            let heartbeat = self.heartbeat(waiting.iter().map(|at| &keys[*at]).collect());
            tokio::select! {
                Some(at) = checks.next() => waiting.remove(&at),
                () = heartbeat => false,
            };
        }
    }

    /// After a long silence, says what is being waited for.
    async fn heartbeat(&self, waiting: Vec<&Key>) {
        tokio::time::sleep(HEARTBEAT).await;
        (self.options.say)(&format!("  {FAINT}waiting for {}{FAINT:#}", count(waiting.len(), "resource")));
        for key in waiting.into_iter().take(WAITERS_SHOWN) {
            if let Ok(Some(object)) = self.target.cluster.get(key).await {
                (self.options.say)(&format!("    {FAINT}{key}: {}{FAINT:#}", object.summary()));
            }
        }
    }

    /// Waits until the object has the conditions that its annotation lists.
    pub async fn conditions(&self, resource: &Resource) -> Result<Object> {
        let what = format!("to be {}", resource.conditions.join(" and "));
        let test = |object: &Object| resource.has_its_conditions(object) || self.has_failed_for_good(object);
        let object = self.target.cluster.wait_for(&resource.key, &what, resource.timeout, test).await?;
        ensure!(!self.has_failed_for_good(&object), "{}", object.summary());
        Ok(object)
    }

    pub fn has_failed_for_good(&self, object: &Object) -> bool {
        self.options.first_error_is_final
            && object.condition(Synced::TYPE).is_some_and(|synced| !synced.is_true())
    }

    /// From now on, deleting the object leaves the resource.
    pub async fn only_observe(&self, resource: &Resource) -> Result<Object> {
        self.target.cluster.patch(&resource.key, &json!({"spec": {"managementPolicies": ["Observe"]}})).await
    }

    /// The messages of the events with these reasons that the object with this UID has had, oldest first.
    pub async fn events(&self, key: &Key, object: &Object, reasons: &[EventReason]) -> Result<Vec<String>> {
        let mut events = self.target.cluster.events(key).await?;
        events.retain(|event| event.involved_object.uid == object.metadata.uid);
        events.retain(|event| reasons.iter().any(|reason| event.reason == Some(reason.to_string())));
        events.sort_by_key(|event| event.last_timestamp.clone());
        Ok(events.into_iter().map(|event| event.message.unwrap_or_default()).collect())
    }
}
