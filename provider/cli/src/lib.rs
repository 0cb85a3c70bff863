//! A Crossplane provider for all of Azure.
