//! The first two layers, ownership and meaning: lays the manifest beside Azure's answer.

mod items;
mod meaning;
mod members;
mod pairing;
mod rules;

use azure_native_catalog::{ArmId, Compare, Field, FieldPath, Rule, Step, Type};
use serde_json::Value;

pub(crate) use self::{
    items::provisioning_state,
    meaning::is_empty,
    pairing::{CONTENT, pair_initial},
    rules::{holds, leniency_for},
};
pub use rules::check_rules;

use self::{pairing::Likeness, rules::Mode};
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
    let root = Place {
        declared: Some(&declared.for_provider),
        initial: Some(&declared.init_provider),
        observed,
        rules: desired.kind.rules.iter().chain(desired.rules).collect(),
        ..Place::new(FieldPath::default(), Schema::root(&desired.kind.body))
    };
    Comparer { id: desired.id, memory: situation.memory, has_own_object: situation.has_own_object }.node(root)
}

/// The tree of a resource that does not exist yet.
pub(crate) fn unborn<'a>(desired: &Desired<'a>, declared: &'a Declared) -> Node<'a> {
    tree(desired, declared, None, &Situation::new(None, &Memory::default()))
}

/// Where the comparison is: a node in the making, and the way back to the root.
struct Place<'p, 'a> {
    parent: Option<&'p Place<'p, 'a>>,
    path: FieldPath,
    /// An item's position in the manifest's list, or else in Azure's.
    position: Option<usize>,
    field: Option<&'a Field>,
    schema: Schema<'a>,
    declared: Option<&'a Value>,
    initial: Option<&'a Value>,
    observed: Option<&'a Value>,
    /// The rules that hold here, or lead further down.
    rules: Vec<&'a Rule>,
    mode: Mode<'a>,
}

