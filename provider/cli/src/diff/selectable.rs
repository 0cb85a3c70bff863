//! Finds the manifests that a selector matches, without a look at the others.

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::KindName;
use azure_native_manifest::Selection;

use super::load::Manifest;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Term<'a> {
    Any,
    Label(&'a str, &'a str),
    Controller(&'a str),
}

fn terms(Selection { labels, controller_uid }: Selection<'_>) -> impl Iterator<Item = Term<'_>> {
    let labels = labels.iter().map(|(name, value)| Term::Label(name, value));
    labels.chain(controller_uid.map(Term::Controller)).chain([Term::Any])
}

/// The manifests' positions, by kind, namespace and term.
type Positions<'a> = BTreeMap<(&'a KindName, &'a str, Term<'a>), BTreeSet<usize>>;

pub struct Selectable<'a>(Positions<'a>);

impl<'a> Selectable<'a> {
    pub fn of(manifests: &'a [Manifest]) -> Self {
        let mut all = Positions::new();
        for (position, manifest) in manifests.iter().enumerate() {
            let (labels, subject) = (&manifest.metadata.labels, manifest.subject());
            for term in terms(Selection { labels, controller_uid: subject.controller_uid }) {
                all.entry((&manifest.kind.name, subject.namespace, term)).or_default().insert(position);
            }
        }
        Self(all)
    }

    pub fn select(&self, kind: &KindName, namespace: &str, wanted: Selection) -> Vec<usize> {
        let all: &Positions = &self.0;
        let having: Option<Vec<_>> = terms(wanted).map(|term| all.get(&(kind, namespace, term))).collect();
        let having = having.unwrap_or_default();
        let fewest = having.iter().copied().min_by_key(|positions| positions.len()).into_iter().flatten();
        fewest.copied().filter(|position| having.iter().all(|it| it.contains(position))).collect()
    }
}
