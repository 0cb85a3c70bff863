//! Typed Rust for the CRDs of provider-azure-native.
