//! The requests that carry out a plan.

mod deletion;
mod entries;
mod rejections;
mod stages;
mod update;

use std::{borrow::Cow, fmt};

use azure_native_catalog::{ArmId, FieldPath, Kind, Method, QueryParameter, QueryValue};
use azure_native_json::{Fields, Value, json};

pub use self::{
    deletion::{Remains, deletion},
    rejections::{Rejections, Subject},
};
use crate::{
    Desired, Difference, Memory, Plan, PlanError, Secrets, Situation, children,
    codec::{Declared, has_secret, lower},
    record,
    schema::Schema,
    tree::Node,
};

#[derive(Clone)]
pub struct Write {
    pub method: Method,
    /// The resource's, or a delegated child's.
    pub id: ArmId,
    pub api_version: String,
    /// Beside `api-version`.
    pub query: Vec<(String, String)>,
    /// The header in which it must name the tenant.
    pub tenant_header: Option<String>,
    /// May hold secrets: print [`Self::redacted_body`].
    pub body: Option<Value>,
    pub redacted_body: Option<Value>,
    pub if_match: Option<String>,
    /// Why it is sent. A creation, and a retry of a failed resource, have none.
    pub changes: Vec<Difference>,
    /// The same for [`Rejections`]; none in a child's write.
    pub subjects: Vec<Subject>,
    /// The inline children, carried or delegated, that it removes.
    pub removed_children: Vec<ArmId>,
    /// To store before it is sent, and to take back only if Azure refuses it outright. What the write adds is
    /// then still removed with its declaration, though the answer is lost or the operation fails half-way.
    pub memory_on_attempt: Memory,
    /// To store once the write's operation has succeeded. Go by the two memories of a plan's first write only:
    /// a later one is planned anew before it is sent, and may have none.
    pub memory_on_success: Memory,
}

impl fmt::Debug for Write {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method, self.id)?;
        self.redacted_body.iter().try_for_each(|body| write!(f, " {body}"))
    }
}

impl Write {
    /// An unconditional write of the lifted `fields`.
    pub(crate) fn new(
        method: Method,
        kind: &Kind,
        id: &ArmId,
        fields: Option<&Value>,
        secrets: Option<&Secrets>,
    ) -> Result<Self, PlanError> {
        let fields = fields.map(|fields| without_refused_values(kind, fields));
        let lowered = |secrets| fields.as_ref().map(|fields| lower(&kind.body, fields, secrets)).transpose();
        let is_secret = secrets.is_some() && fields.iter().any(|it| has_secret(Schema::root(&kind.body), it));
        let body = lowered(secrets)?;
        let mut write = Self {
            redacted_body: if is_secret { lowered(None)? } else { body.clone() },
            body,
            ..Self::bare(method, id, &kind.api_version)
        };
        let behaviour = &kind.behaviour;
        write.tenant_header.clone_from(&behaviour.tenant_header);
        if method == Method::Put && behaviour.needs_name {
            write.add_to_body("name", &id.name().into());
        }
        if method == Method::Put && behaviour.needs_properties {
            write.add_to_body("properties", &json!({}));
        }
        for body in write.bodies().filter(|_| method == Method::Patch && behaviour.flat_patch) {
            if let Some(Value::Object(properties)) = body.remove("properties") {
                body.extend(properties);
            }
        }
        Ok(write)
    }

    fn bodies(&mut self) -> impl Iterator<Item = &mut Fields> {
        self.body.iter_mut().chain(&mut self.redacted_body).filter_map(Value::as_object_mut)
    }

    /// Unless the body has the key.
    fn add_to_body(&mut self, key: &str, value: &Value) {
        for body in self.bodies() {
            body.get_or_insert_with(key, || value.clone());
        }
    }

    /// With no body and no condition.
    pub fn bare(method: Method, id: &ArmId, api_version: &str) -> Self {
        Self {
            method,
            id: id.clone(),
            api_version: api_version.to_owned(),
            query: Vec::new(),
            tenant_header: None,
            body: None,
            redacted_body: None,
            if_match: None,
            changes: Vec::new(),
            subjects: Vec::new(),
            removed_children: Vec::new(),
            memory_on_attempt: Memory::default(),
            memory_on_success: Memory::default(),
        }
    }
}

