//! Which of Azure's items is which of the manifest's.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

use azure_native_catalog::{FieldPath, Step, Type};
use azure_native_json::Value;

use super::{
    marks::{self, Mark},
    meaning,
    search::{Index, SHORT},
};
use crate::schema::Schema;

/// Stands for the key in the label of an item that has none, and is known by the digest of its content.
pub(crate) const CONTENT: &str = "#";

/// Stands for the key in the label of a scalar item.
const ITSELF: &str = "value";

/// The paths that tell a list's items apart. Scalars have the one empty path.
pub(super) struct Keys(Vec<FieldPath>);

impl Keys {
    pub fn name() -> Self {
        Self(vec![FieldPath::key("name")])
    }

    /// The first of the rule's keys, the catalog's, `name` and `id` that tells these items apart.
    pub fn choose(schema: Schema, of_rule: &[FieldPath], items: &[Value]) -> Option<Self> {
        let itself = [FieldPath::default()];
        let usual = [[FieldPath::key("name")], [FieldPath::key("id")]];
        let candidates = [of_rule, schema.list_keys(), &usual[0], &usual[1], &itself];
        candidates.into_iter().find_map(|candidate| {
            // A label cannot hold a key that itself needs brackets.
            let keys = Self(candidate.iter().filter(|key| !key.to_string().contains('[')).cloned().collect());
            let distinct: BTreeSet<_> = items.iter().filter_map(|item| keys.label(item)).collect();
            (distinct.len() == items.len()).then_some(keys)
        })
    }

    /// The keys that `item` has, with their values.
    fn given<'k>(&'k self, item: &'k Value) -> impl Iterator<Item = (&'k FieldPath, &'k Value)> {
        self.0.iter().filter_map(|key| Some((key, scalar_at(key, item)?)))
    }

    /// `[name=web]`, or `[kind,name=a,web]`.
    pub fn label(&self, item: &Value) -> Option<Step> {
        let name = |key: &FieldPath| if key.0.is_empty() { ITSELF.to_owned() } else { key.to_string() };
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let (keys, values): (Vec<_>, Vec<_>) =
            self.given(item).map(|(key, value)| (name(key), plain(value))).unzip();
        (!keys.is_empty()).then(|| Step::Item { key: keys.join(",").into(), value: values.join(",").into() })
    }

    fn agree(&self, schema: Schema, declared: &Value, observed: &Value) -> bool {
        self.given(declared).all(|(key, declared)| {
            let Some(observed) = key.find(observed) else { return false };
            let names = declared
                .as_str()
                .zip(observed.as_str())
                .filter(|_| matches!(&key.0[..], [Step::Key(key)] if key == "name"));
            is_alike(schema.at(key).ty, declared, observed)
                || names.is_some_and(|(name, path)| meaning::qualifies(name, path))
        })
    }
}

fn scalar_at<'a>(key: &FieldPath, item: &'a Value) -> Option<&'a Value> {
    key.find(item).filter(|value| !value.is_object() && !value.is_array() && !value.is_null())
}

/// Whether `item` is the one that the label names.
pub(super) fn answers_to(item: &Value, label: &Step) -> bool {
    let Step::Item { key, value } = label else { return false };
    value_in_label(item, key).is_some_and(|own| is_alike(&Type::Any, &value.as_str().into(), &own.into()))
}

/// What the item's label would have for a label's `key`.
pub(super) fn value_in_label(item: &Value, key: &str) -> Option<String> {
    let paths = if item.is_object() {
        key.split(',').map(str::parse).collect()
    } else {
        Ok(vec![FieldPath::default()])
    };
    if let Step::Item { value, .. } = Keys(paths.ok()?).label(item)? { Some(value.into()) } else { None }
}

pub(super) fn is_alike(ty: &Type, declared: &Value, observed: &Value) -> bool {
    meaning::same(ty, declared, observed) || meaning::same_ignoring_case(declared, observed)
}

/// Whether Azure can have this member's value and not show it.
pub(super) fn may_go_unsaid(holder: Schema, key: &str, value: &Value) -> bool {
    let field = holder.field(key);
    field.is_some_and(|field| field.write_only)
        || meaning::goes_without_saying(field, holder.member(key).ty, value)
}

/// How many of a declared value's scalars Azure's value has, and how many it lacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    shared: usize,
    pub lacking: usize,
}

impl Likeness {
    pub fn of(schema: Schema, declared: &Value, observed: &Value) -> Self {
        let mut likeness = Self::default();
        likeness.count(schema, declared, observed);
        likeness
    }

