//! What one object is planned by: its kind at one API version, with a field for whatever `armBody` adds.
//!
//! `armBody` is lifted into the typed fields before anything is compared, so the planner owns, remembers and
//! removes its values as it does any other.

mod arm_body;
mod choice;
mod conceal;
mod error;
mod fit;
mod paths;
mod secret_names;
mod uncharted;
mod view;
mod widen;

use std::borrow::Cow;

use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, FieldPath, Kind, Rule};
use azure_native_contract::Fields;
use azure_native_json::Value;

pub(crate) use self::widen::is_added;
pub use self::{
    choice::{Choice, Shapes},
    conceal::Concealed,
    error::ShapeError,
    paths::check_rules,
    uncharted::untyped_kind,
};
use crate::{Desired, Imported, Memory, Plan, PlanError, Situation, codec::showable, schema::Schema};

#[derive(Clone, Debug)]
pub struct Shape {
    /// The object's own kind, which may be the generic one.
    own: &'static Kind,
    /// What the catalog has of the ARM type, at all versions.
    whole: &'static Kind,
    kind: Cow<'static, Kind>,
    /// Whether the catalog has this version.
    is_charted: bool,
    /// `armBody`, lifted.
    laid_over: Fields,
    is_for_removal: bool,
    postponed: Vec<FieldPath>,
    earlier_version: Option<String>,
    /// What was sent at that version without its knowing the field, and is worth sending at this one.
    undelivered: Vec<FieldPath>,
}

impl Shape {
    pub fn api_version(&self) -> &str {
        &self.kind.api_version
    }

    /// The facts to go by: the fields, the way of deletion, the connection details.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The ARM type's kind with the fields of all its versions, which is what rules are written against.
    pub fn whole_kind(&self) -> &Kind {
        self.whole
    }

    /// The memory's version, where that is another one.
    pub fn earlier_version(&self) -> Option<&str> {
        self.earlier_version.as_deref()
    }

    /// Whether it is the memory's version, kept until a field that has left the manifest is removed.
    pub fn is_for_removal(&self) -> bool {
        self.is_for_removal
    }

    /// The declared fields that wait for a removal to end, since the version that it needs lacks them.
    pub fn postponed(&self) -> &[FieldPath] {
        &self.postponed
    }

    /// Turns the resolved `forProvider` and `initProvider` into those of [`Desired`].
    pub fn apply(&self, for_provider: &mut Fields, init_provider: &mut Fields) -> Result<(), ShapeError> {
        *for_provider = self.declared(std::mem::take(for_provider))?;
        for path in &self.postponed {
            fit::take_out(for_provider, &path.0);
            fit::take_out(init_provider, &path.0);
        }
        Ok(())
    }

    fn declared(&self, for_provider: Fields) -> Result<Fields, ShapeError> {
        let mut fields = typed_fields(self.own, for_provider);
        arm_body::lay_over(&self.kind, &mut fields, &self.laid_over)?;
        Ok(fields)
    }

    /// [`plan`](crate::plan), for fields that went through [`Self::apply`]. It goes by this shape, whatever
    /// kind `desired` has. `earlier` is a later read at [`Self::earlier_version`], for a plan that wanted one.
    pub fn plan(
        &self,
        desired: &Desired,
        situation: &Situation,
        earlier: Option<&Value>,
    ) -> Result<Plan, PlanError> {
        let memory = self.remembered(situation.memory);
        let kind = self.with_observed(situation.observed, &memory)?;
        let rules = self.rules(&kind, desired.rules)?;
        let desired = Desired { kind: &kind, rules: &rules, ..*desired };
        let mut plan = crate::plan_since(&desired, &Situation { memory: &memory, ..*situation }, earlier)?;
        if matches!(kind, Cow::Owned(_)) || self.own.is_generic() {
            paths::Respeller { kind: &kind, is_generic: self.own.is_generic() }.plan(&mut plan);
        }
        Ok(plan)
    }

