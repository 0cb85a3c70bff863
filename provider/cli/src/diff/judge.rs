//! Plans one manifest as the controller would, and says what came of it.

use anyhow::{Context, Result, bail};
use azure_native_arm::{ProvisioningState, Resource, provisioning_state};
use azure_native_catalog::{ArmId, Compare, FieldPath, Rule, Step};
use azure_native_contract::{Permissions, annotation};
use azure_native_manifest::{Adoption, Resolved, Waiting, default_tenant, resolve, resolve_adopting};
use azure_native_plan::{Desired, Memory, Plan, Situation, Write};
use serde::Deserialize;
use serde_json::Value;

use super::{
    load::Manifest,
    report::{Action, Report, Request},
    survey::{Placed, Remote, Survey},
};

pub struct Judge<'a> {
    pub survey: &'a Survey<'a>,
    pub manifest: &'a Manifest,
    pub previous: Option<&'a Manifest>,
    pub placed: &'a Placed,
}

/// What a manifest asks for, with its references resolved.
struct Wishes {
    resolved: Resolved,
    rules: Vec<Rule>,
}

impl Judge<'_> {
    pub fn fill(&self, report: &mut Report) -> Result<()> {
        let resource = match &self.placed.remote {
            Remote::Exists(resource) => Some(resource),
            Remote::Absent | Remote::NotGiven => None,
            Remote::Unreadable(error) => bail!("{error:#}"),
        };
        let permissions = Permissions::of(&self.manifest.spec.management_policies)?;
        if self.manifest.metadata.deletion_timestamp.is_some() {
            self.deletion(resource.is_some() && permissions.delete, report);
        } else {
            let wishes = self.wishes(self.manifest)?;
            report.unresolved = self.unresolved(&wishes.resolved.waiting, resource.is_some())?;
            record(self.plan(&wishes, resource)?, resource, report);
        }
        if let Some(reason) = self.why_nothing_is_sent(report.action, permissions) {
            (report.action, report.requests) = (Action::None, Vec::new());
            report.notes.push(reason.into());
        }
        Ok(())
    }

    fn wishes(&self, manifest: &Manifest) -> Result<Wishes> {
        let mut resolved = match (&self.placed.remote, &manifest.status.memory, self.previous) {
            (Remote::Exists(_), None, None) => {
                let adoption =
                    Adoption { at_provider: &self.placed.at_provider, is_restore: false, may_arrive: false };
                resolve_adopting(&manifest.subject(), self.survey, adoption)
            }
            _ => resolve(&manifest.subject(), self.survey),
        };
        if let Some(tenant) = self.survey.tenant(manifest, self.placed) {
            default_tenant(manifest.kind, &mut resolved, tenant);
        }
        let config = self.survey.manifests.config_of(manifest);
        let mut rules = config
            .map_or(Ok(Vec::new()), |config| config.rules_for(manifest.kind))
            .context("its provider config")?;
        rules.extend_from_slice(manifest.spec.rules());
        let declared = Value::Object(manifest.spec.for_provider.clone());
        let unknown = resolved.waiting.iter().filter(|waiting| !waiting.is_place && !waiting.is_init);
        rules.extend(unknown.map(|waiting| leave_alone(waiting, &declared)));
        Ok(Wishes { resolved, rules })
    }

    fn unresolved(&self, waiting: &[Waiting], exists: bool) -> Result<Vec<String>> {
        if let Some(mistake) = waiting.iter().find(|waiting| waiting.cause.is_mistake()) {
            bail!("{mistake}");
        }
        Ok(waiting.iter().filter(|waiting| !(exists && waiting.is_init)).map(Waiting::to_string).collect())
    }

    fn desired<'w>(&'w self, wishes: &'w Wishes) -> Desired<'w> {
        Desired {
            kind: self.manifest.kind,
            catalog: azure_native_kinds::find,
            id: &self.placed.id,
            for_provider: &wishes.resolved.for_provider,
            init_provider: &wishes.resolved.init_provider,
            secrets: None,
            rules: &wishes.rules,
        }
    }

    /// The cluster's own record, from either file, is better than one made up from the previous spec.
    fn memory(&self) -> Result<Memory> {
        let stored = [Some(self.manifest), self.previous]
            .into_iter()
            .flatten()
            .find_map(|it| it.status.memory.as_ref());
        match (stored, self.previous) {
            (Some(stored), _) => {
                Memory::deserialize(stored).context("this release cannot read its status.memory")
            }
            (None, Some(previous)) => {
                let applied =
                    self.wishes(previous).and_then(|wishes| Ok(Memory::of_applied(&self.desired(&wishes))?));
                applied.with_context(|| format!("its previous manifest, at {}", previous.at))
            }
            (None, None) => Ok(Memory::default()),
        }
    }

    fn plan(&self, wishes: &Wishes, resource: Option<&Resource>) -> Result<Plan> {
        let (memory, observed) = (self.memory()?, resource.map(|resource| &resource.body));
        let requested = self.manifest.metadata.annotations.get(annotation::RECONCILE_REQUESTED_AT);
        let situation = Situation {
            etag: resource.and_then(|resource| resource.etag.as_deref()),
            managed_elsewhere: &|id: &ArmId| self.survey.managed_ids.contains(id),
            now: jiff::Timestamp::now(),
            forced: requested.is_some()
                && requested != self.manifest.status.last_handled_reconcile_at.as_ref(),
            resend: matches!(observed.map(provisioning_state), Some(ProvisioningState::Failed(_))),
            ..Situation::new(observed, &memory)
        };
        Ok(azure_native_plan::plan(&self.desired(wishes), &situation)?)
    }

    fn deletion(&self, is_due: bool, report: &mut Report) {
        let write = azure_native_plan::deletion(self.manifest.kind, &self.placed.id, None).filter(|_| is_due);
        report.in_sync = write.is_none();
        report.action = if write.is_some() { Action::Delete } else { Action::None };
        report.requests.extend(write.map(request));
        report.notes.push("the object is being deleted".into());
    }

    fn why_nothing_is_sent(&self, action: Action, permissions: Permissions) -> Option<&'static str> {
        let is_paused =
            self.manifest.metadata.annotations.get(annotation::PAUSED).is_some_and(|value| value == "true");
        match action {
            Action::None | Action::Unknown => None,
            _ if is_paused || !permissions.observe => Some("nothing is sent while the object is paused"),
            Action::Create if !permissions.create => {
                Some("it does not exist, and managementPolicies does not allow Create")
            }
            Action::Update if !permissions.update => {
                Some("nothing is sent, since managementPolicies does not allow Update")
            }
            _ => None,
        }
    }
}