    fn count(&mut self, schema: Schema, declared: &Value, observed: &Value) {
        match declared {
            Value::Object(members) => {
                for (key, value) in members.iter().filter(|(key, _)| schema.secret_field(key).is_none()) {
                    if !(observed[key].is_null() && may_go_unsaid(schema, key, value)) {
                        self.count(schema.member(key), value, &observed[key]);
                    }
                }
            }
            Value::Array(items) => {
                items
                    .iter()
                    .enumerate()
                    .for_each(|(index, item)| self.count(schema.item(), item, &observed[index]));
            }
            _ if is_alike(schema.ty, declared, observed) => self.shared += 1,
            _ => self.lacking += 1,
        }
    }
}

/// For each declared item, the position of its partner among Azure's.
pub(super) struct Pairs {
    pub partners: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl Pairs {
    pub fn new(declared: &[Value], observed: &[Value]) -> Self {
        Self { partners: vec![None; declared.len()], taken: vec![false; observed.len()] }
    }

    /// The positions of Azure's items that have no partner.
    pub fn unpaired(&self) -> impl Iterator<Item = usize> {
        (0..self.taken.len()).filter(|at| !self.taken[*at])
    }

    pub fn is_in_order(&self) -> bool {
        self.partners.iter().flatten().is_sorted()
    }

    fn join(&mut self, ours: usize, theirs: Option<usize>) {
        if let Some(theirs) = theirs.filter(|theirs| self.taken.get(*theirs) == Some(&false)) {
            (self.partners[ours], self.taken[theirs]) = (Some(theirs), true);
        }
    }

    /// Ties go to the nearest.
    fn pair_with_best(
        &mut self,
        ours: usize,
        candidates: impl IntoIterator<Item = usize>,
        score: impl Fn(usize, usize) -> Option<usize>,
    ) {
        let scored = (candidates.into_iter().filter(|theirs| !self.taken[*theirs]))
            .filter_map(|theirs| Some((score(ours, theirs)?, Reverse(ours.abs_diff(theirs)), theirs)));
        self.join(ours, scored.max().map(|(.., theirs)| theirs));
    }

    /// Where too many are left to compare each with each: the marks of each single item, and an index of `free`.
    fn search(
        &self,
        free: &[usize],
        observed: &[Value],
        marks_of: impl Fn(usize) -> Vec<Mark>,
    ) -> Option<(HashMap<usize, Vec<Mark>>, Index)> {
        let singles = || (0..self.partners.len()).filter(|at| self.partners[*at].is_none());
        if singles().count() * free.len() <= SHORT * SHORT {
            return None;
        }
        let wanted: HashMap<_, _> = singles().map(|ours| (ours, marks_of(ours))).collect();
        let in_use: HashSet<_> = wanted.values().flatten().collect();
        let marked = |at: &usize| {
            (*at, marks::observed(&observed[*at]).into_iter().filter(|mark| in_use.contains(mark)).collect())
        };
        let index = Index::new(free.iter().map(marked));
        Some((wanted, index))
    }

    /// Gives each single item, in the order given, the nearest free one that matches, and so has its marks.
    pub fn pair_matching(
        &mut self,
        order: impl IntoIterator<Item = usize>,
        observed: &[Value],
        marks_of: impl Fn(usize) -> Vec<Mark>,
        matches: impl Fn(usize, usize) -> bool,
    ) {
        let (order, free): (Vec<_>, Vec<_>) = (order.into_iter().collect(), self.unpaired().collect());
        if let Some((wanted, mut index)) = self.search(&free, observed, marks_of) {
            for (&ours, wanted) in order.iter().filter_map(|ours| wanted.get_key_value(ours)) {
                let found = index.having(wanted, ours, &self.taken).find(|theirs| matches(ours, *theirs));
                self.join(ours, found);
            }
        }
        // After a search too, since a rule can match what has other marks.
        let singles: Vec<_> = order.into_iter().filter(|ours| self.partners[*ours].is_none()).collect();
        let free: Vec<_> = self.unpaired().collect();
        if singles.len() * free.len() <= SHORT * SHORT {
            for ours in singles {
                self.pair_with_best(ours, free.iter().copied(), |ours, theirs| {
                    matches(ours, theirs).then_some(0)
                });
            }
        }
    }

    /// Gives each single item the best of `free`. In a long list, that is of the few that share most with it.
    fn pair_similar(
        &mut self,
        item: Schema,
        [declared, observed]: [&[Value]; 2],
        free: &[usize],
        score: impl Fn(usize, usize) -> Option<usize>,
    ) {
        let mut search = self.search(free, observed, |ours| marks::declared(item, &declared[ours]));
        for ours in 0..declared.len() {
            match &mut search {
                _ if self.partners[ours].is_some() => {}
                Some((wanted, index)) => {
                    self.pair_with_best(ours, index.sharing(&wanted[&ours], ours, &self.taken), &score);
                }
                None => self.pair_with_best(ours, free.iter().copied(), &score),
            }
        }
    }

    pub fn by_keys(item: Schema, keys: &Keys, declared: &[Value], observed: &[Value]) -> Self {
        let mut pairs = Self::new(declared, observed);
        let positions: HashMap<_, _> = observed
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(at, item)| Some((keys.label(item)?, at)))
            .collect();
        for (ours, item) in declared.iter().enumerate() {
            pairs.join(ours, keys.label(item).and_then(|label| positions.get(&label).copied()));
        }
        pairs.pair_matching(
            0..declared.len(),
            observed,
            |ours| keys.given(&declared[ours]).filter_map(|(key, value)| marks::key(key, value)).collect(),
            |ours, theirs| keys.agree(item, &declared[ours], &observed[theirs]),
        );
        pairs
    }

