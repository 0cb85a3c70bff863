//! Finds an item in a long list by its [marks](super::marks), in a time that does not grow with the list.

use std::collections::{BTreeSet, HashMap, HashSet};

use azure_native_catalog::Step;
use serde_json::Value;

use super::{
    marks::{self, Mark, mix},
    pairing::answers_to,
};

/// Up to this many items are compared one by one.
pub(super) const SHORT: usize = 64;

/// Of the items that no mark tells apart, only so many are compared.
pub(super) const MOST_TRIED: usize = 64;

/// A group of so few is not divided further.
const FEW: usize = 4;

/// The items that have some marks in common.
type Group = u64;

const ALL: Group = 0;

/// Groups are divided as searches need it, so items that differ only in a combination of values are found too.
pub(super) struct Index {
    marks: HashMap<usize, Vec<Mark>>,
    /// By group and position.
    members: BTreeSet<(Group, usize)>,
    sizes: HashMap<Group, usize>,
    divided: HashSet<Group>,
    /// How many more members dividing may add.
    room: usize,
}

impl Index {
    pub fn new(items: impl Iterator<Item = (usize, Vec<Mark>)>) -> Self {
        const ROOM_FOR_A_MARK: usize = 12;
        let marks: HashMap<_, _> = items.collect();
        Self {
            members: marks.keys().map(|at| (ALL, *at)).collect(),
            sizes: HashMap::from([(ALL, marks.len())]),
            divided: HashSet::new(),
            room: marks.values().map(Vec::len).sum::<usize>() * ROOM_FOR_A_MARK,
            marks,
        }
    }

    fn size(&self, group: Group) -> usize {
        self.sizes.get(&group).copied().unwrap_or_default()
    }

    /// Whether the group has a subgroup for each of its members' marks.
    fn divide(&mut self, group: Group) -> bool {
        if self.room > 0 && self.divided.insert(group) {
            let members: Vec<_> =
                self.members.range((group, 0)..=(group, usize::MAX)).map(|it| it.1).collect();
            for at in members {
                for part in self.marks[&at].iter().map(|mark| mix(group, mark)) {
                    *self.sizes.entry(part).or_default() += usize::from(self.members.insert((part, at)));
                    self.room = self.room.saturating_sub(1);
                }
            }
        }
        self.divided.contains(&group)
    }

    /// A mark that would leave fewer than `least` items is passed over.
    fn narrowest(&mut self, wanted: &[Mark], least: usize) -> Group {
        let mut group = ALL;
        while self.size(group) > FEW && self.divide(group) {
            let parts = wanted.iter().map(|mark| mix(group, mark)).map(|part| (self.size(part), part));
            match parts.filter(|(size, _)| *size >= least).min_by_key(|(size, _)| *size) {
                Some((size, part)) if size < self.size(group) => group = part,
                _ => break,
            }
        }
        group
    }

    /// Nearest first, and of two the later. Those that are `taken` are dropped for good.
    fn nearest(&mut self, group: Group, to: usize, taken: &[bool]) -> impl Iterator<Item = usize> {
        let (mut below, mut from) = (to, to);
        std::iter::from_fn(move || {
            loop {
                let earlier = self.members.range((group, 0)..(group, below)).next_back().map(|it| it.1);
                let later = self.members.range((group, from)..=(group, usize::MAX)).next().map(|it| it.1);
                let at = later.into_iter().chain(earlier).min_by_key(|at| at.abs_diff(to))?;
                (below, from) = (below.min(at), from.max(at + 1));
                if taken.get(at) != Some(&true) {
                    return Some(at);
                }
                self.members.remove(&(group, at));
            }
        })
    }

    /// Those that may have all of `wanted`, nearest first.
    pub fn having(&mut self, wanted: &[Mark], near: usize, taken: &[bool]) -> impl Iterator<Item = usize> {
        let group = self.narrowest(wanted, 0);
        self.nearest(group, near, taken).take(MOST_TRIED)
    }

    /// Up to `each` of those that have most of `wanted`, of those with each of its rarest marks, and of any.
    pub fn sharing(&mut self, wanted: &[Mark], near: usize, taken: &[bool], each: usize) -> BTreeSet<usize> {
        const RAREST: usize = 4;
        self.divide(ALL);
        let mut groups: Vec<_> = wanted.iter().map(|mark| mix(ALL, mark)).collect();
        groups.retain(|group| self.size(*group) > 0);
        groups.sort_by_key(|group| self.size(*group));
        groups.truncate(RAREST);
        groups.push(self.narrowest(wanted, 1));
        let mut found: BTreeSet<_> = self.nearest(ALL, near, taken).take(1).collect();
        groups.into_iter().for_each(|group| found.extend(self.nearest(group, near, taken).take(each)));
        found
    }
}

/// Things that are known, among which to find the one that an item of Azure's is.
pub(crate) struct Known<T> {
    things: Vec<T>,
    index: Option<Index>,
}

impl<T> Known<T> {
    pub fn new(things: Vec<T>, marks: impl Fn(&T) -> Vec<Mark>) -> Self {
        let index = (things.len() > SHORT).then(|| Index::new(things.iter().map(marks).enumerate()));
        Self { things, index }
    }

    /// The first for which `is_it` holds. `marks` gives the item's.
    pub fn find(&mut self, marks: impl FnOnce() -> Vec<Mark>, is_it: impl Fn(&T) -> bool) -> Option<&T> {
        match &mut self.index {
            None => self.things.iter().find(|thing| is_it(thing)),
            Some(index) => {
                let candidates = index.sharing(&marks(), 0, &[], FEW * 2);
                candidates.into_iter().map(|at| &self.things[at]).find(|thing| is_it(thing))
            }
        }
    }
}

/// Things that have an item's label.
pub(crate) struct Labelled<T> {
    known: Known<(Step, T)>,
    keys: BTreeSet<String>,
}

impl<T> Labelled<T> {
    pub fn new(things: impl Iterator<Item = (Step, T)>) -> Self {
        let (things, mut keys): (Vec<_>, _) = (things.collect(), BTreeSet::new());
        for (label, _) in things.iter().filter(|_| things.len() > SHORT) {
            keys.extend(if let Step::Item { key, .. } = label { Some(key.clone()) } else { None });
        }
        let known = Known::new(things, |(label, _)| match label {
            Step::Item { key, value } => vec![marks::label(key, value)],
            _ => Vec::new(),
        });
        Self { known, keys }
    }

    /// The one to whose label the item answers.
    pub fn find(&mut self, item: &Value) -> Option<&(Step, T)> {
        self.known.find(|| marks::answering(item, &self.keys), |(label, _)| answers_to(item, label))
    }
}
