//! The API version of each read, and the versions that Azure has refused.

use std::time::Duration;

use azure_native_catalog::Kind;
use azure_native_contract::{ManagedSpec, UpToDate};
use azure_native_plan::{Choice, Plan, Shape, ShapeError, Shapes, SyncStatus};

use crate::{Flow, Lifecycle, Now, Observed, Outcome, Stage, joined};

/// A cloud that lags behind catches up, so a refused version is tried again after this long.
const REFUSAL_LIFE: Duration = Duration::from_hours(24);

/// Reset by an edit, by age, and by having left the manifest no version.
#[derive(Clone, Debug)]
pub(crate) struct Refusals {
    versions: Vec<String>,
    /// The last one, with the versions that Azure offers.
    answer: String,
    since: Duration,
    is_reported: bool,
}

impl Refusals {
    pub fn has_lapsed(&self, now: Now) -> bool {
        self.is_reported || now.elapsed(self.since) >= REFUSAL_LIFE
    }
}

/// What a version is chosen for.
#[derive(Clone, Copy)]
pub struct Manifest<'a> {
    pub shapes: Shapes,
    pub kind: &'static Kind,
    /// See [`Choice::typed`].
    pub typed: Option<&'static Kind>,
    pub spec: &'a ManagedSpec,
}

#[derive(Clone, Debug)]
pub struct Chosen {
    pub shape: Shape,
    /// Why the manifest has no version. The shape is then good only for reading and deleting.
    pub misfit: Option<ShapeError>,
}

impl Lifecycle {
    /// Ask before each read, since the choice follows the memory and the refusals.
    pub fn choose_version(&mut self, Manifest { shapes, kind, typed, spec }: Manifest) -> Flow<Chosen> {
        // A memory that cannot be read is reported with the plan, and must not hinder a deletion.
        let memory = &self.state.memory().unwrap_or_default();
        let choice = Choice { shapes, kind, typed, spec, memory, refused: self.refused_versions() };
        let chosen = match choice.shape() {
            Ok(shape) => Ok(Chosen { shape, misfit: None }),
            Err(misfit) => choice.any_shape().map(|shape| Chosen { shape, misfit: Some(misfit) }),
        };
        chosen.map_err(|misfit| self.on_misfit(&misfit))
    }

    pub fn require_fit(&mut self, misfit: Option<&ShapeError>) -> Flow {
        misfit.map_or(Ok(()), |misfit| Err(self.on_misfit(misfit)))
    }

    fn on_misfit(&mut self, misfit: &ShapeError) -> Outcome {
        match (misfit, &mut self.volatile.refusals) {
            (ShapeError::Refused(_), Some(refusals)) => {
                refusals.is_reported = true;
                Outcome::unavailable(Stage::Observe, format!("{misfit}. {}", refusals.answer))
            }
            _ => Outcome::invalid(Stage::Resolve, misfit),
        }
    }

    pub fn refused_versions(&self) -> &[String] {
        self.volatile.refusals.as_ref().map_or(&[], |refusals| &refusals.versions)
    }

    /// Azure has answered that it does not know this version.
    pub fn on_unknown_version(&mut self, version: &str, answer: String, now: Now) {
        let versions = [self.refused_versions(), &[version.to_owned()]].concat();
        self.volatile.refusals =
            Some(Box::new(Refusals { versions, answer, since: now.monotonic, is_reported: false }));
    }

    /// Azure has answered a read at this version.
    pub fn on_known_version(&mut self, version: &str) {
        self.state.api_version = Some(version.to_owned());
    }

    /// For a plan of which nothing is sent. It does not cover the fields that wait for a removal.
    pub fn on_postponed(&mut self, shape: &Shape, plan: &Plan) {
        if !shape.postponed().is_empty() && matches!(plan.status(), SyncStatus::InSync | SyncStatus::Unkept) {
            let (version, fields) = (shape.api_version(), joined(shape.postponed()));
            let message = format!("Waiting for a removal at API version {version}, which lacks: {fields}");
            self.set(UpToDate::UpdateRequested, Some(&message));
        }
    }

