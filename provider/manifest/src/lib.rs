//! Turns a manifest into an ARM ID and declared values.
