//! A client for Azure Resource Manager.
//!
//! It stays under ARM's rate limits, treats a long-running operation as state that the caller
//! stores, and sends its token to the configured host only. It knows nothing of Kubernetes.

mod answer;
mod auth;
mod census;
mod client;
mod cloud;
mod environment;
mod error;
mod exchange;
mod fault;
mod limiter;
mod list;
mod operation;
mod reading;
mod registration;
mod transport;
mod version;

pub use auth::{Certificate, Credential};
pub use azure_core::credentials::Secret;
pub use azure_native_catalog::{ArmId, Method};
pub use azure_native_operation::{Operation, ProvisioningState, provisioning_state};
pub use client::{Client, Resource, Settings, Write};
pub use cloud::{Cloud, Endpoints};
pub use environment::Login;
pub use error::{Error, SetupError};
pub use limiter::{Limiter, Observer};
pub use operation::Progress;

#[cfg(test)]
mod tests;