    /// Some services do not return an item's key: pairs those items that match in all else.
    pub fn add_keyless(&mut self, item: Schema, keys: &Keys, declared: &[Value], observed: &[Value]) {
        let keyless: Vec<_> = self.unpaired().filter(|at| keys.label(&observed[*at]).is_none()).collect();
        self.pair_similar(item, [declared, observed], &keyless, |ours, theirs| {
            let likeness = Likeness::of(item, &declared[ours], &observed[theirs]);
            (likeness.lacking <= keys.given(&declared[ours]).count()).then_some(likeness.shared)
        });
    }

    /// Pairs the items that match. If all of Azure's items are `ours`, pairs the rest too, as edited ones.
    pub fn by_content(item: Schema, declared: &[Value], observed: &[Value], ours: bool) -> Self {
        let mut pairs = Self::new(declared, observed);
        let likeness = |ours: usize, theirs: usize| Likeness::of(item, &declared[ours], &observed[theirs]);
        let same_length = declared.len() == observed.len();
        if same_length && (0..declared.len()).all(|at| likeness(at, at).lacking == 0) {
            (0..declared.len()).for_each(|at| pairs.join(at, Some(at)));
            return pairs;
        }
        // An item that says little would match the partner of one that says more.
        let mut fullest_first: Vec<_> = (0..declared.len()).collect();
        fullest_first
            .sort_by_cached_key(|at| Reverse(Likeness::of(item, &declared[*at], &declared[*at]).shared));
        let marks_of = |ours: usize| marks::declared(item, &declared[ours]);
        pairs.pair_matching(fullest_first, observed, marks_of, |ours, theirs| {
            likeness(ours, theirs).lacking == 0
        });
        if ours {
            let free: Vec<_> = pairs.unpaired().collect();
            pairs.pair_similar(item, [declared, observed], &free, |ours, theirs| {
                let Likeness { shared, lacking } = likeness(ours, theirs);
                (shared >= lacking || (same_length && ours == theirs)).then_some(shared)
            });
        }
        pairs
    }
}

/// Whether each declared item is matched by one of Azure's, which may match several.
pub(super) fn are_all_among(declared: &[Value], observed: &[Value]) -> bool {
    let matches = |item: &Value, at: usize| Likeness::of(Schema::ANY, item, &observed[at]).lacking == 0;
    if observed.len() <= SHORT {
        return declared.iter().all(|item| (0..observed.len()).any(|at| matches(item, at)));
    }
    let mut index = Index::new(observed.iter().map(marks::observed).enumerate());
    (declared.iter().enumerate()).all(|(near, item)| {
        index.having(&marks::declared(Schema::ANY, item), near, &[]).any(|at| matches(item, at))
    })
}

/// For each of `forProvider`'s items its partner in `initProvider`, by key or else by position; and the items left over.
pub(crate) fn pair_initial<'a>(
    list: Schema,
    declared: &[Value],
    initial: &'a [Value],
) -> (Vec<Option<&'a Value>>, Vec<&'a Value>) {
    if initial.is_empty() {
        return (vec![None; declared.len()], Vec::new());
    }
    let keys = Keys::choose(list, &[], declared)
        .filter(|keys| initial.iter().all(|item| keys.label(item).is_some()));
    let mut pairs = Pairs::new(declared, initial);
    match keys {
        Some(keys) => pairs = Pairs::by_keys(list.item(), &keys, declared, initial),
        None => (0..declared.len()).for_each(|at| pairs.join(at, Some(at))),
    }
    (
        pairs.partners.iter().map(|at| initial.get((*at)?)).collect(),
        pairs.unpaired().map(|at| &initial[at]).collect(),
    )
}
