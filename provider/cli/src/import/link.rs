//! Replaces the values that other imported resources supply with references to them.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use azure_native_catalog::{ArmId, Field, FieldPath, Kind, KindName, PlaceRole, ReferenceShape};
use azure_native_contract::{Fields, Reference};
use azure_native_json::{Value, json};

use super::{Resources, draft::Draft};

struct Node {
    kind: &'static Kind,
    name: String,
    namespace: Option<String>,
    at_provider: Value,
    /// The nodes that it refers to.
    needs: BTreeSet<usize>,
    needed_by: BTreeSet<usize>,
}

struct Linker<'a> {
    nodes: Vec<Node>,
    by_id: BTreeMap<&'a ArmId, usize>,
    /// For a kind and a path in its `atProvider`, the first node that has each text there.
    by_value: BTreeMap<(KindName, FieldPath), HashMap<String, usize>>,
}

/// No link closes a circle, in which every object would wait for the next. Places go first: they never do.
pub fn link(drafts: &mut [Draft], resources: &Resources) {
    let node = |draft: &Draft| Node {
        kind: draft.kind,
        name: draft.name.clone(),
        namespace: draft.manifest["metadata"]["namespace"].as_str().map(String::from),
        at_provider: azure_native_plan::at_provider(draft.kind, &resources[draft.id].body).into(),
        needs: BTreeSet::new(),
        needed_by: BTreeSet::new(),
    };
    let by_id = drafts.iter().enumerate().map(|(index, draft)| (draft.id, index)).collect();
    let mut linker = Linker { nodes: drafts.iter().map(node).collect(), by_id, by_value: BTreeMap::new() };
    for (index, draft) in drafts.iter_mut().enumerate() {
        if let Some(fields) = draft.manifest["spec"]["forProvider"].as_object_mut() {
            linker.place(index, draft.id, fields);
        }
    }
    for (index, draft) in drafts.iter_mut().enumerate() {
        let id = draft.id;
        draft.visit(|object, fields, _| {
            for field in object.writable_fields() {
                make_relative(id, ".", field, fields);
                linker.field(index, field, fields);
                if let Some(parent) = id.parent().filter(|_| id.family() != *id) {
                    make_relative(&parent, "..", field, fields);
                }
            }
        });
    }
}

/// A load balancer's rule names its probe as `./probes/tcp`, and a child names a sibling that has no manifest by `../`.
fn make_relative(base: &ArmId, dots: &str, field: &Field, fields: &mut Fields) {
    let holds_id = field.name == "id" || field.reference_shape() == Some(ReferenceShape::One);
    if let Some(value) = fields.get_mut(&field.name).filter(|_| holds_id)
        && let Some(id) = value.as_str().and_then(|text| text.parse().ok()).filter(|id| base.contains(id))
    {
        *value = format!("{dots}{}", &id.as_str()[base.as_str().len()..]).into();
    }
}

