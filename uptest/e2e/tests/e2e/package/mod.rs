//! The Crossplane package.