fn request(write: Write) -> Request {
    Request::new(write.method, &write.id, &write.api_version, write.redacted_body)
}

fn record(plan: Plan, resource: Option<&Resource>, report: &mut Report) {
    report.in_sync = plan.in_sync();
    report.action = match (resource, plan.writes.is_empty()) {
        (_, true) => Action::None,
        (None, false) => Action::Create,
        (Some(_), false) => Action::Update,
    };
    let notes = &mut report.notes;
    match resource.map(|resource| provisioning_state(&resource.body)) {
        Some(ProvisioningState::Failed(state)) => {
            notes.push(format!("Azure reports the state {state}, which a write may clear"))
        }
        Some(ProvisioningState::Busy(state)) => {
            notes.push(format!("Azure reports the state {state}; the controller waits for it to end"))
        }
        Some(ProvisioningState::Settled) | None => {}
    }
    notes.extend(plan.restricted.iter().map(ToString::to_string));
    notes.extend(plan.throttled.iter().map(ToString::to_string));
    notes.extend(plan.unkept.iter().map(ToString::to_string));
    notes.extend(
        plan.unconfirmed.iter().map(|it| format!("{} was just sent, and waits for a second read", it.path)),
    );
    if !plan.undeclared_children.is_empty() {
        notes.push(format!("not declared here, and left alone: {}", plan.undeclared_children.join(", ")));
    }
    if !plan.skipped_children.is_empty() {
        notes.push(format!("left to the objects that manage them: {}", plan.skipped_children.join(", ")));
    }
    report.differences = (plan.differences.into_iter())
        .chain(plan.restricted.into_iter().map(|it| it.difference))
        .chain(plan.throttled.into_iter().map(|it| it.difference))
        .chain(plan.unkept.into_iter().map(|it| it.difference))
        .chain(plan.unconfirmed)
        .collect();
    report.requests = plan.writes.into_iter().map(request).collect();
    report.not_comparable = plan.not_comparable;
}

/// A value that is not known must not read as one that was removed. Where the reference is all that a
/// list's item has, the list cannot be compared either.
fn leave_alone(waiting: &Waiting, declared: &Value) -> Rule {
    let mut path = waiting.path.0.clone();
    while let Some((last, above)) = path.split_last().filter(|(_, above)| !above.is_empty()) {
        let is_alone = FieldPath(above.to_vec())
            .get(declared)
            .and_then(Value::as_object)
            .is_some_and(|it| it.len() == 1);
        if !is_alone && !matches!(last, Step::Index(_)) {
            break;
        }
        path.pop();
    }
    let step = |position: usize| match &path[position] {
        Step::Index(_) => {
            match FieldPath(path[..=position].to_vec()).get(declared).and_then(|item| item["name"].as_str()) {
                Some(name) => Step::Item { key: "name".into(), value: name.to_owned() },
                None => Step::Each,
            }
        }
        other => other.clone(),
    };
    Rule {
        path: FieldPath((0..path.len()).map(step).collect()),
        compare: Compare::Ignore,
        keys: Vec::new(),
        when: None,
    }
}
