//! Compares a manifest with Azure and plans the writes.
