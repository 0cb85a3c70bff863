//! Lists. A manifest owns a list whole, unless its items are children or a rule lets Azure add some.

use std::{
    cell::LazyCell,
    collections::{BTreeSet, HashSet},
    sync::LazyLock,
};

use azure_native_catalog::{ArmId, ChildMode, Compare, FieldPath, Format, Step, Type};
use azure_native_json::Value;

use super::{
    CONTENT, Comparer, Cursor, Known, Labelled, marks, meaning, pair_initial,
    pairing::{Keys, Likeness, Pairs},
};
use crate::{
    codec::printable,
    digest::Digest,
    tree::{Child, Finding, Form, Node},
};

fn items_of(value: Option<&Value>) -> &[Value] {
    value.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

fn item_cursor<'p, 'a>(list: &'p Cursor<'p, 'a>, label: Step, position: usize) -> Cursor<'p, 'a> {
    Cursor { position: Some(position), ..list.below(label, list.schema.item()) }
}

/// Whether others may have items in this list.
fn is_shared(list: &Cursor) -> bool {
    list.mode.has(Compare::Subset) || (list.holds_children() && !list.mode.has(Compare::Exact))
}

fn content_label(list: &Cursor, item: &Value) -> Step {
    let digest = Digest::of(Some(&printable(list.schema.item(), item)));
    Step::Item { key: CONTENT.into(), value: digest.to_string().into() }
}

struct Paired {
    keys: Option<Keys>,
    pairs: Pairs,
}

impl Paired {
    fn new(list: &Cursor, declared: &[Value], observed: &[Value]) -> Self {
        let (item, is_ours) = (list.schema.item(), !is_shared(list));
        let keys = if list.holds_children() {
            Some(Keys::name())
        } else {
            Keys::choose(list.schema, list.mode.keys, if declared.is_empty() { observed } else { declared })
        };
        let Some(keys) = keys else {
            return Self { keys, pairs: Pairs::by_content(item, declared, observed, is_ours) };
        };
        let mut pairs = Pairs::by_keys(item, &keys, declared, observed);
        if is_ours {
            pairs.add_keyless(item, &keys, declared, observed);
        }
        Self { keys: Some(keys), pairs }
    }

    fn label(&self, item: &Value) -> Option<Step> {
        self.keys.as_ref()?.label(item)
    }
}

impl Comparer<'_> {
    pub(super) fn items<'a>(&self, list: Cursor<'_, 'a>, declared: &'a [Value]) -> Node<'a> {
        let observed = items_of(list.observed);
        let has_item_rules = list.rules.iter().any(|rule| {
            rule.path.0.len() > list.path.0.len()
                && matches!(rule.compare, Compare::Appended | Compare::Ignore)
        });
        let are_scalars = declared.iter().chain(observed).all(|item| !item.is_object() && !item.is_array());
        if are_scalars && !is_shared(&list) && !list.holds_children() && !has_item_rules {
            let finding = compare_scalar_lists(&list, declared, observed);
            return list.into_leaf(finding);
        }

        let paired = Paired::new(&list, declared, observed);
        let (initial, only_initial) = pair_initial(list.schema, declared, items_of(list.initial));
        let mut parts = Vec::new();
        for (position, item) in declared.iter().enumerate() {
            // Positions shift as others come and go, so in a shared list they say nothing of whose an item is.
            let unkeyed =
                || if is_shared(&list) { content_label(&list, item) } else { Step::Index(position) };
            parts.push(self.item(Cursor {
                declared: Some(item),
                initial: initial[position],
                observed: paired.pairs.partners[position].map(|at| &observed[at]),
                ..item_cursor(&list, paired.label(item).unwrap_or_else(unkeyed), position)
            }));
        }
        let surplus = self.surplus_items(&list, &paired, &parts, &only_initial);
        parts.extend(surplus);
        let finding = own_finding(&list, &paired);
        list.into_node(finding, Form::Items, parts)
    }

    /// Azure's items that have no partner among the `declared` ones.
    fn surplus_items<'a>(
        &self,
        list: &Cursor<'_, 'a>,
        paired: &Paired,
        declared: &[Node],
        only_initial: &[&'a Value],
    ) -> Vec<Node<'a>> {
        if paired.pairs.unpaired().next().is_none() {
            return Vec::new();
        }
        let taken: BTreeSet<_> = declared.iter().filter_map(|item| item.path.0.last()).collect();
        let dropped = self.memory.steps_below(&list.path).into_iter().filter(|label| !taken.contains(label));
        let (by_content, by_key): (Vec<_>, Vec<_>) =
            dropped.partition(|label| matches!(label, Step::Item { key, .. } if key == CONTENT));
        let by_key = Labelled::new(by_key.into_iter().map(|label| (label.clone(), ())));
        let unpaired = || paired.pairs.unpaired().map(|at| &items_of(list.observed)[at]);
        let shown = LazyCell::new(|| unpaired().flat_map(marks::digests).collect::<HashSet<_>>());
        let by_content = Known::new(by_content, |label| {
            let path = list.path.join((*label).clone());
            let entries = self.memory.entries_from(&path);
            entries
                .filter_map(|(below, entry)| marks::entry(&below.0[path.0.len()..], entry.declared))
                // Azure may leave a value out.
                .filter(|mark| shown.contains(mark))
                .collect()
        });
        let (schema, initial) = (list.schema.item(), || only_initial.iter().copied());
        let keyed_initial = Labelled::new(initial().filter_map(|it| Some((paired.label(it)?, it))));
        let other_initial = initial().filter(|it| paired.label(it).is_none()).collect();
        let other_initial = Known::new(other_initial, |it| marks::declared(schema, it));
        let surplus = |position: usize| {
            let item = &items_of(list.observed)[position];
            let remembered =
                by_content.find(|| marks::digests(item), |label| self.was_item(list, label, item));
            let label = (remembered.copied().or_else(|| Some(&by_key.find(item)?.0)).cloned())
                .or_else(|| paired.label(item).filter(|label| !taken.contains(label)));
            let is_origin = |initial: &&Value| Likeness::of(schema, initial, item).lacking == 0;
            let initial = (keyed_initial.find(item).map(|(_, initial)| *initial))
                .or_else(|| other_initial.find(|| marks::observed(item), is_origin).copied());
            self.item(Cursor {
                initial,
                observed: Some(item),
                ..item_cursor(list, label.unwrap_or_else(|| content_label(list, item)), position)
            })
        };
        paired.pairs.unpaired().map(surplus).collect()
    }

    /// Whether Azure's `item` is the one that the memory has under a label of content.
    fn was_item(&self, list: &Cursor, label: &Step, item: &Value) -> bool {
        let path = list.path.join(label.clone());
        let mut scalars = self.memory.entries_from(&path).filter_map(|(below, entry)| {
            let value =
                FieldPath(below.0[path.0.len()..].to_vec()).find(item).filter(|value| !value.is_object())?;
            Some(Digest::of(Some(value)) == entry.declared)
        });
        scalars.next() == Some(true) && scalars.all(|same| same)
    }

    fn item<'a>(&self, cursor: Cursor<'_, 'a>) -> Node<'a> {
        let cursor = cursor.with_rules();
        let mut child = self.child_id(&cursor).map(|id| Child {
            managed_elsewhere: (self.managed_elsewhere)(&id),
            overruled: Vec::new(),
            id,
        });
        let failure = failure(&cursor);
        let mut node = if let Some(child) = child.as_mut().filter(|child| child.managed_elsewhere) {
            self.skipped(cursor, child)
        } else if cursor.declared.is_some() {
            self.node(cursor)
        } else {
            // A child with no name that an ID can hold could not be told from one with its own object.
            let is_nameless = cursor.is_child() && child.is_none();
            let finding = if is_nameless { Finding::Foreign } else { self.surplus_finding(&cursor) };
            cursor.into_leaf(finding)
        };
        if let Some(name) = node.parts.iter_mut().find(|part| is_respelt_name(part, child.is_some())) {
            name.finding = Finding::Grown;
        }
        node.parts.extend(failure.filter(|_| node.form == Form::Members));
        node.child = child.map(Box::new);
        node
    }

    /// A child that another object manages. It is compared only to say what of it is not sent.
    fn skipped<'a>(&self, item: Cursor<'_, 'a>, child: &mut Child) -> Node<'a> {
        if item.declared.is_none() {
            return item.into_leaf(Finding::Foreign);
        }
        let compared = self.node(item);
        compared.walk(&mut |node| {
            let differs = node.finding == Finding::Differs && node.declared.is_some();
            child.overruled.extend((differs && !is_respelt_name(node, true)).then(|| node.difference()));
            !differs
        });
        Node { finding: Finding::Foreign, form: Form::Leaf, parts: Vec::new(), ..compared }
    }

    fn surplus_finding(&self, item: &Cursor) -> Finding {
        if item.initial.is_some() || item.mode.has(Compare::Ignore) {
            Finding::Foreign
        } else if item.mode.has(Compare::Appended) {
            Finding::Appended
        } else if !item.parent.is_some_and(is_shared) {
            Finding::Differs
        } else if self.memory.knows(&item.path) {
            Finding::Removed
        } else {
            Finding::Foreign
        }
    }

    fn child_id(&self, item: &Cursor) -> Option<ArmId> {
        let list = item.parent?;
        let children = list.field?.children.as_ref()?;
        let name = item.declared.or(item.observed)?["name"].as_str()?.rsplit('/').next()?;
        match list.lineage().find(|cursor| cursor.is_child()) {
            Some(owner) => self.child_id(owner)?.child(&children.segment, name).ok(),
            None => self.id.child(&children.segment, name).ok(),
        }
    }
}

