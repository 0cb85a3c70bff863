//! Builds and publishes the Crossplane package.
