//! Plans one manifest as the controller would, and says what came of it.

use std::{borrow::Cow, cell::LazyCell, collections::BTreeSet};

use anyhow::{Context, Result, anyhow, bail};
use azure_native_arm::{ProvisioningState, Resource, provisioning_state};
use azure_native_catalog::{ArmId, FieldPath, Rule, Step};
use azure_native_contract::{Permissions, ValueTraces, annotation};
use azure_native_json::Value;
use azure_native_manifest::{Adoption, Resolved, Waiting, default_tenant, resolve, resolve_adopting};
use azure_native_plan::{Desired, Memory, Parts, Plan, Remains, Shape, Situation};
use azure_native_wiring::{Exporter, Values, add_default_tags, take_names};

use super::{
    load::Manifest,
    report::{Action, Report, Request},
    survey::{Placed, Survey},
    wiring::{ignoring, is_of_a_missing_secret},
    witness::Sighting,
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
    values: Values,
    /// Why each name that gives no ID does not.
    unknown_names: Vec<String>,
}

impl Judge<'_> {
    pub async fn fill(&self, report: &mut Report) -> Result<()> {
        let seen = self.placed.seen.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let permissions = Permissions::of(&self.manifest.spec.management_policies)?;
        if self.manifest.metadata.deletion_timestamp.is_some() {
            self.deletion(seen, permissions.delete, report).await;
        } else {
            self.convergence(seen, report).await?;
        }
        if let Some(reason) = self.why_nothing_is_sent(report.action, permissions) {
            (report.action, report.requests) = (Action::None, Vec::new());
            report.notes.push(reason.into());
        }
        Ok(())
    }

    async fn convergence(&self, first: &Sighting, report: &mut Report) -> Result<()> {
        let (witness, id) = (self.survey.witness, &self.placed.id);
        let (values, memory) = (self.values(self.manifest), self.memory(first).await?);
        let mut seen = witness.see(self.manifest, &values, id, &memory, Some(first)).await?;
        let (mut wishes, mut plan) = self.plan(&seen, &memory).await?;
        // An older version was kept for a removal, and that has turned out to be over.
        if plan.writes.is_empty()
            && let next = witness.see(self.manifest, &values, id, &plan.memory, Some(&seen)).await?
            && next.shape.api_version() != seen.shape.api_version()
        {
            (wishes, plan) = self.plan(&next, &plan.memory).await?;
            seen = next;
        }
        report.unresolved = self.unresolved(&wishes.resolved.waiting, seen.resource().is_some())?;
        report.notes.extend(version_notes(&seen, &plan));
        record(plan, seen.resource(), report);
        self.report_wiring(wishes, &seen, report)?;
        report.in_sync &= seen.shape.postponed().is_empty();
        Ok(())
    }

    fn values(&self, manifest: &Manifest) -> Values {
        let values_of = |manifest, earlier, adopted| {
            self.survey.manifests.values_of(manifest, self.survey, earlier, adopted)
        };
        let earlier = self.previous.map(|previous| values_of(previous, ValueTraces::default(), None).traces);
        let is_adopted = manifest.status.memory.is_none() && self.previous.is_none();
        values_of(manifest, earlier.unwrap_or_default(), is_adopted.then_some(&*self.placed.at_provider))
    }

    fn report_wiring(&self, wishes: Wishes, seen: &Sighting, report: &mut Report) -> Result<()> {
        let Wishes { values, unknown_names, .. } = wishes;
        let circle = self.survey.links.circle(&self.manifest.subject().object_name());
        // One that exists may seem to wait only since a Secret is not among the files.
        let circle = circle.filter(|circle| !circle.is_of_waits || seen.resource().is_none());
        let of_outputs =
            Exporter::new(&seen.shape, &Value::Null, &values.concealed, &self.manifest.spec.outputs)
                .mistakes();
        let of_values = values.waiting.iter().filter(|entry| entry.why.is_mistake()).map(ToString::to_string);
        let mistakes: Vec<_> = of_values
            .chain(values.missing.clone())
            .chain(circle.map(|it| it.to_string()))
            .chain(of_outputs)
            .collect();
        if !mistakes.is_empty() {
            (report.action, report.in_sync, report.requests) = (Action::Unknown, false, Vec::new());
            bail!(mistakes.join("; "));
        }
        let (secrets, others): (Vec<_>, Vec<_>) =
            values.waiting.into_iter().partition(is_of_a_missing_secret);
        for path in secrets.into_iter().filter_map(|entry| entry.path) {
            report.not_comparable.extend((!report.not_comparable.contains(&path)).then_some(path));
        }
        report.unresolved.extend(others.iter().map(ToString::to_string).chain(unknown_names));
        Ok(())
    }

    async fn wishes(&self, manifest: &Manifest, shape: &Shape) -> Result<Wishes> {
        let exists = self.placed.seen.as_ref().is_ok_and(|seen| seen.resource().is_some());
        let mut resolved = if exists && manifest.status.memory.is_none() && self.previous.is_none() {
            let adoption =
                Adoption { at_provider: &self.placed.at_provider, is_restore: false, may_arrive: false };
            resolve_adopting(&manifest.subject(), self.survey, adoption)
        } else {
            resolve(&manifest.subject(), self.survey)
        };
        let (mut values, mut unknown_names) = (self.values(manifest), Vec::new());
        if let Some(resource) = self.placed.seen.as_ref().ok().and_then(Sighting::resource) {
            values.see(shape, &resource.body);
        }
        if let (Err(problem), []) = (values.apply(&mut resolved.for_provider), resolved.waiting.as_slice()) {
            bail!(problem);
        }
        let mut unknown_paths: Vec<_> =
            values.waiting.iter().filter_map(|entry| entry.path.clone()).collect();
        for query in
            take_names(manifest.kind, &self.placed.id, &mut resolved).map_err(|problem| anyhow!(problem))?
        {
            match self.survey.look_up(&query, manifest).await? {
                Ok(id) => query.fill(&mut resolved, &id),
                Err(why) => {
                    unknown_names.push(why);
                    unknown_paths.push(FieldPath::key(query.field));
                }
            }
        }
        shape.apply(&mut resolved.for_provider, &mut resolved.init_provider)?;
        if let Some(tenant) = self.survey.tenant(manifest, self.placed) {
            default_tenant(shape.kind(), &mut resolved, tenant);
        }
        let config = self.survey.manifests.config_of(manifest);
        let mut rules = config
            .map_or(Ok(Vec::new()), |config| config.rules_for_any(&[shape.whole_kind(), manifest.kind]))
            .context("its provider config")?;
        rules.splice(..0, values.rules());
        rules.extend_from_slice(manifest.spec.rules());
        rules.extend(unknown_paths.into_iter().map(ignoring));
        if let Some(config) = config
            .filter(|_| Permissions::of(&manifest.spec.management_policies).is_ok_and(Permissions::writes))
        {
            add_default_tags(
                shape.kind(),
                &mut resolved.for_provider,
                &resolved.init_provider,
                &config.default_tags,
            );
        }
        let declared = LazyCell::new(|| Value::Object(manifest.spec.for_provider.clone()));
        let unknown = resolved.waiting.iter().filter(|waiting| !waiting.is_place && !waiting.is_init);
        let unknown: BTreeSet<_> = unknown.map(|waiting| left_alone(waiting, &declared)).collect();
        rules.extend(unknown.into_iter().map(ignoring));
        Ok(Wishes { resolved, rules, values, unknown_names })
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
    async fn memory(&self, seen: &Sighting) -> Result<Memory> {
        let mut manifests = [Some(self.manifest), self.previous].into_iter().flatten();
        let applied = async |previous: &Manifest| -> Result<_> {
            let shape =
                previous.shape(&self.values(previous), &self.placed.id, &Memory::default(), &seen.refused)?;
            let wishes = self.wishes(previous, &shape).await?;
            Ok(wishes.values.concealed.memory_of_applied(&shape, &self.desired(&wishes))?)
        };
        match (manifests.find_map(|it| it.memory().transpose()), self.previous) {
            (Some(stored), _) => stored,
            (None, Some(previous)) => {
                applied(previous).await.with_context(|| format!("its previous manifest, at {}", previous.at))
            }
            (None, None) => Ok(Memory::default()),
        }
    }

    async fn plan(&self, seen: &Sighting, memory: &Memory) -> Result<(Wishes, Plan)> {
        let (shape, resource) = (&seen.shape, seen.resource());
        let wishes = self.wishes(self.manifest, shape).await?;
        let (mut body, mut read_parts) = (resource.map(|resource| Cow::Borrowed(&resource.body)), Vec::new());
        let parts = Parts { kind: shape.kind(), for_provider: &wishes.resolved.for_provider, memory };
        for part in parts.wanted() {
            if let Some(body) = &mut body
                && let Some(answer) = self.survey.witness.see_part(&self.placed.id, shape, part).await?
            {
                parts.add(body.to_mut(), part, &answer);
                read_parts.push(part.clone());
            }
        }
        let observed = body.as_deref();
        let requested = self.manifest.metadata.annotations.get(annotation::RECONCILE_REQUESTED_AT);
        let situation = Situation {
            etag: resource.and_then(|resource| resource.etag.as_deref()),
            parts: &read_parts,
            managed_elsewhere: &|id: &ArmId| self.survey.managed_ids.contains(id),
            now: jiff::Timestamp::now(),
            forced: requested.is_some()
                && requested != self.manifest.status.last_handled_reconcile_at.as_ref(),
            resend: matches!(observed.map(provisioning_state), Some(ProvisioningState::Failed(_))),
            ..Situation::new(observed, memory)
        };
        let mut plan = wishes.values.concealed.plan(shape, &self.desired(&wishes), &situation, None)?;
        if plan.wants_earlier
            && let Some(earlier) = self.survey.witness.see_earlier(&self.placed.id, shape).await?
        {
            plan = wishes.values.concealed.plan(
                shape,
                &self.desired(&wishes),
                &situation,
                Some(&earlier.body),
            )?;
        }
        Ok((wishes, plan))
    }

    async fn deletion(&self, seen: &Sighting, is_allowed: bool, report: &mut Report) {
        let (kind, id, memory) =
            (seen.shape.kind(), &self.placed.id, &self.memory(seen).await.unwrap_or_default());
        let write = seen.resource().filter(|_| is_allowed).and_then(|Resource { body, etag }| {
            azure_native_plan::deletion(Remains { kind, id, observed: body, etag: etag.as_deref(), memory })
        });
        report.in_sync = write.is_none();
        report.action = if write.is_some() { Action::Delete } else { Action::None };
        report.requests.extend(write.map(Request::of));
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

fn version_notes(Sighting { shape, refused, .. }: &Sighting, plan: &Plan) -> impl Iterator<Item = String> {
    let version = shape.api_version();
    let postponed: Vec<_> = shape.postponed().iter().map(FieldPath::to_string).collect();
    let notes = [
        (!refused.is_empty())
            .then(|| format!("Azure does not know the API version {}, so {version} is used", refused.join(" or "))),
        (!postponed.is_empty())
            .then(|| format!("the removal at API version {version} comes first, and then {}", postponed.join(", "))),
        shape.earlier_version().filter(|_| plan.wants_earlier).map(|earlier| {
            format!(
                "the API version changes from {earlier} to {version}; with no read at the earlier one, drift cannot \
                 be told from a new spelling, and causes no write"
            )
        }),
    ];
    notes.into_iter().flatten()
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
    report.requests = plan.writes.into_iter().map(Request::of).collect();
    report.not_comparable = plan.not_comparable;
}

/// A value that is not known must not read as one that was removed. Where the reference is all that a
/// list's item has, the list cannot be compared either.
fn left_alone(waiting: &Waiting, declared: &Value) -> FieldPath {
    let mut path = waiting.path.0.clone();
    while let Some((last, above)) = path.split_last().filter(|(_, above)| !above.is_empty()) {
        let is_alone = FieldPath(above.to_vec())
            .find(declared)
            .and_then(Value::as_object)
            .is_some_and(|it| it.len() == 1);
        if !is_alone && !matches!(last, Step::Index(_)) {
            break;
        }
        path.pop();
    }
    let step = |position: usize| match &path[position] {
        Step::Index(_) => {
            match FieldPath(path[..=position].to_vec()).find(declared).and_then(|item| item["name"].as_str())
            {
                Some(name) => Step::Item { key: "name".into(), value: name.into() },
                None => Step::Each,
            }
        }
        other => other.clone(),
    };
    FieldPath((0..path.len()).map(step).collect())
}
