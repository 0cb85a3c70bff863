//! Inline children: naming those that are left alone, and writing the delegated ones through their own API.

use azure_native_catalog::{ArmId, Field, InlineChildren, Kind, Object, When};
use azure_native_json::Value;

use crate::{
    Desired, Method, Obstacle, Plan, PlanError, Restriction, Situation, Write,
    codec::wire_name,
    compare::{holds, provisioning_state},
    merge::Merger,
    record,
    schema::Schema,
    shape::is_added,
    tree::{Child, Finding, Node, Verdict},
};

/// Names the children that the manifest's writes leave alone.
pub(crate) fn report(plan: &mut Plan, root: &Node) {
    root.walk(&mut |node| {
        let Some(child) = &node.child else { return true };
        let name = || format!("{}/{}", child.id.segments().nth_back(1).unwrap_or_default(), child.id.name());
        if child.managed_elsewhere {
            plan.skipped_children.extend(node.declared.map(|_| name()));
            let overruled = child.overruled.iter().cloned();
            plan.restricted.extend(
                overruled.map(|difference| Restriction { difference, obstacle: Obstacle::ManagedElsewhere }),
            );
        } else if node.finding == Finding::Foreign && node.declared.or(node.initial).is_none() {
            plan.undeclared_children.push(name());
        }
        true
    });
}

/// The children that a write of `node` takes out, or tries again to take out.
pub(crate) fn removed(node: &Node) -> Vec<ArmId> {
    let mut ids = Vec::new();
    node.walk(&mut |node| {
        let is_sent = node.verdict != Verdict::Keep && node.delegation().is_none();
        ids.extend(
            node.child.iter().filter(|_| is_sent && node.declared.is_none()).map(|child| child.id.clone()),
        );
        is_sent
    });
    ids
}

pub(crate) fn writes(
    plan: &mut Plan,
    root: &Node,
    desired: &Desired,
    situation: &Situation,
) -> Result<Vec<Write>, PlanError> {
    let mut lists = Vec::new();
    root.walk(&mut |node| {
        lists.extend(node.delegation().map(|children| (node, children)));
        node.delegation().is_none()
    });
    let mut writes = Vec::new();
    for (list, children) in lists {
        let merger = Merger::new(&desired.kind.behaviour, root, situation.resend);
        let changes = allowed_changes(plan, list, children, &merger);
        if changes.is_empty() {
            continue;
        }
        let kind =
            (desired.catalog)(&children.kind).ok_or_else(|| PlanError::NoChildKind(children.kind.clone()))?;
        let kind = &as_child(list.schema.item(), kind, &desired.kind.api_version);
        for change in changes {
            let method = if change.stage == Stage::Delete { Method::Delete } else { Method::Put };
            let memory =
                writes.is_empty().then(|| record::update(&plan.memory, list, [change.item], situation));
            let fields = change.after.as_ref().map(|item| fields_of(kind, item));
            writes.push(Write {
                if_match: change.item.observed.and_then(etag),
                changes: change.item.due().into_iter().map(Node::difference).collect(),
                removed_children: removed(change.item),
                memory_on_success: memory.unwrap_or_default(),
                ..Write::new(method, kind, &change.child.id, fields.as_ref(), desired.secrets)?
            });
        }
    }
    Ok(writes)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Create,
    Update,
    Delete,
}

struct Change<'n> {
    item: &'n Node<'n>,
    child: &'n Child,
    stage: Stage,
    after: Option<Value>,
}

/// In order: creations, updates, deletions. Within each, those that leave a child of the kind that the parent
/// must always have come first, and none may take the last such child away.
fn allowed_changes<'n>(
    plan: &mut Plan,
    list: &'n Node<'n>,
    children: &InlineChildren,
    merger: &Merger,
) -> Vec<Change<'n>> {
    let mut changes: Vec<_> =
        list.parts.iter().filter_map(|item| change(plan, item, merger.clone())).collect();
    let is_vital = |item: Option<&Value>| {
        children.keep_one.as_ref().zip(item).is_some_and(|(when, item)| satisfies(when, item))
    };
    changes.sort_by_key(|change| (change.stage, !is_vital(change.after.as_ref())));

    let satisfies_keep_one = |item: &Node| {
        is_vital(item.observed)
            && item.observed.and_then(provisioning_state).is_none_or(|state| state == "succeeded")
    };
    let mut satisfying = list.parts.iter().filter(|item| satisfies_keep_one(item)).count();
    changes.retain(|change| {
        let stays = is_vital(change.after.as_ref());
        let left = satisfying + usize::from(stays) - usize::from(satisfies_keep_one(change.item));
        if let Some(when) = children.keep_one.as_ref().filter(|_| left == 0 && is_vital(change.item.observed))
        {
            plan.restricted.extend(Restriction::all(change.item, &Obstacle::LastOfItsKind(when.clone())));
            return false;
        }
        satisfying = left;
        true
    });
    changes
}

fn change<'n>(plan: &mut Plan, item: &'n Node<'n>, mut merger: Merger) -> Option<Change<'n>> {
    let child = item.child.as_ref().filter(|_| item.verdict != Verdict::Keep)?;
    if item.due().is_empty() {
        return None;
    }
    let after = merger.merged(item);
    if !merger.withheld.is_empty() {
        plan.restricted.extend(Restriction::all(item, &Obstacle::would_wipe(&merger.withheld)));
        return None;
    }
    let stage = match (item.observed, &after) {
        (None, _) => Stage::Create,
        (_, Some(_)) => Stage::Update,
        (_, None) => Stage::Delete,
    };
    Some(Change { item, child, stage, after })
}

fn satisfies(when: &When, item: &Value) -> bool {
    holds(when, when.path.find(item))
}

fn etag(item: &Value) -> Option<String> {
    let (_, etag) = item.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case("etag"))?;
    etag.as_str().map(str::to_owned)
}

/// The child at its parent's API version: the item's fields, each as deep in `properties` as the child has it.
fn as_child(item: Schema, child: &Kind, api_version: &str) -> Kind {
    let placed = |field: &Field| {
        let name = wire_name(field);
        let own =
            child.body.writable_fields().filter(|own| wire_name(own) == name).map(|own| own.lifted).max();
        let lifted = own.or_else(|| is_added(field).then(|| field.lifted.max(1)))?;
        (name != "name" && !name.eq_ignore_ascii_case("etag")).then(|| Field { lifted, ..field.clone() })
    };
    let fields = item.object.iter().flat_map(|object| &object.fields).filter_map(placed).collect();
    Kind {
        api_version: api_version.to_owned(),
        body: Object { fields, ..Object::default() },
        ..child.clone()
    }
}

fn fields_of(kind: &Kind, item: &Value) -> Value {
    let members = item.as_object().into_iter().flatten();
    let known = members.filter(|(key, _)| Schema::root(&kind.body).field_given_as(key).is_some());
    known.map(|(key, value)| (key, value.clone())).collect()
}
