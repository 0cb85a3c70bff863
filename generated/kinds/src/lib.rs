//! The catalog, embedded and decoded a kind at a time.
