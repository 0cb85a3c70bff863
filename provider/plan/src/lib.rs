//! Compares a manifest with Azure and plans the writes. It does no I/O and reads no clock.
//!
//! [`plan`] works in three steps. `compare` lays the manifest beside Azure's answer, by ownership, meaning
//! and the diff rules. `judge` decides, with the [`Memory`], which differences are due a write. `writes`
//! merges those into what Azure has.
//!
//! It goes by a kind at one API version. A [`Choice`] gives the [`Shape`] that has it for one object.

mod behaviour;
mod breaker;
mod children;
mod codec;
mod compare;
mod confidential;
mod digest;
mod error;
mod judge;
mod limit;
mod memory;
mod merge;
mod record;
mod report;
mod schema;
mod secret;
mod shape;
mod spelling;
mod tree;
mod writes;

use std::time::Duration;

use azure_native_catalog::{ArmId, FieldPath, Kind, KindName, Part, Rule};
use azure_native_contract::Fields;
use azure_native_json::Value;
use jiff::Timestamp;

pub use azure_native_catalog::Method;
pub use behaviour::{Parts, first_that_holds, leave_out_masks, stands_for_nothing};
pub use codec::{FoundSecret, HOLLOW, Imported, at_provider, for_provider, is_hollow, with_secrets};
pub use compare::holds;
pub use confidential::{setting_values, without_credentials};
pub use error::PlanError;
pub use memory::Memory;
pub use report::{Difference, Obstacle, Restriction, Throttled, Unkept};
pub use secret::{SecretData, Secrets};
pub use shape::{Choice, Concealed, Shape, ShapeError, Shapes, check_rules, untyped_kind};
pub use writes::{Rejections, Remains, Subject, Write, deletion};

/// Finds a kind by its name.
pub type Catalog = fn(&KindName) -> Option<&'static Kind>;

/// What the manifest asks for.
#[derive(Clone, Copy)]
pub struct Desired<'a> {
    pub kind: &'a Kind,
    /// For the kinds of the children that are written through their own API.
    pub catalog: Catalog,
    pub id: &'a ArmId,
    /// With every reference resolved: a field that is missing counts as taken out of the manifest.
    pub for_provider: &'a Fields,
    pub init_provider: &'a Fields,
    /// `None` offline: bodies hold placeholders, and secrets are listed as not comparable.
    pub secrets: Option<&'a Secrets>,
    /// The config's rules, then the resource's. The kind's own go under them.
    pub rules: &'a [Rule],
}

/// What is known of the resource.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// A direct read's ARM body; `None` if the resource is absent.
    pub observed: Option<&'a Value>,
    pub etag: Option<&'a str>,
    /// What other calls have read, and [`Parts::add`] has laid into `observed`.
    pub parts: &'a [Part],
    pub rejections: Option<&'a Rejections>,
    pub memory: &'a Memory,
    /// Whether a child of this ID is managed by an object of its own. An observer manages nothing.
    pub managed_elsewhere: &'a dyn Fn(&ArmId) -> bool,
    pub now: Timestamp,
    pub poll: Duration,
    /// The user has asked for another try: unkept and throttled paths are due again.
    pub forced: bool,
    /// The resource is in a failed state: write even with no difference.
    pub resend: bool,
}

impl<'a> Situation<'a> {
    /// A single look, outside a controller: time plays no part, and no child has an object of its own.
    pub fn new(observed: Option<&'a Value>, memory: &'a Memory) -> Self {
        Self {
            observed,
            etag: None,
            parts: &[],
            rejections: None,
            memory,
            managed_elsewhere: &|_| false,
            now: Timestamp::UNIX_EPOCH,
            poll: Duration::from_secs(600),
            forced: false,
            resend: false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The drift that is due a write. A creation has none.
    pub differences: Vec<Difference>,
    /// In order. Send the first, wait for it, read, and plan again.
    pub writes: Vec<Write>,
    /// To store now, whether or not a write follows. At rest it equals the old one.
    pub memory: Memory,
    pub unkept: Vec<Unkept>,
    /// These differ after our write, and wait for a second read.
    pub unconfirmed: Vec<Difference>,
    pub throttled: Vec<Throttled>,
    /// Drift that no write can mend.
    pub restricted: Vec<Restriction>,
    /// Children that neither this manifest nor an object of their own declares, as `subnets/web`.
    pub undeclared_children: Vec<String>,
    /// Children that this manifest declares, and leaves to the objects that manage them.
    pub skipped_children: Vec<String>,
    /// The declared secrets, as `<field>SecretRef`. Azure's value is never compared with them. With no
    /// memory and no secrets at hand, also what Azure does not return.
    pub not_comparable: Vec<FieldPath>,
    /// The API version has changed, and only a read at the earlier one can tell drift from a new spelling.
    /// Without that, what is in doubt is among the `unkept`.
    pub wants_earlier: bool,
}

/// How Azure stands to the manifest. Where several hold, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncStatus {
    /// There are differences that a write would mend.
    Drifted,
    Restricted,
    Throttled,
    Unconfirmed,
    Unkept,
    InSync,
}

impl Plan {
    pub fn status(&self) -> SyncStatus {
        [
            (self.differences.len(), SyncStatus::Drifted),
            (self.restricted.len(), SyncStatus::Restricted),
            (self.throttled.len(), SyncStatus::Throttled),
            (self.unconfirmed.len(), SyncStatus::Unconfirmed),
            (self.unkept.len(), SyncStatus::Unkept),
        ]
        .into_iter()
        .find_map(|(count, status)| (count > 0).then_some(status))
        .unwrap_or(SyncStatus::InSync)
    }

