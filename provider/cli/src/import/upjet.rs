//! `--from-upjet`: which resources provider-upjet-azure's objects stand for, and what the new objects keep of them.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use azure_native_catalog::{ArmId, PlaceRole};
use azure_native_contract::{
    ManagementPolicy, Permissions,
    annotation::{EXTERNAL_NAME, PAUSED},
};
use azure_native_json::{Value, json};
use azure_native_manifest::id_below;
use futures::{StreamExt, stream};
use serde::Deserialize;

use super::{Resource, Resources, draft::Draft, kind_of};
use crate::{
    Outcome,
    azure::{Azure, CONCURRENCY},
    output,
    peer::{self, Object},
};

const GROUPS: [&str; 2] = ["azure.upbound.io", "azure.m.upbound.io"];
/// Where the status has the ARM ID. Terraform's own is a URL for a container, a share, a queue or a vault's key.
const ID_FIELDS: [&str; 3] = ["id", "resourceManagerId", "resourceVersionlessId"];

/// Where resources are read.
pub enum Origin {
    Azure(Azure),
    File(Resources),
}

pub struct Estate {
    objects: Vec<Object>,
    /// The position of the object that stands for each resource.
    by_id: BTreeMap<ArmId, usize>,
    /// Those that are only a part of a resource, with the ID that they have.
    parts: Vec<(usize, ArmId)>,
    pub outcome: Outcome,
}

