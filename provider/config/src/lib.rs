//! Provider configs: their CRDs, and the way from one to a signed-in ARM client.

mod connect;
mod crds;
mod error;
mod rules;
mod secret;
mod spec;
mod usage;

pub use connect::{Connection, SecretLocation, Trust};
pub use crds::crds;
pub use error::Error;
pub use spec::{
    ClusterProviderConfig, ClusterProviderConfigSpec, ConfigDiff, ConfigRule, ConfigSpec, ConfigStatus,
    ConfigWhen, Credentials, Endpoints, EnvSelector, FsSelector, ProviderConfig, ProviderConfigSpec,
    SecretSelector, Source,
};
pub use usage::{ProviderConfigUsage, ResourceRef};

#[cfg(test)]
mod tests;