    /// Whether Azure matches the manifest, with nothing to write, wait for or report.
    pub fn in_sync(&self) -> bool {
        self.writes.is_empty() && self.status() == SyncStatus::InSync
    }
}

/// Says how Azure differs from the manifest, and what to send.
pub fn plan(desired: &Desired, situation: &Situation) -> Result<Plan, PlanError> {
    plan_since(desired, situation, None)
}

/// `earlier` is the resource as the memory's API version answers it.
fn plan_since(desired: &Desired, situation: &Situation, earlier: Option<&Value>) -> Result<Plan, PlanError> {
    compare::check_rules(desired.kind, desired.rules)?;
    let declared = codec::declare(desired)?;
    let Some(body) = situation.observed.filter(|body| !stands_for_nothing(desired.kind, body)) else {
        let root = compare::not_created(desired, &declared);
        let creation = writes::creation(desired, &declared, &root)?;
        let (memory, not_comparable) = (situation.memory.clone(), root.secret_paths());
        return Ok(Plan { writes: vec![creation], memory, not_comparable, ..Plan::default() });
    };
    if !body.is_object() {
        return Err(PlanError::NotAnObject);
    }
    let limit = limit::PathLimit::of(desired);
    let check = |schema, answer: &Value| limit.check(schema, answer, "Azure's answer");
    earlier.into_iter().chain([body]).try_for_each(|body| check(schema::Schema::ANY, body))?;
    let mut observed = codec::lift_with_masks(desired.kind, body);
    // Only in this form can the catalog's keys be found.
    check(schema::Schema::root(&desired.kind.body), &observed)?;
    behaviour::unify_masks(&mut observed, desired.kind);
    let hidden = behaviour::Hidden::take_from(&mut observed, &declared.for_provider, desired.kind);
    let mut root = compare::tree(desired, &declared, Some(&observed), situation);
    behaviour::mark(&mut root, desired, situation);
    let unfolded = behaviour::unfold(&root, situation);
    let situation = &Situation { memory: unfolded.as_ref().unwrap_or(situation.memory), ..*situation };
    let carried_over = spelling::carry_over(&root, desired, &declared, situation, earlier);
    let situation = &Situation { memory: carried_over.as_ref().unwrap_or(situation.memory), ..*situation };
    let mut plan = judge::judge(&mut root, desired, situation);
    plan.wants_earlier = carried_over.is_some() && earlier.is_none();
    plan.not_comparable.extend(root.secret_paths());
    children::report(&mut plan, &root);
    writes::add_updates(&mut plan, &root, desired, situation)?;
    for body in plan.writes.iter_mut().filter(|_| !hidden.is_empty()).flat_map(|write| &mut write.body) {
        hidden.put_back(body);
    }
    Ok(plan)
}

/// The ARM body that creates the resource.
pub fn creation_body(desired: &Desired) -> Result<Value, PlanError> {
    let declared = codec::declare(desired)?;
    codec::lower(&desired.kind.body, &declared.at_creation(desired.kind), desired.secrets)
}

impl Memory {
    /// The memory of a resource to which `previous` was applied, and which kept all of it.
    pub fn of_applied(previous: &Desired) -> Result<Self, PlanError> {
        let mut memory =
            record::creation(&compare::not_created(previous, &codec::declare(previous)?), previous.kind);
        memory.settle_all();
        Ok(memory)
    }
}
