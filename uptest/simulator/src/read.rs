//! Reads and lists.

use azure_native_catalog::{ArmId, Naming};
use serde_json::{Value, json};

use crate::{
    Lists, Refusal, accept, json,
    reply::Reply,
    route::Call,
    services::{roles, traps},
    store::{Resource, Store, key},
    subscription::Subscription,
    types::{self, GROUP},
    versions,
};

impl Subscription {
    pub fn read(&self, call: &Call) -> Result<Reply, Refusal> {
        Ok(self.show(call, 200, &self.find(&call.path)?))
    }

    pub fn show(&self, call: &Call, status: u16, resource: &Resource) -> Reply {
        let header = resource.etag().filter(|_| resource.ty.is_network());
        let body =
            versions::answer(&self.settings, resource.ty, &call.api_version(), self.store.render(resource));
        Reply::json(status, &body).optional_header("etag", header)
    }

    pub fn find(&self, id: &ArmId) -> Result<Resource, Refusal> {
        if let Some(resource) = self.store.visible(id) {
            return Ok(resource.clone());
        }
        let ty = types::of(id);
        self.check_parents(id)?;
        match ty.name {
            GROUP => Err(no_group(id)),
            _ if ty.always_exists() => Ok(accept::untouched(id, ty)),
            _ => Err(traps::absence(id, ty)),
        }
    }

    /// Fails on the outermost ancestor that is missing.
    pub fn check_parents(&self, id: &ArmId) -> Result<(), Refusal> {
        let Some(parent) = id.parent().filter(|_| self.settings.require_parents) else { return Ok(()) };
        if self.store.visible(&parent).is_some() {
            return Ok(());
        }
        self.check_parents(&parent)?;
        match types::of(&parent) {
            ty if ty.name == GROUP => Err(no_group(&parent)),
            ty if ty.is_new() && !ty.is_of_a_new_namespace() => Ok(()),
            ty if ty.has_delete() && !matches!(ty.kind.naming, Naming::Fixed(_)) => Err(Refusal::new(
                404,
                "ParentResourceNotFound",
                format!("The parent {parent} does not exist."),
            )),
            // Nobody creates a subscription, a location or a `default` service.
            _ => Ok(()),
        }
    }

    pub fn list(&self, call: &Call) -> Result<Reply, Refusal> {
        let path = &call.path;
        if self.settings.lists == Lists::Forbidden {
            return Err(Refusal::new(403, "AuthorizationFailed", format!("The client may not list {path}.")));
        }
        self.check_parents(path)?;
        if let Some(filter) = call.query("$filter").filter(|_| types::of(path).name == roles::ROLE_DEFINITION)
        {
            let tenant = self.tenant.as_ref().map(|tenant| tenant.lock());
            let stores: Vec<_> = tenant.iter().map(|tenant| &tenant.store).chain([&self.store]).collect();
            return Ok(Reply::json(200, &roles::named(path, &filter, &stores)?));
        }
        let store = self.snapshot.as_ref().unwrap_or(&self.store);
        let scope = path.parent().map(String::from).unwrap_or_default();
        let cursor = call.query("$skiptoken");
        let of_any_type = is_of_any_type(path);
        let members: Box<dyn Iterator<Item = &Resource>> = if of_any_type {
            Box::new(store.below(&scope, cursor.as_deref()).filter(|resource| is_tracked(resource)))
        } else {
            Box::new(store.of_type(types::of(path).name, &scope, cursor.as_deref()))
        };
        let mut members = members.filter(|resource| !resource.hidden);
        let page: Vec<_> = members.by_ref().take(self.settings.page_size.max(1)).collect();
        let item = |resource: &&Resource| match self.settings.lists {
            _ if of_any_type => pick(store, resource, &["id", "name", "type", "location", "tags"]),
            Lists::Abridged => abridged(store, resource),
            _ => versions::answer(&self.settings, resource.ty, &call.api_version(), store.render(resource)),
        };
        let mut answer = json!({"value": page.iter().map(item).collect::<Value>()});
        if let (Some(last), Some(_)) = (page.last(), members.next()) {
            answer["nextLink"] = next_link(call, last).into();
        }
        Ok(Reply::json(200, &answer))
    }
}

pub fn is_of_any_type(collection: &ArmId) -> bool {
    collection.arm_type().eq_ignore_ascii_case("Microsoft.Resources/resources")
}

fn no_group(id: &ArmId) -> Refusal {
    Refusal::new(404, "ResourceGroupNotFound", format!("There is no resource group {}.", id.name()))
}

/// A group's `resources` has only what has a location: no subnets, pools or role assignments.
fn is_tracked(resource: &Resource) -> bool {
    resource.ty.name != GROUP && resource.body.get("location").is_some()
}

fn pick(store: &Store, resource: &Resource, keys: &[&str]) -> Value {
    let mut body = store.render(resource);
    keys.iter().filter_map(|key| Some((*key, json::remove(&mut body, key)?))).collect()
}

fn abridged(store: &Store, resource: &Resource) -> Value {
    let mut item = pick(store, resource, &["id", "name", "type", "location"]);
    item["properties"] = json!({"provisioningState": resource.state});
    item
}

fn next_link(call: &Call, last: &Resource) -> String {
    let query = url::form_urlencoded::Serializer::new(String::new())
        .append_pair("api-version", &call.api_version())
        .append_pair("$skiptoken", &key(&last.id))
        .finish();
    format!("{}{}?{query}", call.origin, call.path.url_path())
}
