//! POSTs: provider registration, and the list actions that connection secrets read.

use azure_native_catalog::{ArmId, ConnectionSource};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{Refusal, generate, reply::Reply, services::web, subscription::Subscription, types, versions};

impl Subscription {
    pub fn act(&mut self, path: &ArmId) -> Result<Reply, Refusal> {
        if let [_, _, "providers", namespace, "register"] = path.segments().collect::<Vec<_>>()[..] {
            self.settings.unregistered.retain(|other| !other.eq_ignore_ascii_case(namespace));
            return Ok(Reply::json(200, &self.provider(&path.collection().unwrap_or(path.clone()))));
        }
        let listed = path.as_str().strip_suffix("/list").and_then(|id| id.parse().ok());
        if let Some(config) = listed.filter(web::is_listed_by_post) {
            return Ok(Reply::json(200, &self.store.render(&self.find(&config)?)));
        }
        // An action may reach through a child that always exists: `authorizationRules/<name>/listKeys`.
        let mut refusal = Refusal::not_allowed("POST", path.as_str());
        for id in std::iter::successors(path.parent(), ArmId::parent) {
            if let Some(answer) = answer(&id, &path.as_str()[id.as_str().len() + 1..]) {
                match self.find(&id) {
                    Ok(_) => return Ok(Reply::json(200, &answer)),
                    Err(absent) => refusal = absent,
                }
            }
        }
        Err(refusal)
    }

    pub fn provider(&self, id: &ArmId) -> Value {
        let namespace = id.name();
        let state = if self.check_registered(namespace).is_ok() { "Registered" } else { "NotRegistered" };
        let prefix = format!("{}/", namespace.to_ascii_lowercase());
        let new_types =
            self.store.types().filter(|ty| ty.is_new()).filter_map(|ty| ty.name.strip_prefix(&prefix));
        let types: Value = new_types
            .map(|name| json!({"resourceType": name, "apiVersions": versions::OF_NEW_TYPES}))
            .collect();
        json!({"id": id, "namespace": namespace, "registrationState": state, "resourceTypes": types})
    }

    pub fn check_registered(&self, namespace: &str) -> Result<(), Refusal> {
        const CODE: &str = "MissingSubscriptionRegistration";
        if self.settings.unregistered.iter().any(|other| other.eq_ignore_ascii_case(namespace)) {
            let message = format!("The subscription is not registered to use namespace '{namespace}'.");
            return Err(Refusal::new(409, CODE, message).with_detail(CODE, namespace));
        }
        Ok(())
    }
}

/// A body with a marked secret at each path that the kind's connection details read from this action.
fn answer(id: &ArmId, asked: &str) -> Option<Value> {
    let ty = types::of(id);
    if ty.is_new() && asked == "listKeys" {
        return Some(json!({"primaryKey": generate::secret(id, asked)}));
    }
    let is_known = ty.kind.actions.iter().any(|action| action.eq_ignore_ascii_case(asked));
    let mut answer = if is_known { json!({}) } else { Value::Null };
    for detail in &ty.kind.connection {
        if let ConnectionSource::Action { action, path, base64 } = &detail.from
            && action.eq_ignore_ascii_case(asked)
        {
            let secret = generate::secret(id, &format!("{action}/{path}"));
            let slot = path.0.iter().fold(&mut answer, generate::step_into);
            *slot = if *base64 { BASE64_STANDARD.encode(secret) } else { secret }.into();
        }
    }
    (!answer.is_null()).then_some(answer)
}
