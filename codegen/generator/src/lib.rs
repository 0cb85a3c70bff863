//! Reads Azure's OpenAPI documents and published types, and writes the catalog.
//!
//! `reader` decodes both, `discover` finds the resource types in them and names their kinds, `draft` unfolds
//! each one's schemas, `refine` runs the passes and the overrides, `release` joins the result with what the last
//! release had, and `output` writes it. A module imports only those that are listed above it.

mod words;

mod fields;

mod reader;

mod overrides;

mod error;

mod files;

mod discover;

mod draft;

mod refine;

mod release;

mod shapes;

mod pipeline;

mod output;

mod sync;

mod project;

mod survey;

mod formats;

pub use error::Error;
pub use formats::{Reading, read_in_both_formats};
pub use output::Output;
pub use overrides::OverrideError;
pub use project::{
    Checkout, default_specs, default_types, described_kinds, generate, generate_from, pinned_files, update,
    update_from,
};
pub use release::{check_release, release};
pub use survey::{Survey, Surveyed, survey};
pub use sync::sync;
