//! A local control plane, the simulator and the provider, together.
//!
//! [`World`] starts them, and [`Cluster`] does what a user would; both return errors. [`Scope`] is the same
//! for tests: it panics, and shows the provider's log.

mod binary;
mod cluster;
mod control_plane;
pub mod crds;
mod key;
pub mod manifest;
mod metrics;
mod object;
mod port;
mod provider;
mod role;
mod sandbox;
mod scope;
mod tools;
pub mod wait;
mod world;

pub use binary::{PROVIDER_BINARY_VARIABLE, binary, project_root, provider_binary};
pub use cluster::Cluster;
pub use control_plane::ControlPlane;
pub use key::Key;
pub use metrics::Metrics;
pub use nix::sys::signal::Signal;
pub use object::Object;
pub use port::Port;
pub use provider::{Provider, ProviderOptions};
pub use sandbox::{Process, Sandbox};
pub use scope::{Scope, eventually};
pub use tools::{Tool, cache_folder};
pub use world::{Account, World};
