//! All the objects given, which is where owners, references and exported values are looked up.

use std::collections::BTreeMap;

use anyhow::Result;
use azure_native_catalog::{ArmId, Kind};
use azure_native_json::Value;
use serde::Deserialize;

use super::{exports::Exports, kinds::Matcher};
use crate::{output, peer::Object};

pub const ANNOTATIONS: &str = "serviceoperator.azure.com";

/// An owner, or the target of a reference.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Link {
    pub group: Option<String>,
    pub kind: Option<String>,
    pub name: Option<String>,
    #[serde(rename = "armId", alias = "ARMID", alias = "armID")]
    pub arm_id: Option<String>,
    #[serde(rename = "wellKnownName")]
    pub well_known_name: Option<String>,
}

impl Link {
    pub fn of(value: &Value) -> Option<Self> {
        let link = Self::deserialize(value).ok().filter(|_| value.is_object())?;
        let is_named = link.group.is_some() && link.kind.is_some() && link.name.is_some();
        (is_named || link.arm_id.is_some() || link.well_known_name.is_some()).then_some(link)
    }

    pub fn owner_of(object: &Object) -> Result<Option<Self>> {
        Option::deserialize(&object.spec()["owner"]).map_err(|error| anyhow::anyhow!("spec.owner: {error}"))
    }

    fn fits(&self, object: &Object) -> bool {
        self.group.as_ref().is_none_or(|group| *group == object.group)
            && self.kind.as_ref().is_none_or(|kind| *kind == object.kind)
    }
}

/// One of the operator's objects.
pub struct Member<'a> {
    pub object: &'a Object,
    pub kind: Result<&'static Kind, String>,
}

pub struct Estate<'a> {
    /// In the order given.
    pub members: Vec<Member<'a>>,
    by_name: BTreeMap<(&'a str, &'a str), Vec<usize>>,
    namespaces: BTreeMap<&'a str, &'a Object>,
    pub exports: Exports<'a>,
    pub matcher: Matcher,
    pub subscription: Option<&'a str>,
}

/// Without one, `kubectl` would most often use this.
pub fn namespace_of(object: &Object) -> &str {
    object.metadata.namespace.as_deref().unwrap_or("default")
}

/// The ID that the operator recorded in the cluster.
pub fn recorded_id(object: &Object) -> Option<ArmId> {
    let annotated = object.metadata.annotations.get(&format!("{ANNOTATIONS}/resource-id"));
    annotated.map(String::as_str).or(object.status()["id"].as_str())?.parse().ok()
}

impl<'a> Estate<'a> {
    pub fn new(objects: &'a [Object], subscription: Option<&'a str>) -> Self {
        let namespaces =
            objects.iter().filter(|object| object.group.is_empty() && object.kind == "Namespace");
        let mut estate = Self {
            members: Vec::new(),
            by_name: BTreeMap::new(),
            namespaces: namespaces.map(|object| (object.metadata.name.as_str(), object)).collect(),
            exports: Exports::of(objects),
            matcher: Matcher::default(),
            subscription,
        };
        objects.iter().filter(|object| !object.group.is_empty()).for_each(|object| estate.add(object));
        for index in 0..estate.members.len() {
            estate.members[index].kind = estate.matcher.choose(estate.members[index].object, &estate);
        }
        estate
    }

    /// As with `kubectl apply`, the last of an object's manifests counts.
    fn add(&mut self, object: &'a Object) {
        let namesakes = self.by_name.entry((namespace_of(object), &object.metadata.name)).or_default();
        let is_same = |other: &Object| (&other.group, &other.kind) == (&object.group, &object.kind);
        let Some(&index) = namesakes.iter().find(|index| is_same(self.members[**index].object)) else {
            namesakes.push(self.members.len());
            self.members.push(Member { object, kind: Err(String::new()) });
            return;
        };
        let earlier = std::mem::replace(&mut self.members[index].object, object);
        if earlier.spec() != object.spec() {
            output::warning(format_args!(
                "{earlier}: not carried over, since it is given again at {}",
                object.at
            ));
        }
    }

    /// The objects that a link in `from` can mean.
    pub fn targets(&self, from: &Object, link: &Link) -> Vec<&Member<'a>> {
        let namesakes = link.name.as_deref().and_then(|name| self.by_name.get(&(namespace_of(from), name)));
        let members = namesakes.into_iter().flatten().map(|index| &self.members[*index]);
        members.filter(|member| link.fits(member.object) && !std::ptr::eq(member.object, from)).collect()
    }

    /// The kind of a link's target, which need not be among the objects.
    pub fn kind_of(&self, from: &Object, link: &Link) -> Option<&'static Kind> {
        match self.targets(from, link).first() {
            Some(member) => member.kind.clone().ok(),
            None => self.matcher.likeliest(link.group.as_ref()?, link.kind.as_ref()?),
        }
    }

    /// One of the operator's annotations, which an object inherits from its namespace.
    pub fn setting(&self, object: &'a Object, name: &str) -> Option<&'a str> {
        let holders = [Some(object), self.namespaces.get(namespace_of(object)).copied()];
        let key = format!("{ANNOTATIONS}/{name}");
        holders
            .into_iter()
            .flatten()
            .find_map(|holder| holder.metadata.annotations.get(&key))
            .map(String::as_str)
    }
}
