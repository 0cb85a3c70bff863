//! Emits typed Rust from the catalog.
