//! The first two layers, ownership and meaning: lays the manifest beside Azure's answer.

mod items;
mod known;
pub(crate) mod marks;
mod meaning;
mod members;
mod pairing;
mod rules;
mod search;

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
};

use azure_native_catalog::{ArmId, Compare, Field, FieldPath, Part, Rule, Step, Type, When};
use azure_native_json::Value;

pub(crate) use self::{
    items::provisioning_state,
    known::{Known, Labelled},
    meaning::{is_empty, same},
    pairing::{CONTENT, pair_initial},
    rules::{check_rules, glob, leniency_for},
};
pub use rules::holds;

use self::{
    pairing::Likeness,
    rules::{Mode, RuleIndex},
};
use crate::{
    Desired, Memory, Situation,
    codec::{Declared, printable},
    merge,
    schema::Schema,
    secret,
    tree::{Finding, Form, Node, Verdict},
};

pub(crate) fn tree<'a>(
    desired: &Desired<'a>,
    declared: &'a Declared,
    observed: Option<&'a Value>,
    situation: &Situation,
) -> Node<'a> {
    let root = Cursor {
        declared: Some(&declared.for_provider),
        initial: Some(&declared.init_provider),
        observed,
        read_parts: situation.parts,
        rules: desired.kind.rules.iter().chain(desired.rules).collect(),
        ..Cursor::new(FieldPath::default(), Schema::root(&desired.kind.body))
    };
    Comparer { id: desired.id, memory: situation.memory, managed_elsewhere: situation.managed_elsewhere }
        .node(root)
}

/// The tree of a resource that does not exist yet.
pub(crate) fn not_created<'a>(desired: &Desired<'a>, declared: &'a Declared) -> Node<'a> {
    let (memory, parts) = (Memory::default(), &desired.kind.behaviour.parts);
    tree(desired, declared, None, &Situation { parts, ..Situation::new(None, &memory) })
}

/// Where the comparison is: a node in the making, and the way back to the root.
struct Cursor<'p, 'a> {
    parent: Option<&'p Cursor<'p, 'a>>,
    path: FieldPath,
    /// An item's position in the manifest's list, or else in Azure's.
    position: Option<usize>,
    field: Option<&'a Field>,
    schema: Schema<'a>,
    declared: Option<&'a Value>,
    initial: Option<&'a Value>,
    observed: Option<&'a Value>,
    read_parts: &'p [Part],
    /// The rules that hold here, or lead further down.
    rules: Vec<&'a Rule>,
    /// Made when the first of its parts looks among many rules.
    rule_index: OnceCell<RuleIndex>,
    /// Whether each condition holds whose path parts from its rule's here.
    conditions: RefCell<BTreeMap<*const When, bool>>,
    mode: Mode<'a>,
}

impl<'p, 'a> Cursor<'p, 'a> {
    fn new(path: FieldPath, schema: Schema<'a>) -> Self {
        Self {
            parent: None,
            path,
            position: None,
            field: None,
            schema,
            declared: None,
            initial: None,
            observed: None,
            read_parts: &[],
            rules: Vec::new(),
            rule_index: OnceCell::new(),
            conditions: RefCell::default(),
            mode: Mode::default(),
        }
    }

    fn below(&'p self, step: Step, schema: Schema<'a>) -> Self {
        Self { parent: Some(self), read_parts: self.read_parts, ..Self::new(self.path.join(step), schema) }
    }

    /// Finds the rules, which may depend on the values.
    fn with_rules(mut self) -> Self {
        if let Some(parent) = self.parent.filter(|parent| !parent.rules.is_empty()) {
            self.rules = rules::narrow(parent, &self);
            self.mode = Mode::at(self.path.0.len(), &self.rules);
        }
        self
    }

    /// This cursor and those above it.
    fn lineage(&self) -> impl Iterator<Item = &Cursor<'p, 'a>> {
        std::iter::successors(Some(self), |cursor| cursor.parent)
    }

    fn is_secret(&self) -> bool {
        self.field.is_some_and(|field| field.secret)
    }

    fn holds_children(&self) -> bool {
        self.field.is_some_and(|field| field.children.is_some())
    }

    fn is_child(&self) -> bool {
        self.parent.is_some_and(Cursor::holds_children)
    }

    fn is_map_entry(&self) -> bool {
        self.parent.is_some_and(|parent| parent.schema.is_map())
    }

    fn is_top(&self, name: &str) -> bool {
        matches!(self.path.0.as_slice(), [Step::Key(key)] if key == name)
    }

    /// On a list, create-only is about which items it has, not about what is in them.
    fn is_fixed(&self) -> bool {
        let inside_item = |cursor: &&Cursor| std::ptr::eq(*cursor, self) || cursor.position.is_none();
        self.lineage()
            .take_while(inside_item)
            .any(|cursor| cursor.field.is_some_and(|field| field.create_only))
    }

    fn is_unreadable(&self) -> bool {
        self.lineage().any(|cursor| cursor.field.is_some_and(|field| field.write_only))
            && !self.read_parts.iter().any(|part| part.shows(&self.path))
    }

    fn compare_scalars(&self, declared: &Value, observed: &Value) -> Finding {
        let is_tag = self.parent.is_some_and(|parent| parent.is_top("tags"));
        let holder = self.parent.and_then(|parent| parent.field);
        let ty = self.field.and_then(|field| meaning::conventional_type(holder, field, declared));
        self.mode.compare((!is_tag).then_some(ty.unwrap_or(self.schema.ty)), declared, observed)
    }

