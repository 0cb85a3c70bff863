//! Nothing is lost, orphaned or resurrected.