    /// A resource is not adopted while its owner may be an object of another kind that cannot be listed.
    pub fn require_visible_owners(&self, observed: &Observed, unreadable_kinds: &[String]) -> Flow {
        let adopts = *observed != Observed::Absent
            && self.state.binding().owned().is_none()
            && self.permissions().writes();
        if !adopts || unreadable_kinds.is_empty() {
            return Ok(());
        }
        let message = format!(
            "the resource exists, and the provider cannot list kinds whose objects may own it: {}. Install a \
             package that has them, or grant the right to list them; or delete each CRD that has no objects",
            joined(unreadable_kinds)
        );
        Err(Outcome::unavailable(Stage::Initialize, message))
    }
}

#[cfg(test)]
mod tests {
    use azure_native_contract::{Fields, ManagedStatus, Permissions};
    use jiff::Timestamp;

    use super::*;
    use crate::{ObjectFacts, Problem, Timing, Volatile};

    const VERSION: &str = "2026-12-01";

    fn at(monotonic: Duration) -> Now {
        Now { wall: Timestamp::UNIX_EPOCH, monotonic }
    }

    fn reconcile(generation: i64, volatile: Volatile, now: Now) -> Lifecycle {
        let poll = Duration::from_mins(10);
        let object = ObjectFacts {
            generation,
            created_at: now.wall,
            deleting: false,
            has_finalizer: true,
            permissions: Ok(Permissions { create: true, ..Permissions::default() }),
            paused: false,
            reconcile_request: None,
            poll_interval: poll,
            size: 0,
        };
        let timing = Timing { poll, grace_period: poll, jitter: 0.0 };
        Lifecycle::new(object, ManagedStatus::default(), None, volatile, timing, now)
    }

    fn refused() -> Lifecycle {
        let mut lifecycle = reconcile(1, Volatile::default(), at(Duration::ZERO));
        lifecycle.on_unknown_version(VERSION, "Azure offers 2020-01-01".into(), at(Duration::ZERO));
        lifecycle
    }

    #[test]
    fn a_refusal_lasts_until_an_edit_or_for_a_day() {
        for (generation, hours, lasts) in [(1, 23, true), (2, 0, false), (1, 24, false)] {
            let next = reconcile(generation, refused().volatile, at(Duration::from_hours(hours)));
            assert_eq!(next.refused_versions() == [VERSION], lasts, "{generation} {hours}");
        }
    }

    #[test]
    fn a_refusal_that_leaves_no_version_is_a_failure_and_is_tried_again() {
        let spec = ManagedSpec::new(Fields::from_iter([("armApiVersion", VERSION.into())]));
        let kind = azure_native_plan::untyped_kind();
        let manifest = Manifest { shapes: |_, _| None, kind, typed: None, spec: &spec };
        let mut lifecycle = refused();
        let message = format!("Azure does not know the API version {VERSION}. Azure offers 2020-01-01");
        assert_eq!(
            lifecycle.choose_version(manifest).unwrap_err(),
            Problem::Unavailable(Stage::Observe, message).into()
        );
        let mut next = reconcile(1, lifecycle.volatile, at(Duration::ZERO));
        assert_eq!(next.choose_version(manifest).unwrap().shape.api_version(), VERSION);
    }

    #[test]
    fn only_an_adoption_waits_for_a_kind_that_cannot_be_listed() {
        let (mut lifecycle, crds) = (refused(), ["widgets".to_owned()]);
        assert!(lifecycle.require_visible_owners(&Observed::Settled, &crds).is_err());
        assert_eq!(lifecycle.require_visible_owners(&Observed::Settled, &[]), Ok(()));
        assert_eq!(lifecycle.require_visible_owners(&Observed::Absent, &crds), Ok(()));
        lifecycle.state.pin(&"/subscriptions/s".parse().unwrap());
        assert_eq!(lifecycle.require_visible_owners(&Observed::Settled, &crds), Ok(()));
    }
}
