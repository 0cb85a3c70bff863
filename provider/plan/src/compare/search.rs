//! Finds an item in a long list by its [marks](super::marks), in a time that does not grow with the list.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::marks::{Mark, mix};

/// Up to this many items are compared one by one.
pub(super) const SHORT: usize = 64;

/// Of the items that no mark tells apart, only so many are compared.
pub(super) const MOST_TRIED: usize = 64;

/// A group of so few is not divided further.
const FEW: usize = 4;

/// The items that have some marks in common.
pub(super) type Group = u64;

pub(super) const ALL: Group = 0;

/// Of the items that have these marks and no other, in any order.
fn exactly(marks: &[Mark]) -> Group {
    marks.iter().fold(1, |sum, mark| sum.wrapping_add(*mark))
}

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
            members: marks.iter().flat_map(|(at, marks)| [(ALL, *at), (exactly(marks), *at)]).collect(),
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
        let mut group = self.narrowest(wanted, 0);
        // Items of many switches use up the room before they are told apart.
        if self.size(group) > MOST_TRIED && self.nearest(exactly(wanted), near, taken).next().is_some() {
            group = exactly(wanted);
        }
        self.nearest(group, near, taken).take(MOST_TRIED)
    }

    /// A few of those that have most of `wanted`, of those with each of its rarest marks, and of any.
    pub fn sharing(&mut self, wanted: &[Mark], near: usize, taken: &[bool]) -> BTreeSet<usize> {
        const RAREST: usize = 4;
        const OF_EACH: usize = 2;
        self.divide(ALL);
        let mut groups: Vec<_> = wanted.iter().map(|mark| mix(ALL, mark)).collect();
        groups.retain(|group| self.size(*group) > 0);
        groups.sort_by_key(|group| self.size(*group));
        groups.truncate(RAREST);
        groups.push(self.narrowest(wanted, 1));
        let mut found: BTreeSet<_> = self.nearest(ALL, near, taken).take(1).collect();
        groups.into_iter().for_each(|group| found.extend(self.nearest(group, near, taken).take(OF_EACH)));
        found
    }
}
