//! Between manifests, whose `properties` objects are lifted, and ARM bodies.

mod declare;
mod import;
mod lift;
mod lower;
mod view;

pub(crate) use declare::{Declared, declare, new_value, overlay};
pub use import::{FoundSecret, Imported, for_provider};
pub(crate) use lift::{ENVELOPE, field_on_wire, is_properties, lift, lift_with_masks, wire_name};
pub(crate) use lower::{has_secret, lower, lower_value, slot};
pub use view::{HOLLOW, at_provider, is_hollow, with_secrets};
pub(crate) use view::{printable, showable, storable};