    /// The memory of a resource to which `previous` was applied at this version.
    pub fn memory_of_applied(&self, previous: &Desired) -> Result<Memory, PlanError> {
        let rules = self.rules(&self.kind, previous.rules)?;
        Memory::of_applied(&Desired { kind: &self.kind, rules: &rules, ..*previous })
    }

    /// Azure's answer as `status.atProvider`.
    pub fn at_provider(&self, body: &Value) -> Fields {
        let body = &*showable(&self.kind, body);
        let (mut fields, beyond) = if self.own.is_generic() {
            (crate::at_provider(self.own, body), view::Part::All)
        } else if self.is_charted && matches!(self.kind, Cow::Borrowed(_)) {
            return crate::at_provider(&self.kind, body);
        } else {
            let beyond = if self.is_charted { view::Part::Added } else { view::Part::Unknown };
            (crate::at_provider(&widen::without_added(&self.kind), body), beyond)
        };
        fields.extend(view::arm_body(&self.kind, body, beyond).map(|shown| (ARM_BODY.to_owned(), shown)));
        fields
    }

    /// The manifest that keeps the resource as it is, at this version: what has no typed field is in `armBody`.
    pub fn for_provider(&self, body: &Value) -> Imported {
        let body = &*showable(&self.kind, body);
        let (typed, beyond) = match self.own.is_generic() {
            true => (Imported::default(), view::Part::All),
            false => (crate::for_provider(&self.kind, body), view::Part::Unknown),
        };
        let mut fields = typed.fields;
        fields.insert(ARM_API_VERSION, self.api_version().into());
        fields.extend(view::declarable(&self.kind, body, beyond).map(|body| (ARM_BODY.to_owned(), body)));
        Imported { fields, unknown: Vec::new(), secrets: typed.secrets }
    }

    /// [`is_hollow`](crate::is_hollow), given what [`Self::at_provider`] showed earlier.
    pub fn is_hollow(&self, body: &Value, earlier: Option<&Fields>) -> bool {
        let shown = earlier.and_then(|earlier| earlier.get(ARM_BODY)).filter(|_| self.own.is_generic());
        let lifted = shown.map(|shown| crate::at_provider(&self.kind, shown));
        crate::is_hollow(&self.kind, body, lifted.as_ref().or(earlier))
    }

    fn rules(&self, kind: &Kind, rules: &[Rule]) -> Result<Vec<Rule>, PlanError> {
        check_rules(self.whole, rules)?;
        let declared = (!self.own.is_generic()).then_some(&self.laid_over);
        Ok(rules.iter().flat_map(|rule| paths::lifted_rules(kind, declared, rule)).collect())
    }

    fn remembered<'m>(&self, memory: &'m Memory) -> Cow<'m, Memory> {
        let mut memory = Cow::Borrowed(memory);
        if !memory.is_empty() && memory.api_version.is_none() {
            memory.to_mut().inherit(self.whole);
        }
        for path in &self.undelivered {
            memory.to_mut().entries.remove(path);
        }
        memory
    }

    /// Also has a field for what Azure returned and an update must carry or remove.
    fn with_observed(&self, observed: Option<&Value>, memory: &Memory) -> Result<Cow<'_, Kind>, PlanError> {
        let root = Schema::root(&self.kind.body);
        let remembered: Vec<_> =
            memory.entries.keys().map(AsRef::as_ref).filter(|path| !root.has(path)).collect();
        if self.is_charted && remembered.is_empty() && matches!(self.kind, Cow::Borrowed(_)) {
            return Ok(Cow::Borrowed(&self.kind));
        }
        let mut kind = Kind::clone(&self.kind);
        if let Some(body) = observed.and_then(Value::as_object) {
            widen::by_observed(&mut kind, body, self.is_charted.then_some(&remembered))?;
        }
        Ok(Cow::Owned(kind))
    }
}

/// `forProvider` without what says how to reach Azure. A generic object has nothing else.
fn typed_fields(own: &Kind, mut for_provider: Fields) -> Fields {
    for_provider.retain(|key, _| !own.is_generic() && key != ARM_BODY && key != ARM_API_VERSION);
    for_provider
}