impl Estate {
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let objects = peer::read(paths, |group, _, kind| {
            let is_theirs =
                |own: &&str| group.strip_suffix(own).is_some_and(|it| it.is_empty() || it.ends_with('.'));
            GROUPS.iter().any(is_theirs) && !kind.contains("ProviderConfig") && kind != "StoreConfig"
        })?;
        ensure!(
            !objects.is_empty(),
            "there is no object of provider-upjet-azure in {}; Azure Service Operator's go to `convert`",
            peer::names_of(paths)
        );
        let mut estate =
            Self { objects, by_id: BTreeMap::new(), parts: Vec::new(), outcome: Outcome::Success };
        for index in 0..estate.objects.len() {
            if let Err(error) = estate.place(index) {
                estate.lose(index, &error);
            }
        }
        ensure!(!estate.by_id.is_empty(), "there is nothing to import in {}", peer::names_of(paths));
        Ok(estate)
    }

    fn lose(&mut self, index: usize, error: &anyhow::Error) {
        output::error(format_args!("{}: {error:#}", self.objects[index]));
        self.outcome = Outcome::Error;
    }

    fn place(&mut self, index: usize) -> Result<()> {
        let object = &self.objects[index];
        ensure!(object.metadata.deletion_timestamp.is_none(), "it is being deleted");
        let (id, writes) = (id_of(object)?, permissions(object)?.writes());
        // An association, or a setting of its own, goes by the ID of the resource that it is given.
        let given = ["forProvider", "initProvider"].iter().filter_map(|side| object.spec()[side].as_object());
        let names_itself = given.flatten().any(|(_, value)| as_id(value).is_some_and(|it| it == id));
        if names_itself || kind_of(&id).is_err() {
            self.parts.push((index, id));
            return Ok(());
        }
        match self.by_id.entry(id) {
            Entry::Vacant(entry) => _ = entry.insert(index),
            Entry::Occupied(mut entry) => {
                let is_better = writes && !permissions(&self.objects[*entry.get()])?.writes();
                let other = if is_better { entry.insert(index) } else { index };
                let (other, kept) = (&self.objects[other], &self.objects[*entry.get()]);
                output::warning(format_args!(
                    "{other}: left out, since it stands for the same resource as {kept}"
                ));
            }
        }
        Ok(())
    }

    pub async fn resources(&mut self, origin: Origin) -> Resources {
        let wanted: Vec<_> = self.by_id.iter().map(|(id, index)| (id.clone(), *index)).collect();
        let answers: Vec<Result<Resource>> = match origin {
            Origin::File(mut all) => (wanted.iter())
                .map(|(id, _)| all.remove(id).with_context(|| format!("--from-json does not hold {id}")))
                .collect(),
            Origin::Azure(azure) => {
                let reads = stream::iter(&wanted).map(|(id, _)| Resource::read(&azure, id, None));
                reads.buffered(CONCURRENCY).collect().await
            }
        };
        let (mut resources, mut taken) = (Resources::new(), BTreeSet::new());
        for ((id, index), answer) in wanted.into_iter().zip(answers) {
            let mut resource = match answer {
                Ok(resource) => resource,
                Err(error) => {
                    self.lose(index, &error);
                    continue;
                }
            };
            // Several of Terraform's kinds can be one here, as Linux and Windows machines are.
            let object = &self.objects[index];
            let (kind, mut name) = (&resource.located.kind.name, object.metadata.name.clone());
            if !taken.insert((kind, object.metadata.namespace.clone(), name.clone())) {
                name = super::names::hashed(&name, &id);
                output::warning(format_args!(
                    "{object}: it becomes {name}, since another {} has its name",
                    kind.kind
                ));
            }
            resource.name = Some(name);
            resources.insert(id, resource);
        }
        for (index, id) in std::mem::take(&mut self.parts) {
            match self.holder(&id, &resources) {
                Ok(holder) => {
                    output::note(format_args!("{}: here it is a part of {holder}", self.objects[index]))
                }
                Err(error) => self.lose(index, &error),
            }
        }
        resources
    }

    /// The imported resource whose fields hold the part that has this ID.
    fn holder(&self, id: &ArmId, resources: &Resources) -> Result<String> {
        let is_in_parent = |parent: &&Resource| mentions(&parent.body, id.name());
        let holder = resources.get(id).or_else(|| resources.get(&id.parent()?).filter(is_in_parent));
        let Some(Resource { located, name, .. }) = holder else {
            kind_of(id)?;
            bail!("here it is a part of {id}, which is not among the objects; import that by its ID");
        };
        Ok(format!("{} {}", located.kind.name.kind, name.as_deref().unwrap_or_default()))
    }

    /// What the flags have put in the draft wins, but for a namespace that the old object has.
    pub fn bequeath(&self, draft: &mut Draft) {
        let object = &self.objects[self.by_id[draft.id]];
        let mut metadata = object.metadata.without_annotations_of(&["crossplane.io", "upjet.crossplane.io"]);
        let drafted = &draft.manifest["metadata"];
        metadata.name.clone_from(&draft.name);
        metadata.namespace = metadata.namespace.or_else(|| drafted["namespace"].as_str().map(String::from));
        let external_name = drafted["annotations"][EXTERNAL_NAME].as_str();
        metadata.annotations.extend(external_name.map(|name| (EXTERNAL_NAME.into(), name.into())));
        draft.manifest["metadata"] = json!(metadata);

        let (old, spec) = (object.spec(), &mut draft.manifest["spec"]);
        if let (None, Some(name)) = (spec.get("providerConfigRef"), old["providerConfigRef"]["name"].as_str())
        {
            let kind = old["providerConfigRef"]["kind"].as_str().unwrap_or("ClusterProviderConfig");
            spec["providerConfigRef"] = json!({"kind": kind, "name": name});
        }
        let allowed = permissions(object).map(policies).unwrap_or(vec![ManagementPolicy::Observe]);
        if spec["managementPolicies"] == json!(["*"]) && allowed != ManagementPolicy::all() {
            spec["managementPolicies"] = json!(allowed);
            output::note(format_args!(
                "{object}: it may do no more than before: {}",
                spec["managementPolicies"]
            ));
        }
        let secret = &old["writeConnectionSecretToRef"];
        if let Some(name) = secret["name"].as_str() {
            spec["writeConnectionSecretToRef"] = json!({"name": name});
            let keys: BTreeSet<_> = draft.kind.connection.iter().map(|detail| detail.key.as_str()).collect();
            let keys = if keys.is_empty() { "none".into() } else { Vec::from_iter(keys).join(", ") };
            output::note(format_args!("{object}: the keys of the Secret {name} are now: {keys}"));
            if let Some(was) =
                secret["namespace"].as_str().filter(|it| Some(*it) != metadata.namespace.as_deref())
            {
                output::warning(format_args!(
                    "{object}: the Secret {name} is in {was}, and is now written in the new object's own namespace"
                ));
            }
        }
        let initial = old["initProvider"].as_object().into_iter().flatten().map(|(key, _)| key.as_str());
        let initial = Vec::from_iter(initial).join(", ");
        if !initial.is_empty() {
            output::warning(format_args!(
                "{object}: spec.initProvider is not carried over, so what it set only at creation ({initial}) is now \
                 held at its present value; if something else changes that, trim it from the manifest"
            ));
        }
        let mut secrets = BTreeSet::new();
        ["forProvider", "initProvider"].iter().for_each(|side| secret_refs(&old[side], &mut secrets));
        if !secrets.is_empty() {
            output::warning(format_args!(
                "{object}: {} not carried over; `explain {}` shows the fields to declare them in",
                Vec::from_iter(secrets).join(", "),
                draft.kind.name,
            ));
        }
    }
}

