//! `--observed`: a file that stands in for Azure.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, bail, ensure};
use azure_native_catalog::{ArmId, ChildMode, Part};
use azure_native_json::Value;
use azure_native_manifest::{locate, locate_as};
use azure_native_plan::Shape;

use super::{load::Manifest, witness::Remote};
use crate::{
    bodies::{self, Body},
    output,
};

/// Stands in an ID when nothing says which subscription is meant.
const SOME_SUBSCRIPTION: &str = "00000000-0000-0000-0000-000000000000";

/// A body as text, which is far smaller.
struct Kept {
    origin: String,
    text: Box<str>,
}

impl Kept {
    fn of(origin: &str, value: &Value) -> Self {
        Self { origin: origin.to_owned(), text: value.to_string().into() }
    }

    fn value(&self) -> Value {
        serde_json::from_str(&self.text).expect("it was written from a value that had been read")
    }
}

pub struct Recording {
    /// The file's resources, and the children that they carry whole.
    by_id: BTreeMap<ArmId, Kept>,
    /// Their IDs, by type and name in lower case.
    by_name: BTreeMap<(String, String), Vec<ArmId>>,
    /// A file of one resource is about the one manifest, whatever their names.
    only: Option<(Option<ArmId>, Kept)>,
    subscription: String,
}

impl Recording {
    pub fn read(path: &Path, manifests: &[Manifest]) -> Result<Self> {
        let bodies = bodies::read(path)?;
        let subscription = bodies.iter().find_map(|body| body.id.as_ref()?.subscription());
        let subscription = subscription.unwrap_or(SOME_SUBSCRIPTION).to_owned();
        let only = bodies.first().filter(|_| bodies.len() == 1 && manifests.len() == 1);
        let only = only.map(|body| (body.id.clone(), Kept::of(&body.origin, &body.value)));
        if let Some(body) = bodies.iter().find(|body| body.id.is_none() && only.is_none()) {
            bail!("{} has no `id`, so it cannot be paired with a manifest", body.origin);
        }
        // A child's own body comes later, and so wins.
        let mut by_id: BTreeMap<_, _> = bodies.iter().flat_map(carried_children).collect();
        by_id.extend(
            bodies.into_iter().filter_map(|body| Some((body.id?, Kept::of(&body.origin, &body.value)))),
        );
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for id in by_id.keys() {
            by_name.entry(folded(&id.arm_type(), id.name())).or_default().push(id.clone());
        }
        Ok(Self { by_id, by_name, only, subscription })
    }

    pub fn subscription(&self) -> &str {
        &self.subscription
    }

    pub fn get(&self, manifest: &Manifest, shape: &Shape, id: &ArmId) -> Result<Remote> {
        let only = self.only.as_ref().map(|(id, kept)| (id.as_ref(), kept));
        let Some((own_id, kept)) = self.by_id.get(id).map(|kept| (Some(id), kept)).or(only) else {
            return Ok(if self.by_id.is_empty() { Remote::Absent } else { Remote::NotGiven });
        };
        let body = Body { origin: kept.origin.clone(), id: own_id.cloned(), value: kept.value() };
        if let Some(other) = body.id.as_ref().filter(|other| *other != id) {
            let (found, wanted) = (other.arm_type(), manifest.arm_type());
            ensure!(found.eq_ignore_ascii_case(wanted), "{} holds a {found}, not a {wanted}", body.origin);
            output::warning(format_args!("{} holds {other}, and the manifest stands for {id}", body.origin));
        }
        body.ensure_arm_form(shape.kind())?;
        let etag = body.value["etag"].as_str().map(str::to_owned);
        Ok(Remote::Exists(azure_native_arm::Resource { body: body.value, etag }.into()))
    }

    pub fn part(&self, id: &ArmId, part: &Part) -> Option<Value> {
        let at = id.join(part.at.strip_suffix("/list").unwrap_or(&part.at)).ok()?;
        self.by_id.get(&at).map(Kept::value)
    }

    /// For a manifest whose place is a reference to an object that was not given: the one resource that fits.
    pub fn guess_id(&self, manifest: &Manifest) -> Option<ArmId> {
        let subject = manifest.subject();
        let name = subject.external_name.unwrap_or(subject.name);
        let is_of_kind = |id: &&ArmId| match manifest.kind.is_generic() {
            true => id.arm_type().eq_ignore_ascii_case(manifest.arm_type()),
            false => locate_as(manifest.kind, id).is_some(),
        };
        let namesakes = self.by_name.get(&folded(manifest.arm_type(), name)).into_iter().flatten();
        let mut fitting: Vec<_> = namesakes.filter(is_of_kind).take(2).collect();
        if fitting.is_empty() && self.only.is_some() {
            fitting.extend(self.by_id.keys().filter(is_of_kind));
        }
        if let [id] = fitting[..] { Some(id.clone()) } else { None }
    }
}

fn folded(arm_type: &str, name: &str) -> (String, String) {
    (arm_type.to_ascii_lowercase(), name.to_ascii_lowercase())
}

fn carried_children(parent: &Body) -> Vec<(ArmId, Kept)> {
    let Some((id, located)) = parent.id.as_ref().and_then(|id| Some((id, locate(id)?))) else {
        return Vec::new();
    };
    let mut children = Vec::new();
    for field in &located.kind.body.fields {
        let Some(inline) = field.children.as_ref().filter(|inline| inline.mode == ChildMode::Carried) else {
            continue;
        };
        let items = field.wire_path().fold(&parent.value, |value, key| &value[key]);
        children.extend(items.as_array().into_iter().flatten().filter_map(|item| {
            Some((id.child(&inline.segment, item["name"].as_str()?).ok()?, Kept::of(&parent.origin, item)))
        }));
    }
    children
}
