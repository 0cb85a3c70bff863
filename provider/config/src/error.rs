//! What can be wrong with a provider config. No message quotes the credentials.

use azure_native_arm::SetupError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "a namespaced ProviderConfig may not use {0}: use a ClusterProviderConfig, \
         or start the provider with --trust-namespaced-configs"
    )]
    Untrusted(&'static str),
    #[error("{0} is required")]
    Missing(&'static str),
    #[error("cannot read the credentials from {place}: {cause}")]
    Unreadable { place: String, cause: String },
    #[error("the credentials {0}")]
    Malformed(String),
    #[error("{0} may hold only letters, digits, `-` and `.`")]
    NotAnId(&'static str),
    #[error("spec.msiEndpoint is not an http or https URL")]
    MsiEndpoint,
    #[error("the provider config's spec.diff.rules[{index}]: {problem}")]
    Rule { index: usize, problem: String },
    #[error(transparent)]
    Setup(#[from] SetupError),
}
