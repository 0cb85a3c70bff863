//! PUT, PATCH and DELETE.

use std::collections::BTreeSet;

use azure_native_catalog::{ArmId, ChildMode};
use http::Method;
use serde_json::{Value, json};

use crate::{
    Refusal,
    accept::{self, Omitted},
    json,
    operation::{Fate, Work},
    reply::Reply,
    route::Call,
    services::{self, refusals, traps, web},
    store::{DELETING, Resource},
    subscription::Subscription,
    types::{self, GROUP, InlineList, ResourceType},
    versions,
};

/// All that one write changes. Nothing is stored until all of it has been accepted.
#[derive(Default)]
struct Changes {
    written: Vec<Resource>,
    removed: Vec<ArmId>,
}

impl Subscription {
    pub fn write(&mut self, call: &Call, fate: Fate) -> Result<Reply, Refusal> {
        let id = &call.path;
        let body = call.body.clone().filter(Value::is_object);
        let mut body =
            body.ok_or_else(|| Refusal::new(400, "InvalidRequestContent", "The body must be an object."))?;
        if let Some(vault) = services::key_vault::of_access_policy_call(id) {
            let changed = services::key_vault::with_policies(&self.find(&vault)?, id.name(), &body)?;
            return self.put(&vault, changed, Omitted::Kept).map(|()| Reply::json(200, &body));
        }
        self.check_registered(id.namespace())?;
        self.check_parents(id)?;
        self.check_free(id)?;
        let old = self.find(id);
        check_preconditions(call, old.as_ref().ok())?;
        let work = if old.is_ok() { Work::Update } else { Work::Create };
        let (ty, is_whole) = (types::of(id), call.head.method != Method::PATCH);
        refusals::check_write(ty, old.as_ref().ok(), &body)?;
        traps::overlook(ty, old.as_ref().ok(), call, &mut body);
        if !is_whole {
            put_in_place(ty, &mut body);
        }
        let operation = (ty.name == traps::TAGS && !is_whole).then(|| body.clone());
        versions::understand(&self.store, id, ty, &call.api_version(), is_whole, &mut body);
        if let Some(patch) = operation {
            self.put(
                id,
                traps::patched_tags(&old?, &patch).ok_or_else(|| call.not_allowed())?,
                Omitted::Kept,
            )?;
        } else if !is_whole {
            self.put(id, patched(&old?, body).ok_or_else(|| call.not_allowed())?, Omitted::Kept)?;
        } else {
            self.put(id, body, if traps::keeps_secrets(ty) { Omitted::Kept } else { Omitted::Cleared })?;
        }
        self.conclude(call, work, fate)
    }

    pub fn delete(&mut self, call: &Call, fate: Fate) -> Result<Reply, Refusal> {
        if !types::of(&call.path).has_delete() {
            return Err(call.not_allowed());
        }
        let resource = match self.find(&call.path) {
            Err(refusal) if refusal.code == "ResourceNotFound" => return Ok(Reply::empty(204)),
            found => found?,
        };
        self.check_free(&call.path)?;
        check_preconditions(call, Some(&resource))?;
        refusals::check_deletion(&resource, call)?;
        services::check_deletion(&self.store, &resource)?;
        if let Some(plan) = web::plan_to_delete(&self.store, &resource, call) {
            self.store.remove(&plan);
        }
        // One that always exists has no operation until it is stored.
        if self.store.get(&call.path).is_none() {
            return Ok(Reply::empty(200));
        }
        self.conclude(call, Work::Delete, fate)
    }

    /// Stores a resource and its inline children.
    pub fn put(&mut self, id: &ArmId, body: Value, omitted: Omitted) -> Result<(), Refusal> {
        let mut changes = Changes::default();
        if web::is_config(types::of(id).name) {
            changes.written.extend(web::with_config(&self.store, id, &body));
        }
        self.prepare(id, body, omitted, &mut changes)?;
        changes.removed.iter().for_each(|id| self.store.remove(id));
        changes.written.into_iter().for_each(|resource| self.store.insert(resource));
        Ok(())
    }

