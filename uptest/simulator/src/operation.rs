//! Long-running operations. They end when next looked at after their time, so nothing runs between requests.

use std::{
    collections::{BTreeSet, HashMap},
    time::Instant,
};

use azure_native_catalog::ArmId;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::{
    Polling, Refusal,
    reply::Reply,
    route::Call,
    store::{DELETING, Resource, SUCCEEDED, key},
    subscription::Subscription,
};

pub const STATUSES: &str = "simulatedOperations";
pub const RESULTS: &str = "simulatedOperationResults";

/// Most real polling URLs are signed, and over 2,048 characters long.
const SIGNATURE_LENGTH: usize = 2100;

/// What injected faults have decided for a write's operation.
#[derive(Default)]
pub struct Fate {
    pub held_until: Option<CancellationToken>,
    pub failure: Option<Refusal>,
    pub fails_with_200: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Create,
    Update,
    Delete,
}

struct Operation {
    resource: ArmId,
    /// Tells the resource from a later one of the same ID.
    created: Instant,
    work: Work,
    fate: Fate,
    done: bool,
}

#[derive(Default)]
pub struct Operations {
    all: Vec<Operation>,
    due: BTreeSet<(Instant, usize)>,
    /// Past their time, and held by a test.
    held: Vec<usize>,
    /// The running operation of each top-level resource and its children.
    by_family: HashMap<String, usize>,
}

impl Operations {
    fn named(&self, name: &str) -> Option<(usize, &Operation)> {
        let number = name.parse().ok()?;
        Some((number, self.all.get(number)?))
    }

    pub fn resource(&self, operation: &str) -> Option<&ArmId> {
        self.named(operation).map(|(_, operation)| &operation.resource)
    }

    /// The resource whose running operation keeps `id` from being written.
    pub fn holder(&self, id: &ArmId) -> Option<&ArmId> {
        self.by_family.get(&key(&id.family())).map(|number| &self.all[*number].resource)
    }
}

impl Subscription {
    /// Ends the operations whose time has come.
    pub fn settle(&mut self) {
        let (now, operations) = (Instant::now(), &mut self.operations);
        while let Some(&(_, number)) = operations.due.first().filter(|(due, _)| *due <= now) {
            operations.due.pop_first();
            operations.held.push(number);
        }
        let is_free = |number: &mut usize| {
            operations.all[*number].fate.held_until.as_ref().is_none_or(CancellationToken::is_cancelled)
        };
        for number in operations.held.extract_if(.., is_free).collect::<Vec<_>>() {
            self.finish(number);
        }
    }

    fn finish(&mut self, number: usize) {
        let operation = &mut self.operations.all[number];
        operation.done = true;
        let id = &operation.resource;
        self.operations.by_family.remove(&key(&id.family()));
        if self.store.get(id).is_some_and(|resource| resource.created == operation.created) {
            match (operation.work, &operation.fate.failure) {
                (_, Some(_)) => self.store.set_state(id, "Failed", false),
                (Work::Delete, None) => self.store.remove(id),
                (_, None) => self.store.set_state(id, SUCCEEDED, false),
            }
        }
    }

    /// Starts an operation on a stored resource, and gives its number.
    pub fn start(&mut self, resource: &Resource, work: Work, fate: Fate, hidden: bool) -> usize {
        let state = match work {
            Work::Create if !resource.ty.is_network() => "Creating",
            Work::Create | Work::Update => "Updating",
            Work::Delete => DELETING,
        };
        self.store.set_state(&resource.id, state, hidden);
        let (number, id) = (self.operations.all.len(), resource.id.clone());
        self.operations.by_family.insert(key(&id.family()), number);
        self.operations.due.insert((Instant::now() + self.settings.operation_time, number));
        self.operations.all.push(Operation {
            resource: id,
            created: resource.created,
            work,
            fate,
            done: false,
        });
        number
    }

