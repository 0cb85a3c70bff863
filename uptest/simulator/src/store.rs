//! A subscription's resources, indexed so that no request reads them all.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::Bound,
    sync::Arc,
    time::Instant,
};

use azure_native_catalog::ArmId;
use serde_json::Value;

use crate::{
    Change, Event, json, padding, services,
    types::{InlineList, ResourceType},
};

pub const SUCCEEDED: &str = "Succeeded";
pub const DELETING: &str = "Deleting";

#[derive(Clone)]
pub struct Resource {
    /// As it was spelled at creation.
    pub id: ArmId,
    pub ty: &'static ResourceType,
    /// Without state, ETag, secrets or inline children.
    pub body: Arc<Value>,
    /// What no read returns, by path.
    pub secrets: BTreeMap<String, Value>,
    pub state: &'static str,
    /// Being created, and not yet shown to reads.
    pub hidden: bool,
    pub created: Instant,
    pub version: u64,
}

impl Resource {
    pub fn etag(&self) -> Option<String> {
        let weak = if self.ty.is_network() { "W/" } else { "" };
        self.ty.etag_path().map(|_| format!("{weak}\"00000000-0000-4000-8000-{:012x}\"", self.version))
    }
}

#[derive(Clone, Default)]
pub struct Store {
    /// All keys are IDs in lower case.
    resources: BTreeMap<String, Resource>,
    by_type: HashMap<&'static str, BTreeSet<String>>,
    /// Who holds each claim; see [`services::claims`].
    claims: HashMap<String, BTreeSet<String>>,
    /// The claims that outlast their resource, as a soft-deleted vault's name does.
    pub tombstones: BTreeSet<String>,
    last_version: u64,
    pub history: Vec<Change>,
    pub keep_history: bool,
    pub answer_size: Option<fn(&str) -> usize>,
}

pub fn key(id: &ArmId) -> String {
    id.as_str().to_ascii_lowercase()
}

/// The keys below `scope` and after `cursor`. `0` is the character after `/`.
fn below(scope: &str, cursor: Option<&str>) -> (Bound<String>, Bound<String>) {
    let scope = scope.to_ascii_lowercase();
    let start = format!("{scope}/");
    let cursor = cursor.filter(|cursor| cursor.starts_with(&start)).map(str::to_owned);
    (Bound::Excluded(cursor.unwrap_or(start)), Bound::Excluded(format!("{scope}0")))
}

impl Store {
    pub fn get(&self, id: &ArmId) -> Option<&Resource> {
        self.resources.get(&key(id))
    }

    pub fn visible(&self, id: &ArmId) -> Option<&Resource> {
        self.get(id).filter(|resource| !resource.hidden)
    }

    pub fn below<'a>(
        &'a self,
        scope: &str,
        cursor: Option<&str>,
    ) -> impl Iterator<Item = &'a Resource> + use<'a> {
        self.resources.range(below(scope, cursor)).map(|(_, resource)| resource)
    }

    pub fn of_type<'a>(
        &'a self,
        type_name: &str,
        scope: &str,
        cursor: Option<&str>,
    ) -> impl Iterator<Item = &'a Resource> + use<'a> {
        let keys = self.by_type.get(type_name).map(|keys| keys.range(below(scope, cursor)));
        keys.into_iter().flatten().map(|key| &self.resources[key])
    }

    /// The types that have a resource.
    pub fn types(&self) -> impl Iterator<Item = &'static ResourceType> {
        self.by_type.values().filter_map(|keys| Some(self.resources[keys.first()?].ty))
    }

    pub fn claimants<'a>(&'a self, claim: &str) -> impl Iterator<Item = &'a Resource> + use<'a> {
        self.claims.get(claim).into_iter().flatten().map(|key| &self.resources[key])
    }

    pub fn insert(&mut self, resource: Resource) {
        let (key, id) = (key(&resource.id), resource.id.clone());
        match self.take(&key) {
            None => self.note(&resource, Event::Created),
            Some(old) if old.body != resource.body => self.note(&resource, Event::Updated),
            Some(_) => {}
        }
        self.by_type.entry(resource.ty.name).or_default().insert(key.clone());
        for claim in services::claims(&resource) {
            self.claims.entry(claim).or_default().insert(key.clone());
        }
        self.resources.insert(key, resource);
        self.renew_etag(&id);
    }

    /// Removes a resource and all that is below it.
    pub fn remove(&mut self, id: &ArmId) {
        let mut keys: Vec<_> = self.below(id.as_str(), None).map(|resource| key(&resource.id)).collect();
        keys.reverse();
        keys.push(key(id));
        for key in keys {
            if let Some(resource) = self.take(&key) {
                self.tombstones.extend(services::tombstone(&resource));
                self.note(&resource, Event::Deleted);
            }
        }
        self.renew_etag(id);
    }

    pub fn set_state(&mut self, id: &ArmId, state: &'static str, hidden: bool) {
        if let Some(resource) = self.resources.get_mut(&key(id)) {
            (resource.state, resource.hidden) = (state, hidden);
            self.renew_etag(id);
        }
    }

    fn take(&mut self, key: &str) -> Option<Resource> {
        let resource = self.resources.remove(key)?;
        self.by_type.entry(resource.ty.name).or_default().remove(key);
        for claim in services::claims(&resource) {
            self.claims.entry(claim).or_default().remove(key);
        }
        Some(resource)
    }

    /// A child's change is its parent's too.
    fn renew_etag(&mut self, id: &ArmId) {
        self.last_version += 1;
        for id in [id, &id.family()] {
            if let Some(resource) = self.resources.get_mut(&key(id)) {
                resource.version = self.last_version;
            }
        }
    }

    fn note(&mut self, resource: &Resource, event: Event) {
        if self.keep_history {
            let (id, body) = (resource.id.to_string(), resource.body.clone());
            self.history.push(Change { id, event, body, at: Instant::now() });
        }
    }

    /// The body that a read answers.
    pub fn render(&self, resource: &Resource) -> Value {
        let mut body = Value::clone(&resource.body);
        if let Some(size) = self.answer_size {
            padding::pad(&resource.ty.kind.body, &mut body, size(resource.ty.name));
        }
        match resource.ty.kind.body.field("provisioningState") {
            Some(field) => *json::slot(&mut body, field) = resource.state.into(),
            None if resource.state == SUCCEEDED => {}
            None => {
                *json::entry(json::entry(&mut body, "properties"), "provisioningState") =
                    resource.state.into()
            }
        }
        if let Some(path) = resource.ty.etag_path() {
            *path.iter().copied().fold(&mut body, json::entry) = resource.etag().into();
        }
        services::traps::show(self, resource, &mut body);
        for list in &resource.ty.inline_lists {
            let children = self.of_type(&list.child_type, resource.id.as_str(), None);
            let items = children.filter(|child| !child.hidden).map(|child| self.render_inline(list, child));
            *json::slot(&mut body, list.field) = items.collect();
        }
        body
    }

    fn render_inline(&self, list: &InlineList, child: &Resource) -> Value {
        let mut item = self.render(child);
        if list.flat
            && let Some(mut properties) = json::remove(&mut item, "properties")
        {
            *json::entry(&mut properties, "name") = child.id.name().into();
            return properties;
        }
        item
    }
}