fn as_id(value: &Value) -> Option<ArmId> {
    value.as_str()?.parse().ok()
}

fn id_of(object: &Object) -> Result<ArmId> {
    let observed = &object.status()["atProvider"];
    let annotated = object.metadata.annotations.get(EXTERNAL_NAME).map(String::as_str);
    let mut texts = ID_FIELDS.iter().filter_map(|field| observed[field].as_str()).chain(annotated);
    let Some(text) = texts.find(|text| text.starts_with('/')) else {
        return Err(match observed["id"].as_str() {
            Some(id) => anyhow!("{id} is not a resource of ARM, so no kind stands for it"),
            None => anyhow!(
                "it has no status.atProvider.id; give the objects as the cluster has them, once they are Ready: \
                 kubectl get managed -A -o yaml"
            ),
        });
    };
    // Terraform joins two IDs, or an ID and the name of what extends it, with a bar.
    let (first, second) = text.split_once('|').unwrap_or((text, "/"));
    let id: ArmId = first.parse()?;
    let extension = (azure_native_kinds::all().iter())
        .filter(|entry| !second.starts_with('/') && object.group.split('.').next() == Some(entry.group))
        .filter(|entry| object.kind.ends_with(entry.kind))
        .map(|entry| entry.load())
        .filter(|kind| kind.place.iter().any(|place| place.role == PlaceRole::Scope))
        .find_map(|kind| id_below(kind, &id, second).filter(|it| it.arm_type() != id.arm_type()));
    Ok(extension.unwrap_or(id))
}

fn permissions(object: &Object) -> Result<Permissions> {
    let given = Option::<Vec<ManagementPolicy>>::deserialize(&object.spec()["managementPolicies"]);
    let given = given.context("spec.managementPolicies")?.unwrap_or_else(ManagementPolicy::all);
    let is_paused = object.metadata.annotations.get(PAUSED).is_some_and(|value| value == "true");
    let mut permissions = Permissions::of(if is_paused { &[ManagementPolicy::Observe] } else { &given })?;
    permissions.delete &= object.spec()["deletionPolicy"] != "Orphan";
    Ok(permissions)
}

fn policies(allowed: Permissions) -> Vec<ManagementPolicy> {
    use ManagementPolicy::{Create, Delete, Observe, Update};
    if allowed.create && allowed.update && allowed.delete {
        return ManagementPolicy::all();
    }
    let each =
        [(Observe, true), (Create, allowed.create), (Update, allowed.update), (Delete, allowed.delete)];
    each.into_iter().filter_map(|(policy, is_allowed)| is_allowed.then_some(policy)).collect()
}

fn mentions(value: &Value, name: &str) -> bool {
    match value {
        Value::String(text) => text.eq_ignore_ascii_case(name),
        Value::Array(items) => items.iter().any(|item| mentions(item, name)),
        Value::Object(members) => members.values().any(|member| mentions(member, name)),
        _ => false,
    }
}

fn secret_refs<'a>(value: &'a Value, found: &mut BTreeSet<&'a str>) {
    value.as_array().into_iter().flatten().for_each(|item| secret_refs(item, found));
    for (key, member) in value.as_object().into_iter().flatten() {
        found.extend(key.ends_with("SecretRef").then_some(key.as_str()));
        secret_refs(member, found);
    }
}