    fn polling(&self, resource: &Resource, work: Work, fate: &Fate) -> Option<Polling> {
        let usual = self.settings.polling.or(resource.ty.polling(work == Work::Delete));
        if fate.fails_with_200 {
            Some(Polling::Location)
        } else if fate.held_until.is_some() || fate.failure.is_some() {
            usual.filter(|polling| *polling != Polling::Blocking).or(Some(Polling::AsyncOperation))
        } else {
            usual.filter(|_| !self.settings.operation_time.is_zero())
        }
    }

    /// Answers an accepted write, at once or with an operation. A PUT's or PATCH's body is already stored.
    pub fn conclude(&mut self, call: &Call, work: Work, fate: Fate) -> Result<Reply, Refusal> {
        let resource = self.find(&call.path)?;
        let status = if work == Work::Create { 201 } else { 200 };
        let Some(polling) = self.polling(&resource, work, &fate) else {
            if work == Work::Delete {
                self.store.remove(&resource.id);
                return Ok(Reply::empty(200));
            }
            return Ok(with_misleading_location(self.show(call, status, &resource), &resource));
        };
        let number = self.start(&resource, work, fate, work == Work::Create && polling == Polling::Location);
        let url = |collection| polling_url(call, collection, number);
        let reply = match (polling, work) {
            (Polling::Blocking, _) => {
                let reply =
                    if work == Work::Delete { Reply::empty(200) } else { self.show(call, status, &resource) };
                return Ok(Reply { delay: self.settings.operation_time, ..reply });
            }
            (Polling::Location, _) | (_, Work::Delete) => Reply::empty(202).header("location", url(RESULTS)),
            _ => with_misleading_location(self.show(call, status, &self.find(&call.path)?), &resource),
        };
        let reply = match polling {
            Polling::AsyncOperation => reply.header("azure-asyncoperation", url(STATUSES)),
            Polling::OperationLocation => reply.header("operation-location", url(STATUSES)),
            _ => reply,
        };
        Ok(reply.optional_header("retry-after", self.settings.retry_after))
    }

    pub fn poll(&self, call: &Call) -> Result<Reply, Refusal> {
        let unknown = || Refusal::new(404, "OperationNotFound", "There is no such operation.");
        let (number, operation) = self.operations.named(call.path.name()).ok_or_else(unknown)?;
        if call.query("s") != Some(signature(number)) {
            return Err(Refusal::new(403, "InvalidSignature", "The polling URL was altered."));
        }
        let status = |status: &str| json!({"name": call.path.name(), "status": status});
        let by_location = call.path.segments().nth_back(1) == Some(RESULTS);
        if !operation.done {
            let reply = if by_location {
                Reply::empty(202).header("location", polling_url(call, RESULTS, number))
            } else {
                Reply::json(200, &status("InProgress"))
            };
            return Ok(reply.optional_header("retry-after", self.settings.retry_after));
        }
        match &operation.fate.failure {
            Some(failure) if by_location && !operation.fate.fails_with_200 => Err(failure.clone()),
            Some(failure) => Ok(Reply::json(200, &json!({"status": "Failed", "error": failure.to_json()}))),
            None if !by_location => Ok(Reply::json(200, &status(SUCCEEDED))),
            None if operation.work == Work::Delete => Ok(Reply::empty(200)),
            None => Ok(self.show(call, 200, &self.find(&operation.resource)?)),
        }
    }
}

fn signature(number: usize) -> String {
    format!("{number:_>SIGNATURE_LENGTH$}")
}

fn polling_url(call: &Call, collection: &str, number: usize) -> String {
    let scope = call.path.subscription().map(|id| format!("/subscriptions/{id}")).unwrap_or_default();
    let (origin, namespace, signature) = (call.origin, call.path.namespace(), signature(number));
    format!(
        "{origin}{scope}/providers/{namespace}/{collection}/{number}?api-version=2020-01-01&s={signature}"
    )
}

/// Some services put a `Location` that is no polling URL on a 201.
fn with_misleading_location(reply: Reply, resource: &Resource) -> Reply {
    let misleads = ["microsoft.managedidentity", "microsoft.kubernetesconfiguration"];
    let location =
        (reply.status == 201 && misleads.contains(&resource.ty.namespace())).then(|| resource.id.url_path());
    reply.optional_header("location", location)
}
