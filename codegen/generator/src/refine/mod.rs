//! The passes that turn a body as the specs have it into a kind's.

pub mod apply_overrides;
mod behaviours;
pub mod carry;
mod collisions;
mod edits;
mod envelope;
mod formats;
pub mod keys;
mod lift;
mod lists;
mod references;
mod secrets;
mod settings;
mod stamps;
mod tidy;
mod value_references;

use azure_native_catalog::{Field, Kind};

use crate::{
    discover::index::Index,
    fields::{each_nested, each_object, element},
};

type Pass = fn(&mut Kind, &Index);

/// In order. Overrides come after these, and see the names that users see.
pub const BEFORE_OVERRIDES: [Pass; 10] = [
    envelope::trim_envelopes,
    lift::lift_properties,
    settings::keep_settings_updatable,
    formats::infer_formats,
    references::forget_skipped_targets,
    references::find_references,
    secrets::find_secrets,
    lists::choose_list_keys,
    lists::find_inline_children,
    collisions::make_way_for_derived_names,
];

/// An override can add a reference or a secret, or make a field read-only.
pub const AFTER_OVERRIDES: [Pass; 5] = [
    value_references::find_value_references,
    tidy::drop_idle_flags,
    collisions::make_way_for_derived_names,
    behaviours::find_behaviours,
    stamps::leave_stamps_to_azure,
];

/// Whether the field's description has any of these phrases, which are in lower case.
fn says(field: &Field, phrases: &[&str]) -> bool {
    let description = field.description.as_deref().unwrap_or_default().to_ascii_lowercase();
    phrases.iter().any(|phrase| description.contains(phrase))
}

/// Whether the words end with any of these phrases, each of which has its words joined.
fn ends_with_any(words: &[String], phrases: &[&str]) -> bool {
    let ends_with = |phrase: &str| {
        let mut rest = phrase;
        words
            .iter()
            .rev()
            .map_while(|word| rest.strip_suffix(word.as_str()).inspect(|shorter| rest = shorter))
            .any(str::is_empty)
    };
    // The last letter rules out nearly all of them.
    let last = words.last().and_then(|word| word.as_bytes().last());
    phrases.iter().any(|phrase| phrase.as_bytes().last() == last && ends_with(phrase))
}
