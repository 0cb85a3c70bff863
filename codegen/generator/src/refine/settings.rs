//! Settings: resources with a fixed name and no DELETE, which Azure makes along with their parent.

use azure_native_catalog::{Deletion, Kind, Naming};

use super::each_object;
use crate::discover::index::Index;

/// Every write to a setting is an update, so a field that the specs allow only at creation could never be set.
pub fn keep_settings_updatable(kind: &mut Kind, _: &Index) {
    if matches!(kind.naming, Naming::Fixed(_)) && kind.deletion != Deletion::Delete {
        each_object(&mut kind.body, |_, object| {
            object.fields.iter_mut().for_each(|field| field.create_only = false);
        });
    }
}
