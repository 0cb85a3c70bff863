//! Which API version an object uses. `docs/api-versions.md` has the table.

use std::{borrow::Cow, collections::HashMap};

use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, FieldPath, Kind, KindName, Step, is_api_version};
use azure_native_contract::{Fields, ManagedSpec, Permissions};
use azure_native_json::Value;

use super::{
    Shape, ShapeError, arm_body,
    fit::{self, Misfit, Problem},
    typed_fields, uncharted, widen,
};
use crate::{
    Memory,
    codec::overlay,
    digest::Digest,
    memory::{Check, Entry},
    schema::Schema,
};

/// Finds a kind at one of its API versions.
pub type Shapes = fn(&KindName, &str) -> Option<&'static Kind>;

/// All that the choice rests on.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub shapes: Shapes,
    /// The object's kind.
    pub kind: &'static Kind,
    /// The catalog's kind for the resource: the same, or for a generic object that of its ID, if there is one.
    pub typed: Option<&'static Kind>,
    /// As written, so that the choice does not change while a reference waits.
    pub spec: &'a ManagedSpec,
    pub memory: &'a Memory,
    /// The versions that Azure has answered as unknown.
    pub refused: &'a [String],
}

impl Choice<'_> {
    pub fn shape(&self) -> Result<Shape, ShapeError> {
        let mut shape = match self.pinned_version()? {
            Some(version) => self.pinned(version)?,
            None if self.kind.is_generic() => return Err(ShapeError::NoVersion),
            None => {
                let newest = self.newest()?;
                self.for_removal(&newest).unwrap_or(newest)
            }
        };
        shape.earlier_version =
            self.remembered_version().filter(|it| *it != shape.api_version()).map(Into::into);
        Ok(shape)
    }

    /// A shape to read and delete by. A mistake in the manifest must not keep an object from going.
    pub fn any_shape(&self) -> Result<Shape, ShapeError> {
        self.shape().or_else(|error| {
            let bare = Choice { spec: &ManagedSpec::default(), ..*self };
            let pinned = self.pinned_version().ok().flatten();
            let mut versions = pinned.into_iter().chain(self.remembered_version());
            let listed = || self.versions().map(|kind| kind.api_version.as_str()).find(|it| self.may_try(it));
            bare.at(versions.find(|version| self.may_try(version)).or_else(listed).ok_or(error)?)
        })
    }

    fn whole(&self) -> &'static Kind {
        self.typed.unwrap_or_else(uncharted::untyped_kind)
    }

    /// The kind at each of its versions, newest first. An older one is made only when it is asked for.
    fn versions(&self) -> impl Iterator<Item = &'static Kind> {
        self.typed.into_iter().flat_map(Kind::api_versions).filter_map(|version| self.charted(version))
    }

    fn charted(&self, version: &str) -> Option<&'static Kind> {
        (self.shapes)(&self.typed?.name, version)
    }

    fn may_try(&self, version: &str) -> bool {
        !self.refused.iter().any(|refused| refused == version)
    }

    fn pinned_version(&self) -> Result<Option<&str>, ShapeError> {
        match self.spec.for_provider.get(ARM_API_VERSION) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::String(version)) if is_api_version(version) => Ok(Some(version)),
            Some(other) => Err(ShapeError::NotAVersion(other.to_string().chars().take(80).collect())),
        }
    }

    fn remembered_version(&self) -> Option<&str> {
        let first = || self.typed.map(Kind::first_api_version).filter(|_| !self.memory.is_empty());
        self.memory.api_version.as_deref().or_else(first).filter(|version| is_api_version(version))
    }

    fn arm_body(&self) -> Result<Option<&Fields>, ShapeError> {
        match self.spec.for_provider.get(ARM_BODY) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::Object(body)) => Ok(Some(body).filter(|body| !body.is_empty())),
            Some(_) => Err(ShapeError::NotAnObject(FieldPath::key(ARM_BODY))),
        }
    }

    fn pinned(&self, version: &str) -> Result<Shape, ShapeError> {
        let mut shape = self.at(version)?;
        if let Some(charted) = self.charted(version) {
            // Only the typed fields are checked: whoever writes `armBody` may know better than the catalog.
            let typed = self.with_init(typed_fields(self.kind, self.spec.for_provider.clone()));
            let mut misfits = fit::misfits(self.whole(), charted, &typed);
            misfits.retain(Misfit::is_of_a_field);
            if !misfits.is_empty() {
                return Err(ShapeError::DoesNotFit(fit::describe(version, &misfits)));
            }
        }
        if !self.may_try(version) {
            return Err(ShapeError::Refused(vec![version.to_owned()]));
        }
        shape.undelivered = self.undelivered(version);
        Ok(shape)
    }

    /// Naming the version that has a field is the cure for one that Azure did not keep.
    fn undelivered(&self, version: &str) -> Vec<FieldPath> {
        let Some(earlier) = self.remembered_version().filter(|earlier| *earlier != version) else {
            return Vec::new();
        };
        let known = Schema::root(&self.charted(earlier).unwrap_or(self.whole()).body);
        let was_not_kept = |entry: &Entry| {
            !entry.shown
                && entry.declared.is_of_a_declaration()
                && matches!(entry.check, Check::Seen(..) | Check::Unkept(_))
        };
        let lost = self.memory.entries.iter().filter(|(path, entry)| was_not_kept(entry) && !known.has(path));
        lost.map(|(path, _)| FieldPath::clone(path)).collect()
    }

    fn newest(&self) -> Result<Shape, ShapeError> {
        let (mut at_odds, mut refused) = (Vec::new(), Vec::new());
        for charted in self.versions() {
            let (version, shape) = (&charted.api_version, self.at(&charted.api_version)?);
            match self.misfits(&shape)?.as_slice() {
                [] if self.may_try(version) => return Ok(shape),
                [] => refused.push(version.clone()),
                misfits => at_odds.push(fit::describe(version, misfits)),
            }
        }
        Err(if refused.is_empty() { ShapeError::FitsNone(at_odds) } else { ShapeError::Refused(refused) })
    }

    /// The memory's version, while a field that has left the manifest is still to be removed there.
    fn for_removal(&self, newest: &Shape) -> Option<Shape> {
        let version =
            self.remembered_version().filter(|it| *it != newest.api_version() && self.may_try(it))?;
        let mut shape = Shape { is_for_removal: true, ..self.at(version).ok()? };
        let declared = self.with_init(shape.declared(self.spec.for_provider.clone()).ok()?);
        let root = Schema::root(&shape.kind.body);
        // It is the same for all of a list's items, and costs a search of the list.
        let mut verdicts = HashMap::new();
        let mut is_declared = |path: &FieldPath| {
            let steps =
                path.0.iter().map(|step| if let Step::Key(_) = step { step.clone() } else { Step::Each });
            *verdicts
                .entry(Vec::from_iter(steps))
                .or_insert_with_key(|steps| fit::declares(root, &declared, steps))
        };
        let taken_out: Vec<_> = (self.memory.entries.iter())
            .filter(|(path, entry)| entry.declared != Digest::SURPLUS && !is_declared(path))
            .collect();
        let misfits = if taken_out.is_empty() { return None } else { self.misfits(&shape).ok()? };
        if misfits.is_empty() {
            return Some(shape);
        }
        // What this version lacks can wait for a removal that only it can make, but not for one that Azure
        // has shown it will not make.
        let is_worth_waiting = taken_out.iter().any(|(path, entry)| {
            !matches!(entry.check, Check::Unkept(_)) && !fit::can_reach(&shape.kind, &newest.kind, path)
        });
        if !is_worth_waiting || !misfits.iter().all(Misfit::is_of_a_field) {
            return None;
        }
        shape.postponed = misfits.into_iter().map(|misfit| misfit.path).collect();
        Some(shape)
    }

    fn misfits(&self, shape: &Shape) -> Result<Vec<Misfit>, ShapeError> {
        if self.whole().older.is_empty() {
            return Ok(Vec::new());
        }
        let declared = self.with_init(shape.declared(self.spec.for_provider.clone())?);
        let mut misfits = fit::misfits(self.whole(), &shape.kind, &declared);
        let sends = Permissions::of(&self.spec.management_policies).is_ok_and(|it| it.create || it.update);
        misfits.retain(|misfit| sends || misfit.problem != Problem::Required);
        Ok(misfits)
    }

    fn with_init(&self, for_provider: Fields) -> Value {
        match self.spec.init_provider.clone() {
            Some(init) => overlay(Schema::root(&self.whole().body), Some(&init.into()), &for_provider.into()),
            None => for_provider.into(),
        }
    }

    fn at(&self, version: &str) -> Result<Shape, ShapeError> {
        let charted = self.charted(version);
        let mut kind = charted.map(Cow::Borrowed).unwrap_or_else(|| {
            let typed = self.with_init(typed_fields(self.kind, self.spec.for_provider.clone()));
            Cow::Owned(uncharted::kind_at(&self.versions().collect::<Vec<_>>(), version, &typed))
        });
        let mut laid_over = Fields::new();
        if let Some(body) = self.arm_body()? {
            self.versions().try_for_each(|it| arm_body::refuse_secrets(it, body, self.kind.is_generic()))?;
            widen::by_declared(kind.to_mut(), body)?;
            laid_over = arm_body::lift(&kind, body);
        }
        let mut shape = Shape {
            own: self.kind,
            whole: self.whole(),
            kind,
            is_charted: charted.is_some(),
            laid_over,
            is_for_removal: false,
            postponed: Vec::new(),
            earlier_version: None,
            undelivered: Vec::new(),
        };
        if charted.is_none() {
            let declared = self.with_init(shape.declared(self.spec.for_provider.clone())?);
            uncharted::allow_writing(&mut shape.kind.to_mut().body, &declared, self.memory);
        } else if !shape.laid_over.is_empty() {
            shape.declared(self.spec.for_provider.clone())?;
        }
        Ok(shape)
    }
}
