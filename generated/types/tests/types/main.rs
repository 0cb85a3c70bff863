//! These cover the groups whose features are on: `containerservice`, and any that the command adds.

mod decoding;
mod example;
mod features;
mod schemas;

#[path = "../../../../releases/98cffe3/program.rs"]
#[allow(clippy::needless_update, reason = "it is written for fields that may come")]
mod release_98cffe3;
