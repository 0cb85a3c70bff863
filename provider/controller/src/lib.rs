//! The one reconciler for every kind, and the runtime around it.
//!
//! Watches fill the [`cache`] and wake objects in the queue, and [`reconcile`] takes each in turn. Its decisions
//! are those of `azure_native_lifecycle`. A module imports only those that `tests/layers.rs` lists before it.

mod azure;
mod cache;
mod context;
mod coordination;
mod kubernetes;
mod metrics;
mod model;
mod reconcile;
mod runtime;

pub use crate::runtime::{Error, Options, executor, run};
