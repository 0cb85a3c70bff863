//! The one reconciler for every kind.
