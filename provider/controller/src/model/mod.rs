//! Names and cached forms. Nothing here does I/O.

mod hash;
mod key;
mod list_source;
mod namespace_turns;
mod object;
mod term;

pub use self::{
    hash::stable_hash,
    key::{ConfigKey, KindId, NamespacedName, ObjectKey},
    list_source::{ListSource, inline_children},
    namespace_turns::NamespaceTurns,
    object::{CachedObject, Metadata, RawObject},
    term::Term,
};
#[cfg(test)]
pub use self::{key::test_key, object::test_object};
