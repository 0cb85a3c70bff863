//! Finds the one of many known things that an item of Azure's is. Azure's item may say more, and never less.

use std::collections::{BTreeSet, HashMap};

use azure_native_catalog::Step;
use azure_native_json::Value;

use super::{
    marks::{self, Mark, mix},
    pairing::answers_to,
    search::{ALL, Group, MOST_TRIED, SHORT},
};

/// Each thing lies at the end of the path of its marks, which has the rarest first.
#[derive(Default)]
struct Trie {
    edges: BTreeSet<(Group, Mark)>,
    ends: BTreeSet<(Group, usize)>,
}

impl Trie {
    fn new(things: Vec<Vec<Mark>>) -> Self {
        let mut counts: HashMap<Mark, usize> = HashMap::new();
        things.iter().flatten().for_each(|mark| *counts.entry(*mark).or_default() += 1);
        let mut trie = Self::default();
        for (at, mut marks) in things.into_iter().enumerate() {
            marks.sort_unstable_by_key(|mark| (counts[mark], *mark));
            let end = marks.into_iter().fold(ALL, |group, mark| {
                trie.edges.insert((group, mark));
                mix(group, mark)
            });
            trie.ends.insert((end, at));
        }
        trie
    }

    /// The things that have no mark but these, the fullest first.
    fn within(&self, marks: BTreeSet<Mark>) -> impl Iterator<Item = usize> {
        let (mut reached, mut next) = (vec![ALL], 0);
        while let Some(&group) = reached.get(next).filter(|_| next < marks.len() * MOST_TRIED) {
            let edges = || self.edges.range((group, 0)..=(group, Mark::MAX)).map(|(_, mark)| mark);
            if edges().nth(marks.len()).is_none() {
                reached.extend(edges().filter(|mark| marks.contains(mark)).map(|mark| mix(group, mark)));
            } else {
                let followed = marks.iter().filter(|mark| self.edges.contains(&(group, **mark)));
                reached.extend(followed.map(|mark| mix(group, mark)));
            }
            next += 1;
        }
        let ending_at = |group| self.ends.range((group, 0)..=(group, usize::MAX)).map(|(_, at)| *at);
        reached.into_iter().rev().flat_map(ending_at).take(MOST_TRIED)
    }
}

pub(crate) struct Known<T> {
    things: Vec<T>,
    trie: Option<Trie>,
}

impl<T> Known<T> {
    /// `marks` gives those that an item must have to be that thing.
    pub fn new(things: Vec<T>, marks: impl Fn(&T) -> Vec<Mark>) -> Self {
        let trie = (things.len() > SHORT).then(|| Trie::new(things.iter().map(marks).collect()));
        Self { things, trie }
    }

    /// One for which `is_it` holds. `marks` gives the item's.
    pub fn find(&self, marks: impl FnOnce() -> Vec<Mark>, is_it: impl Fn(&T) -> bool) -> Option<&T> {
        match &self.trie {
            None => self.things.iter().find(|thing| is_it(thing)),
            Some(trie) => {
                trie.within(marks().into_iter().collect()).map(|at| &self.things[at]).find(|it| is_it(it))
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
            keys.extend(if let Step::Item { key, .. } = label { Some(key.into()) } else { None });
        }
        let known = Known::new(things, |(label, _)| match label {
            Step::Item { key, value } => vec![marks::label(key, value)],
            _ => Vec::new(),
        });
        Self { known, keys }
    }

    /// The one to whose label the item answers.
    pub fn find(&self, item: &Value) -> Option<&(Step, T)> {
        self.known.find(|| marks::answering(item, &self.keys), |(label, _)| answers_to(item, label))
    }
}
