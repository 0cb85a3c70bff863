//! Between manifests, whose `properties` objects are lifted, and ARM bodies.

mod declare;
mod import;
mod lift;
mod lower;
mod view;

pub(crate) use declare::{Declared, declare, overlay};
pub use import::{FoundSecret, Imported, for_provider};
pub(crate) use lift::lift;
pub(crate) use lower::lower;
pub(crate) use view::printable;
pub use view::{at_provider, is_hollow, with_secrets};
