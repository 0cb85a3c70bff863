//! These cover the groups whose features are on: `containerservice`, and any that the command adds.

mod decoding;
mod example;
mod features;
mod schemas;