impl<'p, 'a> Place<'p, 'a> {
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
            rules: Vec::new(),
            mode: Mode::default(),
        }
    }

    fn below(&'p self, step: Step, schema: Schema<'a>) -> Self {
        Self { parent: Some(self), ..Self::new(self.path.join(step), schema) }
    }

    /// Finds the rules, which may depend on the values.
    fn with_rules(mut self) -> Self {
        if let Some(parent) = self.parent.filter(|parent| !parent.rules.is_empty()) {
            self.rules = rules::narrow(&parent.rules, &self);
            self.mode = Mode::at(self.path.0.len(), &self.rules);
        }
        self
    }

    /// This place and those above it.
    fn lineage(&self) -> impl Iterator<Item = &Place<'p, 'a>> {
        std::iter::successors(Some(self), |place| place.parent)
    }

    fn is_secret(&self) -> bool {
        self.field.is_some_and(|field| field.secret)
    }

    fn holds_children(&self) -> bool {
        self.field.is_some_and(|field| field.children.is_some())
    }

    fn is_child(&self) -> bool {
        self.parent.is_some_and(Place::holds_children)
    }

    fn is_map_entry(&self) -> bool {
        self.parent.is_some_and(|parent| parent.schema.is_map())
    }

    fn is_top(&self, name: &str) -> bool {
        matches!(self.path.0.as_slice(), [Step::Key(key)] if key == name)
    }

    /// On a list, create-only is about which items it has, not about what is in them.
    fn is_fixed(&self) -> bool {
        let inside_item = |place: &&Place| std::ptr::eq(*place, self) || place.position.is_none();
        self.lineage().take_while(inside_item).any(|place| place.field.is_some_and(|field| field.create_only))
    }

    fn is_unreadable(&self) -> bool {
        self.lineage().any(|place| place.field.is_some_and(|field| field.write_only))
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

    fn into_node(self, finding: Finding, form: Form, parts: Vec<Node<'a>>) -> Node<'a> {
        Node {
            fixed: self.is_fixed(),
            path: self.path,
            field: self.field,
            schema: self.schema,
            declared: self.declared,
            initial: self.initial,
            observed: self.observed,
            observed_key: None,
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
    has_own_object: &'c dyn Fn(&ArmId) -> bool,
}

impl Comparer<'_> {
    fn node<'a>(&self, place: Place<'_, 'a>) -> Node<'a> {
        let is_object = place.declared.or(place.observed).is_some_and(Value::is_object) && !place.is_secret();
        // A later rule may take back a part of an ignored object.
        let is_ignored_whole = !is_object || place.position.is_some();
        match place.declared {
            _ if place.mode.has(Compare::Ignore) && is_ignored_whole => place.into_leaf(Finding::Foreign),
            None => self.undeclared(place),
            Some(_) if place.is_secret() => place.into_leaf(Finding::Secret),
            Some(Value::Object(_)) => self.members(place),
            Some(Value::Array(items)) if !(place.is_unreadable() && place.observed.is_none_or(is_empty)) => {
                self.items(place, items)
            }
            Some(declared) => {
                let finding = leaf_finding(&place, declared);
                place.into_leaf(finding)
            }
        }
    }

    /// A member that the manifest does not have, but once had, or owns under `Exact`.
    fn undeclared<'a>(&self, place: Place<'_, 'a>) -> Node<'a> {
        let remembered = self.memory.knows(&place.path);
        let holds_collection = place.holds_children() || place.mode.has(Compare::Subset);
        let clear = place.field.and_then(merge::clear_of);
        let goes_whole = place.initial.is_none()
            && !place.mode.has(Compare::Ignore)
            && remembered
            && (clear.is_some() || place.field.is_none());
        match place.observed {
            Some(Value::Array(_)) if holds_collection && !place.is_secret() => self.items(place, &[]),
            Some(Value::Object(_)) if !goes_whole && !place.is_secret() && !is_surplus_entry(&place) => {
                self.members(place)
            }
            _ => {
                let finding = self.undeclared_finding(&place, clear);
                place.into_leaf(finding)
            }
        }
    }

    fn undeclared_finding(&self, place: &Place, clear: Option<&Value>) -> Finding {
        let is_needed = place.field.is_some_and(|field| field.required)
            && place.parent.is_some_and(|parent| parent.declared.is_some());
        let is_cleared = |observed: &Value| {
            place.goes_without_saying(&printable(place.schema, observed))
                || clear.is_some_and(|clear| {
                    !is_empty(clear) && Likeness::of(place.schema, clear, observed).lacking == 0
                })
        };
        let is_hidden = place.is_secret() || place.is_unreadable();
        match place.observed {
            _ if place.initial.is_some() || is_needed || place.is_fixed() => Finding::Foreign,
            _ if is_hidden && self.memory.was_declared(&place.path) => Finding::Removed,
            Some(observed) if !place.is_secret() && !is_cleared(observed) => {
                if place.mode.has(Compare::Exact) {
                    Finding::Differs
                } else if self.memory.knows(&place.path) {
                    Finding::Removed
                } else {
                    Finding::Foreign
                }
            }
            _ => Finding::Foreign,
        }
    }
}

fn is_surplus_entry(place: &Place) -> bool {
    place.field.is_none() && place.mode.has(Compare::Exact)
}

fn leaf_finding(place: &Place, declared: &Value) -> Finding {
    // For anything but free text, Azure's "" is its way to say nothing.
    let says_nothing = |value: &Value| {
        value.is_null()
            || (is_empty(value)
                && value != declared
                && (place.is_unreadable() || *place.schema.ty != Type::String))
    };
    match place.observed.filter(|observed| !says_nothing(observed)) {
        Some(observed) if secret::is_starred(observed) && observed != declared => Finding::Unreadable,
        // What cannot change cannot be cleared either, so this leaves the choice to Azure.
        Some(observed) if declared == "" && observed != "" && place.is_fixed() => Finding::Grown,
        Some(observed) => place.compare_scalars(declared, observed),
        _ if secret::is_referred_to(place.schema, declared) => Finding::Secret,
        _ if place.is_unreadable() => Finding::Unreadable,
        _ if place.goes_without_saying(declared) && !place.mode.has(Compare::Exact) => Finding::Assumed,
        _ => Finding::Differs,
    }
}
