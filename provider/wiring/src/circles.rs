//! Finds values that go round in a circle: objects that each wait for the next, or fields that feed each other.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fmt,
};

use azure_native_catalog::{FieldPath, Step};
use azure_native_manifest::{ObjectName, Subject, Waiting};

use crate::{Values, template};

/// Something that values are read from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Object(ObjectName),
    Secret { namespace: String, name: String },
    ConfigMap { namespace: String, name: String },
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(object) => write!(f, "{object}"),
            Self::Secret { namespace, name } => write!(f, "Secret {namespace}/{name}"),
            Self::ConfigMap { namespace, name } => write!(f, "ConfigMap {namespace}/{name}"),
        }
    }
}

/// A field or a key; with the empty path, all that the holder has.
type Spot = (Holder, FieldPath);

/// `gives` has its value from `needs`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    gives: Spot,
    needs: Spot,
    /// It holds only until `needs` has a value. A circle is of waits alone, or has none.
    is_wait: bool,
}

/// An object's part in what may be a circle. `waiting` has its references that have no value.
pub fn links(subject: &Subject, values: &Values, waiting: &[Waiting]) -> Vec<Link> {
    let awaited = waiting.iter().filter_map(|it| it.cause.awaited().cloned().map(Holder::Object));
    let awaited: BTreeSet<_> =
        awaited.chain(values.waiting.iter().filter_map(|it| it.why.awaited())).collect();
    if awaited.is_empty() && values.flows.is_empty() {
        return Vec::new();
    }
    let (own, spec, namespace) =
        (Holder::Object(subject.object_name()), subject.spec, || subject.namespace.to_owned());
    let secret = spec
        .write_connection_secret_to_ref
        .iter()
        .map(|it| Holder::Secret { namespace: namespace(), name: it.name.clone() });
    let config_map = spec
        .write_config_map_to_ref
        .iter()
        .map(|it| Holder::ConfigMap { namespace: namespace(), name: it.name.clone() });
    let written: Vec<_> = secret.chain(config_map).collect();

    let whole = |holder: &Holder| (holder.clone(), FieldPath::default());
    let wait =
        |gives: &Holder, needs: &Holder| Link { gives: whole(gives), needs: whole(needs), is_wait: true };
    let mut links: Vec<_> = awaited.iter().map(|holder| wait(&own, holder)).collect();
    links.extend(written.iter().filter(|_| !awaited.is_empty()).map(|holder| wait(holder, &own)));

    let flow = |gives, needs| Link { gives, needs, is_wait: false };
    for (path, holder, read_at) in &values.flows {
        links.push(flow((own.clone(), path.clone()), (holder.clone(), read_at.clone())));
    }
    for output in spec.outputs.iter().filter(|output| output.action.is_none() && !values.flows.is_empty()) {
        let in_template = output.template.iter().flat_map(|text| template::observed_paths(text));
        let read = output.field_path.iter().filter_map(|path| path.parse().ok()).chain(in_template);
        // Of a template that takes all of `atProvider`, it is not known what it reads.
        for path in read.filter(|path: &FieldPath| !path.0.is_empty()) {
            let key = |holder: &Holder| (holder.clone(), FieldPath::key(&output.key));
            links.extend(written.iter().map(|holder| flow(key(holder), (own.clone(), path.clone()))));
        }
    }
    links
}

/// The links of all objects.
#[derive(Default)]
pub struct Links {
    of: BTreeMap<ObjectName, Vec<Link>>,
    /// The objects that have a link that gives to each holder.
    givers: BTreeMap<Holder, BTreeSet<ObjectName>>,
}

/// It displays as a condition's message.
#[derive(Clone, Debug, PartialEq)]
pub struct Circle {
    /// Each needs the next, and the last the first.
    spots: Vec<Spot>,
    pub is_of_waits: bool,
    pub members: BTreeSet<ObjectName>,
}

impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |(holder, path): &Spot| {
            if path.0.is_empty() { holder.to_string() } else { format!("`{path}` of {holder}") }
        };
        let words: Vec<_> = self.spots.iter().chain(self.spots.first()).map(word).collect();
        let between = if self.is_of_waits { ", which waits for " } else { ", which comes from " };
        write!(
            f,
            "values go round in a circle, so nothing is sent until one is given otherwise: {}",
            words.join(between)
        )
    }
}

/// A position and a key may name the same item.
fn overlap(one: &FieldPath, other: &FieldPath) -> bool {
    one.0.iter().zip(&other.0).all(|pair| match pair {
        (Step::Index(_), Step::Item { .. }) | (Step::Item { .. }, Step::Index(_)) => true,
        (Step::Key(one), Step::Key(other)) => one.eq_ignore_ascii_case(other),
        (one, other) => one == other,
    })
}

impl Links {
    /// Says whether they are other than before.
    pub fn put(&mut self, object: &ObjectName, links: Vec<Link>) -> bool {
        if self.of.get(object).map_or(links.is_empty(), |old| *old == links) {
            return false;
        }
        for link in self.of.remove(object).unwrap_or_default() {
            if self
                .givers
                .get_mut(&link.gives.0)
                .is_some_and(|givers| givers.remove(object) && givers.is_empty())
            {
                self.givers.remove(&link.gives.0);
            }
        }
        for link in &links {
            self.givers.entry(link.gives.0.clone()).or_default().insert(object.clone());
        }
        self.of.extend((!links.is_empty()).then(|| (object.clone(), links)));
        true
    }

    /// A shortest circle through one of the object's links.
    pub fn circle(&self, object: &ObjectName) -> Option<Circle> {
        let (object, links) = self.of.get_key_value(object)?;
        links.iter().find_map(|start| self.circle_from(object, start))
    }

    fn circle_from<'l>(&'l self, object: &'l ObjectName, start: &'l Link) -> Option<Circle> {
        // Each link that is reached, with its object and the link that needs it.
        let mut reached: BTreeMap<&Link, (&ObjectName, &Link)> = BTreeMap::new();
        let mut open = VecDeque::from([start]);
        while let Some(link) = open.pop_front() {
            let (holder, path) = &link.needs;
            let givers = self.givers.get(holder).into_iter().flatten();
            for (giver, next) in givers.flat_map(|giver| self.of[giver].iter().map(move |next| (giver, next)))
            {
                let follows =
                    next.is_wait == start.is_wait && next.gives.0 == *holder && overlap(&next.gives.1, path);
                if follows && next == start {
                    let back = std::iter::successors(Some(link), |link| {
                        reached.get(link).map(|(_, before)| *before)
                    });
                    let mut way: Vec<_> = back.collect();
                    way.reverse();
                    let others = way.iter().filter_map(|link| reached.get(link)).map(|(giver, _)| *giver);
                    return Some(Circle {
                        spots: way.iter().map(|link| link.gives.clone()).collect(),
                        is_of_waits: start.is_wait,
                        members: others.chain([object]).cloned().collect(),
                    });
                } else if follows && !reached.contains_key(next) {
                    reached.insert(next, (giver, link));
                    open.push_back(next);
                }
            }
        }
        None
    }
}