fn without_refused_values<'f>(kind: &Kind, fields: &'f Value) -> Cow<'f, Value> {
    let mut fields = Cow::Borrowed(fields);
    for (key, refused) in &kind.behaviour.never_sent {
        if fields.get(key) == Some(refused) {
            fields.to_mut().as_object_mut().map(|members| members.remove(key));
        }
    }
    fields
}

/// Of several parameters with one name, the first that applies. `observed` is lifted.
fn query<'q>(
    parameters: impl Iterator<Item = &'q QueryParameter>,
    observed: &Value,
) -> Vec<(String, String)> {
    let mut query: Vec<(String, String)> = Vec::new();
    for parameter in parameters.filter(|it| it.when.iter().all(|test| test.holds(observed))) {
        let value = match &parameter.value {
            QueryValue::Literal(text) => Some(text.as_str()),
            QueryValue::Observed { observed: path } => path.find(observed).and_then(Value::as_str),
        };
        if query.iter().all(|(name, _)| *name != parameter.name) {
            query.extend(value.map(|value| (parameter.name.clone(), value.to_owned())));
        }
    }
    query
}

pub(crate) fn creation(desired: &Desired, declared: &Declared, root: &Node) -> Result<Write, PlanError> {
    let (kind, mut fields) = (desired.kind, declared.at_creation(desired.kind));
    if let Some(action) = &kind.behaviour.created_by {
        return Ok(Write::bare(Method::Post, &desired.id.join(action)?, &kind.api_version));
    }
    let id = match &kind.behaviour.entry_calls {
        Some(calls) => entries::call(desired.id, &calls.add)?,
        None => desired.id.clone(),
    };
    refuse_if_absent(kind, &fields)?;
    let mut memories = [record::attempted_creation(root, kind), record::creation(root, kind)];
    // The next plan finds these new, and sends them. No later write has what only `initProvider` does.
    for key in kind.behaviour.after_creation.iter().filter(|key| declared.for_provider.get(key).is_some()) {
        fields.as_object_mut().map(|members| members.remove(key));
        memories.iter_mut().for_each(|memory| memory.forget(&FieldPath::key(key)));
    }
    let [memory_on_attempt, memory_on_success] = memories;
    Ok(Write {
        memory_on_attempt,
        memory_on_success,
        ..Write::new(Method::Put, kind, &id, Some(&fields), desired.secrets)?
    })
}

/// A resource that reads as absent would be created again and again.
fn refuse_if_absent(kind: &Kind, fields: &Value) -> Result<(), PlanError> {
    match kind.behaviour.absent_when.iter().find(|test| test.holds(fields)) {
        Some(test) => Err(PlanError::Field {
            path: test.path.clone(),
            problem: "it needs a value, since Azure shows no such resource without one".into(),
        }),
        None => Ok(()),
    }
}

/// The resource's own writes come first: a pool cannot be of a later version than its cluster.
pub(crate) fn add_updates(
    plan: &mut Plan,
    root: &Node,
    desired: &Desired,
    situation: &Situation,
) -> Result<(), PlanError> {
    let child_writes = children::writes(plan, root, desired, situation)?;
    let own = match &desired.kind.behaviour.entry_calls {
        Some(calls) => entries::writes(plan, root, calls, desired, situation)?,
        None if !root.due().is_empty() || (situation.resend && child_writes.is_empty()) => {
            update::writes(plan, root, desired, situation)?
        }
        None => Vec::new(),
    };
    let yields = own.first().zip(situation.rejections).is_some_and(|(first, it)| it.lets_others_pass(first));
    let in_order = if yields { [child_writes, own] } else { [own, child_writes] };
    plan.writes = in_order.into_iter().flatten().collect();
    if let Some(write) = plan.writes.first_mut() {
        write.memory_on_attempt = record::attempted_update(&plan.memory, &write.memory_on_success);
    }
    plan.differences = plan.writes.iter().flat_map(|write| &write.changes).cloned().collect();
    Ok(())
}
