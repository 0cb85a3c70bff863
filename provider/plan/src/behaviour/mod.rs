//! What the catalog says of how a type behaves, applied to reading and comparing. `docs/behaviours.md` has the terms.

mod hidden;
mod marks;
mod masks;
mod omissions;
mod parts;

use azure_native_catalog::{Kind, Test};
use azure_native_json::Value;

pub(crate) use self::{
    hidden::Hidden,
    marks::mark,
    masks::unify_masks,
    omissions::{HiddenSecrets, giving_way},
    parts::unfold,
};
pub use self::{masks::leave_out_masks, parts::Parts};
use crate::codec::lift;

/// Whether Azure answered with something that stands for no resource.
pub fn stands_for_nothing(kind: &Kind, body: &Value) -> bool {
    first_that_holds(kind, &kind.behaviour.absent_when, body).is_some()
}

/// The first of the tests that holds of an ARM body, and the value by which it does.
pub fn first_that_holds<'t>(kind: &Kind, tests: &'t [Test], body: &Value) -> Option<(&'t Test, String)> {
    let fields = (!tests.is_empty()).then(|| lift(kind, body))?;
    tests.iter().find_map(|test| Some((test, test.find(&fields)?)))
}
