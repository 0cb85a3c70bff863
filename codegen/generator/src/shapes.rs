//! From one kind's drafts to the kind: which API versions it has, and its shape at each.

use azure_native_catalog::{Deletion, Kind, TemplatePart};

use crate::{
    discover::{index::Index, version::Version},
    draft::Draft,
    refine::{
        AFTER_OVERRIDES, BEFORE_OVERRIDES, apply_overrides::Applier, carry::carry, keys::add_default_keys,
    },
    release::{stable_names::Stable, unite::unite},
};

/// What the pinned files say of one kind.
#[derive(Default)]
pub struct Drafts {
    pub documented: Option<Draft>,
    /// Newer than the other.
    pub published: Option<Draft>,
}

pub struct Shaper<'a> {
    pub index: &'a Index,
    pub overrides: Applier<'a>,
    /// The API version that an override asks for.
    pub wanted: Option<&'a str>,
    /// Why the kind stays behind the newest version that was read.
    pub held_back: Option<String>,
}

impl Shaper<'_> {
    /// `None` if there is neither a draft nor a released kind.
    pub fn kind(&mut self, drafts: Drafts, released: Option<&Kind>) -> Option<Kind> {
        let mut fresh = self.refine(drafts, released);
        let Some(released) = released else { return fresh.pop().map(|newest| self.finish(newest)) };

        let is_released =
            |draft: &Draft| released.api_versions().any(|version| version == draft.kind.api_version);
        let current =
            fresh.iter().rposition(|draft| !is_released(draft) && self.can_move_to(&draft.kind, released));
        let mut stable = Stable::new(released);
        let mut shapes = Vec::new();
        for (at, mut draft) in fresh.into_iter().enumerate() {
            if is_released(&draft) || current == Some(at) {
                stable.align(&mut draft.kind);
                shapes.push(draft);
            }
        }
        for version in released.api_versions() {
            if shapes.iter().all(|draft| draft.kind.api_version != version) {
                shapes.extend(released.at(version).map(Draft::released));
            }
        }
        // A version that was not released has no position, which sorts first.
        shapes.sort_by_key(|draft| {
            released.api_versions().position(|version| version == draft.kind.api_version)
        });
        let mut shapes = shapes.into_iter().map(|mut draft| {
            // What an override changes of the release is not absorbed, and so shows as a break.
            self.overrides.apply(&mut draft.kind);
            self.finish(draft)
        });
        Some(unite(shapes.next()?, shapes.collect(), released))
    }

    /// Oldest first.
    fn refine(
        &mut self,
        Drafts { mut documented, mut published }: Drafts,
        released: Option<&Kind>,
    ) -> Vec<Draft> {
        for draft in documented.iter_mut().chain(&mut published) {
            BEFORE_OVERRIDES.iter().for_each(|pass| pass(&mut draft.kind, self.index));
        }
        documented.iter().zip(&mut published).for_each(|(older, newer)| carry(older, newer));
        documented.iter_mut().chain(&mut published).for_each(|draft| self.overrides.apply(&mut draft.kind));
        // A released shape has the overrides in it, so it comes after them, or they would seem to do nothing.
        if let (None, Some(newer), Some(released)) = (&documented, &mut published, released) {
            let older = released.at(&newer.kind.api_version).or_else(|| released.at(&released.api_version));
            older.into_iter().for_each(|older| carry(&Draft::released(older), newer));
        }
        documented.iter_mut().chain(&mut published).for_each(add_default_keys);
        documented.into_iter().chain(published).collect()
    }

    fn can_move_to(&mut self, shape: &Kind, released: &Kind) -> bool {
        let (version, current) = (Version::new(&shape.api_version), Version::new(&released.api_version));
        let is_wanted = match self.wanted {
            Some(wanted) => wanted == shape.api_version && version.is_after(&current),
            None => version.supersedes(&current),
        };
        let obstacle = obstacle(shape, released).filter(|_| is_wanted);
        let stays = |why| format!("{why}, so {} stays at {}", released.name, released.api_version);
        self.held_back = self.held_back.take().or(obstacle.as_ref().map(stays));
        is_wanted && obstacle.is_none()
    }

    fn finish(&self, mut draft: Draft) -> Kind {
        add_default_keys(&mut draft);
        AFTER_OVERRIDES.iter().for_each(|pass| pass(&mut draft.kind, self.index));
        draft.finish()
    }
}

/// What every object of the kind relies on, and the newer version lacks.
fn obstacle(shape: &Kind, released: &Kind) -> Option<String> {
    let lost = released
        .connection
        .iter()
        .find(|detail| shape.connection.iter().all(|other| other.key != detail.key));
    if scope(shape).zip(scope(released)).is_some_and(|(new, old)| new != old) {
        Some("this version has the type at another scope".into())
    } else if released.deletion == Deletion::Delete && shape.deletion == Deletion::Keep {
        Some("this version has no DELETE".into())
    } else {
        lost.map(|detail| format!("this version lacks the source of the connection detail `{}`", detail.key))
    }
}

/// How many segments stand before the last `providers`, unless a parent or a scope field gives them.
fn scope(kind: &Kind) -> Option<usize> {
    let template = kind.template.to_string().to_lowercase();
    let is_spelt_out = matches!(kind.template.0.first(), Some(TemplatePart::Literal(_)));
    template.rsplit_once("/providers/").filter(|_| is_spelt_out).map(|(scope, _)| scope.matches('/').count())
}