    /// Whether `value` here is as good as none. A map's key counts by being there.
    fn goes_without_saying(&self, value: &Value) -> bool {
        !self.is_map_entry()
            && self.position.is_none()
            && meaning::goes_without_saying(self.field, self.schema.ty, value)
    }

    fn into_node(self, finding: Finding, form: Form, mut parts: Vec<Node<'a>>) -> Node<'a> {
        parts.shrink_to_fit();
        Node {
            fixed: self.is_fixed(),
            path: self.path.into(),
            field: self.field,
            schema: self.schema,
            declared: self.declared,
            initial: self.initial,
            observed: self.observed,
            observed_key: None,
            digest: OnceCell::new(),
            child: None,
            finding,
            verdict: Verdict::Send,
            form,
            parts,
        }
    }

    fn into_leaf(self, finding: Finding) -> Node<'a> {
        self.into_node(finding, Form::Leaf, Vec::new())
    }
}

struct Comparer<'c> {
    id: &'c ArmId,
    memory: &'c Memory,
    managed_elsewhere: &'c dyn Fn(&ArmId) -> bool,
}

impl Comparer<'_> {
    fn node<'a>(&self, cursor: Cursor<'_, 'a>) -> Node<'a> {
        let is_object =
            cursor.declared.or(cursor.observed).is_some_and(Value::is_object) && !cursor.is_secret();
        // A later rule may take back a part of an ignored object.
        let is_ignored_whole = !is_object || cursor.position.is_some();
        let node = match cursor.declared {
            _ if cursor.mode.has(Compare::Ignore) && is_ignored_whole => cursor.into_leaf(Finding::Foreign),
            None => self.undeclared(cursor),
            Some(_) if cursor.is_secret() => cursor.into_leaf(Finding::Secret),
            Some(Value::Object(_)) => self.members(cursor),
            Some(Value::Array(items))
                if !(cursor.is_unreadable() && cursor.observed.is_none_or(is_empty)) =>
            {
                self.items(cursor, items)
            }
            Some(declared) => {
                let finding = leaf_finding(&cursor, declared);
                cursor.into_leaf(finding)
            }
        };
        Node { path: self.memory.share(node.path), ..node }
    }

    /// A member that the manifest does not have, but once had, or owns under `Exact`.
    fn undeclared<'a>(&self, cursor: Cursor<'_, 'a>) -> Node<'a> {
        let remembered = self.memory.knows(&cursor.path);
        let holds_collection = cursor.holds_children() || cursor.mode.has(Compare::Subset);
        let clear = cursor.field.and_then(merge::clear_of);
        let goes_whole = cursor.initial.is_none()
            && !cursor.mode.has(Compare::Ignore)
            && remembered
            && (clear.is_some() || cursor.field.is_none());
        match cursor.observed {
            Some(Value::Array(_)) if holds_collection && !cursor.is_secret() => self.items(cursor, &[]),
            Some(Value::Object(_)) if !goes_whole && !cursor.is_secret() && !is_surplus_entry(&cursor) => {
                self.members(cursor)
            }
            _ => {
                let finding = self.undeclared_finding(&cursor, clear);
                cursor.into_leaf(finding)
            }
        }
    }

    fn undeclared_finding(&self, cursor: &Cursor, clear: Option<&Value>) -> Finding {
        let is_needed = cursor.field.is_some_and(|field| field.required)
            && cursor.parent.is_some_and(|parent| parent.declared.is_some());
        let is_cleared = |observed: &Value| {
            cursor.goes_without_saying(&printable(cursor.schema, observed))
                || clear.is_some_and(|clear| {
                    !is_empty(clear) && Likeness::of(cursor.schema, clear, observed).lacking == 0
                })
        };
        let is_hidden = cursor.is_secret() || cursor.is_unreadable();
        match cursor.observed {
            _ if cursor.initial.is_some() || is_needed || cursor.is_fixed() => Finding::Foreign,
            _ if is_hidden && self.memory.was_declared(&cursor.path) => Finding::Removed,
            Some(observed) if !cursor.is_secret() && !is_cleared(observed) => {
                if cursor.mode.has(Compare::Exact) {
                    Finding::Differs
                } else if self.memory.knows(&cursor.path) {
                    Finding::Removed
                } else {
                    Finding::Foreign
                }
            }
            _ => Finding::Foreign,
        }
    }
}

fn is_surplus_entry(cursor: &Cursor) -> bool {
    cursor.field.is_none() && cursor.mode.has(Compare::Exact)
}

fn leaf_finding(cursor: &Cursor, declared: &Value) -> Finding {
    // For anything but free text, Azure's "" is its way to say nothing.
    let says_nothing = |value: &Value| {
        value.is_null()
            || (is_empty(value)
                && value != declared
                && (cursor.is_unreadable() || *cursor.schema.ty != Type::String))
    };
    match cursor.observed.filter(|observed| !says_nothing(observed)) {
        Some(observed) if secret::is_mask(observed) && observed != declared => Finding::Unreadable,
        // What cannot change cannot be cleared either, so this leaves the choice to Azure.
        Some(observed) if declared == "" && observed != "" && cursor.is_fixed() => Finding::Grown,
        Some(observed) => cursor.compare_scalars(declared, observed),
        _ if secret::is_referred_to(cursor.schema, declared) => Finding::Secret,
        _ if cursor.is_unreadable() => Finding::Unreadable,
        _ if cursor.goes_without_saying(declared) && !cursor.mode.has(Compare::Exact) => Finding::Assumed,
        _ => Finding::Differs,
    }
}