const STATE: &str = "provisioningState";

/// In lower case.
pub(crate) fn provisioning_state(child: &Value) -> Option<String> {
    child[STATE].as_str().map(str::to_ascii_lowercase)
}

/// A delegated child whose creation failed is there and looks as declared. Its state is what calls for another try.
fn failure<'a>(item: &Cursor<'_, 'a>) -> Option<Node<'a>> {
    static SUCCEEDED: LazyLock<Value> = LazyLock::new(|| "Succeeded".into());
    item.parent?.field?.children.as_ref().filter(|children| children.mode == ChildMode::Delegated)?;
    provisioning_state(item.observed?).filter(|state| state == "failed" || state == "canceled")?;
    let state = Cursor {
        declared: Some(&SUCCEEDED),
        observed: item.observed?.get(STATE),
        ..item.below(Step::Key(STATE.into()), item.schema.member(STATE))
    };
    Some(state.into_leaf(Finding::Differs))
}

/// An item's name may come back with its parents' before it, and a child's in any letter case.
fn is_respelt_name(part: &Node, is_child: bool) -> bool {
    let names = part.declared.and_then(Value::as_str).zip(part.observed.and_then(Value::as_str));
    part.finding == Finding::Differs
        && part.key() == "name"
        && names.is_some_and(|(declared, observed)| is_child || meaning::qualifies(declared, observed))
}

