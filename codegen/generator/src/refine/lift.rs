//! Lifts each `properties` object into its parent.

use azure_native_catalog::Kind;

use crate::{discover::index::Index, draft::lift::lift_all};

pub fn lift_properties(kind: &mut Kind, _: &Index) {
    // Nearly every spec leaves a resource's `properties` optional, though Azure needs what it requires.
    kind.body
        .fields
        .iter_mut()
        .filter(|field| field.name == "properties")
        .for_each(|field| field.required = true);
    let was_lifted = lift_all(&mut kind.body);
    if !was_lifted {
        kind.body
            .fields
            .iter_mut()
            .filter(|field| field.name == "properties")
            .for_each(|field| field.required = false);
    }
}