    fn prepare(
        &self,
        id: &ArmId,
        mut body: Value,
        omitted: Omitted,
        changes: &mut Changes,
    ) -> Result<(), Refusal> {
        let ty = types::of(id);
        services::check_request(&self.store, id, ty, &body)?;
        let lists: Vec<_> =
            ty.inline_lists.iter().map(|list| (list, json::take(&mut body, list.field))).collect();
        changes.written.push(accept::accept(&self.store, id, ty, body, omitted)?);
        for (list, items) in lists {
            let items = match items {
                Some(Value::Array(items)) => items,
                _ if ty.is_network() && omitted == Omitted::Cleared && !traps::keeps_list(list.segment) => {
                    Vec::new()
                }
                _ => continue,
            };
            self.prepare_children(id, list, items, omitted, changes)?;
        }
        Ok(())
    }

    fn prepare_children(
        &self,
        parent: &ArmId,
        list: &InlineList,
        items: Vec<Value>,
        omitted: Omitted,
        changes: &mut Changes,
    ) -> Result<(), Refusal> {
        let mut named = BTreeSet::new();
        for mut item in items {
            let name = json::remove(&mut item, "name").unwrap_or_default();
            let id = parent.child(list.segment, name.as_str().unwrap_or_default())?;
            if named.contains(&id) {
                return Err(Refusal::new(
                    400,
                    "DuplicateResourceName",
                    format!("{name} is in the list twice."),
                ));
            }
            self.prepare(&id, if list.flat { json!({"properties": item}) } else { item }, omitted, changes)?;
            named.insert(id);
        }
        if list.field.children.as_ref().is_some_and(|children| children.mode == ChildMode::Delegated) {
            return Ok(());
        }
        for child in self.store.of_type(&list.child_type, parent.as_str(), None) {
            if !named.contains(&child.id) {
                services::check_deletion(&self.store, child)?;
                changes.removed.push(child.id.clone());
            }
        }
        Ok(())
    }

    /// Refuses a write that meets a running operation.
    fn check_free(&self, id: &ArmId) -> Result<(), Refusal> {
        let mut ancestors =
            std::iter::successors(id.parent(), ArmId::parent).filter_map(|id| self.store.get(&id));
        if let Some(group) =
            ancestors.find(|ancestor| ancestor.ty.name == GROUP && ancestor.state == DELETING)
        {
            let message = format!("The resource group {} is being deleted.", group.id.name());
            return Err(Refusal::new(409, "ResourceGroupBeingDeleted", message));
        }
        self.operations.holder(id).map_or(Ok(()), |holder| Err(services::collision(id, holder)))
    }
}

/// A service without ETags ignores the conditions.
fn check_preconditions(call: &Call, old: Option<&Resource>) -> Result<(), Refusal> {
    let etag = old.and_then(Resource::etag);
    let stale = call.header("if-match").is_some_and(|wanted| match &etag {
        Some(etag) => wanted != "*" && wanted != etag,
        None => call.head.method == Method::PUT,
    });
    let exists = call.header("if-none-match") == Some("*") && old.is_some();
    if types::of(&call.path).etag_path().is_some() && (stale || exists) {
        return Err(Refusal::new(412, "PreconditionFailed", "The resource's ETag is not the one expected."));
    }
    Ok(())
}

/// Some services' PATCH has at its top what a PUT has in `properties`.
fn put_in_place(ty: &ResourceType, patch: &mut Value) {
    for field in ty.kind.body.fields.iter().filter(|field| field.lifted == 1 && field.wire_name.is_none()) {
        if let Some(value) = json::remove(patch, &field.name) {
            *json::slot(patch, field) = value;
        }
    }
}

/// The whole body after a PATCH, which ignores what it cannot change. `None` where the type has no PATCH.
fn patched(old: &Resource, mut patch: Value) -> Option<Value> {
    let kind = old.ty.kind;
    if kind.patchable.is_empty() {
        return None;
    }
    for field in kind.body.fields.iter().filter(|field| !kind.patchable.contains(&field.name)) {
        json::take(&mut patch, field);
    }
    let mut body = Value::clone(&old.body);
    if let Some(tags) = json::remove(&mut patch, "tags") {
        body["tags"] = tags;
    }
    json::merge_patch(&mut body, patch);
    Some(body)
}