impl Linker<'_> {
    fn place(&mut self, from: usize, id: &ArmId, fields: &mut Fields) {
        let places = &self.nodes[from].kind.place;
        for place in places {
            if place.role != PlaceRole::ResourceGroup {
                self.field(from, &place.field, fields);
                continue;
            }
            let group =
                std::iter::successors(id.parent(), ArmId::parent).find(|above| above.segments().count() == 4);
            let target = group.and_then(|group| self.by_id.get(&group).copied());
            if target.is_some_and(|target| self.refer(from, &[target], &place.field, fields)) {
                // The group supplies it.
                fields.remove("subscriptionId");
            }
        }
    }

    /// A literal would win over references, so a list is linked whole or not at all.
    fn field(&mut self, from: usize, field: &Field, fields: &mut Fields) {
        let texts: Option<Vec<&str>> = match fields.get(&field.name).filter(|_| field.reference.is_some()) {
            Some(Value::String(text)) => Some(vec![text]),
            Some(Value::Array(items)) => items.iter().map(Value::as_str).collect(),
            Some(Value::Object(entries)) => {
                entries.iter().map(|(id, value)| (*value == json!({})).then_some(id.as_str())).collect()
            }
            _ => None,
        };
        let targets: Option<Vec<_>> =
            texts.and_then(|texts| texts.iter().map(|text| self.supplier(field, text)).collect());
        if let Some(targets) = targets.filter(|targets| !targets.is_empty()) {
            self.refer(from, &targets, field, fields);
        }
    }

    fn supplier(&mut self, field: &Field, text: &str) -> Option<usize> {
        let target = field.reference.as_ref()?;
        let Some(path) = &target.field_path else {
            return self.by_id.get(&text.parse::<ArmId>().ok()?).copied();
        };
        let of_kind = |kind: &KindName| {
            let index = || {
                let nodes = self.nodes.iter().enumerate().rev().filter(|(_, node)| node.kind.name == *kind);
                nodes
                    .filter_map(|(at, node)| Some((path.find(&node.at_provider)?.as_str()?.into(), at)))
                    .collect()
            };
            self.by_value.entry((kind.clone(), path.clone())).or_insert_with(index).get(text).copied()
        };
        target.kinds.iter().filter_map(of_kind).min()
    }

    /// Whether it did.
    fn refer(&mut self, from: usize, targets: &[usize], field: &Field, fields: &mut Fields) -> bool {
        let own = &self.nodes[from].namespace;
        // An object without a namespace may be applied in any.
        let is_in_reach = |target: &usize| own.is_none() || self.nodes[*target].namespace.is_some();
        let can_refer = targets.iter().all(is_in_reach) && !self.leads_to(targets, from);
        let Some(key) = field.ref_name().filter(|_| can_refer) else { return false };
        let references: Vec<_> =
            targets.iter().map(|target| self.reference(field, &self.nodes[*target], own)).collect();
        let is_one = field.reference_shape() == Some(ReferenceShape::One);
        fields.insert(key, if is_one { json!(references[0]) } else { json!(references) });
        fields.remove(&field.name);
        self.nodes[from].needs.extend(targets);
        targets.iter().for_each(|target| _ = self.nodes[*target].needed_by.insert(from));
        true
    }

    fn reference(&self, field: &Field, target: &Node, own_namespace: &Option<String>) -> Reference {
        let kind = &target.kind.name;
        let usual = field.reference.as_ref().map_or(&[][..], |usual| &usual.kinds);
        let is_implied = usual == std::slice::from_ref(kind);
        Reference {
            api_version: (!is_implied).then(|| kind.group_version()),
            kind: (!is_implied).then(|| kind.kind.clone()),
            namespace: target.namespace.clone().filter(|_| target.namespace != *own_namespace),
            ..Reference::named(&target.name)
        }
    }

    /// Searches from both ends in turn, so that it costs only as much as the smaller side.
    fn leads_to(&self, starts: &[usize], goal: usize) -> bool {
        let ends: BTreeSet<_> = starts.iter().copied().collect();
        let own = BTreeSet::from([goal]);
        let (ahead, behind) =
            (self.reach(&ends, |node| &node.needs), self.reach(&own, |node| &node.needed_by));
        ahead.zip(behind).any(|(ahead, behind)| ahead == goal || ends.contains(&behind))
    }

    /// `starts`, and all that `edges` lead to from them, one edge at a time.
    fn reach<'s>(
        &'s self,
        starts: &'s BTreeSet<usize>,
        edges: fn(&Node) -> &BTreeSet<usize>,
    ) -> impl Iterator<Item = usize> {
        let (mut open, mut seen) = (VecDeque::from([starts.iter()]), BTreeSet::new());
        std::iter::from_fn(move || {
            loop {
                let Some(&node) = open.front_mut()?.next() else {
                    open.pop_front();
                    continue;
                };
                open.extend(seen.insert(node).then(|| edges(&self.nodes[node]).iter()));
                return Some(node);
            }
        })
    }
}