fn own_finding(list: &Cursor, paired: &Paired) -> Finding {
    if list.declared.is_none() {
        Finding::Open
    } else if list.holds_children()
        || list.mode.has(Compare::Unordered)
        || list.mode.has(Compare::Subset)
        || paired.pairs.is_in_order()
    {
        Finding::Same
    } else if (paired.keys.is_some() || are_named(list)) && !list.mode.has(Compare::Exact) {
        Finding::Assumed
    } else {
        Finding::Differs
    }
}

/// Items that have names are not known by their position, even where a name repeats.
fn are_named(list: &Cursor) -> bool {
    items_of(list.declared).iter().all(|item| item["name"].is_string())
}

/// Order says nothing in a list of IDs, regions, zones or an enum's values.
fn is_set(list: &Cursor) -> bool {
    let is_zones = list.field.is_some_and(|field| field.name.to_ascii_lowercase().ends_with("zones"));
    is_zones
        || matches!(
            list.schema.item().ty,
            Type::Enum { .. } | Type::Formatted(Format::ArmId | Format::Location | Format::Uuid)
        )
}

fn compare_scalar_lists(list: &Cursor, declared: &[Value], observed: &[Value]) -> Finding {
    if observed.is_empty() {
        return match list.declared {
            Some(value) if value.is_array() && list.observed == Some(value) => Finding::Same,
            Some(value) if declared.is_empty() || list.goes_without_saying(value) => Finding::Assumed,
            _ => Finding::Differs,
        };
    }
    if declared.len() != observed.len() {
        return Finding::Differs;
    }
    let item = item_cursor(list, Step::Each, 0).with_rules();
    let agree = |ours: usize, theirs: usize| {
        item.compare_scalars(&declared[ours], &observed[theirs]) != Finding::Differs
    };
    if (0..declared.len()).all(|at| agree(at, at)) {
        return Finding::Same;
    }
    let if_reordered = match list.mode.has(Compare::Unordered) {
        true => Finding::Same,
        false if is_set(list) && !list.mode.has(Compare::Exact) => Finding::Assumed,
        false => return Finding::Differs,
    };
    let mut pairs = Pairs::new(declared, observed);
    pairs.pair_matching(
        0..declared.len(),
        observed,
        |ours| marks::declared(item.schema, &declared[ours]),
        agree,
    );
    if pairs.unpaired().next().is_none() { if_reordered } else { Finding::Differs }
}
