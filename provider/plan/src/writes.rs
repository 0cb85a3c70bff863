//! The requests that carry out a plan.

use std::fmt;

use azure_native_catalog::{ArmId, Deletion, FieldPath, Kind, Method};
use azure_native_contract::Fields;
use serde_json::Value;

use crate::{
    Desired, Difference, Memory, Obstacle, Plan, PlanError, Restriction, Secrets, Situation, children,
    codec::{Declared, lower},
    merge::{Merger, body_key},
    record,
    tree::Node,
};

#[derive(Clone)]
pub struct Write {
    pub method: Method,
    /// The resource's, or a delegated child's.
    pub id: ArmId,
    pub api_version: String,
    /// Holds secrets: print `redacted_body`.
    pub body: Option<Value>,
    pub redacted_body: Option<Value>,
    pub if_match: Option<String>,
    /// Why it is sent. A creation, and a retry of a failed resource, have none.
    pub changes: Vec<Difference>,
    /// The inline children, carried or delegated, that it removes.
    pub removed_children: Vec<ArmId>,
    /// To store before it is sent, and to take back only if Azure refuses it outright. What the write adds is
    /// then still removed with its declaration, though the answer is lost or the operation fails half-way.
    pub memory_on_attempt: Memory,
    /// To store once the write's operation has succeeded.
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
        let body = |secrets| fields.map(|fields| lower(&kind.body, fields, secrets)).transpose();
        Ok(Self {
            body: body(secrets)?,
            redacted_body: body(None)?,
            ..Self::bare(method, id, &kind.api_version)
        })
    }

    /// With no body and no condition.
    pub fn bare(method: Method, id: &ArmId, api_version: &str) -> Self {
        Self {
            method,
            id: id.clone(),
            api_version: api_version.to_owned(),
            body: None,
            redacted_body: None,
            if_match: None,
            changes: Vec::new(),
            removed_children: Vec::new(),
            memory_on_attempt: Memory::default(),
            memory_on_success: Memory::default(),
        }
    }
}

/// The request that deletes the resource, or resets it; `None` where Azure can do neither.
pub fn deletion(kind: &Kind, id: &ArmId, etag: Option<&str>) -> Option<Write> {
    let (method, body) = match &kind.deletion {
        Deletion::Delete => (Method::Delete, None),
        Deletion::Reset(body) => (Method::Put, Some(body.clone())),
        Deletion::Keep => return None,
    };
    Some(Write {
        redacted_body: body.clone(),
        body,
        // Some services, such as API Management, refuse a deletion that does not say which version it means.
        if_match: etag.map(|_| "*".into()),
        ..Write::bare(method, id, &kind.api_version)
    })
}

pub(crate) fn creation(desired: &Desired, declared: &Declared, root: &Node) -> Result<Write, PlanError> {
    let fields = declared.at_creation(desired.kind);
    let write = Write::new(Method::Put, desired.kind, desired.id, Some(&fields), desired.secrets)?;
    Ok(Write {
        memory_on_attempt: record::attempted_creation(root, desired.kind),
        memory_on_success: record::creation(root, desired.kind),
        ..write
    })
}

/// The resource's own write comes first: a pool cannot be of a later version than its cluster.
pub(crate) fn add_updates(
    plan: &mut Plan,
    root: &Node,
    desired: &Desired,
    situation: &Situation,
) -> Result<(), PlanError> {
    let child_writes = children::writes(plan, root, desired, situation)?;
    if !root.due().is_empty() || (situation.resend && child_writes.is_empty()) {
        let own = own_update(plan, root, desired, situation)?;
        plan.writes.extend(own);
    }
    plan.writes.extend(child_writes);
    for write in &mut plan.writes {
        write.memory_on_attempt = record::attempted_update(&plan.memory, &write.memory_on_success);
    }
    plan.differences = plan.writes.iter().flat_map(|write| write.changes.clone()).collect();
    Ok(())
}

fn own_update(
    plan: &mut Plan,
    root: &Node,
    desired: &Desired,
    situation: &Situation,
) -> Result<Option<Write>, PlanError> {
    let mut merger = Merger::default();
    let whole = merger.merged(root);
    let (method, fields, written) = if merger.withheld.is_empty() {
        (Method::Put, whole, root.parts.iter().collect())
    } else {
        let (fields, written) = patch(plan, root, desired.kind, &merger.withheld);
        if written.is_empty() {
            return Ok(None);
        }
        (Method::Patch, Some(fields.into()), written)
    };
    Ok(Some(Write {
        if_match: situation.etag.map(str::to_owned),
        changes: written.iter().flat_map(|node| node.due()).map(Node::difference).collect(),
        removed_children: written.iter().flat_map(|node| children::removed(node)).collect(),
        memory_on_success: record::update(&plan.memory, root, written, situation),
        ..Write::new(method, desired.kind, desired.id, fields.as_ref(), desired.secrets)?
    }))
}

/// Where a PUT would wipe the `withheld` secrets: the changes that PATCH can make. The others are restricted.
fn patch<'n, 'a>(
    plan: &mut Plan,
    root: &'n Node<'a>,
    kind: &Kind,
    withheld: &[FieldPath],
) -> (Fields, Vec<&'n Node<'a>>) {
    let (mut fields, mut written) = (Fields::new(), Vec::new());
    for node in root.parts.iter().filter(|node| !node.due().is_empty()) {
        let mut merger = Merger::default();
        let value = merger.patched(node);
        if merger.withheld.is_empty() && kind.patchable.iter().any(|name| name == node.key()) {
            fields.insert(body_key(node, node.key()), value);
            written.push(node);
        } else {
            plan.restricted.extend(Restriction::all(node, &Obstacle::WouldWipe(withheld.to_vec())));
        }
    }
    (fields, written)
}
